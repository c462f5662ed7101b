//! Reads the dense layout back.

use super::{Field, Kind, LATER_NOUN, Shape, State, index, mark};
use crate::game::{Command, Condition, Op, Operand, Test};
use crate::pack::layout::{Chain, Database, Line, Packed, Strings};
use crate::text::fragments::Part;
use crate::text::grammar::{self, Reader, Symbols};
use crate::text::{case, read_parts};
use std::collections::BTreeMap;

/// The logic and one language.
struct Memory<'a> {
    bytes: &'a [u8],
    shape: &'a Shape,
    states: Vec<grammar::State<'a>>,
}

pub(in crate::pack::layout) fn decode(packed: &Packed, shape: &Shape) -> Database {
    let mut database = Database::default();
    for text in &packed.texts {
        let bytes = &[&packed.logic[..], text].concat();
        let states = shape.states.0.iter().map(|state| reading(state, bytes, shape)).collect();
        let memory = Memory { bytes, shape, states };
        let texts = |kind| (0..shape.counts[kind as usize]).map(|at| case::unfold(&memory.text(kind, at))).collect();
        let verbs = memory.records(Kind::Actions).enumerate();
        database.actions = verbs.map(|(verb, reader)| memory.actions(reader, verb, packed)).collect();
        database.exits = memory.records(Kind::Exits).map(|mut exits| std::array::from_fn(|_| exits.read())).collect();
        (database.item_nouns, database.item_starts) =
            memory.records(Kind::Facts).map(|mut facts| (facts.read(), facts.read())).unzip();
        let [verbs, nouns] = memory.words();
        let [rooms, messages, items, phrases] = [Kind::Rooms, Kind::Messages, Kind::Objects, Kind::Phrases].map(texts);
        database.languages.push(Strings { verbs, nouns, rooms, messages, items, phrases });
    }
    database
}

fn reading<'a>(state: &State, bytes: &'a [u8], shape: &Shape) -> grammar::State<'a> {
    let [firsts, seconds] = shape.entries_at.map(|at| &bytes[at..]);
    let symbols = match state[0] {
        field if field.is_direct() => Symbols::Direct { next: shape.states.number(&state[1..]) },
        field => Symbols::Table { firsts, seconds, base: shape.bases[field.code()] },
    };
    grammar::State { levels: &bytes[shape.levels_at[state[0].code()]..], symbols }
}

impl Memory<'_> {
    fn state(&self, field: Field) -> u8 {
        self.shape.states.number(&[field])
    }

    fn end(&self) -> u8 {
        self.state(Field::End)
    }

    fn record(&self, kind: Kind, number: usize) -> Reader<'_> {
        let first_state = self.shape.states.number(&kind.first_state());
        let (block, before) = index::find(self.bytes, self.shape.starts[kind as usize], number);
        let mut reader = Reader::new(&self.states, self.bytes, first_state);
        reader.position = 8 * block;
        for _ in 0..before {
            while reader.state != self.end() {
                reader.read();
            }
            reader.state = first_state;
        }
        reader
    }

    fn records(&self, kind: Kind) -> impl Iterator<Item = Reader<'_>> {
        (0..self.shape.counts[kind as usize]).map(move |number| self.record(kind, number))
    }

    fn text(&self, kind: Kind, number: usize) -> Vec<u8> {
        let call = self.shape.states.number(&[Field::Fragment, Field::Text]);
        let codes = |part| match part {
            Part::Code(code) => vec![code],
            Part::Fragment(number) => self.text(Kind::Fragments, number.into()),
        };
        read_parts(&mut self.record(kind, number), call, self.end()).into_iter().flat_map(codes).collect()
    }

    fn words(&self) -> [BTreeMap<Vec<u8>, u8>; 2] {
        let mut lists = [BTreeMap::new(), BTreeMap::new()];
        for (record, mut reader) in self.records(Kind::Words).enumerate() {
            let mut number = 0;
            while let length @ 1.. = reader.read() {
                number += reader.read();
                let letter = |_| self.bytes[self.shape.letters_at + usize::from(reader.read())];
                let mut word: Vec<_> =
                    (1..length).map(letter).chain([self.shape.first_letter + record as u8 / 2]).collect();
                word.reverse();
                lists[record % 2].insert(word, number);
            }
        }
        lists
    }

    fn actions(&self, mut reader: Reader, verb: usize, packed: &Packed) -> Vec<Chain> {
        let (mut chains, mut noun) = (Vec::new(), 0);
        loop {
            if verb < self.shape.first_slow_verb {
                reader.position = reader.position.next_multiple_of(8) + 8;
            }
            noun = match reader.read() {
                _ if reader.state == self.end() => return chains,
                LATER_NOUN => noun + reader.read(),
                head => head,
            };
            let mut lines = Vec::new();
            while reader.state != self.state(Field::Head) {
                lines.push(self.line(&mut reader, packed));
            }
            chains.push(Chain { noun, lines });
        }
    }

    fn line(&self, reader: &mut Reader, packed: &Packed) -> Line {
        let (mut line, mut bytes) = (Line::default(), [0; 2]);
        let mut operands = |reader: &mut Reader, kinds: &[Operand]| {
            bytes[1] = 0;
            for byte in &mut bytes {
                if reader.state < self.state(Field::Text) {
                    *byte = reader.read();
                }
            }
            match kinds {
                [] => [0, 0],
                [Operand::Number] => [i16::from_le_bytes(bytes), 0],
                _ => bytes.map(i16::from),
            }
        };
        while let Some(test) = Test::from_code(reader.read()) {
            line.conditions.push(Condition { test, argument: operands(reader, test.operands())[0] });
        }
        line.action = packed.action_marks.actions[&mark(self.bytes, reader.position)];
        while let Some(op) = Op::from_code(reader.read()) {
            line.commands.push(Command { op, operands: operands(reader, op.operands()) });
        }
        line
    }
}
