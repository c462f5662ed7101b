//! The 151 opcodes that both processors share.

use super::addressing::Carry::{self, Always, IfNeeded};
use super::{BREAK_FLAG, Bus, Cpu, IRQ_VECTOR};

impl Cpu {
    #[inline(always)]
    pub(super) fn execute(&mut self, bus: &mut impl Bus, opcode: u8) {
        macro_rules! read {
            ($operation:ident, $mode:ident) => {{
                let value = self.$mode(bus, IfNeeded).load(bus);
                self.$operation(value)
            }};
        }
        macro_rules! sum {
            ($operation:ident, $mode:ident) => {{
                let value = self.$mode(bus, IfNeeded).load(bus);
                self.$operation(bus, value)
            }};
        }
        macro_rules! store {
            ($register:ident, $mode:ident) => {
                self.$mode(bus, Always).store(bus, self.$register)
            };
        }
        macro_rules! modify {
            ($operation:ident, $mode:ident, $carry:expr) => {{
                let place = self.$mode(bus, $carry);
                let value = self.read_to_modify(bus, place);
                place.store(bus, self.$operation(value))
            }};
        }
        macro_rules! implied {
            ($effect:expr) => {{
                self.implied(bus);
                $effect
            }};
        }

        match opcode {
            // Loads and stores
            0xa9 => read!(lda, immediate),
            0xa5 => read!(lda, zero_page),
            0xb5 => read!(lda, zero_page_x),
            0xad => read!(lda, absolute),
            0xbd => read!(lda, absolute_x),
            0xb9 => read!(lda, absolute_y),
            0xa1 => read!(lda, indirect_x),
            0xb1 => read!(lda, indirect_y),
            0xa2 => read!(ldx, immediate),
            0xa6 => read!(ldx, zero_page),
            0xb6 => read!(ldx, zero_page_y),
            0xae => read!(ldx, absolute),
            0xbe => read!(ldx, absolute_y),
            0xa0 => read!(ldy, immediate),
            0xa4 => read!(ldy, zero_page),
            0xb4 => read!(ldy, zero_page_x),
            0xac => read!(ldy, absolute),
            0xbc => read!(ldy, absolute_x),
            0x85 => store!(a, zero_page),
            0x95 => store!(a, zero_page_x),
            0x8d => store!(a, absolute),
            0x9d => store!(a, absolute_x),
            0x99 => store!(a, absolute_y),
            0x81 => store!(a, indirect_x),
            0x91 => store!(a, indirect_y),
            0x86 => store!(x, zero_page),
            0x96 => store!(x, zero_page_y),
            0x8e => store!(x, absolute),
            0x84 => store!(y, zero_page),
            0x94 => store!(y, zero_page_x),
            0x8c => store!(y, absolute),

            // Logic, arithmetic and comparison
            0x09 => read!(ora, immediate),
            0x05 => read!(ora, zero_page),
            0x15 => read!(ora, zero_page_x),
            0x0d => read!(ora, absolute),
            0x1d => read!(ora, absolute_x),
            0x19 => read!(ora, absolute_y),
            0x01 => read!(ora, indirect_x),
            0x11 => read!(ora, indirect_y),
            0x29 => read!(and, immediate),
            0x25 => read!(and, zero_page),
            0x35 => read!(and, zero_page_x),
            0x2d => read!(and, absolute),
            0x3d => read!(and, absolute_x),
            0x39 => read!(and, absolute_y),
            0x21 => read!(and, indirect_x),
            0x31 => read!(and, indirect_y),
            0x49 => read!(eor, immediate),
            0x45 => read!(eor, zero_page),
            0x55 => read!(eor, zero_page_x),
            0x4d => read!(eor, absolute),
            0x5d => read!(eor, absolute_x),
            0x59 => read!(eor, absolute_y),
            0x41 => read!(eor, indirect_x),
            0x51 => read!(eor, indirect_y),
            0x69 => sum!(adc, immediate),
            0x65 => sum!(adc, zero_page),
            0x75 => sum!(adc, zero_page_x),
            0x6d => sum!(adc, absolute),
            0x7d => sum!(adc, absolute_x),
            0x79 => sum!(adc, absolute_y),
            0x61 => sum!(adc, indirect_x),
            0x71 => sum!(adc, indirect_y),
            0xe9 => sum!(sbc, immediate),
            0xe5 => sum!(sbc, zero_page),
            0xf5 => sum!(sbc, zero_page_x),
            0xed => sum!(sbc, absolute),
            0xfd => sum!(sbc, absolute_x),
            0xf9 => sum!(sbc, absolute_y),
            0xe1 => sum!(sbc, indirect_x),
            0xf1 => sum!(sbc, indirect_y),
            0xc9 => read!(cmp, immediate),
            0xc5 => read!(cmp, zero_page),
            0xd5 => read!(cmp, zero_page_x),
            0xcd => read!(cmp, absolute),
            0xdd => read!(cmp, absolute_x),
            0xd9 => read!(cmp, absolute_y),
            0xc1 => read!(cmp, indirect_x),
            0xd1 => read!(cmp, indirect_y),
            0xe0 => read!(cpx, immediate),
            0xe4 => read!(cpx, zero_page),
            0xec => read!(cpx, absolute),
            0xc0 => read!(cpy, immediate),
            0xc4 => read!(cpy, zero_page),
            0xcc => read!(cpy, absolute),
            0x24 => read!(bit, zero_page),
            0x2c => read!(bit, absolute),

            // Shifts and steps. Only in its shifts does the 65C12 save the cycle of a carry that is not needed.
            0x0a => implied!(self.a = self.asl(self.a)),
            0x06 => modify!(asl, zero_page, Always),
            0x16 => modify!(asl, zero_page_x, Always),
            0x0e => modify!(asl, absolute, Always),
            0x1e => modify!(asl, absolute_x, self.shift_carry()),
            0x2a => implied!(self.a = self.rol(self.a)),
            0x26 => modify!(rol, zero_page, Always),
            0x36 => modify!(rol, zero_page_x, Always),
            0x2e => modify!(rol, absolute, Always),
            0x3e => modify!(rol, absolute_x, self.shift_carry()),
            0x4a => implied!(self.a = self.lsr(self.a)),
            0x46 => modify!(lsr, zero_page, Always),
            0x56 => modify!(lsr, zero_page_x, Always),
            0x4e => modify!(lsr, absolute, Always),
            0x5e => modify!(lsr, absolute_x, self.shift_carry()),
            0x6a => implied!(self.a = self.ror(self.a)),
            0x66 => modify!(ror, zero_page, Always),
            0x76 => modify!(ror, zero_page_x, Always),
            0x6e => modify!(ror, absolute, Always),
            0x7e => modify!(ror, absolute_x, self.shift_carry()),
            0xc6 => modify!(dec, zero_page, Always),
            0xd6 => modify!(dec, zero_page_x, Always),
            0xce => modify!(dec, absolute, Always),
            0xde => modify!(dec, absolute_x, Always),
            0xe6 => modify!(inc, zero_page, Always),
            0xf6 => modify!(inc, zero_page_x, Always),
            0xee => modify!(inc, absolute, Always),
            0xfe => modify!(inc, absolute_x, Always),
            0xe8 => implied!(self.x = self.inc(self.x)),
            0xc8 => implied!(self.y = self.inc(self.y)),
            0xca => implied!(self.x = self.dec(self.x)),
            0x88 => implied!(self.y = self.dec(self.y)),

            // Transfers and flags
            0xaa => implied!(self.ldx(self.a)),
            0xa8 => implied!(self.ldy(self.a)),
            0x8a => implied!(self.lda(self.x)),
            0x98 => implied!(self.lda(self.y)),
            0xba => implied!(self.ldx(self.s)),
            0x9a => implied!(self.s = self.x),
            0x18 => implied!(self.carry = false),
            0x38 => implied!(self.carry = true),
            0xb8 => implied!(self.overflow = false),
            0xd8 => implied!(self.decimal = false),
            0xf8 => implied!(self.decimal = true),
            0x78 => implied!(self.interrupts_off = true),
            0x58 => self.cli(bus),
            0xea => self.implied(bus),

            // The stack
            0x48 => self.push_register(bus, self.a),
            0x08 => self.push_register(bus, self.status() | BREAK_FLAG),
            0x68 => self.a = self.pull_register(bus),
            0x28 => self.plp(bus),

            // Flow
            0x10 => self.branch(bus, !self.negative()),
            0x30 => self.branch(bus, self.negative()),
            0x50 => self.branch(bus, !self.overflow),
            0x70 => self.branch(bus, self.overflow),
            0x90 => self.branch(bus, !self.carry),
            0xb0 => self.branch(bus, self.carry),
            0xd0 => self.branch(bus, !self.zero()),
            0xf0 => self.branch(bus, self.zero()),
            0x4c => self.jmp(bus),
            0x6c => self.jmp_indirect(bus),
            0x20 => self.jsr(bus),
            0x60 => self.rts(bus),
            0x40 => self.rti(bus),
            0x00 => self.brk(bus),

            _ if self.cmos => self.execute_cmos(bus, opcode),
            _ => self.execute_undocumented(bus, opcode),
        }
    }

