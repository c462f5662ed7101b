//! How the SAA5050 reads a row that holds only mosaics and the codes for their colours.

use crate::game::art::Colour;

/// Plus a colour's number. It takes effect after its own cell. There is no black.
pub const MOSAIC_COLOUR: u8 = 0x90;
pub const BLACK_BACKGROUND: u8 = 0x9c;
/// The background takes the foreground's colour.
pub const NEW_BACKGROUND: u8 = 0x9d;
/// From here on a code's cell repeats the last mosaic, and does not leave a gap.
pub const HOLD: u8 = 0x9e;
pub const RELEASE: u8 = 0x9f;
/// The chip ignores the top bit, which we set so that a mosaic is never read as text.
pub const BLANK_MOSAIC: u8 = 0xa0;

pub const BLOCKS: usize = 6;

/// The code of a mosaic, given a bit for each block from the top left, across and then down.
pub const fn mosaic(blocks: u8) -> u8 {
    BLANK_MOSAIC | blocks & 0x1f | (blocks & 0x20) << 1
}

pub fn blocks_of(code: u8) -> Option<u8> {
    (code >= BLANK_MOSAIC).then_some(code & 0x1f | code >> 1 & 0x20)
}

/// What one cell shows.
#[derive(Clone, Copy)]
pub struct MosaicCell {
    pub blocks: u8,
    pub foreground: Colour,
    pub background: Colour,
}

impl MosaicCell {
    pub fn colour_of(self, block: usize) -> Colour {
        if self.blocks >> block & 1 == 0 { self.background } else { self.foreground }
    }
}

/// What the chip remembers between cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ChipState {
    /// Black until a colour code has turned mosaics on, which each of our rows does first.
    pub foreground: Colour,
    pub background: Colour,
    pub holding: bool,
    pub held: u8,
}

impl ChipState {
    pub const ROW_START: Self = Self { foreground: Colour::Black, background: Colour::Black, holding: false, held: 0 };

    pub fn has_same_modes(self, other: Self) -> bool {
        self == Self { held: self.held, ..other }
    }

    /// The state at each cell of a row.
    pub fn along(row: &[u8]) -> impl Iterator<Item = Self> {
        row.iter().scan(Self::ROW_START, |state, &code| Some(std::mem::replace(state, state.after(code))))
    }

    #[inline]
    pub fn shows(self, code: u8) -> MosaicCell {
        let held = if self.holding || code == HOLD { self.held } else { 0 };
        let background = self.after(code).background;
        MosaicCell { blocks: blocks_of(code).unwrap_or(held), foreground: self.foreground, background }
    }

    #[inline]
    pub fn after(mut self, code: u8) -> Self {
        match code {
            BLACK_BACKGROUND => self.background = Colour::Black,
            NEW_BACKGROUND => self.background = self.foreground,
            HOLD | RELEASE => self.holding = code == HOLD,
            ..BLANK_MOSAIC => self.foreground = Colour::from_bbc(code),
            _ => {}
        }
        // Unlike the standard, this chip forgets the last mosaic at any code that it does not hold.
        self.held = blocks_of(code).unwrap_or(if self.holding { self.held } else { 0 });
        self
    }
}
