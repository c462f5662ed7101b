//! Turns a database into the values that the reader will read, each in its field.

use super::splits::Split;
use super::{CALLING, CONTEXT_FIELDS, Field, INITIAL_FLIP, LATER_NOUN, ReaderState, Series, States, WORD_RECORD_BITS};
use crate::codec::layout::{Database, StoredLine, Strings};
use crate::codec::text::grammar::{Sequence, Terminal};
use crate::codec::text::{case, context_after};
use crate::game::{Op, Operand};
use crate::ordering::{Gather, Order};
use std::collections::{BTreeMap, BTreeSet};

/// Values that one token may span.
pub struct Run {
    pub values: Vec<(Field, u8)>,
    then: Field,
}

/// The 0 that ends a record is not among its values, as it is never stored.
type Record = Vec<Run>;

/// The records that share a grammar: the logic, or one language's words and text.
pub struct Group(pub Vec<(Series, Vec<Record>)>);

impl Run {
    fn state_at(&self, at: usize) -> ReaderState {
        let mut state: ReaderState =
            self.values[at..].iter().map(|&(field, _)| field).take_while(|f| f.is_direct()).collect();
        state.push(self.values.get(at + state.len()).map_or(self.then, |&(field, _)| field));
        state
    }

    fn states(&self) -> impl Iterator<Item = ReaderState> {
        (0..self.values.len()).filter(|&at| self.values[at].0.is_direct()).map(|at| self.state_at(at))
    }

    /// Its values in list and table codes.
    pub fn sequence(&self, states: &States, may_call: bool) -> Sequence {
        let terminal = |(at, &(field, value)): (usize, &(Field, u8))| {
            let context = CONTEXT_FIELDS.iter().position(|&known| known == field);
            let code = context.map_or(field, |_| Field::Text).code() as u8;
            (Terminal { code, value, next: states.number(&self.state_at(at + 1)) }, context.unwrap_or(0) as u8)
        };
        let values = self.values.iter().enumerate().filter(|(_, (field, _))| !field.is_direct());
        Sequence { terminals: values.map(terminal).collect(), may_call }
    }
}

impl Group {
    pub fn logic(database: &Database, splits: &[Split], is_wide: bool) -> Self {
        let lines = [None].into_iter().chain(database.automatic_lines().map(Some)).chain([None]);
        Self(vec![
            (Series::Automatic, lines.map(|line| automatic(line, is_wide)).collect()),
            (Series::Actions, splits.iter().map(|split| actions(split, is_wide)).collect()),
        ])
    }

    pub fn text(strings: &Strings, database: &Database, word_length: usize) -> Self {
        let both_lists = |record| [&strings.verbs, &strings.nouns].map(|list| words(list, record, word_length));
        let series = |series: Series, texts: &[Vec<u8>], facts: &dyn Fn(usize) -> Vec<u8>| {
            let record = |(number, text): (usize, &Vec<u8>)| vec![string(series, &facts(number), &case::fold(text))];
            (series, texts.iter().enumerate().map(record).collect())
        };
        Self(vec![
            (Series::Words, (0..1 << WORD_RECORD_BITS).flat_map(both_lists).collect()),
            series(Series::Messages, &strings.messages, &|_| Vec::new()),
            series(Series::Rooms, &strings.rooms, &|room| database.exits[room].to_vec()),
            series(Series::Objects, &strings.items, &|item| {
                vec![database.item_nouns[item], database.item_starts[item]]
            }),
            series(Series::Phrases, &strings.phrases, &|_| Vec::new()),
        ])
    }

    pub fn runs(&self) -> impl Iterator<Item = (Series, &Run)> {
        self.0.iter().flat_map(|(series, records)| records.iter().flatten().map(|run| (*series, run)))
    }

    pub fn states(groups: &[Self]) -> States {
        let named = [Field::Test, Field::Command, Field::FollowOn, Field::Head, Field::End];
        let named = named.into_iter().chain(CONTEXT_FIELDS).map(|field| vec![field]).chain([CALLING.to_vec()]);
        let firsts = Series::ALL.map(Series::first_state);
        let firsts = firsts.iter().flat_map(|state| (0..state.len()).map(|at| state[at..].to_vec()));
        let used = groups.iter().flat_map(Self::runs).flat_map(|(_, run)| run.states());
        States(used.chain(named).chain(firsts).gather::<BTreeSet<_>>().into_iter().collect())
    }

    pub fn value_count(&self) -> usize {
        self.runs().map(|(_, run)| run.values.len() + 1).sum()
    }

    /// The entries that the group cannot do without.
    pub fn least_entries(&self, states: &States) -> usize {
        let terminals = self.runs().flat_map(|(_, run)| run.sequence(states, false).terminals);
        terminals.map(|(terminal, _)| terminal).gather::<BTreeSet<_>>().len()
    }

