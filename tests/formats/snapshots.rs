use super::carriers::{self, COMMODORE_HEADERS, spectrum_memory};
use crate::formats::{Encoding, open};
use crate::game::{Game, Lamp};
use crate::tests::support::files::{assert_says, file, illustrated_mill, read, refusal};
use crate::tests::support::outside;

/// The mill with what a snapshot does to it: four letters to a word, and no comments.
fn expected() -> Game {
    let mut game = illustrated_mill();
    (game.facts.title, game.facts.lamp) = ("Mill".into(), Lamp::Removed);
    game.verbs.0[0].text = "AUTO".into();
    game.nouns.0.iter_mut().for_each(|word| word.text.truncate(4));
    game.actions.iter_mut().for_each(|action| action.comment.clear());
    game
}

#[test]
fn every_spectrum_container_gives_the_game_from_its_start_whatever_its_name() {
    let memory = spectrum_memory(&illustrated_mill());
    let headerless = ("headerless .tap", carriers::tap(&carriers::headerless_blocks(&memory)));
    for (kind, bytes) in carriers::spectrum_files(&memory).into_iter().chain([headerless]) {
        assert_eq!(read("mill.dat", bytes).map(|project| project.game), Ok(expected()), "{kind}");
    }
}

#[test]
fn a_commodore_snapshot_gives_the_same_game_with_each_shape_of_header() {
    for shape in COMMODORE_HEADERS {
        assert_eq!(read("mill.vsf", carriers::vsf(&illustrated_mill(), shape)).unwrap().game, expected());
    }
}

#[test]
fn a_tape_of_two_games_offers_both() {
    let other = Game { light_time: 7, ..illustrated_mill() };
    let blocks = [illustrated_mill(), other].map(|game| carriers::tape_blocks(&spectrum_memory(&game))).concat();
    let games = open(&[file("both.tap", carriers::tap(&blocks))], Encoding::Utf8).games;
    assert_eq!(games.iter().map(|project| project.game.light_time).collect::<Vec<_>>(), [40, 7]);
}

#[test]
fn protected_tapes_and_commodore_media_suggest_a_snapshot() {
    let scrambled: Vec<_> = spectrum_memory(&illustrated_mill()).iter().map(|byte| byte ^ 0x5a).collect();
    let blocks = carriers::tape_blocks(&scrambled);
    let commodore = [b"C64-TAPE-RAW\x01\0\0\0".to_vec(), b"C64S tape file\0\0".to_vec(), vec![0; 174_848]];
    for bytes in [carriers::tap(&blocks), carriers::tzx(&blocks)].into_iter().chain(commodore) {
        assert_says(&refusal("game", bytes), "save a snapshot");
    }
}

#[test]
fn damage_is_named() {
    let mut memory = spectrum_memory(&illustrated_mill());
    assert_says(&refusal("a.sna", &carriers::sna(&memory)[..40_000]), "cut short");
    assert_says(&refusal("a.z80", &carriers::z80_paged(&memory, 54, 0, [8, 4, 5])[..900]), "cut short");
    let mut blocks = carriers::tape_blocks(&memory);
    assert_says(&refusal("a.tap", &carriers::tap(&blocks)[..20_000]), "cut short");
    blocks.last_mut().unwrap()[100] ^= 1;
    assert_says(&refusal("a.tap", carriers::tap(&blocks)), "checksum");
    let last_fill = memory.iter().rposition(|&byte| byte == 0xc1).unwrap();
    memory[last_fill + 2] = 3;
    let damaged = read("a.sna", carriers::sna(&memory)).unwrap();
    assert_eq!(damaged.game.art.rooms.keys().copied().collect::<Vec<_>>(), [1, 2, 3, 4]);
    assert_says(&damaged.notes[0], "1 of its pictures had to be left out");
    memory[carriers::HEADER..][..42].fill(0);
    assert_says(&refusal("a.sna", carriers::sna(&memory)), "holds no Mysterious Adventure");
}

