//! Gives a tile game's pictures their places. What its interpreter did by special code becomes ordinary overlays and
//! actions, so the game needs nothing special from ours.

use super::cells::Pieces;
use super::lines::{always, conditions, follow_on};
use super::releases::{Animation, CloseUpStep, Flicker, Release};
use super::{Cursor, Ram};
use crate::game::art::{Colour, FRAMES, Overlay};
use crate::game::{Action, Command, Game, Op, Test};

pub const NO_PICTURE: u8 = 0xff;
/// The lists keep a flag above each picture or room number.
const FLAG: u8 = 0x80;

/// Gives `None` if the lists are cut short. What needs a damaged picture is left out.
pub fn place(game: &mut Game, memory: &Ram, release: &Release, pieces: &Pieces) -> Option<()> {
    let mut lists = Cursor::at(memory, release.picture_lists);
    let room_pictures = lists.bytes(game.rooms.len())?;
    let listed = (0..).zip(room_pictures.iter().copied()).skip(1).filter(|&(_, picture)| picture != NO_PICTURE);
    for (room, picture) in listed.clone().chain(release.room_pictures.iter().copied()) {
        game.art.rooms.extend(pieces.compose(&[picture & !FLAG]).map(|picture| (room, picture.picture())));
    }
    if release.dark_rooms {
        darken(game, listed.filter(|&(_, picture)| picture & FLAG != 0).map(|(room, _)| room));
    }
    add_close_ups(game, release, pieces);
    add_item_overlays(game, lists, release, pieces)?;
    add_animations(game, release, pieces);
    Some(())
}

/// Each picture of a pair shows for half of the cycle.
fn add_animations(game: &mut Game, release: &Release, pieces: &Pieces) {
    let animations = release.animations.iter().filter(|animation| game.art.rooms.contains_key(&animation.room));
    for &Animation { room, test, spare_counter, pairs } in animations {
        for (side, frame) in [FRAMES / 2, FRAMES].into_iter().enumerate() {
            let parts = pairs.iter().filter_map(|pair| pieces.get(pair[side]));
            let overlays = parts.map(|piece| piece.overlay(room, conditions(&[test])));
            game.art.overlays.extend(overlays.map(|overlay| Overlay { frame, spare_counter, ..overlay }));
        }
    }
}

/// The frames go over the close-up, so the game's actions, and with them its saves, need no change.
fn add_flicker(game: &mut Game, flicker: &Flicker, close_ups: &[&[u8]], pieces: &Pieces) {
    let close_up = (1..).zip(close_ups).find(|(_, pictures)| **pictures == [flicker.picture]).map(|(number, _)| number);
    let Some(light) = pieces.get(flicker.picture).filter(|_| close_up.is_some()) else { return };
    let mut dark = light.clone();
    dark.recolour(|_| Colour::Black);
    for (frame, piece) in (1..=FRAMES).zip([&dark, light].into_iter().cycle()) {
        game.art.overlays.push(Overlay { frame, close_up, ..piece.overlay(flicker.room, conditions(&[flicker.test])) });
    }
}

/// `lists` has for each item the room where it shows, then each item's picture.
pub fn add_item_overlays(game: &mut Game, mut lists: Cursor, release: &Release, pieces: &Pieces) -> Option<()> {
    let (item_rooms, item_pictures) = (lists.bytes(release.listed_items)?, lists.bytes(release.listed_items)?);
    let listed = (0..).zip(item_rooms).zip(item_pictures);
    let listed = listed.map(|((item, room), &picture)| (item, u16::from(room & !FLAG), picture));
    let is_replaced = |item, room| release.item_pictures.iter().any(|known| (known.0, known.1) == (item, room));
    let listed = listed.filter(|&(item, room, picture)| picture != 0 && !is_replaced(item, room));
    for (item, room, picture) in release.item_pictures.iter().copied().chain(listed) {
        let piece = pieces.get(picture).filter(|_| game.art.rooms.contains_key(&room));
        game.art.overlays.extend(piece.map(|piece| piece.overlay(room, conditions(&[(Test::Here, item)]))));
    }
    Some(())
}

/// These actions come last, to see the room where the game's own have left the player.
fn darken(game: &mut Game, dark_rooms: impl Iterator<Item = u16>) {
    game.actions.push(always(&[], &[(Op::ClearDark, 0)]));
    game.actions.extend(dark_rooms.map(|room| always(&[(Test::At, room as i16)], &[(Op::SetDark, 0)])));
}

/// Each picture command becomes one for each of its scenes. One with no scenes only cleared the Spectrum's screen.
fn add_close_ups(game: &mut Game, release: &Release, pieces: &Pieces) {
    let mut shown: Vec<&[u8]> = Vec::new();
    for action in std::mem::take(&mut game.actions) {
        let Some(at) = action.commands.iter().position(|command| command.op == Op::Picture) else {
            game.actions.push(action);
            continue;
        };
        let scenes = release.close_ups.iter().find(|(operand, _)| *operand == action.commands[at].operands[0]);
        let scenes = scenes.map_or(&[][..], |(_, scenes)| scenes).iter().map(|&(tests, pictures): &CloseUpStep| {
            if !shown.contains(&pictures) {
                shown.push(pictures);
            }
            let number = (1..).zip(&shown).find(|(_, known)| **known == pictures).map_or(0, |(number, _)| number);
            follow_on(tests, &[(Op::Picture, number)])
        });
        game.actions.extend(splice(action.clone(), at, scenes.collect()));
    }
    release.flicker.iter().for_each(|flicker| add_flicker(game, flicker, &shown, pieces));
    for (number, pictures) in (1..).zip(shown) {
        game.art.close_ups.extend(pieces.compose(pictures).map(|picture| (number, picture.picture())));
    }
}

/// Replaces one command with follow-on lines, unless their commands can simply stand in its place.
fn splice(mut action: Action, at: usize, mut lines: Vec<Action>) -> Vec<Action> {
    if lines.len() <= 1 && lines.iter().all(|line| line.conditions.is_empty()) {
        action.commands.splice(at..=at, lines.into_iter().flat_map(|line| line.commands));
        return vec![action];
    }
    // Scenes with no tests all show, so each needs its moment.
    for line in lines.iter_mut().rev().skip(1).filter(|line| line.conditions.is_empty()) {
        line.commands.push(Command::new(Op::Pause, 0));
    }
    lines.push(Action { commands: action.commands.split_off(at + 1), ..Action::default() });
    action.commands[at] = Command::CONTINUE;
    lines.insert(0, action);
    lines
}
