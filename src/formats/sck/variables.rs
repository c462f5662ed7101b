//! Numbers the flags and counters that the source calls by name.
//!
//! Names take the lowest free numbers, in the order in which they are first met. Where an edit would thus renumber
//! some, [`keep_numbers`] adds a line such as `#beebsaga flags rung=1 lit=2`, so the source alone decides its game.

use super::keywords::{EXTENSION, PINS, spelling, suggestion};
use super::lexer::SourceToken;
use super::syntax::{Access, Parsed, Role};
use super::{MOST_ERRORS, Names, parser};
use crate::formats::ReadError;
use crate::game::{DARK_FLAG, LAMP_SPENT_FLAG, Op, limits};
use std::collections::{BTreeMap, BTreeSet};

pub const FLAGS: i16 = limits::FLAGS as i16;
pub const SPARE_COUNTERS: i16 = limits::SPARES as i16;

/// The flags or the counters of one source.
pub struct Variables<'a> {
    role: Role,
    /// The first use of each name, in order.
    names: Vec<SourceToken<'a>>,
    /// In the order in which they are given out, the numbers that nothing has.
    pub free: Vec<i16>,
    pub numbers: BTreeMap<&'a str, i16>,
}

/// Whether a word is a name that a flag or counter may have.
pub fn is_name(word: &str) -> bool {
    word.starts_with(char::is_alphabetic)
        && word.chars().all(|letter| letter.is_alphanumeric() || "_-".contains(letter))
}

impl<'a> Variables<'a> {
    /// `former` has the names that an earlier version of the source gave, by number.
    pub fn new(source: &Parsed<'a>, role: Role, former: &[String]) -> Self {
        let uses = || source.symbols.iter().filter(|symbol| symbol.role == role && symbol.usage != Access::Pins);
        let mut taken: BTreeSet<i16> = uses().filter_map(|symbol| symbol.token.text.parse().ok()).collect();
        let mut results = source.actions.iter().flat_map(|action| &action.results);
        let mut free: Vec<_> = if role == Role::Flag {
            taken.extend([DARK_FLAG, LAMP_SPENT_FLAG]);
            taken.extend(results.any(|step| matches!(step.code, Op::SetFlagZero | Op::ClearFlagZero)).then_some(0));
            (1..FLAGS).chain([0]).collect()
        } else {
            (0..SPARE_COUNTERS).collect()
        };
        free.retain(|number| !taken.contains(number));

        let mut known = BTreeSet::new();
        let names = uses().map(|symbol| symbol.token).filter(|name| is_name(name.text) && known.insert(name.text));
        let mut variables = Self { role, names: names.collect(), free, numbers: BTreeMap::new() };
        let pinned = source.pins.iter().filter(|pins| pins.role == role).flat_map(|pins| pins.numbers.iter().copied());
        let former = || former.iter().map(String::as_str).zip(0..).filter(|(name, _)| !name.is_empty());
        for (name, number) in pinned.chain(former()) {
            if let Some(name) = known.get(name) {
                variables.give(name, number);
            }
        }
        // A new name takes the number of one that has gone, since it is most likely the same one renamed.
        let vacated: Vec<_> = former().map(|(_, number)| number).collect();
        for name in variables.names.clone() {
            let number = vacated.iter().find(|number| variables.free.contains(number)).or(variables.free.first());
            if let Some(&number) = number {
                variables.give(name.text, number);
            }
        }
        variables
    }

    fn give(&mut self, name: &'a str, number: i16) {
        if self.free.contains(&number) && !self.numbers.contains_key(name) {
            self.free.retain(|&free| free != number);
            self.numbers.insert(name, number);
        }
    }

    /// The names by number. A number that has none has an empty one.
    pub fn list(&self) -> Vec<String> {
        let mut list = vec![String::new(); self.numbers.values().max().map_or(0, |&last| last as usize + 1)];
        self.numbers.iter().for_each(|(&name, &number)| list[number as usize] = name.to_owned());
        list
    }

    /// An error at the first name for which no number is left.
    pub fn shortage(&self) -> Option<ReadError> {
        let name = self.names.iter().find(|name| !self.numbers.contains_key(name.text))?;
        let message = match self.role {
            Role::Flag => format!(
                "no flag is left for {}: there are {FLAGS}, and two are the engine's. Use one again once its puzzle \
                 is over, or test where an item is",
                name.text
            ),
            _ => format!("no counter is left for {}: there are {SPARE_COUNTERS}. Use one again", name.text),
        };
        Some(ReadError::at(name.span, message))
    }

    /// A warning, with the number, for each name that the source never uses in one way.
    pub fn never(&self, source: &Parsed, usage: Access) -> Vec<(i16, ReadError)> {
        let used = source.symbols.iter().filter(|symbol| symbol.role == self.role && symbol.usage == usage);
        let used: BTreeSet<_> = used.map(|symbol| symbol.token.text).collect();
        let warn = |name: &SourceToken| {
            let thing = if self.role == Role::Flag { "flag" } else { "counter" };
            let verb = if usage == Access::Defines { "set" } else { "tested" };
            let others = self.numbers.keys().copied().filter(|other| used.contains(other));
            let ending = Some(suggestion(name.text, others)).filter(|hint| !hint.is_empty()).unwrap_or(".".into());
            let message = format!("The {thing} {} is never {verb}{ending}", name.text);
            Some((*self.numbers.get(name.text)?, ReadError::at(name.span, message)))
        };
        self.names.iter().filter(|name| !used.contains(name.text)).take(MOST_ERRORS).filter_map(warn).collect()
    }
}

/// The source, with its `#beebsaga flags` and `counters` lines written or mended if that is needed for each name to
/// keep the number that it has in `former`.
pub fn keep_numbers(text: &str, former: &Names) -> String {
    let mut text = text.to_owned();
    for (role, former) in [(Role::Flag, &former.flags), (Role::Counter, &former.counters)] {
        let Ok(source) = parser::parse(&text) else { break };
        let wanted = Variables::new(&source, role, former);
        let line = source.pins.iter().find(|pins| pins.role == role);
        let is_stale = |&(name, number): &(&str, i16)| wanted.numbers.get(name) != Some(&number);
        let is_right = Variables::new(&source, role, &[]).numbers == wanted.numbers;
        if is_right && !line.is_some_and(|line| line.numbers.iter().any(is_stale)) {
            continue;
        }
        let names = wanted.list().into_iter().enumerate().filter(|(_, name)| !name.is_empty());
        let pins: String = names.map(|(number, name)| format!(" {name}={number}")).collect();
        match line.map(|line| line.bytes.clone()) {
            Some(bytes) => text.replace_range(bytes, &pins),
            None => {
                let (gap, keyword) = (if text.ends_with('\n') { "\n" } else { "\n\n" }, spelling(PINS, role));
                text +=
                    &format!("{gap}# This line keeps each name's number as you edit.\n{EXTENSION} {keyword}{pins}\n");
            }
        }
    }
    text
}
