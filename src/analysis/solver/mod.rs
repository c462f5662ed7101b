//! Searches for the ways that a game can end. `docs/testing.md` says how.
//!
//! The solver keeps no clock. It works for as much effort as it is given, so the same question gets the same answer.

mod attempt;
mod exhaustive;
mod macro_action;
mod moves;
mod novelty;
mod search;
mod simulator;
mod tasks;

pub use attempt::{Attempt, Proof};
pub use exhaustive::Luck;
pub use moves::{distinct_inputs, idle_input};
pub use tasks::Task;

use super::relaxation::Relaxation;
use crate::game::{DARK_FLAG, Game, Op};
use crate::rules::{Ending, Input, Position, Rules};
use macro_action::{Aim, Delays, MacroAction};
use moves::Moves;
use search::Random;
use simulator::Simulator;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// What never changes during a search.
pub struct World {
    pub game: Game,
    pub rules: Rules,
    moves: Moves,
}

impl World {
    pub fn new(game: Game, rules: Rules) -> Self {
        Self { moves: Moves::new(&game, &rules), game, rules }
    }

    /// The player's action, among the lines that fired in a turn.
    fn answer(&self, lines: &[usize]) -> Option<usize> {
        lines.first().copied().filter(|&action| self.game.actions[action].verb != 0)
    }
}

/// A move after which the game goes on, but provably cannot be won.
pub struct LosingMove {
    /// From the start. All but the last are from a winning script.
    pub moves: Vec<Input>,
    /// The player's action that the last move fires.
    pub action: Option<usize>,
    pub position: Position,
}

/// What one step of a search comes to.
enum Outcome {
    Going,
    Found(Vec<Input>),
    /// It has nothing left to try.
    Exhausted,
    TooLarge,
}

/// What searches share, and keep from one to the next.
pub struct Solver {
    pub world: Rc<World>,
    pub wins: Vec<Ending>,
    simulator: Simulator,
    relaxation: Relaxation,
    random: Random,
    /// How many positions have been estimated.
    estimates: u64,
    /// The first way found to each ending.
    endings: BTreeMap<Ending, Vec<Input>>,
    /// For each action, when a known winning game first fires it.
    guide: Vec<Option<u32>>,
}

impl Solver {
    pub fn new(game: Game, rules: Rules, wins: Vec<Ending>) -> Self {
        let relaxation = Relaxation::new(&game, &rules, &wins.iter().map(|ending| ending.action).collect::<Vec<_>>());
        let world = Rc::new(World::new(game, rules));
        let (simulator, endings) = (Simulator::new(Rc::clone(&world)), BTreeMap::new());
        Self { world, wins, simulator, relaxation, random: Random(0), estimates: 0, endings, guide: Vec::new() }
    }

    /// All the work so far, in units of about one turn of play. A desktop does some millions a second.
    pub fn effort(&self) -> u64 {
        self.simulator.turns + self.estimates * self.relaxation.effort()
    }

    /// A way to an ending that some attempt has come upon. It leads from that attempt's start.
    pub fn way_to(&self, ending: Ending) -> Option<&[Input]> {
        self.endings.get(&ending).map(Vec::as_slice)
    }

    /// By room.
    pub fn visited(&self) -> &[bool] {
        &self.simulator.ever_visited
    }

    /// The place in a script of its first move that is more than walking, or else of its last.
    pub fn first_task(&self, start: &Position, script: &[Input]) -> usize {
        let mut position = start.clone();
        let is_task = |&input: &Input| {
            let is_walking = self.world.moves.is_passage(position.room, input);
            self.world.rules.step(&mut position, input, &mut ());
            !is_walking
        };
        script.iter().position(is_task).unwrap_or(script.len() - 1)
    }

    /// Has searches try first the deeds of a game that won, in its order.
    pub fn be_guided_by(&mut self, tasks: &[Task]) {
        let order = |action| tasks.iter().position(|task| task.action == Some(action)).map(|order| order as u32);
        self.guide = (0..self.world.game.actions.len()).map(order).collect();
    }

