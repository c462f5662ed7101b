//! Gathers assembly text, constants and tables, and assembles them.
//!
//! The source is in customasm's language, of which this reads the part that `docs/engine.md` lists. Each edit to a game
//! assembles its engine again, and customasm itself took half of that wait. The tests hold the two to the same bytes.

mod fault;
mod instruction;
mod listing;
mod pass;
mod reader;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use pass::{AsmLine, Defined, Pass};
use reader::Value;
use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::Arc;

/// Every program has these names.
const PATCHED: &str = "; Operands that other code writes before they are used.\nPATCHED = $ffff\nPATCHED_BYTE = $ff";

/// Ours settle in under ten.
const MOST_PASSES: usize = 30;

/// Enough for every candidate of one build, with the start-ups.
const PROGRAMS_KEPT: usize = 24;

/// The engine's source is ours, so this means that we have a bug.
#[derive(Debug, thiserror::Error)]
#[error("the engine did not assemble:\n{0}")]
pub struct AssemblyError(String);

/// A part of a program, or all of one. Files are assembled in the order that they were added, after the constants.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AsmSource {
    pub(super) constants: String,
    pub(super) files: Vec<(String, String)>,
}

impl AsmSource {
    pub fn constant(&mut self, name: &str, value: impl TryInto<i64>) -> &mut Self {
        let value = value.try_into().unwrap_or(i64::MAX);
        let _ = writeln!(self.constants, "{name} = {value}");
        self
    }

    /// A constant for `#if` to test.
    pub fn switch(&mut self, name: &str, on: bool) -> &mut Self {
        let _ = writeln!(self.constants, "{name} = {on}");
        self
    }

    pub fn file(&mut self, name: &str, text: impl Into<String>) -> &mut Self {
        self.files.push((name.to_owned(), text.into()));
        self
    }

    /// Labelled bytes in the `code` bank.
    pub fn table(&mut self, label: &str, bytes: &[u8]) -> &mut Self {
        let mut text = format!("#bank code\n{label}:\n");
        for line in bytes.chunks(16) {
            let bytes: Vec<_> = line.iter().map(|byte| format!("${byte:02x}")).collect();
            let _ = writeln!(text, "    #d8 {}", bytes.join(", "));
        }
        self.file(&format!("{label}.table"), text)
    }

    /// Labelled room in the `code` bank, for bytes that are known only after assembly.
    pub fn reserve(&mut self, label: &str, length: usize) -> &mut Self {
        self.file(&format!("{label}.table"), format!("#bank code\n{label}: #res {length}"))
    }

    /// Passes on the constants that another program was given, and these of its own symbols, where it has them.
    pub fn import(&mut self, program: &Assembly, names: &[&str]) -> &mut Self {
        self.constants.push_str(&program.source.constants);
        for name in names {
            if let Some(value) = program.find(name) {
                self.constant(&name.replace('.', "_"), value);
            }
        }
        self
    }

    pub fn include(&mut self, part: &AsmSource) -> &mut Self {
        self.constants.push_str(&part.constants);
        self.files.extend_from_slice(&part.files);
        self
    }

    pub fn assemble(&self) -> Result<Assembly, AssemblyError> {
        let lines = self.lines();
        let Pass { bytes, symbols, .. } = last_pass(&lines)?;
        let mut program = Assembly { bytes, source: self.clone(), ..Assembly::default() };
        for ((global, local), Defined { value, is_label }) in symbols {
            let Value::Number(number @ 0..=0xffff) = value else { continue };
            let table = if is_label { &mut program.labels } else { &mut program.constants };
            table.insert(if local.is_empty() { global.into() } else { [global, local].join(".") }, number as u16);
        }
        Ok(program)
    }

    /// Each one's name and text, with the constants first.
    fn all_files(&self) -> impl Iterator<Item = (&str, &str)> {
        [("patched.asm", PATCHED), ("constants", &self.constants[..])]
            .into_iter()
            .chain(self.files.iter().map(|(name, text)| (&name[..], &text[..])))
    }

    fn lines(&self) -> Vec<AsmLine<'_>> {
        let files = self.all_files();
        files
            .flat_map(|(name, text)| text.lines().zip(1..).map(|(text, number)| AsmLine::new(name, number, text)))
            .collect()
    }
}

/// Makes passes until one changes no symbol.
fn last_pass<'a>(lines: &'a [AsmLine<'a>]) -> Result<Pass<'a>, AssemblyError> {
    let mut earlier = pass::SymbolTable::default();
    for _ in 0..MOST_PASSES {
        let pass = Pass::run(lines, earlier);
        match pass.fault {
            _ if !pass.is_settled() => earlier = pass.symbols,
            Some((AsmLine { file, number, text, .. }, fault)) => {
                return Err(AssemblyError(format!("{file}, line {number}: {fault}\n{text}")));
            }
            None => return Ok(pass),
        }
    }
    Err(AssemblyError("its addresses change with every pass".into()))
}

/// Remembers the programs that were last wanted, so that the same source is assembled once.
#[derive(Default)]
pub struct Assembler(Vec<Arc<Assembly>>);

impl Assembler {
    pub(super) fn assemble(&mut self, source: &AsmSource) -> Result<Arc<Assembly>, AssemblyError> {
        let program = match self.0.iter().position(|program| program.source == *source) {
            Some(known) => self.0.remove(known),
            None => Arc::new(source.assemble()?),
        };
        self.0.insert(0, program.clone());
        self.0.truncate(PROGRAMS_KEPT);
        Ok(program)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Assembly {
    pub bytes: Vec<u8>,
    /// A local label is named `routine.label`.
    pub labels: BTreeMap<String, u16>,
    constants: BTreeMap<String, u16>,
    pub(super) source: AsmSource,
}

impl Assembly {
    pub fn find(&self, name: &str) -> Option<u16> {
        self.labels.get(name).or(self.constants.get(name)).copied()
    }

    /// The value of a label or constant that the source is known to define.
    pub fn symbol(&self, name: &str) -> u16 {
        self.find(name).unwrap_or_else(|| panic!("the engine's source defines no `{name}`"))
    }
}
