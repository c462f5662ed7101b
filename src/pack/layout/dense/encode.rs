//! Writes the dense layout.

use super::arrange::is_quick;
use super::index::{self, Blocks};
use super::runs::{self, Record, Run};
use super::{FIELD_COUNT, Field, Kind, Shape, States, mark, source};
use crate::game::Operand;
use crate::pack::layout::{
    self, ActionMarks, Database, Encoded, LayoutError, Section, Strings, join, narrow, offsets, pad_to_one_shape,
};
use crate::text::grammar::{Code, Grammar};
use crate::text::huffman::to_bytes;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// The entries that are kept for the lengths of words, and for pairs that start with one.
const WORD_ENTRIES: usize = 16;

/// How many bits are worth reading through to save a byte. It is least for what is read on most turns.
fn patience(kind: Kind) -> usize {
    match kind {
        Kind::Actions => 150,
        Kind::Exits => 100,
        Kind::Facts => 100,
        Kind::Words => 100,
        Kind::Rooms => 100,
        Kind::Messages => 200,
        Kind::Objects => 80,
        Kind::Phrases => 60,
    }
}

/// Kinds of record that share a grammar.
type Group = Vec<(Kind, Vec<Record>)>;

/// A group in bits.
struct Coded {
    codes: Vec<Code>,
    depth: usize,
    /// For each kind and each record, the bits of its runs.
    kinds: Vec<(Kind, Vec<Vec<CodedRun>>)>,
}

struct CodedRun {
    bits: Vec<bool>,
    starts_action: bool,
    /// An action's number, and how many bits have been read when its conditions end.
    mark: Option<(usize, usize)>,
}

pub(in crate::pack::layout) fn encode(database: &Database) -> Result<Encoded, LayoutError> {
    let words = database.languages.iter().flat_map(|strings| strings.verbs.keys().chain(strings.nouns.keys()));
    let initials = words.map(|word| word[0]);
    let initials = initials.clone().min().unwrap_or(b'A')..=initials.max().unwrap_or(b'A');
    let logic = logic_group(database);
    let languages: Vec<_> = database.languages.iter().map(|strings| language_groups(strings, &initials)).collect();
    let states = states([&logic].into_iter().chain(languages.iter().flatten()));

    let entry_limit = usize::from(states.first()) - 1;
    let logic = Coded::new(&logic, &states, entry_limit - WORD_ENTRIES)?;
    let (mut logic_sections, first_slow_verb, lines) = logic_sections(database, &logic);
    let mut counts = logic.counts();
    let (mut texts, mut depth) = (Vec::new(), logic.depth);
    for ([words, text], strings) in languages.iter().zip(&database.languages) {
        let [words, text] = [Coded::new(words, &states, WORD_ENTRIES)?, Coded::new(text, &states, entry_limit)?];
        depth = depth.max(words.depth).max(text.depth);
        counts = [logic.counts(), words.counts(), text.counts()].concat();
        texts.push(text_sections(&logic, &words, &text, strings));
    }
    pad_to_one_shape(&mut texts);
    for sections in texts.iter_mut().chain([&mut logic_sections]) {
        turn_indexes_round(sections);
    }

    let at = offsets(0, logic_sections.iter().chain(&texts[0]));
    let (records_at, tables_at) = at.split_at(2 * Kind::ALL.len());
    let shape = Shape {
        states,
        counts: std::array::from_fn(|kind| counts[kind]),
        starts: std::array::from_fn(|kind| records_at[2 * kind + 1]),
        text_entries_at: [tables_at[0], tables_at[1]],
        other_entries_at: [tables_at[2], tables_at[3]],
        letters_at: tables_at[4],
        levels_at: std::array::from_fn(|field| tables_at[5 + field]),
        bases: bases(&logic),
        first_letter: *initials.start(),
        first_slow_verb,
    };
    narrow::<u16>(shape.levels_at[FIELD_COUNT - 1], "the size of the database")?;
    let bytes = join(&logic_sections);
    let marks = lines.into_iter().map(|(action, bits)| (mark(&bytes, 8 * shape.starts[0] + bits), action));
    Ok(Encoded {
        action_marks: ActionMarks { length: 3, actions: marks.collect() },
        source: source::reader(&shape, bytes.len(), depth),
        logic: logic_sections,
        texts,
        shape: layout::Shape::Dense(shape),
    })
}

