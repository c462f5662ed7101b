//! The source that chooses a picture, fetches it and hands it to a painter, and the index that it reads.

use super::locale::Tables;
use super::{Source, asm_files, painters};
use crate::disc::SECTOR_SIZE;
use crate::game::art::FRAMES;
use crate::game::{Condition, Test};
use crate::save::running_sums;
use crate::target::{BANK_BYTES, Target};
use std::collections::BTreeSet;

/// In the table of overlays, in place of a test.
const SWAP_COUNTER: u8 = 0x80;

/// The pictures of one program. A record is one picture or overlay, coded for a painter.
pub struct Pictures<'a> {
    pub target: Target,
    pub painters: &'a [painters::Parameters],
    pub records: &'a [Vec<u8>],
    /// How many of the records, from the first, are line pictures.
    pub line_records: usize,
    /// A painter stops at `record_end`.
    pub needs_ends: bool,
    /// Each room's record.
    pub rooms: &'a [Option<usize>],
    /// Each close-up's number and record.
    pub close_ups: &'a [(u8, usize)],
    pub layers: &'a [Layer],
    /// The records of each page that is read from the disc.
    pub pages: &'a [Vec<usize>],
    pub page_buffer: usize,
}

/// An overlay.
pub struct Layer {
    /// The record that it goes over: its room's, or a close-up's.
    pub under: usize,
    pub room: usize,
    pub record: usize,
    pub conditions: Vec<Condition>,
    pub spare_counter: Option<i16>,
    /// Its place in an animation, or 0.
    pub frame: u8,
}

