//! The dense layout: every record is its length and a run of Huffman codewords.
//!
//! Packing goes: [`arrange`] the actions and close the [`gaps`] between numbers; list the values of each record as [`runs`]; find a grammar for them and
//! write them as [`symbols`]; choose the [`codes`]; try [`swaps`] of codewords; and [`encode`] records and [`tables`].

mod arrange;
mod codes;
mod encode;
mod framing;
mod gaps;
mod runs;
mod splits;
mod swaps;
mod symbols;
mod tables;

pub(super) use arrange::{renumber, reorder};
pub(super) use encode::encode;
pub use framing::INDEX_STEP;

use crate::game::DIRECTION_COUNT;

/// Each field has a Huffman code. States are numbered in this order, which the reader's tests rely on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Field {
    // Direct codes, whose symbol is the value
    Item,
    Room,
    /// Also counters and other small numbers.
    Flag,
    Message,
    /// Of a number, in a game that has any outside 0 to 255.
    HighByte,
    NounGap,
    Exit,
    ItemNoun,
    ItemStart,
    /// What a word's record does not tell of its first letter.
    Initial,
    WordGap,
    Fragment,
    // List codes, whose symbol picks an entry of `Text`'s or escapes to that code
    AfterSpace,
    AfterVowel,
    // Table codes, whose symbol picks an entry
    Text,
    Test,
    Command,
    /// The first test of a follow-on line. It is read as `Test`, and differs only to tell that the line is one.
    FollowOn,
    /// An action's noun or chance, or the end of a verb's actions.
    Head,
    /// Nothing is read: the record is over.
    End,
}

const FIELD_COUNT: usize = Field::End as usize + 1;
const DIRECT_FIELDS: usize = Field::AfterSpace as usize;
/// The field of each of the grammar's contexts.
const CONTEXT_FIELDS: [Field; 3] = [Field::Text, Field::AfterSpace, Field::AfterVowel];

impl Field {
    pub fn is_direct(self) -> bool {
        (self as usize) < DIRECT_FIELDS
    }

    /// The field whose code it is read in.
    pub fn code(self) -> usize {
        (if self == Self::FollowOn { Self::Test } else { self }) as usize
    }
}

/// The fields that will be read next, as far as the first whose table entry says what follows it.
pub type ReaderState = Vec<Field>;

/// After the entry that calls a fragment.
const CALLING: [Field; 2] = [Field::Fragment, Field::End];

/// Every state that a game needs, in order. The last is number 255.
#[derive(Clone, Debug)]
pub struct States(pub Vec<ReaderState>);

impl States {
    pub fn first(&self) -> u8 {
        (256 - self.0.len()) as u8
    }

    pub fn number(&self, state: &[Field]) -> u8 {
        self.first() + self.0.partition_point(|known| known[..] < *state) as u8
    }
}

/// The records that are numbered together. The first two series go with the logic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Series {
    /// One line of an automatic action. An empty record stands before them, and another after.
    Automatic,
    /// The actions of one verb, or of one of its splits.
    Actions,
    /// The verbs, or the nouns, whose first letters end in the same three bits.
    Words,
    Messages,
    /// A room's exits and text.
    Rooms,
    /// An item's noun, where it starts, and its text.
    Objects,
    Phrases,
    /// Text that strings share.
    Fragments,
}

const SERIES_COUNT: usize = Series::ALL.len();

impl Series {
    pub const ALL: [Self; 8] = [
        Self::Automatic,
        Self::Actions,
        Self::Words,
        Self::Messages,
        Self::Rooms,
        Self::Objects,
        Self::Phrases,
        Self::Fragments,
    ];

    fn section(self) -> &'static str {
        ["actions", "actions", "words", "messages", "rooms", "objects", super::PHRASES, "fragments"][self as usize]
    }

    pub fn first_state(self) -> ReaderState {
        match self {
            Self::Automatic | Self::Actions => vec![Field::Head],
            Self::Words => vec![Field::Initial, Field::WordGap, Field::Text],
            Self::Rooms => [&[Field::Exit; DIRECTION_COUNT][..], &[Field::AfterSpace]].concat(),
            Self::Objects => vec![Field::ItemNoun, Field::ItemStart, Field::AfterSpace],
            Self::Messages | Self::Phrases | Self::Fragments => vec![Field::AfterSpace],
        }
    }
}

/// As a head's value: the noun is the last one plus the gap that follows.
pub const LATER_NOUN: u8 = 0x80;
/// This many low bits of a word's first letter choose its record.
pub const WORD_RECORD_BITS: u8 = 3;
/// A word's first letter has this flipped before its high bits are stored, which makes those of capitals small.
pub const INITIAL_FLIP: u8 = 0x40;

/// Offsets count from the start of the logic, which the text follows.
#[derive(Clone, Debug)]
pub struct DenseParameters {
    pub states: States,
    /// For each series, how many entries of the index come before its own.
    pub first_index_entries: [u8; SERIES_COUNT],
    /// The low bytes of the index's offsets, and their high bytes.
    pub index_at: [usize; 2],
    /// For each series, the bits of a record's first byte that hold its length.
    pub masks_at: usize,
    /// With the automatic one, whose record is empty.
    pub verb_count: usize,
    /// The verb of each split, and the noun that its own come after.
    pub splits_at: [usize; 2],
    pub split_count: usize,
    pub tables_at: usize,
    pub tables: tables::Positions,
    /// This value of an initial, or any greater, ends a record of words.
    pub end_of_words: u8,
    /// The most symbols that an action has pending, and that a string has.
    pub depths: [usize; 2],
}
