use crate::formats::{action_numbers, sck};
use crate::game::{CARRIED, DROP, GET, GO, Game, LAMP, Lamp, Op, Test, Vocabulary};
use crate::tests::support::files::{MILL, assert_says, compile, read};
use crate::tests::support::random_game::random_game;

fn errors(source: &str) -> Vec<(usize, String)> {
    let errors = sck::read(source).map(drop).unwrap_err();
    errors.into_iter().map(|error| (error.span.unwrap().line, error.message)).collect()
}

fn ops(game: &Game, action: usize) -> Vec<Op> {
    game.actions[action].commands.iter().map(|command| command.op).collect()
}

#[test]
fn the_mill_compiles_as_the_manual_says() {
    let game = compile(MILL);
    assert_eq!((game.start_room, game.treasure_room, game.treasure_count, game.carry_limit), (1, 3, 1, Some(3)));
    assert_eq!((game.items.len(), game.items[LAMP].text.as_str(), game.items[LAMP].start), (10, "Lit candle", 2));
    assert_eq!((game.items[1].text.as_str(), game.items[4].start), ("Hatch marked \"Keep out\"", CARRIED));
    assert_eq!((game.rooms[3].literal, game.rooms[3].text.as_str()), (true, "I'm up in the loft.\nIt smells of mice."));
    assert_eq!(game.messages[1], "Find the miller's gold.\nPut it in the loft.");
    assert_eq!(["go", "take", "drop"].map(|verb| game.find_verb(verb)), [GO, GET, DROP].map(Some));
    assert_eq!(game.find_noun("golden"), game.find_noun("coin"));
    assert_eq!((game.actions[0].noun, game.actions[1].noun), (100, 30));
    assert_eq!(ops(&game, 2), [Op::Say, Op::Say, Op::SetDark, Op::Continue]);
    assert_eq!(ops(&game, 3), [Op::SetCounter, Op::GoTo, Op::Look]);
}

#[test]
fn every_condition_and_command_has_a_word() {
    assert!(Test::ALL.iter().all(|test| sck::CONDITIONS.iter().any(|(_, known)| known == test)));
    assert!(Op::ALL.iter().all(|op| sck::RESULTS.iter().any(|(_, known)| known == op)));
}

#[test]
fn source_as_people_save_it_reads_as_the_clean_one() {
    let one_line = MILL.lines().skip(1).collect::<Vec<_>>().join(" ").replace("loft. It", "loft.\nIt");
    let variants = [
        MILL.replace('\n', "\r\n"),
        MILL.replace('\n', "\r"),
        format!("\u{feff}{MILL}\x1a"),
        MILL.replace("  ", "\t"),
        MILL.replace("\n  ", " # a note\n\u{a0}"),
        MILL.replace("30%", "30").replace("SCOR:", "SCOR"),
        MILL.replace("HATC", "hatc").replace("called COIN", "called \"coin\""),
        one_line,
    ];
    for variant in variants {
        assert_eq!(read("mill", &variant).unwrap().game, read("mill", MILL).unwrap().game, "{variant}");
    }
}

#[test]
fn a_line_is_split_when_its_operands_do_not_fit() {
    let game = compile("room a a item b b action x y when flag 1 and flag 2 and flag 3 and flag 4 swap b b put b a");
    assert_eq!((ops(&game, 0), ops(&game, 1)), (vec![Op::Continue], vec![Op::Swap, Op::Put]));
}

#[test]
fn our_own_directives_set_the_title_and_lamp() {
    let game = read("x.sck", format!("#beebsaga title \"Käse\"\n#beebsaga lamp removed\n{MILL}")).unwrap().game;
    assert_eq!((game.facts.title.as_str(), game.facts.lamp), ("Käse", Lamp::Removed));
}

