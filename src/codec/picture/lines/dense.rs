//! The dense coding: steps from point to point, under Huffman codes that a game's pictures share.

use super::prices::{Prices, SymbolPrices, usual_prices};
use super::step::AxisStep;
use super::{PenCommand, Plan};
use crate::codec::annealing::BIT;
use crate::codec::text::huffman::{self, Codeword};
use crate::game::art::{HEIGHT, Point};
use crate::ordering::Order;

/// Below [`FIRST_CONTROL`] it is `%xxxxyyye`: the classes of a step across and down, and whether it ends a path.
pub type StepSymbol = u8;

pub const FIRST_CONTROL: StepSymbol = 0x90;
/// They add one pixel to the next step, across and down.
pub const NUDGES: [StepSymbol; 2] = [FIRST_CONTROL, FIRST_CONTROL + 1];
const TOGGLE_FINE: StepSymbol = FIRST_CONTROL + 2;
pub const FIRST_BRUSH: StepSymbol = FIRST_CONTROL + 3;

pub const COLOUR_BITS: u8 = 3;
/// Where the pen starts.
pub const HOME: Point = Point { x: 0, y: HEIGHT as u8 - 1 };

/// The choices of how to write each step and the codes depend on one another, so they are made in turn.
const ROUNDS: usize = 3;
/// What a symbol that has no codeword yet is taken to cost, with its place in the table.
const UNSEEN_SYMBOL: i32 = 14 * BIT;

/// Which code the next symbol is in, and so what a step means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepCode {
    Move,
    Line,
    Fill,
}

impl StepCode {
    pub const ALL: [Self; 3] = [Self::Move, Self::Line, Self::Fill];
}

/// What it takes to read a game's records.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Codes {
    /// A zero, then for each code in turn, where in `symbols` those of one bit end, those of two, and so on.
    pub limits: Vec<u8>,
    /// Where each [`StepCode`] starts in `limits`.
    pub starts: [usize; StepCode::ALL.len()],
    /// For each code in turn, its symbols, shortest first.
    pub symbols: Vec<StepSymbol>,
    /// Steps always count single pixels, so nothing nudges or toggles `fine`.
    pub always_fine: bool,
    /// The lines of every picture have the opposite of its background's colour, so theirs is not stored.
    pub ink_is_opposite: bool,
}

#[derive(Clone, Copy)]
enum Written {
    Symbol(StepCode, StepSymbol),
    Bits(Codeword),
}

type SymbolCounts = [u32; 256];

pub fn step_symbol([across, down]: [AxisStep; 2], ends_path: bool) -> StepSymbol {
    across.class << 4 | down.class << 1 | u8::from(ends_path)
}

/// Gives the tables, and a record for each plan.
pub fn encode(plans: &[Plan]) -> (Codes, Vec<Vec<u8>>) {
    let mut fitted = Fitted::first(plans);
    for _ in 1..ROUNDS {
        fitted = Fitted::new(plans, &fitted.prices());
    }
    let ink_is_opposite = plans.iter().all(Plan::has_opposite_ink);
    let record = |(plan, tokens): (&Plan, &Vec<Written>)| {
        let [background, ink, fills @ ..] = plan.colours();
        let colours = [background].into_iter().chain((!ink_is_opposite).then_some(ink)).chain(fills);
        let tokens = colours.map(|colour| bits(colour, COLOUR_BITS)).chain(tokens.iter().copied());
        huffman::to_bytes(tokens.map(|token| fitted.codeword(token)))
    };
    let records = plans.iter().zip(&fitted.pictures).map(record).collect();
    (Codes { ink_is_opposite, ..fitted.codes }, records)
}

/// The prices of the codes that suit these plans, once they have been written at any old prices.
pub fn reprice(plans: &[Plan], old: Option<&SymbolPrices>) -> SymbolPrices {
    old.map_or_else(|| Fitted::first(plans), |old| Fitted::new(plans, old)).prices()
}

/// Some pictures as tokens, with the best codes for them.
struct Fitted {
    pictures: Vec<Vec<Written>>,
    counts: [SymbolCounts; StepCode::ALL.len()],
    codewords: [[Codeword; 256]; StepCode::ALL.len()],
    codes: Codes,
}

