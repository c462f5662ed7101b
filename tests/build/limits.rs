//! For each limit, a game exactly at it plays and a game one past it is refused by name.

use crate::build::{BuildError, Builder, Effort, build};
use crate::formats::sck;
use crate::game::art::{Drawing, Point, Source, Stroke};
use crate::game::language::Translation;
use crate::game::limits::{DATABASE_BYTES, LIMITS, LimitError};
use crate::game::{Command, Condition, Display, Game, Item, Layout, Op, Room, Settings, Test, Word};
use crate::tests::support::playing::{LAYOUTS, boot, quick_build};
use crate::tests::support::random_game::Dice;

fn small_game() -> Game {
    sck::read("room hall \"hall\"\nitem key \"Key\"\naction use key:\n print \"Used.\"").unwrap().game
}

/// Has USE KEY do this too.
fn with_command(game: &mut Game, op: Op, operand: usize) {
    game.actions[0].commands.push(Command { op, operands: [operand as i16, 0] });
}

/// USE KEY takes the last, and each of the others has a copy of that action, which is never reached.
fn with_every_number(game: &mut Game, op: Op, last: usize) {
    for number in 0..last {
        let mut copy = game.actions[0].clone();
        copy.commands.push(Command { op, operands: [number as i16, 0] });
        game.actions.push(copy);
    }
    with_command(game, op, last);
}

fn word(number: usize) -> Word {
    Word { text: format!("{number:03}"), synonym: false }
}

/// A game that takes `count` of the limit, in which USE KEY reaches the last of them where it can.
fn game_with(limit: &str, count: usize) -> Game {
    let mut game = small_game();
    let last = count - 1;
    match limit {
        "rooms" => {
            game.rooms.resize(count, Room { text: "cell".into(), ..Room::default() });
            with_command(&mut game, Op::GoTo, last);
        }
        "items" => {
            game.items.resize(count, Item { text: "Thing".into(), ..Item::default() });
            with_command(&mut game, Op::ForceTake, last);
        }
        "messages" => {
            game.messages.resize(count, "Last.".into());
            with_command(&mut game, Op::Say, last);
        }
        "actions" => {
            let mut blocked = game.actions[0].clone();
            blocked.conditions.push(Condition { test: Test::FlagSet, argument: 1 });
            game.actions.splice(0..0, vec![blocked; last]);
        }
        "verbs" => game.verbs.0.extend((game.verbs.0.len()..count).map(word)),
        "nouns" => game.nouns.0.extend((game.nouns.0.len()..count).map(word)),
        "word length" => game.word_length = count as u16,
        "flags" => with_every_number(&mut game, Op::SetFlag, last),
        "spare counters" => with_every_number(&mut game, Op::SwapCounter, last),
        "spare rooms" => with_every_number(&mut game, Op::SwapSpareRoom, last),
        "treasures" => {
            game.treasure_count = count as u16;
            with_command(&mut game, Op::Score, 0);
        }
        "languages" => {
            let codes = ["fr", "de", "it", "es", "nl", "sv", "pl", "fi"].into_iter().take(last);
            codes.for_each(|code| game.languages.add(Translation { code: code.into(), ..Translation::default() }));
        }
        "pictures" => {
            game = game_with("rooms", 254);
            let picture = |number: usize| {
                let strokes = vec![Stroke::Line(Point { x: number as u8, y: 90 })];
                Source::Lines(Drawing { strokes, ..Drawing::default() }).into()
            };
            game.art.rooms.extend((1..254).map(|room| (room as u16, picture(room))));
            for number in 254..=count {
                game.art.close_ups.insert(number as i16, picture(number));
                with_command(&mut game, Op::Picture, number);
            }
        }
        "database bytes" => fill_classic_database(&mut game, count),
        _ => panic!("the limit on {limit} has no test"),
    }
    game
}

