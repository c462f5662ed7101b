//! Our teletext glyphs, five dots by nine. They are drawn in `glyphs.txt`, sixteen to a band, from space upwards.

const WIDTH: usize = 5;
const HEIGHT: usize = 9;
const PER_BAND: usize = 16;
const LINE_LENGTH: usize = PER_BAND * (WIDTH + 1);
const BAND_LENGTH: usize = HEIGHT * LINE_LENGTH + 1;

static GLYPHS: [[u16; HEIGHT]; 96] = {
    let sheet = include_bytes!("glyphs.txt");
    let mut glyphs = [[0; HEIGHT]; 96];
    let mut index = 0;
    while index < glyphs.len() * HEIGHT * WIDTH {
        let (glyph, row, dot) = (index / (HEIGHT * WIDTH), index / WIDTH % HEIGHT, index % WIDTH);
        let at = glyph / PER_BAND * BAND_LENGTH + row * LINE_LENGTH + glyph % PER_BAND * (WIDTH + 1) + dot;
        glyphs[glyph][row] = glyphs[glyph][row] << 2 | if sheet[at] == b'#' { 0b11 } else { 0 };
        index += 1;
    }
    glyphs
};

/// One of the ten rows of a character's cell, of which the first is always empty. Each dot is two bits.
#[inline]
pub fn row(code: u8, row: u8) -> u16 {
    let glyph = GLYPHS.get(usize::from(code.wrapping_sub(b' ')));
    glyph.and_then(|glyph| glyph.get(usize::from(row.wrapping_sub(1)))).copied().unwrap_or(0)
}
