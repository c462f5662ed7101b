//! Gives a game the pictures and translations that come from other files.

use super::contents::Extra;
use super::file_names::stem;
use super::images::Place;
use super::mysterious::pictures;
use super::{Encoding, File, Project, ReadError, decode_text, drawings, images, po, tiles};
use crate::game::Game;
use crate::game::art::Source;
use std::collections::BTreeSet;

/// Copies the pictures of another release of the same game. False, with nothing changed, if the rooms do not agree.
pub fn lend_pictures(from: &Project, to: &mut Project) -> bool {
    let exits = |game: &Game| game.rooms.iter().skip(1).map(|room| room.exits).collect::<Vec<_>>();
    let art = &from.game.art;
    // Overlays depend on items too, which a matching map does not vouch for.
    let is_plain = art.overlays.is_empty() && exits(&from.game) == exits(&to.game);
    if is_plain {
        to.game.art.overlays.retain(|overlay| !art.rooms.contains_key(&overlay.room));
        to.game.art.rooms.extend(art.rooms.clone());
    }
    let lent = is_plain || tiles::lend(&from.game, &mut to.game);
    if lent {
        to.notes.push(format!("The pictures come from {}.", from.file.replace(char::is_control, " ")));
    }
    lent
}

/// Returns what could not be given, and why. One bad file does not stop the others.
pub fn give<'a>(
    project: &mut Project,
    extras: impl Iterator<Item = &'a (Extra, File)>,
    encoding: Encoding,
) -> Vec<ReadError> {
    let mut extras: Vec<_> = extras.collect();
    if extras.is_empty() {
        return Vec::new();
    }
    extras.sort_by_key(|(kind, file)| (kind, &file.name));
    let names = project.names().rooms;
    let mut filled = BTreeSet::new();
    let mut give_one = |kind, file: &File| match kind {
        Extra::PictureBlock => give_block(&mut project.game, &file.bytes),
        Extra::Image => give_image(project, &names, &mut filled, file),
        Extra::Drawings => drawings::read(&mut project.game, &names, &decode_text(&file.bytes, encoding)?),
        Extra::Translation => po::read(&file.name, &file.bytes, encoding).map(|read| project.game.languages.add(read)),
    };
    extras.into_iter().filter_map(|(kind, file)| Some(give_one(*kind, file).err()?.in_file(&file.name))).collect()
}

/// An image that finds no place of its own is kept, so that the user can give it one.
fn give_image(
    project: &mut Project,
    names: &[String],
    filled: &mut BTreeSet<Place>,
    file: &File,
) -> Result<(), ReadError> {
    let image = images::decode(&file.bytes)?;
    let picture = Source::Bitmap(image).into();
    let fault = match images::find_place(&project.game, names, &file.name) {
        Ok(place) if filled.insert(place) => {
            project.replace_picture(&place.into(), Some(picture));
            return Ok(());
        }
        Ok(_) => "another of these images is named for the same room; rename one".to_owned(),
        Err(error) => error.to_string(),
    };
    project.keep_spare(stem(&file.name), picture);
    Err(ReadError { image_waits: true, ..ReadError::new(fault) })
}

fn give_block(game: &mut Game, block: &[u8]) -> Result<(), ReadError> {
    let count = pictures::count(block).min(game.rooms.len().saturating_sub(1));
    let pictures = pictures::read(block, count);
    game.art.rooms.extend(pictures.map_err(|room| ReadError::new(format!("the picture of room {room} is damaged")))?);
    Ok(())
}

/// How likely a file is to be meant for a game: how many folders they share, then whether it is named after it.
pub fn closeness(game: &Project, file: &File) -> (usize, bool) {
    let folders = |name: &str| name.to_lowercase().split(['/', '\\']).map(str::to_owned).collect::<Vec<_>>();
    let (own, other) = (folders(&game.file), folders(&file.name));
    let shared = own.iter().zip(&other).take_while(|(own, other)| own == other).count();
    let name = stem(&game.file).to_lowercase();
    let is_named =
        |part: &String| part.strip_prefix(&name).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric));
    (shared, other[shared..].iter().any(is_named))
}
