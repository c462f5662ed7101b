//! One program: the engine for one target and one layout, with its data placed in memory.

use super::disc::DiscFile;
use super::title_page::language_menu;
use crate::engine::boot::{self, StartUp};
use crate::engine::{self, Assembler, AssemblyError, Engine};
use std::ops::Range;
use std::sync::Arc;

/// The data files' names start with these.
pub const LANGUAGE_FILE: &str = "TEXT";
pub const PAGES_FILE: &str = "PICS";

pub struct PlacedProgram {
    pub engine: Engine,
    /// The regions that the engine leaves for records, the main one last.
    pub free_regions: Vec<Range<usize>>,
    /// Each record that stays in memory, and its address.
    pub resident: Vec<(usize, usize)>,
}

impl PlacedProgram {
    /// Where the resident records lie.
    pub fn record_ranges(&self) -> impl Iterator<Item = Range<usize>> {
        self.resident.iter().map(|&(record, start)| start..start + self.engine.pictures.set.records[record].len())
    }

    /// The part of a free region that records take.
    pub fn used_part(&self, region: &Range<usize>) -> Range<usize> {
        let ends = self.record_ranges().filter(|record| region.contains(&record.start)).map(|record| record.end);
        region.start..ends.max().unwrap_or(region.start)
    }

    /// The engine and its data, then what belongs below the program, then start-up, which moves that down and is
    /// given too.
    pub fn file(
        &self,
        assembler: &mut Assembler,
        language_file: &str,
        pages_file: &str,
    ) -> Result<(DiscFile, Arc<engine::Assembly>), AssemblyError> {
        let (engine, origin) = (&self.engine, self.engine.target.origin());
        let mut memory = vec![0; engine.target.end];
        let mut put = |address: usize, bytes: &[u8]| memory[address..][..bytes.len()].copy_from_slice(bytes);
        put(origin, &engine.bytes);
        put(engine.sections.logic.start, &engine.packed_game.packed.logic);
        if let [only] = &engine.language_files[..] {
            put(engine.sections.language.start, only);
        }
        let index = engine.pictures.index(&self.resident, pages_file).into_iter().flat_map(|(_, bytes)| bytes);
        put(engine.sections.picture_index.start, &index.collect::<Vec<_>>());
        self.resident.iter().for_each(|&(record, address)| put(address, &self.engine.pictures.set.records[record]));

        let (mut bytes, mut moves) = (Vec::new(), Vec::new());
        for used in self.free_regions.iter().rev().map(|region| self.used_part(region)) {
            if used.start >= origin {
                bytes.extend(&memory[origin..used.end]);
            } else if !used.is_empty() {
                moves.push((origin + bytes.len()..origin + bytes.len() + used.len(), used.start));
                bytes.extend(&memory[used]);
            }
        }
        let language_menu = &language_menu(&engine.packed_game.coded_texts);
        let start_up = StartUp { address: origin + bytes.len(), engine, moves: &moves, language_menu, language_file };
        let start_up = start_up.assemble(assembler)?;
        bytes.extend(&start_up.bytes);
        let name = engine.target.machine.program_file.into();
        Ok((DiscFile { name, load: origin, start: boot::entry(&start_up), bytes }, start_up))
    }
}
