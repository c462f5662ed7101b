//! A picture and its overlays, as images with places.

use super::{Canvas, lines};
use crate::game::art::{Colour, HEIGHT, Image, Overlay, Picture, Rgb, Source, WIDTH};
use std::ops::Range;

/// The side of the cells in which overlays are placed.
pub const CELL: usize = 8;
/// A picture with no more colours than this is made of flat areas, and is not a photograph.
const MOST_FLAT_COLOURS: usize = 32;

/// A picture as its source gives it, at the size of the screen's.
pub fn original(source: &Source) -> Image {
    match source {
        Source::Bitmap(image) => image.framed(),
        Source::Lines(drawing) => {
            let canvas = lines::render(drawing);
            Image::from_fn(WIDTH, HEIGHT, |x, y| canvas.pixels[y * WIDTH + x].rgb())
        }
    }
}

/// The whole picture with at most one overlay on it, and the part that this layer draws.
pub struct Layer {
    pub image: Image,
    pub columns: Range<usize>,
    pub lines: Range<usize>,
}

impl Layer {
    /// The picture, then each overlay, widened to whole cells.
    pub fn stack(picture: &Picture, overlays: &[&Overlay]) -> Vec<Self> {
        let base = original(&picture.source);
        let span =
            |start: usize, length: usize, end: usize| start.min(end)..(start + length).next_multiple_of(CELL).min(end);
        let over = |overlay: &&Overlay| {
            let (left, top) = (usize::from(overlay.cell.0) * CELL, usize::from(overlay.cell.1) * CELL);
            let mut image = base.clone();
            image.paste(&overlay.image, left, top);
            let Image { width, height, .. } = overlay.image;
            Self { image, columns: span(left, width, WIDTH), lines: span(top, height, HEIGHT) }
        };
        let mut layers: Vec<_> = overlays.iter().map(over).collect();
        layers.insert(0, Self { image: base, columns: 0..WIDTH, lines: 0..HEIGHT });
        layers
    }

    /// The places that this layer draws, row by row.
    pub fn places(&self) -> impl Iterator<Item = (usize, usize)> {
        self.lines.clone().flat_map(|y| self.columns.clone().map(move |x| (x, y)))
    }

    /// Gives each of those places a colour, in order. The rest are black.
    pub fn paint(&self, mut colour_at: impl FnMut(usize, usize) -> Colour) -> Canvas {
        let mut canvas = Canvas::filled(Colour::Black);
        self.places().for_each(|(x, y)| canvas.pixels[y * WIDTH + x] = colour_at(x, y));
        canvas
    }
}

/// The few colours of a picture of flat areas, and which of them each pixel of each layer has.
pub struct FlatColours {
    pub colours: Vec<Rgb>,
    pub numbers: Vec<Vec<u8>>,
}

impl FlatColours {
    /// Gives `None` for a photograph.
    pub fn of(layers: &[Layer]) -> Option<Self> {
        let (mut colours, mut numbers) = (Vec::new(), Vec::new());
        for layer in layers {
            let mut layer_numbers = Vec::with_capacity(WIDTH * HEIGHT);
            for run in layer.image.pixels.chunk_by(|a, b| a == b) {
                let number = colours.iter().position(|&known| known == run[0]).unwrap_or(colours.len());
                if number == MOST_FLAT_COLOURS {
                    return None;
                } else if number == colours.len() {
                    colours.push(run[0]);
                }
                layer_numbers.extend(std::iter::repeat_n(number as u8, run.len()));
            }
            numbers.push(layer_numbers);
        }
        Some(Self { colours, numbers })
    }
}
