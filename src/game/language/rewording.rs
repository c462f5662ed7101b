//! Carries a translation over when the text that it translates is reworded.

use super::{EntryKey, EntryStatus, Kind, Text, Translation, entries};
use crate::game::Game;
use crate::ordering::{Gather, Order};
use std::collections::{BTreeMap, BTreeSet};

/// Two texts that share this much of their letter pairs are taken for versions of one text.
const ALIKE: f64 = 0.6;

impl Game {
    /// Moves each translation from its text in `old`, which this game is an edit of, to that text's new wording.
    pub fn follow_rewording(&mut self, old: &Game) {
        if self.languages.translations.is_empty() {
            return;
        }
        let (before, after) = (keys(old), keys(self));
        let (was, now): (BTreeSet<_>, BTreeSet<_>) = (before.iter().gather(), after.iter().gather());
        let added: Vec<_> = after.iter().filter(|key| !was.contains(key)).collect();
        let removed: Vec<_> = before.iter().filter(|key| !now.contains(key)).collect();
        let room_prefix = EntryKey::room_prefix(self);

        let mut pairs = pair(room_prefix, &removed, &added);
        let in_place = replaced_in_place(&before, &after, &pairs);
        pairs.extend(in_place);
        for translation in &mut self.languages.translations {
            for &(from, to) in &pairs {
                translation.carry(from, to, &now, |written_for| likeness(room_prefix, written_for, to) >= ALIKE);
            }
            translation.guess_among(&added, &now, room_prefix);
        }
    }
}

impl Translation {
    /// Offers each entry whose text the game no longer has to the untranslated one that is most like it, as gettext's
    /// `msgmerge` does. A group of words that has only gained or lost a synonym stays in use.
    pub fn guess_from_unused(&mut self, game: &Game) {
        let keys = keys(game);
        self.guess_among(&keys.iter().collect::<Vec<_>>(), &keys.iter().collect(), EntryKey::room_prefix(game));
    }

    fn guess_among(&mut self, wanted: &[&EntryKey], present: &BTreeSet<&EntryKey>, room_prefix: &str) {
        let wanted: Vec<_> = wanted.iter().copied().filter(|key| !self.has_text(key)).collect();
        let unused: Vec<_> =
            self.texts.keys().filter(|key| !present.contains(key) && self.has_text(key)).cloned().collect();
        for (from, to) in pair(room_prefix, &unused.iter().collect::<Vec<_>>(), &wanted) {
            self.carry(from, to, present, |_| matches!(to.kind, Kind::Verb | Kind::Noun));
        }
    }

    fn has_text(&self, key: &EntryKey) -> bool {
        self.texts.get(key).is_some_and(|text| !text.is_blank())
    }

    /// The translation stays in use if `still_fits` the original that it was written for. If not, it is kept under
    /// that original, and the new one gets a copy as a guess.
    fn carry(
        &mut self,
        from: &EntryKey,
        to: &EntryKey,
        present: &BTreeSet<&EntryKey>,
        still_fits: impl Fn(&EntryKey) -> bool,
    ) {
        let Some(carried) = self.texts.get(from).cloned() else { return };
        let written_for = EntryKey::new(from.kind, carried.previous.as_deref().unwrap_or(&from.original));
        if self.has_text(to) && written_for != *to {
            return;
        }
        self.texts.remove(from);
        let is_copy = self.texts.get(&written_for).is_some_and(|kept| kept.text == carried.text);
        if written_for == *to && self.has_text(to) {
            return;
        }
        if carried.is_blank() || carried.status == EntryStatus::Fuzzy && (!is_copy || present.contains(&written_for)) {
            self.texts.insert(to.clone(), carried);
            return;
        }
        if is_copy && !present.contains(&written_for) {
            self.texts.remove(&written_for);
        }
        let done = Text { status: EntryStatus::Done, previous: None, ..carried };
        let marked = |status| Text { status, previous: Some(written_for.original.clone()), ..done.clone() };
        if written_for == *to {
            self.texts.insert(written_for, done);
        } else if still_fits(&written_for) {
            self.texts.insert(to.clone(), marked(EntryStatus::Reworded));
        } else {
            self.texts.insert(to.clone(), marked(EntryStatus::Fuzzy));
            self.texts.entry(written_for).or_insert(done);
        }
    }
}

