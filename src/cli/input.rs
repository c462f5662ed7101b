//! Reads the files that a command names, and applies its options.

use super::arguments::{BuildOptions, MachineOptions};
use super::{output, writing};
use crate::beeb::Config;
use crate::build::Build;
use crate::disc::Disc;
use crate::formats::{self, File, MAX_FILE_BYTES, Opened, Project, ReadError, stamp};
use crate::play::{Descriptor, games_on};
use anyhow::{Context, Result, anyhow, bail};
use std::io::Read;
use std::path::{Path, PathBuf};

const MOST_FILES: usize = 2000;
const MOST_BYTES: usize = 4 * MAX_FILE_BYTES as usize;

/// Reads an input, which no output may then replace.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    writing::protect(path);
    bytes_of(path)
}

pub fn bytes_of(path: &Path) -> Result<Vec<u8>> {
    let name = path.display().to_string();
    let file = std::fs::File::open(path).with_context(|| name.clone())?;
    formats::check_size(&name, file.metadata()?.len())?;
    // A pipe or a device has no length to check beforehand.
    let mut bytes = Vec::new();
    file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).with_context(|| name.clone())?;
    formats::check_size(&name, bytes.len() as u64)?;
    Ok(bytes)
}

/// A file, or all the files under a folder but the hidden ones. Those in a folder are inputs only once they are used.
pub fn files(path: &Path) -> Result<Vec<File>> {
    writing::protect(path);
    let (mut files, mut waiting, mut total, mut seen) = (Vec::new(), vec![path.to_owned()], 0, 0);
    while let Some(next) = waiting.pop() {
        if next.is_dir() {
            let entries = std::fs::read_dir(&next).with_context(|| next.display().to_string())?;
            let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<PathBuf>>>()?;
            paths.retain(|path| !path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b".")));
            paths.sort();
            seen += paths.len();
            waiting.extend(paths.into_iter().rev());
        } else if next == path || next.is_file() {
            files.push(File { name: next.display().to_string(), bytes: bytes_of(&next)? });
            total += files[files.len() - 1].bytes.len();
        }
        if seen > MOST_FILES || total > MOST_BYTES {
            bail!(
                "{} holds over {MOST_FILES} files or {} MB; name the game's own folder",
                path.display(),
                MOST_BYTES >> 20
            );
        }
    }
    if files.is_empty() {
        bail!("there is no game in {}: it has no files", path.display());
    }
    Ok(files)
}

fn all_of(problems: &[ReadError]) -> anyhow::Error {
    let hint = |problem: &ReadError| if problem.wrong_encoding { " (the option is --encoding)" } else { "" };
    anyhow!(problems.iter().map(|problem| format!("{problem}{}", hint(problem))).collect::<Vec<_>>().join("\n"))
}

/// The one game in a file, folder or zip.
pub fn project(path: &Path, options: &BuildOptions) -> Result<Project> {
    project_in(path, &files(path)?, options)
}

/// `files` are those of `path`.
pub fn project_in(path: &Path, files: &[File], options: &BuildOptions) -> Result<Project> {
    let mut opened = formats::open(files, options.encoding);
    let chosen = opened.choose().map_err(|problems| refusal(path, &opened, &problems))?;
    opened.files_of(chosen).for_each(|name| writing::protect(name.as_ref()));
    opened.problems.iter().for_each(|problem| output::warn(&problem.to_string()));
    apply(opened.games.swap_remove(chosen), options)
}

/// All the games in a file, folder or zip.
pub fn projects(path: &Path, options: &BuildOptions) -> Result<Vec<Project>> {
    open_all(path, options)?.games.into_iter().map(|project| apply(project, options)).collect()
}

