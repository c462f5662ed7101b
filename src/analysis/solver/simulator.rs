//! Plays the routine parts of a game by the real rules: walking to a room, picking up, making room and waiting.

use super::World;
use super::novelty::Clocks;
use crate::game::DROP;
use crate::rules::{Ending, Input, Observer, Position};
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};
use std::rc::Rc;

/// How often a step that bad luck made fatal is tried again, a turn later each time.
const RETRIES: u8 = 3;

/// Where play stands after some moves.
#[derive(Clone)]
pub struct PlayState {
    pub position: Position,
    pub ending: Option<Ending>,
    /// The line that the simulator is watching has fired.
    pub has_fired: bool,
    /// The counters that the last turn changed by itself.
    ticking: u32,
}

/// Some moves, and where they led.
#[derive(Clone)]
pub struct Playout {
    pub now: PlayState,
    pub moves: Vec<Input>,
}

impl Playout {
    pub fn from(position: &Position) -> Self {
        let now = PlayState { position: position.clone(), ending: None, has_fired: false, ticking: 0 };
        Self { now, moves: Vec::new() }
    }

    pub fn position(&self) -> &Position {
        &self.now.position
    }
}

/// What happened in one turn.
#[derive(Default)]
pub struct Events {
    has_fired: bool,
    pub was_overloaded: bool,
    /// The dice decided something that can change the position.
    pub took_luck: bool,
}

impl Observer for Simulator {
    fn fires(&mut self, action: usize) {
        self.ever_fired[action] = true;
        self.events.has_fired |= self.watched == Some(action);
    }

    fn is_overloaded(&mut self) {
        self.events.was_overloaded = true;
    }

    fn luck(&mut self, action: usize, rolled: bool) -> bool {
        self.events.took_luck |= self.world.moves.matters[action];
        rolled
    }
}

/// A room that a walk has reached: by `input`, after some idle turns, from an earlier stop.
struct Waypoint {
    now: PlayState,
    from: usize,
    idle_turns: u8,
    input: Input,
    turns: u16,
}

pub struct Simulator {
    pub world: Rc<World>,
    pub watched: Option<usize>,
    /// By item: which to keep when the hands are full. Those that are `needed` come first, and the later the more so.
    pub worths: Vec<u32>,
    pub needed: Vec<u8>,
    events: Events,
    /// How many turns have been played, in all.
    pub turns: u64,
    /// Set whenever the dice decide something.
    pub took_luck: bool,
    pub clocks: Clocks,
    /// By action and by room.
    pub ever_fired: Vec<bool>,
    pub ever_visited: Vec<bool>,
    /// Endings met for the first time, each with the moves from the start of its playout.
    pub new_endings: Vec<(Ending, Vec<Input>)>,
    known_endings: BTreeSet<Ending>,
    stops: Vec<Waypoint>,
    /// Passages to try: the least that the whole walk could take, the distance left, a stop and a passage from it.
    frontier: BinaryHeap<Reverse<(u16, u8, u16, u16)>>,
}

impl Simulator {
    pub fn new(world: Rc<World>) -> Self {
        Self {
            watched: None,
            worths: Vec::new(),
            needed: Vec::new(),
            events: Events::default(),
            turns: 0,
            took_luck: false,
            clocks: Clocks::default(),
            ever_fired: vec![false; world.game.actions.len()],
            ever_visited: vec![false; world.game.rooms.len()],
            new_endings: Vec::new(),
            known_endings: BTreeSet::new(),
            stops: Vec::new(),
            frontier: BinaryHeap::new(),
            world,
        }
    }

    fn step(&mut self, now: &mut PlayState, input: Input) -> Events {
        let (world, counters) = (Rc::clone(&self.world), now.position.counters);
        now.ending = world.rules.step(&mut now.position, input, self);
        let events = std::mem::take(&mut self.events);
        now.has_fired |= events.has_fired;
        let ticked = std::mem::take(&mut now.ticking);
        if counters != now.position.counters && (input == world.moves.idle || input.direction().is_some()) {
            let pairs = counters.iter().zip(&now.position.counters);
            now.ticking = pairs.rev().fold(0, |bits, (before, after)| bits << 1 | u32::from(before != after));
            for clock in (0..counters.len()).filter(|clock| (ticked & now.ticking) >> clock & 1 == 1) {
                self.clocks.note_tick(clock, now.position.counters[clock] > counters[clock]);
            }
        }
        self.turns += 1;
        self.took_luck |= events.took_luck;
        self.ever_visited[usize::from(now.position.room)] = true;
        events
    }

    /// Plays one move, unless the game is over.
    pub fn play(&mut self, playout: &mut Playout, input: Input) -> Events {
        if playout.position().over {
            return Events::default();
        }
        let events = self.step(&mut playout.now, input);
        playout.moves.push(input);
        if let Some(ending) = playout.now.ending.filter(|&ending| self.known_endings.insert(ending)) {
            self.new_endings.push((ending, playout.moves.clone()));
        }
        events
    }

    pub fn idle(&mut self, playout: &mut Playout, turns: u8) {
        (0..turns).for_each(|_| _ = self.play(playout, self.world.moves.idle));
    }

    /// Keeps the moves that `play` makes only if it gives true.
    pub fn try_out(&mut self, playout: &mut Playout, play: impl FnOnce(&mut Self, &mut Playout) -> bool) -> bool {
        let (before, length) = (playout.now.clone(), playout.moves.len());
        let has_worked = play(self, playout);
        if !has_worked {
            playout.now = before;
            playout.moves.truncate(length);
        }
        has_worked
    }

