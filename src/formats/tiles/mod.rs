//! The Spectrum's tile-picture games.

use crate::game::Game;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TileGameError {
    #[error("this is {0}, which is not supported yet")]
    Unsupported(&'static str),
    #[error("this is {title}, but {part} damaged; try another copy")]
    Damaged { title: &'static str, part: String },
}

/// Reads the game in a Spectrum's memory, if it is one of the tile-picture games.
pub fn read(_memory: &[u8; 0x10000]) -> Option<Result<Game, TileGameError>> {
    None
}
