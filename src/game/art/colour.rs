//! The eight colours that the BBC Micro and the Spectrum share.

use serde::{Deserialize, Serialize};

/// Numbered as on the BBC: bit 0 is red, bit 1 green and bit 2 blue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[repr(u8)]
pub enum Colour {
    #[default]
    Black,
    Red,
    Green,
    Yellow,
    Blue,
    Magenta,
    Cyan,
    White,
}

impl Colour {
    pub const ALL: [Self; 8] =
        [Self::Black, Self::Red, Self::Green, Self::Yellow, Self::Blue, Self::Magenta, Self::Cyan, Self::White];

    pub const NAMES: [&str; 8] = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];

    pub fn named() -> [(&'static str, Self); 8] {
        Self::ALL.map(|colour| (Self::NAMES[colour as usize], colour))
    }

    /// Only the low three bits count.
    pub fn from_bbc(number: u8) -> Self {
        Self::ALL[usize::from(number & 7)]
    }

    /// On the Spectrum bit 0 is blue, bit 1 red and bit 2 green. Only those count.
    pub fn from_spectrum(number: u8) -> Self {
        Self::from_bbc((number >> 1 & 3) | (number & 1) << 2)
    }

    pub fn opposite(self) -> Self {
        Self::from_bbc(!(self as u8))
    }

    pub fn rgb(self) -> [u8; 3] {
        [0, 1, 2].map(|bit| 255 * (self as u8 >> bit & 1))
    }
}
