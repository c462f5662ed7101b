//! Builds snapshots and tapes that hold one of our own games, laid out as a Mysterious Adventure is.

use crate::formats::{action_numbers, spelling};
use crate::game::art::{Point, Source, Stroke};
use crate::game::{Game, Vocabulary};
use crate::tests::support::random_drawing::to_spectrum;

const BANK: usize = 0x4000;
pub const HEADER: usize = 0x6351;
/// Near the end of a bank, so that the tables cross into the next.
const ACTIONS: usize = 0xbf00;

fn words(numbers: impl IntoIterator<Item = usize>) -> Vec<u8> {
    numbers.into_iter().flat_map(|number| (number as u16).to_le_bytes()).collect()
}

fn texts(texts: impl Iterator<Item = String>) -> Vec<u8> {
    texts.flat_map(|text| (text + "\0").into_bytes()).collect()
}

fn cells(list: &Vocabulary, first: &str, count: usize) -> Vec<u8> {
    let spellings = [first.to_owned()].into_iter().chain(list.0.iter().skip(1).map(spelling::marked_word));
    let cell = |word: String| format!("{:\0<5}", &word[..word.len().min(4 + usize::from(word.starts_with('*')))]);
    spellings.take(count).flat_map(|word| cell(word).into_bytes()).collect()
}

pub fn picture_block(game: &Game) -> Vec<u8> {
    let place = |Point { x, y }| vec![191 - y, x];
    let mut block = Vec::new();
    for picture in game.art.rooms.values() {
        let Source::Lines(drawing) = &picture.source else { panic!("only line pictures fit") };
        block.extend([0xff, to_spectrum(drawing.background)]);
        block.extend(drawing.strokes.iter().flat_map(|&stroke| match stroke {
            Stroke::Move(to) => [vec![0xc0], place(to)].concat(),
            Stroke::Line(to) => place(to),
            Stroke::Fill(seed, colour) => [vec![0xc1, to_spectrum(colour)], place(seed)].concat(),
        }));
    }
    block.push(0xff);
    block
}

struct Tables {
    counts: [usize; 11],
    actions: Vec<u8>,
    exits: Vec<u8>,
    places: Vec<u8>,
    /// As in a snapshot saved in mid-game.
    places_in_play: Vec<u8>,
    rooms: Vec<u8>,
    messages: Vec<u8>,
    items: Vec<u8>,
}

fn tables(game: &Game) -> Tables {
    let numbers = game.actions.iter().flat_map(|action| action_numbers::encode(action).unwrap());
    Tables {
        counts: [
            game.items.len() - 1,
            game.actions.len() - 1,
            game.verbs.0.len() - 1,
            game.rooms.len() - 1,
            game.carry_limit.unwrap().into(),
            game.start_room.into(),
            game.treasure_count.into(),
            game.word_length.into(),
            game.light_time as usize,
            game.messages.len() - 1,
            game.treasure_room.into(),
        ],
        actions: words(numbers.map(|number| number as usize)),
        exits: game.rooms.iter().flat_map(|room| room.exits.map(|exit| exit as u8)).collect(),
        places: game.items.iter().map(|item| item.start as u8).collect(),
        places_in_play: vec![0xff; game.items.len()],
        rooms: texts(game.rooms.iter().map(spelling::marked_room)),
        messages: texts(game.messages.iter().cloned()),
        items: texts(game.items.iter().map(spelling::marked_item)),
    }
}

/// All 64K.
pub fn spectrum_memory(game: &Game) -> Vec<u8> {
    let tables = tables(game);
    let mut memory = vec![0; ACTIONS];
    // Runs of the byte that opens a run, which a .z80 must code specially.
    memory[0x5000..0x5008].copy_from_slice(&[0xed, 0xed, 1, 0xed, 0, 0, 0, 0]);
    let count = game.verbs.0.len();
    let (verbs, nouns) = (cells(&game.verbs, "AUTO", count), cells(&game.nouns, "ANY", count));
    let parts = [
        tables.actions,
        tables.exits,
        tables.places,
        tables.places_in_play,
        verbs,
        nouns,
        tables.rooms,
        tables.messages,
        tables.items,
        picture_block(game),
    ];
    let [_, exits, places, in_play, verbs, nouns, rooms, messages, items, pictures] = parts.map(|part| {
        memory.extend(&part);
        memory.len() - part.len()
    });
    let pointers = [rooms, exits, places, in_play, verbs, nouns, rooms, messages, items];
    let header = words([pictures - 1].into_iter().chain(tables.counts).chain(pointers));
    memory[HEADER..][..header.len()].copy_from_slice(&header);
    memory.resize(0x10000, 0);
    memory
}

pub fn sna(memory: &[u8]) -> Vec<u8> {
    let mut registers = [0; 27];
    // The stack pointer and the interrupt mode.
    registers[23..26].copy_from_slice(&[0x00, 0x60, 1]);
    [&registers, &memory[BANK..]].concat()
}

pub fn sna_128(memory: &[u8]) -> Vec<u8> {
    [sna(memory), vec![0x00, 0x80, 0x10, 0], vec![0x55; 5 * BANK]].concat()
}

fn run_length(bytes: &[u8]) -> Vec<u8> {
    let mut coded = Vec::new();
    let mut after_lone_mark = false;
    for mut run in bytes.chunk_by(|a, b| a == b).flat_map(|run| run.chunks(255)) {
        if after_lone_mark {
            coded.push(*run.split_off_first().unwrap());
        }
        after_lone_mark = run == [0xed];
        match run {
            [0xed, 0xed, ..] | [_, _, _, _, _, ..] => coded.extend([0xed, 0xed, run.len() as u8, run[0]]),
            _ => coded.extend(run),
        }
    }
    coded
}

