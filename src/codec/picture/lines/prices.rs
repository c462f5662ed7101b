//! What the dense coding charges for each part of a picture, for the searches to weigh.

use super::dense::{self, StepCode, StepSymbol};
use super::step::{ACROSS, AxisStep, DOWN};
use crate::codec::annealing::BIT;
use crate::game::art::Point;

/// The price list of one game.
pub struct SymbolPrices {
    pub by_code: [[i32; 256]; StepCode::ALL.len()],
    /// Steps always count single pixels.
    pub always_fine: bool,
}

#[derive(Clone, Copy)]
pub struct Prices<'a> {
    pub symbols: &'a SymbolPrices,
    /// Steps count single pixels.
    pub fine: bool,
}

/// Estimates, for before a game's own codes are known.
pub fn usual_prices(always_fine: bool) -> SymbolPrices {
    /// In quarters of a bit, what each class of step adds to its symbol: middling steps are the commonest.
    const CLASSES: [i32; 9] = [12, 4, 6, 3, 0, 0, 2, 6, 12];
    let by_code = StepCode::ALL.map(|_| {
        std::array::from_fn(|symbol| match symbol as u8 {
            dense::FIRST_CONTROL.. => 7 * BIT,
            _ => (4 + (symbol & 1) as i32) * BIT + (CLASSES[symbol >> 4] + CLASSES[symbol >> 1 & 7]) * BIT / 4,
        })
    });
    SymbolPrices { by_code, always_fine }
}

impl Prices<'_> {
    pub fn symbol(self, code: StepCode, symbol: StepSymbol) -> i32 {
        self.symbols.by_code[code as usize][usize::from(symbol)]
    }

    pub fn step(self, code: StepCode, from: Point, to: Point, ends_path: bool) -> i32 {
        self.cheapest_step(code, from, to, ends_path).0
    }

    /// A step to an edge can be written in two ways. Gives the price, and the steps across and down.
    /// It is the searches' inner loop, and inlining it leaves out the steps' bits, which they do not need.
    #[inline(always)]
    pub fn cheapest_step(self, code: StepCode, from: Point, to: Point, ends_path: bool) -> (i32, [AxisStep; 2]) {
        let (across, down) = (ACROSS.step(from.x, to.x, self.fine), DOWN.step(from.y, to.y, self.fine));
        let mut best = (self.of(code, [across, down], ends_path), [across, down]);
        let (side, top) = (ACROSS.step_to_edge(to.x), DOWN.step_to_edge(to.y));
        if side.is_some() || top.is_some() {
            for (across, down) in [(Some(across), top), (side, Some(down)), (side, top)] {
                let Some(steps) = across.zip(down).map(<[AxisStep; 2]>::from) else { continue };
                let price = self.of(code, steps, ends_path);
                if price < best.0 {
                    best = (price, steps);
                }
            }
        }
        best
    }

    #[inline(always)]
    fn of(self, code: StepCode, steps @ [across, down]: [AxisStep; 2], ends_path: bool) -> i32 {
        self.symbol(code, dense::step_symbol(steps, ends_path))
            + i32::from(across.nudge) * self.symbol(code, dense::NUDGES[0])
            + i32::from(down.nudge) * self.symbol(code, dense::NUDGES[1])
            + i32::from(across.bit_count + down.bit_count) * BIT
    }
}
