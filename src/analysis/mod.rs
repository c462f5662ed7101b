//! What can be learnt from a game without packing it.

pub mod checks;
pub(crate) mod effects;
pub mod endings;
pub mod map;
pub mod obstacles;
mod relaxation;
mod scenes;
pub mod solver;
pub mod spelling;
pub mod visits;

/// The rooms that `links` lead to from `start`, the nearest first. Each has the place in the list of the room that it
/// is reached from.
fn breadth_first(links: &[Vec<usize>], start: usize) -> Vec<(usize, usize)> {
    let (mut found, mut seen, mut next) = (vec![(start, 0)], vec![false; links.len()], 0);
    seen[start] = true;
    while let Some(&(room, _)) = found.get(next) {
        let new = links[room].iter().filter(|&&to| !std::mem::replace(&mut seen[to], true));
        found.extend(new.map(|&to| (to, next)));
        next += 1;
    }
    found
}
