//! Snapshots built here from made-up games, laid out as each release is.

use super::releases::{Generation, RELEASES, Release};
use super::{Ram, read};
use crate::formats::copy_pictures;
use crate::game::art::{Colour, Image, Source};
use crate::game::{Command, Condition, Game, Op, Test};
use proptest::prelude::*;

const CORNER: [u8; 8] = [0xc0, 0, 0, 0, 0, 0, 0, 0];
const TOP_LINE: [u8; 8] = [0xff, 0, 0, 0, 0, 0, 0, 0];
const MESSAGES: u16 = 3;

fn put(memory: &mut Ram, address: u16, bytes: &[u8]) -> u16 {
    memory[address.into()..][..bytes.len()].copy_from_slice(bytes);
    address + bytes.len() as u16
}

fn words(values: &[u16]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

fn texts(name: &str, last: u16) -> Vec<u8> {
    (0..=last).flat_map(|number| format!("{name}{number}\0").into_bytes()).collect()
}

/// Room 1 leads north to room 2, and shows picture 2 over picture 1 while item 4 is there. Action 0 shows close-up
/// `close_up` and ends the game. Every picture is the same row of six cells, at the second cell of the third row.
fn snapshot(release: &Release, close_up: u16) -> Box<Ram> {
    let mut memory = Box::new([0; 0x10000]);
    let [items, _, _, rooms] = release.counts;
    let is_late = release.generation == Generation::Third;
    let word_length = [3, 3, 5, 4, 4, 4, 4, 4][RELEASES.iter().position(|other| other.title == release.title).unwrap()];
    let rest = if is_late { vec![6, word_length, MESSAGES] } else { vec![6, 1, 2, word_length, 99, MESSAGES, 3] };
    put(&mut memory, release.header, &words(&[&release.counts[..], &rest].concat()));

    let (slots, commands) = ([20 + Test::At as u16, 20 * close_up], 150 * Op::Picture as u16 + Op::GameOver as u16);
    let after_words = put(&mut memory, release.actions, &words(&[150 + 2]));
    if is_late {
        put(&mut memory, after_words, &[&[1 << 5 | 2][..], &words(&slots), &words(&[commands])].concat());
    } else {
        put(&mut memory, after_words, &words(&[slots[0], slots[1], 0, 0, 0, commands]));
    }
    put(&mut memory, release.verbs + word_length + 1, b"GO");
    put(&mut memory, release.verbs + 2 * (word_length + 1), b"*RUN");
    put(&mut memory, release.rooms, &texts("*room", rooms));
    put(&mut memory, release.exits + 6, &[2]);
    let after_messages = put(&mut memory, release.messages, &texts("`m", MESSAGES));
    put(&mut memory, after_messages, &texts("item/N", items));
    put(&mut memory, release.item_places + 4, &[1]);

    let item_rooms = put(&mut memory, release.picture_lists, &vec![1; usize::from(rooms) + 1]);
    put(&mut memory, release.picture_lists + 3, &[0x81, 0xff]);
    put(&mut memory, item_rooms + 4, &[0x81]);
    put(&mut memory, item_rooms + release.listed_items as u16 + 4, &[2]);

    put(&mut memory, release.tiles + 8, &[CORNER, TOP_LINE].concat());
    put(&mut memory, release.tiles + 129 * 8, &TOP_LINE);
    let stream = release.tiles + 0x900;
    put(&mut memory, release.tiles + 0x800, &words(&vec![if is_late { 0 } else { stream }; release.picture_count]));
    // The corner; turned; mirrored, twice; the line without the corner; an upper tile. Then red on blue throughout.
    let shapes = [1, 0x90, 1, 0xc2, 1, 1, 0x8c, 2, 1, 0x81, 1];
    let (place, colours) = if is_late { ([6, 1, 1, 2], [0x4a, 0x85]) } else { ([6, 1, 5, 2], [0x85, 0x29]) };
    put(&mut memory, stream, &[&place[..], &shapes, &colours].concat());
    memory
}

fn game(release: &Release, close_up: u16) -> Game {
    read(&snapshot(release, close_up)).unwrap().unwrap().game
}

fn inked(image: &Image) -> Vec<(usize, usize)> {
    let places = (0..image.width).flat_map(|x| (0..image.height).map(move |y| (x, y)));
    places.filter(|&(x, y)| image.at(x, y) == Colour::Red.rgb()).collect()
}

#[test]
fn every_layout_gives_its_database_and_pictures() {
    for release in &RELEASES {
        let game = game(release, 9);
        assert_eq!((game.facts.title.as_str(), game.carry_limit), (release.title, Some(6)));
        assert_eq!((game.actions[0].verb, game.actions[0].noun), (1, 2));
        assert_eq!(game.actions[0].conditions, [Condition { test: Test::At, argument: 1 }]);
        assert_eq!(game.actions[0].commands, [Command { op: Op::GameOver, operands: [0; 2] }], "no close-up 9");
        assert_eq!(game.find_verb("RUN"), Some(1));
        assert_eq!((game.rooms[1].text.as_str(), game.rooms[1].literal, game.rooms[1].exits[0]), ("room1", true, 2));
        assert_eq!(game.messages[3], "\"m3");
        assert_eq!((game.items[4].noun.as_deref(), game.items[4].start), (Some("N4"), 1));

        let overlay = game.art.overlays.iter().find(|overlay| overlay.room == 1).unwrap();
        assert_eq!(
            (overlay.cell, &overlay.conditions[..]),
            ((1, 2), &[Condition { test: Test::Here, argument: 4 }][..])
        );
        let corners = [(0, 0), (1, 0), (15, 0), (15, 1), (22, 0), (23, 0), (30, 0), (31, 0)];
        assert_eq!(inked(&overlay.image), corners.into_iter().chain((34..48).map(|x| (x, 0))).collect::<Vec<_>>());
        assert_eq!(overlay.image.at(0, 7), Colour::Blue.rgb());
        let Source::Bitmap(room) = &game.art.rooms[&3].source else { panic!("not a bitmap") };
        assert_eq!(inked(room)[0], (8, 16));
        assert!(!game.art.rooms.contains_key(&4));
    }
}

#[test]
fn a_dark_room_becomes_an_action() {
    let game = game(&RELEASES[0], 9);
    let [light, dark] = game.actions.last_chunk().unwrap();
    assert_eq!((light.commands[0].op, dark.commands[0].op), (Op::ClearDark, Op::SetDark));
    assert_eq!(dark.conditions, [Condition { test: Test::At, argument: 3 }]);
}

#[test]
fn a_close_up_of_two_scenes_becomes_a_chain() {
    let game = game(&RELEASES[1], 1);
    let ops: Vec<Vec<_>> =
        game.actions[..4].iter().map(|line| line.commands.iter().map(|command| command.op).collect()).collect();
    assert_eq!(ops, [vec![Op::Continue], vec![Op::Picture, Op::Pause], vec![Op::Picture], vec![Op::GameOver]]);
    assert!(game.actions[1..4].iter().all(|line| line.is_follow_on()));
    assert!(game.operands(crate::game::Operand::Picture).eq(game.art.close_ups.keys().copied()));
}

#[test]
fn other_games_and_damaged_copies_are_named() {
    let mut memory = Box::new([0; 0x10000]);
    assert!(read(&memory).is_none());
    put(&mut memory, 0x7000, &words(&RELEASES[6].counts));
    assert!(read(&memory).unwrap().unwrap_err().message.contains("Gremlins, but a release whose layout"));

    let mut memory = snapshot(&RELEASES[2], 9);
    put(&mut memory, RELEASES[2].tiles + 0x800, &[0; 4]);
    let found = read(&memory).unwrap().unwrap();
    assert_eq!((found.damaged_pictures, found.game.art.rooms.len()), (2, 0), "every room shows picture 1");
}

#[test]
fn pictures_are_copied_only_where_rooms_and_items_agree() {
    let from = game(&RELEASES[7], 9);
    let mut same = Game { art: Default::default(), ..from.clone() };
    same.rooms[5].text = "somewhere else".into();
    same.rooms[6].exits[0] = 1;
    let mut other = same.clone();
    assert!(copy_pictures(&from, &mut same));
    assert!(same.art.rooms.len() == from.art.rooms.len() - 1 && same.art.overlays == from.art.overlays);

    other.items[4].text = "another thing".into();
    assert!(copy_pictures(&from, &mut other) && other.art.overlays.is_empty());
    other.art = Default::default();
    other.rooms.iter_mut().for_each(|room| room.text = "a maze".into());
    assert!(!copy_pictures(&from, &mut other) && other.art.is_empty());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: prop::test_runner::RngSeed::Fixed(7), ..ProptestConfig::default() })]

    #[test]
    fn damage_anywhere_gives_a_game_or_a_message(which in 0..RELEASES.len(), part in 0..6_usize, junk: Vec<u8>) {
        let release = &RELEASES[which];
        let mut memory = snapshot(release, 1);
        let Release { header, actions, exits, picture_lists, tiles, .. } = *release;
        put(&mut memory, [header + 8, actions, exits, picture_lists, tiles + 0x800, tiles + 0x904][part], &junk);
        let found = read(&memory);
        prop_assert!(found.unwrap().err().is_none_or(|error| error.message.contains("damaged")));
    }
}