    #[inline(always)]
    fn shift_carry(&self) -> Carry {
        if self.cmos { IfNeeded } else { Always }
    }

    #[inline(always)]
    fn cli(&mut self, bus: &mut impl Bus) {
        self.implied(bus);
        self.interrupts_off = false;
        bus.attend();
    }

    #[inline(always)]
    pub(super) fn push_register(&mut self, bus: &mut impl Bus, value: u8) {
        bus.idle(self.pc);
        bus.poll();
        self.push(bus, value);
    }

    #[inline(always)]
    fn begin_pulling(&mut self, bus: &mut impl Bus) {
        bus.idle(self.pc);
        bus.idle(self.stack_top());
    }

    #[inline(always)]
    pub(super) fn pull_register(&mut self, bus: &mut impl Bus) -> u8 {
        self.begin_pulling(bus);
        bus.poll();
        let value = self.pull(bus);
        self.flag(value)
    }

    #[inline(always)]
    fn plp(&mut self, bus: &mut impl Bus) {
        let status = self.pull_register(bus);
        self.set_status(status);
        bus.attend();
    }

    /// A 6502 that branches within a page does not sample the interrupt lines a second time.
    #[inline(always)]
    pub(super) fn branch(&mut self, bus: &mut impl Bus, taken: bool) {
        bus.poll();
        let offset = self.fetch(bus) as i8;
        if !taken {
            return;
        }
        let target = self.pc.wrapping_add_signed(offset.into());
        if self.cmos {
            bus.poll();
        }
        bus.idle(self.pc);
        if (target ^ self.pc) > 0xff {
            bus.poll();
            bus.idle((self.pc & 0xff00) | (target & 0xff));
        }
        self.pc = target;
    }

