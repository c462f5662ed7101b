//! Game families: games that share an interpreter, and so lie in a computer's memory in the same way.
//!
//! To read a new family, write a function from memory to [`Found`] in a file of its own, and give it a row of
//! [`FAMILIES`].

pub mod mysterious;
mod tiles;

pub use mysterious::spectrum::load_address;

use super::ReadError;
use super::containers::{Computer, MemoryDump, Ram};
use crate::game::Game;

/// A game from its start, with those of its pictures that are sound.
#[derive(Debug)]
pub struct Found {
    pub game: Game,
    pub damaged_pictures: usize,
}

/// Gives `None` if the memory holds no game of its family.
type FamilyReader = fn(&Ram) -> Option<Result<Found, ReadError>>;

/// The tile games come first, since Spider-Man's header would pass for a Mysterious Adventure's.
const FAMILIES: [(Computer, FamilyReader); 3] = [
    (Computer::Spectrum, tiles::read),
    (Computer::Spectrum, mysterious::spectrum::read),
    (Computer::Commodore64, mysterious::commodore::read),
];

pub fn find_game(memory: &MemoryDump) -> Option<Result<Found, ReadError>> {
    let mut families = FAMILIES.iter().filter(|(computer, _)| *computer == memory.computer);
    let found = families.find_map(|(_, read)| read(&memory.bytes))?;
    Some(memory.fault.clone().map_or(found, Err))
}
