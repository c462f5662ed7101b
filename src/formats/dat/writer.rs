//! Writes a `.dat` that ScottFree loads.

use super::facts;
use crate::formats::spelling::{self, quoted};
use crate::formats::{WriteError, action_numbers, sck};
use crate::game::{CARRIED, Game, Vocabulary};

/// As [`write`], but a game whose lines are too long gets others that play the same.
pub fn export(game: &Game) -> Result<String, WriteError> {
    write(&sck::with_short_follow_ons(game))
}

/// The format has no place for pictures or translations.
pub fn write(game: &Game) -> Result<String, WriteError> {
    let words = game.verbs.0.len().max(game.nouns.0.len());
    let actions: Vec<_> = game.actions.iter().flat_map(action_numbers::lines_of).collect();
    let mut lines: Vec<String> = header(game, actions.len(), words).map(row).into();
    for (number, action) in actions.iter().enumerate() {
        let numbers = action_numbers::encode(action)
            .map_err(|fault| WriteError(format!("a .dat cannot hold this game: action {number} {fault}")))?;
        lines.extend(numbers.map(row));
    }
    for number in 0..words {
        let word = |list: &Vocabulary| quoted(&list.0.get(number).map(spelling::marked_word).unwrap_or_default());
        lines.extend([word(&game.verbs), word(&game.nouns)]);
    }
    for room in &game.rooms {
        lines.extend(room.exits.map(row));
        lines.push(quoted(&spelling::marked_room(room)));
    }
    lines.extend(game.messages.iter().map(|message| quoted(message)));
    for (number, item) in game.items.iter().enumerate() {
        if item.text.contains('/') || item.start > CARRIED {
            let fault = if item.start > CARRIED { "starts in a room above 254" } else { "has a / in its text" };
            return Err(WriteError(format!("a .dat cannot hold this game: item {number} {fault}")));
        }
        lines.push(quoted(&spelling::marked_item(item)) + &row(item.start));
    }
    lines.extend(actions.iter().map(|action| quoted(&action.comment)));
    lines.extend([game.version, game.adventure_number, 0].map(row));
    lines.extend(facts::write(game, &actions));
    Ok(lines.join("\n") + "\n")
}

fn header(game: &Game, actions: usize, words: usize) -> [i64; 12] {
    let last = |count: usize| count as i64 - 1;
    [
        0,
        last(game.items.len()),
        last(actions),
        last(words),
        last(game.rooms.len()),
        game.carry_limit.map_or(-1, i64::from),
        game.start_room.into(),
        game.treasure_count.into(),
        game.word_length.into(),
        game.light_time.into(),
        last(game.messages.len()),
        game.treasure_room.into(),
    ]
}

/// Numbers stand between spaces, as the TRS-80's BASIC printed them.
fn row(number: impl Into<i64>) -> String {
    format!(" {} ", number.into())
}
