//! Anneals which symbol has which codeword, to make the records take fewer whole bytes.
//!
//! A record wastes a few bits of its last byte, and need not store the ones at its end. So it pays to give a longer
//! codeword to a symbol whose records have bits to spare, and one that ends in ones to a symbol that ends records.

use super::Series;
use super::codes::{Code, codewords};
use super::framing::{best_mask, record_bytes, spare_bits, stored_bits};
use super::symbols::{Symbol, Symbols};
use crate::codec::annealing::{Annealer, BIT, cooling};
use crate::codec::text::huffman::Codeword;

const ROUNDS: usize = 20;
const WORK_A_RECORD: usize = 16_000;
/// Part of a byte's cost is charged bit by bit, which leads the search towards saving another.
const BIT_COST: i32 = BIT * 3 / 8;
/// A group with more records than this gets no more work.
const MOST_RECORDS: usize = 500;
/// The ones at a record's end hardly ever reach back through more codewords than this.
const ENDING_SYMBOLS: usize = 2;

struct PricedRecord {
    series: Series,
    mask: u8,
    /// Their numbers in `Swaps::codewords`.
    symbols: Vec<u16>,
    bits: usize,
    cost: i32,
}

#[derive(Clone, Default)]
struct Uses {
    /// The records that have a symbol, each with how often.
    all: Vec<(usize, usize)>,
    /// Those that have it at or near the end.
    ending: Vec<usize>,
}

struct Swaps {
    records: Vec<PricedRecord>,
    codewords: Vec<Codeword>,
    uses: Vec<Uses>,
    /// The records that the swap in hand has changed, with their costs before.
    changed: Vec<(usize, i32)>,
    /// How many records have been weighed, as a measure of time.
    work: usize,
}

/// The work is shared among `shares` groups.
pub fn anneal(group: &Symbols, codes: &mut [Code], shares: usize) {
    let (symbols, codewords): (Vec<_>, Vec<_>) = codewords(codes).into_iter().unzip();
    let number = |symbol: Symbol| symbols.partition_point(|&known| known < symbol);
    let mut swaps = Swaps::new(group, codewords, number);
    let movable = |(code, known): (usize, &Code)| {
        known.members[..known.movable].iter().map(|&member| number(Symbol { code, member })).collect::<Vec<_>>()
    };
    let mut orders: Vec<_> = codes.iter().enumerate().map(movable).collect();
    let places: Vec<_> = (0..orders.len()).flat_map(|code| (0..orders[code].len()).map(move |at| (code, at))).collect();

    let work = WORK_A_RECORD * swaps.records.len().min(MOST_RECORDS / shares) * usize::from(!places.is_empty());
    let mut annealer = Annealer::default();
    for (temperature, round) in cooling(BIT * 6 / 5, BIT / 4, ROUNDS).zip(1..) {
        annealer.temperature = temperature;
        while swaps.work < work / ROUNDS * round {
            let (code, one) = annealer.pick(&places);
            let order = &mut orders[code];
            // Symbols that are far apart in a code are used too unequally to be worth trying.
            let reach = 1 + one * 3 / 2;
            let other = one.saturating_sub(reach) + annealer.below(2 * reach + 1);
            swaps.work += 1;
            if other < order.len() && other != one && swaps.try_swap([order[one], order[other]], &mut annealer) {
                order.swap(one, other);
            }
        }
    }
    for (code, order) in codes.iter_mut().zip(orders) {
        code.members.iter_mut().zip(order).for_each(|(member, symbol)| *member = symbols[symbol].member);
    }
}

impl Swaps {
    fn new(group: &Symbols, codewords: Vec<Codeword>, number: impl Fn(Symbol) -> usize) -> Self {
        let uses = vec![Uses::default(); codewords.len()];
        let mut swaps = Self { records: Vec::new(), codewords, uses, changed: Vec::new(), work: 0 };
        for &(series, ref records) in &group.series {
            let coded = |record: &Vec<Symbol>| record.iter().map(|&symbol| swaps.codewords[number(symbol)]).collect();
            let coded: Vec<Vec<_>> = records.iter().map(coded).collect();
            let mask = best_mask(&coded.iter().map(|record| stored_bits(series, record)).collect::<Vec<_>>());
            for (record, coded) in records.iter().zip(coded) {
                let bits = coded.iter().map(|codeword| usize::from(codeword.length)).sum();
                let symbols = record.iter().map(|&symbol| number(symbol) as u16).collect();
                swaps.add(PricedRecord { series, mask, symbols, bits, cost: 0 });
            }
        }
        swaps
    }

    fn add(&mut self, record: PricedRecord) {
        let number = self.records.len();
        for (from_end, &symbol) in record.symbols.iter().rev().enumerate() {
            let uses = &mut self.uses[usize::from(symbol)];
            match uses.all.last_mut() {
                Some((known, count)) if *known == number => *count += 1,
                _ => uses.all.push((number, 1)),
            }
            uses.ending.extend((from_end < ENDING_SYMBOLS).then_some(number));
        }
        self.records.push(PricedRecord { cost: self.cost(&record), ..record });
    }

    fn cost(&self, record: &PricedRecord) -> i32 {
        let codewords = record.symbols.iter().rev().map(|&symbol| self.codewords[usize::from(symbol)]);
        let bits = record.bits - spare_bits(record.series, codewords);
        record_bytes(bits, record.mask) as i32 * 8 * (BIT - BIT_COST) + bits as i32 * BIT_COST
    }

    fn swap(&mut self, [one, other]: [usize; 2]) {
        self.codewords.swap(one, other);
        let [now, before] = [one, other].map(|symbol| usize::from(self.codewords[symbol].length));
        for (symbol, now, before) in [(one, now, before), (other, before, now)].into_iter().filter(|_| now != before) {
            for &(record, count) in &self.uses[symbol].all {
                self.records[record].bits = self.records[record].bits + count * now - count * before;
            }
        }
    }

    fn try_swap(&mut self, symbols: [usize; 2], annealer: &mut Annealer) -> bool {
        self.swap(symbols);
        self.changed.clear();
        for uses in symbols.map(|symbol| &self.uses[symbol]) {
            if self.codewords[symbols[0]].length == self.codewords[symbols[1]].length {
                self.changed.extend(uses.ending.iter().map(|&record| (record, 0)));
            } else {
                self.changed.extend(uses.all.iter().map(|&(record, _)| (record, 0)));
            }
        }
        self.work += self.changed.len();
        let mut rise = 0;
        for at in 0..self.changed.len() {
            let record = self.changed[at].0;
            let cost = self.cost(&self.records[record]);
            self.changed[at].1 = std::mem::replace(&mut self.records[record].cost, cost);
            rise += cost - self.changed[at].1;
        }
        let is_taken = annealer.accepts(rise);
        if !is_taken {
            self.swap(symbols);
            self.changed.iter().rev().for_each(|&(record, cost)| self.records[record].cost = cost);
        }
        is_taken
    }
}
