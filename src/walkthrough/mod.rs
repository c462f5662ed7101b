//! Stored walkthroughs: recording them, replaying them after an edit, and seeing what they leave out.
//! `docs/testing.md` describes the file and the comparison.

mod coverage;
mod recording;
mod replay;
mod text;
mod turn;

pub use coverage::{Coverage, Tally};
pub use recording::{Played, RecordError};
pub use replay::Difference;
#[cfg(test)]
pub use text::TextError;
pub use text::Walkthrough;

use crate::analysis::endings::{self, Win};
use crate::build::{Build, BuildError};
use crate::disc::Disc;
use crate::formats::Project;
use crate::formats::sck::Names;
use crate::game::Game;
use crate::game::limits::LimitError;
use crate::hints::Logic;
use crate::rules::{Position, Rules};
use recording::are_alike;
use replay::Replay;
use serde::Serialize;
use std::collections::BTreeMap;
use text::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Standing {
    /// It goes as it was recorded.
    Same,
    Differs,
    /// A bare script. It was played with the game's seed, or else 1, and has no record to be compared with.
    Unrecorded,
    /// A bare script in another of the game's languages, which was not played.
    Translated,
    Unreadable,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Checked {
    pub name: String,
    pub standing: Standing,
    /// A sentence with no capital or full stop.
    pub summary: String,
    pub commands: Vec<String>,
    pub wins: bool,
    /// It differs, or cannot be read, or is a bare script that does not win.
    pub has_failed: bool,
    pub difference: Option<Difference>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Results {
    pub walkthroughs: Vec<Checked>,
    pub coverage: Coverage,
}

/// The disc for a link or an export. The project's shortest winning walkthrough goes with it, to guide the hints.
pub fn guided_disc(project: &Project, build: &Build) -> Result<Disc, BuildError> {
    let tester = Tester::new(project).ok().filter(|_| !project.walkthroughs.is_empty());
    build.link_disc_with(tester.and_then(|tester| tester.guided_hints()))
}

/// A game, ready to have walkthroughs played on it.
pub struct Tester<'a> {
    project: &'a Project,
    game: &'a Game,
    rules: Rules,
    names: Names,
    /// For each random event that can change the position, the name that walkthroughs know it by.
    marks: BTreeMap<usize, String>,
    win: Win,
}

impl<'a> Tester<'a> {
    pub fn new(project: &'a Project) -> Result<Self, LimitError> {
        let (game, names) = (&project.game, project.names());
        let rules = Rules::new(game)?;
        let win = endings::win(game, &rules);
        Ok(Self { project, game, marks: turn::marks(game, &rules), rules, names, win })
    }

    /// Replays every walkthrough in the project.
    pub fn check_all(&self) -> Results {
        let mut turns = Vec::new();
        let check = |(name, text): (&String, &String)| {
            let checked = |standing, summary| Checked {
                name: name.clone(),
                standing,
                summary,
                commands: Vec::new(),
                wins: false,
                has_failed: standing == Standing::Unreadable,
                difference: None,
            };
            let walkthrough = match Walkthrough::read(text) {
                Ok(walkthrough) => walkthrough,
                Err(error) => return checked(Standing::Unreadable, error.to_string()),
            };
            let commands = walkthrough.commands();
            if !walkthrough.is_recorded && self.language_of(name) != self.game.languages.original {
                return Checked {
                    commands,
                    ..checked(Standing::Translated, "it is in another language, and has not been recorded".into())
                };
            }
            let replay = self.replay(&walkthrough);
            let wins = self.wins(&replay);
            let ends = match replay.turns.iter().any(|turn| turn.ending.is_some()) {
                _ if wins => "wins",
                true => "ends the game",
                false => "stops",
            };
            let course =
                format!("it {ends} after {} move{}", commands.len(), if commands.len() == 1 { "" } else { "s" });
            let (standing, summary) = match &replay.difference {
                Some(difference) => (Standing::Differs, difference.summary.clone()),
                None if walkthrough.is_recorded => (Standing::Same, course),
                None => (Standing::Unrecorded, format!("{course}, but what each does has not been recorded")),
            };
            turns.extend(replay.turns);
            let has_failed = standing == Standing::Differs || standing == Standing::Unrecorded && !wins;
            Checked { commands, wins, has_failed, difference: replay.difference, ..checked(standing, summary) }
        };
        let walkthroughs = self.project.walkthroughs.iter().map(check).collect();
        Results { walkthroughs, coverage: self.coverage(&turns, &self.project.source_map()) }
    }

    /// A bare script whose name ends in a language's code, as `walkthrough.fr` does, is in that language.
    pub fn language_of(&self, name: &str) -> &'a str {
        let languages = &self.game.languages;
        name.rsplit_once('.').and_then(|(_, code)| languages.find(code)).unwrap_or(&languages.original)
    }

    fn wins(&self, replay: &Replay) -> bool {
        replay.turns.iter().any(|turn| turn.ending.is_some_and(|ending| self.win.endings.contains(&ending)))
    }

    /// The same commands, with what they do now.
    pub fn accept(&self, walkthrough: &Walkthrough) -> Walkthrough {
        let turns = walkthrough.moves.iter().zip(self.replay(walkthrough).turns);
        let moves = turns.map(|(old, turn)| Move { command: old.command.clone(), effects: turn.effects }).collect();
        Walkthrough { game: walkthrough.game.clone(), moves, is_recorded: true }
    }

    /// The position after the opening, and for each move dice with which the engine will play it as it was recorded.
    pub fn dice_for(&self, walkthrough: &Walkthrough) -> (Position, Vec<u16>) {
        let turns = self.replay(walkthrough).turns;
        let dice = |(pair, Move { command, .. }): (&[turn::PlayedTurn], &Move)| {
            let (mut before, input) = (pair[0].position.clone(), self.rules.lexicon.parse(command));
            let gives_the_same = |&dice: &u16| {
                before.dice = dice;
                are_alike(&self.rules.play(&before, input.as_slice()).0, &pair[1].position)
            };
            // Small numbers roll alike, so start from a different large one each time.
            let first = pair[0].position.dice;
            (0..=u16::MAX)
                .map(|step| first.wrapping_add(step.wrapping_mul(40_503)))
                .filter(|&dice| dice != 0)
                .find(gives_the_same)
                .unwrap_or(1)
        };
        (turns[0].position.clone(), turns.windows(2).zip(&walkthrough.moves[1..]).map(dice).collect())
    }

    /// The game's file for hints, with the shortest walkthrough that wins to guide them. `None` if there is none.
    fn guided_hints(&self) -> Option<Vec<u8>> {
        let walkthroughs = self.project.walkthroughs.values().filter_map(|text| Walkthrough::read(text).ok());
        let best =
            walkthroughs.filter(|it| it.is_recorded && self.wins(&self.replay(it))).min_by_key(|it| it.moves.len())?;
        let (start, dice) = self.dice_for(&best);
        let commands = best.commands().into_iter().zip(dice);
        let (moves, dice): (Vec<_>, Vec<_>) =
            commands.filter_map(|(command, dice)| Some((self.rules.lexicon.parse(&command)?, dice))).unzip();
        Some(Logic::of(self.game, &self.project.settings)?.guided(&start, &moves, &dice)?.to_bytes())
    }
}
