//! A script without its walking. It can be followed from another position, or with parts left out, which is how
//! scripts are shortened.

use super::simulator::{Playout, Simulator};
use super::{Solver, World};
use crate::game::{DARK_FLAG, DROP, GET, Op};
use crate::rules::{Ending, Input, Position};
use serde::{Deserialize, Serialize};

/// How many neighbouring tasks, or moves, are left out together.
const SPANS: [usize; 6] = [1, 2, 3, 4, 6, 10];
/// Rejoining a game takes time in proportion to the square of its length.
const MOST_TASKS: usize = 1000;

/// A move that is more than a step on the way, with the room that it was made in.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Task {
    room: u8,
    input: Input,
    /// The player's action that it fired.
    pub(super) action: Option<usize>,
}

impl World {
    /// A script without its walking. `dice` may give the dice for each move.
    pub fn tasks(&self, start: &Position, script: &[Input], dice: &[u16]) -> Vec<Task> {
        let mut position = start.clone();
        let task = |(turn, &input): (usize, &Input)| {
            position.dice = dice.get(turn).copied().unwrap_or(position.dice);
            let (before, mut lines) = (position.clone(), Vec::new());
            self.rules.step(&mut position, input, &mut lines);
            let is_walking = self.moves.is_passage(before.room, input)
                && (before.flags ^ position.flags) & !(1 << DARK_FLAG) == 0
                && before.places() == position.places()
                && !position.over;
            (!is_walking).then_some(Task { room: before.room, input, action: self.answer(&lines) })
        };
        script.iter().enumerate().filter_map(task).collect()
    }
}

/// Goes and does a task, unless it cannot be done as it was before.
fn follow_one(simulator: &mut Simulator, playout: &mut Playout, task: Task) {
    simulator.try_out(playout, |simulator, playout| {
        (simulator.watched, playout.now.has_fired) = (task.action, false);
        simulator.walk_to(playout, task.room) && {
            let load = playout.position().load();
            let was_overloaded = simulator.play(playout, task.input).was_overloaded;
            match task.action {
                Some(_) => playout.now.has_fired && !was_overloaded,
                None => !matches!(task.input.verb, GET | DROP) || playout.position().load() != load,
            }
        }
    });
}

/// Does what it can of some tasks, and gives the whole playout if that comes to one of the endings.
fn follow(simulator: &mut Simulator, mut playout: Playout, tasks: &[Task], endings: &[Ending]) -> Option<Vec<Input>> {
    for &task in tasks {
        if playout.position().over {
            break;
        }
        follow_one(simulator, &mut playout, task);
    }
    playout.now.ending.filter(|ending| endings.contains(ending)).map(|_| playout.moves)
}

impl Solver {
    /// Tries to win from a position by the later tasks of a game that won, doing as few of them as it can.
    pub fn rejoin(&mut self, position: &Position, tasks: &[Task]) -> Option<Vec<Input>> {
        let mut rests = (0..tasks.len().min(MOST_TASKS)).rev().map(|first| &tasks[first..]);
        let found = rests.find_map(|rest| follow(&mut self.simulator, Playout::from(position), rest, &self.wins));
        self.simulator.new_endings.clear();
        found
    }

    /// Leaves out whatever a script can do without, for about so much effort. It still ends in one of the endings.
    pub fn shorten(&mut self, start: &Position, mut script: Vec<Input>, endings: &[Ending], effort: u64) -> Vec<Input> {
        let (world, simulator) = (&*self.world, &mut self.simulator);
        let (World { game, rules, moves }, limit) = (world, simulator.turns + effort);
        let mut length = usize::MAX;
        while script.len() < length {
            length = script.len();
            for span in SPANS {
                let (mut tasks, mut so_far, mut next) = (world.tasks(start, &script, &[]), Playout::from(start), 0);
                while next + span < tasks.len() && simulator.turns < limit {
                    let way = follow(simulator, so_far.clone(), &tasks[next + span..], endings);
                    if let Some(shorter) = way.filter(|way| way.len() <= script.len()) {
                        script = shorter;
                        tasks.drain(next..next + span);
                    } else {
                        follow_one(simulator, &mut so_far, tasks[next]);
                        next += 1;
                    }
                }
            }
            // Where luck matters, a new route may fail although the old one still works with some moves cut.
            for span in SPANS {
                let (mut so_far, mut next) = (start.clone(), 0);
                while next + span < script.len() && simulator.turns < limit {
                    simulator.turns += (script.len() - next - span) as u64;
                    if let Some(count) = rules.moves_to_end(&so_far, &script[next + span..], endings) {
                        script.drain(next..next + span);
                        script.truncate(next + count);
                    } else {
                        rules.step(&mut so_far, script[next], &mut ());
                        next += 1;
                    }
                }
            }
        }
        simulator.new_endings.clear();
        // QUIT often scores before it ends the game, but a winner would sooner type SCORE.
        if let Some((last, earlier)) = script.split_last_mut() {
            let before = rules.play(start, earlier).0;
            let only_scores = |it: Ending| endings.contains(&it) && !game.actions[it.action].has(Op::GameOver);
            let mut inputs = [*last].into_iter().chain(moves.all.iter().copied());
            *last = inputs.find(|&input| rules.play(&before, &[input]).1.is_some_and(only_scores)).unwrap_or(*last);
        }
        script
    }
}
