//! Searches for the cheapest way to draw a picture's lines: their order, their directions, and the lines themselves.
//!
//! The lines are a list of segments, whose price is a sum over neighbours. So a change is priced at its ends alone.

use super::coverage::{PixelCounts, Segment};
use super::dense::{HOME, StepCode};
use super::order::{PathOrder, Visit};
use super::prices::Prices;
use crate::codec::annealing::{Annealer, BIT};
use crate::game::art::{HEIGHT, Point};
use std::ops::Range;

/// Drawing time counts a little: a bit is worth this many pixels.
const PIXELS_A_BIT: i32 = 128;
/// The price of every link between paths is worked out, so more than this many are put in order a batch at a time.
const MOST_ORDERED: usize = 150;

/// A segment with its prices.
#[derive(Clone, Copy, Default)]
struct PathNode {
    segment: Segment,
    /// Of drawing it, as a path goes on and as it ends.
    drawing: [i32; 2],
    /// The same from its other end.
    drawing_reversed: [i32; 2],
    /// Of drawing it and reaching the next.
    link: i32,
}

impl PathNode {
    /// Stands before the first segment, or after the last.
    fn terminus(point: Point) -> Self {
        Self { segment: Segment { from: point, to: point, backward: false }, ..Self::default() }
    }

    fn is_terminus(&self) -> bool {
        self.segment.from == self.segment.to
    }

    fn reversed(self) -> Self {
        let (drawing, drawing_reversed) = (self.drawing_reversed, self.drawing);
        Self { segment: self.segment.reversed(), drawing, drawing_reversed, ..self }
    }
}

pub struct Paths<'a> {
    /// With a terminus at each end.
    nodes: Vec<PathNode>,
    /// The nodes that do not start where the one before ended, and the last.
    breaks: Vec<usize>,
    pub coverage: PixelCounts,
    prices: Prices<'a>,
    /// Where the pen goes after the last line, if anywhere.
    destination: Option<Point>,
}

impl<'a> Paths<'a> {
    pub fn new(segments: &[Segment], prices: Prices<'a>, destination: Option<Point>) -> Self {
        let mut paths =
            Self { nodes: Vec::new(), breaks: Vec::new(), coverage: PixelCounts::of(segments), prices, destination };
        let terminus = [PathNode::terminus(HOME)];
        paths.nodes = terminus.into_iter().chain(segments.iter().map(|&one| paths.node(one))).chain(terminus).collect();
        paths.relink(0..segments.len() + 1);
        paths
    }

    pub fn segments(&self) -> impl Iterator<Item = Segment> {
        self.nodes[1..self.nodes.len() - 1].iter().map(|node| node.segment)
    }

    /// Where the last line ends.
    pub fn pen(&self) -> Point {
        self.nodes[self.nodes.len() - 2].segment.to
    }

    /// Cuts the paths where others might join them, and tries so many changes of order for each piece.
    pub fn reorder(&mut self, steps: usize, annealer: &mut Annealer) {
        let path_ends = self.breaks.iter().flat_map(|&at| [self.nodes[at - 1].segment.to, self.nodes[at].segment.from]);
        let mut path_ends: Vec<_> = path_ends.map(Point::index).collect();
        path_ends.sort_unstable();
        let mut cuts = vec![0];
        for &[start, end] in self.breaks.array_windows() {
            // Other corners are cut now and then, and more often in a loop, which can start at any of them.
            let odds = if self.nodes[start].segment.from == self.nodes[end - 1].segment.to { 3 } else { 16 };
            let is_junction = |at: usize| path_ends.binary_search(&self.nodes[at].segment.from.index()).is_ok();
            cuts.extend((start..end).filter(|&at| is_junction(at) || annealer.one_in(odds)));
        }
        cuts.extend([self.nodes.len() - 1, self.nodes.len()]);
        for first in (0..cuts.len().saturating_sub(3)).step_by(MOST_ORDERED) {
            self.reorder_pieces(&cuts[first..cuts.len().min(first + MOST_ORDERED + 2)], steps, annealer);
        }
        self.relink(0..self.nodes.len() - 1);
    }

