//! The source that chooses a picture, fetches it and hands it to a painter.

use super::{Source, asm_files};

/// What the code has to know of a game's pictures. The default is a game with none.
#[derive(Clone, Copy, Debug, Default)]
pub struct PictureNeeds {
    pub rooms: usize,
    pub records: usize,
    /// How many of the records, from the first, are line pictures.
    pub line_records: usize,
    /// There is a table of where each record ends.
    pub record_ends: bool,
    pub close_ups: usize,
    /// The most records that one room can show at once.
    pub most_layers: usize,
    pub pages: usize,
    pub page_buffer: usize,
    /// The pages are few enough to read into sideways RAM at the start.
    pub pages_fit_a_bank: bool,
}

impl PictureNeeds {
    /// What the engine and its start-up both need to know.
    pub(super) fn constants(&self) -> Source {
        let mut source = Source::default();
        source
            .switch("PICTURES", self.records > 0)
            .switch("PAGED", self.pages > 0)
            .switch("PAGES_FIT_A_BANK", self.pages_fit_a_bank)
            .constant("PAGE_COUNT", self.pages);
        source
    }

    pub fn source(&self) -> Source {
        let mut source = self.constants();
        source.constant("CLOSE_UP_COUNT", self.close_ups);
        if self.records > 0 {
            asm_files!(source, "pictures/choose.asm")
                .constant("ROOM_COUNT", self.rooms)
                .constant("RECORD_COUNT", self.records)
                .constant("LINE_RECORD_COUNT", self.line_records)
                .constant("MOST_LAYERS", self.most_layers)
                .switch("OVERLAYS", self.most_layers > 1)
                .switch("RECORD_ENDS", self.record_ends);
        }
        if self.records == self.line_records {
            // Otherwise the bitmap painter says.
            source.switch("COLOUR_CHANGES", false);
        }
        if self.pages > 0 {
            asm_files!(source, "pictures/paging.asm").constant("PAGE_BUFFER", self.page_buffer);
        }
        source
    }
}
