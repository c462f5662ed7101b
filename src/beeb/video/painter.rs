//! Paints a field's lines into the frame. A line that was given just what it had last time is already right.

use super::frame::{Area, Frame};
use super::teletext::{Attributes, RowState};
use super::ula::Ula;

const LINES: usize = Frame::HEIGHT / 2;
const MAX_CHARACTER_WIDTH: usize = 16;
/// More than a line can show; a 6845 that makes no horizontal sync would otherwise fill one for ever.
const MAX_LINE_BYTES: usize = 512;

type Pixel = [u8; 4];
type Character = [Pixel; MAX_CHARACTER_WIDTH];

/// A run of characters with the same settings.
#[derive(Clone, PartialEq)]
pub struct CharacterRun {
    pub x: i32,
    pub length: usize,
    pub ula: Ula,
    pub place: RowState,
}

impl CharacterRun {
    fn end(&self) -> i32 {
        self.x + (self.length * self.ula.character_width()) as i32
    }
}

#[derive(Clone, Default)]
pub struct Scanline {
    spans: Vec<CharacterRun>,
    bytes: Vec<u8>,
    pub cursor: Option<(i32, Ula)>,
}

impl Scanline {
    pub fn add(&mut self, span: CharacterRun, bytes: &[u8]) {
        if self.bytes.len() > MAX_LINE_BYTES {
            return;
        }
        self.bytes.extend_from_slice(bytes);
        match self.spans.last_mut() {
            Some(last) if last.end() == span.x && last.ula == span.ula => last.length += span.length,
            _ => self.spans.push(span),
        }
    }

    /// Compares eight bytes at a time, which WebAssembly's `memcmp` does not.
    fn looks_like(&self, other: &Self) -> bool {
        let ((words, rest), (other_words, other_rest)) = (self.bytes.as_chunks(), other.bytes.as_chunks());
        self.spans == other.spans
            && self.cursor == other.cursor
            && words.iter().zip(other_words).all(|(&a, &b)| u64::from_ne_bytes(a) == u64::from_ne_bytes(b))
            && rest == other_rest
    }
}

#[derive(Clone)]
pub struct FramePainter {
    pub frame: Frame,
    black_row: Vec<Pixel>,
    noted: Vec<Scanline>,
    painted: Vec<Scanline>,
    /// The pixels of each byte that has been met under one setting of the ULA.
    characters: Vec<Character>,
    known: [bool; 256],
    known_for: Ula,
}

impl Default for FramePainter {
    fn default() -> Self {
        Self {
            frame: Frame::black(),
            black_row: vec![blend(0, 0, 0); Frame::WIDTH],
            noted: vec![Scanline::default(); LINES],
            painted: vec![Scanline::default(); LINES],
            characters: vec![Character::default(); 256],
            known: [false; 256],
            known_for: Ula::default(),
        }
    }
}

impl FramePainter {
    #[inline]
    pub fn line(&mut self, number: usize) -> Option<&mut Scanline> {
        self.noted.get_mut(number)
    }

    pub fn paint(&mut self) {
        let mut changed = false;
        for number in 0..LINES {
            if !self.noted[number].looks_like(&self.painted[number]) {
                std::mem::swap(&mut self.noted[number], &mut self.painted[number]);
                self.paint_line(number);
                changed = true;
            }
            let line = &mut self.noted[number];
            line.spans.clear();
            line.bytes.clear();
            line.cursor = None;
        }
        if changed {
            self.frame.changes = self.frame.changes.wrapping_add(1);
            self.measure();
        }
    }

