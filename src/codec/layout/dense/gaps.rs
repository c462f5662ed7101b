//! Numbers words so that those which are stored together have numbers close together.

use crate::codec::annealing::{Annealer, BIT, cooling};

const ROUNDS: usize = 16;
/// In each round, for each word up to the most.
const STEPS: usize = 200;
const MOST_WORDS: usize = 80;

/// Anneals `order`, which lists old numbers in the order of their new ones, from 1. Its first `fixed` stay as they
/// are. Each of `sets` is some old numbers that will be stored as the gaps between their new ones.
pub fn close_gaps(order: &mut [u8], fixed: usize, sets: &[Vec<u8>]) {
    let mut sets_of = vec![Vec::new(); 256];
    for (set, numbers) in sets.iter().enumerate() {
        numbers.iter().for_each(|&number| sets_of[usize::from(number)].push(set));
    }
    let prices: Vec<_> = (0..=order.len()).map(gap_price).collect();
    let mut lasts = vec![0; sets.len()];
    let mut cost = |order: &[u8]| {
        let mut cost = 0;
        lasts.fill(0);
        for (&old, new) in order.iter().zip(1..) {
            for &set in &sets_of[usize::from(old)] {
                cost += prices[new - std::mem::replace(&mut lasts[set], new)];
            }
        }
        cost
    };

    let (mut annealer, mut trial, mut least) = (Annealer::default(), order.to_vec(), cost(order));
    let free = order.len() - fixed;
    for temperature in cooling(BIT * 3 / 2, BIT / 8, ROUNDS) {
        annealer.temperature = temperature;
        for _ in 0..STEPS * free.min(MOST_WORDS) {
            let [one, other] = [(); 2].map(|()| fixed + annealer.below(free));
            trial.copy_from_slice(order);
            let run = &mut trial[one.min(other)..=one.max(other)];
            match annealer.below(5) {
                0 => run.swap(0, run.len() - 1),
                1 => run.rotate_left(1),
                2 => run.rotate_right(1),
                3 => run.reverse(),
                _ => run.rotate_left(annealer.below(run.len())),
            }
            let trial_cost = cost(&trial);
            if annealer.accepts(trial_cost - least) {
                least = trial_cost;
                order.copy_from_slice(&trial);
            }
        }
    }
}

/// About what a code for gaps charges. Only differences matter, and a gap of 0 cannot be changed.
fn gap_price(gap: usize) -> i32 {
    let Some(doublings) = gap.checked_ilog2() else { return 0 };
    let logarithm = doublings as i32 * BIT + ((gap as i32 * BIT) >> doublings) - BIT;
    logarithm * 5 / 4 + i32::from(gap > 1) * 2 * BIT
}
