//! One search for an ending, by macro actions. It dives while the estimate falls, and otherwise shares its effort among
//! positions at every distance from the goal, the newest kinds first, since the mistake may have been made long ago.

use super::macro_action::{self, Aim, Delays, MacroAction};
use super::novelty::{self, Features, Novelty, TimeLeft};
use super::simulator::Playout;
use super::{Outcome, Solver, World};
use crate::analysis::relaxation::{Estimate, Goal, PlanStep, RuleId, Subgoal};
use crate::game::{DROP, Op};
use crate::rules::{Input, Position};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

/// How many macro actions are tried each time that a position is chosen.
const BATCH: usize = 6;
/// How often a promising macro action is tried again when the dice had a say and nothing came of it.
const SECOND_CHANCES: u8 = 4;

/// SplitMix64.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % limit.max(1) as u64) as usize
    }
}

struct Node {
    position: Position,
    parent: usize,
    /// From the parent.
    branch: Branch,
    turns: u32,
    estimate: Estimate,
    deeds_done: i32,
    /// Which of the search's subgoals have been reached on the way here, as bits.
    seen_subgoals: u128,
    /// How far it seems from the goal, by this search's way of reckoning.
    level: i32,
    novelty: Novelty,
    /// How many of its aims have been tried.
    tried: u32,
}

/// How a search reckons which positions are nearer the goal.
#[derive(Clone, Copy)]
pub struct Strategy {
    /// What a deed that is still to do counts against a position, and what one that has been done counts for it.
    pub weights: [i32; 2],
    /// The percentage of the game's subgoals that it makes part of the goal. They lead it through the puzzles that the
    /// relaxation wrongly thinks can be skipped.
    pub subgoal_share: usize,
}

/// The moves of one macro action, and the new deed that they did.
#[derive(Clone)]
pub struct Branch {
    moves: Box<[Input]>,
    deed: Option<RuleId>,
}

/// The nearest that a search has come to its goal.
#[derive(Clone)]
pub struct Furthest {
    pub estimate: Estimate,
    pub position: Position,
    pub branches: Vec<Branch>,
}

impl Furthest {
    pub fn moves(&self) -> Vec<Input> {
        self.branches.iter().flat_map(|branch| branch.moves.iter().copied()).collect()
    }
}

/// Each entry is a priority, a number that breaks ties, and a node. The lowest comes first.
type Queue = BinaryHeap<Reverse<(u32, u32, usize)>>;

pub struct BestFirst {
    goal: Goal,
    subgoals: Vec<Subgoal>,
    nodes: Vec<Node>,
    /// By level: nodes with aims to try, by priority.
    levels: BTreeMap<i32, Queue>,
    /// The node that has just come nearer than its parent.
    diving: Option<usize>,
    /// The node that the relaxation describes.
    explored: Option<usize>,
    /// The fewest turns in which each position has been reached.
    seen: FxHashMap<u64, (u32, TimeLeft)>,
    weights: [i32; 2],
    features: Features,
    best: usize,
    salt: u64,
}

impl BestFirst {
    /// It starts with the positions along `way`, which leads from the start. It tries leaving the items in
    /// `focus` in every room.
    pub fn new(
        solver: &mut Solver,
        start: &Position,
        goal: Goal,
        strategy: Strategy,
        focus: Vec<u8>,
        way: &[Branch],
    ) -> Self {
        let Strategy { weights, subgoal_share } = strategy;
        solver.relaxation.explore(start);
        let mut subgoals =
            solver.relaxation.subgoals(&solver.world.game, |room| !solver.simulator.ever_visited[usize::from(room)]);
        subgoals.retain(|_| solver.random.below(100) < subgoal_share);
        subgoals.sort_by_cached_key(|_| solver.random.below(1 << 16));
        subgoals.truncate(u128::BITS as usize);
        let mut search = Self {
            goal,
            subgoals,
            nodes: Vec::new(),
            levels: BTreeMap::new(),
            diving: None,
            explored: None,
            seen: FxHashMap::default(),
            features: Features::new(&solver.world, &solver.relaxation.deliveries(), focus),
            weights,
            best: 0,
            salt: solver.random.below(1 << 30) as u64,
        };
        search.diving = search.add(solver, 0, Playout::from(start), None);
        let mut playout = Playout::from(start);
        for branch in way {
            branch.moves.iter().for_each(|&input| _ = solver.simulator.play(&mut playout, input));
            let Some(parent) = search.diving else { break };
            if let Some(child) = search.add(solver, parent, playout.clone(), branch.deed) {
                search.enqueue(parent, &mut solver.random);
                search.diving = Some(child);
                playout.moves.clear();
            }
        }
        search
    }