fn logic_group(database: &Database) -> Group {
    let conditions = database.lines().flat_map(|line| &line.conditions);
    let tested = conditions.filter_map(|condition| condition.test.operand().zip(Some(condition.argument)));
    let mut operands = tested.chain(database.lines().flat_map(|line| &line.commands).flat_map(|c| c.used_operands()));
    let is_wide = operands.any(|(kind, value)| kind == Operand::Number && u8::try_from(value).is_err());
    let actions = database.actions.iter().enumerate().map(|(verb, chains)| runs::actions(chains, verb == 0, is_wide));
    let facts = database.item_nouns.iter().zip(&database.item_starts).map(|(&noun, &start)| runs::facts(noun, start));
    vec![
        (Kind::Actions, actions.collect()),
        (Kind::Exits, database.exits.iter().map(|exits| runs::exits(exits)).collect()),
        (Kind::Facts, facts.collect()),
    ]
}

/// The words, and the text.
fn language_groups(strings: &Strings, initials: &RangeInclusive<u8>) -> [Group; 2] {
    let letters = runs::letters(strings);
    let words = |initial| [&strings.verbs, &strings.nouns].map(|words| runs::words(words, initial, &letters));
    let text = |kind, texts: &[Vec<u8>]| (kind, texts.iter().map(|text| runs::text(text)).collect());
    [
        vec![(Kind::Words, initials.clone().flat_map(words).collect())],
        vec![
            text(Kind::Rooms, &strings.rooms),
            text(Kind::Messages, &strings.messages),
            text(Kind::Objects, &strings.items),
            text(Kind::Phrases, &strings.phrases),
        ],
    ]
}

fn runs_of(group: &Group) -> impl Iterator<Item = &Run> {
    group.iter().flat_map(|(_, records)| records).flatten()
}

fn states<'a>(groups: impl Iterator<Item = &'a Group>) -> States {
    let always = [Field::Text, Field::Test, Field::FollowOn, Field::Head, Field::End].map(|field| vec![field]);
    let states: BTreeSet<_> = groups.flat_map(runs_of).flat_map(Run::states).chain(always).collect();
    States(states.into_iter().collect())
}

impl Coded {
    fn new(group: &Group, states: &States, entry_limit: usize) -> Result<Self, LayoutError> {
        let sequences: Vec<_> = runs_of(group).map(|run| run.terminals(states)).collect();
        let too_varied = || LayoutError("its actions have too many different chances for the dense layout".into());
        let grammar = Grammar::build(&sequences, FIELD_COUNT, entry_limit).ok_or_else(too_varied)?;
        let mut runs = runs_of(group).zip(&grammar.parses).map(|(run, parse)| CodedRun::new(run, parse, &grammar));
        let mut code = |records: &Vec<Record>| records.iter().map(|r| runs.by_ref().take(r.len()).collect()).collect();
        let kinds = group.iter().map(|(kind, records)| (*kind, code(records))).collect();
        Ok(Self { kinds, depth: grammar.depth(), codes: grammar.codes.clone() })
    }

    fn counts(&self) -> Vec<usize> {
        self.kinds.iter().map(|(_, records)| records.len()).collect()
    }
}

impl CodedRun {
    fn new(run: &Run, parse: &[usize], grammar: &Grammar) -> Self {
        let bits_to_read = |values: usize| {
            let ends = parse.iter().scan(0, |end, &symbol| {
                *end += grammar.symbols[symbol].expansion.len();
                Some(*end)
            });
            grammar.bits(&parse[..=ends.take_while(|&end| end < values).count()]).count()
        };
        Self {
            bits: grammar.bits(parse).collect(),
            starts_action: run.starts_action(),
            mark: run.mark.map(|(action, values)| (action, bits_to_read(values))),
        }
    }
}

fn joined(runs: &[CodedRun]) -> Vec<bool> {
    runs.iter().flat_map(|run| &run.bits).copied().collect()
}

fn chains(record: &[CodedRun]) -> impl Iterator<Item = &[CodedRun]> {
    record.chunk_by(|_, next| !next.starts_action)
}

/// A chain's length in bytes, unless a byte is too small to step over it and itself.
fn quick_length(chain: &[CodedRun]) -> Option<u8> {
    u8::try_from(to_bytes(&joined(chain)).len() + 1).ok()
}

