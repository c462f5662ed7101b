//! One language's verbs or nouns, as the player types them.

use super::alphabet::fixed_code;
use super::{EntryKey, Kind, typed_forms};
use crate::game::{DIRECTION_COUNT, Game};
use crate::ordering::Order;
use std::collections::BTreeMap;

/// A letter that stands for a word when it is typed alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shorthand {
    pub letter: u8,
    /// In capitals, cut to the word length. The game need not know it.
    pub word: Vec<u8>,
}

/// What the engine compares of a word in plain capitals. `None` if no typing can give that.
pub(super) fn typed_key(form: &str, word_length: u16) -> Option<Vec<u8>> {
    let typed = |character| fixed_code(character).filter(u8::is_ascii_graphic);
    form.chars().take(word_length.into()).map(typed).collect::<Option<Vec<u8>>>().filter(|key| !key.is_empty())
}

pub(super) struct TypedWords {
    /// Every word in full, with its group's number. Of two that are typed alike, the earlier wins.
    pub words: Vec<(u16, String)>,
    /// Each typed key, with the place in `words` of the word that it finds.
    keys: BTreeMap<Vec<u8>, usize>,
    /// Places in `words`: a word, and the word of another group that is found when it is typed.
    pub collisions: Vec<(usize, usize)>,
}

impl TypedWords {
    pub fn new(game: &Game, kind: Kind, language: &str) -> Self {
        let words = words_in(game, kind, language);

        // Words as they are written come first, so that no way of typing an accent takes a plain word's place.
        let mut forms: Vec<(usize, usize, String)> = Vec::new();
        for (place, (_, word)) in words.iter().enumerate() {
            let has_accent = !word.chars().take(game.word_length.into()).all(|character| character.is_ascii());
            let ranked = (usize::from(has_accent)..).zip(typed_forms(word, language));
            forms.extend(ranked.map(|(rank, form)| (rank, place, form)));
        }
        forms.order();

        let mut keys = BTreeMap::new();
        let mut collisions = Vec::new();
        for (_, place, form) in forms {
            let Some(key) = typed_key(&form, game.word_length) else { continue };
            let winner = *keys.entry(key).or_insert(place);
            if words[winner].0 != words[place].0 && !collisions.contains(&(place, winner)) {
                collisions.push((place, winner));
            }
        }
        Self { words, keys, collisions }
    }

    pub fn find(&self, key: &[u8]) -> Option<u16> {
        self.keys.get(key).map(|&place| self.words[place].0)
    }

    /// Whether a noun that is no direction is spelt just so.
    pub fn has_noun(&self, word: &str) -> bool {
        self.words
            .iter()
            .any(|(group, known)| usize::from(*group) > DIRECTION_COUNT && known.to_uppercase() == word.to_uppercase())
    }

    /// The first of a group's words that can be typed.
    pub fn first_word(&self, group: u16) -> Option<&str> {
        let place = self.keys.values().filter(|&&place| self.words[place].0 == group).min()?;
        Some(&self.words[*place].1)
    }

    /// For each of `count` word numbers, the keys that find it, its first word's first.
    pub fn spellings(&self, count: usize) -> Vec<Vec<Vec<u8>>> {
        let mut keys: Vec<_> = self.keys.iter().collect();
        keys.order_by_key(|&(_, place)| place);
        let mut spellings = vec![Vec::new(); count];
        for (key, &place) in keys {
            spellings[usize::from(self.words[place].0)].push(key.clone());
        }
        spellings
    }
}

/// The translated words, then the original words of the groups that have no translation.
fn words_in(game: &Game, kind: Kind, language: &str) -> Vec<(u16, String)> {
    let vocabulary = if kind == Kind::Verb { &game.verbs } else { &game.nouns };
    let mut words = Vec::new();
    if let Some(translation) = game.languages.translation(language) {
        for (head, key) in EntryKey::words(game, kind) {
            let list = translation.get(&key).unwrap_or_default().split([',', ';', '/', '\n']);
            words.extend(list.map(str::trim).filter(|word| !word.is_empty()).map(|word| (head, word.to_owned())));
        }
    }
    let is_translated = |head| words.iter().any(|&(translated, _)| translated == head);
    let originals: Vec<_> = vocabulary.entries().filter(|&(head, _)| !is_translated(head)).collect();
    words.extend(originals.into_iter().map(|(head, word)| (head, word.to_owned())));
    words
}

/// For each of `count` verb or noun numbers, the first word that finds it in a language.
pub fn first_words(game: &Game, kind: Kind, language: &str, count: usize) -> Vec<Option<String>> {
    let typed_words = TypedWords::new(game, kind, language);
    (0..).take(count).map(|group| typed_words.first_word(group).map(str::to_owned)).collect()
}
