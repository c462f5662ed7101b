//! ScottFree's `.dat` format, which ScottKit calls `.sao`: numbers and quoted strings.

mod facts;
mod reader;
mod tokens;
mod writer;

pub use reader::read;
pub(super) use reader::{is_dat, is_more_than_numbers};
pub use writer::{export, write};
