//! What a build chose, and what it came to.

use super::memory_map::{Region, RegionKind, memory_map};
use super::program::PlacedProgram;
use crate::codec::Coding;
use crate::disc::Disc;
use crate::engine::Engine;
use crate::game::language::text_findings;
use crate::game::{Display, Game, Layout};
use serde::Serialize;

/// Its first four fields are the Model B's, or the Master's on a disc for that alone.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Report {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Exclude<Layout, 'auto'>"))]
    pub layout: Layout,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Exclude<Display, 'auto'>"))]
    pub display: Display,
    pub pictures_resident: bool,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "ByteCounts"))]
    pub bytes: Bytes,
    pub machines: Vec<MachineReport>,
    pub languages: Vec<String>,
    pub disc_bytes_free: usize,
    /// What was chosen, and why.
    pub reasons: Vec<String>,
    /// What the user may want to look at.
    pub notes: Vec<String>,
}

/// The disc's program for one machine.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct MachineReport {
    /// `b` or `master`.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Model"))]
    pub model: &'static str,
    pub layout: Layout,
    pub display: Display,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "ByteCounts"))]
    pub bytes: Bytes,
    /// Repeats count once.
    pub pictures: usize,
    pub pictures_paged: usize,
    pub memory: Vec<Region>,
}

/// Where a program's bytes go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "ByteCounts"))]
pub struct Bytes {
    /// All that the layout holds of the game, in one language.
    pub database: usize,
    /// All else that stays in memory, variables and font too, but for the screen and the pictures.
    pub engine: usize,
    /// In memory or not, with their index and the tables that decode them.
    pub pictures: usize,
    /// What the game can grow by, in its text, logic or pictures.
    pub free: usize,
    /// Further memory, below the program, that can hold only pictures.
    pub free_for_pictures: usize,
}

impl Report {
    pub(super) fn new(game: &Game, programs: &[PlacedProgram], disc: &Disc, reasons: Vec<String>) -> Self {
        let machines: Vec<_> = programs.iter().map(MachineReport::new).collect();
        let MachineReport { layout, display, bytes, pictures_paged, .. } = machines[0];
        let coded_texts = &programs[0].engine.packed_game.coded_texts;
        let languages: Vec<_> = coded_texts.iter().map(|coded_text| coded_text.language.clone()).collect();

        let mut notes = Vec::new();
        for coded_text in coded_texts.iter().filter(|coded_text| !coded_text.respelt.is_empty()) {
            notes.push(format!("{}: this display shows {}.", coded_text.language, coded_text.respelt.join(", ")));
        }
        let findings = text_findings(game).into_iter();
        let on_disc = findings.filter(|finding| languages.contains(&finding.language));
        notes.extend(on_disc.map(|finding| format!("{}: {}", finding.language, finding.message)));
        notes.extend_from_slice(&programs[0].engine.pictures.set.notes);

        let (pictures_resident, disc_bytes_free) = (pictures_paged == 0, disc.free_bytes());
        Self { layout, display, pictures_resident, bytes, machines, languages, disc_bytes_free, reasons, notes }
    }
}

impl MachineReport {
    fn new(program: &PlacedProgram) -> Self {
        let Engine { target, packed_game, pictures, sections, .. } = &program.engine;
        let (picture_set, packed) = (&pictures.set, &packed_game.packed);
        let table_bytes: usize = picture_set.painters.iter().map(|painter| painter.table_bytes()).sum();
        let memory = memory_map(program);
        let total =
            |kind| memory.iter().filter(|region| region.kind == kind).map(|region| region.length).sum::<usize>();
        let free = program.free_regions.last().map_or(0, |main| main.end - program.used_part(main).end);
        let bytes = Bytes {
            database: packed.database_bytes(),
            engine: total(RegionKind::Engine) + packed.phrase_bytes - table_bytes,
            pictures: picture_set.sizes().iter().sum::<usize>() + table_bytes + sections.picture_index.len(),
            free,
            free_for_pictures: total(RegionKind::Free) - free,
        };
        Self {
            model: target.machine.model.id(),
            layout: if packed_game.coding == Coding::Classic { Layout::Classic } else { Layout::Dense },
            display: target.display,
            bytes,
            pictures: picture_set.records.len(),
            pictures_paged: pictures.paging.pages.concat().len(),
            memory,
        }
    }
}
