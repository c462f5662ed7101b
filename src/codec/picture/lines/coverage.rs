//! Which pixels a picture's lines set, so that the lines can be changed without changing the picture.

use super::raster::{distance, line, lines_of};
use crate::game::art::{Drawing, HEIGHT, Point, WIDTH};

/// One line, in the direction that the pen travels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Segment {
    pub from: Point,
    pub to: Point,
    /// It sets the pixels of a line from `to` to `from`.
    pub backward: bool,
}

impl Segment {
    pub fn all_of(drawing: &Drawing) -> Vec<Self> {
        lines_of(drawing).into_iter().map(|[from, to]| Self { from, to, backward: false }).collect()
    }

    /// The same pixels, from the other end.
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, backward: !self.backward }
    }

    /// Whether the two can be parts of one path.
    pub fn leads_into(self, next: Self) -> bool {
        self.to == next.from && self.backward == next.backward && self.from != self.to
    }

    /// How many pixels it sets.
    pub fn length(self) -> u8 {
        distance(self.from, self.to)
    }

    fn forward(self) -> Self {
        if self.backward { self.reversed() } else { self }
    }

    pub fn pixels(self) -> impl Iterator<Item = Point> {
        line(self.forward().from, self.forward().to)
    }
}

/// How many segments set each pixel.
pub struct PixelCounts(Vec<u32>);

impl PixelCounts {
    pub fn of(segments: &[Segment]) -> Self {
        let mut coverage = Self(vec![0; WIDTH * HEIGHT]);
        coverage.add(segments);
        coverage
    }

    pub fn covers(&self, point: Point) -> bool {
        self.0[point.index()] > 0
    }

    /// Whether a segment would set no new pixel.
    pub fn allows(&self, segment: Segment) -> bool {
        self.covers(segment.forward().to) && segment.pixels().all(|point| self.covers(point))
    }

    /// Puts segments that it [allows](Self::allows) in the place of others, unless that would leave a pixel unset.
    pub fn replace(&mut self, old: &[Segment], new: &[Segment]) -> bool {
        self.add(new);
        let is_bared = |pixel: usize| {
            self.0[pixel] -= 1;
            self.0[pixel] == 0
        };
        let Some(bared) = pixels(old).position(is_bared) else { return true };
        pixels(old).take(bared + 1).for_each(|pixel| self.0[pixel] += 1);
        pixels(new).for_each(|pixel| self.0[pixel] -= 1);
        false
    }

    fn add(&mut self, segments: &[Segment]) {
        pixels(segments).for_each(|pixel| self.0[pixel] += 1);
    }
}

fn pixels(segments: &[Segment]) -> impl Iterator<Item = usize> {
    segments.iter().flat_map(|segment| segment.pixels()).map(Point::index)
}
