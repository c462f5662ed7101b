//! Searches for the cheapest order of a picture's fills, and the cheapest point from which to start each.

use super::dense::{FIRST_BRUSH, StepCode};
use super::prices::Prices;
use super::regions::RowSpan;
use super::{Brush, PenCommand};
use crate::codec::annealing::Annealer;
use crate::game::art::Point;

/// One area between the lines that is not background.
#[derive(Clone, Debug)]
pub struct Fill {
    pub brush: Brush,
    pub seed: Point,
    /// From the top down. Any of their pixels will do for the seed.
    pub spans: Vec<RowSpan>,
}

impl Fill {
    /// Some point of the area that is about as near to another as any.
    fn seed_near(&self, point: Point, annealer: &mut Annealer) -> Point {
        let row = point.y.saturating_add_signed(annealer.pick(&[0, 0, 0, 0, -2, 2, -4, 4, -8, 8]));
        let nearest = self.spans.partition_point(|span| span.y < row) + annealer.pick(&[0, 0, 0, 1, 2]);
        let span = match annealer.below(4) {
            0 => annealer.pick(&self.spans),
            side => self.spans[nearest.saturating_sub(usize::from(side == 1)).min(self.spans.len() - 1)],
        };
        let x = point.x.saturating_add_signed(annealer.pick(&[0, 0, 0, 0, -2, 2, -4, 4])).clamp(span.left, span.right);
        // Steps count pairs of pixels, so an even one is usually the cheaper.
        let even = [x, x + 1, x - 1].into_iter().find(|&x| (x ^ point.x) & 1 == 0 && span.contains(x));
        Point { x: even.unwrap_or(x), y: span.y }
    }
}

pub struct Seeds<'a, 'b> {
    pub fills: &'b mut Vec<Fill>,
    /// Where the pen is before the first.
    pub pen: Point,
    pub prices: Prices<'a>,
}

/// A fill's brush and seed, or the pen with no brush.
type PenStop = (Option<Brush>, Point);

impl Seeds<'_, '_> {
    /// Tries a fill with a new seed, and perhaps at another place in the order.
    pub fn step(&mut self, annealer: &mut Annealer) {
        let from = annealer.below(self.fills.len());
        let to = if annealer.one_in(2) { from } else { annealer.below(self.fills.len()) };
        let fill = &self.fills[from];
        let (before, after) = self.neighbours(to, from);
        let near = annealer.pick(&[before.1, after.unwrap_or(before).1, fill.seed]);
        let seed = if to != from && annealer.one_in(3) { fill.seed } else { fill.seed_near(near, annealer) };
        let (old_place, new_place) = (self.neighbours(from, from), (before, after));
        let mut cost =
            self.via(new_place, (Some(fill.brush), seed)) - self.via(old_place, (Some(fill.brush), fill.seed));
        if to != from {
            cost += self.direct(old_place) - self.direct(new_place);
        }
        if annealer.accepts(cost) {
            self.fills[from].seed = seed;
            if to != from {
                let fill = self.fills.remove(from);
                self.fills.insert(to, fill);
            }
        }
    }

    /// The stops on either side of a place in the order, were one fill taken out.
    fn neighbours(&self, at: usize, without: usize) -> (PenStop, Option<PenStop>) {
        let stop =
            |at: usize| self.fills.get(at + usize::from(at >= without)).map(|fill| (Some(fill.brush), fill.seed));
        (at.checked_sub(1).and_then(stop).unwrap_or((None, self.pen)), stop(at))
    }

    fn via(&self, (before, after): (PenStop, Option<PenStop>), stop: PenStop) -> i32 {
        self.link(before, stop) + self.direct((stop, after))
    }

    fn direct(&self, (before, after): (PenStop, Option<PenStop>)) -> i32 {
        after.map_or(0, |after| self.link(before, after))
    }

    fn link(&self, (old_brush, from): PenStop, (brush, to): PenStop) -> i32 {
        let code = if old_brush.is_some() { StepCode::Fill } else { StepCode::Move };
        let taking = |brush: Brush| self.prices.symbol(code, FIRST_BRUSH + PenCommand::FILLING + brush.number());
        self.prices.step(StepCode::Fill, from, to, false) + brush.filter(|_| brush != old_brush).map_or(0, taking)
    }
}
