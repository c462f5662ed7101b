//! The table of the models that the emulator can be. The rest of it reads this, and never asks which model it is.

use super::MILLISECOND;
use super::board::Device;
use super::roms::{MissingRom, RomKind};
use std::ops::RangeInclusive;

// A disc's descriptor stores a variant's number, so a new one goes last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(all(target_arch = "wasm32", feature = "packer"), derive(tsify::Tsify))]
pub enum Model {
    #[default]
    B,
    Master,
}

/// How one model differs from the others.
pub(super) struct Hardware {
    id: &'static str,
    name: &'static str,
    pub cmos_processor: bool,
    pub sideways_ram: bool,
    pub clock: bool,
    /// Where the devices are that models have in different places.
    pub devices: &'static [(RangeInclusive<u16>, Device)],
    /// The bits that the ROM select latch keeps, and whether it can be read.
    pub rom_select_bits: u8,
    pub reads_rom_select: bool,
    /// Teletext can also be shown from &3C00.
    pub lower_teletext_page: bool,
    /// Whether a 1770's registers lie above its latch; and that latch's bits for running, single density and the side.
    pub registers_above_latch: bool,
    pub disc_latch_bits: [u8; 3],
    /// Acorn's ROMs: the system's, and then any others, each with what is said if it is missing.
    pub roms: &'static [(RomKind, MissingRom)],
    /// Where Acorn's OS keeps the indices at which it reads and writes the keyboard buffer.
    pub key_buffer_indices: (u16, u16),
    os_number: u8,
    pub dfs_uses_main_memory: bool,
    pub dfs_times: DfsTimes,
}

/// How long the model's usual DFS takes, in cycles.
pub(super) struct DfsTimes {
    /// From the OS call to the controller's first command.
    pub overhead: u64,
    pub spin_up: u64,
    pub step: u64,
    /// How long the motor runs on.
    pub idle: u64,
}

const MODEL_B: Hardware = Hardware {
    id: "b",
    name: "Model B",
    cmos_processor: false,
    sideways_ram: false,
    clock: false,
    devices: &[
        (0xfe20..=0xfe2f, Device::Ula),
        (0xfe30..=0xfe3f, Device::RomSelect),
        (0xfe80..=0xfe9f, Device::DiscController),
        (0xfec0..=0xfedf, Device::Adc),
    ],
    rom_select_bits: 0x0f,
    reads_rom_select: false,
    lower_teletext_page: true,
    registers_above_latch: true,
    disc_latch_bits: [0x20, 0x08, 0x04],
    roms: &[(RomKind::Os, MissingRom::Os), (RomKind::Basic, MissingRom::Basic), (RomKind::Dfs, MissingRom::Dfs)],
    key_buffer_indices: (0x2d8, 0x2e1),
    os_number: 1,
    dfs_uses_main_memory: true,
    // DFS 1.2, with an 8271.
    dfs_times: DfsTimes { overhead: MILLISECOND, spin_up: 0, step: 24 * MILLISECOND, idle: 2300 * MILLISECOND },
};

const MASTER: Hardware = Hardware {
    id: "master",
    name: "Master",
    cmos_processor: true,
    sideways_ram: true,
    clock: true,
    devices: &[
        (0xfe18..=0xfe1f, Device::Adc),
        (0xfe20..=0xfe23, Device::Ula),
        (0xfe24..=0xfe2b, Device::DiscController),
        (0xfe30..=0xfe33, Device::RomSelect),
        (0xfe34..=0xfe37, Device::AccessControl),
    ],
    rom_select_bits: 0x8f,
    reads_rom_select: true,
    lower_teletext_page: false,
    registers_above_latch: false,
    disc_latch_bits: [0x04, 0x20, 0x10],
    roms: &[(RomKind::Master, MissingRom::Master)],
    key_buffer_indices: (0x2d7, 0x2e0),
    os_number: 3,
    dfs_uses_main_memory: false,
    dfs_times: DfsTimes {
        overhead: 2 * MILLISECOND,
        spin_up: 1200 * MILLISECOND,
        step: 6 * MILLISECOND,
        idle: 1700 * MILLISECOND,
    },
};

impl Model {
    /// Each can run the programs of those before it.
    pub const ALL: [Self; 2] = [Self::B, Self::Master];

    /// What reports, the page and the command line call it.
    pub fn id(self) -> &'static str {
        self.hardware().id
    }

    pub fn name(self) -> &'static str {
        self.hardware().name
    }

    /// Its answer to OSBYTE 0. A machine that answers with more can run its programs too.
    pub fn os_number(self) -> u8 {
        self.hardware().os_number
    }

    /// Its place in [`Self::ALL`].
    pub fn rank(self) -> usize {
        Self::ALL.into_iter().take_while(|&model| model != self).count()
    }

    /// Given the model that each of some programs was made for, the place of the best that this one can run.
    pub fn best_program(self, models: impl Iterator<Item = Self>) -> Option<usize> {
        let runnable = models.map(Self::rank).enumerate().filter(|&(_, rank)| rank <= self.rank());
        runnable.max_by_key(|&(_, rank)| rank).map(|(index, _)| index)
    }

    pub(super) fn hardware(self) -> &'static Hardware {
        match self {
            Self::B => &MODEL_B,
            Self::Master => &MASTER,
        }
    }
}
