//! Reads and writes files.
//!
//! A container, such as a zip, a tape or a snapshot, gives files or a computer's memory. A game family finds its game
//! in that memory. The text formats (`.dat`, source, translations and drawings) are read directly.

pub mod action_numbers;
pub mod backup;
mod choosing;
pub mod chunks;
mod containers;
mod contents;
mod copying;
pub mod dat;
pub mod differences;
pub mod drawings;
mod encoding;
mod error;
mod extras;
mod families;
mod file_names;
pub mod images;
mod open;
pub mod po;
pub mod project;
pub mod sck;
pub mod site;
pub mod spelling;
pub mod stamp;

pub use containers::Format;
#[cfg(test)]
pub use containers::zip::MAX_UNPACKED_BYTES;
pub use copying::copy_pictures;
pub use encoding::{Encoding, decode_text};
pub(crate) use error::{ReadError, Span, WriteError};
pub use file_names::numbered;
pub use open::{File, MAX_FILE_BYTES, MAX_GAMES, Opened, add_files, check_size, open, read_game};
pub use project::Project;
