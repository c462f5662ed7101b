//! A double-sided 80-track drive at 300 rpm, and where things lie on a single-density track of ten sectors.

use crate::disc::{Disc, SECTOR_SIZE};

/// The cycles that a byte takes to pass the head.
pub const BYTE_TIME: u64 = 128;
pub const REVOLUTION: u64 = 3125 * BYTE_TIME;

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
    /// The drive as a power cut leaves it.
    pub fn switch_off(&mut self) {
        (self.track, self.started, self.start_angle, self.stops) = (0, 0, 0, 0);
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
