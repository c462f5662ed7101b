//! How the dense coding writes the step from one point to the next, and roughly what that costs.

use crate::game::art::{HEIGHT, Point};

/// Where lines that run off the right of the original pictures end.
pub const RIGHT_EDGE: u8 = 254;
pub const FAR_EDGES: [u8; 2] = [RIGHT_EDGE, HEIGHT as u8 - 1];

/// Costs are in quarters of a bit.
pub const BIT: u32 = 4;
const NUDGE: u32 = 5 * BIT;
const EDGE: u32 = 2 * BIT + BIT / 2;
const SYMBOL: u32 = 6 * BIT;
const MOVE: u32 = SYMBOL + 3 * BIT;

/// One way to write a step along one axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Step {
    /// 0 for a step to an edge, or else one more than the bits in half its length.
    pub class: u8,
    /// Whether a symbol of its own must first add one pixel.
    pub nudge: bool,
    pub bits: u16,
    pub bit_count: u8,
}

impl Step {
    /// Steps count pairs of pixels, and wrap round. A fine one has one more bit, for the odd pixel.
    pub fn relative(from: u8, to: u8, fine: bool) -> Self {
        let pixels = to.wrapping_sub(from) as i8;
        let (pairs, odd) = (pixels >> 1, pixels & 1 != 0);
        let length = (u8::BITS - pairs.unsigned_abs().leading_zeros()) as u8;
        let bits = (u16::from(pairs.unsigned_abs()) << 1 | u16::from(pairs < 0)) & ((1 << length) - 1);
        if fine {
            Self { class: length + 1, nudge: false, bits: bits << 1 | u16::from(odd), bit_count: length + 1 }
        } else {
            Self { class: length + 1, nudge: odd, bits, bit_count: length }
        }
    }

    pub fn to_edge(to: u8, far_edge: u8) -> Option<Self> {
        (to == 0 || to == far_edge).then_some(Self { class: 0, nudge: false, bits: u16::from(to > 0), bit_count: 1 })
    }
}

/// Estimates, for rewriting a picture before the game's own code is known.
pub struct Prices {
    /// By the step's length in pixels, wrapped round.
    steps: [u8; 256],
}

impl Prices {
    /// Suits the kind of steps that these lines mostly take.
    pub fn for_lines(lines: &[[Point; 2]]) -> Self {
        let either = [false, true].map(|fine| {
            let price = |step: Step| u32::from(step.bit_count) * BIT + u32::from(step.nudge) * NUDGE;
            Self { steps: std::array::from_fn(|length| price(Step::relative(0, length as u8, fine)) as u8) }
        });
        let total = |prices: &Self| lines.iter().map(|&[from, to]| prices.stroke(from, to)).sum::<u32>();
        let [coarse, fine] = either;
        if total(&fine) < total(&coarse) { fine } else { coarse }
    }

    pub fn stroke(&self, from: Point, to: Point) -> u32 {
        SYMBOL + self.steps(from, to)
    }

    pub fn moving(&self, from: Point, to: Point) -> u32 {
        MOVE + self.steps(from, to)
    }

    fn steps(&self, from: Point, to: Point) -> u32 {
        let along = |from: u8, to: u8, far_edge| {
            let relative = u32::from(self.steps[usize::from(to.wrapping_sub(from))]);
            if to == 0 || to == far_edge { relative.min(EDGE) } else { relative }
        };
        along(from.x, to.x, FAR_EDGES[0]) + along(from.y, to.y, FAR_EDGES[1])
    }
}