impl Fitted {
    /// At the usual prices, with or without steps in pairs of pixels.
    fn first(plans: &[Plan]) -> Self {
        let [mixed, fine] = [false, true].map(|always_fine| Self::new(plans, &usual_prices(always_fine)));
        if fine.bits() <= mixed.bits() { fine } else { mixed }
    }

    fn new(plans: &[Plan], prices: &SymbolPrices) -> Self {
        let pictures: Vec<_> = plans.iter().map(|plan| tokens(plan, prices)).collect();
        let mut counts = [[0; 256]; StepCode::ALL.len()];
        for &token in pictures.iter().flatten() {
            if let Written::Symbol(code, symbol) = token {
                counts[code as usize][usize::from(symbol)] += 1;
            }
        }
        // A byte numbers the symbols of all the codes. There is always room if fills share the lines' code.
        let is_shared = counts.as_flattened().iter().filter(|&&count| count > 0).count() > u8::MAX.into();
        if is_shared {
            let [_, lines, fills] = counts;
            counts[1..].fill(std::array::from_fn(|symbol| lines[symbol] + fills[symbol]));
        }

        let mut codes = Codes { limits: vec![0], always_fine: prices.always_fine, ..Codes::default() };
        let [moves, lines] = [StepCode::Move, StepCode::Line].map(|code| codes.add(code, &counts[code as usize]));
        codes.starts[StepCode::Fill as usize] = codes.starts[StepCode::Line as usize];
        let fills = if is_shared { lines } else { codes.add(StepCode::Fill, &counts[StepCode::Fill as usize]) };
        Self { pictures, counts, codewords: [moves, lines, fills], codes }
    }

    fn codeword(&self, token: Written) -> Codeword {
        match token {
            Written::Symbol(code, symbol) => self.codewords[code as usize][usize::from(symbol)],
            Written::Bits(bits) => bits,
        }
    }

    fn bits(&self) -> usize {
        let records = self.pictures.iter().flatten().map(|&token| usize::from(self.codeword(token).length));
        records.sum::<usize>() + 8 * self.codes.symbols.len()
    }

    /// Each use of a symbol bears a share of its byte in the table.
    fn prices(&self) -> SymbolPrices {
        let price = |code: usize, symbol: usize| match self.counts[code][symbol] {
            0 => UNSEEN_SYMBOL,
            count => i32::from(self.codewords[code][symbol].length) * BIT + 8 * BIT / count as i32,
        };
        let by_code = std::array::from_fn(|code| std::array::from_fn(|symbol| price(code, symbol)));
        SymbolPrices { by_code, always_fine: self.codes.always_fine }
    }
}

impl Codes {
    fn add(&mut self, code: StepCode, counts: &SymbolCounts) -> [Codeword; 256] {
        let count = |&symbol: &StepSymbol| counts[usize::from(symbol)];
        let mut symbols: Vec<_> = (0..=u8::MAX).filter(|symbol| count(symbol) > 0).collect();
        symbols.order_by_key(|symbol| std::cmp::Reverse(count(symbol)));
        let lengths = huffman::rising_lengths(&symbols.iter().map(count).collect::<Vec<_>>());
        let mut codewords = [Codeword::default(); 256];
        for (&symbol, codeword) in symbols.iter().zip(huffman::codewords(&lengths)) {
            codewords[usize::from(symbol)] = codeword;
        }
        let earlier = self.symbols.len() as u8;
        self.starts[code as usize] = self.limits.len() - 1;
        self.limits.extend(huffman::levels(&lengths).iter().map(|level| earlier + level));
        self.symbols.extend(symbols);
        codewords
    }
}

fn bits(value: impl Into<u16>, length: u8) -> Written {
    Written::Bits(Codeword { value: value.into(), length })
}

