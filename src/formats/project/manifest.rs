//! `beebsaga.json`, which holds whatever a project's other files cannot. Every later release must read this.

use crate::formats::Format;
use crate::game::art::{Colour, Dither, Drawing};
use crate::game::language::Voice;
use crate::game::{Lamp, Settings};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Goes up only for a change that an earlier release would misread.
pub const VERSION: u32 = 2;

/// What every version has, so that a later one is told from a damaged one.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Version {
    pub beebsaga_project: u32,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Manifest {
    pub beebsaga_project: u32,
    /// ScottKit source if its name ends in `.sck`, and otherwise a `.dat`.
    pub game: String,
    /// The game as it last compiled, kept while `game` has errors.
    #[serde(skip_serializing_if = "is_default")]
    pub last_compiled: Option<String>,
    pub origin: Option<Origin>,
    pub settings: Settings,
    pub language: Option<String>,
    pub voice: Voice,
    /// By file name, for those images that need more than their name says.
    #[serde(skip_serializing_if = "is_default")]
    pub images: BTreeMap<String, ImageOptions>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub overlays: Vec<StoredOverlay>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unplaced: Vec<Unplaced>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unplaced_overlays: Vec<UnplacedOverlay>,
    #[serde(skip_serializing_if = "is_default")]
    pub image_sources: BTreeMap<String, String>,
    /// By file name, for those walkthroughs whose names no file can have.
    #[serde(skip_serializing_if = "is_default")]
    pub walkthrough_names: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "is_default")]
    pub notes: Vec<String>,

    // Format 1 held these facts here, listed every file, and placed pictures by number.
    #[serde(skip_serializing)]
    pub title: Option<String>,
    #[serde(skip_serializing)]
    pub lamp: Option<Lamp>,
    #[serde(skip_serializing)]
    pub translations: Vec<String>,
    #[serde(skip_serializing)]
    pub drawings: Option<String>,
    #[serde(skip_serializing)]
    pub rooms: Vec<Placed<u16>>,
    #[serde(skip_serializing)]
    pub close_ups: Vec<Placed<i16>>,
}

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ImageOptions {
    /// The room's name, if no file can have it.
    #[serde(skip_serializing_if = "is_default")]
    pub room: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub dither: Dither,
}

/// A room, item or condition: by the name that source gives it, or by its number in a `.dat`.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum Reference {
    Number(i16),
    Name(String),
}

/// The file that the game was first read from.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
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

#[derive(Deserialize)]
pub struct Placed<Number> {
    pub number: Number,
    pub image: Bitmap,
}

#[derive(Serialize, Deserialize)]
pub struct StoredOverlay {
    pub room: Reference,
    /// Each condition, and its argument.
    pub conditions: Vec<(Reference, Reference)>,
    pub cell: (u8, u8),
    pub image: Bitmap,
    #[serde(default, skip_serializing_if = "is_default")]
    pub frame: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub close_up: Option<i16>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub spare_counter: Option<i16>,
}

/// An overlay whose room or item has gone.
#[derive(Serialize, Deserialize)]
pub struct UnplacedOverlay {
    pub order: usize,
    pub names: Vec<String>,
    pub overlay: StoredOverlay,
}

/// A picture that has no room.
#[derive(Serialize, Deserialize)]
pub struct Unplaced {
    pub room: String,
    pub picture: StoredPicture,
    pub colours: Option<[Colour; 4]>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum StoredPicture {
    Image(Bitmap),
    Drawing(Drawing),
}
