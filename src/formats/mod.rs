//! Readers and writers, one for each file format.

pub mod action_numbers;
mod commodore;
pub mod dat;
pub mod drawings;
mod encoding;
mod error;
pub mod images;
pub mod mysterious;
mod open;
pub mod po;
pub mod project;
mod spectrum;
pub mod spelling;
pub mod tiles;

pub use encoding::{Encoding, decode_text};
pub use error::{ReadError, Span, WriteError};
pub use open::{File, MAX_FILE_BYTES, Opened, ReadOptions, check_size, lend, open, read_game};
pub use project::{Format, Project};