    fn paint_line(&mut self, number: usize) {
        let line = &self.painted[number];
        let pixels = &mut self.frame.rgba.as_chunks_mut().0[2 * number * Frame::WIDTH..][..2 * Frame::WIDTH];
        let (upper, lower) = pixels.split_at_mut(Frame::WIDTH);
        upper.copy_from_slice(&self.black_row);
        lower.copy_from_slice(&self.black_row);

        let (mut bytes, mut attributes) = (line.bytes.iter(), Attributes::default());
        let mut scaler = DotScaler::default();
        for span in &line.spans {
            let width = span.ula.character_width();
            if span.ula != self.known_for {
                (self.known, self.known_for) = ([false; 256], span.ula);
            }
            for (x, &byte) in (span.x..).step_by(width).zip(bytes.by_ref().take(span.length)) {
                if !span.ula.shows_teletext() {
                    let character = &mut self.characters[usize::from(byte)];
                    if !std::mem::replace(&mut self.known[usize::from(byte)], true) {
                        *character = std::array::from_fn(|dot| blend(span.ula.colour(byte, dot), 0, 3));
                    }
                    put(upper, x, character, width);
                    put(lower, x, character, width);
                } else if width == MAX_CHARACTER_WIDTH {
                    let cell = attributes.next(byte);
                    let [upper_dots, lower_dots] = cell.dots(span.place);
                    scaler.set_colours(cell.foreground, cell.background);
                    scaler.put(upper, x, upper_dots);
                    scaler.put(lower, x, lower_dots);
                }
            }
        }
        if let Some((x, ula)) = line.cursor {
            invert_cursor(upper, x, ula);
            invert_cursor(lower, x, ula);
        }
    }

    fn measure(&mut self) {
        let (mut left, mut right, mut top, mut bottom) = (Frame::WIDTH, 0, LINES, 0);
        for (number, line) in self.painted.iter().enumerate() {
            for span in &line.spans {
                if top == LINES {
                    (top, self.frame.teletext) = (number, span.ula.shows_teletext());
                }
                left = left.min(span.x.max(0) as usize);
                right = right.max(span.end().clamp(0, Frame::WIDTH as i32) as usize);
                bottom = number + 1;
            }
        }
        self.frame.displayed = match left < right {
            true => Area { x: left, y: 2 * top, width: right - left, height: 2 * (bottom - top) },
            false => Area::default(),
        };
    }
}

/// Copies a character in halves of a fixed size, which need no call to `memcpy`. A half that overhangs is left out.
#[inline(always)]
fn put(row: &mut [Pixel], x: i32, character: &Character, width: usize) {
    const HALF: usize = MAX_CHARACTER_WIDTH / 2;
    for (index, half) in character.as_chunks::<HALF>().0.iter().enumerate() {
        let place = row.get_mut((x as usize).wrapping_add(index * HALF)..).and_then(<[Pixel]>::first_chunk_mut);
        if let Some(place) = place.filter(|_| index * HALF < width) {
            *place = *half;
        }
    }
}

fn invert_cursor(row: &mut [Pixel], x: i32, ula: Ula) {
    let (width, segments) = (ula.character_width(), ula.cursor_segments());
    for dot in (0..segments.len() * width).filter(|dot| segments[dot / width]) {
        if let Some(pixel) = row.get_mut((x as usize).wrapping_add(dot)) {
            *pixel = [!pixel[0], !pixel[1], !pixel[2], pixel[3]];
        }
    }
}

/// Spreads teletext's 12 dots over 16 pixels: each three cover four, of which the middle two are shared.
#[derive(Default)]
struct DotScaler {
    colours: Option<(u8, u8)>,
    quarters: [[Pixel; 4]; 8],
}

impl DotScaler {
    fn set_colours(&mut self, foreground: u8, background: u8) {
        if self.colours.replace((foreground, background)) != self.colours {
            let shades = [0, 1, 2, 3].map(|thirds| blend(foreground, background, thirds));
            for (dots, quarter) in self.quarters.iter_mut().enumerate() {
                let (a, b, c) = (dots >> 2, dots >> 1 & 1, dots & 1);
                *quarter = [shades[3 * a], shades[a + 2 * b], shades[2 * b + c], shades[3 * c]];
            }
        }
    }

    /// A cell that overhangs the row is left out.
    #[inline(always)]
    fn put(&self, row: &mut [Pixel], x: i32, dots: u16) {
        if let Some(cell) = row.get_mut(x as usize..).and_then(<[Pixel]>::first_chunk_mut::<MAX_CHARACTER_WIDTH>) {
            for (index, quarter) in cell.as_chunks_mut().0.iter_mut().enumerate() {
                *quarter = self.quarters[usize::from(dots) >> (9 - 3 * index) & 7];
            }
        }
    }
}

/// So many thirds of one of the BBC's colours, and the rest of another.
#[inline]
fn blend(colour: u8, other: u8, thirds: u8) -> Pixel {
    let level = |gun: u8| ((colour >> gun & 1) * thirds + (other >> gun & 1) * (3 - thirds)) * 85;
    [level(0), level(1), level(2), 0xff]
}
