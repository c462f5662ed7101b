//! Each automatic line's chance and one of its tests, in plain tables. Most of them fail on most turns, and an
//! engine with these finds that out without reading the line.

use crate::codec::layout::{Database, StoredLine, failure_rank};
use crate::engine::AsmSource;

/// The engine counts them in a byte. A game with more has every one read.
const MOST_LINES: usize = 255;

pub(super) fn listed(database: &Database) -> Vec<(u8, &StoredLine)> {
    Some(database.automatic_lines().collect::<Vec<_>>()).filter(|lines| lines.len() <= MOST_LINES).unwrap_or_default()
}

pub(super) fn add_to(source: &mut AsmSource, lines: &[(u8, &StoredLine)]) {
    let first_test = |(_, line): &(u8, &StoredLine)| {
        let narrow = line.conditions.iter().filter_map(|found| Some((found.test, u8::try_from(found.argument).ok()?)));
        narrow.min_by_key(|&(test, _)| failure_rank(test)).map_or((0, 0), |(test, argument)| (test as u8, argument))
    };
    let (tests, arguments): (Vec<_>, Vec<_>) = lines.iter().map(first_test).unzip();
    source
        .constant("FIRST_TEST_COUNT", lines.len())
        .table("chances", &lines.iter().map(|&(chance, _)| chance).collect::<Vec<_>>())
        .table("first_tests", &tests)
        .table("first_arguments", &arguments);
}
