//! The wasm module's exports: thin layers over the same calls that the command line makes.

#[cfg(feature = "packer")]
mod package;
pub mod player;
#[cfg(feature = "packer")]
pub mod workbench;
