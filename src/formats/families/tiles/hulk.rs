//! Questprobe: The Hulk. Its tables are the American release's: a column for each field, and pointers to the texts.

use super::cells::Pieces;
use super::lines::{conditions, split_long_actions};
use super::releases::Generation;
use super::{Cursor, Ram, database, pictures};
use crate::formats::action_numbers::{self, COMMANDS, PAIR, SLOTS};
use crate::formats::families::Found;
use crate::formats::spelling;
use crate::game::Test::{self, At, Here, Present};
use crate::game::{Action, Command, DIRECTION_COUNT, Facts, Game, Op, Vocabulary};

pub const TITLE: &str = "Questprobe: The Hulk";
/// The last word, action, item and message, which follow the word length in the header.
pub const COUNTS: [u16; 4] = [128, 261, 54, 99];
pub const HEADER: u16 = 0x8bdb;

const WORD_LENGTH: u16 = 4;
/// The nouns, then the verbs. Each has a byte before it, which is a star for a synonym.
const WORDS: u16 = 0x8ca8;
const ITEM_PLACES: u16 = 0x9f22;
const ITEM_TEXTS: u16 = 0x9f90;
const ACTIONS: u16 = 0xa06c;
const ROOM_TEXTS: u16 = 0xb0cc;
const EXITS: u16 = 0xb0f6;
const MESSAGES: u16 = 0xb1f2;
/// This game's picture command. The usual one is not used.
const SHOW_PICTURE: u8 = 90;

const TILES: u16 = 0x6800;
/// Each table of pictures, with its length: rooms, items, things examined, and events.
const PICTURE_TABLES: [(u16, usize); 4] = [(0x6767, 10), (0x677d, 18), (0x67a1, 6), (0x6753, 9)];
/// What is added to each entry of those tables.
const PICTURE_BASE: u16 = 0x8400;
const FIRST_ITEM_PICTURE: u8 = 10;
const ROOM_PICTURES: u16 = 0x66f1;
/// The items that have pictures and an end mark, then each picture's column, then each one's row.
const PICTURED_ITEMS: u16 = 0x66ad;
/// Items that start out of play, with the room where each appears.
const APPEARANCES: [(u8, u16); 8] = [(13, 4), (14, 7), (15, 8), (20, 7), (26, 14), (34, 2), (39, 15), (40, 15)];
/// Dr Strange is seen only while the gas outlet is plugged.
const ALSO_NEEDS: (u8, i16) = (26, 28);
const LOOK: u16 = 39;
/// A noun, what must hold, and the picture that LOOK then shows.
const EXAMINED: [(u16, (Test, i16), u8); 7] = [
    (55, (Here, 11), 28),
    (41, (Present, 18), 29),
    (124, (Present, 18), 29),
    (108, (Present, 17), 30),
    (21, (Here, 24), 31),
    (83, (Here, 33), 32),
    (121, (Here, 47), 33),
];
/// The pictures for the operands of the picture command, from 81 on.
const EVENTS: [u8; 9] = [42, 41, 36, 37, 34, 35, 38, 39, 40];
const FIRST_EVENT: i16 = 81;

/// An error names the damaged part.
pub fn read(memory: &Ram) -> Result<Found, &'static str> {
    let mut game = tables(memory).ok_or("its tables")?;
    let pieces = read_pictures(memory).ok_or("its lists of pictures")?;
    place_pictures(&mut game, memory, &pieces).ok_or("its lists of pictures")?;
    add_close_ups(&mut game, &pieces);
    split_long_actions(&mut game);
    Ok(Found { game, damaged_pictures: pieces.damaged() })
}

fn words(memory: &Ram, address: u16, count: usize) -> Option<Vec<u16>> {
    let mut table = Cursor::at(memory, address);
    (0..count).map(|_| table.word()).collect()
}

/// Each text opens with its length.
fn texts(memory: &Ram, pointers: u16, count: usize) -> Option<Vec<String>> {
    let text = |address| {
        let mut text = Cursor::at(memory, address);
        let length = text.byte()?;
        Some(spelling::with_quotes(&database::ascii(text.bytes(length.into())?)?.replace('\r', "\n")))
    };
    words(memory, pointers, count)?.into_iter().map(text).collect()
}

