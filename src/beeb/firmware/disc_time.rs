//! How long a real DFS would take.

use crate::beeb::drive::{Drive, SECTOR_TIME};
use crate::beeb::model::DfsTimes;
use crate::beeb::{Model, NEVER};
use crate::disc::SECTORS_PER_TRACK;
use std::ops::Range;

/// Adds up the time of one filing call.
pub struct DiscTime {
    pub time: u64,
    times: &'static DfsTimes,
    used_drive: bool,
}

impl DiscTime {
    pub fn new(now: u64, model: Model) -> Self {
        Self { time: now, times: &model.hardware().dfs_times, used_drive: false }
    }

    pub fn transfer(&mut self, drive: &mut Drive, sectors: Range<usize>) {
        self.time += self.times.overhead;
        let spin_up = if drive.is_spinning(self.time) { 0 } else { self.times.spin_up };
        drive.spin(self.time, NEVER);
        self.time += spin_up;
        self.used_drive = true;
        for sector in sectors {
            let track = (sector / SECTORS_PER_TRACK) as u8;
            if track != drive.track {
                self.time += u64::from(track.abs_diff(drive.track)) * self.times.step;
                drive.track = track;
            }
            self.time = drive.next_id(self.time, (sector % SECTORS_PER_TRACK) as u8) + SECTOR_TIME;
        }
    }

    /// Leaves the motor to run down from `end`.
    pub fn stop(&self, drive: &mut Drive, end: u64) {
        if self.used_drive {
            drive.spin(end, end + self.times.idle);
        }
    }
}
