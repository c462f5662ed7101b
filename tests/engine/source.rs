//! The 6502 source keeps the conventions that `docs/engine.md` lists.

use std::fs;
use std::path::{Path, PathBuf};

const BRANCHES: [&str; 8] = ["bcc", "bcs", "beq", "bmi", "bne", "bpl", "bvc", "bvs"];

#[derive(Default)]
struct Line {
    place: String,
    label: String,
    /// The mnemonic or the directive. A constant has neither.
    operation: String,
    operand: String,
    comment: String,
}

impl Line {
    fn new(place: String, text: &str) -> Self {
        let (code, comment) = text.split_once(';').unwrap_or((text, ""));
        let (label, code) = code.split_once(':').filter(|(label, _)| !label.contains(' ')).unwrap_or(("", code));
        let mut words = code.split_whitespace().map(str::to_owned);
        let [operation, operand] = [(); 2].map(|()| words.next().unwrap_or_default());
        let operation = if operand == "=" { String::new() } else { operation };
        Self { place, label: label.into(), operation, operand, comment: comment.trim().into() }
    }

    fn is_instruction(&self) -> bool {
        self.operation.starts_with(char::is_lowercase) && !self.is_data()
    }

    fn is_data(&self) -> bool {
        ["#d", "#d8", "#res", "word", "case", "default"].contains(&&self.operation[..])
    }

    fn is_comment(&self) -> bool {
        self.label.is_empty() && self.operation.is_empty() && self.operand.is_empty() && !self.comment.is_empty()
    }

    /// It has a label that is not local, a hook or a shared RTS.
    fn starts_something(&self) -> bool {
        self.label.starts_with(char::is_lowercase) && !self.label.starts_with("hook_") && !self.label.ends_with("_rts")
    }

    fn is_branch(&self) -> bool {
        BRANCHES.contains(&&self.operation[..])
    }
}

fn paths(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { paths(&path) } else { vec![path] }).collect()
}

/// Fails with every line that `check` finds fault with. Macros are left out.
fn assert_no_faults(check: fn(&[Line]) -> Vec<&Line>) {
    let (root, mut faults) = (Path::new(env!("CARGO_MANIFEST_DIR")), Vec::new());
    for path in ["src/engine/asm", "src/beeb/firmware/asm"].iter().flat_map(|folder| paths(&root.join(folder))) {
        let (mut lines, mut in_macro) = (Vec::new(), false);
        for (text, number) in fs::read_to_string(&path).unwrap().lines().zip(1..) {
            in_macro |= text.starts_with('#') && text.contains("ruledef");
            lines.push(if in_macro {
                Line::default()
            } else {
                Line::new(format!("{}:{number}", path.display()), text)
            });
            in_macro &= text != "}";
        }
        faults.extend(check(&lines).iter().map(|line| line.place.clone()));
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// The comments just above a line. Those above an `#if` belong to what starts each of its arms.
fn comments_above(lines: &[Line]) -> Vec<&Line> {
    match lines.split_last() {
        Some((last, rest)) if last.operand == "#else" || last.operand == "#elif" => {
            let mut depth = 1;
            let opening = rest.iter().rposition(|line| {
                depth +=
                    i32::from(line.operation == "}" && line.operand.is_empty()) - i32::from(line.operation == "#if");
                depth == 0
            });
            comments_above(&rest[..opening.unwrap()])
        }
        Some((last, rest)) if last.operation == "#if" => comments_above(rest),
        _ => lines.iter().rev().take_while(|line| line.is_comment()).collect(),
    }
}

#[test]
fn every_routine_says_what_it_does() {
    assert_no_faults(|lines| {
        let (mut faults, mut in_family) = (Vec::new(), false);
        for (at, line) in lines.iter().enumerate().filter(|(_, line)| line.starts_something()) {
            let first = lines[at..].iter().find(|line| line.is_instruction() || line.is_data());
            let is_sound = match comments_above(&lines[..at]).last().and_then(|line| line.comment.split(' ').next()) {
                Some(first_word) => {
                    in_family = first_word == "Each";
                    !first_word.ends_with(':')
                }
                None => in_family || line.label.starts_with("do_") || line.label.starts_with("test_"),
            };
            faults.extend((!is_sound && first.is_some_and(Line::is_instruction)).then_some(line));
        }
        faults
    });
}

#[test]
fn no_routine_runs_on_into_the_next_unmarked() {
    assert_no_faults(|lines| {
        // The instruction that may run on to here; and for each open `#if`, that on entry and that of its earlier arms.
        let (mut faults, mut running, mut arms) = (Vec::new(), None, Vec::new());
        for line in lines {
            if line.starts_something() || line.is_data() {
                faults.extend(running.take());
            }
            match (&line.operation[..], &line.operand[..]) {
                ("#if", _) => arms.push((running, None)),
                ("}", arm) => {
                    let (on_entry, earlier) = arms.pop().unwrap();
                    let earlier = earlier.or(running);
                    running = if arm.is_empty() { earlier.or(on_entry) } else { on_entry };
                    arms.extend((!arm.is_empty()).then_some((on_entry.filter(|_| arm == "#elif"), earlier)));
                }
                ("rts" | "rti" | "jmp" | "brk" | "fall_into", _) => running = None,
                _ if line.is_branch() && line.comment.starts_with("always") => running = None,
                _ if line.is_instruction() => running = Some(line),
                _ => {}
            }
        }
        faults.into_iter().chain(running).collect()
    });
}

#[test]
fn nothing_jumps_to_another_routines_local_label() {
    assert_no_faults(|lines| {
        let jumps = lines.iter().filter(|line| line.is_branch() || ["jmp", "jsr"].contains(&&line.operation[..]));
        jumps.filter(|line| line.operand.find('.').is_some_and(|dot| dot > 0)).collect()
    });
}

#[test]
fn a_shared_rts_is_only_that() {
    assert_no_faults(|lines| {
        let is_rts = |at: usize| lines[at..].iter().find(|line| line.is_instruction()).unwrap().operation == "rts";
        (0..lines.len()).filter(|&at| lines[at].label.ends_with("_rts") && !is_rts(at)).map(|at| &lines[at]).collect()
    });
}
