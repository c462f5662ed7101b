//! Where every byte of a program's 32K goes.

use super::program::PlacedProgram;
use crate::target::{BUFFERS, LANGUAGE_PAGES, MEMORY_TOP, WORKSPACE, ZERO_PAGE};
use serde::Serialize;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Use {
    System,
    Engine,
    Database,
    Pictures,
    Screen,
    Free,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Region {
    pub name: &'static str,
    pub start: usize,
    pub length: usize,
    pub kind: Use,
}

/// The regions in order, with no gaps.
pub fn memory_map(program: &PlacedProgram) -> Vec<Region> {
    let (target, sections) = (program.engine.target, program.engine.sections.clone());
    let text = sections.language.start..sections.language.start + program.engine.packed_game.packed.texts[0].len();
    let screen_name = target.shadow.map_or("Screen", |_| "Used while loading; the screen is in shadow RAM");

    // Each lies over those before it.
    let mut layers: Vec<(Range<usize>, &'static str, Use)> = vec![
        (0..MEMORY_TOP, "Operating system", Use::System),
        (0x100..0x200, "Stack", Use::System),
        (WORKSPACE.end..target.origin(), "Disc filing system", Use::System),
        (target.origin()..target.end, "Used while loading", Use::System),
        (target.end..MEMORY_TOP, screen_name, Use::Screen),
    ];
    layers.extend([ZERO_PAGE, BUFFERS, LANGUAGE_PAGES, WORKSPACE].map(|range| (range, "Unused", Use::System)));
    let free_name = |region: &Range<usize>| if region.start < target.origin() { "Free for pictures" } else { "Free" };
    layers.extend(program.free_regions.iter().map(|region| (region.clone(), free_name(region), Use::Free)));
    layers.extend([
        (sections.zero_page, "Engine's zero page", Use::Engine),
        (sections.word_buffer, "Engine's buffers", Use::Engine),
        (sections.buffers, "Engine's buffers", Use::Engine),
        (sections.workspace, "Engine's variables", Use::Engine),
        (sections.font_copy.unwrap_or_default(), "Font", Use::Engine),
        (sections.code, "Engine's code", Use::Engine),
        (sections.logic, "Logic", Use::Database),
        (sections.language, "Engine's own words and letters", Use::Engine),
        (text, "Text and words", Use::Database),
        (sections.picture_index, "Index of pictures", Use::Pictures),
        (program.engine.pictures.page_buffer()..target.end, "Buffer for paged pictures", Use::Pictures),
    ]);
    layers.extend(program.record_ranges().map(|record| (record, "Picture data", Use::Pictures)));

    let mut bytes = vec![("", Use::System); MEMORY_TOP];
    layers.into_iter().for_each(|(range, name, kind)| bytes[range].fill((name, kind)));
    let region = |start: &mut usize, run: &[(&'static str, Use)]| {
        let (name, kind) = run[0];
        Some(Region { name, start: std::mem::replace(start, *start + run.len()), length: run.len(), kind })
    };
    bytes.chunk_by(|a, b| a == b).scan(0, region).collect()
}
