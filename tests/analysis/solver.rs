//! The solver's three answers, and its proofs against a complete search.

use crate::analysis::endings::{self, Evidence};
use crate::analysis::solver::{Attempt, Luck, Proof, Solver};
use crate::game::Game;
use crate::rules::{Input, Observer, Position, Rules};
use crate::solve::{SearchReport, Solving, Verdict};
use crate::tests::support::example;
use crate::tests::support::playing::walkthroughs;
use crate::tests::support::random_game::small_game;
use std::collections::{HashMap, VecDeque};
use std::num::NonZeroU16;

const STARTER: &str = include_str!("../../examples/starter.sck");
const VAULT: &str = r#"
    room hall "hall" exit down cellar
    item door "Door"
    item bread "Bread" called bread
    item key "Key" called key
    room cellar "cellar"
    item rat "Rat"
    action eat bread when carried bread destroy bread
    action open door when here door print "A lion. I am dead." game_over
    action feed rat when here rat and carried bread and carried key print "It shows me the way out." win
"#;

fn solve(game: &Game, most_slices: usize) -> SearchReport {
    let mut solving = Solving::new(game, NonZeroU16::MIN, None).unwrap();
    (0..most_slices).take_while(|_| solving.work()).count();
    solving.report().unwrap()
}

#[test]
fn it_gives_the_win_the_other_endings_and_the_dead_ends() {
    let report = solve(&example::from_source(VAULT), 20);
    assert_eq!((report.verdict, report.evidence, report.script.len()), (Verdict::Won, Evidence::Marked, 4));
    let endings: Vec<_> = report.endings.iter().map(|it| (it.wins, it.script.last().unwrap().as_str())).collect();
    assert_eq!(endings, [(true, "FEED RAT"), (false, "OPEN DOOR")]);
    let mistakes: Vec<_> = report.dead_ends.iter().map(|it| it.script.last().unwrap().as_str()).collect();
    assert_eq!(mistakes, ["DOWN", "EAT BREAD"]);
}

#[test]
fn our_own_games_are_won() {
    let starwell = example::from_source(include_str!("../../examples/starwell/game.sck"));
    for game in [example::lighthouse(), starwell, example::from_source(STARTER)] {
        let report = solve(&game, 3);
        assert!(report.won, "{}: {}", game.facts.title, report.summary);
    }
}

#[test]
fn an_unmarked_win_is_told_from_a_death_and_called_a_guess() {
    let report = solve(&example::from_source(&VAULT.replace(" win", " game_over")), 20);
    assert_eq!((report.evidence, report.script.last().unwrap().as_str()), (Evidence::Guess, "FEED RAT"));
    assert!(report.summary.contains("guess"), "{}", report.summary);
}

#[test]
fn a_game_that_cannot_be_won_is_told_why() {
    let report = solve(&example::from_source(&VAULT.replace("called key", "called key nowhere")), 20);
    assert_eq!(report.verdict, Verdict::CannotBeWon);
    assert_eq!(report.notes[0].text, "Action 2, FEED RAT, can never fire: \"Key\" is never carried.");

    // Each thing that the win needs can be had, but not both at once.
    let report = solve(&example::from_source(&format!("maxload 1 {VAULT}")), 20);
    assert!(report.verdict == Verdict::CannotBeWon && report.summary.contains("every position"), "{}", report.summary);
}

#[test]
fn running_out_of_time_proves_nothing() {
    let endless = "action wait: add_to_counter 1 action count: select_counter 1 action say when counter_eq -7 win";
    let source = format!("{} {endless}", VAULT.replace(" win", ""));
    let report = solve(&example::from_source(&source), 2);
    assert_eq!(report.verdict, Verdict::NotFound);
    assert!(report.notes[0].text.contains("SAY"), "{:?}", report.notes);
}

/// Decides the rolls of a turn by the bits of a number.
struct Rolls(u32);

impl Observer for Rolls {
    fn luck(&mut self, _: usize, _: bool) -> bool {
        self.0 = self.0.rotate_right(1);
        self.0 >> 31 == 1
    }
}

