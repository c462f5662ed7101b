//! Seeded random line pictures, with about the sizes, steps, fills and colours of the Mysterious Adventures'.

use crate::game::art::{Colour, Drawing, HEIGHT, Point, Stroke};
use crate::tests::support::random_game::Dice;

const RIGHT: i32 = 254;
const BOTTOM: i32 = HEIGHT as i32 - 1;
/// For each of twenty pictures, how many colours it fills with.
const FILL_COLOURS: [usize; 20] = [0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 3, 3, 4];

pub fn random_drawing(seed: u64) -> Drawing {
    let mut artist = Artist { dice: Dice(seed), strokes: Vec::new(), step: 2 };
    let background = artist.colour();
    if artist.dice.one_in(10) {
        artist.step = 1;
    }
    let mut seeds: Vec<_> = (0..1 + artist.dice.below(4)).map(|_| artist.outline()).collect();
    if !artist.dice.one_in(3) {
        seeds.push(artist.skyline());
    }
    for _ in 0..6 + artist.dice.below(40) {
        artist.scribble();
    }
    let colours: Vec<_> = (0..FILL_COLOURS[artist.dice.below(FILL_COLOURS.len())]).map(|_| artist.colour()).collect();
    artist
        .strokes
        .extend(seeds.iter().rev().zip(colours.iter().cycle()).map(|(&seed, &colour)| Stroke::Fill(seed, colour)));
    Drawing { background, strokes: artist.strokes, ..Drawing::default() }
}

fn point(x: i32, y: i32) -> Point {
    Point { x: x.clamp(0, RIGHT) as u8, y: y.clamp(0, BOTTOM) as u8 }
}

struct Artist {
    dice: Dice,
    strokes: Vec<Stroke>,
    /// Most of the real pictures keep to every second pixel.
    step: i32,
}

impl Artist {
    fn colour(&mut self) -> Colour {
        Colour::ALL[self.dice.below(Colour::ALL.len())]
    }

    fn between(&mut self, low: i32, high: i32) -> i32 {
        (low + self.dice.below((high - low + 1) as usize) as i32) / self.step * self.step
    }

    fn path(&mut self, points: &[Point]) {
        self.strokes.push(Stroke::Move(points[0]));
        self.strokes.extend(points[1..].iter().map(|&point| Stroke::Line(point)));
    }

    /// A closed shape. Gives a point inside it.
    fn outline(&mut self) -> Point {
        let (x, y, size) = (self.between(10, RIGHT - 10), self.between(10, BOTTOM - 10), self.between(6, 36));
        let mut corner = |(across, down): (i32, i32)| {
            point(x + across * self.between(size / 2, size), y + down * self.between(size / 2, size))
        };
        let corners = [(-1, -1), (0, -1), (1, -1), (1, 1), (0, 1), (-1, 1)].map(&mut corner);
        self.path(&[&corners[..], &corners[..1]].concat());
        point(x, y)
    }

    /// A line from side to side. Gives a point above it.
    fn skyline(&mut self) -> Point {
        let level = self.between(14, 50);
        let points: Vec<_> = (0..=8).map(|part| point(32 * part, level + self.between(-8, 8))).collect();
        self.path(&points);
        point(self.between(2, RIGHT - 4), 2)
    }

    fn scribble(&mut self) {
        let mut points = vec![point(self.between(0, RIGHT), self.between(0, BOTTOM))];
        while points.len() < 2 || self.dice.below(5) > 1 {
            let Point { x, y } = points[points.len() - 1];
            let reach = 8 << self.dice.below(4);
            let (across, down) = (self.between(-reach, reach), self.between(-reach, reach) / 4 * 2);
            let (across, down) = [(across, 0), (0, down)].get(self.dice.below(7)).copied().unwrap_or((across, down));
            points.push(point(i32::from(x) + across, i32::from(y) + down));
        }
        self.path(&points);
    }
}

/// The Spectrum's number for a colour.
pub fn to_spectrum(colour: Colour) -> u8 {
    (colour as u8 & 3) << 1 | colour as u8 >> 2
}
