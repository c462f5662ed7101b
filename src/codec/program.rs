//! A program, or any other bytes, packed to be unpacked to a place in memory.

use super::picture::packing::{self, Bits, DistanceClass, Price, ScreenFormat};

/// A record's addresses count from here.
pub const BASE: usize = 0x100;

pub fn record(address: usize, bytes: &[u8]) -> Vec<u8> {
    let patch = std::iter::repeat_n(None, address - BASE).chain(bytes.iter().copied().map(Some)).collect();
    packing::pack::<ProgramBytes>(Bits::default(), &patch)
}

/// How far past the unpacked bytes a record must end, for it to be unpacked over itself. Bytes that will not pack grow
/// by 17 bits for each 255 bytes, and the parser finds nothing worse than that for any tail.
pub fn margin(length: usize) -> usize {
    length / 64 + 8
}

pub struct ProgramBytes;

impl ScreenFormat for ProgramBytes {
    const ROW_BYTES: usize = 0;
    const DISTANCE_CLASSES: [DistanceClass; 4] = [
        DistanceClass { bits: 5, shift: 0, nearest: 1, cycles: 150 },
        DistanceClass { bits: 8, shift: 0, nearest: 1, cycles: 100 },
        DistanceClass { bits: 11, shift: 0, nearest: 1, cycles: 150 },
        DistanceClass { bits: 15, shift: 0, nearest: 1, cycles: 200 },
    ];
    const ADDRESS_BITS: u32 = 15;
    const MOST_CYCLES: u32 = u32::MAX;

    fn literal(_: usize, byte: u8) -> (u8, Price) {
        (byte, Price { bits: u8::BITS, cycles: 20 })
    }
}
