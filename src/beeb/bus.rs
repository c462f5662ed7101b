//! The processor's view of the board. Memory costs a look-up and a count; only a device does any more.

use super::board::Board;
use super::cpu::{Bus, Cpu};

/// For each address, the reasons that there may be to stop before an instruction there.
pub type Marks = [u8; 0x10000];

/// Only the clock is copied out of the board. With more than that live in the loop, browsers spill it and run slower.
struct Wiring<'a> {
    board: &'a mut Board,
    now: u64,
}

/// Runs one instruction, and more until the board's limit, or until an address with a watched mark is next.
#[inline(never)]
pub fn run(cpu: &mut Cpu, board: &mut Board, marks: &Marks, watched: u8) {
    let mut bus = Wiring { now: board.now, board };
    loop {
        cpu.step(&mut bus);
        if bus.now >= bus.board.limit || marks[cpu.pc as usize] & watched != 0 {
            break;
        }
    }
    bus.board.now = bus.now;
}

pub fn interrupt(cpu: &mut Cpu, board: &mut Board, vector: u16) {
    let mut bus = Wiring { now: board.now, board };
    cpu.interrupt(&mut bus, vector);
    bus.board.now = bus.now;
}

impl Wiring<'_> {
    #[inline(always)]
    fn tick(&mut self) {
        self.now = self.now.wrapping_add(1);
    }
}

impl Bus for Wiring<'_> {
    #[inline(always)]
    fn read(&mut self, address: u16) -> u8 {
        self.tick();
        match self.board.memory.read(address) {
            Some(value) => value,
            None => {
                let value = self.board.read_device(address, self.now);
                self.now = self.board.now;
                value
            }
        }
    }

    #[inline(always)]
    fn write(&mut self, address: u16, value: u8) {
        self.tick();
        if !self.board.memory.write(address, value) {
            self.board.write_device(address, value, self.now);
            self.now = self.board.now;
        }
    }

    #[inline(always)]
    fn read_low(&mut self, address: u16) -> u8 {
        self.tick();
        *self.board.memory.low(address)
    }

    #[inline(always)]
    fn write_low(&mut self, address: u16, value: u8) {
        self.tick();
        *self.board.memory.low(address) = value;
    }

    #[inline(always)]
    fn idle(&mut self, _: u16) {
        self.tick();
    }

    #[inline(always)]
    fn poll(&mut self) {
        self.board.polled = self.now;
    }

    #[inline(always)]
    fn attend(&mut self) {
        self.board.limit = 0;
    }
}
