//! Everything that play might bring about from a position, if nothing once true ever became false.
//!
//! This errs only towards the possible, whatever the dice do. So what it cannot reach, no play can: that is how the
//! checks and the solver prove things. The deeds on its way to a goal are the solver's estimate of how far that is.

mod facts;
mod graph;
mod route;

pub use facts::PlanStep;
pub use graph::can_be_called;

use crate::game::{Condition, DARK_FLAG, Game, Op};
use crate::rules::{Ending, Position, Rules};
use facts::{CARRIED, Cost, Fact};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// What a last resort adds to an estimate.
const LAST_RESORT_DEEDS: u16 = 3;
const LOST_SUBGOAL_DEEDS: u16 = 2;
const LOOPHOLE_DEEDS: u16 = 100;
const SPARE_ROOMS: usize = 17;

type FactId = u32;
pub type RuleId = u32;

/// What a way to the goal holds. Fewer is nearer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Estimate {
    pub deeds: u16,
    /// Items still to be picked up.
    pub takes: u16,
}

struct NumberedRule {
    needs: Range<usize>,
    gives: Range<usize>,
    cost: Cost,
    step: PlanStep,
}

/// How a fact came to hold.
#[derive(Clone, Copy, PartialEq)]
enum Support {
    Given,
    Rule(RuleId),
    /// It follows from one other fact, in this position only.
    Fact(FactId),
}

/// The facts that tell where an item is.
struct ItemFacts {
    places: Vec<(u8, FactId)>,
    absences: Vec<(u8, FactId)>,
    carried: FactId,
    elsewhere: FactId,
    stray: FactId,
}

#[derive(Default)]
pub struct Relaxation {
    /// The rooms come first, in order, and then the swaps with spare rooms.
    ids: BTreeMap<Fact, FactId>,
    room_count: usize,
    always: FactId,
    swaps_into_nowhere: FactId,
    flags: Vec<(i16, bool, FactId)>,
    items: Vec<ItemFacts>,
    rules: Vec<NumberedRule>,
    /// The rules' needs and gifts, end to end.
    listed: Vec<FactId>,
    /// For each fact, the rules that need it.
    users: Vec<Vec<RuleId>>,
    /// For each rule, how many needs it has.
    need_counts: Vec<i16>,

    /// The rest describe the last position explored. This is the facts in the order that they came to hold.
    queue: Vec<FactId>,
    /// For each fact, 1 more than its place in the queue, or 0.
    rank: Vec<u32>,
    support: Vec<Support>,
    missing: Vec<i16>,
    /// Pairs of a fact and what follows from it.
    sequels: Vec<(FactId, FactId)>,
    /// How many facts hold after routine steps alone, and the deeds that those allow.
    routine_facts: u32,
    ready: Vec<RuleId>,
    /// How many hold before any last resort.
    safe_facts: u32,
    /// The facts and rules on the way to the goal.
    planned_facts: Vec<bool>,
    planned_rules: Vec<bool>,
}

#[derive(Clone, Default)]
pub struct Goal {
    /// Any of these will do.
    pub endings: Vec<Ending>,
    /// The facts that each needs, for those that some rule leads to.
    needs: Vec<[FactId; 2]>,
    /// To be brought about on the way, where that is still possible.
    pub subgoals: Vec<Subgoal>,
}

/// Something that a player who left nothing out would see: a room, a new item, a flag set, or scenery gone.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Subgoal(FactId);

