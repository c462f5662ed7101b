//! The parts of a file's name, which may have come from any system.

/// Without its folders.
pub fn leaf(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// Without its folders or its extension.
pub fn stem(path: &str) -> &str {
    leaf(path).rsplit_once('.').map_or(leaf(path), |(stem, _)| stem)
}
