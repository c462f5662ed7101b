//! Recording walkthroughs, and what counts as a change to one.

use crate::build::build;
use crate::formats::{Encoding, Project, dat, read_game};
use crate::game::Display;
use crate::hints::{Advice, Hints};
use crate::play::Referee;
use crate::tests::support::example::settings;
use crate::tests::support::playing::walkthroughs;
use crate::walkthrough::{Checked, Played, Standing, Tester, TextError, Walkthrough, guided_disc};

const GAME: &str = r#"
room hall "hall" exit north shore
item chest "Locked chest"
item open_chest "Open chest" nowhere
item key "Key" called key
item gem "Gem" called gem nowhere
room shore "shore" exit south hall
item boat "Boat" nowhere
room attic "attic"
occur 30% when at shore and !exists boat
  drop boat
action unlock chest when here chest and carried key
  print "It opens."
  swap chest open_chest
  drop gem
action unlock chest
  print "I have no key."
action examine key
  print "It is brass."
action sail when here boat and carried gem
  print "Away!"
  win
action wait:
  print "Time passes."
"#;

fn project(source: &str) -> Project {
    read_game("game.sck", source.as_bytes(), Encoding::Utf8).unwrap()
}

fn record(source: &str, script: &str) -> String {
    let project = project(source);
    let referee = Referee::new(build(&project.game, &settings(Display::Text)).unwrap().disc, "en").unwrap();
    let script: Vec<_> = script.split(';').map(str::to_owned).collect();
    Tester::new(&project).unwrap().record_script(&referee, &script, 1).unwrap().to_string()
}

fn winning() -> String {
    record(GAME, &format!("get key;examine key;unlock chest;get gem;n;{}sail", "wait;".repeat(12)))
}

fn check(mut project: Project, text: &str) -> Checked {
    project.walkthroughs.insert("win".into(), text.into());
    Tester::new(&project).unwrap().check_all().walkthroughs.remove(0)
}

#[test]
fn rewording_renumbering_renaming_and_new_random_events_are_no_change() {
    let text = winning();
    assert!(
        text.contains("> UNLOCK CHEST\n    action: UNLOCK CHEST\n    says: It opens.\n    item: chest -> (nowhere)\n")
    );
    for source in [
        GAME.to_owned(),
        GAME.replace("It opens.", "With a creak, it opens.")
            .replace("\"Key\"", "\"Brass key\"")
            .replace("\"shore\"", "\"beach\""),
        format!("start hall room porch \"porch\" item mat \"Mat\" action sing: print \"La.\" {GAME}"),
        GAME.replace("open_chest", "box")
            .replace("room shore", "room strand")
            .replace("th shore", "th strand")
            .replace("at shore", "at strand"),
        GAME.replace("occur 30%", "occur 50% print \"A gull cries.\" occur 40% when carried key destroy key occur 5%"),
    ] {
        let checked = check(project(&source), &text);
        assert_eq!((checked.standing, checked.wins), (Standing::Same, true), "{}\n{source}", checked.summary);
    }
    let as_saved = format!("\u{feff}# Mine\r\n{}\r\n", text.replace('\n', "\r\n\r\n"));
    assert_eq!(check(project(GAME), &as_saved).standing, Standing::Same);
}

#[test]
fn a_change_is_placed_at_its_move_with_the_action_to_blame() {
    let text = winning();
    for (from, to, summary, action) in [
        ("and carried key", "and carried gem", "move 3, UNLOCK CHEST: \"Locked chest\" no longer leaves play", Some(1)),
        ("  drop gem\n", "", "move 3, UNLOCK CHEST: \"Gem\" no longer goes to hall", Some(1)),
        ("  drop gem\n", "drop gem destroy key\n", "move 3, UNLOCK CHEST: \"Key\" now leaves play", Some(1)),
        ("north shore", "north attic", "move 5, N: it leads to attic, not shore", None),
        (
            "action examine key",
            "action examine key when at attic",
            "move 2, EXAMINE KEY: the action that answered it no longer does",
            Some(3),
        ),
        ("action sail", "action row", "move 18, SAIL: the game no longer knows that verb", None),
        ("  win\n", "", "move 18, SAIL: it no longer ends the game", Some(4)),
    ] {
        let changed = project(&GAME.replace(from, to));
        let difference = check(changed.clone(), &text).difference.expect(summary);
        assert_eq!((difference.summary.as_str(), difference.action), (summary, action));
        let accepted = Tester::new(&changed).unwrap().accept(&Walkthrough::read(&text).unwrap());
        assert_eq!(check(changed, &accepted.to_string()).standing, Standing::Same, "{summary}");
    }
    let difference = check(project(&GAME.replace("and carried key", "and carried gem")), &text).difference.unwrap();
    assert_eq!(difference.cause.unwrap(), "Action 1, UNLOCK CHEST, does not fire, as it needs: carried gem.");
    assert!(
        difference.before.contains(&"says: It opens.".into())
            && difference.now.contains(&"says: I have no key.".into())
    );
}

