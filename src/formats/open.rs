//! Opens whatever files the user brings, and pairs each game with its pictures and translations.

use super::choosing::{Form, Provenance, are_one_game};
use super::containers::zip::Unpacker;
use super::contents::{self, Contents};
use super::error::all_in_file;
use super::extras::{Extra, closeness, give};
use super::file_names::{folder, is_backup};
use super::{Encoding, Project, ReadError, copy_pictures, images, project};
use crate::game::art::{HEIGHT, WIDTH};
use serde::{Deserialize, Serialize};

/// No file that we read is larger. Check a file's size with [`check_size`] before loading it.
pub const MAX_FILE_BYTES: u64 = 32 << 20;
/// How many games may be opened at once.
pub const MAX_GAMES: usize = 100;

/// A game, a picture or a translation, as it was read.
// The page stores these fields in this order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct File {
    /// With its folders, if it came from a folder or a zip.
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug, Default)]
pub struct Opened {
    pub games: Vec<Project>,
    /// Pictures and translations that came with no game. [`add_files`] takes them.
    pub spare: Vec<File>,
    pub problems: Vec<ReadError>,
    /// One for each game.
    pub(super) locations: Vec<Provenance>,
    /// The games that could not be read. Their errors are among the problems too.
    pub(super) unreadable: Vec<(Provenance, Vec<ReadError>)>,
}

pub fn check_size(name: &str, size: u64) -> Result<(), ReadError> {
    if size <= MAX_FILE_BYTES {
        return Ok(());
    }
    let (size, limit) = (size.div_ceil(1 << 20), MAX_FILE_BYTES >> 20);
    Err(ReadError::new(format!("this file is {size} MB, and the limit is {limit} MB. No game is so large"))
        .in_file(name))
}

type ExtraFiles = Vec<(Extra, File)>;

/// Unpacks the files and sorts them by what they hold.
fn sort(given: &[File], encoding: Encoding) -> (Opened, ExtraFiles) {
    let mut unpacker = Unpacker::default();
    // A backup is read only if it is all that the user gave.
    for file in given.iter().filter(|file| given.len() == 1 || !is_backup(&file.name)) {
        match check_size(&file.name, file.bytes.len() as u64) {
            Ok(()) => unpacker.add(file.clone(), 0),
            Err(problem) => unpacker.problems.push(problem),
        }
    }
    let Unpacker { mut files, problems, zips, .. } = unpacker;
    if files.len() > 1 {
        files.retain(|file| !is_backup(&file.name));
    }
    let locate = |file: &str, form| {
        let zips = zips.iter().filter(|zip| is_inside(file, zip)).cloned().collect();
        Provenance { file: file.to_owned(), form, zips, extras: Vec::new() }
    };

    let (mut opened, mut extras, mut numbers) = (Opened { problems, ..Opened::default() }, Vec::new(), Vec::new());
    for found in project::take_all(&mut files) {
        let has_source = found.project.as_ref().map_or(true, |it| it.source.is_some() || it.draft.is_some());
        let location = locate(&found.game_file, if has_source { Form::Source } else { Form::Dat });
        opened.keep(Provenance { extras: found.files, ..location }, found.project);
    }
    for file in files {
        if opened.games.len() >= MAX_GAMES {
            let message = format!("the limit is {MAX_GAMES} games at once, so this file and the rest were not read");
            opened.problems.push(ReadError::new(message).in_file(&file.name));
            break;
        }
        match contents::examine(&file, encoding) {
            Contents::Games(format, games) => {
                games.into_iter().for_each(|game| opened.keep(locate(&file.name, format.into()), game));
            }
            Contents::Extra(kind) => extras.push((kind, file)),
            Contents::Unreadable(error) => opened.problems.push(error.in_file(&file.name)),
            Contents::Numbers(error) => numbers.push(error.in_file(&file.name)),
            Contents::Unknown => {}
        }
    }
    // Beside a game, a file that we do not know is just its instructions, its map or its table of scores.
    if opened.games.is_empty() && extras.is_empty() && opened.problems.is_empty() {
        opened.problems = if numbers.is_empty() { vec![nothing_found(given, !zips.is_empty())] } else { numbers };
    }
    (opened, extras)
}

fn is_inside(file: &str, zip: &str) -> bool {
    file.strip_prefix(zip).is_some_and(|rest| rest.starts_with('/'))
}

fn nothing_found(given: &[File], has_zip: bool) -> ReadError {
    let (name, message) = match given {
        [zip] if has_zip => (&zip.name[..], "there is no game in this zip"),
        [file] => (&file.name[..], "this is not a game, a picture or a translation that we can read"),
        _ => {
            let shortest = given.iter().map(|file| folder(&file.name)).min_by_key(|folder| folder.len());
            (shortest.unwrap_or_default(), "there is no game among these files")
        }
    };
    ReadError::new(format!("{message}. {}", contents::what_a_game_is())).in_file(name)
}

impl Opened {
    fn keep(&mut self, location: Provenance, game: Result<Project, Vec<ReadError>>) {
        match game {
            Ok(game) => {
                self.games.push(game);
                self.locations.push(location);
            }
            Err(errors) => {
                let errors = all_in_file(errors, &location.file);
                self.problems.extend(errors.clone());
                self.unreadable.push((location, errors));
            }
        }
    }

