//! `pack --collection`: several games on one disc, with a menu.

use super::arguments::{BuildOptions, PackOptions};
use super::writing::{Destination, Outputs};
use super::{input, output, pack};
use crate::build::{CollectionDisc, CollectionOptions, CollectionReport, collect};
use crate::formats::numbered;
use anyhow::{Result, bail};
use serde::Serialize;

#[derive(Serialize)]
struct WrittenCollection {
    #[serde(flatten)]
    place: Destination,
    #[serde(flatten)]
    report: CollectionReport,
}

pub fn run(arguments: &PackOptions) -> Result<()> {
    let (out, ending) = (&arguments.output, output::ending(&arguments.output));
    if !["ssd", "dsd", "mmb"].contains(&ending.as_str()) {
        bail!("{} must end in .ssd, .dsd or .mmb", out.display());
    }
    // The title is the collection's, and not each game's.
    let options = BuildOptions { title: None, ..arguments.build.clone() };
    let mut projects = Vec::new();
    for path in &arguments.games {
        projects.extend(input::best_releases(path, &options)?);
    }
    let options = CollectionOptions {
        title: arguments.build.title.clone(),
        double_sided: ending == "dsd",
        forty_tracks: options.forty_tracks,
    };
    let collection = collect(&Vec::from_iter(&pack::build_all(&projects)?), &options)?;

    let (discs, reports): (Vec<_>, Vec<_>) =
        collection.into_iter().map(|CollectionDisc { disc, report }| (disc, report)).unzip();
    let mut outputs = Outputs::default();
    let places = if ending == "mmb" {
        outputs.add_to_mmb(out, discs)?
    } else {
        let [stem, ending] = [out.file_stem(), out.extension()].map(|part| part.unwrap_or_default().to_string_lossy());
        outputs.add_discs(numbered(&stem, &ending).map(|name| out.with_file_name(name)), discs)?
    };
    outputs.write()?;
    let packed: Vec<_> =
        places.into_iter().zip(reports).map(|(place, report)| WrittenCollection { place, report }).collect();
    if arguments.json {
        output::json(&serde_json::json!({ "discs": packed }))
    } else {
        packed.iter().try_for_each(describe)
    }
}

fn describe(WrittenCollection { place, report }: &WrittenCollection) -> Result<()> {
    output::line(&format!("{place}: {}, with room for {} saved games", report.title, report.saves))?;
    let width = report.games.iter().map(|game| game.title.chars().count()).max().unwrap_or(0);
    report.games.iter().try_for_each(|game| {
        let side = if game.drive == 0 { "" } else { ", on the second side" };
        output::line(&format!("  {}  {:width$}  {}{side}", game.letter, game.title, game.machines.join(" and ")))
    })
}