impl Relaxation {
    /// `wins` are the lines whose ending is not to be steered clear of.
    pub fn new(game: &Game, rules: &Rules, wins: &[usize]) -> Self {
        let (list, tracked) = graph::rules(game, rules, wins);
        let mut ids = BTreeMap::new();
        let mut id = |fact: &Fact| {
            let next = ids.len() as FactId;
            *ids.entry(fact.clone()).or_insert(next)
        };
        let rooms = (0..).take(game.rooms.len()).map(Fact::At);
        rooms.chain((0..).take(SPARE_ROOMS).map(Fact::SwapsRoom)).for_each(|fact| _ = id(&fact));
        let always = id(&Fact::Always);
        let swaps_into_nowhere = id(&Fact::SwapsIntoNowhere);
        let flags = (0..32).flat_map(|flag| [false, true].map(|set| (flag, set)));
        let flags = flags.map(|(flag, set)| (flag, set, id(&Fact::Flag(flag, set)))).collect();
        let item_facts = |(item, places): (u8, &BTreeSet<u8>)| ItemFacts {
            places: places.iter().map(|&place| (place, id(&Fact::In(item, place)))).collect(),
            absences: Vec::new(),
            carried: id(&Fact::In(item, CARRIED)),
            elsewhere: id(&Fact::Elsewhere(item)),
            stray: id(&Fact::Stray(item)),
        };
        let mut items: Vec<_> = (0..u8::MAX).zip(&tracked).map(item_facts).collect();

        let (mut rules, mut listed, mut need_counts) = (Vec::new(), Vec::new(), Vec::new());
        for rule in list.iter().filter(|rule| !rule.gives.is_empty()) {
            let mut needs: BTreeSet<_> = rule.needs.iter().map(&mut id).filter(|&need| need != always).collect();
            if needs.is_empty() {
                needs.insert(always);
            }
            need_counts.push((needs.len() - rule.spare) as i16);
            let (start, middle) = (listed.len(), listed.len() + needs.len());
            listed.extend(needs.into_iter().chain(rule.gives.iter().map(&mut id)));
            rules.push(NumberedRule {
                needs: start..middle,
                gives: middle..listed.len(),
                cost: rule.cost,
                step: rule.step,
            });
        }
        let mut users = vec![Vec::new(); ids.len()];
        for (number, rule) in (0..).zip(&rules) {
            listed[rule.needs.clone()].iter().for_each(|&need| users[need as usize].push(number));
        }
        for (fact, &id) in &ids {
            if let Fact::NotIn(item, place) = *fact {
                items[usize::from(item)].absences.push((place, id));
            }
        }
        Self {
            room_count: game.rooms.len(),
            always,
            swaps_into_nowhere,
            flags,
            items,
            listed,
            users,
            rank: vec![0; ids.len()],
            support: vec![Support::Given; ids.len()],
            missing: need_counts.clone(),
            need_counts,
            planned_facts: vec![false; ids.len()],
            planned_rules: vec![false; rules.len()],
            rules,
            ids,
            ..Self::default()
        }
    }

    pub fn goal(&self, endings: &[Ending]) -> Goal {
        let facts = |ending: &Ending| {
            let score = if ending.full_score { *self.ids.get(&Fact::FullScore)? } else { self.always };
            Some([*self.ids.get(&Fact::Fires(ending.action))?, score])
        };
        Goal { endings: endings.to_vec(), needs: endings.iter().filter_map(facts).collect(), subgoals: Vec::new() }
    }

    /// Those that the explored position lacks and may lead to. Of the rooms, only `new_rooms` count.
    pub fn subgoals(&self, game: &Game, new_rooms: impl Fn(u8) -> bool) -> Vec<Subgoal> {
        let item = |item: u8| &game.items[usize::from(item)];
        let is_put =
            |item, place| game.commands().any(|it| it.op == Op::Put && it.operands == [item, place].map(i16::from));
        let is_subgoal = |fact: &Fact| match *fact {
            Fact::At(room) => usize::from(room) < self.room_count && new_rooms(room),
            Fact::Flag(flag, set) => set && flag != DARK_FLAG,
            Fact::In(number, 0) => item(number).noun.is_none(),
            Fact::In(number, place) => is_put(number, place),
            Fact::NotIn(_, 0) => true,
            _ => false,
        };
        let subgoals = self.ids.iter().filter(|&(fact, &id)| is_subgoal(fact) && self.is_safely_reached(id));
        subgoals.map(|(_, &id)| Subgoal(id)).filter(|&subgoal| !self.is_in_view(subgoal)).collect()
    }

    fn is_safely_reached(&self, fact: FactId) -> bool {
        (1..=self.safe_facts).contains(&self.rank[fact as usize])
    }

