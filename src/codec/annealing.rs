//! What the codecs' searches share: simulated annealing, in whole numbers so that every machine finds the same.

/// Costs are in 256ths of a bit.
pub const BIT: i32 = 256;

/// The dice of a search, and how readily it takes a change for the worse.
#[derive(Default)]
pub struct Annealer {
    state: u64,
    /// A change that costs this much is taken half the time.
    pub temperature: i32,
}

impl Annealer {
    /// The high half of Knuth's MMIX generator.
    fn next(&mut self) -> u32 {
        self.state = self.state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.state >> 32) as u32
    }

    pub fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.next()) * limit as u64) >> 32) as usize
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Whether to take a change that costs so much. The odds halve with each `temperature`.
    pub fn accepts(&mut self, cost: i32) -> bool {
        if cost <= 0 {
            return true;
        }
        let dice = self.next() | 1;
        let halvings = dice.leading_zeros();
        let fraction = !(dice << halvings << 1) >> 24;
        cost < ((halvings << 8 | fraction) as i32 * self.temperature) >> 8
    }
}

/// The temperatures of some rounds, falling evenly from `first` to `last`.
pub fn cooling(first: i32, last: i32, rounds: usize) -> impl Iterator<Item = i32> {
    (0..rounds as i32).map(move |round| first + (last - first) * round / (rounds as i32 - 1).max(1))
}
