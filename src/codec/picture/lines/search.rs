//! Rewrites pictures' lines and fills so that they take fewer bits and set the same pixels.

use super::coverage::Segment;
use super::dense::{self, StepCode};
use super::paths::Paths;
use super::prices::{Prices, SymbolPrices, usual_prices};
use super::seeds::{Fill, Seeds};
use super::{PenCommand, Plan};
use crate::codec::annealing::{Annealer, BIT, cooling};
use crate::codec::picture::Palette;
use crate::game::art::Point;

/// A round tries this many changes for each segment, and more for each path and fill, which are quicker to weigh.
const STEPS_A_ROUND: usize = 25;
const PATH_STEPS_A_STEP: usize = 10;
const FILL_STEPS_A_STEP: usize = 8;
/// Each round has the prices of the codes that suit what the last one left.
const ROUNDS: usize = 48;
const FIRST_TEMPERATURE: i32 = BIT * 4 / 3;
const LAST_TEMPERATURE: i32 = BIT / 5;
/// A game with more lines and fills than this has fewer rounds, so that it takes no longer.
const MOST_STROKES: usize = 4600;

/// A picture as lines and fills.
#[derive(Clone, Debug)]
pub struct Strokes {
    pub palette: Palette,
    pub segments: Vec<Segment>,
    /// Lines in other colours, which the search leaves alone.
    pub margins: Vec<PenCommand>,
    pub fills: Vec<Fill>,
}

impl Strokes {
    pub fn plan(&self) -> Plan {
        let mut instructions = Vec::new();
        let mut pen = None;
        for &Segment { from, to, backward } in &self.segments {
            if pen.replace((to, backward)) != Some((from, backward)) {
                instructions.push(PenCommand::Move { to: from, backward });
            }
            instructions.push(PenCommand::Stroke(to));
        }
        instructions.extend(&self.margins);
        let mut brush = None;
        for fill in &self.fills {
            if brush.replace(fill.brush) != Some(fill.brush) {
                instructions.push(PenCommand::Fill(fill.brush));
            }
            instructions.push(PenCommand::Stroke(fill.seed));
        }
        Plan::Strokes(self.palette, instructions)
    }

    /// Takes the gains that are easy to find.
    pub fn tidy(&mut self) {
        self.improve(&usual_prices(false), &mut Annealer::default());
    }

    fn improve(&mut self, symbols: &SymbolPrices, annealer: &mut Annealer) {
        let prices = self.suitable_prices(symbols);
        let margins_end = self.margins.iter().rev().find_map(|instruction| instruction.point());
        let first_seed = self.fills.first().map(|fill| fill.seed).filter(|_| margins_end.is_none());
        let mut paths = Paths::new(&self.segments, prices, first_seed);
        (0..self.segments.len() * STEPS_A_ROUND).for_each(|_| paths.step(annealer));
        paths.reorder(STEPS_A_ROUND * PATH_STEPS_A_STEP, annealer);

        let fill_steps = self.fills.len() * STEPS_A_ROUND * FILL_STEPS_A_STEP;
        let mut seeds = Seeds { pen: margins_end.unwrap_or(paths.pen()), fills: &mut self.fills, prices };
        (0..fill_steps).for_each(|_| seeds.step(annealer));
        self.segments = paths.segments().collect();
    }

    /// For the steps that its lines mostly take: single pixels, or pairs.
    fn suitable_prices<'a>(&self, symbols: &'a SymbolPrices) -> Prices<'a> {
        let total = |prices: &Prices| {
            let price = |from: Point, to| i64::from(prices.step(StepCode::Line, from, to, false));
            self.segments.iter().map(|segment| price(segment.from, segment.to)).sum::<i64>()
        };
        let [coarse, fine] = [false, true].map(|fine| Prices { symbols, fine });
        if symbols.always_fine || total(&fine) < total(&coarse) { fine } else { coarse }
    }
}

/// Anneals all of a game's pictures, under the codes that they will share.
pub fn search(pictures: &mut [Strokes]) {
    let strokes: usize = pictures.iter().map(|picture| picture.segments.len() + picture.fills.len()).sum();
    let rounds = ROUNDS * MOST_STROKES / strokes.max(MOST_STROKES);
    let (mut prices, mut annealer) = (None, Annealer::default());
    for temperature in cooling(FIRST_TEMPERATURE, LAST_TEMPERATURE, rounds).chain([0]) {
        let plans: Vec<_> = pictures.iter().map(Strokes::plan).collect();
        let prices = prices.insert(dense::reprice(&plans, prices.as_ref()));
        annealer.temperature = temperature;
        pictures.iter_mut().for_each(|picture| picture.improve(prices, &mut annealer));
    }
}
