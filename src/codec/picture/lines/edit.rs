//! What the line editor does to a drawing.
//!
//! A drawing is taken apart into its lines and the colour of each pixel between them. After an edit, each area that
//! the new lines enclose takes the colour that most of its pixels had. So a line across a filled area leaves both
//! sides filled, and a shape that is moved takes its colour with it.

use super::raster::{areas, distance, line, render};
use super::shapes;
use crate::game::art::{Colour, Drawing, HEIGHT, Image, Point, Stroke, WIDTH};
use crate::ordering::Order;
use serde::Deserialize;

/// How many pixels from a line a click may be.
const REACH: u8 = 4;

/// A line's two ends. A selection is a list of these, so it outlasts any change to the other lines.
pub type Ends = [Point; 2];

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Edit {
    Line(Point, Point),
    /// From one corner to the opposite one, as is an ellipse's box.
    Rectangle(Point, Point),
    Ellipse(Point, Point),
    /// Through wherever the pointer went, with the wobbles left out.
    Freehand(Vec<Point>),
    Fill(Point, Colour),
    /// Takes out the nearest line.
    Erase(Point),
    /// Takes every line that ends at the first point to the second.
    DragCorner(Point, Point),
    Delete(Vec<Ends>),
    /// Across and down, as far as the picture allows.
    Move(Vec<Ends>, i16, i16),
    /// Left for right, or if true, top for bottom.
    Mirror(Vec<Ends>, bool),
    /// Adds what [`copy`] gave, this far across and down from where it was.
    Paste(Drawing, i16, i16),
    Background(Colour),
    Ink(Colour),
    /// Gives every fill of the first colour the second.
    Recolour(Colour, Colour),
}

impl Edit {
    /// Returns the lines that it moved or pasted.
    pub fn apply(self, drawing: &mut Drawing) -> Vec<Ends> {
        let before = Parts::of(drawing);
        let (mut parts, mut placed) = (before.clone(), Vec::new());
        match self {
            Self::Background(colour) => drawing.set_background(colour),
            Self::Ink(colour) => drawing.set_ink(colour),
            Self::Recolour(old, new) => {
                for stroke in &mut drawing.strokes {
                    if let Stroke::Fill(seed, colour) = *stroke
                        && colour == old
                    {
                        *stroke = Stroke::Fill(seed, new);
                    }
                }
            }
            Self::Line(from, to) => parts.add_path(&[from, to]),
            Self::Rectangle(from, to) => parts.add_path(&shapes::rectangle(from, to)),
            Self::Ellipse(from, to) => parts.add_path(&shapes::ellipse(from, to)),
            Self::Freehand(points) => parts.add_path(&shapes::simplified(&points)),
            Self::Fill(seed, colour) => parts.fill(seed, colour, drawing.fills_to_edge),
            Self::Erase(near) => {
                if let Some(at) = parts.nearest(near) {
                    parts.lines.remove(at);
                }
            }
            Self::DragCorner(from, to) => {
                let ends = parts.lines.iter_mut().flat_map(|line| &mut line.ends);
                ends.filter(|end| **end == from).for_each(|end| *end = to.within_picture());
            }
            Self::Delete(selection) => drop(parts.cut(&selection, drawing)),
            Self::Move(selection, across, down) => {
                let piece = parts.cut(&selection, drawing);
                placed = parts.paste(piece.moved(across, down));
            }
            Self::Mirror(selection, upside_down) => {
                let piece = parts.cut(&selection, drawing);
                placed = parts.paste(piece.mirrored(upside_down));
            }
            Self::Paste(copied, across, down) => placed = parts.paste(Parts::enclosed_in(&copied).moved(across, down)),
        }
        if parts != before {
            parts.write_to(drawing);
        }
        placed
    }
}

pub fn ends(drawing: &Drawing) -> Vec<Ends> {
    lines_of(drawing).iter().map(|line| line.ends).collect()
}

/// The colours that its fills show, the commonest first.
pub fn fill_colours(drawing: &Drawing) -> Vec<Colour> {
    let shown = Parts::enclosed_in(drawing).colours;
    let mut counts = Colour::ALL.map(|colour| (shown.iter().filter(|&&pixel| pixel == Some(colour)).count(), colour));
    counts.order_by_key(|&(count, _)| std::cmp::Reverse(count));
    counts.into_iter().filter(|&(count, _)| count > 0).map(|(_, colour)| colour).collect()
}

/// The lines that lie wholly in a box. A box that holds none selects the nearest line and those joined to it.
pub fn select(drawing: &Drawing, one: Point, other: Point) -> Vec<Ends> {
    let parts = Parts { lines: lines_of(drawing), colours: Vec::new() };
    let bounds = Bounds::around([one, other]);
    let ends = parts.lines.iter().map(|line| line.ends);
    let inside: Vec<_> = ends.clone().filter(|ends| ends.iter().all(|&end| bounds.holds(end))).collect();
    let Some(nearest) = parts.nearest(other).filter(|_| inside.is_empty()) else { return inside };
    let ends: Vec<_> = ends.collect();
    let mut paths = ends.chunk_by(|before, after| before[1] == after[0]);
    paths.find(|path| path.contains(&ends[nearest])).unwrap_or_default().to_vec()
}

