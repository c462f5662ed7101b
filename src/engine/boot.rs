//! The code that runs once: the boot file that loads a program, and each program's start-up.

use super::{AsmSource, Assembler, Assembly, AssemblyError, Engine, asm_files};
use crate::target::{LANGUAGE_PAGES, MACHINES, MachineKind, WORKSPACE};
use std::ops::Range;
use std::sync::Arc;

/// Above any filing system's workspace, and below any screen.
pub const LOADER_ADDRESS: usize = 0x2000;
/// It ends the bytes that start-up prints.
const END_OF_TEXT: u8 = 0xff;

/// What start-up takes from the engine, beside the constants that the engine was given.
#[rustfmt::skip]
const ENGINE_SYMBOLS: &[&str] = &[
    // Routines, and the operands that start-up fills in
    "reset_state", "remember", "run_automatic_actions", "prompt",
    "start_reply_row", "clear_row", "draw_divider", "disc_error", "ask_player_name", "swap_shadow",
    "select_bank", "keep_all_pages", "split_interrupt", "split_interrupt.chain", "plot.font_page",
    // Variables and tables
    "zero_page_end", "scratch", "source", "state", "dice", "row", "unread_row", "typed_row", "last_band_row",
    "row_length", "word_buffer", "text", "shown_records", "sector_request", "banks", "banks_left", "line",
    // Constants
    "IN_BANK", "MOST_BANKS", "ULA_PICTURE", "PAPER", "GAP", "FIELD_LATCH", "BORDER_LEAD", "BAND_DELAY", "BELOW_TEXT",
    "IT_WORD", "NO_WORD",
];

/// A program's entry, which follows its data in the file.
pub struct StartUp<'a> {
    pub address: usize,
    pub engine: &'a Engine,
    /// Parts of the file, and the addresses below the program where they belong.
    pub moves: &'a [(Range<usize>, usize)],
    /// VDU codes that ask for a language, if there are several.
    pub language_menu: &'a [u8],
    /// The languages' files have this name and a digit.
    pub language_file: &'a str,
}

impl StartUp<'_> {
    pub fn assemble(&self, assembler: &mut Assembler) -> Result<Arc<Assembly>, AssemblyError> {
        let engine = self.engine;
        let own_glyphs = engine.symbol("own_glyphs").into()..engine.sections.language.end;
        let glyphs_move = engine.sections.font_copy.as_ref().map(|copy| (own_glyphs, copy.start));
        let entry =
            |(from, to): &(Range<usize>, usize)| [from.start, *to, from.len()].map(|n| (n as u16).to_le_bytes());
        let moves: Vec<u8> = self.moves.iter().chain(&glyphs_move).flat_map(entry).flatten().collect();
        let hiding = MACHINES.iter().find(|machine| machine.hides_rom_workspace);

        let mut source = AsmSource::default();
        source
            .import(engine, ENGINE_SYMBOLS)
            .constant("START", self.address)
            .constant("START_UP_SCRATCH", LANGUAGE_PAGES.start)
            .constant("BREAK_ROUTINE", engine.sections.word_buffer.end)
            .constant("LEAST_OS_HIDING_WORKSPACE", hiding.map_or(u8::MAX, |machine| machine.model.os_number()))
            .constant("MOVES_SIZE", moves.len())
            .constant("LANGUAGE_COUNT", engine.language_files.len());
        asm_files!(source, "beeb.asm", "boot/start.asm", "boot/hard_break.asm")
            .table("moves", &moves)
            .table("state_header", &engine.save_format.header());
        if engine.language_files.len() > 1 {
            source
                .constant("LANGUAGE_DIGIT", self.language_file.len())
                .table("language_menu", &[self.language_menu, &[END_OF_TEXT]].concat())
                .table("language_file", format!("{}1\r", self.language_file).as_bytes());
        }
        if !engine.target.is_teletext() {
            asm_files!(source, "boot/start_split.asm", "boot/find_font.asm");
        }
        if engine.find("fetch_page").is_some() {
            asm_files!(source, "boot/find_banks.asm");
        }
        assembler.assemble(&source)
    }
}

/// Where a program's start-up is entered.
pub fn entry(start_up: &Assembly) -> usize {
    start_up.symbol("start").into()
}

/// The boot file, which is run from its first byte. `title_page` is VDU codes, and `machines` are those that have a
/// program on the disc, the least first.
pub fn loader(
    assembler: &mut Assembler,
    title_page: &[u8],
    machines: &[&MachineKind],
) -> Result<Arc<Assembly>, AssemblyError> {
    let (mut commands, mut offsets) = (Vec::new(), Vec::new());
    for machine in machines {
        offsets.push(commands.len() as u8);
        commands.extend(format!("RUN {}\r", machine.program_file).bytes());
    }
    let mut source = AsmSource::default();
    asm_files!(source, "beeb.asm", "boot/loader.asm", "boot/zero_page.asm", "boot/quick_load.asm")
        .constant("LOADER", LOADER_ADDRESS)
        .constant("LOADER_HOME", WORKSPACE.start.next_multiple_of(256))
        .constant("PROGRAM_COUNT", machines.len())
        .constant("TITLE_PAGE_SIZE", title_page.len())
        .table("os_numbers", &machines.iter().map(|machine| machine.model.os_number()).collect::<Vec<_>>())
        .table("command_offsets", &offsets)
        .table("commands", &commands)
        .table("refusal", format!("\r{}\r\0", machines[0].refusal).as_bytes())
        .table("title_page", title_page);
    assembler.assemble(&source)
}
