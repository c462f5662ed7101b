//! Tells what a file holds from its bytes, and reads it if that is a game.

use super::mysterious::pictures;
use super::spectrum::{self, sna, tape::Tape, z80};
use super::{Encoding, File, Format, Project, ReadError, commodore, dat, decode_text, drawings, images, po, sck};
use crate::game::Game;

/// Enough of a text to tell its kind.
const SAMPLE: usize = 0x10000;
const OTHER_ARCHIVES: [(&str, &[u8]); 3] = [("gzip", b"\x1f\x8b"), ("RAR", b"Rar!\x1a"), ("7-Zip", b"7z\xbc\xaf")];

pub enum Contents {
    /// Or why they could not be read. There is at least one.
    Games(Vec<Result<Project, ReadError>>),
    Extra(Extra),
    Unknown,
}

/// What can be given to a game, in the order in which it must be: drawings may set the colours of images.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Extra {
    PictureBlock,
    Image,
    Drawings,
    Translation,
}

pub fn examine(file: &File, encoding: Encoding) -> Contents {
    let bytes = file.bytes.as_slice();
    if images::is_image(bytes) {
        return Contents::Extra(Extra::Image);
    }
    // Any bytes decode in this encoding, so a text in the wrong one is still told apart.
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    let text = decode_text(sample, Encoding::Windows1252).unwrap_or_else(|_| String::from_utf8_lossy(sample).into());
    let is_text = !text.chars().take(16).any(|character| character.is_control() && !character.is_whitespace());
    if is_text && po::is_po(sample) {
        Contents::Extra(Extra::Translation)
    } else if is_text && drawings::is_drawings(&text) {
        Contents::Extra(Extra::Drawings)
    } else if is_text && sck::is_sck(&text) {
        read_source(file, encoding)
    } else if is_text && dat::is_dat(&text) {
        read_dat(file, encoding)
    } else if let Some(games) = read_carrier(file) {
        games
    } else if pictures::is_block(bytes) {
        Contents::Extra(Extra::PictureBlock)
    } else {
        explain(file, is_text, encoding)
    }
}

fn games(file: &File, format: Format, games: impl IntoIterator<Item = Result<Game, ReadError>>) -> Contents {
    Contents::Games(games.into_iter().map(|game| Ok(Project::found(game?, file, format))).collect())
}

fn refusal(error: ReadError) -> Contents {
    Contents::Games(vec![Err(error)])
}

fn read_dat(file: &File, encoding: Encoding) -> Contents {
    games(file, Format::Dat, [decode_text(&file.bytes, encoding).and_then(|text| dat::read(&text))])
}

fn read_source(file: &File, encoding: Encoding) -> Contents {
    let text = decode_text(&file.bytes, encoding).map_err(|error| vec![error]);
    Contents::Games(match text.and_then(|text| Project::from_source(text, file)) {
        Ok(project) => vec![Ok(project)],
        Err(errors) => errors.into_iter().map(Err).collect(),
    })
}

/// Those with a mark of their own come first, then those told by their size, then those told by their shape.
fn read_carrier(file: &File) -> Option<Contents> {
    let bytes = file.bytes.as_slice();
    Some(if commodore::is_snapshot(bytes) {
        games(file, Format::Vsf, [commodore::read_snapshot(bytes)])
    } else if let Some(tape) = Tape::from_tzx(bytes) {
        games(file, Format::Tzx, tape.games())
    } else if let Some(Ok(memory)) = z80::memory(bytes) {
        games(file, Format::Z80, [spectrum::read_snapshot(&memory)])
    } else if let Some(tape) = Tape::from_tap(bytes) {
        games(file, Format::Tap, tape.games())
    } else if let Some(memory) = sna::memory(bytes) {
        games(file, Format::Sna, [spectrum::read_snapshot(&memory)])
    } else if commodore::is_tape_or_disc(bytes) {
        refusal(commodore::tape_or_disc_error())
    } else {
        refusal(z80::memory(bytes)?.err()?)
    })
}

/// The name never decides how a file is read, but it tells what the user took it for.
fn explain(file: &File, is_text: bool, encoding: Encoding) -> Contents {
    let extension = file.name.rsplit_once('.').unwrap_or_default().1.to_ascii_lowercase();
    let other_archive = OTHER_ARCHIVES.iter().find(|(_, mark)| file.bytes.starts_with(mark));
    let message = match (extension.as_str(), other_archive) {
        (_, Some((kind, _))) => format!("this is a {kind} archive. Unpack it, and use the files inside"),
        ("dat" | "sao" | "sck" | "sna" | "z80" | "tap" | "tzx" | "vsf" | "zip", _) if file.bytes.is_empty() => {
            "this file is empty".to_owned()
        }
        ("dat" | "sao", _) if is_text => return read_dat(file, encoding),
        ("sck", _) if is_text => return read_source(file, encoding),
        ("dat" | "sao" | "sck", _) => "this is not text, as a ScottFree or ScottKit game is".to_owned(),
        ("sna", _) => format!(
            "this is {} bytes, and a 48K Spectrum snapshot is {}. It is cut short, or is another machine's",
            file.bytes.len(),
            sna::SIZE_48K
        ),
        ("z80" | "tap" | "tzx" | "vsf" | "zip", _) => {
            format!("this is damaged, or is no .{extension} file. Try another copy")
        }
        _ => return Contents::Unknown,
    };
    refusal(ReadError::new(message))
}

pub fn unknown(name: &str) -> ReadError {
    let message = "this is not a game, a picture or a translation that we can read. A game is a ScottFree .dat, \
                   ScottKit source, a Spectrum snapshot or tape, a VICE snapshot, or a zip of those";
    ReadError::new(message).in_file(name)
}
