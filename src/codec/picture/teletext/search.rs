//! Finds the codes that bring a row closest to the picture, as a shortest path through the chip's states.
//!
//! Of the paths that reach the same colours and hold mode, only the cheapest goes on, whatever mosaic it has held.

use super::blocks::CellCosts;
use super::codes::{self, BLACK_BACKGROUND, BLOCKS, ChipState, HOLD, MOSAIC_COLOUR, NEW_BACKGROUND, RELEASE};
use crate::game::art::Colour;

/// Keeps out codes that gain next to nothing, which would only cost bytes.
const CODE_COST: i32 = 60;
const MODES: usize = 2 * 8 * 8;

#[derive(Clone, Copy)]
struct PartialRow {
    cost: i32,
    state: ChipState,
    code: u8,
    /// The place of the step before, in the last column's list.
    from: u8,
}

/// The best step so far into each set of modes.
struct Column([Option<PartialRow>; MODES]);

impl Column {
    #[inline]
    fn offer(&mut self, from: usize, last: &PartialRow, code: u8, cost: i32) {
        let state = last.state.after(code);
        let best =
            &mut self.0[(usize::from(state.holding) * 8 + state.background as usize) * 8 + state.foreground as usize];
        if best.is_none_or(|best| cost < best.cost) {
            *best = Some(PartialRow { cost, state, code, from: from as u8 });
        }
    }
}

/// One code for each cell. `allows` may rule out a state after some number of cells, so long as it leaves a path.
pub fn best_codes(cells: &[CellCosts], start: ChipState, allows: impl Fn(usize, ChipState) -> bool) -> Vec<u8> {
    let mut columns = vec![vec![PartialRow { cost: 0, state: start, code: 0, from: 0 }]];
    for (done, costs) in (1..).zip(cells) {
        let next = advance(&columns[done - 1], costs).0.into_iter().flatten();
        columns.push(next.filter(|step| allows(done, step.state)).collect());
    }
    let last = &columns[cells.len()];
    let mut place = (0..last.len()).min_by_key(|&place| last[place].cost).unwrap_or(0);
    let mut codes = Vec::new();
    for column in columns[1..].iter().rev() {
        codes.push(column[place].code);
        place = column[place].from.into();
    }
    codes.reverse();
    codes
}

fn advance(steps: &[PartialRow], costs: &CellCosts) -> Column {
    let mut next = Column([None; MODES]);
    let total_with = |step: &PartialRow, code: u8| {
        let cell = step.state.shows(code);
        step.cost + (0..BLOCKS).map(|block| costs[block][cell.colour_of(block) as usize]).sum::<i32>()
    };
    // A colour code shows the same whichever colour it names, so one step for each background and hold mode will do.
    let mut recolourings: [Option<(i32, usize)>; MODES / 8] = [None; _];
    for (from, step) in steps.iter().enumerate() {
        let ChipState { foreground, background, holding, .. } = step.state;
        let recoloured = total_with(step, MOSAIC_COLOUR) + CODE_COST;
        let best = &mut recolourings[usize::from(holding) * 8 + background as usize];
        *best = Some(best.unwrap_or((recoloured, from)).min((recoloured, from)));
        if foreground == Colour::Black {
            continue;
        }

        let is_lit = |block: usize| costs[block][foreground as usize] < costs[block][background as usize];
        let mosaic = codes::mosaic((0..BLOCKS).map(|block| u8::from(is_lit(block)) << block).sum());
        next.offer(from, step, mosaic, total_with(step, mosaic));
        for code in [NEW_BACKGROUND, BLACK_BACKGROUND, if holding { RELEASE } else { HOLD }] {
            next.offer(from, step, code, total_with(step, code) + CODE_COST);
        }
    }
    for (cost, from) in recolourings.into_iter().flatten() {
        Colour::ALL[1..].iter().for_each(|&colour| next.offer(from, &steps[from], MOSAIC_COLOUR + colour as u8, cost));
    }
    next
}
