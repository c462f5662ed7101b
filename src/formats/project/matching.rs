//! Works out which room or item of an edited game is which of the game before the edit.
//!
//! No one sign will do: a name can be changed or typed through another's, and the rooms of a maze share a text. So
//! each sign scores, and two things are paired only when they score enough and nothing else comes near.

use crate::formats::sck::Names;
use crate::game::{Game, Item, NOWHERE, Room};
use std::collections::BTreeSet;

/// A name or a text that is the same is enough. All the other signs together are not.
const ENOUGH: u32 = 8;
/// How far a pair must be ahead of every other pair that has one of its things.
const LEAD: u32 = 2;
const SAME_NAME: u32 = 8;
const SIMILAR_NAME: u32 = 1;
/// More than the name, since a picture shows what the text describes.
const SAME_TEXT: u32 = 10;
const SAME_COMMON_TEXT: u32 = 5;
/// By how alike two texts are, from 0 to 1.
const SIMILAR_TEXT: [(f64, u32); 2] = [(0.8, 6), (0.5, 3)];
/// For standing as far from the nearest paired thing on one side, or on both.
const SAME_PLACE: [u32; 3] = [0, 1, 3];
/// For each of [`Thing::links`] in which the two have something in common.
const SAME_LINK: u32 = 1;
/// With more pairs than this to weigh, a game is far past the limits, and only unchanged things are paired.
const MOST_PAIRS: usize = 1 << 16;

/// What became of one game's rooms or items.
pub struct Matches {
    /// By old number, the new one. `None` if the thing has gone, or if there is doubt.
    pub successors: Vec<Option<usize>>,
    /// The new numbers of things that are like no old one.
    pub added: BTreeSet<usize>,
}

struct Thing<'a> {
    name: &'a str,
    text: &'a str,
    /// For a room: its exits, the exits that lead to it, and its items. For an item: where it starts, and its noun.
    links: [BTreeSet<(usize, &'a str)>; 3],
}

type NamedGame<'a> = (&'a Game, &'a Names);

pub fn rooms(old: NamedGame, new: NamedGame) -> Matches {
    pair(&room_things(old), &room_things(new))
}

pub fn items(old: NamedGame, new: NamedGame) -> Matches {
    pair(&item_things(old), &item_things(new))
}

fn name(names: &[String], number: impl Into<usize>) -> &str {
    names.get(number.into()).map_or("", String::as_str)
}

fn room_things<'a>((game, names): NamedGame<'a>) -> Vec<Thing<'a>> {
    let rooms = game.rooms.iter().enumerate();
    let thing = |(number, room): (usize, &'a Room)| Thing {
        name: name(&names.rooms, number),
        text: &room.text,
        links: Default::default(),
    };
    let mut things: Vec<_> = rooms.clone().map(thing).collect();
    for (from, room) in rooms {
        for (direction, &to) in room.exits.iter().enumerate().filter(|&(_, &to)| to != NOWHERE) {
            things[from].links[0].insert((direction, name(&names.rooms, to)));
            if let Some(to) = things.get_mut(usize::from(to)) {
                to.links[1].insert((direction, name(&names.rooms, from)));
            }
        }
    }
    for (number, item) in game.items.iter().enumerate() {
        if let Some(room) = things.get_mut(usize::from(item.start)) {
            room.links[2].insert((0, name(&names.items, number)));
        }
    }
    things
}

fn item_things<'a>((game, names): NamedGame<'a>) -> Vec<Thing<'a>> {
    let thing = |(number, item): (usize, &'a Item)| {
        let noun = item.noun.iter().map(|noun| (0, noun.as_str())).collect();
        let links = [[(0, name(&names.rooms, item.start))].into(), noun, BTreeSet::new()];
        Thing { name: name(&names.items, number), text: &item.text, links }
    };
    game.items.iter().enumerate().map(thing).collect()
}

