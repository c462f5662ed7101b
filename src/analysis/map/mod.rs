//! A map of a game's rooms on a grid, with north at the top.

mod layout;
pub(super) mod links;

use crate::game::Game;
use serde::Serialize;

/// A game with more rooms cannot be packed, and its map stops here.
const MOST_ROOMS: usize = 256;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct RoomMap {
    /// In cells.
    pub width: i32,
    pub height: i32,
    /// Blank rooms that nothing leads to or from are left out.
    pub rooms: Vec<Cell>,
    pub links: Vec<MapLink>,
    /// Moves by actions that are tied to no one room, such as a magic word's.
    pub arrivals: Vec<Arrival>,
}

/// No two rooms share a cell. The top left is 0, 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Cell {
    pub room: u16,
    pub x: i32,
    pub y: i32,
}

/// An exit with the one that leads back, or a move made by an action. It may lead from a room to itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MapLink {
    pub from: u16,
    pub to: u16,
    /// The exit of `from`, unless an action makes the move.
    pub direction: Option<Direction>,
    /// The exit of `to` that leads back. It need not be the opposite one.
    pub back: Option<Direction>,
    /// An exit with no way back. The move of an action is always one way.
    pub one_way: bool,
    pub action: Option<usize>,
    /// What the player types for the action.
    pub label: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Arrival {
    pub to: u16,
    pub action: usize,
    pub label: String,
}

/// Up is laid out towards the top right, and down towards the bottom left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    North,
    South,
    East,
    West,
    Up,
    Down,
}

impl Direction {
    /// In the order of a room's exits.
    pub const ALL: [Self; 6] = [Self::North, Self::South, Self::East, Self::West, Self::Up, Self::Down];

    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    pub fn step(self) -> (i32, i32) {
        [(0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, 1)][self as usize]
    }
}

pub fn map(game: &Game) -> RoomMap {
    let count = game.rooms.len().min(MOST_ROOMS);
    let (links, arrivals) = links::find(game, count);
    let is_shown = |&room: &u16| {
        room == game.start_room
            || game.rooms[usize::from(room)].text.contains(char::is_alphabetic)
            || links.iter().any(|link| link.from == room || link.to == room)
            || arrivals.iter().any(|arrival| arrival.to == room)
    };
    let shown: Vec<_> = (1..count as u16).filter(is_shown).collect();
    let rooms = layout::arrange(&shown, &links);
    let extent = |along: fn(&Cell) -> i32| rooms.iter().map(along).max().map_or(0, |last| last + 1);
    RoomMap { width: extent(|cell| cell.x), height: extent(|cell| cell.y), rooms, links, arrivals }
}
