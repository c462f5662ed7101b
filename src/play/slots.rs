//! The files in which the engine saves games.

use crate::disc::{Disc, DiscError};

/// Copies every saved game from one disc to another, and says how many there were.
pub fn copy_saves(from: &Disc, to: &mut Disc) -> Result<usize, DiscError> {
    let mut copied = 0;
    for slot in '1'..='9' {
        let name: String = "SAVE".chars().chain([slot]).collect();
        if let (Some(entry), Some(bytes)) = (from.find(&name), from.read(&name)) {
            to.write(&name, entry.load, entry.exec, bytes)?;
            copied += 1;
        }
    }
    Ok(copied)
}
