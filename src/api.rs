//! What the crate offers other programs: the same calls as the npm package.

use crate::beeb::Config;
use crate::build::{self, Report};
use crate::disc::Disc;
use crate::formats::{self, Encoding, File};
use crate::game::Settings;
use crate::play::Session;
use crate::save::State;
use crate::share::link::Link;

/// Its message says what is wrong and where, in words for the user.
pub type Error = Box<dyn std::error::Error + Send + Sync>;

/// A game on a disc.
#[derive(Clone, Debug)]
pub struct Packed {
    /// The game's title.
    pub title: String,
    /// A bootable `.ssd` image.
    pub disc: Vec<u8>,
    /// The same with only what a Model B needs, which makes a shorter [`link`].
    pub link_disc: Vec<u8>,
    /// What `beebsaga pack --json` prints.
    pub report: Report,
}

/// Packs a game in any format that beebsaga reads, with the pictures and translations in `extras`.
///
/// With no `settings`, a project gets its own, and any other game gets the best disc that can be made.
pub fn pack(game: &File, extras: &[File], settings: Option<Settings>) -> Result<Packed, Error> {
    let mut project = formats::read_game(&game.name, &game.bytes, Encoding::Utf8)?;
    if !extras.is_empty()
        && let Some(problem) = formats::add_files(&mut project, extras, Encoding::Utf8).into_iter().next()
    {
        return Err(problem.into());
    }
    let build = build::build(&project.game, &settings.unwrap_or(project.settings))?;
    let (disc, link_disc) = (build.disc.image().into(), build.link_disc()?.image().into());
    Ok(Packed { title: project.game.facts.title, disc, link_disc, report: build.report })
}

/// A link that holds the disc, and plays it on the beebsaga site at the given address.
pub fn link(disc: &[u8], site: &str) -> Result<String, Error> {
    Ok(Link::new(&Disc::from_image(disc)?).url(site))
}

/// Boots a disc that beebsaga made, in its first language, on an emulated Model B.
pub fn play(disc: &[u8]) -> Result<Player, Error> {
    let mut session = Session::boot_headless(Disc::from_image(disc)?, None, Config::default())?;
    let first_language = session.languages().next().map(String::from);
    first_language.map_or(Ok(()), |code| session.choose_language(&code))?;
    Ok(Player { opening: session.settle()?.text, session })
}

/// A game that is waiting for a command.
#[derive(Clone)]
pub struct Player {
    session: Session,
    opening: String,
}

impl Player {
    /// What the game printed before its first prompt.
    pub fn opening(&self) -> &str {
        &self.opening
    }

    /// Types a line, and gives the reply.
    pub fn turn(&mut self, line: &str) -> Result<String, Error> {
        Ok(self.session.turn(line)?.text)
    }

    /// The room, its exits and what is in sight.
    pub fn view(&self) -> &str {
        self.session.view()
    }

    /// Where the player and the items are, and whether the game is over.
    pub fn state(&self) -> State {
        self.session.state()
    }
}
