//! The video circuits, and the television's beam that they steer.
//!
//! As a field goes by, each line notes the bytes that it was given and the ULA's settings for them. At vertical sync
//! those notes are painted into the frame.

mod crtc;
mod frame;
mod glyphs;
mod painter;
mod teletext;
mod ula;

#[cfg(test)]
pub use frame::Area;
pub use frame::Frame;

use super::{Model, NEVER};
use crtc::{Crtc, LinePart};
use painter::{CharacterRun, FramePainter};
use teletext::{Attributes, Teletext};
use ula::Ula;

/// The first line after vertical sync, and the first dot after horizontal sync, that the frame shows.
const FIRST_LINE: u32 = 24;
const FIRST_DOT: i64 = 176;
const DOTS_PER_CYCLE: i64 = 8;
/// A television that has had no vertical sync for this many lines flies back by itself.
const FREE_RUNNING_LINES: u32 = 384;
/// The teletext chip's pixels come out this many characters after its input.
const TELETEXT_DELAY: u8 = 2;

// The 6845's address lines.
const TELETEXT_ADDRESSING: u16 = 0x2000;
const PAST_TOP_OF_RAM: u16 = 0x1000;
const UPPER_TELETEXT_PAGE: u16 = 0x0800;

#[derive(Clone, Default)]
pub struct Video {
    pub crtc: Crtc,
    ula: Ula,
    teletext: Teletext,
    model: Model,
    pub screen_size: u16,
    /// The level of the vertical sync pin, and when it next follows the 6845's counters.
    pub vsync: bool,
    vsync_due: u64,
    /// The time that has been caught up to, and the latest time by which to do so again.
    time: u64,
    pub due: u64,
    beam_line: u32,
    beam_start: u64,
    pub drawing: bool,
    /// Whether this field has been noted from its start.
    noting: bool,
    painter: FramePainter,
}

impl Video {
    pub fn new(model: Model) -> Self {
        Self { model, vsync_due: NEVER, drawing: true, ..Self::default() }
    }

    pub fn frame(&self) -> &Frame {
        &self.painter.frame
    }

    pub fn write_crtc(&mut self, address: u16, value: u8) {
        self.crtc.write(address, value);
        self.watch_vsync();
        self.schedule();
    }

    pub fn write_ula(&mut self, address: u16, value: u8) {
        self.ula.write(address, value);
        // The slow clock keeps in step with the 1 MHz bus.
        self.time += self.time & u64::from(self.ula.clock_shift());
        self.schedule();
    }

    pub fn catch_up(&mut self, now: u64, ram: &[u8]) {
        let shift = self.ula.clock_shift();
        loop {
            let characters = now.min(self.vsync_due).saturating_sub(self.time) >> shift;
            if characters > 0 {
                self.run(characters.min(self.crtc.characters_left().into()) as u32, ram);
            } else if now >= self.vsync_due {
                self.follow_vsync();
            } else {
                break;
            }
        }
        self.schedule();
    }

    /// While drawing, each line is fetched as it ends, so that the program and the beam race as they really do.
    #[inline]
    fn schedule(&mut self) {
        let characters = if self.noting { self.crtc.characters_left() } else { self.crtc.characters_without_vsync() };
        self.due = self.vsync_due.min(self.time + (u64::from(characters) << self.ula.clock_shift()));
    }

    #[inline]
    fn run(&mut self, characters: u32, ram: &[u8]) {
        let shift = self.ula.clock_shift();
        let segment = self.crtc.run(characters);
        if self.noting && segment.shown > 0 {
            self.note(&segment, ram);
        }
        if let Some(half_characters) = segment.sync {
            self.beam_start = self.time + (u64::from(half_characters) << shift >> 1);
            self.beam_line = self.beam_line.wrapping_add(1);
            if self.beam_line == FREE_RUNNING_LINES {
                self.fly_back(0);
            }
        }
        self.time += u64::from(characters) << shift;
        if segment.ended_shown_line {
            self.teletext.end_line();
        }
        if segment.ended_line {
            self.watch_vsync();
        }
    }

    #[inline]
    fn watch_vsync(&mut self) {
        if self.crtc.in_vsync != self.vsync && self.vsync_due == NEVER {
            self.vsync_due = self.time + (u64::from(self.crtc.vsync_delay()) << self.ula.clock_shift());
        }
    }

