//! The emulator as a whole: small programs are assembled, booted from a disc and watched.

mod acorn;
mod chips;
mod cpu;
mod debugger;
mod firmware;
mod video;

use crate::beeb::{CYCLES_PER_SECOND, Config, Key, Machine, Model, Stop};
use crate::disc::{BOOT_RUN, Disc};
use crate::engine::{AsmSource, Assembly};

const MODELS: [Model; 2] = [Model::B, Model::Master];
const ORIGIN: u32 = 0xffff_1900;
/// Where the programs leave what they find.
const RESULTS: u16 = 0x70;

const PRELUDE: &str = "
#bankdef code { addr = 0x1900, outp = 0 }
OSGBPB = 0xffd1
OSFILE = 0xffdd
OSRDCH = 0xffe0
OSASCI = 0xffe3
OSWRCH = 0xffee
OSWORD = 0xfff1
OSBYTE = 0xfff4
OSCLI = 0xfff7
results = 0x70
#ruledef {
    set {address: u16}, {value: i8} => 0xa9 @ value @ 0x8d @ $le(address)
    set_word {address: u16}, {value: u16} => asm {
        set {address}, {value} & 0xff
        set {address} + 1, {value} >> 8
    }
    call {entry: u16}, {a: u8}, {xy: u16} => 0xa9 @ a @ 0xa2 @ xy[7:0] @ 0xa0 @ xy[15:8] @ 0x20 @ $le(entry)
}
";

/// Assembles a program. A line may hold several statements between bars; `done` is a loop that follows `code`.
fn assemble(code: &str, data: &str) -> Assembly {
    let text = format!("{PRELUDE}{code}\ndone: jmp done\n{data}").replace(" | ", "\n");
    AsmSource::default().file("test.asm", text).assemble_with_customasm().unwrap_or_else(|error| panic!("{error}"))
}

fn boot_disc(program: &Assembly) -> Disc {
    let mut disc = Disc::blank("TRIAL", 40);
    disc.write("!BOOT", ORIGIN, ORIGIN, &program.bytes).unwrap();
    disc.set_boot_option(BOOT_RUN);
    disc
}

/// A machine that is booting a program, and will stop at its `done`.
fn booting(config: Config, program: &Assembly) -> Machine {
    let mut machine = Machine::booting(config, boot_disc(program));
    machine.set_instant_disc(true);
    machine.set_trap(program.symbol("done"));
    machine
}

fn with_firmware(model: Model) -> Config {
    Config { model, ..Config::default() }
}

/// Runs to the trap at `done`, and clears it.
fn finish(machine: &mut Machine) {
    match machine.run(20 * CYCLES_PER_SECOND) {
        Stop::Trap(done) => machine.clear_trap(done),
        other => panic!("{other:?} at &{:04X}", machine.cpu().pc),
    }
}

fn run(model: Model, code: &str, data: &str) -> Machine {
    let mut machine = booting(with_firmware(model), &assemble(code, data));
    finish(&mut machine);
    machine
}

fn bytes_at(machine: &Machine, address: u16, count: u16) -> Vec<u8> {
    (address..address + count).map(|address| machine.peek(address)).collect()
}

fn wait(machine: &mut Machine, milliseconds: u64) {
    assert_eq!(machine.run(milliseconds * CYCLES_PER_SECOND / 1000), Stop::Elapsed);
}

fn type_on_keys(machine: &mut Machine, text: &str) {
    for character in text.chars() {
        let (key, shifted) = Key::for_char(character).unwrap();
        for down in [true, false] {
            machine.key(Key::SHIFT, shifted && down);
            machine.key(key, down);
            wait(machine, 40);
        }
    }
}

fn rows(machine: &Machine) -> Vec<String> {
    machine.teletext_rows().expect("the screen shows teletext")
}
