//! The routines that draw a picture's record: one for lines, one for bitmaps and one for mosaics.

mod harness;

pub use harness::{Harness, HarnessError};

use super::{AsmSource, asm_files};
use crate::codec::picture::CELL;
use crate::codec::picture::bitmap::SOLID_BYTES;
use crate::codec::picture::bitmap::coding::{Bitmaps, PAIRS, SCHEME_FIELDS, pair_difference};
use crate::codec::picture::lines::{self, Brush, PenCommand, classic, dense};
use crate::codec::picture::packing::{ROW_COUNT_BITS, ScreenFormat};
use crate::codec::picture::teletext::BLANK_MOSAIC;
use crate::codec::picture::teletext::coding::{COMMON_CODES, Mosaics};
use crate::game::art::HEIGHT;

/// What one painter has to know of all the records that it will draw.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum PainterKind {
    Lines(lines::LineParameters),
    Bitmaps {
        /// A colour changes part of the way down some picture.
        colour_changes: bool,
    },
    Mosaics,
}

impl PainterKind {
    /// How many of the painter's bytes are tables made for these pictures, which count as pictures and not as engine.
    pub fn table_bytes(&self) -> usize {
        match self {
            Self::Lines(lines::LineParameters { codes: Some(codes), .. }) => codes.limits.len() + codes.symbols.len(),
            _ => 0,
        }
    }

    /// The label of the routine that draws a record.
    fn entry(&self) -> &'static str {
        match self {
            Self::Lines(_) => "paint_lines",
            Self::Bitmaps { .. } => "paint_bitmap",
            Self::Mosaics => "paint_mosaics",
        }
    }
}

/// The bitmap painter calls the screen's `hide_picture` and `await_colours`.
pub fn add_to(source: &mut AsmSource, painters: &[PainterKind]) {
    if !painters.is_empty() {
        asm_files!(source, "painter_variables.asm");
    }
    for painter in painters {
        match painter {
            PainterKind::Lines(parameters) => add_lines(source, parameters),
            PainterKind::Bitmaps { colour_changes } => add_bitmaps(source, *colour_changes),
            PainterKind::Mosaics => add_mosaics(source),
        }
    }
}

fn add_lines(source: &mut AsmSource, parameters: &lines::LineParameters) {
    let codes = parameters.codes.as_ref();
    asm_files!(source, "lines/screen.asm")
        .switch("LINES_COPY", parameters.has_copies)
        .switch("LINES_IN_COLOUR", parameters.has_coloured_lines)
        .switch("INK_IS_OPPOSITE", codes.is_some_and(|codes| codes.ink_is_opposite))
        .constant("PICTURE_HEIGHT", HEIGHT)
        .constant("LAST_FILLED_COLUMN", lines::LAST_FILLED_COLUMN)
        .constant("FILLING", PenCommand::FILLING)
        .constant("END_OF_PICTURE", PenCommand::END)
        .constant("COPY_SCREEN", PenCommand::COPY);
    match codes {
        None => asm_files!(source, "lines/classic.asm")
            .constant("CLASSIC_MOVE", classic::MOVE)
            .constant("CLASSIC_BRUSH", classic::BRUSH),
        Some(codes) => asm_files!(source, "lines/dense.asm")
            .switch("ALWAYS_FINE", codes.always_fine)
            .constant("COLOUR_BITS", dense::COLOUR_BITS)
            .constant("FIRST_CONTROL", dense::FIRST_CONTROL)
            .constant("FIRST_BRUSH", dense::FIRST_BRUSH)
            .constant("HOME_ROW", dense::HOME.y)
            .constant("RIGHT_EDGE", lines::RIGHT_EDGE)
            .constant("MOVE_CODE", codes.starts[dense::StepCode::Move as usize])
            .constant("LINE_CODE", codes.starts[dense::StepCode::Line as usize])
            .constant("FILL_CODE", codes.starts[dense::StepCode::Fill as usize])
            .table("code_limits", &codes.limits)
            .table("picture_symbols", &codes.symbols),
    };
    let patterns: Vec<_> = Brush::painting().flat_map(|brush| [0, 1].map(|row| brush.pattern(row))).collect();
    asm_files!(source, "lines/line.asm", "lines/fill.asm").table("brush_patterns", &patterns);
}

fn add_bitmaps(source: &mut AsmSource, colour_changes: bool) {
    add_unpacker::<Bitmaps>(source);
    asm_files!(source, "bitmaps/paint.asm")
        .switch("COLOUR_CHANGES", colour_changes)
        .constant("CELL_LINES", CELL)
        .constant("SCHEME_FIELDS", SCHEME_FIELDS)
        .constant("PALETTE_SIZE", SOLID_BYTES.len())
        .table("pair_papers", &PAIRS.map(|(paper, _)| SOLID_BYTES[paper]))
        .table("pair_differences", &PAIRS.map(pair_difference));
}

fn add_mosaics(source: &mut AsmSource) {
    add_unpacker::<Mosaics>(source);
    let classes = Mosaics::DISTANCE_CLASSES;
    source
        .constant("BLANK_MOSAIC", BLANK_MOSAIC)
        .constant("LAST_CLASS", classes.len() - 1)
        .table("common_codes", &COMMON_CODES)
        .table("class_fields", &class_fields::<Mosaics>())
        .table("class_bases", &classes.map(|class| class.nearest as u8 - 1));
    asm_files!(source, "mosaics/paint.asm");
}

/// For each class of distances, what `read_field` is given to read its bits that are not a whole byte.
pub(super) fn class_fields<D: ScreenFormat>() -> Vec<u8> {
    D::DISTANCE_CLASSES.iter().map(|class| (0x100_u16 >> (class.bits % u8::BITS)) as u8).collect()
}

pub(super) fn add_unpacker<D: ScreenFormat>(source: &mut AsmSource) {
    asm_files!(source, "bitmaps/unpack.asm")
        .constant("ROW_BYTES", D::ROW_BYTES)
        .constant("ADDRESS_BITS", D::ADDRESS_BITS)
        .constant("ROW_COUNT_BITS", ROW_COUNT_BITS);
}
