//! `.szx` snapshots, which Fuse and Spectaculator save by default: a header, then named blocks.

use super::Reading;
use super::memory::{BANK, MemoryDump};
use crate::formats::ReadError;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

const MARK: &[u8] = b"ZXST";
/// The mark, the version, the machine and flags.
const HEADER: usize = 8;
/// Where the block `SPCR` keeps the paging port, whose low bits choose the top bank. A 48K machine has 0 there.
const PAGING_PORT: usize = 1;
const COMPRESSED: u8 = 1;

pub fn read(bytes: &[u8]) -> Reading {
    bytes.starts_with(MARK).then(|| {
        let port = blocks(bytes, b"SPCR").next().and_then(|block| block.get(PAGING_PORT).copied());
        let banks: Option<Vec<_>> = [5, 2, port.unwrap_or(0) & 7].into_iter().map(|at| bank(bytes, at)).collect();
        let damaged = || ReadError::new("this .szx snapshot is damaged or cut short: part of its memory is missing");
        Ok(vec![MemoryDump::spectrum(&banks.ok_or_else(damaged)?.concat())])
    })
}

/// The body of each block of one name.
fn blocks<'a>(file: &'a [u8], wanted: &'a [u8; 4]) -> impl Iterator<Item = &'a [u8]> {
    let mut rest = file.get(HEADER..).unwrap_or_default();
    let all = std::iter::from_fn(move || {
        let (name, length) = (rest.split_off(..4)?, rest.split_off(..4)?.try_into().ok()?);
        Some((name, rest.split_off(..u32::from_le_bytes(length) as usize)?))
    });
    all.filter(move |(name, _)| name == wanted).map(|(_, body)| body)
}

fn bank(file: &[u8], wanted: u8) -> Option<Vec<u8>> {
    let mut pages = blocks(file, b"RAMP").filter_map(<[u8]>::split_first_chunk);
    let (&[flags, _, _], data) = pages.find(|([_, _, number], _)| *number == wanted)?;
    let bytes =
        if flags & COMPRESSED == 0 { data.to_vec() } else { decompress_to_vec_zlib_with_limit(data, BANK).ok()? };
    (bytes.len() == BANK).then_some(bytes)
}