/// One verb's bits, and where in them each line's conditions end.
fn verb_bits(record: &[CodedRun], is_quick: bool) -> (Vec<bool>, Vec<(usize, usize)>) {
    let (mut bits, mut marks) = (Vec::new(), Vec::new());
    for chain in chains(record) {
        if let Some(length) = quick_length(chain).filter(|_| is_quick) {
            bits.resize(bits.len().next_multiple_of(8), false);
            bits.extend((0..8).rev().map(|bit| length >> bit & 1 == 1));
        }
        for run in chain {
            marks.extend(run.mark.map(|(action, at)| (action, bits.len() + at)));
            bits.extend(&run.bits);
        }
    }
    (bits, marks)
}

/// Also gives the first slow verb, and the bit of the actions at which each line's conditions end.
fn logic_sections(database: &Database, logic: &Coded) -> (Vec<Section>, usize, Vec<(usize, usize)>) {
    let verbs = &logic.kinds[0].1;
    let can_be_quick = |&verb: &usize| {
        (verb == 0 || is_quick(&database.actions[verb])) && chains(&verbs[verb]).all(|c| quick_length(c).is_some())
    };
    let first_slow = (0..verbs.len()).take_while(can_be_quick).count();
    let (records, marks): (Vec<_>, Vec<_>) =
        verbs.iter().enumerate().map(|(verb, record)| verb_bits(record, verb < first_slow)).unzip();
    let blocks = index::gather(&records, first_slow, patience(Kind::Actions));
    let marks = marks.iter().zip(&blocks.starts);
    let marks = marks.flat_map(|(marks, start)| marks.iter().map(move |&(action, at)| (action, start + at))).collect();
    (
        block_sections(Kind::Actions, blocks).into_iter().chain(plain_sections(&logic.kinds[1..])).collect(),
        first_slow,
        marks,
    )
}

fn block_sections(kind: Kind, blocks: Blocks) -> [Section; 2] {
    [blocks.index, blocks.bytes].map(|bytes| Section { name: kind.name(), bytes })
}

fn plain_sections(kinds: &[(Kind, Vec<Vec<CodedRun>>)]) -> impl Iterator<Item = Section> {
    kinds.iter().flat_map(|(kind, records)| {
        let records: Vec<_> = records.iter().map(|record| joined(record)).collect();
        block_sections(*kind, index::gather(&records, 0, patience(*kind)))
    })
}

/// An index is read backwards, so its padding has to go in front.
fn turn_indexes_round(sections: &mut [Section]) {
    let is_index = |section: &&mut Section| Kind::ALL.iter().any(|kind| kind.name() == section.name);
    sections.iter_mut().step_by(2).filter(is_index).for_each(|index| index.bytes.reverse());
}

/// The lengths of words differ between languages, so their entries go after those of the logic.
fn bases(logic: &Coded) -> [u8; FIELD_COUNT] {
    let before = |field: usize| logic.codes[..field].iter().map(|code| code.entries.len() as u8).sum();
    let mut bases = std::array::from_fn(before);
    bases[Field::WordLength.code()] = before(FIELD_COUNT);
    bases
}

/// The records, then the tables. Those of the logic are here too, so that the reader has one of each.
fn text_sections(logic: &Coded, words: &Coded, text: &Coded, strings: &Strings) -> Vec<Section> {
    let bases = bases(logic);
    let word_lengths = Field::WordLength.code();
    let others = logic.codes.iter().zip(bases).chain([(&words.codes[word_lengths], bases[word_lengths])]);
    let others: Vec<_> = others.map(|(code, base)| code.halves(base)).collect();
    let others = [0, 1].map(|half| others.iter().flat_map(|halves| &halves[half]).copied().collect());
    let levels = (0..FIELD_COUNT).map(|code| [logic, words, text].map(|group| &group.codes[code].levels[..]).concat());

    let dictionary = text.codes[Field::Text.code()].halves(0).map(|bytes| Section { name: "dictionary", bytes });
    let codes = others.into_iter().chain([runs::letters(strings)]).chain(levels);
    let records = plain_sections(&words.kinds).chain(plain_sections(&text.kinds));
    records.chain(dictionary).chain(codes.map(|bytes| Section { name: "codes", bytes })).collect()
}
