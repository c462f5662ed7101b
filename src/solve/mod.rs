//! Answers "can this game be won?" for the command line, the npm package and the page: it runs the solver, has the
//! 6502 engine confirm each script, and puts the answer into words.

mod report;

pub use report::SearchReport;
#[cfg(test)]
pub use report::Verdict;

use crate::analysis::endings::{self, Evidence};
use crate::analysis::solver::{Attempt, Proof, Solver};
use crate::analysis::spelling::Spelling;
use crate::beeb::Model;
use crate::build::{BuildError, Builder};
use crate::disc::Disc;
use crate::game::limits::LimitError;
use crate::game::{Display, Game, Settings};
use crate::play::{PlayError, Referee};
use crate::rules::{Ending, Input, Position, Rules};
use serde::Serialize;
use std::collections::{BTreeMap, VecDeque};
use std::num::NonZeroU16;

/// In the solver's units of effort: one call of [`Solving::work`], which takes some hundredths of a second.
const SLICE: u64 = 100_000;
const WIN_SHORTENING: u64 = 2_500_000;
/// For each ending other than the win.
const ENDING_SEARCH: u64 = 400_000;
const ENDING_SHORTENING: u64 = 100_000;

#[derive(Debug, thiserror::Error)]
pub enum SolveError {
    #[error(transparent)]
    Limit(#[from] LimitError),
    #[error(transparent)]
    Build(#[from] BuildError),
    #[error(transparent)]
    Play(#[from] PlayError),
    #[error("the 6502 engine did not play the solver's script as the solver did; please report this, with the game")]
    Disagreement,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SearchProgress {
    /// What it is doing, as a sentence without its full stop.
    pub doing: String,
    /// From 0 to 100: how much of the way to the win it seems to have found.
    pub percent: u16,
}

enum Stage {
    Winning(Box<Attempt>),
    /// The endings that are still to be looked for.
    Endings(VecDeque<Ending>),
    Done,
}

/// A search in progress. Call [`work`](Self::work) until it is done or time is up, then [`report`](Self::report).
pub struct Solving {
    solver: Solver,
    evidence: Evidence,
    spelling: Spelling,
    seed: NonZeroU16,
    disc: Option<Disc>,
    start: Position,
    stage: Stage,
    first_estimate: u16,
    proof: Option<Proof>,
    /// The way to each ending that has been reached, shortened.
    scripts: BTreeMap<Ending, Vec<Input>>,
}

impl Solving {
    /// `disc` saves building one. It must be of this game, and any dice that it fixes are overruled by `seed`.
    pub fn new(game: &Game, seed: NonZeroU16, disc: Option<Disc>) -> Result<Self, SolveError> {
        let rules = Rules::new(game)?;
        let win = endings::win(game, &rules);
        let spelling = Spelling::new(game, &rules.lexicon);
        let mut start = rules.blank(seed.get());
        let scripts: BTreeMap<_, _> = rules.open(&mut start, &mut ()).map(|it| (it, Vec::new())).into_iter().collect();
        let game = Game { art: Default::default(), ..game.clone() };
        let mut solver = Solver::new(game, rules, win.endings.clone());
        let attempt = if start.over { Err(Proof::Opening) } else { Attempt::new(&mut solver, &start, &win.endings) };
        let first_estimate = attempt.as_ref().map_or(0, |attempt| attempt.furthest.estimate.deeds);
        let (evidence, stage, proof) = (win.evidence, Stage::Done, attempt.as_ref().err().copied());
        let mut solving = Self { solver, evidence, spelling, seed, disc, start, stage, first_estimate, proof, scripts };
        solving.stage = attempt.map_or_else(|_| solving.other_endings(), |attempt| Stage::Winning(Box::new(attempt)));
        Ok(solving)
    }

    fn other_endings(&self) -> Stage {
        let all = endings::all(&self.solver.world.game, &self.solver.world.rules).into_iter();
        Stage::Endings(all.filter(|ending| !self.solver.wins.contains(ending) && !self.start.over).collect())
    }

    /// Does a little more. Gives false when there is nothing left to do.
    pub fn work(&mut self) -> bool {
        match &mut self.stage {
            Stage::Winning(attempt) => {
                let Some(answer) = attempt.pursue(&mut self.solver, SLICE) else { return true };
                match answer {
                    Ok(script) => self.keep(script, &self.solver.wins.clone(), WIN_SHORTENING),
                    Err(proof) => self.proof = Some(proof),
                }
                self.stage = self.other_endings();
            }
            Stage::Endings(waiting) => {
                let Some(ending) = waiting.pop_front() else {
                    self.stage = Stage::Done;
                    return false;
                };
                let script = self.solver.way_to(ending).map(<[Input]>::to_vec).or_else(|| {
                    let mut attempt = Attempt::new(&mut self.solver, &self.start, &[ending]).ok()?;
                    attempt.pursue(&mut self.solver, ENDING_SEARCH)?.ok()
                });
                script.into_iter().for_each(|script| self.keep(script, &[ending], ENDING_SHORTENING));
            }
            Stage::Done => return false,
        }
        true
    }

    fn keep(&mut self, script: Vec<Input>, endings: &[Ending], effort: u64) {
        let script = self.solver.shorten(&self.start, script, endings, effort);
        self.scripts.extend(self.solver.world.rules.play(&self.start, &script).1.map(|ending| (ending, script)));
    }

    pub fn progress(&self) -> SearchProgress {
        let (doing, percent) = match &self.stage {
            Stage::Winning(attempt) => {
                let (all, left) = (self.first_estimate.max(1), attempt.furthest.estimate.deeds);
                let rooms = self.solver.visited().iter().filter(|&&seen| seen).count();
                let doing = format!("Looking for the win: {rooms} rooms seen, and about {left} things left to do");
                (doing, (100 * u32::from(all.saturating_sub(left)) / u32::from(all)) as u16)
            }
            Stage::Endings(waiting) => (format!("Looking for other endings: {} to go", waiting.len()), 100),
            Stage::Done => ("Replaying on the 6502 engine".into(), 100),
        };
        SearchProgress { doing, percent }
    }

    /// The 6502 engine, at its first prompt.
    fn referee(&self) -> Result<Referee, SolveError> {
        let game = &self.solver.world.game;
        let language = &game.languages.original;
        // A translation into the game's own language may have changed its words.
        let given = self.disc.clone().filter(|_| game.languages.translation(language).is_none());
        if let Some(referee) = given.and_then(|disc| Referee::new(disc, language).ok()) {
            return Ok(referee);
        }
        let mut plain = game.clone();
        plain.languages.translations.clear();
        let settings = Settings { display: Display::Text, seed: Some(self.seed), ..Settings::default() };
        Ok(Referee::new(Builder::default().quick_build(&plain, &settings, Model::B)?.disc, language)?)
    }

    /// The position after the opening turn, as a save, from which every script in the report plays, and its dice.
    pub fn start(&self) -> (Vec<u8>, u16) {
        let format = crate::codec::save_format(&self.solver.world.game);
        (format.write(&self.start.to_save(&format)), self.start.dice)
    }
}
