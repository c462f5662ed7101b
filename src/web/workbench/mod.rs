//! The workbench's exports. One [`Workbench`] lives in the page's worker, and each view adds its methods in a file of
//! its own.

mod building;
mod collection;
mod images;
mod machine;
mod opening;
mod overlays;
mod pictures;
mod scene;
mod settings;
mod source;
mod storage;
mod testing;
mod tokens;
mod translations;

use crate::build::{Build, Builder, Inspection};
use crate::formats::{self, Encoding, File, Project};
use wasm_bindgen::prelude::*;

/// The page's types are made from ours, by `Tsify`. These are the aliases that it cannot see through.
#[wasm_bindgen(typescript_custom_section)]
const ALIASES: &str = r#"
export type JsBytes = Uint8Array<ArrayBuffer>;
export type Ends = [Point, Point];
export type Palette = Colour[];
"#;

/// The loaded project.
#[wasm_bindgen]
#[derive(Default)]
pub struct Workbench {
    project: Project,
    /// The games in the last drop.
    found: Vec<Project>,
    /// Its pictures and translations that came with no game.
    extras: Vec<File>,
    encoding: Encoding,
    /// Sentences for the user about the last change, which the page shows with Undo beside them.
    news: Vec<String>,
    writer: formats::project::Writer,
    builder: Builder,
    inspection: Option<Inspection>,
    /// The last that succeeded.
    build: Option<Build>,
    /// The games of a collection that is being made, each after its place in its series, by which they are sorted.
    collected: Vec<(usize, Build)>,
}

#[wasm_bindgen]
impl Workbench {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        console_error_panic_hook::set_once();
        Self::default()
    }

    pub fn project_zip(&self) -> Vec<u8> {
        formats::project::write(&self.project)
    }

    pub fn dat(&self) -> Result<String, JsError> {
        Ok(formats::dat::export(&self.project.game)?)
    }
}
