//! `play`: a game or a disc in the emulator, from a script or the keyboard.

use super::arguments::PlayOptions;
use super::save_disc::SaveDisc;
use super::writing::{Outputs, Product};
use super::{input, output};
use crate::beeb::{CYCLES_PER_FIELD, CYCLES_PER_SECOND, Config, Frame, Machine, Stop};
use crate::disc::Disc;
use crate::formats::{self, File};
use crate::game::art::Image;
use crate::game::language::language_name;
use crate::play::{Collection, Descriptor, PlayError, Session, Turn, games_on, letter};
use anyhow::{Context, Result, bail};
use serde_json::json;
use std::hash::{BuildHasher, RandomState};
use std::io::IsTerminal;
use std::path::Path;

type Commands = Box<dyn Iterator<Item = Result<String>>>;

pub fn run(arguments: &PlayOptions) -> Result<()> {
    let files = input::files(&arguments.game)?;
    let given = given_disc(&arguments.game, &files)?;
    let kept_at = SaveDisc::choose(arguments, given.is_some())?;
    let mut disc = match given {
        Some(disc) => disc,
        None => input::build(&input::project_in(&arguments.game, &files, &arguments.build)?)?.disc,
    };
    let mut lines = lines(arguments)?;

    // An output that would be refused is refused now, and not after an evening's play.
    outputs(arguments, kept_at.as_ref(), Some(&disc), Image::default)?;
    if let Some(kept_at) = &kept_at {
        kept_at.restore_to(&mut disc)?;
    }
    let game = if Collection::on_disc(&disc).is_some() { choose_game(arguments, &disc, &mut lines)? } else { None };
    let config = input::machine(&arguments.machine, &disc, game)?;
    let mut machine = if Descriptor::of_game(&disc, game).is_ok() {
        play_ours(arguments, Session::boot(disc, game, config)?, game, lines, kept_at.as_ref())?
    } else {
        play_foreign(arguments, disc, config, lines)?
    };
    let disc = machine.disc().cloned();
    outputs(arguments, kept_at.as_ref(), disc.as_ref(), || screenshot(&mut machine))?.write()
}

/// The files that the options ask for.
fn outputs(
    arguments: &PlayOptions,
    kept_at: Option<&SaveDisc>,
    disc: Option<&Disc>,
    screenshot: impl FnOnce() -> Image,
) -> Result<Outputs> {
    let mut outputs = Outputs::default();
    if let (Some(kept_at), Some(disc)) = (kept_at.filter(|_| arguments.save_disc.is_some()), disc) {
        kept_at.add_to(&mut outputs, disc)?;
    }
    if let Some(path) = &arguments.screenshot {
        outputs.add(path, Product::Png, formats::images::encode(&screenshot()))?;
    }
    Ok(outputs)
}

fn screenshot(machine: &mut Machine) -> Image {
    machine.set_drawing(true);
    let end = machine.cycles() + 4 * CYCLES_PER_FIELD;
    while machine.cycles() < end && !matches!(machine.run(CYCLES_PER_FIELD), Stop::Halted(_)) {}
    let pixels = machine.frame().rgba.chunks_exact(4).map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect();
    Image { width: Frame::WIDTH, height: Frame::HEIGHT, pixels, ..Image::default() }
}

/// One of our discs is known by what it holds, and any other by its name.
fn given_disc(path: &Path, files: &[File]) -> Result<Option<Disc>> {
    let [File { bytes, name }] = files else { return Ok(None) };
    let disc = match output::ending(path).as_str() {
        "ssd" => Disc::from_image(bytes),
        "dsd" => Disc::from_double_sided_image(bytes),
        _ => return Ok(input::our_disc(bytes)),
    };
    disc.map(Some).with_context(|| name.clone())
}

fn lines(arguments: &PlayOptions) -> Result<Commands> {
    let Some(path) = &arguments.script else {
        return Ok(Box::new(std::io::stdin().lines().map(|line| Ok(line?.trim().to_owned()))));
    };
    let script = formats::decode_text(&input::read(path)?, arguments.build.encoding);
    let script = script.map_err(|error| error.in_file(&path.display().to_string()))?;
    let lines = script.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    Ok(Box::new(lines.map(|line| Ok(line.replace('\t', " "))).collect::<Vec<_>>().into_iter()))
}

/// The first line is the letter of one of a collection's games. With no line, the menu stays on the screen.
fn choose_game(arguments: &PlayOptions, disc: &Disc, lines: &mut Commands) -> Result<Option<usize>> {
    let games = games_on(disc);
    if !arguments.json {
        games
            .iter()
            .enumerate()
            .try_for_each(|(at, (game, _))| output::line(&format!("{}  {}", letter(at), game.title)))?;
    }
    loop {
        if !arguments.json && arguments.script.is_none() {
            output::text("\nType a game's letter: ")?;
        }
        let Some(line) = lines.next().transpose()? else { return Ok(None) };
        match (0..games.len()).find(|&at| line.eq_ignore_ascii_case(&letter(at).to_string())) {
            None if arguments.script.is_some() || !std::io::stdin().is_terminal() => {
                let last = letter(games.len().saturating_sub(1));
                bail!("this disc is a collection, so the first line must be a game's letter, from A to {last}")
            }
            None => {}
            game => return Ok(game),
        }
    }
}

