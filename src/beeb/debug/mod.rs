//! For people who tune 6502 code: breakpoints, a disassembler, and a profile of where the cycles go.
//!
//! A snapshot of the whole machine is a clone of it.

mod disassembly;
mod labels;
pub mod opcodes;
mod profile;

pub use disassembly::{Instruction, disassemble};
pub use labels::Labels;
pub use profile::{Profile, Routine};

use super::Machine;
use super::machine::BREAKPOINT;

const JSR: u8 = 0x20;
const RTI: u8 = 0x40;
const RTS: u8 = 0x60;

#[derive(Clone, Default)]
pub(super) struct Debugging {
    /// The time and place at which the machine was last told to carry on.
    released: Option<(u64, u16)>,
    pub profile: Option<Profile>,
}

/// How far a step goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Stride {
    /// One instruction.
    Into,
    /// One instruction, with all of any routine that it calls.
    Over,
    /// To the return from this routine.
    Out,
}

/// Follows a step, instruction by instruction, to tell when it is over.
pub struct Stepper {
    stride: Stride,
    stack: u8,
    began_with_call: bool,
    /// Whether the next instruction is one that returns.
    returning: bool,
}

impl Stepper {
    pub fn begin(machine: &Machine, stride: Stride) -> Self {
        let (stack, opcode) = (machine.cpu().s, machine.peek(machine.cpu().pc));
        Self { stride, stack, began_with_call: opcode == JSR, returning: matches!(opcode, RTS | RTI) }
    }

    /// To be asked after each instruction.
    pub fn is_over(&mut self, machine: &Machine) -> bool {
        let cpu = machine.cpu();
        let returned = std::mem::replace(&mut self.returning, matches!(machine.peek(cpu.pc), RTS | RTI));
        match self.stride {
            Stride::Into => true,
            Stride::Over => !self.began_with_call || (returned && cpu.s >= self.stack),
            Stride::Out => returned && cpu.s > self.stack,
        }
    }
}

impl Machine {
    /// Replaces the breakpoints. Each halts the machine before its instruction, until [`Self::carry_on`].
    pub fn set_breakpoints(&mut self, addresses: &[u16]) {
        self.marks.iter_mut().for_each(|marks| *marks &= !BREAKPOINT);
        addresses.iter().for_each(|&address| self.marks[usize::from(address)] |= BREAKPOINT);
    }

    /// Whether a breakpoint is holding the machine.
    pub fn is_held(&self) -> bool {
        let pc = self.cpu().pc;
        self.marks[usize::from(pc)] & BREAKPOINT != 0 && self.debugging.released != Some((self.cycles(), pc))
    }

    pub fn carry_on(&mut self) {
        self.debugging.released = Some((self.cycles(), self.cpu().pc));
    }

    /// Starts counting cycles afresh. The machine runs slower meanwhile, but no differently.
    pub fn start_profile(&mut self) {
        self.debugging.profile = Some(Profile::default());
    }

    pub fn take_profile(&mut self) -> Option<Profile> {
        self.debugging.profile.take()
    }

    pub(super) fn profile_instruction(&mut self, run: impl FnOnce(&mut Self)) {
        let (pc, start) = (self.cpu().pc, self.cycles());
        let operand = [1, 2].map(|offset| self.peek(pc.wrapping_add(offset)));
        let called = (self.peek(pc) == JSR).then_some(u16::from_le_bytes(operand));
        run(self);
        let cycles = self.cycles() - start;
        if let Some(profile) = &mut self.debugging.profile {
            profile.record(pc, cycles, called);
        }
    }
}
