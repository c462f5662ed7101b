//! Translations as gettext `.po` files. An entry's `msgctxt` is its kind and its `msgid` the original text.

mod entries;
mod reader;
mod writer;

pub use reader::{is_po, read};
pub use writer::write;

use super::{Encoding, ReadError};
use crate::game::Game;
use crate::game::language::{language_name, tidy_code};

const FUZZY: &str = "fuzzy";
/// Beside `fuzzy`, our own flag for a translation that the game goes on using while it waits to be checked.
const REWORDED: &str = "reworded";
/// The fields of the header that we write afresh each time.
const OWN_HEADERS: [&str; 5] =
    ["Project-Id-Version", "Language", "MIME-Version", "Content-Type", "Content-Transfer-Encoding"];

/// An existing `.po` file brought up to date with a game, as gettext's `msgmerge` would: new texts are added, a
/// reworded one gets its old translation marked fuzzy, and nothing that the translator wrote is dropped.
/// It fails if the old file has an error, or is in another language than `code`.
pub fn merge(
    game: &Game,
    code: Option<&str>,
    old_name: &str,
    old: &[u8],
    encoding: Encoding,
) -> Result<String, ReadError> {
    let mut old = reader::read_unnamed(old_name, old, encoding)?;
    if let Some(wanted) = code.and_then(tidy_code) {
        if !old.code.is_empty() && old.code != wanted {
            let (named, wanted) = (language_name(&old.code), language_name(&wanted));
            return Err(ReadError::new(format!("this is a translation into {named}, not {wanted}; name another file")));
        }
        old.code = wanted;
    }
    let mut translation = game.languages.translation(&old.code).cloned().unwrap_or_else(|| old.clone());
    translation.merge(old);
    translation.guess_from_unused(game);
    Ok(writer::write_translation(game, &translation))
}
