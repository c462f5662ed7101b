//! The commands that are worth typing in a game, and the ways between its rooms.

use crate::analysis::breadth_first;
use crate::analysis::effects::{self, changes};
use crate::analysis::relaxation::can_be_called;
use crate::analysis::scenes::Scenes;
use crate::game::{DIRECTION_COUNT, DROP, GET, GO, Game, NOWHERE, Op};
use crate::rules::{Chain, Input, Rules};
use std::collections::BTreeSet;

/// The distance between rooms that no exit or passage joins.
const FAR: u8 = 60;
/// What people type to let a turn go by, the likeliest first.
const IDLE_WORDS: [&str; 4] = ["WAIT", "LOOK", "INVENTORY", "HELP"];

/// An exit, or an action that does no more than an exit would.
#[derive(Clone, Copy)]
pub struct Passage {
    pub input: Input,
    pub to: u8,
    pub action: Option<usize>,
}

pub struct Moves {
    /// Any other command has the same effect as one of these.
    pub all: Vec<Input>,
    /// For the first line of each of the player's actions, what to type.
    pub calls: Vec<Option<Input>>,
    /// For each first line, whether its chain can change the position.
    pub matters: Vec<bool>,
    /// By room.
    pub passages: Vec<Vec<Passage>>,
    /// For each item, the commands that may pick it up.
    pub takes: Vec<Vec<Input>>,
    /// It takes a turn and does nothing.
    pub idle: Input,
    /// To each room, from each room, if every passage were open.
    distances: Vec<Vec<u8>>,
}

impl Moves {
    pub fn new(game: &Game, rules: &Rules) -> Self {
        let (lexicon, scenes) = (&rules.lexicon, Scenes::new(game));
        let lines = |chain: &Chain| &game.actions[chain.lines.clone()];
        // GO calls an action for any noun only with a noun, so find one that has no action of its own.
        let any_place = lexicon.places().min_by_key(|&noun| rules.chains(GO).iter().any(|chain| chain.noun == noun));
        let directions = (1..).take(DIRECTION_COUNT).filter(|&noun| lexicon.has_noun(noun));
        let directions: Vec<_> = directions.map(|noun| Input { verb: GO, noun }).collect();

        let exits = |exits: [u16; DIRECTION_COUNT]| {
            let exit = |&input: &Input| {
                let to = exits[input.direction()?];
                (to != NOWHERE).then_some(Passage { input, to: to as u8, action: None })
            };
            directions.iter().filter_map(exit).collect()
        };
        let mut passages: Vec<Vec<_>> = game.rooms.iter().map(|room| exits(room.exits)).collect();
        let carrying = |verb, item| {
            let nouns = lexicon.nouns_naming(item).into_iter();
            nouns
                .filter(move |&noun| lexicon.has_verb(verb) && lexicon.has_noun(noun))
                .map(move |noun| Input { verb, noun })
        };
        let items = game.item_numbers();
        let mut takes: Vec<Vec<_>> = items.clone().map(|item| carrying(GET, item).collect()).collect();

        let (mut calls, mut matters) = (vec![None; game.actions.len()], vec![false; game.actions.len()]);
        for (verb, chain) in rules.all_chains() {
            let head = chain.lines.start;
            matters[head] = effects::matter(lines(chain));
            if verb == 0 || !can_be_called(rules, verb, chain) || chain.noun != 0 && !lexicon.has_noun(chain.noun) {
                continue;
            }
            let input = Input { verb, noun: any_place.filter(|_| (verb, chain.noun) == (GO, 0)).unwrap_or(chain.noun) };
            calls[head] = Some(input);
            if let Some(item) = effects::plain_take(lines(chain)).filter(|&it| !takes[usize::from(it)].contains(&input))
            {
                takes[usize::from(item)].push(input);
            }
            let Some(to) = effects::passage(lines(chain)) else { continue };
            for (room, passages) in (0..).zip(&mut passages) {
                if scenes.actions[head].as_ref().is_none_or(|rooms| rooms.contains(&room)) {
                    passages.push(Passage { input, to, action: Some(head) });
                }
            }
        }

        let idle = idle_input(game, rules);

        let mut all: BTreeSet<_> = calls.iter().flatten().chain(&directions).chain([&idle]).copied().collect();
        all.extend(items.flat_map(|item| carrying(GET, item).chain(carrying(DROP, item))));
        all.extend(
            [GET, DROP].into_iter().filter(|&verb| lexicon.has_all(verb)).map(|verb| Input { verb, noun: Input::ALL }),
        );
        Self { all: all.into_iter().collect(), calls, matters, distances: distances(&passages), passages, takes, idle }
    }

    pub fn is_passage(&self, room: u8, input: Input) -> bool {
        self.passages[usize::from(room)].iter().any(|passage| passage.input == input)
    }

    pub fn distance(&self, from: u8, to: u8) -> u8 {
        self.distances.get(usize::from(to)).map_or(FAR, |to| to[usize::from(from)])
    }
}

/// A command that takes a turn and does nothing. The game must answer it, or the engine might take it for its own.
pub fn idle_input(game: &Game, rules: &Rules) -> Input {
    let is_idle = |input: &Input| {
        let mut lines = rules.called(*input).flat_map(|chain| &game.actions[chain.lines.clone()]);
        input.noun == 0
            && rules.called(*input).any(|chain| game.actions[chain.lines.start].conditions.is_empty())
            && lines.all(|line| changes(line).next().is_none() && !line.has(Op::Save))
    };
    let mut words = IDLE_WORDS.into_iter().filter_map(|word| rules.lexicon.parse(word));
    words.find(is_idle).unwrap_or(Input { verb: GO, noun: 0 })
}

/// Any other command has the same effect as one of these.
pub fn distinct_inputs(game: &Game, rules: &Rules) -> Vec<Input> {
    Moves::new(game, rules).all
}

fn distances(passages: &[Vec<Passage>]) -> Vec<Vec<u8>> {
    let mut entrances = vec![Vec::new(); passages.len()];
    for (from, passages) in passages.iter().enumerate() {
        passages.iter().for_each(|passage| entrances[usize::from(passage.to)].push(from));
    }
    let distances_to = |goal: usize| {
        let (found, mut distances) = (breadth_first(&entrances, goal), vec![FAR; passages.len()]);
        distances[goal] = 0;
        found[1..].iter().for_each(|&(room, next)| distances[room] = FAR.min(distances[found[next].0] + 1));
        distances
    };
    (0..passages.len()).map(distances_to).collect()
}
