//! Passwords, as the engine and the page each write and read them.

use crate::codec::password::{ALPHABET, PasswordCode, PasswordError};
use crate::formats::{Encoding, read_game};
use crate::game::limits;
use crate::game::{Display, Game, Settings};
use crate::play::Session;
use crate::save::State;
use crate::tests::support::example::{from_source, lighthouse, walkthrough};
use crate::tests::support::{example, outside, random_game};

const REFUSAL: &str = "That is no password of this game.";

fn boot(game: &Game, display: Display, language: &str) -> Session {
    example::boot(game, &Settings { passwords: true, ..example::settings(display) }, language)
}

/// Gives the first line of the reply.
fn say(session: &mut Session, line: &str) -> String {
    session.turn(line).unwrap().text.trim().lines().next().unwrap_or_default().to_owned()
}

/// Plays the commands, and after each has a second machine go to the password. Gives the passwords' lengths.
fn follow_by_password(game: &Game, commands: &[String]) -> Vec<usize> {
    let code = PasswordCode::new(game).unwrap();
    let mut player = boot(game, Display::Text, "en");
    let mut follower = player.clone();
    let mut lengths = Vec::new();
    for command in [&String::new()].into_iter().chain(commands) {
        say(&mut player, command);
        let (password, state) = (say(&mut player, "#PASSWORD"), player.state());
        assert_eq!(password, code.write(&state), "{}: after {command}", game.facts.title);
        assert_eq!(code.read(&password).as_ref(), Ok(&state), "{}: after {command}", game.facts.title);
        say(&mut follower, &format!("#PASSWORD {password}"));
        assert_eq!(follower.state(), state, "{}: after {command}", game.facts.title);
        lengths.push(password.len());
    }
    lengths
}

fn median(mut lengths: Vec<usize>) -> usize {
    lengths.sort_unstable();
    lengths[lengths.len() / 2]
}

#[test]
fn every_turn_of_the_example_is_restored() {
    assert!(median(follow_by_password(&lighthouse(), &walkthrough("en"))) <= 20);
}

#[test]
fn every_turn_of_every_classic_walkthrough_is_restored_from_at_most_40_characters_at_the_median() {
    let Some(games) = outside::shared("games") else { return };
    let mut lengths = Vec::new();
    for path in outside::files_in(&games, "dat") {
        let game = read_game("game.dat", &std::fs::read(&path).unwrap(), Encoding::Utf8).unwrap().game;
        let script = std::fs::read_to_string(path.with_extension("txt")).unwrap();
        let found = follow_by_password(&game, &script.lines().map(str::to_owned).collect::<Vec<_>>());
        println!(
            "{}: median {}, at most {}",
            game.facts.title,
            median(found.clone()),
            PasswordCode::new(&game).unwrap().longest()
        );
        lengths.extend(found);
    }
    println!("median {}, longest {:?}", median(lengths.clone()), lengths.iter().max());
    assert!(median(lengths) <= 40);
}

#[test]
fn every_state_that_a_random_game_reaches_is_restored() {
    let games = (0..).map(|seed| (seed, random_game::random_game(seed)));
    for (seed, game) in
        games.filter(|(_, game)| limits::check(game).is_ok() && PasswordCode::new(game).is_ok()).take(30)
    {
        let mut dice = random_game::Dice(seed + 1);
        let commands: Vec<String> = (0..40).map(|_| random_game::random_command(&mut dice, &game)).collect();
        follow_by_password(&game, &commands);
    }
}

/// The example, some way in, and its password.
fn under_way(game: &Game, display: Display) -> (Session, String) {
    let mut session = boot(game, display, "en");
    for command in &walkthrough("en")[..30] {
        say(&mut session, command);
    }
    let password = say(&mut session, "password");
    (session, password)
}

#[test]
fn every_single_wrong_character_is_refused_and_changes_nothing() {
    let game = lighthouse();
    let code = PasswordCode::new(&game).unwrap();
    let (mut session, password) = under_way(&game, Display::Text);
    let before_the_move = session.state();
    say(&mut session, "up");
    let state = session.state();

    let mut slips = vec![password[1..].to_owned(), password[..password.len() - 1].to_owned(), format!("{password}A")];
    for at in 0..password.len() {
        let others = ALPHABET.iter().chain(b"?").filter(|&&other| other != password.as_bytes()[at]);
        slips.extend(others.map(|&other| format!("{}{}{}", &password[..at], char::from(other), &password[at + 1..])));
    }
    for slip in slips {
        assert!(code.read(&slip).is_err(), "{slip}");
        assert_eq!(say(&mut session, &format!("password {slip}")), REFUSAL, "{slip}");
        assert_eq!(session.state(), state, "{slip}");
    }
    say(&mut session, "undo");
    assert_eq!(session.state(), before_the_move);
}

#[test]
fn a_password_typed_alone_or_with_spaces_restores_in_any_language_and_display() {
    let game = lighthouse();
    let (player, password) = under_way(&game, Display::Master);
    let spaced = format!("password {} {} ", &password[..5], &password[5..]);
    for (display, language, line) in [(Display::Text, "de", &password), (Display::Teletext, "fr", &spaced)] {
        let mut session = boot(&game, display, language);
        let start = session.state();
        say(&mut session, line);
        assert_eq!(session.state(), player.state());
        say(&mut session, "undo");
        assert_eq!(session.state(), start);
    }
}

#[test]
fn another_games_password_is_refused() {
    let game = lighthouse();
    let (_, password) = under_way(&game, Display::Text);
    let mut other = game.clone();
    other.rooms[1].exits[1] = 2;
    assert_eq!(PasswordCode::new(&other).unwrap().read(&password), Err(PasswordError::Wrong));
    assert_eq!(say(&mut boot(&other, Display::Text, "en"), &password), REFUSAL);
}

#[test]
fn version_1_passwords_still_open() {
    let game = from_source(
        r#"lighttime 300 lightsource lamp
        room hall "hall" exit north cave
        item lamp "Lamp" called lamp
        item gem "*Gem*" called gem
        item shut "Shut door"
        item ajar "Open door" nowhere
        room cave "cave" exit south hall
        room pit "pit"
        action open door when here shut swap shut ajar set_flag 3
        occur 50% add_to_counter 200
        action jump: swap_room select_counter 1"#,
    );
    let items = vec![0, 2, 0, 1, 0, 0, 0, 0, 0, 255];
    let (spare_rooms, spare_counters) = (vec![2], vec![0, -1]);
    let state = State {
        dice: 0xbeef,
        room: 3,
        flags: 8,
        counter: 400,
        light: 299,
        over: false,
        spare_rooms,
        spare_counters,
        items,
    };
    let code = PasswordCode::new(&game).unwrap();
    assert_eq!(code.write(&state), "-ffdkMBK5v-d5lRw");
    assert_eq!(code.read("-ffdkMBK5v-d5lRw"), Ok(state));
}

#[test]
fn a_game_whose_passwords_would_not_fit_a_line_is_told_so() {
    let rooms: String =
        (0..200).map(|room| format!("room r{room} \"room\" item i{room} \"Thing\" called thing\n")).collect();
    assert!(matches!(PasswordCode::new(&from_source(&rooms)), Err(PasswordError::TooLong(_))));
}
