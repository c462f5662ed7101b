//! How the dense coding writes the step from one point to the next.

use crate::game::art::HEIGHT;

/// Where lines that run off the right of the original pictures end.
pub const RIGHT_EDGE: u8 = 254;

#[derive(Clone, Copy)]
pub struct Axis {
    last: u8,
    far_edge: u8,
}

pub const ACROSS: Axis = Axis { last: u8::MAX, far_edge: RIGHT_EDGE };
pub const DOWN: Axis = Axis { last: HEIGHT as u8 - 1, far_edge: HEIGHT as u8 - 1 };

/// One way to write a step along one axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AxisStep {
    /// 0 for a step to an edge, or else one more than the bits in half its length.
    pub class: u8,
    /// Whether a symbol of its own must first add one pixel.
    pub nudge: bool,
    /// Which edge; or the length without its leading 1, and then a sign unless only one way stays in the picture.
    pub bits: u16,
    pub bit_count: u8,
}

impl Axis {
    /// Lengths count pairs of pixels. A fine step has one more bit, for the odd pixel.
    #[inline(always)]
    pub fn step(self, from: u8, to: u8, fine: bool) -> AxisStep {
        let nudge = !fine && (from ^ to) & 1 == 1;
        let from = from.wrapping_add(nudge.into());
        let pixels = from.abs_diff(to);
        let pair_bits = (u8::BITS - (pixels / 2).leading_zeros()) as u8;
        let mut bit_count = pair_bits.saturating_sub(1) + u8::from(fine);
        let mut bits = u16::from(pixels >> u8::from(!fine)) & ((1 << bit_count) - 1);
        if (1..=from.min(self.last.saturating_sub(from))).contains(&pixels) {
            bits = bits << 1 | u16::from(to < from);
            bit_count += 1;
        }
        AxisStep { class: pair_bits + 1, nudge, bits, bit_count }
    }

    pub fn step_to_edge(self, to: u8) -> Option<AxisStep> {
        (to == 0 || to == self.far_edge).then_some(AxisStep {
            class: 0,
            nudge: false,
            bits: (to > 0).into(),
            bit_count: 1,
        })
    }
}
