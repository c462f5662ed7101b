//! Decodes pictures: a size and place in cells, then each cell's pattern, then each cell's two colours.

use super::cells::{CELL, COLUMNS, Pattern, PicturePiece, ROWS, SpectrumCell, mirrored, turned};
use super::releases::{Generation, Release};
use super::{Cursor, Ram};
use crate::game::art::Colour;

const TILE_BYTES: u16 = 256 * CELL as u16;
/// In the third generation the table of pictures has this much room, and its entries count from its end.
const TABLE_BYTES: u16 = 0x100;
/// The earlier generations were drawn for a screen of 40 columns, and keep its margin.
const MARGIN: u8 = 4;

/// A sound picture would give so many black cells as a run, so these bytes are memory that has been wiped.
const WIPED: [u8; 32] = [0; 32];

/// A pattern byte without this bit is a tile number. A colour byte with it starts a run.
const COMMAND: u8 = 0x80;
const MIRROR: u8 = 0x40;
const QUARTER_TURNS: u8 = 0x30;
/// How the next tile joins this one, if one does.
const JOIN: u8 = 0x0c;
const JOIN_OR: u8 = 0x04;
const JOIN_AND: u8 = 0x08;
const REPEAT: u8 = 0x02;
const UPPER_TILES: u8 = 0x01;

/// By number. One that is damaged is `None`.
pub fn read(memory: &Ram, release: &Release) -> Vec<Option<PicturePiece>> {
    let after_tiles = release.tiles + TILE_BYTES;
    let base = if release.generation == Generation::Third { after_tiles + TABLE_BYTES } else { 0 };
    let (table, base) = release.picture_table.unwrap_or((after_tiles, base));
    let mut entries = Cursor::at(memory, table);
    let mut next_piece = || decode(memory, release.tiles, release.generation, entries.word()?.checked_add(base)?);
    (0..release.picture_count).map(|_| next_piece()).collect()
}

/// The picture at `address`, made of the tiles at `tiles`.
pub fn decode(memory: &Ram, tiles: u16, generation: Generation, address: u16) -> Option<PicturePiece> {
    let tiles = Cursor::at(memory, tiles).bytes(TILE_BYTES.into())?.as_chunks().0;
    Decoder { stream: Cursor::at(memory, address), tiles, generation, last_tile: 0 }.piece()
}

struct Decoder<'a> {
    stream: Cursor<'a>,
    tiles: &'a [[u8; CELL]],
    generation: Generation,
    last_tile: u8,
}

impl Decoder<'_> {
    fn piece(mut self) -> Option<PicturePiece> {
        let (columns, rows) = (usize::from(self.stream.byte()?), usize::from(self.stream.byte()?));
        let (left, top) = match self.generation {
            Generation::Hulk => (0, 0),
            Generation::First | Generation::Second => (self.stream.byte()?.checked_sub(MARGIN)?, self.stream.byte()?),
            Generation::Third | Generation::Fourth => (self.stream.byte()?, self.stream.byte()?),
        };
        // In the fourth generation a scene says where most pieces go, and their own places mean nothing.
        let (x, y) = if self.generation == Generation::Fourth { (0, 0) } else { (left.into(), top.into()) };
        if columns * rows == 0 || x + columns > COLUMNS || y + rows > ROWS {
            return None;
        }
        let (patterns, attributes) = (self.patterns(columns * rows)?, self.attributes(columns * rows)?);
        let cells = patterns.into_iter().zip(attributes).take(columns * rows);
        let cells = cells.map(|(pattern, attribute)| SpectrumCell { pattern, ..self.colours(attribute) });
        Some(PicturePiece { corner: (left, top), columns, cells: cells.collect() })
    }

    fn is_late(&self) -> bool {
        self.generation >= Generation::Third
    }

    fn patterns(&mut self, cells: usize) -> Option<Vec<Pattern>> {
        let mut patterns = Vec::new();
        while patterns.len() < cells {
            let mut command = self.stream.byte()?;
            if command & COMMAND == 0 {
                self.last_tile = command | if self.is_late() { self.last_tile & COMMAND } else { 0 };
                patterns.push(self.tile(self.last_tile));
                continue;
            }
            let repeats = if command & REPEAT == 0 { 0 } else { self.stream.byte()? };
            let mut pattern = self.transformed_tile(command)?;
            while command & COMMAND != 0 && command & JOIN != 0 {
                let join = command & JOIN;
                let half = if self.generation == Generation::Fourth { self.last_tile & COMMAND } else { 0 };
                command = self.stream.byte()?;
                let other =
                    if command & COMMAND == 0 { self.tile(command | half) } else { self.transformed_tile(command)? };
                pattern = match join {
                    JOIN_OR => pattern | other,
                    JOIN_AND => pattern & other,
                    _ => pattern ^ other,
                };
            }
            patterns.extend(std::iter::repeat_n(pattern, usize::from(repeats) + 1));
        }
        Some(patterns)
    }

    fn tile(&self, number: u8) -> Pattern {
        Pattern::from_be_bytes(self.tiles[usize::from(number)])
    }

    /// Reads a tile number, and turns that tile clockwise and then mirrors it as the command says.
    fn transformed_tile(&mut self, command: u8) -> Option<Pattern> {
        self.last_tile = self.stream.byte()? | if command & UPPER_TILES == 0 { 0 } else { COMMAND };
        let turns = (command & QUARTER_TURNS) >> QUARTER_TURNS.trailing_zeros();
        let pattern = (0..turns).fold(self.tile(self.last_tile), |pattern, _| turned(pattern));
        Some(if command & MIRROR == 0 { pattern } else { mirrored(pattern) })
    }

    /// The byte that gives each cell's colours.
    fn attributes(&mut self, cells: usize) -> Option<Vec<u8>> {
        let (mut attributes, mut attribute) = (Vec::new(), 0);
        while attributes.len() < cells {
            if cells - attributes.len() >= WIPED.len() && self.stream.0.starts_with(&WIPED) {
                return None;
            }
            let byte = self.stream.byte()?;
            let count;
            (attribute, count) = match byte.checked_sub(COMMAND) {
                None => (byte, 1),
                Some(run) if self.is_late() => (attribute, run),
                Some(run) => (self.stream.byte()?, run + 1),
            };
            attributes.extend(std::iter::repeat_n(attribute, count.into()));
        }
        Some(attributes)
    }

    fn colours(&self, attribute: u8) -> SpectrumCell {
        if self.is_late() {
            return SpectrumCell::from_attribute(attribute);
        }
        let [paper, ink] = [attribute, attribute >> 4].map(Colour::from_spectrum);
        SpectrumCell { pattern: 0, paper, ink, bright: self.generation != Generation::Second || attribute & 0x08 != 0 }
    }
}
