//! The classic and dense layouts: a game as bytes that the 6502 reads in place. `docs/layouts.md` describes both.

pub mod classic;
mod database;
pub mod dense;
mod numbering;

pub use database::{Database, StoredChain, StoredLine, Strings, failure_rank};

use super::{Coding, Effort};
use crate::game::Game;
use crate::game::language::{CodedText, Phrase};
use numbering::Numbering;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum LayoutError {
    #[error("the game cannot be packed: {0}")]
    Unfit(String),
    /// `bytes` may be before compression.
    #[error("the game cannot be packed: at {bytes} bytes, it is far larger than a BBC Micro's memory")]
    TooLarge { bytes: usize },
}

/// A game's logic and text, worded for one kind of screen and packed in one layout.
pub struct PackedGame {
    pub coding: Coding,
    /// The engine's messages that the layout holds.
    pub phrases: Vec<Phrase>,
    /// For each language on the disc.
    pub coded_texts: Vec<CodedText>,
    /// The sign for a page wait in each. It is shown in the middle of printing, so the layout cannot hold it.
    pub more_signs: Vec<Vec<u8>>,
    pub packed: PackedData,
}

#[derive(Clone, Debug)]
pub struct PackedData {
    /// What all languages share. The reader expects it at the label `logic`.
    pub logic: Vec<u8>,
    /// One for each language, with each section at the same place. The reader expects one at the label `text`.
    pub texts: Vec<Vec<u8>>,
    /// How much of a text is the engine's own phrases.
    pub phrase_bytes: usize,
    /// They add up to `database_bytes`.
    pub sections: Vec<(&'static str, usize)>,
    pub numbering: Numbering,
    /// What the bytes hold.
    pub database: Database,
    pub parameters: Parameters,
}

/// What a reader has to know that is not in the bytes.
#[derive(Clone, Debug)]
pub enum Parameters {
    Classic(classic::ClassicParameters),
    Dense(Box<dense::DenseParameters>),
}

/// What one layout makes of a database.
struct Encoded {
    logic: Vec<DataPart>,
    texts: Vec<Vec<DataPart>>,
    /// The bytes in other sections that only the phrases need.
    shared_phrase_bytes: Vec<(&'static str, usize)>,
    parameters: Parameters,
}

/// Neighbours with one name are reported as one.
struct DataPart {
    name: &'static str,
    bytes: Vec<u8>,
}

/// The name of the section that holds the engine's own messages.
const PHRASES: &str = "phrases";

/// `coded_texts` holds one or more languages.
pub fn pack(game: &Game, coded_texts: &[CodedText], coding: Coding, effort: Effort) -> Result<PackedData, LayoutError> {
    let mut numbering = Numbering::in_order(game, coded_texts)?;
    let mut database = Database::new(game, coded_texts, &numbering)?;
    if coding == Coding::Dense {
        dense::renumber(&mut numbering, &database, effort);
        database = Database::new(game, coded_texts, &numbering)?;
        dense::reorder(&mut database);
    }
    let Encoded { logic, texts, shared_phrase_bytes, parameters } = match coding {
        Coding::Classic => classic::encode(game, coded_texts, &database)?,
        Coding::Dense => {
            let (encoded, message_order) = dense::encode(game, &database, effort)?;
            numbering.messages = message_order.iter().map(|&message| numbering.messages[message]).collect();
            database.reorder_messages(&message_order);
            encoded
        }
    };

    let all: Vec<_> = logic.iter().chain(&texts[0]).collect();
    let size = |same: &[&DataPart]| (same[0].name, same.iter().map(|section| section.bytes.len()).sum::<usize>());
    let sizes = all.chunk_by(|a, b| a.name == b.name).map(size);
    let (mut phrases, mut sections): (Vec<_>, Vec<_>) = sizes.partition(|&(name, _)| name == PHRASES);
    for (name, bytes) in &mut sections {
        *bytes -= shared_phrase_bytes.iter().find(|shared| shared.0 == *name).map_or(0, |shared| shared.1);
    }
    phrases.extend(shared_phrase_bytes);
    Ok(PackedData {
        logic: join(&logic),
        texts: texts.iter().map(|text| join(text)).collect(),
        phrase_bytes: phrases.iter().map(|&(_, bytes)| bytes).sum(),
        sections,
        numbering,
        database,
        parameters,
    })
}

impl PackedData {
    /// The logic and one language's text, with dictionaries and indexes but without the engine's phrases.
    pub fn database_bytes(&self) -> usize {
        self.logic.len() + self.texts[0].len() - self.phrase_bytes
    }
}

fn join(sections: &[DataPart]) -> Vec<u8> {
    sections.iter().flat_map(|section| &section.bytes).copied().collect()
}

/// Makes each section as long in every language as in its longest, so that one assembled reader suits them all.
fn pad_alike(texts: &mut [Vec<DataPart>]) {
    for place in 0..texts[0].len() {
        let longest = texts.iter().map(|text| text[place].bytes.len()).max().unwrap_or(0);
        texts.iter_mut().for_each(|text| text[place].bytes.resize(longest, 0));
    }
}

/// Where each section starts, when the first starts at `start`.
fn offsets<'a>(start: usize, sections: impl IntoIterator<Item = &'a DataPart>) -> Vec<usize> {
    super::offsets(start, sections.into_iter().map(|section| section.bytes.len())).collect()
}

/// Narrows a number, or says what did not fit.
fn narrow<T: TryFrom<i64>>(value: impl TryInto<i64>, what: &str) -> Result<T, LayoutError> {
    let value = value.try_into().unwrap_or(i64::MAX);
    T::try_from(value).map_err(|_| LayoutError::Unfit(format!("{value} is out of range for {what}")))
}
