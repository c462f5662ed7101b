//! The compression of bitmap and mosaic pictures, which `unpack.asm` undoes straight on to the screen. A collection's
//! programs use it too.
//!
//! After the painter's own header come the area's first row end and row size, and its number of rows. Each row is then
//! runs of literals and copies of what is already drawn, with lengths in Elias's gamma code:
//!
//! | after               | bits | next                                                         |
//! |---------------------|------|--------------------------------------------------------------|
//! | anything            | 1    | a copy: two bits for a [`DistanceClass`], its distance, length less 1 |
//! | a copy, or no token | 0    | literals: their number, their mode, then each one            |
//! | literals            | 00   | literals again                                               |
//! | literals            | 01   | a copy from the last distance: its length                    |

mod bits;
mod parse;

pub use bits::Bits;

use parse::{RowParser, RowToken};
use std::ops::Range;

/// The bytes of the screen that a record draws: one run, or the same run of several rows.
pub type ScreenPatch = Vec<Option<u8>>;

pub const ADDRESS_BITS: u32 = 13;
pub const ROW_COUNT_BITS: u32 = 4;
const CLASS_BITS: u32 = 2;
/// A picture may take this many cycles to unpack, at the price of more bytes. With interrupts, the wait for the
/// palette and a Master's copy of the record, that is about a quarter of a second.
pub const MOST_CYCLES: u32 = 360_000;
/// Bits, in 1024ths, that the parser may be told to give to save a cycle. The last is quick enough for any picture.
const CYCLE_PRICES: [u32; 16] = [1, 5, 9, 13, 17, 22, 27, 33, 40, 48, 58, 72, 90, 120, 200, 1024];

/// A class of distances for copies: `nearest + (n << shift)` for each `n` of `bits` bits.
#[derive(Clone, Copy)]
pub struct DistanceClass {
    pub bits: u32,
    pub shift: u32,
    pub nearest: usize,
    /// To read one.
    pub cycles: u32,
}

impl DistanceClass {
    fn number(self, distance: usize) -> Option<u32> {
        let beyond = distance.checked_sub(self.nearest)?;
        (beyond.trailing_zeros() >= self.shift && beyond >> self.shift < 1 << self.bits)
            .then_some((beyond >> self.shift) as u32)
    }
}

/// The price of part of a record.
#[derive(Clone, Copy)]
pub struct Price {
    pub bits: u32,
    pub cycles: u32,
}

/// What differs between the bitmap screen, the teletext screen and a program.
pub trait ScreenFormat {
    const ROW_BYTES: usize;
    /// Cheapest first. The last must reach anywhere.
    const DISTANCE_CLASSES: [DistanceClass; 1 << CLASS_BITS];
    /// The bits that give a run of literals its mode.
    const MODE_BITS: u32 = 0;
    const ADDRESS_BITS: u32 = ADDRESS_BITS;
    const MOST_CYCLES: u32 = MOST_CYCLES;

    /// A bit for each mode in which a run can hold this byte.
    fn modes(_byte: u8) -> u8 {
        1
    }
    /// The number that stands for a byte, and its price. In any mode but 0 it is a nibble.
    fn literal(mode: usize, byte: u8) -> (u8, Price);
}

/// Adds the patch to a record that already holds the painter's header. The patch must draw something.
pub fn pack<D: ScreenFormat>(mut bits: Bits, patch: &ScreenPatch) -> Vec<u8> {
    let rows = rows_of(patch);
    let parse = |cycle_price| {
        let mut parser = RowParser::<D>::new(patch, cycle_price);
        let tokens: Vec<_> = rows.iter().map(|row| parser.parse(row.clone())).collect();
        (tokens, parser.cycles > D::MOST_CYCLES)
    };
    let (mut tokens, is_slow) = parse(CYCLE_PRICES[0]);
    if is_slow {
        let between = &CYCLE_PRICES[1..CYCLE_PRICES.len() - 1];
        tokens = parse(CYCLE_PRICES[1 + between.partition_point(|&cycle_price| parse(cycle_price).1)]).0;
    }

    bits.number(rows[0].end as u32, D::ADDRESS_BITS);
    bits.number(rows[0].len() as u32, D::ADDRESS_BITS);
    bits.number(rows.len() as u32, ROW_COUNT_BITS);
    for (row, tokens) in rows.into_iter().zip(tokens) {
        write_row::<D>(&mut bits, &patch[row], &tokens);
    }
    bits.into_bytes()
}

fn rows_of(patch: &ScreenPatch) -> Vec<Range<usize>> {
    let mut end = 0;
    let runs = patch.chunk_by(|a, b| a.is_some() == b.is_some()).filter_map(|run| {
        end += run.len();
        run[0].map(|_| end - run.len()..end)
    });
    runs.collect()
}

fn write_row<D: ScreenFormat>(bits: &mut Bits, mut row: &[Option<u8>], tokens: &[(RowToken, usize)]) {
    let mut after_literals = false;
    for &(token, length) in tokens {
        let bytes = row.split_off(..length).unwrap_or_default();
        match token {
            RowToken::Literals { mode } => {
                bits.number(0b00, if after_literals { 2 } else { 1 });
                bits.gamma(length);
                bits.number(mode.into(), D::MODE_BITS);
                for (number, price) in bytes.iter().flatten().map(|&byte| D::literal(mode.into(), byte)) {
                    if mode == 0 { bits.number(number.into(), price.bits) } else { bits.nibble(number) }
                }
            }
            RowToken::Repeat => {
                bits.number(0b01, 2);
                bits.gamma(length);
            }
            RowToken::Copy { class, number } => {
                bits.number(1, 1);
                bits.number(class.into(), CLASS_BITS);
                bits.number(number.into(), D::DISTANCE_CLASSES[usize::from(class)].bits);
                bits.gamma(length - 1);
            }
        }
        after_literals = matches!(token, RowToken::Literals { .. });
    }
}
