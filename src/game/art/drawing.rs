//! A line picture of the Mysterious Adventures' kind.

use super::{Colour, HEIGHT, WIDTH};
use serde::{Deserialize, Serialize};

/// Lines take the opposite of the background's colour. The pen starts at the top left.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Drawing {
    pub background: Colour,
    pub strokes: Vec<Stroke>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stroke {
    Move(Point),
    Line(Point),
    Fill(Point, Colour),
}

/// Row 0 is the top, and `y` is below [`HEIGHT`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Point {
    pub x: u8,
    pub y: u8,
}

impl Point {
    /// The pixel's number, counting row by row. A point below the picture counts as on its last row.
    pub fn index(self) -> usize {
        usize::from(self.y).min(HEIGHT - 1) * WIDTH + usize::from(self.x)
    }
}
