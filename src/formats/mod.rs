//! Readers and writers, one for each file format.

pub mod action_numbers;
mod archive;
mod commodore;
mod contents;
pub mod dat;
pub mod drawings;
mod encoding;
mod error;
mod file_names;
pub mod images;
mod lending;
mod mysterious;
mod open;
pub mod po;
pub mod project;
pub mod sck;
mod spectrum;
pub mod spelling;
pub mod tiles;

pub use archive::{MAX_UNPACKED_BYTES, MAX_ZIP_ENTRIES};
pub use encoding::{Encoding, MAX_TEXT_BYTES, decode_text};
pub use error::{ReadError, Span, WriteError};
pub use open::{File, MAX_FILE_BYTES, MAX_GAMES, Opened, ReadOptions, check_size, lend, open, read_game};
pub use project::{Format, Project};
