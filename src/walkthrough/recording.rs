//! Makes a walkthrough of what was played on the engine.
//!
//! The engine reads whole sentences, and the rules only two words. So each line is stored as the two-word commands
//! that lead to the same position.

use super::Tester;
use super::text::{MOST_MOVES, Move, Walkthrough, one_line};
use super::turn::Rolls;
use crate::analysis::solver::{distinct_inputs, idle_input};
use crate::analysis::spelling::Spelling;
use crate::game::Vocabulary;
use crate::play::{PlayError, Referee};
use crate::rules::{Input, Position};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

/// The search for the commands in one line goes on from at most this many positions, and this many commands deep.
const MOST_POSITIONS: usize = 400;
const MOST_COMMANDS: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    #[error("this game did not start at the beginning; start again, and play the moves from there")]
    NotFromStart,
    #[error(
        "move {0}, {1}, jumps to a position that the moves before it do not lead to; start again, and leave it out"
    )]
    Jump(usize, String),
    #[error("there are no moves to keep")]
    Empty,
    #[error("there are over {MOST_MOVES} moves")]
    TooLong,
    #[error(transparent)]
    Play(#[from] PlayError),
}

/// A line as it was typed, the dice just before it, and the position just after.
pub struct Played {
    pub line: String,
    pub dice: u16,
    pub position: Position,
}

/// Two positions are the same but for their dice.
pub(super) fn are_alike(one: &Position, other: &Position) -> bool {
    let mut one = one.clone();
    one.dice = other.dice;
    one == *other
}

impl Tester<'_> {
    /// Plays a script on the engine, with the dice of a seed.
    pub fn record_script(&self, referee: &Referee, script: &[String], seed: u16) -> Result<Walkthrough, RecordError> {
        let mut opening = self.rules.blank(seed);
        self.rules.open(&mut opening, &mut ());
        let mut session = referee.play(&opening.to_save(&referee.save_format()), &[])?;
        let mut played = Vec::new();
        for line in script {
            let before = session.state();
            if before.over {
                break;
            }
            session.turn(line)?;
            played.push(Played {
                line: line.clone(),
                dice: before.dice,
                position: Position::from_save(&session.state()),
            });
        }
        self.record(&opening, &played)
    }

    pub fn record(&self, opening: &Position, played: &[Played]) -> Result<Walkthrough, RecordError> {
        if played.len() > MOST_MOVES {
            return Err(RecordError::TooLong);
        }
        let (spelling, inputs) =
            (Spelling::new(self.game, &self.rules.lexicon), distinct_inputs(self.game, &self.rules));
        let blank = self.rules.blank(1);
        let first = self.outcomes(&blank, None, &[]).find(|turn| are_alike(&turn.position, opening));
        let mut moves = vec![Move { command: String::new(), effects: first.ok_or(RecordError::NotFromStart)?.effects }];
        let mut positions = vec![opening.clone()];
        for (number, Played { line, dice, position: after }) in (1..).zip(played) {
            let mut position = positions[positions.len() - 1].clone();
            position.dice = *dice;
            let as_typed = self.rules.lexicon.parse(line).filter(|&input| {
                line.split_whitespace().count() <= 2 && self.rules.play(&position, &[input]).0 == *after
            });
            let commands = if as_typed.is_some() {
                vec![one_line(line).to_uppercase()]
            } else if let Some(at) = positions
                .iter()
                .rposition(|earlier| are_alike(earlier, after))
                .filter(|_| self.is_for_the_engine(line, &position, after))
            {
                // It took no turn, or it went back, as UNDO and RESTORE do.
                moves.truncate(at + 1);
                positions.truncate(at + 1);
                continue;
            } else {
                let inputs = self.way_between(&position, after, line, &inputs, &spelling);
                spelling.script(&inputs.ok_or_else(|| RecordError::Jump(number, one_line(line).to_uppercase()))?)
            };
            for command in commands {
                let turn = self.play(&position, Some(&command), Rolls::Dice);
                position = turn.position;
                positions.push(position.clone());
                moves.push(Move { command, effects: turn.effects });
            }
        }
        if moves.len() == 1 {
            Err(RecordError::Empty)
        } else {
            Ok(Walkthrough { game: None, moves, is_recorded: true })
        }
    }

    /// Whether a line that leads to an earlier position did so without taking a turn.
    fn is_for_the_engine(&self, line: &str, before: &Position, after: &Position) -> bool {
        let first = line.trim_start_matches(['#', ' ']).split(' ').next().unwrap_or_default();
        before == after
            || ["UNDO", "RESTORE", "RESTART", "PASSWORD"].iter().any(|word| word.eq_ignore_ascii_case(first))
    }

    /// Commands that lead from one position to another, with the words of `line` where there is a choice.
    fn way_between(
        &self,
        from: &Position,
        to: &Position,
        line: &str,
        inputs: &[Input],
        spelling: &Spelling,
    ) -> Option<Vec<Input>> {
        let key = |word: &str| Vocabulary::key(word, self.game.word_length);
        let typed: Vec<_> = line.split(|c: char| !c.is_alphanumeric()).map(key).collect();
        let strangeness = |input| spelling.command(input).split(' ').filter(|word| !typed.contains(&key(word))).count();
        let inputs: Vec<_> = inputs.iter().map(|&input| (input, strangeness(input))).collect();
        let distance = |position: &Position| {
            let moved = position.places().iter().zip(to.places()).filter(|(one, other)| one != other).count();
            moved + (position.flags ^ to.flags).count_ones() as usize + usize::from(position.room != to.room)
        };
        // The engine's own WAIT could be stored as a walk into a wall, but a later edit may put an exit there.
        let idle = idle_input(self.game, &self.rules);
        let (mut queue, mut seen) = (BinaryHeap::from([Reverse((0, 0, false, Vec::new()))]), HashSet::new());
        while let Some(Reverse((_, cost, _, way))) = queue.pop().filter(|_| seen.len() < MOST_POSITIONS) {
            let position = self.rules.play(from, &way).0;
            if position == *to {
                return Some(way);
            }
            if way.len() < MOST_COMMANDS && seen.insert(position.clone()) {
                for &(input, strangeness) in &inputs {
                    let (next, cost) = (self.rules.play(&position, &[input]).0, cost + 1 + strangeness);
                    // Whatever arrives comes before all that does not.
                    let rank = if next == *to { 0 } else { 1 + cost + 3 * distance(&next) };
                    queue.push(Reverse((rank, cost, input != idle, [&way[..], &[input]].concat())));
                }
            }
        }
        None
    }
}
