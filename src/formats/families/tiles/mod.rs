//! Adventure International's Spectrum games, whose pictures are built from 8 by 8 tiles.

mod cells;
mod database;
mod hulk;
mod lines;
mod packed_text;
mod pictures;
mod placement;
mod releases;
mod seas;
mod sherwood;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use super::Found;
use crate::formats::ReadError;
use crate::formats::containers::Ram;
use releases::{RELEASES, Release};

/// Reads the game in a Spectrum's memory, if it is one of the tile-picture games.
pub fn read(memory: &Ram) -> Option<Result<Found, ReadError>> {
    let releases = || RELEASES.iter().chain([&sherwood::RELEASE, &seas::RELEASE]);
    let bytes_of = |counts: [u16; 4]| counts.map(u16::to_le_bytes).concat();
    let has_header = |address: u16, counts| memory[address.into()..].starts_with(&bytes_of(counts));
    let (title, found) = if let Some(release) = releases().find(|it| has_header(it.header, it.counts)) {
        (release.title, read_release(memory, release))
    } else if has_header(hulk::HEADER, hulk::COUNTS) {
        (hulk::TITLE, hulk::read(memory))
    } else {
        let known = releases().map(|it| (it.title, it.counts)).chain([(hulk::TITLE, hulk::COUNTS)]);
        let mut known = known.map(|(title, counts)| (title, bytes_of(counts)));
        let (title, _) = known.find(|(_, counts)| memory.windows(counts.len()).any(|window| window == counts))?;
        return Some(Err(ReadError::new(format!(
            "this is {title}, but a release whose layout is not known; try the English one, saved at its first prompt"
        ))));
    };
    let damaged = |part| ReadError::new(format!("this is {title}, but this copy is damaged in {part}; try another"));
    Some(found.map_err(damaged))
}

/// An error names the damaged part.
fn read_release(memory: &Ram, release: &Release) -> Result<Found, &'static str> {
    let mut game = database::read(memory, release)?;
    let pieces = cells::Pieces(pictures::read(memory, release));
    (release.finish)(&mut game, memory, release, &pieces).ok_or("its lists")?;
    lines::split_long_actions(&mut game);
    Ok(Found { game, damaged_pictures: pieces.damaged() })
}

/// Reads on through memory, giving `None` at its end.
struct Cursor<'a>(&'a [u8]);

impl<'a> Cursor<'a> {
    fn at(memory: &'a Ram, address: u16) -> Self {
        Self(&memory[address.into()..])
    }

    fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    fn word(&mut self) -> Option<u16> {
        Some(u16::from_le_bytes([self.byte()?, self.byte()?]))
    }
}
