//! The 6502 engine against the reference player: the whole state, the text and the screen after every turn.

use crate::formats::dat;
use crate::game::language::{SmallWord, SmallWords, Translator};
use crate::game::{Display, Game, Lamp, Layout, Settings, Vocabulary};
use crate::play::Session;
use crate::tests::support::playing::{LAYOUTS, Walkthrough, squeezed, start, walkthroughs};
use crate::tests::support::random_game::{Dice, random_command, random_game};
use crate::tests::support::{outside, playing};
use serde::Deserialize;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

/// The engine says more exactly than the reference player why a command did nothing.
const REFUSALS: [&str; 12] = [
    "You use word(s) I don't know!",
    "I don't understand your command.",
    "I can't do that yet.",
    "Give me a direction too.",
    "What ?",
    "It's beyond my power to do that.",
    "I've too much to carry.",
    "I can't see that here.",
    "I can't take that.",
    "I'm carrying that.",
    "I'm not carrying that.",
    "I don't know the word",
];

#[derive(Debug, Deserialize, PartialEq)]
struct Moment {
    messages: Vec<u8>,
    room: u8,
    items: Vec<u8>,
    flags: Vec<u8>,
    counter: i16,
    light: i16,
    dice: u16,
    over: bool,
    text: String,
    view: String,
    glimpses: Vec<String>,
}

impl Moment {
    /// The reference player does not lay its text out.
    fn without_layout(self) -> Self {
        let glimpses = self.glimpses.iter().map(|glimpse| squeezed(glimpse)).collect();
        // Nor does it say anything of the engine's own words.
        let lines = self.text.lines().filter(|line| !(line.starts_with("Type ") && line.ends_with("RESTART.")));
        let text: String =
            lines.map(|line| if REFUSALS.iter().any(|it| line.starts_with(it)) { "(no)" } else { line }).collect();
        Self { text: squeezed(&text), view: squeezed(&self.view), glimpses, ..self }
    }
}

fn reference(file: &Path, game: &Game, seed: u16, scripts: &[Vec<String>]) -> Vec<Vec<Moment>> {
    let mut python = Command::new("python3")
        .arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/support/refplay_trace.py"))
        .args([&outside::shared("referee").unwrap(), file])
        .args([seed.to_string().as_str(), if game.facts.lamp == Lamp::Removed { "removed" } else { "kept" }])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    python.stdin.take().unwrap().write_all(&serde_json::to_vec(scripts).unwrap()).unwrap();
    let traces: Vec<Vec<Moment>> = serde_json::from_slice(&python.wait_with_output().unwrap().stdout).unwrap();
    traces.into_iter().map(|trace| trace.into_iter().map(Moment::without_layout).collect()).collect()
}

/// Plays the scripts in both layouts, and says whether the first ends the game.
pub fn assert_agrees(file: &Path, game: &Game, seed: u16, scripts: &[Vec<String>]) -> bool {
    let traces = reference(file, game, seed, scripts);
    for layout in LAYOUTS {
        // The finished disc, so that the search and the speed-ups are held to the reference too.
        let built =
            playing::finished_build(game, &Settings { layout, seed: seed.try_into().ok(), ..Settings::default() });
        let mut booted = playing::boot(built.disc, Default::default());
        booted.settle().unwrap();
        for (script, trace) in scripts.iter().zip(&traces) {
            let mut session = booted.clone();
            for (number, expected) in trace.iter().enumerate() {
                let line = number.checked_sub(1).map(|number| script[number].as_str());
                let place = format!("{}, {layout:?}, turn {number}: {line:?}", file.display());
                let moment = play(&mut session, line);
                assert_on_screen(&session, &squeezed(&moment.text), &expected.view, &place);
                assert_eq!(&moment.without_layout(), expected, "{place}");
            }
        }
    }
    traces[0].last().is_some_and(|last| last.over)
}

fn play(session: &mut Session, line: Option<&str>) -> Moment {
    let turn = match line {
        Some(line) => session.turn(line),
        None => session.settle(),
    };
    let (turn, state) = (turn.unwrap(), session.state());
    let (flags, view) = (state.set_flags(), session.view().to_owned());
    let crate::save::State { room, items, counter, light, dice, over, .. } = state;
    let (messages, glimpses) = (turn.messages, turn.glimpses);
    let text = turn.text;
    Moment { messages, room, items, flags, counter, light, dice, over, text, view, glimpses }
}