fn tokens(plan: &Plan, symbols: &SymbolPrices) -> Vec<Written> {
    let mut tokens = Vec::new();
    let parts = match plan {
        Plan::Strokes(_, instructions) => parts(instructions),
        Plan::Copy(_, screen) => {
            tokens.push(Written::Symbol(StepCode::Move, FIRST_BRUSH + PenCommand::COPY));
            tokens.extend(screen.iter().map(|&byte| bits(byte, 8)));
            return tokens;
        }
    };
    let mut was_fine = symbols.always_fine;
    for (&(code, part), fine) in parts.iter().zip(where_to_be_fine(&parts, symbols)) {
        if std::mem::replace(&mut was_fine, fine) != fine {
            tokens.push(Written::Symbol(code, TOGGLE_FINE));
        }
        match part {
            Part::Control(symbol) => tokens.push(Written::Symbol(code, symbol)),
            Part::Step { from, to, ends_path, backward } => {
                let (_, steps) = Prices { symbols, fine }.cheapest_step(code, from, to, ends_path);
                let nudges = steps.iter().zip(NUDGES).filter(|(step, _)| step.nudge).map(|(_, nudge)| nudge);
                tokens
                    .extend(nudges.chain([step_symbol(steps, ends_path)]).map(|symbol| Written::Symbol(code, symbol)));
                tokens.extend(steps.map(|step| bits(step.bits, step.bit_count)));
                tokens.extend(backward.map(|backward| bits(backward, 1)));
            }
        }
    }
    tokens
}

/// What a record says, before it is known how its steps are best written.
#[derive(Clone, Copy)]
enum Part {
    Control(StepSymbol),
    /// A move is followed by a bit that says whether its path is drawn `backward`.
    Step {
        from: Point,
        to: Point,
        ends_path: bool,
        backward: Option<bool>,
    },
}

fn parts(instructions: &[PenCommand]) -> Vec<(StepCode, Part)> {
    let (mut parts, mut code, mut pen) = (Vec::new(), StepCode::Move, HOME);
    for (at, &instruction) in instructions.iter().enumerate() {
        let (part, next_code) = match instruction {
            PenCommand::Draw(brush) => (Part::Control(FIRST_BRUSH + brush.number()), code),
            PenCommand::Fill(brush) => {
                (Part::Control(FIRST_BRUSH + PenCommand::FILLING + brush.number()), StepCode::Fill)
            }
            PenCommand::Move { to, backward } => {
                (Part::Step { from: pen, to, ends_path: false, backward: Some(backward) }, StepCode::Line)
            }
            PenCommand::Stroke(to) => {
                let ends_path =
                    code == StepCode::Line && !matches!(instructions.get(at + 1), Some(PenCommand::Stroke(_)));
                (Part::Step { from: pen, to, ends_path, backward: None }, if ends_path { StepCode::Move } else { code })
            }
        };
        parts.push((code, part));
        (pen, code) = (instruction.point().unwrap_or(pen), next_code);
    }
    parts.push((code, Part::Control(FIRST_BRUSH + PenCommand::END)));
    parts
}

/// For each part, whether steps are then best counted in single pixels, given that a change costs a symbol.
fn where_to_be_fine(parts: &[(StepCode, Part)], symbols: &SymbolPrices) -> Vec<bool> {
    if symbols.always_fine {
        return vec![true; parts.len()];
    }
    let mut totals = [0, i32::MAX / 2];
    let mut toggles = Vec::new();
    for &(code, part) in parts {
        let toggling = symbols.by_code[code as usize][usize::from(TOGGLE_FINE)];
        let price = |fine| match part {
            Part::Control(_) => 0,
            Part::Step { from, to, ends_path, .. } => Prices { symbols, fine }.step(code, from, to, ends_path),
        };
        toggles.push([0, 1].map(|fine| totals[1 - fine] + toggling < totals[fine]));
        totals = [0, 1].map(|fine| totals[fine].min(totals[1 - fine] + toggling) + price(fine == 1));
    }
    let mut fine = totals[1] < totals[0];
    let step_back = |toggled: &[bool; 2]| {
        let here = fine;
        fine ^= toggled[usize::from(fine)];
        here
    };
    let mut choices: Vec<_> = toggles.iter().rev().map(step_back).collect();
    choices.reverse();
    choices
}
