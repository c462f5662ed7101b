//! Uses the freedom in numbers and order that play cannot see, to make codes short and turns quick.

use super::WORD_RECORD_BITS;
use super::gaps::close_gaps;
use super::runs::word_record;
use crate::codec::Effort;
use crate::codec::layout::numbering::Numbering;
use crate::codec::layout::{Database, StoredChain, StoredLine, failure_rank};
use crate::game::{Condition, DIRECTION_COUNT, Op, Operand};
use crate::ordering::Order;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// `database` has the numbers as they are now.
pub(in crate::codec::layout) fn renumber(numbering: &mut Numbering, database: &Database, effort: Effort) {
    let strings = &database.languages[0];
    let nouns_of = |chains: &[StoredChain]| chains.iter().map(|chain| chain.noun).collect();
    let action_nouns =
        database.actions[1..].iter().flat_map(|chains| chains.split(|chain| chain.noun == 0)).map(nouns_of);
    renumber_words(&mut numbering.verbs, &strings.verbs, 0, Vec::new(), effort);
    renumber_words(&mut numbering.nouns, &strings.nouns, DIRECTION_COUNT, action_nouns.collect(), effort);

    let uses = database.message_uses();
    numbering.messages.order_by_key(|&message| Reverse(uses[usize::from(message)]));
}

/// The first `fixed` keep their numbers. Each of `sets` is stored as gaps, and so is each record of words.
fn renumber_words(
    numbers: &mut [u8],
    words: &BTreeMap<Vec<u8>, u8>,
    fixed: usize,
    mut sets: Vec<Vec<u8>>,
    effort: Effort,
) {
    let mut records = vec![Vec::new(); 1 << WORD_RECORD_BITS];
    words.iter().for_each(|(word, &number)| records[usize::from(word_record(word))].push(number));
    // In the order of their records, most words are one on from the last.
    let mut order: Vec<_> = (1..=numbers.iter().copied().max().unwrap_or(0)).collect();
    order[fixed..].sort_by_cached_key(|number| records.iter().position(|record| record.contains(number)));
    if effort == Effort::Full {
        sets.retain(|set| !set.is_empty());
        sets.extend(records);
        close_gaps(&mut order, fixed, &sets);
    }
    for number in numbers {
        *number = order.iter().position(|old| old == number).map_or(0, |rank| rank as u8 + 1);
    }
}

pub(in crate::codec::layout) fn reorder(database: &mut Database) {
    // Actions for different nouns never compete, but one for any noun competes with them all.
    for chains in &mut database.actions[1..] {
        chains.split_mut(|chain| chain.noun == 0).for_each(|run| run.order_by_key(|chain| chain.noun));
    }
    database.actions.iter_mut().flatten().flat_map(|chain| &mut chain.lines).for_each(arrange);
}

fn arrange(line: &mut StoredLine) {
    // A swap is the same either way round, and an item that has just been tested need not be stored again.
    let tested: Vec<_> = line.conditions.iter().filter(|found| found.test.operand() == Some(Operand::Item)).collect();
    for swap in line.commands.iter_mut().filter(|command| command.op == Op::Swap) {
        swap.operands.order_by_key(|&item| tested.iter().any(|found| found.argument == item));
    }
    // With messages last, lines are more alike.
    for run in line.commands.split_mut(|command| command.op != Op::Say && !is_unseen(command.op)) {
        run.order_by_key(|command| command.op == Op::Say);
    }
    sort_conditions(line);
}

/// It prints nothing and cannot end the line, so it is all one whether a message comes before it or after.
fn is_unseen(op: Op) -> bool {
    use Op::*;
    matches!(op, Drop | Destroy | Put | PutWith | Swap | ForceTake | GoTo)
        || matches!(op, SetFlag | ClearFlag | SetDark | ClearDark | SetFlagZero | ClearFlagZero)
}

/// The tests most likely to fail go first. One on the first command's operand goes last, where the two can share it.
fn sort_conditions(line: &mut StoredLine) {
    let first_operand = line.commands.iter().find_map(|command| command.used_operands().last());
    line.conditions.order_by_key(|&Condition { test, argument }| {
        let is_shared = first_operand.is_some() && test.operand().zip(Some(argument)) == first_operand;
        (is_shared, failure_rank(test), test, argument)
    });
}
