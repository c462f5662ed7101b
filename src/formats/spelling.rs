//! How every format marks a synonym, a literal room and an item's noun within its text.

use crate::game::{DIRECTION_COUNT, Item, Room, Word};

/// A backtick stands for a double quote, which the formats use to enclose text.
pub fn with_quotes(text: &str) -> String {
    text.replace('`', "\"")
}

pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "`"))
}

pub fn word(marked: &str) -> Word {
    let bare = marked.strip_prefix('*');
    Word { text: bare.unwrap_or(marked).to_owned(), synonym: bare.is_some() }
}

pub fn room(marked: &str, exits: [u16; DIRECTION_COUNT]) -> Room {
    let bare = marked.strip_prefix('*');
    Room { exits, text: bare.unwrap_or(marked).to_owned(), literal: bare.is_some() }
}

/// The noun follows the first `/`, as in `Rusty axe/AXE/`.
pub fn item(marked: &str, start: u16) -> Item {
    let mut parts = marked.split('/');
    let text = parts.next().unwrap_or_default().to_owned();
    let noun = parts.next().filter(|noun| !noun.is_empty() && !noun.starts_with('*'));
    Item { text, noun: noun.map(str::to_owned), start }
}

pub fn marked_word(word: &Word) -> String {
    starred(&word.text, word.synonym)
}

pub fn marked_room(room: &Room) -> String {
    starred(&room.text, room.literal)
}

pub fn marked_item(item: &Item) -> String {
    item.noun.as_ref().map_or_else(|| item.text.clone(), |noun| format!("{}/{noun}/", item.text))
}

fn starred(text: &str, star: bool) -> String {
    format!("{}{text}", if star { "*" } else { "" })
}
