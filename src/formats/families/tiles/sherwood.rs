//! Robin of Sherwood. Its forest is 63 rooms that share one description, each with a scene built from strips.

use super::cells::{PicturePiece, Pieces};
use super::lines::{self, always, commands, conditions, follow_on, say};
use super::placement::{self, NO_PICTURE};
use super::releases::{Generation, PLAIN, Release};
use super::{Cursor, Ram};
use crate::game::Test::{At, Here};
use crate::game::art::{Colour, FRAMES, Overlay};
use crate::game::{Action, Command, Game, Op};
use std::ops::RangeInclusive;

#[rustfmt::skip]
pub const RELEASE: Release = Release {
    title: "Robin of Sherwood", credit: ["Brian Howarth and Mike Woodroffe", "1985"],
    generation: Generation::Fourth, counts: [87, 295, 114, 93], header: 0x7b41,
    actions: 0x8080, verbs: 0x8da8, nouns: 0x8f74, rooms: 0x9b63, exits: 0x7e4c, messages: 0x912c,
    item_places: 0x8d50, picture_lists: 0x7d7e, listed_items: 88, tiles: 0xa134, picture_count: 83,
    picture_table: Some((0xa6a4, 0xa74a)), packed: Some((110, 0x9d4a)),
    // The open chest is drawn over the closed one.
    item_pictures: &[(62, 7, 70), (62, 7, 71)],
    finish,
    ..PLAIN
};

const FOREST: RangeInclusive<u16> = 11..=73;
/// The rooms of the forest but for its last two, which have descriptions of their own.
const UNNAMED: RangeInclusive<u16> = 11..=71;
const FOREST_TEXT: &str = "You are in Sherwood Forest";
const SCENES: u16 = 0x7b53;
/// A scene whose first byte has this bit is five strips side by side.
const BUSHES: u8 = 0x80;
const BUSH_STRIPS: usize = 5;
/// Any other has eight trees, the undergrowth, a path across and perhaps a path ahead, at these cells.
const TREE_PLACES: [(u8, u8); 11] =
    [(0, 0), (4, 0), (8, 0), (12, 0), (16, 0), (20, 0), (24, 0), (28, 0), (0, 7), (0, 10), (12, 7)];
/// The room of the outlaws' camp, and the picture of its fire.
const CAMP: (u16, u8) = (73, 36);
/// An item that travels the forest, the item whose route it keeps to, and its pictures.
const TRAVELLERS: [(i16, i16, [u8; 2]); 3] = [(36, 36, [15, 3]), (60, 60, [15, 12]), (77, 60, [15, 12])];

/// The waterfall from outside and from the cave: the room, the water's top left cell, and its width in cells.
const WATERFALLS: [(u16, (usize, usize), usize); 2] = [(86, (11, 2), 6), (79, (31, 3), 1)];
const WATERFALL_ROWS: usize = 8;

/// The operands of the special command.
const LIGHTNING: i16 = 0;
const HERNE: i16 = 1;
const CLIMB: i16 = 2;
const HERNE_PICTURE: u8 = 0;
const STONE_CIRCLE_PICTURE: u8 = 77;
const TREETOP: i16 = 93;
/// The way down from the treetop leads here, which stands for the foot of the tree.
const TREE_FOOT: i16 = 82;
const WINNING_MESSAGE: i16 = 94;
/// These actions time the fight with Little John on the counter that also holds the hay cart's place on its route.
const JOHN_S_ACTIONS: RangeInclusive<usize> = 59..=62;
const FREE_COUNTER: i16 = 8;

fn finish(game: &mut Game, memory: &Ram, release: &Release, pieces: &Pieces) -> Option<()> {
    spread_room_texts(game);
    let mut lists = Cursor::at(memory, release.picture_lists);
    for room in (0..game.rooms.len() as u16).filter(|room| !FOREST.contains(room)) {
        let number = lists.byte().filter(|&number| number != NO_PICTURE);
        if let Some(picture) = number.and_then(|number| pieces.compose(&[number])) {
            game.art.rooms.insert(room, picture.picture());
            add_waterfall(game, room, &picture);
        }
    }
    let mut scenes = Cursor::at(memory, SCENES);
    for room in FOREST {
        if let Some(scene) = forest_scene(&mut scenes, room, pieces) {
            game.art.rooms.insert(room, scene.picture());
            add_travellers(game, room, &scene, pieces);
        }
    }
    placement::add_item_overlays(game, lists, release, pieces)?;
    mend_cart(game.actions.get_mut(JOHN_S_ACTIONS)?);
    add_close_ups(game, pieces);
    add_climbing(game);
    lines::mark_win(game, WINNING_MESSAGE);
    Some(())
}

/// With the counter shared, the cart comes only by luck, and the game cannot be won without it.
fn mend_cart(actions: &mut [Action]) {
    let swaps = actions.iter_mut().flat_map(|action| &mut action.commands).filter(|it| it.op == Op::SwapCounter);
    swaps.for_each(|swap| *swap = Command::new(Op::SwapCounter, FREE_COUNTER));
}

