//! A set of tokens and a parse of the text with them, which can be changed a token at a time.
//!
//! A context depends only on the text, so a change is judged by parsing again just the text round each use.

use super::model::{Count, Totals, UseCounts};
use super::repeats::Repeats;
use super::{CALL, CONTEXTS, DEEPEST_CALL, Grammar, Production, START_CONTEXT, Sequence, Terminal, Token, TokenAt};
use crate::codec::annealing::BIT;
use crate::codec::text::entropy::Logarithms;
use crate::ordering::Order;
use std::ops::Range;

/// The token between sequences. It has a code to itself, so it costs nothing.
pub const GAP: u16 = CALL as u16 + 1;
const GAP_CODE: u8 = 31;
/// In a parse, at the places where no token starts.
const INSIDE: u16 = CALL as u16;
const FRAGMENT_LIMIT: usize = 255;
const ENTRY_COST: i32 = 16 * BIT;
/// A fragment's length and padding, and its share of the index.
const FRAGMENT_COST: i32 = 7 * BIT;
/// The price of a token that is not to be used.
const BARRED: i32 = 1 << 22;
/// How far on either side of a change the parse may differ.
const MARGIN: usize = 2;

/// A token's place in the text and in other tokens.
#[derive(Clone, Default)]
struct TokenSlot {
    /// 0 if the slot is free.
    length: usize,
    /// Where it could be used, in order. Not kept for a terminal.
    places: Vec<u32>,
    parts: Option<[u16; 2]>,
    /// A fragment's parse of the text at its first place.
    body: Vec<u16>,
}

/// A token that might be added.
#[derive(Clone, Copy)]
pub struct NewToken {
    pub start: usize,
    pub length: usize,
    pub is_fragment: bool,
}

/// What a change has come to so far.
struct Trial {
    counts: UseCounts,
    /// Runs of the text, each with where its new parse lies in `parses`.
    windows: Vec<(usize, Range<usize>)>,
    /// The same for fragments.
    bodies: Vec<(usize, Range<usize>)>,
    parses: Vec<u16>,
}

pub struct TokenSet {
    pub text: Vec<u16>,
    pub repeats: Repeats,
    /// How many places have been parsed, as a measure of time.
    pub work: usize,
    terminals: Vec<Terminal>,
    contexts: Vec<u8>,
    may_call: Vec<bool>,
    /// For each place, the tokens that could start there, with their lengths.
    starting_at: Vec<Vec<(u16, u16)>>,
    /// For each place, the token that does.
    parse: Vec<u16>,
    slots: Vec<TokenSlot>,
    fragments: Vec<usize>,
    free_entries: usize,
    counts: UseCounts,
    totals: Totals,
    prices: Vec<[i32; CONTEXTS]>,
    logarithms: Logarithms,
    trial: Trial,
    /// Scratch for parsing: from each place on, the least cost and the token that starts it.
    best: Vec<(i32, u16, u16)>,
}

impl TokenSet {
    pub fn new(sequences: &[Sequence], entries: usize) -> Option<Self> {
        let mut terminals: Vec<_> = sequences.iter().flat_map(|all| &all.terminals).map(|&(one, _)| one).collect();
        terminals.order();
        terminals.dedup();
        let (mut text, mut contexts, mut may_call) = (Vec::new(), Vec::new(), Vec::new());
        for sequence in sequences {
            let token = |terminal| GAP + terminals.partition_point(|known| known <= terminal) as u16;
            text.extend(sequence.terminals.iter().map(|(terminal, _)| token(terminal)).chain([GAP]));
            contexts.extend(sequence.terminals.iter().map(|&(_, context)| context).chain([0]));
            may_call.resize(text.len(), sequence.may_call);
        }
        let calling = sequences.iter().filter(|sequence| sequence.may_call).flat_map(|sequence| &sequence.terminals);
        let call_code = calling.map(|(terminal, _)| terminal.code).next().unwrap_or(GAP_CODE);
        let codes = [call_code, GAP_CODE].into_iter().chain(terminals.iter().map(|terminal| terminal.code));
        let mut counts = UseCounts(codes.map(|code| Count { code, ..Count::default() }).collect());
        text.iter().zip(&contexts).for_each(|(&token, &context)| counts.add(token.into(), context, 1));

        let mut tokens = Self {
            repeats: Repeats::new(&text, GAP),
            work: 0,
            contexts,
            may_call,
            starting_at: text.iter().map(|&token| vec![(token, 1)]).collect(),
            parse: text.clone(),
            slots: vec![TokenSlot { length: 1, ..TokenSlot::default() }; counts.0.len()],
            fragments: Vec::new(),
            free_entries: entries.checked_sub(terminals.len())?,
            counts,
            totals: Totals::default(),
            prices: Vec::new(),
            logarithms: Logarithms::up_to(text.len() + text.len().min(FRAGMENT_LIMIT) * super::repeats::LONGEST),
            trial: Trial { counts: UseCounts(Vec::new()), windows: Vec::new(), bodies: Vec::new(), parses: Vec::new() },
            best: Vec::new(),
            terminals,
            text,
        };
        tokens.reprice();
        Some(tokens)
    }

