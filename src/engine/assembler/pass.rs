//! One pass through the source. A name that is used before it is defined has the value that the last pass gave it.

use super::fault::AsmFault;
use super::instruction::{self, BYTE, WORD, within};
use super::reader::{Evaluated, LineScanner, Value, number, truth};
use rustc_hash::FxHashMap;
use std::ops::Range;

/// Far more than memory, so that a game that is too large can still be measured.
const MOST_RESERVED: i64 = 0x10_0000;

pub struct AsmLine<'a> {
    pub file: &'a str,
    pub number: usize,
    pub text: &'a str,
    /// Without its comment or the space around it.
    code: &'a str,
}

impl<'a> AsmLine<'a> {
    pub fn new(file: &'a str, number: usize, text: &'a str) -> Self {
        let mut is_quoted = false;
        let comment = text.bytes().position(|byte| {
            is_quoted ^= byte == b'"';
            byte == b';' && !is_quoted
        });
        Self { file, number, text, code: text[..comment.unwrap_or(text.len())].trim_ascii() }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Defined {
    pub value: Value,
    pub is_label: bool,
}

/// By global name and local name. A global symbol's local name is empty.
pub type SymbolTable<'a> = FxHashMap<(&'a str, &'a str), Defined>;

/// A line that no `#if` left out.
pub struct Kept<'a> {
    pub line: &'a AsmLine<'a>,
    /// If it has a label or bytes.
    pub address: Option<i64>,
    pub bytes: Range<usize>,
}

#[derive(Clone, Copy, Default)]
struct Bank<'a> {
    name: &'a str,
    start: i64,
    address: i64,
    size: Option<i64>,
    is_output: bool,
}

/// Where an `#if` has got to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Arm {
    Taken,
    /// A later one may be taken.
    Refused,
    Passed,
}

