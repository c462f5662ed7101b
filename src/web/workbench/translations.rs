//! Exports for the translations view: languages, their entries, and passwords.

use super::Workbench;
use crate::codec::password::PasswordCode;
use crate::codec::save_format;
use crate::formats::po;
use crate::game::language::{
    self, CodedText, CodedTextOptions, EntryKey, EntryStatus, Finding, Phrase, Progress, Translation, language_name,
    tidy_code,
};
use crate::web::values::{from_js, list_from_js, list_to_js, to_js};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct LanguageDetails {
    code: String,
    name: String,
    /// `None` for the original.
    progress: Option<Progress>,
    findings: Vec<Finding>,
    /// What MODE 7 shows for the characters that it lacks.
    respelt: Vec<String>,
}

#[derive(Serialize, Tsify)]
pub struct EntryRow {
    key: EntryKey,
    text: String,
    /// What the engine comes with, if this is one of its messages.
    fallback: Option<String>,
    notes: Vec<String>,
    status: EntryStatus,
    previous: Option<String>,
    comments: Vec<String>,
    /// The game no longer has its original.
    unused: bool,
}

#[derive(Serialize, Tsify)]
pub struct PasswordPlace {
    room: String,
    carried: Vec<String>,
}

#[wasm_bindgen]
impl Workbench {
    /// The original, then each translation.
    pub fn languages(&self) -> Result<Vec<Ts<LanguageDetails>>, JsError> {
        let game = &self.project.game;
        let findings = language::findings(game);
        let describe = |code: &str| {
            let coded_text =
                CodedText::new(game, &CodedTextOptions { language: Some(code), teletext: true, phrases: Phrase::ALL })?;
            let translation = game.languages.translation(code).filter(|_| code != game.languages.original);
            to_js(&LanguageDetails {
                code: code.into(),
                name: language_name(code),
                progress: translation.map(|translation| translation.progress(game)),
                findings: findings.iter().filter(|finding| finding.language == code).cloned().collect(),
                respelt: coded_text.respelt,
            })
        };
        game.languages.codes().into_iter().map(describe).collect()
    }

    /// Every entry beside its text in one language, and then the translations of text that has gone.
    pub fn translation(&self, code: &str) -> Result<Vec<Ts<EntryRow>>, JsError> {
        let game = &self.project.game;
        let blank = Translation::new(code);
        let translation = game.languages.translation(code).unwrap_or(&blank);
        let row = |key: &EntryKey, notes, unused| {
            let text = translation.texts.get(key);
            EntryRow {
                key: key.clone(),
                text: text.map(|text| text.text.clone()).unwrap_or_default(),
                fallback: blank.coded_text(game, key).map(String::from),
                notes,
                status: text.filter(|text| text.needs_checking()).map_or(EntryStatus::Done, |text| text.status),
                previous: text.and_then(|text| text.previous.clone()),
                comments: text.map(|text| text.comments.clone()).unwrap_or_default(),
                unused,
            }
        };
        let entries = language::entries(game);
        let current = entries.iter().map(|entry| row(&entry.key, language::notes(game, entry, None), false));
        let unused = translation.unused(&entries).filter(|(_, text)| !text.is_blank());
        list_to_js(current.chain(unused.map(|(key, _)| row(key, Vec::new(), true))))
    }

    /// Moves a translation to another entry of the same kind.
    pub fn reuse_translation(&mut self, code: &str, from: Ts<EntryKey>, original: String) -> Result<(), JsError> {
        let from = from_js(from)?;
        let translation = self.project.game.languages.translation_mut(code);
        let text = translation.texts.remove(&from).ok_or_else(|| JsError::new("That translation has gone."))?;
        translation.set(EntryKey::new(from.kind, original), text.text);
        Ok(())
    }

    pub fn delete_translations(&mut self, code: &str, keys: Vec<Ts<EntryKey>>) -> Result<(), JsError> {
        let keys = list_from_js(keys)?;
        self.project.game.languages.translation_mut(code).texts.retain(|key, _| !keys.contains(key));
        Ok(())
    }

    pub fn translate(&mut self, code: &str, key: Ts<EntryKey>, text: String) -> Result<(), JsError> {
        self.project.game.languages.set(code, from_js(key)?, text);
        Ok(())
    }

    /// Gives the code as we write it.
    pub fn add_language(&mut self, code: &str) -> Result<String, JsError> {
        let code = self.new_code(code)?;
        self.project.game.languages.add(Translation::new(&code));
        Ok(code)
    }

    pub fn set_original_language(&mut self, code: &str) -> Result<(), JsError> {
        let code = self.new_code(code)?;
        let old = std::mem::replace(&mut self.project.game.languages.original, code);
        self.project.settings.language.take_if(|chosen| *chosen == old);
        Ok(())
    }

    pub fn remove_language(&mut self, code: &str) {
        self.project.game.languages.translations.retain(|translation| translation.code != code);
        self.project.settings.language.take_if(|chosen| chosen == code);
    }

    /// With no code, a template.
    pub fn po_file(&self, code: Option<String>) -> String {
        po::write(&self.project.game, code.as_deref())
    }

    /// The password for a position that the player gave.
    pub fn write_password(&self, position: &[u8]) -> Result<String, JsError> {
        let format = save_format(&self.project.game);
        let state = format.open(format.split(position).0)?;
        Ok(PasswordCode::new(&self.project.game)?.write(&state))
    }

    /// Where a password leads.
    pub fn read_password(&self, password: &str) -> Result<Ts<PasswordPlace>, JsError> {
        let game = &self.project.game;
        let state = PasswordCode::new(game)?.read(password)?;
        let carried = state.carried().into_iter().map(|item| game.items[usize::from(item)].text.clone()).collect();
        to_js(&PasswordPlace { room: EntryKey::room(game, &game.rooms[usize::from(state.room)]).original, carried })
    }
}

impl Workbench {
    fn new_code(&self, text: &str) -> Result<String, JsError> {
        let code = tidy_code(text).ok_or_else(|| JsError::new("Give a language's code, such as es, cy or pt_BR."))?;
        if self.project.game.languages.codes().contains(&code.as_str()) {
            return Err(JsError::new(&format!("The game is already in {}.", language_name(&code))));
        }
        Ok(code)
    }
}