    /// The token of the parse that covers a place, and the places that it covers.
    pub fn covering(&self, place: usize) -> (usize, Range<usize>) {
        let start = (0..=place).rev().find(|&at| self.parse[at] != INSIDE).unwrap_or(0);
        let token = usize::from(self.parse[start]);
        (token, start..start + self.slots[token].length)
    }

    /// The numbers of the pairs and fragments. Some may be free.
    pub fn removable(&self) -> Range<usize> {
        usize::from(GAP) + 1 + self.terminals.len()..self.slots.len()
    }

    /// As it might be added again at each place where it could be used.
    pub fn occurrences(&self, token: usize) -> impl ExactSizeIterator<Item = NewToken> {
        let (length, is_fragment) = (self.slots[token].length, self.counts.0[token].is_fragment);
        self.slots[token].places.iter().map(move |&start| NewToken { start: start as usize, length, is_fragment })
    }

    /// Parses everything again at the latest prices, and brings the lists up to date.
    pub fn refresh(&mut self) {
        self.start_trial();
        self.parse_window(0..self.text.len());
        (0..self.fragments.len()).for_each(|at| self.parse_body(self.fragments[at]));
        if self.is_shallow_enough() {
            self.commit_trial();
        }
        self.counts.0.iter_mut().for_each(|count| self.totals.relist(count, &self.logarithms));
        self.reprice();
    }

    /// Adds a token, removes one, or both, if that can be done and `accepts` agrees to the cost.
    pub fn try_change(&mut self, add: Option<NewToken>, remove: Option<usize>, accepts: impl FnOnce(i32) -> bool) {
        let added = match add {
            Some(candidate) => match self.install(candidate, remove) {
                None => return,
                token => token,
            },
            None => None,
        };
        let splits = remove.map_or(Some(Vec::new()), |token| self.splits_without(token));
        let is_taken = splits.is_some() && accepts(self.weigh_change(added, remove)) && self.is_shallow_enough();
        if is_taken {
            self.commit_trial();
            splits.into_iter().flatten().for_each(|(whole, parts)| self.slots[whole].parts = Some(parts));
        }
        if let Some(token) = if is_taken { remove } else { added } {
            self.uninstall(token);
        }
        if is_taken {
            self.reprice();
        }
    }

