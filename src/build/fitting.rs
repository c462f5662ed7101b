//! Finds out whether a program fits its target's memory, by assembling it.

use super::placing::place;
use super::program::{LANGUAGE_FILE, PlacedProgram};
use super::title_page::language_menu;
use super::{BuildError, paging};
use crate::analysis::visits::visits;
use crate::engine::boot::StartUp;
use crate::engine::layouts::Speedups;
use crate::engine::pictures::{BYTES_A_PAGE, Paging};
use crate::engine::{Assembler, Engine, EngineConfig};
use crate::target::{BUFFERS, LANGUAGE_PAGES, WORKSPACE, ZERO_PAGE};
use std::ops::Range;

/// The program, or [`BuildError::Memory`].
pub fn fit(
    assembler: &mut Assembler,
    config: &EngineConfig,
    speedups: Speedups,
    paging: &Paging,
) -> Result<PlacedProgram, BuildError> {
    let engine = config.assemble(assembler, speedups, paging.clone())?;
    let (free_regions, records) = (free_regions(assembler, &engine)?, &config.picture_set.records);
    let resident: Vec<usize> = (0..records.len()).filter(|&record| paging.page_of(record).is_none()).collect();
    let sizes: Vec<usize> = resident.iter().map(|&record| records[record].len()).collect();
    let addresses = place(&sizes, &free_regions).map_err(|over| short_by(&engine, over))?;
    Ok(PlacedProgram { engine, free_regions, resident: resident.into_iter().zip(addresses).collect() })
}

/// Chooses the pictures to leave on the disc. The room for the rest is measured on an engine that pages just one.
pub fn plan_paging(assembler: &mut Assembler, config: &EngineConfig, speedups: Speedups) -> Result<Paging, BuildError> {
    let engine = config.assemble(assembler, speedups, Paging { pages: vec![vec![0]], buffer_sectors: 0 })?;
    let free_regions = free_regions(assembler, &engine)?;
    let (sizes, visits) = (config.picture_set.sizes(), records_seen(config));
    let plan_with_more = |bytes: usize| {
        let mut regions = free_regions.clone();
        let main = regions.last_mut()?;
        *main = main.start - BYTES_A_PAGE..main.end + bytes;
        paging::plan(&sizes, &visits, &regions)
    };
    plan_with_more(0).ok_or_else(|| {
        let amounts: Vec<usize> = (0..config.target.end).collect();
        short_by(&engine, amounts.partition_point(|&bytes| plan_with_more(bytes).is_none()))
    })
}

/// Those that an engine leaves for records. The main one is last, and may end before it starts.
fn free_regions(assembler: &mut Assembler, engine: &Engine) -> Result<Vec<Range<usize>>, BuildError> {
    let (target, sections, page_buffer) = (engine.target, &engine.sections, engine.pictures.page_buffer());
    let bounded =
        [(&sections.zero_page, ZERO_PAGE.end), (&sections.buffers, BUFFERS.end), (&sections.workspace, WORKSPACE.end)];
    if let Some(over) = bounded.iter().filter_map(|(used, end)| used.end.checked_sub(end + 1)).max() {
        return Err(short_by(engine, over + 1));
    }

    let data_end = sections.picture_index.end;
    if target.uses_low_memory() {
        let low = [sections.buffers.end..BUFFERS.end, LANGUAGE_PAGES, sections.workspace.end..WORKSPACE.end];
        return Ok(low.into_iter().chain(std::iter::once(data_end..page_buffer)).collect());
    }
    // With no screen above for it to lie in, start-up needs room of its own.
    let language_menu = &language_menu(&engine.packed_game.coded_texts);
    let language_file = &[LANGUAGE_FILE, target.machine.file_suffix].concat();
    let start_up = StartUp { address: data_end, engine, moves: &[], language_menu, language_file };
    let start_up_bytes = start_up.assemble(assembler)?.bytes.len();
    Ok(std::iter::once(data_end..page_buffer.min(target.end - start_up_bytes)).collect())
}

fn short_by(engine: &Engine, over: usize) -> BuildError {
    BuildError::Memory { display: engine.target.display, over }
}

/// The records in the order that a player might see them. Those of an animation recur, which keeps them on one page.
fn records_seen(EngineConfig { rules, picture_set, .. }: &EngineConfig) -> Vec<usize> {
    const CYCLES: usize = 8;
    let mut rooms = visits(rules.game);
    rooms.dedup_by_key(|room| picture_set.rooms[*room]);
    let seen_in = |room: usize| {
        let layers = picture_set.layers.iter().filter(move |layer| usize::from(layer.overlay.room) == room);
        let frames = std::iter::repeat_n(layers.clone().filter(|layer| layer.overlay.frame > 0), CYCLES).flatten();
        picture_set.rooms[room].into_iter().chain(layers.chain(frames).map(|layer| layer.record))
    };
    rooms.into_iter().flat_map(seen_in).chain(picture_set.close_ups.iter().map(|&(_, record)| record)).collect()
}
