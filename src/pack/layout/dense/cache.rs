//! Plans what the reader keeps in plain bytes, when a build has memory to spare.

use super::Kind;
use crate::engine::Source;
use crate::game::Test;
use crate::pack::layout::{ActionMarks, Cache, Database, Line, Strings};
use std::collections::BTreeMap;

const READER: &str = include_str!("../../../engine/asm/layouts/dense_cache.asm");
const NO_MORE_LINES: u8 = 0xff;
/// In a game with wide numbers, the tests from here on keep a high byte.
const FIRST_WIDE_TEST: Test = Test::CounterAtMost;
const PAGE: usize = 256;
/// A page each for phrases, objects, rooms and messages, in order of worth.
const MOST_PAGES: usize = 4;
/// At most, the code for each of the two parts.
const CONDITION_CODE_BYTES: usize = 165;
const STRING_CODE_BYTES: usize = 105;

/// Roughly what reading takes with no cache, for a line of an automatic action and for a character.
const LINE_CYCLES: usize = 900;
const CHARACTER_CYCLES: usize = 330;
const ITEMS_IN_SIGHT: usize = 3;
/// What is left for those two of a 40 ms turn, after the words, the command's own actions and the screen.
const BEARABLE_CYCLES: usize = 32_000;

/// Whether the automatic actions and a usual view take so long to read that the game's turns would drag.
pub fn is_wanted(database: &Database) -> bool {
    let Strings { rooms, items, .. } = &database.languages[0];
    let usual = |texts: &[Vec<u8>]| texts.iter().map(Vec::len).sum::<usize>() / texts.len().max(1);
    let view = usual(rooms) + ITEMS_IN_SIGHT * usual(items);
    automatic_lines(database).count() * LINE_CYCLES + view * CHARACTER_CYCLES > BEARABLE_CYCLES
}

/// Takes no more than `spare` bytes, code included.
pub(in crate::pack::layout) fn plan(
    database: &Database,
    marks: &ActionMarks,
    is_wide: bool,
    spare: usize,
) -> Option<Cache> {
    let lines = Some(line_table(database, marks, is_wide)).filter(|lines| lines.len() + CONDITION_CODE_BYTES <= spare);
    let line_bytes = lines.as_ref().map_or(0, |lines| lines.len() + CONDITION_CODE_BYTES);
    let pages = MOST_PAGES.min((spare - line_bytes).saturating_sub(STRING_CODE_BYTES) / PAGE);
    let bytes = line_bytes + if pages > 0 { STRING_CODE_BYTES + pages * PAGE } else { 0 };

    let mut source = switches(lines.is_some(), pages);
    source
        .constant("NO_MORE_LINES", NO_MORE_LINES)
        .constant("FIRST_WIDE_TEST", FIRST_WIDE_TEST as u8)
        .constant("FIRST_CACHED_KIND", Kind::Phrases as usize + 1 - pages)
        .file("dense_cache.asm", READER)
        .table("cached_lines", &lines.unwrap_or_default())
        .table("string_pages", &vec![0; pages * PAGE]);
    (bytes > 0 && is_wanted(database)).then_some(Cache { bytes, source })
}

/// What the reader needs to be told, even when there is no cache.
pub(in crate::pack::layout) fn switches(has_conditions: bool, pages: usize) -> Source {
    let mut source = Source::default();
    source.switch("CONDITIONS_CACHED", has_conditions).constant("STRING_PAGES", pages);
    source
}

/// Each line with its chance, or 0 for a follow-on.
fn automatic_lines(database: &Database) -> impl Iterator<Item = (u8, &Line)> {
    database.actions[0].iter().flat_map(|chain| [chain.noun].into_iter().chain(std::iter::repeat(0)).zip(&chain.lines))
}

fn line_table(database: &Database, marks: &ActionMarks, is_wide: bool) -> Vec<u8> {
    let marks: BTreeMap<_, _> = marks.actions.iter().map(|(&mark, &action)| (action, mark)).collect();
    let mut table = Vec::new();
    for (chance, line) in automatic_lines(database) {
        let (offset, bits) = marks[&line.action];
        let mut bytes = [&[0, chance], &offset.to_le_bytes()[..], &[bits]].concat();
        let mut operand = 0;
        for condition in &line.conditions {
            // A test with no argument must leave the last one for the commands to repeat.
            operand = condition.test.operand().map_or(operand, |_| condition.argument);
            let [low, high] = operand.to_le_bytes();
            bytes.extend([condition.test as u8, low]);
            bytes.extend((is_wide && condition.test >= FIRST_WIDE_TEST).then_some(high));
        }
        bytes[0] = bytes.len() as u8;
        table.extend(bytes);
    }
    table.extend([0, NO_MORE_LINES]);
    table
}
