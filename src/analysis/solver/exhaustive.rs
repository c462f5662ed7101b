//! Tries every command in every position, the nearest first. In a small game that finds the shortest win, or proves
//! that there is none.

use super::{Outcome, Solver, World};
use crate::analysis::relaxation::Goal;
use crate::game::{LAMP_SPENT_FLAG, Lamp, Operand};
use crate::rules::{Input, Observer, Position};
use rustc_hash::FxHashSet;
use std::rc::Rc;

/// About 60 MB.
const MOST_POSITIONS: usize = 150_000;
/// A turn in which the dice decide more things than this has too many outcomes to try.
const MOST_ROLLS: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    /// Whatever has a chance may happen or not, in every turn.
    Any,
    /// As the position's dice will fall.
    Dice,
}

/// Decides each roll that matters by the next bit of `choices`.
struct Choices<'a> {
    world: &'a World,
    choices: Option<u32>,
    rolls: u32,
}

impl Observer for Choices<'_> {
    fn luck(&mut self, action: usize, rolled: bool) -> bool {
        let Some(choices) = self.choices.filter(|_| self.world.moves.matters[action]) else { return rolled };
        self.rolls += 1;
        choices.unbounded_shr(self.rolls - 1) & 1 == 1
    }
}

pub struct Exhaustive {
    pub luck: Luck,
    /// Each with the one before it, and the move between them.
    positions: Vec<(Rc<Position>, usize, Input)>,
    seen: FxHashSet<Rc<Position>>,
    next: usize,
    /// Whether the lamp's running out can change anything but the dark, which only kills those who ask for it.
    lamp_matters: bool,
}

impl Exhaustive {
    pub fn new(World { game, moves, .. }: &World, start: &Position, luck: Luck) -> Self {
        Self {
            luck,
            positions: vec![(Rc::new(start.clone()), 0, moves.idle)],
            seen: FxHashSet::default(),
            next: 0,
            lamp_matters: game.facts.lamp == Lamp::Removed
                || game.operands(Operand::Flag).any(|flag| flag == LAMP_SPENT_FLAG),
        }
    }

    /// Tries every move from one more position. With [`Luck::Any`], what it finds may need luck that the dice do not give.
    pub fn advance(&mut self, solver: &mut Solver, goal: &Goal) -> Outcome {
        let Some((from, ..)) = self.positions.get(self.next).cloned() else { return Outcome::Exhausted };
        self.next += 1;
        solver.estimates += 1;
        if solver.relaxation.estimate(&from, goal).is_none() {
            return Outcome::Going;
        }
        let world = Rc::clone(&solver.world);
        for &input in &world.moves.all {
            let (mut choices, mut most_rolls) = (0, 0);
            while choices < 1 << most_rolls {
                let mut position = Position::clone(&from);
                let mut luck =
                    Choices { world: &world, choices: (self.luck == Luck::Any).then_some(choices), rolls: 0 };
                let ending = world.rules.step(&mut position, input, &mut luck);
                solver.simulator.turns += 1;
                (choices, most_rolls) = (choices + 1, most_rolls.max(luck.rolls));
                if ending.is_some_and(|ending| goal.endings.contains(&ending)) {
                    return Outcome::Found(self.script(input));
                }
                if most_rolls > MOST_ROLLS || self.positions.len() >= MOST_POSITIONS {
                    return Outcome::TooLarge;
                }
                if self.luck == Luck::Any {
                    position.dice = 0;
                }
                if !self.lamp_matters {
                    position.light = -1;
                }
                if !position.over && position != *from && !self.seen.contains(&position) {
                    let position = Rc::new(position);
                    self.seen.insert(Rc::clone(&position));
                    self.positions.push((position, self.next - 1, input));
                }
            }
        }
        Outcome::Going
    }

    fn script(&self, last: Input) -> Vec<Input> {
        let back =
            std::iter::successors(Some(self.next - 1), |&at| Some(self.positions[at].1)).take_while(|&at| at != 0);
        let mut moves: Vec<_> = [last].into_iter().chain(back.map(|at| self.positions[at].2)).collect();
        moves.reverse();
        moves
    }
}