fn play_ours(
    arguments: &PlayOptions,
    mut session: Session,
    game: Option<usize>,
    mut lines: Commands,
    kept_at: Option<&SaveDisc>,
) -> Result<Machine> {
    let is_scripted = arguments.script.is_some();
    session.machine_mut().set_drawing(false);
    session.stir_dice(RandomState::new().hash_one(()) as u16);
    let languages: Vec<String> = session.languages().map(str::to_owned).collect();
    let asks = !is_scripted && !arguments.json;
    let can_choose = asks && std::io::stdin().is_terminal();
    if let Some(code) = arguments.build.language.as_ref().or(languages.first().filter(|_| !can_choose)) {
        session.choose_language(code).with_context(|| format!("the disc's languages are {}", languages.join(", ")))?;
    }

    // In a collection, turn 0 is the menu, and the opening answers the game's letter.
    let input = game.map(|game| letter(game).to_string()).unwrap_or_default();
    let mut turns: Vec<_> =
        game.map(|_| Turn::default()).into_iter().chain([Turn { input, ..session.settle()? }]).collect();
    let boot_cycles = session.machine().cycles();
    let (mut shown, mut writes) = (String::new(), session.machine().disc_writes());
    loop {
        if !arguments.json {
            show(&session, &turns[turns.len() - 1], &mut shown)?;
        }
        if is_scripted && session.state().over {
            break;
        }
        if asks {
            output::text("\n> ")?;
        }
        let Some(line) = lines.next().transpose()? else { break };
        if !arguments.json && is_scripted {
            output::text("\n> ")?;
        }
        if !arguments.json && (is_scripted || !std::io::stdin().is_terminal()) {
            output::line(&line)?;
        }
        if line.is_empty() {
            shown.clear();
        }
        turns.push(session.turn(&line)?);

        let machine = session.machine();
        if let (Some(kept_at), Some(disc)) = (kept_at.filter(|_| machine.disc_writes() != writes), machine.disc()) {
            writes = machine.disc_writes();
            kept_at.write(disc);
        }
    }

    if arguments.json {
        let state = session.state();
        let last = json!({ "room": state.room, "items": state.items, "flags": state.set_flags() });
        output::json(&json!({ "turns": turns, "over": state.over, "final": last, "boot_cycles": boot_cycles }))?;
    }
    Ok(session.machine().clone())
}

/// Prints a turn's replies, and the room whenever that has changed.
fn show(session: &Session, turn: &Turn, shown: &mut String) -> Result<()> {
    if session.asks_language() {
        let choices: Vec<String> =
            session.languages().zip(1..).map(|(code, number)| format!("{number} {}", language_name(code))).collect();
        return output::line(&format!("Type the number of a language: {}", choices.join(", ")));
    }
    output::text(&turn.text)?;
    for view in turn.glimpses.iter().map(String::as_str).chain([session.view()]) {
        if view != shown {
            view.clone_into(shown);
            output::line(&format!("\n{view}"))?;
        }
    }
    Ok(())
}

fn play_foreign(arguments: &PlayOptions, disc: Disc, config: Config, lines: Commands) -> Result<Machine> {
    if let Err(error @ PlayError::LaterVersion) = Descriptor::on_disc(&disc) {
        bail!("{}: {error}", arguments.game.display());
    }
    if config.roms.is_none() && Collection::on_disc(&disc).is_none() {
        bail!(
            "{} was not made by beebsaga, so it needs the real ROMs: give their folder with --roms",
            arguments.game.display()
        );
    }
    let mut machine = Machine::booting(config, disc);
    machine.set_drawing(false);
    let run = |machine: &mut Machine, cycles| match machine.run(cycles) {
        Stop::Halted(reason) => Err(PlayError::Halted(reason)),
        _ => Ok(()),
    };
    for line in [Ok(None)].into_iter().chain(lines.map(|line| line.map(Some))) {
        for key in line?.iter().flat_map(|line| line.bytes().filter(u8::is_ascii).chain([b'\r'])) {
            machine.type_byte(key);
            run(&mut machine, CYCLES_PER_FIELD)?;
        }
        run(&mut machine, arguments.seconds * CYCLES_PER_SECOND)?;
        if !arguments.json {
            output::line(machine.teletext_rows().unwrap_or(vec!["(not MODE 7)".into()]).join("\n").trim_end())?;
        }
    }
    if arguments.json {
        output::json(&json!({ "screen": machine.teletext_rows() }))?;
    }
    Ok(machine)
}
