//! `beebsaga.json`, which names a project's files and holds whatever they cannot. Every later release must read this.

use super::Format;
use crate::game::art::{Colour, Dither, Drawing};
use crate::game::language::Voice;
use crate::game::{Lamp, Settings};
use serde::{Deserialize, Serialize};

pub const NAME: &str = "beebsaga.json";
/// Goes up only for a change that an earlier release would misread.
pub const VERSION: u32 = 1;

/// What every version has, so that a later one is told from a damaged one.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Stamp {
    pub beebsaga_project: u32,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Manifest {
    pub beebsaga_project: u32,
    pub title: String,
    pub lamp: Lamp,
    /// ScottKit source if its name ends in `.sck`, and otherwise a `.dat`.
    pub game: String,
    pub origin: Origin,
    pub settings: Settings,
    pub language: Option<String>,
    pub voice: Voice,
    pub translations: Vec<String>,
    /// The file of line pictures, which also holds every choice of colours.
    pub drawings: Option<String>,
    pub rooms: Vec<Placed<u16>>,
    pub close_ups: Vec<Placed<i16>>,
    pub overlays: Vec<Overlay>,
    pub unplaced: Vec<Unplaced>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unplaced_overlays: Vec<UnplacedOverlay>,
}

/// The file that the game was first read from.
#[derive(Default, Serialize, Deserialize)]
pub struct Origin {
    pub file: String,
    pub format: Format,
    pub size: usize,
}

#[derive(Serialize, Deserialize)]
pub struct Bitmap {
    pub file: String,
    pub dither: Dither,
}

#[derive(Serialize, Deserialize)]
pub struct Placed<Number> {
    pub number: Number,
    pub image: Bitmap,
}

#[derive(Serialize, Deserialize)]
pub struct Overlay {
    pub room: u16,
    /// Each condition's number in a `.dat`, and its argument.
    pub conditions: Vec<(u8, i16)>,
    pub cell: (u8, u8),
    pub image: Bitmap,
}

/// An overlay whose room or item has gone.
#[derive(Serialize, Deserialize)]
pub struct UnplacedOverlay {
    pub order: usize,
    pub names: Vec<String>,
    pub overlay: Overlay,
}

/// A picture that has no room.
#[derive(Serialize, Deserialize)]
pub struct Unplaced {
    pub room: String,
    pub picture: Held,
    pub colours: Option<[Colour; 4]>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Held {
    Image(Bitmap),
    Drawing(Drawing),
}
