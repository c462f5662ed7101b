//! One game's files, as a collection holds them.

use crate::build::disc::{self, DiscFile, Label};
use crate::build::{Build, BuildError};
use crate::codec::program;
use crate::disc::SECTOR_SIZE;
use crate::engine::Assembler;
use crate::play::letter;
use crate::target::{MachineKind, TELETEXT_SCREEN};

const PROGRAM_FILE: &str = "GAME";

#[derive(Clone)]
pub struct Collected<'a> {
    build: &'a Build,
    number: usize,
    /// The least machine's first.
    pub programs: Vec<PackedProgram>,
    /// Paged pictures and languages.
    pub data: Vec<DiscFile>,
    pub descriptor: Vec<u8>,
    pub hints: &'a [u8],
}

#[derive(Clone)]
pub struct PackedProgram {
    pub machine: &'static MachineKind,
    pub file: DiscFile,
    pub is_packed: bool,
}

impl<'a> Collected<'a> {
    /// With only the least machine's program. `number` is its place in the menu.
    pub fn new(assembler: &mut Assembler, build: &'a Build, number: usize) -> Result<Self, BuildError> {
        let (programs, data, descriptor) = Default::default();
        Self { build, number, programs, data, descriptor, hints: &[] }.with_programs(assembler, 1)
    }

    /// `None` if it has them already.
    pub fn with_every_program(&self, assembler: &mut Assembler) -> Result<Option<Self>, BuildError> {
        let count = self.build.programs.len();
        (count > self.programs.len()).then(|| self.clone().with_programs(assembler, count)).transpose()
    }

    /// `None` if the game gives none.
    pub fn with_hints(&self, _: &mut Assembler) -> Result<Option<Self>, BuildError> {
        Ok(self.label().hints.as_deref().map(|hints| Self { hints, ..self.clone() }))
    }

    pub fn label(&self) -> &'a Label {
        &self.build.label
    }

    /// Packs those of the first so many that it lacks.
    fn with_programs(mut self, assembler: &mut Assembler, count: usize) -> Result<Self, BuildError> {
        let (tag, programs) = (letter(self.number).to_string(), &self.build.programs[..count]);
        let files = disc::game_files(assembler, self.label(), programs, &tag)?;
        for (program, (file, data)) in programs.iter().zip(files.programs).skip(self.programs.len()) {
            let machine = program.engine.target.machine;
            self.programs
                .push(pack(machine, DiscFile { name: [PROGRAM_FILE, &tag, machine.file_suffix].concat(), ..file }));
            self.data.extend(data);
        }
        Ok(Self { descriptor: files.descriptor.to_bytes(), ..self })
    }
}

/// A packed program loads just below the title page, and unpacks over itself. One that reaches nearly so far as that
/// stays as it is.
fn pack(machine: &'static MachineKind, file: DiscFile) -> PackedProgram {
    let record = program::record(file.load, &file.bytes);
    let load = TELETEXT_SCREEN.saturating_sub(record.len().next_multiple_of(SECTOR_SIZE));
    let is_packed = load + record.len() >= file.load + file.bytes.len() + program::margin(file.bytes.len())
        && record.len() < file.bytes.len();
    PackedProgram { machine, file: if is_packed { DiscFile { load, bytes: record, ..file } } else { file }, is_packed }
}
