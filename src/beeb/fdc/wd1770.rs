//! The Western Digital 1770 of the Master and later Model Bs, and the latch beside it that picks the drive.
//!
//! Not modelled: reading a whole track, checksums, and an interrupt on each index pulse.

use super::{ChipStep, FILLER, Transfer};
use crate::beeb::drive::{BYTE_TIME, DATA_DELAY, Drive, REVOLUTION};
use crate::beeb::{MILLISECOND, Model, NEVER};
use crate::disc::{SECTOR_SIZE, SECTORS_PER_TRACK};

// Commands, by their top four bits. Those below READ move the head.
const RESTORE: u8 = 0x0;
const SEEK: u8 = 0x1;
const READ: u8 = 0x8;
const WRITE: u8 = 0xa;
const WRITE_MANY: u8 = 0xb;
const READ_ID: u8 = 0xc;
const INTERRUPT: u8 = 0xd;
const FORMAT: u8 = 0xf;
// Their options.
const MANY: u8 = 0x10;
const UPDATE_TRACK: u8 = 0x10;
const NO_SPIN_UP: u8 = 0x08;
const INTERRUPT_NOW: u8 = 0x08;
const VERIFY_OR_SETTLE: u8 = 0x04;

// Status
const MOTOR_ON: u8 = 0x80;
const WRITE_PROTECTED: u8 = 0x40;
const SPUN_UP: u8 = 0x20;
const NOT_FOUND: u8 = 0x10;
const LOST_DATA: u8 = 0x04;
const WANTS_DATA: u8 = 0x02;
const BUSY: u8 = 0x01;

const STEP_MILLISECONDS: [u64; 4] = [6, 12, 20, 30];
const SETTLE_TIME: u64 = 30 * MILLISECOND;
const FINISH_TIME: u64 = 64;
/// In index pulses.
const SPIN_UP: u64 = 6;
const SEARCH: u64 = 6;
const RUN_ON: u64 = 9;
/// From an ID's mark to the end of its checksum.
const ID_TIME: u64 = 6 * BYTE_TIME;
/// What a track takes in, given that each of its twenty checksums is asked for with one byte.
const FORMAT_LENGTH: usize = (REVOLUTION / BYTE_TIME) as usize - 2 * SECTORS_PER_TRACK;

#[derive(Clone, Default)]
pub struct Wd1770 {
    pub due: u64,
    step: ChipStep,
    model: Model,
    running: bool,
    selected: bool,
    single_density: bool,
    side: usize,
    command: u8,
    status: u8,
    track: u8,
    sector: u8,
    data: u8,
    interrupting: bool,
    stepping_in: bool,
    transfer: Transfer,
}

impl Wd1770 {
    pub fn new(model: Model) -> Self {
        Self { due: NEVER, model, sector: 1, ..Self::default() }
    }

    pub fn nmi(&self) -> bool {
        self.interrupting || self.status & WANTS_DATA != 0
    }

    /// The chip's register at an address, or `None` for the latch.
    fn register(&self, address: u16) -> Option<u16> {
        ((address & 4 != 0) == self.model.hardware().registers_above_latch).then_some(address & 3)
    }

    pub fn read(&mut self, address: u16, now: u64, drive: &Drive) -> Option<u8> {
        Some(match self.register(address)? {
            0 => {
                self.interrupting = false;
                let head = u8::from(drive.track == 0) << 2 | u8::from(drive.at_index(now)) << 1;
                self.status | if self.moves_head() && self.status & MOTOR_ON != 0 { head } else { 0 }
            }
            1 => self.track,
            2 => self.sector,
            _ => {
                self.status &= !WANTS_DATA;
                self.data
            }
        })
    }

    pub fn write(&mut self, address: u16, value: u8, now: u64, drive: &mut Drive) {
        match self.register(address) {
            None => self.control(value, now, drive),
            Some(0 | 2) if !self.running => {}
            Some(0) => self.start(value, now, drive),
            Some(1) => self.track = value,
            Some(2) => self.sector = value,
            Some(_) => (self.data, self.status) = (value, self.status & !WANTS_DATA),
        }
    }

    /// Writes the latch, whose bits the models have in different places.
    pub fn control(&mut self, value: u8, now: u64, drive: &mut Drive) {
        let bits = self.model.hardware().disc_latch_bits;
        let [running, single_density, second_side] = bits.map(|bit| value & bit != 0);
        (self.running, self.single_density, self.side) = (running, single_density, second_side.into());
        self.selected = value & 1 != 0;
        if !running {
            (self.status, self.sector, self.interrupting, self.due) = (0, 1, false, NEVER);
        }
        drive.switch_motor(now, self.selected && self.status & MOTOR_ON != 0);
    }

    fn moves_head(&self) -> bool {
        self.command >> 4 < READ
    }

    fn start(&mut self, command: u8, now: u64, drive: &mut Drive) {
        let (was_busy, was_spinning) = (self.status & BUSY != 0, self.status & MOTOR_ON != 0);
        if was_busy && command >> 4 != INTERRUPT {
            return;
        }
        drive.switch_motor(now, self.selected);
        if command >> 4 == INTERRUPT {
            if !was_busy {
                (self.command, self.status) = (RESTORE, MOTOR_ON);
            }
            self.interrupting = command & INTERRUPT_NOW != 0;
            return self.rest(now, drive);
        }
        (self.command, self.status, self.interrupting) = (command, MOTOR_ON | BUSY, false);
        let ready = if was_spinning || command & NO_SPIN_UP != 0 { now } else { self.pulses(now, SPIN_UP, drive) };
        let settles = !self.moves_head() && command & VERIFY_OR_SETTLE != 0;
        (self.step, self.due) = (ChipStep::Begin, ready.saturating_add(if settles { SETTLE_TIME } else { 0 }));
    }

