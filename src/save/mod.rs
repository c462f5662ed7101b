//! A saved game: the game's state, never a memory image. The engine keeps its state in just this form.
//!
//! It is keyed by a hash of the game's logic alone, so it restores under any layout, display or language.

use serde::{Deserialize, Serialize};

pub const VERSION: u8 = 1;

/// Where the parts that every game has lie in a save. Numbers have their low byte first.
pub mod offset {
    pub const DICE: usize = 5;
    pub const ROOM: usize = 7;
    pub const FLAGS: usize = 8;
    pub const COUNTER: usize = 12;
    pub const LIGHT: usize = 14;
    pub const OVER: usize = 16;
    pub const SPARE_ROOMS: usize = 17;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("this position was saved by a later release")]
    LaterVersion,
    #[error("this position belongs to another game")]
    OtherGame,
    #[error("this position is damaged")]
    Damaged,
}

/// What differs between one game's saves and another's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SaveFormat {
    pub key: u32,
    /// Command 80's, then as many of command 87's as the game needs; none if it uses neither.
    pub spare_rooms: u8,
    pub spare_counters: u8,
    pub items: u8,
}

/// Everything about a game that play can change.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(all(target_arch = "wasm32", feature = "packer"), derive(tsify::Tsify))]
pub struct State {
    pub dice: u16,
    pub room: u8,
    /// Flag n is bit n.
    pub flags: u32,
    pub counter: i16,
    pub light: i16,
    pub over: bool,
    pub spare_rooms: Vec<u8>,
    pub spare_counters: Vec<i16>,
    /// Each item's room, or 255 if it is carried.
    pub items: Vec<u8>,
}

impl State {
    pub fn carried(&self) -> Vec<u8> {
        (0..=u8::MAX).zip(&self.items).filter(|&(_, &place)| place == u8::MAX).map(|(item, _)| item).collect()
    }

    pub fn set_flags(&self) -> Vec<u8> {
        (0..32).filter(|flag| self.flags >> flag & 1 == 1).collect()
    }
}

/// Release 0.1.0 gave every game's saves this name and a digit. The engine still restores them.
const OLD_FILE_STEM: &str = "SAVE";

/// Whether a file on a disc has the name of some game's save.
pub fn is_save_file(name: &str) -> bool {
    let name = name.to_ascii_uppercase();
    let is_key = |digits: &str| digits.len() == 5 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    let stem = name.strip_prefix("$.").unwrap_or(&name).strip_suffix(|slot| ('1'..='9').contains(&slot));
    stem.is_some_and(|stem| stem == OLD_FILE_STEM || stem.strip_prefix('S').is_some_and(is_key))
}

impl SaveFormat {
    /// What the names of this game's saves start with.
    pub fn file_stem(&self) -> String {
        format!("S{:05X}", self.key & 0xf_ffff)
    }

    /// The file for a slot from 1 to 9.
    pub fn file_name(&self, slot: u8) -> String {
        format!("{}{slot}", self.file_stem())
    }

    pub fn spare_counters_offset(&self) -> usize {
        offset::SPARE_ROOMS + usize::from(self.spare_rooms)
    }

    pub fn items_offset(&self) -> usize {
        self.spare_counters_offset() + 2 * usize::from(self.spare_counters)
    }

    pub fn checksum_offset(&self) -> usize {
        self.items_offset() + usize::from(self.items)
    }

    pub fn size(&self) -> usize {
        self.checksum_offset() + 2
    }

    /// The version and the key.
    pub fn header(&self) -> Vec<u8> {
        [&[VERSION][..], &self.key.to_le_bytes()].concat()
    }

    /// A save of a state that has this shape.
    pub fn write(&self, state: &State) -> Vec<u8> {
        let mut bytes = self.header();
        bytes.extend(state.dice.to_le_bytes());
        bytes.push(state.room);
        bytes.extend(state.flags.to_le_bytes());
        bytes.extend(state.counter.to_le_bytes());
        bytes.extend(state.light.to_le_bytes());
        bytes.push(state.over.into());
        bytes.extend(&state.spare_rooms);
        bytes.extend(state.spare_counters.iter().flat_map(|counter| counter.to_le_bytes()));
        bytes.extend(&state.items);
        bytes.extend(running_sums(bytes.iter().rev()));
        bytes
    }

