//! Uses the freedom in numbers and order that play cannot see, to make codes short and turns quick.

use crate::game::{Condition, DIRECTION_COUNT, Op, Test};
use crate::pack::layout::numbering::Numbering;
use crate::pack::layout::{Chain, Database, Line};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// A verb with this many actions spends a byte or two on each, so as to pass the wrong ones without reading them.
const MANY_ACTIONS: usize = 48;

pub(super) fn is_quick(chains: &[Chain]) -> bool {
    chains.len() >= MANY_ACTIONS
}

/// `database` has the numbers as they are now.
pub(in crate::pack::layout) fn renumber(numbering: &mut Numbering, database: &Database) {
    let strings = &database.languages[0];
    // In alphabetical order, most words are one on from the last in their record.
    let spelling = |words: &BTreeMap<Vec<u8>, u8>, number| {
        words.iter().find(|&(_, &found)| found == number).map(|(word, _)| word.clone())
    };
    sort_numbers(&mut numbering.verbs, |verb| {
        (!is_quick(&database.actions[usize::from(verb)]), spelling(&strings.verbs, verb))
    });
    sort_numbers(&mut numbering.nouns, |noun| (noun.min(DIRECTION_COUNT as u8 + 1), spelling(&strings.nouns, noun)));

    let uses = database.message_uses();
    numbering.messages.sort_by_key(|&message| Reverse(uses[usize::from(message)]));
}

/// Deals the numbers from 1 out again, in the order of a key.
fn sort_numbers<K: Ord>(numbers: &mut [u8], key: impl Fn(u8) -> K) {
    let mut numbers: Vec<_> = numbers.iter_mut().filter(|number| **number != 0).collect();
    numbers.sort_by_cached_key(|number| key(**number));
    numbers.into_iter().zip(1..=u8::MAX).for_each(|(number, rank)| *number = rank);
}

pub(in crate::pack::layout) fn reorder(database: &mut Database) {
    // Actions for different nouns never compete, but one for any noun competes with them all.
    for chains in &mut database.actions[1..] {
        chains.split_mut(|chain| chain.noun == 0).for_each(|run| run.sort_by_key(|chain| chain.noun));
    }
    database.actions.iter_mut().flatten().flat_map(|chain| &mut chain.lines).for_each(sort_conditions);
}

/// The tests most likely to fail go first. One on the first command's operand goes last, where the two can share it.
fn sort_conditions(line: &mut Line) {
    const ORDER: [Test; 7] =
        [Test::At, Test::Here, Test::FlagSet, Test::Carried, Test::Present, Test::CounterIs, Test::FlagClear];
    let mut operands = line.commands.iter().filter(|command| command.op != Op::Say).flat_map(|c| c.used_operands());
    let first_operand = operands.next();
    line.conditions.sort_by_key(|&Condition { test, argument }| {
        let is_shared = first_operand.is_some() && test.operand().zip(Some(argument)) == first_operand;
        (is_shared, ORDER.iter().position(|&known| known == test).unwrap_or(ORDER.len()), test, argument)
    });
}
