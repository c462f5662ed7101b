//! Writes the classic layout.

use super::{
    ACTION_COUNT_BITS, ClassicParameters, END_OF_ACTIONS, FULL_RUN, HEADER_BYTES, HIGH_BYTE, INDEX_STEP,
    LAST_EARLY_MESSAGE, LATE_MESSAGE_OFFSET, LITERAL_ROOM, PARAMETER, SAY_OPERAND, SECTIONS, WORD_LENGTH_MASK,
    WORD_MARK,
};
use crate::codec;
use crate::codec::layout::{
    self, DataPart, Database, Encoded, LayoutError, StoredLine, Strings, narrow, offsets, pad_alike,
};
use crate::codec::text::{TokenCodec, TokenScheme};
use crate::game::language::CodedText;
use crate::game::{Command, Game, Op};
use std::collections::BTreeMap;

/// The most condition slots, or commands, that half a byte can count.
const NIBBLE_LIMIT: usize = 15;

pub(in crate::codec::layout) fn encode(
    game: &Game,
    coded_texts: &[CodedText],
    database: &Database,
) -> Result<Encoded, LayoutError> {
    let mut parameters = ClassicParameters::default();
    let actions = DataPart { name: SECTIONS[0], bytes: action_table(database, &mut parameters)? };
    let languages = coded_texts.iter().zip(&database.languages);
    let mut texts: Vec<_> = languages.map(|(coded_text, strings)| text(coded_text, strings, database)).collect();
    pad_alike(&mut texts);
    parameters.section_starts = offsets(HEADER_BYTES, [&actions].into_iter().chain(&texts[0]));
    let header = DataPart { name: "header", bytes: header(game, database, &parameters.section_starts)? };
    let parameters = layout::Parameters::Classic(parameters);
    Ok(Encoded { shared_phrase_bytes: Vec::new(), logic: vec![header, actions], texts, parameters })
}

fn header(game: &Game, database: &Database, starts: &[usize]) -> Result<Vec<u8>, LayoutError> {
    let mut header = Vec::new();
    for &start in starts {
        header.extend(offset(start)?.to_le_bytes());
    }
    let actions = database.lines().count();
    let high_bits = ACTION_COUNT_BITS.iter().filter(|(bit, _)| actions & bit != 0).map(|(_, mark)| mark).sum::<u8>();
    let last_noun = database.languages.iter().flat_map(|strings| strings.nouns.values()).max();
    header.extend([
        actions as u8,
        (database.actions.len() - 1) as u8,
        last_noun.copied().unwrap_or(0),
        game.rooms.len() as u8,
        game.messages.len().wrapping_sub(1) as u8,
        game.items.len() as u8,
        game.word_length as u8 & WORD_LENGTH_MASK | high_bits,
        // 255 items is the most that there can be, so it serves for no limit.
        game.carry_limit.map_or(u8::MAX, |limit| limit.min(u8::MAX.into()) as u8),
        narrow(game.start_room, "the start room")?,
        narrow(game.treasure_count, "the number of treasures")?,
        narrow(game.treasure_room, "the treasure room")?,
    ]);
    header.extend(game.light_time.to_le_bytes());
    Ok(header)
}

/// Notes in `parameters` where the lines start.
fn action_table(database: &Database, parameters: &mut ClassicParameters) -> Result<Vec<u8>, LayoutError> {
    let mut table = Vec::new();
    let here = |table: &[u8]| offset(HEADER_BYTES + table.len());
    for (verb, chains) in (0..=u8::MAX).zip(&database.actions) {
        parameters.verb_starts.push(here(&table)?);
        for chain in chains {
            for (position, line) in chain.lines.iter().enumerate() {
                parameters.automatic_starts.extend((verb == 0).then_some(here(&table)?));
                let body = line_body(line)?;
                parameters.largest_counts = body[0].max(parameters.largest_counts);
                table.extend(if position == 0 { [verb, chain.noun] } else { [0, 0] });
                table.extend(body);
            }
        }
    }
    table.push(END_OF_ACTIONS);
    Ok(table)
}

fn offset(bytes: usize) -> Result<u16, LayoutError> {
    bytes.try_into().map_err(|_| LayoutError::TooLarge { bytes })
}