    /// Positions that were met and dropped take memory too, though less.
    pub fn is_larger_than(&self, size: usize) -> bool {
        self.nodes.len() > size || self.seen.len() > 4 * size
    }

    /// The nearest that it has come, and the moves that lead there.
    pub fn best(&self) -> Option<Furthest> {
        let Node { position, estimate, .. } = self.nodes.get(self.best)?;
        let mut branches: Vec<_> = self.lineage(self.best).map(|node| node.branch.clone()).collect();
        branches.reverse();
        Some(Furthest { estimate: *estimate, position: position.clone(), branches })
    }

    /// Something else has used the relaxation since this search last did.
    pub fn forget_relaxation(&mut self) {
        self.explored = None;
    }

    /// Chooses a position, and tries a few macro actions from it.
    pub fn advance(&mut self, solver: &mut Solver) -> Outcome {
        let Some(id) = self.diving.take().or_else(|| self.choose(&mut solver.random)) else {
            return Outcome::Exhausted;
        };
        let Node { estimate, level, tried, .. } = self.nodes[id];
        let (position, tried) = (self.nodes[id].position.clone(), tried as usize);
        let done: Vec<_> = self.lineage(id).filter_map(|node| node.branch.deed).collect();
        if self.explored.replace(id) != Some(id) {
            solver.estimates += 1;
            self.leave_out(self.nodes[id].seen_subgoals);
            solver.relaxation.estimate(&position, &self.goal);
        }
        let (aims, promising) = self.aims(solver, id, &done);
        let relaxation = &solver.relaxation;
        let batch = aims.iter().skip(tried).take(BATCH);
        let macros: Vec<_> = batch.map(|&aim| MacroAction::new(&solver.world, relaxation, &position, aim)).collect();
        let worth = |item| (u32::from(relaxation.plans_to_carry(item)) << 8) + solver.random.below(256) as u32;
        solver.simulator.worths = solver.world.game.item_numbers().map(worth).collect();

        for (number, macro_action) in (tried..).zip(macros) {
            self.nodes[id].tried += 1;
            let mut delays = Delays::default();
            for chance in 0..=SECOND_CHANCES {
                solver.simulator.took_luck = false;
                let playout = macro_action.run(&mut solver.simulator, &position, delays);
                if let Some(script) = self.note_endings(solver, id, playout.as_ref()) {
                    return Outcome::Found(script);
                }
                let child = playout.and_then(|playout| {
                    let deed = match aims[number] {
                        Aim::Deed(_, PlanStep::Fire { .. }) if !playout.now.has_fired => None,
                        Aim::Deed(rule, _) | Aim::DeedAndSequels(rule, _) => Some(rule),
                        _ => None,
                    };
                    self.add(solver, id, playout, deed.filter(|deed| !done.contains(deed)))
                });
                if let Some(child) = child {
                    let Node { estimate: now, level: new_level, novelty, .. } = self.nodes[child];
                    let is_nearer = (new_level, now.takes) < (level, estimate.takes);
                    if is_nearer && novelty < Novelty::None || novelty == Novelty::Unheard && new_level <= level {
                        self.diving = Some(child);
                    } else {
                        self.enqueue(child, &mut solver.random);
                    }
                }
                if self.diving.is_some() || number >= promising || !solver.simulator.took_luck {
                    break;
                }
                let delay = 1 + solver.random.below(2 << chance) as u8;
                delays = match solver.random.below(2) {
                    0 => Delays { before_setting_out: delay, on_arrival: 0 },
                    _ => Delays { before_setting_out: 0, on_arrival: delay },
                };
            }
            if self.diving.is_some() {
                break;
            }
        }
        if (self.nodes[id].tried as usize) < aims.len() {
            self.enqueue(id, &mut solver.random);
        }
        Outcome::Going
    }

