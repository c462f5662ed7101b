//! The 6502 source of the game engine, and assembling it.
//!
//! The engine is assembled for each game: counts and addresses are constants, and what the game never uses is left
//! out. An [`EngineConfig`] says what is wanted, and each other module here adds one part of the source, with the
//! constants and tables that it needs.

mod assembler;
pub mod boot;
mod config;
pub mod descriptor;
pub mod extras;
pub mod layouts;
pub mod locale;
pub mod menu;
pub mod painters;
mod parser;
pub mod pictures;
pub mod rules;
mod screen;

pub use assembler::{AsmSource, Assembler, Assembly, AssemblyError};
pub use config::{Engine, EngineConfig};

/// Adds files from `src/engine/asm`, by their paths there. `build.rs` has set their comments aside for the listing.
macro_rules! asm_files {
    ($source:expr, $($path:literal),+) => {
        $source$(.file($path, include_str!(concat!(env!("OUT_DIR"), "/asm/", $path))))+
    };
}
pub(crate) use asm_files;

/// `SetDark` as the source names it: `set_dark`.
fn snake_case(variant: impl std::fmt::Debug) -> String {
    let parted = |letter: char| [letter.is_uppercase().then_some('_'), Some(letter.to_ascii_lowercase())];
    format!("{variant:?}").chars().flat_map(parted).flatten().skip(1).collect()
}
