//! Exports for what every view knows of the project, and for the settings view.

use super::Workbench;
use crate::formats::{ReadError, sck};
use crate::game::language::{Voice, language_name};
use crate::game::{Facts, Settings};
use crate::web::values::{from_js, to_js};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    #[serde(flatten)]
    #[tsify(type = "Required<Facts>")]
    facts: Facts,
    voice: Voice,
    #[tsify(type = "Required<Settings>")]
    settings: Settings,
    /// Each one's code and name.
    languages: Vec<(String, String)>,
    rooms: Vec<String>,
    pictures: usize,
    file: String,
    format: &'static str,
    size: usize,
    notes: Vec<String>,
    source_errors: Vec<ReadError>,
}

#[derive(Deserialize, Tsify)]
pub struct Amendments(#[tsify(type = "Settings & Facts & { voice?: Voice }")] Map<String, Value>);

#[wasm_bindgen]
impl Workbench {
    pub fn summary(&self) -> Result<Ts<Summary>, JsError> {
        let (project, game) = (&self.project, &self.project.game);
        to_js(&Summary {
            facts: game.facts.clone(),
            voice: game.languages.voice,
            settings: project.settings.clone(),
            languages: game.languages.codes().into_iter().map(|code| (code.into(), language_name(code))).collect(),
            rooms: game.rooms.iter().map(|room| room.text.clone()).collect(),
            pictures: game.art.count(),
            file: project.file.clone(),
            format: project.format.description(),
            size: project.size,
            notes: project.notes.clone(),
            source_errors: project.draft.as_deref().and_then(|draft| sck::read(draft).err()).unwrap_or_default(),
        })
    }

    /// Changes the settings and facts that `changes` names, and leaves the rest.
    pub fn amend_settings(&mut self, changes: Ts<Amendments>) -> Result<(), JsError> {
        let Amendments(changes) = from_js(changes)?;
        let project = &mut self.project;
        let facts = amended(&project.game.facts, &changes)?;
        project.settings = amended(&project.settings, &changes)?;
        if let Some(voice) = changes.get("voice") {
            project.game.languages.voice = Voice::deserialize(voice)?;
        }
        project.set_facts(facts);
        Ok(())
    }
}

fn amended<T: Serialize + DeserializeOwned>(old: &T, changes: &Map<String, Value>) -> serde_json::Result<T> {
    let mut value = serde_json::to_value(old)?;
    for (name, field) in value.as_object_mut().into_iter().flatten() {
        if let Some(change) = changes.get(name) {
            field.clone_from(change);
        }
    }
    serde_json::from_value(value)
}
