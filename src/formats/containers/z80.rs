//! `.z80` snapshots, in all three versions.

use super::Reading;
use super::memory::{BANK, MemoryDump, RAM_SIZE};
use crate::formats::ReadError;

const HEADER: usize = 30;
/// Later versions put 0 here, and go on with a second header.
const PROGRAM_COUNTER: usize = 6;
const FLAGS: usize = 12;
const COMPRESSED: u8 = 0x20;
const HARDWARE: usize = 34;
const PAGING_PORT: usize = 35;
const VERSION_2_HEADER: usize = 23;
const VERSION_3_HEADERS: [usize; 2] = [54, 55];
/// Twice, it opens a run: a count and a byte follow.
const RUN: u8 = 0xed;
const END_MARK: [u8; 4] = [0, RUN, RUN, 0];
/// As a page's length, this says that the page is stored as it is.
const STORED: usize = 0xffff;
const PAGES_48K: [u8; 3] = [8, 4, 5];
/// A 128K machine's bank n is page n + 3.
const FIRST_BANK_PAGE: u8 = 3;
/// Timex's machines have later numbers than the 128K ones, but are paged as a 48K is.
const TIMEX_HARDWARE: [u8; 3] = [14, 15, 128];

pub fn read(bytes: &[u8]) -> Reading {
    let (header, body) = bytes.split_first_chunk::<HEADER>()?;
    if header[PROGRAM_COUNTER..][..2] != [0, 0] {
        return first_version(header[FLAGS], body).map(|ram| Ok(vec![MemoryDump::spectrum(&ram)]));
    }
    let (&length, body) = body.split_first_chunk()?;
    let length = usize::from(u16::from_le_bytes(length));
    let first_128k_hardware = match length {
        VERSION_2_HEADER => 3,
        _ if VERSION_3_HEADERS.contains(&length) => 4,
        _ => return None,
    };
    let pages = body.get(length..)?;
    let wanted = if bytes[HARDWARE] < first_128k_hardware || TIMEX_HARDWARE.contains(&bytes[HARDWARE]) {
        PAGES_48K
    } else {
        [5, 2, bytes[PAGING_PORT] & 7].map(|bank| bank + FIRST_BANK_PAGE)
    };
    let banks: Option<Vec<_>> = wanted.into_iter().map(|number| page(pages, number)).collect();
    let damaged = || ReadError::new("this .z80 snapshot is damaged or cut short: part of its memory is missing");
    Some(banks.map(|banks| vec![MemoryDump::spectrum(&banks.concat())]).ok_or_else(damaged))
}

fn first_version(flags: u8, body: &[u8]) -> Option<Vec<u8>> {
    // Early emulators wrote 255 for flags that meant 1.
    if flags != u8::MAX && flags & COMPRESSED != 0 {
        expand(body.strip_suffix(&END_MARK).unwrap_or(body), RAM_SIZE)
    } else {
        (body.len() == RAM_SIZE).then(|| body.to_vec())
    }
}

fn page(mut pages: &[u8], wanted: u8) -> Option<Vec<u8>> {
    loop {
        let (&[low, high, number], rest) = pages.split_first_chunk()?;
        let length = usize::from(u16::from_le_bytes([low, high]));
        let (data, rest) = rest.split_at_checked(if length == STORED { BANK } else { length })?;
        if number == wanted {
            return if length == STORED { Some(data.to_vec()) } else { expand(data, BANK) };
        }
        pages = rest;
    }
}

/// `None` unless the result is exactly `size` bytes.
fn expand(mut coded: &[u8], size: usize) -> Option<Vec<u8>> {
    let mut bytes = Vec::with_capacity(size);
    while bytes.len() <= size {
        let (count, byte, length) = match *coded {
            [RUN, RUN, count, byte, ..] => (count, byte, 4),
            [byte, ..] => (1, byte, 1),
            [] => break,
        };
        bytes.extend(std::iter::repeat_n(byte, count.into()));
        coded = &coded[length..];
    }
    (bytes.len() == size).then_some(bytes)
}