    /// A value greater than any initial.
    pub fn end_of_words(&self) -> u8 {
        let initials =
            self.runs().flat_map(|(_, run)| run.values.first()).filter(|(field, _)| *field == Field::Initial);
        initials.map(|&(_, value)| value).max().unwrap_or(0) + 1
    }
}

/// The direct values that start a record or a word, then characters.
fn string(series: Series, facts: &[u8], text: &[u8]) -> Run {
    let mut fields = series.first_state();
    fields.extend(text.iter().map(|&code| CONTEXT_FIELDS[usize::from(context_after(code))]));
    let then = fields.pop().unwrap_or(Field::End);
    Run { values: fields.into_iter().zip(facts.iter().chain(text).copied()).collect(), then }
}

/// `is_wide` gives every number a high byte.
fn automatic(line: Option<(u8, &StoredLine)>, is_wide: bool) -> Record {
    let run = line.map(|(chance, line)| lines(vec![(Field::Head, chance)], std::slice::from_ref(line), is_wide));
    run.unwrap_or_default()
}

fn actions(split: &Split, is_wide: bool) -> Record {
    let (mut record, mut last_noun) = (Vec::new(), split.after_noun);
    for chain in &split.chains {
        let head = match chain.noun {
            0 => vec![(Field::Head, 0)],
            noun => vec![(Field::Head, LATER_NOUN), (Field::NounGap, noun - last_noun)],
        };
        last_noun = chain.noun;
        record.extend(lines(head, &chain.lines, is_wide));
    }
    record
}

fn lines(mut head: Vec<(Field, u8)>, lines: &[StoredLine], is_wide: bool) -> Record {
    let run = |(place, line): (usize, &StoredLine)| {
        let then = if place + 1 < lines.len() { Field::FollowOn } else { Field::Head };
        Run { values: [std::mem::take(&mut head), line_values(line, is_wide)].concat(), then }
    };
    lines.iter().enumerate().map(run).collect()
}

/// A line's tests and then its commands, each list ended by 0. Operands are stored last first. The reader keeps the
/// last value, so one that repeats it is left out.
fn line_values(line: &StoredLine, is_wide: bool) -> Vec<(Field, u8)> {
    let (mut values, mut kept) = (Vec::new(), None);
    let mut add = |field, code: u8, kinds: &[Operand], operands: &[i16]| {
        let mut own = Vec::new();
        for (&kind, [low, high]) in kinds.iter().zip(operands.iter().map(|value| value.to_le_bytes())) {
            own.push((operand_field(kind), low));
            own.extend((kind == Operand::Number && is_wide).then_some((Field::HighByte, high)));
        }
        own.reverse();
        let repeats = own.last().is_some_and(|&last| kept.replace(last) == Some(own[0])) && code != Op::Say as u8;
        values.push((field, code));
        values.extend(&own[usize::from(repeats)..]);
    };
    line.conditions.iter().for_each(|it| add(Field::Test, it.test as u8, it.test.operands(), &[it.argument]));
    add(Field::Test, 0, &[], &[]);
    line.commands.iter().for_each(|it| add(Field::Command, it.op as u8, it.op.operands(), &it.operands));
    add(Field::Command, 0, &[], &[]);
    values
}

fn operand_field(kind: Operand) -> Field {
    match kind {
        Operand::Item => Field::Item,
        Operand::Room | Operand::Place => Field::Room,
        Operand::Message => Field::Message,
        Operand::Flag | Operand::Number | Operand::SpareCounter | Operand::SpareRoom | Operand::Picture => Field::Flag,
    }
}

/// The words of one record, by rising number. One that is shorter than the word length ends in a space.
fn words(words: &BTreeMap<Vec<u8>, u8>, record: u8, word_length: usize) -> Record {
    let mut words: Vec<_> = words.iter().filter(|(word, _)| word_record(word) == record).collect();
    words.order_by_key(|&(_, number)| number);
    let mut last_number = 0;
    let run = |(word, &number): (&Vec<u8>, &u8)| {
        // The commonest gap is 1, so that changes places with 0.
        let gap = (number - std::mem::replace(&mut last_number, number)) ^ 1;
        let letters: Vec<_> = word[1..].iter().copied().chain((word.len() < word_length).then_some(b' ')).collect();
        string(Series::Words, &[(word[0] ^ INITIAL_FLIP) >> WORD_RECORD_BITS, gap], &letters)
    };
    words.into_iter().map(run).collect()
}

pub fn word_record(word: &[u8]) -> u8 {
    word[0] % (1 << WORD_RECORD_BITS)
}
