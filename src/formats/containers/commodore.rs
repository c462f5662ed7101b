//! Commodore 64 files: VICE's snapshots are read, and tapes and discs are only recognised.

use super::memory::MEMORY_SIZE;
use super::{MemoryDump, Reading};
use crate::formats::ReadError;

const SNAPSHOT: &[u8] = b"VICE Snapshot File\x1a";
const MEMORY_MODULE: &[u8] = b"C64MEM\0";
/// The module's name, version and length, the processor's port and two cartridge lines.
const MODULE_HEADER: usize = 26;
const TAPE_AND_DISC_MARKS: [&[u8]; 5] = [b"C64-TAPE-RAW", b"C64 tape image", b"C64S tape", b"GCR-1541", b"C64File\0"];
/// A `.d64` of 35 or 40 tracks, without and with its error bytes.
const DISC_SIZES: [usize; 4] = [174_848, 175_531, 196_608, 197_376];
/// A `.prg` opens with its load address, which for BASIC is this.
const BASIC_START: [u8; 2] = [0x01, 0x08];

pub fn read_snapshot(bytes: &[u8]) -> Reading {
    bytes.starts_with(SNAPSHOT).then(|| {
        let module = bytes.windows(MEMORY_MODULE.len()).position(|name| name == MEMORY_MODULE);
        let module = module.ok_or(ReadError::new("this VICE snapshot holds no Commodore 64's memory"))?;
        let memory = bytes.get(module + MODULE_HEADER..).and_then(|rest| rest.get(..MEMORY_SIZE));
        Ok(vec![MemoryDump::commodore(memory.ok_or(ReadError::new("this VICE snapshot is cut short"))?)])
    })
}

pub fn refuse_tape_or_disc(bytes: &[u8]) -> Option<ReadError> {
    let is_one = TAPE_AND_DISC_MARKS.iter().any(|mark| bytes.starts_with(mark))
        || DISC_SIZES.contains(&bytes.len())
        || (bytes.starts_with(&BASIC_START) && bytes.len() < MEMORY_SIZE);
    let message = "this is a Commodore tape, disc or program, whose game is usually crunched. Run it in VICE as far \
                   as its first room, save a snapshot (.vsf), and use that";
    is_one.then(|| ReadError::new(message))
}