/// Some lines, with the colours that they enclose, as a drawing of their own.
pub fn copy(drawing: &Drawing, selection: &[Ends]) -> Drawing {
    let mut copied = Drawing { fills_to_edge: true, ..drawing.clone() };
    Parts::of(drawing).cut(selection, drawing).write_to(&mut copied);
    copied
}

/// What [`copy`] gave, at the size of the whole picture and clear wherever it has no line or fill.
pub fn to_image(copied: &Drawing) -> Image {
    let Parts { lines, mut colours } = Parts::enclosed_in(copied);
    lines.iter().flat_map(DrawnLine::pixels).for_each(|point| colours[point.index()] = Some(copied.ink()));
    Image::from_fn(WIDTH, HEIGHT, |x, y| colours[y * WIDTH + x].map_or(Image::CLEAR, Colour::rgb))
}

#[derive(Clone, Copy, PartialEq)]
struct DrawnLine {
    ends: Ends,
    /// A stroke leaves out its first pixel, and a fill would leak through the gap. Ours come to it from the next pixel.
    sets_start: bool,
}

impl DrawnLine {
    fn pixels(&self) -> impl Iterator<Item = Point> + use<> {
        self.sets_start.then_some(self.ends[0]).into_iter().chain(line(self.ends[0], self.ends[1]))
    }
}

fn beside(point: Point) -> Point {
    Point { x: point.x ^ 1, ..point }
}

fn lines_of(drawing: &Drawing) -> Vec<DrawnLine> {
    let mut lines: Vec<DrawnLine> = Vec::new();
    for ends in super::raster::lines_of(drawing) {
        let before = lines.last().filter(|before| before.ends[1] == ends[0]).copied();
        lines.pop_if(|last| before.is_some() && !last.sets_start && last.ends[0] == beside(ends[0]));
        lines.push(DrawnLine { ends, sets_start: before.is_some() });
    }
    lines
}

struct Bounds {
    least: Point,
    most: Point,
}

impl Bounds {
    fn around(points: impl IntoIterator<Item = Point>) -> Self {
        let nothing = Self { least: Point { x: u8::MAX, y: u8::MAX }, most: Point::default() };
        points.into_iter().fold(nothing, |Self { least, most }, Point { x, y }| Self {
            least: Point { x: least.x.min(x), y: least.y.min(y) },
            most: Point { x: most.x.max(x), y: most.y.max(y) },
        })
    }

    fn holds(&self, Point { x, y }: Point) -> bool {
        (self.least.x..=self.most.x).contains(&x) && (self.least.y..=self.most.y).contains(&y)
    }
}

#[derive(Clone, PartialEq)]
struct Parts {
    lines: Vec<DrawnLine>,
    /// For each pixel. Where there is none, the pixel has no say in its area's colour.
    colours: Vec<Option<Colour>>,
}

impl Parts {
    fn of(drawing: &Drawing) -> Self {
        let (lines, mut colours) =
            (lines_of(drawing), render(drawing).pixels.into_iter().map(Some).collect::<Vec<_>>());
        lines.iter().flat_map(DrawnLine::pixels).for_each(|point| colours[point.index()] = None);
        Self { lines, colours }
    }

    /// With no colour for the background.
    fn enclosed_in(copied: &Drawing) -> Self {
        let mut parts = Self::of(copied);
        parts.colours.iter_mut().filter(|colour| **colour == Some(copied.background)).for_each(|colour| *colour = None);
        parts
    }

    fn areas(&self, to_edge: bool) -> Vec<Vec<Point>> {
        areas(self.lines.iter().flat_map(DrawnLine::pixels), to_edge)
    }

    fn bounds(&self) -> Bounds {
        Bounds::around(self.lines.iter().flat_map(|line| line.ends))
    }

    fn commonest_colour(&self, area: &[Point]) -> Option<Colour> {
        let mut counts = [0; Colour::ALL.len()];
        area.iter().filter_map(|point| self.colours[point.index()]).for_each(|colour| counts[colour as usize] += 1);
        let present = Colour::ALL.into_iter().filter(|&colour| counts[colour as usize] > 0);
        present.max_by_key(|&colour| counts[colour as usize])
    }

