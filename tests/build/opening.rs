//! What a player sees first: the title page, and the game's first screen.

use crate::beeb::{CYCLES_PER_FIELD, Config, Model};
use crate::game::art::{Colour, Source};
use crate::game::language::Translation;
use crate::game::{Display, Game, Inks, Settings};
use crate::play::{Session, Status};
use crate::tests::support::example::from_source;
use crate::tests::support::playing::{boot, quick_build};
use crate::tests::support::random_drawing::random_drawing;
use std::collections::BTreeSet;

fn game(actions: &str) -> Game {
    let mut game = from_source(&format!("room hall \"hall\"\n{actions}"));
    (game.facts.title, game.facts.author, game.facts.year) = ("The Mill".into(), "Zoë Example".into(), "1984".into());
    game.art.rooms.insert(1, Source::Lines(random_drawing(1)).into());
    game
}

/// The rows that have text, at the last moment before the game takes the screen.
fn title_page(game: &Game) -> Vec<String> {
    let mut session = Session::boot(quick_build(game, &Settings::default()).disc, None, Config::default()).unwrap();
    let mut page = Vec::new();
    while session.advance(CYCLES_PER_FIELD) == Status::Running
        || session.asks_language() && page.last() != Some(&"?".into())
    {
        let rows = session.machine().teletext_rows().unwrap_or_default().into_iter();
        let rows: Vec<_> = rows
            .map(|row| row.split_whitespace().collect::<Vec<_>>().join(" "))
            .filter(|row| !row.is_empty())
            .collect();
        if rows.len() >= page.len() {
            page = rows;
        }
    }
    page
}

#[test]
fn the_title_page_gives_the_facts_and_how_to_play_and_needs_no_key() {
    let mut game = game("");
    game.facts.blurb = "Grind\u{7}the\ncorn.".into();
    let page = title_page(&game);
    let credit = page.iter().position(|row| row == "Zoe Example, 1984").unwrap_or_else(|| panic!("{page:#?}"));
    assert_eq!([&page[0], &page[credit + 1]], ["The Mill", "Grind the corn."]);
    assert!(page.len() == credit + 5 && page[credit + 4].contains("#SAVE"), "{page:#?}");
}

#[test]
fn a_cover_long_facts_and_many_languages_leave_room_for_one_another() {
    let mut game = game("");
    (game.facts.title, game.facts.blurb) = ("Long title ".repeat(9), "Words. ".repeat(200));
    game.art.cover = Some(Source::Lines(random_drawing(2)).into());
    for code in ["fr", "de", "it", "es", "nl", "sv", "pl"] {
        game.languages.add(Translation { code: code.into(), ..Translation::default() });
    }
    let page = title_page(&game);
    assert!(page[0].starts_with("Long title") && page[page.len() - 6].contains("#SAVE"), "{page:#?}");
    assert!(page[page.len() - 5].starts_with("1 English 2 "), "{page:#?}");
}

fn draw(session: &mut Session) {
    session.machine_mut().set_drawing(true);
    session.advance(3 * CYCLES_PER_FIELD);
}

#[test]
fn a_game_that_opens_on_a_page_wait_shows_its_picture_and_loses_no_word() {
    let speech = "Welcome, traveller. ".repeat(60);
    for display in [Display::Colour, Display::Teletext] {
        let built =
            quick_build(&game(&format!("occur:\n print \"{speech}\"")), &Settings { display, ..Settings::default() });
        let mut session = boot(built.disc, Config::default());
        while session.advance(CYCLES_PER_FIELD) != Status::PageWait {}
        draw(&mut session);
        let at_the_wait = session.machine().frame().picture_area();
        assert!(at_the_wait.iter().any(|&colour| colour != 0));
        session.settle().unwrap();
        draw(&mut session);
        assert!(session.machine().frame().picture_area() == at_the_wait);
        let rows = session.machine().teletext_rows().unwrap_or_default().join(" ");
        let after_rule = rows.rsplit_once("Exits").map_or("", |(_, rest)| rest);
        assert!(after_rule.split(' ').filter(|word| word.ends_with(',')).all(|word| word == "Welcome,"), "{rows}");
    }
}

#[test]
fn the_room_the_replies_and_the_typed_line_have_their_inks_on_paper_that_starts_at_the_picture() {
    let own = Inks { paper: Colour::Blue, room: Colour::Green, reply: Colour::Yellow, typed: Colour::Magenta };
    for (inks, model) in [(Inks::default(), Model::B), (own, Model::B), (own, Model::Master)] {
        let mut game = game("action wave:\n print \"TEEF.\"");
        game.facts.inks = inks;
        let built = quick_build(&game, &Settings::default());
        let mut session = boot(built.disc, Config { model, ..Config::default() });
        session.turn("WAVE").unwrap();
        session.type_text("TEEF");
        session.settle().unwrap();
        draw(&mut session);

        let frame = session.machine().frame();
        let colours_on = |y| {
            (0..frame.displayed.width).map(|x| frame.colour_at(frame.displayed.x + x, frame.displayed.y + y)).collect()
        };
        let lines: Vec<BTreeSet<u8>> = (2 * 96..frame.displayed.height).map(colours_on).collect();
        assert!(
            lines[..2 * 8].iter().all(|line| *line == [inks.paper as u8].into()),
            "there is a band below the picture"
        );
        let mut bands: Vec<u8> = lines.iter().flatten().copied().filter(|&colour| colour != inks.paper as u8).collect();
        bands.dedup();
        assert_eq!(bands, [inks.room, inks.reply, inks.typed].map(|ink| ink as u8));
        assert!(lines.contains(&[inks.reply as u8].into()), "there is no unbroken rule");
    }
}
