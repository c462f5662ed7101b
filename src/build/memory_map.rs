//! Where every byte of a program's 32K goes.

use super::program::PlacedProgram;
use crate::target::{BUFFERS, LANGUAGE_PAGES, MEMORY_TOP, WORKSPACE, ZERO_PAGE};
use serde::Serialize;
use std::ops::Range;

/// What a region of memory is used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum RegionKind {
    System,
    Engine,
    Database,
    Pictures,
    Screen,
    Free,
}

/// A part of a machine's memory.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Region {
    pub name: &'static str,
    pub start: usize,
    pub length: usize,
    pub kind: RegionKind,
}

/// The regions in order, with no gaps.
pub fn memory_map(program: &PlacedProgram) -> Vec<Region> {
    let (target, sections) = (program.engine.target, program.engine.sections.clone());
    let text = sections.language.start..sections.language.start + program.engine.packed_game.packed.texts[0].len();
    let screen_name = target.shadow.map_or("Screen", |_| "Used while loading; the screen is in shadow RAM");

    // Each lies over those before it.
    let mut layers: Vec<(Range<usize>, &'static str, RegionKind)> = vec![
        (0..MEMORY_TOP, "Operating system", RegionKind::System),
        (0x100..0x200, "Stack", RegionKind::System),
        (WORKSPACE.end..target.origin(), "Disc filing system", RegionKind::System),
        (target.origin()..target.end, "Used while loading", RegionKind::System),
        (target.end..MEMORY_TOP, screen_name, RegionKind::Screen),
    ];
    layers.extend([ZERO_PAGE, BUFFERS, LANGUAGE_PAGES, WORKSPACE].map(|range| (range, "Unused", RegionKind::System)));
    let free_name = |region: &Range<usize>| if region.start < target.origin() { "Free for pictures" } else { "Free" };
    layers.extend(program.free_regions.iter().map(|region| (region.clone(), free_name(region), RegionKind::Free)));
    layers.extend([
        (sections.zero_page, "Engine's zero page", RegionKind::Engine),
        (sections.word_buffer, "Engine's buffers", RegionKind::Engine),
        (sections.buffers, "Engine's buffers", RegionKind::Engine),
        (sections.workspace, "Engine's variables", RegionKind::Engine),
        (sections.font_copy.unwrap_or_default(), "Font", RegionKind::Engine),
        (sections.code, "Engine's code", RegionKind::Engine),
        (sections.logic, "Logic", RegionKind::Database),
        (sections.language, "Engine's own words and letters", RegionKind::Engine),
        (text, "Text and words", RegionKind::Database),
        (sections.picture_index, "Index of pictures", RegionKind::Pictures),
        (program.engine.pictures.page_buffer()..target.end, "Buffer for paged pictures", RegionKind::Pictures),
    ]);
    layers.extend(program.record_ranges().map(|record| (record, "Picture data", RegionKind::Pictures)));

    let mut bytes = vec![("", RegionKind::System); MEMORY_TOP];
    layers.into_iter().for_each(|(range, name, kind)| bytes[range].fill((name, kind)));
    let region = |start: &mut usize, run: &[(&'static str, RegionKind)]| {
        let (name, kind) = run[0];
        Some(Region { name, start: std::mem::replace(start, *start + run.len()), length: run.len(), kind })
    };
    bytes.chunk_by(|a, b| a == b).scan(0, region).collect()
}
