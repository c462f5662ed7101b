//! The Intel 8271, the Model B's first disc controller, without DMA: it raises an NMI for each byte.
//!
//! Not modelled: the scan commands and the bad-track registers.

use super::{ChipStep, FILLER, Transfer};
use crate::beeb::drive::{BYTE_TIME, DATA_DELAY, Drive, REVOLUTION};
use crate::beeb::{MILLISECOND, NEVER};
use crate::disc::{SECTOR_SIZE, SECTORS_PER_TRACK};

// Commands, without their drive and their count of parameters.
const WRITE: u8 = 0x08;
const WRITE_DELETED: u8 = 0x0c;
const READ_IDS: u8 = 0x18;
const VERIFY: u8 = 0x1c;
const FORMAT: u8 = 0x20;
const SEEK: u8 = 0x28;
const READ_DRIVE_STATUS: u8 = 0x2c;
const SPECIFY: u8 = 0x34;
const WRITE_REGISTER: u8 = 0x38;
const READ_REGISTER: u8 = 0x3c;

// Status
const BUSY: u8 = 0x80;
const RESULT_READY: u8 = 0x10;
const INTERRUPT: u8 = 0x08;
const WANTS_DATA: u8 = 0x04;

// Results
const DONE: u8 = 0x00;
const LATE_DATA: u8 = 0x0a;
const NOT_READY: u8 = 0x10;
const WRITE_PROTECTED: u8 = 0x12;
const SECTOR_NOT_FOUND: u8 = 0x18;

// Special registers. A five-inch drive's clock doubles all the times in them.
const CURRENT_SECTOR: usize = 0x06;
const STEP_TIME: usize = 0x0d;
const SETTLE_TIME: usize = 0x0e;
const HEAD_TIMES: usize = 0x0f;
const CURRENT_TRACK: usize = 0x12;
const DRIVE_INPUTS: usize = 0x22;
const DRIVE_OUTPUTS: usize = 0x23;
const NEVER_UNLOAD: u8 = 15;

// The drive's outputs. Loading the head also starts the motor.
const SELECT: u8 = 0xc0;
const FIRST_DRIVE: u8 = 0x40;
const SECOND_SIDE: u8 = 0x20;
const LOAD_HEAD: u8 = 0x08;

/// The chip must see some of the zeros before an ID.
const SYNC_TIME: u64 = 2 * BYTE_TIME;
const ID_LENGTH: usize = 4;

#[derive(Clone, Default)]
pub struct I8271 {
    pub due: u64,
    step: ChipStep,
    command: u8,
    parameters: Vec<u8>,
    registers: Vec<u8>,
    status: u8,
    result: u8,
    data: u8,
    sectors_left: u8,
    transfer: Transfer,
}

impl I8271 {
    pub fn new() -> Self {
        Self { due: NEVER, registers: vec![0; 0x40], ..Self::default() }
    }

    pub fn nmi(&self) -> bool {
        self.status & INTERRUPT != 0
    }

    pub fn reset(&mut self, now: u64, drive: &mut Drive) {
        (self.status, self.due) = (0, NEVER);
        self.set_register(DRIVE_OUTPUTS, 0, now, drive);
    }

    pub fn read(&mut self, address: u16) -> u8 {
        let (value, cleared) = match address & 7 {
            0 => (self.status, 0),
            1 => (self.result, RESULT_READY | INTERRUPT),
            2 | 3 => (0, 0),
            _ => (self.data, WANTS_DATA | INTERRUPT),
        };
        self.status &= !cleared;
        value
    }

    pub fn write(&mut self, address: u16, value: u8, now: u64, drive: &mut Drive) {
        match address & 7 {
            0 => {
                (self.command, self.status) = (value, (self.status & !RESULT_READY) | BUSY);
                self.parameters.clear();
            }
            1 if self.parameters.len() < self.parameter_count() => self.parameters.push(value),
            2 if value & 1 != 0 => return self.reset(now, drive),
            1..=3 => return,
            _ => return (self.data, self.status) = (value, self.status & !(WANTS_DATA | INTERRUPT)),
        }
        if self.parameters.len() == self.parameter_count() {
            self.start(now, drive);
        }
    }

