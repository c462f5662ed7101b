//! Parts a busy verb's actions by noun, so that a command reads through only some of them.

use crate::codec::layout::{Database, StoredChain};
use crate::ordering::Order;

/// A byte is worth spending if it saves reading this many tests and commands, were every action to be called for once.
const PATIENCE: usize = 40;
/// Its entry in the table, and its record's length and padding.
const SPLIT_BYTES: usize = 3;
const MOST_PARTS: usize = 32;

/// The actions of a verb for the nouns above one, as far as the verb's next split.
pub struct Split {
    pub verb: u8,
    pub after_noun: u8,
    /// Every split has those that take any noun.
    pub chains: Vec<StoredChain>,
}

/// In the order of their records: each verb's first, then the others, as far as a byte can number them.
pub fn split_verbs(database: &Database) -> Vec<Split> {
    let (mut firsts, mut others) = (Vec::new(), Vec::new());
    for (verb, chains) in (0..=u8::MAX).zip(&database.actions) {
        let chains = if verb == 0 { &[][..] } else { chains };
        let most = MOST_PARTS.min(usize::from(u8::MAX) + 1 - database.actions.len() - others.len());
        let ways = (1..=most.min(chains.len()).max(1)).map(|parts| cut(verb, chains, parts));
        let mut splits = ways.min_by_key(|splits| price(splits)).into_iter().flatten();
        firsts.extend(splits.next());
        others.extend(splits);
    }
    firsts.into_iter().chain(others).collect()
}

/// Roughly its bytes, and also how long it takes to read.
fn weight(chain: &StoredChain) -> usize {
    chain.lines.iter().map(|line| 1 + line.conditions.len() + line.commands.len()).sum()
}

/// Cuts into parts of about equal weight, or fewer where one noun has too much.
fn cut(verb: u8, chains: &[StoredChain], parts: usize) -> Vec<Split> {
    let mut nouns: Vec<_> = chains.iter().flat_map(|chain| vec![chain.noun; weight(chain)]).collect();
    nouns.retain(|&noun| noun != 0);
    nouns.order();
    let inner = (1..parts).filter_map(|part| nouns.get(part * nouns.len() / parts)).filter(|&&noun| noun > nouns[0]);
    let mut limits: Vec<_> = [0].into_iter().chain(inner.map(|noun| noun - 1)).chain([u8::MAX]).collect();
    limits.dedup();
    let split = |&[after_noun, last_noun]: &[u8; 2]| {
        let belongs = |chain: &&StoredChain| chain.noun == 0 || (after_noun + 1..=last_noun).contains(&chain.noun);
        Split { verb, after_noun, chains: chains.iter().filter(belongs).cloned().collect() }
    };
    limits.array_windows().map(split).collect()
}

fn price(splits: &[Split]) -> usize {
    let price = |split: &Split| {
        let weight: usize = split.chains.iter().map(weight).sum();
        let callers = split.chains.iter().filter(|chain| chain.noun != 0).count();
        (SPLIT_BYTES + weight) * PATIENCE + callers * weight
    };
    splits.iter().map(price).sum()
}
