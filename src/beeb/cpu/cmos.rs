//! The opcodes that the 65C12 adds. It has none of the Rockwell bit instructions; every spare opcode does nothing.

use super::addressing::Carry::{Always, IfNeeded};
use super::{Bus, Cpu};

impl Cpu {
    #[inline(always)]
    pub(super) fn execute_cmos(&mut self, bus: &mut impl Bus, opcode: u8) {
        match opcode {
            0x80 => self.branch(bus, true),
            0xda => self.push_register(bus, self.x),
            0x5a => self.push_register(bus, self.y),
            0xfa => self.x = self.pull_register(bus),
            0x7a => self.y = self.pull_register(bus),
            0x1a | 0x3a => {
                self.implied(bus);
                self.a = if opcode == 0x1a { self.inc(self.a) } else { self.dec(self.a) };
            }
            0x7c => {
                let pointer = self.fetch_word(bus).wrapping_add(self.x.into());
                bus.idle(self.pc.wrapping_sub(1));
                self.jump_through(bus, pointer, pointer.wrapping_add(1));
            }
            // The longest of the idle opcodes: three bytes and eight cycles.
            0x5c => {
                self.fetch_word(bus);
                for _ in 0..5 {
                    self.implied(bus);
                }
            }
            // The shortest: one cycle, in which interrupts are not sampled.
            _ if opcode & 3 == 3 => {}
            _ => self.execute_cmos_on_memory(bus, opcode),
        }
    }

    #[inline(always)]
    fn execute_cmos_on_memory(&mut self, bus: &mut impl Bus, opcode: u8) {
        let place = match opcode {
            0x04 | 0x14 | 0x44 | 0x64 => self.zero_page(bus, IfNeeded),
            0x34 | 0x54 | 0x74 | 0xd4 | 0xf4 => self.zero_page_x(bus, IfNeeded),
            0x0c | 0x1c | 0x9c | 0xdc | 0xfc => self.absolute(bus, IfNeeded),
            0x3c | 0x9e => self.absolute_x(bus, if opcode == 0x9e { Always } else { IfNeeded }),
            _ if opcode & 0x1f == 0x12 => self.indirect(bus, IfNeeded),
            _ => self.immediate(bus, IfNeeded),
        };
        match opcode {
            // STZ and STA
            0x64 | 0x74 | 0x9c | 0x9e | 0x92 => place.store(bus, if opcode == 0x92 { self.a } else { 0 }),
            // TSB and TRB
            0x04 | 0x0c | 0x14 | 0x1c => {
                let value = self.read_to_modify(bus, place);
                self.result = value & self.a;
                place.store(bus, if opcode < 0x10 { value | self.a } else { value & !self.a });
            }
            _ => {
                let value = place.load(bus);
                match opcode {
                    0x12 => self.ora(value),
                    0x32 => self.and(value),
                    0x52 => self.eor(value),
                    0x72 => self.adc(bus, value),
                    0xb2 => self.lda(value),
                    0xd2 => self.cmp(value),
                    0xf2 => self.sbc(bus, value),
                    0x34 | 0x3c => self.bit(value),
                    0x89 => self.result = self.a & value,
                    _ => {}
                }
            }
        }
    }
}
