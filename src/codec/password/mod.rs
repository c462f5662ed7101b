//! A game's whole state as a short word.
//!
//! The word is a string of bits, six to a character: the version, each byte of the state as its [`ByteField`] codes it,
//! a CRC of all that, and zeros to fill the last character. The CRC starts from the game's key, and since it runs over
//! the whole word it catches every single wrong character.

mod field;
mod places;
mod ranges;

use super::save_format;
use crate::game::Game;
use crate::save::{SaveFormat, State, offset};
use field::{ByteField, Coder};

pub use field::Way;

pub const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-";
pub const SYMBOL_BITS: usize = 6;
/// Versions count down from this. It makes the first character one of `4` to `-`, so that no game takes the word for
/// a verb. What [`ranges`] and [`places`] find is part of the format, so a change to them is a new version.
pub const VERSION: u8 = 0b111;
pub const VERSION_MASK: u8 = 0b111;
pub const CHECK_BITS: usize = 16;
pub const POLYNOMIAL: u16 = 0x1021;
const COMMAND: &str = "#PASSWORD ";
/// What a line of input can hold, less the command.
const MOST_CHARACTERS: usize = 254 - COMMAND.len();

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PasswordError {
    #[error("this game's passwords could need {0} characters, and a line holds {MOST_CHARACTERS}; turn passwords off")]
    TooLong(usize),
    #[error("{0:?} cannot be in a password, which has only letters, digits, + and -")]
    Character(char),
    #[error("that is no password of this game; check each character, and its case")]
    Wrong,
}

/// How one game's states become passwords.
#[derive(Clone, Debug)]
pub struct PasswordCode {
    shape: SaveFormat,
    last_room: u8,
    /// One for each byte of a save from the dice to the last item.
    fields: Vec<ByteField>,
}

impl PasswordCode {
    pub fn new(game: &Game) -> Result<Self, PasswordError> {
        let shape = save_format(game);
        let last_room = game.rooms.len().saturating_sub(1) as u8;
        let code = Self { shape, last_room, fields: ranges::fields(game, &shape) };
        let longest = code.longest();
        if longest > MOST_CHARACTERS { Err(PasswordError::TooLong(longest)) } else { Ok(code) }
    }

    /// The most characters that a password can have.
    pub fn longest(&self) -> usize {
        let state: usize = self.fields.iter().map(|field| field.most_bits(self.room_mask())).sum();
        (VERSION_MASK.count_ones() as usize + state + CHECK_BITS).div_ceil(SYMBOL_BITS)
    }

    /// How long a line the engine must accept.
    pub fn line_length(&self) -> usize {
        COMMAND.len() + self.longest()
    }

    pub fn write(&self, state: &State) -> String {
        let mut bits = Vec::new();
        let mut crc = self.seed();
        let mut coder = Coder::new(self.room_mask(), |bit| {
            bits.push(bit);
            crc = add_to_crc(crc, bit);
            bit
        });
        coder.masked(VERSION, VERSION_MASK);
        for (field, &value) in self.fields.iter().zip(&self.shape.write(state)[offset::DICE..]) {
            coder.field(field, value);
        }
        bits.extend((0..CHECK_BITS).rev().map(|bit| crc >> bit & 1 == 1));
        bits.resize(bits.len().next_multiple_of(SYMBOL_BITS), false);
        let symbol = |bits: &[bool]| bits.iter().fold(0, |symbol, &bit| symbol << 1 | usize::from(bit));
        bits.chunks(SYMBOL_BITS).map(|bits| char::from(ALPHABET[symbol(bits)])).collect()
    }

    /// White space in the password does not count.
    pub fn read(&self, password: &str) -> Result<State, PasswordError> {
        let mut bits = Vec::new();
        for character in password.chars().filter(|character| !character.is_whitespace()).take(MOST_CHARACTERS + 1) {
            let symbol = ALPHABET.iter().position(|&known| char::from(known) == character);
            let symbol = symbol.ok_or(PasswordError::Character(character))?;
            bits.extend((0..SYMBOL_BITS).rev().map(|bit| symbol >> bit & 1 == 1));
        }

        let mut used = 0;
        let mut coder = Coder::new(self.room_mask(), |_| {
            used += 1;
            bits.get(used - 1).is_some_and(|&bit| bit)
        });
        let version = coder.masked(0, VERSION_MASK);
        let mut save = self.shape.header();
        save.extend(self.fields.iter().map(|field| coder.field(field, 0)));
        let highest_room = coder.highest_room;

        let is_whole = (used + CHECK_BITS).next_multiple_of(SYMBOL_BITS) == bits.len();
        let sums_up = bits.into_iter().fold(self.seed(), add_to_crc) == 0;
        let is_right = version == VERSION && is_whole && sums_up && highest_room <= self.last_room;
        if is_right { Ok(self.shape.read(&save)) } else { Err(PasswordError::Wrong) }
    }

    /// Each field in turn, as the engine reads them.
    pub fn table(&self) -> Vec<u8> {
        self.fields.iter().flat_map(ByteField::to_bytes).collect()
    }

    /// The key alone would not do: two games can share their saves and yet code them differently.
    pub fn seed(&self) -> u16 {
        crc32fast::hash(&[&self.shape.key.to_le_bytes()[..], &self.table()].concat()) as u16
    }

    pub fn room_mask(&self) -> u8 {
        field::mask_up_to(self.last_room)
    }
}

fn add_to_crc(crc: u16, bit: bool) -> u16 {
    crc << 1 ^ if (crc >> 15 == 1) != bit { POLYNOMIAL } else { 0 }
}
