//! A pair grammar under several Huffman codes, in which each value says what state reads the next.
//!
//! A *direct* code's symbols are its values. A *table* code's symbols are entries of two bytes: a state and a value,
//! or else a pair of symbols. The first of a pair is in the same code, and the second in whichever code is reached.

mod reader;
mod trainer;

pub use reader::{Reader, State, Symbols};

use super::huffman::{self, Codeword};
use std::cmp::Reverse;
use trainer::Trainer;

/// One value in a sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Terminal {
    pub code: u8,
    pub value: u8,
    /// The state that follows a value of a table code. A direct code leaves that to the state that read it.
    pub next: Option<u8>,
}

#[derive(Clone, Debug)]
pub struct Symbol {
    pub expansion: Vec<Terminal>,
    /// Empty for a symbol that is only ever part of others.
    pub codeword: Codeword,
    parts: Option<[usize; 2]>,
    uses: u32,
}

/// One code, as it is stored.
#[derive(Clone, Debug, Default)]
pub struct Code {
    pub levels: Vec<u8>,
    /// From symbol 1 on.
    pub entries: Vec<[u8; 2]>,
}

impl Code {
    /// The entries' first bytes and their second bytes, for a table in which they come after `base` others.
    pub fn halves(&self, base: u8) -> [Vec<u8>; 2] {
        let first = |&[first, _]: &[u8; 2]| if usize::from(first) <= self.entries.len() { first + base } else { first };
        [self.entries.iter().map(first).collect(), self.entries.iter().map(|&[_, second]| second).collect()]
    }
}

#[derive(Clone, Debug)]
pub struct Grammar {
    pub symbols: Vec<Symbol>,
    pub codes: Vec<Code>,
    /// The symbols of each sequence that it was built from.
    pub parses: Vec<Vec<usize>>,
}

impl Grammar {
    /// Pairs never span two sequences. Fails if the terminals alone need more entries than the limit, which has to
    /// be less than the number of the first state.
    pub fn build(sequences: &[Vec<Terminal>], code_count: usize, entry_limit: usize) -> Option<Self> {
        let (symbols, parses) = Trainer::new(sequences, code_count, entry_limit)?.train();
        let mut grammar = Self { symbols, codes: vec![Code::default(); code_count], parses };
        let mut numbers = vec![0; grammar.symbols.len()];
        let members: Vec<_> = (0..code_count).map(|code| grammar.assign_codewords(code, &mut numbers)).collect();
        for (code, members) in grammar.codes.iter_mut().zip(members) {
            let entry = |symbol: &Symbol| match symbol.parts {
                Some(parts) => Some(parts.map(|part| numbers[part])),
                None => Some([symbol.expansion[0].next?, symbol.expansion[0].value]),
            };
            code.entries = members.into_iter().filter_map(|member| entry(&grammar.symbols[member])).collect();
        }
        Some(grammar)
    }

    /// Numbers one code's symbols, and gives them in that order.
    fn assign_codewords(&mut self, code: usize, numbers: &mut [u8]) -> Vec<usize> {
        let first = |member: usize| self.symbols[member].expansion[0];
        let mut members: Vec<_> = (0..self.symbols.len()).filter(|&at| usize::from(first(at).code) == code).collect();
        members.sort_by_key(|&member| Reverse(self.symbols[member].uses));

        let mut counts = Vec::new();
        let place = |(rank, &member)| if first(member).next.is_some() { rank } else { first(member).value.into() };
        let places: Vec<usize> = members.iter().enumerate().map(place).collect();
        for (&member, &place) in members.iter().zip(&places).filter(|(member, _)| self.symbols[**member].uses > 0) {
            counts.resize(counts.len().max(place + 1), 0);
            counts[place] = self.symbols[member].uses;
        }
        let lengths = huffman::rising_lengths(&counts);
        let codewords = huffman::codewords(&lengths);
        for (&member, place) in members.iter().zip(places) {
            numbers[member] = (place + 1) as u8;
            self.symbols[member].codeword = codewords.get(place).copied().unwrap_or_default();
        }
        self.codes[code].levels = huffman::levels(&lengths);
        members
    }

    pub fn bits(&self, parse: &[usize]) -> impl Iterator<Item = bool> {
        parse.iter().flat_map(|&symbol| self.symbols[symbol].codeword.bits())
    }

    /// The most symbols that a reader has waiting while it expands a pair.
    pub fn depth(&self) -> usize {
        (0..self.symbols.len()).map(|symbol| self.depth_of(symbol)).max().unwrap_or(0)
    }

    fn depth_of(&self, symbol: usize) -> usize {
        self.symbols[symbol].parts.map_or(0, |[first, second]| self.depth_of(second).max(self.depth_of(first) + 1))
    }
}
