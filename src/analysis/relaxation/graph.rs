//! A game as facts, and rules that make more facts true. Every command is covered, so whatever real play can bring
//! about, these rules can too.

use super::facts::{CARRIED, Cost, Fact, NOWHERE, PlanStep, RelaxedRule, concerns_room, fact};
use super::route::Route;
use crate::analysis::effects::{self, certain_changes, changes, changes_counter, changes_light, moves_player};
use crate::analysis::scenes::Scenes;
use crate::game::{self, Action, Command, Condition, DARK_FLAG, DROP, GET, GO, Game, LAMP_SPENT_FLAG, Lamp, Op, Test};
use crate::rules::{Chain, Input, Rules, is_direction};
use std::collections::{BTreeMap, BTreeSet};

const LAMP: u8 = game::LAMP as u8;
/// A line that can fire in more rooms than this is treated as one that can fire anywhere.
const MOST_SCENES: usize = 5;
/// A danger that strikes less often than this, in percent, can be risked.
const LEAST_DANGER: u16 = 40;

/// The rules, and each item's tracked places. Ending the game by one of `wins` is no danger.
pub fn rules(game: &Game, rules: &Rules, wins: &[usize]) -> (Vec<RelaxedRule>, Vec<BTreeSet<u8>>) {
    let scenes = Scenes::new(game);
    let mut graph = Graph { game, rules, scenes, list: Vec::new(), tracked: Vec::new(), wanted: BTreeSet::new() };
    graph.track_places();
    graph.add_world();
    for (verb, chain) in rules.all_chains().filter(|&(verb, chain)| can_be_called(rules, verb, chain)) {
        graph.add_chain(verb, chain);
    }
    game.item_numbers().for_each(|item| graph.add_carrying(item));
    graph.add_dangers(wins);
    graph.add_consequences();
    (graph.list, graph.tracked)
}

/// GET ALL and DROP ALL can call an action whose noun cannot be typed.
pub fn can_be_called(rules: &Rules, verb: u16, &Chain { noun, .. }: &Chain) -> bool {
    let lexicon = &rules.lexicon;
    let has_noun = match (verb, noun) {
        (GO, 0) => lexicon.places().next().is_some(),
        (GO, _) if is_direction(noun) => false,
        _ => noun == 0 || lexicon.has_noun(noun) || lexicon.has_all(verb) && !lexicon.items_named(noun).is_empty(),
    };
    verb == 0 || lexicon.has_verb(verb) && has_noun
}

struct Graph<'a> {
    game: &'a Game,
    rules: &'a Rules,
    scenes: Scenes,
    list: Vec<RelaxedRule>,
    tracked: Vec<BTreeSet<u8>>,
    /// Items, with rooms where the game wants them to be.
    wanted: BTreeSet<(u8, u8)>,
}

