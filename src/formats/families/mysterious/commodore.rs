//! On the Commodore 64 the tables lie back to back with no pointers, and the header has several forms.

use super::pictures;
use super::tables::{ACTION_BYTES, CELL, GameTables, Header, after_texts, damaged, verb_lists, words_at};
use crate::formats::ReadError;
use crate::formats::containers::Ram;
use crate::formats::families::Found;
use crate::game::DIRECTION_COUNT;
use std::cmp::Reverse;

const FIRST_NOUN: &[u8] = b"ANY\0\0";
/// The actions begin no further than this from the start of the header.
const HEADER_REACH: usize = 64;
/// The pictures begin no further than this from the end of the second table of item places.
const PICTURE_REACH: usize = 256;
/// Each candidate costs a reading of the whole game.
const MOST_HEADERS: usize = 16;

/// The game from its start, if the memory holds one.
pub fn read(memory: &Ram) -> Option<Result<Found, ReadError>> {
    let candidates = verb_lists(memory).flat_map(|verbs| headers(memory, verbs).map(move |header| (header, verbs)));
    let games = candidates
        .take(MOST_HEADERS)
        .map(|(header, verbs)| tables(memory, header, verbs).ok_or_else(|| damaged("its tables are damaged"))?.game());
    games.reduce(|first, second| first.or_else(|error| second.or(Err(error))))
}

/// The headers whose count of actions fills the space between them and the verbs.
fn headers(memory: &[u8], verbs: usize) -> impl Iterator<Item = Header> {
    (0..verbs).filter_map(|at| Some((at, words_at(&memory[at..])?))).flat_map(move |(at, words)| {
        let fits = move |header: &Header| {
            verbs.checked_sub(at + header.actions * ACTION_BYTES).is_some_and(|gap| (1..=HEADER_REACH).contains(&gap))
        };
        header_forms(words).into_iter().filter_map(Header::new).filter(fits)
    })
}

/// Each way that a release arranges its header, put in a `.dat`'s order.
fn header_forms(words: [u16; 11]) -> [[u16; 11]; 4] {
    let [first, second, third, rooms, pair, treasures, length, light, messages, next, _] = words;
    let [limit, start] = pair.to_le_bytes().map(u16::from);
    let store = if treasures > 0 && next <= rooms { next } else { 0 };
    let [few_treasures, short_length] = treasures.to_le_bytes().map(u16::from);
    let (odd_light, odd_messages) = (length >> 8 | light << 8, light >> 8);
    [
        words,
        [first, second, third, rooms, limit, start, treasures, length, light, messages, store],
        [third, first, second, rooms, limit, start, treasures, length, light, messages, store],
        [first, second, third, rooms, limit, start, few_treasures, short_length, odd_light, odd_messages, 0],
    ]
}

fn tables(memory: &[u8], header: Header, verbs: usize) -> Option<GameTables<'_>> {
    let (before, lists) = memory.split_at(verbs);
    let verb_count = lists.chunks(CELL).take(header.words + 1).position(|cell| cell == FIRST_NOUN)?;
    let (verbs, rest) = lists.split_at(verb_count * CELL);
    // The header counts only the longer list.
    let noun_count = rest.chunks_exact(CELL).take(header.words).take_while(|cell| is_word(cell)).count();
    let (nouns, room_texts) = rest.split_at(noun_count * CELL);
    let exits = after_texts(room_texts, header.rooms)?;
    let messages = exits.get(header.rooms * DIRECTION_COUNT..)?;
    let item_texts = after_texts(messages, header.messages)?;
    let item_places = after_texts(item_texts, header.items)?;
    let after_places = item_places.get(header.items..)?;
    let blocks = (0..header.items + PICTURE_REACH).filter_map(|gap| after_places.get(gap..));
    let blocks = blocks.filter(|block| pictures::is_block(block));
    let pictures = blocks.min_by_key(|block| Reverse(pictures::read(block, header.rooms - 1).len()))?;
    let actions = &before[before.len() - header.actions * ACTION_BYTES..];
    Some(GameTables { header, actions, verbs, nouns, room_texts, exits, messages, item_texts, item_places, pictures })
}

fn is_word(cell: &[u8]) -> bool {
    let length = cell.iter().take_while(|byte| matches!(byte, b' '..=b'Z')).count();
    cell[length..].iter().all(|&byte| byte == 0) && (length < CELL || cell[0] == b'*')
}
