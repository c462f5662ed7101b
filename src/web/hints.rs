//! The exports of the hints' module, which a player fetches when a hint is first asked for.

use crate::disc::Disc;
use crate::hints::{Advice, Hints};
use crate::web::values::to_js;
use js_sys::Uint8Array;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Adviser(Hints);

#[wasm_bindgen]
impl Adviser {
    #[wasm_bindgen(constructor)]
    pub fn new(disc: &[u8], language: &str, game: Option<usize>) -> Result<Self, JsError> {
        Ok(Self(Hints::new(Disc::from_image(disc)?, game, language)?))
    }

    /// `positions` are those after each move so far, the present one last.
    pub fn ask(&mut self, positions: Vec<Uint8Array>) -> Result<(), JsError> {
        Ok(self.0.ask(&positions.iter().map(Uint8Array::to_vec).collect::<Vec<_>>())?)
    }

    /// Works for some hundredths of a second. Gives false when there is nothing to be gained by going on.
    pub fn work(&mut self) -> bool {
        self.0.work()
    }

    pub fn advice(&mut self) -> Result<Ts<Advice>, JsError> {
        to_js(&self.0.advice()?)
    }
}
