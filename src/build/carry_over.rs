//! What on a disc image must outlast a new packing: saved games, and any files that its owner has added.

use super::disc::BOOT_FILE;
use crate::disc::{Disc, DiscError, Entry, Side};
use crate::play::{DESCRIPTOR_FILE, games_on, sides_for_files};
use crate::save::is_save_file;

#[derive(Debug, thiserror::Error)]
pub enum CarryError {
    #[error("it is not a disc image")]
    NoDisc,
    #[error("it is a disc that beebsaga did not make, and it has files on it")]
    Foreign,
    #[error("its second side has files on it")]
    SecondSide,
    #[error("its file {0} is damaged")]
    Damaged(String),
    #[error("its file {0} cannot be kept: {1}")]
    NoRoom(String, DiscError),
}

/// Copies to `new` the files that were added to the image `old`, but for those that it has already, and names them.
/// Fails if `old` holds anything else that would be lost.
pub fn carry_over(old: &[u8], new: &mut Disc) -> Result<Vec<String>, CarryError> {
    let old = Disc::from_image(old).or(Err(CarryError::NoDisc))?;
    // Our files may have been copied on to someone's disc, after locked files of their own.
    let first_locked = old.files().into_iter().rfind(|file| file.locked);
    let is_ours = !games_on(&old).is_empty() && first_locked.is_some_and(|file| file.name == BOOT_FILE);
    let (mut kept, side_for) = (Vec::new(), sides_for_files(new));
    for (number, side) in old.numbered_sides() {
        let added = added_files(side, is_ours);
        match added.iter().any(|file| !is_save_file(&file.name)) {
            true if !is_ours => return Err(CarryError::Foreign),
            true if number >= new.sides() => return Err(CarryError::SecondSide),
            _ => {}
        }
        for Entry { name, load, exec, locked, .. } in added.into_iter().rev() {
            let bytes = side.read(&name).ok_or_else(|| CarryError::Damaged(name.clone()))?;
            let place = new.side_mut(side_for(&name, number)).ok_or(CarryError::SecondSide)?;
            if place.find(&name).is_none_or(|own| own.locked) {
                place.write(&name, load, exec, bytes).map_err(|error| CarryError::NoRoom(name.clone(), error))?;
                if locked {
                    place.lock(&name);
                }
                kept.push(name);
            }
        }
    }
    Ok(kept)
}

/// The files that packing did not write. Packing locks each of its own, and ends each side with a descriptor.
fn added_files(side: &Side, is_ours: bool) -> Vec<Entry> {
    let last = side.find(DESCRIPTOR_FILE).filter(|_| is_ours);
    let is_packed = |file: &Entry| last.as_ref().is_some_and(|last| file.locked && file.sector <= last.sector);
    side.files().into_iter().filter(|file| !is_packed(file)).collect()
}

/// `new` with what was added to `old`, if both hold the same games and nothing would be lost.
pub fn in_place_of(old: &Disc, new: &Disc) -> Option<Disc> {
    let identities =
        |disc| games_on(disc).into_iter().map(|(game, _)| (game.title, game.save_format.key)).collect::<Vec<_>>();
    let mut merged = new.clone();
    (identities(old) == identities(new) && carry_over(&old.interleaved_image(), &mut merged).is_ok()).then_some(merged)
}
