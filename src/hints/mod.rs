//! Hints for a player, worked out from the present position by the solver. They need only the disc.

mod file;

pub use file::Logic;

use crate::analysis::solver::{Attempt, Luck, Proof, Solver, Task};
use crate::analysis::spelling::Spelling;
use crate::disc::Disc;
use crate::play::{PlayError, Referee, hints_on};
use crate::rules::{Input, Position, Rules};
use serde::Serialize;

/// In the solver's units of effort: one call of [`Hints::work`], the shortening of a new plan, and how long to look
/// for a win from an earlier move.
const SLICE: u64 = 50_000;
const SHORTENING: u64 = 600_000;
const LOOKING_BACK: u64 = 1_500_000;

#[derive(Debug, thiserror::Error)]
pub enum HintError {
    #[error("this disc has no hints, or has them from a later release")]
    NoFile,
    #[error("the game did not do as the hint expected")]
    Disagreement,
    #[error(transparent)]
    Play(#[from] PlayError),
}

/// The next thing to do, from the vaguest part of it to the plainest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Suggestion {
    /// Where to go, unless it is to be done here.
    pub room: Option<u8>,
    /// The word for the thing that matters, if one does.
    pub thing: Option<String>,
    /// The way there, and then the command itself.
    pub commands: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Advice {
    /// The next step of a whole way to win.
    OnTheWay {
        suggestion: Suggestion,
    },
    /// No whole way was found, but this has not been done yet.
    SomethingNew {
        suggestion: Suggestion,
    },
    NoIdea,
    /// It is proved that the game cannot be won from here. `back` is the place among the positions given of the last
    /// that is not proved lost too, and `is_sure` says that a win was found from there.
    Lost {
        back: Option<usize>,
        is_sure: bool,
        win_is_a_guess: bool,
    },
}

enum HintStage {
    Searching(Box<Attempt>),
    /// The present position is lost, and this earlier one is being tried.
    LookingBack(usize, Box<Attempt>),
    Planned {
        is_whole: bool,
    },
    Lost {
        back: Option<usize>,
        is_sure: bool,
    },
}

pub struct Hints {
    solver: Solver,
    referee: Referee,
    spelling: Spelling,
    guide: Vec<Task>,
    win_is_a_guess: bool,
    /// The game so far, ending with the present position.
    positions: Vec<Position>,
    /// The moves that hints are being given from, and where they start. Keeping to one plan keeps hints from going in
    /// circles.
    plan: Option<(Position, Vec<Input>)>,
    stage: HintStage,
}

impl Hints {
    /// `number` is the game's, in a collection.
    pub fn new(disc: Disc, number: Option<usize>, language: &str) -> Result<Self, HintError> {
        let logic = hints_on(&disc, number).and_then(Logic::from_bytes).ok_or(HintError::NoFile)?;
        let game = logic.game().ok_or(HintError::NoFile)?;
        let rules = Rules::new(&game).map_err(|_| HintError::NoFile)?;
        let mut spelling = logic.spelling(language).cloned().unwrap_or_else(|| Spelling::new(&game, &rules.lexicon));
        let mut solver = Solver::new(game, rules, logic.wins.clone());
        solver.be_guided_by(&logic.guide);
        let (referee, stage) =
            (Referee::of_game(disc, number, language)?, HintStage::Lost { back: None, is_sure: false });
        spelling.all = referee.word_for_all().unwrap_or(spelling.all);
        let Logic { guide, win_is_a_guess, .. } = logic;
        Ok(Self { solver, referee, spelling, guide, win_is_a_guess, positions: Vec::new(), plan: None, stage })
    }

    /// Starts on a hint for the last of some positions, which are saves of each move so far.
    pub fn ask(&mut self, saves: &[Vec<u8>]) -> Result<(), HintError> {
        let format = self.referee.save_format();
        let read = |save: &Vec<u8>| format.open(format.split(save).0).map(|it| Position::from_save(&it));
        self.positions = saves.iter().map(read).collect::<Result<_, _>>().map_err(PlayError::from)?;
        let rooms = self.solver.world.game.rooms.len();
        let is_in_a_room =
            |it: &Position| it.spare_rooms.iter().chain([&it.room]).all(|&room| usize::from(room) < rooms);
        let here = self.positions.last().filter(|_| self.positions.iter().all(is_in_a_room));
        let here = here.ok_or(HintError::Disagreement)?.clone();
        self.stage = match self.known_way(&here) {
            Some(way) => self.adopt(&here, way, true),
            None => match self.attempt(&here) {
                Some(attempt) => HintStage::Searching(attempt),
                None => self.look_back(self.positions.len() - 1),
            },
        };
        Ok(())
    }

    fn attempt(&mut self, position: &Position) -> Option<Box<Attempt>> {
        let wins = self.solver.wins.clone();
        Attempt::new(&mut self.solver, position, &wins).ok().filter(|_| !position.over).map(Box::new)
    }

