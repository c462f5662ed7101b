//! Seas of Blood, from the Fighting Fantasy book: a voyage with a log, an adventure sheet and fights with dice.

mod combat;
mod scenes;

use super::cells::Pieces;
use super::lines::{self, say};
use super::releases::{Generation, PLAIN, Release};
use super::{Cursor, Ram, packed_text};
use crate::game::{Command, Game, Op};
use combat::Enemy;

#[rustfmt::skip]
pub const RELEASE: Release = Release {
    title: "Seas of Blood", credit: ["Brian Howarth and Mike Woodroffe", "1985"],
    generation: Generation::Fourth, counts: [125, 344, 134, 83], header: 0x8934,
    actions: 0x8a42, verbs: 0x9900, nouns: 0x9a14, rooms: 0xa7b0, exits: 0x9c30, messages: 0x9ea0,
    item_places: 0x9e22, picture_lists: 0x8946, listed_items: 126, tiles: 0xb36e, picture_count: 139,
    picture_table: Some((0xba6e, 0xbb84)), packed: Some((135, 0xacc5)),
    finish,
    ..PLAIN
};

const SCENES: u16 = 0x7af5;
/// Four bytes each: the item, its skill, its stamina, and whether it is a ship.
const ENEMIES: u16 = 0x879c;
const ENEMY_COUNT: usize = 30;
const COMBAT_TEXTS: u16 = 0xb1bf;

/// The operands of the special command.
const NOTHING: i16 = 0;
const ADD_TO_LOG: i16 = 1;
const FIGHT: i16 = 2;
/// Spare counters.
const STAMINA: i16 = 3;
const PROVISIONS: i16 = 5;
const LOG: i16 = 6;
const CREW_STRENGTH: i16 = 7;
/// The player's skill and the crew's strike, which never change.
const SKILL: i16 = 9;
const WINNING_MESSAGE: i16 = 98;
/// The usual copy has no text for this item, without which the stockade cannot be left.
const PLANK: usize = 125;
const HELMET: i16 = 48;

fn finish(game: &mut Game, memory: &Ram, release: &Release, pieces: &Pieces) -> Option<()> {
    let mut lists = Cursor::at(memory, release.picture_lists);
    let (item_rooms, item_pictures) = (lists.bytes(release.listed_items)?, lists.bytes(release.listed_items)?);
    scenes::place(game, Cursor::at(memory, SCENES).0, item_rooms, item_pictures, pieces);
    mend(game);

    let add_to_log = [(Op::SwapCounter, LOG), (Op::Add, 1), (Op::SwapCounter, LOG)];
    lines::replace(game, Command::new(Op::Picture, NOTHING), &[]);
    lines::replace(game, Command::new(Op::Picture, ADD_TO_LOG), &add_to_log);
    let sheet = adventure_sheet(game);
    lines::replace(game, Command::new(Op::Inventory, 0), &sheet);
    lines::mark_win(game, WINNING_MESSAGE);

    let enemies = Cursor::at(memory, ENEMIES).bytes(ENEMY_COUNT * 4)?.as_chunks().0.iter().map(Enemy::from_bytes);
    let mut texts = Cursor::at(memory, COMBAT_TEXTS);
    let texts: Option<Vec<_>> = (0..combat::TEXT_COUNT).map(|_| packed_text::read(&mut texts)).collect();
    combat::add(game, &enemies.collect::<Vec<_>>(), &texts?)
}

/// Two faults of the original: the plank has no name, and the helmet is destroyed when it is dropped.
fn mend(game: &mut Game) {
    if let Some(plank) = game.items.get_mut(PLANK).filter(|item| item.noun.is_none()) {
        (plank.text, plank.noun) = ("A loose plank".into(), Some("PLAN".into()));
    }
    lines::replace(game, Command::new(Op::Destroy, HELMET), &[(Op::Drop, HELMET)]);
}

fn adventure_sheet(game: &mut Game) -> Vec<(Op, i16)> {
    let mut sheet = vec![say(game, &format!("Your skill and your crew's strike are {SKILL}."))];
    let figures = [("Stamina", STAMINA), ("Crew strength", CREW_STRENGTH), ("Provisions", PROVISIONS), ("Log", LOG)];
    for (name, counter) in figures {
        sheet.extend([say(game, name), (Op::SwapCounter, counter), (Op::PrintCounter, 0), (Op::SwapCounter, counter)]);
    }
    sheet.extend([(Op::NewLine, 0), (Op::Inventory, 0)]);
    sheet
}