#[test]
fn moves_that_were_taken_back_or_took_no_turn_are_left_out() {
    let text = record(GAME, "get key;xyzzy;n;#undo;unlock chest");
    assert_eq!(Walkthrough::read(&text).unwrap().commands(), ["GET KEY", "UNLOCK CHEST"]);
}

#[test]
fn the_engine_s_own_wait_is_stored_as_a_command_that_does_nothing() {
    let source = "room hall \"hall\"\noccur after 2 turns win\naction inventory: inventory";
    assert_eq!(Walkthrough::read(&record(source, "wait;wait")).unwrap().commands(), ["INVENTORY", "INVENTORY"]);
}

#[test]
fn a_line_of_several_commands_is_stored_as_those_commands() {
    let project = project(GAME);
    let tester = Tester::new(&project).unwrap();
    let rules = crate::rules::Rules::new(&project.game).unwrap();
    let opening = rules.blank(7);
    let moves = ["GET KEY", "UNLOCK CHEST", "GET GEM", "NORTH"];
    let position = rules.play(&opening, &moves.map(|command| rules.lexicon.parse(command).unwrap())).0;
    let line = "pick up the key, unlock the chest with it, take the gem and go north".into();
    assert_eq!(tester.record(&opening, &[Played { line, dice: 7, position }]).unwrap().commands(), moves);
}

#[test]
fn a_winning_walkthrough_travels_with_a_link_and_guides_its_hints() {
    let mut project = project(GAME);
    project.walkthroughs.insert("win".into(), winning());
    let disc = guided_disc(&project, &build(&project.game, &settings(Display::Text)).unwrap()).unwrap();
    let start = Referee::new(disc.clone(), "en").unwrap();
    let format = start.save_format();
    let mut hints = Hints::new(disc, None, "en").unwrap();
    hints.ask(&[format.write(&crate::rules::Rules::new(&project.game).unwrap().blank(1).to_save(&format))]).unwrap();
    // With no call of `work` there has been no search.
    let Advice::OnTheWay { suggestion } = hints.advice().unwrap() else { panic!("no hint") };
    assert_eq!(suggestion.commands, ["GET KEY"]);
}

#[test]
fn what_no_walkthrough_reaches_is_listed() {
    let mut project = project(GAME);
    project.walkthroughs.insert("win".into(), winning());
    let coverage = Tester::new(&project).unwrap().check_all().coverage;
    let labels = [coverage.rooms, coverage.actions, coverage.messages]
        .map(|tally| tally.unreached.into_iter().map(|it| it.label).collect::<Vec<_>>().join(", "));
    assert_eq!(labels, ["\"attic\"", "UNLOCK CHEST", "\"I have no key.\""]);
}

#[test]
fn a_damaged_or_later_file_is_refused_by_its_line() {
    assert_eq!(Walkthrough::read("beebsaga walkthrough 1\n> N\nrom: hall"), Err(TextError::Line(3)));
    assert_eq!(Walkthrough::read("beebsaga walkthrough 2\n"), Err(TextError::LaterVersion));
    assert_eq!(Walkthrough::read(&"N\n".repeat(5001)), Err(TextError::TooLong));
    let commands = |text: &str| Walkthrough::read(text).unwrap().commands();
    assert_eq!(commands("GET AXE, LAMP"), ["GET AXE, LAMP"]);
    assert_eq!(commands(&"OPEN BOX, GO NORTH. ".repeat(4)), ["OPEN BOX", "GO NORTH"].repeat(4));
}

#[test]
fn the_real_games_walkthroughs_outlast_new_dice_and_new_words() {
    for real in walkthroughs() {
        let project = Project { game: real.game, ..Project::default() };
        let (tester, rules) = (Tester::new(&project).unwrap(), crate::rules::Rules::new(&project.game).unwrap());
        let mut opening = rules.blank(real.seed);
        rules.open(&mut opening, &mut ());
        let mut position = opening.clone();
        let play = |line: String| {
            let dice = position.dice;
            position = rules.play(&position, rules.lexicon.parse(&line).as_slice()).0;
            Played { line, dice, position: position.clone() }
        };
        let walkthrough = tester.record(&opening, &real.script.into_iter().map(play).collect::<Vec<_>>()).unwrap();

        let mut game = dat::read(&dat::write(&project.game).unwrap()).unwrap();
        game.facts.lamp = project.game.facts.lamp;
        game.actions.insert(0, crate::game::Action { noun: 50, ..Default::default() });
        game.items.iter_mut().step_by(2).for_each(|item| item.text += " anew");
        let checked = check(Project { game, ..Project::default() }, &walkthrough.to_string());
        assert_eq!(
            (checked.standing, checked.wins),
            (Standing::Same, true),
            "{}: {}",
            real.file.display(),
            checked.summary
        );
    }
}