    /// A game with no pictures takes them from another release. Source takes them only from a snapshot, since a
    /// project that was made from it may hold pictures that the author has since deleted.
    fn share_pictures(&mut self) {
        let (with, without): (Vec<_>, Vec<_>) =
            (0..self.games.len()).partition(|&at| !self.games[at].game.art.is_empty());
        for to in without {
            let mut game = std::mem::take(&mut self.games[to]);
            let may_give =
                |from: usize| self.locations[to].form != Form::Source || self.locations[from].form == Form::Memory;
            if let Some(&from) =
                with.iter().find(|&&from| may_give(from) && take_pictures(&self.games[from], &mut game))
            {
                let file = self.locations[from].file.clone();
                self.locations[to].extras.push(file);
            }
            self.games[to] = game;
        }
    }

    /// Leaves out each game whose source is here too, and whatever else is in its zip.
    fn pass_over_products(&mut self, extras: &mut ExtraFiles) {
        let sources: Vec<_> = (0..self.games.len()).map(|at| self.source_of(at)).collect();
        for (at, source) in sources.iter().enumerate().filter_map(|(at, source)| Some((at, (*source)?))) {
            let (product, winner) = (&self.locations[at], &self.locations[source]);
            let zip = product.zips.iter().find(|zip| !winner.zips.contains(zip));
            if product.form != Form::Memory {
                extras.retain(|(_, file)| zip.is_none_or(|zip| !is_inside(&file.name, zip)));
                let note = format!(
                    "{} was passed over in favour of the source, {}.",
                    zip.unwrap_or(&product.file),
                    winner.file
                );
                self.games[source].notes.push(note.replace(char::is_control, " "));
            }
        }
        let all = std::mem::take(&mut self.games).into_iter().zip(std::mem::take(&mut self.locations));
        (self.games, self.locations) =
            all.zip(sources).filter(|(_, source)| source.is_none()).map(|(it, _)| it).unzip();
    }

    /// Each file goes to the games that it lies closest to, so long as those are all one game.
    fn share_extras(&mut self, extras: &ExtraFiles, encoding: Encoding) {
        let mut shares = vec![Vec::new(); self.games.len()];
        for extra in extras {
            let scores: Vec<_> = self.locations.iter().map(|location| closeness(&location.file, &extra.1)).collect();
            let best = scores.iter().max();
            let closest: Vec<_> = (0..scores.len()).filter(|&at| Some(&scores[at]) == best).collect();
            if closest[1..].iter().all(|&at| are_one_game(self.candidate(closest[0]), self.candidate(at))) {
                closest.into_iter().for_each(|at| shares[at].push(extra));
            } else if ![Extra::Screenshot, Extra::Walkthrough].contains(&extra.0) {
                let message = "this could be for any of several games. Choose the game, and then add this to it";
                self.problems.push(ReadError::new(message).in_file(&extra.1.name));
            }
        }
        for ((game, location), mut share) in self.games.iter_mut().zip(&mut self.locations).zip(shares) {
            // A picture of a whole screen is no room's, whatever number its name holds.
            let has_own = !game.game.art.is_empty() || share.iter().any(|(kind, _)| kind.is_authors_picture());
            share.retain(|(kind, file)| *kind != Extra::Screenshot || (!has_own && is_of_a_room(file)));
            location.extras.extend(share.iter().map(|(_, file)| file.name.clone()));
            self.problems.extend(give(game, share.into_iter(), encoding));
        }
    }
}

fn is_of_a_room(screenshot: &File) -> bool {
    images::decode_unscaled(&screenshot.bytes).is_ok_and(|image| (image.width, image.height) == (WIDTH, HEIGHT))
}

fn take_pictures(from: &Project, to: &mut Project) -> bool {
    let copied = copy_pictures(&from.game, &mut to.game);
    to.notes.extend(copied.then(|| format!("The pictures come from {}.", from.file.replace(char::is_control, " "))));
    copied
}

/// Whatever the files are, something is returned: a game, a spare file or a problem.
pub fn open(files: &[File], encoding: Encoding) -> Opened {
    let (mut opened, mut extras) = sort(files, encoding);
    if opened.games.is_empty() {
        return Opened { spare: extras.into_iter().map(|(_, file)| file).collect(), ..opened };
    }
    opened.share_pictures();
    opened.pass_over_products(&mut extras);
    opened.share_extras(&extras, encoding);
    opened
}

/// Gives a project the pictures, translations and walkthroughs in some files. Returns what could not be used, and why.
/// A picture that loses its place goes to the tray, since there may be no other copy of it.
pub fn add_files(project: &mut Project, files: &[File], encoding: Encoding) -> Vec<ReadError> {
    let (Opened { games, mut problems, .. }, mut extras) = sort(files, encoding);
    if extras.iter().any(|(kind, _)| kind.is_authors_picture()) {
        extras.retain(|(kind, _)| *kind != Extra::Screenshot);
    }
    let pictures = project.pictures();
    let copied = games.iter().any(|from| !from.game.art.is_empty() && take_pictures(from, project));
    // A folder of pictures often holds the game itself as well.
    if let Some(from) = games.first().filter(|_| !copied && extras.is_empty()) {
        let fault = if from.game.art.is_empty() { "has no pictures" } else { "has other rooms than this game" };
        problems.push(ReadError::new(format!("this is {}, which {fault}", from.game.facts.title)).in_file(&from.file));
    }
    problems.extend(give(project, extras.iter(), encoding));
    project.keep_displaced(pictures);
    problems
}

/// The one game in a file or a zip, or the first reason why not.
pub fn read_game(name: &str, bytes: &[u8], encoding: Encoding) -> Result<Project, ReadError> {
    check_size(name, bytes.len() as u64)?;
    let opened = open(&[File { name: name.to_owned(), bytes: bytes.to_vec() }], encoding);
    opened.only_game().map_err(|problems| ReadError::first(problems).in_file(name))
}
