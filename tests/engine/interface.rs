//! What the engine does beside the rules: its windows, its line editor, and saving.

use crate::beeb::{CYCLES_PER_SECOND, Config, Key, Model};
use crate::build::build;
use crate::disc::Disc;
use crate::formats::sck;
use crate::game::{Display, Game, Item, Layout, Settings};
use crate::play::{Session, Status, copy_saves};
use crate::tests::support::playing::{LAYOUTS, boot, squeezed, start};
use crate::tests::support::random_game::{Dice, random_command, random_game};

const SOURCE: &str = r#"
room hall "hall"
    exit north yard
item key "Iron key"
    called key
room yard "yard"
    exit south hall
action jump:
    print "I fall."
    game_over
action keep game:
    save_game
    print "Kept."
action sing:
    print "A song"
    print "in pieces."
    print "Another."
action read:
    print "Words."
"#;

fn game() -> Game {
    sck::read(SOURCE).unwrap().game
}

fn reading(text: &str) -> Game {
    let mut game = game();
    *game.messages.iter_mut().find(|message| *message == "Words.").unwrap() = text.to_owned();
    game
}

fn started(game: &Game) -> Session {
    start(game, &Settings::default())
}

fn says(session: &mut Session, line: &str) -> String {
    session.turn(line).unwrap().text.trim().to_owned()
}

fn rows(session: &Session) -> Vec<String> {
    session.machine().teletext_rows().unwrap().iter().map(|row| row.trim().to_owned()).collect()
}

/// The screen at each page wait, and at the prompt after them.
fn pages(session: &mut Session, line: &str) -> Vec<Vec<String>> {
    session.type_text(&format!("{line}\n"));
    let mut pages = Vec::new();
    loop {
        match session.advance(CYCLES_PER_SECOND) {
            Status::Running => continue,
            Status::PageWait => pages.push(rows(session)),
            _ => return [pages, vec![rows(session)]].concat(),
        }
        session.type_text(" ");
    }
}

#[test]
fn each_message_ends_its_line_unless_the_game_joins_them() {
    let mut game = reading("");
    let read = game.actions.last_mut().unwrap();
    read.commands.insert(0, game_says(1));
    read.commands.push(game_says(2));
    assert_eq!(says(&mut started(&game), "READ"), "I fall.\n\nKept.");
    assert_eq!(says(&mut started(&game), "SING"), "A song\nin pieces.\nAnother.");
    game.facts.joins_messages = true;
    assert_eq!(says(&mut started(&game), "SING"), "A song in pieces.\nAnother.");
}

fn game_says(message: i16) -> crate::game::Command {
    crate::game::Command { op: crate::game::Op::Say, operands: [message, 0] }
}

#[test]
fn no_reply_scrolls_away_unread_and_no_word_is_split() {
    let words: Vec<String> = (0..600).map(|number| format!("w{number}x")).collect();
    let pages = pages(&mut started(&reading(&words.join(" "))), "READ");
    assert!(pages.len() > 3 && pages[0].iter().any(|row| row.contains(" More ")));
    let shown: Vec<&str> = pages.iter().flatten().flat_map(|row| row.split(' ')).collect();
    assert!(words.iter().all(|word| shown.contains(&word.as_str())));
}

#[test]
fn a_word_longer_than_a_row_goes_on_in_the_next() {
    let word = "ABCDEFGHIJ".repeat(10);
    let mut session = started(&reading(&format!("see {word} end")));
    session.turn("READ").unwrap();
    assert!(squeezed(&rows(&session).concat()).contains(&format!("see{word}end")));
}

#[test]
fn a_room_that_holds_every_item_pages_and_leaves_four_rows_for_replies() {
    let mut game = game();
    let yard = game.rooms.len() as u16 - 1;
    game.items.resize_with(255, Item::default);
    for (number, item) in game.items.iter_mut().enumerate() {
        *item = Item { text: format!("thing{number}x"), noun: None, start: yard };
    }
    let mut session = started(&game);
    let pages = pages(&mut session, "N");
    let shown = pages.concat().concat();
    assert!(game.items.iter().all(|item| shown.contains(&item.text)));
    assert!(pages.iter().all(|rows| rows[21..].iter().all(|row| !row.contains("thing") && !row.contains("__"))));
    assert_eq!(says(&mut session, "READ"), "Words.");
}

#[test]
fn a_growing_room_waits_before_it_covers_a_reply() {
    let mut game = reading(&(0..19).map(|number| format!("line{number}x\n")).collect::<String>());
    game.rooms[2].text = "long ".repeat(70);
    let read = game.actions.last_mut().unwrap();
    read.commands.push(crate::game::Command { op: crate::game::Op::GoTo, operands: [2, 0] });
    let pages = pages(&mut started(&game), "READ");
    assert!((0..19).all(|number| pages[0].contains(&format!("line{number}x"))), "{pages:#?}");
    assert!(pages[1][0].starts_with("I'm in a long"));
}

