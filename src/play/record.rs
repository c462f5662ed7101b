//! What the engine has said and done since a command was entered.

use serde::Serialize;

/// A disc may hold any program, so nothing that it prints or does is kept without bound.
const MOST_TEXT_BYTES: usize = 32 * 1024;
const MOST_ENTRIES: usize = 4096;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Turn {
    pub input: String,
    /// The numbers of the game's messages that were printed.
    pub messages: Vec<u8>,
    pub room: u8,
    pub carried: Vec<u8>,
    /// The replies, without the room's window, and not wrapped.
    pub text: String,
    /// From RETURN to the next wait for a command, less pauses, page waits and `picture_cycles`.
    pub cycles: u64,
    /// Fetching and painting pictures.
    pub picture_cycles: u64,
    /// Pages of pictures read from the disc.
    pub disc_reads: u32,
    /// The part of `picture_cycles` spent painting.
    #[serde(skip)]
    pub paint_cycles: u64,
    /// The layout's mark for each action or follow-on line that fired.
    #[serde(skip)]
    pub action_marks: Vec<u32>,
    /// The room's window during each pause.
    #[serde(skip)]
    pub glimpses: Vec<String>,
}

pub(super) fn add_character(text: &mut String, character: char) {
    if text.len() < MOST_TEXT_BYTES {
        text.push(character);
    }
}

pub(super) fn add_entry<T>(list: &mut Vec<T>, entry: T) {
    if list.len() < MOST_ENTRIES {
        list.push(entry);
    }
}

/// What the machine's cycles are being spent on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Activity {
    Waiting,
    Responding,
    Pausing,
    Fetching,
    Painting,
}

impl Turn {
    pub(super) fn charge(&mut self, activity: Activity, cycles: u64) {
        match activity {
            Activity::Waiting | Activity::Pausing => {}
            Activity::Responding => self.cycles += cycles,
            Activity::Fetching => self.picture_cycles += cycles,
            Activity::Painting => {
                self.picture_cycles += cycles;
                self.paint_cycles += cycles;
            }
        }
    }
}
