//! Places rooms on a grid. They are joined into rigid groups, by the surest links first, each join being made where
//! it leaves the drawing tidiest. Then single rooms move wherever that helps.

use super::{Cell, Direction, MapLink};
use crate::ordering::Order;
use std::collections::{BTreeMap, BTreeSet};

type Vector = (i32, i32);

// What each fault in the drawing costs.
const PER_CELL: i32 = 3;
const WRONG_WAY: i32 = 20;
const ASKEW: i32 = 8;
const THROUGH_ROOM: i32 = 40;
const CROSSING: i32 = 10;

/// How far from its neighbour a room or a group is tried.
const REACH: i32 = 3;
const TIDYING_PASSES: usize = 4;
/// A maze with more links than this has no tidy drawing, and its least sure links are given no say.
const MOST_EDGES: usize = 300;
/// Groups that nothing joins are set out in rows at least this wide.
const LEAST_WIDTH: i32 = 6;

/// A link between two places in the list of rooms.
struct Edge {
    from: usize,
    to: usize,
    direction: Option<Direction>,
    /// How much its direction matters.
    weight: i32,
}

struct Grid {
    edges: Vec<Edge>,
    places: Vec<Vector>,
    groups: Vec<usize>,
}

pub fn arrange(rooms: &[u16], links: &[MapLink]) -> Vec<Cell> {
    let mut layout =
        Grid { edges: edges(rooms, links), places: vec![(0, 0); rooms.len()], groups: (0..rooms.len()).collect() };
    for edge in 0..layout.edges.len() {
        layout.join(edge);
    }
    layout.edges.truncate(MOST_EDGES);
    for _ in 0..TIDYING_PASSES {
        if (0..rooms.len()).filter(|&room| layout.tidy(room)).count() == 0 {
            break;
        }
    }
    layout.set_out();
    rooms.iter().zip(layout.places).map(|(&room, (x, y))| Cell { room, x, y }).collect()
}

/// One for each pair of rooms, the surest first.
fn edges(rooms: &[u16], links: &[MapLink]) -> Vec<Edge> {
    let edge = |link: &MapLink| {
        let is_level = link.direction.is_some_and(|way| way < Direction::Up);
        let is_straight = link.back.is_some() && link.back == link.direction.map(Direction::opposite);
        let weight = match (link.direction, is_straight, is_level) {
            (None, ..) => 0,
            (_, true, true) => 4,
            (_, true, false) | (_, false, true) => 2,
            _ => 1,
        };
        let [from, to] = [link.from, link.to].map(|room| rooms.binary_search(&room).ok());
        Some(Edge { from: from?, to: to?, direction: link.direction, weight }).filter(|_| from != to)
    };
    let mut edges: Vec<_> = links.iter().filter_map(edge).collect();
    edges.order_by_key(|edge| -edge.weight);
    let mut seen = BTreeSet::new();
    edges.retain(|edge| seen.insert((edge.from.min(edge.to), edge.from.max(edge.to))));
    edges
}

fn minus(a: Vector, b: Vector) -> Vector {
    (a.0 - b.0, a.1 - b.1)
}

fn cross(a: Vector, b: Vector) -> i32 {
    a.0 * b.1 - a.1 * b.0
}

fn dot(a: Vector, b: Vector) -> i32 {
    a.0 * b.0 + a.1 * b.1
}

/// The offsets at this many cells from a place.
fn ring(distance: i32) -> impl Iterator<Item = Vector> {
    let side = -distance..=distance;
    let square = side.clone().rev().flat_map(move |y| side.clone().rev().map(move |x| (x, y)));
    square.filter(move |&(x, y)| x.abs().max(y.abs()) == distance)
}

/// Whether the line from `a` to `b` passes over the box of a room at `room`.
fn passes_over((a, b): (Vector, Vector), room: Vector) -> bool {
    let (along, to_room) = (minus(b, a), minus(room, a));
    let is_between = dot(to_room, along) > 0 && dot(minus(room, b), along) < 0;
    is_between && cross(along, to_room).abs() * 5 < (along.0.abs() + along.1.abs()) * 2
}

fn lines_cross((a, b): (Vector, Vector), (c, d): (Vector, Vector)) -> bool {
    let straddles = |from, to, one, other| {
        let side = |point| cross(minus(to, from), minus(point, from)).signum();
        side(one) * side(other) < 0
    };
    straddles(a, b, c, d) && straddles(c, d, a, b)
}

impl Grid {
    fn line(&self, edge: &Edge) -> (Vector, Vector) {
        (self.places[edge.from], self.places[edge.to])
    }

    fn members(&self, group: usize) -> Vec<usize> {
        (0..self.groups.len()).filter(|&room| self.groups[room] == group).collect()
    }

    fn own_cost(&self, edge: &Edge) -> i32 {
        let (from, to) = self.line(edge);
        let along = minus(to, from);
        let heading = match edge.direction {
            None => ASKEW / 4 * i32::from(along.0 != 0 && along.1 != 0),
            Some(way) if dot(along, way.step()) > 0 && cross(along, way.step()) == 0 => 0,
            Some(way @ (Direction::Up | Direction::Down)) if along.1 * way.step().1 > 0 => ASKEW / 2,
            Some(way) if way < Direction::Up && dot(along, way.step()) > 0 => ASKEW + cross(along, way.step()).abs(),
            Some(_) => WRONG_WAY,
        };
        PER_CELL * (along.0.abs() + along.1.abs()) + heading * edge.weight.max(1)
    }