    /// Keeps the way to any new ending, and gives it if that is the goal.
    fn note_endings(&self, solver: &mut Solver, id: usize, playout: Option<&Playout>) -> Option<Vec<Input>> {
        let mut found = None;
        let last = playout.and_then(|playout| Some((playout.now.ending?, &playout.moves)));
        for (ending, moves) in solver.simulator.new_endings.iter().map(|(ending, moves)| (*ending, moves)).chain(last) {
            solver.endings.entry(ending).or_insert_with(|| self.script(id, moves));
            if self.goal.endings.contains(&ending) {
                found = Some(self.script(id, moves));
            }
        }
        solver.simulator.new_endings.clear();
        found
    }

    /// A node, its parent, and so on back to the start.
    fn lineage(&self, id: usize) -> impl Iterator<Item = &Node> {
        std::iter::successors(Some(id), |&id| (id != 0).then(|| self.nodes[id].parent)).map(|id| &self.nodes[id])
    }

    fn script(&self, id: usize, then: &[Input]) -> Vec<Input> {
        let mut parts: Vec<&[Input]> = self.lineage(id).map(|node| &*node.branch.moves).collect();
        parts.reverse();
        [&parts.concat(), then].concat()
    }

    /// Makes a node of where a playout led, unless that is known already or hopeless.
    fn add(&mut self, solver: &mut Solver, parent: usize, playout: Playout, deed: Option<RuleId>) -> Option<usize> {
        let (position, clocks) = (playout.now.position, &solver.simulator.clocks);
        if position.over {
            return None;
        }
        let so_far = self.nodes.get(parent).map(|parent| (parent.turns, parent.deeds_done, parent.seen_subgoals));
        let (turns, deeds_done, mut seen_subgoals) = so_far.unwrap_or_default();
        let (turns, deeds_done) = (turns + playout.moves.len() as u32, deeds_done + i32::from(deed.is_some()));
        let (key, time) = (novelty::key(&position, solver.world.game.items.len(), clocks), clocks.time_left(&position));
        let (fewest, most_time) = self.seen.entry(key).or_insert((u32::MAX, time));
        if !most_time.raise(&time) && turns + turns / 8 + 4 >= *fewest {
            return None;
        }
        *fewest = turns.min(*fewest);
        solver.estimates += 1;
        self.explored = None;
        let relaxation = &mut solver.relaxation;
        seen_subgoals |= self.subgoals_that(|subgoal| deed.is_some_and(|deed| relaxation.is_shown_by(subgoal, deed)));
        self.leave_out(seen_subgoals);
        let estimate = relaxation.estimate(&position, &self.goal)?;
        seen_subgoals |= self.subgoals_that(|subgoal| relaxation.is_in_view(subgoal));
        let level = self.weights[0] * i32::from(estimate.deeds) - self.weights[1] * deeds_done;
        let novelty = self.features.meet(&position, level / self.weights[0].max(1), clocks);
        let id = self.nodes.len();
        let branch = Branch { moves: playout.moves.into(), deed };
        self.nodes.push(Node {
            position,
            parent,
            branch,
            turns,
            estimate,
            deeds_done,
            seen_subgoals,
            level,
            novelty,
            tried: 0,
        });
        self.explored = Some(id);
        if estimate < self.nodes[self.best].estimate {
            self.best = id;
        }
        Some(id)
    }

    fn subgoals_that(&self, holds: impl Fn(Subgoal) -> bool) -> u128 {
        self.subgoals.iter().rev().fold(0, |bits, &subgoal| bits << 1 | u128::from(holds(subgoal)))
    }

    /// Leaves the subgoals that have been reached out of the goal.
    fn leave_out(&mut self, seen: u128) {
        self.goal.subgoals.clear();
        self.goal
            .subgoals
            .extend((0..).zip(&self.subgoals).filter(|(bit, _)| seen >> bit & 1 == 0).map(|(_, subgoal)| subgoal));
    }

    fn enqueue(&mut self, id: usize, random: &mut Random) {
        let Node { estimate, level, novelty, tried, .. } = self.nodes[id];
        let handicap = match novelty {
            Novelty::Unheard => 0,
            Novelty::Feature => 30,
            Novelty::Pair => 70,
            Novelty::None => 110,
        };
        let priority = (handicap + tried) / BATCH as u32;
        let tie_break = u32::from(estimate.takes) * 64 + random.below(256) as u32;
        self.levels.entry(level).or_default().push(Reverse((priority, tie_break, id)));
    }

