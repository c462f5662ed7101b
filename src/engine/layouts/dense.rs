//! The dense reader's source, with the constants and the small tables that fit it to one game.

use crate::codec::layout::dense::{
    DenseParameters, Field, INDEX_STEP, INITIAL_FLIP, LATER_NOUN, ReaderState, Series, WORD_RECORD_BITS,
};
use crate::codec::text::case;
use crate::codec::text::grammar::DEEPEST_CALL;
use crate::engine::{AsmSource, asm_files};

pub fn add_to(source: &mut AsmSource, parameters: &DenseParameters, has_cache: bool) {
    let DenseParameters { states, tables, .. } = parameters;
    let state = |field| states.number(&[field]);
    source
        .constant("FIRST_STATE", states.first())
        .constant("FIRST_ENTRY_STATE", state(Field::AfterSpace))
        .constant("READING_TEXT", state(Field::Text))
        .constant("READING_WORD", states.number(&Series::Words.first_state()))
        .constant("READING_TEST", state(Field::Test))
        .constant("READING_FOLLOW_ON", state(Field::FollowOn))
        .constant("READING_HEAD", state(Field::Head))
        .constant("RECORD_ENDED", state(Field::End))
        .constant("FIRST_PLAIN_ENTRY", tables.first_plain_entry)
        .constant("ACTION_DEPTH", parameters.depths[0])
        .constant("STRING_DEPTH", parameters.depths[1])
        .constant("DEEPEST_CALL", DEEPEST_CALL)
        .constant("INDEX_STEP", INDEX_STEP)
        .constant("VERB_COUNT", parameters.verb_count)
        .constant("SPLIT_COUNT", parameters.split_count)
        .constant("LATER_NOUN", LATER_NOUN)
        .constant("WORD_RECORD_BITS", WORD_RECORD_BITS)
        .constant("INITIAL_FLIP", INITIAL_FLIP)
        .constant("END_OF_WORDS", parameters.end_of_words)
        .constant("CASE_SHIFT", case::SHIFT)
        .constant("FIRST_CASED_CODE", case::FIRST_LETTER)
        .constant("SMALL_LETTER_BIT", case::SMALL_BIT);
    for series in Series::ALL {
        source.constant(&format!("SERIES_{series:?}").to_uppercase(), series as u8);
    }
    asm_files!(source, "layouts/dense_words.asm", "layouts/dense_text.asm");
    asm_files!(source, "layouts/dense_stream.asm", "layouts/dense_actions.asm");
    if has_cache {
        asm_files!(source, "layouts/dense_cache.asm");
    }
    source.file("dense_addresses", addresses(parameters));

    // Nothing is ever read in the last state.
    let reading = &states.0[..states.0.len() - 1];
    let levels = |state: &ReaderState| tables.levels_before[state[0].code()];
    let base = |state: &ReaderState| match state[0].is_direct() {
        true => states.number(&state[1..]),
        false => tables.members_before[state[0].code()],
    };
    source
        .table("state_levels", &reading.iter().map(levels).collect::<Vec<_>>())
        .table("state_bases", &reading.iter().map(base).collect::<Vec<_>>())
        .table("series_index_entries", &parameters.first_index_entries)
        .table("series_states", &Series::ALL.map(|series| states.number(&series.first_state())));
}

fn addresses(parameters: &DenseParameters) -> String {
    let DenseParameters { tables, tables_at, .. } = parameters;
    let offsets = [
        ("split_verbs", parameters.splits_at[0]),
        ("split_nouns", parameters.splits_at[1]),
        ("entry_firsts", tables_at + tables.entries_at[0]),
        ("entry_seconds", tables_at + tables.entries_at[1]),
        ("code_lists", tables_at + tables.lists_at),
        ("code_levels", tables_at + tables.levels_at),
        ("series_masks", parameters.masks_at),
        ("index_low", parameters.index_at[0]),
        ("index_high", parameters.index_at[1]),
    ];
    offsets.map(|(name, offset)| format!("{name} = logic + {offset}\n")).concat()
}
