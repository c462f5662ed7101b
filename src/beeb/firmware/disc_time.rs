//! How long a real DFS would take: DFS 1.2 with an 8271 on the Model B, and the 1770 DFS on the Master.

use crate::beeb::drive::{Drive, SECTOR_TIME};
use crate::beeb::{MILLISECOND, Model, NEVER};
use crate::disc::SECTORS_PER_TRACK;
use std::ops::Range;

struct Pace {
    /// From the OS call to the controller's first command.
    overhead: u64,
    spin_up: u64,
    step: u64,
    settle: u64,
    /// How long the motor runs on.
    idle: u64,
}

const MODEL_B: Pace =
    Pace { overhead: MILLISECOND, spin_up: 0, step: 24 * MILLISECOND, settle: 0, idle: 2300 * MILLISECOND };
const MASTER: Pace = Pace {
    overhead: 2 * MILLISECOND,
    spin_up: 1200 * MILLISECOND,
    step: 6 * MILLISECOND,
    settle: 0,
    idle: 1700 * MILLISECOND,
};

/// Adds up the time of one filing call.
pub struct Stopwatch {
    pub time: u64,
    pace: &'static Pace,
    used_drive: bool,
}

impl Stopwatch {
    pub fn new(now: u64, model: Model) -> Self {
        Self { time: now, pace: if model == Model::Master { &MASTER } else { &MODEL_B }, used_drive: false }
    }

    pub fn transfer(&mut self, drive: &mut Drive, sectors: Range<usize>) {
        self.time += self.pace.overhead;
        let spin_up = if drive.is_spinning(self.time) { 0 } else { self.pace.spin_up };
        drive.spin(self.time, NEVER);
        self.time += spin_up;
        self.used_drive = true;
        for sector in sectors {
            let track = (sector / SECTORS_PER_TRACK) as u8;
            if track != drive.track {
                self.time += u64::from(track.abs_diff(drive.track)) * self.pace.step + self.pace.settle;
                drive.track = track;
            }
            self.time = drive.next_id(self.time, (sector % SECTORS_PER_TRACK) as u8) + SECTOR_TIME;
        }
    }

    /// Leaves the motor to run down from `end`.
    pub fn stop(&self, drive: &mut Drive, end: u64) {
        if self.used_drive {
            drive.spin(end, end + self.pace.idle);
        }
    }
}
