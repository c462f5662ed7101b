//! Exports for the tokens view: each text scheme's dictionary.

use super::{Workbench, to_js};
use crate::build::Inspection;
use crate::text::Piece;
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[derive(Serialize)]
struct Dictionary {
    tokens: Vec<Token>,
    strings: Vec<Cut>,
}

#[derive(Serialize)]
struct Token {
    text: String,
    uses: usize,
    saved: i32,
}

#[derive(Serialize)]
struct Cut {
    label: String,
    text: String,
    pieces: Vec<ShownPiece>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum ShownPiece {
    Token(usize),
    Letter(String),
}

#[wasm_bindgen]
impl Workbench {
    /// One scheme's tokens, and every string cut into them.
    pub fn dictionary(&self, scheme: usize) -> Result<JsValue, JsError> {
        let Inspection { wording, schemes, .. } =
            self.inspection.as_ref().ok_or_else(|| JsError::new("the game could not be packed"))?;
        let scheme = schemes.get(scheme).ok_or_else(|| JsError::new("there is no such scheme"))?;
        let tokens: Vec<_> = (scheme.tokens.iter())
            .map(|token| Token { text: wording.read(&token.expansion), uses: token.uses, saved: token.saved })
            .collect();

        let kinds = [("Message", wording.messages.len()), ("Room", wording.rooms.len()), ("Item", wording.items.len())];
        let labels = kinds.into_iter().flat_map(|(kind, count)| (0..count).map(move |at| format!("{kind} {at}")));
        let cut = |(label, pieces): (String, &Vec<Piece>)| {
            let show = |piece: &Piece| match *piece {
                Piece::Token(number) => (tokens[number].text.clone(), ShownPiece::Token(number)),
                Piece::Character(code) => (wording.read(&[code]), ShownPiece::Letter(wording.read(&[code]))),
            };
            let (text, pieces) = pieces.iter().map(show).unzip();
            Cut { label, text, pieces }
        };
        let strings = labels.zip(&scheme.cuts).filter(|(_, pieces)| !pieces.is_empty()).map(cut).collect();
        to_js(&Dictionary { tokens, strings })
    }
}
