//! Pictures on the running machine: in memory, paged from the disc, and in sideways RAM.

use crate::beeb::{CYCLES_PER_FIELD, Config, Model};
use crate::build::{Build, BuildError, build, show_pictures};
use crate::codec::picture::{Canvas, lines::render};
use crate::disc::Disc;
use crate::game::art::{Colour, Source};
use crate::game::{Display, Game, Layout, Room, Settings};
use crate::play::Session;
use crate::tests::support::playing::{LAYOUTS, boot};
use crate::tests::support::random_drawing::random_drawing;
use crate::tests::support::{example, outside, playing};
use std::collections::BTreeSet;
use std::path::PathBuf;

/// A row of rooms from west to east, each with a random picture.
fn corridor(length: u16) -> Game {
    let mut game = example::from_source("room first \"hall\"\naction dim:\n set_dark\naction glow:\n clear_dark");
    game.rooms.resize(usize::from(length) + 2, Room { text: "hall".into(), ..Room::default() });
    for room in 1..=length {
        game.rooms[usize::from(room)].exits = [0, 0, room % length + 1, room - 1, 0, 0];
        game.art.rooms.insert(room, Source::Lines(random_drawing(room.into())).into());
    }
    game
}

fn built(game: &Game, display: Display, layout: Layout) -> Build {
    playing::quick_build(game, &Settings { display, layout, ..Settings::default() })
}

fn on(model: Model) -> Config {
    Config { model, ..Config::default() }
}

fn original(game: &Game, room: u8) -> Canvas {
    let Source::Lines(drawing) = &game.art.rooms[&room.into()].source else { panic!("room {room} has a bitmap") };
    render(drawing)
}

fn picture(session: &mut Session) -> Canvas {
    session.machine_mut().set_drawing(true);
    session.advance(3 * CYCLES_PER_FIELD);
    Canvas { pixels: session.machine().frame().picture_area().into_iter().map(Colour::from_bbc).collect() }
}

/// Those with four colours or fewer must be exact. Gives each one's cycles.
fn assert_exact(game: &Game, build: &Build, config: Config) -> Vec<u64> {
    let gallery = show_pictures(build, config).unwrap();
    assert_eq!(gallery.len(), game.art.rooms.len());
    for shown in &gallery {
        let original = original(game, shown.room);
        let colours = original.pixels.iter().collect::<BTreeSet<_>>().len();
        assert!(colours > 4 || shown.canvas == original, "{}, room {}", game.facts.title, shown.room);
    }
    gallery.iter().map(|shown| shown.cycles).collect()
}

#[test]
fn one_disc_shows_exact_pictures_on_both_machines_whether_they_are_paged_or_not() {
    let game = corridor(90);
    for layout in LAYOUTS {
        let build = built(&game, Display::Auto, layout);
        let displays: Vec<_> = build.report.machines.iter().map(|machine| machine.display).collect();
        assert_eq!(displays, [Display::Colour, Display::Master]);
        assert!(!build.report.pictures_resident);
        assert_exact(&game, &build, on(Model::B));
        assert_exact(&game, &build, on(Model::Master));
    }
}

#[test]
fn no_field_of_a_change_of_picture_shows_a_wrong_colour() {
    let game = corridor(6);
    for (model, display) in [(Model::B, Display::Colour), (Model::Master, Display::Master)] {
        let mut session = boot(built(&game, display, Layout::Dense).disc, on(model));
        session.settle().unwrap();
        // Each change starts at a different point of the field.
        for turn in 0..18 {
            let background = |room: u16| match &game.art.rooms[&(room % 6 + 1)].source {
                Source::Lines(drawing) => drawing.background,
                _ => unreachable!(),
            };
            let old = picture(&mut session);
            session.advance(u64::from(turn) * CYCLES_PER_FIELD / 18);
            session.type_text("E\n");
            let mut look = || {
                let end = session.machine().cycles() + CYCLES_PER_FIELD;
                while let Some(left @ 1..) = end.checked_sub(session.machine().cycles()) {
                    session.advance(left);
                }
                session.machine().frame().picture_area().into_iter().map(Colour::from_bbc).collect::<Vec<_>>()
            };
            let fields: Vec<_> = (0..40).map(|_| look()).collect();
            let new = &fields[fields.len() - 1];
            assert!(*new != old.pixels, "{model:?}, turn {turn}: the picture did not change");
            assert!(*new == fields[fields.len() - 2], "{model:?}, turn {turn}: the picture is not finished");
            for field in &fields {
                let is_part_of = |whole: &[Colour], background| {
                    field.iter().zip(whole).all(|(&seen, &due)| seen == due || seen == background)
                };
                assert!(is_part_of(&old.pixels, background(turn)) || is_part_of(new, background(turn + 1)), "{turn}");
            }
        }
    }
}

