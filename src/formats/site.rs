//! What an exported game puts on a static host.

use super::File;
use crate::disc::Disc;
use crate::share::export::{COVER_FILE, PAGE_FILE};

/// The page, the disc and the cover.
pub fn files(page: &str, disc: &Disc, cover: Option<Vec<u8>>) -> Vec<File> {
    let page = File { name: PAGE_FILE.into(), bytes: page.into() };
    let disc = File { name: format!("game.{}", disc.extension()), bytes: disc.interleaved_image() };
    [page, disc].into_iter().chain(cover.map(|bytes| File { name: COVER_FILE.into(), bytes })).collect()
}
