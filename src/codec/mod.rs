//! Text, layouts, pictures and passwords as bytes.

mod annealing;
pub mod font;
pub mod layout;
pub mod password;
pub mod picture;
pub mod program;
mod save_format;
pub mod text;
pub mod verb_bar;

pub use save_format::save_format;

/// How a game's layout and its line pictures are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Coding {
    /// In whole bytes, which are quick to read.
    Classic,
    /// In Huffman codes, which take less memory.
    Dense,
}

/// How hard a codec searches for a smaller result. Either is bounded by steps, so it gives the same bytes everywhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Effort {
    /// No search, for a game that someone is waiting to play.
    Quick,
    /// For the finished disc.
    #[default]
    Full,
}

/// A table of some words' low bytes, and one of their high bytes, as the 6502 likes them.
pub fn low_and_high(words: impl IntoIterator<Item = usize>) -> [Vec<u8>; 2] {
    words.into_iter().map(|word| (word as u8, (word >> 8) as u8)).unzip().into()
}

/// Where each of some things of these sizes starts, if they lie end to end.
pub fn offsets(start: usize, sizes: impl IntoIterator<Item = usize>) -> impl Iterator<Item = usize> {
    sizes.into_iter().scan(start, |end, size| Some(std::mem::replace(end, *end + size)))
}
