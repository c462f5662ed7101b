//! The six schemes in which a byte with bit 7 set stands for a token.

use super::Piece;
use crate::ordering::Order;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

const TOKEN_LIMIT: usize = 127;
const TOKEN_BIT: u8 = 0x80;
/// How many tokens are chosen before the text is parsed again.
const BATCH: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenScheme {
    Uncompressed,
    Words,
    Letters,
    Mixed,
    LettersUnnormalised,
    Letters3,
}

impl TokenScheme {
    pub const ALL: [Self; 6] =
        [Self::Uncompressed, Self::Words, Self::Letters, Self::Mixed, Self::LettersUnnormalised, Self::Letters3];

    pub fn name(self) -> &'static str {
        match self {
            Self::Uncompressed => "Uncompressed",
            Self::Words => "Words",
            Self::Letters => "Letters",
            Self::Mixed => "Mixed",
            Self::LettersUnnormalised => "Letters unnormalised",
            Self::Letters3 => "Letters 3",
        }
    }

    /// The lengths of the tokens that could start at one place in a string.
    fn token_lengths(self, text: &[u8], at: usize) -> impl Iterator<Item = usize> {
        let run = match self {
            Self::Uncompressed | Self::Words => None,
            Self::Letters | Self::Mixed | Self::LettersUnnormalised => Some(2),
            Self::Letters3 => Some(3),
        };
        let is_letter = |code: &u8| code.is_ascii_alphabetic() || *code == b'\'';
        let starts_word = matches!(self, Self::Words | Self::Mixed) && !text[..at].last().is_some_and(is_letter);
        let word = starts_word.then(|| text[at..].iter().take_while(|code| is_letter(code)).count());
        let word = word.filter(|&length| length >= 2 && Some(length) != run);
        run.filter(|length| at + length <= text.len()).into_iter().chain(word)
    }
}

#[derive(Clone, Debug)]
pub struct TokenCodec {
    scheme: TokenScheme,
    pub tokens: Vec<Vec<u8>>,
    numbers: FxHashMap<Vec<u8>, usize>,
}

impl TokenCodec {
    pub fn build(scheme: TokenScheme, strings: &[&[u8]]) -> Self {
        if scheme != TokenScheme::Letters {
            return Self::with_tokens(scheme, TokenChooser::new(scheme, strings).choose());
        }
        let folded: Vec<_> = strings.iter().map(|text| text.to_ascii_lowercase()).collect();
        let pairs = TokenChooser::new(scheme, &folded.iter().map(Vec::as_slice).collect::<Vec<_>>()).choose();
        Self::with_tokens(scheme, commonest_spellings(&pairs, strings))
    }

    pub fn with_tokens(scheme: TokenScheme, tokens: Vec<Vec<u8>>) -> Self {
        Self { scheme, numbers: tokens.iter().cloned().zip(0..).collect(), tokens }
    }

    pub fn encode(&self, text: &[u8]) -> Vec<u8> {
        let byte = |piece| match piece {
            Piece::Character(code) => code,
            Piece::Token(number) => TOKEN_BIT | number as u8,
        };
        self.cut(text).into_iter().map(byte).collect()
    }

    #[cfg(test)]
    pub fn decode(&self, encoded: &[u8]) -> Vec<u8> {
        let mut text = Vec::new();
        for &byte in encoded {
            match byte.checked_sub(TOKEN_BIT) {
                Some(number) => text.extend(&self.tokens[usize::from(number)]),
                None => text.push(byte),
            }
        }
        text
    }

    /// Finds the fewest pieces, working back from the end.
    pub fn cut(&self, text: &[u8]) -> Vec<Piece> {
        let mut best = vec![(0, 0, Piece::Character(0)); text.len() + 1];
        for at in (0..text.len()).rev() {
            best[at] = (best[at + 1].0 + 1, 1, Piece::Character(text[at]));
            for length in self.scheme.token_lengths(text, at) {
                let pieces = best[at + length].0 + 1;
                if pieces <= best[at].0
                    && let Some(&number) = self.numbers.get(&text[at..at + length])
                {
                    best[at] = (pieces, length, Piece::Token(number));
                }
            }
        }
        let starts = std::iter::successors(Some(0), |&at| Some(at + best[at].1));
        starts.take_while(|&at| at < text.len()).map(|at| best[at].2).collect()
    }
}

/// Gives each case-folded pair the spelling that it most often has.
fn commonest_spellings(pairs: &[Vec<u8>], strings: &[&[u8]]) -> Vec<Vec<u8>> {
    let mut counts: FxHashMap<&[u8], u32> = FxHashMap::default();
    for pair in strings.iter().flat_map(|text| text.windows(2)) {
        *counts.entry(pair).or_default() += 1;
    }
    let commonest = |pair: &Vec<u8>| {
        let [first, second] = [pair[0], pair[1]].map(|code| [code.to_ascii_uppercase(), code]);
        let spellings = first.into_iter().flat_map(|first| second.map(|second| vec![first, second]));
        spellings.max_by_key(|spelling| counts.get(&spelling[..]))
    };
    pairs.iter().filter_map(commonest).collect()
}

struct Occurrence {
    start: usize,
    end: usize,
    candidate: usize,
}

