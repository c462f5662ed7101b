//! The video ULA, which clocks the 6845 and turns each byte into pixels through its palette.

const FLASH: u8 = 0x01;
const TELETEXT: u8 = 0x02;
const FAST_CLOCK: u8 = 0x10;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Ula {
    control: u8,
    /// Sixteen entries of four bits: flashing, then blue, green and red, inverted.
    palette: u64,
}

impl Ula {
    pub fn write(&mut self, address: u16, value: u8) {
        if address & 1 == 0 {
            self.control = value;
        } else {
            let shift = (value >> 4) * 4;
            self.palette = (self.palette & !(15 << shift)) | u64::from(value & 15) << shift;
        }
    }

    #[inline]
    pub fn shows_teletext(self) -> bool {
        self.control & TELETEXT != 0
    }

    /// A character takes 1 or 2 cycles: 1 shifted left by this.
    #[inline]
    pub fn clock_shift(self) -> u32 {
        u32::from(self.control & FAST_CLOCK == 0)
    }

    /// A character's width in dots of the 16 MHz clock.
    #[inline]
    pub fn character_width(self) -> usize {
        8 << self.clock_shift()
    }

    /// Which of the four characters after the 6845's cursor signal are inverted.
    pub fn cursor_segments(self) -> [bool; 4] {
        [0x80, 0x40, 0x20, 0x20].map(|bit| self.control & bit != 0)
    }

    /// The colour at one dot of a byte. The byte shifts left, taking in ones, and its odd bits pick from the palette.
    pub fn colour(self, byte: u8, dot: usize) -> u8 {
        let shifts = dot >> (3 - (self.control >> 2 & 3));
        let bits = !(u32::from(!byte) << shifts);
        let entry = (bits >> 4 & 8) | (bits >> 3 & 4) | (bits >> 2 & 2) | (bits >> 1 & 1);
        let value = (self.palette >> (entry * 4)) as u8;
        if value & 8 != 0 && self.control & FLASH != 0 { value & 7 } else { !value & 7 }
    }
}
