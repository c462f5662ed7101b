//! Images: reading, writing, scaling to fit, and pairing with rooms.

mod arranging;
mod other_formats;
mod pairing;
mod placing;
mod scaling;

pub use other_formats::name_of as other_format;
#[cfg(test)]
pub use pairing::PairingError;
pub use pairing::find_place;
pub use scaling::{Crop, scale_to};

use super::ReadError;
use crate::game::art::Image;
use std::io::Cursor;

/// Enough for an 8K frame. A larger image is refused before any of it is unpacked.
const MAX_PIXELS: u64 = 36_000_000;

/// A pixel with less alpha than this is clear.
const FAINTEST: u8 = 32;
const PNG_SIGNATURE: &[u8] = b"\x89PNG";
/// Where a PNG gives its width and height, as two big-endian words.
const SIZE_FIELDS: std::ops::Range<usize> = 16..24;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImageError {
    #[error("this is not an image that we can read. Give a PNG, JPEG, GIF, WebP or BMP")]
    Unknown,
    #[error("this {0} is damaged or cut short; export it again")]
    Unreadable(&'static str),
    #[error("this image is {0} by {1} pixels, so there is nothing to show; export it again")]
    Empty(u32, u32),
    #[error("this image is {0} by {1} pixels, and the limit is {millions} million in all; save a smaller copy", millions = MAX_PIXELS / 1_000_000)]
    Huge(u32, u32),
    #[error("this PNG is damaged or cut short ({0}); export it again")]
    Damaged(String),
}

impl From<png::DecodingError> for ImageError {
    fn from(error: png::DecodingError) -> Self {
        Self::Damaged(error.to_string().trim_end_matches('.').escape_debug().collect())
    }
}

impl From<ImageError> for ReadError {
    fn from(error: ImageError) -> Self {
        Self::new(error.to_string())
    }
}

pub fn is_image(bytes: &[u8]) -> bool {
    bytes.starts_with(PNG_SIGNATURE) || other_format(bytes).is_some()
}

/// Reads an image as a room's picture.
pub fn decode(bytes: &[u8]) -> Result<Image, ImageError> {
    decode_unscaled(bytes).map(for_room)
}

/// Scaled to fit the screen's picture, with its transparent parts black.
pub fn for_room(mut image: Image) -> Image {
    image.pixels.iter_mut().filter(|pixel| **pixel == Image::CLEAR).for_each(|pixel| *pixel = [0; 3]);
    scaling::fit(image)
}

/// Reads an image at its own size and with its transparent parts clear, as an overlay needs.
pub fn decode_unscaled(bytes: &[u8]) -> Result<Image, ImageError> {
    if let Some(format) = other_format(bytes) {
        return other_formats::decode(format, bytes);
    } else if !bytes.starts_with(PNG_SIGNATURE) {
        return Err(ImageError::Unknown);
    }
    let Some((&[width, height], _)) =
        bytes.get(SIZE_FIELDS).filter(|_| bytes[..SIZE_FIELDS.start].ends_with(b"IHDR")).map(<[u8]>::as_chunks)
    else {
        return Err(ImageError::Damaged("it has no header".to_owned()));
    };
    check_size(u32::from_be_bytes(width), u32::from_be_bytes(height))?;
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info()?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut samples)?;
    Ok(from_samples(frame.width, frame.height, &samples[..frame.buffer_size()], frame.color_type.samples()))
}

/// Each pixel is grey or red, green and blue, perhaps with an alpha after.
fn from_samples(width: u32, height: u32, samples: &[u8], samples_a_pixel: usize) -> Image {
    let on_black = |level: u8, alpha: u8| (u16::from(level) * u16::from(alpha) / 255) as u8;
    let pixels = samples.chunks_exact(samples_a_pixel).map(|pixel| match *pixel {
        [_, alpha] | [_, _, _, alpha] if alpha < FAINTEST => Image::CLEAR,
        [grey, alpha] => [on_black(grey, alpha); 3],
        [red, green, blue] => [red, green, blue],
        [red, green, blue, alpha] => [red, green, blue].map(|level| on_black(level, alpha)),
        _ => [pixel[0]; 3],
    });
    Image { width: width as usize, height: height as usize, pixels: pixels.collect(), ..Image::default() }
}

fn check_size(width: u32, height: u32) -> Result<(), ImageError> {
    match u64::from(width) * u64::from(height) {
        0 => Err(ImageError::Empty(width, height)),
        1..=MAX_PIXELS => Ok(()),
        _ => Err(ImageError::Huge(width, height)),
    }
}

/// Writes a PNG. An image with no pixels, which PNG cannot hold, is written as one black pixel.
pub fn encode(image: &Image) -> Vec<u8> {
    if image.pixels.is_empty() {
        return encode(&Image::from_fn(1, 1, |_, _| [0; 3]));
    }
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width as u32, image.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    if image.pixels.contains(&Image::CLEAR) {
        encoder.set_trns(Image::CLEAR.map(|level| [0, level]).concat());
    }
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(image.pixels.as_flattened()));
    written.expect("an image holds a pixel for each place, and memory takes any write");
    bytes
}
