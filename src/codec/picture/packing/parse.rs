//! Finds the cheapest tokens for a row, as a shortest path. Each place keeps its best arrival by a copy, and its best
//! by each mode of literal.

use super::{Bits, CLASS_BITS, Price, ScreenFormat, ScreenPatch};
use std::marker::PhantomData;
use std::ops::Range;

const LONGEST: usize = 255;
/// A copy this long is taken without a look at most of the places inside it.
const LONG_ENOUGH: usize = 40;
const PLACES_TRIED_AT_ITS_END: usize = 8;
/// How many earlier places that start with the same two bytes are tried.
const SEARCH_DEPTH: usize = 192;
const MOST_MODES: usize = 7;
const BY_COPY: usize = MOST_MODES;
const BIT: u32 = 1024;
const UNREACHED: u32 = u32::MAX / 2;
const NO_PLACE: u16 = u16::MAX;

/// What `unpack.asm` takes, a little over.
mod cycles {
    pub const BIT: u32 = 16;
    pub const COPY: u32 = 88;
    pub const REPEAT: u32 = 96;
    pub const COPIED_BYTE: u32 = 17;
    pub const LITERALS: u32 = 108;
}

#[derive(Clone, Copy)]
pub enum RowToken {
    Literals { mode: u8 },
    Repeat,
    Copy { class: u8, number: u16 },
}

#[derive(Clone, Copy)]
struct PartialParse {
    cost: u32,
    cycles: u32,
    token: RowToken,
    length: u8,
    /// Which arrival at the token's start it follows.
    after: u8,
    /// That of the latest copy, or 0.
    distance: u16,
}

const NOT_YET: PartialParse =
    PartialParse { cost: UNREACHED, cycles: 0, token: RowToken::Repeat, length: 0, after: 0, distance: 0 };

pub struct RowParser<'a, D> {
    patch: &'a ScreenPatch,
    cycle_price: u32,
    /// The latest place where each pair of bytes starts, and for each place the one before with the same pair.
    latest: Vec<u16>,
    earlier: Vec<u16>,
    /// By place in the row.
    arrivals: Vec<[PartialParse; MOST_MODES + 1]>,
    row: Range<usize>,
    /// The time to unpack the rows so far.
    pub cycles: u32,
    dialect: PhantomData<D>,
}

impl<'a, D: ScreenFormat> RowParser<'a, D> {
    pub fn new(patch: &'a ScreenPatch, cycle_price: u32) -> Self {
        let (latest, earlier) = (vec![NO_PLACE; 1 << u16::BITS], vec![NO_PLACE; patch.len()]);
        Self { patch, cycle_price, latest, earlier, arrivals: Vec::new(), row: 0..0, cycles: 0, dialect: PhantomData }
    }

    /// Tokens, each with its length. Rows must come in order.
    pub fn parse(&mut self, row: Range<usize>) -> Vec<(RowToken, usize)> {
        self.arrivals = vec![[NOT_YET; MOST_MODES + 1]; row.len() + 1];
        self.arrivals[0][BY_COPY].cost = 0;
        self.row = row.clone();
        let mut next_tried = 0;
        for at in 0..row.len() {
            self.index(row.start + at);
            if at >= next_tried {
                self.try_literal(at);
                let longest = self.try_copies(at);
                next_tried = if longest < LONG_ENOUGH { 0 } else { at + longest - PLACES_TRIED_AT_ITS_END };
            }
        }

        let (mut at, mut way) = (row.len(), self.cheapest(row.len(), BY_COPY + 1));
        self.cycles += self.arrivals[at][way].cycles;
        let mut tokens = Vec::new();
        while at > 0 {
            let arrival = self.arrivals[at][way];
            tokens.push((arrival.token, usize::from(arrival.length)));
            (at, way) = (at - usize::from(arrival.length), arrival.after.into());
        }
        tokens.reverse();
        tokens
    }

    fn index(&mut self, place: usize) {
        if let Some(&[Some(first), Some(second)]) = self.patch.get(place..place + 2) {
            let latest = &mut self.latest[usize::from(u16::from_be_bytes([first, second]))];
            self.earlier[place] = std::mem::replace(latest, place as u16);
        }
    }

    /// The best of the first `ways` arrivals.
    fn cheapest(&self, at: usize, ways: usize) -> usize {
        (0..ways).min_by_key(|&way| self.arrivals[at][way].cost).unwrap_or(0)
    }