    /// The first piece and the last stay where they are.
    fn reorder_pieces(&mut self, cuts: &[usize], steps: usize, annealer: &mut Annealer) {
        let both_ways = |&[start, end]: &[usize; 2]| {
            let piece = &self.nodes[start..end];
            [piece.to_vec(), piece.iter().rev().map(|node| node.reversed()).collect()]
        };
        let ways: Vec<Vec<PathNode>> = cuts.array_windows().flat_map(both_ways).collect();
        let inner_price =
            |way: &Vec<PathNode>| way.array_windows().map(|[one, next]| self.link(one, next)).sum::<i32>();
        let ends: Vec<_> = ways.iter().map(|way| (way[0], way[way.len() - 1], inner_price(way))).collect();
        let price = |from: Visit, to: Visit| self.link(&ends[from].1, &ends[to].0) + ends[from].2;
        let mut order = PathOrder::new(cuts.len() - 1, price);
        (0..steps * cuts.len()).for_each(|_| order.step(annealer));
        let nodes = order.visits().iter().flat_map(|&visit| &ways[visit]);
        self.nodes[cuts[0]..].iter_mut().zip(nodes).for_each(|(old, new)| *old = *new);
    }

    /// Tries one change to the segments themselves.
    pub fn step(&mut self, annealer: &mut Annealer) {
        if self.nodes.len() == 2 {
            return;
        }
        let at = 1 + annealer.below(self.nodes.len() - 2);
        match annealer.below(20) {
            0..13 => self.shift_corner(at, annealer),
            13..16 => self.merge(at, annealer),
            16 => self.split(at, annealer),
            17 => self.bridge(annealer),
            _ => self.turn_round(at, annealer),
        }
    }

    fn node(&self, segment: Segment) -> PathNode {
        let time = i32::from(segment.length()) * BIT / PIXELS_A_BIT;
        let drawing = |from, to| [false, true].map(|ends| time + self.prices.step(StepCode::Line, from, to, ends));
        let Segment { from, to, .. } = segment;
        PathNode { segment, drawing: drawing(from, to), drawing_reversed: drawing(to, from), ..PathNode::default() }
    }

    fn link(&self, one: &PathNode, next: &PathNode) -> i32 {
        self.link_from(one.segment, next.segment, |ends_path| one.drawing[usize::from(ends_path)])
    }

    #[inline]
    fn link_from(&self, one: Segment, next: Segment, drawing: impl Fn(bool) -> i32) -> i32 {
        if next.from == next.to {
            drawing(true) + self.destination.map_or(0, |seed| self.prices.step(StepCode::Fill, one.to, seed, false))
        } else if one.leads_into(next) {
            drawing(false)
        } else {
            drawing(true) + self.prices.step(StepCode::Move, one.to, next.from, false) + BIT
        }
    }

    fn relink(&mut self, nodes: Range<usize>) {
        for at in nodes {
            self.nodes[at].link = self.link(&self.nodes[at], &self.nodes[at + 1]);
        }
        let mut breaks = std::mem::take(&mut self.breaks);
        breaks.clear();
        breaks.extend((1..self.nodes.len()).filter(|&at| !self.is_joined(at)));
        self.breaks = breaks;
    }

    fn is_joined(&self, at: usize) -> bool {
        let (before, node) = (&self.nodes[at - 1], &self.nodes[at]);
        before.segment.leads_into(node.segment) && !node.is_terminus()
    }

    /// Puts other segments in the place of a run, if that changes no pixel and the annealer accepts the price.
    fn try_replacing(&mut self, run: Range<usize>, new: &[Segment], annealer: &mut Annealer) {
        if !new.iter().all(|&segment| segment.from != segment.to && self.coverage.allows(segment)) {
            return;
        }
        let before = &self.nodes[run.start - 1];
        let next = |at: usize| new.get(at).copied().unwrap_or(self.nodes[run.end].segment);
        let mut price = self.link_from(before.segment, next(0), |ends_path| before.drawing[usize::from(ends_path)]);
        for (at, &segment) in new.iter().enumerate() {
            let drawing = |ends_path| self.prices.step(StepCode::Line, segment.from, segment.to, ends_path);
            price += self.link_from(segment, next(at + 1), drawing) + i32::from(segment.length()) * BIT / PIXELS_A_BIT;
        }
        if !annealer.accepts(price - self.nodes[run.start - 1..run.end].iter().map(|node| node.link).sum::<i32>()) {
            return;
        }
        let old: Vec<_> = self.nodes[run.clone()].iter().map(|node| node.segment).collect();
        if old != new && self.coverage.replace(&old, new) {
            let nodes: Vec<_> = new.iter().map(|&segment| self.node(segment)).collect();
            self.nodes.splice(run.clone(), nodes);
            self.relink(run.start - 1..run.start + new.len());
        }
    }

