//! The solver's long moves. An errand fetches what a deed needs, walks to the right room, and does it.

use super::World;
use super::walker::{Moment, Trip, Walker};
use crate::analysis::effects::{moves_player, tests_counter};
use crate::analysis::relaxation::{Relaxation, RuleId, Step};
use crate::game::{Action, Command, Condition, DROP, Op, Test};
use crate::rules::{Input, Position};
use std::collections::BTreeSet;
use std::rc::Rc;

/// How many turns to wait for a counter, for the dice, and for anything else.
const LONG_WAIT: u16 = 250;
const DICE_WAIT: u16 = 50;
const SHORT_WAIT: u16 = 2;

/// Something to try from a position.
#[derive(Clone, Copy, Default)]
pub enum Target {
    Deed(RuleId, Step),
    /// The same, with the items at hand for the automatic actions that it sets off.
    DeedAndSequels(RuleId, Step),
    Item(u8),
    Room(u8),
    Move(Input),
    /// Until anything changes.
    #[default]
    Wait,
}

#[derive(Default)]
pub struct Errand {
    target: Target,
    /// To pick up or keep in hand, in order.
    fetch: Vec<u8>,
    /// To put down.
    leave: Vec<u8>,
    /// Those that it is enough to have in the room.
    deliver: Vec<u8>,
    /// Items to be left beforehand in another room, where the chain will look for them.
    plant: Vec<(u8, u8)>,
    room: Option<u8>,
    /// An item that is not to be moved, and so shows where to go.
    beside: Option<u8>,
}

/// Ways to vary an errand, so that the dice fall differently.
#[derive(Clone, Copy, Default)]
pub struct Delays {
    pub before_setting_out: u8,
    pub on_arrival: u8,
}

/// The lines of the planned automatic actions that a deed sets off, if they want any item at hand.
pub fn sequels(world: &World, relaxation: &Relaxation, deed: RuleId) -> Vec<usize> {
    let (mut deeds, mut lines) = (vec![deed], Vec::new());
    while let Some(deed) = deeds.pop() {
        for (rule, step) in relaxation.planned_sequels(deed) {
            if let Step::Fire { action, head, .. } = step
                && world.game.actions[head].verb == 0
                && !lines.contains(&action)
            {
                lines.extend([head, action]);
                deeds.push(rule);
            }
        }
    }
    let wants_item = |it: &Condition| matches!(it.test, Test::Here | Test::Present | Test::Carried);
    lines.retain(|&line| world.game.actions[line].conditions.iter().any(wants_item));
    lines
}

/// The spare room that some lines leave the player in, if a swap with it is their one move.
fn spare_room(lines: &[Action], position: &Position) -> Option<u8> {
    let moves: Vec<_> = lines.iter().flat_map(|line| &line.commands).filter(|command| moves_player(command)).collect();
    match moves[..] {
        [Command { op: Op::SwapRoom, .. }] => Some(position.spare_rooms[0]),
        [Command { op: Op::SwapSpareRoom, operands }] => Some(position.spare_rooms[1 + operands[0] as usize]),
        _ => None,
    }
}

impl Errand {
    /// The relaxation has just explored this position.
    pub fn new(world: &World, relaxation: &Relaxation, position: &Position, target: Target) -> Self {
        let (target, sequels) = match target {
            Target::DeedAndSequels(rule, step) => (Target::Deed(rule, step), sequels(world, relaxation, rule)),
            _ => (target, Vec::new()),
        };
        let mut errand = Self { target, ..Self::default() };
        let steps = match target {
            Target::Deed(rule, _) => relaxation.steps_to_deed(rule),
            Target::Item(item) => relaxation.steps_to_item(item),
            Target::Room(room) => relaxation.steps_to_room(room),
            _ => Vec::new(),
        };
        for step in steps {
            match step {
                Step::Take(item) => errand.fetch.push(item),
                Step::Drop(item) => errand.leave.push(item),
                Step::Stand(room) => errand.room = Some(room),
                _ => {}
            }
        }
        match target {
            Target::Room(room) | Target::Deed(_, Step::Bring(_, room)) => errand.room = Some(room),
            Target::Deed(_, Step::Fire { action, head, room }) => {
                errand.room = room.or(errand.room);
                let mut lines = [vec![head], sequels].concat();
                if let Some(spare) = spare_room(&world.game.actions[head..action], position) {
                    let tested = world.game.actions[action].conditions.iter().filter(|it| it.test == Test::Here);
                    errand.plant = tested.map(|it| (it.argument as u8, spare)).collect();
                    errand.fetch.retain(|&item| !errand.plant.contains(&(item, spare)));
                } else {
                    lines.insert(1, action);
                }
                errand.gather(world, relaxation, position, &lines);
            }
            _ => {}
        }
        errand
    }

    /// Has the items that some lines want together brought to the one that is hardest to move.
    fn gather(&mut self, world: &World, relaxation: &Relaxation, position: &Position, lines: &[usize]) {
        let conditions = lines.iter().flat_map(|&line| &world.game.actions[line].conditions);
        let held = conditions.clone().filter(|it| it.test == Test::Carried).map(|it| it.argument as u8);
        let held: Vec<_> = held.filter(|&item| relaxation.taking_rank(item).is_some()).collect();
        let near = conditions.filter(|condition| matches!(condition.test, Test::Here | Test::Present));
        let loose = near.clone().map(|it| it.argument as u8).filter(|&item| !position.carries(item));
        let loose: Vec<_> = loose.filter(|item| !self.fetch.contains(item)).collect();
        if self.room.is_none() {
            self.beside = loose.iter().copied().max_by_key(|&item| relaxation.taking_rank(item).unwrap_or(u32::MAX));
        }
        let room = self.room.or(self.beside.map(|item| position.place(item)));
        for condition in near {
            let item = condition.argument as u8;
            if Some(position.place(item)) != room && relaxation.taking_rank(item).is_some() {
                self.fetch.push(item);
                self.deliver.extend((!held.contains(&item)).then_some(item));
                self.leave.extend((condition.test == Test::Here).then_some(item));
            }
        }
        self.fetch.extend(held);
        let mut listed = BTreeSet::new();
        self.fetch.retain(|&item| listed.insert(item));
    }

