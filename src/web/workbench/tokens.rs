//! Exports for the tokens view: the text schemes side by side, and each one's dictionary.

use super::{Workbench, to_js};
use crate::game::language::{Wording, WordingOptions};
use crate::pack::layout::compare_schemes;
use crate::text::{Analysis, Piece};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// Every scheme tried on the game's own language.
pub(super) struct Comparison {
    wording: Wording,
    schemes: Vec<Analysis>,
}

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
    /// Each scheme's sizes, without its tokens.
    pub fn schemes(&mut self) -> Result<JsValue, JsError> {
        let sizes = |scheme: &Analysis| Analysis { tokens: Vec::new(), cuts: Vec::new(), ..*scheme };
        to_js(&self.comparison()?.schemes.iter().map(sizes).collect::<Vec<_>>())
    }

    /// One scheme's tokens, and every string cut into them.
    pub fn dictionary(&mut self, scheme: usize) -> Result<JsValue, JsError> {
        let Comparison { wording, schemes } = self.comparison()?;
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

impl Workbench {
    fn comparison(&mut self) -> Result<&Comparison, JsError> {
        let wording = Wording::new(&self.project.game, &WordingOptions::default())?;
        let kept = self.comparison.take().filter(|kept| kept.wording == wording);
        Ok(self.comparison.insert(kept.unwrap_or_else(|| Comparison { schemes: compare_schemes(&wording), wording })))
    }
}