#[test]
fn the_memory_map_accounts_for_every_byte() {
    for machine in built(&corridor(60), Display::Auto, Layout::Auto).report.machines {
        let end = machine.memory.iter().fold(0, |start, region| {
            assert_eq!(region.start, start);
            start + region.length
        });
        assert_eq!(end, 0x8000);
    }
}

#[test]
fn a_picture_is_painted_only_when_it_changes_and_is_hidden_in_the_dark_or_by_tab() {
    let mut game = corridor(3);
    game.art.rooms.insert(2, game.art.rooms[&1].clone());
    for display in [Display::Colour, Display::Teletext] {
        let mut session = boot(built(&game, display, Layout::Auto).disc, on(Model::B));
        assert!(session.settle().unwrap().picture_cycles > 0);
        let (first, black) = (picture(&mut session), Canvas::filled(Colour::Black));
        assert_ne!(first, black);
        assert_eq!(session.turn("E").unwrap().picture_cycles, 0);
        for (keys, expected) in
            [("DIM\n", &black), ("GLOW\n", &first), ("\t", &black), ("E\nW\n", &black), ("\t", &first)]
        {
            session.type_text(keys);
            session.settle().unwrap();
            assert!(picture(&mut session) == *expected, "{display:?} after {keys:?}");
        }
    }
}

#[test]
fn keys_typed_during_painting_are_kept() {
    let mut session = boot(built(&corridor(3), Display::Colour, Layout::Auto).disc, on(Model::B));
    session.settle().unwrap();
    assert!(b"E\rE\r".iter().all(|&key| session.machine_mut().type_byte(key)));
    for _ in 0..100 {
        session.advance(CYCLES_PER_FIELD);
    }
    assert_eq!(session.state().room, 3);
}

#[test]
fn with_sideways_ram_the_disc_is_not_needed_and_without_it_a_changed_disc_only_loses_pictures() {
    let game = corridor(110);
    let build = built(&game, Display::Colour, Layout::Dense);
    assert!(!build.report.pictures_resident);
    let gallery = show_pictures(&build, on(Model::B)).unwrap();
    for sideways_ram in [true, false] {
        let mut session = boot(build.disc.clone(), Config { sideways_ram, ..Config::default() });
        session.settle().unwrap();
        session.machine_mut().insert_disc(Some(Disc::blank("SAVES", 80)));
        let mut missing = Vec::new();
        for shown in &gallery[1..] {
            session.turn("E").unwrap();
            let seen = picture(&mut session);
            if seen != shown.canvas {
                assert!(seen == Canvas::filled(Colour::Black), "room {}", shown.room);
                missing.push((session.clone(), &shown.canvas));
            }
        }
        assert_eq!(missing.is_empty(), sideways_ram);
        if let Some((mut session, expected)) = missing.pop() {
            session.machine_mut().insert_disc(Some(build.disc.clone()));
            session.turn("").unwrap();
            assert!(picture(&mut session) == *expected);
        }
    }
}