    /// Whether it holds in the explored position itself.
    pub fn is_in_view(&self, Subgoal(fact): Subgoal) -> bool {
        self.holds(fact) && self.support[fact as usize] == Support::Given
    }

    pub fn is_shown_by(&self, Subgoal(fact): Subgoal, deed: RuleId) -> bool {
        self.listed[self.rules[deed as usize].gives.clone()].contains(&fact)
    }

    /// About how many turns of play take as long as exploring one position.
    pub fn effort(&self) -> u64 {
        self.listed.len() as u64 / 100 + 1
    }

    /// Finds everything that might come about.
    pub fn explore(&mut self, position: &Position) {
        self.estimate(position, &Goal::default());
    }

    /// Explores until the goal is reached, and plans a way to it. `None` proves that no play reaches it.
    pub fn estimate(&mut self, position: &Position, goal: &Goal) -> Option<Estimate> {
        self.start(position);
        // Rules that cost something wait their turn: deeds, then last resorts, then loopholes.
        let (mut next, mut waiting) = (0, [const { Vec::new() }; 3]);
        loop {
            while let Some(&fact) = self.queue.get(next) {
                next += 1;
                self.follow(fact, &mut waiting);
            }
            if self.routine_facts == 0 {
                self.routine_facts = self.queue.len() as u32;
                self.ready.clone_from(&waiting[0]);
            }
            if self.safe_facts == 0 && waiting[0].is_empty() {
                self.safe_facts = self.queue.len() as u32;
            }
            let ending = goal.needs.iter().find(|facts| facts.iter().all(|&fact| self.holds(fact)));
            if let Some(ending) = ending.filter(|_| goal.subgoals.is_empty() || self.safe_facts > 0) {
                return Some(self.plan(ending, &goal.subgoals));
            }
            waiting.iter_mut().find(|rules| !rules.is_empty())?.drain(..).for_each(|rule| self.apply(rule));
        }
    }

    fn start(&mut self, position: &Position) {
        self.rank.fill(0);
        self.missing.copy_from_slice(&self.need_counts);
        self.sequels.clear();
        (self.routine_facts, self.safe_facts) = (0, 0);
        let given = &mut self.queue;
        given.clear();
        given.push(self.always);
        given.extend(self.flags.iter().filter(|&&(flag, set, _)| position.flag(flag) == set).map(|&(.., id)| id));
        let is_room = |room: u8| usize::from(room) < self.room_count;
        for (facts, &place) in self.items.iter().zip(position.places()) {
            let tracked = facts.places.iter().find(|&&(tracked, _)| tracked == place);
            given.push(tracked.map_or(facts.elsewhere, |&(_, id)| id));
            given.extend(facts.absences.iter().filter(|&&(other, _)| other != place).map(|&(_, id)| id));
            if tracked.is_none() && is_room(place) {
                self.sequels.push((place.into(), facts.stray));
            }
        }
        given.extend(is_room(position.room).then_some(FactId::from(position.room)));
        for (swap, &room) in (self.room_count as FactId..).zip(&position.spare_rooms) {
            let arrival = if room == 0 { self.swaps_into_nowhere } else { room.into() };
            self.sequels.extend(is_room(room).then_some((swap, arrival)));
        }
        for (rank, &fact) in (1..).zip(&self.queue) {
            (self.rank[fact as usize], self.support[fact as usize]) = (rank, Support::Given);
        }
    }

    #[inline]
    fn follow(&mut self, fact: FactId, waiting: &mut [Vec<RuleId>; 3]) {
        if (fact as usize) < self.room_count + SPARE_ROOMS {
            for at in 0..self.sequels.len() {
                if self.sequels[at].0 == fact {
                    self.reach(self.sequels[at].1, Support::Fact(fact));
                }
            }
        }
        for at in 0..self.users[fact as usize].len() {
            let rule = self.users[fact as usize][at];
            self.missing[rule as usize] -= 1;
            if self.missing[rule as usize] == 0 {
                match self.rules[rule as usize].cost {
                    Cost::Routine => self.apply(rule),
                    Cost::Deed => waiting[0].push(rule),
                    Cost::LastResort => waiting[1].push(rule),
                    Cost::Loophole => waiting[2].push(rule),
                }
            }
        }
    }

