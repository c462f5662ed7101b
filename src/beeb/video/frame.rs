//! What the television shows.

const PICTURE_WIDTH: usize = 256;
const PICTURE_HEIGHT: usize = 96;
/// The top 12 rows of a teletext screen, in the frame's pixels.
const TELETEXT_PICTURE: (usize, usize) = (640, 240);

/// A rectangle of a frame's pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Area {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

/// One field with some of its border. A pixel is a sixteenth of a microsecond wide and half a line high: near square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub rgba: Vec<u8>,
    /// The part within the border.
    pub displayed: Area,
    /// Whether the top of that part is teletext.
    pub teletext: bool,
    /// Goes up with each field that differs from the one before.
    pub changes: u32,
}

impl Frame {
    pub const WIDTH: usize = 704;
    pub const HEIGHT: usize = 544;

    pub(super) fn black() -> Self {
        let rgba = [0, 0, 0, 0xff].repeat(Self::WIDTH * Self::HEIGHT);
        Self { rgba, displayed: Area::default(), teletext: false, changes: 0 }
    }

    /// The BBC's number for the colour of a pixel: red is 1, green 2 and blue 4. Outside the frame it is black.
    pub fn colour_at(&self, x: usize, y: usize) -> u8 {
        match self.rgba.get((y * Self::WIDTH + x) * 4..) {
            Some([red, green, blue, ..]) if x < Self::WIDTH => red >> 7 | green >> 7 << 1 | blue >> 7 << 2,
            _ => 0,
        }
    }

    /// How many of the frame's pixels, across and down, a game's picture takes.
    pub fn picture_size(&self) -> (usize, usize) {
        if self.teletext { TELETEXT_PICTURE } else { (2 * PICTURE_WIDTH, 2 * PICTURE_HEIGHT) }
    }

    /// The colours, row by row, of a 256x96 picture at the top left of the displayed part: in MODE 1's pixels, or
    /// scaled from the top 12 rows of teletext.
    pub fn picture_area(&self) -> Vec<u8> {
        let (width, height) = self.picture_size();
        let centre = |index: usize, count: usize, length: usize| (2 * index + 1) * length / (2 * count);
        let colour = |index: usize| {
            let x = centre(index % PICTURE_WIDTH, PICTURE_WIDTH, width);
            let y = centre(index / PICTURE_WIDTH, PICTURE_HEIGHT, height);
            self.colour_at(self.displayed.x + x, self.displayed.y + y)
        };
        (0..PICTURE_WIDTH * PICTURE_HEIGHT).map(colour).collect()
    }
}
