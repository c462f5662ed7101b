//! The three groups of records that each get a grammar: the logic, a language's words, and its text.

use super::runs::{self, Record, Run};
use super::{FIELD_COUNT, Field, Kind, States};
use crate::pack::layout::{Database, LayoutError, Strings};
use crate::text::case;
use crate::text::fragments::Fragments;
use crate::text::grammar::{Code, Grammar};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// The engine's phrases of no more than this length are those that most turns print: the exits, say, or "O.K."
const SHORT_PHRASE: usize = 16;
/// How many times more often one of those is read than a usual record.
const SHORT_PHRASE_USES: usize = 12;

/// All the records of one kind.
pub struct Shelf<R> {
    pub kind: Kind,
    pub records: Vec<R>,
    /// How often each is read, beside the others. Empty if they are alike.
    pub uses: Vec<usize>,
}

pub struct Group(Vec<Shelf<Record>>);

/// A group in bits.
pub struct Coded {
    pub shelves: Vec<Shelf<Vec<CodedRun>>>,
    pub codes: Vec<Code>,
    pub depth: usize,
}

pub struct CodedRun {
    pub bits: Vec<bool>,
    pub starts_action: bool,
    /// An action's number, and how many bits have been read when its conditions end.
    pub mark: Option<(usize, usize)>,
}

fn shelf(kind: Kind, records: impl Iterator<Item = Record>) -> Shelf<Record> {
    Shelf { kind, records: records.collect(), uses: Vec::new() }
}

impl Group {
    pub fn logic(database: &Database, is_wide: bool) -> Self {
        let (verbs, facts) = (database.actions.iter(), database.item_nouns.iter().zip(&database.item_starts));
        let actions = verbs.enumerate().map(|(verb, chains)| runs::actions(chains, verb == 0, is_wide));
        Self(vec![
            Shelf { uses: database.actions.iter().map(Vec::len).collect(), ..shelf(Kind::Actions, actions) },
            shelf(Kind::Exits, database.exits.iter().map(|exits| runs::exits(exits))),
            shelf(Kind::Facts, facts.map(|(&noun, &start)| runs::facts(noun, start))),
        ])
    }

    pub fn words(strings: &Strings, initials: RangeInclusive<u8>) -> Self {
        let letters = runs::letters(strings);
        let words = |initial| [&strings.verbs, &strings.nouns].map(|words| runs::words(words, initial, &letters));
        let words = shelf(Kind::Words, initials.flat_map(words));
        Self(vec![Shelf { uses: words.records.iter().map(|record| record.len() - 1).collect(), ..words }])
    }

    pub fn text(strings: &Strings, database: &Database) -> Self {
        let lists = [&strings.messages, &strings.rooms, &strings.items, &strings.phrases];
        let folded: Vec<_> = lists.into_iter().flatten().map(|text| case::fold(text)).collect();
        let (fragments, cuts) = Fragments::choose(&folded);
        let mut records = cuts.iter().map(|parts| runs::text(parts));
        let mut next = |kind, texts: &[Vec<u8>]| shelf(kind, records.by_ref().take(texts.len()));
        let phrase_uses = |text: &Vec<u8>| if text.len() <= SHORT_PHRASE { SHORT_PHRASE_USES } else { 1 };
        Self(vec![
            Shelf { uses: database.message_uses(), ..next(Kind::Messages, &strings.messages) },
            next(Kind::Rooms, &strings.rooms),
            next(Kind::Objects, &strings.items),
            Shelf { uses: strings.phrases.iter().map(phrase_uses).collect(), ..next(Kind::Phrases, &strings.phrases) },
            Shelf {
                uses: fragments.list.iter().map(|fragment| fragment.uses as usize).collect(),
                ..shelf(Kind::Fragments, fragments.list.iter().map(|fragment| runs::text(&fragment.parts)))
            },
        ])
    }

    fn runs(&self) -> impl Iterator<Item = &Run> {
        self.0.iter().flat_map(|shelf| &shelf.records).flatten()
    }

    /// Those of the text are the same for every game.
    pub fn states<'a>(groups: impl Iterator<Item = &'a Self>) -> States {
        let named = [Field::Text, Field::Test, Field::Command, Field::FollowOn, Field::Head, Field::End];
        let always = named.map(|field| vec![field]).into_iter().chain([vec![Field::Fragment, Field::Text]]);
        let states: BTreeSet<_> = groups.flat_map(Self::runs).flat_map(Run::states).chain(always).collect();
        States(states.into_iter().collect())
    }

    /// The entries that the group cannot do without.
    pub fn least_entries(&self, states: &States) -> usize {
        let terminals = self.runs().flat_map(|run| run.terminals(states));
        terminals.filter(|terminal| terminal.next.is_some()).collect::<BTreeSet<_>>().len()
    }

    /// Of a group of text, what would be needed without the engine's phrases: the fragments, and the least entries.
    pub fn needed_by_game(&self, states: &States) -> (BTreeSet<usize>, usize) {
        let of_kinds = |kinds: &'static [Kind]| {
            self.0.iter().filter(|shelf| kinds.contains(&shelf.kind)).flat_map(|shelf| &shelf.records)
        };
        let fragments: Vec<_> = of_kinds(&[Kind::Fragments]).collect();
        let mut waiting: Vec<_> = of_kinds(&[Kind::Messages, Kind::Rooms, Kind::Objects]).flatten().collect();
        let (mut called, mut entries) = (BTreeSet::new(), BTreeSet::new());
        while let Some(run) = waiting.pop() {
            for terminal in run.terminals(states) {
                if terminal.next.is_some() {
                    entries.insert(terminal);
                } else if called.insert(usize::from(terminal.value)) {
                    waiting.extend(fragments[usize::from(terminal.value)]);
                }
            }
        }
        (called, entries.len())
    }

    pub fn code(&self, states: &States, entry_limit: usize) -> Result<Coded, LayoutError> {
        let sequences: Vec<_> = self.runs().map(|run| run.terminals(states)).collect();
        let too_varied = || LayoutError("its actions have too many different chances for the dense layout".into());
        let grammar = Grammar::build(&sequences, FIELD_COUNT, entry_limit).ok_or_else(too_varied)?;
        let mut runs = self.runs().zip(&grammar.parses).map(|(run, parse)| CodedRun::new(run, parse, &grammar));
        let mut code = |shelf: &Shelf<Record>| Shelf {
            kind: shelf.kind,
            records: shelf.records.iter().map(|record| runs.by_ref().take(record.len()).collect()).collect(),
            uses: shelf.uses.clone(),
        };
        let shelves = self.0.iter().map(&mut code).collect();
        Ok(Coded { shelves, depth: grammar.depth(), codes: grammar.codes.clone() })
    }
}

impl Coded {
    pub fn entry_count(&self) -> usize {
        self.codes.iter().map(|code| code.entries.len()).sum()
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
