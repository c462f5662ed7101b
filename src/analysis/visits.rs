//! A guess at the way a player goes through a game, from its map alone.

use super::map::links::find;
use crate::game::Game;

/// Each trip goes from one room to another by the shortest way.
const TRIPS_A_ROOM: usize = 3;

/// Rooms in the order visited. Every room that has a way in is among them, and those that lie on the way to many
/// others come up often.
pub fn visits(game: &Game) -> Vec<usize> {
    let links = links(game);
    let mut route = vec![usize::from(game.start_room)];
    let mut seen = vec![false; links.len()];
    // First explore, always to the nearest new room; then fetch and carry, in steps that are prime to any room count.
    while let Some(way) = shortest_way(&links, route[route.len() - 1], |room| !seen[room]) {
        seen[way[way.len() - 1]] = true;
        route.extend(way);
    }
    for trip in 0..TRIPS_A_ROOM * links.len() {
        let goal = (trip + trip / links.len()) * 257 % links.len();
        let is_near = |way: &Vec<usize>| way.len() <= links.len().isqrt() + 2;
        route.extend(
            shortest_way(&links, route[route.len() - 1], |room| room == goal).filter(is_near).unwrap_or_default(),
        );
    }
    route.extend((1..links.len()).filter(|&room| !seen[room]));
    route
}

/// The rooms next to each room, by an exit or by an action, either way. Dying is no way to get about.
fn links(game: &Game) -> Vec<Vec<usize>> {
    let mut links = vec![Vec::new(); game.rooms.len()];
    for link in find(game, game.rooms.len() - 1).0 {
        links[usize::from(link.from)].push(link.to.into());
        links[usize::from(link.to)].push(link.from.into());
    }
    links
}

/// The rooms after `from`, up to the nearest other that is a goal.
fn shortest_way(links: &[Vec<usize>], from: usize, is_goal: impl Fn(usize) -> bool) -> Option<Vec<usize>> {
    let found = super::breadth_first(links, from);
    let goal = (1..found.len()).find(|&at| is_goal(found[at].0))?;
    let back = std::iter::successors(Some(goal), |&at| Some(found[at].1).filter(|&before| before != 0));
    Some(back.collect::<Vec<_>>().into_iter().rev().map(|at| found[at].0).collect())
}
