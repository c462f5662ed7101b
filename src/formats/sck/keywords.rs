//! The words of the language.

use super::syntax::Role;
use crate::game::{DIRECTION_COUNT, DROP, GET, GO, Op, Test};

/// Opens a line that ScottKit takes for a comment, and we for source.
pub const EXTENSION: &str = "#beebsaga";
/// Opens a comment that keeps the number of whatever stands before it.
pub const NUMBER_HINT: &str = "#=";

/// Ends the game, and marks that ending as the win.
pub const WIN: &str = "win";

/// Before a number, these name a thing by that number, whether or not it exists.
pub const RAW_ROOM: &str = "_ROOM";
pub const RAW_ITEM: &str = "_ITEM";
pub const RAW_VERB: &str = "_VERB";
pub const RAW_NOUN: &str = "_NOUN";

pub const DIRECTIONS: [&str; DIRECTION_COUNT] = ["north", "south", "east", "west", "up", "down"];
pub const FIXED_VERBS: [(u16, &str); 3] = [(GO, "go"), (GET, "get"), (DROP, "drop")];

/// Each starts afresh, whatever came before.
pub const CLAUSES: &[&str] = &[
    "room",
    "item",
    "action",
    "occur",
    "verbgroup",
    "noungroup",
    "start",
    "treasury",
    "ident",
    "version",
    "unknown1",
    "unknown2",
    "maxload",
    "wordlen",
    "lighttime",
    "lightsource",
    EXTENSION,
];

/// These are names only when they stand in quotes.
pub const KEYWORDS: [&[&str]; 3] =
    [CLAUSES, &["exit", "called", "at", "nowhere", "carried", "when", "and", "comment"], &DIRECTIONS];

/// The words that we add to ScottKit's. None is reserved, so ScottKit source may have them for names.
pub const ADDED: &[&str] = &["or", "after", "turns", "description"];

/// The directives that give names their numbers.
pub const PINS: &[(&str, Role)] = &[("flags", Role::Flag), ("counters", Role::Counter)];

pub const CONDITIONS: &[(&str, Test)] = &[
    ("carried", Test::Carried),
    ("!carried", Test::NotCarried),
    ("here", Test::Here),
    ("!here", Test::NotHere),
    ("present", Test::Present),
    ("!present", Test::NotPresent),
    ("at", Test::At),
    ("!at", Test::NotAt),
    ("flag", Test::FlagSet),
    ("!flag", Test::FlagClear),
    ("loaded", Test::Loaded),
    ("!loaded", Test::EmptyHanded),
    ("exists", Test::InPlay),
    ("!exists", Test::OutOfPlay),
    ("moved", Test::Moved),
    ("!moved", Test::Unmoved),
    ("counter_eq", Test::CounterIs),
    ("counter_le", Test::CounterAtMost),
    ("counter_gt", Test::CounterAbove),
];

pub const RESULTS: &[(&str, Op)] = &[
    ("print", Op::Say),
    ("get", Op::Take),
    ("drop", Op::Drop),
    ("goto", Op::GoTo),
    ("destroy", Op::Destroy),
    ("destroy2", Op::Destroy),
    ("set_dark", Op::SetDark),
    ("clear_dark", Op::ClearDark),
    ("set_flag", Op::SetFlag),
    ("clear_flag", Op::ClearFlag),
    ("die", Op::Die),
    ("put", Op::Put),
    ("game_over", Op::GameOver),
    ("look", Op::Look),
    ("look2", Op::Look),
    ("score", Op::Score),
    ("inventory", Op::Inventory),
    ("set_flag0", Op::SetFlagZero),
    ("clear_flag0", Op::ClearFlagZero),
    ("refill_lamp", Op::Refill),
    ("clear", Op::ClearScreen),
    ("save_game", Op::Save),
    ("swap", Op::Swap),
    ("continue", Op::Continue),
    ("superget", Op::ForceTake),
    ("put_with", Op::PutWith),
    ("dec_counter", Op::Decrement),
    ("print_counter", Op::PrintCounter),
    ("set_counter", Op::SetCounter),
    ("swap_room", Op::SwapRoom),
    ("select_counter", Op::SwapCounter),
    ("add_to_counter", Op::Add),
    ("subtract_from_counter", Op::Subtract),
    ("print_noun", Op::PrintNoun),
    ("println_noun", Op::PrintNounLine),
    ("println", Op::NewLine),
    ("swap_specific_room", Op::SwapSpareRoom),
    ("pause", Op::Pause),
    ("draw", Op::Picture),
];

pub fn is_keyword(word: &str) -> bool {
    KEYWORDS.iter().any(|list| list.contains(&word))
}

pub fn meaning<T: Copy>(table: &[(&str, T)], word: &str) -> Option<T> {
    table.iter().find(|&&(name, _)| name == word).map(|&(_, meaning)| meaning)
}

pub fn spelling<T: PartialEq>(table: &[(&'static str, T)], wanted: T) -> &'static str {
    table.iter().find(|(_, meaning)| *meaning == wanted).map_or("", |&(name, _)| name)
}

/// "Did you mean" the known word that is nearest, as a sentence to add to a message, or nothing if none is near.
pub fn suggestion<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const LONGEST: usize = 40;
    let letters = |word: &str| word.chars().take(LONGEST).flat_map(char::to_lowercase).collect::<String>();
    let typed = letters(word);
    let distances = known.into_iter().map(|known| (strsim::osa_distance(&typed, &letters(known)), known));
    let nearest = distances.min().filter(|&(distance, _)| distance <= typed.chars().count().div_ceil(3).min(2));
    nearest.map_or_else(String::new, |(_, known)| format!(". Did you mean {known}?"))
}

/// In a message, `\n` is a line end and `\t` a tab. A second backslash before either keeps it as it is.
pub fn unescape(text: &str) -> String {
    const ESCAPES: [(&str, &str); 4] = [(r"\\n", r"\n"), (r"\\t", r"\t"), (r"\n", "\n"), (r"\t", "\t")];
    let mut plain = String::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let letter = &rest[..first.len_utf8()];
        let (written, meant) = ESCAPES.into_iter().find(|(mark, _)| rest.starts_with(mark)).unwrap_or((letter, letter));
        plain += meant;
        rest = &rest[written.len()..];
    }
    plain
}

pub fn escape(text: &str) -> String {
    let lines: Vec<_> = text.split('\n').map(|line| line.replace(r"\n", r"\\n").replace(r"\t", r"\\t")).collect();
    // After a backslash the escape would be misread, so such a text keeps its real line ends.
    lines.join(if text.contains("\\\n") { "\n" } else { r"\n" })
}
