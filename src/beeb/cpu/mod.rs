//! The NMOS 6502 of the Model B, undocumented opcodes included, and the 65C12 of the Master.
//!
//! Every cycle is one call on the [`Bus`], dummy accesses too, so timing follows from the accesses and needs no table.
//! Everything is inlined into [`Cpu::step`], so that a cycle on plain memory costs no call.
//!
//! Not modelled: the RDY and SO pins, and an NMI taking over a BRK or IRQ that has already begun.

mod addressing;
mod alu;
mod cmos;
mod documented;
mod undocumented;

pub const NMI_VECTOR: u16 = 0xfffa;
pub const RESET_VECTOR: u16 = 0xfffc;
pub const IRQ_VECTOR: u16 = 0xfffe;

const STACK_PAGE: u16 = 0x100;
const BREAK_FLAG: u8 = 0x10;
const UNUSED_FLAG: u8 = 0x20;

/// What the processor is wired to. Each read, write and idle is one cycle; the defaults suit any plain bus.
pub trait Bus {
    fn read(&mut self, address: u16) -> u8;

    fn write(&mut self, address: u16, value: u8);

    /// A read that is known to fall in zero page or the stack.
    #[inline(always)]
    fn read_low(&mut self, address: u16) -> u8 {
        self.read(address)
    }

    /// A write that is known to fall in zero page or the stack.
    #[inline(always)]
    fn write_low(&mut self, address: u16, value: u8) {
        self.write(address, value);
    }

    /// A dummy read of the program, zero page or the stack.
    #[inline(always)]
    fn idle(&mut self, address: u16) {
        self.read(address);
    }

    /// The interrupt lines are sampled now, which is usually just before an instruction's last cycle.
    #[inline(always)]
    fn poll(&mut self) {}

    /// The processor has jammed or may have unmasked interrupts, so whoever runs it should take a look.
    #[inline(always)]
    fn attend(&mut self) {}
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cpu {
    pub a: u8,
    pub x: u8,
    pub y: u8,
    pub s: u8,
    pub pc: u16,
    pub carry: bool,
    overflow: bool,
    decimal: bool,
    pub interrupts_off: bool,
    /// A 65C12, not a 6502.
    pub cmos: bool,
    /// Stuck on one of the 6502's opcodes that never finish.
    pub jammed: bool,
    /// The I flag as it stood when the lines were sampled: CLI, SEI and PLP change it too late for that.
    pub irq_masked: bool,
    /// N is this byte's top bit.
    sign: u8,
    /// Z is set when this byte is zero.
    result: u8,
}

impl Cpu {
    /// A processor with an empty stack and all flags clear.
    pub fn new(cmos: bool) -> Self {
        Self { s: 0xff, result: 1, cmos, ..Self::default() }
    }

    #[inline(always)]
    pub fn zero(&self) -> bool {
        self.result == 0
    }

    #[inline(always)]
    pub fn negative(&self) -> bool {
        self.sign >= 0x80
    }

    /// The flags as an interrupt would push them.
    #[inline(always)]
    pub fn status(&self) -> u8 {
        (self.sign & 0x80)
            | u8::from(self.overflow) << 6
            | UNUSED_FLAG
            | u8::from(self.decimal) << 3
            | u8::from(self.interrupts_off) << 2
            | u8::from(self.zero()) << 1
            | u8::from(self.carry)
    }

    #[inline(always)]
    pub fn set_status(&mut self, status: u8) {
        self.sign = status;
        self.overflow = status & 0x40 != 0;
        self.decimal = status & 0x08 != 0;
        self.interrupts_off = status & 0x04 != 0;
        self.result = !status & 0x02;
        self.carry = status & 0x01 != 0;
    }

    /// Runs one instruction.
    #[inline(always)]
    pub fn step(&mut self, bus: &mut impl Bus) {
        let opcode = self.fetch(bus);
        self.irq_masked = self.interrupts_off;
        self.execute(bus, opcode);
    }

    /// Takes an IRQ or NMI, between instructions.
    #[inline(always)]
    pub fn interrupt(&mut self, bus: &mut impl Bus, vector: u16) {
        bus.idle(self.pc);
        bus.idle(self.pc);
        self.enter_handler(bus, vector, 0);
    }

    #[inline(always)]
    fn enter_handler(&mut self, bus: &mut impl Bus, vector: u16, break_flag: u8) {
        self.push_pc(bus);
        self.push(bus, self.status() | break_flag);
        self.interrupts_off = true;
        self.irq_masked = true;
        self.decimal &= !self.cmos;
        let low = bus.read(vector);
        bus.poll();
        self.pc = u16::from_le_bytes([low, bus.read(vector + 1)]);
    }

    #[inline(always)]
    fn fetch(&mut self, bus: &mut impl Bus) -> u8 {
        let byte = bus.read(self.pc);
        self.pc = self.pc.wrapping_add(1);
        byte
    }

    #[inline(always)]
    fn stack_top(&self) -> u16 {
        STACK_PAGE | u16::from(self.s)
    }

    #[inline(always)]
    fn push(&mut self, bus: &mut impl Bus, value: u8) {
        bus.write_low(self.stack_top(), value);
        self.s = self.s.wrapping_sub(1);
    }

    #[inline(always)]
    fn push_pc(&mut self, bus: &mut impl Bus) {
        self.push(bus, (self.pc >> 8) as u8);
        self.push(bus, self.pc as u8);
    }

    #[inline(always)]
    fn pull(&mut self, bus: &mut impl Bus) -> u8 {
        self.s = self.s.wrapping_add(1);
        bus.read_low(self.stack_top())
    }
}