    /// All the lines, then one fill for each area that is not background.
    fn write_to(&self, drawing: &mut Drawing) {
        let mut strokes = Vec::new();
        for &DrawnLine { ends: [from, to], sets_start } in &self.lines {
            match (strokes.last() == Some(&Stroke::Line(from)), sets_start) {
                (true, _) => {}
                (false, true) => strokes.extend([Stroke::Move(beside(from)), Stroke::Line(from)]),
                (false, false) => strokes.push(Stroke::Move(from)),
            }
            strokes.push(Stroke::Line(to));
        }
        for area in self.areas(drawing.fills_to_edge) {
            // Under the Spectrum's rules, a seed with nowhere to spread to sets nothing.
            let colour = self.commonest_colour(&area).filter(|&colour| colour != drawing.background);
            let seed = area[area.len() / 2];
            strokes.extend(
                colour.filter(|_| drawing.fills_to_edge || area.len() > 1).map(|colour| Stroke::Fill(seed, colour)),
            );
        }
        drawing.strokes = strokes;
    }

    fn add_path(&mut self, points: &[Point]) {
        let mut points: Vec<_> = points.iter().map(|point| point.within_picture()).collect();
        points.dedup();
        if let [dot] = points[..] {
            self.lines.push(DrawnLine { ends: [beside(dot), dot], sets_start: false });
        }
        self.lines.extend(points.windows(2).map(|ends| DrawnLine { ends: [ends[0], ends[1]], sets_start: true }));
    }

    /// A seed on a line, or where no fill can go, takes the nearest area.
    fn fill(&mut self, seed: Point, colour: Colour, to_edge: bool) {
        let areas = self.areas(to_edge);
        let nearest = areas.iter().min_by_key(|area| area.iter().map(|&point| distance(point, seed)).min());
        nearest.into_iter().flatten().for_each(|point| self.colours[point.index()] = Some(colour));
    }

    fn nearest(&self, near: Point) -> Option<usize> {
        let gaps = self.lines.iter().enumerate().filter_map(|(at, line)| {
            line.pixels().map(|point| distance(point, near)).min().filter(|&gap| gap <= REACH).map(|gap| (gap, at))
        });
        gaps.rev().min_by_key(|&(gap, _)| gap).map(|(_, at)| at)
    }

    /// Takes out some lines, with the colour of each area that they alone enclose.
    fn cut(&mut self, selection: &[Ends], drawing: &Drawing) -> Self {
        // A copy that lies on its original is taken, and the original left.
        let mut wanted = selection.to_vec();
        let mut is_wanted = |line: &mut DrawnLine| {
            wanted.iter().position(|ends| *ends == line.ends).map(|at| wanted.swap_remove(at)).is_some()
        };
        self.lines.reverse();
        let mut lines: Vec<_> = self.lines.extract_if(.., &mut is_wanted).collect();
        self.lines.reverse();
        lines.reverse();

        let mut piece = Self { lines, colours: vec![None; WIDTH * HEIGHT] };
        let bounds = piece.bounds();
        for area in piece.areas(drawing.fills_to_edge) {
            if area.iter().all(|&point| bounds.holds(point)) {
                let colour = self.commonest_colour(&area);
                for point in area {
                    piece.colours[point.index()] = colour.filter(|&colour| colour != drawing.background);
                    self.colours[point.index()].take_if(|old| Some(*old) == colour);
                }
            }
        }
        piece
    }

    fn paste(&mut self, piece: Self) -> Vec<Ends> {
        self.colours.iter_mut().zip(piece.colours).for_each(|(old, new)| *old = new.or(*old));
        self.lines.extend(&piece.lines);
        piece.lines.iter().map(|line| line.ends).collect()
    }

    fn moved(&self, across: i16, down: i16) -> Self {
        let Bounds { least, most } = self.bounds();
        let allowed = |step: i16, least: u8, most: u8, size: usize| {
            step.max(-i16::from(least)).min(size as i16 - 1 - i16::from(most))
        };
        let (across, down) = (allowed(across, least.x, most.x, WIDTH), allowed(down, least.y, most.y, HEIGHT));
        self.mapped(|Point { x, y }| Point { x: x.wrapping_add(across as u8), y: y.wrapping_add(down as u8) })
    }

    fn mirrored(&self, upside_down: bool) -> Self {
        let Bounds { least, most } = self.bounds();
        let flip = |at: u8, least: u8, most: u8| least.wrapping_add(most).wrapping_sub(at);
        self.mapped(|Point { x, y }| {
            if upside_down {
                Point { x, y: flip(y, least.y, most.y) }
            } else {
                Point { x: flip(x, least.x, most.x), y }
            }
        })
    }

    fn mapped(&self, map: impl Fn(Point) -> Point) -> Self {
        let lines = self.lines.iter().map(|line| DrawnLine { ends: line.ends.map(&map), ..*line }).collect();
        let mut colours = vec![None; WIDTH * HEIGHT];
        for (point, &colour) in Point::all().zip(&self.colours).filter(|(_, colour)| colour.is_some()) {
            colours[map(point).index()] = colour;
        }
        Self { lines, colours }
    }
}
