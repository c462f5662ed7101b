//! Games with bitmap pictures, played in the emulator, whose screen must show what the previews do.

use crate::beeb::{CYCLES_PER_FIELD, CYCLES_PER_SECOND, Config, Model};
use crate::build::painters::as_bitmap;
use crate::build::{self, show_pictures};
use crate::codec::picture::packing::ScreenPatch;
use crate::codec::picture::{Canvas, bitmap, teletext};
use crate::formats::{self, Encoding, File};
use crate::game::art::{Colour, HEIGHT, Image, Overlay, Picture, Source, WIDTH};
use crate::game::{CARRIED, Condition, Display, Game, Settings, Test};
use crate::play::Session;
use crate::tests::support::example::starwell;
use crate::tests::support::files::{compile, read};
use crate::tests::support::{outside, playing};
use std::path::Path;

const TILE_GAMES: [(&str, Option<&str>); 9] = [
    ("ADVENTUR.SNA", Some("adv01.dat")),
    ("mission.sna", Some("adv03.dat")),
    ("savage1.sna", Some("adv10.dat")),
    ("savage2.sna", Some("adv11.dat")),
    ("claymorgue.sna", Some("adv13.dat")),
    ("hulk.sna", Some("quest1.dat")),
    ("q2spider.sna", None),
    ("gremlins.sna", None),
    ("supergra.sna", None),
];

fn file(path: &Path) -> File {
    File { name: path.file_name().unwrap().to_str().unwrap().into(), bytes: std::fs::read(path).unwrap() }
}

fn open(paths: &[impl AsRef<Path>]) -> Game {
    let files: Vec<_> = paths.iter().map(|path| file(path.as_ref())).collect();
    let opened = formats::open(&files, Encoding::Utf8);
    assert_eq!((opened.games.len(), &opened.problems[..]), (1, &[][..]));
    opened.only_game().unwrap().game
}

/// The picture, with those of its overlays whose items `is_here` accepts.
fn preview(picture: &Picture, overlays: &[&Overlay], display: Display, is_here: impl Fn(usize) -> bool) -> Canvas {
    let screen = |patches: &[ScreenPatch]| {
        let holds = |overlay: &Overlay| overlay.conditions.iter().all(|condition| is_here(condition.argument as usize));
        let shown = patches[1..].iter().zip(overlays).filter(|(_, overlay)| holds(overlay));
        let mut screen: Vec<_> = patches[0].iter().flatten().copied().collect();
        for (patch, _) in shown {
            screen.iter_mut().zip(patch).for_each(|(byte, new)| *byte = new.unwrap_or(*byte));
        }
        screen
    };
    if display == Display::Teletext {
        return teletext::show(&screen(&teletext::convert(picture, overlays)));
    }
    let conversion = bitmap::convert(picture, overlays);
    super::shown_in(&conversion.scheme, &screen(&conversion.patches))
}

fn room_preview(game: &Game, room: u8, items: &[u8], display: Display) -> Canvas {
    let overlays: Vec<_> = game.art.overlays.iter().filter(|overlay| overlay.is_over_room(room.into())).collect();
    preview(&game.art.rooms[&room.into()], &overlays, display, |item| items[item] == room)
}

fn start(game: &Game, display: Display, model: Model) -> Session {
    let disc = playing::quick_build(game, &Settings { display, ..Settings::default() }).disc;
    let mut session = playing::boot(disc, Config { model, ..Config::default() });
    session.reach_command_prompt().unwrap();
    session
}

fn last_field(session: &Session) -> Canvas {
    Canvas { pixels: session.machine().frame().picture_area().into_iter().map(Colour::from_bbc).collect() }
}

fn screen(session: &mut Session) -> Canvas {
    session.machine_mut().set_drawing(true);
    session.advance(3 * CYCLES_PER_FIELD);
    session.machine_mut().set_drawing(false);
    last_field(session)
}

/// The different pictures that follow one another in the next two seconds or so.
fn film(session: &mut Session) -> Vec<Canvas> {
    let mut seen = Vec::new();
    for _ in 0..9 {
        seen.push(screen(session));
        let end = session.machine().cycles() + CYCLES_PER_SECOND / 4;
        while session.machine().cycles() < end {
            session.advance(CYCLES_PER_FIELD);
        }
    }
    seen.dedup();
    seen
}

fn assert_shows_its_room(session: &mut Session, game: &Game, display: Display) {
    let state = session.state();
    assert!(
        screen(session) == room_preview(game, state.room, &state.items, display),
        "room {} on {display:?}",
        state.room
    );
}

