//! `.sna` snapshots: the registers, then the 48K that the processor could see.

use super::Reading;
use super::memory::{BANK, MemoryDump, RAM_SIZE};

const REGISTERS: usize = 27;
const SIZE_48K: usize = REGISTERS + RAM_SIZE;
/// A 128K snapshot goes on with four bytes of state and the other five banks, or six if one was seen twice.
const SIZES: [usize; 3] = [SIZE_48K, SIZE_48K + 4 + 5 * BANK, SIZE_48K + 4 + 6 * BANK];

/// The format has no mark, so its size is all that tells it.
pub fn read(bytes: &[u8]) -> Reading {
    SIZES.contains(&bytes.len()).then(|| Ok(vec![MemoryDump::spectrum(&bytes[REGISTERS..])]))
}
