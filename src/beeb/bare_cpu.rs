//! A bare 6502 on 64K of RAM, for running and timing one routine without a machine around it.

use super::cpu::{Bus, Cpu};

/// Where a called routine returns to. No code can lie here, since it is half of the IRQ vector.
const RETURN_ADDRESS: u16 = 0xffff;
const BRK: u8 = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BareCpuError {
    #[error("the routine ran out of time at &{0:04X}")]
    OutOfTime(u16),
    #[error("the routine met a BRK or jammed at &{0:04X}")]
    Crashed(u16),
}

#[derive(Clone)]
pub struct BareCpu {
    pub memory: [u8; 0x10000],
    pub cpu: Cpu,
    /// All the cycles run so far.
    pub cycles: u64,
}

impl Default for BareCpu {
    fn default() -> Self {
        Self { memory: [0; 0x10000], cpu: Cpu::new(false), cycles: 0 }
    }
}

impl BareCpu {
    pub fn load(&mut self, address: u16, bytes: &[u8]) {
        self.memory[address.into()..][..bytes.len()].copy_from_slice(bytes);
    }

    /// Runs a routine up to and including its RTS, and gives the cycles that it took.
    pub fn call(&mut self, address: u16, max_cycles: u64) -> Result<u64, BareCpuError> {
        let start = self.cycles;
        self.enter(address);
        self.run_until(&[], max_cycles)?;
        Ok(self.cycles - start)
    }

    /// Readies a call, to be run by [`Self::step`] or [`Self::run_until`].
    pub fn enter(&mut self, address: u16) {
        for byte in (RETURN_ADDRESS - 1).to_be_bytes() {
            self.memory[0x100 + usize::from(self.cpu.s)] = byte;
            self.cpu.s = self.cpu.s.wrapping_sub(1);
        }
        self.cpu.pc = address;
        self.cpu.jammed = false;
    }

    /// Runs one instruction, whatever it is, and gives its cycles.
    #[cfg(test)]
    pub fn step(&mut self) -> u64 {
        let start = self.cycles;
        self.run(&[], start);
        self.cycles - start
    }

    /// Runs at least one instruction. Gives the stop that is about to run, or `None` once the routine has returned.
    pub fn run_until(&mut self, stops: &[u16], max_cycles: u64) -> Result<Option<u16>, BareCpuError> {
        let deadline = self.cycles.saturating_add(max_cycles);
        self.run(stops, deadline);
        match self.cpu.pc {
            RETURN_ADDRESS => Ok(None),
            pc if stops.contains(&pc) => Ok(Some(pc)),
            pc if self.cycles >= deadline => Err(BareCpuError::OutOfTime(pc)),
            pc => Err(BareCpuError::Crashed(pc)),
        }
    }

    #[inline(never)]
    fn run(&mut self, stops: &[u16], deadline: u64) {
        let mut cpu = self.cpu;
        let mut bus = FlatRam { memory: &mut self.memory, cycles: self.cycles };
        loop {
            cpu.step(&mut bus);
            let ended = cpu.pc == RETURN_ADDRESS || cpu.jammed || bus.memory[usize::from(cpu.pc)] == BRK;
            if ended || bus.cycles >= deadline || (!stops.is_empty() && stops.contains(&cpu.pc)) {
                break;
            }
        }
        self.cycles = bus.cycles;
        self.cpu = cpu;
    }
}

struct FlatRam<'a> {
    memory: &'a mut [u8; 0x10000],
    cycles: u64,
}

impl Bus for FlatRam<'_> {
    #[inline(always)]
    fn read(&mut self, address: u16) -> u8 {
        self.cycles = self.cycles.wrapping_add(1);
        self.memory[usize::from(address)]
    }

    #[inline(always)]
    fn write(&mut self, address: u16, value: u8) {
        self.cycles = self.cycles.wrapping_add(1);
        self.memory[usize::from(address)] = value;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// LDX #3: DEX: BNE to the DEX: RTS
    const COUNTDOWN: [u8; 6] = [0xa2, 3, 0xca, 0xd0, 0xfd, 0x60];

    fn bare_cpu_with(code: &[u8]) -> BareCpu {
        let mut bare_cpu = BareCpu::default();
        bare_cpu.load(0x2000, code);
        bare_cpu
    }

    #[test]
    fn a_call_counts_cycles_up_to_its_return() {
        let mut bare_cpu = bare_cpu_with(&COUNTDOWN);
        assert_eq!(bare_cpu.call(0x2000, 100), Ok(2 + 3 * 2 + 3 + 3 + 2 + 6));
        assert_eq!((bare_cpu.cpu.x, bare_cpu.cpu.s, bare_cpu.cpu.zero()), (0, 0xff, true));
    }

    #[test]
    fn a_stop_is_met_each_time_round() {
        let mut bare_cpu = bare_cpu_with(&COUNTDOWN);
        bare_cpu.enter(0x2000);
        for x in [3, 2, 1] {
            assert_eq!((bare_cpu.run_until(&[0x2002], 100), bare_cpu.cpu.x), (Ok(Some(0x2002)), x));
        }
        assert_eq!(bare_cpu.run_until(&[0x2002], 100), Ok(None));
    }

    #[test]
    fn runaways_are_reported() {
        assert_eq!(bare_cpu_with(&[0x4c, 0, 0x20]).call(0x2000, 100), Err(BareCpuError::OutOfTime(0x2000)));
        assert_eq!(bare_cpu_with(&[0xea]).call(0x2000, 100), Err(BareCpuError::Crashed(0x2001)));
        assert_eq!(bare_cpu_with(&[0x02]).call(0x2000, 100), Err(BareCpuError::Crashed(0x2000)));
    }
}
