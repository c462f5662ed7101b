//! How many bits a parse would take, from how often it uses each token in each context.

use super::{CALL, CONTEXTS};
use crate::codec::annealing::BIT;
use crate::codec::text::entropy::Logarithms;

/// More than there are codes in any layout.
const CODES: usize = 32;
/// A token's byte in a list.
const LISTING_COST: i32 = 8 * BIT;
/// Charged on each call to a fragment, which is slow to read.
const CALL_TIME_COST: i32 = BIT / 2;
/// A byte numbers the places in all the lists.
const LONGEST_LIST: u32 = 120;

#[derive(Clone, Copy, Default)]
pub struct Count {
    pub code: u8,
    /// A fragment is counted in the code of the fragments' numbers, and each use is also one of [`CALL`].
    pub is_fragment: bool,
    pub is_listed: [bool; CONTEXTS],
    pub uses: [u32; CONTEXTS],
}

impl Count {
    /// Those in its main code.
    fn unlisted(&self) -> u32 {
        (0..CONTEXTS).map(|context| self.uses[context] * u32::from(!self.is_listed[context])).sum()
    }
}

/// By token.
pub struct UseCounts(pub Vec<Count>);

#[derive(Clone, Default)]
pub struct Totals {
    by_code: [u32; CODES],
    by_context: [u32; CONTEXTS],
    escapes: [u32; CONTEXTS],
    list_lengths: [u32; CONTEXTS],
    calls: u32,
    /// Of all the tokens used, with the lists.
    pub cost: i32,
}

impl UseCounts {
    /// `change` is 1 or -1.
    pub fn add(&mut self, token: usize, context: u8, change: i32) {
        let mut add = |token: usize, context: usize| {
            let count = &mut self.0[token];
            count.uses[context] = count.uses[context].wrapping_add_signed(change);
            count.is_fragment
        };
        if add(token, context.into()) {
            add(CALL, context.into());
        }
    }

    pub fn totals(&self, logarithms: &Logarithms) -> Totals {
        let mut totals = Totals::default();
        for count in &self.0 {
            let unlisted = count.unlisted();
            totals.cost -= logarithms.weight(unlisted);
            if count.is_fragment {
                totals.calls += unlisted;
                continue;
            }
            totals.by_code[usize::from(count.code)] += unlisted;
            for context in 1..CONTEXTS {
                let (uses, listed) = (count.uses[context], u32::from(count.is_listed[context]));
                totals.by_context[context] += uses;
                totals.escapes[context] += uses * (1 - listed);
                totals.list_lengths[context] += listed;
                totals.cost -= logarithms.weight(uses * listed);
            }
        }
        let weigh = |counts: &[u32]| counts.iter().map(|&count| logarithms.weight(count)).sum::<i32>();
        totals.cost +=
            weigh(&totals.by_code) + weigh(&[totals.calls]) + weigh(&totals.by_context) - weigh(&totals.escapes);
        totals.cost +=
            totals.list_lengths.iter().sum::<u32>() as i32 * LISTING_COST + totals.calls as i32 * CALL_TIME_COST;
        totals
    }
}

impl Totals {
    /// Puts a token in the lists where it pays, and takes it out of the others.
    pub fn relist(&mut self, count: &mut Count, logarithms: &Logarithms) {
        for context in (1..CONTEXTS).filter(|_| !count.is_fragment) {
            self.list_lengths[context] -= u32::from(std::mem::take(&mut count.is_listed[context]));
            let (uses, unlisted) = (count.uses[context], count.unlisted());
            let dilution =
                logarithms.log(self.by_code[usize::from(count.code)]) - logarithms.log(self.escapes[context]);
            let weights = logarithms.weight(uses) + logarithms.weight(unlisted - uses) - logarithms.weight(unlisted);
            let pays = uses as i32 * dilution + weights > LISTING_COST;
            count.is_listed[context] = pays && self.list_lengths[context] < LONGEST_LIST;
            self.list_lengths[context] += u32::from(count.is_listed[context]);
        }
    }

    /// What one more use of a token would cost in each context. A fragment's is that of its number alone.
    pub fn prices(&self, count: &Count, logarithms: &Logarithms) -> [i32; CONTEXTS] {
        let price =
            |uses: u32, total: u32| logarithms.log(total.max(uses)) - logarithms.log(uses) + i32::from(uses == 0) * BIT;
        if count.is_fragment {
            return [price(count.unlisted(), self.calls) + CALL_TIME_COST; CONTEXTS];
        }
        let main = price(count.unlisted(), self.by_code[usize::from(count.code)]);
        std::array::from_fn(|context| match context {
            0 => main,
            _ if count.is_listed[context] => price(count.uses[context], self.by_context[context]),
            _ => main + price(self.escapes[context], self.by_context[context]),
        })
    }
}
