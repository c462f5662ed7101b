//! The wasm module's exports: thin layers over the same calls that the command line makes.

#[cfg(feature = "hints")]
mod hints;
#[cfg(feature = "packer")]
mod package;
// The hints' module is loaded beside the player's, and needs none of its exports.
#[cfg(any(feature = "packer", not(feature = "hints")))]
pub mod player;
#[cfg(feature = "packer")]
mod solving;
#[cfg(feature = "hints")]
mod values;
#[cfg(feature = "packer")]
pub mod workbench;
