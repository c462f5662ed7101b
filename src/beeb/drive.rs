//! A double-sided 80-track drive at 300 rpm, and where things lie on a single-density track of ten sectors.

use super::{MILLISECOND, NEVER};
use crate::disc::{Disc, SECTOR_SIZE, SECTORS_PER_TRACK};

/// The cycles that a byte takes to pass the head.
pub const BYTE_TIME: u64 = 128;
pub const REVOLUTION: u64 = 3125 * BYTE_TIME;
const INDEX_PULSE: u64 = 4 * MILLISECOND;
const LAST_TRACK: i16 = 83;
/// In an ID, the code for a sector of 256 bytes.
const SIZE_CODE: u8 = 1;

/// In bytes: from the index hole to the first sector's ID, from one ID to the next, and from an ID to its data.
const FIRST_ID: u64 = 22;
const SECTOR_PITCH: u64 = 310;
const ID_TO_DATA: u64 = 25;
const CHECKSUM: u64 = 2;
pub const DATA_DELAY: u64 = ID_TO_DATA * BYTE_TIME;
/// From a sector's ID to the end of its data's checksum.
pub const SECTOR_TIME: u64 = DATA_DELAY + (SECTOR_SIZE as u64 + CHECKSUM) * BYTE_TIME;

#[derive(Clone, Default)]
pub struct Drive {
    pub disc: Option<Disc>,
    pub write_protected: bool,
    /// Counts changes to the disc.
    pub writes: u32,
    pub track: u8,
    /// When the motor last started, how far past the index hole the disc then stood, and when it stops or stopped.
    started: u64,
    start_angle: u64,
    stops: u64,
}

impl Drive {
    /// Empty, with the index hole about to come round.
    pub fn new() -> Self {
        Self { start_angle: REVOLUTION - 1, ..Self::default() }
    }

    pub fn is_spinning(&self, now: u64) -> bool {
        now < self.stops
    }

    /// Starts the motor if it has stopped, and sets when it stops next.
    pub fn spin(&mut self, now: u64, until: u64) {
        if !self.is_spinning(now) {
            (self.start_angle, self.started) = (self.angle(self.stops), now);
        }
        self.stops = until;
    }

    pub fn switch_motor(&mut self, now: u64, on: bool) {
        if on || self.is_spinning(now) {
            self.spin(now, if on { NEVER } else { now });
        }
    }

    pub fn move_head(&mut self, tracks: i16) {
        self.track = (i16::from(self.track) + tracks).clamp(0, LAST_TRACK) as u8;
    }

    /// A sector of the track under the head.
    pub fn sector(&self, side: usize, sector: u8) -> Option<&[u8]> {
        self.disc.as_ref()?.sector(side, self.sector_number(sector)?)
    }

    pub fn write_sector(&mut self, side: usize, sector: u8, bytes: &[u8]) {
        let number = self.sector_number(sector);
        if let Some(place) = self.disc.as_mut().and_then(|disc| disc.sector_mut(side, number?)) {
            place.iter_mut().zip(bytes).for_each(|(old, &new)| *old = new);
            self.writes = self.writes.wrapping_add(1);
        }
    }

    pub fn fill_track(&mut self, side: usize, byte: u8) {
        (0..SECTORS_PER_TRACK as u8).for_each(|sector| self.write_sector(side, sector, &[byte; SECTOR_SIZE]));
    }

    fn sector_number(&self, sector: u8) -> Option<usize> {
        let sector = usize::from(sector);
        (sector < SECTORS_PER_TRACK).then_some(usize::from(self.track) * SECTORS_PER_TRACK + sector)
    }

    /// The track, head, sector and size that are written before a sector.
    pub fn id(&self, sector: u8) -> [u8; 4] {
        [self.track, 0, sector, SIZE_CODE]
    }

    /// The sector whose ID comes next.
    pub fn next_sector(&self, now: u64) -> u8 {
        (0..SECTORS_PER_TRACK as u8).min_by_key(|&sector| self.next_id(now, sector)).unwrap_or(0)
    }

    pub fn at_index(&self, now: u64) -> bool {
        self.angle(now.min(self.stops)) < INDEX_PULSE
    }

    /// The next time after `now` at which a sector's ID reaches the head.
    pub fn next_id(&self, now: u64, sector: u8) -> u64 {
        self.next_angle(now, (FIRST_ID + u64::from(sector) * SECTOR_PITCH) * BYTE_TIME)
    }

    pub fn next_index(&self, now: u64) -> u64 {
        self.next_angle(now, 0)
    }

    fn next_angle(&self, now: u64, angle: u64) -> u64 {
        now + 1 + (angle + 2 * REVOLUTION - 1 - self.angle(now)) % REVOLUTION
    }

    fn angle(&self, now: u64) -> u64 {
        (self.start_angle + now.saturating_sub(self.started)) % REVOLUTION
    }
}
