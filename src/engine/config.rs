//! One configuration in, and the engine's code and addresses out.

use super::extras::Extras;
use super::layouts::{self, ActionMarks, Speedups};
use super::locale::Locales;
use super::pictures::{Paging, PictureSet, Pictures};
use super::rules::UsedRules;
use super::{AsmSource, Assembler, Assembly, AssemblyError, asm_files, screen};
use crate::codec::font::OwnGlyphs;
use crate::codec::layout::PackedGame;
use crate::codec::save_format;
use crate::save::{SaveFormat, offset};
use crate::target::{BUFFERS, Target, WORD_BUFFER, WORKSPACE, ZERO_PAGE};
use std::ops::{Deref, Range};
use std::sync::{Arc, OnceLock};

/// All that the engine's code depends on, but for how it spends its memory.
pub struct EngineConfig<'a> {
    pub target: Target,
    pub rules: UsedRules<'a>,
    pub packed_game: Arc<PackedGame>,
    pub picture_set: Arc<PictureSet>,
    pub extras: Extras,
    pub locales: Locales,
}

/// An assembled engine, with room left for its data.
pub struct Engine {
    pub program: Arc<Assembly>,
    pub sections: Sections,
    pub target: Target,
    pub packed_game: Arc<PackedGame>,
    pub pictures: Pictures,
    /// Traced when they are first wanted.
    action_marks: OnceLock<ActionMarks>,
    pub(super) save_format: SaveFormat,
    /// What goes at `sections.language`, for each language.
    pub language_files: Vec<Vec<u8>>,
}

/// The memory that an engine takes. From `code` on, each follows the one before.
#[derive(Clone, Debug)]
pub struct Sections {
    pub zero_page: Range<usize>,
    /// It also keeps the line that was last typed.
    pub word_buffer: Range<usize>,
    pub buffers: Range<usize>,
    pub workspace: Range<usize>,
    /// A copy of the font, where a shadow screen does not hide it.
    pub font_copy: Option<Range<usize>>,
    pub code: Range<usize>,
    pub logic: Range<usize>,
    /// The packed text, and then the language's own tables.
    pub language: Range<usize>,
    pub picture_index: Range<usize>,
}

impl EngineConfig<'_> {
    /// The sections may overrun the target's memory. It is for the caller to measure them.
    pub fn assemble(
        &self,
        assembler: &mut Assembler,
        speedups: Speedups,
        paging: Paging,
    ) -> Result<Engine, AssemblyError> {
        let Self { target, ref rules, ref extras, ref locales, .. } = *self;
        let PackedGame { phrases, coded_texts, packed, .. } = &*self.packed_game;
        let (save_format, glyphs) = (save_format(rules.game), OwnGlyphs::new(coded_texts, target));
        let (source, pictures) =
            (&mut variables(&save_format), Pictures { target, set: self.picture_set.clone(), paging });
        screen::add_to(source, self, &glyphs);
        pictures.add_to(source);
        if let Some(shadow) = target.shadow {
            let check = format!("; The code above runs with shadow RAM paged in.\n#bank code\n#assert $ <= {shadow}");
            source.file("shadow_check", check);
        }
        rules.add_to(source.include(&locales.source), phrases, speedups.quick_routines);
        layouts::add_to(source, packed, speedups);
        extras.add_to(source);
        source.reserve("logic", packed.logic.len()).reserve("text", packed.texts[0].len());
        for (label, bytes) in &locales.tables[0] {
            source.reserve(label, bytes.len());
        }
        source.reserve("own_glyphs", glyphs.tables[0].len()).reserve("picture_index", 0);
        for (label, bytes) in pictures.index(&[], "") {
            source.reserve(label, bytes.len());
        }
        let program = assembler.assemble(asm_files!(source, "bank_ends.asm"))?;

        let at = |label| usize::from(program.symbol(label));
        let sections = Sections {
            zero_page: ZERO_PAGE.start..at("zero_page_end"),
            word_buffer: WORD_BUFFER..WORD_BUFFER + target.columns.max(extras.line_length() + 1),
            buffers: BUFFERS.start..at("buffers_end"),
            workspace: WORKSPACE.start..at("workspace_end"),
            font_copy: screen::font_copy(target, &glyphs),
            code: target.origin()..at("logic"),
            logic: at("logic")..at("text"),
            language: at("text")..at("picture_index"),
            picture_index: at("picture_index")..at("code_end"),
        };
        let language_file = |language: usize| {
            let tables = locales.tables[language].iter().flat_map(|(_, bytes)| bytes);
            packed.texts[language].iter().chain(tables).chain(&glyphs.tables[language]).copied().collect()
        };
        let language_files = (0..packed.texts.len()).map(language_file).collect();
        let (packed_game, action_marks) = (self.packed_game.clone(), OnceLock::new());
        Ok(Engine { program, sections, target, packed_game, pictures, action_marks, save_format, language_files })
    }
}

impl Engine {
    /// The number of the action that one of a session's action marks stands for.
    pub fn action_of(&self, mark: u32) -> Option<usize> {
        self.action_marks.get_or_init(|| ActionMarks::trace(self, &self.packed_game.packed)).action(mark)
    }
}

impl Deref for Engine {
    type Target = Assembly;

    fn deref(&self) -> &Assembly {
        &self.program
    }
}

/// The first files of the engine.
fn variables(save_format: &SaveFormat) -> AsmSource {
    let mut source = AsmSource::default();
    source
        .constant("ZERO_PAGE", ZERO_PAGE.start)
        .constant("ZERO_PAGE_END", ZERO_PAGE.end)
        .constant("WORD_BUFFER", WORD_BUFFER)
        .constant("BUFFERS", BUFFERS.start)
        .constant("BUFFERS_SIZE", BUFFERS.len())
        .constant("WORKSPACE", WORKSPACE.start)
        .constant("STATE_DICE", offset::DICE)
        .constant("STATE_ROOM", offset::ROOM)
        .constant("STATE_FLAGS", offset::FLAGS)
        .constant("STATE_COUNTER", offset::COUNTER)
        .constant("STATE_LIGHT", offset::LIGHT)
        .constant("STATE_OVER", offset::OVER)
        .constant("STATE_SPARE_ROOMS", offset::SPARE_ROOMS)
        .constant("STATE_SPARE_COUNTERS", save_format.spare_counters_offset())
        .constant("STATE_PLACES", save_format.items_offset())
        .constant("STATE_CHECKSUM", save_format.checksum_offset())
        .constant("STATE_SIZE", save_format.size());
    asm_files!(source, "beeb.asm", "variables.asm", "zero_page.asm");
    source
}
