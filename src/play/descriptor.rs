//! The file on each disc that says where the engine's state and hooks are. The Beeb never reads it.

use super::{Collection, PlayError};
use crate::beeb::Model;
use crate::disc::Disc;
use crate::save::SaveFormat;
use serde::{Deserialize, Serialize};

pub const DESCRIPTOR_FILE: &str = "SAGA";
const SIGNATURE: &[u8] = b"SAGA";
/// The fields below are stored in order, as postcard writes them, so any change to them is a new version.
/// Version 2 is version 1 followed by the [`Details`].
const VERSION: u8 = 2;
const MOST_BYTES: usize = 32 * 1024;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Descriptor {
    pub title: String,
    /// The disc fixes the dice.
    pub seeded: bool,
    pub save_format: SaveFormat,
    /// In the order of the disc's menu.
    pub languages: Vec<Language>,
    pub programs: Vec<Program>,
    /// `None` on a disc from release 0.1.0.
    #[serde(skip)]
    pub details: Option<Details>,
}

/// What the player needs to present the game, and to be played by touch.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Details {
    pub author: String,
    pub year: String,
    pub blurb: String,
    /// The BBC's numbers for the colours of the paper, the room, the replies and the typed line.
    pub inks: Vec<u8>,
    /// A hash of the rooms' exits and the items' first places. Versions of a game that share it number both alike.
    pub world_key: u32,
    /// For each language.
    pub words: Vec<Words>,
    /// For each program, the address of the digit of the save slot last used.
    pub save_slots: Vec<u16>,
}

/// The words that the player may offer. None of them is a secret.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Words {
    /// The common verbs that the game knows, of those that take a noun.
    pub verbs: Vec<String>,
    /// Those that stand alone, such as SCORE.
    pub lone_verbs: Vec<String>,
    /// What to type for each item, or nothing where [`super::guess_noun`] is right.
    pub nouns: Vec<String>,
    /// The game has an action for the word UNDO alone.
    pub answers_undo: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Language {
    pub code: String,
    pub buttons: Buttons,
}

/// What to type for the commonest commands. One that the game has no word for is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Buttons {
    /// North, south, east, west, up and down.
    pub exits: [String; 6],
    pub look: String,
    pub inventory: String,
    pub get: String,
    pub drop: String,
    pub all: String,
}

/// One assembly of the engine.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Program {
    /// The least that can run it.
    pub model: Model,
    pub hooks: Vec<(Hook, u16)>,
    pub state: u16,
    pub undo_state: u16,
    pub in_view: u16,
    pub shown_view: u16,
    pub exits: u16,
    pub line: u16,
    pub player_name: MemoryRange,
    pub action_mark: MemoryRange,
    /// The game's number for each of the engine's messages; empty if they are the same.
    pub message_numbers: Vec<u8>,
    /// For each language, the character codes that do not read as ASCII.
    pub characters: Vec<Vec<(u8, char)>>,
}

/// Some bytes of the engine's memory, or none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemoryRange {
    pub address: u16,
    pub length: u8,
}

/// A point in the engine's code. Watching one costs the engine nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hook {
    /// About to ask which language.
    AskLanguage,
    /// A holds the key that answers.
    LanguageKey,
    /// Start-up is over, and the dice are seeded.
    Started,
    /// A holds a character to print.
    Character,
    /// A holds a message's number.
    Message,
    /// An action's conditions hold.
    Action,
    /// The room's window is about to be written.
    View,
    /// About to read a command, by a JSR whose only result is the zero-ended text at [`Program::line`].
    Prompt,
    /// About to read a line, a command or not.
    ReadLine,
    /// The line has been entered.
    Line,
    PageWait,
    AwaitKey,
    KeyTaken,
    Pause,
    PauseEnd,
    /// About to fetch and paint, or hide, a picture.
    Picture,
    PictureEnd,
    /// About to paint a record that is in memory.
    Paint,
    PaintEnd,
    /// About to read a page of pictures from the disc.
    DiscRead,
    /// About to list the items in the room's window, which may be all that is written afresh.
    Items,
}

impl Descriptor {
    pub fn to_bytes(&self) -> Vec<u8> {
        let header = [SIGNATURE, &[VERSION]].concat();
        postcard::to_extend(&(self, &self.details), header).unwrap_or_default()
    }

    pub fn on_disc(disc: &Disc) -> Result<Self, PlayError> {
        Self::from_bytes(disc.read(DESCRIPTOR_FILE).unwrap_or_default())
    }

    /// That of the disc's only game, or of the one with this number in a collection.
    pub fn of_game(disc: &Disc, game: Option<usize>) -> Result<Self, PlayError> {
        match Collection::on_disc(disc).zip(game) {
            Some((collection, game)) => collection.member(game)?.describe(),
            None => Self::on_disc(disc),
        }
    }

    pub(super) fn from_bytes(file: &[u8]) -> Result<Self, PlayError> {
        let (version, fields) = match file.strip_prefix(SIGNATURE).filter(|_| file.len() <= MOST_BYTES) {
            Some([version @ 1..=VERSION, fields @ ..]) => (*version, fields),
            Some([version, ..]) if *version > VERSION => return Err(PlayError::LaterVersion),
            _ => return Err(PlayError::ForeignDisc),
        };
        let (mut descriptor, rest): (Self, _) = postcard::take_from_bytes(fields).or(Err(PlayError::ForeignDisc))?;
        if version > 1 {
            descriptor.details = postcard::from_bytes(rest).or(Err(PlayError::ForeignDisc))?;
        }
        Ok(descriptor)
    }

    /// The file in which the disc's engine saves to a slot. Release 0.1.0 used the same names for every game.
    pub fn save_name(&self, slot: u8) -> String {
        let old_name = || "SAVE".chars().chain([char::from(b'0'.wrapping_add(slot))]).collect();
        if self.details.is_some() { self.save_format.file_name(slot) } else { old_name() }
    }

    /// The least machine that can run a disc's game. For a disc that is not ours, it is a Model B.
    pub fn least_model(disc: &Disc, game: Option<usize>) -> Model {
        let programs = Self::of_game(disc, game).map(|ours| ours.programs).unwrap_or_default();
        programs.iter().map(|program| program.model).min_by_key(|model| model.rank()).unwrap_or_default()
    }
}

impl Program {
    /// What a character code reads as. No control code but the line's end comes out of this.
    pub fn character(&self, language: usize, code: u8) -> Option<char> {
        let listed = self.characters.get(language).and_then(|list| list.iter().find(|&&(listed, _)| listed == code));
        let character = listed.map_or(char::from(code), |&(_, character)| character);
        (character == '\n' || !character.is_control()).then_some(character)
    }
}
