//! What the player can ask of one of our games. Any other disc gives empty answers.

use super::Emulator;
use crate::beeb::CYCLES_PER_FIELD;
use crate::play::{Session, Status};
use wasm_bindgen::prelude::*;

/// How far to look past a wait for a key, for the position that follows it.
const FIELDS_OF_FORESIGHT: usize = 100;

#[wasm_bindgen]
impl Emulator {
    pub fn title(&self) -> String {
        self.session().map_or_else(|| self.disc().title(), |session| session.title().into())
    }

    pub fn languages(&self) -> Vec<String> {
        self.session().map(|session| session.languages().map(String::from).collect()).unwrap_or_default()
    }

    #[wasm_bindgen(js_name = chooseLanguage)]
    pub fn choose_language(&mut self, code: &str) -> Result<(), JsError> {
        Ok(self.session_mut().map_or(Ok(()), |session| session.choose_language(code))?)
    }

    /// What to type for the six directions, then to look, take inventory, get and drop. Empty if the game has no word.
    #[wasm_bindgen(js_name = buttonWords)]
    pub fn button_words(&self) -> Vec<String> {
        let words = self.session().and_then(Session::button_words).cloned().unwrap_or_default();
        words.exits.into_iter().chain([words.look, words.inventory, words.get, words.drop]).collect()
    }

    /// For each direction, 1 if the room's window names it.
    pub fn exits(&self) -> Vec<u8> {
        self.session().map(Session::exits).unwrap_or_default().map(u8::from).into()
    }

    #[wasm_bindgen(js_name = takeText)]
    pub fn take_text(&mut self) -> String {
        self.session_mut().map(Session::take_text).unwrap_or_default()
    }

    /// The lines that the engine has read since the last call.
    #[wasm_bindgen(js_name = takeLines)]
    pub fn take_lines(&mut self) -> Vec<String> {
        self.session_mut().map(Session::take_lines).unwrap_or_default()
    }

    pub fn view(&self) -> String {
        self.session().map(Session::view).unwrap_or_default().into()
    }

    /// The position at this prompt. In the middle of a reply, it is the one at the prompt to come.
    pub fn position(&self) -> Option<Vec<u8>> {
        let session = self.session()?;
        session.position().or_else(|| {
            let mut future = session.clone();
            future.machine_mut().set_drawing(false);
            future.machine_mut().set_instant_disc(true);
            for _ in 0..FIELDS_OF_FORESIGHT {
                match future.advance(CYCLES_PER_FIELD) {
                    Status::Running => {}
                    Status::PageWait => future.type_text(" "),
                    Status::Prompt | Status::Halted(_) => break,
                }
            }
            future.position()
        })
    }

    /// Sets the game on its way to a position.
    pub fn place(&mut self, position: &[u8]) -> Result<(), JsError> {
        Ok(self.session_mut().map_or(Ok(()), |session| session.place(position))?)
    }
}
