//! On the Spectrum, the header points to every table.

use super::tables::{ACTION_BYTES, CELL, GameTables, Header, damaged, verb_lists, words_at};
use crate::formats::ReadError;
use crate::formats::containers::Ram;
use crate::formats::families::Found;
use crate::game::DIRECTION_COUNT;

/// The header, with the addresses of the pictures and of the other tables.
struct Directory {
    header: Header,
    pictures: usize,
    pointers: [usize; 9],
}

impl Directory {
    fn at(bytes: &[u8]) -> Option<Self> {
        let [before_pictures, numbers @ ..] = words_at::<12>(bytes)?;
        let header = Header::new(numbers)?;
        let pointers = words_at::<9>(&bytes[size_of_val(&numbers) + 2..])?.map(usize::from);
        let [room_texts, exits, item_places, .., room_texts_again, _, _] = pointers;
        let is_sound = room_texts == room_texts_again && item_places == exits + DIRECTION_COUNT * header.rooms;
        is_sound.then_some(Self { header, pictures: usize::from(before_pictures) + 1, pointers })
    }

    fn verbs(&self) -> usize {
        self.pointers[4]
    }

    fn tables<'a>(&self, memory: &'a Ram) -> Option<GameTables<'a>> {
        let header = self.header;
        // The second table of places is the one that play changes.
        let [room_texts, exits, item_places, _, verbs, nouns, _, messages, item_texts] =
            self.pointers.map(|address| &memory[address..]);
        let actions = &memory[self.pointers[1].checked_sub(header.actions * ACTION_BYTES)?..];
        let (verbs, nouns) = (verbs.get(..header.words * CELL)?, nouns.get(..header.words * CELL)?);
        let pictures = &memory[self.pictures..];
        Some(GameTables {
            header,
            actions,
            verbs,
            nouns,
            room_texts,
            exits,
            messages,
            item_texts,
            item_places,
            pictures,
        })
    }
}

fn directories(bytes: &[u8]) -> impl Iterator<Item = Directory> {
    (0..bytes.len()).filter_map(|at| Directory::at(&bytes[at..]))
}

/// The game from its start, if the memory holds one.
pub fn read(memory: &Ram) -> Option<Result<Found, ReadError>> {
    let lists: Vec<_> = verb_lists(memory).collect();
    let directory = directories(memory).find(|directory| lists.contains(&directory.verbs()))?;
    Some(directory.tables(memory).ok_or_else(|| damaged("its header is damaged")).and_then(|tables| tables.game()))
}

/// Where a block from a tape belongs, if it holds a game: the pointer to the verbs tells.
pub fn load_address(block: &[u8]) -> Option<usize> {
    let lists: Vec<_> = verb_lists(block).collect();
    // The interpreter, which comes first, may hold the same letters.
    let verbs = *lists.last()?;
    directories(block).next()?.verbs().checked_sub(verbs)
}