    /// Moves one end of a segment, and with it the end of any that is joined there.
    fn shift_corner(&mut self, at: usize, annealer: &mut Annealer) {
        let cut = at + annealer.below(2);
        let (before, after) = (self.nodes[cut - 1].segment, self.nodes[cut].segment);
        let (corner, other_end, neighbour) =
            if cut == at { (after.from, after.to, before.to) } else { (before.to, before.from, after.from) };
        let point = match annealer.below(8) {
            0 => Some(neighbour),
            1..4 => along(other_end, corner, annealer.pick(&[-8, -6, -4, -2, -1, 1, 2, 4, 6, 8, 12, 16])),
            _ => {
                let offsets = if annealer.one_in(4) { &[-1, 0, 1] } else { &[-2, 0, 2] };
                offset(corner, annealer.pick(offsets), annealer.pick(offsets))
            }
        };
        let Some(point) = point.filter(|&point| point != corner) else { return };
        let shifted = [Segment { to: point, ..before }, Segment { from: point, ..after }];
        if self.is_joined(cut) && !annealer.one_in(8) {
            self.try_replacing(cut - 1..cut + 1, &shifted, annealer);
        } else {
            self.try_replacing(at..at + 1, &[shifted[usize::from(cut == at)]], annealer);
        }
    }

    /// Drops a segment, or makes one of it and the next.
    fn merge(&mut self, at: usize, annealer: &mut Annealer) {
        let (segment, next) = (self.nodes[at].segment, self.nodes[at + 1]);
        if next.is_terminus() || annealer.one_in(2) {
            self.try_replacing(at..at + 1, &[], annealer);
        } else {
            let backward = annealer.pick(&[segment.backward, next.segment.backward]);
            self.try_replacing(at..at + 2, &[Segment { from: segment.from, to: next.segment.to, backward }], annealer);
        }
    }

    /// Makes a corner on a segment, where a later change may start or end a path.
    fn split(&mut self, at: usize, annealer: &mut Annealer) {
        let segment = self.nodes[at].segment;
        let Some(corner) = segment.pixels().nth(annealer.below(segment.length().into())) else { return };
        let halves = [Segment { to: corner, ..segment }, Segment { from: corner, ..segment }];
        self.try_replacing(at..at + 1, &halves, annealer);
    }

    /// Draws over what is there, in place of a move.
    fn bridge(&mut self, annealer: &mut Annealer) {
        let at = annealer.pick(&self.breaks);
        let (before, after) = (self.nodes[at - 1].segment, self.nodes[at].segment);
        let backward = annealer.pick(&[before.backward, after.backward]);
        self.try_replacing(at..at, &[Segment { from: before.to, to: after.from, backward }], annealer);
    }

    /// Changes which end of its pixels a segment, or a whole path, leaves out.
    fn turn_round(&mut self, at: usize, annealer: &mut Annealer) {
        let path = self.breaks.partition_point(|&start| start <= at);
        let (start, end) = (self.breaks[path - 1], self.breaks[path]);
        let run = annealer.pick(&[[at, at + 1], [start, at + 1], [at, end], [start, end], [start, end]]);
        let turned = |node: &PathNode| Segment { backward: !node.segment.backward, ..node.segment };
        let nodes = &self.nodes[run[0]..run[1]];
        if nodes.iter().all(|node| self.coverage.allows(turned(node))) {
            self.try_replacing(run[0]..run[1], &nodes.iter().map(turned).collect::<Vec<_>>(), annealer);
        }
    }
}

fn offset(point: Point, across: i32, down: i32) -> Option<Point> {
    let (x, y) = (u8::try_from(i32::from(point.x) + across).ok()?, u8::try_from(i32::from(point.y) + down).ok()?);
    (usize::from(y) < HEIGHT).then_some(Point { x, y })
}

/// The point so many pixels past the end of a line.
fn along(from: Point, to: Point, pixels: i32) -> Option<Point> {
    let (across, down) = (i32::from(to.x) - i32::from(from.x), i32::from(to.y) - i32::from(from.y));
    let length = across.abs().max(down.abs());
    let part = |span: i32| (2 * span * pixels + length).div_euclid(2 * length);
    offset(to, part(across), part(down))
}
