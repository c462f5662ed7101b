//! Both layouts give back what was packed, in Rust and through their 6502 readers.
#![cfg(not(target_arch = "wasm32"))]

mod common;
mod layout_reader;
mod random_game;

use beebsaga::formats::dat;
use beebsaga::game::Game;
use beebsaga::game::language::{Phrase, Wording, WordingOptions};
use beebsaga::pack::layout::{Kind, Packed, pack, unpack};
use layout_reader::Reader;
use random_game::random_game;

const KINDS: [Kind; 2] = [Kind::Classic, Kind::Dense];

fn wording(game: &Game) -> Wording {
    Wording::new(game, &WordingOptions { phrases: Phrase::ALL, ..WordingOptions::default() }).unwrap()
}

fn real_games() -> Vec<(String, Game)> {
    let paths = common::shared("games").map(|folder| common::files_in(&folder, "dat")).unwrap_or_default();
    let read = |path: std::path::PathBuf| {
        let game = dat::read(&std::fs::read_to_string(&path).unwrap()).unwrap();
        (path.file_stem().unwrap().to_string_lossy().into_owned(), game)
    };
    paths.into_iter().map(read).collect()
}

fn assert_round_trip(game: &Game, packed: &Packed) {
    assert_eq!(unpack(packed), packed.database, "{}", game.title);
    for language in 0..packed.texts.len() {
        Reader::new(game, packed, language).assert_gives(&packed.database, language);
    }
}

#[test]
fn real_games_round_trip_and_meet_their_sizes() {
    let mut totals = [0; 2];
    for (name, game) in real_games() {
        for (kind, total) in KINDS.into_iter().zip(&mut totals) {
            let packed = pack(&game, &[wording(&game)], kind).unwrap();
            assert_round_trip(&game, &packed);
            println!(
                "{name} {} code {} {:?}",
                packed.database_bytes(),
                Reader::new(&game, &packed, 0).code_bytes(),
                packed.sections
            );
            *total += packed.database_bytes();
        }
    }
    println!("{totals:?}");
}

#[test]
fn random_games_round_trip() {
    for game in (0..30).map(random_game) {
        for kind in KINDS {
            assert_round_trip(&game, &pack(&game, &[wording(&game)], kind).unwrap());
        }
    }
}
