//! Where a project keeps each thing, and what it calls rooms and items there.

use super::Project;
use crate::formats::file_names::{ending, folder, leaf};
use crate::formats::sck::Names;
use std::collections::BTreeMap;

pub const MANIFEST: &str = "beebsaga.json";
pub const DRAWINGS: &str = "pictures.txt";
pub const COVER: &str = "title.png";
pub const PICTURES: &str = "pictures/";
pub const TRANSLATIONS: &str = "translations/";
pub const WALKTHROUGHS: &str = "walkthroughs/";
/// Before a number, these name an image in [`PICTURES`].
pub const ROOM: &str = "room-";
pub const CLOSE_UP: &str = "close-up-";
const LONGEST_NAME: usize = 60;

/// The name with only what every file system takes.
pub fn file_name_for(name: &str) -> String {
    let plain = |letter: char| if letter.is_ascii_alphanumeric() || "-_. ".contains(letter) { letter } else { '_' };
    let name: String = name.chars().take(LONGEST_NAME).map(plain).collect();
    let name = name.trim_matches([' ', '.']);
    let first_word = name.split('.').next().unwrap_or_default().to_ascii_lowercase();
    let is_windows_device = ["con", "prn", "aux", "nul"].contains(&first_word.as_str())
        || matches!(first_word.as_bytes(), [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']);
    if name.is_empty() || is_windows_device { format!("_{name}") } else { name.to_owned() }
}

/// Where a walkthrough of this name is kept, within the game's folder.
pub fn walkthrough_file(name: &str) -> String {
    format!("{WALKTHROUGHS}{}.txt", file_name_for(name))
}

/// A script has no mark of its own, so it is known by its name or its folder's.
pub fn is_walkthrough(path: &str) -> bool {
    let path = path.to_lowercase().replace('\\', "/");
    ending(&path) == "txt" && (leaf(&path).starts_with("walkthrough") || folder(&path).ends_with(WALKTHROUGHS))
}

/// The names that tell one room or item from all others. The rest, and all of a game with no source, go by number.
pub fn unique_names(project: &Project) -> Names {
    let mut names = if project.source.is_some() { project.names() } else { Names::default() };
    for list in [&mut names.rooms, &mut names.items] {
        let mut uses = BTreeMap::new();
        list.iter().for_each(|name| *uses.entry(name.clone()).or_insert(0) += 1);
        list.iter_mut().filter(|name| uses[*name] > 1).for_each(String::clear);
    }
    names
}
