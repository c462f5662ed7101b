//! Plays a walkthrough again, and finds the first move that goes otherwise.
//!
//! Text is not compared, things go by name, and each random event does as it did before. So rewording, renumbering
//! and new random events make no difference.

use super::Tester;
use super::text::{CARRIED, Effect, Move, NOWHERE, Walkthrough, one_line};
use super::turn::{PlayedTurn, Rolls};
use crate::analysis::effects::matter;
use crate::analysis::endings::Evidence;
use crate::formats::sck::CONDITIONS;
use crate::game::{Condition, Operand};
use crate::rules::Position;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Difference {
    /// From 1, or 0 for the opening.
    pub number: usize,
    /// Such as `move 14, UNLOCK CHEST: "Open chest" no longer goes to hall`.
    pub summary: String,
    /// The action that is most likely to blame, and a sentence about it.
    pub action: Option<usize>,
    pub cause: Option<String>,
    /// What the move did, and what it does now.
    pub before: Vec<String>,
    pub now: Vec<String>,
}

pub struct Replay {
    /// One for each move. After a difference, they go on as best they can.
    pub turns: Vec<PlayedTurn>,
    pub difference: Option<Difference>,
}

/// Works out which of today's rooms, or items, a walkthrough's names stand for.
#[derive(Clone, Default)]
struct Matching {
    /// From the walkthrough's names to today's.
    known: BTreeMap<String, String>,
}

impl Matching {
    /// A name that the game still has means what it did. Any other is taken for the first new name met in its place.
    fn new(recorded: &BTreeSet<&str>, today: impl Iterator<Item = String>) -> Self {
        Self { known: today.filter(|name| recorded.contains(name.as_str())).map(|name| (name.clone(), name)).collect() }
    }

    fn stands_for_something(&self, today: &str) -> bool {
        self.known.values().any(|known| known == today)
    }

    fn allows(&self, recorded: &str, today: &str) -> bool {
        self.known.get(recorded).map_or_else(|| !self.stands_for_something(today), |known| known == today)
    }

    fn pair(&mut self, recorded: &str, today: &str) -> bool {
        let is_allowed = self.allows(recorded, today);
        if is_allowed {
            self.known.insert(recorded.into(), today.into());
        }
        is_allowed
    }

    fn today<'a>(&'a self, recorded: &'a str) -> &'a str {
        self.known.get(recorded).map_or(recorded, String::as_str)
    }
}

#[derive(Clone)]
struct Matchings {
    places: Matching,
    items: Matching,
}

