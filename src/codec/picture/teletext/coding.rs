//! The record of a mosaic picture or overlay, which needs no header.

use super::COLUMNS;
use super::codes::{self, BLACK_BACKGROUND, BLOCKS, HOLD, MOSAIC_COLOUR, NEW_BACKGROUND, RELEASE, mosaic};
use crate::codec::picture::packing::{self, Bits, DistanceClass, Price, ScreenFormat, ScreenPatch};

/// Every control code that we use, and the commonest mosaics: blank, full, the two halves and the top third.
#[rustfmt::skip]
pub const COMMON_CODES: [u8; 1 << COMMON_BITS] = [
    MOSAIC_COLOUR + 1, MOSAIC_COLOUR + 2, MOSAIC_COLOUR + 3, MOSAIC_COLOUR + 4, MOSAIC_COLOUR + 5, MOSAIC_COLOUR + 6,
    MOSAIC_COLOUR + 7, BLACK_BACKGROUND, NEW_BACKGROUND, HOLD, RELEASE,
    mosaic(0), mosaic(0b111111), mosaic(0b010101), mosaic(0b101010), mosaic(0b000011),
];
const COMMON_BITS: u32 = 4;

pub fn record(patch: &ScreenPatch) -> Vec<u8> {
    packing::pack::<Mosaics>(Bits::default(), patch)
}

pub struct Mosaics;

impl ScreenFormat for Mosaics {
    const ROW_BYTES: usize = COLUMNS;
    /// The cells just before; the cell above, or the one after that; the last row and a half; anywhere.
    const DISTANCE_CLASSES: [DistanceClass; 4] = [
        DistanceClass { bits: 1, shift: 0, nearest: 1, cycles: 130 },
        DistanceClass { bits: 1, shift: 0, nearest: COLUMNS - 1, cycles: 130 },
        DistanceClass { bits: 6, shift: 0, nearest: 3, cycles: 220 },
        DistanceClass { bits: 9, shift: 0, nearest: 1, cycles: 160 },
    ];

    fn literal(_: usize, code: u8) -> (u8, Price) {
        let (number, bits) = match COMMON_CODES.iter().position(|&common| common == code) {
            Some(place) => (place as u8, 1 + COMMON_BITS),
            None => (1 << BLOCKS | codes::blocks_of(code).unwrap_or(0), 1 + BLOCKS as u32),
        };
        (number, Price { bits, cycles: 180 })
    }
}
