//! Line pictures, checked by drawing them with the 6502 code.

use super::{Prepared, RecordSet, Stored};
use crate::beeb::{BareCpuError, CYCLES_PER_SECOND};
use crate::codec::picture::lines::{self, Plan, Strokes, WantedScreen, classic, dense};
use crate::codec::picture::{Canvas, Palette, SCREEN_BYTES};
use crate::codec::{Coding, Effort};
use crate::engine::painters::{Harness, HarnessError, PainterKind};
use crate::game::art::Drawing;
use std::sync::LazyLock;

/// Each round fills what the last one missed, so only a maze needs more than two.
const MOST_MENDING_ROUNDS: usize = 8;
/// A picture that would take longer is copied to the screen instead.
const MOST_CYCLES: u64 = 3 * CYCLES_PER_SECOND;

/// A picture whose plan has been drawn and found right.
pub struct Planned {
    palette: Palette,
    /// `None` if the picture is too intricate, and is stored as a copy of the screen.
    pub strokes: Option<Strokes>,
    screen: Vec<u8>,
}

impl Planned {
    fn copy(&self) -> Plan {
        Plan::Copy(self.palette, self.screen.clone())
    }
}

/// Plans a picture, draws it with the 6502 code, and mends the plan until the screen is just what it should be.
pub fn prepare(drawing: &Drawing, wish: Option<Palette>) -> Result<Prepared, HarnessError> {
    let goal = WantedScreen::new(drawing, wish);
    let prepared = |strokes, note: Option<&str>| {
        let (palette, screen) = (goal.scheme.palette, goal.screen.clone());
        let notes = goal.scheme.stand_ins().into_iter().chain(note.map(str::to_owned)).collect();
        let shown = Canvas::from_screen(&screen, palette);
        Ok(Prepared {
            shown,
            palette: Some(palette),
            notes,
            stored: Stored::Lines(Planned { palette, strokes, screen }),
        })
    };
    if let Some(mut strokes) = goal.strokes() {
        for round in 0..MOST_MENDING_ROUNDS {
            let note = (round > 0).then_some("a narrow or intricate area is filled in more than one go");
            match draw(&strokes.plan())? {
                Some(screen) if screen == goal.screen => return prepared(Some(strokes), note),
                Some(screen) if goal.mend(&mut strokes, &screen) => {}
                _ => break,
            }
        }
    }
    prepared(None, Some("it is too intricate to store as lines, so it is stored pixel by pixel"))
}

/// The screen that the 6502 leaves, or `None` if a copy of it would be smaller or much quicker.
fn draw(plan: &Plan) -> Result<Option<Vec<u8>>, HarnessError> {
    static HARNESS: LazyLock<Harness> = LazyLock::new(|| {
        let parameters = lines::LineParameters { codes: None, has_copies: false, has_coloured_lines: true };
        Harness::new(&PainterKind::Lines(parameters)).expect("the line painter assembles")
    });

    let record = classic::encode(plan);
    if record.len() > SCREEN_BYTES {
        return Ok(None);
    }
    let mut harness = HARNESS.clone();
    match harness.paint(&record) {
        Ok(MOST_CYCLES..) | Err(HarnessError::Run(BareCpuError::OutOfTime(_))) => Ok(None),
        outcome => outcome.map(|_| Some(harness.screen().to_vec())),
    }
}

/// Only the dense coding has a use for effort.
pub fn painter(pictures: &[&Planned], coding: Coding, effort: Effort) -> RecordSet {
    let mut plans: Vec<_> =
        pictures.iter().map(|it| it.strokes.as_ref().map_or_else(|| it.copy(), Strokes::plan)).collect();
    let parameters = |plans: &[Plan], codes| PainterKind::Lines(lines::LineParameters::new(plans, codes));
    if coding == Coding::Classic {
        return RecordSet {
            parameters: parameters(&plans, None),
            records: plans.iter().map(classic::encode).collect(),
        };
    }
    if effort == Effort::Full {
        improve(pictures, &mut plans);
    }
    loop {
        let (codes, records) = dense::encode(&plans);
        // Under codes made for other pictures, a very long plan can outgrow a copy.
        let is_overlong = |&at: &usize| records[at].len() > SCREEN_BYTES && matches!(plans[at], Plan::Strokes(..));
        match (0..plans.len()).find(is_overlong) {
            Some(at) => plans[at] = pictures[at].copy(),
            None => return RecordSet { parameters: parameters(&plans, Some(codes)), records },
        }
    }
}

/// A fill from a new seed may run out of stack, so each plan that the search finds is drawn before it is taken.
fn improve(pictures: &[&Planned], plans: &mut [Plan]) {
    let mut all_strokes: Vec<_> = pictures.iter().filter_map(|picture| picture.strokes.clone()).collect();
    lines::search(&mut all_strokes);
    let stroked = pictures.iter().zip(plans).filter(|(picture, _)| picture.strokes.is_some());
    for ((picture, plan), strokes) in stroked.zip(all_strokes) {
        if draw(&strokes.plan()).is_ok_and(|screen| screen.as_ref() == Some(&picture.screen)) {
            *plan = strokes.plan();
        }
    }
}