    fn follow_vsync(&mut self) {
        self.vsync_due = NEVER;
        self.vsync = self.crtc.in_vsync;
        if !self.vsync {
            self.teletext.start_field();
        } else if self.beam_line > FIRST_LINE {
            // Both fields are shown in the same place, so the one with a line more starts a line earlier.
            self.fly_back(if self.crtc.late { u32::MAX } else { 0 });
        }
    }

    fn fly_back(&mut self, line: u32) {
        if self.noting {
            self.painter.paint();
        }
        self.noting = self.drawing;
        self.beam_line = line;
    }

    fn note(&mut self, segment: &LinePart, ram: &[u8]) {
        let Some(skew) = self.crtc.display_skew() else { return };
        let teletext = self.ula.shows_teletext();
        // The fourth raster line blanks a bitmap, which makes the gaps between the rows of MODEs 3 and 6.
        if !teletext && segment.raster & 8 != 0 && self.crtc.cursor_in(segment).is_none() {
            return;
        }
        let mut buffer = [0; 256];
        let bytes = &mut buffer[..segment.shown as usize];
        self.fetch(segment.address.wrapping_add(if teletext { 0 } else { skew.into() }), segment.raster, ram, bytes);
        self.teletext.take_in(bytes);

        let Some(line) = self.painter.line(self.beam_line.wrapping_sub(FIRST_LINE) as usize) else { return };
        let beam = self.time.wrapping_sub(self.beam_start) as i64 * DOTS_PER_CYCLE - FIRST_DOT;
        let width = self.ula.character_width() as i64;
        let dot_after = |characters: u32| (beam + i64::from(characters) * width).min(i16::MAX.into()) as i32;
        if let Some(characters) = self.crtc.cursor_in(segment) {
            line.cursor = Some((dot_after(characters), self.ula));
        }
        if teletext || segment.raster & 8 == 0 {
            let x = dot_after((skew + if teletext { TELETEXT_DELAY } else { 0 }).into());
            let place = if teletext { self.teletext.place } else { Default::default() };
            line.add(CharacterRun { x, length: bytes.len(), ula: self.ula, place }, bytes);
        }
    }

    /// Turns the 6845's addresses into the RAM's. Teletext takes a byte a character from one kilobyte; a bitmap takes
    /// eight, and wraps from the top of RAM to the start of the screen.
    fn fetch(&self, mut address: u16, raster: u8, ram: &[u8], mut bytes: &mut [u8]) {
        while !bytes.is_empty() {
            let to_end_of_page = 0x100 - usize::from(address & 0xff);
            let (run, rest) = bytes.split_at_mut(bytes.len().min(to_end_of_page));
            if address & TELETEXT_ADDRESSING != 0 {
                let upper = address & UPPER_TELETEXT_PAGE != 0 || !self.model.hardware().lower_teletext_page;
                let start = if upper { 0x7c00 } else { 0x3c00 } | usize::from(address & 0x3ff);
                run.copy_from_slice(&ram[start..][..run.len()]);
            } else {
                let wrap = if address & PAST_TOP_OF_RAM != 0 { self.screen_size } else { 0 };
                let cells = ram[usize::from((address << 3).wrapping_sub(wrap) & 0x7ff8)..].as_chunks::<8>().0;
                run.iter_mut().zip(cells).for_each(|(byte, cell)| *byte = cell[usize::from(raster & 7)]);
            }
            (address, bytes) = (address.wrapping_add(run.len() as u16), rest);
        }
    }

    pub fn teletext_rows(&self, ram: &[u8]) -> Option<Vec<String>> {
        let (start, columns, rows) = self.crtc.screen();
        let text_of = |row: u8| {
            let (mut bytes, mut attributes) = (vec![0; columns.into()], Attributes::default());
            self.fetch(start.wrapping_add(u16::from(row) * u16::from(columns)), 0, ram, &mut bytes);
            let text: String = bytes.iter().map(|&byte| attributes.next(byte).character()).collect();
            text.trim_ascii_end().to_owned()
        };
        self.ula.shows_teletext().then(|| (0..rows).map(text_of).collect())
    }
}
