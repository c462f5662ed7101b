//! A line picture of the Mysterious Adventures' kind.

use super::Colour;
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

/// Row 0 is the top, and `y` is below [`super::HEIGHT`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Point {
    pub x: u8,
    pub y: u8,
}
