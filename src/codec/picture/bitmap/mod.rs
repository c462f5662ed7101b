//! Turns an image into a four-colour screen.

mod areas;
pub mod coding;
mod dither;
mod drawn;
mod mix;
mod palettes;

pub use dither::BAYER;
pub use palettes::{BitmapColours, Change};

use super::layers::{FlatColours, Layer};
use super::packing::ScreenPatch;
use super::{Canvas, SCREEN_BYTES};
use crate::game::art::{Colour, Dither, Overlay, Picture, Source, WIDTH};

/// Four pixels of each logical colour. A pixel's two bits lie four apart.
pub const SOLID_BYTES: [u8; 4] = [0x00, 0x0f, 0xf0, 0xff];

pub struct Conversion {
    pub scheme: BitmapColours,
    /// The picture, which fills the screen, then each overlay.
    pub patches: Vec<ScreenPatch>,
    /// The picture without its overlays.
    pub shown: Canvas,
    /// What stands for each of a drawing's colours that is lost.
    pub stand_ins: Vec<String>,
}

/// Chooses colours that suit the picture and all its overlays, unless the user has chosen them.
pub fn convert(picture: &Picture, overlays: &[&Overlay]) -> Conversion {
    let layers = Layer::stack(picture, overlays);
    let chosen = picture.colours.map(|palette| BitmapColours { palette, change: None });
    let dither = layers[0].image.dither;
    let drawn = match &picture.source {
        Source::Lines(drawing) => drawn::paint(drawing, &layers, picture.colours),
        Source::Bitmap(_) => None,
    };
    let stand_ins = drawn.as_ref().map(|(scheme, _)| scheme.stand_ins()).unwrap_or_default();
    let (mut scheme, mut canvases) = if let Some((scheme, canvases)) = drawn {
        (BitmapColours { palette: scheme.palette, change: None }, canvases)
    } else if let Some(flat) = FlatColours::of(&layers).filter(|_| dither != Dither::Diffusion) {
        areas::paint(&layers, &flat, chosen, dither == Dither::Ordered)
    } else {
        dither::paint(&layers, chosen, dither)
    };
    if chosen.is_none() {
        scheme.choose_border(&canvases[0]);
    }
    let patches = layers.iter().zip(&canvases).map(|(layer, canvas)| patch(layer, canvas, &scheme)).collect();
    Conversion { scheme, patches, shown: canvases.swap_remove(0), stand_ins }
}

fn patch(layer: &Layer, canvas: &Canvas, scheme: &BitmapColours) -> ScreenPatch {
    let bits = Colour::ALL.map(|colour| SOLID_BYTES[scheme.logical(colour).unwrap_or(0)] & 0x11);
    let mut bytes = vec![None; SCREEN_BYTES];
    for y in layer.lines.clone() {
        for x in layer.columns.clone().step_by(4) {
            let pixels = &canvas.pixels[y * WIDTH + x..][..4];
            bytes[Canvas::screen_offset(x, y)] =
                Some(pixels.iter().fold(0, |byte, &colour| byte << 1 | bits[colour as usize]));
        }
    }
    bytes
}
