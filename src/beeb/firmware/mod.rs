//! Our own firmware, which stands in for Acorn's OS and DFS. It offers the calls that an adventure needs, and stops
//! the machine with a message at any other.
//!
//! Interrupts, the keyboard and the screen are 6502 code, in `asm`. At its hooks, Rust does the filing.

mod filing;
mod labels {
    include!(concat!(env!("OUT_DIR"), "/firmware.rs"));
}

pub use labels::HOOKS;

use super::Model;
use super::board::Board;
use super::cpu::Cpu;
use super::keyboard::KEY_CODES;
use super::memory::{Memory, ROM_SIZE};
use filing::{Call, Failure};
use labels::*;

const ROM: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/firmware.rom"));
const FONT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/firmware.font"));
pub const KEY_BUFFER_INDICES: (u16, u16) = (0x2d8, 0x2e1);
/// Where a filing system builds its errors.
const ERROR_BLOCK: u16 = 0x100;
const BRK: u8 = 0;

pub fn install(memory: &mut Memory, model: Model) {
    let rom = memory.os_rom_mut();
    let offset = |address: u16| usize::from(address) % ROM_SIZE;
    rom[ROM_SIZE - ROM.len()..].copy_from_slice(ROM);
    rom[offset(SHARED_OS_NUMBER)] = model.os_number();
    rom[offset(SHARED_FONT)..][..FONT.len()].copy_from_slice(FONT);
    let codes = KEY_CODES.as_flattened();
    rom[offset(SHARED_KEY_CODES)..][..codes.len()].copy_from_slice(codes);
}

#[derive(Clone, Default)]
pub struct Firmware {
    pub instant_disc: bool,
    /// When the filing call in progress ends, and where it goes then if it does not return.
    busy_until: u64,
    destination: Option<u16>,
    boot_program: u16,
    /// Of the disc, as `*DRIVE` chose it.
    side: u8,
}

impl Firmware {
    /// Does the work of the hook that the processor is at. An error is the reason to halt.
    pub fn serve(&mut self, cpu: &mut Cpu, board: &mut Board) -> Result<(), String> {
        match cpu.pc {
            HOOK_TEST_DRIVE => cpu.carry = board.now < self.busy_until && !self.instant_disc,
            HOOK_FINISH_FILING => cpu.pc = self.destination.take().unwrap_or(cpu.pc),
            HOOK_ENTER_PROGRAM => cpu.pc = self.boot_program,
            HOOK_PROGRAM_ENDED => return Err(needs_roms("BASIC")),
            HOOK_LACKS_CALL => return Err(needs_roms("an OS call that it makes")),
            HOOK_LACKS_OSBYTE => return Err(needs_roms(&format!("OSBYTE {}", cpu.a))),
            HOOK_LACKS_OSWORD => return Err(needs_roms(&format!("OSWORD {}", cpu.a))),
            HOOK_LACKS_VDU => return Err(needs_roms(&format!("its use of VDU {}", cpu.a))),
            HOOK_UNHANDLED_IRQ => return Err(needs_roms("a handler for one of its interrupts")),
            HOOK_UNHANDLED_ERROR => return Err(describe_error(&board.memory)),
            _ => return self.file(cpu, board),
        }
        Ok(())
    }

    fn file(&mut self, cpu: &mut Cpu, board: &mut Board) -> Result<(), String> {
        let hook = cpu.pc;
        let mut call = Call::new(cpu, board, &mut self.side);
        let outcome = match hook {
            HOOK_BOOT => call.boot().map(|program| self.boot_program = program),
            HOOK_OSCLI => call.oscli().map(|program| self.destination = program),
            HOOK_OSFILE => call.osfile(),
            HOOK_OSARGS => call.osargs(),
            HOOK_OSGBPB => call.osgbpb(),
            HOOK_DISC_COMMAND => call.disc_command(),
            _ => Ok(()),
        };
        self.busy_until = call.finish(self.instant_disc);
        cpu.pc = SHARED_AWAIT_DRIVE;
        match outcome {
            Ok(()) => {}
            Err(Failure::Lacks(what)) => return Err(needs_roms(&what)),
            Err(Failure::NoDisc) => return Err("There is no disc to boot.".into()),
            Err(Failure::Error(number, words)) => {
                write_bytes(&mut board.memory, ERROR_BLOCK, &[&[BRK, number], words.as_bytes(), &[0]].concat());
                self.destination = Some(ERROR_BLOCK);
            }
        }
        Ok(())
    }
}

fn needs_roms(what: &str) -> String {
    format!("This disc needs the real ROMs: the built-in firmware lacks {what}.")
}

fn describe_error(memory: &Memory) -> String {
    let number_at = read_word(memory, SHARED_ERROR_POINTER);
    let words = read_text(memory, number_at.wrapping_add(1));
    let address = number_at.wrapping_sub(1);
    format!("The program stopped at &{address:04X} with the error \"{words}\". It may need the real ROMs.")
}

fn read_byte(memory: &Memory, address: u16) -> u8 {
    memory.read(address).unwrap_or(0)
}

fn read_word(memory: &Memory, address: u16) -> u16 {
    u16::from_le_bytes([read_byte(memory, address), read_byte(memory, address.wrapping_add(1))])
}

/// The printable characters from an address on.
fn read_text(memory: &Memory, address: u16) -> String {
    let bytes = (0..0xff).map(|offset| read_byte(memory, address.wrapping_add(offset)));
    bytes.take_while(|byte| (b' '..=b'~').contains(byte)).map(char::from).collect()
}

fn write_bytes(memory: &mut Memory, address: u16, bytes: &[u8]) {
    for (offset, &byte) in bytes.iter().enumerate() {
        memory.write(address.wrapping_add(offset as u16), byte);
    }
}