/// Five colours, of which the sky's and the grass's never come near each other.
fn landscape() -> Picture {
    let colour = |x: usize, y: usize| match (x / 16, y) {
        (2, _) => Colour::Black,
        (5, _) => Colour::White,
        (_, ..32) => Colour::Cyan,
        (_, 48..) if x > 20 => Colour::Green,
        _ => Colour::Red,
    };
    Source::Bitmap(Image::from_fn(WIDTH, HEIGHT, |x, y| colour(x, y).rgb())).into()
}

#[test]
fn the_example_is_won_with_every_picture_as_previewed() {
    let game = starwell();
    assert_eq!((game.art.rooms.len(), game.art.close_ups.len()), (7, 1));
    for (display, model) in
        [(Display::Colour, Model::B), (Display::Master, Model::Master), (Display::Teletext, Model::B)]
    {
        let mut session = start(&game, display, model);
        for line in include_str!("../../examples/starwell/walkthrough.txt").lines() {
            let turn = session.turn(line).unwrap();
            assert!(turn.paint_cycles <= CYCLES_PER_SECOND / 4, "{line}: {} cycles", turn.paint_cycles);
            if line == "LOOK TELESCOPE" {
                assert!(screen(&mut session) == preview(&game.art.close_ups[&1], &[], display, |_| false));
            } else if turn.paint_cycles > 0 {
                assert_shows_its_room(&mut session, &game, display);
            }
        }
        assert_eq!((session.state().over, session.state().room), (true, 7));
    }
}

#[test]
fn an_overlay_comes_and_goes_with_its_item() {
    let mut game = starwell();
    let spade = game.items.iter().position(|item| item.text == "Spade").unwrap() as i16;
    let image = Image::from_fn(24, 40, |x, _| Colour::ALL[7 - x / 12 * 4].rgb());
    let conditions = vec![Condition { test: Test::Here, argument: spade }];
    game.art.overlays.push(Overlay { room: 1, conditions, cell: (26, 7), image, ..Default::default() });
    for display in [Display::Colour, Display::Teletext] {
        let mut session = start(&game, display, Model::B);
        let with_spade = screen(&mut session);
        for (line, is_here) in [("GET SPADE", false), ("DROP SPADE", true)] {
            session.turn(line).unwrap();
            assert_shows_its_room(&mut session, &game, display);
            assert_eq!(screen(&mut session) == with_spade, is_here);
        }
    }
}

#[test]
fn a_fifth_colour_holds_steady_while_keys_and_the_disc_are_busy() {
    let mut game = starwell();
    game.art.rooms.insert(1, landscape());
    game.art.rooms.insert(2, Source::Lines(Default::default()).into());
    let Source::Bitmap(original) = landscape().source else { unreachable!() };
    let expected = as_bitmap(&landscape(), &[]).shown;
    assert!(expected.pixels.iter().map(|colour| colour.rgb()).eq(original.pixels));

    for (display, model) in [(Display::Colour, Model::B), (Display::Master, Model::Master)] {
        let mut session = start(&game, display, model);
        assert!(screen(&mut session) == expected);
        session.machine_mut().set_instant_disc(false);
        session.machine_mut().set_drawing(true);
        session.type_text("#SAVE 1\nINVENTORY\n");
        for field in 0..150 {
            session.advance(CYCLES_PER_FIELD);
            assert!(last_field(&session) == expected, "field {field} on {display:?}");
        }
        session.settle().unwrap();
        assert!(session.machine().disc_writes() > 0);
        session.turn("EAST").unwrap();
        assert!(screen(&mut session) == Canvas::filled(Colour::Black), "the change outlived its picture");
    }
}

#[test]
fn each_tile_game_shows_its_rooms_as_previewed() {
    let Some(folder) = outside::specimens() else { return };
    for (name, _) in TILE_GAMES {
        let game = open(&[folder.join(name)]);
        let build = build::build(&game, &Settings { display: Display::Colour, ..Settings::default() }).unwrap();
        let gallery = show_pictures(&build, Config::default()).unwrap();
        assert_eq!(gallery.len(), game.art.rooms.len());
        let mut session = Session::boot(build.disc, None, Config::default()).unwrap();
        session.machine_mut().set_instant_disc(true);
        session.reach_command_prompt().unwrap();
        for shown in gallery {
            let expected = room_preview(&game, shown.room, &session.state().items, Display::Colour);
            assert!(shown.canvas == expected, "{name}, room {}", shown.room);
        }
    }
}

#[test]
fn a_tile_game_lends_its_pictures_to_its_own_dat_and_to_no_other() {
    let Some((snapshots, games)) = outside::specimens().zip(outside::shared("games")) else { return };
    for (name, own_dat) in TILE_GAMES {
        let lender = open(&[snapshots.join(name)]);
        for dat in outside::files_in(&games, "dat") {
            let mut game = open(&[&dat]);
            // The sampler is the first part of Adventureland.
            if !dat.ends_with("sampler1.dat") {
                let is_own = own_dat.is_some_and(|own| dat.ends_with(own));
                assert_eq!(formats::copy_pictures(&lender, &mut game), is_own, "{name} to {}", dat.display());
                assert!(!is_own || game.art.rooms.len() * 10 >= lender.art.rooms.len() * 9, "{name}");
            }
        }
    }
}

