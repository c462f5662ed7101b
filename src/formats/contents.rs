//! Tells what a file holds from its bytes, and reads it if that is a game.

use super::containers::{self, MemoryDump};
use super::extras::Extra;
use super::families::{self, Found, mysterious::pictures};
use super::file_names::ending;
use super::stamp::{self, Product};
use super::{Encoding, File, Format, Project, ReadError, dat, decode_text, drawings, images, po, project, sck};

/// Enough of a text to tell its kind.
const SAMPLE: usize = 0x10000;
const IMAGE_ENDINGS: [&str; 11] = ["png", "jpg", "jpeg", "gif", "webp", "bmp", "tif", "tiff", "tga", "pcx", "avif"];

pub enum Contents {
    /// Each game in a file of this format, or why it could not be read. There is at least one.
    Games(Format, Vec<Result<Project, Vec<ReadError>>>),
    Extra(Extra),
    /// Something that was surely meant for us, but that cannot be read.
    Unreadable(ReadError),
    /// Numbers that may be the start of a `.dat`, or may be any table. This is the error if they are the former.
    Numbers(ReadError),
    Unknown,
}

pub fn examine(file: &File, encoding: Encoding) -> Contents {
    let bytes = file.bytes.as_slice();
    match stamp::product_of(bytes) {
        Some(Product::Png) => return Contents::Extra(Extra::Screenshot),
        Some(Product::Html | Product::Listing) => return Contents::Unknown,
        _ if images::is_image(bytes) => return Contents::Extra(Extra::Image),
        _ => {}
    }
    // Any bytes decode in this encoding, so a text in the wrong one is still told apart.
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    let text = decode_text(sample, Encoding::Windows1252).unwrap_or_else(|_| String::from_utf8_lossy(sample).into());
    let is_text = !text.chars().take(16).any(|character| character.is_control() && !character.is_whitespace());
    if is_text && po::is_po(sample) {
        Contents::Extra(Extra::Translation)
    } else if is_text && drawings::is_drawings(&text) {
        Contents::Extra(Extra::Drawings)
    } else if is_text && project::is_walkthrough(&file.name) {
        Contents::Extra(Extra::Walkthrough)
    } else if is_text && sck::is_sck(&text) {
        Contents::Games(Format::Sck, vec![read_text(file, Format::Sck, encoding)])
    } else if is_text && dat::is_dat(&text) {
        match read_text(file, Format::Dat, encoding) {
            Err(errors) if !dat::is_more_than_numbers(&text) => Contents::Numbers(ReadError::first(errors)),
            game => Contents::Games(Format::Dat, vec![game]),
        }
    } else if let Some(container) = containers::read(bytes) {
        container.map_or_else(Contents::Unreadable, |(format, memories)| find_games(file, format, &memories))
    } else if pictures::is_block(bytes) {
        Contents::Extra(Extra::PictureBlock)
    } else {
        explain(file, is_text, encoding)
    }
}

fn read_text(file: &File, format: Format, encoding: Encoding) -> Result<Project, Vec<ReadError>> {
    let (game, source) = project::compile(decode_text(&file.bytes, encoding)?, format)?;
    Ok(Project { source, ..Project::found(game, file, format) })
}

fn find_games(file: &File, format: Format, memories: &[MemoryDump]) -> Contents {
    let project = |Found { game, damaged_pictures }| {
        let mut project = Project::found(game, file, format);
        if damaged_pictures > 0 {
            let note = format!("This copy is damaged, so {damaged_pictures} of its pictures had to be left out.");
            project.notes.push(note);
        }
        project
    };
    let found = memories.iter().filter_map(families::find_game);
    let games: Vec<_> = found.map(|found| found.map(project).map_err(Vec::from)).collect();
    match memories.first() {
        Some(memory) if games.is_empty() => Contents::Unreadable(ReadError::new(memory.if_no_game)),
        _ => Contents::Games(format, games),
    }
}

/// The name never decides how a file is read, but it tells what the user took it for.
fn explain(file: &File, is_text: bool, encoding: Encoding) -> Contents {
    if let Some(error) = containers::refuse_other_archive(&file.bytes) {
        return Contents::Unreadable(error);
    }
    let error = |message: &str| ReadError::new(if file.bytes.is_empty() { "this file is empty" } else { message });
    let as_text = |format| match is_text && !file.bytes.is_empty() {
        true => read_text(file, format, encoding),
        false => Err(error("this is not text, as a ScottFree or ScottKit game is").into()),
    };
    match ending(&file.name).as_str() {
        "dat" | "sao" => Contents::Games(Format::Dat, vec![as_text(Format::Dat)]),
        "sck" => Contents::Games(Format::Sck, vec![as_text(Format::Sck)]),
        "po" => Contents::Unreadable(error("this is no gettext translation: it does not open with msgid or msgctxt")),
        ending if IMAGE_ENDINGS.contains(&ending) => {
            Contents::Unreadable(error("this image is damaged, or of a kind that we cannot read. Save it as a PNG"))
        }
        ending if containers::is_container_ending(ending) => Contents::Unreadable(error(&format!(
            "this is cut short or damaged, or is no .{ending} file of a kind that we know. Try another copy"
        ))),
        _ => Contents::Unknown,
    }
}

/// For a message about files that hold no game.
pub fn what_a_game_is() -> String {
    format!(
        "A game is a ScottFree .dat, ScottKit source, a snapshot or tape ({}), or a zip of those",
        containers::endings()
    )
}
