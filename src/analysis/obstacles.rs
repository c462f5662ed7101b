//! Says in words what the relaxation has proved can never happen.

use super::checks::{brief, chain_label};
use super::relaxation::Relaxation;
use crate::game::{Condition, Game, NOWHERE, Op, Test};
use crate::rules::Ending;

/// How many causes are traced back, each from the one before.
const MOST_CAUSES: usize = 6;

pub fn never_holds(game: &Game, Condition { test, argument: number }: Condition) -> String {
    let item = game.items.get(number as usize).map_or(format!("item {number}"), |item| brief(&item.text));
    let flag = game.flag_names.get(&number).cloned().unwrap_or_else(|| number.to_string());
    match test {
        Test::FlagSet if flag.is_empty() => "its conditions never all hold".into(),
        Test::At => format!("{} cannot be reached", room(game, number as usize)),
        Test::FlagSet => format!("nothing sets flag {flag}"),
        Test::FlagClear => format!("nothing clears flag {flag}"),
        Test::Carried => format!("{item} is never carried"),
        Test::NotCarried | Test::NotPresent => format!("{item} is never put down"),
        Test::Moved => format!("{item} never moves"),
        Test::Unmoved => format!("{item} never goes back"),
        Test::OutOfPlay => format!("{item} never leaves play"),
        Test::InPlay => format!("{item} never comes into play"),
        _ => format!("{item} never comes into play where the player can reach it"),
    }
}

pub fn room(game: &Game, number: usize) -> String {
    game.rooms.get(number).map_or(format!("room {number}"), |room| format!("room {number}, {},", brief(&room.text)))
}

/// Why an ending cannot be reached from the position that the relaxation has explored: the first obstacle, then its
/// cause, and so on. Each is a clause, with the action that it is about.
pub fn before(game: &Game, reach: &Relaxation, ending: Ending) -> Vec<(String, Option<usize>)> {
    let mut causes = Vec::new();
    let mut blocked = Some(ending.action);
    if ending.full_score && reach.may_fire(ending.action) {
        let Some(item) = game.treasures().find(|&item| !reach.may_be_in(item, game.treasure_room as u8)) else {
            return vec![(format!("there are fewer than the {} treasures that it needs", game.treasure_count), None)];
        };
        causes.push((format!("the treasure {} can never be stored", brief(&game.items[usize::from(item)].text)), None));
        blocked = cause(game, reach, Condition { test: Test::Present, argument: item.into() });
    }
    while let Some(action) =
        blocked.take().filter(|&it| causes.len() < MOST_CAUSES && causes.iter().all(|(_, known)| *known != Some(it)))
    {
        let head = game.head(action);
        let mut conditions = [head, action].into_iter().flat_map(|line| game.actions[line].conditions.iter().copied());
        let unmet = conditions.find(|&condition| !reach.may_hold(game, condition));
        let reason =
            unmet.map_or("its conditions never hold together".into(), |condition| never_holds(game, condition));
        causes
            .push((format!("action {action}, {}, can never fire: {reason}", chain_label(game, action)), Some(action)));
        blocked = unmet.and_then(|condition| cause(game, reach, condition));
    }
    causes
}

/// An action that cannot fire, and that would have helped a condition to hold.
fn cause(game: &Game, reach: &Relaxation, Condition { test, argument }: Condition) -> Option<usize> {
    let reached = reach.rooms(game);
    let opens_the_way = |room: i16| {
        // The way into a room may be the way into any other that leads to it.
        let leads_to = |from: usize, to| to != NOWHERE && game.rooms[from].exits.contains(&to);
        let entrances = |to: u8| (0..game.rooms.len()).filter(|&from| leads_to(from, to.into())).collect();
        // A test may name a room that the game lacks.
        let rooms = super::breadth_first(&(0..=u8::MAX).map(entrances).collect::<Vec<_>>(), room as usize);
        dead_actions(game, reach, |op, [to, _]| op == Op::GoTo && rooms.iter().any(|it| it.0 == to as usize)).next()
    };
    match test {
        Test::At => opens_the_way(argument),
        Test::FlagSet => {
            dead_actions(game, reach, |op, [flag, _]| matches!(op, Op::SetFlag | Op::SetFlagZero) && flag == argument)
                .next()
        }
        Test::FlagClear => dead_actions(game, reach, |op, [flag, _]| op == Op::ClearFlag && flag == argument).next(),
        _ => {
            let start = game.items.get(argument as usize)?.start;
            let is_shut_away = start != 0 && reached.get(usize::from(start)) == Some(&false);
            let moves = |op, [first, second]: [i16; 2]| {
                use Op::*;
                matches!(op, Take | ForceTake | Drop | Put | PutWith | Swap) && first == argument
                    || op == Swap && second == argument
            };
            is_shut_away.then(|| opens_the_way(start as i16)).flatten().or_else(|| {
                // An action that needs the item itself is no way to come by it.
                let needs_it = |it: &Condition| {
                    matches!(it.test, Test::Carried | Test::Here | Test::Present) && it.argument == argument
                };
                dead_actions(game, reach, moves).find(|&action| !game.actions[action].conditions.iter().any(needs_it))
            })
        }
    }
}

fn dead_actions(game: &Game, reach: &Relaxation, does: impl Fn(Op, [i16; 2]) -> bool) -> impl Iterator<Item = usize> {
    let dead = (0..game.actions.len()).filter(|&action| !reach.may_fire(action));
    dead.filter(move |&action| game.actions[action].commands.iter().any(|command| does(command.op, command.operands)))
}