impl Graph<'_> {
    fn add(&mut self, needs: Vec<Fact>, gives: Vec<Fact>, cost: Cost, step: PlanStep) {
        self.list.push(RelaxedRule { needs, spare: 0, gives, cost, step });
    }

    fn imply(&mut self, needs: Vec<Fact>, gives: Vec<Fact>) {
        self.add(needs, gives, Cost::Routine, PlanStep::Nothing);
    }

    /// The rooms in which a line can fire, or just `None`.
    fn rooms(&self, action: usize) -> Vec<Option<u8>> {
        match &self.scenes.actions[action] {
            Some(rooms) if rooms.len() <= MOST_SCENES => rooms.iter().map(|&room| Some(room as u8)).collect(),
            _ => vec![None],
        }
    }

    fn track_places(&mut self) {
        let game = self.game;
        let mut tracked: Vec<BTreeSet<u8>> =
            game.items.iter().map(|item| [NOWHERE, CARRIED, item.start as u8].into()).collect();
        self.wanted.extend(game.treasures().map(|item| (item, game.treasure_room as u8)));
        for (number, action) in game.actions.iter().enumerate() {
            let rooms: Vec<u8> = self.rooms(number).into_iter().flatten().collect();
            for &Condition { test, argument } in action.conditions.iter().filter(|it| concerns_room(it)) {
                if !matches!(test, Test::At | Test::NotAt) {
                    tracked[argument as usize].extend(&rooms);
                }
                if matches!(test, Test::Here | Test::NotHere) {
                    self.wanted.extend(rooms.iter().map(|&room| (argument as u8, room)));
                }
            }
            let mut rooms = rooms;
            for &Command { op, operands: [first, second] } in &action.commands {
                match op {
                    Op::GoTo => rooms = vec![first as u8],
                    Op::Drop => tracked[first as usize].extend(&rooms),
                    Op::Put => tracked[first as usize].extend([second as u8]),
                    _ => {}
                }
            }
        }
        self.wanted.iter().for_each(|&(item, room)| tracked[usize::from(item)].extend([room]));
        // Items that take one another's places have the same ones tracked.
        let linked = game.commands().filter(|command| matches!(command.op, Op::Swap | Op::PutWith));
        let linked: Vec<_> = linked.map(|command| command.operands.map(|item| item as usize)).collect();
        while let Some(&[one, other]) = linked.iter().find(|&&[one, other]| tracked[one] != tracked[other]) {
            tracked[one] = &tracked[one] | &tracked[other];
            tracked[other] = tracked[one].clone();
        }
        self.tracked = tracked;
    }

    fn is_tracked(&self, item: u8, place: u8) -> bool {
        self.tracked[usize::from(item)].contains(&place)
    }

    fn tracked_rooms(&self, item: u8) -> Vec<u8> {
        self.tracked[usize::from(item)].iter().copied().filter(|&it| usize::from(it) < self.game.rooms.len()).collect()
    }

    fn death(&self) -> Vec<Fact> {
        vec![Fact::At((self.game.rooms.len() - 1) as u8), Fact::Flag(DARK_FLAG, false)]
    }

    /// Exits, falls in the dark, the lamp and the score.
    fn add_world(&mut self) {
        let game = self.game;
        for (from, room) in (0..).zip(&game.rooms) {
            let exits = room.exits.iter().filter(|&&to| to != game::NOWHERE);
            self.imply(vec![Fact::At(from)], exits.map(|&to| Fact::At(to as u8)).collect());
        }
        self.add(vec![Fact::Flag(DARK_FLAG, true)], self.death(), Cost::LastResort, PlanStep::Nothing);
        self.add(vec![Fact::SwapsIntoNowhere], vec![Fact::At(NOWHERE)], Cost::Loophole, PlanStep::Nothing);
        if game.lamp_burns() {
            let mut gives = vec![Fact::Flag(LAMP_SPENT_FLAG, true)];
            gives.extend((game.facts.lamp == Lamp::Removed).then_some(Fact::In(LAMP, NOWHERE)));
            self.add(vec![Fact::NotIn(LAMP, NOWHERE)], gives, Cost::LastResort, PlanStep::Wait);
        }
        let needs: Vec<_> = game.treasures().map(|item| Fact::In(item, game.treasure_room as u8)).collect();
        if let Some(spare) = needs.len().checked_sub(game.treasure_count.into()).filter(|_| game.treasure_count > 0) {
            let gives = vec![Fact::FullScore];
            self.list.push(RelaxedRule { needs, spare, gives, cost: Cost::Routine, step: PlanStep::Nothing });
        }
    }

    /// That some conditions do not all hold, in a room and while other conditions do.
    fn fails<'c>(&self, tests: impl IntoIterator<Item = &'c Condition>, known: &[Condition], room: Option<u8>) -> Fact {
        let is_known = |condition: &Condition| {
            let as_test = |test| known.contains(&Condition { test, ..*condition });
            as_test(condition.test)
                || condition.test == Test::Present && (as_test(Test::Here) || as_test(Test::Carried))
        };
        let mut ways = Vec::new();
        for &condition in tests.into_iter().filter(|condition| !is_known(condition)) {
            let opposite = condition.test.opposite().map(|test| Condition { test, ..condition });
            match opposite.map_or(Fact::Always, |opposite| fact(self.game, opposite, room)) {
                Fact::Any(facts) => ways.extend(facts),
                way => ways.push(way),
            }
        }
        // What lies in a room that is not tracked may always be there, or not.
        for way in &mut ways {
            match *way {
                Fact::In(item, room) if !self.is_tracked(item, room) => *way = Fact::Stray(item),
                Fact::Always => return Fact::Always,
                _ => {}
            }
        }
        Fact::Any(ways)
    }

    /// That none of the actions before `action` answers to these words first.
    fn rivals_fail(&self, (verb, noun): (u16, u16), action: usize, known: &[Condition], room: Option<u8>) -> Vec<Fact> {
        let rivals = self.rules.rivals(Input { verb, noun }, action);
        rivals.map(|rival| self.fails(&self.game.actions[rival].conditions, known, room)).collect()
    }

    fn needs(&self, conditions: &[Condition], room: Option<u8>) -> Vec<Fact> {
        let mut needs: Vec<_> = room.map(Fact::At).into_iter().collect();
        for &condition in conditions {
            needs.push(fact(self.game, condition, room));
            if condition.test == Test::NotPresent {
                needs.push(Fact::NotIn(condition.argument as u8, CARRIED));
            }
        }
        needs
    }

    fn add_chain(&mut self, verb: u16, chain: &Chain) {
        let (head, lines) = (chain.lines.start, &self.game.actions[chain.lines.clone()]);
        let mut route = Route::new(lines);
        let mut has_moved = false;
        for (action, line) in chain.lines.clone().zip(lines) {
            let is_passing = !route.passed.is_empty();
            let conditions = line.conditions.iter().filter(|condition| !(is_passing && concerns_room(condition)));
            let conditions: Vec<_> = conditions.copied().collect();
            for room in if is_passing { vec![None] } else { self.rooms(action) } {
                let mut needs = self.needs(&conditions, room);
                if action == head {
                    needs.extend(self.rivals_fail((verb, chain.noun), head, &conditions, room));
                    if lines.len() > 1 {
                        let step = room.map_or(PlanStep::Nothing, PlanStep::Stand);
                        self.add(needs.clone(), vec![Fact::Ready(head)], Cost::Routine, step);
                    }
                } else {
                    needs.push(if line.conditions.is_empty() { Fact::Fires(head) } else { Fact::Ready(head) });
                }
                let gives = self.effects(action, room, &mut route.clone());
                let fire = PlanStep::Fire { action, head, room: room.filter(|_| !has_moved) };
                let (cost, step) = price(verb, lines, action - head, fire);
                let has_more_to_it = certain_changes(lines).any(|it| it.op != Op::GoTo && !changes_light(it));
                if action == head && verb != 0 && step == PlanStep::Nothing && has_more_to_it {
                    // A passage with other effects may be worth taking for their sake.
                    self.add(needs.clone(), gives.clone(), Cost::Deed, fire);
                }
                self.add(needs, gives, cost, step);
            }
            line.commands.iter().for_each(|command| _ = route.advance(command));
            has_moved |= line.commands.iter().any(moves_player);
            self.add_transfers(action);
        }
    }

    fn effects(&self, action: usize, mut room: Option<u8>, route: &mut Route) -> Vec<Fact> {
        let line = &self.game.actions[action];
        let mut gives = vec![Fact::Fires(action)];
        // Nothing follows an ending, unless full hands or a full score come first.
        if line.has(Op::GameOver) && !line.has(Op::Take) && !line.has(Op::Score) {
            return gives;
        }
        for command @ &Command { op, operands: [number, second] } in &line.commands {
            let first = number as u8;
            let only_passes = route.advance(command);
            if moves_player(command) {
                room = (op == Op::GoTo && !only_passes).then_some(first);
            }
            match op {
                Op::Take | Op::ForceTake => gives.push(Fact::In(first, CARRIED)),
                Op::Drop => {
                    let passed = route.passed.iter().filter(|&&room| self.is_tracked(first, room));
                    gives.extend(passed.map(|&room| Fact::In(first, room)));
                    let room = room.filter(|&room| self.is_tracked(first, room));
                    gives.push(room.map_or(Fact::Loose(first), |room| Fact::In(first, room)));
                }
                Op::Destroy => gives.push(Fact::In(first, NOWHERE)),
                Op::Put => gives.push(Fact::In(first, second as u8)),
                Op::GoTo => gives.extend(room.map(Fact::At)),
                Op::Die => gives.extend(self.death()),
                Op::SwapRoom => gives.push(Fact::SwapsRoom(0)),
                Op::SwapSpareRoom => gives.push(Fact::SwapsRoom(1 + first)),
                Op::SetFlag | Op::ClearFlag => gives.push(Fact::Flag(number, op == Op::SetFlag)),
                Op::SetFlagZero | Op::ClearFlagZero => gives.push(Fact::Flag(0, op == Op::SetFlagZero)),
                Op::SetDark | Op::ClearDark => gives.push(Fact::Flag(DARK_FLAG, op == Op::SetDark)),
                Op::Refill => gives.extend([Fact::In(LAMP, CARRIED), Fact::Flag(LAMP_SPENT_FLAG, false)]),
                _ => {}
            }
        }
        gives
    }

    /// An item that is put with another, or swapped for it, goes wherever that one can be.
    fn add_transfers(&mut self, action: usize) {
        let game = self.game;
        for &Command { op, operands } in &game.actions[action].commands {
            let [one, other] = operands.map(|item| item as u8);
            let pairs: &[_] = match op {
                Op::PutWith => &[(one, other)],
                Op::Swap => &[(one, other), (other, one)],
                _ => &[],
            };
            for &(item, leader) in pairs {
                let places = self.tracked[usize::from(item)].iter();
                let mut moves: Vec<_> = places.map(|&place| [leader, item].map(|it| Fact::In(it, place))).collect();
                moves.extend([[leader, item].map(Fact::Elsewhere), [leader, item].map(Fact::Stray)]);
                for [from, to] in moves {
                    self.imply(vec![Fact::Fires(action), from], vec![to]);
                }
            }
        }
    }

    /// GET and DROP, where no action answers to them.
    fn add_carrying(&mut self, item: u8) {
        let lexicon = &self.rules.lexicon;
        let held = |test| [Condition { test, argument: item.into() }];
        let rooms = self.tracked_rooms(item);
        // GET ALL goes on emptying a room after an action has moved the player out of it, and away from any refusal.
        let gets = self.rules.chains(GET).iter().flat_map(|chain| chain.lines.clone());
        let moves = gets.filter(|&action| self.game.actions[action].commands.iter().any(moves_player));
        let moves = Fact::Any(moves.map(Fact::Fires).collect());
        if lexicon.noun_of(item).is_some() && lexicon.has_all(GET) {
            self.add(vec![moves, Fact::Here(item)], vec![Fact::In(item, CARRIED)], Cost::Loophole, PlanStep::Nothing);
        }
        for noun in lexicon.nouns_naming(item) {
            for room in rooms.iter().copied().map(Some).chain([None]) {
                if lexicon.has_verb(GET) {
                    let mut needs = room.map_or(vec![Fact::Stray(item)], |it| vec![Fact::At(it), Fact::In(item, it)]);
                    needs.extend(self.rivals_fail((GET, noun), usize::MAX, &held(Test::Here), room));
                    self.add(needs, vec![Fact::In(item, CARRIED)], Cost::Routine, PlanStep::Take(item));
                }
                if lexicon.has_verb(DROP) {
                    let mut needs = self.needs(&held(Test::Carried), room);
                    needs.extend(self.rivals_fail((DROP, noun), usize::MAX, &held(Test::Carried), room));
                    let (gives, cost) = match room {
                        Some(room) => (vec![Fact::In(item, room)], Cost::Deed),
                        None => (vec![Fact::Stray(item), Fact::Elsewhere(item)], Cost::Routine),
                    };
                    let bring = |room| {
                        if self.wanted.contains(&(item, room)) {
                            PlanStep::Bring(item, room)
                        } else {
                            PlanStep::Nothing
                        }
                    };
                    self.add(needs, gives, cost, room.map_or(PlanStep::Drop(item), bring));
                }
            }
        }
    }

    /// Where an automatic action punishes being in a room, or holding an item, it is better to come protected.
    fn add_dangers(&mut self, wins: &[usize]) {
        let mut protections: BTreeMap<Fact, Vec<Fact>> = BTreeMap::new();
        for chain in self.rules.chains(0).iter().filter(|chain| chain.noun >= LEAST_DANGER) {
            let head = &self.game.actions[chain.lines.start];
            let rooms: Vec<_> =
                self.rooms(chain.lines.start).into_iter().filter(|&room| room != Some(NOWHERE)).collect();
            for action in chain.lines.clone().filter(|action| !wins.contains(action)) {
                let line = &self.game.actions[action];
                let conditions = || head.conditions.iter().chain(&line.conditions);
                let lacks_item = conditions().any(|it| matches!(it.test, Test::NotCarried | Test::NotPresent));
                let is_deadly = line.has(Op::Die) || line.has(Op::GameOver);
                if !(is_deadly || lacks_item && line.has(Op::GoTo)) {
                    continue;
                }
                // A follow-on line may test another room than the one that the chain began in.
                let own_rooms: Vec<_> = self.rooms(action).into_iter().flatten().collect();
                for &room in &rooms {
                    let own_room = if let [only] = own_rooms[..] { Some(only) } else { room };
                    let held = conditions().find(|it| matches!(it.test, Test::Carried | Test::Present));
                    let held = held.filter(|_| room.is_none()).map(|&it| Condition { test: Test::Carried, ..it });
                    let Some(risk) = room.map(Fact::At).or(held.map(|held| fact(self.game, held, None))) else {
                        continue;
                    };
                    // Scenery is no protection from something that is carried about.
                    let counts = |it: &&Condition| held.is_none() || it.test != Test::NotHere;
                    let fails =
                        |line: &Action, room| self.fails(line.conditions.iter().filter(counts), held.as_slice(), room);
                    if let (Fact::Any(mut ways), Fact::Any(more)) = (fails(head, room), fails(line, own_room)) {
                        ways.extend(more);
                        protections.entry(risk).or_default().extend((!ways.is_empty()).then_some(Fact::Any(ways)));
                    }
                }
            }
        }
        for given in self.list.iter_mut().flat_map(|rule| &mut rule.gives).filter(|it| protections.contains_key(it)) {
            *given = Fact::Risked(Box::new(given.clone()));
        }
        for (risk, mut needs) in protections {
            let risked = Fact::Risked(Box::new(risk.clone()));
            self.add(vec![risked.clone()], vec![risk.clone()], Cost::LastResort, PlanStep::Nothing);
            needs.push(risked);
            self.imply(needs, vec![risk]);
        }
    }

    /// What follows from an item's being somewhere, and from any one of several facts.
    fn add_consequences(&mut self) {
        let mut needed: BTreeSet<Fact> = self.game.conditions().map(|&it| fact(self.game, it, None)).collect();
        needed.extend(self.list.iter().flat_map(|rule| &rule.needs).cloned());
        for any in needed.clone() {
            let Fact::Any(ways) = &any else { continue };
            ways.iter().for_each(|way| self.imply(vec![way.clone()], vec![any.clone()]));
            needed.extend(ways.iter().cloned());
        }
        for item in self.game.item_numbers() {
            let absences = || needed.range(Fact::NotIn(item, 0)..=Fact::NotIn(item, u8::MAX)).cloned();
            for place in self.tracked[usize::from(item)].clone() {
                let others = absences().filter(|absence| *absence != Fact::NotIn(item, place));
                self.imply(vec![Fact::In(item, place)], others.collect());
            }
            self.imply(vec![Fact::Elsewhere(item)], absences().collect());
            self.imply(vec![Fact::Loose(item)], vec![Fact::Stray(item), Fact::Elsewhere(item)]);
            self.imply(vec![Fact::Stray(item)], vec![Fact::Here(item)]);
            for room in self.tracked_rooms(item) {
                self.imply(vec![Fact::Loose(item), Fact::At(room)], vec![Fact::In(item, room)]);
                self.imply(vec![Fact::In(item, room), Fact::At(room)], vec![Fact::Here(item)]);
            }
        }
    }
}

/// What it takes to use a line, which is `offset` lines into its chain.
fn price(verb: u16, lines: &[Action], offset: usize, fire: PlanStep) -> (Cost, PlanStep) {
    let matters = |command: &Command| verb != 0 || !changes_light(command) && !changes_counter(command);
    let is_deed = match offset {
        0 if verb != 0 && effects::passage(lines).is_some() => false,
        0 => match effects::plain_take(lines).filter(|_| verb != 0) {
            Some(item) => return (Cost::Routine, PlanStep::Take(item)),
            None => certain_changes(lines).any(matters),
        },
        _ => !lines[offset].conditions.is_empty() && changes(&lines[offset]).any(matters),
    };
    if is_deed { (Cost::Deed, fire) } else { (Cost::Routine, PlanStep::Nothing) }
}
