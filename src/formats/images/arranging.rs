//! Moves a project's pictures between its rooms, its close-ups and the tray of those with no place.

use crate::formats::Project;
use crate::game::Operand;
use crate::game::art::{Dither, Image, Overlay, Picture, Slot, Source};
use std::collections::BTreeSet;

impl Project {
    /// The cover, every room, every close-up that the game has or asks for, and everything in the tray.
    pub fn slots(&self) -> Vec<Slot> {
        let rooms = (0..=u16::MAX).take(self.game.rooms.len()).skip(1).map(Slot::Room);
        let close_ups = self.game.operands(Operand::Picture).chain(self.game.art.close_ups.keys().copied());
        let close_ups = close_ups.collect::<BTreeSet<_>>().into_iter().map(Slot::CloseUp);
        let tray = self.unplaced.keys().cloned().map(Slot::Spare);
        [Slot::Cover].into_iter().chain(rooms).chain(close_ups).chain(tray).collect()
    }

    pub fn picture_in(&self, slot: &Slot) -> Option<&Picture> {
        if let Slot::Spare(name) = slot { self.unplaced.get(name) } else { self.game.art.get(slot) }
    }

    /// Returns what was there.
    pub fn replace_picture(&mut self, slot: &Slot, picture: Option<Picture>) -> Option<Picture> {
        match (slot, picture) {
            (Slot::Spare(name), Some(picture)) => self.unplaced.insert(name.clone(), picture),
            (Slot::Spare(name), None) => self.unplaced.remove(name),
            (slot, picture) => self.game.art.replace(slot, picture),
        }
    }

    /// Two slots trade pictures, so none is lost. Between rooms, overlays go with their pictures.
    pub fn swap_pictures(&mut self, first: &Slot, second: &Slot) {
        let moving = self.replace_picture(first, None);
        let displaced = self.replace_picture(second, moving);
        match (first, displaced) {
            (_, None) => {}
            (Slot::Spare(_), Some(displaced)) => drop(self.keep_spare(&label(second), displaced)),
            (_, displaced) => drop(self.replace_picture(first, displaced)),
        }
        if let (&Slot::Room(first), &Slot::Room(second)) = (first, second) {
            let is_moved = |overlay: &&mut Overlay| overlay.is_over_room(first) || overlay.is_over_room(second);
            for overlay in self.game.art.overlays.iter_mut().filter(is_moved) {
                overlay.room = if overlay.room == first { second } else { first };
            }
        } else if let (Slot::Spare(name), &Slot::Room(room)) = (first, second) {
            self.hand_over_overlays(name, room);
        }
    }

    /// Moves a slot's picture to the tray, and says where.
    pub fn set_aside(&mut self, slot: &Slot) -> Option<Slot> {
        self.replace_picture(slot, None).map(|picture| self.keep_spare(&label(slot), picture))
    }

    /// Puts a picture in the tray, under a name that is not yet taken there.
    pub fn keep_spare(&mut self, name: &str, picture: Picture) -> Slot {
        let numbered = (2..).map(|number| format!("{name} ({number})"));
        let is_free = |name: &String| self.unplaced.get(name).is_none_or(|kept| *kept == picture);
        let name = std::iter::once(name.to_owned()).chain(numbered).find(is_free).unwrap_or_default();
        self.unplaced.insert(name.clone(), picture);
        Slot::Spare(name)
    }

    /// Every picture, with its slot.
    pub(in crate::formats) fn pictures(&self) -> Vec<(Slot, Picture)> {
        self.slots().into_iter().filter_map(|slot| Some((slot.clone(), self.picture_in(&slot)?.clone()))).collect()
    }

    /// Puts in the tray each of these pictures that a drawing or another release's picture has displaced. An image
    /// file has already dealt with the one that it displaced.
    pub(in crate::formats) fn keep_displaced(&mut self, pictures: Vec<(Slot, Picture)>) {
        for (slot, picture) in pictures {
            if self.picture_in(&slot).is_none_or(|now| now.source != picture.source) && self.source_of(&slot).is_none()
            {
                self.keep_spare(&label(&slot), picture);
            }
        }
    }

    /// For one slot's image, or for all of them.
    pub fn set_dither(&mut self, slot: Option<&Slot>, dither: Dither) {
        for slot in slot.map_or_else(|| self.slots(), |slot| vec![slot.clone()]) {
            if let Some(Picture { source: Source::Bitmap(image), colours }) = self.picture_in(&slot).cloned() {
                let source = Source::Bitmap(Image { dither, ..image });
                self.replace_picture(&slot, Some(Picture { source, colours }));
            }
        }
    }
}

fn label(slot: &Slot) -> String {
    match slot {
        Slot::Spare(name) => name.clone(),
        _ => format!("from {slot}"),
    }
}
