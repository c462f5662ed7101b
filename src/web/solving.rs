//! The solver's exports, for the page's solver worker and for the npm package.

use crate::disc::Disc;
use crate::formats::{self, Encoding};
use crate::game::{Game, Lamp};
use crate::solve::{SearchProgress, SearchReport, Solving};
use crate::web::values::{JsBytes, from_js, to_js};
use serde::Serialize;
use std::num::NonZeroU16;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A search in progress. Its caller keeps the time.
#[wasm_bindgen]
pub struct Search {
    solving: Solving,
    language: String,
}

#[derive(Serialize, Tsify)]
pub struct Solution {
    #[serde(flatten)]
    #[tsify(type = "SearchReport")]
    report: SearchReport,
    /// The save that the scripts play from, its dice, and the language that they are in.
    start: JsBytes,
    dice: u16,
    language: String,
}

impl Search {
    pub(super) fn new(game: &Game, seed: Option<NonZeroU16>, disc: Option<Disc>) -> Result<Self, JsError> {
        let solving = Solving::new(game, seed.unwrap_or(NonZeroU16::MIN), disc)?;
        Ok(Self { solving, language: game.languages.original.clone() })
    }
}

#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(js_name = ofFile)]
    pub fn of_file(name: &str, bytes: &[u8], seed: Option<u16>, lamp: Option<Ts<Lamp>>) -> Result<Self, JsError> {
        let mut project = formats::read_game(name, bytes, Encoding::Utf8)?;
        project.game.facts.lamp = lamp.map_or(Ok(project.game.facts.lamp), from_js)?;
        Self::new(&project.game, seed.and_then(NonZeroU16::new).or(project.settings.seed), None)
    }

    /// Works for some hundredths of a second. Gives false when there is nothing left to do.
    pub fn work(&mut self) -> bool {
        self.solving.work()
    }

    pub fn progress(&self) -> Result<Ts<SearchProgress>, JsError> {
        to_js(&self.solving.progress())
    }

    pub fn report(&mut self) -> Result<Ts<Solution>, JsError> {
        let (start, dice) = self.solving.start();
        to_js(&Solution {
            report: self.solving.report()?,
            start: JsBytes(start),
            dice,
            language: self.language.clone(),
        })
    }
}
