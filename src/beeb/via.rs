//! The 6522 versatile interface adapter: two ports, two timers, a shift register and four control lines.
//!
//! It is clocked at 1 MHz, so a tick is two cycles. A timer is kept as the time at which it will next read &FFFF,
//! which is when it interrupts: N + 2 ticks after N is loaded. In that tick nothing can clear its flag.
//!
//! Not modelled: shifting on an outside clock, and the shift clock and data appearing on CB1 and CB2.

use super::NEVER;

const TICK: u64 = 2;

/// The interrupt flags of the control lines, which also name those lines.
pub const CA2: u8 = 0x01;
pub const CA1: u8 = 0x02;
pub const CB1: u8 = 0x10;
const SHIFTED: u8 = 0x04;
const CB2: u8 = 0x08;
const TIMER_2: u8 = 0x20;
const TIMER_1: u8 = 0x40;

// The auxiliary control register.
const LATCH_A: u8 = 0x01;
const LATCH_B: u8 = 0x02;
const SHIFT_OUT: u8 = 0x10;
const COUNT_PULSES: u8 = 0x20;
const FREE_RUN: u8 = 0x40;
const TIMER_ON_PB7: u8 = 0x80;

#[derive(Clone, Copy, Default)]
pub struct Port {
    output: u8,
    direction: u8,
    /// What is wired to the pins: a zero pulls one low, even against the VIA.
    pub input: u8,
    latched: u8,
}

impl Port {
    /// The levels that the VIA alone would give the pins.
    pub fn driven(self) -> u8 {
        self.output | !self.direction
    }

    pub fn pins(self) -> u8 {
        self.driven() & self.input
    }
}

#[derive(Clone, Copy, Default)]
struct Timer {
    latch: u16,
    underflow: u64,
    armed: bool,
}

impl Timer {
    fn new(now: u64) -> Self {
        Self { latch: 0xffff, underflow: (now | 1) + 0x10000 * TICK, armed: false }
    }

    fn period(&self) -> u64 {
        (u64::from(self.latch) + 2) * TICK
    }

    fn count(&self, now: u64) -> u16 {
        (self.underflow.wrapping_sub(now) / TICK).wrapping_sub(1) as u16
    }

    fn set_latch_byte(&mut self, index: usize, value: u8) {
        let mut bytes = self.latch.to_le_bytes();
        bytes[index] = value;
        self.latch = u16::from_le_bytes(bytes);
    }
}

#[derive(Clone, Default)]
pub struct Via {
    pub a: Port,
    pub b: Port,
    timer_1: Timer,
    timer_2: Timer,
    /// Timer 2's count while it counts pulses on PB6.
    pulses: u16,
    timer_pb7: bool,
    shift_register: u8,
    bits_to_shift: u8,
    next_shift: u64,
    auxiliary_control: u8,
    peripheral_control: u8,
    flags: u8,
    enabled: u8,
    /// The timer flags that were raised at this very moment.
    just_raised: u8,
    /// The levels on the control lines, by their flags' bits.
    lines: u8,
    now: u64,
}

impl Via {
    pub fn new(now: u64) -> Self {
        let (port, timer) = (Port { input: 0xff, ..Port::default() }, Timer::new(now));
        let idle = Self { timer_pb7: true, next_shift: NEVER, ..Self::default() };
        Self { a: port, b: port, timer_1: timer, timer_2: timer, now, ..idle }
    }

    #[inline]
    pub fn interrupting(&self) -> bool {
        self.flags & self.enabled != 0
    }

    /// The next moment at which the VIA may raise a flag by itself.
    pub fn next_event(&self) -> u64 {
        let due = |timer: &Timer| match timer.armed {
            true => timer.underflow.max(self.now + 1),
            false => NEVER,
        };
        let timer_2 = if self.has(COUNT_PULSES) { NEVER } else { due(&self.timer_2) };
        due(&self.timer_1).min(timer_2).min(self.next_shift)
    }