#[test]
fn a_letter_at_a_page_wait_shows_the_rest_and_starts_the_next_command() {
    let mut session = started(&reading(&"word ".repeat(900)));
    session.type_text("READ\nGET KEY\n");
    assert_eq!(session.settle().unwrap().carried, [0]);
    assert_eq!(session.take_lines(), ["READ", "GET KEY"]);
}

#[test]
fn the_line_can_be_edited_and_escape_does_no_harm() {
    let mut session = started(&game());
    session.type_text("\x7fJUMP\x15JUMP");
    session.settle().unwrap();
    for down in [true, false] {
        session.machine_mut().key(Key::for_name("Escape").unwrap().0, down);
        session.advance(CYCLES_PER_SECOND / 10);
    }
    session.turn(&format!("get kez\x7fy\x01{}", " x".repeat(40))).unwrap();
    assert_eq!(session.state().carried(), [0]);
    assert!(rows(&session).iter().any(|row| row.starts_with("> get key x")));
}

#[test]
fn text_stays_text() {
    let mut session = started(&reading("a\x16\x02b\x1b[2J #1 x_y [z] £5"));
    let text = says(&mut session, "READ");
    assert!(!text.contains(char::is_control) && text.ends_with("#1 x_y [z] £5"), "{text:?}");
    assert!(rows(&session).iter().any(|row| row.ends_with("#1 x_y (z) £5")));
}

#[test]
fn undo_takes_back_a_move_even_a_fatal_one() {
    let mut session = started(&game());
    session.turn("GET KEY").unwrap();
    let before = session.state();
    for line in ["N", "JUMP"] {
        session.turn(line).unwrap();
        session.turn("XYZZY").unwrap();
        session.turn("undo").unwrap();
        assert_eq!(session.state(), before);
        assert!(session.view().starts_with("I'm in a hall"));
    }
}

#[test]
fn the_end_of_a_game_offers_a_restart() {
    let mut session = start(&game(), &Settings { seed: 7.try_into().ok(), ..Settings::default() });
    let opening = session.state();
    session.turn("GET KEY").unwrap();
    assert!(says(&mut session, "JUMP").ends_with("RESTART."));
    assert!(says(&mut session, "N").starts_with("The game is now over."));
    session.turn("RESTART").unwrap();
    assert_eq!(session.state(), opening);
}

#[test]
fn a_word_that_the_game_knows_needs_a_hash() {
    let mut session = started(&sck::read(&format!("wordlen 3\n{SOURCE}\naction rest:\n print \"Zzz.\"")).unwrap().game);
    assert!(says(&mut session, "#HELP").contains("Type SAVE 1-9, #RESTORE 1-9, UNDO or #RESTART."));
    session.turn("SAVE 2").unwrap();
    session.turn("N").unwrap();
    assert_eq!(says(&mut session, "RESTORE 2"), "Zzz.");
    assert_eq!(session.turn("#RESTORE 2").unwrap().room, 1);
}

#[test]
fn slots_are_apart_and_the_games_own_save_uses_the_last() {
    let mut session = started(&game());
    for line in ["SAVE", "N", "SAVE 9", "S", "GET KEY"] {
        session.turn(line).unwrap();
    }
    assert!(says(&mut session, "SAVE 10").starts_with("Type"));
    assert_eq!(session.turn("RESTORE 9").unwrap().room, 2);
    assert_eq!(session.turn("RESTORE 1").unwrap().room, 1);
    session.turn("GET KEY").unwrap();
    assert_eq!(says(&mut session, "KEEP GAME"), "O.K.\nKept.");
    assert!(!rows(&session).concat().contains("Waiting"));
    let format = session.save_format();
    let saved = format.open(session.machine().disc().unwrap().read(&format.file_name(1)).unwrap()).unwrap();
    assert_eq!(saved.carried(), [0]);
}

