//! Turns a drawing into instructions for the 6502.
//!
//! The original keeps a record of which pixels are set, and the 6502 has only the screen. So the plan is made from
//! the finished picture: first every line, then one fill for each area between them that is not background. Those
//! cannot leak, whatever order the drawing had and whichever colours it used.

use super::coverage::{PixelCounts, Segment};
use super::regions::{RowSpan, blank_regions, is_fillable};
use super::seeds::Fill;
use super::{Brush, DrawingColours, Strokes, render};
use crate::codec::picture::{Canvas, Palette, SCREEN_BYTES};
use crate::game::art::{Colour, Drawing, HEIGHT, Point, WIDTH};
use crate::ordering::Order;

/// With more lines or fills than these, a copy of the screen is about as small, and quicker to pack and to draw.
const MOST_SEGMENTS: usize = 3000;
const MOST_FILLS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PenCommand {
    /// Starts a path. There is one before the first line.
    Move { to: Point, backward: bool },
    /// A line to this point, or a fill from it.
    Stroke(Point),
    /// Makes the strokes that follow lines, of a solid brush. They start as lines of [`Brush::LINES`].
    Draw(Brush),
    /// Makes the strokes that follow fills.
    Fill(Brush),
}

impl PenCommand {
    /// The 6502 numbers line brushes from 0 and fill brushes from here. Two more numbers follow them.
    pub const FILLING: u8 = 3;
    pub const END: u8 = Self::FILLING + 7;
    pub const COPY: u8 = Self::END + 1;

    /// Where it leaves the pen, if it moves it.
    pub fn point(self) -> Option<Point> {
        match self {
            Self::Move { to, .. } | Self::Stroke(to) => Some(to),
            Self::Draw(_) | Self::Fill(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Plan {
    Strokes(Palette, Vec<PenCommand>),
    /// The screen's bytes as they are, which will do for any picture.
    Copy(Palette, Vec<u8>),
}

impl Plan {
    /// In the order that the 6502 reads them.
    pub fn colours(&self) -> [u8; 4] {
        let (Self::Strokes(palette, _) | Self::Copy(palette, _)) = self;
        [0, 3, 2, 1].map(|logical| palette[logical] as u8)
    }

    /// Whether it would look the same with the opposite of its background for the lines' colour.
    pub fn has_opposite_ink(&self) -> bool {
        let (Self::Strokes(palette, _) | Self::Copy(palette, _)) = self;
        palette[3] == palette[0].opposite() || matches!(self, Self::Strokes(_, instructions) if instructions.is_empty())
    }
}

/// What the screen should hold once a drawing is drawn.
pub struct WantedScreen {
    pub original: Canvas,
    pub scheme: DrawingColours,
    pub screen: Vec<u8>,
    segments: Vec<Segment>,
}

impl WantedScreen {
    pub fn new(drawing: &Drawing, wish: Option<Palette>) -> Self {
        let (original, segments) = (render(drawing), Segment::all_of(drawing));
        let ink = (!segments.is_empty()).then_some(drawing.ink());
        let scheme = DrawingColours::choose(&original, drawing.background, ink, wish);
        let mut screen = vec![0; SCREEN_BYTES];
        for (y, row) in original.pixels.chunks(WIDTH).enumerate() {
            let patterns = Colour::ALL.map(|colour| scheme.brush(colour).pattern(y));
            for (x, &colour) in row.iter().enumerate() {
                // The margins are painted with lines, and a chequer there would take one for every pixel.
                let is_solid = drawing.fills_to_edge && !is_fillable(Point { x: x as u8, y: y as u8 });
                let pattern = if is_solid {
                    Brush::solid(scheme.brush(colour).logical_at(1, 0)).pattern(y)
                } else {
                    patterns[colour as usize]
                };
                screen[Canvas::screen_offset(x, y)] |= pattern & Canvas::pixel_bits(x, 3);
            }
        }
        Self { original, scheme, screen, segments }
    }

    /// `None` if the picture is too intricate for strokes.
    pub fn strokes(&self) -> Option<Strokes> {
        let mut coverage = PixelCounts::of(&self.segments);
        let mut segments = self.segments.clone();
        segments.retain(|&segment| !coverage.replace(&[segment], &[]));
        let fills = self.fills(|point| !coverage.covers(point));
        if segments.len() > MOST_SEGMENTS || fills.len() > MOST_FILLS {
            return None;
        }
        let mut strokes = Strokes { palette: self.scheme.palette, segments, margins: self.margins(&coverage), fills };
        strokes.tidy();
        Some(strokes)
    }

    /// Adds fills for what the strokes left blank on a screen. False if that cannot be done.
    pub fn mend(&self, strokes: &mut Strokes, screen: &[u8]) -> bool {
        let missed = self.fills(|point| Canvas::logical_at(screen, point.x.into(), point.y.into()) == 0);
        let is_mended = (1..=MOST_FILLS).contains(&missed.len());
        strokes.fills.extend(missed);
        is_mended
    }

    fn logical_at(&self, point: Point) -> u8 {
        Canvas::logical_at(&self.screen, point.x.into(), point.y.into())
    }

    /// A fill whose seed is in the margins spreads along them. The 6502's never does, so lines stand in for it.
    fn margins(&self, coverage: &PixelCounts) -> Vec<PenCommand> {
        let mut instructions = Vec::new();
        let top = (0..=u8::MAX).map(|x| Point { x, y: 0 }).collect::<Vec<_>>();
        let sides = (0..=u8::MAX).filter(|&x| !is_fillable(Point { x, y: 1 }));
        let mut margins: Vec<Vec<_>> = sides.map(|x| (0..HEIGHT as u8).map(|y| Point { x, y }).collect()).collect();
        // Each margin starts with a point that is not drawn, for its first line to come from.
        margins.push([vec![Point { x: 0, y: 1 }], top].concat());

        for logical in 1..=3 {
            let mut brush = Some(PenCommand::Draw(Brush::solid(logical)));
            for margin in &margins {
                let may_paint = |at: usize| coverage.covers(margin[at]) || self.logical_at(margin[at]) == logical;
                let must_paint = |place: usize| may_paint(place) && !coverage.covers(margin[place]);
                let mut next = 1;
                while let Some(first) = (next..margin.len()).find(|&place| must_paint(place)) {
                    let last = (first..margin.len()).take_while(|&place| may_paint(place)).last().unwrap_or(first);
                    // The top's way in turns a corner, which no one line can follow.
                    let last = if first == 1 && margin[1].y == 0 { first } else { last };
                    instructions.extend(brush.take());
                    instructions.push(PenCommand::Move { to: margin[first - 1], backward: false });
                    instructions.push(PenCommand::Stroke(margin[last]));
                    next = last + 1;
                }
            }
        }
        instructions
    }

    /// One for each blank region that should not be, brush by brush.
    fn fills(&self, is_blank: impl Fn(Point) -> bool) -> Vec<Fill> {
        let is_coloured = |span: &RowSpan| span.points().take(2).any(|point| self.logical_at(point) != 0);
        let fill = |spans: Vec<RowSpan>| {
            let seed = Point { x: spans[0].left, y: spans[0].y };
            Fill { brush: self.scheme.brush(self.original.pixels[seed.index()]), seed, spans }
        };
        let regions = blank_regions(is_blank).into_iter().filter(|spans| spans.iter().any(is_coloured));
        let mut fills: Vec<_> = regions.map(fill).collect();
        fills.order_by_key(|fill| fill.brush);
        fills
    }
}
