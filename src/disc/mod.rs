//! Acorn DFS disc images: single-sided `.ssd` and double-sided `.dsd`.

mod catalogue;
#[cfg(feature = "packer")]
pub mod mmb;
mod side;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod title;

pub use catalogue::{Entry, MAX_FILES};
pub use side::Side;
pub use title::short_title;

use std::ops::{Deref, DerefMut};

pub const SECTOR_SIZE: usize = 256;
pub const SECTORS_PER_TRACK: usize = 10;
pub const TRACK_SIZE: usize = SECTORS_PER_TRACK * SECTOR_SIZE;
const USUAL_TRACKS: [usize; 2] = [40, 80];
/// Some drives step a little past track 80, and some images keep what they found there.
const MAX_TRACKS: usize = 84;
/// The largest image that we take.
pub const MAX_IMAGE_SIZE: usize = 2 * MAX_TRACKS * TRACK_SIZE;

/// The `*OPT 4` setting with which SHIFT-BREAK does `*RUN !BOOT`.
pub const BOOT_RUN: u8 = 2;

/// Why a disc could not be read or written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DiscError {
    #[error("this is not an Acorn DFS disc image (.ssd or .dsd): it has no catalogue")]
    NoCatalogue,
    #[error("this is too large to be an Acorn DFS disc image (.ssd or .dsd)")]
    TooLarge,
    #[error("the disc is full")]
    DiscFull,
    #[error("the disc's catalogue is full: it holds 31 files")]
    CatalogueFull,
    #[error("the file is locked")]
    Locked,
    #[error("a DFS file name has one to seven characters, and no space or any of . : \" # *")]
    BadName,
}

/// A disc image. Where no side is named, its files are those of the first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Disc {
    /// One or two.
    sides: Vec<Side>,
}

impl Disc {
    /// A newly formatted single-sided disc, usually of 40 or 80 tracks.
    pub fn blank(title: &str, tracks: usize) -> Self {
        Self { sides: vec![Side::blank(title, tracks)] }
    }

    /// The same with a second side, formatted as the first was.
    pub fn with_second_side(mut self) -> Self {
        self.sides.resize(2, Side::blank(&self.title(), self.tracks()));
        self
    }

    /// Reads an image, which may stop short. It is taken as double-sided if it is too long for one side, or longer than
    /// its catalogue says with another catalogue where the second side's would be.
    pub fn from_image(bytes: impl AsRef<[u8]>) -> Result<Self, DiscError> {
        let bytes = bytes.as_ref();
        let second_catalogue = bytes.get(TRACK_SIZE..).is_some_and(|rest| {
            catalogue::is_plausible(rest)
                && catalogue::sector_count(rest) > 0
                && catalogue::sector_count(rest) == catalogue::sector_count(bytes)
                && bytes.len() > catalogue::sector_count(bytes) * SECTOR_SIZE
        });
        Self::from_sides(bytes, if second_catalogue || bytes.len() > MAX_TRACKS * TRACK_SIZE { 2 } else { 1 })
    }

    /// Reads an image that is known to be a `.dsd`, however short.
    pub fn from_double_sided_image(bytes: impl AsRef<[u8]>) -> Result<Self, DiscError> {
        Self::from_sides(bytes.as_ref(), 2)
    }

    fn from_sides(bytes: &[u8], count: usize) -> Result<Self, DiscError> {
        if bytes.len() > count * MAX_TRACKS * TRACK_SIZE {
            return Err(DiscError::TooLarge);
        }
        if !catalogue::is_plausible(bytes) {
            return Err(DiscError::NoCatalogue);
        }
        let claimed = catalogue::sector_count(bytes).div_ceil(SECTORS_PER_TRACK).min(MAX_TRACKS);
        let needed = claimed.max(bytes.len().div_ceil(count * TRACK_SIZE));
        let tracks = USUAL_TRACKS.into_iter().find(|&usual| needed > claimed && usual >= needed).unwrap_or(needed);
        let mut sides = vec![Side(vec![0; tracks * TRACK_SIZE]); count];
        for (index, track) in bytes.chunks(TRACK_SIZE).enumerate() {
            sides[index % count].0[index / count * TRACK_SIZE..][..track.len()].copy_from_slice(track);
        }
        Ok(Self { sides })
    }

    /// Every side, a track of each in turn: an `.ssd` file for one side, a `.dsd` for two.
    pub fn interleaved_image(&self) -> Vec<u8> {
        let mut image = Vec::new();
        for track in 0..self.tracks() {
            self.sides.iter().for_each(|side| image.extend_from_slice(&side.0[track * TRACK_SIZE..][..TRACK_SIZE]));
        }
        image
    }

    /// That of the file that [`Self::interleaved_image`] gives.
    pub fn extension(&self) -> &'static str {
        if self.sides() == 2 { "dsd" } else { "ssd" }
    }

    pub fn sides(&self) -> usize {
        self.sides.len()
    }

    /// 0 is the first side, and 1 the second, which the DFS calls drive 2.
    pub fn side(&self, side: usize) -> Option<&Side> {
        self.sides.get(side)
    }

    pub(crate) fn numbered_sides(&self) -> impl Iterator<Item = (usize, &Side)> {
        self.sides.iter().enumerate()
    }

    pub fn side_mut(&mut self, side: usize) -> Option<&mut Side> {
        self.sides.get_mut(side)
    }

    /// Sector `number` of a side, counted from the start of that side.
    pub fn sector(&self, side: usize, number: usize) -> Option<&[u8]> {
        self.sides.get(side)?.0.chunks(SECTOR_SIZE).nth(number)
    }

    pub fn sector_mut(&mut self, side: usize, number: usize) -> Option<&mut [u8]> {
        self.sides.get_mut(side)?.0.chunks_mut(SECTOR_SIZE).nth(number)
    }
}

impl Deref for Disc {
    type Target = Side;

    fn deref(&self) -> &Side {
        &self.sides[0]
    }
}

impl DerefMut for Disc {
    fn deref_mut(&mut self) -> &mut Side {
        &mut self.sides[0]
    }
}
