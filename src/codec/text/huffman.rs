//! Canonical Huffman codes whose symbols are numbered in order of length, so that a code is only a count for each.

use crate::ordering::Order;
use bitstream_io::{BigEndian, BitWrite, BitWriter};

/// No code is longer than this.
pub const LONGEST_CODE: usize = 12;
/// Weights are scaled up so that their averages are whole enough.
const WEIGHT_SCALE: u64 = 1 << 12;

/// Gives symbols 0, 1, 2... the shortest codes that they can have without a later one being shorter than an earlier.
/// Where the counts never rise, that is an ordinary Huffman code, but for a limit on length: each length takes a
/// byte of the levels, which it has to save.
pub fn rising_lengths(counts: &[u32]) -> Vec<u8> {
    // A run of symbols whose counts rise has to share a length, and so acts as if each had the run's average.
    let mut runs: Vec<(u64, u64)> = Vec::new();
    for &count in counts {
        let (mut total, mut symbols) = (u64::from(count) * WEIGHT_SCALE + 1, 1);
        while let Some((more, others)) = runs.pop_if(|(earlier, others)| *earlier * symbols < total * *others) {
            (total, symbols) = (total + more, symbols + others);
        }
        runs.push((total, symbols));
    }
    let weights = runs.iter().rev().flat_map(|&(total, symbols)| (0..symbols).map(move |_| total / symbols));
    let weights: Vec<_> = weights.collect();
    let least = counts.len().next_power_of_two().ilog2().max(1) as usize;
    let rows = package_merge(&weights);
    let codes = (least..=LONGEST_CODE).map(|limit| limited_lengths(&rows[..limit], counts.len()));
    codes.min_by_key(|lengths| cost(counts, lengths)).unwrap_or_default()
}

/// The bits of all the symbols' uses, and of the code's levels.
pub fn cost(counts: &[u32], lengths: &[u8]) -> usize {
    let uses = counts.iter().zip(lengths).map(|(&count, &length)| count as usize * usize::from(length));
    uses.sum::<usize>() + 8 * usize::from(lengths.last().copied().unwrap_or(0))
}

/// Larmore and Hirschberg's rows of weights, each marked if it is a package. The lightest weight comes first.
fn package_merge(weights: &[u64]) -> Vec<Vec<(u64, bool)>> {
    let mut rows: Vec<Vec<(u64, bool)>> = Vec::new();
    for _ in 0..LONGEST_CODE {
        let packages = rows.last().into_iter().flat_map(|row| row.chunks_exact(2));
        let packages = packages.map(|pair| (pair[0].0 + pair[1].0, true));
        let mut row: Vec<_> = weights.iter().map(|&weight| (weight, false)).chain(packages).collect();
        row.order();
        rows.push(row);
    }
    rows
}

/// The best lengths that are no more than the number of rows, the shortest first.
fn limited_lengths(rows: &[Vec<(u64, bool)>], symbols: usize) -> Vec<u8> {
    let mut lengths = vec![0; symbols];
    // A lone symbol still takes one bit.
    let mut wanted = (2 * symbols).saturating_sub(2).max(symbols);
    for row in rows.iter().rev() {
        let packages = row[..wanted].iter().filter(|(_, is_package)| *is_package).count();
        lengths[..wanted - packages].iter_mut().for_each(|length| *length += 1);
        wanted = 2 * packages;
    }
    lengths.reverse();
    lengths
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Codeword {
    pub value: u16,
    pub length: u8,
}

impl Codeword {
    pub fn bits(self) -> impl Iterator<Item = bool> {
        (0..self.length).rev().map(move |bit| self.value >> bit & 1 == 1)
    }
}

pub fn codewords(lengths: &[u8]) -> Vec<Codeword> {
    let assign = |next: &mut Codeword, &length: &u8| {
        let value = next.value << (length - next.length);
        *next = Codeword { value: value + 1, length };
        Some(Codeword { value, length })
    };
    lengths.iter().scan(Codeword::default(), assign).collect()
}

/// All that a decoder needs: for each length, how many symbols are no longer. 256 is written as 255.
pub fn levels(lengths: &[u8]) -> Vec<u8> {
    let no_longer = |limit| lengths.iter().filter(|&&length| length <= limit).count().min(u8::MAX.into()) as u8;
    (1..=lengths.last().copied().unwrap_or(0)).map(no_longer).collect()
}

/// Packs codewords into bytes, highest bit first, padding the last with zeros.
pub fn to_bytes(codewords: impl IntoIterator<Item = Codeword>) -> Vec<u8> {
    let mut writer = BitWriter::endian(Vec::new(), BigEndian);
    let written = codewords.into_iter().try_for_each(|word| writer.write_var(word.length.into(), word.value));
    written.and_then(|()| writer.byte_align()).expect("a codeword's value fits its length");
    writer.into_writer()
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use proptest::prelude::*;

    /// Reads one symbol as the 6502 does, numbering them from 1. The 256th wraps round to 0, which ends the search too.
    fn read_symbol(levels: &[u8], mut next_bit: impl FnMut() -> bool) -> u8 {
        let (mut symbol, mut branches_passed) = (1_u8, 0);
        for &leaves in levels {
            symbol = symbol.wrapping_add(branches_passed).wrapping_add(next_bit().into());
            if symbol <= leaves {
                break;
            }
            branches_passed = symbol - leaves - 1;
        }
        symbol
    }

    #[test]
    fn falling_counts_get_huffman_s_lengths() {
        assert_eq!(rising_lengths(&[450, 160, 130, 120, 90, 50]), [1, 3, 3, 3, 4, 4]);
    }

    #[test]
    fn a_common_symbol_after_rare_ones_shares_their_length() {
        assert_eq!(rising_lengths(&[1, 1, 1, 50]), [2, 2, 2, 2]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 64, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn every_symbol_reads_back(powers in prop::collection::vec(0..24_u32, 256), size in prop_oneof![1..256_usize, Just(256)]) {
            let counts: Vec<_> = powers[..size].iter().zip(0..).map(|(power, at)| (1 << power) >> (at / 8)).collect();
            let lengths = rising_lengths(&counts);
            prop_assert!(lengths.is_sorted() && usize::from(lengths[size - 1]) <= LONGEST_CODE);
            for (symbol, codeword) in codewords(&lengths).into_iter().enumerate() {
                let mut bits = codeword.bits();
                prop_assert_eq!(read_symbol(&levels(&lengths), || bits.next().unwrap()), (symbol + 1) as u8);
                prop_assert_eq!(bits.next(), None);
            }
        }
    }
}
