//! Reads a `.dat`.

use super::facts;
use super::tokens::{Scanner, number_length};
use crate::formats::{ReadError, action_numbers, spelling};
use crate::game::{DROP, Game};

const HEADER_NUMBERS: usize = 12;
/// How many lines of titles and credits may stand above the header.
const MOST_TITLE_LINES: usize = 100;

/// Whether the text opens as a `.dat` does, whole or not.
pub fn is_dat(text: &str) -> bool {
    header_starts(text).any(|at| Scanner::new(text, at).numbers::<i64, 4>("the header").is_ok())
}

/// Whether the text has a header that a game could have, or any string. A table of numbers has neither.
pub fn is_more_than_numbers(text: &str) -> bool {
    let is_header = |[_, items, _, words, rooms, _, start, _, length, _, _, store]: [i64; HEADER_NUMBERS]| {
        items >= 0
            && words >= DROP.into()
            && (3..=9).contains(&length)
            && [start, store].iter().all(|it| (0..=rooms).contains(it))
    };
    let header = header_starts(text).next().and_then(|at| Scanner::new(text, at).numbers("the header").ok());
    text.lines().any(|line| line.trim_start().starts_with('"')) || header.is_some_and(is_header)
}

/// A fact that the file does not give, such as the title, is assumed.
pub fn read(text: &str) -> Result<Game, ReadError> {
    let (mut game, trailer) = read_tables(text)?;
    facts::read(trailer, text[..text.len() - trailer.len()].matches('\n').count() + 1, &mut game)?;
    Ok(game)
}

/// The game, and the text that follows its items.
fn read_tables(text: &str) -> Result<(Game, &str), ReadError> {
    let mut starts = header_starts(text);
    let first = starts.next().unwrap_or(0);
    read_from(Scanner::new(text, first)).or_else(|error| {
        // A title such as "10 Little Indians" reads as a number with a note after it.
        let may_be_title = text[first..].lines().next().is_some_and(|line| line.contains(char::is_alphabetic));
        starts.next().filter(|_| may_be_title).and_then(|at| read_from(Scanner::new(text, at)).ok()).ok_or(error)
    })
}

/// Where each early line that opens with a number begins.
fn header_starts(text: &str) -> impl Iterator<Item = usize> {
    let lines = text.split_inclusive('\n').scan(0, |at, line| Some((std::mem::replace(at, *at + line.len()), line)));
    let filled = lines.filter(|(_, line)| !line.trim().is_empty()).take(MOST_TITLE_LINES + HEADER_NUMBERS);
    filled.filter(|(_, line)| number_length(line.trim_start()) > 0).map(|(at, _)| at)
}

/// A header gives each table's last index. Every entry takes some bytes, so a false one is caught before it is used.
fn count(tokens: &mut Scanner, things: &str) -> Result<usize, ReadError> {
    let count = tokens.number::<i64>(format_args!("the header's count of {things}"))?.saturating_add(1);
    usize::try_from(count).ok().filter(|&count| count <= tokens.rest().len()).ok_or_else(|| {
        tokens.error(format!(
            "the header claims {count} {things}, which the rest of the file cannot hold. It may have been cut short"
        ))
    })
}

fn read_from(mut tokens: Scanner<'_>) -> Result<(Game, &str), ReadError> {
    let tokens = &mut tokens;
    let mut game = Game::default();
    tokens.number::<i64>("the header")?;
    let items = count(tokens, "items")?;
    let actions = count(tokens, "actions")?;
    let words = count(tokens, "words")?;
    let rooms = count(tokens, "rooms")?;
    game.carry_limit = tokens.number::<i32>("the carry limit")?.try_into().ok();
    game.start_room = tokens.number("the start room")?;
    game.treasure_count = tokens.number("the count of treasures")?;
    game.word_length = tokens.number("the word length")?;
    game.light_time = tokens.number("the light time, whose limit is 32767")?;
    let messages = count(tokens, "messages")?;
    game.treasure_room = tokens.number("the treasure room")?;

    for number in 0..actions {
        let action = action_numbers::decode(tokens.numbers(format_args!("action {number}"))?);
        game.actions.push(action.map_err(|fault| tokens.error(format!("action {number} {fault}")))?);
    }
    for number in 0..words {
        game.verbs.0.push(spelling::word(&tokens.string(format_args!("verb {number}"))?));
        game.nouns.0.push(spelling::word(&tokens.string(format_args!("noun {number}"))?));
    }
    for number in 0..rooms {
        let exits = tokens.numbers(format_args!("an exit of room {number}"))?;
        game.rooms.push(spelling::room(&tokens.string(format_args!("room {number}"))?, exits));
    }
    for number in 0..messages {
        game.messages.push(tokens.string(format_args!("message {number}"))?);
    }
    for number in 0..items {
        let text = tokens.string(format_args!("item {number}"))?;
        let start: i32 = tokens.number(format_args!("the start room of item {number}"))?;
        game.items.push(spelling::item(&text, start.rem_euclid(256) as u16));
    }
    let trailer = tokens.rest();
    read_trailer(tokens, &mut game);
    Ok((game, trailer))
}

/// Play does not depend on the comments, version or number, and many files lack some or all of them.
fn read_trailer(tokens: &mut Scanner, game: &mut Game) {
    let mut actions = game.actions.iter_mut();
    while tokens.next_is_string() {
        let Ok(comment) = tokens.string("a comment") else { return };
        if let Some(action) = actions.next().filter(|action| action.comment.is_empty()) {
            action.comment = comment;
        }
    }
    game.version = tokens.number("the version").unwrap_or(0);
    game.adventure_number = tokens.number("the adventure's number").unwrap_or(0);
}
