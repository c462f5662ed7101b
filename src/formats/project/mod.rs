//! A game as the user works on it: with its settings, its source and where it came from.

mod editing;
mod following;
mod manifest;
mod matching;
mod paths;
mod reader;
mod writer;

pub use super::containers::zip::zip;
pub use editing::Remark;

pub use following::NamedOverlay;
pub(super) use paths::is_walkthrough;
pub use paths::walkthrough_file;
pub(super) use reader::take_all;
pub use reader::{from_files, unzip};
pub use writer::{Writer, write};

use super::action_numbers::LEFT_OUT;
use super::file_names::stem;
use super::{File, Format, ReadError, dat, sck};
use crate::game::art::Picture;
use crate::game::{Facts, Game, Settings};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Project {
    pub game: Game,
    pub settings: Settings,
    /// ScottKit source as the author typed it, which compiles to the game.
    pub source: Option<String>,
    /// Source typed since, which does not compile.
    pub draft: Option<String>,
    /// Scripts of commands, by name.
    pub walkthroughs: BTreeMap<String, String>,
    /// The name of each image file that was added, with a fingerprint of its pixels.
    pub image_sources: BTreeMap<String, String>,
    /// Pictures that wait for a room of their name: one that an edit took away, or that an image was named after.
    pub unplaced: BTreeMap<String, Picture>,
    /// Overlays whose room or item an edit took away, in their order of drawing.
    pub unplaced_overlays: Vec<NamedOverlay>,
    /// The file that the game came from, its format and its size in bytes.
    pub file: String,
    pub format: Format,
    pub size: usize,
    /// What was done to it on opening, such as where its pictures came from.
    pub notes: Vec<String>,
}

impl Project {
    /// A classic gets its facts. Any other game with no title is named after its file.
    pub(super) fn found(mut game: Game, file: &File, format: Format) -> Self {
        if ![Format::Sck, Format::Dat].contains(&format) {
            // What the memory itself gives comes before what is known of the classic.
            let (read, assumed) = (std::mem::take(&mut game.facts), Facts::assumed(&game));
            let either = |read: String, assumed: String| if read.is_empty() { assumed } else { read };
            game.facts = Facts {
                title: either(read.title, assumed.title),
                author: either(read.author, assumed.author),
                year: either(read.year, assumed.year),
                lamp: if read.lamp == Default::default() { assumed.lamp } else { read.lamp },
                joins_messages: read.joins_messages || assumed.joins_messages,
                ..assumed
            };
            // As in a .dat, which is how a project keeps such a game.
            let words = game.verbs.0.len().max(game.nouns.0.len());
            game.verbs.0.resize_with(words, Default::default);
            game.nouns.0.resize_with(words, Default::default);
        }
        if game.facts.title.is_empty() {
            game.facts.title = title_from(&file.name);
        }
        let faulty = game.actions.iter().enumerate().filter(|(_, action)| action.comment.starts_with(LEFT_OUT));
        let notes = faulty
            .map(|(number, action)| format!("Action {number} {}.", action.comment.replace(char::is_control, " ")))
            .collect();
        Self { game, file: file.name.clone(), format, size: file.bytes.len(), notes, ..Self::default() }
    }
}

/// The game in a `.dat` or in source, with the text if it is source.
pub(super) fn compile(text: String, format: Format) -> Result<(Game, Option<String>), Vec<ReadError>> {
    Ok(if format == Format::Sck { (sck::read(&text)?.game, Some(text)) } else { (dat::read(&text)?, None) })
}

pub(super) fn title_from(file: &str) -> String {
    let words = stem(file).split(|c: char| c == '_' || c == '-' || c.is_whitespace() || c.is_control());
    let capitalised = words.filter_map(|word| {
        let mut letters = word.chars();
        Some(letters.next()?.to_uppercase().chain(letters).collect::<String>())
    });
    Some(capitalised.collect::<Vec<_>>().join(" ")).filter(|title| !title.is_empty()).unwrap_or("Adventure".into())
}
