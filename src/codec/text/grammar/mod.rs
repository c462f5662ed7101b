//! Finds what repeats in some sequences, and writes each as a few tokens.
//!
//! A token is a *terminal*, which stands for itself; a *pair* of two terminals or pairs, which costs an entry of two
//! bytes; or a *fragment*, which is stored like any other sequence and called by its number. Pairs suit what is short
//! and common. A fragment costs what its text does, and can pay when it is used just twice.
//!
//! Each terminal belongs to a Huffman code, and a token is written in the code of its first terminal. In some
//! *contexts*, such as after a space, a short *list* of the likeliest tokens has a code of its own, with an escape to
//! the main code for the rest.

mod model;
mod repeats;
mod search;
mod tokens;

use crate::codec::Effort;

/// Context 0 has no list.
pub const CONTEXTS: usize = 3;
/// A fragment starts in this context wherever it is called, as a string does.
pub const START_CONTEXT: u8 = 1;
/// Fragments call others no deeper than this, to bound the reader's stack.
pub const DEEPEST_CALL: usize = 3;
/// The most terminals in all the sequences. Costs would overflow with many more.
pub const MOST_TERMINALS: usize = 200_000;
/// The token that stands in a code for any fragment, whose number follows it.
const CALL: usize = 0;

/// One value that the reader gives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Terminal {
    pub code: u8,
    pub value: u8,
    /// The reader's next state.
    pub next: u8,
}

/// No token spans two sequences.
pub struct Sequence {
    /// Each with the context of a token that starts there.
    pub terminals: Vec<(Terminal, u8)>,
    pub may_call: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Production {
    Call,
    Terminal(Terminal),
    Pair([usize; 2]),
    Fragment(Vec<TokenAt>),
}

#[derive(Clone, Debug)]
pub struct Token {
    pub rule: Production,
    pub code: u8,
    /// In terminals.
    pub length: usize,
    pub is_listed: [bool; CONTEXTS],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TokenAt {
    pub token: usize,
    pub context: u8,
}

/// What one codeword chooses among.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CodeKind {
    /// That of a context.
    List(u8),
    Main(u8),
    Fragments,
}

/// What one codeword says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Choice {
    pub code: CodeKind,
    /// `None` escapes from a list.
    pub token: Option<usize>,
}

pub struct Grammar {
    pub tokens: Vec<Token>,
    /// One for each sequence.
    pub parses: Vec<Vec<TokenAt>>,
}

/// What a search may use.
#[derive(Clone, Copy)]
pub struct Allowance {
    /// For the terminals and the pairs.
    pub entries: usize,
    pub effort: Effort,
    /// The effort is shared among this many grammars.
    pub shares: usize,
}

impl Grammar {
    /// `None` if the terminals alone need more entries than are allowed.
    pub fn find(sequences: &[Sequence], allowance: Allowance) -> Option<Self> {
        Some(search::run(tokens::TokenSet::new(sequences, allowance.entries)?, allowance))
    }

    /// How a use of a token is written.
    pub fn choices(&self, TokenAt { token, context }: TokenAt) -> impl Iterator<Item = Choice> {
        let is_call = matches!(self.tokens[token].rule, Production::Fragment(_));
        let written = if is_call { CALL } else { token };
        let is_listed = self.tokens[written].is_listed[usize::from(context)];
        let choices = [
            (context > 0, CodeKind::List(context), is_listed.then_some(written)),
            (!is_listed, CodeKind::Main(self.tokens[written].code), Some(written)),
            (is_call, CodeKind::Fragments, Some(token)),
        ];
        choices.into_iter().filter(|choice| choice.0).map(|(_, code, token)| Choice { code, token })
    }

    /// The terminals that a token stands for.
    pub fn expansion(&self, token: usize) -> Vec<Terminal> {
        match &self.tokens[token].rule {
            &Production::Terminal(terminal) => vec![terminal],
            _ => self.parts(token).into_iter().flat_map(|part| self.expansion(part)).collect(),
        }
    }

    /// The tokens that another is made of.
    pub fn parts(&self, token: usize) -> Vec<usize> {
        match &self.tokens[token].rule {
            Production::Call | Production::Terminal(_) => Vec::new(),
            Production::Pair(parts) => parts.to_vec(),
            Production::Fragment(body) => body.iter().map(|used| used.token).collect(),
        }
    }

    /// Each fragment's token and body.
    pub fn fragments(&self) -> impl Iterator<Item = (usize, &[TokenAt])> {
        self.tokens.iter().enumerate().filter_map(|(number, token)| match &token.rule {
            Production::Fragment(body) => Some((number, &body[..])),
            _ => None,
        })
    }

    /// The most tokens that a reader has waiting while it expands a pair.
    pub fn depth(&self) -> usize {
        (0..self.tokens.len()).map(|token| self.depth_of(token)).max().unwrap_or(0)
    }

    fn depth_of(&self, token: usize) -> usize {
        let Production::Pair([first, second]) = self.tokens[token].rule else { return 0 };
        self.depth_of(second).max(self.depth_of(first) + 1)
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use proptest::prelude::*;

    fn find(strings: &[impl AsRef<[u8]>]) -> Grammar {
        let terminal = |&value: &u8| (Terminal { value, ..Terminal::default() }, value % CONTEXTS as u8);
        let sequence = |text: &[u8]| Sequence { terminals: text.iter().map(terminal).collect(), may_call: true };
        let sequences: Vec<_> = strings.iter().map(|text| sequence(text.as_ref())).collect();
        Grammar::find(&sequences, Allowance { entries: 140, effort: Effort::Quick, shares: 1 }).unwrap()
    }

    fn spell(grammar: &Grammar, parse: &[TokenAt]) -> Vec<u8> {
        parse.iter().flat_map(|used| grammar.expansion(used.token)).map(|terminal| terminal.value).collect()
    }

    #[test]
    fn a_long_word_is_stored_once_when_used_twice() {
        let grammar = find(&["THE CHANDELIER FALLS", "BRASS CHANDELIER", "QUICK VIXEN"]);
        assert_eq!(grammar.fragments().map(|(_, body)| spell(&grammar, body)).collect::<Vec<_>>(), [b" CHANDELIER"]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 32, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn each_parse_spells_its_sequence(strings in prop::collection::vec("([a-eA-C ]{0,9}|The |a{0,90}|[\x01-\x7f]){0,20}", 0..20)) {
            let grammar = find(&strings);
            prop_assert!(grammar.tokens.len() - grammar.fragments().count() <= 1 + 140);
            for (text, parse) in strings.iter().zip(&grammar.parses) {
                prop_assert_eq!(spell(&grammar, parse), text.as_bytes());
            }
        }
    }
}