#[test]
fn the_real_snapshots_are_recognised_and_give_every_picture_to_their_own_dat_alone() {
    let (Some(specimens), Some(games)) = (outside::specimens(), outside::shared("games")) else { return };
    let load = |path: &std::path::PathBuf| file(&path.to_string_lossy(), std::fs::read(path).unwrap());
    let is_mysterious =
        |path: &&std::path::PathBuf| matches!(path.file_name().unwrap().as_encoded_bytes(), [b'm', b'0'..=b'9', ..]);
    let mut files: Vec<_> = outside::files_in(&specimens, "sna").iter().filter(is_mysterious).map(load).collect();
    files.extend(outside::files_in(&games, "dat").iter().map(load));
    let opened = open(&files, Encoding::Utf8);
    assert_eq!(opened.problems, []);
    let (snapshots, dats) = opened.games.split_at(11);
    assert_eq!(snapshots.iter().map(|project| project.game.art.rooms.len()).sum::<usize>(), 516);
    for dat in dats {
        let own = snapshots.iter().find(|snapshot| snapshot.game.facts.title == dat.game.facts.title);
        assert_eq!(own.is_some(), dat.game.facts.lamp == Lamp::Removed, "{}", dat.file);
        assert_eq!(own.map(|own| own.game.art.clone()).unwrap_or_default(), dat.game.art, "{}", dat.file);
    }
    let commodore = read("w.vsf", std::fs::read(specimens.join("waxworks.vsf")).unwrap()).unwrap().game;
    assert_eq!((commodore.facts.title.as_str(), commodore.art.rooms.len()), ("Waxworks", 41));
}

#[test]
fn a_snapshot_and_a_tape_give_the_same_disc() {
    let memory = spectrum_memory(&illustrated_mill());
    let [snapshot, tape] =
        [carriers::z80_v1(&memory, true), carriers::tzx(&carriers::tape_blocks(&memory))].map(|bytes| {
            let project = read("mill", bytes).unwrap();
            crate::build::build(&project.game, &project.settings).unwrap().disc
        });
    assert!(snapshot.image() == tape.image());
}

#[test]
fn damage_never_moves_a_picture_to_another_room() {
    let (game, sound) = (illustrated_mill(), spectrum_memory(&illustrated_mill()));
    let block = carriers::picture_block(&game);
    let start = sound.windows(block.len()).position(|bytes| bytes == block).unwrap();
    let picture = block.len() / 5;
    // A point off the screen, a start byte lost with what is round it, and a start byte too many.
    for (at, bytes, kept) in [(3, &[0][..], &[1, 3, 4, 5][..]), (0, &[0; 3], &[]), (3, &[0xff], &[1])] {
        let mut memory = sound.clone();
        memory[start + picture + at..][..bytes.len()].copy_from_slice(bytes);
        let rooms = read("a.sna", carriers::sna(&memory)).unwrap().game.art.rooms;
        assert!(rooms.keys().eq(kept), "{:?}", rooms.keys());
        assert!(rooms.iter().all(|(room, picture)| game.art.rooms[room] == *picture));
    }
}

#[test]
fn an_szx_snapshot_is_read_with_its_banks_packed_or_not() {
    let memory = spectrum_memory(&illustrated_mill());
    let mut szx = b"ZXST\x01\x04\x01\0".to_vec();
    for (number, bank) in [5, 2, 0].into_iter().zip(memory[0x4000..].chunks(0x4000)) {
        let data = if number == 2 { bank.to_vec() } else { miniz_oxide::deflate::compress_to_vec_zlib(bank, 1) };
        szx.extend(
            [b"RAMP", &(data.len() as u32 + 3).to_le_bytes()[..], &[u8::from(number != 2), 0, number], &data].concat(),
        );
    }
    assert_eq!(read("mill", &szx).unwrap().game, expected());
    assert_says(&refusal("mill", &szx[..szx.len() - 9]), ".szx snapshot is damaged or cut short");
}
