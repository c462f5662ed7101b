//! The workbench's exports. One [`Workbench`] lives in the page's worker, and each view adds its methods in a file of
//! its own.

mod images;
mod machine;
mod pictures;
mod translations;

use crate::formats::Project;
use crate::game::{Lamp, Settings};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

/// The loaded project.
#[wasm_bindgen]
#[derive(Default)]
pub struct Workbench {
    project: Project,
}

#[derive(Serialize)]
struct Summary<'a> {
    title: &'a str,
    lamp: Lamp,
    settings: &'a Settings,
    rooms: Vec<&'a str>,
    items: Vec<&'a str>,
}

#[wasm_bindgen]
impl Workbench {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        console_error_panic_hook::set_once();
        Self::default()
    }

    pub fn summary(&self) -> Result<JsValue, JsError> {
        to_js(&Summary {
            title: &self.project.game.title,
            lamp: self.project.game.lamp,
            settings: &self.project.settings,
            rooms: self.project.game.rooms.iter().map(|room| room.text.as_str()).collect(),
            items: self.project.game.items.iter().map(|item| item.text.as_str()).collect(),
        })
    }
}

/// Plain objects, with `null` for `None`, and a `Uint8Array` for [`Bytes`].
fn to_js(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(value.serialize(&Serializer::json_compatible().serialize_bytes_as_arrays(false))?)
}

/// Bytes that reach the page as a `Uint8Array`.
pub struct Bytes(pub Vec<u8>);

impl Serialize for Bytes {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0)
    }
}
