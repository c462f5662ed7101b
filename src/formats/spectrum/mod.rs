//! The ZX Spectrum's snapshots and tapes. Each is turned back into memory, in which the game is then found.

pub mod sna;
pub mod tape;
pub mod z80;

use super::{ReadError, mysterious, tiles};
use crate::game::Game;

const MEMORY_SIZE: usize = 0x10000;
const BANK: usize = 0x4000;
/// The ROM fills the first bank's worth of addresses.
const RAM: usize = BANK;
const RAM_SIZE: usize = MEMORY_SIZE - RAM;

pub type Memory = Box<[u8; MEMORY_SIZE]>;

/// Memory whose RAM opens with these bytes.
fn memory_with(ram: &[u8]) -> Memory {
    let mut memory = Box::new([0; MEMORY_SIZE]);
    load(&mut memory, RAM, ram);
    memory
}

/// Bytes past the top of memory are lost, as they are on the machine.
fn load(memory: &mut Memory, address: usize, bytes: &[u8]) {
    memory.iter_mut().skip(address).zip(bytes).for_each(|(place, &byte)| *place = byte);
}

/// The tile games come first, since Spider-Man's header would pass for a Mysterious Adventure's.
fn find_game(memory: &Memory) -> Option<Result<Game, ReadError>> {
    let tile_game = tiles::read(memory).map(|game| game.map_err(|error| ReadError::new(error.to_string())));
    tile_game.or_else(|| mysterious::spectrum::read(&memory[..]))
}

pub fn read_snapshot(memory: &Memory) -> Result<Game, ReadError> {
    find_game(memory).unwrap_or_else(|| {
        Err(ReadError::new(
            "this Spectrum snapshot holds no Mysterious Adventure or Scott Adams game that we know. If it should, \
             save it again once the game has shown its first room",
        ))
    })
}
