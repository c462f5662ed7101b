//! `solve`: whether a game can be won, and how.

use super::arguments::SolveOptions;
use super::{input, output};
use crate::solve::{SearchReport, Solving};
use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};
use std::num::NonZeroU16;
use std::time::Instant;

/// The share of the time that goes to searching. The rest is left for replaying what was found.
const SEARCH_SHARE: f64 = 0.93;

pub fn run(arguments: &SolveOptions) -> Result<()> {
    let (began, limit) = (Instant::now(), arguments.seconds.mul_f64(SEARCH_SHARE));
    let project = input::project(&arguments.game, &arguments.build)?;
    let seed = project.settings.seed.unwrap_or(NonZeroU16::MIN);
    let mut solving = Solving::new(&project.game, seed, None).with_context(|| project.file.clone())?;
    let bar = ProgressBar::new(100).with_style(ProgressStyle::with_template("{bar:20} {wide_msg}")?);
    while solving.work() && began.elapsed() < limit {
        let progress = solving.progress();
        bar.set_position(progress.percent.into());
        bar.set_message(progress.doing);
    }
    let report = solving.report().with_context(|| project.file.clone());
    bar.finish_and_clear();
    if arguments.json { output::json(&report?) } else { show(&report?) }
}

fn show(report: &SearchReport) -> Result<()> {
    output::line(&report.summary)?;
    report.notes.iter().try_for_each(|note| output::line(&format!("  {}", note.text)))?;
    output::list(&format!("The script, for --seed {}:", report.seed), &report.script)?;
    let others = report.endings.iter().filter(|ending| !ending.wins);
    let others = others.map(|it| format!("Action {}, {}, at move {}.", it.action, it.text, it.script.len()));
    output::list(
        "Other endings:",
        &Vec::from_iter(others.chain(report.unreached.iter().map(|note| note.text.clone()))),
    )?;
    let dead_ends: Vec<_> = report.dead_ends.iter().map(|it| it.text.clone()).collect();
    output::list("Moves after which it cannot be won:", &dead_ends)
}
