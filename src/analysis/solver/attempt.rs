//! The pursuit of one goal: search after search, each with a different strategy, with the exhaustive one alongside.

use super::exhaustive::{Exhaustive, Luck};
use super::search::{BestFirst, Furthest, Strategy};
use super::{Outcome, Solver};
use crate::analysis::relaxation::Goal;
use crate::game::Operand;
use crate::rules::{Ending, Input, Position};
use std::rc::Rc;

/// No one strategy suits every game, so they take turns.
const STRATEGIES: [Strategy; 5] = [
    Strategy { weights: [1, 0], subgoal_share: 0 },
    Strategy { weights: [1, 0], subgoal_share: 100 },
    Strategy { weights: [2, 1], subgoal_share: 0 },
    Strategy { weights: [1, 0], subgoal_share: 50 },
    Strategy { weights: [3, 1], subgoal_share: 80 },
];
/// How many positions a search may hold: the first, and the largest, which takes about 100 MB.
const FIRST_SIZE: usize = 1500;
const LARGEST_SIZE: usize = 100_000;
/// The exhaustive search gets one part in this many of the effort.
const EXHAUSTIVE_SHARE: u64 = 8;
const MOST_IN_FOCUS: usize = 3;

/// What shows that a goal cannot be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// The game ends before the first move.
    Opening,
    /// Something that it needs can never come about.
    Relaxation,
    /// Every position has been tried.
    Exhaustion(Luck),
}

pub struct Attempt {
    goal: Goal,
    pub furthest: Furthest,
    /// The same, of the searches that set out to reach every subgoal.
    best_thorough: Option<Furthest>,
    start: Position,
    search: Option<BestFirst>,
    searches: usize,
    size: usize,
    exhaustive: Option<Exhaustive>,
    pub effort: u64,
    exhaustive_effort: u64,
}

impl Attempt {
    /// Sets out for one of some endings, unless it is plain at once that none can be reached.
    pub fn new(solver: &mut Solver, start: &Position, endings: &[Ending]) -> Result<Self, Proof> {
        let goal = solver.relaxation.goal(endings);
        let estimate = solver.relaxation.estimate(start, &goal).ok_or(Proof::Relaxation)?;
        Ok(Self {
            goal,
            furthest: Furthest { estimate, position: start.clone(), branches: Vec::new() },
            best_thorough: None,
            start: start.clone(),
            search: None,
            searches: 0,
            size: FIRST_SIZE,
            exhaustive: Some(Exhaustive::new(&solver.world, start, Luck::Any)),
            effort: 0,
            exhaustive_effort: 0,
        })
    }

    /// Works for some more effort, and gives the answer if it finds one.
    pub fn pursue(&mut self, solver: &mut Solver, effort: u64) -> Option<Result<Vec<Input>, Proof>> {
        let limit = self.effort + effort;
        while self.effort < limit {
            let before = solver.effort();
            let is_exhaustive = self.exhaustive.is_some() && self.exhaustive_effort * EXHAUSTIVE_SHARE < self.effort;
            let answer = if is_exhaustive { self.try_everything(solver) } else { self.search(solver).map(Ok) };
            let spent = solver.effort() - before + 1;
            self.effort += spent;
            self.exhaustive_effort += if is_exhaustive { spent } else { 0 };
            if answer.is_some() {
                return answer;
            }
        }
        // Takes in what the search in hand has reached so far.
        let mut search = self.search.take()?;
        self.note_progress(solver, &search);
        search.forget_relaxation();
        self.search = Some(search);
        None
    }

    fn try_everything(&mut self, solver: &mut Solver) -> Option<Result<Vec<Input>, Proof>> {
        self.search.iter_mut().for_each(BestFirst::forget_relaxation);
        let exhaustive = self.exhaustive.as_mut()?;
        match exhaustive.advance(solver, &self.goal) {
            Outcome::Going => {}
            Outcome::TooLarge => self.exhaustive = None,
            Outcome::Exhausted => return Some(Err(Proof::Exhaustion(exhaustive.luck))),
            Outcome::Found(script) => {
                if let Some(count) = solver.world.rules.moves_to_end(&self.start, &script, &self.goal.endings) {
                    return Some(Ok(script[..count].to_vec()));
                }
                *exhaustive = Exhaustive::new(&solver.world, &self.start, Luck::Dice);
            }
        }
        None
    }

    fn search(&mut self, solver: &mut Solver) -> Option<Vec<Input>> {
        let mut search = self.search.take().unwrap_or_else(|| self.next_search(solver));
        match search.advance(solver) {
            Outcome::Found(script) => return Some(script),
            Outcome::Going if !search.is_larger_than(self.size) => self.search = Some(search),
            _ => self.note_progress(solver, &search),
        }
        None
    }

    fn next_search(&mut self, solver: &mut Solver) -> BestFirst {
        let (strategy, focus) = (STRATEGIES[self.searches % STRATEGIES.len()], self.focus(solver));
        // Every other search starts with the best way so far, and may leave it at any point.
        let best = self.best_thorough.as_ref().filter(|_| solver.random.below(2) == 0).unwrap_or(&self.furthest);
        let way = if self.searches % 2 == 1 && self.searches >= STRATEGIES.len() { &best.branches[..] } else { &[] };
        self.searches += 1;
        self.size = LARGEST_SIZE.min(self.size + self.size / 12);
        BestFirst::new(solver, &self.start, self.goal.clone(), strategy, focus, way)
    }

    /// A few of the items that the deeds which have never been managed need.
    fn focus(&self, solver: &mut Solver) -> Vec<u8> {
        let world = Rc::clone(&solver.world);
        let operands = self.never_fired(solver).into_iter().flat_map(|action| world.game.actions[action].operands());
        let mut items: Vec<_> =
            operands.filter(|&(kind, _)| kind == Operand::Item).map(|(_, item)| item as u8).collect();
        items.retain(|&item| self.searches >= STRATEGIES.len() && world.rules.lexicon.noun_of(item).is_some());
        items.sort_by_cached_key(|_| solver.random.below(1 << 16));
        items.truncate(solver.random.below(MOST_IN_FOCUS + 1));
        items
    }

    /// The actions that seem to be needed and have never fired, the earliest needed first.
    pub fn never_fired(&self, solver: &mut Solver) -> Vec<usize> {
        solver.relaxation.estimate(&self.furthest.position, &self.goal);
        solver.relaxation.planned_actions().filter(|&action| !solver.simulator.ever_fired[action]).collect()
    }

    fn note_progress(&mut self, solver: &mut Solver, search: &BestFirst) {
        let Some(best) = search.best() else { return };
        let is_thorough = STRATEGIES[(self.searches - 1) % STRATEGIES.len()].subgoal_share == 100;
        if is_thorough && self.best_thorough.as_ref().is_none_or(|known| best.estimate.deeds <= known.estimate.deeds) {
            self.best_thorough = Some(best.clone());
        }
        let estimate = solver.relaxation.estimate(&best.position, &self.goal);
        if let Some(estimate) = estimate.filter(|estimate| estimate.deeds <= self.furthest.estimate.deeds) {
            self.furthest = Furthest { estimate, ..best };
        }
    }
}
