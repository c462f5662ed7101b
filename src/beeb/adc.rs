//! The µPD7002 analogue converter, with nothing plugged in: every channel reads as a centred joystick.

use super::{MILLISECOND, NEVER};

const BUSY_ENDED: u8 = 0x40;
const NOT_CONVERTED: u8 = 0x80;
const TEN_BITS: u8 = 0x08;
const READING: u16 = 0x8000;

#[derive(Clone)]
pub struct Adc {
    status: u8,
    /// When the conversion in progress ends.
    pub due: u64,
}

impl Default for Adc {
    fn default() -> Self {
        Self { status: BUSY_ENDED, due: NEVER }
    }
}

impl Adc {
    pub fn read(&self, register: u16) -> u8 {
        [self.status, (READING >> 8) as u8, READING as u8, BUSY_ENDED][usize::from(register & 3)]
    }

    pub fn write(&mut self, register: u16, value: u8, now: u64) {
        if register & 3 == 0 {
            self.status = NOT_CONVERTED | (value & 0x0f);
            self.due = now + if value & TEN_BITS != 0 { 10 } else { 4 } * MILLISECOND;
        }
    }

    pub fn finish(&mut self) {
        self.status = (self.status & 0x0f) | BUSY_ENDED | (READING >> 14 << 4) as u8;
        self.due = NEVER;
    }

    /// The level of the end-of-conversion pin, which falls when one ends.
    pub fn is_converting(&self) -> bool {
        self.due != NEVER
    }
}
