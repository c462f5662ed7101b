//! All of one language's text, in the engine's character codes.

use super::alphabet::{Alphabet, tidy};
use super::{Kind, Phrase, Shorthand, Translator, UnknownLanguage, code};
use crate::game::{Game, Room};

#[derive(Clone, Copy, Debug, Default)]
pub struct CodedTextOptions<'a> {
    /// `None` is the game's own.
    pub language: Option<&'a str>,
    /// Keeps to the characters of MODE 7.
    pub teletext: bool,
    /// The engine's messages that are wanted, in order.
    pub phrases: &'a [Phrase],
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CodedText {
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
    pub rooms: Vec<CodedRoom>,
    pub messages: Vec<Vec<u8>>,
    pub items: Vec<Vec<u8>>,
    /// The engine's own messages, cut in pieces at their placeholders.
    pub phrases: Vec<Vec<u8>>,
    /// What each code reads as in a transcript.
    pub characters: Vec<char>,
    /// The characters that are shown as others, commonest first, as in "ü as ue".
    pub respelt: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CodedRoom {
    pub text: Vec<u8>,
    pub literal: bool,
}

impl CodedText {
    pub fn new(game: &Game, options: &CodedTextOptions) -> Result<Self, UnknownLanguage> {
        let translator = Translator::new(game, options.language)?;
        let language = translator.language;

        let room_prefix = tidy(translator.phrase(Phrase::RoomPrefix));
        let rooms: Vec<String> = game.rooms.iter().map(|room| tidy(&translator.room(room))).collect();
        let messages: Vec<String> =
            game.messages.iter().map(|text| tidy(translator.text(Kind::Message, text))).collect();
        let items: Vec<String> = game.items.iter().map(|item| tidy(&translator.item(item))).collect();
        let phrases: Vec<String> = options.phrases.iter().flat_map(|&phrase| translator.pieces(phrase)).collect();

        let verbs = translator.verbs.spellings(game.verbs.0.len());
        let nouns = translator.nouns.spellings(game.nouns.0.len());

        let mut everything = [&rooms, &messages, &items, &phrases].map(|texts| texts.concat()).concat() + &room_prefix;
        // A sign that has to be typed keeps its code.
        everything.extend(verbs.iter().chain(&nouns).flatten().flatten().map(|&code| char::from(code)));
        let alphabet = Alphabet::new(&everything, language, options.teletext);
        let encode_all = |texts: &[String]| texts.iter().map(|text| alphabet.encode(text)).collect();
        let encode_room = |(room, text): (&Room, &String)| {
            let keeps_whole = room.literal && translator.translation.is_none();
            let rest = text.strip_prefix(&room_prefix).filter(|_| !keeps_whole);
            CodedRoom { text: alphabet.encode(rest.unwrap_or(text)), literal: rest.is_none() }
        };
        Ok(Self {
            language: language.to_owned(),
            verbs,
            nouns,
            shorthands: translator.shorthands(),
            all: translator.all().into_bytes(),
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

    /// Whether a code reaches the screen, in the text or as the player types the game's words.
    pub fn uses(&self, code: u8) -> bool {
        let words = self.verbs.iter().chain(&self.nouns).flatten().map(Vec::as_slice);
        self.texts().chain(words).any(|text| text.contains(&code))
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
