//! A tile game's header, actions, words and texts.

use super::releases::{Generation, Release};
use super::{Cursor, Ram, packed_text};
use crate::formats::{action_numbers, spelling};
use crate::game::language::Voice;
use crate::game::{Action, DIRECTION_COUNT, Facts, Game, Vocabulary, Word};

/// From the third generation on, an action has a byte with its number of slots here, and of command pairs above.
const SLOT_COUNT_BITS: u8 = 5;
const COMMAND_PAIRS: usize = action_numbers::COMMANDS / 2;
const WORD_LENGTHS: std::ops::RangeInclusive<u16> = 3..=5;

/// An error names the damaged part.
pub fn read(memory: &Ram, release: &Release) -> Result<Game, &'static str> {
    let [items, actions, _, rooms] = release.counts.map(|last| usize::from(last) + 1);
    let (mut game, messages) = header(memory, release).ok_or("its header")?;

    let mut table = Cursor::at(memory, release.actions);
    let actions = (0..actions).map(|_| action(&mut table, release.generation));
    game.actions = actions.collect::<Option<_>>().ok_or("its actions")?;

    let (read_text, noun_end): (fn(&mut Cursor) -> Option<String>, _) = match release.packed {
        Some((nouns, _)) => (packed_text::read, release.nouns + nouns * game.word_length),
        None => (text, release.rooms),
    };
    let words =
        |from: u16, to: u16| vocabulary(&memory[from.into()..to.into()], release, game.word_length).ok_or("its words");
    (game.verbs, game.nouns) = (words(release.verbs, release.nouns)?, words(release.nouns, noun_end)?);

    let texts = |from: &mut Cursor, count| (0..count).map(|_| read_text(from)).collect::<Option<Vec<_>>>();
    let room_texts = texts(&mut Cursor::at(memory, release.rooms), rooms).ok_or("its rooms")?;
    let exits = Cursor::at(memory, release.exits).bytes(rooms * DIRECTION_COUNT);
    let exits = exits.filter(|exits| exits.iter().all(|&exit| usize::from(exit) < rooms)).ok_or("its rooms")?;
    let room = |(text, exits): (&String, &[u8; DIRECTION_COUNT])| spelling::room(text, exits.map(u16::from));
    game.rooms = room_texts.iter().zip(exits.as_chunks().0).map(room).collect();

    let mut next = Cursor::at(memory, release.messages);
    game.messages = texts(&mut next, messages).ok_or("its messages")?;
    let mut next = release.packed.map_or(next, |(_, address)| Cursor::at(memory, address));
    let places = Cursor::at(memory, release.item_places).0.iter();
    let item = |(text, &place): (&String, &u8)| spelling::item(text, place.into());
    game.items = texts(&mut next, items).ok_or("its items")?.iter().zip(places).map(item).collect();
    if release.packed.is_some() {
        finish_packed_text(&mut game);
    }
    Ok(game)
}

/// Adds what the interpreter prints round packed text. An item's noun follows a full stop, as in `Long Bow. Bow.`
fn finish_packed_text(game: &mut Game) {
    game.languages.voice = Voice::Second;
    for room in &mut game.rooms {
        let (first, rest) = room.text.split_at(room.text.len().min(1));
        (room.text, room.literal) = (format!("You are {}{}", first.to_lowercase(), rest.trim_end_matches('.')), true);
    }
    game.messages.iter_mut().filter(|message| !message.ends_with('.')).for_each(|message| message.push('.'));
    for item in &mut game.items {
        if let Some((text, noun)) = item.text.clone().split_once(". ") {
            (item.text, item.noun) = (text.to_owned(), Some(noun.trim_end_matches('.').to_uppercase()));
        }
    }
}

/// The game as far as the header tells it, and the number of messages.
fn header(memory: &Ram, release: &Release) -> Option<(Game, usize)> {
    let mut header = Cursor::at(memory, release.header);
    header.bytes(size_of_val(&release.counts))?;
    let [author, year] = release.credit.map(str::to_owned);
    let facts = Facts { title: release.title.into(), author, year, joins_messages: true, ..Facts::default() };
    let mut game = Game { facts, carry_limit: Some(header.word()?), ..Game::default() };
    let last_message;
    if release.generation >= Generation::Third {
        (game.word_length, last_message) = (header.word()?, header.word()?);
        (game.start_room, game.light_time) = (release.start_room, -1);
    } else {
        (game.start_room, game.treasure_count, game.word_length) = (header.word()?, header.word()?, header.word()?);
        (game.light_time, last_message, game.treasure_room) = (header.word()? as i16, header.word()?, header.word()?);
    }
    let is_sound = WORD_LENGTHS.contains(&game.word_length) && last_message <= u8::MAX.into();
    is_sound.then_some((game, usize::from(last_message) + 1))
}

fn action(table: &mut Cursor, generation: Generation) -> Option<Action> {
    let mut numbers = [0; 1 + action_numbers::SLOTS + COMMAND_PAIRS];
    numbers[0] = table.word()?.into();
    let (mut slots, mut pairs) = numbers[1..].split_at_mut(action_numbers::SLOTS);
    if generation >= Generation::Third {
        let counts = usize::from(table.byte()?);
        slots = slots.get_mut(..counts % (1 << SLOT_COUNT_BITS))?;
        pairs = pairs.get_mut(..counts >> SLOT_COUNT_BITS)?;
    }
    for number in slots.iter_mut().chain(pairs) {
        *number = table.word()?.into();
    }
    action_numbers::decode(numbers).ok()
}

/// Each word has a cell one byte longer than it needs, for a synonym's star. In the fourth generation there is no
/// such byte, and a word that is no synonym opens with a small letter.
fn vocabulary(cells: &[u8], release: &Release, word_length: u16) -> Option<Vocabulary> {
    let is_short = release.generation == Generation::Fourth;
    let word = |cell: &[u8]| {
        let text = ascii(cell.split(|&byte| byte == 0).next()?)?.trim_end();
        let synonym = text.starts_with(|first: char| first.is_ascii_uppercase());
        Some(if is_short { Word { text: text.to_uppercase(), synonym } } else { spelling::word(text) })
    };
    cells.chunks(usize::from(word_length) + usize::from(!is_short)).map(word).collect::<Option<_>>().map(Vocabulary)
}

fn text(texts: &mut Cursor) -> Option<String> {
    let length = texts.0.iter().position(|&byte| byte == 0)?;
    ascii(&texts.bytes(length + 1)?[..length]).map(spelling::with_quotes)
}

pub fn ascii(bytes: &[u8]) -> Option<&str> {
    str::from_utf8(bytes).ok().filter(|text| text.is_ascii())
}
