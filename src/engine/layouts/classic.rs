//! The classic reader's source, with the constants and the small tables that fit it to one game.

use crate::codec::layout::Strings;
use crate::codec::layout::classic::{
    ClassicParameters, FULL_RUN, HIGH_BYTE, INDEX_STEP, LAST_EARLY_MESSAGE, LATE_MESSAGE_OFFSET, LATE_MESSAGES,
    SAY_OPERAND, SECTIONS, WORD_MARK,
};
use crate::codec::low_and_high;
use crate::engine::{AsmSource, asm_files};
use crate::game::Op;

/// `listed_lines` of the automatic lines can be found by their numbers.
pub fn add_to(source: &mut AsmSource, parameters: &ClassicParameters, strings: &Strings, listed_lines: usize) {
    let ClassicParameters { section_starts, verb_starts, automatic_starts, largest_counts } = parameters;
    for (name, &start) in SECTIONS.iter().zip(section_starts) {
        source.constant(&format!("{}_AT", name.to_uppercase()), start);
    }
    let operand_count = |code| match code {
        SAY_OPERAND => 1,
        _ => Op::from_code(code).map_or(0, |op| op.operands().len() as u8),
    };
    let operand_counts: Vec<_> = (LAST_EARLY_MESSAGE + 1..=SAY_OPERAND).map(operand_count).collect();
    // The room prefix is one more phrase.
    let counts = [strings.rooms.len(), strings.messages.len(), strings.items.len(), strings.phrases.len() + 1];
    let entries_before = |section: usize| counts[..section].iter().map(|count| count / INDEX_STEP + 1).sum::<usize>();
    asm_files!(source, "layouts/classic.asm")
        .constant("INDEX_STEP", INDEX_STEP)
        .constant("INDEX_ENTRIES", entries_before(counts.len()))
        .constant("TEXT_AT", section_starts[1])
        .constant("SLOT_HIGH_BYTE", HIGH_BYTE)
        .constant("COMMAND_SAY", Op::Say as u8)
        .constant("COMMAND_SAY_OPERAND", SAY_OPERAND)
        .constant("LAST_EARLY_MESSAGE", LAST_EARLY_MESSAGE)
        .constant("LATE_MESSAGES", LATE_MESSAGES)
        .constant("LATE_MESSAGE_OFFSET", LATE_MESSAGE_OFFSET)
        .constant("WORD_MARK", WORD_MARK)
        .constant("FULL_RUN", FULL_RUN)
        .constant("ROOM_PREFIX_PHRASE", strings.phrases.len())
        .table("first_index_entries", &[0, 1, 2, 3].map(|section| entries_before(section) as u8))
        .table("operand_counts", &operand_counts);

    let automatic_starts = &automatic_starts[..listed_lines];
    for (name, starts) in [("verb_starts", &verb_starts[..]), ("automatic_starts", automatic_starts)] {
        let [low, high] = low_and_high(starts.iter().map(|&start| start.into()));
        source.table(&format!("{name}_low"), &low).table(&format!("{name}_high"), &high);
    }
    let line_length = |counts: u8| 3 + 2 * (counts >> 4) + (counts & 0x0f);
    source.table("line_lengths", &(0..=*largest_counts).map(line_length).collect::<Vec<_>>());
}
