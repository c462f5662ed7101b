//! The record of a four-colour picture or overlay.
//!
//! A 1 opens a whole picture, and is followed by its scheme; a 0 opens an overlay. Most bytes hold only two colours,
//! so a run of literals can name a pair and then spend one bit on each pixel.

use super::{BitmapColours, SOLID_BYTES};
use crate::codec::picture::packing::{self, Bits, DistanceClass, Price, ScreenFormat, ScreenPatch};

/// The logical colours of each mode of literal after the first, which is whole bytes.
pub const PAIRS: [(usize, usize); 6] = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)];
/// The four colours, then the change's colour, logical colour and row. Row 0 is no change.
pub const SCHEME_FIELDS: usize = 7;
const FIELD_BITS: u32 = 3;

pub fn record(scheme: Option<&BitmapColours>, patch: &ScreenPatch) -> Vec<u8> {
    let mut bits = Bits::default();
    bits.number(scheme.is_some().into(), 1);
    if let Some(BitmapColours { palette, change }) = scheme {
        let change = change.map_or([0; 3], |change| [change.colour as usize, change.logical, change.row]);
        for field in palette.map(|colour| colour as usize).into_iter().chain(change) {
            bits.number(field as u32, FIELD_BITS);
        }
    }
    packing::pack::<Bitmaps>(bits, patch)
}

pub struct Bitmaps;

/// The bits in which a pair's two solid bytes differ.
pub const fn pair_difference((paper, ink): (usize, usize)) -> u8 {
    SOLID_BYTES[paper] ^ SOLID_BYTES[ink]
}

/// Which of the byte's four pixels differ from the pair's paper.
const fn inked_pixels(pair: (usize, usize), byte: u8) -> u8 {
    let differing = byte ^ SOLID_BYTES[pair.0];
    (differing | differing >> 4) & 0x0f
}

const LITERAL_MODES: [u8; 256] = {
    let mut modes = [1; 256];
    let mut index = 0;
    while index < modes.len() * PAIRS.len() {
        let (byte, number) = (index / PAIRS.len(), index % PAIRS.len());
        let pair = PAIRS[number];
        if (inked_pixels(pair, byte as u8) * 0x11) & pair_difference(pair) ^ SOLID_BYTES[pair.0] == byte as u8 {
            modes[byte] |= 2 << number;
        }
        index += 1;
    }
    modes
};

impl ScreenFormat for Bitmaps {
    const ROW_BYTES: usize = 512;
    /// The lines just above; the columns just to the left; any column in this row or the last three; anywhere.
    const DISTANCE_CLASSES: [DistanceClass; 4] = [
        DistanceClass { bits: 1, shift: 0, nearest: 1, cycles: 85 },
        DistanceClass { bits: 2, shift: 3, nearest: 8, cycles: 140 },
        DistanceClass { bits: 8, shift: 3, nearest: 8, cycles: 110 },
        DistanceClass { bits: packing::ADDRESS_BITS, shift: 0, nearest: 1, cycles: 185 },
    ];
    const MODE_BITS: u32 = 3;

    fn modes(byte: u8) -> u8 {
        LITERAL_MODES[usize::from(byte)]
    }

    fn literal(mode: usize, byte: u8) -> (u8, Price) {
        match mode.checked_sub(1) {
            None => (byte, Price { bits: 8, cycles: 40 }),
            Some(pair) => (inked_pixels(PAIRS[pair], byte), Price { bits: 4, cycles: 66 }),
        }
    }
}
