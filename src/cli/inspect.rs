//! `inspect`: counts, sizes, limits and likely mistakes.

use super::arguments::InspectOptions;
use super::{input, output};
use crate::build::{Builder, Effort, Inspection, Section};
use anyhow::{Context, Result};
use serde_json::json;

pub fn run(arguments: &InspectOptions) -> Result<()> {
    let project = input::project(&arguments.game, &arguments.build)?;
    let inspection = Builder::default()
        .inspect(&project.game, &project.settings, Effort::Full)
        .with_context(|| project.file.clone())?;
    let checks: Vec<String> = project.remarks().into_iter().map(|remark| remark.finding.message).collect();
    if arguments.json {
        return output::json(&as_json(&inspection, &checks));
    }

    let Inspection { title, counts, schemes, limits, .. } = &inspection;
    output::line(&format!("{title} ({}, {} bytes)", project.format.description(), project.size))?;
    output::line(&format!(
        "{} actions, {} rooms, {} items, {} messages, {} pictures",
        counts.actions, counts.rooms, counts.items, counts.messages, counts.pictures
    ))?;
    for (name, sections) in
        [("Plain", &inspection.plain), ("Classic", &inspection.classic), ("Dense", &inspection.dense)]
    {
        let parts: Vec<String> = sections.iter().map(|Section { name, bytes }| format!("{name} {bytes}")).collect();
        let total: usize = sections.iter().map(|section| section.bytes).sum();
        output::line(&format!("\n{name}: {total} bytes\n  {}", parts.join(", ")))?;
    }
    let sizes = schemes.iter().map(|it| (it.name, vec![it.messages, it.rooms, it.objects, it.dictionary, it.total]));
    table(&["Scheme", "Messages", "Rooms", "Objects", "Dictionary", "Total"], sizes)?;
    table(
        &["Limit", "Used", "Most", "Left"],
        limits.iter().map(|it| (it.name, vec![it.used, it.limit, it.limit.saturating_sub(it.used)])),
    )?;
    output::list("Worth a look:", &checks)
}

/// The names go to the left, and the numbers to the right.
fn table<'a>(headings: &[&str], rows: impl Iterator<Item = (&'a str, Vec<usize>)>) -> Result<()> {
    let mut cells: Vec<Vec<String>> = vec![headings.iter().map(ToString::to_string).collect()];
    for (name, numbers) in rows {
        cells.push([name.to_owned()].into_iter().chain(numbers.iter().map(usize::to_string)).collect());
    }
    let width = |column: usize| cells.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    output::line("")?;
    cells.iter().try_for_each(|row| {
        let numbers = row.iter().enumerate().skip(1).map(|(column, cell)| format!("  {cell:>0$}", width(column)));
        output::line(&format!("{:1$}{2}", row[0], width(0), numbers.collect::<String>()))
    })
}

/// The six schemes are listed apart from the dense layout's text.
fn as_json(inspection: &Inspection, checks: &[String]) -> serde_json::Value {
    let (six, dense) = inspection.schemes.split_at(crate::codec::text::TokenScheme::ALL.len());
    json!({
        "title": inspection.title,
        "counts": inspection.counts,
        "sections": { "plain": inspection.plain, "classic": inspection.classic, "dense": inspection.dense },
        "schemes": six,
        "dense_text": dense.first(),
        "limits": inspection.limits,
        "checks": checks,
    })
}
