//! The dense layout's way with text: case taken out, a pair grammar, and one Huffman code.

use super::case::{self, Case};
use super::grammar::{Grammar, Reader, State, Symbols, Terminal};
use super::{Codec, Piece, huffman};

const TEXT: u8 = 254;
const END: u8 = 255;
const ENTRY_BITS: i32 = 16;

pub struct DenseCodec {
    grammar: Grammar,
    /// The symbols that stand for more than one character, or for one and something else.
    tokens: Vec<usize>,
    /// For each stored code, the symbols with a codeword that start with it.
    starting_with: Vec<Vec<usize>>,
}

fn terminals(text: &[u8]) -> Vec<Terminal> {
    let terminal = |value, next| Terminal { code: 0, value, next: Some(next) };
    case::fold(text).into_iter().map(|value| terminal(value, TEXT)).chain([terminal(0, END)]).collect()
}

impl DenseCodec {
    pub fn build(strings: &[&[u8]]) -> Self {
        let sequences: Vec<_> = strings.iter().map(|text| terminals(text)).collect();
        let grammar = Grammar::build(&sequences, 1, usize::from(TEXT) - 1).expect("there are at most 128 terminals");
        let mut starting_with = vec![Vec::new(); 256];
        for (number, symbol) in grammar.symbols.iter().enumerate().filter(|(_, symbol)| symbol.codeword.length > 0) {
            starting_with[usize::from(symbol.expansion[0].value)].push(number);
        }
        let tokens = (0..grammar.symbols.len()).filter(|&symbol| grammar.symbols[symbol].expansion.len() > 1).collect();
        Self { grammar, tokens, starting_with }
    }

    /// The fewest bits, and the symbols that take them.
    fn parse(&self, terminals: &[Terminal]) -> Option<(usize, Vec<usize>)> {
        let mut best = vec![None; terminals.len()];
        best.push(Some((0, 0)));
        for at in (0..terminals.len()).rev() {
            let price = |&number: &usize| {
                let symbol = &self.grammar.symbols[number];
                let rest = terminals[at..].strip_prefix(&symbol.expansion[..])?;
                Some((best[terminals.len() - rest.len()]?.0 + usize::from(symbol.codeword.length), number))
            };
            best[at] = self.starting_with[usize::from(terminals[at].value)].iter().filter_map(price).min();
        }
        let (mut symbols, mut at) = (Vec::new(), 0);
        while at < terminals.len() {
            let (_, symbol) = best[at]?;
            symbols.push(symbol);
            at += self.grammar.symbols[symbol].expansion.len();
        }
        Some((best[0]?.0, symbols))
    }

    fn parse_text(&self, text: &[u8]) -> (usize, Vec<usize>) {
        self.parse(&terminals(text)).unwrap_or_default()
    }

    /// What a symbol costs without a token of its own: its terminals, each at its own codeword or else the longest.
    fn spelt_out_bits(&self, symbol: usize) -> usize {
        let bits = |terminal: &Terminal| self.parse(&[*terminal]).map_or(huffman::LONGEST_CODE, |(bits, _)| bits);
        self.grammar.symbols[symbol].expansion.iter().map(bits).sum()
    }
}

impl Codec for DenseCodec {
    fn encode(&self, text: &[u8]) -> Vec<u8> {
        huffman::to_bytes(&self.grammar.bits(&self.parse_text(text).1).collect::<Vec<_>>())
    }

    fn decode(&self, encoded: &[u8]) -> Vec<u8> {
        let code = &self.grammar.codes[0];
        let [firsts, seconds] = &code.halves(0);
        let states = [State { levels: &code.levels, symbols: Symbols::Table { firsts, seconds, base: 0 } }; 2];
        case::unfold(&Reader::new(&states, encoded, TEXT).read_until(END))
    }

    /// A shift, or the end of the string, shows only where it is part of a token.
    fn cut(&self, text: &[u8]) -> Vec<Piece> {
        let mut case = Case::default();
        let mut piece = |symbol: usize| {
            let restored = self.grammar.symbols[symbol].expansion.iter().map(|terminal| case.restore(terminal.value));
            let last = restored.fold(None, |_, character| character);
            self.tokens.binary_search(&symbol).ok().map(Piece::Token).or(last.map(Piece::Character))
        };
        self.parse_text(text).1.into_iter().filter_map(&mut piece).collect()
    }

    /// A token has no case of its own, so it is given in small letters, with a capital where it holds a shift.
    fn expansions(&self) -> Vec<Vec<u8>> {
        let expansion = |&symbol: &usize| {
            let stored = self.grammar.symbols[symbol].expansion.iter().map(|terminal| terminal.value);
            let pairs = [b' '].into_iter().chain(stored.clone()).zip(stored).filter(|&(_, code)| code != case::SHIFT);
            pairs.map(|(before, code)| if before == case::SHIFT { code } else { code.to_ascii_lowercase() }).collect()
        };
        self.tokens.iter().map(expansion).collect()
    }

    fn stored_bits(&self, text: &[u8]) -> usize {
        self.parse_text(text).0
    }

    fn token_worth(&self, token: usize) -> (i32, i32) {
        let symbol = self.tokens[token];
        (self.spelt_out_bits(symbol) as i32 - i32::from(self.grammar.symbols[symbol].codeword.length), ENTRY_BITS)
    }

    fn dictionary_bytes(&self) -> usize {
        self.grammar.codes[0].levels.len() + self.grammar.codes[0].entries.as_flattened().len()
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use proptest::prelude::*;

    #[test]
    fn a_word_has_one_token_in_any_case() {
        let strings = [&b"Lantern"[..], b"A lantern", b"Lantern!"].repeat(9);
        assert!(DenseCodec::build(&strings).expansions().contains(&b"lantern".to_vec()));
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 48, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn text_round_trips(strings in prop::collection::vec("([a-eA-C ]{0,9}|The |a{0,90}|[\x01-\x7f]){0,20}", 0..40)) {
            let strings: Vec<_> = strings.iter().map(String::as_bytes).collect();
            let codec = DenseCodec::build(&strings);
            for text in &strings {
                prop_assert_eq!(&codec.decode(&codec.encode(text)), text);
            }
        }
    }
}
