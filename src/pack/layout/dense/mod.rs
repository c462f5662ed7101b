//! The dense layout: every record is a run of Huffman codes, found through a sparse index.

mod arrange;
pub(super) mod cache;
mod decode;
mod encode;
mod groups;
mod index;
mod runs;
mod shelving;
mod source;

pub(super) use arrange::{renumber, reorder};
pub(super) use decode::decode;
pub(super) use encode::encode;

/// Each field has a Huffman code of its own. States are numbered in this order, which the reader's tests rely on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Field {
    // Direct codes
    Item,
    Room,
    /// Also counters and other small numbers.
    Flag,
    Message,
    /// Of a number, in a game that has any outside 0 to 255.
    HighByte,
    NounGap,
    /// Also where an item starts.
    Exit,
    ItemNoun,
    WordGap,
    Letter,
    Fragment,
    // Table codes
    Text,
    WordLength,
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

impl Field {
    fn is_direct(self) -> bool {
        self < Self::Text
    }

    fn code(self) -> usize {
        (if self == Self::FollowOn { Self::Test } else { self }) as usize
    }
}

/// The fields that will be read next, as far as the first whose table entry says what follows it.
type State = Vec<Field>;

/// Every state that a game needs, in order. The last is number 255.
#[derive(Clone, Debug)]
struct States(Vec<State>);

impl States {
    fn first(&self) -> u8 {
        (256 - self.0.len()) as u8
    }

    fn number(&self, state: &[Field]) -> u8 {
        self.first() + self.0.partition_point(|known| known[..] < *state) as u8
    }
}

/// A kind of record, and the section that holds them. The first three go with the logic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    /// All the actions of one verb.
    Actions,
    Exits,
    /// An item's noun and where it starts.
    Facts,
    /// All the verbs, or all the nouns, with one first letter.
    Words,
    Messages,
    Rooms,
    Objects,
    Phrases,
    /// Text that strings share.
    Fragments,
}

impl Kind {
    const ALL: [Self; 9] = [
        Self::Actions,
        Self::Exits,
        Self::Facts,
        Self::Words,
        Self::Messages,
        Self::Rooms,
        Self::Objects,
        Self::Phrases,
        Self::Fragments,
    ];

    fn name(self) -> &'static str {
        ["actions", "exits", "facts", "words", "messages", "rooms", "objects", super::PHRASES, "fragments"]
            [self as usize]
    }

    fn is_logic(self) -> bool {
        matches!(self, Self::Actions | Self::Exits | Self::Facts)
    }

    fn first_state(self) -> State {
        match self {
            Self::Actions => vec![Field::Head],
            Self::Exits => [&[Field::Exit; crate::game::DIRECTION_COUNT][..], &[Field::End]].concat(),
            Self::Facts => vec![Field::ItemNoun, Field::Exit, Field::End],
            Self::Words => vec![Field::WordLength],
            Self::Rooms | Self::Messages | Self::Objects | Self::Phrases | Self::Fragments => vec![Field::Text],
        }
    }
}

/// As a head's value: the noun is the last one plus the gap that follows.
const LATER_NOUN: u8 = 0x80;

/// Offsets count from the start of the logic, which the text follows.
#[derive(Clone, Debug)]
pub struct Shape {
    states: States,
    /// For each kind, how many records there are, and where they start and their index ends.
    counts: [usize; Kind::ALL.len()],
    starts: [usize; Kind::ALL.len()],
    /// For each field, where its levels are, and how many entries come before its own in their table.
    levels_at: [usize; FIELD_COUNT],
    bases: [u8; FIELD_COUNT],
    /// The first bytes of all the entries, and their second bytes.
    entries_at: [usize; 2],
    letters_at: usize,
    first_letter: u8,
    /// Below this, each of a verb's actions starts on a byte with its length, so that it can be passed unread.
    first_slow_verb: usize,
}

/// The stream pointer and the bit buffer, as the 6502 has them after reading so many bits of the logic.
fn mark(logic: &[u8], bits: usize) -> (u16, u8) {
    let bytes = bits.div_ceil(8);
    (bytes as u16, (logic[bytes - 1] << 1 | 1) << ((bits - 1) % 8))
}
