//! Pictures as the Spectrum holds them: cells of 8 by 8 pixels, each in two colours.

use crate::game::Condition;
use crate::game::art::{Colour, HEIGHT, Image, Overlay, Picture, Source, WIDTH};

pub const CELL: usize = 8;
pub const COLUMNS: usize = WIDTH / CELL;
pub const ROWS: usize = HEIGHT / CELL;
/// A channel's level in a colour that is not bright.
const DIM: u8 = 0xcd;

/// A cell's rows, with the top one in the highest byte. A set bit is ink.
pub type Pattern = u64;

pub fn is_set(pattern: Pattern, x: usize, y: usize) -> bool {
    (pattern << (y * CELL + x)).leading_ones() > 0
}

pub fn mirrored(pattern: Pattern) -> Pattern {
    pattern.reverse_bits().swap_bytes()
}

/// A quarter turn clockwise.
pub fn turned(pattern: Pattern) -> Pattern {
    let pixels = (0..CELL * CELL).map(|pixel| is_set(pattern, pixel / CELL, CELL - 1 - pixel % CELL));
    pixels.fold(0, |result, is_ink| result << 1 | Pattern::from(is_ink))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SpectrumCell {
    pub pattern: Pattern,
    pub paper: Colour,
    pub ink: Colour,
    pub bright: bool,
}

impl SpectrumCell {
    /// An empty cell in the colours of one of the Spectrum's own attribute bytes.
    pub fn from_attribute(attribute: u8) -> Self {
        let [paper, ink] = [attribute >> 3, attribute].map(Colour::from_spectrum);
        Self { pattern: 0, paper, ink, bright: attribute & 0x40 != 0 }
    }
}

/// A picture, or a part of one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PicturePiece {
    /// The column and row of its top left cell.
    pub corner: (u8, u8),
    pub columns: usize,
    /// Row by row.
    pub cells: Vec<SpectrumCell>,
}

impl PicturePiece {
    /// A whole picture, all black.
    pub fn blank() -> Self {
        Self { corner: (0, 0), columns: COLUMNS, cells: vec![SpectrumCell::default(); COLUMNS * ROWS] }
    }

    /// Copies a piece on to this whole picture, leaving out whatever falls outside.
    pub fn draw_at(&mut self, piece: &Self, (left, top): (u8, u8)) {
        for (at, &cell) in piece.cells.iter().enumerate() {
            let (x, y) = (usize::from(left) + at % piece.columns, usize::from(top) + at / piece.columns);
            if x < COLUMNS && y < ROWS {
                self.cells[y * COLUMNS + x] = cell;
            }
        }
    }

    pub fn draw(&mut self, piece: &Self) {
        self.draw_at(piece, piece.corner);
    }

    /// Changes every ink and paper.
    pub fn recolour(&mut self, change: impl Fn(Colour) -> Colour) {
        self.cells.iter_mut().for_each(|cell| (cell.ink, cell.paper) = (change(cell.ink), change(cell.paper)));
    }

    /// Some cells of this whole picture.
    pub fn part(&self, (left, top): (usize, usize), (columns, rows): (usize, usize)) -> Self {
        let cells = (0..columns * rows).map(|at| self.cells[(top + at / columns) * COLUMNS + left + at % columns]);
        Self { corner: (left as u8, top as u8), columns, cells: cells.collect() }
    }

    /// The smallest part of this whole picture that holds all in which it differs from another.
    pub fn difference_from(&self, other: &Self) -> Option<Self> {
        let changed = || (0..self.cells.len()).filter(|&at| self.cells[at] != other.cells[at]);
        let (left, right) = (changed().map(|at| at % COLUMNS).min()?, changed().map(|at| at % COLUMNS).max()?);
        let (top, bottom) = (changed().next()? / COLUMNS, changed().next_back()? / COLUMNS);
        Some(self.part((left, top), (right + 1 - left, bottom + 1 - top)))
    }

    pub fn image(&self) -> Image {
        Image::from_fn(self.columns * CELL, self.cells.len() / self.columns * CELL, |x, y| {
            let SpectrumCell { pattern, paper, ink, bright } = self.cells[y / CELL * self.columns + x / CELL];
            let colour = if is_set(pattern, x % CELL, y % CELL) { ink } else { paper };
            colour.rgb().map(|level| if bright { level } else { level.min(DIM) })
        })
    }

    pub fn picture(&self) -> Picture {
        Source::Bitmap(self.image()).into()
    }

    pub fn overlay(&self, room: u16, conditions: Vec<Condition>) -> Overlay {
        Overlay { room, conditions, cell: self.corner, image: self.image(), ..Default::default() }
    }
}

/// A game's pieces, by number. One that is damaged is `None`.
pub struct Pieces(pub Vec<Option<PicturePiece>>);

impl Pieces {
    pub fn get(&self, number: u8) -> Option<&PicturePiece> {
        self.0.get(usize::from(number))?.as_ref()
    }

    /// A whole picture of some pieces, each over the last, on black.
    pub fn compose(&self, numbers: &[u8]) -> Option<PicturePiece> {
        let mut picture = PicturePiece::blank();
        numbers.iter().try_for_each(|&number| self.get(number).map(|piece| picture.draw(piece)))?;
        Some(picture)
    }

    pub fn damaged(&self) -> usize {
        self.0.iter().filter(|piece| piece.is_none()).count()
    }
}
