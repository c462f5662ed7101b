//! ScottKit source, the language in which authors write games today.
//!
//! What we write keeps our additions in comments, so ScottKit compiles it: a line that opens with `#beebsaga` holds one
//! of our own directives, and `#=12` after a message or a group of words keeps its number. Authors may also use `or`,
//! `after`, `description` and named flags and counters, which the compiler turns into ordinary actions.

mod compiler;
mod descriptions;
pub mod editor;
mod facts;
mod keywords;
mod lexer;
mod lowering;
mod names;
mod numbering;
mod parser;
mod slips;
mod syntax;
mod variables;
mod writer;

pub use facts::with_facts;
pub(super) use facts::{lines as fact_lines, read_line as read_fact_line};
pub use keywords::{ADDED, CONDITIONS, KEYWORDS, RESULTS, WIN, meaning, spelling};
pub use lowering::HELPER_COMMENT;
pub(super) use lowering::with_short_follow_ons;
pub use names::Names;
pub use variables::keep_numbers;
pub use writer::write;

use super::{ReadError, Span};
use crate::analysis::checks::Subject;
use crate::game::Game;
use crate::ordering::Order;
use serde::Serialize;

/// More would bury the first, which is the one to mend.
const MOST_ERRORS: usize = 30;
const EARLY_LINES: usize = 20;

#[derive(Clone, Debug)]
pub struct Compiled {
    /// Facts that the source does not give are those of [`crate::game::Facts::assumed`].
    pub game: Game,
    pub map: SourceMap,
    pub names: Names,
    /// Things that ScottKit accepts, but that are unlikely to be meant.
    pub warnings: Vec<ReadError>,
    /// A warning for each named flag that no action tests, with its number. A picture may test it.
    pub untested_flags: Vec<(i16, ReadError)>,
}

/// Where each thing is written, by its number. What the source leaves unsaid, such as room 0, has no span.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SourceMap {
    /// An action that does not fit one line becomes several, which share a span.
    pub actions: Vec<Option<Span>>,
    pub rooms: Vec<Option<Span>>,
    pub items: Vec<Option<Span>>,
    pub messages: Vec<Option<Span>>,
    pub verbs: Vec<Option<Span>>,
    pub nouns: Vec<Option<Span>>,
}

impl SourceMap {
    pub fn span(&self, subject: Subject) -> Option<Span> {
        let (spans, number) = match subject {
            Subject::Game => return None,
            Subject::Action(number) => (&self.actions, number),
            Subject::Room(number) => (&self.rooms, number),
            Subject::Item(number) => (&self.items, number),
            Subject::Message(number) => (&self.messages, number),
            Subject::Verb(number) => (&self.verbs, number),
            Subject::Noun(number) => (&self.nouns, number),
        };
        *spans.get(number)?
    }
}

/// Adds to a list of errors or warnings, unless it has enough.
fn report(list: &mut Vec<ReadError>, span: Span, message: String) {
    if list.len() < MOST_ERRORS {
        list.push(ReadError::at(span, message));
    }
}

/// Whether some early line opens as a clause of the language does, or else the whole text parses.
pub fn is_sck(text: &str) -> bool {
    let opens_clause = |line: &str| {
        let mut words = line.split_whitespace();
        match words.next() {
            Some("room" | "item") => words.nth(1).is_none_or(|text| text.starts_with('"')),
            Some("action" | "occur" | "verbgroup" | "noungroup" | "wordlen" | "maxload" | "lighttime") => true,
            _ => false,
        }
    };
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.take(EARLY_LINES).any(opens_clause) || parser::parse(text).is_ok_and(|source| !source.rooms.is_empty())
}

/// On failure there is at least one error. They come in the order of the text.
pub fn read(text: &str) -> Result<Compiled, Vec<ReadError>> {
    parser::parse(text).and_then(|source| compiler::compile(&source)).map_err(|mut errors| {
        errors.order_by_key(|error| error.span.map(|span| span.from));
        errors
    })
}
