//! Breakpoints, steps, disassembly, profiles and snapshots.

use super::*;
use crate::beeb::debug::{Labels, Stepper, Stride, disassemble};
use std::collections::BTreeMap;

const CALLS: &str = "start: jsr outer | after: jsr inner";
const ROUTINES: &str = "outer: jsr inner | .back: rts | inner: ldx #10 | .again: dex | bne .again | rts";

fn held_at(label: &str) -> (Machine, Assembly) {
    let program = assemble(CALLS, ROUTINES);
    let mut machine = booting(Config::default(), &program);
    machine.set_breakpoints(&[program.symbol(label)]);
    assert!(matches!(machine.run(CYCLES_PER_SECOND), Stop::Halted(_)));
    (machine, program)
}

#[test]
fn a_breakpoint_holds_until_told_to_carry_on() {
    let (mut machine, _) = held_at("inner.again");
    for x in [10, 9, 8] {
        assert!(matches!(machine.run(1000), Stop::Halted(_)));
        assert_eq!((machine.is_held(), machine.cpu().x), (true, x));
        machine.carry_on();
        machine.run(1000);
    }
    machine.set_breakpoints(&[]);
    finish(&mut machine);
}

#[test]
fn steps_go_into_over_and_out() {
    let cases = [
        ("start", Stride::Into, "outer"),
        ("start", Stride::Over, "after"),
        ("inner", Stride::Over, "inner.again"),
        ("inner", Stride::Out, "outer.back"),
        ("outer", Stride::Out, "after"),
    ];
    for (from, stride, to) in cases {
        let (mut machine, program) = held_at(from);
        let mut step = Stepper::begin(&machine, stride);
        let ended = (0..100).any(|_| machine.step() == Stop::Elapsed && step.is_over(&machine));
        assert_eq!((ended, machine.cpu().pc), (true, program.symbol(to)), "{stride:?} from {from}");
    }
}

#[test]
fn a_profile_charges_each_routine_its_own_cycles() {
    let (mut machine, program) = held_at("start");
    machine.carry_on();
    machine.start_profile();
    finish(&mut machine);
    let profile = machine.take_profile().unwrap();
    let summary = |labels| -> Vec<_> {
        let routines = profile.routines(&Labels::new(labels)).into_iter().take(2);
        routines.map(|routine| (routine.name, routine.cycles, routine.calls)).collect()
    };
    assert_eq!(summary(&program.labels), [("inner".into(), 2 * 57, 2), ("outer".into(), 12, 1)]);
    assert_eq!(summary(&BTreeMap::new())[0], ("&190D".into(), 2 * 57, 2));
}

#[test]
fn disassembly_names_what_it_can() {
    let program = assemble("start: lda (0x70),y | sta 0x71 | .call: jsr OSWRCH | bne .call | #d8 0x1a", "");
    for (model, last) in [(Model::B, "nop"), (Model::Master, "inc a")] {
        let mut machine = booting(with_firmware(model), &program);
        finish(&mut machine);
        let mut labels = program.labels.clone();
        labels.insert("pointer".into(), 0x70);
        let texts: Vec<_> =
            disassemble(&machine, &Labels::new(&labels), 0x1900).take(5).map(|line| line.text).collect();
        assert_eq!(texts, ["lda (pointer),y", "sta pointer+1", "jsr OSWRCH", "bne start.call", last]);
    }
}

#[test]
fn each_instruction_is_as_long_as_the_processor_finds_it() {
    for model in MODELS {
        let mut machine = run(model, "", "");
        for opcode in 0..=255 {
            [opcode, 0, 0x30].into_iter().zip(0x2000..).for_each(|(byte, address)| machine.poke(address, byte));
            let line = disassemble(&machine, &Labels::default(), 0x2000).next().unwrap();
            if !["brk", "jmp", "jsr", "rts", "rti", "jam"].contains(&&line.text[..3]) {
                (machine.cpu_mut().pc, machine.cpu_mut().interrupts_off) = (0x2000, true);
                machine.step();
                assert_eq!(usize::from(machine.cpu().pc), 0x2000 + line.bytes.len(), "{line:x?}");
            }
        }
    }
}

#[test]
fn a_snapshot_taken_while_the_disc_turns_runs_on_just_the_same() {
    for config in acorn::four_machines().chain([Config::default()]) {
        let mut machine = booting(config, &assemble("cli", "#res 0x2000 | #d8 1"));
        machine.set_instant_disc(false);
        wait(&mut machine, 700);
        let mut snapshot = machine.clone();
        finish(&mut machine);
        finish(&mut snapshot);
        assert_eq!((machine.cycles(), machine.cpu()), (snapshot.cycles(), snapshot.cpu()));
        assert!(machine.frame() == snapshot.frame() && bytes_at(&machine, 0, 0x8000) == bytes_at(&snapshot, 0, 0x8000));
    }
}
