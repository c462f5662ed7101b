//! The source that chooses a picture, fetches it and hands it to a painter, and the index that it reads.

use super::locale::AsmTables;
use super::{AsmSource, asm_files, painters};
use crate::codec::{low_and_high, offsets};
use crate::disc::SECTOR_SIZE;
use crate::game::Test;
use crate::game::art::{FRAMES, Overlay};
use crate::save::running_sums;
use crate::target::{BANK_BYTES, Target};
use std::collections::BTreeSet;
use std::sync::Arc;

/// In the table of overlays, in place of a test.
const SWAP_COUNTER: u8 = 0x80;

/// In the index: a page's start, size and checksum.
pub const BYTES_A_PAGE: usize = 5;

/// The pictures of one program.
#[derive(Clone)]
pub struct Pictures {
    pub target: Target,
    pub set: Arc<PictureSet>,
    pub paging: Paging,
}

/// A game's pictures for one kind of screen. A record is one picture or overlay, coded for a painter.
#[derive(Default)]
pub struct PictureSet {
    pub records: Vec<Vec<u8>>,
    /// Where each record is first used, for messages.
    pub places: Vec<String>,
    /// How many of the records, from the first, are line pictures.
    pub line_records: usize,
    /// Those that the records need.
    pub painters: Vec<painters::PainterKind>,
    /// Each room's record.
    pub rooms: Vec<Option<usize>>,
    /// Each close-up's number and record.
    pub close_ups: Vec<(u8, usize)>,
    pub layers: Vec<OverlayRecord>,
    pub notes: Vec<String>,
}

/// Which records are read from the disc. The default is none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Paging {
    /// The records of each page, in order.
    pub pages: Vec<Vec<usize>>,
    pub buffer_sectors: usize,
}

pub struct OverlayRecord {
    /// The record that it goes over: its room's, or a close-up's.
    pub under: usize,
    pub record: usize,
    pub overlay: Overlay,
}

impl PictureSet {
    pub fn sizes(&self) -> Vec<usize> {
        self.records.iter().map(Vec::len).collect()
    }
}

impl Paging {
    pub fn page_of(&self, record: usize) -> Option<usize> {
        self.pages.iter().position(|page| page.contains(&record))
    }
}

impl Pictures {
    /// It lies at the top of the program's memory.
    pub fn page_buffer(&self) -> usize {
        self.target.end - self.paging.buffer_sectors * SECTOR_SIZE
    }

    pub(super) fn add_to(&self, source: &mut AsmSource) {
        let (PictureSet { records, line_records, rooms, layers, .. }, pages) = (&*self.set, &self.paging.pages);
        source
            .switch("PICTURES", !records.is_empty())
            .switch("HAS_BITMAPS", *line_records < records.len())
            .switch("PAGED", !pages.is_empty())
            .switch("PAGES_FIT_A_BANK", self.pages_fit_a_bank())
            .constant("CLOSE_UP_COUNT", self.set.close_ups.len())
            .constant("ANIMATED_COUNT", self.animated().len());
        if !self.animated().is_empty() {
            asm_files!(source, "pictures/animate.asm").constant("FRAME_COUNT", usize::from(FRAMES));
        }
        if !records.is_empty() {
            let most_layers =
                (0..rooms.len()).map(|room| layers.iter().filter(|it| usize::from(it.overlay.room) == room).count());
            asm_files!(source, "pictures/choose.asm")
                .constant("ROOM_COUNT", rooms.len())
                .constant("LINE_RECORD_COUNT", *line_records)
                .constant("MOST_LAYERS", 1 + most_layers.max().unwrap_or(0))
                .switch("INDEX_BY_ROOM", self.is_indexed_by_room())
                .switch("OVERLAYS", !layers.is_empty())
                .switch("OVERLAY_COUNTERS", layers.iter().any(|layer| layer.overlay.spare_counter.is_some()))
                .switch("RECORD_ENDS", self.has_ends());
        }
        if records.len() == *line_records {
            // Otherwise the bitmap painter says.
            source.switch("COLOUR_CHANGES", false);
        }
        if !pages.is_empty() {
            asm_files!(source, "pictures/paging.asm")
                .constant("PAGE_COUNT", pages.len())
                .constant("PAGE_BUFFER", self.page_buffer());
        }
        painters::add_to(source, &self.set.painters);
    }

    /// If so, they are all read into sideways RAM at the start.
    pub fn pages_fit_a_bank(&self) -> bool {
        (1..=BANK_BYTES).contains(&self.page_files().concat().len())
    }

    /// The pages as the disc holds them, each in whole sectors.
    pub fn page_files(&self) -> Vec<Vec<u8>> {
        let page = |records: &Vec<usize>| {
            let mut bytes: Vec<u8> = records.iter().flat_map(|&record| &self.set.records[record]).copied().collect();
            bytes.resize(bytes.len().next_multiple_of(SECTOR_SIZE), 0);
            bytes
        };
        self.paging.pages.iter().map(page).collect()
    }

    /// Each record that belongs to an animation, with its frame.
    fn animated(&self) -> BTreeSet<(u8, u8)> {
        let frames = self.set.layers.iter().map(|layer| (number(layer.record), layer.overlay.frame));
        frames.filter(|&(_, frame)| frame > 0).collect()
    }

