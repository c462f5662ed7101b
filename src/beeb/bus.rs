//! The processor's view of the board. It lives in registers while instructions run, so memory costs almost nothing.

use super::board::Board;
use super::cpu::{Bus, Cpu};

/// For each address, the reasons that there may be to stop before an instruction there.
pub type Marks = [u8; 0x10000];

struct Wiring<'a> {
    board: &'a mut Board,
    now: u64,
    polled: u64,
    /// When to hand back, at the end of an instruction.
    limit: u64,
}

/// Runs one instruction, and more until the time is up, a device is touched or an address with a watched mark is next.
/// Gives the time at which the interrupt lines were last sampled.
#[inline(never)]
pub fn run(processor: &mut Cpu, board: &mut Board, limit: u64, marks: &Marks, watched: u8) -> u64 {
    let mut cpu = *processor;
    let mut bus = Wiring { now: board.now, polled: 0, limit, board };
    loop {
        cpu.step(&mut bus);
        if bus.now >= bus.limit || marks[cpu.pc as usize] & watched != 0 {
            break;
        }
    }
    *processor = cpu;
    bus.board.now = bus.now;
    bus.polled
}

pub fn interrupt(cpu: &mut Cpu, board: &mut Board, vector: u16) {
    let mut bus = Wiring { now: board.now, polled: 0, limit: 0, board };
    cpu.interrupt(&mut bus, vector);
    bus.board.now = bus.now;
}

impl Wiring<'_> {
    #[inline(always)]
    fn tick(&mut self) {
        self.now = self.now.wrapping_add(1);
    }

    /// A device may have stretched the cycle, or changed when the next event is.
    #[inline(always)]
    fn after_device(&mut self) {
        self.now = self.board.now;
        self.limit = 0;
    }
}

impl Bus for Wiring<'_> {
    #[inline(always)]
    fn read(&mut self, address: u16) -> u8 {
        self.tick();
        match self.board.memory.read(address) {
            Some(value) => value,
            None => {
                let value = self.board.read_device(address, self.now, self.polled);
                self.after_device();
                value
            }
        }
    }

    #[inline(always)]
    fn write(&mut self, address: u16, value: u8) {
        self.tick();
        if !self.board.memory.write(address, value) {
            self.board.write_device(address, value, self.now, self.polled);
            self.after_device();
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
        self.polled = self.now;
    }

    #[inline(always)]
    fn attend(&mut self) {
        self.limit = 0;
    }
}
