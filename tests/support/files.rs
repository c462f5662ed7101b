//! Small games as files, and ways to read them.

use crate::formats::{self, Encoding, File, Project, ReadError};
use crate::game::Game;
use crate::game::art::{Colour, Drawing, Point, Source, Stroke};

pub const MILL: &str = include_str!("../formats/fixtures/mill.sck");

pub fn compile(source: &str) -> Game {
    formats::sck::read(source).unwrap().game
}

pub fn read(name: &str, bytes: impl AsRef<[u8]>) -> Result<Project, ReadError> {
    formats::read_game(name, bytes.as_ref(), Encoding::Utf8)
}

pub fn refusal(name: &str, bytes: impl AsRef<[u8]>) -> String {
    read(name, bytes).map(|project| project.game.facts.title).unwrap_err().to_string()
}

pub fn file(name: &str, bytes: impl Into<Vec<u8>>) -> File {
    File { name: name.into(), bytes: bytes.into() }
}

pub fn zip(files: &[File]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for file in files {
        zip.start_file(&file.name, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut zip, &file.bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn mill_dat() -> String {
    formats::dat::write(&compile(MILL)).unwrap()
}

/// The mill as a `.dat` holds it, with a different line picture in each room.
pub fn illustrated_mill() -> Game {
    let mut game = formats::dat::read(&mill_dat()).unwrap();
    for room in 1..game.rooms.len() as u8 {
        let [start, end, seed] = [(room, 0), (0xed, 95), (0xed, room)].map(|(x, y)| Point { x, y });
        let strokes = vec![Stroke::Move(start), Stroke::Line(end), Stroke::Fill(seed, Colour::Red)];
        game.art.rooms.insert(
            room.into(),
            Source::Lines(Drawing { background: Colour::from_bbc(room), strokes, ..Drawing::default() }).into(),
        );
    }
    game
}

#[track_caller]
pub fn assert_says(message: &str, part: &str) {
    assert!(message.contains(part), "{message:?} does not say {part:?}");
}
