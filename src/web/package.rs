//! What the npm package and the workbench need beyond the player.

use super::player::Emulator;
use crate::beeb::Frame;
use crate::build::Report;
use crate::formats::File;
use crate::game::Settings;
use crate::play::{PlayError, Session};
use crate::save::State;
use crate::web::values::{JsBytes, from_js, to_js};
use js_sys::Uint8Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PackedFiles {
    title: String,
    disc: JsBytes,
    link_disc: JsBytes,
    report: Report,
}

#[derive(Serialize, Tsify)]
pub struct Screenshot {
    width: usize,
    height: usize,
    data: JsBytes,
}

/// Packs the first file, with any pictures and translations in the rest.
#[wasm_bindgen(js_name = packFiles)]
pub fn pack_files(
    names: Vec<String>,
    contents: Vec<Uint8Array>,
    settings: Option<Ts<Settings>>,
) -> Result<Ts<PackedFiles>, JsError> {
    let files: Vec<_> =
        names.into_iter().zip(contents).map(|(name, bytes)| File { name, bytes: bytes.to_vec() }).collect();
    let (game, extras) = files.split_first().ok_or_else(|| JsError::new("there is no game to pack"))?;
    let packed = crate::pack(game, extras, settings.map(from_js).transpose()?);
    let crate::Packed { title, disc, link_disc, report } = packed.map_err(|error| JsError::new(&error.to_string()))?;
    to_js(&PackedFiles { title, disc: JsBytes(disc), link_disc: JsBytes(link_disc), report })
}

#[wasm_bindgen]
impl Emulator {
    pub fn state(&self) -> Result<Ts<State>, JsError> {
        to_js(&self.session().ok_or(PlayError::ForeignDisc)?.state())
    }

    /// The layout's marks for the actions that fired in the last turn.
    #[wasm_bindgen(js_name = actionMarks)]
    pub fn action_marks(&self) -> Vec<u32> {
        self.session().map(Session::action_marks).unwrap_or_default().into()
    }

    /// A copy of the last whole field, for hosts that have no `ImageData`.
    pub fn screen(&self) -> Result<Ts<Screenshot>, JsError> {
        to_js(&Screenshot {
            width: Frame::WIDTH,
            height: Frame::HEIGHT,
            data: JsBytes(self.machine().frame().rgba.clone()),
        })
    }
}