    fn operation(&self) -> u8 {
        self.command & 0x3c
    }

    fn parameter_count(&self) -> usize {
        match self.operation() {
            SPECIFY => 4,
            operation if operation & 0x18 == 0 => 5,
            _ => usize::from(self.command & 3),
        }
    }

    /// A command that gives no count of sectors means one.
    fn parameter(&self, index: usize) -> u8 {
        self.parameters.get(index).copied().unwrap_or(1)
    }

    fn start(&mut self, now: u64, drive: &mut Drive) {
        let outputs = self.registers[DRIVE_OUTPUTS];
        if self.command & SELECT != outputs & SELECT {
            self.set_register(DRIVE_OUTPUTS, (self.command & SELECT) | (outputs & SECOND_SIDE), now, drive);
        }
        let register = usize::from(self.parameter(0) & 0x3f);
        match self.operation() {
            READ_DRIVE_STATUS => self.answer(self.drive_inputs(now, drive), now, drive),
            READ_REGISTER if register == DRIVE_INPUTS => self.answer(self.drive_inputs(now, drive), now, drive),
            READ_REGISTER => self.answer(self.registers[register], now, drive),
            WRITE_REGISTER | SPECIFY => {
                for index in 1..self.parameters.len() {
                    self.set_register((register + index - 1) & 0x3f, self.parameter(index), now, drive);
                }
                self.status &= !BUSY;
            }
            _ => self.seek(now, drive),
        }
    }

    fn set_register(&mut self, register: usize, value: u8, now: u64, drive: &mut Drive) {
        self.registers[register] = value;
        if register == DRIVE_OUTPUTS {
            drive.switch_motor(now, value & (SELECT | LOAD_HEAD) == FIRST_DRIVE | LOAD_HEAD);
        }
    }

    fn is_ready(&self, now: u64, drive: &Drive) -> bool {
        drive.is_spinning(now) && drive.disc.is_some()
    }

    fn drive_inputs(&self, now: u64, drive: &Drive) -> u8 {
        let pins = u8::from(drive.track == 0) << 1
            | 0x04
            | u8::from(drive.write_protected) << 3
            | u8::from(drive.at_index(now)) << 4;
        0x81 | if self.is_ready(now, drive) { pins } else { 0 }
    }

    /// Track 0 is found by the drive's sensor, and any other by counting from where the chip believes the head to be.
    fn seek(&mut self, now: u64, drive: &mut Drive) {
        let (target, outputs) = (self.parameter(0), self.registers[DRIVE_OUTPUTS]);
        let from = if target == 0 { drive.track } else { self.registers[CURRENT_TRACK] };
        if outputs & SELECT == FIRST_DRIVE {
            drive.move_head(i16::from(target) - i16::from(from));
            self.registers[CURRENT_TRACK] = target;
        }
        let milliseconds = |value: u8| 2 * u64::from(value) * MILLISECOND;
        let arrival = now + u64::from(target.abs_diff(from)) * milliseconds(self.registers[STEP_TIME]);
        let mut wait = if target == from { 0 } else { milliseconds(self.registers[SETTLE_TIME]) };
        if outputs & LOAD_HEAD == 0 {
            self.set_register(DRIVE_OUTPUTS, outputs | LOAD_HEAD, arrival, drive);
            wait = 2 * milliseconds(self.registers[HEAD_TIMES] & 15);
        }
        self.registers[CURRENT_SECTOR] = if self.operation() == READ_IDS { 0 } else { self.parameter(1) };
        self.sectors_left = self.parameter(2) & 0x1f;
        (self.step, self.due) = (ChipStep::Begin, arrival + wait);
    }