    /// A win by the rest of the plan, by going back to the plan, or by the author's way.
    fn known_way(&mut self, here: &Position) -> Option<Vec<Input>> {
        let (solver, plan) = (&mut self.solver, self.plan.as_ref());
        let wins = |rest: &&[Input]| solver.world.rules.moves_to_end(here, rest, &solver.wins).is_some();
        let rest = plan.and_then(|(_, moves)| (0..moves.len()).rev().map(|done| &moves[done..]).find(wins));
        if let Some(rest) = rest {
            return Some(rest.to_vec());
        }
        let tasks = plan.map(|(start, moves)| solver.world.tasks(start, moves, &[])).unwrap_or_default();
        let way = solver.rejoin(here, &tasks).or_else(|| solver.rejoin(here, &self.guide))?;
        Some(self.shorten(here, way))
    }

    fn shorten(&mut self, start: &Position, way: Vec<Input>) -> Vec<Input> {
        self.solver.shorten(start, way, &self.solver.wins.clone(), SHORTENING)
    }

    fn adopt(&mut self, start: &Position, moves: Vec<Input>, is_whole: bool) -> HintStage {
        self.plan = Some((start.clone(), moves));
        HintStage::Planned { is_whole }
    }

    /// The positions from `lost` on are lost.
    fn look_back(&mut self, lost: usize) -> HintStage {
        for back in (0..lost).rev() {
            let position = self.positions[back].clone();
            let Some(attempt) = self.attempt(&position) else { continue };
            return match self.known_way(&position) {
                Some(_) => HintStage::Lost { back: Some(back), is_sure: true },
                None => HintStage::LookingBack(back, attempt),
            };
        }
        HintStage::Lost { back: None, is_sure: false }
    }

    /// Does a little more. Gives false once there is nothing to be gained by going on.
    pub fn work(&mut self) -> bool {
        let (at, attempt) = match &mut self.stage {
            HintStage::Searching(attempt) => (self.positions.len() - 1, attempt),
            HintStage::LookingBack(back, attempt) => (*back, attempt),
            _ => return false,
        };
        let (is_now, position) = (at + 1 == self.positions.len(), self.positions[at].clone());
        self.stage = match attempt.pursue(&mut self.solver, SLICE) {
            None if is_now || attempt.effort < LOOKING_BACK => return true,
            Some(Ok(way)) => {
                let way = self.shorten(&position, way);
                let planned = self.adopt(&position, way, true);
                if is_now { planned } else { HintStage::Lost { back: Some(at), is_sure: true } }
            }
            // A second try has other dice, so losing with these proves nothing.
            None | Some(Err(Proof::Exhaustion(Luck::Dice))) if !is_now => {
                HintStage::Lost { back: Some(at), is_sure: false }
            }
            None | Some(Err(Proof::Exhaustion(Luck::Dice))) => self.something_new(&[]),
            Some(Err(_)) => self.look_back(at),
        };
        true
    }

    fn something_new(&mut self, furthest: &[Input]) -> HintStage {
        let here = self.positions[self.positions.len() - 1].clone();
        let way = self.solver.way_to_something_new(&self.positions, furthest);
        self.adopt(&here, way, false)
    }

    /// The best that can be said so far. Its commands have been tried on the engine.
    pub fn advice(&mut self) -> Result<Advice, HintError> {
        if let HintStage::Searching(attempt) = &self.stage {
            self.stage = self.something_new(&attempt.furthest.moves());
        }
        let lost = |back, is_sure| Advice::Lost { back, is_sure, win_is_a_guess: self.win_is_a_guess };
        Ok(match (&self.stage, self.plan.as_ref().filter(|(_, moves)| !moves.is_empty())) {
            (&HintStage::Lost { back, is_sure }, _) => lost(back, is_sure),
            (&HintStage::LookingBack(back, _), _) => lost(Some(back), false),
            (HintStage::Planned { is_whole: true }, Some(plan)) => Advice::OnTheWay { suggestion: self.suggest(plan)? },
            (_, Some(plan)) => Advice::SomethingNew { suggestion: self.suggest(plan)? },
            (_, None) => Advice::NoIdea,
        })
    }

    fn suggest(&self, (start, moves): &(Position, Vec<Input>)) -> Result<Suggestion, HintError> {
        let (rules, format) = (&self.solver.world.rules, self.referee.save_format());
        let walk = self.solver.first_task(start, moves);
        let (steps, last) = (&moves[..=walk], moves[walk]);
        let commands = self.spelling.script(steps);
        let end = rules.play(start, steps).0;
        if self.referee.play(&start.to_save(&format), &commands)?.state() != end.to_save(&format) {
            return Err(HintError::Disagreement);
        }
        let room = if last.direction().is_some() { end.room } else { rules.play(start, &moves[..walk]).0.room };
        let thing = Some(self.spelling.noun(last.noun)).filter(|word| !word.is_empty() && last.direction().is_none());
        let room = Some(room).filter(|&room| room != start.room);
        Ok(Suggestion { room, thing: thing.map(str::to_owned), commands })
    }
}
