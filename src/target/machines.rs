//! The table of machines, and of the displays that each can show.

use super::{ScreenKind, TELETEXT_SCREEN, Target, split_picture};
use crate::beeb::Model;
use crate::game::Display;

/// A kind of machine that can have a program of its own on a disc.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct MachineKind {
    /// What the emulator runs for it.
    pub model: Model,
    /// What a lesser machine is told by a disc that has no lesser program.
    pub refusal: &'static str,
    pub program_file: &'static str,
    /// Ends the names of its data files, where they differ from the first program's.
    pub file_suffix: &'static str,
    /// Where its programs load.
    pub origin: usize,
    /// Its ROMs keep their workspace out of main memory, so no program overwrites it.
    pub hides_rom_workspace: bool,
}

impl MachineKind {
    pub fn targets(&self) -> Vec<Target> {
        Target::ALL.iter().copied().filter(|target| target.machine == self).collect()
    }
}

/// In the order of `Model::ALL`, so the first is the one that every disc caters for.
pub const MACHINES: [&MachineKind; 2] = [&MODEL_B, &MASTER];

const MODEL_B: MachineKind = MachineKind {
    model: Model::B,
    refusal: "This disc needs a Model B or a Master.\rAn Electron cannot run it.",
    program_file: "MODELB",
    file_suffix: "",
    // While no file is open, its DFS needs nothing from here up.
    origin: 0x1100,
    hides_rom_workspace: false,
};

const MASTER: MachineKind = MachineKind {
    model: Model::Master,
    refusal: "This disc needs a BBC Master.",
    program_file: "MASTER",
    file_suffix: "M",
    origin: 0xe00,
    hides_rom_workspace: true,
};

impl Target {
    /// In the order that `auto` tries each machine's.
    pub const ALL: &[Self] = &[Self::COLOUR, Self::TELETEXT, Self::TEXT, Self::MASTER];

    pub const TEXT: Self = Self {
        machine: &MODEL_B,
        display: Display::Text,
        screen: ScreenKind::Teletext,
        shows_pictures: false,
        // The row's colour takes the fortieth place.
        columns: 39,
        rows: 25,
        end: TELETEXT_SCREEN,
        shadow: None,
    };

    pub const TELETEXT: Self = Self { display: Display::Teletext, shows_pictures: true, rows: 13, ..Self::TEXT };

    pub const COLOUR: Self = Self {
        machine: &MODEL_B,
        display: Display::Colour,
        screen: ScreenKind::Split,
        shows_pictures: true,
        columns: 64,
        rows: 12,
        end: split_picture(12),
        shadow: None,
    };

    pub const MASTER: Self = Self {
        machine: &MASTER,
        display: Display::Master,
        rows: 19,
        // It loads with MODE 7 in main memory, so it stops short of that.
        end: TELETEXT_SCREEN,
        shadow: Some(0x3000),
        ..Self::COLOUR
    };
}
