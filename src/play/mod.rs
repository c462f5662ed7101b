//! Drives a machine that runs one of our discs: types a line, waits for the prompt, reads the text and the state.
//!
//! The rules of the game are not here. They run in the emulator, and the disc's [`Descriptor`] says where to watch.

mod collection;
mod descriptor;
mod keys;
mod nouns;
mod record;
#[cfg(feature = "hints")]
mod referee;
mod revision;
mod session;
mod slots;

pub use collection::{Collection, Member, MenuHooks, games_on, hints_on, letter};
pub use descriptor::{Buttons, DESCRIPTOR_FILE, Descriptor, Details, Hook, Language, MemoryRange, Program, Words};
pub use keys::key_codes;
pub use nouns::guess_noun;
pub use record::Turn;
#[cfg(feature = "hints")]
pub use referee::Referee;
pub use revision::PositionFormat;
pub use session::{Session, Status};
pub use slots::{copy_saves, sides_for_files};

use crate::save::SaveError;

/// The file that hints work from. A disc that lacks it offers none.
pub const HINTS_FILE: &str = "HINTS";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlayError {
    #[error("this disc was not made by beebsaga")]
    ForeignDisc,
    #[error("this disc was made by a later release of beebsaga")]
    LaterVersion,
    #[error("this disc needs a {}", .0.name())]
    NeedsModel(crate::beeb::Model),
    #[error("this disc does not have that game")]
    NoSuchGame,
    #[error("this disc does not have that language")]
    NoSuchLanguage,
    #[error("the machine stopped: {0}")]
    Halted(String),
    #[error("the game never came back to its prompt")]
    NoPrompt,
    #[error(transparent)]
    Save(#[from] SaveError),
}
