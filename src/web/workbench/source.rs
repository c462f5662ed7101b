//! Exports for the editor and the map.

use super::Workbench;
use crate::analysis::map;
use crate::codec::picture::original;
use crate::formats::sck::{ADDED, CONDITIONS, KEYWORDS, RESULTS, SourceMap, WIN, editor};
use crate::formats::{Span, project::Remark};
use crate::web::values::{list_to_js, to_js};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The words of ScottKit, for the editor to colour.
#[derive(Serialize, Tsify)]
pub struct Keywords {
    clauses: &'static [&'static str],
    joins: Vec<&'static str>,
    directions: &'static [&'static str],
    results: Vec<&'static str>,
}

#[wasm_bindgen]
impl Workbench {
    pub fn source(&self) -> String {
        self.project.draft.clone().unwrap_or_else(|| self.project.source_text())
    }

    /// Text that does not compile is kept as the draft, and the game stays as it was.
    pub fn edit_source(&mut self, text: &str) {
        self.news.extend(self.project.edit_or_keep_draft(text));
    }

    pub fn checks(&self) -> Result<Vec<Ts<Remark>>, JsError> {
        list_to_js(self.project.remarks())
    }

    pub fn source_map(&self) -> Result<Ts<SourceMap>, JsError> {
        to_js(&self.project.source_map())
    }

    /// Where a line of the source that last compiled now stands in the draft.
    pub fn line_in_draft(&self, line: usize) -> usize {
        editor::line_in_draft(line, &self.project.source_text(), &self.source())
    }

    pub fn keywords(&self) -> Result<Ts<Keywords>, JsError> {
        let [clauses, joins, directions] = KEYWORDS;
        let joins = joins.iter().chain(ADDED).copied().chain(CONDITIONS.iter().map(|&(word, _)| word)).collect();
        let results = RESULTS.iter().map(|&(word, _)| word).chain([WIN]).collect();
        to_js(&Keywords { clauses, joins, directions, results })
    }

    /// This and the next two take the editor's text, which may be ahead of the project's.
    pub fn completions(&self, text: &str, cursor: usize) -> Result<Ts<editor::Completions>, JsError> {
        to_js(&editor::completions(text, cursor))
    }

    pub fn definition(&self, text: &str, cursor: usize) -> Result<Option<Ts<editor::Definition>>, JsError> {
        editor::definition(text, cursor).as_ref().map(to_js).transpose()
    }

    pub fn renaming(&self, text: &str, cursor: usize, new_name: &str) -> Result<Vec<Ts<Span>>, JsError> {
        list_to_js(editor::renaming(text, cursor, new_name).map_err(|refusal| JsError::new(&refusal))?)
    }

    pub fn map(&self) -> Result<Ts<map::RoomMap>, JsError> {
        to_js(&map::map(&self.project.game))
    }

    /// A room's picture as its source gave it, in RGBA.
    pub fn map_picture(&self, room: u16) -> Option<Vec<u8>> {
        Some(original(&self.project.game.art.rooms.get(&room)?.source).to_rgba())
    }
}
