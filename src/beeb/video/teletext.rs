//! The SAA5050 teletext character generator, with glyphs of our own. Its cell is 12 dots by 20 lines.

use super::glyphs;

const LINES_PER_ROW: u8 = 10;
const SPACE: u8 = b' ';

const FLASH: u8 = 8;
const STEADY: u8 = 9;
const NORMAL_HEIGHT: u8 = 12;
const DOUBLE_HEIGHT: u8 = 13;
const CONCEAL: u8 = 24;
const CONTIGUOUS: u8 = 25;
const SEPARATED: u8 = 26;
const BLACK_BACKGROUND: u8 = 28;
const NEW_BACKGROUND: u8 = 29;
const HOLD: u8 = 30;
const RELEASE: u8 = 31;

/// What the chip carries from one line to the next.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct RowState {
    line: u8,
    /// In the row below one that had double height.
    lower_half: bool,
    flashed_off: bool,
}

#[derive(Clone, Default)]
pub struct Teletext {
    pub place: RowState,
    saw_double_height: bool,
    fields: u8,
}

impl Teletext {
    #[inline]
    pub fn take_in(&mut self, bytes: &[u8]) {
        if self.place.line == LINES_PER_ROW - 1 {
            self.saw_double_height |= bytes.iter().any(|byte| byte & 0x7f == DOUBLE_HEIGHT);
        }
    }

    #[inline]
    pub fn end_line(&mut self) {
        self.place.line = self.place.line.wrapping_add(1);
        if self.place.line >= LINES_PER_ROW {
            self.place.line = 0;
            self.place.lower_half = std::mem::take(&mut self.saw_double_height) && !self.place.lower_half;
        }
    }

    /// Flashing text is off for 16 fields in 64.
    pub fn start_field(&mut self) {
        self.fields = self.fields.wrapping_add(1);
        self.place = RowState { flashed_off: self.fields % 64 < 16, ..RowState::default() };
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Shape {
    #[default]
    Blank,
    Letter(u8),
    Mosaic {
        code: u8,
        separated: bool,
    },
}

pub struct TeletextCell {
    shape: Shape,
    pub foreground: u8,
    pub background: u8,
    double_height: bool,
    flashing: bool,
}

impl TeletextCell {
    /// The cell's 12 dots, leftmost highest, on the two lines that interlace gives a place.
    #[inline]
    pub fn dots(&self, place: RowState) -> [u16; 2] {
        if (self.flashing && place.flashed_off) || (place.lower_half && !self.double_height) {
            return [0; 2];
        }
        let (first, second) = match self.double_height {
            true if place.lower_half => (place.line + LINES_PER_ROW, place.line + LINES_PER_ROW),
            true => (place.line, place.line),
            false => (2 * place.line, 2 * place.line + 1),
        };
        match self.shape {
            Shape::Blank | Shape::Letter(SPACE) => [0; 2],
            Shape::Letter(code) => [rounded(code, first), rounded(code, second)],
            Shape::Mosaic { code, separated } => [mosaic(code, separated, first); 2],
        }
    }

    /// The cell as text. The chip has the British set, in which a dozen codes are not ASCII.
    pub fn character(&self) -> char {
        let Shape::Letter(code) = self.shape else { return ' ' };
        let national = b"#[\\]^_`{|}~\x7f".iter().position(|&moved| moved == code);
        national.and_then(|index| "£←½→↑#_¼‖¾÷■".chars().nth(index)).unwrap_or(code.into())
    }
}

/// The state that control codes set along a line. Some take effect in their own cell, and the rest after it.
#[derive(Default)]
pub struct Attributes {
    /// Inverted, so that a line starts white.
    inverse_foreground: u8,
    background: u8,
    mosaics: bool,
    separated: bool,
    double_height: bool,
    flashing: bool,
    concealed: bool,
    holding: bool,
    held: Shape,
}

impl Attributes {
    #[inline]
    pub fn next(&mut self, byte: u8) -> TeletextCell {
        let code = byte & 0x7f;
        self.set_at(code);
        let shape = match code {
            ..SPACE if self.holding => self.held,
            ..SPACE => Shape::Blank,
            _ if self.mosaics && code & 0x20 != 0 => Shape::Mosaic { code, separated: self.separated },
            _ => Shape::Letter(code),
        };
        // Unlike the standard, the chip forgets its mosaic at any control code that is not held.
        if !(self.mosaics && matches!(shape, Shape::Letter(_))) {
            self.held = if self.mosaics { shape } else { Shape::Blank };
        }
        let cell = TeletextCell {
            shape: if self.concealed { Shape::Blank } else { shape },
            foreground: self.inverse_foreground ^ 7,
            background: self.background,
            double_height: self.double_height,
            flashing: self.flashing,
        };
        self.set_after(code);
        cell
    }

    fn set_at(&mut self, code: u8) {
        match code {
            STEADY => self.flashing = false,
            NORMAL_HEIGHT if self.double_height => (self.double_height, self.held) = (false, Shape::Blank),
            DOUBLE_HEIGHT if !self.double_height => self.held = Shape::Blank,
            CONCEAL => self.concealed = true,
            CONTIGUOUS | SEPARATED => self.separated = code == SEPARATED,
            BLACK_BACKGROUND => self.background = 0,
            NEW_BACKGROUND => self.background = self.inverse_foreground ^ 7,
            HOLD => self.holding = true,
            _ => {}
        }
    }

    fn set_after(&mut self, code: u8) {
        match code {
            1..=7 | 17..=23 => {
                (self.inverse_foreground, self.mosaics, self.concealed) = (!code & 7, code > 16, false);
                if !self.mosaics {
                    self.held = Shape::Blank;
                }
            }
            FLASH => self.flashing = true,
            DOUBLE_HEIGHT => self.double_height = true,
            RELEASE => self.holding = false,
            _ => {}
        }
    }
}

/// Each of a glyph's dots is two wide and two high, and half a dot is added in the corners of a diagonal.
#[inline]
fn rounded(code: u8, line: u8) -> u16 {
    let row = line / 2;
    let (own, near) =
        (glyphs::row(code, row), glyphs::row(code, if line & 1 == 0 { row.wrapping_sub(1) } else { row + 1 }));
    own | (own >> 1 & near & !(near >> 1)) | (own << 1 & near & !(near << 1))
}

/// Two blocks across and three down, 6, 8 and 6 lines high. Separation takes two dots off the left and the bottom.
fn mosaic(code: u8, separated: bool, line: u8) -> u16 {
    let (left, right, gap) = match line {
        ..6 => (0x01, 0x02, 4),
        6..14 => (0x04, 0x08, 12),
        _ => (0x10, 0x40, 18),
    };
    let block = match separated {
        true if line >= gap => 0,
        true => 0b001111,
        false => 0b111111,
    };
    (u16::from(code & left != 0) * block) << 6 | (u16::from(code & right != 0) * block)
}
