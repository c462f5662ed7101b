//! The two floppy disc controllers. They work on whole sectors of a standard DFS disc, but pass each byte at the
//! moment that the drive would.
//!
//! Not modelled: a second drive, double density, deleted data, and tracks of any other shape, so no protected disc.

mod i8271;
mod wd1770;

use super::drive::Drive;
use super::{NEVER, TAKES_ROMS};
pub use i8271::I8271;
pub use wd1770::Wd1770;

/// What formatting leaves in a sector.
const FILLER: u8 = 0xe5;

#[derive(Clone)]
pub enum Controller {
    /// Our own firmware needs none.
    Absent,
    Intel(I8271),
    Western(Wd1770),
}

impl Controller {
    pub fn due(&self) -> u64 {
        match self {
            Self::Intel(chip) if TAKES_ROMS => chip.due,
            Self::Western(chip) if TAKES_ROMS => chip.due,
            _ => NEVER,
        }
    }

    pub fn nmi(&self) -> bool {
        match self {
            Self::Intel(chip) if TAKES_ROMS => chip.nmi(),
            Self::Western(chip) if TAKES_ROMS => chip.nmi(),
            _ => false,
        }
    }

    pub fn catch_up(&mut self, now: u64, drive: &mut Drive) {
        while self.due() <= now {
            match self {
                Self::Intel(chip) if TAKES_ROMS => chip.act(drive),
                Self::Western(chip) if TAKES_ROMS => chip.act(drive),
                _ => break,
            }
        }
    }

    pub fn reset(&mut self, now: u64, drive: &mut Drive) {
        match self {
            Self::Intel(chip) if TAKES_ROMS => chip.reset(now, drive),
            Self::Western(chip) if TAKES_ROMS => chip.control(0, now, drive),
            _ => {}
        }
    }

    pub fn read(&mut self, address: u16, now: u64, drive: &Drive) -> Option<u8> {
        match self {
            Self::Intel(chip) if TAKES_ROMS => Some(chip.read(address)),
            Self::Western(chip) if TAKES_ROMS => chip.read(address, now, drive),
            _ => None,
        }
    }

    pub fn write(&mut self, address: u16, value: u8, now: u64, drive: &mut Drive) {
        match self {
            Self::Intel(chip) if TAKES_ROMS => chip.write(address, value, now, drive),
            Self::Western(chip) if TAKES_ROMS => chip.write(address, value, now, drive),
            _ => {}
        }
    }
}

/// What happens when a chip is next due.
#[derive(Clone, Copy, Default)]
enum ChipStep {
    #[default]
    StopMotor,
    Begin,
    Transfer,
    EndSector,
    Finish(u8),
}

/// Bytes on their way between the disc and the processor, one for each turn of the controller.
#[derive(Clone, Default)]
struct Transfer {
    bytes: Vec<u8>,
    position: usize,
    writing: bool,
}

impl Transfer {
    fn reading(bytes: &[u8]) -> Self {
        Self { bytes: bytes.to_vec(), position: 0, writing: false }
    }

    fn writing(length: usize) -> Self {
        Self { bytes: vec![0; length], position: 0, writing: true }
    }

    /// Fills the data register, or takes the byte that was last asked for. Gives whether the processor is wanted.
    fn turn(&mut self, data: &mut u8) -> bool {
        if !self.writing {
            *data = self.bytes.get(self.position).copied().unwrap_or(*data);
        } else if let Some(byte) = self.bytes.get_mut(self.position.wrapping_sub(1)) {
            *byte = *data;
        }
        self.position += 1;
        self.position <= self.bytes.len()
    }
}
