//! Patterns of two by two pixels, which the eye blends into colours that the BBC lacks.

use crate::codec::picture::shade::Shade;
use crate::game::art::Colour;
use crate::ordering::Order;
use std::sync::LazyLock;

/// A bit for each of the eight colours.
pub type ColourSet = u8;

pub fn set_of(colours: impl IntoIterator<Item = Colour>) -> ColourSet {
    colours.into_iter().fold(0, |set, colour| set | 1 << colour as u8)
}

pub fn members(set: ColourSet) -> impl Iterator<Item = Colour> {
    Colour::ALL.into_iter().filter(move |&colour| set & set_of([colour]) != 0)
}

pub struct Mix {
    /// Darkest first.
    colours: [Colour; 4],
    pub set: ColourSet,
    pub blend: Shade,
    /// How much the pattern shows: the mean distance of its pixels from their blend.
    pub grain: i32,
}

/// Every choice of four pixels, the plain colours among them.
pub static MIXES: LazyLock<Vec<Mix>> = LazyLock::new(|| {
    let mut by_brightness = Colour::ALL;
    by_brightness.order_by_key(|&colour| Shade::from(colour).brightness());
    let choices = (0..1 << 12).map(|number: usize| [9, 6, 3, 0].map(|shift| number >> shift & 7));
    choices.filter(|choice| choice.is_sorted()).map(|choice| Mix::new(choice.map(|rank| by_brightness[rank]))).collect()
});

impl Mix {
    fn new(colours: [Colour; 4]) -> Self {
        let light = |channel: usize| colours.iter().map(|colour| i32::from(colour.rgb()[channel]).pow(2)).sum::<i32>();
        let blend = Shade::of_levels([0, 1, 2].map(|channel| (light(channel) / 4).isqrt()));
        let grain = colours.iter().map(|&colour| blend.distance(colour.into())).sum::<i32>() / 4;
        Self { colours, set: set_of(colours), blend, grain }
    }

    /// Half and half gives a chequer.
    pub fn at(&self, x: usize, y: usize) -> Colour {
        self.colours[[[0, 2], [3, 1]][y % 2][x % 2]]
    }
}

/// For each set of colours, the least that any mix of them costs.
pub fn least_costs(cost: impl Fn(&Mix) -> i32) -> [i32; 256] {
    let mut least = [i32::MAX; 256];
    for mix in MIXES.iter() {
        least[usize::from(mix.set)] = least[usize::from(mix.set)].min(cost(mix));
    }
    for bit in 0..Colour::ALL.len() {
        for set in 0..least.len() {
            least[set] = least[set].min(least[set & !(1 << bit)]);
        }
    }
    least
}
