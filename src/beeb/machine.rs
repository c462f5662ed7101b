//! The whole computer, as its users drive it.

use super::board::{self, Board};
use super::bus::{self, Marks};
use super::cpu::{Cpu, IRQ_VECTOR, NMI_VECTOR, RESET_VECTOR};
#[cfg(feature = "packer")]
use super::debug::Debugging;
use super::fdc::Controller;
use super::firmware::{self, Firmware};
use super::memory::{Memory, VDU_DRIVER};
use super::{CYCLES_PER_SECOND, Frame, Key, Model, Roms, TAKES_ROMS};
use crate::disc::Disc;

// The marks on an address.
const TRAP: u8 = 1;
const FIRMWARE_HOOK: u8 = 2;
const INSIDE_VDU_DRIVER: u8 = 4;
const OUTSIDE_VDU_DRIVER: u8 = 8;
pub(super) const BREAKPOINT: u8 = 16;

/// Banks 4 to 7.
const SIDEWAYS_RAM: u16 = 0x00f0;
const BOOT_SHIFT_TIME: u64 = 2 * CYCLES_PER_SECOND;

/// The keyboard buffer is the last 32 bytes of this page, under Acorn's firmware and ours.
const KEY_BUFFER_PAGE: u16 = 0x300;
const KEY_BUFFER_START: u8 = 0xe0;

#[derive(Clone, Default)]
pub struct Config {
    pub model: Model,
    /// Without ROMs for the model, the machine runs our own firmware.
    pub roms: Option<Roms>,
    /// Gives a Model B the four banks of sideways RAM that a Master always has.
    pub sideways_ram: bool,
}

/// Why a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    Elapsed,
    /// The instruction at this address is next. The next run goes past it.
    Trap(u16),
    /// The machine can go no further until it is reset or, at a breakpoint, told to carry on.
    Halted(String),
}

#[derive(Clone)]
pub struct Machine {
    cpu: Cpu,
    board: Board,
    firmware: Firmware,
    /// Where the OS keeps the indices at which it reads and writes the keyboard buffer.
    key_buffer_indices: (u16, u16),
    pub(super) marks: Box<Marks>,
    /// The time and place of the trap that was last reported.
    reported_trap: Option<(u64, u16)>,
    halted: Option<String>,
    #[cfg(feature = "packer")]
    pub(super) debugging: Debugging,
}

impl Machine {
    /// A machine that has just been switched on, with an empty drive.
    pub fn new(Config { model, roms, sideways_ram }: Config) -> Self {
        let hardware = model.hardware();
        let mut memory = Memory::new(if sideways_ram || hardware.sideways_ram { SIDEWAYS_RAM } else { 0 });
        let Ok(mut marks) = Box::<Marks>::try_from(vec![OUTSIDE_VDU_DRIVER; 0x10000]) else { unreachable!() };
        marks[VDU_DRIVER].fill(INSIDE_VDU_DRIVER);
        let controller = roms.filter(|_| TAKES_ROMS).and_then(|roms| roms.install(&mut memory, model));
        let has_real_roms = controller.is_some();
        if !has_real_roms {
            firmware::install(&mut memory, model);
            firmware::HOOKS.iter().for_each(|&hook| marks[usize::from(hook)] |= FIRMWARE_HOOK);
        }
        let mut machine = Self {
            cpu: Cpu::new(hardware.cmos_processor),
            board: Board::new(model, memory, controller.unwrap_or(Controller::Absent)),
            firmware: Firmware::default(),
            key_buffer_indices: if has_real_roms { hardware.key_buffer_indices } else { firmware::KEY_BUFFER_INDICES },
            marks,
            reported_trap: None,
            halted: None,
            #[cfg(feature = "packer")]
            debugging: Debugging::default(),
        };
        machine.press_break();
        machine
    }

    /// One that has been switched on with a disc in the drive and SHIFT held, which boots it.
    pub fn booting(config: Config, disc: Disc) -> Self {
        let mut machine = Self::new(config);
        machine.board.drive.disc = Some(disc);
        machine.board.hold_shift_until(BOOT_SHIFT_TIME);
        machine
    }

    pub fn press_break(&mut self) {
        self.board.reset();
        self.cpu.pc = u16::from_le_bytes([self.peek(RESET_VECTOR), self.peek(RESET_VECTOR + 1)]);
        (self.cpu.interrupts_off, self.cpu.jammed) = (true, false);
        (self.halted, self.reported_trap) = (None, None);
    }

    /// Runs whole instructions until at least this many cycles have passed, or something stops it.
    pub fn run(&mut self, cycles: u64) -> Stop {
        let deadline = self.board.now.saturating_add(cycles);
        loop {
            if let Some(reason) = &self.halted {
                return Stop::Halted(reason.clone());
            }
            let pc = self.cpu.pc;
            let marks = self.marks[usize::from(pc)];
            if marks & TRAP != 0 && self.reported_trap.replace((self.board.now, pc)) != self.reported_trap {
                return Stop::Trap(pc);
            }
            #[cfg(feature = "packer")]
            if marks & BREAKPOINT != 0 && self.is_held() {
                return Stop::Halted(format!("It has reached the breakpoint at &{pc:04X}."));
            }
            if self.board.now >= deadline {
                return Stop::Elapsed;
            }
            if marks & FIRMWARE_HOOK != 0 {
                self.halted = self.firmware.serve(&mut self.cpu, &mut self.board).err();
                if self.halted.is_some() || self.cpu.pc != pc {
                    continue;
                }
            }
            #[cfg(feature = "packer")]
            if self.debugging.profile.is_some() {
                self.profile_instruction(|machine| machine.run_to_next_event(0, marks));
                continue;
            }
            self.run_to_next_event(deadline, marks);
        }
    }