    fn weigh_change(&mut self, added: Option<usize>, removed: Option<usize>) -> i32 {
        self.start_trial();
        let old_price = removed.map(|token| std::mem::replace(&mut self.prices[token], [BARRED; CONTEXTS]));
        for window in self.windows(added, removed) {
            self.parse_window(window);
        }
        for at in 0..self.fragments.len() {
            let (fragment, slot) = (self.fragments[at], &self.slots[self.fragments[at]]);
            let could_use = |token: usize| {
                let (TokenSlot { places, length, .. }, start) = (&self.slots[token], slot.places[0]);
                let next = places.get(places.partition_point(|&place| place < start));
                next.is_some_and(|&place| place as usize + length <= start as usize + slot.length)
            };
            if Some(fragment) == removed {
                self.count_body(fragment, None, -1);
                self.trial.bodies.push((fragment, 0..0));
            } else if added.is_some_and(could_use) || removed.is_some_and(|token| slot.body.contains(&(token as u16))) {
                self.parse_body(fragment);
            }
        }
        removed.into_iter().zip(old_price).for_each(|(token, price)| self.prices[token] = price);

        let mut totals = self.totals.clone();
        let parts = [added, removed].into_iter().flatten().filter_map(|token| self.slots[token].parts).flatten();
        for token in [added, removed].into_iter().flatten().chain(parts.map(usize::from)) {
            totals.relist(&mut self.trial.counts.0[token], &self.logarithms);
        }
        self.work += self.slots.len() / 8;
        let storing = |token: usize| if self.counts.0[token].is_fragment { FRAGMENT_COST } else { ENTRY_COST };
        let stored = added.map_or(0, storing) - removed.map_or(0, storing);
        let totals = self.trial.counts.totals(&self.logarithms);
        totals.cost - self.totals.cost + stored
    }

    /// The runs of whole tokens that a change could alter.
    fn windows(&self, added: Option<usize>, removed: Option<usize>) -> Vec<Range<usize>> {
        let runs = |token| self.occurrences(token).map(|found| found.start..found.start + found.length);
        let is_worth_trying = |run: &Range<usize>| {
            let (_, covering) = self.covering(run.start);
            covering.end < run.end || covering.len() == run.len()
        };
        let mut runs: Vec<_> = (added.into_iter().flat_map(runs).filter(is_worth_trying))
            .chain(removed.into_iter().flat_map(runs).filter(|run| Some(self.parse[run.start].into()) == removed))
            .collect();
        runs.sort_unstable_by_key(|run| run.start);
        let mut windows: Vec<Range<usize>> = Vec::new();
        for run in runs {
            let start = self.covering(run.start.saturating_sub(MARGIN)).1.start;
            let end = self.covering((run.end + MARGIN).min(self.text.len()) - 1).1.end;
            match windows.last_mut() {
                Some(last) if last.end >= start => last.end = last.end.max(end),
                _ => windows.push(start..end),
            }
        }
        windows
    }

    /// Makes a token available to the parse, at a hopeful price.
    fn install(&mut self, NewToken { start, length, is_fragment }: NewToken, barred: Option<usize>) -> Option<usize> {
        let is_alike = |&(token, known): &(u16, u16)| {
            usize::from(known) == length && self.counts.0[usize::from(token)].is_fragment == is_fragment
        };
        let has_room = if is_fragment {
            self.may_call[start] && self.fragments.len() < FRAGMENT_LIMIT
        } else {
            self.free_entries > 0
        };
        if !has_room || self.starting_at[start].iter().any(is_alike) {
            return None;
        }
        let parts = if is_fragment { None } else { Some(self.split(start, length, barred)?) };
        let mut places = self.repeats.of(start, length).to_vec();
        self.work += places.len();
        places.retain(|&place| !is_fragment || self.may_call[place as usize]);
        if places.len() < if is_fragment { 2 } else { 3 } {
            return None;
        }
        places.sort_unstable();

        let token = self.removable().find(|&token| self.slots[token].length == 0).unwrap_or(self.slots.len());
        if token == self.slots.len() {
            self.slots.push(TokenSlot::default());
            self.counts.0.push(Count::default());
            self.prices.push([0; CONTEXTS]);
        }
        let mut count =
            Count { code: self.counts.0[usize::from(self.text[start])].code, is_fragment, ..Count::default() };
        self.counts.0[token] = count;
        for &place in &places {
            self.starting_at[place as usize].push((token as u16, length as u16));
            count.uses[usize::from(self.contexts[place as usize])] += 1;
        }
        self.totals.clone().relist(&mut count, &self.logarithms);
        self.prices[token] = self.prices_of(&count).map(|price| price - BIT / 2);
        self.slots[token] = TokenSlot { length, places, parts, body: Vec::new() };
        if is_fragment {
            self.fragments.push(token)
        } else {
            self.free_entries -= 1
        }
        Some(token)
    }

