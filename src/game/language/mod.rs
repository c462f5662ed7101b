//! A game's languages, and its text in the engine's character codes.

mod phrases;
mod wording;

pub use phrases::Phrase;
pub use wording::{RoomWording, Wording, code};

/// The language that a game is written in, and its translations.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Languages {}