    fn run_to_next_event(&mut self, deadline: u64, marks_here: u8) {
        let (cpu, board) = (&mut self.cpu, &mut self.board);
        let mut watched = TRAP | FIRMWARE_HOOK | BREAKPOINT;
        if board.memory.depends_on_pc() {
            board.memory.follow_pc(cpu.pc);
            watched |= !marks_here & (INSIDE_VDU_DRIVER | OUTSIDE_VDU_DRIVER);
        }
        let lines = board.lines(board.now);
        let imminent = lines.nmi || (lines.irq && !cpu.interrupts_off);
        board.limit = if imminent { 0 } else { deadline.min(board.next_event()) };

        bus::run(cpu, board, &self.marks, watched);
        let lines = board.sample();
        if cpu.jammed {
            self.halted = Some(format!("The processor jammed at &{:04X}.", cpu.pc));
        } else if lines.nmi || (lines.irq && !cpu.irq_masked) {
            board.acknowledge_interrupt();
            bus::interrupt(cpu, board, if lines.nmi { NMI_VECTOR } else { IRQ_VECTOR });
        }
    }

    /// Runs one instruction, and the entry to any interrupt that follows it.
    #[cfg(test)]
    pub fn step(&mut self) -> Stop {
        self.reported_trap = Some((self.board.now, self.cpu.pc));
        #[cfg(feature = "packer")]
        self.carry_on();
        self.run(1)
    }

    pub fn set_trap(&mut self, address: u16) {
        self.marks[usize::from(address)] |= TRAP;
    }

    pub fn clear_trap(&mut self, address: u16) {
        self.marks[usize::from(address)] &= !TRAP;
    }

    /// The 2 MHz cycles since the machine was switched on.
    pub fn cycles(&self) -> u64 {
        self.board.now
    }

    pub fn cpu(&self) -> &Cpu {
        &self.cpu
    }

    pub fn cpu_mut(&mut self) -> &mut Cpu {
        &mut self.cpu
    }

    /// Reads memory as the processor sees it. Devices are not disturbed, and do not answer.
    pub fn peek(&self, address: u16) -> u8 {
        self.board.memory.read(address).unwrap_or(board::floating_bus(address))
    }

    /// Writes memory as the processor sees it. ROM and devices are not changed.
    pub fn poke(&mut self, address: u16, value: u8) {
        self.board.memory.write(address, value);
    }

    #[cfg(test)]
    pub fn insert_disc(&mut self, disc: Option<Disc>) {
        self.board.drive.disc = disc;
    }

    pub fn disc(&self) -> Option<&Disc> {
        self.board.drive.disc.as_ref()
    }

    pub fn disc_mut(&mut self) -> Option<&mut Disc> {
        self.board.drive.disc.as_mut()
    }

    /// A count that goes up whenever the machine changes a disc.
    pub fn disc_writes(&self) -> u32 {
        self.board.drive.writes
    }

    /// Whether the drive's light is on.
    #[cfg(test)]
    pub fn disc_is_spinning(&self) -> bool {
        self.board.drive.is_spinning(self.board.now)
    }

    #[cfg(test)]
    pub fn set_write_protected(&mut self, protected: bool) {
        self.board.drive.write_protected = protected;
    }

    /// Lets our own firmware skip the time that the drive would take.
    pub fn set_instant_disc(&mut self, instant: bool) {
        self.firmware.instant_disc = instant;
    }

    pub fn key(&mut self, key: Key, down: bool) {
        self.board.set_key(key, down);
    }

    /// Puts a byte straight into the OS's keyboard buffer. Gives false if that is full, or not yet set up.
    pub fn type_byte(&mut self, byte: u8) -> bool {
        let (read_at, write_at) = self.key_buffer_indices;
        let index = self.peek(write_at);
        let next = index.wrapping_add(1) | KEY_BUFFER_START;
        if index < KEY_BUFFER_START || next == self.peek(read_at) {
            return false;
        }
        self.poke(KEY_BUFFER_PAGE | u16::from(index), byte);
        self.poke(write_at, next);
        true
    }

    /// How many bytes wait in the OS's keyboard buffer.
    #[cfg(test)]
    pub fn keys_waiting(&self) -> usize {
        let (read_at, write_at) = self.key_buffer_indices;
        usize::from(self.peek(write_at).wrapping_sub(self.peek(read_at)) & !KEY_BUFFER_START)
    }

    /// With drawing off the machine runs faster and just the same, but [`Self::frame`] stands still.
    pub fn set_drawing(&mut self, drawing: bool) {
        self.board.video.drawing = drawing;
    }

    /// The last field that was drawn from top to bottom.
    pub fn frame(&self) -> &Frame {
        self.board.video.frame()
    }

    /// The text of a teletext screen, as it reads and with no trailing spaces. Mosaics are left blank.
    pub fn teletext_rows(&self) -> Option<Vec<String>> {
        self.board.video.teletext_rows(self.board.memory.displayed())
    }

    /// The sound since the last call, at [`super::SAMPLES_PER_SECOND`]. None is made before the first call.
    pub fn take_audio(&mut self) -> Vec<f32> {
        self.board.sound.catch_up(self.board.now);
        self.board.sound.audible = true;
        std::mem::take(&mut self.board.sound.samples)
    }
}
