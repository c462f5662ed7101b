//! Short ways to write the actions that stand in for an interpreter's special code.

use crate::formats::action_numbers;
use crate::game::{Action, Command, Condition, Game, Op, Test};

pub fn conditions(tests: &[(Test, i16)]) -> Vec<Condition> {
    tests.iter().map(|&(test, argument)| Condition { test, argument }).collect()
}

pub fn commands(ops: &[(Op, i16)]) -> Vec<Command> {
    ops.iter().map(|&(op, operand)| Command::new(op, operand)).collect()
}

/// A line of the chain that the action before it began.
pub fn follow_on(tests: &[(Test, i16)], ops: &[(Op, i16)]) -> Action {
    Action { conditions: conditions(tests), commands: commands(ops), ..Action::default() }
}

/// An action that is tried on every turn.
pub fn always(tests: &[(Test, i16)], ops: &[(Op, i16)]) -> Action {
    Action { noun: Action::ALWAYS, ..follow_on(tests, ops) }
}

/// Adds a message to the game, and gives the command that prints it.
pub fn say(game: &mut Game, text: &str) -> (Op, i16) {
    let known = game.messages.iter().skip(1).position(|message| message == text).map(|at| at + 1);
    let number = known.unwrap_or_else(|| {
        game.messages.push(text.to_owned());
        game.messages.len() - 1
    });
    (Op::Say, number as i16)
}

/// Puts other commands in the place of each one of some value.
pub fn replace(game: &mut Game, old: Command, new: &[(Op, i16)]) {
    for action in &mut game.actions {
        let replaced = action.commands.iter().flat_map(|&it| if it == old { commands(new) } else { vec![it] });
        action.commands = replaced.collect();
    }
}

/// Marks as the win the action that prints this message and ends the game.
pub fn mark_win(game: &mut Game, message: i16) {
    for action in &mut game.actions {
        action.wins |= [Command::new(Op::Say, message), Command::new(Op::GameOver, 0)]
            .iter()
            .all(|it| action.commands.contains(it));
    }
}

/// Makes a chain of each action that has grown too long for one line.
pub fn split_long_actions(game: &mut Game) {
    game.actions = game.actions.iter().flat_map(action_numbers::lines_of).collect();
}
