//! The dense reader's source, with the constants and the small tables that fit it to one game.

use super::index::{COUNT_MASK, LENGTH_UNIT};
use super::{Field, Kind, LATER_NOUN, Shape, State};
use crate::engine::Source;
use crate::game::DIRECTION_COUNT;
use crate::pack::layout::Database;
use crate::text::case;
use crate::text::fragments::DEEPEST_CALL;
use std::collections::BTreeSet;

const STREAM: &str = include_str!("../../../engine/asm/layouts/dense_stream.asm");
const RECORDS: &str = include_str!("../../../engine/asm/layouts/dense_records.asm");

/// `depth` is the most symbols that one record has pending.
pub fn reader(database: &Database, shape: &Shape, logic_bytes: usize, depth: usize) -> Source {
    let state = |field| shape.states.number(&[field]);
    let mut source = Source::default();
    source
        .constant("FIRST_STATE", shape.states.first())
        .constant("READING_TEXT", state(Field::Text))
        .constant("READING_TEST", state(Field::Test))
        .constant("READING_COMMAND", state(Field::Command))
        .constant("READING_FOLLOW_ON", state(Field::FollowOn))
        .constant("READING_HEAD", state(Field::Head))
        .constant("RECORD_ENDED", state(Field::End))
        .constant("GRAMMAR_DEPTH", depth)
        .constant("DEEPEST_CALL", DEEPEST_CALL)
        .constant("INDEX_COUNT_MASK", COUNT_MASK)
        .constant("INDEX_LENGTH_UNIT", LENGTH_UNIT)
        .constant("FIRST_SLOW_VERB", shape.first_slow_verb)
        .constant("LATER_NOUN", LATER_NOUN)
        .constant("FIRST_WORD_RECORD", 2 * shape.first_letter)
        .constant("WORD_RECORDS", shape.counts[Kind::Words as usize])
        .constant("CASE_SHIFT", case::SHIFT)
        .constant("FIRST_CASED_CODE", case::FIRST_LETTER)
        .constant("SMALL_LETTER_BIT", case::SMALL_BIT);
    for kind in Kind::ALL {
        source.constant(&format!("KIND_{}", kind.name().to_uppercase()), kind as u8);
    }
    source.file("dense_stream.asm", STREAM).file("dense_records.asm", RECORDS);
    source.file("dense_addresses", addresses(shape, logic_bytes));

    let nouns = database.languages.iter().flat_map(|strings| &strings.nouns);
    let directions = nouns.filter(|&(_, &noun)| usize::from(noun) <= DIRECTION_COUNT);
    let mut initials = Vec::from_iter(directions.map(|(word, _)| word[0]).collect::<BTreeSet<_>>());
    initials.resize(initials.len().max(1), 0);
    source.constant("DIRECTION_INITIALS", initials.len()).table("direction_initials", &initials);

    // Nothing is ever read in the last state.
    let states = &shape.states.0[..shape.states.0.len() - 1];
    let levels = |state: &State| (shape.levels_at[state[0].code()] - shape.levels_at[0]) as u8;
    let link = |state: &State| match state[0].is_direct() {
        true => shape.states.number(&state[1..]),
        // The reader adds it with the carry set.
        false => shape.bases[state[0].code()].wrapping_sub(1),
    };
    source
        .table("state_levels", &states.iter().map(levels).collect::<Vec<_>>())
        .table("state_links", &states.iter().map(link).collect::<Vec<_>>())
        .table("kind_states", &Kind::ALL.map(|kind| shape.states.number(&kind.first_state())));
    source
}

fn addresses(shape: &Shape, logic_bytes: usize) -> String {
    let in_text = |offset: usize| format!("text + {}", offset - logic_bytes);
    let start = |kind: Kind| match shape.starts[kind as usize] {
        offset if kind.is_logic() => format!("logic + {offset}"),
        offset => in_text(offset),
    };
    let tables = [
        ("entry_firsts", shape.entries_at[0]),
        ("entry_seconds", shape.entries_at[1]),
        ("word_letters", shape.letters_at),
        ("code_levels", shape.levels_at[0]),
    ];
    let tables = tables.map(|(name, offset)| format!("{name} = {}\n", in_text(offset))).concat();
    let [low, high] = ["7:0", "15:8"].map(|bits| Kind::ALL.map(|kind| format!("({})[{bits}]", start(kind))).join(", "));
    format!("{tables}#bank code\nkind_starts_low: #d8 {low}\nkind_starts_high: #d8 {high}\n")
}