#[test]
fn an_animation_goes_round_while_the_game_waits_and_loses_no_key() {
    let mut game = starwell();
    game.art.rooms.insert(1, Source::Bitmap(Image::from_fn(WIDTH, HEIGHT, |_, _| Colour::Blue.rgb())).into());
    for (frame, colour) in [(2, Colour::Red), (4, Colour::Yellow)] {
        let image = Image::from_fn(64, 32, |_, _| colour.rgb());
        game.art.overlays.push(Overlay { room: 1, cell: (8, 4), image, frame, ..Overlay::default() });
    }
    for (display, model) in
        [(Display::Colour, Model::B), (Display::Teletext, Model::B), (Display::Master, Model::Master)]
    {
        let mut session = start(&game, display, model);
        let seen: Vec<_> = film(&mut session).iter().map(|canvas| canvas.pixels[48 * WIDTH + 96]).collect();
        assert_eq!(seen[..4], [Colour::Yellow, Colour::Red, Colour::Yellow, Colour::Red], "{display:?}");
        assert_eq!(session.turn("EAST").unwrap().room, 2, "{display:?}");
    }
}

#[test]
fn an_overlay_can_test_a_spare_counter_or_go_over_a_close_up() {
    let mut game = compile(
        "room a a action wind: select_counter 1 add_to_counter 1 select_counter 1 action peer: draw 1 \
         action count: add_to_counter 2",
    );
    let plain = |colour: Colour| Image::from_fn(WIDTH, HEIGHT, |_, _| colour.rgb());
    game.art.rooms.insert(1, Source::Bitmap(plain(Colour::Blue)).into());
    game.art.close_ups.insert(1, Source::Bitmap(plain(Colour::Green)).into());
    let over = |colour| Overlay { room: 1, image: plain(colour), ..Overlay::default() };
    let conditions = vec![Condition { test: Test::CounterIs, argument: 2 }];
    game.art.overlays = vec![
        Overlay { conditions: conditions.clone(), spare_counter: Some(1), ..over(Colour::Red) },
        Overlay { conditions: conditions.clone(), close_up: Some(1), ..over(Colour::Yellow) },
        Overlay { conditions, spare_counter: Some(9), ..over(Colour::White) },
    ];
    let stored = formats::project::write(&formats::Project { game: game.clone(), ..Default::default() });
    assert_eq!(read("game.zip", stored).unwrap().game.art, game.art);
    for display in [Display::Colour, Display::Teletext] {
        let mut session = start(&game, display, Model::B);
        let lines = ["PEER", "COUNT", "PEER", "WIND", "WIND", "WIND"];
        let seen = lines.map(|line| session.turn(line).map(|_| screen(&mut session).pixels[48 * WIDTH + 96]).unwrap());
        use Colour::*;
        assert_eq!(seen, [Green, Blue, Yellow, Blue, Red, Blue], "{display:?}");
        assert_eq!((session.state().counter, session.state().spare_counters), (2, vec![0, 3]));
    }
}

#[test]
fn the_blender_and_the_film_move_only_while_they_run() {
    let Some(folder) = outside::specimens() else { return };
    let (mut gremlins, mut mission) = (open(&[folder.join("gremlins.sna")]), open(&[folder.join("mission.sna")]));
    let remote = gremlins.items.iter().position(|item| item.text.contains("remote")).unwrap();
    (gremlins.start_room, gremlins.items[remote].start, mission.start_room) = (3, CARRIED, 13);
    let mut loaded = mission.clone();
    (loaded.items[20].start, loaded.items[21].start) = (0, mission.items[20].start);
    for (display, model) in
        [(Display::Colour, Model::B), (Display::Teletext, Model::B), (Display::Master, Model::Master)]
    {
        let moves = |game: &Game, lines: &[&str]| -> Vec<bool> {
            let mut session = start(game, display, model);
            lines.iter().map(|line| session.turn(line).map(|_| film(&mut session).len() > 2).unwrap()).collect()
        };
        assert_eq!(moves(&gremlins, &["PUSH BUTTON"; 4]), [false, false, true, false], "{display:?}");
        assert_eq!(moves(&mission, &["PRESS GREEN"]), [false], "{display:?}");
        assert_eq!(moves(&loaded, &["PRESS GREEN", "LOOK"]), [true, false], "{display:?}");
    }
}
