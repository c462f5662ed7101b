//! Rasterising, choosing colours, teletext and picture coding.

pub mod bitmap;
pub mod lines;
mod screen;
pub mod teletext;

pub use screen::{Canvas, Palette, SCREEN_BYTES};
