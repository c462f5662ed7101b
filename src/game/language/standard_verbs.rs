//! The verbs that players expect of any game, and which of a game's verbs they are.

use super::{EntryKey, Phrase, Voice};
use crate::game::{DROP, GET, GO, Game};
use std::collections::BTreeSet;

/// Naming one of these gives away no secret.
#[rustfmt::skip]
const COMMON_VERBS: [&str; 24] = [
    "EXAMINE", "LOOK", "GET", "DROP", "GO", "OPEN", "USE", "GIVE", "READ", "PULL", "PUSH", "MOVE", "CLIMB", "UNLOCK",
    "LIGHT", "FILL", "TIE", "THROW", "DIG", "TALK", "SAY", "INVENTORY", "SCORE", "HELP",
];

/// The common verbs that a game knows, in its own language and in capitals. No two are synonyms.
pub fn common_verbs(game: &Game) -> Vec<String> {
    let basic = [GET, DROP, GO].into_iter().filter_map(|verb| game.verbs.0.get(usize::from(verb)));
    let candidates = COMMON_VERBS.into_iter().chain(basic.map(|word| word.text.as_str()));
    let mut groups = BTreeSet::new();
    candidates
        .filter(|word| game.find_verb(word).is_some_and(|verb| groups.insert(verb)))
        .map(str::to_uppercase)
        .collect()
}

/// A command that the engine answers when the game does not. Those from `Wait` on always take a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BuiltIn {
    Help,
    Look,
    Inventory,
    Wait,
    Quit,
}

impl BuiltIn {
    pub const ALL: [Self; 5] = [Self::Help, Self::Look, Self::Inventory, Self::Wait, Self::Quit];

    /// Whether the game might leave this command unanswered when it is typed alone.
    pub fn is_needed(self, game: &Game) -> bool {
        let verb = standard_verb(game, self.words());
        !game.actions.iter().any(|action| Some(action.verb) == verb && action.noun == 0 && action.conditions.is_empty())
    }

    pub(super) fn words(self) -> Phrase {
        match self {
            Self::Help => Phrase::HelpWords,
            Self::Look => Phrase::LookWords,
            Self::Inventory => Phrase::InventoryWords,
            Self::Wait => Phrase::WaitWords,
            Self::Quit => Phrase::QuitWords,
        }
    }
}

/// The game's verb for one of the parser's lists of words.
pub(super) fn standard_verb(game: &Game, list: Phrase) -> Option<u16> {
    let languages = &game.languages;
    let reworded = languages.translation(&languages.original).and_then(|own| own.get(&EntryKey::phrase(list)));
    let lists = [reworded, list.built_in(&languages.original, Voice::First), Some(list.english())];
    // A letter is too likely to mean something else.
    let is_one_word = |word: &&str| word.chars().nth(1).is_some() && !word.contains(' ');
    let known =
        lists.into_iter().flatten().flat_map(entries_of).filter(is_one_word).find_map(|word| game.find_verb(word));
    match list {
        Phrase::GetWords => Some(GET),
        Phrase::DropWords => Some(DROP),
        Phrase::GoWords => Some(GO),
        Phrase::ExamineWords => known.or_else(|| standard_verb(game, Phrase::LookWords)),
        _ => known,
    }
}

pub(super) fn entries_of(list: &str) -> impl Iterator<Item = &str> {
    list.split([',', ';', '\n']).map(str::trim).filter(|entry| !entry.is_empty())
}
