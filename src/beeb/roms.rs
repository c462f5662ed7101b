//! A user's own Acorn ROMs, told apart by their content.

use super::Model;
use super::fdc::{Controller, I8271, Wd1770};
use super::memory::{Memory, ROM_SIZE};
use std::sync::Arc;

/// The Master's one chip holds its OS and then sideways banks 9 to 15.
const MASTER_ROM_SIZE: usize = 8 * ROM_SIZE;
const MASTER_FIRST_BANK: u8 = 9;
const BASIC_BANK: u8 = 15;
const DFS_BANK: u8 = 14;

/// Every Acorn OS has these instructions at &FFE3, which is OSASCI.
const OSASCI: [u8; 4] = [0xc9, 0x0d, 0xd0, 0x07];
const OSASCI_OFFSET: usize = 0x3fe3;

// A sideways ROM's header.
const COPYRIGHT_OFFSET: usize = 7;
const VERSION: usize = 8;
const TITLE: usize = 9;
/// BASIC 4 and later need a 65C12.
const FIRST_CMOS_BASIC: u8 = 4;

/// Instructions that give away the hardware that a ROM drives.
const STORE_8271_PARAMETER: [u8; 3] = [0x8d, 0x81, 0xfe];
const STORE_1770_SECTOR: [u8; 3] = [0x8d, 0x86, 0xfe];
const STORE_ACCESS_CONTROL: [u8; 3] = [0x8d, 0x34, 0xfe];

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "packer"), derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum RomKind {
    /// The Model B's OS, BASIC and DFS.
    Os,
    Basic,
    Dfs,
    /// All of the Master's, in one image.
    Master,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MissingRom {
    #[error("the Model B's operating system is not among these ROMs: add MOS 1.20, a file of 16K")]
    Os,
    #[error("the Model B's BASIC is not among these ROMs: add BASIC 2, a file of 16K")]
    Basic,
    #[error("the Model B's disc filing system is not among these ROMs: add an Acorn DFS for the 8271 or the 1770")]
    Dfs,
    #[error("the Master's ROM is not among these: add MOS 3.20, as one file of 128K")]
    Master,
}

/// At most one image of each kind.
#[derive(Clone, Default)]
pub struct Roms([Option<Arc<[u8]>>; 4]);

impl Roms {
    /// Picks from any files, in any order, the most usual ROM of each kind.
    pub fn recognise(files: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Self {
        let mut roms = Self::default();
        for file in files {
            let image = file.as_ref();
            let Some(kind) = Self::kind_of(image) else { continue };
            let slot = &mut roms.0[kind as usize];
            if slot.as_deref().is_none_or(|held| (merit(kind, image), image) > (merit(kind, held), held)) {
                *slot = Some(image.into());
            }
        }
        roms
    }

    pub fn kind_of(image: &[u8]) -> Option<RomKind> {
        let is_os = image.get(OSASCI_OFFSET..).is_some_and(|rest| rest.starts_with(&OSASCI));
        if image.len() == MASTER_ROM_SIZE {
            return is_os.then_some(RomKind::Master);
        }
        if image.len() != ROM_SIZE && image.len() != ROM_SIZE / 2 {
            return None;
        }
        if is_os {
            return (!contains(image, &STORE_ACCESS_CONTROL)).then_some(RomKind::Os);
        }
        let header = &image[..usize::from(image[COPYRIGHT_OFFSET])];
        let title = header.get(TITLE..).filter(|_| image[header.len()..].starts_with(b"\0(C)"))?;
        if title.starts_with(b"BASIC") && image[VERSION] < FIRST_CMOS_BASIC {
            return Some(RomKind::Basic);
        }
        let drives_discs = contains(image, &STORE_8271_PARAMETER) || contains(image, &STORE_1770_SECTOR);
        (contains(title, b"DFS") && !contains(title, b"ADFS") && drives_discs).then_some(RomKind::Dfs)
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u8]> {
        self.0.iter().flatten().map(|image| &**image)
    }

    /// Whether these are all that a model needs.
    pub fn check(&self, model: Model) -> Result<(), MissingRom> {
        self.images(model).map(|_| ())
    }

    fn images(&self, model: Model) -> Result<[&[u8]; 3], MissingRom> {
        let mut images: [&[u8]; 3] = [&[]; 3];
        for (image, &(kind, missing)) in images.iter_mut().zip(model.hardware().roms) {
            *image = self.0[kind as usize].as_deref().ok_or(missing)?;
        }
        Ok(images)
    }

    /// Fits the ROMs, and gives the disc controller that they drive.
    pub(super) fn install(&self, memory: &mut Memory, model: Model) -> Option<Controller> {
        let [system, basic, dfs] = self.images(model).ok()?;
        let (os, built_in) = system.split_at(ROM_SIZE);
        memory.os_rom_mut().copy_from_slice(os);
        let banks = (MASTER_FIRST_BANK..).zip(built_in.chunks(ROM_SIZE));
        for (bank, image) in banks.chain([(BASIC_BANK, basic), (DFS_BANK, dfs)]) {
            memory.bank_mut(bank)[..image.len()].copy_from_slice(image);
        }
        let is_intel = contains(dfs, &STORE_8271_PARAMETER);
        Some(if is_intel { Controller::Intel(I8271::new()) } else { Controller::Western(Wd1770::new(model)) })
    }
}

/// The British OS 1.20, BASIC 2 and DFS 1.20 for the 8271 are what software expects.
fn merit(kind: RomKind, image: &[u8]) -> (bool, bool, u8) {
    match kind {
        RomKind::Os => (contains(image, b"OS 1.20"), contains(image, b"\rBBC Computer"), 0),
        RomKind::Basic => (contains(image, b"(C)1982"), false, image[VERSION]),
        RomKind::Dfs => (contains(image, &STORE_8271_PARAMETER), contains(image, b"DFS 1.20"), image[VERSION]),
        RomKind::Master => (contains(image, b"OS 3.20"), false, 0),
    }
}

fn contains(image: &[u8], bytes: &[u8]) -> bool {
    image.windows(bytes.len()).any(|window| window == bytes)
}
