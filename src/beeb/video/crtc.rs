//! The 6845 (Hitachi's HD6845S), which counts characters, lines and rows to make addresses and sync.
//!
//! It is run a segment of a line at a time. Its counters are compared for equality, as the chip's are, so a register
//! that is changed in mid-frame has its real effect: frames can be cut short, restarted, or made to overrun.

const HORIZONTAL_TOTAL: usize = 0;
const HORIZONTAL_DISPLAYED: usize = 1;
const HORIZONTAL_SYNC: usize = 2;
const SYNC_WIDTHS: usize = 3;
const VERTICAL_TOTAL: usize = 4;
const VERTICAL_ADJUST: usize = 5;
const VERTICAL_DISPLAYED: usize = 6;
const VERTICAL_SYNC: usize = 7;
const MODE: usize = 8;
const LAST_RASTER: usize = 9;
const CURSOR_START: usize = 10;
const CURSOR_END: usize = 11;
const SCREEN_START: usize = 12;
const CURSOR: usize = 14;
const LIGHT_PEN: usize = 16;

const REGISTER_BITS: [u8; 16] =
    [0xff, 0xff, 0xff, 0xff, 0x7f, 0x1f, 0x7f, 0x7f, 0xf3, 0x1f, 0x7f, 0x1f, 0x3f, 0xff, 0x3f, 0xff];
const ADDRESS_BITS: u16 = 0x3fff;
/// As a skew, this turns the display or the cursor off.
const OFF: u8 = 3;

/// How far the frame has got. The step from one to the next is decided at a line's second character.
#[derive(Clone, Copy, Default, PartialEq)]
enum Phase {
    #[default]
    Rows,
    /// The rows are done, or this is their last line, and this many lines of adjustment have been granted.
    Adjusting(u8),
    LastLine,
    /// Every other interlaced field is a line longer.
    ExtraLine,
}

/// What the chip put out over a segment of characters.
pub struct LinePart {
    pub address: u16,
    pub raster: u8,
    /// How many characters from the start were displayed.
    pub shown: u32,
    /// How many half characters from the start the middle of a horizontal sync pulse came, if one began.
    pub sync: Option<u32>,
    pub ended_line: bool,
    /// Whether a line ended that had been displayed.
    pub ended_shown_line: bool,
}

#[derive(Clone, Default)]
pub struct Crtc {
    registers: [u8; 18],
    selected: u8,
    column: u8,
    raster: u8,
    row: u8,
    phase: Phase,
    past_rows: bool,
    address: u16,
    row_address: u16,
    next_row_address: u16,
    in_columns: bool,
    in_rows: bool,
    on_first_line: bool,
    /// Vertical sync as the counters have it; the pin follows after [`Self::vsync_delay`].
    pub in_vsync: bool,
    vsync_lines: u8,
    synced_this_row: bool,
    fields: u8,
    /// In an interlaced field whose sync comes half a line late.
    pub late: bool,
}

impl Crtc {
    pub fn read(&self, address: u16) -> u8 {
        let readable = self.registers.get(usize::from(self.selected)).filter(|_| self.selected >= SCREEN_START as u8);
        readable.filter(|_| address & 1 == 1).copied().unwrap_or(0)
    }

    pub fn write(&mut self, address: u16, value: u8) {
        if address & 1 == 0 {
            self.selected = value & 0x1f;
        } else if let Some(bits) = REGISTER_BITS.get(usize::from(self.selected)) {
            self.registers[usize::from(self.selected)] = value & bits;
            self.compare_row();
        }
    }

    pub fn strobe_light_pen(&mut self) {
        [self.registers[LIGHT_PEN], self.registers[LIGHT_PEN + 1]] = self.address.to_be_bytes();
    }

    /// The first address, the columns and the rows of the screen.
    pub fn screen(&self) -> (u16, u8, u8) {
        (self.pair(SCREEN_START), self.registers[HORIZONTAL_DISPLAYED], self.registers[VERTICAL_DISPLAYED])
    }

    /// The characters up to the end of the line, or up to where the counter wraps if it has missed that.
    #[inline]
    pub fn characters_left(&self) -> u32 {
        let total = self.registers[HORIZONTAL_TOTAL];
        u32::from(if self.column <= total { total } else { u8::MAX } - self.column) + 1
    }

    /// Characters from now within which vertical sync is sure to stay as it is.
    #[inline]
    pub fn characters_without_vsync(&self) -> u32 {
        let steady = !self.in_vsync && self.phase == Phase::Rows && self.row != self.registers[VERTICAL_SYNC];
        let lines = if steady { self.last_raster().saturating_sub(self.raster) >> self.raster_shift() } else { 0 };
        self.characters_left() + u32::from(lines) * (u32::from(self.registers[HORIZONTAL_TOTAL]) + 1)
    }

    /// The characters after which the vertical sync pin follows a change.
    pub fn vsync_delay(&self) -> u32 {
        1 + if self.late { u32::from((self.registers[HORIZONTAL_TOTAL] / 2).saturating_sub(self.column)) } else { 0 }
    }

    /// How many characters late the display is enabled, unless it is turned off.
    pub fn display_skew(&self) -> Option<u8> {
        Some(self.registers[MODE] >> 4 & 3).filter(|&skew| skew != OFF)
    }