#[test]
fn several_mistakes_are_reported_at_once() {
    let found = errors(&MILL.replace("exit up loft", "exit up lofts").replace("here hatch", "here trap"));
    assert_eq!(found[0], (17, "no room has the name \"lofts\". Did you mean loft?".into()));
    assert_eq!(found[1..], [(49, "no item has the name \"trap\"".into())]);

    let found = errors(&MILL.replace("exit east", "exit eats").replace("set_flag", "setflag").replace("30%", "300%"));
    assert_eq!(found.iter().map(|(line, _)| *line).collect::<Vec<_>>(), [11, 44, 46]);
    assert_says(&found[1].1, "Did you mean set_flag?");
}

#[test]
fn common_slips_are_explained_where_they_are() {
    for (from, to, line, message) in [
        ("yard\"", "yard", 9, "closing quote"),
        ("line\"", "line", 56, "closing quote"),
        ("\"muddy yard\"", "\u{201c}muddy yard\u{201d}", 9, "plain double quotes"),
        ("room bank", "Room bank", 26, "Did you mean room?"),
        ("print \"A fish", "\"A fish", 47, "print missing"),
        ("exit east bank", "exit northeast bank", 11, "action go ne when at yard goto bank"),
        ("when at bank", "or at bank", 46, "between conditions"),
        ("maxload 3", "maxload three", 3, "not a whole number"),
        ("set_counter 300", "set_counter 40000", 53, "out of range"),
        ("GET TAKE", "GET A B C D E F G H", 39, "word 18 must be drop"),
        ("action OPEN HATC", "occur 0% after 2", 49, "cannot count turns"),
    ] {
        let found = errors(&MILL.replacen(from, to, 1));
        assert_eq!((found.len(), found[0].0), (1, line), "{to}: {found:?}");
        assert_says(&found[0].1, message);
    }
}

#[test]
fn a_newcomer_s_guess_is_told_the_right_form() {
    let start = "room hall \"hall\"\nitem oil \"Oil can\" called can\n";
    for (guess, advice) in [
        ("exit n hall", "Did you mean north?"),
        ("room signal box \"signal box\"", "the name is one word"),
        ("item bun \"Bun\" in hall", "at ROOM"),
        ("action get on train", "action VERB NOUN"),
        ("action jump up if at hall", "Conditions follow when"),
        ("action jump when not here oil", "!carried key"),
        ("action jump when ! here oil", "!carried key"),
        ("action jump when here oil, carried oil", "with and or or between them"),
        ("action jump when here oil flag lit", "with and or or between them"),
        ("action jump when lit", "such as at, here, carried or flag"),
        ("action jump when carried can", "the player's word for the item oil"),
        ("action jump:\nsay \"Whee!\"", "such as print"),
        ("action jump:\nput oil at hall", "The form is: put ITEM ROOM"),
        ("action jump:\nprint \"I shout \"Whee\" loudly.\"", "backtick"),
    ] {
        let found = errors(&format!("{start}{guess}"));
        assert_eq!(found.len(), 1, "{guess}: {found:?}");
        assert_says(&found[0].1, advice);
    }
}

#[test]
fn spans_count_as_a_browser_does() {
    let source = "room a \"\u{1f600} é\"\nitem b \"x\" at nowt";
    let span = sck::read(source).unwrap_err()[0].span.unwrap();
    let units: Vec<_> = source.encode_utf16().collect();
    assert_eq!(
        (String::from_utf16_lossy(&units[span.from..span.to]).as_str(), span.line, span.column),
        ("nowt", 2, 15)
    );
}

#[test]
fn the_map_finds_each_thing_s_line() {
    let map = sck::read(MILL).unwrap().map;
    let lines = |spans: &[Option<crate::formats::Span>]| {
        spans.iter().map(|span| span.map_or(0, |span| span.line)).collect::<Vec<_>>()
    };
    assert_eq!(lines(&map.rooms), [0, 9, 15, 22, 26, 30]);
    assert_eq!(lines(&map.items), [12, 18, 0, 32, 35, 0, 0, 0, 0, 19]);
    assert_eq!(lines(&map.actions), [42, 46, 49, 49, 58]);
}

