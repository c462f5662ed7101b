//! The example game, and ways to put a game on a disc and boot it.

use crate::beeb::{Config, Model};
use crate::formats::{Encoding, File, open, read_game};
use crate::game::{Display, Game, Layout, Settings};
use crate::play::Session;
use crate::tests::support::{outside, playing};
use std::num::NonZeroU16;
use std::path::PathBuf;

pub const LANGUAGES: [&str; 3] = ["en", "fr", "de"];

pub fn path(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "examples/lighthouse", name].iter().collect()
}

/// With its pictures and translations.
pub fn lighthouse() -> Game {
    let file = |name: &str| File { name: name.into(), bytes: std::fs::read(path(name)).unwrap() };
    let files = ["game.sck", "pictures.txt", "fr.po", "de.po"].map(file);
    open(&files, Encoding::Utf8).only_game().unwrap().game
}

/// The second example, whose pictures are bitmaps.
pub fn starwell() -> Game {
    let paths = ["sck", "png"].map(|ending| outside::files_in(&path("../starwell"), ending)).concat();
    let file = |path: &PathBuf| File {
        name: path.file_name().unwrap().to_string_lossy().into(),
        bytes: std::fs::read(path).unwrap(),
    };
    open(&paths.iter().map(file).collect::<Vec<_>>(), Encoding::Utf8).only_game().unwrap().game
}

pub fn walkthrough(language: &str) -> Vec<String> {
    let name = if language == "en" { "walkthrough.txt".into() } else { format!("walkthrough.{language}.txt") };
    std::fs::read_to_string(path(&name)).unwrap().lines().map(str::to_owned).collect()
}

/// The game ends in one room only if it is won: the last but one.
pub fn is_won(game: &Game, session: &Session) -> bool {
    session.state().over && usize::from(session.state().room) == game.rooms.len() - 2
}

pub fn from_source(source: &str) -> Game {
    read_game("game.sck", source.as_bytes(), Encoding::Utf8).unwrap().game
}

/// Settings that build quickly, with fixed dice.
pub fn settings(display: Display) -> Settings {
    Settings { display, layout: Layout::Classic, seed: NonZeroU16::new(1), ..Settings::default() }
}

/// Stops at the first question after that of the language.
pub fn boot(game: &Game, settings: &Settings, language: &str) -> Session {
    let mut session = switch_on(game, settings);
    session.choose_language(language).unwrap();
    session.settle().unwrap();
    session
}

pub fn switch_on(game: &Game, settings: &Settings) -> Session {
    let model = if settings.display == Display::Master { Model::Master } else { Model::B };
    playing::boot(playing::quick_build(game, settings).disc, Config { model, ..Config::default() })
}
