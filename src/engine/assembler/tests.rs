//! customasm is the second opinion on all that we assemble.

use super::*;
use crate::beeb::Model;
use crate::beeb::debug::opcodes;
use crate::build::Builder;
use crate::game::{Display, Layout, Settings};
use crate::tests::support::example::{from_source, lighthouse};
use customasm::{asm, diagn, util};

const BANK: &str = "#bankdef code { addr = 0x2000, outp = 0 }\n";

impl AsmSource {
    /// The emulator's tests use this too, for the whole of customasm's language.
    pub fn assemble_with_customasm(&self) -> Result<Assembly, AssemblyError> {
        let opcodes = ("nmos6502.asm", include_str!("../../beeb/firmware/asm/nmos6502.asm"));
        let (mut names, mut files) = (Vec::new(), util::FileServerMock::new());
        for (name, text) in [opcodes].into_iter().chain(self.all_files()) {
            names.push(name);
            files.add(name, text);
        }
        let mut report = diagn::Report::new();
        let options = asm::AssemblyOptions { max_iterations: MOST_PASSES, ..asm::AssemblyOptions::new() };
        let result = asm::assemble(&mut report, &options, &mut files, &names);
        let (Some(output), Some(decls), Some(defs), false) = (result.output, result.decls, result.defs, result.error)
        else {
            let mut errors = Vec::new();
            report.print_all(&mut errors, &files, false);
            return Err(AssemblyError(String::from_utf8_lossy(&errors).into_owned()));
        };

        let mut program =
            Assembly { bytes: output.format_binary(&mut report), source: self.clone(), ..Assembly::default() };
        decls.symbols.format(&decls, &defs, &mut |_, declaration, name, value| {
            let Some(value) = value.maybe_into::<u16>() else { return };
            let is_label = matches!(declaration.kind, util::SymbolKind::Label);
            let table = if is_label { &mut program.labels } else { &mut program.constants };
            table.insert(name.to_owned(), value);
        });
        Ok(program)
    }
}

fn source(text: &str) -> AsmSource {
    AsmSource::default().file("a.asm", format!("{BANK}{text}")).clone()
}

fn assert_customasm_agrees(ours: &Assembly) {
    let theirs = ours.source.assemble_with_customasm().unwrap_or_else(|error| panic!("{error}"));
    assert_eq!(ours.labels, theirs.labels);
    assert_eq!(ours.bytes, theirs.bytes);
    for (name, value) in &theirs.constants {
        assert_eq!(ours.find(name), Some(*value), "{name}");
    }
}

#[test]
fn constants_switches_and_tables_reach_the_program() {
    let mut source = source("start:\n#if ON {\n.load: lda bytes + N\n}\nword start");
    let program = source.constant("N", 1).switch("ON", true).table("bytes", &[0, 7]).assemble().unwrap();
    assert_eq!(program.bytes, [0xad, 0x06, 0x20, 0x00, 0x20, 0, 7]);
    assert_eq!(program.symbol("start.load"), 0x2000);
}

#[test]
fn each_of_the_151_documented_instructions_has_its_opcode() {
    assert_eq!(opcodes::documented().count(), 151);
    for opcode in opcodes::documented() {
        let (mnemonic, form) = opcodes::form(opcode, false);
        let operand = form.replace('b', "$12").replace('w', "$3456").replace('r', "$ - 5");
        let program = source(&format!("{mnemonic} {operand}")).assemble().unwrap();
        assert_eq!(program.bytes[0], opcode);
        assert_customasm_agrees(&program);
    }
}

#[test]
fn expressions_and_directives_mean_what_they_do_to_customasm() {
    let program = source(
        r#"
        #ruledef {
            twice => asm {
                inx
                stx LATE
            }
        }
        start:
            lda (LATE + 1) * 2, x       ; not indirect, and in zero page once LATE is known
            lda LATE,y                  ; has no zero page form
            ldx (LATE),y
            cmp #";"                    ; not a comment
            lda #>start + $180
            lda #<.end - 1
            lda #-1
            lsr
        #if LATE > 16 && MISSING {
            nop
        } #elif !(LATE & 1 == 1) {
            twice
        } #else {
            brk
        }
            #res 2
            #d8 1 + 2 * 3, 7 - 2 - 1, 1 << 2 + 1, 6 | 1 ^ 3 & 2, -7 / 2, -7 % 4, %101, !1 & $ff, start[15:8]
            #d8 LATE < 3 ? MISSING : LATE == 16 ? 1 : 2
            #d "a\\\r", NAME`16, 0`96
            fall_into .end
        .end: word start.end
        LATE = $10
        NAME = "AB"
            #res 4"#,
    );
    assert_customasm_agrees(&program.assemble().unwrap());
}

#[test]
fn whole_engines_come_out_as_they_do_from_customasm() {
    let (example, starter) = (lighthouse(), from_source(include_str!("../../../examples/starter.sck")));
    for (game, display, layout, has_extras) in [
        (&example, Display::Colour, Layout::Dense, false),
        (&example, Display::Master, Layout::Classic, true),
        (&example, Display::Teletext, Layout::Dense, true),
        (&starter, Display::Text, Layout::Classic, false),
    ] {
        let settings = Settings { display, layout, passwords: has_extras, verb_bar: has_extras, ..Settings::default() };
        let build = Builder::default().quick_build(game, &settings, Model::Master).unwrap();
        build.code.iter().for_each(|(_, program)| assert_customasm_agrees(program));
    }
}

#[test]
fn an_error_names_its_file_its_line_and_its_cause() {
    for (text, cause) in [
        ("lda nowhere", "`nowhere` is not defined"),
        ("lda #256", "256 is out of range"),
        ("lda ($100),y", "256 is out of range"),
        ("bne $ + 130", "128 is out of range"),
        ("#d8 1 / 0", "0 is out of range"),
        ("stz 0", "no instruction"),
        ("bne $,x", "no instruction"),
        ("lda 1 2", "expected the end of the line"),
        ("#if 1 {\n}", "expected true or false"),
        ("#if true {", "expected }"),
        ("#assert $ == 0", "does not hold"),
        ("fall_into next\nnop\nnext:", "does not come next"),
        ("same: same = 1", "defined twice"),
    ] {
        let error = source(text).assemble().unwrap_err().to_string();
        assert!(error.contains("a.asm, line 2") && error.contains(cause), "{error}");
    }
}

#[test]
fn a_bank_takes_no_more_than_it_has_room_for() {
    for text in ["#bankdef small { addr = 0, size = 2 }\n#res 3", "#bankdef variables { addr = 0 }\nnop"] {
        assert!(source(text).assemble().unwrap_err().to_string().contains("no room"));
    }
}
