//! Reads the classic layout back by its header, which the 6502 never looks at.

use crate::codec::layout::classic::{
    END_OF_ACTIONS, FULL_RUN, HIGH_BYTE, LAST_EARLY_MESSAGE, LATE_MESSAGE_OFFSET, LATE_MESSAGES, LITERAL_ROOM,
    PARAMETER, SAY_OPERAND, SECTIONS, WORD_MARK,
};
use crate::codec::layout::{Database, PackedData, StoredChain, StoredLine, Strings};
use crate::codec::text::{TokenCodec, TokenScheme};
use crate::game::{Command, Condition, Op, Test};
use std::collections::{BTreeMap, VecDeque};

struct ByteReader<'a> {
    bytes: &'a [u8],
    at: usize,
}

/// The bytes hold neither the game's numbers for its actions nor the count of phrases. Those come from what was packed.
pub fn decode(packed: &PackedData) -> Database {
    let mut header = ByteReader { bytes: &packed.logic, at: 0 };
    let starts = SECTIONS.map(|_| usize::from(u16::from_le_bytes(header.take())));
    let [_, verb_count, _, room_count, last_message, item_count] = header.take();
    let message_count = if packed.numbering.messages.is_empty() { 0 } else { usize::from(last_message) + 1 };

    let mut database = Database::default();
    for text in &packed.texts {
        let bytes = &[&packed.logic[..], text].concat();
        let [mut actions, mut verbs, mut nouns, mut rooms, mut messages, mut objects, mut phrases, _, dictionary] =
            starts.map(|at| ByteReader { bytes, at });
        let pairs = bytes[dictionary.at..].chunks(2).map(<[u8]>::to_vec).collect();
        let codec = TokenCodec::with_tokens(TokenScheme::LettersUnnormalised, pairs);

        let phrase_texts = (0..packed.database.languages[0].phrases.len()).map(|_| phrases.string(&codec)).collect();
        let prefix = phrases.string(&codec);
        let room = |_| {
            let (exits, text) = (rooms.take(), rooms.string(&codec));
            (exits, text.strip_prefix(&[LITERAL_ROOM]).map_or_else(|| [&prefix[..], &text].concat(), <[u8]>::to_vec))
        };
        let (room_texts, item_texts);
        (database.exits, room_texts) = (0..room_count).map(room).unzip();
        (item_texts, database.item_nouns, database.item_starts) =
            (0..item_count).map(|_| (objects.string(&codec), objects.byte(), objects.byte())).collect();
        database.actions = actions.actions(verb_count, packed.database.lines().map(|line| line.action));
        database.languages.push(Strings {
            verbs: verbs.words(),
            nouns: nouns.words(),
            rooms: room_texts,
            messages: (0..message_count).map(|_| messages.string(&codec)).collect(),
            items: item_texts,
            phrases: phrase_texts,
        });
    }
    database
}

impl ByteReader<'_> {
    fn byte(&mut self) -> u8 {
        self.at += 1;
        self.bytes[self.at - 1]
    }

    fn take<const N: usize>(&mut self) -> [u8; N] {
        std::array::from_fn(|_| self.byte())
    }

    fn string(&mut self, codec: &TokenCodec) -> Vec<u8> {
        let mut encoded = Vec::new();
        loop {
            let length = usize::from(self.byte());
            encoded.extend((0..length).map(|_| self.byte()));
            if length < FULL_RUN {
                return codec.decode(&encoded);
            }
        }
    }

    fn words(&mut self) -> BTreeMap<Vec<u8>, u8> {
        let (mut words, mut number) = (BTreeMap::new(), 0);
        while let first @ 1.. = self.byte() {
            number += u8::from(first & WORD_MARK == 0);
            let mut word = vec![first, self.byte()];
            while word[word.len() - 1] & WORD_MARK == 0 {
                word.push(self.byte());
            }
            word.iter_mut().for_each(|letter| *letter &= !WORD_MARK);
            word.pop_if(|letter| *letter == 0);
            if !word.contains(&0) {
                words.insert(word, number);
            }
        }
        words
    }

    fn actions(&mut self, verb_count: u8, mut numbers: impl Iterator<Item = usize>) -> Vec<Vec<StoredChain>> {
        let mut verbs: Vec<Vec<StoredChain>> = vec![Vec::new(); usize::from(verb_count) + 1];
        let mut current = 0;
        while self.bytes[self.at] != END_OF_ACTIONS {
            let action = numbers.next().unwrap_or_default();
            let ([verb, noun], line) = (self.take(), self.line(action));
            match verbs[current].last_mut() {
                Some(chain) if (verb, noun) == (0, 0) => chain.lines.push(line),
                _ => {
                    current = verb.into();
                    verbs[current].push(StoredChain { noun, lines: vec![line] });
                }
            }
        }
        verbs
    }

    fn line(&mut self, action: usize) -> StoredLine {
        let counts = self.byte();
        let mut line = StoredLine { action, ..StoredLine::default() };
        let (mut parameters, mut high) = (VecDeque::new(), 0);
        for _ in 0..counts >> 4 {
            let [code, low] = self.take();
            let argument = i16::from_le_bytes([low, std::mem::take(&mut high)]);
            match code {
                HIGH_BYTE => high = low,
                PARAMETER => parameters.push_back(argument),
                _ => line.conditions.extend(Test::from_code(code).map(|test| Condition { test, argument })),
            }
        }
        for _ in 0..counts & 0x0f {
            let say = |message: u8| Some(Command { op: Op::Say, operands: [message.into(), 0] });
            let mut with_operands = |op: Op| {
                let operand = |place| (place < op.operands().len()).then(|| parameters.pop_front()).flatten();
                Command { op, operands: [0, 1].map(operand).map(Option::unwrap_or_default) }
            };
            line.commands.extend(match self.byte() {
                early @ ..=LAST_EARLY_MESSAGE => say(early),
                late @ LATE_MESSAGES.. => say(late - LATE_MESSAGE_OFFSET),
                SAY_OPERAND => Some(with_operands(Op::Say)),
                code => Op::from_code(code).map(with_operands),
            });
        }
        line
    }
}
