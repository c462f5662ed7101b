//! The commands and their options.

use crate::beeb::Model;
use crate::formats::Encoding;
use crate::game::language::Voice;
use crate::game::{Display, Lamp, Layout};
use clap::{Args, Parser, Subcommand};
use std::num::NonZeroU16;
use std::path::PathBuf;
use std::time::Duration;

const EXAMPLES: &str = "\
A GAME is a .dat, .sao or .sck file, a Spectrum or Commodore 64 snapshot, a tape, or a zip or folder that holds one.

Examples:
  beebsaga pack baton.sna -o baton.ssd                  a disc, with pictures, for a Model B or a Master
  beebsaga pack baton.dat --pictures baton.sna -o b.ssd a .dat with a snapshot's pictures
  beebsaga pack games/*.dat -o discs                    a disc for each game
  beebsaga pack games/*.sna --collection -o all.ssd     one disc, with a menu
  beebsaga play adventureland.dat                       play in the terminal
  beebsaga play baton.ssd --script win.txt --json       play a script, and report each turn
  beebsaga inspect adventureland.dat                    sizes, limits and likely mistakes
  beebsaga convert adventureland.dat -o adventure.sck   ScottKit source, to edit
  beebsaga link my-game --base https://example.org/     a link that carries the whole game";

/// Puts Scott Adams and Mysterious Adventures games, with their pictures, on discs for the BBC Micro.
#[derive(Parser)]
#[command(name = "beebsaga", version, after_help = EXAMPLES, arg_required_else_help = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Job,
    /// Replace an output file even if it may hold someone's work
    #[arg(long, global = true, help_heading = "Options")]
    pub force: bool,
}

#[derive(Subcommand)]
pub enum Job {
    /// Write a bootable disc image for each game
    Pack(PackOptions),
    /// Play a game or a disc in the emulator
    Play(PlayOptions),
    /// Show a game's counts, packed sizes, limits and likely mistakes
    Inspect(InspectOptions),
    /// Save each room's picture as the emulated screen shows it
    Pictures(PicturesOptions),
    /// Write a game as .dat, .sck or a project .zip, or its text as .po
    Convert(ConvertOptions),
    /// Search for the win, the other endings, and moves that spoil the game
    Solve(SolveOptions),
    /// Replay the game's stored walkthroughs, or record one
    Test(TestOptions),
    /// Print a link that carries the whole game
    Link(LinkOptions),
    /// Write a game as a web page that plays it
    Export(ExportOptions),
    /// Print a script of completions for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct PackOptions {
    #[arg(required = true, value_name = "GAME")]
    pub games: Vec<PathBuf>,
    /// The disc image or, for several games, a folder. An MMFS card's .mmb is added to. A collection can be a .dsd
    #[arg(short, long, value_name = "OUT.ssd|OUT.mmb|DIR")]
    pub output: PathBuf,
    /// Put all the games on one disc with a menu, and on further discs if they need them. --title names it
    #[arg(long, conflicts_with = "listing")]
    pub collection: bool,
    /// Report in JSON: an object, or a list of them when the output is a folder
    #[arg(long)]
    pub json: bool,
    /// Also write the 6502 source of this very build, with addresses and comments
    #[arg(long, value_name = "OUT.asm")]
    pub listing: Option<PathBuf>,
    /// Say how each picture's colours were chosen
    #[arg(short, long)]
    pub verbose: bool,
    #[command(flatten)]
    pub build: BuildOptions,
}

#[derive(Args)]
pub struct PlayOptions {
    #[arg(value_name = "GAME|DISC.ssd")]
    pub game: PathBuf,
    /// Commands, one to a line. Without it, they are read from the keyboard
    #[arg(long, value_name = "FILE")]
    pub script: Option<PathBuf>,
    /// Save the screen, as the last command left it
    #[arg(long, value_name = "OUT.png")]
    pub screenshot: Option<PathBuf>,
    /// Keep saved games on this disc, from one run to the next. Without a script they are kept anyway: on the disc
    /// that was given, or on GAME.saves.ssd
    #[arg(long, value_name = "OUT.ssd")]
    pub save_disc: Option<PathBuf>,
    /// For a disc that is not ours: how long to run after the boot, and after each line
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u64).range(1..=3600))]
    pub seconds: u64,
    /// Report each turn, and the final state, in JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub machine: MachineOptions,
    #[command(flatten)]
    pub build: BuildOptions,
}

#[derive(Args)]
pub struct InspectOptions {
    pub game: PathBuf,
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub build: BuildOptions,
}

#[derive(Args)]
pub struct PicturesOptions {
    pub game: PathBuf,
    /// The folder for room-N.png
    #[arg(short, long, value_name = "DIR")]
    pub output: PathBuf,
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub machine: MachineOptions,
    #[command(flatten)]
    pub build: BuildOptions,
}

#[derive(Args)]
pub struct ConvertOptions {
    pub game: PathBuf,
    /// Its ending chooses the format. A .po holds the translation named by --language, and is merged with one that is
    /// there. A folder gets the files of a project
    #[arg(short, long, value_name = "OUT.dat|OUT.sck|OUT.zip|OUT.po|DIR/")]
    pub output: PathBuf,
    #[command(flatten)]
    pub build: BuildOptions,
}

#[derive(Args)]
pub struct SolveOptions {
    pub game: PathBuf,
    /// How long to search for
    #[arg(long, value_name = "S", default_value = "30", value_parser = seconds)]
    pub seconds: Duration,
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub build: BuildOptions,
}

fn seconds(text: &str) -> anyhow::Result<Duration> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

#[derive(Args)]
pub struct TestOptions {
    pub game: PathBuf,
    /// Store these commands, one to a line, with what each does, in walkthroughs/ beside the game
    #[arg(long, value_name = "SCRIPT")]
    pub record: Option<PathBuf>,
    /// Take what the walkthroughs do now to be right, and store that
    #[arg(long, conflicts_with = "record")]
    pub accept: bool,
    /// List the rooms, actions and messages that no walkthrough reaches
    #[arg(long)]
    pub coverage: bool,
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub build: BuildOptions,
}

#[derive(Args)]
pub struct ExportOptions {
    #[arg(value_name = "GAME|DISC.ssd")]
    pub game: PathBuf,
    /// One page that holds everything; or a zip or a folder with the page, the disc and the cover, for a static host
    #[arg(short, long, value_name = "OUT.html|OUT.zip|DIR")]
    pub output: PathBuf,
    /// Where the page will be published, so that chat programs can show its cover
    #[arg(long, value_name = "URL")]
    pub address: Option<String>,
    /// The address of a beebsaga site, for the links that players make
    #[arg(long, value_name = "URL")]
    pub base: Option<String>,
    /// A beebsaga site's standalone.html, which holds the player [default: the one beside this program, or in the
    /// dist folder of its checkout]
    #[arg(long, value_name = "FILE")]
    pub player: Option<PathBuf>,
    #[command(flatten)]
    pub build: BuildOptions,
}

#[derive(Args)]
pub struct LinkOptions {
    #[arg(value_name = "GAME|DISC.ssd")]
    pub game: PathBuf,
    /// The address of a beebsaga site
    #[arg(long, value_name = "URL")]
    pub base: String,
    #[command(flatten)]
    pub build: BuildOptions,
}

#[derive(Args)]
#[command(next_help_heading = "The machine")]
pub struct MachineOptions {
    /// [default: b, unless the disc needs a Master]
    #[arg(long)]
    pub model: Option<Model>,
    /// A folder with your own MOS, BASIC and DFS ROMs, to run in place of our firmware
    #[arg(long, value_name = "DIR")]
    pub roms: Option<PathBuf>,
    /// Give the Model B sideways RAM
    #[arg(long)]
    pub sideways_ram: bool,
}

/// An option that is left out keeps what a project zip says, or else the default.
#[derive(Args, Clone)]
#[command(next_help_heading = "The build")]
pub struct BuildOptions {
    /// Take pictures from a snapshot, or from a file, folder or zip of pictures
    #[arg(long, value_name = "FILE|DIR")]
    pub pictures: Vec<PathBuf>,
    #[arg(long, ignore_case = true)]
    pub display: Option<Display>,
    #[arg(long, ignore_case = true)]
    pub layout: Option<Layout>,
    /// What becomes of a spent lamp [default: as the classic game had it, or else kept]
    #[arg(long, ignore_case = true)]
    pub lamp: Option<Lamp>,
    /// Fix the dice on the disc, from 1 to 65535
    #[arg(long, value_name = "N")]
    pub seed: Option<NonZeroU16>,
    /// That of the game's text [default: utf-8]
    #[arg(long, value_name = "NAME", ignore_case = true, default_value = "utf-8", hide_default_value = true)]
    pub encoding: Encoding,
    /// Add a language; may be given more than once
    #[arg(long, value_name = "FILE.po")]
    pub translation: Vec<PathBuf>,
    /// Use only this language
    #[arg(long, value_name = "CODE")]
    pub language: Option<String>,
    /// Let PASSWORD show the whole state of the game, to be typed back later
    #[arg(long)]
    pub passwords: bool,
    /// Let the game be played with the cursor keys and RETURN
    #[arg(long)]
    pub verb_bar: bool,
    /// The verb bar's verbs, with commas between
    #[arg(long, value_name = "VERBS", value_delimiter = ',')]
    pub bar_verbs: Vec<String>,
    /// Who the engine's English speaks as
    #[arg(long, ignore_case = true)]
    pub voice: Option<Voice>,
    #[arg(long)]
    pub title: Option<String>,
    /// Make a 100K disc, for a 40-track drive
    #[arg(long)]
    pub forty_tracks: bool,
}
