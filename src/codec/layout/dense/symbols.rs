//! Writes a group of records as the symbols of a grammar. The logic is one group, and each language another.

use super::runs::{Group, Run};
use super::{CONTEXT_FIELDS, Field, Series, States};
use crate::codec::text::grammar::{Allowance, CodeKind, Grammar, TokenAt};

/// As a member of a list code: the symbol is in the main code, and follows.
pub const ESCAPE: usize = usize::MAX;
/// As a member of a code: the record is over. It has the codeword of all ones, so it is never stored.
pub const END: usize = usize::MAX - 1;

/// What one codeword stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Symbol {
    /// The number of its field's code.
    pub code: usize,
    /// A token of the grammar, or in a direct code a value. A fragment's value is its token, until it has a number.
    pub member: usize,
}

pub struct Symbols {
    pub grammar: Grammar,
    /// The fragments, which the grammar has made, come last.
    pub series: Vec<(Series, Vec<Vec<Symbol>>)>,
}

impl Symbols {
    /// `None` if the group needs more entries than are allowed.
    pub fn new(group: &Group, states: &States, allowance: Allowance) -> Option<Self> {
        let sequence = |(series, run): (Series, &Run)| run.sequence(states, series > Series::Words);
        let grammar = Grammar::find(&group.runs().map(sequence).collect::<Vec<_>>(), allowance)?;
        let mut parses = grammar.parses.iter();
        let mut record = |runs: &Vec<Run>| {
            runs.iter().zip(parses.by_ref()).flat_map(|(run, parse)| run_symbols(run, parse, &grammar)).collect()
        };
        let mut series: Vec<_> =
            group.0.iter().map(|(series, records)| (*series, records.iter().map(&mut record).collect())).collect();
        if series.len() > Series::Words as usize {
            let body = |(_, body): (_, &[TokenAt])| body.iter().flat_map(|&used| use_symbols(used, &grammar)).collect();
            series.push((Series::Fragments, grammar.fragments().map(body).collect()));
        }
        Some(Self { grammar, series })
    }

    pub fn all(&self) -> impl Iterator<Item = Symbol> {
        self.series.iter().flat_map(|(_, records)| records).flatten().copied()
    }
}

/// A direct value comes where it is read, even in the middle of a token.
fn run_symbols(run: &Run, parse: &[TokenAt], grammar: &Grammar) -> Vec<Symbol> {
    let (mut symbols, mut parse, mut left_of_token) = (Vec::new(), parse.iter(), 0);
    for &(field, value) in &run.values {
        if field.is_direct() {
            symbols.push(Symbol { code: field.code(), member: value.into() });
        } else if left_of_token > 0 {
            left_of_token -= 1;
        } else if let Some(&used) = parse.next() {
            symbols.extend(use_symbols(used, grammar));
            left_of_token = grammar.tokens[used.token].length - 1;
        }
    }
    symbols
}

fn use_symbols(used: TokenAt, grammar: &Grammar) -> impl Iterator<Item = Symbol> {
    grammar.choices(used).map(|choice| {
        let code = match choice.code {
            CodeKind::List(context) => CONTEXT_FIELDS[usize::from(context)].code(),
            CodeKind::Main(code) => code.into(),
            CodeKind::Fragments => Field::Fragment.code(),
        };
        Symbol { code, member: choice.token.unwrap_or(ESCAPE) }
    })
}
