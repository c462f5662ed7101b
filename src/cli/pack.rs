//! `pack`: a disc for each game.

use super::arguments::PackOptions;
use super::writing::{Destination, Outputs, Product};
use super::{input, output};
use crate::build::{Build, Report};
use crate::disc::Disc;
use crate::formats::{Project, numbered};
use crate::play::{Descriptor, games_on};
use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

#[derive(Serialize)]
struct WrittenGame<'a> {
    #[serde(flatten)]
    place: Destination,
    title: &'a str,
    #[serde(flatten)]
    report: &'a Report,
}

pub fn run(arguments: &PackOptions) -> Result<()> {
    let out = &arguments.output;
    let ending = if out.is_dir() { String::new() } else { output::ending(out) };
    let is_mmb = ending == "mmb";
    let is_one_disc = !is_mmb && (["ssd", "dsd"].contains(&ending.as_str()) || out.is_file());
    let mut projects = Vec::new();
    for path in &arguments.games {
        if is_one_disc && arguments.games.len() == 1 {
            projects.push(input::project(path, &arguments.build)?);
        } else {
            projects.extend(input::projects(path, &arguments.build)?);
        }
    }
    if is_one_disc && projects.len() > 1 {
        bail!("{} games need a disc each; give a folder as the output, or add --collection", projects.len());
    }

    // Nothing is written until every game has been built.
    let builds = build_all(&projects)?;
    let is_list = is_mmb || projects.len() > 1 || output::names_a_folder(out);
    let formatted = |disc: Disc| if ending == "dsd" { disc.with_second_side() } else { disc };
    let discs = builds.iter().map(|build| formatted(build.disc.clone())).collect();
    let mut outputs = Outputs::default();
    let places = if is_mmb {
        outputs.add_to_mmb(out, discs)?
    } else {
        outputs.add_discs(if is_list { disc_paths(out, &projects, &builds) } else { vec![out.clone()] }, discs)?
    };
    let reports: Vec<_> = (projects.iter().zip(&builds).zip(places))
        .map(|((project, build), place)| WrittenGame { place, title: &project.game.facts.title, report: &build.report })
        .collect();
    if let Some(path) = &arguments.listing {
        let [build] = &builds[..] else { bail!("a listing is of one game, and there are {}", builds.len()) };
        outputs.add(path, Product::Listing, build.listing().into())?;
    }
    outputs.write()?;
    match (arguments.json, is_list) {
        (true, true) => output::json(&reports),
        (true, false) => output::json(&reports[0]),
        (false, _) => reports.iter().try_for_each(|packed| describe(packed, arguments.verbose)),
    }
}

pub fn build_all(projects: &[Project]) -> Result<Vec<Build>> {
    let bar = if projects.len() > 1 { ProgressBar::new(projects.len() as u64) } else { ProgressBar::hidden() };
    bar.set_style(ProgressStyle::with_template("{bar:40} {pos}/{len} games")?);
    let build_some =
        |some: &[Project]| some.iter().map(|project| input::build(project).inspect(|_| bar.inc(1))).collect::<Vec<_>>();
    let share = projects.len().div_ceil(std::thread::available_parallelism().map_or(1, usize::from));
    let results: Vec<_> = std::thread::scope(|scope| {
        let workers: Vec<_> = projects.chunks(share).map(|some| scope.spawn(|| build_some(some))).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a build does not panic")).collect()
    });
    bar.finish_and_clear();

    let failures: Vec<String> =
        results.iter().filter_map(|result| Some(format!("{:#}", result.as_ref().err()?))).collect();
    if !failures.is_empty() {
        bail!(failures.join("\n"));
    }
    results.into_iter().collect()
}

/// Each is named after its game, with a number if another game has that name, in this run or on a disc that is there.
fn disc_paths(folder: &Path, projects: &[Project], builds: &[Build]) -> Vec<PathBuf> {
    let mut names: Vec<String> = Vec::new();
    for (project, build) in projects.iter().zip(builds) {
        let (stem, new) = (disc_name(project), Descriptor::on_disc(&build.disc).unwrap_or_default());
        let holds_another_game = |name: &String| {
            let old = input::bytes_of(&folder.join(name)).ok().and_then(|image| input::our_disc(&image));
            let is_another = |old: &Descriptor| old.title != new.title && old.save_format.key != new.save_format.key;
            old.is_some_and(|old| games_on(&old).iter().any(|(game, _)| is_another(game)))
        };
        let is_free =
            |name: &String| !names.iter().any(|taken| taken.eq_ignore_ascii_case(name)) && !holds_another_game(name);
        names.extend(numbered(&stem, "ssd").find(is_free));
    }
    names.into_iter().map(|name| folder.join(name)).collect()
}

/// That of the game's file or, if that is only `game`, of its folder or else its title.
fn disc_name(project: &Project) -> String {
    let stem = |path: &Path| Some(path.file_stem()?.to_string_lossy().into_owned());
    let file = Path::new(&project.file);
    let real = file.canonicalize().unwrap_or(file.to_owned());
    let name = stem(file).filter(|name| !name.eq_ignore_ascii_case("game")).or_else(|| stem(real.parent()?));
    name.unwrap_or_else(|| {
        project.game.facts.title.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "-")
    })
}

fn describe(WrittenGame { place, title, report }: &WrittenGame, verbose: bool) -> Result<()> {
    let bytes = report.bytes;
    let more = match bytes.free_for_pictures {
        0 => String::new(),
        low => format!(", {low} more for pictures only,"),
    };
    output::line(&format!("{place}: {title}"))?;
    output::line(&format!(
        "  Bytes: database {}, engine {}, pictures {}; {} free in memory{more} and {} on the disc.",
        bytes.database, bytes.engine, bytes.pictures, bytes.free, report.disc_bytes_free
    ))?;
    let (details, notes): (Vec<_>, Vec<_>) =
        report.notes.iter().partition(|note| !verbose && note.starts_with("The picture of"));
    report.reasons.iter().chain(notes).try_for_each(|remark| output::line(&format!("  {remark}")))?;
    let pictures: BTreeSet<_> = details.iter().filter_map(|note| note.split(':').next()).collect();
    match pictures.len() {
        0 => Ok(()),
        1 => output::line("  One picture was adapted to four colours, as with chequers; --verbose says how."),
        count => output::line(&format!(
            "  {count} pictures were adapted to four colours, as with chequers; --verbose says how."
        )),
    }
}
