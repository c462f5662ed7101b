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

impl Stroke {
    /// Where it leaves the pen. A fill does not move it.
    pub fn pen(self) -> Option<Point> {
        match self {
            Self::Move(to) | Self::Line(to) => Some(to),
            Self::Fill(..) => None,
        }
    }
}

/// Row 0 is the top, and `y` is below [`HEIGHT`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Point {
    pub x: u8,
    pub y: u8,
}

impl Point {
    /// A point below the picture counts as on its last row.
    pub fn within_picture(self) -> Self {
        Self { y: self.y.min(HEIGHT as u8 - 1), ..self }
    }

    /// The pixel's number, counting row by row.
    pub fn index(self) -> usize {
        usize::from(self.within_picture().y) * WIDTH + usize::from(self.x)
    }
}
