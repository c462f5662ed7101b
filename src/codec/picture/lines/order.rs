//! Puts paths in the order, and draws each from the end, that makes the moves between them cheapest.

use crate::codec::annealing::Annealer;

/// A change is made only of links that are among the cheapest so many.
const CANDIDATES: usize = 8;

/// Twice a path's number, and one more if it is drawn from its other end.
pub type Visit = usize;

pub struct PathOrder {
    /// The first and the last stay where they are.
    visits: Vec<Visit>,
    /// Where each path is in `visits`.
    positions: Vec<usize>,
    /// For each position, how much more the links before it would cost if they were followed backwards.
    reversing: Vec<i32>,
    /// Of each link from one visit to another.
    prices: Vec<i32>,
    /// For each visit, those that are cheapest to go on to.
    candidates: Vec<[Visit; CANDIDATES]>,
}

/// The two ends of a run of visits, and what drawing it that way round adds to its price.
#[derive(Clone, Copy)]
struct VisitRun {
    first: Visit,
    last: Visit,
    extra: i32,
}

impl PathOrder {
    /// Starts with the paths in the order of their numbers. There are three or more.
    pub fn new(paths: usize, price: impl Fn(Visit, Visit) -> i32) -> Self {
        let (mut prices, mut candidates, mut ranked) = (Vec::with_capacity(4 * paths * paths), Vec::new(), Vec::new());
        for from in 0..2 * paths {
            prices.extend((0..2 * paths).map(|to| price(from, to)));
            let row = prices[from * 2 * paths..].iter().copied().zip(0..);
            ranked.clear();
            ranked.extend(row.filter(|&(_, to)| to / 2 != from / 2 && to != 0 && to != 2 * paths - 1));
            let count = CANDIDATES.min(ranked.len());
            ranked.select_nth_unstable(count - 1);
            ranked[..count].sort_unstable();
            candidates.push(std::array::from_fn(|rank| ranked[rank % count].1));
        }
        let visits = (0..paths).map(|path| 2 * path).collect();
        let mut order = Self { visits, positions: vec![0; paths], reversing: vec![0; paths], prices, candidates };
        order.index_from(0);
        order
    }

    pub fn visits(&self) -> &[Visit] {
        &self.visits
    }

    /// Cuts the order in two or three places, each of which frees a good partner for an end that the last one freed,
    /// and tries the best way to join the pieces up again.
    pub fn step(&mut self, annealer: &mut Annealer) {
        let first = 1 + annealer.below(self.visits.len() - 1);
        let end = if annealer.one_in(2) { self.visits[first - 1] } else { self.visits[first] ^ 1 };
        let (second, end) = self.cut_for_partner(end, annealer);
        let third = if annealer.one_in(4) { first } else { self.cut_for_partner(end, annealer).0 };
        let (start, end) = (first.min(second).min(third), first.max(second).max(third));
        let middle = first + second + third - start - end;
        if start < middle && middle < end {
            self.try_exchanging(start, middle, end, annealer);
        } else if start < end {
            self.try_reversing(start, end, annealer);
        }
    }

    /// Gives the cut, and the other end that it frees.
    fn cut_for_partner(&self, end: Visit, annealer: &mut Annealer) -> (usize, Visit) {
        let partner = self.candidates[end][annealer.below(CANDIDATES)];
        let at = self.positions[partner / 2];
        if self.visits[at] == partner { (at, self.visits[at - 1]) } else { (at + 1, self.visits[at + 1] ^ 1) }
    }

    fn price(&self, from: Visit, to: Visit) -> i32 {
        self.prices[from * 2 * self.visits.len() + to]
    }

    /// Of the link that a cut breaks.
    fn broken(&self, cut: usize) -> i32 {
        self.price(self.visits[cut - 1], self.visits[cut])
    }

    /// As it is, and reversed.
    fn run(&self, start: usize, end: usize) -> [VisitRun; 2] {
        let (first, last) = (self.visits[start], self.visits[end - 1]);
        let extra = self.reversing[end - 1] - self.reversing[start];
        [VisitRun { first, last, extra: 0 }, VisitRun { first: last ^ 1, last: first ^ 1, extra }]
    }

    fn try_reversing(&mut self, start: usize, end: usize, annealer: &mut Annealer) {
        let [_, run] = self.run(start, end);
        let price = self.price(self.visits[start - 1], run.first) + run.extra + self.price(run.last, self.visits[end]);
        if annealer.accepts(price - self.broken(start) - self.broken(end)) {
            self.reverse(start, end);
            self.index_from(start);
        }
    }

    /// Swaps two runs that lie side by side, perhaps reversing one, or reverses each where it is.
    fn try_exchanging(&mut self, start: usize, middle: usize, end: usize, annealer: &mut Annealer) {
        let (before, after) = (self.visits[start - 1], self.visits[end]);
        let (one, other) = (self.run(start, middle), self.run(middle, end));
        let through = |first: VisitRun, second: VisitRun| {
            let links = self.price(before, first.first) + self.price(first.last, second.first);
            links + self.price(second.last, after) + first.extra + second.extra
        };
        let ways = [
            (through(other[0], one[0]), false, false),
            (through(other[0], one[1]), true, false),
            (through(other[1], one[0]), false, true),
            (through(one[1], other[1]), true, true),
        ];
        let (price, reverses_one, reverses_other) = ways.into_iter().min_by_key(|way| way.0).unwrap_or(ways[0]);
        if annealer.accepts(price - self.broken(start) - self.broken(middle) - self.broken(end)) {
            if reverses_one {
                self.reverse(start, middle);
            }
            if reverses_other {
                self.reverse(middle, end);
            }
            if !(reverses_one && reverses_other) {
                self.visits[start..end].rotate_left(middle - start);
            }
            self.index_from(start);
        }
    }

    fn reverse(&mut self, start: usize, end: usize) {
        self.visits[start..end].reverse();
        self.visits[start..end].iter_mut().for_each(|visit| *visit ^= 1);
    }

    fn index_from(&mut self, start: usize) {
        for at in start.max(1)..self.visits.len() {
            let (from, to) = (self.visits[at - 1], self.visits[at]);
            self.positions[to / 2] = at;
            self.reversing[at] = self.reversing[at - 1] + self.price(to ^ 1, from ^ 1) - self.price(from, to);
        }
    }
}
