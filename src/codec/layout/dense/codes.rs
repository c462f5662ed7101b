//! Chooses the Huffman codes: which members each has, in what order, and how long their codewords are.

use super::symbols::{END, Symbol, Symbols};
use super::{DIRECT_FIELDS, FIELD_COUNT, Field, States};
use crate::codec::text::grammar::Production;
use crate::codec::text::huffman::{self, Codeword};
use crate::ordering::{Gather, Order};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The codes in which a record can end.
const ENDING: [Field; 4] = [Field::AfterSpace, Field::AfterVowel, Field::Text, Field::Head];

#[derive(Clone, Debug, Default)]
pub struct Code {
    /// In the order of their codewords.
    pub members: Vec<usize>,
    pub lengths: Vec<u8>,
    /// How many of the members, from the first, could be given one another's codewords.
    pub movable: usize,
}

/// Gives each group its own list and table codes, by their numbers. All have the same lengths in their direct codes.
pub fn choose(groups: &[Symbols], states: &States, message_count: usize, end_of_words: u8) -> Vec<Vec<Code>> {
    let mut direct_counts = vec![Vec::new(); DIRECT_FIELDS];
    let mut count = |code: usize, number: usize, uses: u32| {
        let counts: &mut Vec<u32> = &mut direct_counts[code];
        counts.resize(counts.len().max(number + 1), 0);
        counts[number] += uses;
    };
    count(Field::Initial.code(), end_of_words.into(), 0);

    let mut all_codes = Vec::new();
    for (is_text, group) in groups.iter().enumerate().map(|(number, group)| (number > 0, group)) {
        let mut counts = vec![BTreeMap::new(); FIELD_COUNT];
        group.all().for_each(|Symbol { code, member }| *counts[code].entry(member).or_insert(0) += 1);
        for (token, _) in group.grammar.fragments() {
            counts[Field::Fragment.code()].entry(token).or_insert(0);
        }
        let mut codes = vec![Code::default(); FIELD_COUNT];
        for (number, (code, counts)) in codes.iter_mut().zip(counts).enumerate() {
            let mut ranked: Vec<_> = counts.into_iter().collect();
            if number < Field::Fragment.code() {
                ranked.iter().for_each(|&(value, uses)| count(number, value, uses));
                let movable = ranked.len().min(message_count) * usize::from(number == Field::Message.code());
                *code = Code { members: (0..=u8::MAX.into()).collect(), lengths: Vec::new(), movable };
                continue;
            }
            ranked.order_by_key(|&(_, uses)| Reverse(uses));
            let can_end = ENDING.iter().any(|&field| field.code() == number && is_text == (field != Field::Head));
            *code = Code::new(&ranked, can_end, 0);
            if number == Field::Fragment.code() {
                ranked.iter().enumerate().for_each(|(rank, &(_, uses))| count(number, rank, uses));
            } else if number == Field::Text.code() && is_text {
                *code = text_code(&ranked, |token| is_plain(&group.grammar.tokens[token].rule, states));
            }
        }
        all_codes.push(codes);
    }

    for (number, lengths) in shared_lengths(direct_counts).into_iter().enumerate() {
        all_codes.iter_mut().for_each(|codes| codes[number].lengths = lengths.clone());
    }
    all_codes
}

pub fn codewords(codes: &[Code]) -> BTreeMap<Symbol, Codeword> {
    let of_code = |(code, Code { members, lengths, .. }): (usize, &Code)| {
        let symbols = members.iter().map(move |&member| Symbol { code, member });
        symbols.zip(huffman::codewords(lengths)).collect::<Vec<_>>()
    };
    codes.iter().enumerate().flat_map(of_code).gather()
}

impl Code {
    /// `ranked` are the members with their uses, and the last `fixed` of them are to stay where they are.
    fn new(ranked: &[(usize, u32)], can_end: bool, fixed: usize) -> Self {
        let (mut members, mut counts): (Vec<_>, Vec<_>) = ranked.iter().copied().unzip();
        // A code has a codeword of all ones only if it has two members.
        while can_end && (members.len() < 2 || members.last() != Some(&END)) {
            members.push(END);
            counts.push(0);
        }
        Self { members, lengths: huffman::rising_lengths(&counts), movable: ranked.len() - fixed }
    }
}

/// Whether an entry can do without its first byte, if it is among the last in the table.
pub fn is_plain(rule: &Production, states: &States) -> bool {
    matches!(rule, Production::Terminal(terminal) if terminal.next == states.number(&[Field::Text]))
}

/// Puts as many rare and plain characters last as it pays to.
fn text_code(ranked: &[(usize, u32)], is_plain: impl Fn(usize) -> bool) -> Code {
    let plain: Vec<_> = ranked.iter().filter(|&&(token, _)| is_plain(token)).copied().collect();
    let with_last = |count: usize| {
        let last = &plain[plain.len() - count..];
        let order: Vec<_> = ranked.iter().filter(|member| !last.contains(member)).chain(last).copied().collect();
        let code = Code::new(&order, true, count);
        let counts: Vec<_> = order.iter().map(|&(_, uses)| uses).collect();
        (huffman::cost(&counts, &code.lengths) + 8 * (plain.len() - count), code)
    };
    let (mut best, mut count) = (with_last(0), 0);
    // A few that do not pay may come before more that do.
    while let Some(next) =
        (count + 1..=plain.len()).take(3).map(|count| (with_last(count), count)).find(|next| next.0.0 <= best.0)
    {
        (best, count) = next;
    }
    best.1
}

/// The lengths of some direct codes. Those that are much alike are made the same, and so are stored once.
fn shared_lengths(counts: Vec<Vec<u32>>) -> Vec<Vec<u8>> {
    let cost = |counts: &[u32]| huffman::cost(counts, &huffman::rising_lengths(counts));
    let sum = |one: &[u32], other: &[u32]| {
        let at = |counts: &[u32], at| counts.get(at).copied().unwrap_or(0);
        (0..one.len().max(other.len())).map(|value| at(one, value) + at(other, value)).collect::<Vec<_>>()
    };
    // The busiest go first, and each of the others joins the one that suits it best, if any.
    let mut order: Vec<_> = (0..counts.len()).collect();
    order.order_by_key(|&code| Reverse(counts[code].iter().sum::<u32>()));
    let (mut shared, mut choices) = (Vec::<(Vec<u32>, usize)>::new(), vec![0; counts.len()]);
    for code in order {
        // Each way is what it adds to the cost, a place among the shared codes, and the counts there.
        let join = |(at, (known, old_cost)): (usize, &(Vec<u32>, usize))| {
            let joined = sum(known, &counts[code]);
            (cost(&joined).saturating_sub(*old_cost), at, joined)
        };
        let alone = (cost(&counts[code]), shared.len(), counts[code].clone());
        let (_, at, counts) = shared.iter().enumerate().map(join).fold(alone, Ord::min);
        shared.resize(shared.len().max(at + 1), Default::default());
        (shared[at], choices[code]) = ((counts.clone(), cost(&counts)), at);
    }
    choices.into_iter().map(|at| huffman::rising_lengths(&shared[at].0)).collect()
}