    #[inline]
    fn apply(&mut self, rule: RuleId) {
        for at in self.rules[rule as usize].gives.clone() {
            self.reach(self.listed[at], Support::Rule(rule));
        }
    }

    #[inline]
    fn reach(&mut self, fact: FactId, support: Support) {
        if !self.holds(fact) {
            self.queue.push(fact);
            (self.rank[fact as usize], self.support[fact as usize]) = (self.queue.len() as u32, support);
        }
    }

    fn holds(&self, fact: FactId) -> bool {
        self.rank[fact as usize] != 0
    }

    fn plan(&mut self, ending: &[FactId], subgoals: &[Subgoal]) -> Estimate {
        self.planned_facts.fill(false);
        self.planned_rules.fill(false);
        let (mut estimate, mut wanted) = (Estimate::default(), ending.to_vec());
        wanted.extend(subgoals.iter().map(|subgoal| subgoal.0).filter(|&fact| self.is_safely_reached(fact)));
        estimate.deeds = LOST_SUBGOAL_DEEDS * (subgoals.len() + ending.len() - wanted.len()) as u16;
        while let Some(fact) = wanted.pop() {
            if std::mem::replace(&mut self.planned_facts[fact as usize], true) {
                continue;
            }
            match self.support[fact as usize] {
                Support::Fact(earlier) => wanted.push(earlier),
                Support::Rule(number) if !std::mem::replace(&mut self.planned_rules[number as usize], true) => {
                    let rule = &self.rules[number as usize];
                    match (rule.cost, rule.step) {
                        (Cost::Deed, _) => estimate.deeds += 1,
                        (Cost::LastResort, _) => estimate.deeds += LAST_RESORT_DEEDS,
                        (Cost::Loophole, _) => estimate.deeds += LOOPHOLE_DEEDS,
                        (_, PlanStep::Take(_)) => estimate.takes += 1,
                        _ => {}
                    }
                    let met = 1..self.rank[fact as usize];
                    wanted.extend(self.needs(number).iter().filter(|&&need| met.contains(&self.rank[need as usize])));
                }
                _ => {}
            }
        }
        estimate
    }

    fn needs(&self, rule: RuleId) -> &[FactId] {
        &self.listed[self.rules[rule as usize].needs.clone()]
    }

    fn has(&self, fact: &Fact) -> bool {
        self.ids.get(fact).is_some_and(|&id| self.holds(id))
    }

    pub fn may_fire(&self, action: usize) -> bool {
        self.has(&Fact::Fires(action))
    }

    /// For one of the game's own conditions.
    pub fn may_hold(&self, game: &Game, condition: Condition) -> bool {
        self.has(&facts::fact(game, condition, None))
    }

    pub fn may_be_in(&self, item: u8, place: u8) -> bool {
        self.has(&Fact::In(item, place))
    }

    /// For each room, whether the player may be in it, if only for a moment or at the very end.
    pub fn rooms(&self, game: &Game) -> Vec<bool> {
        let mut rooms: Vec<_> = (0..).take(self.room_count).map(|room| self.holds(room)).collect();
        let fired = game.actions.iter().enumerate().filter(|&(action, _)| self.may_fire(action));
        for command in fired.flat_map(|(_, action)| &action.commands) {
            match command.op {
                Op::GoTo => rooms[command.operands[0] as usize] = true,
                Op::Die => rooms[self.room_count - 1] = true,
                _ => {}
            }
        }
        rooms
    }

    /// The deeds that routine steps lead to, the nearest first, and whether each is on the way to the goal.
    pub fn ready_deeds(&self) -> impl Iterator<Item = (RuleId, PlanStep, bool)> {
        self.ready.iter().map(|&rule| (rule, self.rules[rule as usize].step, self.planned_rules[rule as usize]))
    }

