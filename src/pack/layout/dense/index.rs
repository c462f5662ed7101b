//! Gathers records into blocks, and lists the blocks. A record is reached by reading through those
//! before it in its block, so small blocks are quick and large ones are small.

use crate::text::huffman::to_bytes;

/// An entry holds a count of records in its low bits and a length in the rest. Entries that count no records carry on a
/// length that one could not hold.
pub const COUNT_MASK: u8 = 0b111;
/// Lengths count pairs of bytes, which lets most blocks make do with one entry.
pub const LENGTH_UNIT: usize = 2;
const LENGTH_SHIFT: u32 = COUNT_MASK.count_ones();
const LONGEST: usize = (0xff >> LENGTH_SHIFT) * LENGTH_UNIT;

#[derive(Default)]
pub struct Blocks {
    /// In the order that it is read, which is back from the start of the bytes.
    pub index: Vec<u8>,
    pub bytes: Vec<u8>,
    /// The bit at which each record starts.
    pub starts: Vec<usize>,
}

/// The first `alone` records get a block each. `patience` is how many bits are worth reading through to save a byte,
/// counting each record as often as it has `uses`, or once if there are none.
pub fn gather(records: &[Vec<bool>], alone: usize, uses: &[usize], patience: usize) -> Blocks {
    // For each record, the least cost of all from there on, and how many records the block that starts there then has.
    let mut best = vec![(0, 0); records.len() + 1];
    for first in (0..records.len()).rev() {
        let most = if first < alone { 1 } else { COUNT_MASK.into() };
        let (mut bits, mut read_through) = (0, 0);
        let mut price = |(count, record): (usize, &Vec<bool>)| {
            read_through += bits * uses.get(first + count - 1).unwrap_or(&1);
            bits += record.len();
            let bytes = bits.div_ceil(8).next_multiple_of(LENGTH_UNIT);
            ((bytes + bytes.div_ceil(LONGEST)) * patience + read_through + best[first + count].0, count)
        };
        best[first] = (1..=most).zip(&records[first..]).map(&mut price).min().unwrap_or_default();
    }

    let mut blocks = Blocks::default();
    while let (_, count @ 1..) = best[blocks.starts.len()] {
        let mut bits = Vec::new();
        for record in &records[blocks.starts.len()..][..count] {
            blocks.starts.push(8 * blocks.bytes.len() + bits.len());
            bits.extend(record);
        }
        let mut bytes = to_bytes(&bits);
        bytes.resize(bytes.len().next_multiple_of(LENGTH_UNIT), 0);
        let counts = [count as u8].into_iter().chain(std::iter::repeat(0));
        blocks.index.extend(
            bytes
                .chunks(LONGEST)
                .zip(counts)
                .map(|(part, count)| ((part.len() / LENGTH_UNIT) as u8) << LENGTH_SHIFT | count),
        );
        blocks.bytes.extend(bytes);
    }
    // The last block's length is never needed.
    while blocks.index.pop_if(|entry| *entry & COUNT_MASK == 0).is_some() {}
    blocks
}

/// Gives where a record's block starts, and how many records come before it there.
pub fn find(memory: &[u8], section: usize, record: usize) -> (usize, usize) {
    let (mut block, mut before) = (section, record);
    for entry in memory[..section].iter().rev() {
        let Some(later) = before.checked_sub((entry & COUNT_MASK).into()) else { break };
        (block, before) = (block + LENGTH_UNIT * usize::from(entry >> LENGTH_SHIFT), later);
    }
    (block, before)
}