    fn uninstall(&mut self, token: usize) {
        for place in std::mem::take(&mut self.slots[token]).places {
            self.starting_at[place as usize].retain(|&(other, _)| usize::from(other) != token);
        }
        self.fragments.retain(|&other| other != token);
        self.free_entries += usize::from(!std::mem::take(&mut self.counts.0[token]).is_fragment);
    }

    /// Two terminals or pairs that spell a run of the text.
    fn split(&self, start: usize, length: usize, barred: Option<usize>) -> Option<[u16; 2]> {
        let entries = |at: usize| {
            let is_entry =
                |token: usize| !self.counts.0[token].is_fragment && Some(token) != barred && token != usize::from(GAP);
            self.starting_at[at]
                .iter()
                .filter(move |(token, _)| is_entry((*token).into()))
                .map(|&(token, length)| (token, usize::from(length)))
        };
        let splits = entries(start).filter(|&(_, cut)| cut < length).filter_map(|(first, cut)| {
            entries(start + cut).find(|&(_, rest)| cut + rest == length).map(|(second, _)| [first, second])
        });
        // Parts that are much used are the least likely to be wanted gone.
        splits.min_by_key(|parts| parts.map(|part| self.prices[usize::from(part)][0]).into_iter().max())
    }

    /// New parts for each pair that has a token as one. `None` if some pair cannot do without it.
    fn splits_without(&self, token: usize) -> Option<Vec<(usize, [u16; 2])>> {
        let wholes = self
            .removable()
            .filter(|&whole| self.slots[whole].parts.is_some_and(|parts| parts.contains(&(token as u16))));
        let split = |slot: &TokenSlot| self.split(slot.places[0] as usize, slot.length, Some(token));
        wholes.map(|whole| Some((whole, split(&self.slots[whole])?))).collect()
    }

    fn prices_of(&self, count: &Count) -> [i32; CONTEXTS] {
        let own = self.totals.prices(count, &self.logarithms);
        if !count.is_fragment {
            return own;
        }
        std::array::from_fn(|context| own[context] + self.prices[CALL][context])
    }

    fn reprice(&mut self) {
        self.totals = self.counts.totals(&self.logarithms);
        self.prices.resize(self.slots.len(), [0; CONTEXTS]);
        for token in 0..self.slots.len() {
            self.prices[token] = self.prices_of(&self.counts.0[token]);
        }
    }

    fn start_trial(&mut self) {
        self.trial.counts.0.clone_from(&self.counts.0);
        self.trial.windows.clear();
        self.trial.bodies.clear();
        self.trial.parses.clear();
    }

    fn commit_trial(&mut self) {
        std::mem::swap(&mut self.counts, &mut self.trial.counts);
        for (start, parse) in &self.trial.windows {
            let mut at = *start;
            for &token in &self.trial.parses[parse.clone()] {
                let length = self.slots[usize::from(token)].length;
                self.parse[at..at + length].fill(INSIDE);
                self.parse[at] = token;
                at += length;
            }
        }
        for (fragment, parse) in &self.trial.bodies {
            self.slots[*fragment].body = self.trial.parses[parse.clone()].to_vec();
        }
    }

    fn is_shallow_enough(&self) -> bool {
        self.fragments.iter().all(|&fragment| self.call_depth(fragment) <= DEEPEST_CALL)
    }

    /// As the trial would leave it.
    fn call_depth(&self, token: usize) -> usize {
        if !self.counts.0[token].is_fragment {
            return 0;
        }
        let changed = self.trial.bodies.iter().find(|(fragment, _)| *fragment == token);
        let body = changed.map_or(&self.slots[token].body[..], |(_, parse)| &self.trial.parses[parse.clone()]);
        1 + body.iter().map(|&part| self.call_depth(part.into())).max().unwrap_or(0)
    }

