//! What the format has no place for, such as the title and the lamp, as `#beebsaga` lines after the last number.
//! Other interpreters stop reading before they come to them.

use crate::formats::{ReadError, sck};
use crate::game::{Action, Facts, Game};

/// Followed by the number of an action that wins the game.
const WIN: &str = "#beebsaga win ";

/// `actions` are the game's as the file holds them.
pub fn write(game: &Game, actions: &[Action]) -> Vec<String> {
    let wins = actions.iter().enumerate().filter(|(_, action)| action.wins).map(|(number, _)| format!("{WIN}{number}"));
    sck::fact_lines(&game.facts, &Facts::assumed(game)).into_iter().chain(wins).collect()
}

/// `trailer` starts on line `first_line` of its file.
pub fn read(trailer: &str, first_line: usize, game: &mut Game) -> Result<(), ReadError> {
    game.facts = Facts::assumed(game);
    for (number, line) in (first_line..).zip(trailer.lines().map(str::trim)).filter(|(_, line)| line.starts_with('#')) {
        if let Some(action) = line.strip_prefix(WIN) {
            let action = action.trim().parse().ok().and_then(|action: usize| game.actions.get_mut(action));
            action.ok_or(ReadError::on_line(number, "give the number of the action that wins"))?.wins = true;
        } else {
            sck::read_fact_line(line, &mut game.facts).map_err(|message| ReadError::on_line(number, message))?;
        }
    }
    Ok(())
}
