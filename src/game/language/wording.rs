//! All of one language's text, in the engine's character codes.

use super::alphabet::{Alphabet, tidy};
use super::words::{Lexicon, typed_key};
use super::{Key, Kind, Phrase, Respelling, Shorthand, Translation, base_code, code, typed_forms};
use crate::game::{Game, Item, Room};

/// In one of the engine's messages, stands before a word that needs a `#` if the game knows it too.
const HASH_PLACEHOLDER: &str = "{#}";

#[derive(Clone, Copy, Debug, Default)]
pub struct WordingOptions<'a> {
    /// `None` is the game's own.
    pub language: Option<&'a str>,
    /// Keeps to the characters of MODE 7.
    pub teletext: bool,
    /// The engine's messages that are wanted, in order.
    pub phrases: &'a [Phrase],
}

#[derive(Debug, thiserror::Error)]
#[error("the game has no translation into {wanted:?}; its languages are: {known}")]
pub struct UnknownLanguage {
    wanted: String,
    known: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wording {
    pub language: String,
    /// For each of the game's verb numbers, the spellings that choose it: in capitals, cut to the word length, and
    /// none of them twice in the list. Number 0, synonyms' numbers and words that cannot be typed have none.
    pub verbs: Vec<Vec<Vec<u8>>>,
    pub nouns: Vec<Vec<Vec<u8>>>,
    /// For the six directions and the inventory, in that order.
    pub shorthands: Vec<Shorthand>,
    /// The word ALL, in full and in capitals.
    pub all: Vec<u8>,
    /// What goes before the text of a room that is not literal: "I'm in a ".
    pub room_prefix: Vec<u8>,
    pub rooms: Vec<RoomWording>,
    pub messages: Vec<Vec<u8>>,
    pub items: Vec<Vec<u8>>,
    /// The engine's own messages, cut in pieces at their placeholders.
    pub phrases: Vec<Vec<u8>>,
    /// What each code reads as in a transcript.
    pub characters: Vec<char>,
    /// The characters that are shown as others, commonest first.
    pub respelt: Vec<Respelling>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RoomWording {
    pub text: Vec<u8>,
    pub literal: bool,
}

impl Wording {
    pub fn new(game: &Game, options: &WordingOptions) -> Result<Self, UnknownLanguage> {
        let wanted = options.language.unwrap_or(&game.languages.original);
        let unknown = || UnknownLanguage { wanted: wanted.into(), known: game.languages.codes().join(", ") };
        let language = game.languages.find(wanted).ok_or_else(unknown)?;
        let speaker = Speaker::new(game, language);

        let room_prefix = tidy(speaker.phrase(Phrase::RoomPrefix));
        let rooms: Vec<String> = game.rooms.iter().map(|room| tidy(&speaker.room(room))).collect();
        let messages: Vec<String> = game.messages.iter().map(|text| tidy(speaker.text(Kind::Message, text))).collect();
        let items: Vec<String> = game.items.iter().map(|item| tidy(&speaker.item(item))).collect();
        let phrases: Vec<String> = options.phrases.iter().flat_map(|&phrase| speaker.pieces(phrase)).collect();

        let everything = [&rooms, &messages, &items, &phrases].map(|texts| texts.concat()).concat() + &room_prefix;
        let alphabet = Alphabet::new(&everything, language, options.teletext);
        let encode_all = |texts: &[String]| texts.iter().map(|text| alphabet.encode(text)).collect();
        let encode_room = |(room, text): (&Room, &String)| {
            let keeps_whole = room.literal && speaker.translation.is_none();
            let rest = text.strip_prefix(&room_prefix).filter(|_| !keeps_whole);
            RoomWording { text: alphabet.encode(rest.unwrap_or(text)), literal: rest.is_none() }
        };
        Ok(Self {
            language: language.to_owned(),
            verbs: speaker.verbs.spellings(game.verbs.0.len()),
            nouns: speaker.nouns.spellings(game.nouns.0.len()),
            shorthands: speaker.shorthands(),
            all: speaker.typed(speaker.phrase(Phrase::All).trim(), u16::MAX).unwrap_or(b"ALL".into()),
            room_prefix: alphabet.encode(&room_prefix),
            rooms: game.rooms.iter().zip(&rooms).map(encode_room).collect(),
            messages: encode_all(&messages),
            items: encode_all(&items),
            phrases: encode_all(&phrases),
            characters: alphabet.characters(),
            respelt: alphabet.respelt,
        })
    }

    /// Every string that can be printed.
    pub fn texts(&self) -> impl Iterator<Item = &[u8]> {
        let rooms = self.rooms.iter().map(|room| &room.text);
        let others = self.messages.iter().chain(&self.items).chain(&self.phrases);
        rooms.chain(others).chain([&self.room_prefix]).map(Vec::as_slice)
    }

    pub fn uses(&self, code: u8) -> bool {
        self.texts().any(|text| text.contains(&code))
    }

    /// Character codes as they read, with the placeholders put back.
    pub fn read(&self, codes: &[u8]) -> String {
        let reading = |&code: &u8| match code {
            code::NEW_PAGE => super::PAGE_PLACEHOLDER.to_owned(),
            code::PLAYER_NAME => super::NAME_PLACEHOLDER.to_owned(),
            _ => self.characters.get(usize::from(code)).into_iter().collect(),
        };
        codes.iter().map(reading).collect()
    }
}

/// Finds each text in one language, or else in the original.
pub(super) struct Speaker<'a> {
    game: &'a Game,
    language: &'a str,
    translation: Option<&'a Translation>,
    pub verbs: Lexicon,
    pub nouns: Lexicon,
}

impl<'a> Speaker<'a> {
    pub fn new(game: &'a Game, language: &'a str) -> Self {
        let [verbs, nouns] = [Kind::Verb, Kind::Noun].map(|kind| Lexicon::new(game, kind, language));
        Self { game, language, translation: game.languages.translation(language), verbs, nouns }
    }