#[test]
fn trouble_with_the_disc_is_told_and_changes_nothing() {
    let mut session = started(&game());
    session.turn("SAVE").unwrap();
    session.turn("N").unwrap();
    let (state, ours) = (session.state(), session.machine().disc().unwrap().clone());
    let name = session.save_format().file_name(1);
    let save = ours.read(&name).unwrap().to_vec();
    let with_file = |name: &str, bytes: &[u8]| {
        let mut disc = Disc::blank("OTHER", 40);
        disc.write(name, 0, 0, bytes).unwrap();
        Some(disc)
    };
    let other_game = crate::save::SaveFormat { key: 1, ..session.save_format() }.write(&state);
    let damaged = [&save[..8], &[0xff], &save[9..]].concat();

    for (disc, protected, line, message) in [
        (None, false, "SAVE", "Drive fault"),
        (None, false, "RESTORE", "Drive fault"),
        (Some(ours.clone()), true, "SAVE", "read only"),
        (with_file("BIG", &vec![0; 398 * 256]), false, "SAVE", "full"),
        (Some(ours), false, "RESTORE 3", "no save in that slot"),
        (with_file("SAVE1", &other_game), false, "RESTORE 1", "no save in that slot"),
        (with_file(&name, &other_game), false, "RESTORE 1", "no save of this game"),
        (with_file(&name, &damaged), false, "RESTORE 1", "no save of this game"),
        (with_file(&name, &[0; 30_000]), false, "RESTORE 1", "no save of this game"),
    ] {
        session.machine_mut().insert_disc(disc);
        session.machine_mut().set_write_protected(protected);
        let text = says(&mut session, line);
        assert!(text.contains(message), "{line}: {text}");
        assert_eq!(session.state(), state, "{line}: {text}");
    }
    assert_eq!(session.turn("S").unwrap().room, 1);
}

/// Also shows that every display and layout plays alike, with no reference player at hand.
#[test]
fn a_random_games_save_restores_under_every_layout_and_display() {
    for seed in 100..112 {
        let game = random_game(seed);
        let settings = |layout, display| Settings { layout, display, seed: 9.try_into().ok(), ..Settings::default() };
        let mut dice = Dice(seed);
        let script: Vec<String> =
            (0..30).map(|_| random_command(&mut dice, &game).chars().take(36).collect()).collect();
        let play = |session: &mut Session, lines: &[String]| {
            lines.iter().map(|line| (session.turn(line).unwrap().text, session.state())).collect::<Vec<_>>()
        };
        let mut first = start(&game, &settings(Layout::Classic, Display::Text));
        play(&mut first, &script[..15]);
        first.turn("#SAVE 4").unwrap();
        let saved = first.machine().disc().unwrap().clone();
        let expected = play(&mut first, &script[15..]);

        for (layout, (display, model)) in
            LAYOUTS.into_iter().zip([(Display::Master, Model::Master), (Display::Colour, Model::B)])
        {
            let mut disc = match build(&game, &settings(layout, display)) {
                Err(crate::build::BuildError::Memory { .. }) => {
                    build(&game, &settings(layout, Display::Text)).unwrap().disc
                }
                built => built.unwrap().disc,
            };
            copy_saves(&saved, &mut disc).unwrap();
            let mut session = boot(disc, Config { model, ..Config::default() });
            assert_eq!(says(&mut session, "#RESTORE 4").lines().next(), Some("O.K."), "game {seed}");
            assert_eq!(play(&mut session, &script[15..]), expected, "game {seed}, {layout:?}");
        }
    }
}

/// Which parts are assembled decides how far each branch has to reach.
#[test]
fn an_engine_with_every_part_assembles_for_every_screen() {
    use crate::game::{Action, Command, Condition, Lamp, Op, Operand, Test, art};
    let mut game = Game { light_time: 300, carry_limit: Some(2), treasure_count: 1, ..reading("é {name}{page}[") };
    game.facts.lamp = Lamp::Removed;
    game.items.resize(255, Item { text: "*Gem*".into(), noun: Some("KEY".into()), start: 1 });
    for (item, unlisted) in game.items.iter_mut().zip(["GEM", "A.B", "AND", "ALL"]) {
        item.noun = Some(unlisted.into());
    }
    game.art.rooms.insert(1, art::Source::Lines(art::Drawing::default()).into());
    game.art.close_ups.insert(1, art::Source::Bitmap(art::Image::from_fn(8, 8, |_, _| [255; 3])).into());
    let image = art::Image::from_fn(8, 8, |_, _| [255, 0, 0]);
    game.art.rooms.insert(2, art::Source::Bitmap(image.clone()).into());
    game.art.overlays.push(art::Overlay { room: 2, conditions: Vec::new(), cell: (1, 1), image, ..Default::default() });
    for (&op, &test) in Op::ALL.iter().zip(Test::ALL.iter().cycle()) {
        let operand = |kind: Option<&Operand>| if kind == Some(&Operand::Number) { 300 } else { kind.is_some().into() };
        let conditions = vec![Condition { test, argument: operand(test.operands().first()) }];
        let commands = vec![Command { op, operands: [0, 1].map(|place| operand(op.operands().get(place))) }];
        game.actions.extend([50, 0].map(|noun| Action {
            noun,
            conditions: conditions.clone(),
            commands: commands.clone(),
            ..Action::default()
        }));
    }
    for display in [Display::Text, Display::Teletext, Display::Colour, Display::Master] {
        for layout in LAYOUTS {
            let settings = Settings {
                display,
                layout,
                verb_bar: true,
                passwords: true,
                seed: 1.try_into().ok(),
                ..Settings::default()
            };
            assert_eq!(build(&game, &settings).err().map(|error| error.to_string()), None, "{display:?}, {layout:?}");
        }
    }
}

