//! A walkthrough as plain text: each command, and under it what the command did.

use crate::game::limits::LINE_LENGTH;
use std::fmt::{self, Display, Formatter};

const HEADING: &str = "beebsaga walkthrough";
const VERSION: u32 = 1;
pub const CARRIED: &str = "(carried)";
pub const NOWHERE: &str = "(nowhere)";
pub const MOST_MOVES: usize = 5000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TextError {
    #[error("it was written by a later release of beebsaga")]
    LaterVersion,
    #[error("line {0} is neither a command, which starts with >, nor something that a command does")]
    Line(usize),
    #[error("it has over {MOST_MOVES} moves")]
    TooLong,
}

/// Rooms, items and flags go by the names that the source gives them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The words of the player's action that fired.
    Action(String),
    Says(String),
    Room(String),
    /// An item and its new place.
    Item(String, String),
    Flag(String, bool),
    /// A random event happened. The mark outlasts its rewording and renumbering.
    Luck(String),
    Wins,
    Ends,
    UnknownWord,
    /// The game had ended before this move.
    Over,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Move {
    pub command: String,
    pub effects: Vec<Effect>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Walkthrough {
    /// The name of the game's file, where a folder may hold several.
    pub game: Option<String>,
    /// The first is the opening turn, with no command.
    pub moves: Vec<Move>,
    /// A bare script has commands and nothing else.
    pub is_recorded: bool,
}

impl Walkthrough {
    /// Reads a walkthrough, or a bare script of one command to a line.
    pub fn read(text: &str) -> Result<Self, TextError> {
        let lines =
            (1..).zip(text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r')).map(str::trim));
        let mut lines =
            lines.filter(|(_, line)| !line.is_empty() && *line != "#" && !line.starts_with("# ")).peekable();
        let heading = lines.next_if(|(_, line)| line.starts_with(HEADING));
        if heading
            .is_some_and(|(_, line)| line[HEADING.len()..].trim().parse().is_ok_and(|version: u32| version > VERSION))
        {
            return Err(TextError::LaterVersion);
        }
        let mut walkthrough = Self { game: None, moves: vec![Move::default()], is_recorded: heading.is_some() };
        for (number, line) in lines {
            let count = walkthrough.moves.len();
            match line.strip_prefix('>').or((!walkthrough.is_recorded).then_some(line)) {
                Some(commands) => {
                    for command in typeable(commands) {
                        if walkthrough.moves.len() > MOST_MOVES {
                            return Err(TextError::TooLong);
                        }
                        walkthrough.moves.push(Move { command: one_line(command), effects: Vec::new() });
                    }
                }
                None if line.starts_with("game:") => {
                    walkthrough.game = line.split_once(':').map(|(_, it)| it.trim().into())
                }
                None => walkthrough.moves[count - 1].effects.push(Effect::read(line).ok_or(TextError::Line(number))?),
            }
        }
        Ok(walkthrough)
    }

    pub fn commands(&self) -> Vec<String> {
        self.moves.iter().skip(1).map(|it| it.command.clone()).collect()
    }
}

/// The engine would cut a long line short, so the commands in one are taken apart.
fn typeable(line: &str) -> impl Iterator<Item = &str> {
    let is_long = line.chars().count() > LINE_LENGTH;
    line.split(move |mark| is_long && matches!(mark, ',' | '.'))
        .filter(move |part| !(is_long && part.trim().is_empty()))
}

pub fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ").split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Effect {
    pub fn action(&self) -> Option<&str> {
        if let Self::Action(words) = self { Some(words) } else { None }
    }

    pub fn room(&self) -> Option<&str> {
        if let Self::Room(room) = self { Some(room) } else { None }
    }

    pub fn item(&self) -> Option<(&str, &str)> {
        if let Self::Item(item, place) = self { Some((item, place)) } else { None }
    }

    fn read(line: &str) -> Option<Self> {
        let (word, rest) = line.split_once(':').unwrap_or((line, ""));
        let rest = one_line(rest);
        Some(match word {
            "action" => Self::Action(rest),
            "says" => Self::Says(rest),
            "room" => Self::Room(rest),
            "item" => rest.rsplit_once(" -> ").map(|(item, place)| Self::Item(item.into(), place.into()))?,
            "sets flag" | "clears flag" => Self::Flag(rest, word == "sets flag"),
            "luck" => Self::Luck(rest),
            _ => {
                [Self::Wins, Self::Ends, Self::UnknownWord, Self::Over].into_iter().find(|it| it.to_string() == line)?
            }
        })
    }
}

impl Display for Effect {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Action(words) => write!(out, "action: {words}"),
            Self::Says(text) => write!(out, "says: {text}"),
            Self::Room(room) => write!(out, "room: {room}"),
            Self::Item(item, place) => write!(out, "item: {item} -> {place}"),
            Self::Flag(flag, true) => write!(out, "sets flag: {flag}"),
            Self::Flag(flag, false) => write!(out, "clears flag: {flag}"),
            Self::Luck(mark) => write!(out, "luck: {mark}"),
            Self::Wins => out.write_str("wins the game"),
            Self::Ends => out.write_str("ends the game"),
            Self::UnknownWord => out.write_str("is not understood"),
            Self::Over => out.write_str("comes after the end"),
        }
    }
}

impl Display for Walkthrough {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        writeln!(out, "{HEADING} {VERSION}")?;
        self.game.iter().try_for_each(|game| writeln!(out, "game: {}", one_line(game)))?;
        for (number, Move { command, effects }) in self.moves.iter().enumerate() {
            if number > 0 {
                writeln!(out, "> {command}")?;
            }
            effects.iter().try_for_each(|effect| writeln!(out, "    {effect}"))?;
        }
        Ok(())
    }
}
