//! `pack`: a disc for each game.

use crate::{arguments, input, output};
use anyhow::{Result, bail};
use beebsaga::build::{Build, Report};
use beebsaga::disc::Disc;
use beebsaga::formats::Project;
use beebsaga::play::copy_saves;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use std::path::{Path, PathBuf};

#[derive(Serialize)]
struct Packed<'a> {
    file: String,
    title: &'a str,
    #[serde(flatten)]
    report: &'a Report,
}

pub fn run(arguments: &arguments::Pack) -> Result<()> {
    let out = &arguments.output;
    let names_an_image = out.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ssd")) && !out.is_dir();
    let mut projects = Vec::new();
    for path in &arguments.games {
        output::refuse_to_overwrite(path, out).or_else(|error| if out.is_dir() { Ok(()) } else { Err(error) })?;
        if names_an_image && arguments.games.len() == 1 {
            projects.push(input::project(path, &arguments.build)?);
        } else {
            projects.extend(input::projects(path, &arguments.build)?);
        }
    }
    if names_an_image && projects.len() > 1 {
        bail!("{} games need a disc each; give a folder as the output", projects.len());
    }

    // Nothing is written until every game has been built.
    let builds = build_all(&projects)?;
    let to_folder = projects.len() > 1 || out.is_dir() || out.as_os_str().as_encoded_bytes().ends_with(b"/");
    let paths = if to_folder { output::folder(out).map(|()| disc_paths(out, &projects))? } else { vec![out.clone()] };
    let mut reports = Vec::new();
    for ((project, build), path) in projects.iter().zip(&builds).zip(&paths) {
        write_keeping_saves(path, build.disc.clone())?;
        reports.push(Packed { file: path.display().to_string(), title: &project.game.title, report: &build.report });
    }
    match (arguments.json, to_folder) {
        (true, true) => output::json(&reports),
        (true, false) => output::json(&reports[0]),
        (false, _) => reports.iter().try_for_each(describe),
    }
}

fn build_all(projects: &[Project]) -> Result<Vec<Build>> {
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

/// Each is named after its game's file, with a number if that name is taken.
fn disc_paths(folder: &Path, projects: &[Project]) -> Vec<PathBuf> {
    let mut names: Vec<String> = Vec::new();
    for project in projects {
        let stem = Path::new(&project.file).file_stem().unwrap_or("game".as_ref()).to_string_lossy();
        let mut candidates =
            (1..).map(|count| if count == 1 { format!("{stem}.ssd") } else { format!("{stem}-{count}.ssd") });
        names.extend(candidates.find(|name| !names.iter().any(|taken| taken.eq_ignore_ascii_case(name))));
    }
    names.into_iter().map(|name| folder.join(name)).collect()
}

/// The games saved on the image that is being replaced move to the new one.
fn write_keeping_saves(path: &Path, mut disc: Disc) -> Result<()> {
    if let Some(old) = path.is_file().then(|| Disc::from_image(input::read(path).ok()?).ok()).flatten() {
        let kept = copy_saves(&old, &mut disc)?;
        if kept > 0 {
            output::warn(&format!("{}: kept the games that were saved on it ({kept})", path.display()));
        }
    }
    output::file(path, disc.image())
}

fn describe(Packed { file, title, report }: &Packed) -> Result<()> {
    let bytes = report.bytes;
    output::line(&format!("{file}: {title}"))?;
    output::line(&format!(
        "  Bytes: database {}, engine {}, pictures {}; {} free in memory and {} on the disc.",
        bytes.database, bytes.engine, bytes.pictures, bytes.free, report.disc_bytes_free
    ))?;
    report.reasons.iter().chain(&report.notes).try_for_each(|remark| output::line(&format!("  {remark}")))
}
