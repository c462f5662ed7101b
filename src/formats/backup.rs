//! All of the page's games in one zip: a note that marks it, then a project zip for each game, and any disc images.
//! The page puts a game's progress file straight after its zip, so the order is kept.

use super::containers::zip::read_entry;
use super::{File, MAX_FILE_BYTES, ReadError, project};
use std::collections::BTreeSet;
use std::io::Cursor;

const NOTE_NAME: &str = "beebsaga-games-1.txt";
const NOTE: &str = "These are the games that beebsaga kept in a browser.\n\
                    Drop this whole zip on its page to take them all back, or any one zip in it for that game alone.\n";
/// Where a zip has the name of its first file.
const FIRST_NAME_AT: usize = 30;
/// How much of a file [`is_backup`] needs.
pub const MARK_BYTES: usize = FIRST_NAME_AT + NOTE_NAME.len();
/// For the zip, and for what it unpacks to.
pub const MAX_BACKUP_BYTES: u64 = 512 << 20;

pub fn is_backup(start: &[u8]) -> bool {
    start.starts_with(b"PK") && start.get(FIRST_NAME_AT..MARK_BYTES) == Some(NOTE_NAME.as_bytes())
}

pub fn write(files: Vec<File>) -> Vec<u8> {
    project::zip(&with_distinct_names([File { name: NOTE_NAME.into(), bytes: NOTE.into() }].into_iter().chain(files)))
}

/// A second `cave.zip` becomes `cave-2.zip`.
pub fn with_distinct_names(files: impl IntoIterator<Item = File>) -> Vec<File> {
    let mut taken = BTreeSet::new();
    let rename = |File { name, bytes }| {
        let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
        let mut names = [name.clone()].into_iter().chain((2..).map(|number| format!("{stem}-{number}.{extension}")));
        File { name: names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default(), bytes }
    };
    files.into_iter().map(rename).collect()
}

pub fn read(bytes: &[u8]) -> Result<Vec<File>, ReadError> {
    let unpack = || -> zip::result::ZipResult<Vec<File>> {
        let mut zip = zip::ZipArchive::new(Cursor::new(bytes))?;
        let (mut files, mut room) = (Vec::new(), MAX_BACKUP_BYTES);
        for index in 1..zip.len() {
            let name = zip.name_for_index(index).and_then(Result::ok).unwrap_or_default().to_string();
            let size = zip.by_index_raw(index)?.size();
            room =
                room.checked_sub(size).filter(|_| size <= MAX_FILE_BYTES).ok_or(std::io::Error::other("too large"))?;
            files.push(File { name, bytes: read_entry(&mut zip, index)? });
        }
        Ok(files)
    };
    unpack().map_err(|_| ReadError::new("this download of My games is damaged or cut short. Try another copy"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn games_of_one_name_all_come_back() {
        let file = |name: &str, byte| File { name: name.into(), bytes: vec![byte] };
        let zip = write(vec![file("cave.zip", 1), file("Cave.zip", 2), file("cave.zip", 3)]);
        assert!(is_backup(&zip[..MARK_BYTES]));
        assert_eq!(read(&zip), Ok(vec![file("cave.zip", 1), file("Cave-2.zip", 2), file("cave-3.zip", 3)]));
        assert!(read(&zip[..zip.len() - 30]).is_err());
    }
}
