//! Source as it is parsed, with its names not yet looked up.

use super::lexer::SourceToken;
use crate::formats::{ReadError, Span};
use crate::game::{DIRECTION_COUNT, Op, Test};
use std::collections::BTreeMap;
use std::ops::Range;

#[derive(Default)]
pub struct Parsed<'a> {
    /// The directives that take one value, by their keyword. Of two alike, the later holds.
    pub settings: BTreeMap<&'a str, SourceToken<'a>>,
    /// Room 0, if it is given a text.
    pub nowhere: Option<RoomClause<'a>>,
    /// From room 1.
    pub rooms: Vec<RoomClause<'a>>,
    pub items: Vec<ItemClause<'a>>,
    pub actions: Vec<ActionClause<'a>>,
    /// Each has at least one word.
    pub verb_groups: Vec<Vec<SourceToken<'a>>>,
    pub noun_groups: Vec<Vec<SourceToken<'a>>>,
    pub pins: Vec<Pins<'a>>,
    /// The words in the order of the text, each with what it stands for there.
    pub symbols: Vec<Mention<'a>>,
    pub warnings: Vec<ReadError>,
}

pub struct RoomClause<'a> {
    pub name: SourceToken<'a>,
    pub text: SourceToken<'a>,
    pub exits: [Option<SourceToken<'a>>; DIRECTION_COUNT],
    pub span: Span,
}

pub struct ItemClause<'a> {
    pub name: SourceToken<'a>,
    pub text: SourceToken<'a>,
    pub called: Option<SourceToken<'a>>,
    pub description: Option<SourceToken<'a>>,
    pub start: Start<'a>,
    pub span: Span,
}

/// Where an item starts.
pub enum Start<'a> {
    Numbered(u16),
    Named(SourceToken<'a>),
}

pub struct ActionClause<'a> {
    pub trigger: Trigger<'a>,
    /// The groups of conditions that `or` separates. There is at least one, which may be empty.
    pub alternatives: Vec<Vec<Term<'a, Test>>>,
    pub results: Vec<Term<'a, Op>>,
    pub comment: &'a str,
    pub wins: bool,
    /// From its keyword to the end of its conditions.
    pub span: Span,
}

pub enum Trigger<'a> {
    Words(SourceToken<'a>, Option<SourceToken<'a>>),
    /// The chance in percent, and the number of turns after `after`.
    Chance(u16, Option<i16>),
}

/// A condition or a result.
pub struct Term<'a, Code> {
    pub code: Code,
    /// The named counter that it works on, in place of the main one.
    pub counter: Option<SourceToken<'a>>,
    pub arguments: Vec<SourceToken<'a>>,
}

/// A line such as `#beebsaga flags rung=1 lit=2`.
pub struct Pins<'a> {
    pub role: Role,
    pub numbers: Vec<(&'a str, i16)>,
    /// From the end of `flags` to the end of the last number.
    pub bytes: Range<usize>,
}

#[derive(Clone, Copy)]
pub struct Mention<'a> {
    pub token: SourceToken<'a>,
    pub role: Role,
    pub usage: Access,
}

/// What a word stands for, by its place in a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Room,
    Item,
    Flag,
    Counter,
    Direction,
    Condition,
    /// Where a result may stand, or else the next clause.
    Result,
    Clause,
    /// The word after `#beebsaga`.
    Directive,
    /// The value of the fact with this keyword.
    Fact(&'static str),
    /// A number, a text or a word that the player types.
    Other,
}

/// What a clause does with a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Declares a room or an item, sets a flag, or changes a counter.
    Defines,
    /// Tests or prints it.
    Reads,
    Mentions,
    /// Gives it a number, in a line of [`Pins`].
    Pins,
}
