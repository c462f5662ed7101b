//! Finds the ways between rooms: exits, paired with the ways back, and the moves that actions make.

use super::{Arrival, Direction, MapLink};
use crate::analysis::checks::chain_label;
use crate::analysis::scenes::Scenes;
use crate::game::{Game, Op};
use std::collections::BTreeSet;

/// An action that can fire in more rooms than this is shown as one that is tied to none.
const MOST_STARTS: usize = 3;

/// Among the rooms from 1 to below `count`.
pub fn find(game: &Game, count: usize) -> (Vec<MapLink>, Vec<Arrival>) {
    let is_room = |room: u16| (1..count).contains(&room.into());
    let mut links = exits(game, count);
    let mut known: BTreeSet<_> = links.iter().map(|link| (Some(link.from), link.to)).collect();
    known.extend(links.iter().filter(|link| !link.one_way).map(|link| (Some(link.to), link.from)));
    let mut arrivals = Vec::new();
    let scenes = Scenes::new(game);
    for (number, action) in game.actions.iter().enumerate() {
        for command in action.commands.iter().filter(|command| command.op == Op::GoTo) {
            let to = command.operands[0] as u16;
            let rooms = scenes.actions[number].iter().flatten().copied().filter(|&room| is_room(room));
            let mut starts: Vec<_> = rooms.map(Some).collect();
            if !(1..=MOST_STARTS).contains(&starts.len()) {
                starts = vec![None];
            }
            for from in starts.into_iter().filter(|&from| is_room(to) && from != Some(to) && known.insert((from, to))) {
                let label = chain_label(game, number);
                match from {
                    Some(from) => {
                        let (action, label) = (Some(number), Some(label));
                        links.push(MapLink { from, to, direction: None, back: None, one_way: true, action, label });
                    }
                    None => arrivals.push(Arrival { to, action: number, label }),
                }
            }
        }
    }
    (links, arrivals)
}

fn exits(game: &Game, count: usize) -> Vec<MapLink> {
    let rooms = (0..count as u16).zip(&game.rooms).skip(1);
    let all =
        rooms.flat_map(|(from, room)| Direction::ALL.into_iter().zip(room.exits).map(move |(way, to)| (from, to, way)));
    let mut unpaired: BTreeSet<_> = all.filter(|&(_, to, _)| (1..count).contains(&to.into())).collect();
    let mut links = Vec::new();
    let mut link = |(from, to, direction), back: Option<Direction>| {
        let direction = Some(direction);
        links.push(MapLink { from, to, direction, back, one_way: back.is_none(), action: None, label: None });
    };
    // Opposite exits pair first, and then any two that join the same rooms.
    for straight in [true, false] {
        for exit @ (from, to, way) in unpaired.clone() {
            let is_back =
                |back: &Direction| (!straight || *back == way.opposite()) && unpaired.contains(&(to, from, *back));
            let back = Direction::ALL.into_iter().find(is_back);
            if let Some(back) = back.filter(|_| from != to && unpaired.remove(&exit)) {
                unpaired.remove(&(to, from, back));
                link(exit, Some(back));
            }
        }
    }
    unpaired.into_iter().for_each(|exit| link(exit, None));
    links
}
