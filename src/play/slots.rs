//! The files in which the engine saves games.

use super::games_on;
use crate::disc::{Disc, DiscError};
use crate::save::is_save_file;

/// Copies the saves of every game from one disc to another, and says how many there were.
pub fn copy_saves(from: &Disc, to: &mut Disc) -> Result<usize, DiscError> {
    let (mut count, side_for) = (0, sides_for_files(to));
    for (number, side) in from.numbered_sides() {
        for entry in side.files().into_iter().filter(|entry| is_save_file(&entry.name)) {
            let place = to.side_mut(side_for(&entry.name, number)).ok_or(DiscError::NoCatalogue)?;
            place.write(&entry.name, entry.load, entry.exec, side.read(&entry.name).unwrap_or_default())?;
            count += 1;
        }
    }
    Ok(count)
}

/// Gives the side of a disc for a file that comes from that side of another. A save goes where its game looks for it.
pub fn sides_for_files(disc: &Disc) -> impl Fn(&str, usize) -> usize + use<> {
    let (games, last_side) = (games_on(disc), disc.sides() - 1);
    move |file, side| {
        let is_its_save = |stem: String| is_save_file(file) && file.to_ascii_uppercase().starts_with(&stem);
        let owners = games.iter().filter(|(game, _)| is_its_save(game.save_format.file_stem()));
        owners.map(|it| it.1).min_by_key(|&own| own != side).unwrap_or(side).min(last_side)
    }
}