impl Tester<'_> {
    pub(super) fn replay(&self, walkthrough: &Walkthrough) -> Replay {
        let effects = || walkthrough.moves.iter().flat_map(|it| &it.effects);
        let (items, mut places): (BTreeSet<_>, BTreeSet<_>) = effects().filter_map(Effect::item).unzip();
        places.extend(effects().filter_map(Effect::room));
        let fixed = Matching { known: [CARRIED, NOWHERE].map(|name| (name.to_owned(), name.to_owned())).into() };
        let mut by_name = Matchings {
            places: Matching::new(&places, (0..=u8::MAX).map(|place| self.place_name(place))),
            items: Matching::new(&items, self.game.item_numbers().map(|item| self.item_name(item))),
        };
        let is_renamed = by_name.places.known.len() < places.len() || by_name.items.known.len() < items.len();
        by_name.places.known.extend(fixed.known.clone());
        let replay = self.replay_with(walkthrough, by_name);
        // With no source, names are made up from the text, so rewording one thing may pass its name to another.
        if replay.difference.is_some() && self.project.source.is_none() && is_renamed {
            let afresh = self.replay_with(walkthrough, Matchings { places: fixed, items: Matching::default() });
            return if afresh.difference.is_none() { afresh } else { replay };
        }
        replay
    }

    fn replay_with(&self, walkthrough: &Walkthrough, mut matchings: Matchings) -> Replay {
        let mut replay = Replay { turns: Vec::new(), difference: None };
        let mut position = self.rules.blank(self.project.settings.seed.map_or(1, u16::from));
        for (number, recorded) in walkthrough.moves.iter().enumerate() {
            let command = (number > 0).then_some(recorded.command.as_str());
            let as_before = |turn: PlayedTurn| {
                let mut paired = matchings.clone();
                self.compare(recorded, &position, &turn, &mut paired).is_ok().then_some((turn, paired))
            };
            let is_compared = walkthrough.is_recorded && replay.difference.is_none();
            let same = is_compared.then(|| self.outcomes(&position, command, &recorded.effects).find_map(as_before));
            let turn = if let Some((turn, paired)) = same.flatten() {
                matchings = paired;
                turn
            } else {
                let luck = if walkthrough.is_recorded { Rolls::Recorded(&recorded.effects, 0) } else { Rolls::Dice };
                let turn = self.play(&position, command, luck);
                if is_compared && let Err(change) = self.compare(recorded, &position, &turn, &mut matchings) {
                    replay.difference = Some(self.explain(number, recorded, &position, &turn, &change));
                }
                turn
            };
            position = turn.position.clone();
            replay.turns.push(turn);
        }
        replay
    }

    /// An error says what has changed.
    fn compare(
        &self,
        recorded: &Move,
        before: &Position,
        turn: &PlayedTurn,
        matchings: &mut Matchings,
    ) -> Result<(), String> {
        let (old, new) = (&recorded.effects, &turn.effects);
        for (effect, gained, lost) in [
            (Effect::UnknownWord, "the game no longer knows that verb", "the game now knows that verb"),
            (Effect::Over, "the game is over already", "the game is no longer over"),
            (Effect::Wins, "it now wins the game", "it no longer wins the game"),
            (Effect::Ends, "it now ends the game", "it no longer ends the game"),
        ] {
            // Which ending wins may only be a guess, which rewording can change.
            let has = |effects: &[Effect]| match effect {
                Effect::Wins if self.win.evidence == Evidence::Guess => false,
                Effect::Ends => effects.contains(&Effect::Wins) || effects.contains(&Effect::Ends),
                _ => effects.contains(&effect),
            };
            if has(old) != has(new) {
                return Err(if has(old) { lost } else { gained }.into());
            }
        }
        self.compare_rooms(old, new, &mut matchings.places)?;
        self.compare_items(old, before, new, matchings)?;
        self.compare_flags(old, new)?;
        let words = |effects: &[Effect]| effects.iter().find_map(Effect::action).map(|words| words.split(' ').count());
        if words(new) < words(old) {
            return Err("the action that answered it no longer does".into());
        }
        match self.silenced(recorded, turn) {
            Some(_) => Err("another action now answers it".into()),
            None => Ok(()),
        }
    }

    fn compare_rooms(&self, old: &[Effect], new: &[Effect], places: &mut Matching) -> Result<(), String> {
        match (old.iter().find_map(Effect::room), new.iter().find_map(Effect::room)) {
            (Some(old), Some(new)) if !places.pair(old, new) => {
                Err(format!("it leads to {new}, not {}", places.today(old)))
            }
            (Some(old), None) => Err(format!("it no longer leads to {}", places.today(old))),
            (None, Some(new)) => Err(format!("it now leads to {new}")),
            _ => Ok(()),
        }
    }

    /// An item that the walkthrough never had to do with may come and go, unless it is taken from the player.
    fn compare_items(
        &self,
        old: &[Effect],
        before: &Position,
        new: &[Effect],
        matchings: &mut Matchings,
    ) -> Result<(), String> {
        let Matchings { places, items } = matchings;
        let mut unmatched: Vec<_> = new.iter().filter_map(Effect::item).collect();
        for (item, place) in old.iter().filter_map(Effect::item) {
            let fits = |&(today, now): &(&str, &str)| items.allows(item, today) && places.allows(place, now);
            let Some(at) = unmatched.iter().position(fits) else {
                return Err(self.item_clause(items.today(item), "no longer", places.today(place)));
            };
            let (today, now) = unmatched.remove(at);
            items.pair(item, today);
            places.pair(place, now);
        }
        let was_carried = |name: &str| self.item_named(name).is_some_and(|item| before.carries(item));
        let extra = unmatched.into_iter().find(|(item, _)| items.stands_for_something(item) || was_carried(item));
        extra.map_or(Ok(()), |(item, place)| Err(self.item_clause(item, "now", place)))
    }

    fn item_named(&self, name: &str) -> Option<u8> {
        self.game.item_numbers().find(|&item| self.item_name(item) == name)
    }

    fn item_clause(&self, name: &str, when: &str, place: &str) -> String {
        let item = self
            .item_named(name)
            .map_or(name.into(), |item| format!("\"{}\"", one_line(&self.game.items[usize::from(item)].text)));
        match place {
            CARRIED => format!("{item} is {when} picked up"),
            NOWHERE => format!("{item} {when} leaves play"),
            _ => format!("{item} {when} goes to {place}"),
        }
    }

    /// A flag that has only a number, or whose name has gone, may be any of those that change in the same way.
    fn compare_flags(&self, old: &[Effect], new: &[Effect]) -> Result<(), String> {
        let mut unmatched: Vec<_> = new.iter().filter(|&effect| !old.contains(effect)).collect();
        for effect in old.iter().filter(|effect| !new.contains(effect)) {
            let Effect::Flag(name, set) = effect else { continue };
            let other = unmatched.iter().position(|it| matches!(it, Effect::Flag(_, now) if now == set));
            let other = other.filter(|_| !self.names.flags.contains(name));
            unmatched
                .remove(other.ok_or(format!("it no longer {} flag {name}", if *set { "sets" } else { "clears" }))?);
        }
        Ok(())
    }

    /// The lines that a command calls, and that did not fire.
    fn passed_over(&self, recorded: &Move, turn: &PlayedTurn) -> Vec<usize> {
        let Some(input) = self.rules.lexicon.parse(&recorded.command) else { return Vec::new() };
        self.rules
            .called(input)
            .flat_map(|chain| chain.lines.clone())
            .filter(|line| !turn.log.lines.contains(line))
            .collect()
    }

    /// One that would still say what the move used to. Then the new text is no rewording.
    fn silenced(&self, recorded: &Move, turn: &PlayedTurn) -> Option<usize> {
        self.passed_over(recorded, turn).into_iter().find(|&line| {
            let says = self.game.actions[line].messages();
            let texts: Vec<_> = says.map(|message| Effect::Says(one_line(&self.game.messages[message]))).collect();
            !texts.is_empty()
                && texts.iter().all(|text| recorded.effects.contains(text) && !turn.effects.contains(text))
        })
    }

    fn explain(
        &self,
        number: usize,
        recorded: &Move,
        before: &Position,
        turn: &PlayedTurn,
        change: &str,
    ) -> Difference {
        let is_unmet = |&line: &usize| !self.rules.is_ready(before, line);
        let fired = turn.log.lines.first().copied().filter(|&line| self.game.actions[line].verb != 0);
        let had_action = recorded.effects.iter().any(|effect| effect.action().is_some());
        let missed = self.silenced(recorded, turn).or_else(|| {
            let earlier = |line: &usize| had_action && fired.is_none_or(|fired| *line < fired);
            self.passed_over(recorded, turn).into_iter().filter(earlier).find(is_unmet)
        });
        let unmet = missed
            .and_then(|line| self.game.actions[line].conditions.iter().find(|&&it| !self.rules.holds(before, it)));
        let label = |line: usize| format!("Action {line}, {},", self.game.actions[line].label(self.game));
        let changes = |line: &&usize| matter(&self.game.actions[**line..=**line]);
        let culprit = turn.ending.map(|it| it.action).or(fired).or(turn.log.lines.iter().find(changes).copied());
        let (action, cause) = match missed.zip(unmet) {
            Some((line, &unmet)) => {
                (Some(line), Some(format!("{} does not fire, as it needs: {}.", label(line), self.source_of(unmet))))
            }
            None => (culprit, culprit.map(|line| format!("{} fires.", label(line)))),
        };
        let lines = |effects: &[Effect]| {
            effects.iter().filter(|it| !matches!(it, Effect::Luck(_))).map(Effect::to_string).collect()
        };
        let summary = match number {
            0 => format!("the opening: {change}"),
            _ => format!("move {number}, {}: {change}", recorded.command.to_uppercase()),
        };
        Difference { number, summary, action, cause, before: lines(&recorded.effects), now: lines(&turn.effects) }
    }

    fn source_of(&self, Condition { test, argument }: Condition) -> String {
        let word = CONDITIONS.iter().find(|(_, known)| *known == test).map_or("", |(word, _)| word);
        match test.operand() {
            None => word.into(),
            Some(Operand::Item) => format!("{word} {}", self.item_name(argument as u8)),
            Some(Operand::Room) => format!("{word} {}", self.place_name(argument as u8)),
            Some(Operand::Flag) => format!("{word} {}", self.flag_name(argument)),
            Some(_) => format!("{word} {argument}"),
        }
    }
}
