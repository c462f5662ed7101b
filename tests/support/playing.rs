//! Builds games and plays them.

use crate::beeb::{Config, Model};
use crate::build::{Build, Builder};
use crate::disc::Disc;
use crate::formats::{Encoding, read_game};
use crate::game::{Game, Layout, Settings};
use crate::play::Session;
use crate::tests::support::outside;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

pub const LAYOUTS: [Layout; 2] = [Layout::Classic, Layout::Dense];

pub struct Walkthrough {
    pub file: PathBuf,
    pub game: Game,
    pub seed: u16,
    pub script: Vec<String>,
}

/// The real games, or none if they are absent.
pub fn walkthroughs() -> Vec<Walkthrough> {
    let Some(folder) = outside::shared("games") else { return Vec::new() };
    let walkthrough = |row: &str| {
        let fields: Vec<&str> = row.split('\t').collect();
        let file = folder.join(fields[0]).with_extension("dat");
        Walkthrough {
            game: read(&file),
            seed: fields[1].parse().unwrap(),
            script: script(&file.with_extension("txt")),
            file,
        }
    };
    std::fs::read_to_string(folder.join("walkthroughs.tsv")).unwrap().lines().skip(1).map(walkthrough).collect()
}

pub fn read(file: &Path) -> Game {
    read_game(&file.to_string_lossy(), &std::fs::read(file).unwrap(), Encoding::Utf8).unwrap().game
}

pub fn script(file: &Path) -> Vec<String> {
    let text = std::fs::read_to_string(file).unwrap();
    text.lines().map(str::trim).filter(|line| !line.is_empty()).map(str::to_owned).collect()
}

/// Not yet run.
pub fn boot(disc: Disc, config: Config) -> Session {
    Session::boot_headless(disc, None, config).unwrap()
}

/// The finished build. Each game keeps one builder for all the tests, so its slow search is made once.
pub fn finished_build(game: &Game, settings: &Settings) -> Build {
    static BUILDERS: Mutex<BTreeMap<String, Arc<Mutex<Builder>>>> = Mutex::new(BTreeMap::new());
    let builder = BUILDERS.lock().unwrap().entry(game.facts.title.clone()).or_default().clone();
    let built = builder.lock().unwrap_or_else(PoisonError::into_inner).build(game, settings);
    built.unwrap_or_else(|error| panic!("{error}"))
}

/// With a program for every machine, but without the slow search.
pub fn quick_build(game: &Game, settings: &Settings) -> Build {
    Builder::default().quick_build(game, settings, Model::Master).unwrap_or_else(|error| panic!("{error}"))
}

/// A quick build on a Model B, at its first prompt.
pub fn start(game: &Game, settings: &Settings) -> Session {
    let built = Builder::default().quick_build(game, settings, Model::B).unwrap_or_else(|error| panic!("{error}"));
    let mut session = boot(built.disc, Config::default());
    session.settle().unwrap();
    session
}

pub fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}
