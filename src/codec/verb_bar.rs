//! The lists of words that the verb bar offers, for one language.
//!
//! Nothing in them depends on which actions would work. Every item in sight or in hand is listed, whether the game
//! knows a word for it or not, and any other word is spelt out, so the vocabulary's secrets stay secret.

use super::password::ALPHABET;
use crate::game::language::{OwnWord, Phrase, Translator, UnknownLanguage, common_verbs};
use crate::game::{DIRECTION_COUNT, Game, Settings};

const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789#";
const RETURN: u8 = b'\r';
const DELETE: u8 = 0x7f;

// An entry is a byte made of these, a key or an item's number, and its label. A zero follows the last.
pub const TYPED: u8 = 0x80;
pub const ITEM: u8 = 0x40;
pub const LIST_MASK: u8 = 0x30;
pub const LIST_STEP: u8 = 0x10;
pub const LENGTH_MASK: u8 = 0x0f;

/// In the order that the down key goes through them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum List {
    Verbs,
    /// The directions, and the engine's own words.
    Ways,
    Things,
    Letters,
}

/// What an entry does: its flags, and its key or item.
type Typing = (u8, u8);
/// Types the label. After a verb the things are offered; any other word ends the command.
const WORD: Typing = (TYPED, 0);

#[derive(Debug, thiserror::Error)]
pub enum VerbBarError {
    #[error("the verb bar names {0:?}, which is not one of the game's verbs")]
    UnknownVerb(String),
    #[error(transparent)]
    Language(#[from] UnknownLanguage),
}

/// The bar's verbs in the game's own words: the author's, or else the common ones that it knows.
pub fn verbs(game: &Game, settings: &Settings) -> Vec<String> {
    if settings.bar_verbs.is_empty() { common_verbs(game) } else { settings.bar_verbs.clone() }
}

/// The entries as the engine reads them.
pub fn table(game: &Game, language: &str, settings: &Settings) -> Result<Vec<u8>, VerbBarError> {
    let translator = Translator::new(game, Some(language))?;
    let mut entries = Vec::new();
    let mut add = |list: List, label: &str, (flags, value): Typing| {
        let label: Vec<_> =
            label.bytes().filter(|byte| (b' '..=b'~').contains(byte)).take(LENGTH_MASK.into()).collect();
        let entry = [&[flags | (list as u8 * LIST_STEP) | label.len() as u8, value], &label[..]].concat();
        if !label.is_empty() && !entries.contains(&entry) {
            entries.push(entry);
        }
    };
    let (key, label) = (|key| (0, key), |phrase| translator.spelt_out(translator.phrase(phrase)));

    for verb in verbs(game, settings) {
        game.find_verb(&verb).ok_or_else(|| VerbBarError::UnknownVerb(verb.clone()))?;
        add(List::Verbs, &translator.verb(&verb).unwrap_or_default(), WORD);
    }
    for direction in (1..=DIRECTION_COUNT as u16).filter_map(|noun| translator.direction(noun)) {
        add(List::Ways, &direction, WORD);
    }
    let own_words = [OwnWord::Save, OwnWord::Restore, OwnWord::Undo, OwnWord::Restart];
    for word in own_words.into_iter().chain(settings.passwords.then_some(OwnWord::Password)).map(OwnWord::spelling) {
        add(List::Ways, &format!("{}{word}", translator.hash_for(&word)), WORD);
    }
    for list in [List::Things, List::Letters, List::Verbs] {
        add(list, &label(Phrase::BarEnter), key(RETURN));
    }
    // An item's word is shown only while it is in sight or in hand.
    for (number, item) in (0..=u8::MAX).zip(&game.items) {
        add(List::Things, &translator.thing(item).unwrap_or_default(), (TYPED | ITEM, number));
    }
    add(List::Things, &label(Phrase::All), WORD);
    for &letter in LETTERS.iter().chain(ALPHABET.iter().filter(|_| settings.passwords)) {
        add(List::Letters, &char::from(letter).to_string(), key(letter));
    }
    add(List::Letters, &label(Phrase::BarDelete), key(DELETE));
    add(List::Letters, &label(Phrase::BarSpace), key(b' '));
    Ok([entries.concat(), vec![0]].concat())
}
