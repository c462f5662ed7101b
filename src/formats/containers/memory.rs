//! The 64K that a computer's processor could see, as a snapshot or a tape gives it.

use crate::formats::ReadError;

pub const MEMORY_SIZE: usize = 0x10000;
/// The Spectrum's memory comes in banks of this size. Its ROM fills the first.
pub const BANK: usize = 0x4000;
pub const RAM_SIZE: usize = MEMORY_SIZE - BANK;

pub type Ram = [u8; MEMORY_SIZE];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Computer {
    Spectrum,
    Commodore64,
}

pub struct MemoryDump {
    pub computer: Computer,
    pub bytes: Box<Ram>,
    /// Why a game that is found here cannot be trusted.
    pub fault: Option<ReadError>,
    /// What to tell the user if the file turns out to hold no game.
    pub if_no_game: &'static str,
}

impl MemoryDump {
    /// A Spectrum whose RAM opens with these bytes.
    pub fn spectrum(ram: &[u8]) -> Self {
        let if_no_game = "this Spectrum snapshot holds no Mysterious Adventure or Scott Adams game that we know. If \
                          it should, save it again once the game has shown its first room";
        Self::new(Computer::Spectrum, BANK, ram, if_no_game)
    }

    pub fn commodore(ram: &[u8]) -> Self {
        let if_no_game =
            "this Commodore 64 snapshot holds no Mysterious Adventure. Save it once the game has shown its first room";
        Self::new(Computer::Commodore64, 0, ram, if_no_game)
    }

    fn new(computer: Computer, address: usize, ram: &[u8], if_no_game: &'static str) -> Self {
        let mut memory = Self { computer, bytes: Box::new([0; MEMORY_SIZE]), fault: None, if_no_game };
        memory.load(address, ram);
        memory
    }

    /// Bytes past the top of memory are lost, as they are on the machine.
    pub fn load(&mut self, address: usize, bytes: &[u8]) {
        self.bytes.iter_mut().skip(address).zip(bytes).for_each(|(place, &byte)| *place = byte);
    }
}
