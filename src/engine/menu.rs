//! A collection's boot file.

use super::boot::LOADER_ADDRESS;
use super::{AsmSource, Assembler, AssemblyError, asm_files, painters};
use crate::codec::{low_and_high, offsets, program};
use crate::play::MenuHooks;
use crate::target::{LANGUAGE_PAGES, MACHINES, TELETEXT_SCREEN};

/// Where the texts are unpacked.
const TEXTS: usize = 0x4000;
const HOME_BYTES: usize = 0x300;
const LAUNCH_BYTES: usize = 18;

/// What the menu shows, as VDU codes, and what it runs.
pub struct Menu {
    /// All of the screen that stays the same.
    pub frame: Vec<u8>,
    /// The list is shown in at most two parts, of which the first has this many games.
    pub list_rows: usize,
    pub games: Vec<MenuGame>,
}

pub struct MenuGame {
    /// The part of the list that starts with this game, if one does.
    pub list: Vec<u8>,
    /// Moves the bar to it.
    pub bar: Vec<u8>,
    pub title_page: Vec<u8>,
    /// For a machine that can run none of its programs.
    pub refusal: Vec<u8>,
    /// The side that has its other files, and will have its saves.
    pub side: usize,
    /// The least machine's first.
    pub launches: Vec<Launch>,
}

/// How to load and run one program.
pub struct Launch {
    pub os_number: u8,
    pub file: String,
    pub side: usize,
    /// Where the file loads, if it is packed. That is the start of a page.
    pub record: Option<usize>,
    pub entry: usize,
}

pub struct BootFile {
    pub bytes: Vec<u8>,
    pub entry: usize,
    pub hooks: MenuHooks,
}

impl Menu {
    /// `None` if the texts are too large for memory.
    pub fn assemble(&self, assembler: &mut Assembler) -> Result<Option<BootFile>, AssemblyError> {
        let mut source = AsmSource::default();
        let mut texts = Vec::new();
        let mut add = |name, run: Vec<Vec<u8>>| {
            source.constant(name, texts.len());
            texts.extend(run);
        };
        let of_each = |text: fn(&MenuGame) -> Vec<u8>| self.games.iter().map(text).collect();
        add("REFUSAL", vec![format!("\n{}\n", MACHINES[0].refusal).replace(['\r', '\n'], "\r\n").into()]);
        add("FRAME", vec![self.frame.clone()]);
        add("FIRST_LIST", of_each(|game| game.list.clone()));
        add("FIRST_BAR", of_each(|game| game.bar.clone()));
        add("FIRST_TITLE_PAGE", of_each(|game| game.title_page.clone()));
        add("FIRST_REFUSAL", of_each(|game| game.refusal.clone()));
        add("FIRST_LAUNCHES", of_each(launches));
        let Some(table) = with_addresses(&texts) else { return Ok(None) };

        let runner = assembler.assemble(&runner())?;
        let entry = LOADER_ADDRESS + runner.bytes.len();
        source.import(&runner, &["run_game", "unpack_bytes", "show_error", "stop", "side", "launch", "zero_page_end"]);
        asm_files!(source, "beeb.asm", "boot/menu.asm")
            .constant("LOADER", LOADER_ADDRESS)
            .constant("START", entry)
            .constant("TEXTS", TEXTS)
            .constant("TEXT_COUNT", texts.len())
            .constant("GAME_COUNT", self.games.len())
            .constant("LIST_ROWS", self.list_rows)
            .constant("LEAST_OS_NUMBER", MACHINES[0].model.os_number());
        let menu = assembler.assemble(&source)?;

        let bytes = [&runner.bytes[..], &menu.bytes, &program::record(TEXTS, &table)].concat();
        let (asks, chosen, loaded) =
            (menu.symbol("hook_menu"), menu.symbol("hook_chosen"), runner.symbol("hook_loaded"));
        let hooks = MenuHooks { asks, chosen, loaded };
        Ok((LOADER_ADDRESS + bytes.len() <= TEXTS).then_some(BootFile { bytes, entry, hooks }))
    }
}

/// The code that loads a game, which is the same on every disc.
fn runner() -> AsmSource {
    let mut source = AsmSource::default();
    asm_files!(source, "beeb.asm", "boot/zero_page.asm", "boot/run_game.asm", "boot/quick_load.asm")
        .constant("HOME", LANGUAGE_PAGES.start)
        .constant("HOME_BYTES", HOME_BYTES)
        .constant("LAUNCH_OS_NUMBER", 0)
        .constant("LAUNCH_SIDE", 1)
        .constant("LAUNCH_GAME_SIDE", 2)
        .constant("LAUNCH_RECORD_PAGE", 3)
        .constant("LAUNCH_ENTRY", 4)
        .constant("LAUNCH_COMMAND", 6)
        .constant("LAUNCH_BYTES", LAUNCH_BYTES);
    asm_files!(source, "painter_variables.asm", "boot/unpack_bytes.asm")
        .constant("PICTURE", program::BASE)
        .table("class_fields", &painters::class_fields::<program::ProgramBytes>());
    painters::add_unpacker::<program::ProgramBytes>(&mut source);
    source.file("end", "#bank zero_page\nzero_page_end:");
    source
}

/// The best first, and then one of zeros.
fn launches(game: &MenuGame) -> Vec<u8> {
    let mut bytes = Vec::new();
    for Launch { os_number, file, side, record, entry } in game.launches.iter().rev() {
        bytes.extend([*os_number, *side as u8, game.side as u8, (record.unwrap_or(0) >> 8) as u8]);
        bytes.extend((*entry as u16).to_le_bytes());
        bytes.extend(format!("LOAD {file}\r").bytes());
        bytes.resize(bytes.len().next_multiple_of(LAUNCH_BYTES), 0);
    }
    [bytes, vec![0; LAUNCH_BYTES]].concat()
}

fn with_addresses(texts: &[Vec<u8>]) -> Option<Vec<u8>> {
    let addresses: Vec<_> = offsets(TEXTS + 2 * (texts.len() + 1), texts.iter().map(Vec::len).chain([0])).collect();
    (addresses[texts.len()] <= TELETEXT_SCREEN).then(|| [low_and_high(addresses).concat(), texts.concat()].concat())
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::beeb::BareCpu;
    use crate::tests::support::random_game::Dice;

    #[test]
    fn any_bytes_unpack_over_their_own_record() {
        let code = runner().assemble().unwrap();
        for seed in 1..40 {
            // Noise and copies by turns. A tail of noise is what the margin is for.
            let (mut dice, mut bytes) = (Dice(seed), vec![0]);
            for _ in 0..dice.below(40) {
                let (from, length) = (dice.below(bytes.len()), dice.below(400));
                (from..from + length).for_each(|at| bytes.push(bytes[at]));
                bytes.extend((0..dice.pick(&[0, 1, 9, 300])).map(|_| dice.below(256) as u8));
            }
            bytes.extend((0..dice.pick(&[0, 9000])).map(|_| dice.below(256) as u8));
            bytes.truncate(0x6800);

            let record = program::record(0x1100, &bytes);
            let load = (0x1100 + bytes.len() + program::margin(bytes.len()) - record.len()) as u16;
            let mut bare = BareCpu::default();
            bare.load(0x400, &code.bytes);
            bare.load(load, &record);
            [bare.cpu.a, bare.cpu.x] = load.to_le_bytes();
            bare.call(code.symbol("unpack_bytes"), 4_000_000).unwrap();
            assert!(bare.memory[0x1100..][..bytes.len()] == bytes, "seed {seed}");
        }
    }
}
