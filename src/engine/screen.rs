//! The source that drives a target's screen.

use super::{AsmSource, EngineConfig, asm_files};
use crate::codec::font::OwnGlyphs;
use crate::game::Inks;
use crate::game::art::Colour;
use crate::game::language::code;
use crate::target::{LANGUAGE_PAGES, SPARE_DFS_PAGES, TELETEXT_SCREEN, Target};
use std::ops::Range;

const GLYPH_BYTES: usize = 8;
/// MODE 7's codes for coloured text count from here.
const TELETEXT_INKS: u8 = 0x80;

/// Replies scroll by several rows at once, and by more where there are rows to spare.
const SHORT_SCROLL: usize = 2;
const LONG_SCROLL: usize = 5;

const TELETEXT_HASH: u8 = 0x5f;
/// What MODE 7 shows for the ASCII characters that it moves or lacks.
const TELETEXT_CODES: [(u8, u8); 9] = [
    (b'#', TELETEXT_HASH),
    (b'_', 0x60),
    (code::POUND, 0x23),
    (b'[', b'('),
    (b']', b')'),
    (b'{', b'('),
    (b'}', b')'),
    (b'\\', b'/'),
    (b'~', b'-'),
];

/// The windows, the line editor and the code that writes to this screen.
pub fn add_to(source: &mut AsmSource, config: &EngineConfig, glyphs: &OwnGlyphs) {
    let (target, coded_texts) = (config.target, &config.packed_game.coded_texts);
    let uses = |code| coded_texts.iter().any(|coded_text| coded_text.uses(code));
    let inks = legible(config.rules.game.facts.inks, target);
    source
        .switch("TELETEXT", target.is_teletext())
        .switch("SHADOW", target.shadow.is_some())
        .constant("WIDTH", target.columns)
        .constant("ROWS", target.rows)
        .constant("PICTURE", target.picture())
        .constant("ORIGIN", target.origin())
        .constant("LINE_LENGTH", config.extras.line_length())
        .constant("SCROLL_STEP", if target.rows > Target::TELETEXT.rows { LONG_SCROLL } else { SHORT_SCROLL })
        .constant("CODE_NEW_LINE", code::NEW_LINE)
        .constant("CODE_NEW_PAGE", code::NEW_PAGE)
        .constant("CODE_PLAYER_NAME", code::PLAYER_NAME)
        .constant("OWN_GLYPH_COUNT", if target.is_teletext() { 0 } else { glyphs.codes.len() })
        .switch("PAGE_BREAKS", uses(code::NEW_PAGE));
    asm_files!(source, "screen/words.asm", "screen/input.asm", "screen/windows.asm");

    if target.is_teletext() {
        // The player types # for the engine's own words.
        let respelt = TELETEXT_CODES.into_iter().filter(|&(from, _)| from == b'#' || uses(from));
        let (from, to): (Vec<u8>, Vec<u8>) = respelt.unzip();
        asm_files!(source, "screen/teletext.asm")
            .constant("VIEW_INK", TELETEXT_INKS + inks.room as u8)
            .constant("REPLY_INK", TELETEXT_INKS + inks.reply as u8)
            .constant("INPUT_INK", TELETEXT_INKS + inks.typed as u8)
            .constant("SCREEN", TELETEXT_SCREEN)
            .constant("TOP_ROW", 25 - target.rows)
            .constant("TELETEXT_HASH", TELETEXT_HASH)
            .switch("RESPELLS", from.len() > 1);
        if from.len() > 1 {
            source.constant("RESPELT_COUNT", from.len()).table("respelt_from", &from).table("respelt_to", &to);
        }
    } else {
        asm_files!(source, "screen/bitmap.asm", "screen/split.asm")
            .constant("SHADOW_BUFFER", target.shadow.unwrap_or(0))
            .constant("TEXT", target.split_text())
            .constant("PAPER_COLOUR", inks.paper as u8)
            .constant("VIEW_COLOUR", inks.room as u8)
            .constant("REPLY_COLOUR", inks.reply as u8)
            .constant("INPUT_COLOUR", inks.typed as u8)
            .constant("FONT_COPY", if target.shadow.is_some() { copied_glyph(b' ') } else { SPARE_DFS_PAGES })
            .constant("FIRST_OWN_GLYPH", glyphs.codes.start)
            .constant("OWN_GLYPH_END", glyphs.codes.end)
            .switch("RESPELLS", false);
    }
}

/// Where a target with a shadow screen keeps the font, with the game's own glyphs first.
pub fn font_copy(target: Target, glyphs: &OwnGlyphs) -> Option<Range<usize>> {
    target.shadow.map(|_| copied_glyph(glyphs.codes.start)..LANGUAGE_PAGES.end)
}

fn copied_glyph(code: u8) -> usize {
    LANGUAGE_PAGES.start + GLYPH_BYTES * usize::from(code)
}

/// MODE 7's paper is always black, so inks that were chosen for another are not used there. Nor is an ink that is the
/// paper's own colour.
fn legible(inks: Inks, target: Target) -> Inks {
    let inks = if target.is_teletext() && inks.paper != Colour::Black { Inks::default() } else { inks };
    let seen = |ink: Colour| if ink == inks.paper { ink.opposite() } else { ink };
    Inks { room: seen(inks.room), reply: seen(inks.reply), typed: seen(inks.typed), ..inks }
}
