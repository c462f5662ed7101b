//! The ways that a game can end, and which of them win.

use super::relaxation::Relaxation;
use crate::game::{Action, Game, Op, Test, classics};
use crate::ordering::Gather;
use crate::rules::{Ending, Rules};
use serde::Serialize;
use std::collections::BTreeSet;

/// The starts of words that tell of a win, and of a loss.
#[rustfmt::skip]
const CHEERS: [&str; 20] = [
    "congrat", "well done", "succe", "hurra", "hoora", "brilliant", "fantastic", "victor", "triumph", "you win ",
    "i win ", "won ", "winner", "hero ", "saved", "safe ", "complet", "surviv", "escaped", "happily",
];
#[rustfmt::skip]
const GROANS: [&str; 16] = [
    "dead", "die ", "dies ", "died", "death", "kill", "lose ", "lost", "fail", "drown", "sorry", "too late", "wrong",
    "fried", "suffocat", "blows up",
];

/// Why some endings are taken to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Evidence {
    Marked,
    FullScore,
    /// We know the game.
    Classic,
    /// From what the endings say, and how much must be done to reach them.
    Guess,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    /// None, in a game that has nothing but deaths.
    pub endings: Vec<Ending>,
    pub evidence: Evidence,
}

/// Every ending in the action table, whether or not play can reach it.
pub fn all(game: &Game, rules: &Rules) -> Vec<Ending> {
    let lines: BTreeSet<_> = rules.all_chains().flat_map(|(_, chain)| chain.lines.clone()).gather();
    let can_happen = |ending: &Ending| match &game.actions[ending.action] {
        line if ending.full_score => line.has(Op::Score) && game.treasure_count > 0,
        line => line.has(Op::GameOver),
    };
    let endings = lines.into_iter().flat_map(|action| [false, true].map(|full_score| Ending { action, full_score }));
    endings.filter(can_happen).collect()
}

pub fn win(game: &Game, rules: &Rules) -> Win {
    let all = all(game, rules);
    let is_marked = |ending: &Ending| game.actions[ending.action].wins;
    let those = |test: &dyn Fn(&Ending) -> bool, evidence| {
        let endings: Vec<_> = all.iter().copied().filter(test).collect();
        (!endings.is_empty()).then_some(Win { endings, evidence })
    };
    let known = classics::winning_words(game).map(str::to_lowercase);
    let is_known =
        |ending: &Ending| known.as_ref().is_some_and(|words| last_words(game, *ending).to_lowercase().contains(words));
    those(&|ending| all.iter().any(is_marked) && (is_marked(ending) || ending.full_score), Evidence::Marked)
        .or_else(|| those(&is_known, Evidence::Classic))
        .or_else(|| those(&|ending| ending.full_score, Evidence::FullScore))
        .unwrap_or_else(|| Win { endings: guess(game, rules, all.clone()), evidence: Evidence::Guess })
}

/// The lines that are sure to have fired when an ending does.
fn sure_lines(game: &Game, ending: Ending) -> impl Iterator<Item = &Action> {
    let lines = &game.actions[game.head(ending.action)..=ending.action];
    let is_sure = |&(at, line): &(usize, &Action)| at == 0 || at + 1 == lines.len() || line.conditions.is_empty();
    lines.iter().enumerate().filter(is_sure).map(|(_, line)| line)
}

/// What the game says as it ends.
pub fn last_words(game: &Game, ending: Ending) -> String {
    let words = sure_lines(game, ending).flat_map(Action::messages).flat_map(|it| game.messages[it].split_whitespace());
    words.collect::<Vec<_>>().join(" ")
}

/// The most cheerful ending that is no death, and of those the hardest to reach, with any that read the same.
fn guess(game: &Game, rules: &Rules, mut endings: Vec<Ending>) -> Vec<Ending> {
    let tone = |ending: Ending| {
        let text = format!(" {} ", last_words(game, ending).to_lowercase().replace(|c: char| !c.is_alphabetic(), " "));
        let count = |words: &[&str]| words.iter().filter(|word| text.contains(&format!(" {word}"))).count() as i32;
        (count(&CHEERS) - count(&GROANS)).signum()
    };
    let last_room = game.rooms.len() as i16 - 1;
    // Only a game that sends its dead to the last room keeps that room for them.
    let has_limbo = game.uses(Op::Die);
    endings.retain(|&ending| {
        let conditions: Vec<_> = sure_lines(game, ending).flat_map(|line| &line.conditions).collect();
        let is_in_limbo = has_limbo && conditions.iter().any(|it| (it.test, it.argument) == (Test::At, last_room));
        let is_quit = conditions.is_empty() && game.actions[game.head(ending.action)].verb != 0;
        let is_death = is_in_limbo || sure_lines(game, ending).any(|line| line.has(Op::Die));
        tone(ending) > 0 || !is_death && !is_quit
    });
    let lines: Vec<_> = endings.iter().map(|ending| ending.action).collect();
    let mut relaxation = Relaxation::new(game, rules, &lines);
    let mut merit = |ending: Ending| {
        let estimate = relaxation.estimate(&rules.blank(1), &relaxation.goal(&[ending]));
        (tone(ending), estimate.map_or(u16::MAX, |estimate| estimate.deeds + estimate.takes))
    };
    let Some(best) = endings.iter().copied().max_by_key(|&ending| merit(ending)) else { return Vec::new() };
    let words = last_words(game, best);
    endings.retain(|&ending| ending == best || !words.is_empty() && last_words(game, ending) == words);
    endings
}