    fn rest(&mut self, now: u64, drive: &Drive) {
        self.status &= !(BUSY | WANTS_DATA);
        (self.step, self.due) = (ChipStep::StopMotor, self.pulses(now, RUN_ON, drive));
    }

    /// When so many index pulses will have come. An empty drive gives none.
    fn pulses(&self, now: u64, count: u64, drive: &Drive) -> u64 {
        if self.selected && drive.disc.is_some() { drive.next_index(now) + (count - 1) * REVOLUTION } else { NEVER }
    }

    pub fn act(&mut self, drive: &mut Drive) {
        let now = self.due;
        let (step, due) = match self.step {
            ChipStep::StopMotor => {
                self.status &= !MOTOR_ON;
                drive.switch_motor(now, false);
                (ChipStep::StopMotor, NEVER)
            }
            ChipStep::Begin if self.moves_head() => self.move_head(now, drive),
            ChipStep::Begin => self.find_sector(now, drive),
            ChipStep::Transfer => {
                if self.status & WANTS_DATA != 0 {
                    (self.status, self.data) = (self.status | LOST_DATA, 0);
                }
                let wanted = self.transfer.turn(&mut self.data);
                self.status |= if wanted { WANTS_DATA } else { 0 };
                (if wanted { ChipStep::Transfer } else { ChipStep::EndSector }, now + BYTE_TIME)
            }
            ChipStep::EndSector => self.end_sector(now, drive),
            ChipStep::Finish(flags) => {
                (self.status, self.interrupting) = (self.status | flags, true);
                return self.rest(now, drive);
            }
        };
        (self.step, self.due) = (step, due);
    }

    fn move_head(&mut self, now: u64, drive: &mut Drive) -> (ChipStep, u64) {
        let one_step = |inwards: bool| if inwards { 1 } else { -1 };
        let steps = match self.command >> 4 {
            RESTORE => -i16::from(drive.track),
            SEEK => i16::from(self.data) - i16::from(self.track),
            2 | 3 => one_step(self.stepping_in),
            other => one_step(other < 6),
        };
        self.stepping_in = steps > 0;
        if self.selected {
            drive.move_head(steps);
        }
        if self.command >> 4 == RESTORE {
            self.track = 0;
        } else if self.command & UPDATE_TRACK != 0 {
            self.track = self.track.wrapping_add(steps as u8);
        }
        let step_time = STEP_MILLISECONDS[usize::from(self.command & 3)] * MILLISECOND;
        let arrival = now + u64::from(steps.unsigned_abs()) * step_time + FINISH_TIME;
        if self.command & VERIFY_OR_SETTLE == 0 {
            (ChipStep::Finish(SPUN_UP), arrival)
        } else if self.readable(0, drive).is_some() && self.track == drive.track {
            (ChipStep::Finish(SPUN_UP), drive.next_id(arrival, drive.next_sector(arrival)) + ID_TIME)
        } else {
            (ChipStep::Finish(SPUN_UP | NOT_FOUND), self.pulses(arrival, SEARCH, drive))
        }
    }

    fn readable<'a>(&self, sector: u8, drive: &'a Drive) -> Option<&'a [u8]> {
        drive.sector(self.side, sector).filter(|_| self.selected && self.single_density)
    }

    fn find_sector(&mut self, now: u64, drive: &Drive) -> (ChipStep, u64) {
        let operation = self.command >> 4;
        if matches!(operation, WRITE | WRITE_MANY | FORMAT) && drive.write_protected {
            return (ChipStep::Finish(WRITE_PROTECTED), now + FINISH_TIME);
        } else if operation == FORMAT {
            self.transfer = Transfer::writing(FORMAT_LENGTH);
            return (ChipStep::Transfer, self.pulses(now, 1, drive));
        }
        let searching = now + BYTE_TIME;
        let sector = if operation == READ_ID { drive.next_sector(searching) } else { self.sector };
        let on_track = operation == READ_ID || (operation < READ_ID && self.track == drive.track);
        let Some(bytes) = self.readable(sector, drive).filter(|_| on_track) else {
            return (ChipStep::Finish(NOT_FOUND), self.pulses(now, SEARCH, drive));
        };
        let id = drive.next_id(searching, sector);
        let start;
        (self.transfer, start) = match operation {
            READ_ID => (Transfer::reading(&[&drive.id(sector)[..], &[0, 0]].concat()), id + BYTE_TIME),
            WRITE | WRITE_MANY => (Transfer::writing(SECTOR_SIZE), id + DATA_DELAY),
            _ => (Transfer::reading(bytes), id + DATA_DELAY),
        };
        (ChipStep::Transfer, start)
    }

    fn end_sector(&mut self, now: u64, drive: &mut Drive) -> (ChipStep, u64) {
        match self.command >> 4 {
            FORMAT if self.single_density => drive.fill_track(self.side, FILLER),
            READ_ID => self.sector = drive.track,
            WRITE | WRITE_MANY => drive.write_sector(self.side, self.sector, &self.transfer.bytes),
            _ => {}
        }
        if self.command >> 4 < READ_ID && self.command & MANY != 0 {
            self.sector = self.sector.wrapping_add(1);
            return (ChipStep::Begin, now);
        }
        (ChipStep::Finish(0), now + FINISH_TIME)
    }
}
