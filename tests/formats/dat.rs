use crate::formats::{Encoding, action_numbers, dat, read_game};
use crate::game::{Action, CARRIED, Command, Facts, Game, HintSetting, Lamp, Op};
use crate::tests::support::files::{MILL, assert_says, compile, mill_dat, read, refusal};
use crate::tests::support::random_game::random_game;

#[test]
fn a_file_as_people_save_it_reads_as_the_clean_one() {
    let clean = mill_dat();
    let utf16: Vec<_> = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants = [
        ("CRLF", clean.replace('\n', "\r\n").into_bytes()),
        ("CR", clean.replace('\n', "\r").into()),
        ("CR CR LF", clean.replace('\n', "\r\r\n").into()),
        ("byte-order mark", format!("\u{feff}{clean}").into()),
        ("UTF-16", utf16),
        ("Ctrl-Z and padding", [clean.as_bytes(), b"\x1a\xe5\xe5\0\0"].concat()),
        ("many numbers to a line", clean.replace(" \n ", " ").into()),
        ("blank lines", clean.replace(" \n", "\n\n\t").into()),
        ("notes", clean.replace(" \n", " ; 2 \"notes\"\n").into()),
        ("notes with no mark", clean.replace(" \n", " items, 1 of them\n").into()),
        ("title", format!("The Mill\nby Nobody, 1983\n\n{clean}").into()),
        ("title with a number", format!("10 Little Mills\n{clean}").into()),
        ("doubled quotes", clean.replace('`', "\"\"").into()),
        ("carried as -1", clean.replace("\" 255 ", "\" -1").into()),
    ];
    let expected = read("mill", &clean).unwrap().game;
    for (kind, bytes) in variants {
        assert_eq!(read("mill", bytes).map(|project| project.game).as_ref(), Ok(&expected), "{kind}");
    }
}

#[test]
fn the_comments_and_trailer_may_be_missing() {
    let mut game = dat::read(&mill_dat()).unwrap();
    game.facts = Facts::default();
    game.actions.iter_mut().for_each(|action| action.comment.clear());
    let text = dat::write(&game).unwrap();
    let lines: Vec<_> = text.lines().collect();
    for missing in 1..=3 + game.actions.len() {
        assert_eq!(dat::read(&lines[..lines.len() - missing].join("\n")).as_ref(), Ok(&game), "{missing} lines");
    }
}

#[test]
fn text_in_another_encoding_names_its_line_until_that_is_chosen() {
    let clean = mill_dat();
    let line = 1 + clean.lines().position(|line| line.contains("muddy")).unwrap();
    let (before, after) = clean.split_once("muddy").unwrap();
    for (encoding, byte) in [(Encoding::Windows1252, 0xe9), (Encoding::Cp437, 0x82)] {
        let bytes = [before.as_bytes(), b"caf", &[byte], after.as_bytes()].concat();
        let error = read("mill.dat", &bytes).unwrap_err();
        assert_eq!((error.wrong_encoding, error.span.unwrap().line), (true, line));
        assert_says(&error.message, "cp437");
        assert_eq!(read_game("mill.dat", &bytes, encoding).unwrap().game.rooms[1].text, "café yard");
    }
}

#[test]
fn faults_are_named_with_their_place() {
    let clean = mill_dat();
    let cut = &clean[..clean.find("\"damp cellar").unwrap()];
    assert_says(&refusal("m.dat", cut), "the file ends before room 5");
    assert_says(&refusal("m.dat", format!("{cut}\"damp")), "ends in the middle of room 5. It has been cut short");
    assert_says(&refusal("m.dat", clean.replacen(" 40 ", " 40000 ", 1)), "m.dat, line 10: \"40000\" is out of range");
    assert_says(&refusal("m.dat", clean.replacen(" 9 ", "nine", 1).replacen(" 4 ", " 5 ", 1)), "m.dat, line ");
    assert_says(&refusal("m.dat", ""), "empty");
}

#[test]
fn operands_go_to_their_commands_and_a_starved_command_is_reported() {
    let action = action_numbers::decode([151, 60, 41, 100, 140, 0, 62 * 150 + 102, 95 * 150 + 59]).unwrap();
    let commands = [(Op::Put, [3, 5]), (Op::Say, [52, 0]), (Op::Destroy, [7, 0])];
    assert_eq!(action.commands, commands.map(|(op, operands)| Command { op, operands }));
    assert_eq!((action.verb, action.noun, action.conditions.len()), (1, 1, 1));

    let mut game = compile(MILL);
    game.actions = vec![Action { verb: 1, ..Action::default() }];
    let starved = dat::write(&game).unwrap().replace(" 150 \n 0 \n 0 \n 0 \n 0 \n 0 \n 0 ", " 150 1 1 1 1 1 7800");
    assert_says(&read("m.dat", starved).unwrap().notes[0], "Action 0 has too few operands");
}

#[test]
fn high_messages_that_one_line_cannot_hold_become_a_chain() {
    let say = |message| Command { op: Op::Say, operands: [message, 0] };
    let action = Action { verb: 1, commands: [100, 101, 102].map(say).into(), ..Action::default() };
    let game = Game { actions: vec![action], messages: vec![String::new(); 103], ..compile(MILL) };
    let back = dat::read(&dat::write(&game).unwrap()).unwrap();
    let said: Vec<_> = back.commands().filter(|command| command.op == Op::Say).copied().collect();
    assert_eq!(said, game.actions[0].commands);
    assert!(back.actions[0].continues() && back.actions[1].is_follow_on());
}

#[test]
fn what_a_dat_cannot_hold_is_refused() {
    let mut game = compile(MILL);
    game.items[0].text = "Salt and/or pepper".into();
    assert_says(&dat::write(&game).unwrap_err().0, "item 0 has a /");
    game.actions[0].noun = 150;
    assert_says(&dat::write(&game).unwrap_err().0, "action 0 uses noun 150");
}

#[test]
fn random_games_come_back_as_they_were_written() {
    let mut carried = 0;
    for seed in 0..150 {
        let mut game = random_game(seed);
        game.actions.retain(|action| action_numbers::encode(action).is_ok());
        carried += game.items.iter().filter(|item| item.start == CARRIED).count();
        assert_eq!(dat::read(&dat::write(&game).unwrap()), Ok(game), "seed {seed}");
    }
    assert!(carried > 0);
}

#[test]
fn the_facts_and_the_winning_mark_outlast_a_dat() {
    let prints = "print \"Well done.\" ".repeat(6);
    let mut game = compile(&format!("{MILL}\naction wave: {prints} win\n"));
    let (title, author) = ("The \"Old\" Mühle".into(), "A. N. Other".into());
    game.facts =
        Facts { title, author, lamp: Lamp::Removed, joins_messages: true, hints: HintSetting::Off, ..game.facts };
    let text = dat::write(&game).unwrap();
    let back = read("other.dat", text.replace('\n', "\r\n")).unwrap().game;
    assert_eq!(back.facts, game.facts);
    let winners: Vec<_> = back.actions.iter().filter(|action| action.wins).collect();
    assert!(matches!(winners[..], [only] if only.commands.last().unwrap().op == Op::GameOver), "{winners:?}");

    let line = 1 + text.lines().position(|line| line.contains("lamp removed")).unwrap();
    assert_says(&refusal("m.dat", text.replace("lamp removed", "lamp gone")), &format!("line {line}: \"gone\""));
}
