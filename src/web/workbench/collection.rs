//! Exports that put many games on discs.

use super::Workbench;
use crate::build::{self, CollectionOptions, CollectionReport};
use crate::disc::{Disc, mmb};
use crate::game::classics;
use crate::web::values::{JsBytes, list_to_js, to_js};
use js_sys::Uint8Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::Blob;

#[derive(Serialize, Tsify)]
pub struct CollectedDisc {
    image: JsBytes,
    report: CollectionReport,
}

#[derive(Serialize, Tsify)]
pub struct MmbChange {
    /// For each disc.
    slots: Vec<usize>,
    /// Bytes to be written at an offset.
    patches: Vec<(usize, JsBytes)>,
}

#[wasm_bindgen]
impl Workbench {
    /// Builds the game, keeps it for [`Self::collection`], and gives its own disc.
    pub fn add_to_collection(&mut self) -> Result<Vec<u8>, JsError> {
        let build = self.builder.build(&self.project.game, &self.project.settings)?;
        let image = build.disc.interleaved_image();
        let place = classics::place_in_series(&self.project.game);
        let at = self.collected.partition_point(|(other, _)| *other <= place);
        self.collected.insert(at, (place, build));
        Ok(image)
    }

    pub fn collection(&self, title: Option<String>, double_sided: bool) -> Result<Vec<Ts<CollectedDisc>>, JsError> {
        let builds: Vec<_> = self.collected.iter().map(|(_, build)| build).collect();
        let discs = build::collect(&builds, &CollectionOptions { title, double_sided, forty_tracks: false })?;
        let discs = discs
            .into_iter()
            .map(|it| CollectedDisc { image: JsBytes(it.disc.interleaved_image()), report: it.report });
        list_to_js(discs)
    }

    /// How to add discs to an MMB file, which may be empty.
    pub fn add_to_mmb(&self, file: Blob, images: Vec<Uint8Array>) -> Result<Ts<MmbChange>, JsError> {
        let discs = images.iter().map(|image| Disc::from_image(image.to_vec())).collect::<Result<Vec<_>, _>>()?;
        let read = |range: std::ops::Range<usize>| {
            let part = file.slice_with_f64_and_f64(range.start as f64, range.end as f64).ok()?;
            super::opening::read_blob(&part).filter(|bytes| bytes.len() == range.len())
        };
        let added = mmb::add(file.size() as usize, read, &discs, build::in_place_of)?;
        to_js(&MmbChange {
            slots: added.slots.into_iter().map(|(slot, _)| slot).collect(),
            patches: added.patches.into_iter().map(|patch| (patch.offset, JsBytes(patch.bytes))).collect(),
        })
    }
}
