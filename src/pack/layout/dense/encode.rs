//! Writes the dense layout.

use super::groups::{Coded, Group};
use super::index::Blocks;
use super::shelving::Shelver;
use super::{FIELD_COUNT, Field, Kind, Shape, States, cache, mark, runs, source};
use crate::pack::layout::{
    self, ActionMarks, Database, Encoded, LayoutError, Section, Strings, join, narrow, offsets, pad_to_one_shape,
};

/// The entries that are kept for the lengths of words, and for pairs that start with one.
const WORD_ENTRIES: usize = 16;
const DICTIONARY: &str = "dictionary";

/// A whole database in bits.
struct Coding {
    states: States,
    logic: Coded,
    /// The words and the text of each language.
    languages: Vec<[Coded; 2]>,
    bases: [u8; FIELD_COUNT],
    first_letter: u8,
    shared_phrase_bytes: Vec<(&'static str, usize)>,
}

/// `is_wide` gives every number a high byte.
pub(in crate::pack::layout) fn encode(database: &Database, is_wide: bool) -> Result<Encoded, LayoutError> {
    let shelver = Shelver { expects_cache: cache::is_wanted(database) };
    let coding = Coding::new(database, is_wide, shelver)?;

    let (actions, first_slow_verb, marks) = shelver.shelve_actions(&coding.logic.shelves[0], database);
    let others = coding.logic.shelves[1..].iter().flat_map(|shelf| sections(shelf.kind, shelver.shelve(shelf)));
    let mut logic: Vec<_> = sections(Kind::Actions, actions).into_iter().chain(others).collect();
    let languages = coding.languages.iter().zip(&database.languages);
    let mut texts: Vec<_> = languages.map(|(groups, strings)| coding.text(groups, strings, shelver)).collect();
    pad_to_one_shape(&mut texts);
    texts.iter_mut().chain([&mut logic]).for_each(|sections| turn_indexes_round(sections));

    let at = offsets(0, logic.iter().chain(&texts[0]));
    let (shelves_at, tables_at) = at.split_at(2 * Kind::ALL.len());
    let shelves: Vec<_> =
        [&coding.logic].into_iter().chain(&coding.languages[0]).flat_map(|group| &group.shelves).collect();
    let shape = Shape {
        counts: std::array::from_fn(|kind| shelves[kind].records.len()),
        starts: std::array::from_fn(|kind| shelves_at[2 * kind + 1]),
        entries_at: [tables_at[0], tables_at[1]],
        letters_at: tables_at[2],
        levels_at: std::array::from_fn(|field| tables_at[3 + field]),
        states: coding.states,
        bases: coding.bases,
        first_letter: coding.first_letter,
        first_slow_verb,
    };
    narrow::<u16>(shape.levels_at[FIELD_COUNT - 1], "the size of the database")?;

    let bytes = join(&logic);
    let marks = marks.into_iter().map(|(action, bits)| (mark(&bytes, 8 * shape.starts[0] + bits), action));
    let depth = coding.languages.iter().flatten().fold(coding.logic.depth, |depth, group| depth.max(group.depth));
    Ok(Encoded {
        action_marks: ActionMarks { length: 3, actions: marks.collect() },
        source: source::reader(database, &shape, bytes.len(), depth),
        logic,
        texts,
        shared_phrase_bytes: coding.shared_phrase_bytes,
        shape: layout::Shape::Dense(Box::new(shape)),
    })
}

impl Coding {
    /// All the table codes share one table, in this order: the logic's, the words' and the text's.
    fn new(database: &Database, is_wide: bool, shelver: Shelver) -> Result<Self, LayoutError> {
        let languages = &database.languages;
        let initials =
            languages.iter().flat_map(|strings| strings.verbs.keys().chain(strings.nouns.keys())).map(|word| word[0]);
        let (first_letter, last_letter) = (initials.clone().min().unwrap_or(b'A'), initials.max().unwrap_or(b'A'));
        let logic = Group::logic(database, is_wide);
        let words: Vec<_> = languages.iter().map(|strings| Group::words(strings, first_letter..=last_letter)).collect();
        let texts: Vec<_> = languages.iter().map(|strings| Group::text(strings, database)).collect();
        let states = Group::states([&logic].into_iter().chain(&words));
        let code_each = |groups: &[Group], entry_limit| {
            groups.iter().map(|group| group.code(&states, entry_limit)).collect::<Result<Vec<_>, _>>()
        };

        let words = code_each(&words, WORD_ENTRIES)?;
        let word_entries = words.iter().map(Coded::entry_count).max().unwrap_or(0);
        let free_entries = usize::from(states.first()) - 1 - word_entries;
        let characters: Vec<_> = texts.iter().map(|text| text.least_entries(&states)).collect();
        let logic = logic.code(&states, free_entries - characters.iter().max().unwrap_or(&0))?;
        let coded_texts = code_each(&texts, free_entries - logic.entry_count())?;

        let before = |field: usize| logic.codes[..field].iter().map(|code| code.entries.len() as u8).sum();
        let mut bases = std::array::from_fn(before);
        bases[Field::WordLength.code()] = logic.entry_count() as u8;
        bases[Field::Text.code()] = (logic.entry_count() + word_entries) as u8;

        let (game_fragments, game_characters) = texts[0].needed_by_game(&states);
        let fragments = coded_texts[0].shelves.iter().filter(|shelf| shelf.kind == Kind::Fragments);
        let shared_phrase_bytes = vec![
            (Kind::Fragments.name(), fragments.map(|shelf| shelver.saving(shelf, &game_fragments)).sum()),
            (DICTIONARY, 2 * (characters[0] - game_characters)),
        ];
        let languages = words.into_iter().zip(coded_texts).map(Into::into).collect();
        Ok(Self { states, logic, languages, bases, first_letter, shared_phrase_bytes })
    }

    /// One language's records, then the tables. Those of the logic are here too, so that the reader has one of each.
    fn text(&self, [words, text]: &[Coded; 2], strings: &Strings, shelver: Shelver) -> Vec<Section> {
        let groups = [&self.logic, words, text];
        let mut entries = [Vec::new(), Vec::new()];
        for (code, base) in groups.iter().flat_map(|group| group.codes.iter().zip(self.bases)) {
            for (half, bytes) in entries.iter_mut().zip(code.halves(base)).filter(|(_, bytes)| !bytes.is_empty()) {
                half.resize(base.into(), 0);
                half.extend(bytes);
            }
        }
        let levels = (0..FIELD_COUNT).map(|code| groups.map(|group| &group.codes[code].levels[..]).concat());
        let codes = [runs::letters(strings)].into_iter().chain(levels).map(|bytes| Section { name: "codes", bytes });
        let shelves = words.shelves.iter().chain(&text.shelves);
        let records = shelves.flat_map(|shelf| sections(shelf.kind, shelver.shelve(shelf)));
        records.chain(entries.map(|bytes| Section { name: DICTIONARY, bytes })).chain(codes).collect()
    }
}

fn sections(kind: Kind, blocks: Blocks) -> [Section; 2] {
    [blocks.index, blocks.bytes].map(|bytes| Section { name: kind.name(), bytes })
}

/// An index is read backwards, so its padding has to go in front.
fn turn_indexes_round(sections: &mut [Section]) {
    let is_index = |section: &&mut Section| Kind::ALL.iter().any(|kind| kind.name() == section.name);
    sections.iter_mut().step_by(2).filter(is_index).for_each(|index| index.bytes.reverse());
}
