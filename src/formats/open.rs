//! Opens whatever files the user brings.

use super::spectrum::{self, sna, tape::Tape, z80};
use super::{Encoding, Format, Project, ReadError, commodore, dat, decode_text};
use serde::{Deserialize, Serialize};

/// No file that we read is larger. Check a file's size against this before loading it.
pub const MAX_FILE_BYTES: u64 = 32 << 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct File {
    /// With its folders, if it came from a folder or a zip.
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ReadOptions {
    pub encoding: Encoding,
}

#[derive(Clone, Debug, Default)]
pub struct Opened {
    pub games: Vec<Project>,
    /// Pictures and translations that found no game among the files. [`lend`] takes them.
    pub spare: Vec<File>,
    pub problems: Vec<ReadError>,
}

/// Refuses a file that is too large, before it is loaded.
pub fn check_size(name: &str, size: u64) -> Result<(), ReadError> {
    if size <= MAX_FILE_BYTES {
        return Ok(());
    }
    let message = format!(
        "this file is {} MB, and the limit is {} MB. It cannot be a game",
        size.div_ceil(1 << 20),
        MAX_FILE_BYTES >> 20
    );
    Err(ReadError::new(message).in_file(name))
}

pub fn open(files: &[File], options: &ReadOptions) -> Opened {
    let mut opened = Opened::default();
    for file in files {
        match read_game(&file.name, &file.bytes, options) {
            Ok(project) => opened.games.push(project),
            Err(problem) => opened.problems.push(problem),
        }
    }
    opened
}

/// Gives a project the pictures and translations in some files. Returns what could not be used, and why.
pub fn lend(project: &mut Project, files: &[File], options: &ReadOptions) -> Vec<ReadError> {
    let opened = open(files, options);
    for lender in opened.games {
        project.game.art = lender.game.art;
    }
    opened.problems
}

pub fn read_game(name: &str, bytes: &[u8], options: &ReadOptions) -> Result<Project, ReadError> {
    check_size(name, bytes.len() as u64)?;
    let (game, format) = if commodore::is_snapshot(bytes) {
        (commodore::read_snapshot(bytes), Format::Vsf)
    } else if let Some(memory) = sna::memory(bytes) {
        (spectrum::read_snapshot(&memory), Format::Sna)
    } else if let Some(tape) = Tape::from_tzx(bytes).or_else(|| Tape::from_tap(bytes)) {
        (tape.games().remove(0), Format::Tap)
    } else if let Some(memory) = z80::memory(bytes) {
        (memory.and_then(|memory| spectrum::read_snapshot(&memory)), Format::Z80)
    } else if commodore::is_tape_or_disc(bytes) {
        (Err(commodore::tape_or_disc_error()), Format::Vsf)
    } else {
        (decode_text(bytes, options.encoding).and_then(|text| dat::read(&text)), Format::Dat)
    };
    Ok(Project::found(game.map_err(|error| error.in_file(name))?, name, format, bytes.len()))
}
