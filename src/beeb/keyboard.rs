//! The keyboard: a matrix of eight rows, and the counter that scans it for an interrupt.
//!
//! Not modelled: ghost keys, the time that the scan takes, and the start-up links, which all read as open.

/// A key, by its place in the matrix: the row times 16, plus the column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(pub u8);

const COLUMNS: usize = 10;

/// What each key of rows 1 to 7 types alone. Function and cursor keys are &80 up, and the two locks are 1 and 2.
pub(super) const KEY_CODES: [[u8; COLUMNS]; 7] = [
    *b"q345\x848\x87-^\x8c",
    *b"\x80wet7i90_\x8e",
    *b"12dr6uop[\x8f",
    *b"\x01axfyjk@:\r",
    *b"\x02scghnl;]\x7f",
    *b"\tz vbm,./\x8b",
    *b"\x1b\x81\x82\x83\x85\x86\x88\x89\\\x8d",
];

impl Key {
    pub const SHIFT: Self = Self(0x00);
    pub const CAPS_LOCK: Self = Self(0x40);

    /// The key that types a character, and whether it needs SHIFT. Letters never do: CAPS LOCK decides their case.
    pub fn for_char(character: char) -> Option<(Self, bool)> {
        let code = match character {
            '\n' => b'\r',
            '£' => b'`',
            '\t' | '\r' | '\x1b' | ' '..='\x7f' => character.to_ascii_lowercase() as u8,
            _ => return None,
        };
        let unshifted = match code {
            b'`' => b'_',
            b'!'..=b'+' | b'<'..=b'?' => code ^ 0x10,
            b'{'..=b'~' => code ^ 0x20,
            _ => code,
        };
        Some((Self::with_code(unshifted)?, unshifted != code))
    }

    /// As [`Self::for_char`], for the `key` of a browser's keyboard event. END stands for COPY, and F10 for f0.
    pub fn for_name(name: &str) -> Option<(Self, bool)> {
        let key = match name {
            "Shift" => Self::SHIFT,
            "Control" => Self(0x01),
            "CapsLock" => Self::CAPS_LOCK,
            "Tab" => Self(0x60),
            "Escape" => Self(0x70),
            "Enter" => Self(0x49),
            "Backspace" | "Delete" => Self(0x59),
            "End" => Self(0x69),
            "ArrowLeft" => Self(0x19),
            "ArrowDown" => Self(0x29),
            "ArrowUp" => Self(0x39),
            "ArrowRight" => Self(0x79),
            _ => match name.as_bytes() {
                // The red keys, f0 to f9.
                [b'F', digit @ b'1'..=b'9'] | [b'F', b'1', digit @ b'0'] => Self::with_code(0x80 | (digit - b'0'))?,
                _ => return Self::for_char(name.parse().ok()?),
            },
        };
        Some((key, false))
    }

    fn with_code(code: u8) -> Option<Self> {
        let index = KEY_CODES.as_flattened().iter().position(|&typed| typed == code)?;
        Some(Self((((index / COLUMNS + 1) << 4) | (index % COLUMNS)) as u8))
    }
}

/// For each column, a bit for each row whose key is down.
#[derive(Clone, Copy, Default)]
pub struct Keyboard([u8; 16]);

impl Keyboard {
    pub fn set(&mut self, Key(key): Key, down: bool) {
        let (column, row) = (&mut self.0[usize::from(key & 15)], 1 << (key >> 4 & 7));
        *column = if down { *column | row } else { *column & !row };
    }

    pub fn is_down(&self, Key(key): Key) -> bool {
        self.0[usize::from(key & 15)] >> (key >> 4 & 7) & 1 != 0
    }

    /// Whether a key is down in the selected key's column, or in any if none is selected. Row 0 does not count.
    pub fn interrupts(&self, selected: Option<Key>) -> bool {
        match selected {
            Some(Key(key)) => self.0[usize::from(key & 15)] > 1,
            None => self.0.iter().any(|&rows| rows > 1),
        }
    }
}