    /// A way from the last of some positions to a room, an item or a flag that none of them had, and that is not
    /// known to lose the game. It is the start of `promising` if that will do, and empty if nothing will.
    pub fn way_to_something_new(&mut self, history: &[Position], promising: &[Input]) -> Vec<Input> {
        let (world, here) = (Rc::clone(&self.world), &history[history.len() - 1]);
        let is_new = |now: &Position| {
            let is_fresh = |item| now.is_present(item) && history.iter().all(|then| !then.is_present(item));
            history.iter().all(|then| then.room != now.room)
                || history.iter().fold(now.flags, |new, then| new & !then.flags) & !(1 << DARK_FLAG) != 0
                || world.game.item_numbers().any(is_fresh)
                || (0..u8::MAX).any(|item| now.carries(item) && history.iter().all(|then| !then.carries(item)))
        };
        let relaxation = &mut self.relaxation;
        relaxation.explore(here);
        let deeds = relaxation.ready_deeds().map(|(rule, step, _)| Aim::Deed(rule, step));
        let rooms = (0..).take(world.game.rooms.len()).filter(|&room| relaxation.walking_rank(room).is_some());
        let items = world.game.item_numbers().filter(|&item| relaxation.taking_rank(item).is_some());
        let aims = deeds.chain(rooms.map(Aim::Room)).chain(items.map(Aim::Item));
        let macros: Vec<_> = aims.map(|aim| MacroAction::new(&world, relaxation, here, aim)).collect();
        self.simulator.worths.clear();
        let playouts = macros.iter().filter_map(|it| it.run(&mut self.simulator, here, Delays::default()));
        let mut ways: Vec<_> = playouts.map(|playout| playout.moves).collect();
        ways.sort_by_key(Vec::len);
        self.simulator.new_endings.clear();
        let up_to_news = |way: &[Input]| {
            let mut position = here.clone();
            let last = way.iter().position(|&input| {
                world.rules.step(&mut position, input, &mut ());
                is_new(&position)
            })?;
            (!self.is_lost(&position)).then(|| way[..=last].to_vec())
        };
        [promising].into_iter().chain(ways.iter().map(Vec::as_slice)).find_map(up_to_news).unwrap_or_default()
    }

    /// Whether the relaxation proves that no play wins from here.
    pub fn is_lost(&mut self, position: &Position) -> bool {
        let relaxation = &mut self.relaxation;
        self.estimates += 1;
        position.over || relaxation.estimate(position, &relaxation.goal(&self.wins)).is_none()
    }

    /// The relaxation, having explored a position.
    pub fn explore(&mut self, position: &Position) -> &Relaxation {
        self.relaxation.explore(position);
        &self.relaxation
    }

    /// Tries every command at each turn of a winning script. Each mistake is given once, and deaths not at all.
    pub fn dead_ends(&mut self, start: &Position, script: &[Input]) -> Vec<LosingMove> {
        let (world, mut position) = (Rc::clone(&self.world), start.clone());
        let (mut found, mut known) = (Vec::new(), BTreeSet::new());
        for (turn, &next) in script.iter().enumerate() {
            let mut waited = position.clone();
            world.rules.step(&mut waited, world.moves.idle, &mut ());
            for &input in world.moves.all.iter().filter(|input| input.noun != Input::ALL) {
                let (mut after, mut lines) = (position.clone(), Vec::new());
                world.rules.step(&mut after, input, &mut lines);
                let action = world.answer(&lines);
                let mistake = action.ok_or((input, input.direction().map(|_| position.room)));
                let dies = lines.iter().any(|&action| world.game.actions[action].has(Op::Die));
                let is_fall = input.direction().is_some()
                    && position.is_dark()
                    && usize::from(after.room) + 1 == world.game.rooms.len();
                let is_news = !(after.over || dies || is_fall || after == waited || known.contains(&mistake));
                // If doing nothing loses too, then time or luck is to blame, and not the move.
                if is_news && self.is_lost(&after) && !self.is_lost(&waited) {
                    known.insert(mistake);
                    found.push(LosingMove { moves: [&script[..turn], &[input]].concat(), action, position: after });
                }
            }
            world.rules.step(&mut position, next, &mut ());
        }
        found
    }
}
