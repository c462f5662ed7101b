//! Anneals the set of tokens.

use super::repeats::LONGEST;
use super::tokens::{GAP, NewToken, TokenSet};
use super::{Allowance, Grammar};
use crate::codec::Effort;
use crate::codec::annealing::{Annealer, BIT, cooling};

/// A longer text gets no more work than one of this many terminals.
const MOST_WORKED_ON: usize = 12_000;
/// The work of thinking of a change, in the units of [`TokenSet::work`].
const WORK_A_CHANGE: usize = 4;

pub fn run(mut tokens: TokenSet, allowance: Allowance) -> Grammar {
    // The work is for each terminal of the text.
    let (rounds, work, first_temperature) = match allowance.effort {
        Effort::Quick => (6, 100, 0),
        Effort::Full => (16, 1500, 2 * BIT),
    };
    let work = work * tokens.text.len().min(MOST_WORKED_ON / allowance.shares);
    let mut annealer = Annealer::default();
    for (temperature, round) in cooling(first_temperature, 0, rounds).zip(1..) {
        annealer.temperature = temperature;
        while tokens.work < work / rounds * round {
            tokens.work += WORK_A_CHANGE;
            step(&mut tokens, &mut annealer);
        }
        tokens.refresh();
        for token in tokens.removable() {
            if tokens.occurrences(token).len() > 0 {
                tokens.try_change(None, Some(token), |cost| annealer.accepts(cost));
            }
        }
    }
    tokens.finish()
}

/// Tries a new token, alone or in the place of one that it overlaps.
fn step(tokens: &mut TokenSet, annealer: &mut Annealer) {
    let place = annealer.below(tokens.text.len());
    let (candidate, replaced) = match annealer.below(10) {
        0..3 => (neighbours(tokens, place), None),
        3..6 => (repeat(tokens, place, annealer), None),
        _ => variant(tokens, annealer).unzip(),
    };
    let Some(candidate @ NewToken { start, length, .. }) = candidate else { return };
    if !(2..=LONGEST).contains(&length) || tokens.text.get(start..start + length).is_none_or(|run| run.contains(&GAP)) {
        return;
    }
    let overlapped = Some(tokens.covering(start + annealer.below(length)).0);
    let removed = replaced.or(overlapped).filter(|token| tokens.removable().contains(token) && !annealer.one_in(4));
    tokens.try_change(Some(candidate), removed, |cost| annealer.accepts(cost));
}

/// A pair for two tokens that the parse has side by side.
fn neighbours(tokens: &TokenSet, place: usize) -> Option<NewToken> {
    let (_, second) = tokens.covering(place);
    let (_, first) = tokens.covering(second.start.checked_sub(1)?);
    Some(NewToken { start: first.start, length: second.end - first.start, is_fragment: false })
}

/// A fragment for what a place has in common with another.
fn repeat(tokens: &TokenSet, place: usize, annealer: &mut Annealer) -> Option<NewToken> {
    let (other, length) = tokens.repeats.neighbour(place, annealer.one_in(2));
    let before = tokens.text[..place].iter().rev().zip(tokens.text[..other].iter().rev()).take(LONGEST - length);
    let before = before.take_while(|&(one, other)| one == other && *one != GAP).count();
    let start = place - if annealer.one_in(3) { 0 } else { before };
    let length = (place + length - start).checked_sub(annealer.pick(&[0, 0, 0, 0, 1, 2]))?;
    // One token can hardly be bettered.
    (length > 2 && tokens.covering(start).1.end < start + length).then_some(NewToken {
        start,
        length,
        is_fragment: true,
    })
}

/// A token a little longer or shorter than one that there is, or stored the other way. Also gives that token.
fn variant(tokens: &TokenSet, annealer: &mut Annealer) -> Option<(NewToken, usize)> {
    let token = tokens.removable().nth(annealer.below(tokens.removable().len()))?;
    let mut occurrences = tokens.occurrences(token);
    let old = occurrences.nth(annealer.below(occurrences.len()))?;
    let [left, right] = annealer.pick(&[[1, 0], [0, 1], [-1, 0], [0, -1], [1, -1], [-1, 1], [2, 0], [0, 2], [0, 0]]);
    let is_fragment = old.is_fragment ^ ((left, right) == (0, 0) || annealer.one_in(8));
    let (start, length) = (old.start.checked_add_signed(-left)?, old.length.checked_add_signed(left + right)?);
    Some((NewToken { start, length, is_fragment }, token))
}