    /// Lets turns go by until something holds. If it never does, the playout is left as it was.
    pub fn wait(&mut self, playout: &mut Playout, most_turns: u16, is_done: impl Fn(&PlayState) -> bool) -> bool {
        self.try_out(playout, |simulator, playout| {
            for _ in 0..most_turns {
                if is_done(&playout.now) || playout.position().over {
                    break;
                }
                simulator.idle(playout, 1);
            }
            is_done(&playout.now)
        })
    }

    pub fn walk_to(&mut self, playout: &mut Playout, room: u8) -> bool {
        self.walk(playout, Some(room), |now| now.position.room == room && !now.position.over)
    }

    /// Walks by the shortest way to where something holds, which is in `room` if that is known.
    pub fn walk(&mut self, playout: &mut Playout, room: Option<u8>, has_arrived: impl Fn(&PlayState) -> bool) -> bool {
        if has_arrived(&playout.now) {
            return true;
        }
        let world = Rc::clone(&self.world);
        let mut visited = [false; 256];
        self.stops.clear();
        self.frontier.clear();
        let mut stop =
            Some(Waypoint { now: playout.now.clone(), from: 0, idle_turns: 0, input: world.moves.idle, turns: 0 });
        loop {
            if let Some(stop) = stop.take() {
                let position = &stop.now.position;
                let is_new = !position.over && !std::mem::replace(&mut visited[usize::from(position.room)], true);
                for (number, passage) in (0..).zip(&world.moves.passages[usize::from(position.room)]) {
                    if is_new && passage.action.is_none_or(|action| world.rules.is_ready(position, action)) {
                        let left = room.map_or(0, |room| world.moves.distance(passage.to, room));
                        let least = stop.turns + u16::from(left);
                        self.frontier.push(Reverse((least, left, self.stops.len() as u16, number)));
                    }
                }
                self.stops.extend(is_new.then_some(stop));
            }
            let Some(Reverse((.., from, number))) = self.frontier.pop() else { return false };
            let passages = &world.moves.passages[usize::from(self.stops[usize::from(from)].now.position.room)];
            let passage = passages[usize::from(number)];
            if visited[usize::from(passage.to)] {
                continue;
            }
            let next = self.pass(from.into(), passage.input, passage.to);
            if let Some(ending) = next.now.ending.filter(|&ending| self.known_endings.insert(ending)) {
                self.new_endings.push((ending, [playout.moves.clone(), self.way_to(&next)].concat()));
            }
            if has_arrived(&next.now) {
                playout.moves.extend(self.way_to(&next));
                playout.now = next.now;
                return true;
            }
            stop = Some(next);
        }
    }

    fn pass(&mut self, from: usize, input: Input, to: u8) -> Waypoint {
        let mut idle_turns = 0;
        loop {
            let mut now = self.stops[from].now.clone();
            (0..idle_turns).for_each(|_| _ = self.step(&mut now, self.world.moves.idle));
            let can_move = !now.position.over;
            let took_luck = can_move && self.step(&mut now, input).took_luck;
            if !took_luck || !now.position.over && now.position.room == to || idle_turns == RETRIES {
                now.ending = now.ending.filter(|_| can_move);
                let turns = self.stops[from].turns + u16::from(idle_turns) + 1;
                return Waypoint { now, from, idle_turns, input, turns };
            }
            idle_turns += 1;
        }
    }

    fn way_to<'a>(&'a self, mut stop: &'a Waypoint) -> Vec<Input> {
        let mut moves = Vec::new();
        while stop.turns > 0 {
            moves.push(stop.input);
            moves.extend(std::iter::repeat_n(self.world.moves.idle, stop.idle_turns.into()));
            stop = &self.stops[stop.from];
        }
        moves.reverse();
        moves
    }

    /// Plays a move, and keeps it only if it has the result that is wanted.
    pub fn attempt(&mut self, playout: &mut Playout, input: Input, is_right: impl Fn(&Position) -> bool) -> bool {
        self.try_out(playout, |simulator, playout| {
            simulator.play(playout, input);
            is_right(playout.position())
        })
    }

    /// Puts an item down, if that leaves it, and the player, in this room.
    pub fn drop(&mut self, playout: &mut Playout, item: u8) -> bool {
        let room = playout.position().room;
        self.world.rules.lexicon.noun_of(item).is_some_and(|noun| {
            self.attempt(playout, Input { verb: DROP, noun }, |after| after.place(item) == room && after.room == room)
        })
    }

    /// Puts down whichever item is worth least.
    pub fn make_room(&mut self, playout: &mut Playout) -> bool {
        let mut carried: Vec<_> =
            self.world.game.item_numbers().filter(|&item| playout.position().carries(item)).collect();
        carried
            .sort_by_key(|&item| (self.needed.iter().rposition(|&it| it == item), self.worths.get(usize::from(item))));
        carried.into_iter().any(|item| self.drop(playout, item))
    }

    /// Leaves an item in a room, if it is not there already.
    pub fn bring(&mut self, playout: &mut Playout, item: u8, room: u8) -> bool {
        playout.position().place(item) == room
            || self.fetch(playout, item) && self.walk_to(playout, room) && self.drop(playout, item)
    }

    /// Walks to an item and picks it up.
    pub fn fetch(&mut self, playout: &mut Playout, item: u8) -> bool {
        let world = Rc::clone(&self.world);
        let room = Some(playout.position().place(item)).filter(|&room| usize::from(room) < world.game.rooms.len());
        if room.is_some() && !self.walk(playout, room, |now| now.position.is_present(item) && !now.position.over) {
            return false;
        }
        if playout.position().carries(item) {
            return true;
        }
        while world.rules.hands_are_full(playout.position()) && self.make_room(playout) {}
        let takes = &world.moves.takes[usize::from(item)];
        takes.iter().any(|&input| self.attempt(playout, input, |after| after.carries(item)))
    }
}
