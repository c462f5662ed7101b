//! The solver's long moves. A macro action fetches what a deed needs, walks to the right room, and does it.

use super::World;
use super::simulator::{PlayState, Playout, Simulator};
use crate::analysis::effects::{moves_player, tests_counter};
use crate::analysis::relaxation::{PlanStep, Relaxation, RuleId};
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
pub enum Aim {
    Deed(RuleId, PlanStep),
    /// The same, with the items at hand for the automatic actions that it sets off.
    DeedAndSequels(RuleId, PlanStep),
    Item(u8),
    Room(u8),
    Move(Input),
    /// Until anything changes.
    #[default]
    Wait,
}

#[derive(Default)]
pub struct MacroAction {
    aim: Aim,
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

/// Ways to vary a macro action, so that the dice fall differently.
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
            if let PlanStep::Fire { action, head, .. } = step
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

impl MacroAction {
    /// The relaxation has just explored this position.
    pub fn new(world: &World, relaxation: &Relaxation, position: &Position, aim: Aim) -> Self {
        let (aim, sequels) = match aim {
            Aim::DeedAndSequels(rule, step) => (Aim::Deed(rule, step), sequels(world, relaxation, rule)),
            _ => (aim, Vec::new()),
        };
        let mut new = Self { aim, ..Self::default() };
        let steps = match aim {
            Aim::Deed(rule, _) => relaxation.steps_to_deed(rule),
            Aim::Item(item) => relaxation.steps_to_item(item),
            Aim::Room(room) => relaxation.steps_to_room(room),
            _ => Vec::new(),
        };
        for step in steps {
            match step {
                PlanStep::Take(item) => new.fetch.push(item),
                PlanStep::Drop(item) => new.leave.push(item),
                PlanStep::Stand(room) => new.room = Some(room),
                _ => {}
            }
        }
        match aim {
            Aim::Room(room) | Aim::Deed(_, PlanStep::Bring(_, room)) => new.room = Some(room),
            Aim::Deed(_, PlanStep::Fire { action, head, room }) => {
                new.room = room.or(new.room);
                let mut lines = [vec![head], sequels].concat();
                if let Some(spare) = spare_room(&world.game.actions[head..action], position) {
                    let tested = world.game.actions[action].conditions.iter().filter(|it| it.test == Test::Here);
                    new.plant = tested.map(|it| (it.argument as u8, spare)).collect();
                    new.fetch.retain(|&item| !new.plant.contains(&(item, spare)));
                } else {
                    lines.insert(1, action);
                }
                new.gather(world, relaxation, position, &lines);
            }
            _ => {}
        }
        new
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

    pub fn run(&self, simulator: &mut Simulator, from: &Position, delays: Delays) -> Option<Playout> {
        simulator.needed.clone_from(&self.fetch);
        simulator.watched = if let Aim::Deed(_, step) = self.aim { step.action() } else { None };
        let mut playout = Playout::from(from);
        simulator.idle(&mut playout, delays.before_setting_out);
        if !self.plant.iter().all(|&(item, room)| simulator.bring(&mut playout, item, room)) {
            return None;
        }
        let first_try = self.carry_out(simulator, playout.clone(), &[], delays.on_arrival);
        if self.deliver.len() < 2 || first_try.as_ref().is_some_and(|playout| playout.now.has_fired) {
            return first_try;
        }
        // The items may be too many to carry at once, or may not go together.
        let room = self.destination(&playout).unwrap_or(from.room);
        let is_delivered = self.deliver.iter().all(|&item| simulator.bring(&mut playout, item, room));
        let second_try = is_delivered.then(|| self.carry_out(simulator, playout, &self.deliver, delays.on_arrival));
        second_try.flatten().filter(|playout| playout.now.has_fired).or(first_try)
    }

    fn carry_out(
        &self,
        simulator: &mut Simulator,
        mut playout: Playout,
        delivered: &[u8],
        delay: u8,
    ) -> Option<Playout> {
        for &item in self.fetch.iter().filter(|item| !delivered.contains(item)) {
            if !playout.now.has_fired && !simulator.fetch(&mut playout, item) {
                return None;
            }
        }
        // What must be put down is better left at the end of the way, unless it is what bars the way.
        let laden = (!self.leave.is_empty()).then(|| playout.clone());
        if self.finish(simulator, &mut playout, delay) {
            return Some(playout);
        }
        let mut playout = laden?;
        self.unload(simulator, &mut playout);
        self.finish(simulator, &mut playout, delay).then_some(playout)
    }

    fn destination(&self, playout: &Playout) -> Option<u8> {
        self.room.or(self.beside.map(|item| playout.position().place(item)))
    }

    fn unload(&self, simulator: &mut Simulator, playout: &mut Playout) {
        for &item in &self.leave {
            if playout.position().carries(item) {
                simulator.drop(playout, item);
            }
        }
    }

    fn finish(&self, simulator: &mut Simulator, playout: &mut Playout, delay: u8) -> bool {
        let room = self.destination(playout);
        let has_arrived = |now: &PlayState| now.has_fired || Some(now.position.room) == room && !now.position.over;
        if room.is_some() && !simulator.walk(playout, room, has_arrived) {
            return false;
        }
        simulator.idle(playout, delay);
        match self.aim {
            Aim::Deed(_, PlanStep::Fire { action, head, .. }) => return self.fire(simulator, playout, [head, action]),
            Aim::Deed(_, PlanStep::Bring(item, _)) => {
                let noun = simulator.world.rules.lexicon.noun_of(item).unwrap_or(0);
                // Of several items with one noun, the lowest is dropped first.
                for _ in 0..simulator.world.rules.lexicon.items_named(noun).len() {
                    if playout.position().carries(item) {
                        simulator.play(playout, Input { verb: DROP, noun });
                    }
                }
            }
            Aim::Move(input) => _ = simulator.play(playout, input),
            Aim::Wait => {
                let start = playout.position().clone();
                let has_changed = |PlayState { position, .. }: &PlayState| {
                    (position.room, position.flags, position.places()) != (start.room, start.flags, start.places())
                };
                return simulator.wait(playout, LONG_WAIT, has_changed);
            }
            _ => {}
        }
        true
    }

    fn fire(&self, simulator: &mut Simulator, playout: &mut Playout, lines: [usize; 2]) -> bool {
        let (world, [head, _]) = (Rc::clone(&simulator.world), lines);
        let call = world.moves.calls[head];
        let is_due = |now: &PlayState| {
            let mut rivals = call.iter().flat_map(|&input| world.rules.rivals(input, head));
            let is_ready = |action| world.rules.is_ready(&now.position, action);
            now.has_fired || !now.position.over && is_ready(head) && !rivals.any(is_ready)
        };
        if !playout.now.has_fired {
            self.unload(simulator, playout);
        }
        let conditions = || lines.iter().flat_map(|&line| &world.game.actions[line].conditions);
        if conditions().any(|condition| condition.test == Test::EmptyHanded) {
            while simulator.make_room(playout) {}
        }
        let counts = conditions().any(tests_counter);
        let is_free_to_roam = self.room.is_none() && self.beside.is_none() && !counts;
        let mut is_set = is_due(&playout.now) || is_free_to_roam && simulator.walk(playout, None, is_due);
        let Some(input) = call else {
            let patience = match world.game.actions[head].noun {
                _ if counts => LONG_WAIT,
                ..100 => DICE_WAIT,
                _ => SHORT_WAIT,
            };
            return simulator.wait(playout, patience, |now| now.has_fired) || is_set;
        };
        is_set = is_set || counts && simulator.wait(playout, LONG_WAIT, is_due);
        while is_set && !playout.now.has_fired {
            let before = playout.clone();
            if !simulator.play(playout, input).was_overloaded {
                break;
            }
            *playout = before;
            is_set = simulator.make_room(playout);
        }
        is_set
    }
}
