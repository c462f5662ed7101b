//! Plays scripts on the 6502 engine, out of sight, to confirm what analysis has worked out.

use super::{Descriptor, PlayError, Session};
use crate::beeb::Config;
use crate::disc::Disc;
use crate::save::{SaveFormat, State};

/// A game at its first prompt.
pub struct Referee(Session);

impl Referee {
    pub fn new(disc: Disc, language: &str) -> Result<Self, PlayError> {
        Self::of_game(disc, None, language)
    }

    /// `game` is its number, in a collection.
    pub fn of_game(disc: Disc, game: Option<usize>, language: &str) -> Result<Self, PlayError> {
        let model = Descriptor::least_model(&disc, game);
        let mut session = Session::boot_headless(disc, game, Config { model, ..Config::default() })?;
        session.choose_language(language)?;
        session.reach_command_prompt()?;
        Ok(Self(session))
    }

    pub fn save_format(&self) -> SaveFormat {
        self.0.save_format()
    }

    /// As in GET ALL, in the language being played.
    pub fn word_for_all(&self) -> Option<String> {
        self.0.button_words().map(|words| words.all.to_uppercase()).filter(|word| !word.is_empty())
    }

    /// Gives the game as some commands leave it.
    pub fn play(&self, from: &State, script: &[String]) -> Result<Session, PlayError> {
        let mut session = self.0.clone();
        session.resume(&self.save_format().write(from))?;
        for command in script {
            session.turn(command)?;
        }
        Ok(session)
    }
}
