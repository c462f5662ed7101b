//! Passwords, the verb bar and the player's name. A game that uses none of them pays nothing.

use super::BuildError;
use super::edition::Edition;
use crate::engine::{Screen, Source};
use crate::game::language::Phrase;
use crate::game::{Game, Settings};
use crate::pack::locale::Tables;

/// What the extras add to one program.
pub struct Extras {
    /// The constants that start-up needs too.
    pub switches: Source,
    pub source: Source,
    /// The most characters that can be typed on a line.
    pub line_length: usize,
    /// For each language, with the same labels in the same order.
    pub tables: Vec<Tables>,
}

/// The engine's messages that the extras print.
pub fn phrases(_game: &Game, _settings: &Settings) -> Vec<Phrase> {
    Vec::new()
}

pub fn extras(_game: &Game, _settings: &Settings, edition: &Edition, screen: Screen) -> Result<Extras, BuildError> {
    let mut switches = Source::default();
    switches.switch("PASSWORDS", false).switch("VERB_BAR", false).switch("PLAYER_NAME", false);
    let tables = vec![Tables::new(); edition.wordings.len()];
    Ok(Extras { switches, source: Source::default(), line_length: screen.width() - 3, tables })
}
