//! Exports for the tokens view: each text scheme's dictionary.

use super::Workbench;
use crate::build::Inspection;
use crate::codec::text::Piece;
use crate::web::values::to_js;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Dictionary {
    tokens: Vec<ListedToken>,
    strings: Vec<Cut>,
}

#[derive(Serialize, Tsify)]
struct ListedToken {
    text: String,
    uses: usize,
    saved: i32,
}

#[derive(Serialize, Tsify)]
struct Cut {
    label: String,
    text: String,
    /// Each as it reads here, with its token unless it is a lone character.
    pieces: Vec<(String, Option<usize>)>,
}

#[wasm_bindgen]
impl Workbench {
    /// One scheme's tokens, and every string cut into them.
    pub fn dictionary(&self, scheme: usize) -> Result<Ts<Dictionary>, JsError> {
        let Inspection { coded_text, schemes, .. } =
            self.inspection.as_ref().ok_or_else(|| JsError::new("the game could not be packed"))?;
        let scheme = schemes.get(scheme).ok_or_else(|| JsError::new("there is no such scheme"))?;
        let tokens: Vec<_> = (scheme.tokens.iter())
            .map(|token| ListedToken { text: coded_text.read(&token.expansion), uses: token.uses, saved: token.saved })
            .collect();

        let rooms = coded_text.rooms.iter().map(|room| &room.text);
        let texts = labelled("Message", &coded_text.messages).chain(labelled("Room", rooms));
        let texts = texts.chain(labelled("Item", &coded_text.items));
        // A dense token has no case of its own, so each piece is read from the string.
        let cut = |((label, codes), pieces): ((String, &Vec<u8>), &Vec<Piece>)| {
            let mut rest = codes.as_slice();
            let read = |piece: &Piece| {
                let token = if let Piece::Token(number) = *piece { Some(number) } else { None };
                let length = token.map_or(1, |number| scheme.tokens[number].expansion.len());
                (coded_text.read(rest.split_off(..length).unwrap_or_default()), token)
            };
            Cut { label, text: coded_text.read(codes), pieces: pieces.iter().map(read).collect() }
        };
        let strings = texts.zip(&scheme.cuts).map(cut).filter(|cut| !cut.text.trim().is_empty()).collect();
        to_js(&Dictionary { tokens, strings })
    }
}

fn labelled<T>(kind: &'static str, texts: impl IntoIterator<Item = T>) -> impl Iterator<Item = (String, T)> {
    texts.into_iter().enumerate().map(move |(number, text)| (format!("{kind} {number}"), text))
}