    /// The classic line painter stops at a record's end, and so does copying one to shadow RAM.
    fn has_ends(&self) -> bool {
        let is_classic =
            |it: &painters::PainterKind| matches!(it, painters::PainterKind::Lines(it) if it.codes.is_none());
        self.set.painters.iter().any(is_classic) || self.target.shadow.is_some()
    }

    /// If each record is some room's picture and nothing more, it can go by that room's number, which saves a table.
    fn is_indexed_by_room(&self) -> bool {
        let PictureSet { records, painters, rooms, close_ups, layers, .. } = &*self.set;
        let is_simple = self.paging.pages.is_empty() && layers.is_empty() && close_ups.is_empty() && !self.has_ends();
        is_simple && painters.len() == 1 && rooms[0].is_none() && rooms.len() < 2 * records.len()
    }

    /// What goes in the engine's `picture_index`. `resident` gives the records that stay in memory, with their
    /// addresses, and `pages_file` is where the others are. The tables' lengths do not depend on those.
    pub fn index(&self, resident: &[(usize, usize)], pages_file: &str) -> AsmTables {
        let (PictureSet { records, rooms, close_ups, layers, .. }, pages) = (&*self.set, &self.paging.pages);
        if records.is_empty() {
            return AsmTables::new();
        }
        let mut starts = vec![0; records.len()];
        resident.iter().for_each(|&(record, address)| starts[record] = address);
        for page in pages {
            let addresses = offsets(self.page_buffer(), page.iter().map(|&record| records[record].len()));
            page.iter().zip(addresses).for_each(|(&record, address)| starts[record] = address);
        }

        if self.is_indexed_by_room() {
            // A room that repeats a picture has the number of the first with it, in place of an address.
            let entry = |(room, &record): (usize, &Option<usize>)| {
                let first = rooms.iter().position(|&other| other == record).unwrap_or(0);
                record.filter(|_| first == room).map_or(first, |record| starts[record])
            };
            return split(["record_starts_low", "record_starts_high"], rooms.iter().enumerate().skip(1).map(entry))
                .into();
        }
        let mut tables = vec![
            ("room_records", rooms.iter().map(|record| record.map_or(0, number)).collect()),
            ("close_up_numbers", close_ups.iter().map(|&(number, _)| number).collect()),
            ("close_up_records", close_ups.iter().map(|&(_, record)| number(record)).collect()),
        ];
        tables.extend(split(["record_starts_low", "record_starts_high"], starts.iter().copied()));
        if self.has_ends() {
            let ends = starts.iter().zip(records).map(|(start, record)| start + record.len());
            tables.extend(split(["record_ends_low", "record_ends_high"], ends));
        }
        if !layers.is_empty() {
            tables.push(("overlays", self.overlays()));
        }
        let (animated, frames): (Vec<_>, Vec<_>) = self.animated().into_iter().unzip();
        if !animated.is_empty() {
            tables.extend([("animated_records", animated), ("animated_frames", frames)]);
        }
        if !pages.is_empty() {
            tables.extend(self.page_tables(pages_file));
        }
        tables
    }

    fn page_tables(&self, pages_file: &str) -> AsmTables {
        let pages = self.page_files();
        let page_number = |record| self.paging.page_of(record).map_or(0, number);
        let sizes: Vec<usize> = pages.iter().map(|page| page.len() / SECTOR_SIZE).collect();
        let firsts = offsets(0, sizes.iter().copied());
        let sums = pages.iter().map(|page| u16::from_le_bytes(running_sums(page.iter())).into());
        let mut tables = vec![
            ("record_pages", (0..self.set.records.len()).map(page_number).collect()),
            // The catalogue pads with spaces, which the comparison's mask turns to 0.
            ("pages_name", format!("{pages_file:\0<7}").into()),
            ("page_sizes", sizes.iter().map(|&size| size as u8).collect()),
        ];
        tables.extend(split(["page_starts_low", "page_starts_high"], firsts));
        tables.extend(split(["page_sums_low", "page_sums_high"], sums));
        tables
    }

    /// As `list_layers` reads it.
    fn overlays(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for &OverlayRecord { under, record, ref overlay } in &self.set.layers {
            bytes.extend([number(under), number(record)]);
            let rooms = (0..self.set.rooms.len()).filter(|&room| self.set.rooms[room] == Some(under));
            let room_test = rooms.ne([usize::from(overlay.room)]).then_some((Test::At as u8, overlay.room as i16));
            let swap = overlay.spare_counter.map(|counter| (SWAP_COUNTER, counter));
            let conditions = overlay.conditions.iter().map(|condition| (condition.test as u8, condition.argument));
            for (test, argument) in room_test.into_iter().chain(swap).chain(conditions).chain(swap) {
                bytes.push(test);
                bytes.extend(argument.to_le_bytes());
            }
            bytes.push(0);
        }
        bytes.push(0);
        bytes
    }
}

/// The engine counts records and pages from 1.
fn number(index: usize) -> u8 {
    index as u8 + 1
}

/// A table of low bytes and one of high bytes.
fn split(labels: [&'static str; 2], words: impl Iterator<Item = usize>) -> [(&'static str, Vec<u8>); 2] {
    let [low, high] = low_and_high(words);
    [(labels[0], low), (labels[1], high)]
}
