//! The parts of a file's name, which may have come from any system.

/// Without its folders.
pub fn leaf(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// Without its folders or its extension.
pub fn stem(path: &str) -> &str {
    leaf(path).rsplit_once('.').map_or(leaf(path), |(stem, _)| stem)
}

/// What follows the last dot, in small letters.
pub fn ending(path: &str) -> String {
    leaf(path).rsplit_once('.').unwrap_or_default().1.to_ascii_lowercase()
}

/// The folders, with the separator that closes them.
pub fn folder(path: &str) -> &str {
    &path[..path.len() - leaf(path).len()]
}

/// `cave.zip`, then `cave-2.zip`, and so on.
pub fn numbered(stem: &str, ending: &str) -> impl Iterator<Item = String> {
    (1..).map(move |count| if count == 1 { format!("{stem}.{ending}") } else { format!("{stem}-{count}.{ending}") })
}

/// What macOS and version control leave in folders.
pub fn is_litter(path: &str) -> bool {
    path.split('/').any(|part| part == "__MACOSX" || part == ".git" || part.starts_with("._"))
}

/// The copy that an editor or a merge keeps of a file: `mill.sck~`, `mill.sck.bak`, `#mill.sck#`, `.mill.sck.swp`.
pub fn is_backup(path: &str) -> bool {
    const ENDINGS: [&str; 11] =
        ["bak", "backup", "old", "orig", "rej", "save", "swp", "swo", "tmp", "part", "autosave"];
    let name = leaf(path);
    let is_marked = name.ends_with('~') || name.starts_with(['~', '.']) || name.starts_with('#') && name.ends_with('#');
    is_marked || ENDINGS.contains(&ending(name).trim_end_matches(|last: char| last.is_ascii_digit()))
}