/// The table of descriptions leaves out the rooms that share the forest's.
fn spread_room_texts(game: &mut Game) {
    let texts: Vec<_> = game.rooms.iter().map(|room| room.text.clone()).collect();
    let mut texts = texts.into_iter();
    for (number, room) in (0..).zip(&mut game.rooms) {
        room.text = if UNNAMED.contains(&number) { FOREST_TEXT.into() } else { texts.next().unwrap_or_default() };
    }
}

fn forest_scene(scenes: &mut Cursor, room: u16, pieces: &Pieces) -> Option<PicturePiece> {
    let is_bushes = scenes.0.first()? & BUSHES != 0;
    let numbers = scenes.bytes(if is_bushes { BUSH_STRIPS } else { TREE_PLACES.len() })?;
    let (mut scene, mut column) = (PicturePiece::blank(), 0);
    for (&number, tree_place) in numbers.iter().zip(TREE_PLACES).filter(|&(&number, _)| number != NO_PICTURE) {
        let piece = pieces.get(number & !BUSHES)?;
        scene.draw_at(piece, if is_bushes { (column as u8, 0) } else { tree_place });
        column += piece.columns;
    }
    if room == CAMP.0 {
        scene.draw(pieces.get(CAMP.1)?);
    }
    Some(scene)
}

/// Each frame has the water a little lower, and what leaves the foot comes in at the top.
fn add_waterfall(game: &mut Game, room: u16, picture: &PicturePiece) {
    let Some(&(_, corner, columns)) = WATERFALLS.iter().find(|(known, ..)| *known == room) else { return };
    let mut water = picture.part(corner, (columns, WATERFALL_ROWS));
    for frame in 1..=FRAMES {
        water.cells.rotate_right(columns * WATERFALL_ROWS / usize::from(FRAMES));
        game.art.overlays.push(Overlay { frame, ..water.overlay(room, Vec::new()) });
    }
}

/// A traveller has an overlay in each room to which an action sends it.
fn add_travellers(game: &mut Game, room: u16, scene: &PicturePiece, pieces: &Pieces) {
    for (item, route, numbers) in TRAVELLERS {
        if game.commands().any(|it| it.op == Op::Put && it.operands == [route, room as i16]) {
            let mut visited = scene.clone();
            numbers.iter().filter_map(|&number| pieces.get(number)).for_each(|piece| visited.draw(piece));
            let overlay = visited.difference_from(scene).map(|it| it.overlay(room, conditions(&[(Here, item)])));
            game.art.overlays.extend(overlay);
        }
    }
}

/// Lightning is the stone circle with its blue and yellow exchanged.
fn add_close_ups(game: &mut Game, pieces: &Pieces) {
    let [herne, flash, calm] = [1, 2, 3];
    let circle = pieces.compose(&[STONE_CIRCLE_PICTURE]);
    let mut lit = circle.clone();
    lit.iter_mut().for_each(|picture| {
        picture.recolour(
            |colour| if matches!(colour, Colour::Blue | Colour::Yellow) { colour.opposite() } else { colour },
        );
    });
    for (number, picture) in [(herne, pieces.compose(&[HERNE_PICTURE])), (flash, lit), (calm, circle)] {
        game.art.close_ups.extend(picture.map(|picture| (number, picture.picture())));
    }
    let lightning = [(Op::Pause, 0), (Op::Picture, flash), (Op::Pause, 0), (Op::Picture, calm)];
    // The climb goes first, since the close-ups' numbers may be the same as its own.
    lines::replace(game, Command::new(Op::Picture, CLIMB), &[(Op::SwapRoom, 0), (Op::GoTo, TREETOP)]);
    lines::replace(game, Command::new(Op::Picture, HERNE), &[(Op::Picture, herne)]);
    lines::replace(game, Command::new(Op::Picture, LIGHTNING), &lightning);
}

/// Any tree of the forest leads to the one treetop, and the spare room remembers which. What is dropped there falls.
fn add_climbing(game: &mut Game) {
    let refusal = commands(&[say(game, "You can't do that here.")]);
    let Some(at) = game.actions.iter().position(|action| action.commands.contains(&Command::new(Op::GoTo, TREETOP)))
    else {
        return;
    };
    let climb = game.actions[at].clone();
    let elsewhere = (1..game.rooms.len() as u16).filter(|room| !FOREST.contains(room));
    let refuse =
        |room| Action { conditions: conditions(&[(At, room as i16)]), commands: refusal.clone(), ..climb.clone() };
    game.actions.splice(at..at, elsewhere.map(refuse).collect::<Vec<_>>());

    let mut first =
        vec![always(&[(At, TREE_FOOT)], &[(Op::SwapRoom, 0)]), always(&[(At, TREETOP)], &[(Op::Continue, 0)])];
    let portable = (0..).zip(&game.items).filter(|(_, item)| item.noun.is_some());
    first.extend(
        portable.map(|(item, _)| follow_on(&[(Here, item)], &[(Op::SwapRoom, 0), (Op::Drop, item), (Op::SwapRoom, 0)])),
    );
    game.actions.splice(0..0, first);
}