    fn choose(&mut self, random: &mut Random) -> Option<usize> {
        let count = self.levels.len();
        let level = if random.below(2) == 0 {
            self.levels.iter().min_by_key(|(_, nodes)| nodes.peek().map(|Reverse((priority, ..))| *priority))?.0
        } else {
            // The nearest level is chosen as often as the next two, those as the next four, and so on.
            let span = 1 << random.below(count.checked_ilog2()? as usize + 2);
            self.levels.keys().nth(random.below(count.min(span)))?
        };
        let level = *level;
        let nodes = self.levels.get_mut(&level)?;
        let Reverse((.., id)) = nodes.pop()?;
        if nodes.is_empty() {
            self.levels.remove(&level);
        }
        Some(id)
    }

    /// Everything to try from a node, always in the same order, and how many at the front are on the planned way.
    fn aims(&self, solver: &Solver, id: usize, done: &[RuleId]) -> (Vec<Aim>, usize) {
        let (World { game, rules, moves }, relaxation) = (&*solver.world, &solver.relaxation);
        let position = &self.nodes[id].position;
        let mut random = Random(self.salt << 32 | id as u64);
        let (mut promising, mut others) = (Vec::new(), Vec::new());
        for (rule, step, is_planned) in relaxation.ready_deeds().filter(|&(_, step, _)| step != PlanStep::Nothing) {
            let (aim, rank) = (Aim::Deed(rule, step), relaxation.deed_rank(rule));
            let action = step.action();
            let is_ending = action.is_some_and(|action| game.actions[action].has(Op::GameOver));
            if is_planned && !macro_action::sequels(&solver.world, relaxation, rule).is_empty() {
                promising.push((1, rank, Aim::DeedAndSequels(rule, step)));
            }
            match action.and_then(|action| *solver.guide.get(action)?) {
                Some(turn) if is_planned => promising.push((0, turn, aim)),
                Some(turn) => promising.push((2, turn, aim)),
                None if is_planned => promising.push((1, rank, aim)),
                None if self.weights[1] > 0 && !is_ending && !done.contains(&rule) => {
                    promising.push((3, random.below(256) as u32, aim));
                }
                None => others.push((if is_ending { 3 } else { 0 }, aim)),
            }
        }
        let has_room = !rules.hands_are_full(position);
        for item in game.item_numbers() {
            if position.carries(item) {
                let drop = rules.lexicon.noun_of(item).map(|noun| Aim::Move(Input { verb: DROP, noun }));
                others.extend(drop.map(|drop| (2, drop)));
            } else if let Some(rank) = relaxation.taking_rank(item) {
                match relaxation.plans_to_carry(item) {
                    true if has_room => promising.push((1, rank, Aim::Item(item))),
                    is_planned => others.push((u32::from(!is_planned), Aim::Item(item))),
                }
            }
        }
        let rooms = (0..).take(game.rooms.len()).filter(|&room| room != position.room);
        for (room, rank) in rooms.filter_map(|room| Some((room, relaxation.walking_rank(room)?))) {
            if relaxation.plans_to_see(&self.goal, room) {
                promising.push((1, rank, Aim::Room(room)));
            } else {
                others.push((2, Aim::Room(room)));
            }
        }
        others.push((1, Aim::Wait));
        let calls = moves.calls.iter().enumerate().filter(|&(action, _)| moves.matters[action]);
        let calls = calls.filter_map(|(action, input)| input.filter(|_| rules.is_ready(position, action)));
        let exits = moves.passages[usize::from(position.room)].iter().filter(|passage| passage.action.is_none());
        others.extend(calls.chain(exits.map(|exit| exit.input)).map(|input| (2, Aim::Move(input))));

        let nearest = promising.iter().filter(|&&(group, ..)| group == 1).map(|&(_, rank, _)| rank).min().unwrap_or(0);
        promising.sort_by_cached_key(|&(group, rank, _)| match group {
            1 => (group, (rank - nearest + 20) * (8 + random.below(8 + 24 * (self.salt % 2) as usize) as u32)),
            _ => (group, rank),
        });
        others.sort_by_cached_key(|&(group, _)| 100 * group as usize + random.below(250));
        let count = promising.len();
        let promising = promising.into_iter().map(|(.., aim)| aim);
        (promising.chain(others.into_iter().map(|(_, aim)| aim)).collect(), count)
    }
}
