//! Finds an image's room from its file name.

use crate::formats::file_names::stem;
use crate::game::Game;
use crate::game::art::Slot;

/// Words that stand before a number to make it a close-up's.
const CLOSE_UP_WORDS: [&str; 2] = ["closeup", "show"];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PairingError {
    #[error("its name points to room {number}, but the rooms are 1 to {last}; rename it")]
    NoSuchRoom { number: String, last: usize },
    #[error("its name fits rooms {0} and {1} alike; put the room's number in the name, as in {0}.png")]
    Ambiguous(u16, u16),
    #[error("its name is no room's; call it by a room's number or name, as in 1.png or cave.png")]
    Unknown,
}

/// Tries the name that the game's source gives each room (`room_names` may be empty), then a room's whole description,
/// then a number, then some words of a description. Case, punctuation and folders do not count.
pub fn find_place(game: &Game, room_names: &[String], game_file: &str, file_name: &str) -> Result<Slot, PairingError> {
    let name = words(stem(file_name));
    if name.is_empty() {
        return Err(PairingError::Unknown);
    }
    let descriptions = || game.rooms.iter().map(|room| &room.text);
    let is_whole = |text: &[String]| text.concat() == name.concat();
    only_room(room_names.iter(), is_whole)
        .or_else(|| only_room(descriptions(), is_whole))
        .or_else(|| numbered(game, room_names, game_file, &name))
        .or_else(|| only_room(descriptions(), |text| text.windows(name.len()).any(|part| part == name)))
        .unwrap_or(Err(PairingError::Unknown))
}

fn only_room<'a>(
    texts: impl Iterator<Item = &'a String>,
    fits: impl Fn(&[String]) -> bool,
) -> Option<Result<Slot, PairingError>> {
    let mut rooms = (0..=u16::MAX).zip(texts).skip(1).filter(|(_, text)| fits(&words(text))).map(|(room, _)| room);
    let first = rooms.next()?;
    Some(rooms.next().map_or(Ok(Slot::Room(first)), |second| Err(PairingError::Ambiguous(first, second))))
}

/// A number counts only in a name that is plainly a room's: `7`, `v2 room7`, `7 cave`, or the game's own `adv01_7`.
/// Those that cameras and screenshots give, as `IMG_0007` or `7 June`, do not.
fn numbered(
    game: &Game,
    room_names: &[String],
    game_file: &str,
    name: &[String],
) -> Option<Result<Slot, PairingError>> {
    let is_closeup = |at: usize| CLOSE_UP_WORDS.iter().any(|word| name[..at].concat().ends_with(word));
    let prefixes = [words(stem(game_file)), words(&game.facts.title)].map(|words| words.concat());
    let is_plain = |&at: &usize| {
        let (before, after) = (name[..at].concat(), &name[at + 1..]);
        let room = name[at].parse::<usize>().ok();
        let texts =
            [room.and_then(|room| room_names.get(room)), room.and_then(|room| Some(&game.rooms.get(room)?.text))];
        let own_words: Vec<_> = texts.into_iter().flatten().flat_map(|text| words(text)).collect();
        let is_alone =
            (before.is_empty() || prefixes.contains(&before)) && after.iter().all(|word| own_words.contains(word));
        is_alone || is_closeup(at) || (at > 0 && name[at - 1] == "room")
    };
    let at =
        (0..name.len()).filter(|&at| name[at].starts_with(|letter: char| letter.is_ascii_digit())).find(is_plain)?;
    if is_closeup(at) {
        return Some(name[at].parse().map(Slot::CloseUp).or(Err(PairingError::Unknown)));
    }
    let last = game.rooms.len().saturating_sub(1);
    let room = name[at].parse().ok().filter(|&room: &u16| (1..=last).contains(&room.into()));
    Some(room.map(Slot::Room).ok_or_else(|| PairingError::NoSuchRoom { number: name[at].clone(), last }))
}

/// Runs of letters and runs of digits, in plain small letters.
fn words(text: &str) -> Vec<String> {
    let text = crate::game::language::transliterate(text).to_ascii_lowercase().replace('\'', "");
    let kind = |byte: &u8| (byte.is_ascii_alphabetic(), byte.is_ascii_digit());
    let runs = text.as_bytes().chunk_by(|a, b| kind(a) == kind(b)).filter(|run| run[0].is_ascii_alphanumeric());
    runs.map(|run| String::from_utf8_lossy(run).into_owned()).collect()
}