pub fn z80_v1(memory: &[u8], compressed: bool) -> Vec<u8> {
    let mut header = vec![0; 30];
    (header[7], header[9], header[12]) = (0x80, 0x60, if compressed { 0x20 } else { 0 });
    let ram = &memory[BANK..];
    [header, if compressed { [run_length(ram), vec![0, 0xed, 0xed, 0]].concat() } else { ram.to_vec() }].concat()
}

/// `pages` number the three banks of RAM. Version 3 may store a page as it is, and here the first is.
pub fn z80_paged(memory: &[u8], extra_header: u8, hardware: u8, pages: [u8; 3]) -> Vec<u8> {
    let mut bytes = vec![0; 32 + usize::from(extra_header)];
    bytes[9] = 0x60;
    (bytes[30], bytes[33], bytes[34], bytes[35]) = (extra_header, 0x80, hardware, pages[2].wrapping_sub(3));
    for (page, bank) in pages.into_iter().zip(memory[BANK..].chunks(BANK)).rev() {
        let stored = extra_header > 23 && page == pages[0];
        let data = if stored { bank.to_vec() } else { run_length(bank) };
        bytes.extend([words([if stored { 0xffff } else { data.len() }]), vec![page], data].concat());
    }
    bytes
}

fn block(flag: u8, data: &[u8]) -> Vec<u8> {
    [&[flag], data, &[data.iter().fold(flag, |sum, byte| sum ^ byte)]].concat()
}

fn tape_file(kind: u8, address: usize, data: &[u8]) -> [Vec<u8>; 2] {
    [block(0, &[&[kind], b"mill      ".as_slice(), &words([data.len(), address, 0x8000])].concat()), block(0xff, data)]
}

/// A BASIC loader, a loading screen and the game in two parts.
pub fn tape_blocks(memory: &[u8]) -> Vec<Vec<u8>> {
    let code = |from: usize, to: usize| tape_file(3, from, &memory[from..to]);
    [tape_file(0, 10, b"\0\x0a\x02\0\xef\r"), code(0x4000, 0x5b00), code(0x6000, 0x8000), code(0x8000, 0x10000)]
        .concat()
}

/// The game in one block with no header, whose address only the loader's code knows.
pub fn headerless_blocks(memory: &[u8]) -> Vec<Vec<u8>> {
    [&tape_blocks(memory)[..2], &[block(0x7f, &memory[0x6123..0xd000])]].concat()
}

pub fn tap(blocks: &[Vec<u8>]) -> Vec<u8> {
    blocks.iter().flat_map(|block| [words([block.len()]), block.clone()].concat()).collect()
}

/// With each kind of block that holds data, among some that hold none.
pub fn tzx(blocks: &[Vec<u8>]) -> Vec<u8> {
    let mut bytes = b"ZXTape!\x1a\x01\x14\x30\x04Mill\x21\x01A\x12\0\x08\0\x01\x20\x10\0\x22".to_vec();
    for (block, (kind, timings, high)) in blocks.iter().zip([(0x10, 2, 0), (0x11, 15, 1), (0x14, 7, 1)].iter().cycle())
    {
        bytes.extend([vec![*kind], vec![8; *timings], words([block.len()]), vec![0; *high], block.clone()].concat());
    }
    bytes
}

/// How a Commodore release arranges the counts, given them in a `.dat`'s order.
pub type HeaderShape = fn([usize; 11]) -> Vec<u8>;

pub const COMMODORE_HEADERS: [HeaderShape; 3] = [
    words,
    |[i, a, w, r, limit, start, t, l, light, m, store]| words([i, a, w, r, start << 8 | limit, t, l, light, m, store]),
    |[i, a, w, r, limit, start, t, l, light, m, store]| words([a, w, i, r, start << 8 | limit, t, l, light, m, store]),
];

pub fn vsf(game: &Game, shape: HeaderShape) -> Vec<u8> {
    let tables = tables(game);
    let used = |list: &Vocabulary| list.0.iter().rposition(|word| !word.text.is_empty()).unwrap() + 1;
    let mut memory = [
        vec![0xea; 0x5dd9],
        shape(tables.counts),
        vec![0; 2],
        tables.actions,
        cells(&game.verbs, "AUTO", used(&game.verbs)),
        cells(&game.nouns, "ANY", used(&game.nouns)),
        tables.rooms,
        tables.exits,
        tables.messages,
        tables.items,
        tables.places,
        tables.places_in_play,
        vec![0; 3],
        picture_block(game),
    ]
    .concat();
    memory.resize(0x10000, 0);
    [b"VICE Snapshot File\x1a\x01\x01C64".as_slice(), &[0; 13], b"C64MEM", &[0; 20], &memory].concat()
}

/// The same memory in every Spectrum container.
pub fn spectrum_files(memory: &[u8]) -> Vec<(&'static str, Vec<u8>)> {
    vec![
        ("48K .sna", sna(memory)),
        ("128K .sna", sna_128(memory)),
        ("plain version 1 .z80", z80_v1(memory, false)),
        ("compressed version 1 .z80", z80_v1(memory, true)),
        ("48K version 2 .z80", z80_paged(memory, 23, 0, [8, 4, 5])),
        ("128K version 2 .z80", z80_paged(memory, 23, 3, [8, 5, 3])),
        ("48K version 3 .z80", z80_paged(memory, 54, 3, [8, 4, 5])),
        ("128K version 3 .z80", z80_paged(memory, 55, 4, [8, 5, 7])),
        (".tap", tap(&tape_blocks(memory))),
        (".tzx", tzx(&tape_blocks(memory))),
    ]
}