#[derive(Default)]
pub struct Pass<'a> {
    pub symbols: SymbolTable<'a>,
    pub bytes: Vec<u8>,
    pub kept: Vec<Kept<'a>>,
    /// The first. It is an error only in a pass that changes no symbol.
    pub fault: Option<(&'a AsmLine<'a>, AsmFault<'a>)>,
    earlier: SymbolTable<'a>,
    /// The last global symbol, to which local ones belong.
    scope: &'a str,
    bank: Bank<'a>,
    other_banks: Vec<Bank<'a>>,
    arms: Vec<Arm>,
    macros: Vec<(&'a str, &'a [AsmLine<'a>])>,
}

impl<'a> Pass<'a> {
    pub fn run(mut lines: &'a [AsmLine<'a>], earlier: SymbolTable<'a>) -> Self {
        let mut pass = Self { symbols: earlier.clone(), earlier, ..Self::default() };
        pass.symbols.clear();
        while let Some((line, rest)) = lines.split_first() {
            lines = rest;
            let is_kept = pass.arms.last().is_none_or(|&arm| arm == Arm::Taken);
            let outcome = if is_kept && line.code == "#ruledef {" {
                pass.define_macro(&mut lines)
            } else if line.code.starts_with('}') || line.code.ends_with('{') {
                pass.conditional(LineScanner(line.code), is_kept)
            } else if is_kept {
                pass.kept.push(Kept { line, address: None, bytes: 0..0 });
                pass.statement(LineScanner(line.code))
            } else {
                Ok(())
            };
            let is_unclosed = lines.is_empty() && !pass.arms.is_empty();
            let fault = outcome.err().or(is_unclosed.then_some(AsmFault::Expected("}")));
            pass.fault = pass.fault.or(fault.map(|fault| (line, fault)));
        }
        pass
    }

    pub fn is_settled(&self) -> bool {
        self.symbols == self.earlier
    }

    /// `#ruledef {`, which has been read; then `name => asm {`, some statements, and two closing braces.
    fn define_macro(&mut self, lines: &mut &'a [AsmLine<'a>]) -> Result<(), AsmFault<'a>> {
        let length = lines.iter().position(|line| line.code == "}").ok_or(AsmFault::Expected("}"))?;
        let name = lines[0].code.strip_suffix(" => asm {").ok_or(AsmFault::Expected("name => asm {"))?;
        self.macros.push((name, &lines[1..length]));
        self.kept.extend(lines[..=length].iter().map(|line| Kept { line, address: None, bytes: 0..0 }));
        *lines = &lines[length + 1..];
        self.arms.push(Arm::Taken);
        Ok(())
    }

    /// `#if CONDITION {`, `} #elif CONDITION {`, `} #else {` or `}`.
    fn conditional(&mut self, mut reader: LineScanner<'a>, is_kept: bool) -> Result<(), AsmFault<'a>> {
        let closes = reader.take("}");
        let is_open = if closes { self.arms.pop().ok_or(AsmFault::Unknown)? == Arm::Refused } else { is_kept };
        if reader.0.is_empty() {
            return Ok(());
        }
        let holds = is_open.then(|| match (closes, reader.take("#"), reader.word()) {
            (true, true, "else") => Ok(true),
            (true, true, "elif") | (false, true, "if") => truth(self.evaluate(&mut reader)),
            _ => Err(AsmFault::Unknown),
        });
        self.arms.push(match holds {
            Some(Ok(true)) => Arm::Taken,
            Some(Ok(false)) => Arm::Refused,
            _ => Arm::Passed,
        });
        holds.map_or(Ok(()), |holds| holds.and(reader.expect("{")))
    }

    fn statement(&mut self, mut reader: LineScanner<'a>) -> Result<(), AsmFault<'a>> {
        let is_directive = reader.take("#");
        let word = reader.word();
        if is_directive {
            self.directive(word, &mut reader)?;
        } else if reader.take(":") {
            self.mark(0..0);
            self.define(word, Ok(Value::Number(self.bank.address)), true)?;
            return self.statement(reader);
        } else if reader.take("=") {
            let value = self.evaluate(&mut reader);
            self.define(word, value, false)?;
        } else if !word.is_empty() {
            self.instruction(word, &mut reader)?;
        }
        if reader.0.is_empty() { Ok(()) } else { Err(AsmFault::Expected("the end of the line")) }
    }

    fn instruction(&mut self, name: &'a str, reader: &mut LineScanner<'a>) -> Result<(), AsmFault<'a>> {
        if let Some(&(_, body)) = self.macros.iter().find(|(known, _)| *known == name) {
            // It goes on past a fault, so that what follows has its right address.
            return body
                .iter()
                .map(|line| self.statement(LineScanner(line.code)))
                .reduce(Result::and)
                .unwrap_or(Ok(()));
        }
        match name {
            "word" => self.emit_number(within(WORD, number(self.evaluate(reader))), 2),
            "fall_into" => {
                (number(self.evaluate(reader))? == self.bank.address).then_some(()).ok_or(AsmFault::FallsShort)
            }
            _ => {
                let read = instruction::read(name, reader, self.bank.address, &|name| self.look_up(name));
                let instruction::MachineCode { opcode, operand, operand_bytes } = read.ok_or(AsmFault::Unknown)?;
                self.emit(&[opcode]).and(self.emit_number(operand, operand_bytes))
            }
        }
    }

    fn directive(&mut self, name: &str, reader: &mut LineScanner<'a>) -> Result<(), AsmFault<'a>> {
        match name {
            "bankdef" => self.define_bank(reader),
            "bank" => {
                let name = reader.word();
                if let Some(other) = self.other_banks.iter_mut().find(|bank| bank.name == name) {
                    std::mem::swap(&mut self.bank, other);
                }
                if self.bank.name == name { Ok(()) } else { Err(AsmFault::Undefined(name)) }
            }
            "assert" => truth(self.evaluate(reader))?.then_some(()).ok_or(AsmFault::Untrue),
            "res" => self.advance(within(0..=MOST_RESERVED, number(self.evaluate(reader)))?),
            "d" | "d8" => {
                let mut outcome = Ok(());
                loop {
                    outcome = outcome.and(match name {
                        "d" => self.sized_data(reader),
                        _ => self.emit_number(within(BYTE, number(self.evaluate(reader))), 1),
                    });
                    if !reader.take(",") {
                        return outcome;
                    }
                }
            }
            _ => Err(AsmFault::Unknown),
        }
    }

    /// `name { addr = ADDRESS, size = BYTES, outp = 0 }`. The one bank that has `outp` gives the program's bytes.
    fn define_bank(&mut self, reader: &mut LineScanner<'a>) -> Result<(), AsmFault<'a>> {
        let bank = Bank { name: reader.word(), ..Bank::default() };
        self.other_banks.push(std::mem::replace(&mut self.bank, bank));
        let mut outcome = reader.expect("{");
        loop {
            let field = reader.word();
            match (field, reader.expect("=").and(number(self.evaluate(reader)))) {
                (_, Err(fault)) => outcome = Err(fault),
                ("addr", Ok(address)) => (self.bank.start, self.bank.address) = (address, address),
                ("size", Ok(size)) => self.bank.size = Some(size),
                ("outp", Ok(0)) => self.bank.is_output = true,
                _ => outcome = Err(AsmFault::Unknown),
            }
            if !reader.take(",") {
                return outcome.and(reader.expect("}"));
            }
        }
    }

    /// A string, or a number with its width in bits after a backtick. The high byte comes first.
    fn sized_data(&mut self, reader: &mut LineScanner<'a>) -> Result<(), AsmFault<'a>> {
        if reader.0.starts_with('"') {
            return self.emit(&reader.string()?);
        }
        let value = number(self.evaluate(reader));
        reader.expect("`")?;
        let bytes = within(0..=MOST_RESERVED, number(self.evaluate(reader)))? / 8;
        let byte = |place: i64| (value.unwrap_or(0) >> (8 * place).min(63)) as u8;
        self.emit(&(0..bytes).rev().map(byte).collect::<Vec<_>>()).and(value.map(drop))
    }

    /// It takes its bytes even if it has no value yet.
    fn emit_number(&mut self, value: Result<i64, AsmFault<'a>>, bytes: usize) -> Result<(), AsmFault<'a>> {
        self.emit(&value.unwrap_or(0).to_le_bytes()[..bytes]).and(value.map(drop))
    }

    fn emit(&mut self, bytes: &[u8]) -> Result<(), AsmFault<'a>> {
        if !self.bank.is_output {
            return Err(AsmFault::NoRoom);
        }
        let offset = (self.bank.address - self.bank.start) as usize;
        self.bytes.resize(offset, 0);
        self.bytes.extend_from_slice(bytes);
        self.mark(offset..self.bytes.len());
        self.advance(bytes.len() as i64)
    }

    fn advance(&mut self, bytes: i64) -> Result<(), AsmFault<'a>> {
        self.bank.address += bytes;
        let is_over = self.bank.size.is_some_and(|size| self.bank.address > self.bank.start + size);
        if is_over { Err(AsmFault::NoRoom) } else { Ok(()) }
    }

    /// Notes for the listing that the line is at this address, and has these bytes after any that it had.
    fn mark(&mut self, bytes: Range<usize>) {
        if let Some(kept) = self.kept.last_mut() {
            kept.address.get_or_insert(self.bank.address);
            kept.bytes = if kept.bytes.is_empty() { bytes } else { kept.bytes.start..bytes.end };
        }
    }

    fn define(&mut self, name: &'a str, value: Evaluated<'a>, is_label: bool) -> Result<(), AsmFault<'a>> {
        let key = self.key(name);
        self.scope = key.0;
        self.symbols.insert(key, Defined { value: value?, is_label }).map_or(Ok(()), |_| Err(AsmFault::Repeated(name)))
    }

    fn evaluate(&self, reader: &mut LineScanner<'a>) -> Evaluated<'a> {
        reader.expression(&|name| self.look_up(name))
    }

    fn look_up(&self, name: &'a str) -> Option<Value> {
        if name == "$" {
            return Some(Value::Number(self.bank.address));
        }
        let key = self.key(name);
        self.symbols.get(&key).or_else(|| self.earlier.get(&key)).map(|symbol| symbol.value)
    }

    /// Of `routine`, `routine.label` or `.label`.
    fn key(&self, name: &'a str) -> (&'a str, &'a str) {
        match name.bytes().position(|byte| byte == b'.') {
            Some(0) => (self.scope, &name[1..]),
            Some(dot) => (&name[..dot], &name[dot + 1..]),
            None => (name, ""),
        }
    }
}
