//! Translations as gettext `.po` files. An entry's `msgctxt` is its kind and its `msgid` the original text.

mod reader;
mod writer;

pub use reader::{is_po, read};
pub use writer::write;

/// What follows a backslash in a string, and what the pair stands for.
const ESCAPES: [(char, char); 9] = [
    ('\\', '\\'),
    ('"', '"'),
    ('n', '\n'),
    ('t', '\t'),
    ('r', '\r'),
    ('a', '\x07'),
    ('b', '\x08'),
    ('f', '\x0c'),
    ('v', '\x0b'),
];