    fn translated(&self, key: &Key) -> Option<&'a str> {
        self.translation?.get(key)
    }

    fn text(&self, kind: Kind, original: &'a str) -> &'a str {
        self.translated(&Key::new(kind, original)).unwrap_or(original)
    }

    fn room(&self, room: &Room) -> String {
        if let Some(text) = self.translated(&Key::room(self.game, room)) {
            return text.to_owned();
        }
        let prefix = if room.literal { "" } else { self.phrase_in(&self.game.languages.original, Phrase::RoomPrefix) };
        format!("{prefix}{}", room.text)
    }

    /// A leading `*` is how the player, and the score, tell a treasure, so a translation cannot change it.
    fn item(&self, item: &'a Item) -> String {
        let text = self.text(Kind::Item, &item.text);
        match (item.is_treasure(), text.starts_with('*')) {
            (true, false) => format!("*{text}*"),
            (false, true) => text.trim_matches('*').to_owned(),
            _ => text.to_owned(),
        }
    }

    fn phrase(&self, phrase: Phrase) -> &'a str {
        self.phrase_in(self.language, phrase)
    }

    fn phrase_in(&self, language: &str, phrase: Phrase) -> &'a str {
        let languages = &self.game.languages;
        let given = |language| languages.translation(language)?.get(&Key::phrase(phrase));
        let wordings = [language, &languages.original, "en"]
            .into_iter()
            .flat_map(|language| [given(language), phrase.built_in(language, languages.voice)]);
        wordings.flatten().find(|text| phrase.cut(text).is_some()).unwrap_or(phrase.english())
    }

    fn pieces(&self, phrase: Phrase) -> Vec<String> {
        let pieces = phrase.cut(self.phrase(phrase)).unwrap_or_default();
        pieces.into_iter().map(|piece| tidy(&self.with_hashes(piece))).collect()
    }

    fn with_hashes(&self, text: &str) -> String {
        let mut parts = text.split(HASH_PLACEHOLDER);
        let mut result = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let word: String = part.chars().take_while(char::is_ascii_alphabetic).collect();
            let key = self.typed(&word, self.game.word_length).unwrap_or_default();
            let is_direction = self.nouns.find(&key).is_some_and(|noun| usize::from(noun) <= Phrase::DIRECTIONS.len());
            if is_direction || self.verbs.find(&key).is_some() {
                result.push('#');
            }
            result.push_str(part);
        }
        result
    }

    pub fn typed(&self, word: &str, word_length: u16) -> Option<Vec<u8>> {
        typed_key(&typed_forms(word, self.language)[0], word_length)
    }

    /// English has the rules' own; any other language takes the initials of the exits' names.
    pub fn shorthands(&self) -> Vec<Shorthand> {
        let game = self.game;
        let is_english = base_code(self.language) == "en" && base_code(&game.languages.original) == "en";
        let shorthand = |english: &str, name: &str, known: Option<&Vec<Vec<u8>>>| {
            let name = if is_english { english } else { name };
            let known = known.and_then(|spellings| spellings.first()).filter(|_| !is_english).cloned();
            let typed = |length| self.typed(name, length).or(self.typed(english, length)).unwrap_or(vec![b'?']);
            Shorthand { letter: typed(1)[0], word: known.unwrap_or_else(|| typed(game.word_length)) }
        };
        let nouns = self.nouns.spellings(game.nouns.0.len());
        let directions = Phrase::DIRECTIONS.iter().zip(1..);
        let mut shorthands: Vec<_> =
            directions.map(|(&way, noun)| shorthand(way.english(), self.phrase(way), nouns.get(noun))).collect();

        let verbs = self.verbs.spellings(game.verbs.0.len());
        let inventory = game.find_verb("INVENTORY").and_then(|verb| verbs.get(usize::from(verb)));
        shorthands.push(shorthand("INVENTORY", "INVENTORY", inventory));
        shorthands
    }
}
