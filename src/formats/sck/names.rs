//! The names by which source refers to rooms, items, flags and counters.

use super::keywords::is_keyword;
use crate::game::{Game, Operand};
use std::collections::BTreeMap;

const SMALL_WORDS: [&str; 24] = [
    "a", "am", "an", "are", "at", "atop", "beside", "by", "i", "im", "in", "inside", "is", "its", "my", "of", "on",
    "some", "the", "to", "very", "you", "your", "youre",
];
/// What follows one of these says less about a thing than what came before.
const LINKING_WORDS: [&str; 9] = ["and", "says", "with", "which", "that", "there", "theres", "where", "from"];
const MOST_WORDS: usize = 3;

/// By number. What the source leaves unsaid, such as room 0, has an empty name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names {
    pub rooms: Vec<String>,
    pub items: Vec<String>,
    /// The list ends at the last that has a name, as does that of the spare counters.
    pub flags: Vec<String>,
    pub counters: Vec<String>,
    /// The flags that the compiler has taken for its own use.
    pub helper_flags: Vec<i16>,
    /// The spare counters that count the turns for `after`, each with its action's line.
    pub timers: Vec<(i16, usize)>,
}

impl Names {
    /// The names that [`super::write`] makes up, from each thing's text.
    pub fn made_up(game: &Game) -> Self {
        let rooms = distinct(game.rooms.iter().skip(1).map(|room| name(&room.text, "unused")));
        let items = distinct(game.items.iter().map(|item| name(&item.text, "blank")));
        Self { rooms: [String::new()].into_iter().chain(rooms).collect(), items: items.collect(), ..Self::default() }
    }

    /// The list in which an operand of this kind is a place.
    pub fn list(&self, kind: Option<Operand>) -> &[String] {
        match kind {
            Some(Operand::Item) => &self.items,
            Some(Operand::Room | Operand::Place) => &self.rooms,
            Some(Operand::Flag) => &self.flags,
            Some(Operand::SpareCounter) => &self.counters,
            _ => &[],
        }
    }

    /// `None` for a thing that has no name.
    pub fn of(&self, kind: Operand, number: impl TryInto<usize>) -> Option<&str> {
        self.list(Some(kind)).get(number.try_into().ok()?).map(String::as_str).filter(|name| !name.is_empty())
    }
}

fn name(text: &str, fallback: &str) -> String {
    let text = crate::game::language::transliterate(text).to_lowercase().replace('\'', "");
    let telling = |clause: &str| {
        let words = clause.split(|letter: char| !letter.is_ascii_alphabetic()).filter(|word| !word.is_empty());
        let words = words.filter(|word| !SMALL_WORDS.contains(word)).skip_while(|word| LINKING_WORDS.contains(word));
        words.take_while(|word| !LINKING_WORDS.contains(word)).take(MOST_WORDS).collect::<Vec<_>>().join("_")
    };
    let mut names = text.split(['.', ',', '!', '?', ':', ';', '(', '"']).map(telling);
    names.find(|name| !name.is_empty()).unwrap_or_else(|| fallback.to_owned())
}

/// Names hold no digits, so a number on the end cannot clash with another.
fn distinct(names: impl Iterator<Item = String>) -> impl Iterator<Item = String> {
    let mut uses = BTreeMap::new();
    names.map(move |name| {
        let count = uses.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1);
        if *count == 1 && !is_keyword(&name) { name } else { format!("{name}_{count}") }
    })
}