    /// Items, with the rooms where the game wants them to be left.
    pub fn deliveries(&self) -> BTreeSet<(u8, u8)> {
        let delivery =
            |rule: &NumberedRule| if let PlanStep::Bring(item, room) = rule.step { Some((item, room)) } else { None };
        self.rules.iter().filter_map(delivery).collect()
    }

    /// The lines that fire on the way to the goal, the earliest first.
    pub fn planned_actions(&self) -> impl Iterator<Item = usize> {
        let mut rules: Vec<_> =
            (0..).take(self.rules.len()).filter(|&rule| self.planned_rules[rule as usize]).collect();
        rules.sort_by_key(|&rule| self.deed_rank(rule));
        rules.into_iter().filter_map(|rule| self.rules[rule as usize].step.action())
    }

    /// A number that grows with the distance, if routine steps lead to a fact.
    fn routine_rank(&self, fact: FactId) -> Option<u32> {
        Some(self.rank[fact as usize]).filter(|rank| (1..=self.routine_facts).contains(rank))
    }

    pub fn walking_rank(&self, room: u8) -> Option<u32> {
        self.routine_rank(room.into())
    }

    pub fn taking_rank(&self, item: u8) -> Option<u32> {
        self.routine_rank(self.items[usize::from(item)].carried)
    }

    pub fn deed_rank(&self, rule: RuleId) -> u32 {
        self.needs(rule).iter().map(|&need| self.rank[need as usize]).max().unwrap_or(0)
    }

    /// Whether the way to the goal has the item in hand at some time.
    pub fn plans_to_carry(&self, item: u8) -> bool {
        self.planned_facts[self.items[usize::from(item)].carried as usize]
    }

    pub fn plans_to_see(&self, goal: &Goal, room: u8) -> bool {
        goal.subgoals.contains(&Subgoal(room.into()))
    }

    /// The planned deeds that need what this one brings about.
    pub fn planned_sequels(&self, deed: RuleId) -> impl Iterator<Item = (RuleId, PlanStep)> {
        let gives = &self.listed[self.rules[deed as usize].gives.clone()];
        let gives = gives.iter().filter(move |&&fact| self.support[fact as usize] == Support::Rule(deed));
        let users = gives.flat_map(|&fact| &self.users[fact as usize]);
        users.filter(|&&rule| self.planned_rules[rule as usize]).map(|&rule| (rule, self.rules[rule as usize].step))
    }

    /// The routine steps that lead to a deed, in order. An item that is in hand and must stay so is a `Take` too.
    pub fn steps_to_deed(&self, rule: RuleId) -> Vec<PlanStep> {
        self.steps_to(self.needs(rule).to_vec())
    }

    pub fn steps_to_room(&self, room: u8) -> Vec<PlanStep> {
        self.steps_to(vec![room.into()])
    }

    pub fn steps_to_item(&self, item: u8) -> Vec<PlanStep> {
        self.steps_to(vec![self.items[usize::from(item)].carried])
    }

    fn steps_to(&self, mut facts: Vec<FactId>) -> Vec<PlanStep> {
        let (mut next, mut steps) = (0, Vec::new());
        while let Some(&fact) = facts.get(next) {
            next += 1;
            let (step, earlier) = match &self.support[fact as usize] {
                Support::Given => {
                    let held = self.items.iter().position(|item| item.carried == fact);
                    (held.map_or(PlanStep::Nothing, |item| PlanStep::Take(item as u8)), &[][..])
                }
                Support::Fact(earlier) => (PlanStep::Nothing, std::slice::from_ref(earlier)),
                &Support::Rule(rule) => (self.rules[rule as usize].step, self.needs(rule)),
            };
            if step != PlanStep::Nothing {
                steps.push((self.rank[fact as usize], step));
            }
            for &need in earlier {
                if self.holds(need) && !facts.contains(&need) {
                    facts.push(need);
                }
            }
        }
        steps.sort_by_key(|&(rank, _)| rank);
        steps.into_iter().map(|(_, step)| step).collect()
    }
}
