//! What a program is built for: a machine and a display, with the memory that they leave free.

mod machines;

pub use machines::{MACHINES, MachineKind};

use crate::game::Display;
use std::ops::Range;

/// The rest is Econet's, the filing system's and the OS's.
pub const ZERO_PAGE: Range<usize> = 0..0x90;
/// At the bottom of the stack's page, which the stack never reaches. It starts one byte in, or `word_buffer - 1,x`
/// would be an address in zero page, and wrap round.
pub const WORD_BUFFER: usize = 0x101;
/// The cassette's workspace.
pub const BUFFERS: Range<usize> = 0x380..0x3e0;
/// The current language's workspace; we run none.
pub const LANGUAGE_PAGES: Range<usize> = 0x400..0x800;
/// The buffers of the printer, the serial port and the cassette, and the function keys and user characters.
pub const WORKSPACE: Range<usize> = 0x880..0xd00;
/// Three pages that a Model B's DFS takes. They are free when a Model B's program runs on a Master.
pub const SPARE_DFS_PAGES: usize = 0xe00;
/// MODE 7, which is on show while any program loads.
pub const TELETEXT_SCREEN: usize = 0x7c00;
pub const MEMORY_TOP: usize = 0x8000;
/// Of one bank of sideways RAM.
pub const BANK_BYTES: usize = 0x4000;

/// Of eight lines of the split screen.
const SPLIT_ROW_BYTES: usize = 512;
/// The picture's twelve rows, and one between it and the text.
const SPLIT_ROWS_ABOVE_TEXT: usize = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ScreenKind {
    /// MODE 7.
    Teletext,
    /// A four-colour bitmap above two-colour text.
    Split,
}

/// A machine and a display.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Target {
    pub machine: &'static MachineKind,
    pub display: Display,
    pub screen: ScreenKind,
    pub shows_pictures: bool,
    /// Of text.
    pub columns: usize,
    pub rows: usize,
    /// Where the program's memory ends.
    pub end: usize,
    /// If the screen is in shadow RAM, where that starts. Pictures are copied there to be painted.
    pub shadow: Option<usize>,
}

impl Target {
    /// `None` for [`Display::Auto`].
    pub fn of(display: Display) -> Option<Self> {
        Self::ALL.iter().copied().find(|target| target.display == display)
    }

    /// The same machine's target with the same screen and no room for pictures, if it has one.
    pub fn without_pictures(self) -> Option<Self> {
        self.machine.targets().into_iter().find(|other| other.screen == self.screen && !other.shows_pictures)
    }

    /// Gives up rows of text until a record of this size fits below a shadow screen.
    pub fn with_room_for(self, record_bytes: usize) -> Self {
        let rows_left = |shadow| (split_picture(0) - shadow - record_bytes) / SPLIT_ROW_BYTES;
        Self { rows: self.shadow.map_or(self.rows, rows_left).min(self.rows), ..self }
    }

    /// With a row of text given up, if that leaves the program more memory.
    pub fn one_row_shorter(self) -> Option<Self> {
        let rows = self.rows - 1;
        (self.end == split_picture(self.rows)).then_some(Self { rows, end: split_picture(rows), ..self })
    }

    pub fn is_teletext(self) -> bool {
        self.screen == ScreenKind::Teletext
    }

    /// Where the program loads.
    pub fn origin(self) -> usize {
        self.machine.origin
    }

    /// Whether pictures can go below the program. They are loaded above it first, so that needs room there.
    pub fn uses_low_memory(self) -> bool {
        self.end < TELETEXT_SCREEN
    }

    /// The address of the picture's first byte.
    pub fn picture(self) -> usize {
        if self.is_teletext() { TELETEXT_SCREEN } else { split_picture(self.rows) }
    }

    /// The address of the split screen's first row of text.
    pub fn split_text(self) -> usize {
        MEMORY_TOP - self.rows * SPLIT_ROW_BYTES
    }
}

const fn split_picture(text_rows: usize) -> usize {
    MEMORY_TOP - (SPLIT_ROWS_ABOVE_TEXT + text_rows) * SPLIT_ROW_BYTES
}