/// The same, but only the best release of each.
pub fn best_releases(path: &Path, options: &BuildOptions) -> Result<Vec<Project>> {
    let opened = open_all(path, options)?;
    let (best, others): (Vec<_>, Vec<_>) = opened.best_releases().into_iter().zip(opened.games).partition(|it| it.0);
    for (_, Project { file, .. }) in others {
        output::warn(&format!("{file} is left out, as there is another release of that game beside it"));
    }
    best.into_iter().map(|(_, project)| apply(project, options)).collect()
}

fn open_all(path: &Path, options: &BuildOptions) -> Result<Opened> {
    let opened = formats::open(&files(path)?, options.encoding);
    opened.check_all().map_err(|problems| refusal(path, &opened, &problems))?;
    (0..opened.games.len()).flat_map(|at| opened.files_of(at)).for_each(|name| writing::protect(name.as_ref()));
    opened.problems.iter().for_each(|problem| output::warn(&problem.to_string()));
    Ok(opened)
}

/// `None` if the image is not one of our discs.
pub fn our_disc(image: &[u8]) -> Option<Disc> {
    Disc::from_image(image).ok().filter(|disc| !games_on(disc).is_empty())
}

fn refusal(path: &Path, opened: &Opened, problems: &[ReadError]) -> anyhow::Error {
    let problems = all_of(problems);
    if path.is_dir() && opened.games.is_empty() {
        return anyhow!("there is no game that can be read in {}\n{problems}", path.display());
    }
    problems
}

/// The discs and stamped files among an author's own are our outputs, which a second run must be free to replace.
fn protect_extras(files: &[File]) {
    let is_output = |file: &&File| stamp::product_of(&file.bytes).is_some() || our_disc(&file.bytes).is_some();
    let are_all_outputs = files.iter().all(|file| is_output(&file));
    files
        .iter()
        .filter(|file| are_all_outputs || !is_output(file))
        .for_each(|file| writing::protect(file.name.as_ref()));
}

fn apply(mut project: Project, options: &BuildOptions) -> Result<Project> {
    for path in options.pictures.iter().chain(&options.translation) {
        let files = files(path)?;
        protect_extras(&files);
        let problems = formats::add_files(&mut project, &files, options.encoding);
        // One bad image in a folder does not hold up the rest.
        if !problems.is_empty() && (!path.is_dir() || project.game.art.is_empty()) {
            return Err(all_of(&problems));
        }
        problems.iter().for_each(|problem| output::warn(&problem.to_string()));
    }
    std::mem::take(&mut project.notes).iter().for_each(|note| output::warn(&format!("{}: {note}", project.file)));

    project.set_title_and_lamp(options.title.clone(), options.lamp);
    let Project { game, settings, .. } = &mut project;
    game.languages.voice = options.voice.unwrap_or(game.languages.voice);
    settings.display = options.display.unwrap_or(settings.display);
    settings.layout = options.layout.unwrap_or(settings.layout);
    settings.seed = options.seed.or(settings.seed);
    settings.language = options.language.clone().or(settings.language.take());
    settings.passwords |= options.passwords;
    settings.verb_bar |= options.verb_bar || !options.bar_verbs.is_empty();
    settings.forty_tracks |= options.forty_tracks;
    if !options.bar_verbs.is_empty() {
        settings.bar_verbs.clone_from(&options.bar_verbs);
    }
    Ok(project)
}

pub fn build(project: &Project) -> Result<Build> {
    crate::build::build(&project.game, &project.settings).with_context(|| project.file.clone())
}

pub fn machine(options: &MachineOptions, disc: &Disc, game: Option<usize>) -> Result<Config> {
    let model = options.model.unwrap_or_else(|| Descriptor::least_model(disc, game));
    let roms = match &options.roms {
        Some(folder) => {
            let roms = crate::beeb::Roms::recognise(files(folder)?.into_iter().map(|file| file.bytes));
            roms.check(model).with_context(|| folder.display().to_string())?;
            Some(roms)
        }
        None => None,
    };
    Ok(Config { model, roms, sideways_ram: options.sideways_ram })
}
