//! The rules by which a drawing becomes pixels, as on the Spectrum but without its colour clash.

use super::regions::is_fillable;
use crate::codec::picture::Canvas;
use crate::game::art::{Drawing, HEIGHT, Point, Stroke, WIDTH};

/// A fill never steps right from this column, nor left from column 1 or up from row 1. Outlines rely on that.
pub const LAST_FILLED_COLUMN: usize = 252;

pub fn render(drawing: &Drawing) -> Canvas {
    let (mut canvas, mut inked) = (Canvas::filled(drawing.background), vec![false; WIDTH * HEIGHT]);
    let mut pen = Point::default();
    for &stroke in &drawing.strokes {
        match stroke {
            Stroke::Move(to) => pen = to,
            Stroke::Line(to) => {
                for pixel in line(pen, to).map(Point::index) {
                    (canvas.pixels[pixel], inked[pixel]) = (drawing.ink(), true);
                }
                pen = to;
            }
            Stroke::Fill(seed, colour) if drawing.fills_to_edge => {
                let area = flood(&mut inked, seed.within_picture(), |_| true);
                area.into_iter().for_each(|point| canvas.pixels[point.index()] = colour);
            }
            Stroke::Fill(seed, colour) => spectrum_fill(&mut inked, seed, |pixel| canvas.pixels[pixel] = colour),
        }
    }
    canvas
}

/// A drawing's lines, each from its start to its end, without those of no length.
pub fn lines_of(drawing: &Drawing) -> Vec<[Point; 2]> {
    let mut pen = Point::default();
    let mut lines = Vec::new();
    for &stroke in &drawing.strokes {
        let Some(to) = stroke.pen().map(Point::within_picture) else { continue };
        if matches!(stroke, Stroke::Line(_)) && to != pen {
            lines.push([pen, to]);
        }
        pen = to;
    }
    lines
}

/// How many pixels a line between two points has.
pub fn distance(one: Point, other: Point) -> u8 {
    one.x.abs_diff(other.x).max(one.y.abs_diff(other.y))
}

/// The pixels of a line, which leave out its start.
pub fn line(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let (from, to) = (from.within_picture(), to.within_picture());
    let spans = [from.x.abs_diff(to.x), from.y.abs_diff(to.y)].map(u16::from);
    let steps = spans[0].max(spans[1]);
    let ways = [to.x > from.x, to.y > from.y].map(|is_rising| if is_rising { 1 } else { -1 });
    let (mut here, mut errors) = ([from.x, from.y], [steps / 2; 2]);
    (0..steps).map(move |_| {
        for axis in 0..2 {
            errors[axis] += spans[axis];
            if errors[axis] >= steps {
                errors[axis] -= steps;
                here[axis] = here[axis].wrapping_add_signed(ways[axis]);
            }
        }
        Point { x: here[0], y: here[1] }
    })
}

/// Each area that a fill would take, if only these pixels were set.
pub fn areas(set: impl Iterator<Item = Point>, to_edge: bool) -> Vec<Vec<Point>> {
    let mut inked = vec![false; WIDTH * HEIGHT];
    set.for_each(|point| inked[point.index()] = true);
    let floods = Point::all().map(|seed| flood(&mut inked, seed, |point| to_edge || is_fillable(point)));
    floods.filter(|area| !area.is_empty()).collect()
}

/// The blank pixels that can be reached from a seed, which is one of them. They are marked as inked.
fn flood(inked: &mut [bool], seed: Point, may_enter: impl Fn(Point) -> bool) -> Vec<Point> {
    let mut enter = |point: &Point| may_enter(*point) && !std::mem::replace(&mut inked[point.index()], true);
    let mut area = Vec::from_iter(Some(seed).filter(&mut enter));
    let mut next = 0;
    while let Some(&Point { x, y }) = area.get(next) {
        let around = [(x.saturating_sub(1), y), (x.saturating_add(1), y), (x, y.saturating_sub(1)), (x, y + 1)];
        area.extend(around.map(|(x, y)| Point { x, y }.within_picture()).into_iter().filter(&mut enter));
        next += 1;
    }
    area
}

/// The seed is neither tested nor set, unless the fill comes back to it.
fn spectrum_fill(inked: &mut [bool], seed: Point, mut plot: impl FnMut(usize)) {
    let mut todo = vec![seed.index()];
    while let Some(pixel) = todo.pop() {
        let (x, y) = (pixel % WIDTH, pixel / WIDTH);
        let neighbours = [
            (y < HEIGHT - 1, pixel + WIDTH),
            (y > 1, pixel.wrapping_sub(WIDTH)),
            (x > 1, pixel.wrapping_sub(1)),
            (x != LAST_FILLED_COLUMN, y * WIDTH + (x + 1) % WIDTH),
        ];
        for (allowed, next) in neighbours {
            if allowed && !std::mem::replace(&mut inked[next], true) {
                plot(next);
                todo.push(next);
            }
        }
    }
}
