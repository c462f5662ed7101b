use crate::analysis::map::{Direction, RoomMap, map};
use crate::tests::support::files::{MILL, compile};
use crate::tests::support::random_game::random_game;
use std::collections::BTreeSet;

fn place(map: &RoomMap, room: u16) -> (i32, i32) {
    map.rooms.iter().find(|cell| cell.room == room).map(|cell| (cell.x, cell.y)).unwrap()
}

#[test]
fn links_tell_ways_back_one_way_exits_and_actions_apart() {
    let map = map(&compile(&format!("{MILL} action SAY: goto bank")));
    let links: BTreeSet<_> = map
        .links
        .iter()
        .map(|link| (link.from, link.to, link.direction, link.one_way, link.label.as_deref()))
        .collect();
    let expected = [
        (1, 2, Some(Direction::North), false, None),
        (1, 4, Some(Direction::East), false, None),
        (2, 3, Some(Direction::Up), false, None),
        (4, 1, Some(Direction::Down), true, None),
        (5, 2, Some(Direction::Up), true, None),
        (2, 5, None, true, Some("OPEN HATC")),
    ];
    assert_eq!(links, expected.into());
    assert_eq!((map.arrivals[0].to, map.arrivals[0].label.as_str()), (4, "SAY"));
}

#[test]
fn rooms_that_fit_a_grid_are_laid_out_as_that_grid() {
    let cells = || (0..20).map(|number| (number % 5, number / 5));
    let room = |(x, y): (i32, i32)| {
        let exits = Direction::ALL[..4].iter().map(|way| (way, (x + way.step().0, y + way.step().1)));
        let exits = exits.filter(|(_, to)| cells().any(|cell| cell == *to));
        let exits: String = exits.map(|(way, (x, y))| format!(" exit {way:?} r{x}{y}").to_lowercase()).collect();
        format!("room r{x}{y} field{exits}\n")
    };
    let map = map(&compile(&cells().map(room).collect::<String>()));
    assert_eq!((1..=20).map(|room| place(&map, room)).collect::<Vec<_>>(), cells().collect::<Vec<_>>());
}

#[test]
fn no_two_rooms_ever_share_a_cell() {
    for seed in 0..25 {
        let map = map(&random_game(seed));
        let cells: BTreeSet<_> = map.rooms.iter().map(|cell| (cell.x, cell.y)).collect();
        assert_eq!(cells.len(), map.rooms.len(), "seed {seed}");
        assert!(cells.iter().all(|(x, y)| (0..map.width).contains(x) && (0..map.height).contains(y)), "seed {seed}");
        assert!(map.links.iter().all(|link| link.from == link.to || place(&map, link.from) != place(&map, link.to)));
    }
}