fn pair(old: &[Thing], new: &[Thing]) -> Matches {
    let mut pairing = Pairing { old, new, successors: vec![None; old.len()], predecessors: vec![None; new.len()] };
    let is_only = |things: &[Thing], like: &Thing| things.iter().filter(|other| other.is_same(like)).count() == 1;
    for (from, thing) in old.iter().enumerate() {
        let to = new.iter().position(|other| other.is_same(thing));
        if let Some(to) = to.filter(|_| is_only(old, thing) && is_only(new, thing)) {
            pairing.join(from, to);
        }
    }
    // Each pair that is settled takes rivals away from the others, and gives them a neighbour to be placed by.
    loop {
        let candidates = pairing.candidates();
        let leads = |&&(score, from, to): &&(u32, usize, usize)| {
            let mut rivals = candidates.iter().filter(|other| (other.1 == from) != (other.2 == to));
            rivals.all(|rival| rival.0 + LEAD <= score)
        };
        let is_unchanged = |&&(_, from, to): &&(u32, usize, usize)| old[from].is_same(&new[to]);
        // Things that are alike in both name and text can be told apart only by their order.
        let mut settled: Vec<_> = candidates.iter().filter(leads).collect();
        if settled.is_empty() {
            settled.extend(candidates.iter().find(is_unchanged));
        }
        if settled.is_empty() {
            let is_added = |&to: &usize| pairing.predecessors[to].is_none() && candidates.iter().all(|it| it.2 != to);
            return Matches { added: (0..new.len()).filter(is_added).collect(), successors: pairing.successors };
        }
        settled.into_iter().for_each(|&(_, from, to)| pairing.join(from, to));
    }
}

impl Thing<'_> {
    fn is_same(&self, other: &Self) -> bool {
        self.name == other.name && self.text == other.text
    }
}

struct Pairing<'p, 'a> {
    old: &'p [Thing<'a>],
    new: &'p [Thing<'a>],
    successors: Vec<Option<usize>>,
    predecessors: Vec<Option<usize>>,
}

impl Pairing<'_, '_> {
    fn join(&mut self, from: usize, to: usize) {
        (self.successors[from], self.predecessors[to]) = (Some(to), Some(from));
    }

    /// The score, old number and new number of each pair of unpaired things that scores enough.
    fn candidates(&self) -> Vec<(u32, usize, usize)> {
        let unpaired = |partners: &[Option<usize>]| (0..partners.len()).filter(|&at| partners[at].is_none()).collect();
        let (old, new): (Vec<_>, Vec<_>) = (unpaired(&self.successors), unpaired(&self.predecessors));
        if old.len() * new.len() > MOST_PAIRS {
            return Vec::new();
        }
        let pairs = old.iter().flat_map(|&from| new.iter().map(move |&to| (self.score(from, to), from, to)));
        pairs.filter(|&(score, ..)| score >= ENOUGH).collect()
    }

    fn score(&self, from: usize, to: usize) -> u32 {
        let (old, new) = (&self.old[from], &self.new[to]);
        let name = match strsim::sorensen_dice(old.name, new.name) {
            _ if old.name == new.name => SAME_NAME,
            0.5.. => SIMILAR_NAME,
            _ => 0,
        };
        let is_common = |things: &[Thing]| things.iter().filter(|thing| thing.text == old.text).count() > 1;
        let text = match strsim::sorensen_dice(old.text, new.text) {
            _ if old.text != new.text && (old.text.is_empty() || new.text.is_empty()) => 0,
            _ if old.text == new.text && (old.text.is_empty() || is_common(self.old) || is_common(self.new)) => {
                SAME_COMMON_TEXT
            }
            _ if old.text == new.text => SAME_TEXT,
            likeness => SIMILAR_TEXT.iter().find(|&&(least, _)| likeness >= least).map_or(0, |&(_, score)| score),
        };
        let links = old.links.iter().zip(&new.links).filter(|(old, new)| !old.is_disjoint(new)).count();
        name + text + SAME_PLACE[self.sides_in_place(from, to)] + SAME_LINK * links as u32
    }

    /// On how many sides the two are the same number of steps from a pair, or from the end of the list.
    fn sides_in_place(&self, from: usize, to: usize) -> usize {
        let is_in_place = |direction: isize| {
            let nearest = |partners: &[Option<usize>], start: usize| {
                let at = |steps: isize| start.checked_add_signed(steps * direction).filter(|&at| at < partners.len());
                let steps = (1..).find(|&steps| at(steps).is_none_or(|at| partners[at].is_some())).unwrap_or(0);
                (steps, at(steps))
            };
            let (steps, neighbour) = nearest(&self.successors, from);
            (steps, neighbour.and_then(|at| self.successors[at])) == nearest(&self.predecessors, to)
        };
        [-1, 1].into_iter().filter(|&direction| is_in_place(direction)).count()
    }
}
