//! The 74LS259 addressable latch (IC32), driven by system VIA port B. Not modelled: the clear pin.

#[derive(Clone, Copy)]
pub struct Latch(u8);

impl Default for Latch {
    fn default() -> Self {
        Self(0xff)
    }
}

impl Latch {
    /// PB0-PB2 pick one output and PB3 gives its level; the other seven hold theirs.
    pub fn write(&mut self, port_b: u8) {
        let line = 1 << (port_b & 0b111);
        self.0 = (self.0 & !line) | if port_b & 0b1000 != 0 { line } else { 0 };
    }

    pub fn writes_sound(self) -> bool {
        self.0 & 0x01 == 0
    }

    pub fn reads_clock(self) -> bool {
        self.0 & 0x02 != 0
    }

    pub fn strobes_clock(self) -> bool {
        self.0 & 0x04 != 0
    }

    /// The keyboard answers for the key on port A, and stops scanning by itself.
    pub fn selects_keyboard(self) -> bool {
        self.0 & 0x08 == 0
    }

    /// How far back the screen's address wraps when it passes the top of RAM.
    pub fn screen_size(self) -> u16 {
        [0x4000, 0x2000, 0x5000, 0x2800][usize::from(self.0 >> 4 & 3)]
    }
}