/// A window that has paged or scrolled shows the end of its text.
fn assert_on_screen(session: &Session, text: &str, whole_view: &str, place: &str) {
    let rows = session.machine().teletext_rows().unwrap();
    let divider = rows.iter().position(|row| row.trim() == "_".repeat(39)).expect(place);
    let as_mode_7 =
        |text: &str| text.replace(['[', '{'], "(").replace([']', '}'], ")").replace('\\', "/").replace('~', "-");
    let view = squeezed(&rows[..divider].concat());
    assert!(as_mode_7(whole_view).ends_with(&view), "{place}\n{rows:#?}");
    assert!(view.len() == whole_view.len() || whole_view.len() > 300, "{place}\n{rows:#?}");

    let prompt = rows.iter().rposition(|row| row.trim_start().starts_with('>')).expect(place);
    let replies = squeezed(&rows[divider + 1..prompt].concat());
    let text = as_mode_7(text);
    assert!(replies.ends_with(&text) || text.ends_with(&replies), "{place}\n{rows:#?}\n{text}");
}

/// Lines that the parser makes more of than the reference player does are left out.
fn random_script(dice: &mut Dice, game: &Game, length: usize) -> Vec<String> {
    let small_words = SmallWords::new(&Translator::new(game, None).unwrap(), false);
    let is_plain = |word: &str| {
        let key = Vocabulary::key(word, game.word_length);
        let is_known = game.find_verb(word).or(game.find_noun(word)).is_some();
        let is_small = |small: &SmallWord| small.spelling == word.to_uppercase().as_bytes() && !small.only_alone;
        let has_own_sign = is_known && key.contains('.') && key.contains(char::is_alphanumeric);
        let is_parsers =
            small_words.first.iter().any(is_small) || !is_known && small_words.anywhere.iter().any(is_small);
        (has_own_sign || !word.contains('.')) && !is_parsers
    };
    let lines = std::iter::repeat_with(|| random_command(dice, game).trim().to_owned());
    lines.filter(|line| !line.is_empty() && line.split(' ').all(is_plain)).take(length).collect()
}

#[test]
fn the_walkthroughs_win_and_random_commands_along_the_way_agree() {
    for Walkthrough { file, game, seed, script } in walkthroughs() {
        let mut dice = Dice(seed.into());
        let mut wander_from =
            |part: usize| [&script[..script.len() * part / 3], &random_script(&mut dice, &game, 70)].concat();
        let scripts = [script.clone(), wander_from(0), wander_from(1), wander_from(2)];
        assert!(assert_agrees(&file, &game, seed, &scripts), "{} does not end", file.display());
    }
}

#[test]
fn the_cases_come_out_right() {
    let Some(folder) = outside::shared("cases") else { return };
    for row in std::fs::read_to_string(folder.join("cases.tsv")).unwrap().lines().skip(1) {
        let [name, lamp, _, messages, carried, room] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let file = folder.join(name).with_extension("dat");
        let lamp = if lamp == "removed" { Lamp::Removed } else { Lamp::Kept };
        let (mut game, script) = (playing::read(&file), playing::script(&file.with_extension("txt")));
        game.facts.lamp = lamp;
        assert_agrees(&file, &game, 1, std::slice::from_ref(&script));

        let mut session =
            start(&game, &Settings { display: Display::Colour, layout: Layout::Dense, ..Settings::default() });
        let mut turns = vec![session.settle().unwrap()];
        turns.extend(script.iter().map(|line| session.turn(line).unwrap()));
        let printed: Vec<_> = turns.iter().map(|turn| &turn.messages).collect();
        assert_eq!(serde_json::to_string(&printed).unwrap(), messages, "{name}");
        assert_eq!(serde_json::to_string(&session.state().carried()).unwrap(), carried, "{name}");
        assert_eq!(session.state().room.to_string(), room, "{name}");
    }
}

#[test]
fn random_games_agree() {
    if outside::shared("referee").is_none() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let mut compared = 0;
    for seed in 1..=60 {
        // The reference player reads a .dat, which cannot hold every game that we can.
        let original = random_game(seed);
        let Ok(text) = dat::write(&original) else { continue };
        let game = dat::read(&text).unwrap();
        let file = folder.path().join(format!("random-{seed}.dat"));
        std::fs::write(&file, text).unwrap();
        assert_agrees(&file, &game, seed as u16, &[random_script(&mut Dice(seed), &game, 40)]);
        compared += 1;
    }
    assert!(compared >= 20, "only {compared} games could be written");
}