#[test]
fn the_key_of_a_save_is_as_released_and_ignores_the_text() {
    let key = |game: &Game| crate::codec::save_format(game).key;
    assert_eq!(key(&game()), 2_985_352_229);
    assert_eq!(key(&reading("Other words.")), key(&game()));
    let mut changed = game();
    changed.rooms[1].exits[3] = 2;
    assert_ne!(key(&changed), key(&game()));
}

#[test]
fn without_a_seed_each_boot_can_differ() {
    let dice_after = |seed: u16, stirring| {
        let settings = Settings { seed: seed.try_into().ok(), ..Settings::default() };
        let mut session = boot(build(&game(), &settings).unwrap().disc, Config::default());
        session.stir_dice(stirring);
        session.settle().unwrap();
        session.state().dice
    };
    assert_eq!([dice_after(0, 5), dice_after(0, 6), dice_after(300, 5)], [5, 6, 300]);
    assert_ne!(dice_after(0, 0), 0);
}

#[test]
fn an_item_answers_to_a_noun_that_is_unlisted_or_only_a_synonym() {
    let mut game = game();
    game.nouns.0.push(crate::game::Word { text: "FEATHERS".into(), synonym: true });
    let item = |noun: &str| Item { text: noun.into(), noun: Some(noun.into()), start: 1 };
    game.items = vec![item("trowel"), item("feathers"), item("rake")];
    for layout in LAYOUTS {
        let mut session = start(&game, &Settings { layout, ..Settings::default() });
        for (line, carried) in [
            ("GET HOE", &[][..]),
            ("GET RAKE", &[2]),
            ("GET FEATHERS", &[1, 2]),
            ("DROP TROWEL", &[1, 2]),
            ("DROP RAKE", &[1]),
        ] {
            assert_eq!(session.turn(line).unwrap().carried, carried, "{line}");
        }
    }
}

#[test]
fn each_game_has_its_own_slots_and_a_save_under_the_old_name_restores() {
    let mut first = started(&game());
    first.turn("N. SAVE 1").unwrap();
    let mut other_game = game();
    other_game.rooms[1].exits[3] = 2;
    let mut other = started(&other_game);
    other.machine_mut().insert_disc(first.machine().disc().cloned());
    other.turn("GET KEY. SAVE 1").unwrap();

    let mut disc = other.machine().disc().unwrap().clone();
    let in_the_hall = first.save_format().write(&crate::save::State { room: 1, ..first.state() });
    for name in ["SAVE1", "SAVE2"] {
        disc.write(name, 0, 0, &in_the_hall).unwrap();
    }
    first.machine_mut().insert_disc(Some(disc));
    assert_eq!(["RESTORE 2", "RESTORE 1"].map(|line| first.turn(line).unwrap().room), [1, 2]);
    assert_eq!(first.state().carried(), [0; 0]);
}

#[test]
fn undo_says_when_there_is_nothing_to_undo_and_takes_back_a_restart() {
    let mut session = started(&game());
    let nothing = "There is nothing to undo.";
    let replies = ["UNDO", "N", "SAVE", "UNDO", "UNDO"].map(|line| says(&mut session, line));
    assert_eq!(replies, [nothing, "", "O.K.", "O.K.", nothing]);
    assert_eq!(["N", "RESTART", "UNDO"].map(|line| session.turn(line).unwrap().room), [2, 1, 2]);
}

#[test]
fn a_second_try_has_fresh_luck_unless_the_disc_fixes_the_dice() {
    let game = sck::read(&format!("{SOURCE}\noccur 50% when at yard: print \"Lucky.\"")).unwrap().game;
    for (seed, outcomes) in [(0, 2), (7, 1)] {
        let mut session =
            start(&game, &Settings { seed: seed.try_into().ok(), passwords: true, ..Settings::default() });
        session.turn("SAVE").unwrap();
        let password = says(&mut session, "PASSWORD");
        for back in ["RESTORE", "UNDO", &password] {
            let mut retry = |_| [says(&mut session, "N"), says(&mut session, back)];
            let tries: std::collections::BTreeSet<_> = (0..20).map(&mut retry).collect();
            assert_eq!(tries.len(), outcomes, "{back}: {tries:?}");
        }
    }
}

#[test]
fn any_sign_in_a_games_words_can_be_typed_on_a_bitmap_display() {
    let game = sck::read("room a \"cell\" action \"{x}\": print \"Yes.\"").unwrap().game;
    let mut session = start(&game, &Settings { display: Display::Colour, ..Settings::default() });
    assert_eq!(says(&mut session, "{x}"), "Yes.");
}