impl Pictures<'_> {
    pub(super) fn source(&self) -> Source {
        let mut source = Source::default();
        source
            .switch("PICTURES", !self.records.is_empty())
            .switch("HAS_BITMAPS", self.line_records < self.records.len())
            .switch("PAGED", !self.pages.is_empty())
            .switch("PAGES_FIT_A_BANK", self.pages_fit_a_bank())
            .constant("CLOSE_UP_COUNT", self.close_ups.len())
            .constant("ANIMATED_COUNT", self.animated().len());
        if !self.animated().is_empty() {
            asm_files!(source, "pictures/animate.asm").constant("FRAME_COUNT", usize::from(FRAMES));
        }
        if !self.records.is_empty() {
            let most_layers = (0..self.rooms.len()).map(|room| self.layers.iter().filter(|it| it.room == room).count());
            asm_files!(source, "pictures/choose.asm")
                .constant("ROOM_COUNT", self.rooms.len())
                .constant("LINE_RECORD_COUNT", self.line_records)
                .constant("MOST_LAYERS", 1 + most_layers.max().unwrap_or(0))
                .switch("INDEX_BY_ROOM", self.is_indexed_by_room())
                .switch("OVERLAYS", !self.layers.is_empty())
                .switch("OVERLAY_COUNTERS", self.layers.iter().any(|layer| layer.spare_counter.is_some()))
                .switch("RECORD_ENDS", self.has_ends());
        }
        if self.records.len() == self.line_records {
            // Otherwise the bitmap painter says.
            source.switch("COLOUR_CHANGES", false);
        }
        if !self.pages.is_empty() {
            asm_files!(source, "pictures/paging.asm")
                .constant("PAGE_COUNT", self.pages.len())
                .constant("PAGE_BUFFER", self.page_buffer);
        }
        source.include(&painters::source(self.painters));
        source
    }

    /// If so, they are all read into sideways RAM at the start.
    pub fn pages_fit_a_bank(&self) -> bool {
        (1..=BANK_BYTES).contains(&self.page_files().concat().len())
    }

    /// The pages as the disc holds them, each in whole sectors.
    pub fn page_files(&self) -> Vec<Vec<u8>> {
        let page = |records: &Vec<usize>| {
            let mut bytes: Vec<u8> = records.iter().flat_map(|&record| &self.records[record]).copied().collect();
            bytes.resize(bytes.len().next_multiple_of(SECTOR_SIZE), 0);
            bytes
        };
        self.pages.iter().map(page).collect()
    }

    /// What goes in the engine's `picture_index`. `resident` gives the records that stay in memory, with their
    /// addresses, and `pages_file` is where the others are.
    pub fn index_bytes(&self, resident: &[(usize, usize)], pages_file: &str) -> Vec<u8> {
        self.index(resident, pages_file).into_iter().flat_map(|(_, bytes)| bytes).collect()
    }

    /// Each record that belongs to an animation, with its frame.
    fn animated(&self) -> BTreeSet<(u8, u8)> {
        self.layers.iter().filter(|layer| layer.frame > 0).map(|layer| (number(layer.record), layer.frame)).collect()
    }

    fn has_ends(&self) -> bool {
        self.needs_ends || self.target.shadow.is_some()
    }

    /// If each record is some room's picture and nothing more, it can go by that room's number, which saves a table.
    fn is_indexed_by_room(&self) -> bool {
        let is_simple =
            self.pages.is_empty() && self.layers.is_empty() && self.close_ups.is_empty() && !self.has_ends();
        is_simple && self.painters.len() == 1 && self.rooms[0].is_none() && self.rooms.len() < 2 * self.records.len()
    }

    /// The tables' lengths do not depend on the arguments.
    pub(super) fn index(&self, resident: &[(usize, usize)], pages_file: &str) -> Tables {
        if self.records.is_empty() {
            return Tables::new();
        }
        let mut starts = vec![0; self.records.len()];
        resident.iter().for_each(|&(record, address)| starts[record] = address);
        for page in self.pages {
            page.iter().fold(self.page_buffer, |address, &record| {
                starts[record] = address;
                address + self.records[record].len()
            });
        }

        if self.is_indexed_by_room() {
            // A room that repeats a picture has the number of the first with it, in place of an address.
            let entry = |(room, &record): (usize, &Option<usize>)| {
                let first = self.rooms.iter().position(|&other| other == record).unwrap_or(0);
                record.filter(|_| first == room).map_or(first, |record| starts[record])
            };
            return split(
                ["record_starts_low", "record_starts_high"],
                self.rooms.iter().enumerate().skip(1).map(entry),
            )
            .into();
        }
        let mut tables = vec![
            ("room_records", self.rooms.iter().map(|record| record.map_or(0, number)).collect()),
            ("close_up_numbers", self.close_ups.iter().map(|&(number, _)| number).collect()),
            ("close_up_records", self.close_ups.iter().map(|&(_, record)| number(record)).collect()),
        ];
        tables.extend(split(["record_starts_low", "record_starts_high"], starts.iter().copied()));
        if self.has_ends() {
            let ends = starts.iter().zip(self.records).map(|(start, record)| start + record.len());
            tables.extend(split(["record_ends_low", "record_ends_high"], ends));
        }
        if !self.layers.is_empty() {
            tables.push(("overlays", self.overlays()));
        }
        let (records, frames): (Vec<_>, Vec<_>) = self.animated().into_iter().unzip();
        if !records.is_empty() {
            tables.extend([("animated_records", records), ("animated_frames", frames)]);
        }
        if !self.pages.is_empty() {
            tables.extend(self.page_tables(pages_file));
        }
        tables
    }

    fn page_tables(&self, pages_file: &str) -> Tables {
        let pages = self.page_files();
        let page_number = |record| self.pages.iter().position(|page| page.contains(&record)).map_or(0, number);
        let sizes: Vec<usize> = pages.iter().map(|page| page.len() / SECTOR_SIZE).collect();
        let firsts = sizes.iter().scan(0, |next, size| Some(std::mem::replace(next, *next + size)));
        let sums = pages.iter().map(|page| u16::from_le_bytes(running_sums(page.iter())).into());
        let mut tables = vec![
            ("record_pages", (0..self.records.len()).map(page_number).collect()),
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
        for layer in self.layers {
            bytes.extend([number(layer.under), number(layer.record)]);
            let rooms = (0..self.rooms.len()).filter(|&room| self.rooms[room] == Some(layer.under));
            let room_test = rooms.ne([layer.room]).then_some((Test::At as u8, layer.room as i16));
            let swap = layer.spare_counter.map(|counter| (SWAP_COUNTER, counter));
            let conditions = layer.conditions.iter().map(|condition| (condition.test as u8, condition.argument));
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
    let (low, high) = words.map(|word| (word as u8, (word >> 8) as u8)).unzip();
    [(labels[0], low), (labels[1], high)]
}
