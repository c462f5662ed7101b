//! Discs of several games.

use crate::beeb::{CYCLES_PER_SECOND, Config, Machine, Model};
use crate::build::{Build, CollectionOptions, carry_over, collect};
use crate::disc::Disc;
use crate::game::{Display, Game, Settings};
use crate::play::{Session, games_on, hints_on, key_codes};
use crate::tests::support::example::{self, from_source, settings};
use crate::tests::support::outside;
use crate::tests::support::playing::{finished_build, quick_build, read};
use crate::tests::support::random_game::Dice;
use std::sync::LazyLock;

/// Games that differ in their logic, and so in their saves.
fn small_game(number: usize) -> Game {
    let extra: String = (0..number).map(|at| format!("item thing{at} \"thing\" nowhere\n")).collect();
    let rooms = format!("room hall \"hall {number}\"\n exit north yard\nroom yard \"yard {number}\"\n");
    let mut game = from_source(&(rooms + &extra));
    game.facts.title = format!("Game {number}");
    game
}

static SMALL: LazyLock<Vec<Build>> =
    LazyLock::new(|| (0..28).map(|number| quick_build(&small_game(number), &settings(Display::Text))).collect());

fn discs(builds: &[Build], double_sided: bool) -> Vec<Disc> {
    let options = CollectionOptions { double_sided, ..CollectionOptions::default() };
    collect(&Vec::from_iter(builds), &options).unwrap().into_iter().map(|collected| collected.disc).collect()
}

fn start(disc: &Disc, game: usize, model: Model) -> Session {
    let mut session = Session::boot_headless(disc.clone(), Some(game), Config { model, ..Config::default() }).unwrap();
    session.reach_command_prompt().unwrap();
    session
}

/// Goes north in a game, and saves there.
fn with_save(disc: &Disc, game: usize) -> Disc {
    let mut session = start(disc, game, Model::B);
    session.turn("N").unwrap();
    session.turn("SAVE 1").unwrap();
    session.machine().disc().unwrap().clone()
}

fn restored_view(disc: &Disc, game: usize) -> String {
    let mut session = start(disc, game, Model::Master);
    session.turn("RESTORE 1").unwrap();
    session.view().into()
}

#[test]
fn every_game_on_either_side_restores_after_all_have_saved() {
    let [mut disc, rest] = discs(&SMALL, true).try_into().unwrap();
    assert_eq!((games_on(&disc).len(), games_on(&rest).len()), (26, 2));
    assert_eq!(games_on(&disc).iter().filter(|(_, side)| *side == 1).count(), 12);
    for game in 0..26 {
        disc = with_save(&disc, game);
    }
    (0..26).for_each(|game| assert!(restored_view(&disc, game).contains(&format!("yard {game}")), "{game}"));
}

#[test]
fn a_save_follows_its_game_to_the_other_side() {
    let old = with_save(&discs(&SMALL[..16], true)[0], 15);
    let mut new = discs(&SMALL[14..16], false).remove(0);
    assert_eq!(carry_over(&old.interleaved_image(), &mut new).unwrap().len(), 1);
    assert!(restored_view(&new, 1).contains("yard 15"));
}

#[test]
fn games_with_files_of_their_own_play_as_they_do_alone() {
    let mut builds: Vec<Build> =
        (0..14).map(|number| quick_build(&small_game(number), &settings(Display::Text))).collect();
    let seeded = Settings { seed: std::num::NonZeroU16::new(1), ..Settings::default() };
    // More text leaves some of its pictures on the disc.
    let (mut starwell, mut dice) = (example::starwell(), Dice(1));
    starwell.messages[1].extend((0..2000).map(|_| char::from(b'a' + dice.below(26) as u8)));
    builds.extend([example::lighthouse(), starwell].map(|game| quick_build(&game, &seeded)));
    assert!(builds[14].disc.find("TEXT2").is_some() && builds[15].disc.find("PICS").is_some());
    let [disc] = discs(&builds, true).try_into().unwrap();
    let scripts =
        [example::walkthrough("en").join("\n"), include_str!("../../examples/starwell/walkthrough.txt").into()];
    for (game, script) in (14..).zip(scripts) {
        assert_eq!((games_on(&disc)[game].1, hints_on(&disc, Some(game))), (1, hints_on(&builds[game].disc, None)));
        for model in Model::ALL {
            let mut sessions = [&disc, &builds[game].disc].map(|disc| start(disc, game, model));
            for line in script.lines() {
                let [collected, alone] = sessions.each_mut().map(|session| {
                    let turn = session.turn(line).unwrap();
                    (turn.text, turn.disc_reads, turn.paint_cycles > 0)
                });
                assert_eq!(collected, alone, "{line}");
            }
            assert!(sessions[0].state().over);
        }
    }
}

fn screen_after(machine: &mut Machine, keys: &str) -> String {
    keys.chars().flat_map(key_codes).for_each(|key| assert!(machine.type_byte(key)));
    machine.run(3 * CYCLES_PER_SECOND);
    machine.teletext_rows().unwrap().join("\n")
}

fn at_menu(disc: Disc) -> Machine {
    Machine::booting(Config::default(), disc)
}

#[test]
fn the_cursor_keys_reach_both_halves_of_a_long_list() {
    let [right, down, up] = ['\u{89}', '\u{8a}', '\u{8b}'];
    let mut machine = at_menu(discs(&SMALL[..17], true).remove(0));
    let first = screen_after(&mut machine, "");
    assert!(first.contains("I Game 8") && first.contains("J to Q") && !first.contains("Game 9"), "{first}");
    let second = screen_after(&mut machine, &up.to_string());
    assert!(second.contains("Q Game 16") && !second.contains("Game 8"), "{second}");
    assert!(screen_after(&mut machine, &format!("{down}z1{right}{down}\n")).contains("hall 10"));
}

#[test]
fn a_game_for_a_master_is_refused_on_a_model_b_and_the_menu_goes_on() {
    let builds = [(example::lighthouse(), Display::Master), (small_game(0), Display::Text)];
    let builds = builds.map(|(game, display)| quick_build(&game, &settings(display)));
    let mut machine = at_menu(discs(&builds, false).remove(0));
    screen_after(&mut machine, "");
    assert!(screen_after(&mut machine, "a").contains("That game needs a Master"));
    assert!(screen_after(&mut machine, "b").contains("hall 0"));
}

#[test]
fn the_eleven_mysterious_adventures_fit_one_side_with_room_for_saves() {
    let Some(folder) = outside::specimens() else { return };
    let is_mysterious = |name: &str| name.starts_with('m') && name[1..].starts_with(|next: char| next.is_ascii_digit());
    let files = outside::files_in(&folder, "sna");
    let files = files.iter().filter(|file| is_mysterious(&file.file_name().unwrap().to_string_lossy()));
    let builds: Vec<_> = files.map(|file| finished_build(&read(file), &Settings::default())).collect();
    let collected = collect(&Vec::from_iter(&builds), &CollectionOptions::default()).unwrap();
    assert_eq!((collected.len(), collected[0].report.games.len(), collected[0].report.saves), (1, 11, 18));
}
