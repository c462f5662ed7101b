//! The two processors, against their data sheets.

use crate::beeb::BareCpu;
use crate::beeb::cpu::{Bus, Cpu};
use proptest::prelude::*;

/// Each opcode's cycles, when no page is crossed and a branch is taken if it wants its flag clear. A jam is `-`.
const NMOS_CYCLES: &str = "\
    76-8335532224466 35-8446624274477 66-8335542224466 25-8446624274477 66-8335532223466 35-8446624274477 \
    66-8335542225466 25-8446624274477 2626333322224444 36-6444425255555 2626333322224444 25-5444424244444 \
    2628335522224466 35-8446624274477 2628335522224466 25-8446624274477";
const CMOS_CYCLES: &str = "\
    7621535132216461 3551546124216461 6621335142214461 2551446124214461 6621335132213461 3551446124318461 \
    6621335142216461 2551446124416461 3621333122214441 3651444125214551 2621333122214441 2551444124214441 \
    2621335122214461 3551446124314471 2621335122214461 2551446124414471";

fn bare_cpu(cmos: bool, code: &[u8]) -> BareCpu {
    let mut bare_cpu = BareCpu { cpu: Cpu::new(cmos), ..BareCpu::default() };
    bare_cpu.load(0x2000, code);
    bare_cpu.cpu.pc = 0x2000;
    bare_cpu
}

#[test]
fn every_opcode_takes_its_cycles() {
    for (cmos, table) in [(false, NMOS_CYCLES), (true, CMOS_CYCLES)] {
        for (opcode, cycles) in (0..=255).zip(table.replace(' ', "").chars()) {
            let mut bare_cpu = bare_cpu(cmos, &[opcode, 0x10, 0x30]);
            let taken = bare_cpu.step() as u32;
            assert_eq!((!bare_cpu.cpu.jammed).then_some(taken), cycles.to_digit(10), "&{opcode:02X}, CMOS {cmos}");
        }
    }
}

/// Notes each access, and where the interrupt lines are sampled.
struct Logger(BareCpu, String);

impl Bus for Logger {
    fn read(&mut self, address: u16) -> u8 {
        self.1 += &format!("{address:x} ");
        self.0.memory[usize::from(address)]
    }

    fn write(&mut self, address: u16, value: u8) {
        self.1 += &format!("{address:x}={value:x} ");
    }

    fn poll(&mut self) {
        self.1 += "? ";
    }
}

#[test]
fn dummy_cycles_go_where_the_chips_send_them() {
    let cases: [(bool, &[u8], &str); 8] = [
        (false, &[0xfe, 0xff, 0x30], "2000 2001 2002 3000 3100 3100=0 ? 3100=1"),
        (true, &[0xfe, 0xff, 0x30], "2000 2001 2002 2002 3100 3100 ? 3100=1"),
        (true, &[0x9d, 0x00, 0x30], "2000 2001 2002 3001 ? 3001=0"),
        (false, &[0x6c, 0xff, 0x30], "2000 2001 2002 30ff ? 3000"),
        (true, &[0x6c, 0xff, 0x30], "2000 2001 2002 2002 30ff ? 3100"),
        (false, &[0xd0, 0x10], "2000 ? 2001 2002"),
        (false, &[0xd0, 0xf0], "2000 ? 2001 2002 ? 20f2"),
        (false, &[0x20, 0x00, 0x30], "2000 2001 1ff 1ff=20 1fe=2 ? 2002"),
    ];
    for (cmos, code, accesses) in cases {
        let mut bus = Logger(bare_cpu(cmos, code), String::new());
        let mut cpu = bus.0.cpu;
        cpu.x = 1;
        cpu.step(&mut bus);
        assert_eq!(bus.1.trim(), accesses, "{code:x?}, CMOS {cmos}");
    }
}

/// The registers and the byte at &10 after some instructions, the last of which is followed by RTS.
fn outcome(cmos: bool, code: &[u8], [a, x, status, operand]: [u8; 4]) -> [u8; 4] {
    let mut bare_cpu = bare_cpu(cmos, &[code, &[0x60]].concat());
    (bare_cpu.cpu.a, bare_cpu.cpu.x, bare_cpu.memory[0x10]) = (a, x, operand);
    bare_cpu.cpu.set_status(status);
    bare_cpu.call(0x2000, 100).unwrap();
    [bare_cpu.cpu.a, bare_cpu.cpu.x, bare_cpu.cpu.status(), bare_cpu.memory[0x10]]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(6502), ..Default::default() })]

    #[test]
    fn decimal_mode_adds_and_subtracts(a in 0..100i16, b in 0..100i16, carry in 0..2i16, cmos: bool) {
        let bcd = |number: i16| (number.rem_euclid(100) / 10 * 16 + number.rem_euclid(10)) as u8;
        let (sum, difference) = (a + b + carry, a - b - 1 + carry);
        for (opcode, result, carries) in [(0x65, sum, sum > 99), (0xe5, difference, difference >= 0)] {
            let [a, _, status, _] = outcome(cmos, &[opcode, 0x10], [bcd(a), 0, 8 | carry as u8, bcd(b)]);
            prop_assert_eq!((a, status & 1 == 1), (bcd(result), carries));
        }
    }

    #[test]
    fn binary_addition_sets_carry_and_overflow(a: u8, b: u8, carry in 0..2u8) {
        let [sum, _, status, _] = outcome(false, &[0x65, 0x10], [a, 0, carry, b]);
        let unsigned = u16::from(a) + u16::from(b) + u16::from(carry);
        let signed = i16::from(a as i8) + i16::from(b as i8) + i16::from(carry);
        prop_assert_eq!((sum, status & 1 != 0, status & 0x40 != 0), (unsigned as u8, unsigned > 255, signed != i16::from(sum as i8)));
    }

    #[test]
    fn an_undocumented_opcode_does_what_its_two_neighbours_do(state: [u8; 4]) {
        for opcode in [0x07, 0x27, 0x47, 0x67, 0xa7, 0xc7, 0xe7] {
            let pair = [opcode - 1, 0x10, opcode - 2, 0x10];
            prop_assert_eq!(outcome(false, &[opcode, 0x10], state), outcome(false, &pair, state));
        }
    }
}
