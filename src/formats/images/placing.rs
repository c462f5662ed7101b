//! Gives a project a new image, or a new version of one that it has.

use super::find_place;
use super::scaling::usual_dither;
use crate::formats::file_names::stem;
use crate::formats::{Project, ReadError};
use crate::game::art::{Image, Overlay, Picture, Slot, Source};

/// An image of this name is the game's cover, unless a room has the name.
const COVER: &str = "title";

impl Project {
    /// A file that has been added before replaces its own image, wherever that has been moved to. Any other goes where
    /// its name says, or else to the tray. `filled` has the slots that the files beside it have taken.
    pub fn place_image(&mut self, file: &str, image: Image, filled: &mut Vec<Slot>) -> Result<(), ReadError> {
        let names = self.names().rooms;
        let is_title = |name: &str| name.eq_ignore_ascii_case(COVER);
        let named = if is_title(stem(file)) && !names.iter().any(|name| is_title(name)) {
            Ok(Slot::Cover)
        } else {
            find_place(&self.game, &names, &self.file, file)
        };
        let mut earlier = self.slots_of(file);
        earlier.retain(|slot| !filled.contains(slot));
        let found = match (named, earlier.first()) {
            (Ok(slot), _) if earlier.contains(&slot) => Ok(slot),
            (_, Some(slot)) => Ok(slot.clone()),
            (Ok(slot), None) if filled.contains(&slot) => {
                Err("another of these images is named for the same room; rename one".to_owned())
            }
            (named, None) => named.map_err(|error| error.to_string()),
        };
        let slot = found.clone().unwrap_or_else(|_| self.keep_spare(stem(file), Source::Bitmap(image.clone()).into()));
        self.put_image(&slot, file, image);
        filled.push(slot);
        found.map(drop).map_err(|fault| ReadError { image_waits: true, ..ReadError::new(fault) })
    }

    /// The slot keeps the dithering and colours that the user chose. What it held goes to the tray, unless that came
    /// from the same file.
    pub fn put_image(&mut self, slot: &Slot, file: &str, mut image: Image) {
        let mut colours = None;
        let mut is_new_version = self.slots_of(file).contains(slot);
        if let Some(Picture { source: Source::Bitmap(old), colours: chosen }) = self.picture_in(slot) {
            is_new_version |= old.pixels == image.pixels;
            colours = *chosen;
            if is_new_version || old.dither != usual_dither(old) {
                image.dither = old.dither;
            }
        }
        if !is_new_version {
            self.make_way(slot);
        }
        self.image_sources.insert(source_name(file), identity(&image));
        self.replace_picture(slot, Some(Picture { source: Source::Bitmap(image), colours }));
    }

    /// Empties a slot for another picture. A tile game's overlays are pieces of its own picture and would hide any
    /// other, so they go too.
    pub fn make_way(&mut self, slot: &Slot) {
        let is_tiled = self.picture_in(slot).is_none_or(|old| matches!(old.source, Source::Bitmap(_)));
        if is_tiled && self.source_of(slot).is_none() {
            let is_piece =
                |overlay: &Overlay| Slot::under(overlay) == *slot && !overlay.image.pixels.contains(&Image::CLEAR);
            self.game.art.overlays.retain(|overlay| !is_piece(overlay));
        }
        self.set_aside(slot);
    }

    /// The name of the file that a slot's image came from, if it was added as one.
    pub fn source_of(&self, slot: &Slot) -> Option<&str> {
        let Source::Bitmap(image) = &self.picture_in(slot)?.source else { return None };
        let wanted = identity(image);
        self.image_sources.iter().find(|(_, known)| **known == wanted).map(|(name, _)| name.as_str())
    }

    /// Where the image that last came from a file is now.
    fn slots_of(&self, file: &str) -> Vec<Slot> {
        let Some(wanted) = self.image_sources.get(&source_name(file)) else { return Vec::new() };
        let holds_it = |slot: &Slot| matches!(self.picture_in(slot), Some(Picture { source: Source::Bitmap(image), .. }) if identity(image) == *wanted);
        self.slots().into_iter().filter(holds_it).collect()
    }
}

/// A retouched copy may be in another folder or format.
fn source_name(file: &str) -> String {
    stem(file).to_lowercase()
}

/// The same wherever the image goes, and however it is dithered.
fn identity(image: &Image) -> String {
    format!("{:08x}", crc32fast::hash(image.pixels.as_flattened()))
}
