//! What instructions do to values and flags.

use super::{Bus, Cpu};

impl Cpu {
    /// Sets N and Z from a value, and passes it on.
    #[inline(always)]
    pub(super) fn flag(&mut self, value: u8) -> u8 {
        self.sign = value;
        self.result = value;
        value
    }

    #[inline(always)]
    pub(super) fn lda(&mut self, value: u8) {
        self.a = self.flag(value);
    }

    #[inline(always)]
    pub(super) fn ldx(&mut self, value: u8) {
        self.x = self.flag(value);
    }

    #[inline(always)]
    pub(super) fn ldy(&mut self, value: u8) {
        self.y = self.flag(value);
    }

    #[inline(always)]
    pub(super) fn ora(&mut self, value: u8) {
        self.lda(self.a | value);
    }

    #[inline(always)]
    pub(super) fn and(&mut self, value: u8) {
        self.lda(self.a & value);
    }

    #[inline(always)]
    pub(super) fn eor(&mut self, value: u8) {
        self.lda(self.a ^ value);
    }

    #[inline(always)]
    pub(super) fn bit(&mut self, value: u8) {
        self.sign = value;
        self.overflow = value & 0x40 != 0;
        self.result = self.a & value;
    }

    #[inline(always)]
    pub(super) fn compare(&mut self, register: u8, value: u8) -> u8 {
        self.carry = register >= value;
        self.flag(register.wrapping_sub(value))
    }

    #[inline(always)]
    pub(super) fn cmp(&mut self, value: u8) {
        self.compare(self.a, value);
    }

    #[inline(always)]
    pub(super) fn cpx(&mut self, value: u8) {
        self.compare(self.x, value);
    }

    #[inline(always)]
    pub(super) fn cpy(&mut self, value: u8) {
        self.compare(self.y, value);
    }

    #[inline(always)]
    pub(super) fn asl(&mut self, value: u8) -> u8 {
        self.carry = value >= 0x80;
        self.flag(value << 1)
    }

    #[inline(always)]
    pub(super) fn lsr(&mut self, value: u8) -> u8 {
        self.carry = value & 1 != 0;
        self.flag(value >> 1)
    }

    #[inline(always)]
    pub(super) fn rol(&mut self, value: u8) -> u8 {
        let rotated = value << 1 | u8::from(self.carry);
        self.carry = value >= 0x80;
        self.flag(rotated)
    }

    #[inline(always)]
    pub(super) fn ror(&mut self, value: u8) -> u8 {
        let rotated = value >> 1 | u8::from(self.carry) << 7;
        self.carry = value & 1 != 0;
        self.flag(rotated)
    }

    #[inline(always)]
    pub(super) fn inc(&mut self, value: u8) -> u8 {
        self.flag(value.wrapping_add(1))
    }

    #[inline(always)]
    pub(super) fn dec(&mut self, value: u8) -> u8 {
        self.flag(value.wrapping_sub(1))
    }

    #[inline(always)]
    pub(super) fn adc(&mut self, bus: &mut impl Bus, value: u8) {
        let (a, carry) = (self.a, self.carry);
        self.add_binary(value);
        if self.decimal {
            (self.a, self.sign, self.carry, self.overflow) = add_decimal(a, value, carry);
            self.finish_decimal(bus);
        }
    }

    #[inline(always)]
    pub(super) fn sbc(&mut self, bus: &mut impl Bus, value: u8) {
        let (a, carry) = (self.a, self.carry);
        self.add_binary(!value);
        if self.decimal {
            self.a = subtract_decimal(a, value, carry, self.cmos);
            self.finish_decimal(bus);
        }
    }

    #[inline(always)]
    fn add_binary(&mut self, value: u8) {
        let sum = u32::from(self.a).wrapping_add(value.into()).wrapping_add(self.carry.into());
        self.carry = sum > 0xff;
        self.overflow = (self.a ^ sum as u8) & (value ^ sum as u8) >= 0x80;
        self.lda(sum as u8);
    }

    /// The 65C12 spends a cycle on making N and Z fit the decimal result.
    #[inline(always)]
    fn finish_decimal(&mut self, bus: &mut impl Bus) {
        if self.cmos {
            self.flag(self.a);
            self.implied(bus);
        }
    }
}

/// Gives the sum, the byte that N comes from, C and V. N and V are taken before the high digit is corrected.
#[cold]
#[inline(never)]
fn add_decimal(a: u8, value: u8, carry: bool) -> (u8, u8, bool, bool) {
    let low = (a & 0x0f) + (value & 0x0f) + u8::from(carry);
    let low = if low > 9 { ((low + 6) & 0x0f) + 0x10 } else { low };
    let raw = u16::from(a & 0xf0) + u16::from(value & 0xf0) + u16::from(low);
    let overflow = (a ^ raw as u8) & (value ^ raw as u8) >= 0x80;
    let sum = if raw >= 0xa0 { raw + 0x60 } else { raw };
    (sum as u8, raw as u8, sum > 0xff, overflow)
}

/// The two processors differ only on digits above 9.
#[cold]
#[inline(never)]
fn subtract_decimal(a: u8, value: u8, carry: bool, cmos: bool) -> u8 {
    let (a, value, borrow) = (i16::from(a), i16::from(value), i16::from(!carry));
    let low = (a & 0x0f) - (value & 0x0f) - borrow;
    let correct_high = |raw: i16| if raw < 0 { raw - 0x60 } else { raw };
    if cmos {
        return (correct_high(a - value - borrow) - if low < 0 { 6 } else { 0 }) as u8;
    }
    let low = if low < 0 { ((low - 6) & 0x0f) - 0x10 } else { low };
    correct_high((a & 0xf0) - (value & 0xf0) + low) as u8
}