    /// The arrival with a price added. `bits` more are read one at a time.
    fn paying(&self, mut arrival: PartialParse, price: Price, bits: u32) -> PartialParse {
        let cycles = price.cycles + bits * cycles::BIT;
        arrival.cost += (price.bits + bits) * BIT + cycles * self.cycle_price;
        arrival.cycles += cycles;
        arrival
    }

    fn offer(&mut self, at: usize, way: usize, arrival: PartialParse) {
        let best = &mut self.arrivals[at][way];
        if arrival.cost < best.cost {
            *best = arrival;
        }
    }

    fn try_literal(&mut self, at: usize) {
        let byte = self.patch[self.row.start + at].unwrap_or_default();
        let after_literals = self.cheapest(at, MOST_MODES);
        for mode in (0..MOST_MODES).filter(|mode| D::modes(byte) >> mode & 1 != 0) {
            let (_, price) = D::literal(mode, byte);
            let run = self.arrivals[at][mode];
            if let length @ 1..LONGEST = usize::from(run.length) {
                let wider = Bits::gamma_width(length + 1) - Bits::gamma_width(length);
                self.offer(at + 1, mode, self.paying(PartialParse { length: run.length + 1, ..run }, price, wider));
            }
            for (after, flag_bits) in [(BY_COPY, 1), (after_literals, 2)] {
                let token = RowToken::Literals { mode: mode as u8 };
                let run = PartialParse { token, length: 1, after: after as u8, ..self.arrivals[at][after] };
                let price = Price { cycles: price.cycles + cycles::LITERALS, ..price };
                self.offer(at + 1, mode, self.paying(run, price, flag_bits + Bits::gamma_width(1) + D::MODE_BITS));
            }
        }
    }

    /// Returns the length of the longest copy.
    fn try_copies(&mut self, at: usize) -> usize {
        let (patch, place) = (self.patch, self.row.start + at);
        let wanted = &patch[place..self.row.end.min(place + LONGEST)];
        let length_from = |from: usize| wanted.iter().zip(&patch[from..]).take_while(|(a, b)| a == b).count();

        let after = self.cheapest(at, MOST_MODES);
        let run = self.arrivals[at][after];
        if run.distance > 0 {
            let start = PartialParse { token: RowToken::Repeat, after: after as u8, ..run };
            let start = self.paying(start, Price { bits: 0, cycles: cycles::REPEAT }, 2);
            self.offer_lengths(at, start, 0..length_from(place - usize::from(run.distance)), 0);
        }

        // The longest copy within each class, where that beats every cheaper class.
        let mut best = [(1, 0); 1 << CLASS_BITS];
        let places =
            std::iter::successors(Some(self.earlier[place]), |&from| self.earlier.get(usize::from(from)).copied());
        for from in places.take_while(|&from| from != NO_PLACE).take(SEARCH_DEPTH).map(usize::from) {
            let class = D::DISTANCE_CLASSES.iter().position(|class| class.number(place - from).is_some()).unwrap_or(0);
            let beaten = best[class].0;
            if wanted.get(beaten).is_some_and(|&byte| byte == patch[from + beaten]) {
                let length = length_from(from);
                best[class..].iter_mut().filter(|best| length > best.0).for_each(|best| *best = (length, place - from));
            }
        }

        let after = self.cheapest(at, BY_COPY + 1);
        let mut covered = 1;
        for (index, (class, (length, distance))) in D::DISTANCE_CLASSES.into_iter().zip(best).enumerate() {
            if let Some(number) = class.number(distance).filter(|_| length > covered) {
                let token = RowToken::Copy { class: index as u8, number: number as u16 };
                let start =
                    PartialParse { token, after: after as u8, distance: distance as u16, ..self.arrivals[at][after] };
                let price = Price { bits: CLASS_BITS + class.bits, cycles: cycles::COPY + class.cycles };
                self.offer_lengths(at, self.paying(start, price, 1), covered..length, 1);
                covered = length;
            }
        }
        covered
    }

    /// Offers a copy of each length above the range's start, up to its end. Its length is written less `bias`.
    fn offer_lengths(&mut self, at: usize, start: PartialParse, lengths: Range<usize>, bias: usize) {
        for length in lengths.map(|length| length + 1) {
            let price = Price { bits: 0, cycles: cycles::COPIED_BYTE * length as u32 };
            let copy =
                self.paying(PartialParse { length: length as u8, ..start }, price, Bits::gamma_width(length - bias));
            self.offer(at + length, BY_COPY, copy);
        }
    }
}
