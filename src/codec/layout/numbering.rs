//! The engine's numbers for a game's words and messages.

use super::{LayoutError, narrow};
use crate::game::language::CodedText;
use crate::game::{DIRECTION_COUNT, DROP, GET, GO, Game};
use std::collections::BTreeSet;

#[derive(Clone, Debug)]
pub struct Numbering {
    /// The engine's number for each of the game's, or 0 for one that no word can choose.
    pub verbs: Vec<u8>,
    pub nouns: Vec<u8>,
    /// The game's number for each of the engine's.
    pub messages: Vec<u16>,
}

impl Numbering {
    /// Keeps the game's order, and only closes the gaps that synonyms and padding leave.
    pub fn in_order(game: &Game, coded_texts: &[CodedText]) -> Result<Self, LayoutError> {
        let verbs = coded_texts.iter().flat_map(|coded_text| spelt(&coded_text.verbs)).chain([GO, GET, DROP]);
        let of_items = game.items.iter().filter_map(|item| game.find_noun(item.noun.as_ref()?));
        let nouns = coded_texts.iter().flat_map(|coded_text| spelt(&coded_text.nouns)).chain(of_items);
        Ok(Self {
            verbs: ranks(verbs.collect(), game.verbs.0.len())?,
            nouns: ranks(nouns.chain(1..=DIRECTION_COUNT as u16).collect(), game.nouns.0.len())?,
            messages: (0..narrow(game.messages.len(), "the number of messages")?).collect(),
        })
    }
}

/// The numbers of the groups that have any word.
fn spelt(groups: &[Vec<Vec<u8>>]) -> impl Iterator<Item = u16> {
    (0..).zip(groups).filter(|(_, spellings)| !spellings.is_empty()).map(|(number, _)| number)
}

/// Numbers the given words from 1.
fn ranks(words: BTreeSet<u16>, list_length: usize) -> Result<Vec<u8>, LayoutError> {
    // 255 is kept for an item whose noun is not in the list.
    narrow::<u8>(words.len() + 1, "the number of words")?;
    let mut numbers = vec![0; list_length.max(words.last().map_or(0, |&last| usize::from(last) + 1))];
    for (number, word) in (1..=u8::MAX).zip(words) {
        numbers[usize::from(word)] = number;
    }
    Ok(numbers)
}
