//! Passwords, the verb bar and the player's name. A game that uses none of them pays nothing.

use super::{AsmSource, asm_files};
use crate::codec::password::{self, PasswordCode, PasswordError, Way};
use crate::codec::verb_bar::{self, List};
use crate::game::language::{Phrase, uses_name};
use crate::game::limits::LINE_LENGTH;
use crate::game::{Game, Settings};

/// The extras that one program has.
#[derive(Clone, Debug, Default)]
pub struct Extras {
    passwords: Option<PasswordCode>,
    verb_bar: bool,
    player_name: bool,
}

/// The engine's messages that the extras print.
pub fn phrases(game: &Game, settings: &Settings) -> Vec<Phrase> {
    let wanted = [
        (settings.passwords, Phrase::PasswordHelp),
        (settings.passwords, Phrase::BadPassword),
        (settings.verb_bar, Phrase::BarHelp),
        (uses_name(game, settings.language.as_deref()), Phrase::AskName),
    ];
    wanted.into_iter().filter_map(|(is_wanted, phrase)| is_wanted.then_some(phrase)).collect()
}

impl Extras {
    pub fn new(game: &Game, settings: &Settings) -> Result<Self, PasswordError> {
        Ok(Self {
            passwords: settings.passwords.then(|| PasswordCode::new(game)).transpose()?,
            verb_bar: settings.verb_bar,
            player_name: uses_name(game, settings.language.as_deref()),
        })
    }

    /// The most characters that can be typed on a line.
    pub fn line_length(&self) -> usize {
        self.passwords.as_ref().map_or(0, PasswordCode::line_length).max(LINE_LENGTH)
    }

    pub fn add_to(&self, source: &mut AsmSource) {
        source
            .switch("PASSWORDS", self.passwords.is_some())
            .switch("VERB_BAR", self.verb_bar)
            .switch("PLAYER_NAME", self.player_name);
        if self.player_name {
            asm_files!(source, "extras/player_name.asm");
        }
        if let Some(code) = &self.passwords {
            add_passwords(source, code);
        }
        if self.verb_bar {
            add_verb_bar(source);
        }
    }
}

fn add_passwords(source: &mut AsmSource, code: &PasswordCode) {
    for way in Way::ALL {
        source.constant(&format!("WAY_{way:?}").to_uppercase(), way as u8);
    }
    asm_files!(source, "extras/password.asm")
        .constant("PASSWORD_VERSION", password::VERSION)
        .constant("PASSWORD_VERSION_MASK", password::VERSION_MASK)
        .constant("PASSWORD_SYMBOL_BITS", password::SYMBOL_BITS)
        .constant("PASSWORD_CHECK_BITS", password::CHECK_BITS)
        .constant("PASSWORD_POLYNOMIAL", password::POLYNOMIAL)
        .constant("PASSWORD_SEED", code.seed())
        .constant("PASSWORD_ROOM_MASK", code.room_mask())
        .table("password_alphabet", password::ALPHABET)
        .table("password_fields", &code.table());
}

fn add_verb_bar(source: &mut AsmSource) {
    asm_files!(source, "extras/verb_bar.asm")
        .constant("BAR_TYPED", verb_bar::TYPED)
        .constant("BAR_ITEM", verb_bar::ITEM)
        .constant("BAR_LIST_MASK", verb_bar::LIST_MASK)
        .constant("BAR_LIST_STEP", verb_bar::LIST_STEP)
        .constant("BAR_LENGTH_MASK", verb_bar::LENGTH_MASK)
        .constant("BAR_VERBS", List::Verbs as u8 * verb_bar::LIST_STEP)
        .constant("BAR_THINGS", List::Things as u8 * verb_bar::LIST_STEP);
}
