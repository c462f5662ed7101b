//! A picture's four colours, one of which may change part-way down, and the search for good ones.

use super::mix::{ColourSet, members, set_of};
use crate::codec::picture::layers::CELL;
use crate::codec::picture::{Canvas, Palette};
use crate::game::art::{Colour, HEIGHT, WIDTH};

/// Rows of cells in a picture.
pub const ROWS: usize = HEIGHT / CELL;
/// An interrupt can be 14 lines late, so the colour that it changes goes unused for this many rows.
const IDLE_ROWS: usize = 2;
/// Any lower, and a late change would run into the interrupt that ends the picture.
const LAST_CHANGE_ROW: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BitmapColours {
    pub palette: Palette,
    pub change: Option<Change>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    /// The first of the idle rows, in which the change happens.
    pub row: usize,
    pub logical: usize,
    pub colour: Colour,
}

impl BitmapColours {
    /// The colours that a row of cells may use.
    pub fn colours_in(&self, row: usize) -> ColourSet {
        let Some(change) = self.change.filter(|change| row >= change.row) else { return set_of(self.palette) };
        let kept = set_of(self.palette) & !set_of([self.palette[change.logical]]);
        kept | set_of((row >= change.row + IDLE_ROWS).then_some(change.colour))
    }

    pub fn logical(&self, colour: Colour) -> Option<usize> {
        let changed = self.change.filter(|change| change.colour == colour).map(|change| change.logical);
        self.palette.iter().position(|&known| known == colour).or(changed)
    }

    /// Logical colour 0 also shows just under the picture, so it is made black, or else the bottom line's main colour.
    pub fn choose_border(&mut self, canvas: &Canvas) {
        let bottom_line = &canvas.pixels[(HEIGHT - 1) * WIDTH..];
        let merit = |&logical: &usize| {
            let changed = self.change.filter(|change| change.logical == logical);
            let colour = changed.map_or(self.palette[logical], |change| change.colour);
            (colour == Colour::Black, bottom_line.iter().filter(|&&pixel| pixel == colour).count())
        };
        let border = (0..self.palette.len()).max_by_key(merit).unwrap_or(0);
        self.palette.rotate_left(border);
        if let Some(change) = &mut self.change {
            change.logical = (change.logical + self.palette.len() - border) % self.palette.len();
        }
    }
}

/// What each row of cells would lose if it had only a given set of colours.
pub struct RowCosts(Vec<[i64; 256]>);

impl Default for RowCosts {
    fn default() -> Self {
        Self(vec![[0; 256]; ROWS])
    }
}

impl RowCosts {
    /// Adds one colour of the picture: how many pixels each row has of it, and its cost under each set.
    pub fn add(&mut self, pixels: &[u32; ROWS], costs: &[i32; 256]) {
        for (row, &pixels) in self.0.iter_mut().zip(pixels).filter(|&(_, &pixels)| pixels > 0) {
            row.iter_mut().zip(costs).for_each(|(total, &cost)| *total += i64::from(cost) * i64::from(pixels));
        }
    }

    pub fn of(&self, scheme: &BitmapColours) -> i64 {
        self.0.iter().enumerate().map(|(row, costs)| costs[usize::from(scheme.colours_in(row))]).sum()
    }

    /// The best `count` schemes without a change, then the best `count` with one, each best first.
    pub fn shortlist(&self, count: usize) -> [Vec<BitmapColours>; 2] {
        let palettes = (0..=ColourSet::MAX).filter_map(|set| members(set).collect::<Vec<_>>().try_into().ok());
        let mut steady: Vec<_> = palettes.map(|palette| BitmapColours { palette, change: None }).collect();
        steady.sort_by_cached_key(|scheme| self.of(scheme));

        let mut changing = Vec::new();
        // The top of the picture is part of the whole, so its palette is seldom among the worst for the whole.
        for &BitmapColours { palette, .. } in &steady[..steady.len() / 2] {
            for (logical, colour) in (0..4).flat_map(|logical| members(!set_of(palette)).map(move |new| (logical, new)))
            {
                let at_row = |row| BitmapColours { palette, change: Some(Change { row, logical, colour }) };
                changing.extend((1..=LAST_CHANGE_ROW).map(at_row).min_by_key(|scheme| self.of(scheme)));
            }
        }
        changing.sort_by_cached_key(|scheme| self.of(scheme));
        [steady, changing].map(|schemes| schemes.into_iter().take(count).collect())
    }
}

/// The cheapest scheme, where a change has to earn its interrupt by saving an eighth of the cost.
pub fn cheapest<T>(tried: impl Iterator<Item = (BitmapColours, i64, T)>) -> (BitmapColours, T) {
    let best = tried.min_by_key(|(scheme, cost, _)| cost * if scheme.change.is_some() { 8 } else { 7 });
    best.map(|(scheme, _, result)| (scheme, result)).expect("a shortlist is never empty")
}
