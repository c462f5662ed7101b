//! The dense layout's way with text on its own, to set beside the other schemes.

use super::case::{self, Case};
use super::grammar::{Allowance, Choice, CodeKind, Grammar, Production, START_CONTEXT, Sequence, Terminal, TokenAt};
use super::{Analysis, Corpus, Piece, TokenUse, huffman};
use crate::codec::Effort;
use crate::ordering::Order;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// About what the layout has left for text, once the actions have theirs.
const ENTRY_LIMIT: usize = 128;
const ENTRY_BITS: usize = 16;
/// About what a record costs in the layout: its length, and padding.
const RECORD_BITS: usize = 7;
const AFTER_SPACE: u8 = START_CONTEXT;
const AFTER_VOWEL: u8 = 2;

/// The grammar's context for what follows a character, with its case taken out. What follows an E is more like what
/// follows a consonant than another vowel.
pub fn context_after(code: u8) -> u8 {
    match code {
        ..=b' ' | b'*' | b'"' | b'-' | b'(' => AFTER_SPACE,
        b'A' | b'I' | b'O' | b'U' => AFTER_VOWEL,
        _ => 0,
    }
}

impl Analysis {
    /// Its tokens are the pairs and the fragments. They have no case.
    pub fn dense(corpus: &Corpus) -> Self {
        let sequence = |text: &&[u8]| {
            let folded = case::fold(text);
            let contexts = [AFTER_SPACE].into_iter().chain(folded.iter().map(|&code| context_after(code)));
            let terminals = folded.iter().map(|&value| Terminal { value, ..Terminal::default() });
            Sequence { terminals: terminals.zip(contexts).collect(), may_call: true }
        };
        let sequences: Vec<_> = corpus.iter().flatten().map(sequence).collect();
        let allowance = Allowance { entries: ENTRY_LIMIT, effort: Effort::Quick, shares: 1 };
        let grammar = Grammar::find(&sequences, allowance).expect("text without case has under 100 codes");
        let sizes = BitSizes::new(&grammar);

        let shown: Vec<_> = (0..grammar.tokens.len()).filter(|&token| grammar.tokens[token].length > 1).collect();
        let bits: Vec<_> = grammar.parses.iter().map(|parse| sizes.record(parse)).collect();
        let dictionary =
            ((0..grammar.tokens.len()).map(|token| sizes.stored(token)).sum::<usize>() + sizes.tables).div_ceil(8);
        let token_use = |&token: &usize| {
            let uses = grammar.parses.iter().flatten().filter(|used| used.token == token);
            let saved = uses.clone().map(|&used| sizes.spelt_out(used) as i32 - sizes.used(used) as i32).sum::<i32>();
            let saved = (saved - sizes.stored(token) as i32) / 8;
            TokenUse { expansion: readable(&grammar, token), uses: uses.count(), saved }
        };
        let cuts = grammar.parses.iter().map(|parse| cut(&grammar, parse, &shown)).collect();
        Self::new("Dense", corpus, &bits, dictionary, shown.iter().map(token_use).collect(), cuts)
    }
}

/// A shift shows only where it is part of a token.
fn cut(grammar: &Grammar, parse: &[TokenAt], shown: &[usize]) -> Vec<Piece> {
    let mut case = Case::default();
    let piece = |used: &TokenAt| {
        let last = grammar.expansion(used.token).iter().fold(None, |_, terminal| case.restore(terminal.value));
        shown.binary_search(&used.token).map_or(last.map(Piece::Character), |number| Some(Piece::Token(number)))
    };
    parse.iter().filter_map(piece).collect()
}

/// In small letters, with a capital where the token holds a shift.
fn readable(grammar: &Grammar, token: usize) -> Vec<u8> {
    let stored: Vec<_> = grammar.expansion(token).iter().map(|terminal| terminal.value).collect();
    let pairs = [&b' '].into_iter().chain(&stored).zip(&stored).filter(|&(_, &code)| code != case::SHIFT);
    pairs.map(|(&before, &code)| if before == case::SHIFT { code } else { code.to_ascii_lowercase() }).collect()
}

/// In bits, under Huffman codes made for one grammar.
struct BitSizes<'a> {
    grammar: &'a Grammar,
    /// As [`Grammar::choices`] gives them.
    lengths: BTreeMap<Choice, u8>,
    tables: usize,
}

impl<'a> BitSizes<'a> {
    fn new(grammar: &'a Grammar) -> Self {
        let bodies = grammar.fragments().flat_map(|(_, body)| body);
        let mut counts = BTreeMap::new();
        for choice in grammar.parses.iter().flatten().chain(bodies).flat_map(|&used| grammar.choices(used)) {
            *counts.entry(choice).or_insert(0) += 1;
        }
        let mut counts: Vec<(Choice, u32)> = counts.into_iter().collect();
        let mut sizes = Self { grammar, lengths: BTreeMap::new(), tables: 0 };
        for code in counts.chunk_by_mut(|(one, _), (other, _)| one.code == other.code) {
            code.order_by_key(|&(_, count)| Reverse(count));
            let lengths = huffman::rising_lengths(&code.iter().map(|&(_, count)| count).collect::<Vec<_>>());
            let list_bytes = if matches!(code[0].0.code, CodeKind::List(_)) { code.len() } else { 0 };
            sizes.tables += 8 * (huffman::levels(&lengths).len() + list_bytes);
            sizes.lengths.extend(code.iter().map(|&(choice, _)| choice).zip(lengths));
        }
        sizes
    }

    /// A token with no codeword is taken to have the longest.
    fn used(&self, used: TokenAt) -> usize {
        let length = |choice| self.lengths.get(&choice).map_or(huffman::LONGEST_CODE, |&length| length.into());
        self.grammar.choices(used).map(length).sum()
    }

    fn spelt_out(&self, TokenAt { token, mut context }: TokenAt) -> usize {
        let part = |token: usize| {
            let after = self.grammar.expansion(token).last().map_or(0, |terminal| context_after(terminal.value));
            self.used(TokenAt { token, context: std::mem::replace(&mut context, after) })
        };
        self.grammar.parts(token).into_iter().map(part).sum()
    }

    fn record(&self, parse: &[TokenAt]) -> usize {
        RECORD_BITS + parse.iter().map(|&used| self.used(used)).sum::<usize>()
    }

    fn stored(&self, token: usize) -> usize {
        if let Production::Fragment(body) = &self.grammar.tokens[token].rule { self.record(body) } else { ENTRY_BITS }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_has_one_token_in_any_case() {
        let messages: Vec<&[u8]> = vec![b"Lantern", b"A lantern burns", b"Old\nlantern!", b"Lanterns"];
        let analysis = Analysis::dense(&[messages, Vec::new(), Vec::new()]);
        assert_eq!(analysis.tokens.iter().map(|token| &token.expansion[..]).collect::<Vec<_>>(), [b"lantern"]);
        assert_eq!(analysis.cuts[3], [Piece::Token(0), Piece::Character(b's')]);
    }
}