    fn parse_window(&mut self, window: Range<usize>) {
        let parse = self.cheapest_parse(window.clone(), None);
        for at in window.clone().filter(|&at| self.parse[at] != INSIDE) {
            self.trial.counts.add(self.parse[at].into(), self.contexts[at], -1);
        }
        let mut at = window.start;
        for &token in &self.trial.parses[parse.clone()] {
            self.trial.counts.add(token.into(), self.contexts[at], 1);
            at += self.slots[usize::from(token)].length;
        }
        self.trial.windows.push((window.start, parse));
    }

    fn parse_body(&mut self, fragment: usize) {
        let start = self.slots[fragment].places[0] as usize;
        let parse = self.cheapest_parse(start..start + self.slots[fragment].length, Some(fragment));
        self.count_body(fragment, None, -1);
        self.count_body(fragment, Some(parse.clone()), 1);
        self.trial.bodies.push((fragment, parse));
    }

    /// Counts a fragment's present body in the trial, or one of the trial's own parses.
    fn count_body(&mut self, fragment: usize, parse: Option<Range<usize>>, change: i32) {
        let slot = &self.slots[fragment];
        let (mut at, mut context) = (slot.places[0] as usize, START_CONTEXT);
        for &token in parse.map_or(&slot.body[..], |parse| &self.trial.parses[parse]) {
            self.trial.counts.add(token.into(), context, change);
            at += self.slots[usize::from(token)].length;
            context = self.contexts[at];
        }
    }

    /// Adds to the trial's parses, and says where. A fragment's body is not the fragment itself.
    fn cheapest_parse(&mut self, run: Range<usize>, body_of: Option<usize>) -> Range<usize> {
        self.work += run.len();
        self.best.clear();
        self.best.resize(run.len() + 1, (0, 0, 0));
        for at in (0..run.len()).rev() {
            let own = body_of.filter(|_| at == 0);
            let context = if own.is_some() { START_CONTEXT.into() } else { usize::from(self.contexts[run.start + at]) };
            let mut best = (i32::MAX, 0, 0);
            for &(token, length) in &self.starting_at[run.start + at] {
                let Some(rest) = self.best.get(at + usize::from(length)) else { continue };
                let price = rest.0 + self.prices[usize::from(token)][context];
                if price < best.0 && own != Some(token.into()) {
                    best = (price, token, length);
                }
            }
            self.best[at] = best;
        }
        let (first, mut at) = (self.trial.parses.len(), 0);
        while at < run.len() {
            self.trial.parses.push(self.best[at].1);
            at += usize::from(self.best[at].2);
        }
        first..self.trial.parses.len()
    }

    pub fn finish(&self) -> Grammar {
        let kept: Vec<_> =
            (0..self.slots.len()).filter(|&token| token != usize::from(GAP) && self.slots[token].length > 0).collect();
        let renumber = |token: u16| kept.partition_point(|&other| other < token.into());
        let body = |slot: &TokenSlot| {
            let mut at = slot.places[0] as usize;
            let mut context = START_CONTEXT;
            let next = |&token: &u16| {
                at += self.slots[usize::from(token)].length;
                TokenAt { token: renumber(token), context: std::mem::replace(&mut context, self.contexts[at]) }
            };
            slot.body.iter().map(next).collect()
        };
        let token = |&token: &usize| {
            let (slot, Count { code, is_fragment, is_listed, .. }) = (&self.slots[token], self.counts.0[token]);
            let rule = match slot.parts {
                _ if token == CALL => Production::Call,
                _ if is_fragment => Production::Fragment(body(slot)),
                Some(parts) => Production::Pair(parts.map(renumber)),
                None => Production::Terminal(self.terminals[token - usize::from(GAP) - 1]),
            };
            Token { rule, code, length: slot.length, is_listed }
        };
        let uses: Vec<_> = self.parse.iter().zip(&self.contexts).filter(|&(&token, _)| token != INSIDE).collect();
        let parse = |uses: &[(&u16, &u8)]| {
            uses[..uses.len() - 1]
                .iter()
                .map(|&(&token, &context)| TokenAt { token: renumber(token), context })
                .collect()
        };
        let parses = uses.split_inclusive(|&(&token, _)| token == GAP).map(parse).collect();
        Grammar { tokens: kept.iter().map(token).collect(), parses }
    }
}