    pub fn catch_up(&mut self, now: u64) {
        if now <= self.now {
            return;
        }
        self.just_raised = 0;
        // Timer 1 reloads only after its tick at &FFFF, so a latch written in that tick still counts.
        while self.timer_1.underflow <= now {
            if self.timer_1.armed && self.timer_1.underflow > self.now {
                self.raise_timer_flag(TIMER_1, self.timer_1.underflow == now);
                self.timer_pb7 = !self.timer_pb7;
                self.timer_1.armed = self.has(FREE_RUN);
            }
            if self.timer_1.underflow == now {
                break;
            }
            self.timer_1.underflow += self.timer_1.period();
        }
        if self.timer_2.armed && self.timer_2.underflow <= now && !self.has(COUNT_PULSES) {
            self.raise_timer_flag(TIMER_2, self.timer_2.underflow == now);
            self.timer_2.armed = false;
        }
        while self.next_shift <= now {
            self.shift();
        }
        self.now = now;
    }

    /// Reads a register, at the time that the VIA has caught up to.
    pub fn read(&mut self, register: u16) -> u8 {
        let value = self.peek(register);
        match register & 15 {
            0 => self.acknowledge_port(CB1, CB2),
            1 => self.acknowledge_port(CA1, CA2),
            4 => self.clear(TIMER_1),
            8 => self.clear(TIMER_2),
            10 => self.start_shifting(),
            _ => {}
        }
        value
    }

    fn peek(&self, register: u16) -> u8 {
        let byte_of = |word: u16| word.to_le_bytes()[usize::from(register & 1)];
        match register & 15 {
            0 => {
                let inputs = if self.has(LATCH_B) { self.b.latched } else { self.b.pins() };
                let value = (self.b.output & self.b.direction) | (inputs & !self.b.direction);
                if self.has(TIMER_ON_PB7) { (value & 0x7f) | u8::from(self.timer_pb7) << 7 } else { value }
            }
            2 => self.b.direction,
            3 => self.a.direction,
            4 | 5 => byte_of(self.timer_1.count(self.now)),
            6 | 7 => byte_of(self.timer_1.latch),
            8 | 9 if self.has(COUNT_PULSES) => byte_of(self.pulses),
            8 | 9 => byte_of(self.timer_2.count(self.now)),
            10 => self.shift_register,
            11 => self.auxiliary_control,
            12 => self.peripheral_control,
            13 => self.flags | u8::from(self.interrupting()) << 7,
            14 => self.enabled | 0x80,
            _ if self.has(LATCH_A) => self.a.latched,
            _ => self.a.pins(),
        }
    }

    /// Writes a register, at the time that the VIA has caught up to.
    pub fn write(&mut self, register: u16, value: u8) {
        let port_b = self.b.pins();
        match register & 15 {
            0 => {
                self.b.output = value;
                self.acknowledge_port(CB1, CB2);
            }
            1 => {
                self.a.output = value;
                self.acknowledge_port(CA1, CA2);
            }
            2 => self.b.direction = value,
            3 => self.a.direction = value,
            4 | 6 => self.timer_1.set_latch_byte(0, value),
            5 | 7 => {
                self.timer_1.set_latch_byte(1, value);
                self.clear(TIMER_1);
                if register & 15 == 5 {
                    self.timer_1.underflow = self.now + self.timer_1.period();
                    self.timer_1.armed = true;
                    self.timer_pb7 = false;
                }
            }
            8 => self.timer_2.set_latch_byte(0, value),
            9 => {
                self.timer_2.set_latch_byte(1, value);
                self.timer_2.underflow = self.now + self.timer_2.period();
                self.timer_2.armed = true;
                self.pulses = self.timer_2.latch;
                self.clear(TIMER_2);
            }
            10 => {
                self.shift_register = value;
                self.start_shifting();
            }
            11 => self.set_auxiliary_control(value),
            12 => self.peripheral_control = value,
            13 => self.clear(value),
            14 if value & 0x80 != 0 => self.enabled |= value & 0x7f,
            14 => self.enabled &= !value,
            _ => self.a.output = value,
        }
        if port_b & !self.b.pins() & 0x40 != 0 && self.has(COUNT_PULSES) {
            self.count_pulse();
        }
    }

