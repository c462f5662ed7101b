//! The classic layout: whole bytes, and text in letter pairs.

mod encode;

pub(super) use encode::encode;

use crate::game::Op;

/// The sections in the order of the header's offsets. The actions go with the logic, and the rest with the text.
pub const SECTIONS: [&str; 9] =
    ["actions", "verbs", "nouns", "rooms", "messages", "objects", super::PHRASES, "index", "dictionary"];
const HEADER_BYTES: usize = 2 * SECTIONS.len() + 13;
const WORD_LENGTH_MASK: u8 = 0x0f;
/// The action count's ninth bit rides in bit 7 of the word length, and its tenth in bit 6.
const ACTION_COUNT_BITS: [(usize, u8); 2] = [(0x100, 0x80), (0x200, 0x40)];

/// A verb above all others, which ends the action table.
pub const END_OF_ACTIONS: u8 = 255;
/// In a condition slot: an operand for a command.
pub const PARAMETER: u8 = 0;
/// In a condition slot: the high byte of the next slot's number.
pub const HIGH_BYTE: u8 = 20;
/// A message is its own command up to here, and from `LATE_MESSAGES` on is 50 higher, as in a `.dat`.
pub const LAST_EARLY_MESSAGE: u8 = 51;
pub const LATE_MESSAGES: u8 = 102;
pub const LATE_MESSAGE_OFFSET: u8 = LATE_MESSAGES - LAST_EARLY_MESSAGE - 1;
/// Prints a message that has no command of its own, taking its number as an operand.
pub const SAY_OPERAND: u8 = Op::ALL[Op::ALL.len() - 1] as u8 + 1;
const _: () = assert!(SAY_OPERAND < LATE_MESSAGES, "no code is left for another command");

/// On a word's first letter it marks a synonym, and on its last the end.
pub const WORD_MARK: u8 = 0x80;
/// A run of text this long is followed by another.
pub const FULL_RUN: usize = 240;
/// The index gives the place of one record in so many.
pub const INDEX_STEP: usize = 8;
/// Starts the text of a room that has no "I'm in a".
pub const LITERAL_ROOM: u8 = 0;

/// Offsets count from the start of the logic, which the text follows.
#[derive(Clone, Debug, Default)]
pub struct ClassicParameters {
    /// In the order of [`SECTIONS`].
    pub section_starts: Vec<usize>,
    /// These two let the reader find a line of the action table without reading those before it.
    pub verb_starts: Vec<u16>,
    pub automatic_starts: Vec<u16>,
    /// The greatest byte of counts that a line has.
    pub largest_counts: u8,
}