/// The byte of counts, the condition slots and the commands.
fn line_body(line: &StoredLine) -> Result<Vec<u8>, LayoutError> {
    let mut numbers: Vec<_> = line.conditions.iter().map(|found| (found.test as u8, found.argument)).collect();
    let mut commands = Vec::new();
    for command in &line.commands {
        let own_code = message_code(command);
        commands.push(own_code.unwrap_or(if command.op == Op::Say { SAY_OPERAND } else { command.op as u8 }));
        numbers.extend(command.used_operands().filter(|_| own_code.is_none()).map(|(_, value)| (PARAMETER, value)));
    }
    let mut slots = Vec::new();
    for (code, [low, high]) in numbers.into_iter().map(|(code, number)| (code, number.to_le_bytes())) {
        slots.extend((high != 0).then_some([HIGH_BYTE, high]));
        slots.push([code, low]);
    }
    if slots.len().max(commands.len()) > NIBBLE_LIMIT {
        return Err(LayoutError::Unfit(format!("action {} is too long for the classic layout", line.action)));
    }
    Ok([&[(slots.len() << 4 | commands.len()) as u8], slots.as_flattened(), &commands].concat())
}

/// The command of a message that has one to itself.
fn message_code(command: &Command) -> Option<u8> {
    match command.operands[0] as u8 {
        _ if command.op != Op::Say => None,
        0 => None,
        early @ ..=LAST_EARLY_MESSAGE => Some(early),
        late => late.checked_add(LATE_MESSAGE_OFFSET),
    }
}

fn text(coded_text: &CodedText, strings: &Strings, database: &Database) -> Vec<DataPart> {
    let codec = TokenCodec::build(TokenScheme::LettersUnnormalised, &coded_text.texts().collect::<Vec<_>>());
    let string = |text: &Vec<u8>| runs(&codec.encode(text));
    let rooms = coded_text.rooms.iter().zip(&database.exits).map(|(room, exits)| {
        let mark = room.literal.then_some(LITERAL_ROOM);
        [exits.to_vec(), runs(&[mark.as_slice(), &codec.encode(&room.text)].concat())].concat()
    });
    let facts = database.item_nouns.iter().zip(&database.item_starts);
    let objects =
        strings.items.iter().zip(facts).map(|(text, (&noun, &start))| [string(text), vec![noun, start]].concat());
    let records: [Vec<_>; 4] = [
        rooms.collect(),
        strings.messages.iter().map(string).collect(),
        objects.collect(),
        strings.phrases.iter().chain([&coded_text.room_prefix]).map(string).collect(),
    ];
    let words = [word_list(&strings.verbs), word_list(&strings.nouns)].into_iter();
    let bytes = words.chain(records.iter().map(|kind| kind.concat())).chain([index(&records), codec.tokens.concat()]);
    SECTIONS[1..].iter().zip(bytes).map(|(name, bytes)| DataPart { name, bytes }).collect()
}

/// The low bytes of some records' offsets in their sections, and then the high bytes. A section's end counts as a record.
fn index(sections: &[Vec<Vec<u8>>]) -> Vec<u8> {
    let starts = sections.iter().map(|records| codec::offsets(0, records.iter().map(Vec::len).chain([0])));
    codec::low_and_high(starts.flat_map(|starts| starts.step_by(INDEX_STEP))).concat()
}

/// Puts a length before each run of a string. The last run is the first that is not full.
fn runs(encoded: &[u8]) -> Vec<u8> {
    let runs = encoded.chunks(FULL_RUN).chain(encoded.len().is_multiple_of(FULL_RUN).then_some(&[][..]));
    runs.flat_map(|run| [&[run.len() as u8], run].concat()).collect()
}

/// A word's number is the count of those up to it that are not synonyms.
fn word_list(words: &BTreeMap<Vec<u8>, u8>) -> Vec<u8> {
    // It must not start with a 0, which ends the list. No key holds a 0 and then a letter, so this is never matched.
    const NO_WORD: [u8; 3] = [1, 0, 1 | WORD_MARK];
    let mut list = Vec::new();
    for number in 1..=words.values().copied().max().unwrap_or(0) {
        let group_start = list.len();
        for word in words.iter().filter(|&(_, &found)| found == number).map(|(word, _)| word) {
            let mut word = word.clone();
            word.resize(word.len().max(2), 0);
            word[0] |= if list.len() > group_start { WORD_MARK } else { 0 };
            *word.last_mut().expect("a word has two bytes or more") |= WORD_MARK;
            list.extend(word);
        }
        if list.len() == group_start {
            list.extend(NO_WORD);
        }
    }
    list.push(0);
    list
}
