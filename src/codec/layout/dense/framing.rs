//! Lays records end to end, each with its length, so that the reader passes one without decoding it.
//!
//! A record is one or more chunks. A chunk's first byte holds its length under a mask, or 0 if it is as long as the mask
//! allows and another follows. The record's bits start in the rest of that byte, and go on from the chunk's last byte
//! backwards, which lets the reader count down. Past the end the reader is given ones, so those are not stored.

use super::Series;
use crate::codec::text::huffman::Codeword;

/// The index gives the place of one record in so many.
pub const INDEX_STEP: usize = 32;

/// The records of one series.
pub struct Framed {
    pub mask: u8,
    pub bytes: Vec<u8>,
    pub starts: Vec<usize>,
}

/// How many bits at the end of a record need not be stored, given its codewords from the last.
pub fn spare_bits(series: Series, codewords: impl Iterator<Item = Codeword>) -> usize {
    let mut ones = 0;
    for codeword in codewords {
        ones += codeword.value.trailing_ones() as usize;
        if codeword.value.trailing_ones() < codeword.length.into() {
            break;
        }
    }
    // With a whole byte unstored, the reader's cursor could be the same at two of a record's actions.
    if series == Series::Actions && ones >= 8 { 0 } else { ones }
}

pub fn stored_bits(series: Series, record: &[Codeword]) -> usize {
    let bits: usize = record.iter().map(|codeword| usize::from(codeword.length)).sum();
    bits - spare_bits(series, record.iter().rev().copied())
}

pub fn record_bytes(bits: usize, mask: u8) -> usize {
    let chunks = if bits <= full_chunk_bits(mask) { 1 } else { bits.div_ceil(full_chunk_bits(mask)) };
    (bits + chunks * mask.count_ones() as usize).div_ceil(8)
}

/// The one that gives the fewest bytes to records of so many bits.
pub fn best_mask(bits: &[usize]) -> u8 {
    let size = |&mask: &u8| bits.iter().map(|&bits| record_bytes(bits, mask)).sum::<usize>();
    (1..8).map(|spare| u8::MAX >> spare).min_by_key(size).unwrap_or_default()
}

pub fn frame(series: Series, records: &[Vec<Codeword>]) -> Framed {
    let lengths: Vec<_> = records.iter().map(|record| stored_bits(series, record)).collect();
    let mask = best_mask(&lengths);
    let mut framed = Framed { mask, bytes: Vec::new(), starts: Vec::new() };
    for (record, length) in records.iter().zip(lengths) {
        framed.starts.push(framed.bytes.len());
        let mut bits = record.iter().flat_map(|codeword| codeword.bits()).chain(std::iter::repeat(true));
        let mut take = |count: u32| bits.by_ref().take(count as usize).fold(0, |byte, bit| byte << 1 | u8::from(bit));
        let mut left = record_bytes(length, mask);
        while left > 0 {
            let bytes = left.min(mask.into());
            left -= bytes;
            framed.bytes.push(take(mask.count_zeros()) << mask.count_ones() | if left > 0 { 0 } else { bytes as u8 });
            let rest: Vec<_> = (1..bytes).map(|_| take(u8::BITS)).collect();
            framed.bytes.extend(rest.iter().rev());
        }
    }
    framed
}

fn full_chunk_bits(mask: u8) -> usize {
    8 * usize::from(mask) - mask.count_ones() as usize
}