#[test]
fn pictures_beyond_one_bank_are_read_once_on_a_machine_with_sideways_ram() {
    let game = corridor(240);
    let build = built(&game, Display::Auto, Layout::Classic);
    assert!(build.disc.read("PICS").unwrap().len() > 2 * 0x4000);
    let gallery = show_pictures(&build, on(Model::B)).unwrap();
    for config in [on(Model::Master), Config { sideways_ram: true, ..Config::default() }] {
        let mut session = boot(build.disc.clone(), config);
        session.settle().unwrap();
        assert!(gallery.iter().map(|_| session.turn("E").unwrap().disc_reads).sum::<u32>() > 0);
        session.machine_mut().insert_disc(None);
        for shown in &gallery {
            assert!(picture(&mut session) == shown.canvas, "room {}", shown.room);
            assert_eq!(session.turn("E").unwrap().disc_reads, 0);
        }
    }
}

#[test]
fn pictures_that_outgrow_the_disc_are_named() {
    let mut game = corridor(20);
    let mut noise = 1u32;
    for picture in game.art.rooms.values_mut() {
        let mut pixel = || {
            noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            Colour::ALL[noise as usize >> 30].rgb()
        };
        let pixels = std::iter::repeat_with(&mut pixel).take(256 * 96).collect();
        *picture =
            Source::Bitmap(crate::game::art::Image { width: 256, height: 96, pixels, ..Default::default() }).into();
    }
    let error = build(&game, &Settings { forty_tracks: true, ..Settings::default() }).err().unwrap();
    assert!(matches!(error, BuildError::DiscFull { .. }) && error.to_string().contains("room "), "{error}");
}

/// None if the specimens are absent.
fn mysterious_snapshots() -> Vec<Game> {
    let files = outside::specimens().map(|folder| outside::files_in(&folder, "sna")).unwrap_or_default();
    let is_mysterious =
        |file: &&PathBuf| matches!(file.file_name().unwrap().as_encoded_bytes(), [b'm', b'1'..=b'9', ..]);
    files.iter().filter(is_mysterious).map(|file| playing::read(file)).collect()
}

#[test]
fn the_mysterious_adventures_end_alike_on_every_display() {
    let (snapshots, walkthroughs) = (mysterious_snapshots(), playing::walkthroughs());
    for snapshot in snapshots.into_iter().filter(|_| !walkthroughs.is_empty()) {
        let walkthrough = walkthroughs.iter().find(|it| it.game.facts.title == snapshot.facts.title).unwrap();
        let game = Game { art: snapshot.art, ..walkthrough.game.clone() };
        let endings = [Display::Text, Display::Teletext, Display::Colour, Display::Master].map(|display| {
            let disc = playing::quick_build(
                &game,
                &Settings { display, seed: walkthrough.seed.try_into().ok(), ..Settings::default() },
            );
            let mut session = boot(disc.disc, on(if display == Display::Master { Model::Master } else { Model::B }));
            walkthrough.script.iter().for_each(|line| drop(session.turn(line).unwrap()));
            session.state()
        });
        assert!(endings.iter().all(|state| state.over && *state == endings[0]), "{}", game.facts.title);
    }
}

#[test]
fn the_mysterious_adventures_are_exact_and_quick_on_the_running_machine() {
    let snapshots = mysterious_snapshots();
    if snapshots.is_empty() {
        return;
    }
    let (mut cycles, mut bytes, mut resident) = (Vec::new(), 0, 0);
    for game in snapshots {
        let build = build(&game, &Settings { layout: Layout::Dense, ..Settings::default() }).unwrap();
        cycles.extend(assert_exact(&game, &build, on(Model::B)));
        assert_exact(&game, &build, on(Model::Master));
        bytes += build.report.bytes.pictures;
        resident += usize::from(build.report.pictures_resident);
    }
    assert_eq!(cycles.len(), 516);
    assert!(cycles.iter().sum::<u64>() / 516 <= 500_000 && cycles.iter().all(|&cycles| cycles <= 1_400_000));
    assert!(bytes <= 69_500 && resident == 11, "{bytes} bytes, {resident} games");
}
