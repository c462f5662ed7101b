//! Chooses how a picture's colours, up to eight, are shown with four.

use crate::codec::picture::{Canvas, Palette};
use crate::game::art::Colour;
use crate::ordering::Order;

/// A solid logical colour, or a chequer of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Brush(u8);

impl Brush {
    pub const LINES: Self = Self(0);
    const BACKGROUND: Self = Self(7);
    /// The two logical colours of each. Only the last resort mixes in the lines' colour, as that would hide them.
    const MIXES: [[u8; 2]; 8] = [[3, 3], [1, 1], [2, 2], [0, 1], [0, 2], [1, 2], [0, 3], [0, 0]];
    const LAST_RESORT: Self = Self(6);

    pub fn solid(logical: u8) -> Self {
        [Self::BACKGROUND, Self(1), Self(2), Self::LINES][usize::from(logical)]
    }

    /// Those that paint anything, in order of number.
    pub fn painting() -> impl Iterator<Item = Self> {
        (0..Self::BACKGROUND.0).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn logical_at(self, x: usize, y: usize) -> u8 {
        self.mix()[(x + y) % 2]
    }

    /// A screen byte of this brush, in row `y`.
    pub fn pattern(self, y: usize) -> u8 {
        (0..4).map(|x| Canvas::pixel_bits(x, self.logical_at(x, y))).sum()
    }

    fn mix(self) -> [u8; 2] {
        Self::MIXES[usize::from(self.0)]
    }
}

/// Every colour gets a brush of its own, so areas that differ still do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DrawingColours {
    /// The background, two colours for fills, and the lines.
    pub palette: Palette,
    brushes: [Brush; 8],
    /// The picture's colours, the commonest first.
    pub colours: Vec<Colour>,
}

impl DrawingColours {
    /// `lines` is the colour of the lines, if there are any, and `wish` the user's palette.
    pub fn choose(original: &Canvas, background: Colour, lines: Option<Colour>, wish: Option<Palette>) -> Self {
        let mut areas = [0u64; 8];
        original.pixels.iter().for_each(|&colour| areas[colour as usize] += 1);
        let mut colours: Vec<_> = Colour::ALL.into_iter().filter(|&colour| areas[colour as usize] > 0).collect();
        colours.order_by_key(|&colour| std::cmp::Reverse(areas[colour as usize]));

        let mut others: Vec<_> = colours.iter().copied().filter(|&colour| Some(colour) != lines).collect();
        let paper = match others.iter().position(|&colour| colour == background) {
            Some(place) => others.remove(place),
            None if others.is_empty() => background,
            None => others.remove(0),
        };
        let ink = lines.or_else(|| (others.len() > 2).then(|| others.remove(2)));
        let unused = Colour::ALL.into_iter().filter(|colour| *colour != paper && !colours.contains(colour));
        let mut ranked = others.iter().copied().chain(unused);
        let mut next = || ranked.next().unwrap_or(paper);
        let ours = [paper, next(), next(), ink.unwrap_or_else(next)];
        let palette = wish.map_or(ours, |wish| arrange(wish, ours));

        let mut brushes = [Brush::BACKGROUND; 8];
        let mut free: Vec<_> = Brush::painting().filter(|&brush| ink.is_none() || brush != Brush::LINES).collect();
        if others.len() < free.len() {
            free.retain(|&brush| brush != Brush::LAST_RESORT);
        }
        if let Some(ink) = ink {
            brushes[ink as usize] = Brush::LINES;
        }
        let error = |colour: Colour, brush| areas[colour as usize] * difference(colour, brush, palette);
        for (&colour, brush) in others.iter().zip(best_brushes(&others, &free, &error).1) {
            brushes[colour as usize] = brush;
        }
        Self { palette, brushes, colours }
    }

    pub fn brush(&self, colour: Colour) -> Brush {
        self.brushes[colour as usize]
    }

    /// The two colours that stand for one of the picture's. They are the same unless it is chequered.
    pub fn shown_as(&self, colour: Colour) -> [Colour; 2] {
        self.brush(colour).mix().map(|logical| self.palette[usize::from(logical)])
    }

    /// A note on each colour that is not shown as itself.
    pub fn stand_ins(&self) -> Vec<String> {
        let stand_in = |&colour: &Colour| match self.shown_as(colour) {
            [one, other] if one != other => Some(format!("{colour:?} is shown as a chequer of {one:?} and {other:?}")),
            [one, _] => (one != colour).then(|| format!("{colour:?} is shown as {one:?}")),
        };
        self.colours.iter().filter_map(stand_in).map(|note| note.to_lowercase()).collect()
    }
}

/// Puts the user's colours in order: the background and the lines keep their own if they can, and always differ.
fn arrange(mut wish: Palette, ours: Palette) -> Palette {
    for slot in [0, 3] {
        if wish[slot] != ours[slot]
            && let Some(place) = wish.iter().position(|&colour| colour == ours[slot])
        {
            wish.swap(slot, place);
        }
    }
    let visible = (1..4).filter(|&place| wish[place] != wish[0]);
    if let Some(place) = visible.min_by_key(|&place| (place != 3, wish[place] == ours[place])) {
        wish.swap(3, place);
    }
    wish
}

/// Zero if the brush is just that colour. Otherwise mostly a fixed sum, so that exact pixels count before likeness.
fn difference(colour: Colour, brush: Brush, palette: Palette) -> u64 {
    const WEIGHTS: [u64; 3] = [3, 5, 2];
    const INEXACT: u64 = 1 << 20;
    let [first, second] = brush.mix().map(|logical| palette[usize::from(logical)] as u8);
    let channel = |bit: usize| {
        let level = |colour: u8| u64::from(colour >> bit & 1);
        WEIGHTS[bit] * (level(first) + level(second)).abs_diff(2 * level(colour as u8)).pow(2)
    };
    if [first, second] == [palette[0] as u8; 2] {
        return 2 * INEXACT; // the user has chosen a colour twice, and this brush would not show
    }
    let is_exact = first == colour as u8 && second == first;
    let is_chequer = brush.mix()[0] != brush.mix()[1];
    u64::from(is_chequer) + if is_exact { 0 } else { INEXACT + 2 * (0..3).map(channel).sum::<u64>() }
}

/// Tries every way to give each colour a different brush, and gives the least total error with its brushes.
fn best_brushes(colours: &[Colour], free: &[Brush], error: &impl Fn(Colour, Brush) -> u64) -> (u64, Vec<Brush>) {
    let Some((&colour, rest)) = colours.split_first() else { return (0, Vec::new()) };
    let taking = |&brush: &Brush| {
        let left: Vec<_> = free.iter().copied().filter(|&other| other != brush).collect();
        let (total, mut brushes) = best_brushes(rest, &left, error);
        brushes.insert(0, brush);
        (total + error(colour, brush), brushes)
    };
    free.iter().map(taking).min().expect("there are as many brushes as colours")
}
