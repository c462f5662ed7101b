//! Exports that give pictures to slots and move them about.

use super::Workbench;
use super::opening::{load, read_blob};
use super::storage::{NamedBytes, files_to_js};
use crate::formats::images::{self, Crop};
use crate::formats::{File, MAX_FILE_BYTES, ReadError, differences, project};
use crate::game::art::{Dither, Image, Slot};
use crate::web::values::{from_js, to_js};
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::Blob;

#[wasm_bindgen]
impl Workbench {
    /// Puts a PNG, or a [`Crop`] of it, in a slot, whatever its name. Says what that did.
    pub fn put_image(
        &mut self,
        slot: Ts<Slot>,
        name: String,
        blob: Blob,
        crop: Option<Ts<Crop>>,
    ) -> Result<String, JsError> {
        let whole = read_image(name.clone(), blob)?;
        let image = crop.map(from_js).transpose()?.map(|crop| crop.apply(&whole)).unwrap_or(whole);
        let before = self.project.clone();
        self.project.put_image(&from_js(slot)?, &name, images::for_room(image));
        Ok(differences::describe(&before, &self.project))
    }

    /// With no slot, for every image.
    pub fn set_dither(&mut self, slot: Option<Ts<Slot>>, dither: Ts<Dither>) -> Result<(), JsError> {
        self.project.set_dither(slot.map(from_js).transpose()?.as_ref(), from_js(dither)?);
        Ok(())
    }

    pub fn swap_pictures(&mut self, first: Ts<Slot>, second: Ts<Slot>) -> Result<(), JsError> {
        self.project.swap_pictures(&from_js(first)?, &from_js(second)?);
        Ok(())
    }

    /// Returns the picture's slot in the tray.
    pub fn set_picture_aside(&mut self, slot: Ts<Slot>) -> Result<Option<Ts<Slot>>, JsError> {
        self.project.set_aside(&from_js(slot)?).as_ref().map(to_js).transpose()
    }

    pub fn discard_picture(&mut self, slot: Ts<Slot>) -> Result<(), JsError> {
        self.project.replace_picture(&from_js(slot)?, None);
        Ok(())
    }

    /// The files in a zip, if any is an image that only the browser can read.
    pub fn unzip_for_browser(&self, blob: Blob) -> Result<Option<Vec<Ts<NamedBytes>>>, JsError> {
        let bytes = Some(&blob).filter(|blob| blob.size() as u64 <= MAX_FILE_BYTES).and_then(read_blob);
        let files = bytes.and_then(|bytes| project::unzip(&bytes).ok());
        let needs_browser = |file: &File| images::other_format(&file.bytes).is_some();
        files.filter(|files| files.iter().any(needs_browser)).map(files_to_js).transpose()
    }
}

/// At its own size.
pub(super) fn read_image(name: String, blob: Blob) -> Result<Image, JsError> {
    let (files, mut problems) = load(vec![name], vec![blob])?;
    let file = files.first().ok_or_else(|| problems.pop().unwrap_or_default())?;
    Ok(images::decode_unscaled(&file.bytes).map_err(|error| ReadError::from(error).in_file(&file.name))?)
}