fn tables(memory: &Ram) -> Option<Game> {
    let [word_count, actions, items, messages] = COUNTS.map(|last| usize::from(last) + 1);
    let rest = words(memory, HEADER + size_of_val(&COUNTS) as u16, 6)?;
    let [last_room, carry_limit, start_room, treasure_count, light_time, store] = rest.try_into().ok()?;
    let rooms = usize::from(u8::try_from(last_room).ok()?) + 1;

    let mut cells = Cursor::at(memory, WORDS);
    let mut vocabulary = || {
        let word =
            |_| Some(spelling::word(database::ascii(cells.bytes(usize::from(WORD_LENGTH) + 1)?)?.trim_matches('\0')));
        (0..word_count).map(word).collect::<Option<_>>().map(Vocabulary)
    };
    let (nouns, verbs) = (vocabulary()?, vocabulary()?);
    let exits =
        words(memory, EXITS, DIRECTION_COUNT * rooms).filter(|exits| exits.iter().all(|&to| to <= last_room))?;
    let room =
        |(number, text): (usize, &String)| spelling::room(text, std::array::from_fn(|way| exits[way * rooms + number]));
    let places = words(memory, ITEM_PLACES, items)?;
    let item = |(text, place): (&String, u16)| spelling::item(text, place & 0xff);
    Some(Game {
        facts: Facts { title: TITLE.into(), ..Facts::default() },
        carry_limit: Some(carry_limit),
        start_room,
        treasure_count,
        treasure_room: store >> 8,
        word_length: WORD_LENGTH,
        light_time: light_time as i16,
        actions: read_actions(memory, actions)?,
        verbs,
        nouns,
        rooms: texts(memory, ROOM_TEXTS, rooms)?.iter().enumerate().map(room).collect(),
        messages: texts(memory, MESSAGES, messages)?,
        items: texts(memory, ITEM_TEXTS, items)?.iter().zip(places).map(item).collect(),
        ..Game::default()
    })
}

/// There is a column of bytes for the verb, the noun and each command, then one of words for each slot.
fn read_actions(memory: &Ram, count: usize) -> Option<Vec<Action>> {
    let bytes = Cursor::at(memory, ACTIONS).bytes((2 + COMMANDS) * count)?;
    let slots = words(memory, ACTIONS + bytes.len() as u16, SLOTS * count)?;
    let action = |number: usize| {
        let byte = |column: usize| bytes[column * count + number];
        let code = |column| i32::from(if byte(column) == SHOW_PICTURE { Op::Picture as u8 } else { byte(column) });
        let [a, b, c, d, e] = std::array::from_fn(|slot| slots[slot * count + number].into());
        let words = i32::from(byte(0)) * PAIR + i32::from(byte(1));
        action_numbers::decode([words, a, b, c, d, e, code(2) * PAIR + code(3), code(4) * PAIR + code(5)]).ok()
    };
    (0..count).map(action).collect()
}

fn read_pictures(memory: &Ram) -> Option<Pieces> {
    let entries: Option<Vec<_>> = PICTURE_TABLES.iter().map(|&(table, count)| words(memory, table, count)).collect();
    let piece = |entry: u16| pictures::decode(memory, TILES, Generation::Hulk, entry.wrapping_add(PICTURE_BASE));
    Some(Pieces(entries?.concat().into_iter().map(piece).collect()))
}

/// An item is drawn only in the room where it is found, though the Spectrum draws the wax wherever it is dropped.
fn place_pictures(game: &mut Game, memory: &Ram, pieces: &Pieces) -> Option<()> {
    for (room, &number) in (0..).zip(Cursor::at(memory, ROOM_PICTURES).bytes(game.rooms.len())?).skip(1) {
        game.art.rooms.extend(pieces.compose(&[number]).map(|picture| (room, picture.picture())));
    }
    let (mut lists, count) = (Cursor::at(memory, PICTURED_ITEMS), PICTURE_TABLES[1].1);
    let (items, columns, rows) = (lists.bytes(count + 1)?, lists.bytes(count)?, lists.bytes(count)?);
    let mut pictured: Vec<_> = (FIRST_ITEM_PICTURE..).zip(items).zip(columns.iter().zip(rows)).collect();
    pictured.sort_by_key(|&((_, item), _)| item);
    for ((number, &item), (&column, &row)) in pictured {
        let appears = APPEARANCES.iter().find(|(known, _)| *known == item).map(|&(_, room)| room);
        let room = appears.unwrap_or(game.items.get(usize::from(item))?.start);
        let mut tests = vec![(Here, item.into())];
        tests.extend((item == ALSO_NEEDS.0).then_some((Here, ALSO_NEEDS.1)));
        if let Some(piece) = pieces.get(number).filter(|_| game.art.rooms.contains_key(&room)) {
            let mut overlay = piece.overlay(room, conditions(&tests));
            overlay.cell = (column, row);
            game.art.overlays.push(overlay);
        }
    }
    Some(())
}

fn add_close_ups(game: &mut Game, pieces: &Pieces) {
    let examined = EXAMINED.iter().map(|&(_, _, picture)| (picture.into(), picture));
    for (operand, number) in (FIRST_EVENT..).zip(EVENTS).chain(examined) {
        game.art.close_ups.extend(pieces.compose(&[number]).map(|picture| (operand, picture.picture())));
    }
    for (noun, test, picture) in EXAMINED {
        let show = Command::new(Op::Picture, picture.into());
        let answers = |action: &Action, noun| (action.verb, action.noun) == (LOOK, noun);
        let concerns = |action: &Action| action.conditions.iter().any(|it| it.argument == test.1 || it.test == At);
        if let Some(own) = game.actions.iter_mut().find(|action| answers(action, noun) && concerns(action)) {
            own.commands.insert(0, show);
        } else if let Some(at) = game.actions.iter().rposition(|action| answers(action, 0)) {
            // The game has no answer of its own, so the picture comes with the answer to any noun.
            let mut action = Action { noun, ..game.actions[at].clone() };
            action.conditions.extend(conditions(&[test]));
            action.commands.insert(0, show);
            game.actions.insert(at, action);
        }
    }
}
