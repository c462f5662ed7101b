//! One turn of a game, in Rust: the twin of the 6502 engine, for analysis that needs millions of turns.
//!
//! It takes commands of two words and prints nothing. A property test holds it equal to the engine.

mod input;
mod position;
mod turn;

pub use input::{Input, Lexicon, is_direction};
pub use position::Position;
pub use turn::{Ending, Observer};

use crate::game::limits::{self, LimitError};
use crate::game::{Action, Command, Condition, DIRECTION_COUNT, Game, Lamp, Test};
use std::ops::Range;

/// The chance of an automatic action that needs no dice.
const CERTAIN: u16 = 100;

/// A game's logic, arranged to be played quickly.
#[derive(Clone)]
pub struct Rules {
    pub lexicon: Lexicon,
    /// By action number.
    lines: Vec<MaskedLine>,
    /// For each verb, 0 being the automatic one, its actions in the order that they are tried.
    chains: Vec<Vec<Chain>>,
    exits: Vec<[u8; DIRECTION_COUNT]>,
    treasures: Vec<u8>,
    treasure_count: usize,
    treasure_room: u8,
    carry_limit: u16,
    item_count: usize,
    lamp_burns: bool,
    lamp: Lamp,
    /// The position before the opening turn.
    blank: Position,
}

/// An action and the follow-on lines that it continues to.
#[derive(Clone, Debug)]
pub struct Chain {
    /// 0 is any noun. For an automatic action, the chance.
    pub noun: u16,
    /// Action numbers.
    pub lines: Range<usize>,
}

/// An action, with its tests of flags gathered into masks, since most lines fail on those.
#[derive(Clone)]
struct MaskedLine {
    flags_set: u32,
    flags_clear: u32,
    conditions: Box<[Condition]>,
    commands: Box<[Command]>,
}

impl Rules {
    pub fn new(game: &Game) -> Result<Self, LimitError> {
        limits::check(game)?;
        Ok(Self {
            lexicon: Lexicon::new(game),
            lines: game.actions.iter().map(MaskedLine::new).collect(),
            chains: chains(game),
            exits: game.rooms.iter().map(|room| room.exits.map(|to| to as u8)).collect(),
            treasures: game.treasures().collect(),
            treasure_count: game.treasure_count.into(),
            treasure_room: game.treasure_room as u8,
            carry_limit: game.carry_limit.unwrap_or(u16::MAX),
            item_count: game.items.len(),
            lamp_burns: game.lamp_burns(),
            lamp: game.facts.lamp,
            blank: Position::new(game),
        })
    }

    /// The position before the opening turn. A game that rolls dice needs a seed other than 0.
    pub fn blank(&self, seed: u16) -> Position {
        Position { dice: seed, ..self.blank.clone() }
    }

    /// The actions of a verb in the order that they are tried, or with 0 the automatic ones.
    pub fn chains(&self, verb: u16) -> &[Chain] {
        self.chains.get(usize::from(verb)).map_or(&[], Vec::as_slice)
    }

    /// Those that a command tries, in order.
    pub fn called(&self, Input { verb, noun }: Input) -> impl Iterator<Item = &Chain> {
        self.chains(verb).iter().filter(move |chain| chain.noun == 0 || chain.noun == noun)
    }

    /// The first lines of those that it tries before this action. Automatic actions have no rivals.
    pub fn rivals(&self, input: Input, action: usize) -> impl Iterator<Item = usize> {
        self.called(input).map(|chain| chain.lines.start).take_while(move |&rival| input.verb != 0 && rival < action)
    }

    /// Every action that can be tried, with its verb.
    pub fn all_chains(&self) -> impl Iterator<Item = (u16, &Chain)> {
        (0..).zip(&self.chains).flat_map(|(verb, chains)| chains.iter().map(move |chain| (verb, chain)))
    }

    pub fn hands_are_full(&self, position: &Position) -> bool {
        u16::from(position.load()) >= self.carry_limit
    }

    pub fn stored_treasures(&self, position: &Position) -> usize {
        self.treasures.iter().filter(|&&item| position.place(item) == self.treasure_room).count()
    }
}

impl MaskedLine {
    fn new(action: &Action) -> Self {
        let mask = |test| {
            let flags = action.conditions.iter().filter(|condition| condition.test == test);
            flags.fold(0, |mask, condition| mask | 1 << condition.argument)
        };
        let others = action.conditions.iter().filter(|it| !matches!(it.test, Test::FlagSet | Test::FlagClear));
        Self {
            flags_set: mask(Test::FlagSet),
            flags_clear: mask(Test::FlagClear),
            conditions: others.copied().collect(),
            commands: action.commands.as_slice().into(),
        }
    }
}

/// Leaves out the actions whose words lie beyond the lists.
fn chains(game: &Game) -> Vec<Vec<Chain>> {
    let mut verbs = vec![Vec::new(); game.verbs.0.len().max(1)];
    for lines in game.chains() {
        let action = &game.actions[lines.start];
        let has_noun = action.verb == 0 || usize::from(action.noun) < game.nouns.0.len().max(1);
        if let Some(chains) = verbs.get_mut(usize::from(action.verb)).filter(|_| has_noun) {
            chains.push(Chain { noun: action.noun, lines });
        }
    }
    verbs
}