/// Chooses tokens by what each would save over the best parse that those already chosen allow.
struct TokenChooser<'a> {
    candidates: Vec<&'a [u8]>,
    /// In order of `start`, counted along all the strings laid end to end.
    occurrences: Vec<Occurrence>,
    length: usize,
    chosen: Vec<bool>,
}

impl<'a> TokenChooser<'a> {
    fn new(scheme: TokenScheme, strings: &[&'a [u8]]) -> Self {
        let (mut candidates, mut occurrences, mut length) = (Vec::new(), Vec::new(), 0);
        let mut numbers = FxHashMap::default();
        for text in strings {
            for at in 0..text.len() {
                for token in scheme.token_lengths(text, at).map(|length| &text[at..at + length]) {
                    let candidate = *numbers.entry(token).or_insert_with(|| {
                        candidates.push(token);
                        candidates.len() - 1
                    });
                    occurrences.push(Occurrence { start: length + at, end: length + at + token.len(), candidate });
                }
            }
            length += text.len();
        }
        Self { chosen: vec![false; candidates.len()], candidates, occurrences, length }
    }

    fn choose(mut self) -> Vec<Vec<u8>> {
        let mut tokens = Vec::new();
        while tokens.len() < TOKEN_LIMIT {
            let gains = self.gains();
            let mut ranking: Vec<_> = (0..gains.len()).filter(|&candidate| gains[candidate] > 0).collect();
            if ranking.is_empty() {
                break;
            }
            ranking.order_by_key(|&candidate| Reverse(gains[candidate]));

            let mut batch: Vec<&[u8]> = Vec::new();
            for &candidate in ranking.iter().take(BATCH.min(TOKEN_LIMIT - tokens.len())) {
                let token = self.candidates[candidate];
                if !batch.iter().any(|other| overlap(token, other) || overlap(other, token)) {
                    batch.push(token);
                    self.chosen[candidate] = true;
                }
            }
            tokens.extend(batch.into_iter().map(<[u8]>::to_vec));
        }
        tokens
    }

    /// The bytes that each candidate would save, after paying for its entry.
    fn gains(&self) -> Vec<i32> {
        let chosen: Vec<_> = self.occurrences.iter().filter(|found| self.chosen[found.candidate]).collect();
        let saving = |found: &Occurrence| (found.end - found.start - 1) as i32;

        // The most that can be saved before each place, and after it.
        let (mut before, mut after) = (vec![0; self.length + 1], vec![0; self.length + 1]);
        let mut rising = chosen.iter().peekable();
        for at in 0..self.length {
            before[at + 1] = before[at + 1].max(before[at]);
            while let Some(found) = rising.next_if(|found| found.start == at) {
                before[found.end] = before[found.end].max(before[at] + saving(found));
            }
        }
        let mut falling = chosen.iter().rev().peekable();
        for at in (0..self.length).rev() {
            after[at] = after[at + 1];
            while let Some(found) = falling.next_if(|found| found.start == at) {
                after[at] = after[at].max(after[found.end] + saving(found));
            }
        }

        let mut gains: Vec<_> = self.candidates.iter().map(|token| -(token.len() as i32)).collect();
        for found in &self.occurrences {
            gains[found.candidate] += (before[found.start] + saving(found) + after[found.end] - after[0]).max(0);
        }
        gains
    }
}

/// Whether `second` could start inside `first`, so that the two would compete for the same letters.
fn overlap(first: &[u8], second: &[u8]) -> bool {
    (0..first.len()).any(|at| first[at..].iter().zip(second).all(|(a, b)| a == b))
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use proptest::prelude::*;

    fn tokens(scheme: TokenScheme, text: &str) -> Vec<String> {
        let tokens = TokenCodec::build(scheme, &[text.as_bytes()]).tokens;
        tokens.into_iter().map(|token| String::from_utf8(token).unwrap()).collect()
    }

    #[test]
    fn words_are_whole_and_must_pay_for_their_entries() {
        assert_eq!(tokens(TokenScheme::Words, "lamp, lamp and clamp"), ["lamp"]);
    }

    #[test]
    fn letters_are_counted_in_either_case_and_kept_as_most_often_spelt() {
        assert_eq!(tokens(TokenScheme::Letters, "Ox1ox2Ox"), ["Ox"]);
        assert!(tokens(TokenScheme::LettersUnnormalised, "Ox1ox2Ox").is_empty());
    }

    #[test]
    fn a_short_token_gives_way_to_a_longer_one_that_overlaps_it() {
        let codec = TokenCodec::with_tokens(TokenScheme::Mixed, vec![b" l".to_vec(), b"lamp".to_vec()]);
        assert_eq!(codec.cut(b" lamp"), [Piece::Character(b' '), Piece::Token(1)]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 32, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn every_scheme_round_trips(strings in prop::collection::vec("([a-pA-C ']{0,9}|the |[\x01-\x7f]){0,40}", 0..40)) {
            let strings: Vec<_> = strings.iter().map(String::as_bytes).collect();
            for scheme in TokenScheme::ALL {
                let codec = TokenCodec::build(scheme, &strings);
                prop_assert!(codec.tokens.len() <= TOKEN_LIMIT);
                for text in &strings {
                    prop_assert_eq!(&codec.decode(&codec.encode(text)), text);
                }
            }
        }
    }
}