    /// The part of a group's cost that changes as some of its rooms move together. `None` if two rooms share a cell.
    fn cost(&self, moving: &[usize], still: &[usize], edges: &[Vec<&Edge>; 3]) -> Option<i32> {
        if moving.iter().any(|&room| still.iter().any(|&other| self.places[room] == self.places[other])) {
            return None;
        }
        let over = |edges: &[&Edge], rooms: &[usize]| {
            let count =
                |edge: &&Edge| rooms.iter().filter(|&&room| passes_over(self.line(edge), self.places[room])).count();
            edges.iter().map(count).sum::<usize>() as i32 * THROUGH_ROOM
        };
        let crossings = |edges: &[&Edge], others: &[&Edge]| {
            let count =
                |edge: &&Edge| others.iter().filter(|other| lines_cross(self.line(edge), self.line(other))).count();
            edges.iter().map(count).sum::<usize>() as i32 * CROSSING
        };
        let [fixed, stretched, carried] = edges;
        let own: i32 = stretched.iter().map(|edge| self.own_cost(edge)).sum();
        let hidden = over(fixed, moving) + over(carried, still) + over(stretched, moving) + over(stretched, still);
        Some(own + hidden + crossings(stretched, fixed) + crossings(stretched, carried) + crossings(carried, fixed))
    }

    /// Moves some rooms of a group together, by whichever of the offsets is best. `None` if none is free.
    fn shift(&mut self, moving: &[usize], offsets: &[Vector]) -> Option<Vector> {
        let all_edges = std::mem::take(&mut self.edges);
        let group = self.groups[moving[0]];
        let still: Vec<_> = self.members(group).into_iter().filter(|room| !moving.contains(room)).collect();
        // By how many of their ends move.
        let mut edges: [Vec<&Edge>; 3] = Default::default();
        for edge in all_edges
            .iter()
            .take(MOST_EDGES)
            .filter(|edge| [edge.from, edge.to].map(|end| self.groups[end]) == [group; 2])
        {
            edges[[edge.from, edge.to].iter().filter(|end| moving.contains(end)).count()].push(edge);
        }
        let costs = offsets.iter().filter_map(|&offset| {
            self.translate(moving, offset);
            let cost = self.cost(moving, &still, &edges);
            self.translate(moving, minus((0, 0), offset));
            Some((cost?, offset))
        });
        let best = costs.min_by_key(|&(cost, _)| cost).map(|(_, offset)| offset);
        self.translate(moving, best.unwrap_or_default());
        self.edges = all_edges;
        best
    }

    fn translate(&mut self, rooms: &[usize], (right, down): Vector) {
        for &room in rooms {
            self.places[room] = (self.places[room].0 + right, self.places[room].1 + down);
        }
    }

    fn join(&mut self, edge: usize) {
        let Edge { from, to, .. } = self.edges[edge];
        if self.groups[from] == self.groups[to] {
            return;
        }
        // Moving the smaller group is the quicker.
        let size = |room: usize| self.members(self.groups[room]).len();
        let (from, to) = if size(from) < size(to) { (to, from) } else { (from, to) };
        let moving = self.members(self.groups[to]);
        for &room in &moving {
            self.groups[room] = self.groups[from];
        }
        self.translate(&moving, minus(self.places[from], self.places[to]));
        // Large groups may have to stand well apart.
        let stride = REACH + (moving.len() as i32).isqrt();
        for nearest in (1..).step_by(stride as usize) {
            if self.shift(&moving, &(nearest..nearest + stride).flat_map(ring).collect::<Vec<_>>()).is_some() {
                break;
            }
        }
    }

    /// Whether the room found a better place.
    fn tidy(&mut self, room: usize) -> bool {
        let here = self.places[room];
        let ends = self.edges.iter().filter(|edge| edge.from == room || edge.to == room);
        let neighbours = ends.map(|edge| minus(self.places[edge.from + edge.to - room], here));
        let nearby =
            neighbours.flat_map(|(x, y)| (1..REACH).flat_map(ring).map(move |(right, down)| (x + right, y + down)));
        let nearby: BTreeSet<_> = nearby.collect();
        let offsets: Vec<_> = [(0, 0)].into_iter().chain(nearby).collect();
        self.shift(&[room], &offsets) != Some((0, 0))
    }

    /// Closes up empty rows and columns, and gives the group's width and height.
    fn compact(&mut self, members: &[usize]) -> Vector {
        let ranks = |along: fn(&Vector) -> i32| {
            let mut ranks: BTreeMap<_, _> = members.iter().map(|&room| (along(&self.places[room]), 0)).collect();
            ranks.values_mut().zip(0..).for_each(|(rank, number)| *rank = number);
            ranks
        };
        let (columns, rows) = (ranks(|place| place.0), ranks(|place| place.1));
        for &room in members {
            self.places[room] = (columns[&self.places[room].0], rows[&self.places[room].1]);
        }
        (columns.len() as i32, rows.len() as i32)
    }

    /// Puts the groups in rows, the largest first.
    fn set_out(&mut self) {
        let mut groups: Vec<_> = (0..self.groups.len()).map(|group| self.members(group)).collect();
        groups.retain(|members| !members.is_empty());
        groups.order_by_key(|members| std::cmp::Reverse(members.len()));
        let sizes: Vec<_> = groups.iter().map(|members| self.compact(members)).collect();
        let width = sizes.iter().map(|size| size.0).fold(LEAST_WIDTH.max((self.places.len() as i32).isqrt()), i32::max);
        let (mut x, mut y, mut row_height) = (0, 0, 0);
        for (members, size) in groups.iter().zip(sizes) {
            if x + size.0 > width {
                (x, y, row_height) = (0, y + row_height, 0);
            }
            self.translate(members, (x, y));
            (x, row_height) = (x + size.0, row_height.max(size.1));
        }
    }
}
