//! Exports for walkthroughs, and for starting the solver.

use super::Workbench;
use crate::codec::save_format;
use crate::disc::Disc;
use crate::play::Referee;
use crate::rules::Position;
use crate::walkthrough::{Played, RecordError, Results, Tester, Walkthrough};
use crate::web::solving::Search;
use crate::web::values::{JsBytes, list_from_js, to_js};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A move of the player's playthrough. The first is the opening.
#[derive(Deserialize, Tsify)]
pub struct PlayedMove {
    command: String,
    dice: u16,
    #[tsify(type = "Uint8Array")]
    position: JsBytes,
}

/// What the player needs to play a walkthrough just as it was recorded.
#[derive(Serialize, Tsify)]
pub struct Playback {
    start: JsBytes,
    commands: Vec<String>,
    dice: Vec<u16>,
    language: String,
}

#[wasm_bindgen]
impl Workbench {
    /// Replays them all. None if there are none.
    pub fn walkthroughs(&self) -> Result<Option<Ts<Results>>, JsError> {
        if self.project.walkthroughs.is_empty() {
            return Ok(None);
        }
        to_js(&Tester::new(&self.project)?.check_all()).map(Some)
    }

    pub fn walkthrough_text(&self, name: &str) -> Result<String, JsError> {
        self.project.walkthroughs.get(name).cloned().ok_or_else(|| JsError::new("that walkthrough has gone"))
    }

    /// Gives the text of a walkthrough of the player's moves.
    pub fn record_moves(&self, moves: Vec<Ts<PlayedMove>>) -> Result<String, JsError> {
        let format = save_format(&self.project.game);
        let played = |PlayedMove { command, dice, position: JsBytes(save) }| {
            let state = format.open(format.split(&save).0)?;
            Ok(Played { line: command, dice, position: Position::from_save(&state) })
        };
        let played = list_from_js(moves)?.into_iter().map(played).collect::<Result<Vec<_>, JsError>>()?;
        let (opening, rest) = played.split_first().ok_or(RecordError::Empty)?;
        Ok(Tester::new(&self.project)?.record(&opening.position, rest)?.to_string())
    }

    /// Gives the text of a walkthrough of a script, which may be one already. `name` may say which language it is in.
    pub fn record_script(&self, name: &str, text: &str, seed: Option<u16>) -> Result<String, JsError> {
        let (tester, script) = (Tester::new(&self.project)?, Walkthrough::read(text)?);
        if script.is_recorded {
            return Ok(script.to_string());
        }
        let referee = Referee::new(self.last_build()?.disc.clone(), tester.language_of(name))?;
        let seed = seed.or(self.project.settings.seed.map(u16::from)).unwrap_or(1);
        Ok(tester.record_script(&referee, &script.commands(), seed)?.to_string())
    }

    /// Gives the name that it got, which has a number added if `name` was taken.
    pub fn add_walkthrough(&mut self, name: &str, text: String) -> String {
        let name = Some(name.trim()).filter(|name| !name.is_empty()).unwrap_or("Walkthrough");
        let is_free =
            |name: &String| self.project.walkthroughs.keys().all(|it| it.to_lowercase() != name.to_lowercase());
        let name = [name.to_owned()].into_iter().chain((2..).map(|number| format!("{name} {number}"))).find(is_free);
        let name = name.unwrap_or_default();
        self.project.walkthroughs.insert(name.clone(), text);
        name
    }

    pub fn replace_walkthrough(&mut self, name: String, text: String) {
        self.project.walkthroughs.insert(name, text);
    }

    pub fn rename_walkthrough(&mut self, name: &str, new_name: &str) -> Result<String, JsError> {
        let text = self.walkthrough_text(name)?;
        self.remove_walkthrough(name);
        Ok(self.add_walkthrough(new_name, text))
    }

    pub fn remove_walkthrough(&mut self, name: &str) {
        self.project.walkthroughs.remove(name);
    }

    pub fn accept_walkthrough(&mut self, name: String) -> Result<(), JsError> {
        let accepted = Tester::new(&self.project)?.accept(&Walkthrough::read(&self.walkthrough_text(&name)?)?);
        self.replace_walkthrough(name, accepted.to_string());
        Ok(())
    }

    pub fn playback(&self, name: &str) -> Result<Ts<Playback>, JsError> {
        let (game, walkthrough) = (&self.project.game, Walkthrough::read(&self.walkthrough_text(name)?)?);
        let ((start, dice), format) = (Tester::new(&self.project)?.dice_for(&walkthrough), save_format(game));
        let start = JsBytes(format.write(&start.to_save(&format)));
        to_js(&Playback { start, commands: walkthrough.commands(), dice, language: game.languages.original.clone() })
    }

    /// `disc` is the project's own, if it has been built.
    pub fn search(&self, disc: Option<Vec<u8>>) -> Result<Search, JsError> {
        let disc = disc.and_then(|image| Disc::from_image(image).ok());
        Search::new(&self.project.game, self.project.settings.seed, disc)
    }
}
