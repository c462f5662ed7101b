//! A game's pictures, as their source gave them.

mod colour;
mod drawing;
mod image;

pub use colour::Colour;
pub use drawing::{Drawing, Point, Stroke};
pub use image::{Dither, Image, Rgb};

use super::Condition;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt;

pub const WIDTH: usize = 256;
pub const HEIGHT: usize = 96;
/// The frames in the cycle of an animation. Each lasts a third of a second.
pub const FRAMES: u8 = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Artwork {
    /// By room number.
    pub rooms: BTreeMap<u16, Picture>,
    /// Drawn in order, over their rooms' pictures.
    pub overlays: Vec<Overlay>,
    /// What command 89 shows in place of the room, by its operand.
    pub close_ups: BTreeMap<i16, Picture>,
    /// Shown while the game loads, and on an exported page.
    pub cover: Option<Picture>,
}

/// Somewhere that a picture can be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Slot {
    Cover,
    Room(u16),
    CloseUp(i16),
    /// In a project's tray, under this name.
    Spare(String),
}

impl Slot {
    /// That of the picture which an overlay goes over.
    pub fn under(overlay: &Overlay) -> Self {
        overlay.close_up.map_or(Self::Room(overlay.room), Self::CloseUp)
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Cover => write!(out, "the cover"),
            Self::Room(room) => write!(out, "room {room}"),
            Self::CloseUp(number) => write!(out, "close-up {number}"),
            Self::Spare(name) => write!(out, "“{name}”"),
        }
    }
}

impl Artwork {
    pub fn get(&self, slot: &Slot) -> Option<&Picture> {
        match slot {
            Slot::Cover => self.cover.as_ref(),
            Slot::Room(room) => self.rooms.get(room),
            Slot::CloseUp(number) => self.close_ups.get(number),
            Slot::Spare(_) => None,
        }
    }

    /// Returns what was there. The tray is not the game's, so a picture for it comes back.
    pub fn replace(&mut self, slot: &Slot, picture: Option<Picture>) -> Option<Picture> {
        match (slot, picture) {
            (Slot::Cover, picture) => std::mem::replace(&mut self.cover, picture),
            (Slot::Room(room), Some(picture)) => self.rooms.insert(*room, picture),
            (Slot::Room(room), None) => self.rooms.remove(room),
            (Slot::CloseUp(number), Some(picture)) => self.close_ups.insert(*number, picture),
            (Slot::CloseUp(number), None) => self.close_ups.remove(number),
            (Slot::Spare(_), picture) => picture,
        }
    }

    /// Of the rooms, the close-ups and the cover.
    pub fn count(&self) -> usize {
        self.rooms.len() + self.close_ups.len() + usize::from(self.cover.is_some())
    }

    /// Whether there is nothing to show during play. A cover does not count.
    pub fn is_empty(&self) -> bool {
        self.rooms.is_empty() && self.close_ups.is_empty()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Picture {
    pub source: Source,
    /// The user's choice of four colours, in place of ours.
    pub colours: Option<[Colour; 4]>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    Lines(Drawing),
    Bitmap(Image),
}

impl From<Source> for Picture {
    fn from(source: Source) -> Self {
        Self { source, colours: None }
    }
}

/// A part of a room's picture that shows only while its conditions hold.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Overlay {
    pub room: u16,
    pub conditions: Vec<Condition>,
    /// The top left corner, in cells of 8 by 8 pixels.
    pub cell: (u8, u8),
    pub image: Image,
    /// 0 for a still overlay. Otherwise it is one frame of an animation, from 1 to [`FRAMES`], and is drawn again each
    /// time that frame comes round while the game waits for a key.
    pub frame: u8,
    /// It goes over this close-up, when that is shown in its room, and not over the room's own picture.
    pub close_up: Option<i16>,
    /// Its conditions test this spare counter, in place of the main one.
    pub spare_counter: Option<i16>,
}

impl Overlay {
    pub fn is_over_room(&self, room: u16) -> bool {
        self.room == room && self.close_up.is_none()
    }
}