    /// The last two cycles of a jump, which read its target.
    #[inline(always)]
    pub(super) fn jump_through(&mut self, bus: &mut impl Bus, low_at: u16, high_at: u16) {
        let low = bus.read(low_at);
        bus.poll();
        self.pc = u16::from_le_bytes([low, bus.read(high_at)]);
    }

    #[inline(always)]
    fn jmp(&mut self, bus: &mut impl Bus) {
        self.jump_through(bus, self.pc, self.pc.wrapping_add(1));
    }

    /// The 6502 does not carry into the pointer's high byte; the 65C12 spends a cycle to do so.
    #[inline(always)]
    fn jmp_indirect(&mut self, bus: &mut impl Bus) {
        let pointer = self.fetch_word(bus);
        let mut next = pointer.wrapping_add(1);
        if self.cmos {
            bus.idle(self.pc.wrapping_sub(1));
        } else {
            next = (pointer & 0xff00) | (next & 0xff);
        }
        self.jump_through(bus, pointer, next);
    }

    #[inline(always)]
    fn jsr(&mut self, bus: &mut impl Bus) {
        let low = self.fetch(bus);
        bus.idle(self.stack_top());
        self.push_pc(bus);
        bus.poll();
        self.pc = u16::from_le_bytes([low, bus.read(self.pc)]);
    }

    #[inline(always)]
    fn rts(&mut self, bus: &mut impl Bus) {
        self.begin_pulling(bus);
        self.pc = u16::from_le_bytes([self.pull(bus), self.pull(bus)]);
        self.implied(bus);
        self.pc = self.pc.wrapping_add(1);
    }

    #[inline(always)]
    fn rti(&mut self, bus: &mut impl Bus) {
        self.begin_pulling(bus);
        let status = self.pull(bus);
        self.set_status(status);
        self.irq_masked = self.interrupts_off;
        let low = self.pull(bus);
        bus.poll();
        self.pc = u16::from_le_bytes([low, self.pull(bus)]);
        bus.attend();
    }

    #[inline(always)]
    fn brk(&mut self, bus: &mut impl Bus) {
        self.fetch(bus);
        self.enter_handler(bus, IRQ_VECTOR, BREAK_FLAG);
    }
}
