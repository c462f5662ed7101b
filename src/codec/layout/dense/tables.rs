//! The tables that turn codewords back into values: levels, lists and entries.
//!
//! The reader has one of each, so every language's holds the logic's too. Each part lies at the same place in all.

use super::codes::{Code, is_plain};
use super::symbols::{END, ESCAPE, Symbols};
use super::{CALLING, CONTEXT_FIELDS, DIRECT_FIELDS, FIELD_COUNT, Field, States};
use crate::codec::layout::{DataPart, LayoutError, narrow};
use crate::codec::text::grammar::{Production, Token};
use crate::codec::text::huffman;
use crate::ordering::Order;

pub const DICTIONARY: &str = "dictionary";
const CODES: &str = "codes";
/// Beside its terminals and pairs, a group may need two entries that end a record, and one that calls a fragment.
pub const SPECIAL_ENTRIES: usize = 3;

/// Offsets count from the start of the tables.
#[derive(Clone, Debug)]
pub struct Positions {
    /// The first bytes of the entries, and their second bytes. Entries are numbered from 1.
    pub entries_at: [usize; 2],
    /// The entries from this one on are characters that lead to `Text`, and have no first byte.
    pub first_plain_entry: usize,
    pub lists_at: usize,
    pub levels_at: usize,
    /// For each code, how many levels come before its own.
    pub levels_before: [u8; FIELD_COUNT],
    /// For each list or table code, how many places in the lists, or how many entries, come before its own.
    pub members_before: [u8; FIELD_COUNT],
}

/// A group with its codes.
pub struct Coded<'a> {
    pub symbols: &'a Symbols,
    pub codes: &'a [Code],
}

impl Coded<'_> {
    fn members(&self, field: Field) -> &[usize] {
        &self.codes[field.code()].members
    }

    /// The tokens that need an entry but have no codeword in a table code.
    fn uncoded(&self) -> Vec<usize> {
        let grammar = &self.symbols.grammar;
        let is_uncoded = |&number: &usize| {
            let Token { rule, code, .. } = &grammar.tokens[number];
            let needs_entry = match rule {
                Production::Call => grammar.fragments().next().is_some(),
                rule => !matches!(rule, Production::Fragment(_)),
            };
            needs_entry && !self.codes[usize::from(*code)].members.contains(&number)
        };
        (0..grammar.tokens.len()).filter(is_uncoded).collect()
    }

    /// The entries of some of its tokens, which come in this order after so many others.
    fn entries(&self, order: &[usize], before: usize, states: &States, end: Field) -> Vec<[u8; 2]> {
        let entry = |&member: &usize| match self.symbols.grammar.tokens.get(member).map(|token| &token.rule) {
            Some(Production::Call) => [states.number(&CALLING), 0],
            Some(Production::Terminal(terminal)) => [terminal.next, terminal.value],
            Some(Production::Pair(parts)) => parts.map(|part| entry_number(order, before, part)),
            _ => [states.number(&[end]), 0],
        };
        order.iter().map(entry).collect()
    }
}

fn entry_number(order: &[usize], before: usize, member: usize) -> u8 {
    order.iter().position(|&known| known == member).map_or(0, |at| (before + at + 1) as u8)
}

/// Gives the sections of each language, which are alike in length.
pub fn tables(
    logic: &Coded,
    languages: &[Coded],
    states: &States,
) -> Result<(Vec<Vec<DataPart>>, Positions), LayoutError> {
    let mut members_before = [0; FIELD_COUNT];
    let mut logic_order = logic.uncoded();
    for field in [Field::Test, Field::Command, Field::Head] {
        members_before[field.code()] = logic_order.len() as u8;
        logic_order.extend(logic.members(field));
    }
    let logic_entries = logic.entries(&logic_order, 0, states, Field::End);

    // The text's code has to start at the same entry in every language. What has no codeword goes before it, as far as
    // every language has as many, so that the table ends in plain characters.
    let is_plain =
        |text: &Coded, member: usize| member == END || is_plain(&text.symbols.grammar.tokens[member].rule, states);
    let unplain = |text: &Coded| text.uncoded().into_iter().filter(|&token| !is_plain(text, token)).count();
    let early = languages.iter().map(unplain).min().unwrap_or(0);
    members_before[Field::Text.code()] = (logic_order.len() + early) as u8;
    let text_order = |text: &Coded| {
        let mut order = text.uncoded();
        order.order_by_key(|&token| is_plain(text, token));
        order.splice(early..early, text.members(Field::Text).iter().copied());
        order
    };
    let orders: Vec<_> = languages.iter().map(text_order).collect();
    let with_first_bytes =
        |(text, order): (&Coded, &Vec<usize>)| order.iter().rposition(|&member| !is_plain(text, member));
    let firsts =
        logic_order.len() + languages.iter().zip(&orders).filter_map(with_first_bytes).max().map_or(0, |last| last + 1);
    let seconds = logic_order.len() + orders.iter().map(Vec::len).max().unwrap_or(0);

    let longest = |length: &dyn Fn(&Coded) -> usize| languages.iter().map(length).max().unwrap_or(0);
    let list_lengths = CONTEXT_FIELDS.map(|field| longest(&|text| text.members(field).len()));
    members_before[CONTEXT_FIELDS[2].code()] = list_lengths[1] as u8;

    let (mut levels, mut levels_before) = (vec![Vec::new(); languages.len()], [0; FIELD_COUNT]);
    for code in 0..FIELD_COUNT {
        let is_text = CONTEXT_FIELDS.iter().any(|field| field.code() == code);
        let own = |text: &Coded| huffman::levels(&if is_text { text } else { logic }.codes[code].lengths);
        let length = longest(&|text| own(text).len());
        let is_same = |&other: &usize| code < DIRECT_FIELDS && logic.codes[other].lengths == logic.codes[code].lengths;
        if let Some(other) = (0..code).find(is_same) {
            levels_before[code] = levels_before[other];
            continue;
        }
        levels_before[code] = narrow(levels[0].len(), "the size of the codes")?;
        for (levels, text) in levels.iter_mut().zip(languages) {
            levels.extend(padded(own(text).into_iter(), length));
        }
    }

    let sections = |((text, order), levels): ((&Coded, &Vec<usize>), Vec<u8>)| {
        let entries = [&logic_entries[..], &text.entries(order, logic_order.len(), states, Field::Text)].concat();
        let half = |half: usize, length| padded(entries.iter().map(|entry| entry[half]), length);
        let list = |context: usize| {
            let number =
                |&member: &usize| if member == ESCAPE { 0 } else { entry_number(order, logic_order.len(), member) };
            padded(text.members(CONTEXT_FIELDS[context]).iter().map(number), list_lengths[context])
        };
        let dictionary = [half(0, firsts), half(1, seconds), list(1), list(2)].concat();
        vec![DataPart { name: DICTIONARY, bytes: dictionary }, DataPart { name: CODES, bytes: levels }]
    };
    let lists_at = firsts + seconds;
    let positions = Positions {
        entries_at: [0, firsts],
        first_plain_entry: firsts + 1,
        lists_at,
        levels_at: lists_at + list_lengths[1] + list_lengths[2],
        levels_before,
        members_before,
    };
    Ok((languages.iter().zip(&orders).zip(levels).map(sections).collect(), positions))
}

fn padded(bytes: impl Iterator<Item = u8>, length: usize) -> Vec<u8> {
    bytes.chain(std::iter::repeat(0)).take(length).collect()
}
