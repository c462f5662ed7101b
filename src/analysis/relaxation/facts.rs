//! The facts and rules that the relaxation is made of.

use crate::game::{self, Condition, Game, Test};

pub const CARRIED: u8 = game::CARRIED as u8;
pub const NOWHERE: u8 = game::NOWHERE as u8;

/// Something that holds at some time, from a given position on.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fact {
    /// The player is in a room.
    At(u8),
    /// The player goes to room 0 by way of a spare room that has never been used.
    SwapsIntoNowhere,
    /// The player swaps rooms with a spare one. Number 0 is command 80's.
    SwapsRoom(u8),
    Always,
    Flag(i16, bool),
    /// An item is in one of its tracked places: those that an action might tell from the rest.
    In(u8, u8),
    NotIn(u8, u8),
    /// An item is in a place that is not tracked.
    Elsewhere(u8),
    /// The same, and the player is there too.
    Stray(u8),
    /// An item is put down in whatever room the player is in.
    Loose(u8),
    /// An item is in the player's room.
    Here(u8),
    /// The first line of a chain can fire.
    Ready(usize),
    Fires(usize),
    FullScore,
    /// One of these. With none, it never holds.
    Any(Vec<Fact>),
    /// It comes about, but an automatic action may punish it.
    Risked(Box<Fact>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    /// Walking, picking up, putting down, and whatever follows by itself.
    Routine,
    /// A step in the story.
    Deed,
    /// Walking into a danger. It may be survived, so it cannot be ruled out.
    LastResort,
    /// What the rules seem to allow, but hardly any game does.
    Loophole,
}

/// What the player does to use a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlanStep {
    Nothing,
    Take(u8),
    Drop(u8),
    /// Leaves an item in a room.
    Bring(u8, u8),
    /// Makes a line fire, in a room if that is known. `head` is the first line of its chain.
    Fire {
        action: usize,
        head: usize,
        room: Option<u8>,
    },
    /// Starts a chain in a room.
    Stand(u8),
    Wait,
}

impl PlanStep {
    pub fn action(self) -> Option<usize> {
        if let Self::Fire { action, .. } = self { Some(action) } else { None }
    }
}

pub struct RelaxedRule {
    pub needs: Vec<Fact>,
    /// How many of its needs may stay false.
    pub spare: usize,
    pub gives: Vec<Fact>,
    pub cost: Cost,
    pub step: PlanStep,
}

/// What must hold for a condition to, in a given room or in any.
pub fn fact(game: &Game, Condition { test, argument }: Condition, room: Option<u8>) -> Fact {
    let item = argument as u8;
    let start = || game.items[usize::from(item)].start as u8;
    let here = room.map_or(Fact::Here(item), |room| Fact::In(item, room));
    match (test, room) {
        (Test::Carried, _) => Fact::In(item, CARRIED),
        (Test::NotCarried, _) => Fact::NotIn(item, CARRIED),
        (Test::Here, _) => here,
        (Test::Present, _) => Fact::Any(vec![Fact::In(item, CARRIED), here]),
        (Test::NotHere | Test::NotPresent, Some(room)) => Fact::NotIn(item, room),
        (Test::NotPresent, None) => Fact::NotIn(item, CARRIED),
        (Test::At, Some(room)) if room != item => Fact::Any(Vec::new()),
        (Test::NotAt, Some(room)) if room == item => Fact::Any(Vec::new()),
        (Test::At, _) => Fact::At(item),
        (Test::FlagSet | Test::FlagClear, _) => Fact::Flag(argument, test == Test::FlagSet),
        (Test::InPlay, _) => Fact::NotIn(item, NOWHERE),
        (Test::OutOfPlay, _) => Fact::In(item, NOWHERE),
        (Test::Unmoved, _) => Fact::In(item, start()),
        (Test::Moved, _) => Fact::NotIn(item, start()),
        _ => Fact::Always,
    }
}

pub fn concerns_room(condition: &Condition) -> bool {
    matches!(condition.test, Test::At | Test::NotAt | Test::Here | Test::NotHere | Test::Present | Test::NotPresent)
}
