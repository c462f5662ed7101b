//! The 6502 engine, playing whole games in the emulator.

mod additions;
mod bitmap_text;
mod interface;
mod languages;
mod parser;
mod passwords;
mod reference;
mod source;
mod verb_bar;