/// Every position that any words and any luck lead to, and whether it can be won. `None` if there are too many.
fn complete_search(game: &Game, rules: &Rules, start: &Position) -> Option<Vec<(Position, bool)>> {
    let (verbs, nouns) = (rules.lexicon.verbs(), rules.lexicon.nouns().map(|(word, _)| word).chain(["", "ALL"]));
    let nouns: Vec<_> = nouns.collect();
    let lines = verbs.flat_map(|(verb, _)| nouns.iter().map(move |noun| format!("{verb} {noun}")));
    let inputs: Vec<Input> = lines.filter_map(|line| rules.lexicon.parse(&line)).collect();
    let chances = game.actions.iter().filter(|action| action.verb == 0 && (1..100).contains(&action.noun)).count();
    let (mut positions, mut numbers) = (vec![start.clone()], HashMap::from([(start.clone(), 0)]));
    let (mut sources, mut winners) = (vec![Vec::new()], VecDeque::new());
    for from in 0.. {
        let Some(position) = positions.get(from).cloned() else { break };
        for (input, rolls) in inputs.iter().flat_map(|&input| (0..1 << chances).map(move |rolls| (input, rolls))) {
            let mut next = position.clone();
            let ending = rules.step(&mut next, input, &mut Rolls(rolls));
            next.dice = position.dice;
            match ending {
                Some(ending) => winners.extend((ending.full_score || game.actions[ending.action].wins).then_some(from)),
                None if next == position => {}
                None => {
                    let to = *numbers.entry(next.clone()).or_insert_with(|| {
                        positions.push(next);
                        sources.push(Vec::new());
                        positions.len() - 1
                    });
                    sources[to].push(from);
                }
            }
        }
        if positions.len() > 600 {
            return None;
        }
    }
    let mut can_win = vec![false; positions.len()];
    while let Some(winner) = winners.pop_front() {
        if !std::mem::replace(&mut can_win[winner], true) {
            winners.extend(&sources[winner]);
        }
    }
    Some(positions.into_iter().zip(can_win).collect())
}

#[test]
fn on_small_random_games_it_agrees_with_a_complete_search() {
    let (mut won, mut lost, mut spoilt) = (0, 0, 0);
    for seed in 0..std::env::var("BEEBSAGA_SEEDS").map_or(400, |count| count.parse().unwrap()) {
        let game = small_game(seed);
        let rules = Rules::new(&game).unwrap();
        let mut start = rules.blank(1 + seed as u16);
        let ended = rules.open(&mut start, &mut ());
        let Some(truth) = complete_search(&game, &rules, &start).filter(|_| ended.is_none()) else { continue };
        let wins = endings::win(&game, &rules).endings;
        let mut solver = Solver::new(game, rules.clone(), wins.clone());
        for (position, can_win) in &truth {
            let is_lost = solver.is_lost(position);
            assert!(!(is_lost && *can_win), "seed {seed}: {position:?}");
            spoilt += usize::from(is_lost && truth[0].1);
        }
        let answer =
            Attempt::new(&mut solver, &start, &wins).map(|mut attempt| attempt.pursue(&mut solver, 20_000_000));
        match answer.transpose().unwrap_or_else(|| panic!("seed {seed}: no answer")).flatten() {
            Ok(script) => {
                let script = solver.shorten(&start, script, &wins, 10_000);
                assert!(rules.play(&start, &script).1.is_some_and(|ending| wins.contains(&ending)), "seed {seed}");
                won += 1;
            }
            Err(proof) => {
                assert!(!truth[0].1 || proof == Proof::Exhaustion(Luck::Dice), "seed {seed}: {proof:?}");
                lost += 1;
            }
        }
    }
    assert!(won > 50 && lost > 50 && spoilt > 50, "{won} won, {lost} lost, {spoilt} spoilt");
}

#[test]
fn half_of_the_real_games_are_won_with_little_effort() {
    let mut unwon = Vec::new();
    for walkthrough in walkthroughs() {
        let rules = Rules::new(&walkthrough.game).unwrap();
        let (mut start, wins) = (rules.blank(walkthrough.seed), endings::win(&walkthrough.game, &rules).endings);
        rules.open(&mut start, &mut ());
        let mut solver = Solver::new(walkthrough.game, rules, wins.clone());
        let mut attempt = Attempt::new(&mut solver, &start, &wins).unwrap();
        match attempt.pursue(&mut solver, 400_000) {
            Some(script) => assert!(wins.contains(&solver.world.rules.play(&start, &script.unwrap()).1.unwrap())),
            None => unwon.push(walkthrough.file),
        }
    }
    assert!(unwon.len() <= 12, "{unwon:?}");
}
