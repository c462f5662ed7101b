//! The list of everything in a game that can be translated.

use super::{NAME_PLACEHOLDER, Phrase, Text, Translation, Voice};
use crate::game::{Game, Room};
use crate::ordering::Gather;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Room,
    Item,
    Message,
    Verb,
    Noun,
    Engine,
}

impl Kind {
    pub const ALL: [Self; 6] = [Self::Room, Self::Item, Self::Message, Self::Verb, Self::Noun, Self::Engine];

    pub fn name(self) -> &'static str {
        match self {
            Self::Room => "room",
            Self::Item => "item",
            Self::Message => "message",
            Self::Verb => "verb",
            Self::Noun => "noun",
            Self::Engine => "engine",
        }
    }
}

/// What a translation is a translation of.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct EntryKey {
    pub kind: Kind,
    pub original: String,
}

impl EntryKey {
    pub fn new(kind: Kind, original: impl Into<String>) -> Self {
        Self { kind, original: original.into() }
    }

    /// The whole sentence, since few languages can put one prefix before every room.
    pub fn room(game: &Game, room: &Room) -> Self {
        Self::new(Kind::Room, format!("{}{}", if room.literal { "" } else { Self::room_prefix(game) }, room.text))
    }

    pub fn room_prefix(game: &Game) -> &'static str {
        Phrase::RoomPrefix.built_in(&game.languages.original, Voice::First).unwrap_or(Phrase::RoomPrefix.english())
    }

    pub fn phrase(phrase: Phrase) -> Self {
        Self::new(Kind::Engine, phrase.english())
    }

    /// For each group of synonyms that can be typed, its number and its words with commas between.
    pub fn words(game: &Game, kind: Kind) -> BTreeMap<u16, Self> {
        let vocabulary = if kind == Kind::Verb { &game.verbs } else { &game.nouns };
        let mut groups: BTreeMap<u16, Vec<&str>> = BTreeMap::new();
        for (head, word) in vocabulary.entries() {
            let is_padding = !word.chars().any(char::is_alphanumeric);
            if !is_padding && vocabulary.find(word, game.word_length) == Some(head) {
                groups.entry(head).or_default().push(word.trim());
            }
        }
        groups.into_iter().map(|(head, words)| (head, Self::new(kind, words.join(", ").to_uppercase()))).gather()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Translatable {
    pub key: EntryKey,
    /// The numbers of the rooms, items, messages or words that have this text.
    pub numbers: Vec<usize>,
}

/// Every text of the game and of the engine, once each.
pub fn entries(game: &Game) -> Vec<Translatable> {
    let rooms = game.rooms.iter().enumerate().filter(|(_, room)| !room.text.trim().is_empty());
    let rooms = rooms.map(|(number, room)| (number, EntryKey::room(game, room)));
    let items = game.items.iter().map(|item| EntryKey::new(Kind::Item, &item.text)).enumerate();
    let messages = game.messages.iter().map(|message| EntryKey::new(Kind::Message, message)).enumerate().skip(1);
    let words = [Kind::Verb, Kind::Noun].into_iter().flat_map(|kind| EntryKey::words(game, kind));
    let words = words.map(|(number, key)| (number.into(), key));
    let phrases = Phrase::ALL.iter().map(|&phrase| EntryKey::phrase(phrase)).enumerate();

    let mut entries: Vec<Translatable> = Vec::new();
    let mut places = BTreeMap::new();
    let all = rooms.chain(items).chain(messages).chain(words).chain(phrases);
    for (number, key) in all.filter(|(_, key)| key.original.chars().any(char::is_alphanumeric)) {
        let place = *places.entry(key.clone()).or_insert(entries.len());
        if place == entries.len() {
            entries.push(Translatable { key, numbers: Vec::new() });
        }
        entries[place].numbers.push(number);
    }
    entries
}

/// Whether the text has a place for the player's name, in one language or, given none, in any.
pub fn uses_name(game: &Game, language: Option<&str>) -> bool {
    let code = language.and_then(|wanted| game.languages.find(wanted));
    let translations = game.languages.translations.iter().filter(|it| code.is_none_or(|code| code == it.code));
    let originals = game.rooms.iter().map(|room| &room.text).chain(game.items.iter().map(|item| &item.text));
    let mut texts =
        originals.chain(&game.messages).chain(translations.flat_map(|it| it.texts.values().map(|text| &text.text)));
    texts.any(|text| text.contains(NAME_PLACEHOLDER))
}

/// How much of a game a translation covers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Progress {
    /// The engine's messages count as translated in a language that it comes in.
    pub translated: usize,
    /// These fall back to the original.
    pub untranslated: usize,
    /// Translations of text that the game does not have.
    pub unused: usize,
    /// Guesses, and translations whose original has been reworded.
    pub unchecked: usize,
}

impl Translation {
    pub fn progress(&self, game: &Game) -> Progress {
        let entries = entries(game);
        let translated = entries.iter().filter(|entry| self.coded_text(game, &entry.key).is_some()).count();
        let unchecked = entries.iter().filter(|entry| self.texts.get(&entry.key).is_some_and(Text::needs_checking));
        let unused = self.unused(&entries).filter(|(_, text)| !text.is_blank()).count();
        Progress { translated, untranslated: entries.len() - translated, unused, unchecked: unchecked.count() }
    }

    /// What it holds for texts that are not among a game's `entries`.
    pub fn unused(&self, entries: &[Translatable]) -> impl Iterator<Item = (&EntryKey, &Text)> {
        let present: BTreeSet<_> = entries.iter().map(|entry| &entry.key).gather();
        self.texts.iter().filter(move |(key, _)| !present.contains(key))
    }

    /// The entry's translation, or else what the engine comes with in this language.
    pub fn coded_text(&self, game: &Game, key: &EntryKey) -> Option<&str> {
        self.get(key).or_else(|| {
            let phrase = Phrase::ALL.iter().find(|phrase| key.kind == Kind::Engine && phrase.english() == key.original);
            phrase?.built_in(&self.code, game.languages.voice)
        })
    }
}
