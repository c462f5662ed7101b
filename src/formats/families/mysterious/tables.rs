//! The tables, which are alike on both machines once they have been found.

use super::pictures;
use crate::formats::families::Found;
use crate::formats::{ReadError, action_numbers, spelling};
use crate::game::{Action, DIRECTION_COUNT, Facts, Game, Lamp, Room, Test, Vocabulary};

pub const WORD_LENGTH: usize = 4;
/// A word with room for a `*` before it.
pub const CELL: usize = WORD_LENGTH + 1;
pub const ACTION_BYTES: usize = 16;
/// Verb 0, with which the list of verbs opens in every language.
const FIRST_VERB: &[u8] = b"AUTO\0";
/// More than any real memory holds, so that a crafted one cannot make the search slow.
const MOST_VERB_LISTS: usize = 8;

/// A `.dat`'s header, with the true count of each table.
#[derive(Clone, Copy)]
pub struct Header {
    pub items: usize,
    pub actions: usize,
    pub words: usize,
    pub rooms: usize,
    pub messages: usize,
    /// As they were read, for those that count no table.
    numbers: [u16; 11],
}

impl Header {
    /// From the numbers in a `.dat`'s order, if they could be a game's.
    pub fn new(numbers: [u16; 11]) -> Option<Self> {
        let [items, actions, words, rooms, _, start_room, _, length, _, messages, _] = numbers;
        let plausible = usize::from(length) == WORD_LENGTH
            && (1..=rooms).contains(&start_room)
            && [items, words, rooms, messages].iter().all(|&last| last < 256);
        let [items, actions, words, rooms, messages] =
            [items, actions, words, rooms, messages].map(|last| usize::from(last) + 1);
        plausible.then_some(Self { items, actions, words, rooms, messages, numbers })
    }
}

/// Each table, from its first byte. The word lists are cut to length, and the rest run on to the end of memory.
pub struct GameTables<'a> {
    pub header: Header,
    pub actions: &'a [u8],
    pub verbs: &'a [u8],
    pub nouns: &'a [u8],
    pub room_texts: &'a [u8],
    pub exits: &'a [u8],
    pub messages: &'a [u8],
    pub item_texts: &'a [u8],
    pub item_places: &'a [u8],
    pub pictures: &'a [u8],
}

/// Where a list of verbs may begin.
pub fn verb_lists(memory: &[u8]) -> impl Iterator<Item = usize> {
    (0..memory.len()).filter(|&at| memory[at..].starts_with(FIRST_VERB)).take(MOST_VERB_LISTS)
}

pub fn words_at<const N: usize>(bytes: &[u8]) -> Option<[u16; N]> {
    Some(bytes.as_chunks().0.first_chunk::<N>()?.map(u16::from_le_bytes))
}

pub fn damaged(part: &str) -> ReadError {
    ReadError::new(format!("this holds a Mysterious Adventure, but {part}. Try another copy"))
}

impl GameTables<'_> {
    pub fn game(&self) -> Result<Found, ReadError> {
        let header = self.header;
        let [.., carry_limit, start_room, treasure_count, word_length, light_time, _, treasure_room] = header.numbers;
        let places = self.item_places.get(..header.items).ok_or_else(|| damaged("its items are cut short"))?;
        let item_texts = texts(self.item_texts, header.items, "items")?;
        let mut game = Game {
            carry_limit: Some(carry_limit),
            start_room,
            treasure_count,
            treasure_room,
            word_length,
            light_time: light_time as i16,
            facts: Facts { lamp: Lamp::Removed, ..Facts::default() },
            actions: self.actions()?,
            verbs: vocabulary(self.verbs, header.words),
            nouns: vocabulary(self.nouns, header.words),
            rooms: self.rooms()?,
            messages: texts(self.messages, header.messages, "messages")?,
            items: item_texts.iter().zip(places).map(|(text, &place)| spelling::item(text, place.into())).collect(),
            ..Game::default()
        };
        game.art.rooms = pictures::read(self.pictures, header.rooms - 1);
        let damaged_pictures = header.rooms - 1 - game.art.rooms.len();
        Ok(Found { game, damaged_pictures })
    }

    fn actions(&self) -> Result<Vec<Action>, ReadError> {
        let read = |number: usize| {
            let words = self.actions.get(number * ACTION_BYTES..).and_then(words_at);
            let words = words.ok_or_else(|| damaged("its actions are cut short"))?;
            let action = action_numbers::decode(words.map(i32::from));
            let mut action = action.map_err(|fault| damaged(&format!("action {number} {fault}")))?;
            // The Spectrum's Ten Little Indians asks that an item it lacks be absent, which it always is.
            action.conditions.retain(|condition| {
                let asks_absence = matches!(condition.test, Test::NotHere | Test::NotCarried | Test::NotPresent);
                !asks_absence || (condition.argument as usize) < self.header.items
            });
            Ok(action)
        };
        (0..self.header.actions).map(read).collect()
    }

    fn rooms(&self) -> Result<Vec<Room>, ReadError> {
        let count = self.header.rooms;
        let exits = self.exits.get(..count * DIRECTION_COUNT);
        let exits = exits.filter(|exits| exits.iter().all(|&to| usize::from(to) < count));
        let exits = exits.ok_or_else(|| damaged("its exits are damaged"))?.as_chunks().0;
        let texts = texts(self.room_texts, count, "rooms")?;
        Ok(texts.iter().zip(exits).map(|(text, exits)| spelling::room(text, exits.map(u16::from))).collect())
    }
}

/// Padded with empty words to `count`, as in a `.dat`.
fn vocabulary(cells: &[u8], count: usize) -> Vocabulary {
    let spellings = cells.chunks(CELL).map(|cell| cell.split(|&byte| byte == 0).next().unwrap_or_default());
    let mut words: Vec<_> = spellings.map(|bytes| spelling::word(&text(bytes))).collect();
    words.resize_with(count, Default::default);
    Vocabulary(words)
}

fn texts(bytes: &[u8], count: usize, things: &str) -> Result<Vec<String>, ReadError> {
    let rest = after_texts(bytes, count).ok_or_else(|| damaged(&format!("the text of its {things} is damaged")))?;
    Ok(bytes[..bytes.len() - rest.len()].split(|&byte| byte == 0).take(count).map(text).collect())
}

/// What follows `count` zero-terminated texts.
pub fn after_texts(bytes: &[u8], count: usize) -> Option<&[u8]> {
    (0..count).try_fold(bytes, |rest, _| Some(&rest[rest.iter().position(|&byte| byte == 0)? + 1..]))
}

fn text(bytes: &[u8]) -> String {
    let characters = bytes.iter().map(|&byte| if byte == b'\r' { '\n' } else { char::from(byte) });
    spelling::with_quotes(&characters.collect::<String>())
}
