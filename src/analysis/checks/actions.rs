//! Actions that can never fire, and why.

use super::{Check, CheckFinding, Subject};
use crate::analysis::obstacles::never_holds;
use crate::analysis::relaxation::Relaxation;
use crate::game::{Action, Command, Condition, GO, Game, Op, Test};
use crate::rules::{Input, Rules, is_direction};

/// Tests that cannot both hold of the same thing, though they are not opposites.
const EXCLUSIVE: [(Test, Test); 5] = [
    (Test::Carried, Test::Here),
    (Test::Carried, Test::NotPresent),
    (Test::Carried, Test::OutOfPlay),
    (Test::Here, Test::NotPresent),
    (Test::CounterIs, Test::CounterAbove),
];

/// A chain is reported once, by its first line. Empty lines, with which old games pad their tables, are not.
pub fn dead(game: &Game, rules: &Rules, reach: &Relaxation) -> Vec<CheckFinding> {
    let mut findings = Vec::new();
    let (mut continues, mut head_is_dead) = (false, false);
    for (number, action) in game.actions.iter().enumerate() {
        let fault = table_fault(game, rules, number);
        let is_dead = fault.is_some() || !reach.may_fire(number);
        if !action.is_follow_on() {
            (continues, head_is_dead) = (action.continues(), is_dead);
        }
        if !is_dead || action.commands.is_empty() || action.is_follow_on() && continues && head_is_dead {
            continue;
        }
        let unmet = || action.conditions.iter().find(|&&condition| !reach.may_hold(game, condition));
        let reason = match fault.or_else(|| unmet().map(|&condition| never_holds(game, condition))) {
            Some(reason) => reason,
            None if action.is_follow_on() && !continues => "its chance is 0%, and no action above it continues".into(),
            None => "its conditions never hold together, except when an earlier action fires first".into(),
        };
        // The compiler adds lines that only work out an action's conditions, and the author knows nothing of those.
        let is_helper = |flag| game.flag_names.get(&flag).is_some_and(String::is_empty);
        let message = match action.commands[0] {
            Command { op: Op::SetFlag, operands: [flag, _] } if is_helper(flag) => {
                format!("Some conditions here can never hold: {reason}.")
            }
            _ => format!("Action {number}, {}, can never fire: {reason}.", action.label(game)),
        };
        findings.push(CheckFinding::new(Check::DeadAction, Subject::Action(number), &message));
    }
    findings
}

/// Why the table itself keeps an action from firing, whatever the state of play.
fn table_fault(game: &Game, rules: &Rules, number: usize) -> Option<String> {
    let action = &game.actions[number];
    let own =
        word_fault(action, rules).or(contradicts_itself(action).then_some("its conditions contradict each other"));
    let is_weaker = |&rival: &usize| game.actions[rival].conditions.iter().all(|test| action.conditions.contains(test));
    let rival = rules.rivals(Input { verb: action.verb, noun: action.noun }, number).find(is_weaker);
    own.map(str::to_owned)
        .or(rival.map(|it| format!("action {it}, {}, always fires first", game.actions[it].label(game))))
}

fn word_fault(action: &Action, Rules { lexicon, .. }: &Rules) -> Option<&'static str> {
    match (action.verb, action.noun) {
        (0, _) => None,
        (verb, _) if !lexicon.has_verb(verb) => Some("no word finds its verb"),
        (GO, 0) if lexicon.places().next().is_none() => {
            Some("verb 1 is GO however it is spelt, and with no noun it only asks for a direction")
        }
        (GO, noun) if is_direction(noun) => Some("going in a direction follows the exit, and tries no action"),
        (_, noun) if noun != 0 && !(lexicon.has_noun(noun) && lexicon.is_listed(noun)) => {
            Some("no word finds its noun")
        }
        _ => None,
    }
}

fn contradicts_itself(action: &Action) -> bool {
    let clash = |first: &Condition, second: &Condition| {
        if first.argument == second.argument {
            first.test.opposite() == Some(second.test) || EXCLUSIVE.contains(&(first.test, second.test))
        } else {
            first.test == second.test && matches!(first.test, Test::At | Test::CounterIs)
        }
    };
    action.conditions.iter().any(|first| action.conditions.iter().any(|second| clash(first, second)))
}