    pub fn act(&mut self, drive: &mut Drive) {
        let now = self.due;
        let (step, due) = match self.step {
            ChipStep::StopMotor => {
                self.set_register(DRIVE_OUTPUTS, self.registers[DRIVE_OUTPUTS] & SECOND_SIDE, now, drive);
                (ChipStep::StopMotor, NEVER)
            }
            ChipStep::Begin => self.find_sector(now, drive),
            ChipStep::Transfer if self.status & WANTS_DATA != 0 => (ChipStep::Finish(LATE_DATA), now),
            ChipStep::Transfer if self.transfer.turn(&mut self.data) => {
                self.status |= if self.operation() == VERIFY { 0 } else { WANTS_DATA | INTERRUPT };
                (ChipStep::Transfer, now + BYTE_TIME)
            }
            ChipStep::Transfer => (ChipStep::EndSector, now + BYTE_TIME),
            ChipStep::EndSector => self.end_sector(now, drive),
            ChipStep::Finish(result) => {
                self.status = (self.status & !WANTS_DATA) | INTERRUPT;
                return self.answer(result, now, drive);
            }
        };
        (self.step, self.due) = (step, due);
    }

    fn side(&self) -> usize {
        usize::from(self.registers[DRIVE_OUTPUTS] & SECOND_SIDE != 0)
    }

    fn find_sector(&mut self, now: u64, drive: &mut Drive) -> (ChipStep, u64) {
        let (operation, sector) = (self.operation(), self.registers[CURRENT_SECTOR]);
        let writes = matches!(operation, WRITE | WRITE_DELETED | FORMAT);
        if !self.is_ready(now, drive) {
            return (ChipStep::Finish(NOT_READY), now);
        } else if operation == SEEK {
            return (ChipStep::Finish(DONE), now);
        } else if writes && drive.write_protected {
            return (ChipStep::Finish(WRITE_PROTECTED), now);
        } else if operation == FORMAT {
            self.transfer = Transfer::writing(ID_LENGTH * usize::from(self.sectors_left));
            return (ChipStep::Transfer, drive.next_index(now));
        }
        let on_track = operation == READ_IDS || drive.track == self.parameter(0);
        let Some(bytes) = drive.sector(self.side(), sector).filter(|_| on_track) else {
            return (ChipStep::Finish(SECTOR_NOT_FOUND), drive.next_index(now) + 2 * REVOLUTION);
        };
        let id = drive.next_id(now + SYNC_TIME, sector);
        let start;
        (self.transfer, start) = match operation {
            READ_IDS => (Transfer::reading(&drive.id(sector)), id + BYTE_TIME),
            _ if writes => (Transfer::writing(SECTOR_SIZE), id + DATA_DELAY - BYTE_TIME),
            _ => (Transfer::reading(bytes), id + DATA_DELAY),
        };
        (ChipStep::Transfer, start)
    }

    fn end_sector(&mut self, now: u64, drive: &mut Drive) -> (ChipStep, u64) {
        let (side, sector) = (self.side(), self.registers[CURRENT_SECTOR]);
        if self.operation() == FORMAT {
            drive.fill_track(side, FILLER);
            return (ChipStep::Finish(DONE), drive.next_index(now));
        } else if self.transfer.writing {
            drive.write_sector(side, sector, &self.transfer.bytes);
        }
        self.sectors_left = self.sectors_left.wrapping_sub(1) & 0x1f;
        if self.sectors_left == 0 {
            return (ChipStep::Finish(DONE), now);
        }
        let round_again = self.operation() == READ_IDS && usize::from(sector) + 1 == SECTORS_PER_TRACK;
        self.registers[CURRENT_SECTOR] = if round_again { 0 } else { sector.wrapping_add(1) };
        (ChipStep::Begin, now)
    }

    /// Ends a command. The head unloads, and the motor stops, after so many idle turns of the disc.
    fn answer(&mut self, result: u8, now: u64, drive: &Drive) {
        (self.result, self.status) = (result, (self.status & !BUSY) | RESULT_READY);
        self.step = ChipStep::StopMotor;
        self.due = match self.registers[HEAD_TIMES] >> 4 {
            0 => now,
            turns if turns == NEVER_UNLOAD || !drive.is_spinning(now) => NEVER,
            turns => drive.next_index(now) + u64::from(turns - 1) * REVOLUTION,
        };
    }
}