#[test]
fn an_edit_to_written_source_may_ignore_its_numbers() {
    let written = sck::write(&compile(MILL));
    let edited = written.replace("verbgroup OPEN", "verbgroup OPEN PRISE LIFT")
        + "action SHOUT: print \"Hello!\" #=1\n print \"A fish jumps.\"";
    let game = compile(&edited);
    assert_eq!(game.find_verb("lift"), Some(game.actions[2].verb));
    assert_eq!(game.find_verb("score"), Some(game.actions[4].verb));
    let said: Vec<_> = game.actions[5].commands.iter().map(|say| &game.messages[say.operands[0] as usize]).collect();
    assert_eq!(said, ["Hello!", "A fish jumps."]);
    assert!(game.messages[1].starts_with("Find"));
}

#[test]
fn awkward_text_survives() {
    for text in [r"C:\new\table", r"a\\nb", "ends in \\\nthe middle", "\t# \"quoted\" \n  indented", "{name}", "\\"] {
        let mut game = compile(MILL);
        (game.messages[1], game.rooms[1].text, game.items[0].text) = (text.into(), text.into(), text.into());
        let back = compile(&sck::write(&game));
        assert_eq!([&back.messages[1], &back.rooms[1].text, &back.items[0].text], [text; 3]);
    }
}

/// What typing a word does: which fixed word it is, which actions it calls, and by what word it finds items.
fn effect(game: &Game, is_verb: bool, typed: &str) -> Option<(Option<u16>, Vec<usize>, String)> {
    let (list, fixed): (_, &[u16]) =
        if is_verb { (&game.verbs, &[GO, GET, DROP]) } else { (&game.nouns, &[1, 2, 3, 4, 5, 6]) };
    let number = list.find(typed, game.word_length)?;
    let actions = game.actions.iter().enumerate().filter(|(_, action)| action.verb != 0);
    let called = actions.filter(|(_, action)| number == if is_verb { action.verb } else { action.noun });
    let head = Vocabulary::key(&list.0[usize::from(number)].text, game.word_length);
    Some((fixed.contains(&number).then_some(number), called.map(|(at, _)| at).collect(), head))
}

#[test]
fn random_games_mean_the_same_after_a_round_trip() {
    for seed in 0..150 {
        let mut game = random_game(seed);
        game.actions.retain(|action| action_numbers::encode(action).is_ok());
        game.items.iter_mut().for_each(|item| item.noun = item.noun.as_deref().map(str::to_uppercase));
        let back = compile(&sck::write(&game));
        let rest = Game { verbs: game.verbs.clone(), nouns: game.nouns.clone(), ..back.clone() };
        assert_eq!(
            Game { actions: game.actions.clone(), messages: game.messages.clone(), ..rest },
            game,
            "seed {seed}"
        );
        assert_eq!(back.actions.len(), game.actions.len(), "seed {seed}");
        for (old, new) in game.actions.iter().zip(&back.actions) {
            assert_eq!((&old.conditions, &old.commands), (&new.conditions, &new.commands), "seed {seed}");
            assert!(old.verb != 0 || (new.verb, new.noun) == (0, old.noun), "seed {seed}");
        }
        for say in game.commands().filter(|command| command.op == Op::Say).map(|say| say.operands[0] as usize) {
            assert_eq!(game.messages[say], back.messages[say], "seed {seed}");
        }
        for (is_verb, lists) in [(true, [&game.verbs, &back.verbs]), (false, [&game.nouns, &back.nouns])] {
            for word in lists.into_iter().flat_map(|list| &list.0) {
                let [old, new] = [&game, &back].map(|game| effect(game, is_verb, &word.text));
                assert_eq!(old, new, "seed {seed}, {word:?}");
            }
        }
    }
}

#[test]
fn the_manual_s_example_compiles_with_nothing_to_remark() {
    let example = include_str!("../../docs/writing.md").split("```").nth(1).unwrap();
    assert_eq!(read("example", example).unwrap().remarks(), []);
}
