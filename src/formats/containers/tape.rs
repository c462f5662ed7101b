//! `.tap` and `.tzx` tapes. Their blocks are put where they say they load; no loader is run.

use super::{MemoryDump, Reading};
use crate::formats::{ReadError, families};

const TZX_MARK: &[u8] = b"ZXTape!\x1a";
const TZX_HEADER: usize = 10;
const HEADER_FLAG: u8 = 0;
/// With its flag and checksum.
const HEADER_LENGTH: usize = 19;
const PROGRAM: u8 = 0;
const CODE: u8 = 3;
const LOAD_ADDRESS: usize = 14;
/// A fault below here harms only the loading screen.
const SCREEN_END: usize = 0x5b00;
/// More than a C120 holds. Each one costs a search of memory.
const MOST_PROGRAMS: usize = 64;

/// The format has no mark, but a tape opens with a header, or else its blocks fill the file exactly.
pub fn read_tap(bytes: &[u8]) -> Reading {
    let tape = Tape::split(bytes, |rest| counted(rest, 0, 2, 1).map(|(block, rest)| (Some(block), rest)));
    let first = tape.blocks.first()?;
    let sound = first.len() >= 2 && checksum_holds(first);
    (sound && (is_header(first) || !tape.cut_short)).then(|| Ok(tape.programs()))
}

pub fn read_tzx(bytes: &[u8]) -> Reading {
    let blocks = bytes.get(TZX_HEADER..).unwrap_or_default();
    bytes.starts_with(TZX_MARK).then(|| Ok(Tape::split(blocks, tzx_block).programs()))
}

/// The blocks that carry data, each from its flag to its checksum.
struct Tape<'a> {
    blocks: Vec<&'a [u8]>,
    cut_short: bool,
}

impl<'a> Tape<'a> {
    fn split(mut rest: &'a [u8], next: impl Fn(&'a [u8]) -> Option<(Option<&'a [u8]>, &'a [u8])>) -> Self {
        let mut blocks = Vec::new();
        while let Some((block, after)) = next(rest) {
            blocks.extend(block.filter(|block| !block.is_empty()));
            rest = after;
        }
        Self { blocks, cut_short: !rest.is_empty() }
    }

    /// A tape may hold several programs, each with its own BASIC loader.
    fn programs(&self) -> Vec<MemoryDump> {
        let if_no_game = if self.cut_short {
            "this Spectrum tape is damaged or cut short. Try another copy, or a snapshot (.sna or .z80) of the game"
        } else {
            "no game that we know lies in the open on this Spectrum tape. If it is protected or compressed, load it \
             in an emulator as far as its first room, save a snapshot (.sna or .z80), and use that"
        };
        let programs = self.blocks.chunk_by(|_, next| !(is_header(next) && next[1] == PROGRAM));
        let programs = programs.chain(self.blocks.is_empty().then_some(&[][..]));
        programs.take(MOST_PROGRAMS).map(|blocks| MemoryDump { if_no_game, ..load(blocks) }).collect()
    }
}

fn load(blocks: &[&[u8]]) -> MemoryDump {
    let mut memory = MemoryDump::spectrum(&[]);
    let mut announced = None;
    for block in blocks {
        if is_header(block) {
            announced = (block[1] == CODE).then(|| little_endian(&block[LOAD_ADDRESS..][..2]));
        } else if let [_flag, data @ .., _checksum] = block {
            // A loader can ignore the header's address, or do without a header, so the game's own pointers come first.
            if let Some(address) = families::load_address(data).or(announced.take()) {
                memory.load(address, data);
                if address + data.len() > SCREEN_END && !checksum_holds(block) {
                    let message = "the game on this Spectrum tape fails its checksum. Try another copy";
                    memory.fault = Some(ReadError::new(message));
                }
            }
        }
    }
    memory
}

fn is_header(block: &[u8]) -> bool {
    block.len() == HEADER_LENGTH && block[0] == HEADER_FLAG
}

fn checksum_holds(block: &[u8]) -> bool {
    block.iter().fold(0, |sum, byte| sum ^ byte) == 0
}

fn little_endian(bytes: &[u8]) -> usize {
    bytes.iter().rev().fold(0, |number, &byte| number << 8 | usize::from(byte))
}

/// Splits off a body that follows `fixed` bytes and a count, itself of `count_bytes`, of entries of `size` bytes.
fn counted(bytes: &[u8], fixed: usize, count_bytes: usize, size: usize) -> Option<(&[u8], &[u8])> {
    let (count, rest) = bytes.get(fixed..)?.split_at_checked(count_bytes)?;
    rest.split_at_checked(little_endian(count).checked_mul(size)?)
}

/// The next block's data, if it is of a kind that has any, and what follows the block.
fn tzx_block(bytes: &[u8]) -> Option<(Option<&[u8]>, &[u8])> {
    let (&kind, rest) = bytes.split_first()?;
    let (fixed, count_bytes, size) = match kind {
        0x10 => (2, 2, 1),               // data at the ROM's speed
        0x11 => (15, 3, 1),              // turbo data
        0x12 => (4, 0, 0),               // tone
        0x13 => (0, 1, 2),               // pulses
        0x14 => (7, 3, 1),               // pure data
        0x15 => (5, 3, 1),               // direct recording
        0x20 | 0x23 | 0x24 => (2, 0, 0), // pause, jump, loop
        0x21 | 0x30 => (0, 1, 1),        // group, description
        0x22 | 0x25 | 0x27 => (0, 0, 0), // ends of a group, a loop and a call
        0x26 => (0, 2, 2),               // calls
        0x28 | 0x32 => (0, 2, 1),        // menu, archive details
        0x31 => (1, 1, 1),               // message
        0x33 => (0, 1, 3),               // hardware
        0x34 => (8, 0, 0),               // emulator settings
        0x35 => (16, 4, 1),              // custom
        0x40 => (1, 3, 1),               // snapshot
        b'Z' => (TZX_HEADER - 1, 0, 0),  // the header of a second file, joined on
        _ => (0, 4, 1),                  // every later kind opens with its length
    };
    let (body, rest) = counted(rest, fixed, count_bytes, size)?;
    Some((matches!(kind, 0x10 | 0x11 | 0x14).then_some(body), rest))
}
