//! Rasterising, choosing colours, teletext and picture coding.

pub mod bitmap;
mod layers;
pub mod lines;
mod screen;
mod shade;
pub mod teletext;

pub use screen::{Canvas, Palette, SCREEN_BYTES};
