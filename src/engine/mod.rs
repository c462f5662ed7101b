//! The 6502 source of the game engine, and assembling it.

mod assembler;

pub use assembler::{AssemblyError, Program, Source};
