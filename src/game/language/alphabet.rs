//! Giving each character that a language uses one of the engine's codes.

use super::spelling::{NO_BREAK_SPACE, plain, respell_unless};
use super::unicode::{NormalForm, normalise};
use super::{NAME_PLACEHOLDER, PAGE_PLACEHOLDER, glyph};
use crate::ordering::{Gather, Order};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// Character codes are 1 to 127. From 32 to 126 they are ASCII, unless a language needs the place.
pub mod code {
    pub const NEW_LINE: u8 = 1;
    /// Wait for a key, then start a fresh page.
    pub const NEW_PAGE: u8 = 2;
    pub const PLAYER_NAME: u8 = 3;
    pub const FIRST_GLYPH: u8 = 4;
    /// As on the BBC's keyboard.
    pub const POUND: u8 = 0x60;
}

/// ASCII places that a language may take if it has no use for them. The engine prints none of these itself.
const SPARE_ASCII: &[u8] = b"~|}{^\\][`@$%&=;";

/// Text with its placeholders as control codes, and no other control character.
pub(super) fn tidy(text: &str) -> String {
    let tidy_character = |character: char| match character {
        '\n' => Some(character),
        '\t' => Some(' '),
        '`' => Some('"'),
        '\u{2007}' | '\u{202f}' => Some(NO_BREAK_SPACE),
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{feff}' => None,
        _ => Some(character).filter(|character| !character.is_control()),
    };
    let control = |code: u8| char::from(code).to_string();
    let text: String = normalise(text, NormalForm::Composed).chars().filter_map(tidy_character).collect();
    text.replace('\n', &control(code::NEW_LINE))
        .replace(PAGE_PLACEHOLDER, &control(code::NEW_PAGE))
        .replace(NAME_PLACEHOLDER, &control(code::PLAYER_NAME))
}

/// The code that a character has in every language.
pub(super) fn fixed_code(character: char) -> Option<u8> {
    if character == '£' { Some(code::POUND) } else { u8::try_from(character).ok().filter(u8::is_ascii) }
}

pub(super) struct Alphabet<'a> {
    language: &'a str,
    extra: BTreeMap<char, u8>,
    pub respelt: Vec<String>,
}

impl<'a> Alphabet<'a> {
    /// `text` is all of the language's text, tidied. If codes run short, the rarest characters are respelt.
    pub fn new(text: &str, language: &'a str, teletext: bool) -> Self {
        let mut uses: BTreeMap<char, usize> = BTreeMap::new();
        text.chars().for_each(|character| *uses.entry(character).or_default() += 1);
        let mut wanted: Vec<char> = uses.keys().copied().filter(|&c| fixed_code(c).is_none()).collect();
        wanted.order_by_key(|character| Reverse(uses[character]));

        let respellings: String = wanted.iter().map(|&character| plain(character, language)).collect();
        let taken: BTreeSet<u8> = uses.keys().copied().chain(respellings.chars()).filter_map(fixed_code).gather();
        let spare = SPARE_ASCII.iter().copied().filter(|code| !taken.contains(code));
        let free = (code::FIRST_GLYPH..b' ').rev().chain([0x7f]).chain(spare);
        let drawable = wanted.iter().copied().filter(|&character| !teletext && glyph(character).is_some());
        let extra: BTreeMap<char, u8> = drawable.zip(free).gather();

        wanted.retain(|character| !extra.contains_key(character) && !character.is_whitespace());
        let respelt = wanted.into_iter().map(|character| {
            let shown = plain(character, language);
            format!("{character} as {}", if shown.is_empty() { "nothing" } else { &shown })
        });
        Self { language, extra, respelt: respelt.collect() }
    }

    pub fn encode(&self, tidied: &str) -> Vec<u8> {
        let code = |character| fixed_code(character).or(self.extra.get(&character).copied());
        respell_unless(tidied, self.language, |character| code(character).is_some()).chars().filter_map(code).collect()
    }

    /// What each of the 128 codes reads as.
    pub fn characters(&self) -> Vec<char> {
        let reading = |code: u8| match code {
            code::NEW_LINE | code::NEW_PAGE => '\n',
            code::POUND => '£',
            b' '..=b'~' => char::from(code),
            _ => '\0',
        };
        let mut characters: Vec<char> = (0..0x80).map(reading).collect();
        for (&character, &code) in &self.extra {
            characters[usize::from(code)] = character;
        }
        characters
    }
}