    /// Drives CA1, CA2 or CB1, whose flag is raised on the edge that the peripheral control register picks.
    pub fn set_line(&mut self, line: u8, high: bool) {
        if (self.lines & line != 0) == high {
            return;
        }
        self.lines ^= line;
        let (on_rise, is_output) = match line {
            CA1 => (0x01, 0),
            CA2 => (0x04, 0x08),
            _ => (0x10, 0),
        };
        if self.peripheral_control & is_output == 0 && (self.peripheral_control & on_rise != 0) == high {
            self.flags |= line;
            match line {
                CA1 => self.a.latched = self.a.pins(),
                CB1 => self.b.latched = self.b.pins(),
                _ => {}
            }
        }
    }

    /// Whether CB2 is an output that is held low.
    pub fn holds_cb2_low(&self) -> bool {
        self.peripheral_control & 0xe0 == 0xc0
    }

    fn has(&self, mode: u8) -> bool {
        self.auxiliary_control & mode != 0
    }

    fn raise_timer_flag(&mut self, flag: u8, this_moment: bool) {
        self.flags |= flag;
        if this_moment {
            self.just_raised |= flag;
        }
    }

    fn clear(&mut self, flags: u8) {
        self.flags &= !flags | self.just_raised;
    }

    /// Using a port clears its two lines' flags, unless the second is set to be independent.
    fn acknowledge_port(&mut self, first: u8, second: u8) {
        let mode = if second == CA2 { self.peripheral_control } else { self.peripheral_control >> 4 };
        self.clear(if mode & 0x0a == 0x02 { first } else { first | second });
    }

    fn set_auxiliary_control(&mut self, value: u8) {
        match (self.has(COUNT_PULSES), value & COUNT_PULSES != 0) {
            // Timer 2 changes its source a tick late.
            (false, true) => self.pulses = self.timer_2.count(self.now + TICK),
            (true, false) => self.timer_2.underflow = self.now + (u64::from(self.pulses) + 2) * TICK,
            _ => {}
        }
        self.auxiliary_control = value;
        if self.just_raised & TIMER_1 != 0 && !self.has(FREE_RUN) {
            self.timer_1.armed = false;
        }
        if self.shift_period().is_none() {
            self.next_shift = NEVER;
        }
    }

    fn count_pulse(&mut self) {
        self.pulses = self.pulses.wrapping_sub(1);
        if self.pulses == 0 && std::mem::take(&mut self.timer_2.armed) {
            self.flags |= TIMER_2;
        }
    }

    /// A bit takes both edges of the shift clock, which toggles on each tick or each run of timer 2's low byte.
    fn shift_period(&self) -> Option<u64> {
        match self.auxiliary_control >> 2 & 7 {
            1 | 4 | 5 => Some(2 * (u64::from(self.timer_2.latch & 0xff) + 2) * TICK),
            2 | 6 => Some(2 * TICK),
            _ => None,
        }
    }

    fn start_shifting(&mut self) {
        self.clear(SHIFTED);
        self.bits_to_shift = 8;
        self.next_shift = self.shift_period().map_or(NEVER, |period| self.now + period);
    }

    /// Bits that go out come round again; those that come in are ones, since nothing drives CB2.
    fn shift(&mut self) {
        self.shift_register = self.shift_register.rotate_left(1) | u8::from(!self.has(SHIFT_OUT));
        let endless = self.auxiliary_control >> 2 & 7 == 4;
        self.bits_to_shift = self.bits_to_shift.saturating_sub(u8::from(!endless));
        self.next_shift = match self.shift_period() {
            Some(period) if self.bits_to_shift > 0 => self.next_shift + period,
            _ => {
                self.flags |= SHIFTED;
                NEVER
            }
        };
    }
}
