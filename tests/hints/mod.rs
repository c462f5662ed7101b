//! Hints, from a disc alone.

use crate::analysis::solver::distinct_inputs;
use crate::analysis::spelling::Spelling;
use crate::build::build;
use crate::game::{self, Display, Game};
use crate::hints::{Advice, HintError, Hints, Logic};
use crate::play::{HINTS_FILE, Session};
use crate::rules::Rules;
use crate::tests::support::example::{self, from_source, settings};
use crate::tests::support::playing::walkthroughs;
use crate::tests::support::random_game::{Dice, random_game, small_game};

const CELLAR: &str = r#"
    room hall "hall" exit down cellar
    item bread "Bread" called bread
    room cellar "cellar" exit up hall
    item rat "Rat"
    action eat bread when carried bread destroy bread
    action feed rat when here rat and carried bread print "It shows me the way out." win
"#;

struct Player {
    session: Session,
    hints: Hints,
    saves: Vec<Vec<u8>>,
}

impl Player {
    fn new(game: &Game, language: &str) -> Self {
        let settings = settings(Display::Text);
        let mut session = example::boot(game, &settings, language);
        session.reach_command_prompt().unwrap();
        let hints = Hints::new(build(game, &settings).unwrap().disc, None, language).unwrap();
        Self { saves: vec![session.position().unwrap()], session, hints }
    }

    fn play(&mut self, command: &str) {
        self.session.turn(command).unwrap();
        self.saves.push(self.session.position().unwrap());
    }

    fn advice(&mut self, most_slices: usize) -> Advice {
        self.hints.ask(&self.saves).unwrap();
        (0..most_slices).take_while(|_| self.hints.work()).count();
        self.hints.advice().unwrap()
    }
}

#[test]
fn following_hints_wins_the_example_in_another_language() {
    let game = example::lighthouse();
    let mut player = Player::new(&game, "fr");
    example::walkthrough("fr").iter().take(7).rev().for_each(|command| player.play(command));
    while !player.session.state().over {
        let Advice::OnTheWay { suggestion } = player.advice(40) else { panic!("no hint") };
        suggestion.commands.iter().for_each(|command| player.play(command));
        assert!(player.saves.len() < 100);
    }
    assert!(example::is_won(&game, &player.session));
}

#[test]
fn a_hint_says_where_then_what_then_how_and_a_spoilt_game_is_traced_to_its_move() {
    let mut player = Player::new(&from_source(CELLAR), "en");
    player.play("GET BREAD");
    let Advice::OnTheWay { suggestion } = player.advice(10) else { panic!("no hint") };
    assert_eq!((suggestion.room, suggestion.thing.as_deref()), (Some(2), Some("RAT")));
    assert_eq!(suggestion.commands, ["DOWN", "FEED RAT"]);
    ["D", "EAT BREAD", "U", "D"].into_iter().for_each(|command| player.play(command));
    assert_eq!(player.advice(10), Advice::Lost { back: Some(2), is_sure: true, win_is_a_guess: false });
}

#[test]
fn with_no_whole_win_in_sight_it_offers_something_new() {
    let source = CELLAR.replace("when here rat", "when counter_eq -7 and here rat") + "action wait: add_to_counter 1";
    let advice = Player::new(&from_source(&source), "en").advice(1);
    assert!(matches!(advice, Advice::SomethingNew { .. }), "{advice:?}");
}

#[test]
fn an_author_can_turn_hints_off() {
    let mut game = from_source(CELLAR);
    game.facts.hints = game::HintSetting::Off;
    let disc = build(&game, &settings(Display::Text)).unwrap().disc;
    assert!(matches!(Hints::new(disc, None, "en"), Err(HintError::NoFile)));
}

#[test]
fn the_file_plays_as_the_whole_game_does() {
    let real = walkthroughs().into_iter().map(|walkthrough| walkthrough.game);
    let mut compared = 0;
    for (seed, game) in (1..).zip((0..12).map(random_game).chain((0..100).map(small_game)).chain(real)) {
        let Some(bytes) = Logic::of(&game, &Default::default()).map(|logic| logic.to_bytes()) else { continue };
        let silent = Logic::from_bytes(&bytes).unwrap().game().unwrap();
        let [whole, cut] = [&game, &silent].map(|game| Rules::new(game).unwrap());
        let (inputs, spelling) = (distinct_inputs(&silent, &cut), Spelling::new(&silent, &cut.lexicon));
        let (mut position, dice) = (whole.blank(seed), &mut Dice(seed.into()));
        for _ in 0..300 {
            let input = dice.pick(&inputs);
            let Some(typed) = whole.lexicon.parse(&spelling.command(input)) else { continue };
            let after = whole.play(&position, &[typed]).0;
            assert_eq!(cut.play(&position, &[input]).0, after, "game {seed}: {}", spelling.command(input));
            position = if after.over { whole.blank(seed) } else { after };
            compared += 1;
        }
    }
    assert!(compared > 20_000, "{compared}");
}

#[test]
fn a_damaged_file_is_refused_or_gives_some_advice() {
    let (game, dice) = (from_source(CELLAR), &mut Dice(1));
    let (player, sound) = (Player::new(&game, "en"), build(&game, &settings(Display::Text)).unwrap().disc);
    let file = sound.find(HINTS_FILE).unwrap();
    let mut advised = 0;
    for _ in 0..60 {
        let mut disc = sound.clone();
        disc.sector_mut(0, file.sector).unwrap()[dice.below(file.length.min(256))] = dice.pick(&[0, 1, 9, 60, 255]);
        let Ok(mut hints) = Hints::new(disc, None, "en") else { continue };
        if hints.ask(&player.saves).is_ok() {
            hints.work();
            let Ok(Advice::OnTheWay { suggestion }) = hints.advice() else { continue };
            assert!(!suggestion.commands.is_empty());
            advised += 1;
        }
    }
    assert!((1..60).contains(&advised), "{advised}");
}

#[test]
fn version_1_of_the_file_keeps_its_bytes() {
    let stored = b"\x01\0\x01\0\x01\x03\x01\0\x03\0\0\0\0\0\0\0\0\0\0\0\x02\0\0\0\0\x01\0\x02\x01\x02\0\x04BRE \
        \" GO EAT FEED       GET        DROP( NORTH SOUTH EAST WEST UP DOWN BREAD RAT\
        \r\x02\x07\x01\x007\0\x03\x08\x02\x01\0?\0\x04\0\0\x01\0\x01\x01\0\0\0\0";
    assert_eq!(
        Logic::of(&from_source(CELLAR), &Default::default()).unwrap().to_bytes().escape_ascii().to_string(),
        stored.escape_ascii().to_string()
    );
}