    /// How many characters into a segment the cursor signal comes, if it does.
    #[inline]
    pub fn cursor_in(&self, segment: &LinePart) -> Option<u32> {
        let offset = u32::from(self.pair(CURSOR).wrapping_sub(segment.address) & ADDRESS_BITS);
        let (start, skew) = (self.registers[CURSOR_START], self.registers[MODE] >> 6);
        let lit = || [true, false, self.fields & 8 != 0, self.fields & 16 != 0][usize::from(start >> 5 & 3)];
        let rasters = start & 0x1f..=self.registers[CURSOR_END];
        (offset < segment.shown && skew != OFF && rasters.contains(&segment.raster) && lit())
            .then_some(offset + u32::from(skew))
    }

    /// Runs for some characters, no more than [`Self::characters_left`].
    #[inline]
    pub fn run(&mut self, count: u32) -> LinePart {
        let start = self.column;
        let offset_of = |column: u8| Some(u32::from(column.wrapping_sub(start))).filter(|&offset| offset < count);
        let (display_end, line_end) = (self.registers[HORIZONTAL_DISPLAYED], self.registers[HORIZONTAL_TOTAL]);
        let (display_end, line_end) = (offset_of(display_end), offset_of(line_end));
        let segment = LinePart {
            address: self.address,
            raster: self.raster,
            shown: if self.in_columns && self.in_rows { display_end.or(line_end).unwrap_or(count) } else { 0 },
            sync: offset_of(self.registers[HORIZONTAL_SYNC])
                .map(|offset| 2 * offset + u32::from(self.registers[SYNC_WIDTHS] & 15)),
            ended_line: line_end.is_some(),
            ended_shown_line: line_end.is_some() && self.in_rows,
        };
        if let Some(offset) = display_end {
            self.next_row_address = self.address.wrapping_add(offset as u16) & ADDRESS_BITS;
            self.in_columns = false;
        }
        if offset_of(1).is_some() {
            self.plan_end_of_frame();
        }
        self.address = self.address.wrapping_add(count as u16) & ADDRESS_BITS;
        self.column = start.wrapping_add(count as u8);
        if segment.ended_line {
            self.end_line();
        }
        segment
    }

    #[inline]
    fn plan_end_of_frame(&mut self) {
        let granted = match self.phase {
            Phase::Rows if self.row == self.registers[VERTICAL_TOTAL] && self.raster == self.last_raster() => 0,
            Phase::Adjusting(granted) => granted,
            _ => return,
        };
        let done = granted == self.registers[VERTICAL_ADJUST];
        self.phase = if done { Phase::LastLine } else { Phase::Adjusting(granted.wrapping_add(1) & 0x1f) };
    }

    #[inline]
    fn end_line(&mut self) {
        let ends_row = self.raster == self.last_raster();
        let step = 1 << self.raster_shift();
        self.raster = self.raster.wrapping_add(step) & (0x20 - step);
        if ends_row {
            self.row_address = self.next_row_address;
            if !self.past_rows {
                (self.row, self.raster, self.synced_this_row) = (self.row.wrapping_add(1) & 0x7f, 0, false);
            }
        }
        self.on_first_line = false;
        self.past_rows = self.phase != Phase::Rows;
        match self.phase {
            Phase::LastLine if self.late => self.phase = Phase::ExtraLine,
            Phase::LastLine | Phase::ExtraLine => self.start_frame(),
            _ => {}
        }
        (self.column, self.address, self.in_columns) = (0, self.row_address, true);
        self.vsync_lines = self.vsync_lines.wrapping_add(1) & 15;
        self.in_vsync &= self.vsync_lines != self.registers[SYNC_WIDTHS] >> 4;
        self.compare_row();
    }

    fn start_frame(&mut self) {
        (self.row, self.raster, self.phase) = (0, 0, Phase::Rows);
        (self.past_rows, self.synced_this_row) = (false, false);
        (self.in_rows, self.on_first_line) = (true, true);
        self.row_address = self.pair(SCREEN_START);
        self.next_row_address = self.row_address;
        self.late &= self.in_vsync;
    }

    /// The row is compared all the time, not only as it starts; but a frame's first line is always displayed.
    #[inline]
    fn compare_row(&mut self) {
        let (ends_display, syncs) =
            (self.row == self.registers[VERTICAL_DISPLAYED], self.row == self.registers[VERTICAL_SYNC]);
        if ends_display && self.in_rows && !self.on_first_line {
            self.in_rows = false;
            self.fields = self.fields.wrapping_add(1);
        }
        if ends_display || syncs {
            self.late = self.registers[MODE] & self.fields & 1 != 0;
        }
        if syncs && !self.in_vsync && !self.synced_this_row {
            (self.in_vsync, self.synced_this_row, self.vsync_lines) = (true, true, 0);
        }
    }

    /// When the video is interlaced as well as the sync, each field has every other line of a row.
    #[inline]
    fn raster_shift(&self) -> u8 {
        u8::from(self.registers[MODE] & 3 == 3)
    }

    #[inline]
    fn last_raster(&self) -> u8 {
        self.registers[LAST_RASTER] & !self.raster_shift()
    }

    #[inline]
    fn pair(&self, high: usize) -> u16 {
        u16::from_be_bytes([self.registers[high], self.registers[high + 1]])
    }
}