/// Adds noise until the database is nearly that large, then a letter at a time.
fn fill_classic_database(game: &mut Game, bytes: usize) {
    let mut dice = Dice(1);
    let mut letter = || char::from(b'a' + dice.below(26) as u8);
    let size = |game: &Game| {
        let settings = Settings { layout: Layout::Classic, ..Settings::default() };
        let coded_text = crate::game::language::CodedText::new(game, &Default::default()).unwrap();
        let packed =
            crate::codec::layout::pack(game, &[coded_text], crate::codec::Coding::Classic, Default::default()).unwrap();
        let near = packed.database_bytes() + 100 > bytes;
        match near.then(|| build(game, &settings)) {
            Some(Ok(built)) => built.report.bytes.database,
            Some(Err(BuildError::TooLarge { cause, .. })) => match *cause {
                BuildError::Limit(LimitError::Over(usage)) => usage.used,
                other => panic!("{other}"),
            },
            _ => packed.database_bytes(),
        }
    };
    game.messages.push(String::new());
    loop {
        let text_of = |game: &mut Game| std::mem::take(game.messages.last_mut().unwrap());
        let now = size(game);
        let mut text = text_of(game);
        match bytes.checked_sub(now) {
            Some(0) => return *game.messages.last_mut().unwrap() = text,
            Some(short) => text.extend(std::iter::repeat_with(&mut letter).take(short)),
            None => text.truncate(text.len() - (now - bytes) - 1),
        }
        *game.messages.last_mut().unwrap() = text;
    }
}

#[test]
fn a_game_at_a_limit_plays_and_one_past_it_is_refused_by_name() {
    for limit in LIMITS {
        let layouts = if limit.name == DATABASE_BYTES.name { &LAYOUTS[..1] } else { &LAYOUTS };
        let (at, past) = (game_with(limit.name, limit.most), game_with(limit.name, limit.most + 1));
        for &layout in layouts {
            let settings = Settings { layout, ..Settings::default() };
            let built = quick_build(&at, &settings);
            let mut session = boot(built.disc, Default::default());
            session.reach_command_prompt().unwrap();
            assert!(session.turn("USE KEY").unwrap().text.starts_with("Used."), "{}", limit.name);
            let state = session.state();
            session.turn("SAVE").unwrap();
            session.turn("RESTART").unwrap();
            session.turn("RESTORE").unwrap();
            assert_eq!(session.state(), state, "{}", limit.name);

            let refusal = build(&past, &settings).err().expect(limit.name).to_string();
            assert!(refusal.contains(&format!("1 over the limit on {}", limit.name)), "{refusal}");
            assert!(refusal.contains(limit.advice), "{refusal}");
        }
    }
}

#[test]
fn inspect_gives_the_headroom_of_every_limit() {
    let inspection = Builder::default().inspect(&small_game(), &Settings::default(), Effort::Quick).unwrap();
    let names: Vec<_> = inspection.limits.iter().map(|usage| usage.name).collect();
    assert_eq!(names, LIMITS.iter().map(|limit| limit.name).collect::<Vec<_>>());
}

#[test]
fn an_action_that_names_what_the_game_lacks_is_refused() {
    for (op, operand, named) in [(Op::GoTo, 9, "room 9"), (Op::Take, 70, "item 70"), (Op::Refill, 0, "item 9")] {
        let mut game = small_game();
        with_command(&mut game, op, operand);
        let refusal = build(&game, &Settings::default()).err().unwrap().to_string();
        assert!(refusal.starts_with("action 0") && refusal.contains(named), "{refusal}");
    }
}

#[test]
fn a_game_too_large_for_a_display_is_told_by_how_much_and_auto_steps_down() {
    let mut game = game_with(DATABASE_BYTES.name, 16_000);
    game.art.rooms.insert(1, Source::Lines(Drawing::default()).into());
    let settings = Settings { layout: Layout::Classic, ..Settings::default() };
    let refusal = build(&game, &Settings { display: Display::Colour, ..settings.clone() }).err().unwrap().to_string();
    assert!(refusal.contains("bytes more memory than the colour display leaves"), "{refusal}");
    assert_eq!(build(&game, &settings).unwrap().report.display, Display::Teletext);
}

#[test]
fn the_manual_has_the_table() {
    let rows = LIMITS.iter().map(|it| format!("| {} | {} | {} | {} |\n", it.name, it.most, it.reason, it.advice));
    let table: String = rows.collect();
    assert!(include_str!("../../docs/limits.md").contains(&table), "docs/limits.md should hold:\n{table}");
}
