//! Finds the areas that the 6502's fill would flood.

use super::raster::{LAST_FILLED_COLUMN, areas};
use crate::game::art::{HEIGHT, Point, WIDTH};

#[derive(Clone, Copy, Debug)]
pub struct RowSpan {
    pub y: u8,
    pub left: u8,
    pub right: u8,
}

impl RowSpan {
    pub fn contains(self, x: u8) -> bool {
        (self.left..=self.right).contains(&x)
    }

    pub fn points(self) -> impl Iterator<Item = Point> {
        (self.left..=self.right).map(move |x| Point { x, y: self.y })
    }
}

pub fn is_fillable(point: Point) -> bool {
    point.y > 0 && (1..=LAST_FILLED_COLUMN).contains(&point.x.into())
}

/// The fillable pixels that are blank, grouped by which touch.
pub fn blank_regions(is_blank: impl Fn(Point) -> bool) -> Vec<Vec<RowSpan>> {
    let areas = areas(Point::all().filter(|&point| !is_blank(point)), false);
    let mut owners = vec![None; WIDTH * HEIGHT];
    for (number, area) in areas.iter().enumerate() {
        area.iter().for_each(|point| owners[point.index()] = Some(number));
    }
    let (mut regions, mut start) = (vec![Vec::new(); areas.len()], 0);
    // No fill reaches the sides, so each run lies in one row.
    for run in owners.chunk_by(|one, next| one == next) {
        if let Some(owner) = run[0] {
            let (left, y) = (start % WIDTH, (start / WIDTH) as u8);
            regions[owner].push(RowSpan { y, left: left as u8, right: (left + run.len() - 1) as u8 });
        }
        start += run.len();
    }
    regions
}