    pub fn run(&self, walker: &mut Walker, from: &Position, delays: Delays) -> Option<Trip> {
        walker.needed.clone_from(&self.fetch);
        walker.watched = if let Target::Deed(_, step) = self.target { step.action() } else { None };
        let mut trip = Trip::from(from);
        walker.idle(&mut trip, delays.before_setting_out);
        if !self.plant.iter().all(|&(item, room)| walker.bring(&mut trip, item, room)) {
            return None;
        }
        let first_try = self.carry_out(walker, trip.clone(), &[], delays.on_arrival);
        if self.deliver.len() < 2 || first_try.as_ref().is_some_and(|trip| trip.now.has_fired) {
            return first_try;
        }
        // The items may be too many to carry at once, or may not go together.
        let room = self.destination(&trip).unwrap_or(from.room);
        let is_delivered = self.deliver.iter().all(|&item| walker.bring(&mut trip, item, room));
        let second_try = is_delivered.then(|| self.carry_out(walker, trip, &self.deliver, delays.on_arrival));
        second_try.flatten().filter(|trip| trip.now.has_fired).or(first_try)
    }

    fn carry_out(&self, walker: &mut Walker, mut trip: Trip, delivered: &[u8], delay: u8) -> Option<Trip> {
        for &item in self.fetch.iter().filter(|item| !delivered.contains(item)) {
            if !trip.now.has_fired && !walker.fetch(&mut trip, item) {
                return None;
            }
        }
        // What must be put down is better left at the end of the way, unless it is what bars the way.
        let laden = (!self.leave.is_empty()).then(|| trip.clone());
        if self.finish(walker, &mut trip, delay) {
            return Some(trip);
        }
        let mut trip = laden?;
        self.unload(walker, &mut trip);
        self.finish(walker, &mut trip, delay).then_some(trip)
    }

    fn destination(&self, trip: &Trip) -> Option<u8> {
        self.room.or(self.beside.map(|item| trip.position().place(item)))
    }

    fn unload(&self, walker: &mut Walker, trip: &mut Trip) {
        for &item in &self.leave {
            if trip.position().carries(item) {
                walker.drop(trip, item);
            }
        }
    }

    fn finish(&self, walker: &mut Walker, trip: &mut Trip, delay: u8) -> bool {
        let room = self.destination(trip);
        let has_arrived = |now: &Moment| now.has_fired || Some(now.position.room) == room && !now.position.over;
        if room.is_some() && !walker.walk(trip, room, has_arrived) {
            return false;
        }
        walker.idle(trip, delay);
        match self.target {
            Target::Deed(_, Step::Fire { action, head, .. }) => return self.fire(walker, trip, [head, action]),
            Target::Deed(_, Step::Bring(item, _)) => {
                let noun = walker.world.rules.lexicon.noun_of(item).unwrap_or(0);
                // Of several items with one noun, the lowest is dropped first.
                for _ in 0..walker.world.rules.lexicon.items_named(noun).len() {
                    if trip.position().carries(item) {
                        walker.play(trip, Input { verb: DROP, noun });
                    }
                }
            }
            Target::Move(input) => _ = walker.play(trip, input),
            Target::Wait => {
                let start = trip.position().clone();
                let has_changed = |Moment { position, .. }: &Moment| {
                    (position.room, position.flags, position.places()) != (start.room, start.flags, start.places())
                };
                return walker.wait(trip, LONG_WAIT, has_changed);
            }
            _ => {}
        }
        true
    }

    fn fire(&self, walker: &mut Walker, trip: &mut Trip, lines: [usize; 2]) -> bool {
        let (world, [head, _]) = (Rc::clone(&walker.world), lines);
        let call = world.moves.calls[head];
        let is_due = |now: &Moment| {
            let mut rivals = call.iter().flat_map(|&input| world.rules.rivals(input, head));
            let is_ready = |action| world.rules.is_ready(&now.position, action);
            now.has_fired || !now.position.over && is_ready(head) && !rivals.any(is_ready)
        };
        if !trip.now.has_fired {
            self.unload(walker, trip);
        }
        let conditions = || lines.iter().flat_map(|&line| &world.game.actions[line].conditions);
        if conditions().any(|condition| condition.test == Test::EmptyHanded) {
            while walker.make_room(trip) {}
        }
        let counts = conditions().any(tests_counter);
        let is_free_to_roam = self.room.is_none() && self.beside.is_none() && !counts;
        let mut is_set = is_due(&trip.now) || is_free_to_roam && walker.walk(trip, None, is_due);
        let Some(input) = call else {
            let patience = match world.game.actions[head].noun {
                _ if counts => LONG_WAIT,
                ..100 => DICE_WAIT,
                _ => SHORT_WAIT,
            };
            return walker.wait(trip, patience, |now| now.has_fired) || is_set;
        };
        is_set = is_set || counts && walker.wait(trip, LONG_WAIT, is_due);
        while is_set && !trip.now.has_fired {
            let before = trip.clone();
            if !walker.play(trip, input).was_overloaded {
                break;
            }
            *trip = before;
            is_set = walker.make_room(trip);
        }
        is_set
    }
}
