//! ScottFree's `.dat` format, which ScottKit calls `.sao`: numbers and quoted strings.

mod reader;
mod tokens;
mod writer;

pub use reader::{is_dat, read};
pub use writer::write;
