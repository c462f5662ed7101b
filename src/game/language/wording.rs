//! All of one language's text, in the engine's character codes.

/// Character codes are 1 to 127. From 32 to 126 they are ASCII, unless a language needs the place.
pub mod code {
    pub const NEW_LINE: u8 = 1;
    /// Wait for a key, then start a fresh page.
    pub const NEW_PAGE: u8 = 2;
    pub const PLAYER_NAME: u8 = 3;
    /// As on the BBC's keyboard.
    pub const POUND: u8 = 0x60;
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wording {
    /// For each of the game's verb numbers, the spellings that choose it: in capitals, cut to the word length, and
    /// none of them twice in the list. Number 0, synonyms' numbers and words that cannot be typed have none.
    pub verbs: Vec<Vec<Vec<u8>>>,
    pub nouns: Vec<Vec<Vec<u8>>>,
    /// What goes before the text of a room that is not literal: "I'm in a ".
    pub room_prefix: Vec<u8>,
    pub rooms: Vec<RoomWording>,
    pub messages: Vec<Vec<u8>>,
    pub items: Vec<Vec<u8>>,
    /// The engine's own messages, cut in pieces at their placeholders.
    pub phrases: Vec<Vec<u8>>,
    /// What each code reads as in a transcript.
    pub characters: Vec<char>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RoomWording {
    pub text: Vec<u8>,
    pub literal: bool,
}
