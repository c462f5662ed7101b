//! Readers and writers, one for each file format.

pub mod action_numbers;
pub mod dat;
pub mod drawings;
mod encoding;
mod error;
pub mod images;
pub mod po;
pub mod spelling;
pub mod tiles;

pub use encoding::{Encoding, decode_text};
pub use error::{ReadError, Span, WriteError};
