//! Scales an image to fit the screen's picture, keeping its shape.

use crate::game::art::{HEIGHT, Image, WIDTH};
use std::collections::BTreeSet;

/// An image with no more colours than this is taken for pixel art.
const PIXEL_ART_COLOURS: usize = 64;

/// Pixel art that fits is never blurred: it stays as it is, or grows by a whole number of times.
pub fn fit(image: Image) -> Image {
    let times = (WIDTH / image.width).min(HEIGHT / image.height);
    let (width, height) = if times > 0 && is_pixel_art(&image) {
        (image.width * times, image.height * times)
    } else if image.width as u64 * HEIGHT as u64 >= image.height as u64 * WIDTH as u64 {
        (WIDTH, in_proportion(image.height, WIDTH, image.width))
    } else {
        (in_proportion(image.width, HEIGHT, image.height), HEIGHT)
    };
    if (width, height) == (image.width, image.height) { image } else { resample(&image, width, height) }
}

fn is_pixel_art(image: &Image) -> bool {
    image.pixels.iter().collect::<BTreeSet<_>>().len() <= PIXEL_ART_COLOURS
}

fn in_proportion(length: usize, new: usize, old: usize) -> usize {
    ((length as u64 * new as u64 + old as u64 / 2) / old as u64).max(1) as usize
}

/// The old pixels that one new pixel covers along an axis, with how much of each. The shares add up to `old`.
fn covered(pixel: usize, new: usize, old: usize) -> impl Iterator<Item = (usize, u64)> {
    let (new, start, end) = (new as u64, pixel as u64 * old as u64, (pixel as u64 + 1) * old as u64);
    (start / new..end.div_ceil(new))
        .map(move |under| (under as usize, end.min((under + 1) * new) - start.max(under * new)))
}

/// Each new pixel is the mean of the area under it. Levels are squared first, since light adds up in that scale.
fn resample(image: &Image, width: usize, height: usize) -> Image {
    Image::from_fn(width, height, |x, y| {
        let mut light = [0; 3];
        for (row, row_share) in covered(y, height, image.height) {
            for (column, column_share) in covered(x, width, image.width) {
                for (sum, level) in light.iter_mut().zip(image.at(column, row)) {
                    *sum += u64::from(level).pow(2) * row_share * column_share;
                }
            }
        }
        light.map(|sum| (sum / image.pixels.len() as u64).isqrt() as u8)
    })
}
