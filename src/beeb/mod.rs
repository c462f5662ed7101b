//! The emulator: a BBC Micro Model B or Master 128, built from its chips. It knows nothing of games.

pub mod cpu;
mod rig;

pub use rig::{Rig, RigError};