fn keys(game: &Game) -> Vec<EntryKey> {
    entries(game).into_iter().map(|entry| entry.key).filter(|key| key.kind != Kind::Engine).collect()
}

/// The texts that took the place of exactly one other, between neighbours that stayed. `paired` are spoken for.
fn replaced_in_place<'k>(
    before: &'k [EntryKey],
    after: &'k [EntryKey],
    paired: &[(&EntryKey, &EntryKey)],
) -> Vec<(&'k EntryKey, &'k EntryKey)> {
    let new_keys: BTreeSet<_> = after.iter().gather();
    let mut successors: BTreeMap<&EntryKey, &EntryKey> = paired.iter().copied().gather();
    successors.extend(before.iter().filter(|key| new_keys.contains(key)).map(|key| (key, key)));
    let kept: BTreeMap<&EntryKey, &EntryKey> = successors.values().map(|&key| (key, key)).gather();

    // The others, by their kind and by the new key of the last text of that kind that stayed.
    let runs = |keys: &'k [EntryKey], stayed: &BTreeMap<&EntryKey, &EntryKey>| {
        let mut runs: BTreeMap<(Kind, Option<EntryKey>), Vec<&'k EntryKey>> = BTreeMap::new();
        let mut last: Option<&EntryKey> = None;
        for key in keys {
            match stayed.get(key) {
                Some(&now) => last = Some(now),
                None => {
                    runs.entry((key.kind, last.filter(|last| last.kind == key.kind).cloned())).or_default().push(key)
                }
            }
        }
        runs
    };
    let added = runs(after, &kept);
    let sole = |(gap, removed): (_, Vec<&'k EntryKey>)| match (&removed[..], &added.get(&gap)?[..]) {
        (&[from], &[to]) => Some((from, to)),
        _ => None,
    };
    runs(before, &successors).into_iter().filter_map(sole).collect()
}

/// From 0 to 1. Groups of words are alike if they have a word in common. Most rooms open with `room_prefix`, so it is
/// no sign of likeness.
fn likeness(room_prefix: &str, one: &EntryKey, other: &EntryKey) -> f64 {
    match one.kind {
        kind if kind != other.kind => 0.0,
        Kind::Verb | Kind::Noun => {
            let words = || one.original.split(", ");
            let shared = words().filter(|&word| other.original.split(", ").any(|other| other == word)).count();
            if shared == 0 { 0.0 } else { ALIKE + (1.0 - ALIKE) * shared as f64 / words().count() as f64 }
        }
        _ => {
            let [one, other] = [one, other].map(|key| key.original.trim_start_matches(room_prefix));
            strsim::sorensen_dice(&one.to_lowercase(), &other.to_lowercase())
        }
    }
}

/// Pairs those that are alike, the most alike first, and each at most once.
fn pair<'k>(room_prefix: &str, old: &[&'k EntryKey], new: &[&'k EntryKey]) -> Vec<(&'k EntryKey, &'k EntryKey)> {
    let all = old.iter().flat_map(|&from| new.iter().map(move |&to| (likeness(room_prefix, from, to), from, to)));
    let mut alike: Vec<_> = all.filter(|&(likeness, ..)| likeness >= ALIKE).collect();
    alike.order_by(|one, other| other.0.total_cmp(&one.0));
    let mut taken = BTreeSet::new();
    alike.retain(|&(_, from, to)| !taken.contains(to) && taken.insert(from) && taken.insert(to));
    alike.into_iter().map(|(_, from, to)| (from, to)).collect()
}
