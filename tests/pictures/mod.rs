//! Pictures, from their source to the emulated screen.

mod bitmap_games;
mod bitmaps;
mod editing;
mod line_pictures;
mod screens;

use crate::codec::picture::bitmap::BitmapColours;
use crate::codec::picture::{CELL, Canvas};
use crate::game::art::WIDTH;

/// What a four-colour screen looks like in these colours.
fn shown_in(colours: &BitmapColours, screen: &[u8]) -> Canvas {
    let mut canvas = Canvas::from_screen(screen, colours.palette);
    if let Some(change) = colours.change {
        let below = canvas.pixels[change.row * CELL * WIDTH..].iter_mut();
        below.filter(|pixel| **pixel == colours.palette[change.logical]).for_each(|pixel| *pixel = change.colour);
    }
    canvas
}
