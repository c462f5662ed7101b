//! Turns a database into the values that the reader will read, each in its field.

use super::{Field, LATER_NOUN, State, States};
use crate::game::{Op, Operand};
use crate::pack::layout::{Chain, Line, Strings};
use crate::text::fragments::Part;
use crate::text::grammar::Terminal;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Values that one symbol may span.
pub struct Run {
    values: Vec<(Field, u8)>,
    then: Field,
    /// For a line of an action: its number in the game, and how many values end with its conditions.
    pub mark: Option<(usize, usize)>,
}

pub type Record = Vec<Run>;

impl Run {
    fn new(values: impl IntoIterator<Item = (Field, u8)>, then: Field) -> Self {
        Self { values: values.into_iter().collect(), then, mark: None }
    }

    pub fn starts_action(&self) -> bool {
        self.values[0].0 == Field::Head
    }

    fn state_at(&self, at: usize) -> State {
        let mut state: State =
            self.values[at..].iter().map(|&(field, _)| field).take_while(|f| f.is_direct()).collect();
        state.push(self.values.get(at + state.len()).map_or(self.then, |&(field, _)| field));
        state
    }

    /// Leaves out the text state, which is always there.
    pub fn states(&self) -> impl Iterator<Item = State> {
        (0..self.values.len()).filter(|&at| self.values[at].0 != Field::Text).map(|at| self.state_at(at))
    }

    pub fn terminals(&self, states: &States) -> Vec<Terminal> {
        let terminal = |(at, &(field, value)): (usize, &(Field, u8))| Terminal {
            code: field.code() as u8,
            value,
            next: (!field.is_direct()).then(|| states.number(&self.state_at(at + 1))),
        };
        self.values.iter().enumerate().map(terminal).collect()
    }
}

pub fn text(parts: &[Part]) -> Record {
    let mut values = Vec::new();
    for &part in parts {
        match part {
            Part::Code(code) => values.push((Field::Text, code)),
            Part::Fragment(number) => values.extend([(Field::Text, 0), (Field::Fragment, number)]),
        }
    }
    values.push((Field::Text, 0));
    vec![Run::new(values, Field::End)]
}

pub fn exits(exits: &[u8]) -> Record {
    vec![Run::new(exits.iter().map(|&room| (Field::Exit, room)), Field::End)]
}

pub fn facts(noun: u8, start: u8) -> Record {
    vec![Run::new([(Field::ItemNoun, noun), (Field::Exit, start)], Field::End)]
}

/// `is_wide` gives every number a high byte.
pub fn actions(chains: &[Chain], is_automatic: bool, is_wide: bool) -> Record {
    let (mut record, mut last_noun) = (Vec::new(), 0);
    for chain in chains {
        let mut head = match chain.noun {
            noun if is_automatic || noun == 0 => vec![(Field::Head, noun)],
            noun => vec![(Field::Head, LATER_NOUN), (Field::NounGap, noun - last_noun)],
        };
        last_noun = chain.noun;
        for (place, line) in chain.lines.iter().enumerate() {
            let then = if place + 1 < chain.lines.len() { Field::FollowOn } else { Field::Head };
            let mut writer = LineWriter { values: std::mem::take(&mut head), operand: None, is_wide };
            let mark = Some((line.action, writer.conditions(line)));
            if is_automatic {
                // The cache takes up reading between the two, so no symbol may span them.
                record.push(Run { values: std::mem::take(&mut writer.values), then: Field::Command, mark });
            }
            writer.commands(line);
            record.push(Run { values: writer.values, then, mark: mark.filter(|_| !is_automatic) });
        }
    }
    record.push(Run::new([(Field::Head, 0)], Field::End));
    record
}

struct LineWriter {
    values: Vec<(Field, u8)>,
    /// The reader keeps the last first operand, so one that repeats it is left out.
    operand: Option<(Field, u8)>,
    is_wide: bool,
}

impl LineWriter {
    /// Gives how many values there then are.
    fn conditions(&mut self, line: &Line) -> usize {
        for condition in &line.conditions {
            let operand = condition.test.operand().map(|kind| (kind, condition.argument));
            self.operation(Field::Test, condition.test as u8, operand.into_iter());
        }
        self.values.push((Field::Test, 0));
        self.values.len()
    }

    fn commands(&mut self, line: &Line) {
        for command in &line.commands {
            self.operation(Field::Command, command.op as u8, command.used_operands());
        }
        self.values.push((Field::Command, 0));
    }

    fn operation(&mut self, field: Field, code: u8, operands: impl Iterator<Item = (Operand, i16)>) {
        let mut values = Vec::new();
        for (kind, [low, high]) in operands.map(|(kind, value)| (kind, value.to_le_bytes())) {
            values.push((operand_field(kind), low));
            values.extend((kind == Operand::Number && self.is_wide).then_some((Field::HighByte, high)));
        }
        self.values.push((field, code));
        if values.len() != 1 || values.first() != self.operand.as_ref() || code == Op::Say as u8 {
            self.operand = values.first().copied().or(self.operand);
            self.values.extend(values);
        }
    }
}

fn operand_field(kind: Operand) -> Field {
    match kind {
        Operand::Item => Field::Item,
        Operand::Room | Operand::Place => Field::Room,
        Operand::Message => Field::Message,
        Operand::Flag | Operand::Number | Operand::SpareCounter | Operand::SpareRoom | Operand::Picture => Field::Flag,
    }
}

/// The letters that words have after their first, commonest first.
pub fn letters(strings: &Strings) -> Vec<u8> {
    let mut counts = BTreeMap::new();
    for &letter in strings.verbs.keys().chain(strings.nouns.keys()).flat_map(|word| &word[1..]) {
        *counts.entry(letter).or_insert(0) += 1;
    }
    let mut letters: Vec<_> = counts.keys().copied().collect();
    letters.sort_by_key(|letter| Reverse(counts[letter]));
    letters
}

/// The words with one first letter, by rising number, each with its other letters from the last back.
pub fn words(words: &BTreeMap<Vec<u8>, u8>, first_letter: u8, letters: &[u8]) -> Record {
    let mut words: Vec<_> = words.iter().filter(|(word, _)| word[0] == first_letter).collect();
    words.sort_by_key(|&(_, number)| number);
    let (mut record, mut last_number) = (Vec::new(), 0);
    for (word, &number) in words {
        let rank = |letter: &u8| (Field::Letter, letters.iter().take_while(|known| *known != letter).count() as u8);
        let head = [(Field::WordLength, word.len() as u8), (Field::WordGap, number - last_number)];
        record.push(Run::new(head.into_iter().chain(word[1..].iter().rev().map(rank)), Field::WordLength));
        last_number = number;
    }
    record.push(Run::new([(Field::WordLength, 0)], Field::End));
    record
}