    /// A position is a save, and then the player's name.
    pub fn split<'a>(&self, position: &'a [u8]) -> (&'a [u8], &'a [u8]) {
        position.split_at(self.size().min(position.len()))
    }

    /// Reads a save, and refuses one that the engine would.
    pub fn open(&self, bytes: &[u8]) -> Result<State, SaveError> {
        let (body, checksum) = bytes.split_last_chunk::<2>().ok_or(SaveError::Damaged)?;
        if bytes[0] > VERSION {
            Err(SaveError::LaterVersion)
        } else if *checksum != running_sums(body.iter().rev()) {
            Err(SaveError::Damaged)
        } else if bytes.len() != self.size() || !bytes.starts_with(&self.header()) {
            Err(SaveError::OtherGame)
        } else {
            Ok(self.read(bytes))
        }
    }

    /// Reads the `size()` bytes of a running engine's state, whose checksum is not kept up to date.
    pub fn read(&self, bytes: &[u8]) -> State {
        let word = |at: usize| u16::from_le_bytes([bytes[at], bytes[at + 1]]);
        let spare_counters = (self.spare_counters_offset()..self.items_offset()).step_by(2);
        State {
            dice: word(offset::DICE),
            room: bytes[offset::ROOM],
            flags: u32::from(word(offset::FLAGS)) | u32::from(word(offset::FLAGS + 2)) << 16,
            counter: word(offset::COUNTER).cast_signed(),
            light: word(offset::LIGHT).cast_signed(),
            over: bytes[offset::OVER] != 0,
            spare_rooms: bytes[offset::SPARE_ROOMS..self.spare_counters_offset()].to_vec(),
            spare_counters: spare_counters.map(|at| word(at).cast_signed()).collect(),
            items: bytes[self.items_offset()..self.checksum_offset()].to_vec(),
        }
    }
}

/// The engine's checksum: the sum of the bytes, and the sum of those sums and their carries.
pub fn running_sums<'a>(bytes: impl Iterator<Item = &'a u8>) -> [u8; 2] {
    bytes.fold([0, 0], |[sum, sum_of_sums], &byte| {
        let (sum, carry) = sum.overflowing_add(byte);
        [sum, sum_of_sums.wrapping_add(sum).wrapping_add(carry.into())]
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const SHAPE: SaveFormat = SaveFormat { key: 0x0403_0201, spare_rooms: 1, spare_counters: 1, items: 2 };

    fn state() -> State {
        let (spare_rooms, spare_counters, items) = (vec![9], vec![-1], vec![255, 3]);
        State {
            dice: 0x1234,
            room: 7,
            flags: 1 << 31 | 1,
            counter: 957,
            light: -1,
            over: true,
            spare_rooms,
            spare_counters,
            items,
        }
    }

    #[test]
    fn version_1_keeps_its_bytes() {
        let body = [1, 1, 2, 3, 4, 0x34, 0x12, 7, 1, 0, 0, 0x80, 0xbd, 3, 0xff, 0xff, 1, 9, 0xff, 0xff, 255, 3];
        let stored = [&body[..], &[0xa1, 0x83]].concat();
        assert_eq!(SHAPE.write(&state()), stored);
        assert_eq!(SHAPE.open(&stored), Ok(state()));
    }

    #[test]
    fn a_saves_file_is_named_after_the_key() {
        assert_eq!(SHAPE.file_name(7), "S302017");
        let names = ["S302017", "$.SAVE9", "save1", "SAVE0", "SAGA", "SHADOW1", "X.SAVE1"];
        assert_eq!(names.map(is_save_file), [true, true, true, false, false, false, false]);
    }

    #[test]
    fn any_changed_byte_is_refused() {
        let save = SHAPE.write(&state());
        for at in 0..save.len() {
            for change in 1..=255 {
                let mut damaged = save.clone();
                damaged[at] ^= change;
                assert!(SHAPE.open(&damaged).is_err(), "byte {at} ^ {change}");
            }
        }
    }

    #[test]
    fn another_games_save_is_named_as_that() {
        let other = SaveFormat { key: 5, ..SHAPE }.write(&state());
        assert_eq!(SHAPE.open(&other), Err(SaveError::OtherGame));
        assert_eq!(SHAPE.open(&[]), Err(SaveError::Damaged));
    }
}
