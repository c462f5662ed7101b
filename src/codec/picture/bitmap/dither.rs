//! Shows a photograph, or any picture of many colours, in four.

use super::mix::{ColourSet, least_costs, members};
use super::palettes::{self, BitmapColours, ROWS, RowCosts};
use crate::codec::picture::Canvas;
use crate::codec::picture::layers::{CELL, Layer};
use crate::codec::picture::shade::Shade;
use crate::game::art::{Colour, Dither, Rgb, WIDTH};
use crate::ordering::Order;
use rustc_hash::FxHashMap;

/// The order in which the pixels of a square of 16 take the brighter colours.
pub const BAYER: [[usize; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
/// Colours that agree in this many bits of each channel count as one when the palette is chosen.
const BIN_BITS: u32 = 3;
/// A pattern's grain counts for this much less than a wrong colour.
const GRAIN_DIVISOR: i32 = 12;
/// Levels are rounded to this, which is finer than 16 pixels can show, so that recipes can be used again.
const RECIPE_STEP: i32 = 15;

type Light = [i32; 3];

pub fn paint(layers: &[Layer], chosen: Option<BitmapColours>, dither: Dither) -> (BitmapColours, Vec<Canvas>) {
    let scheme = chosen.unwrap_or_else(|| choose_scheme(layers, dither));
    let inks: Vec<_> = (0..ROWS).map(|row| RowInks::new(scheme.colours_in(row))).collect();
    let mut recipes = FxHashMap::default();
    let paint_layer = |layer: &Layer| {
        // What the pixels so far owe to this line and the next, in sixteenths, with a spare place at each end.
        let mut errors = [[[0; 3]; WIDTH + 2]; 2];
        layer.paint(|x, y| {
            let (inks, rgb) = (&inks[y / CELL], layer.image.at(x, y));
            match dither {
                Dither::None => inks.nearest(rgb.map(i32::from)),
                Dither::Ordered => {
                    let wanted = light(rgb).map(|level| (level + RECIPE_STEP / 2) / RECIPE_STEP * RECIPE_STEP);
                    let recipe = recipes.entry((scheme.colours_in(y / CELL), wanted));
                    recipe.or_insert_with(|| inks.recipe(wanted))[BAYER[y % 4][x % 4]]
                }
                Dither::Diffusion => diffuse(&mut errors, inks, light(rgb), x, y),
            }
        })
    };
    (scheme, layers.iter().map(paint_layer).collect())
}

fn choose_scheme(layers: &[Layer], dither: Dither) -> BitmapColours {
    let mut bins = vec![([0; 3], [0; ROWS]); 1 << (3 * BIN_BITS)];
    for layer in layers {
        for (x, y) in layer.places() {
            let rgb = layer.image.at(x, y);
            let bin = rgb.iter().fold(0, |bin, level| bin << BIN_BITS | usize::from(level >> (u8::BITS - BIN_BITS)));
            let (sums, pixels) = &mut bins[bin];
            *sums = [0, 1, 2].map(|channel| sums[channel] + u32::from(rgb[channel]));
            pixels[y / CELL] += 1;
        }
    }
    let grain_divisor = if dither == Dither::None { 1 } else { GRAIN_DIVISOR };
    let mut costs = RowCosts::default();
    for (sums, pixels) in bins.iter().filter(|(_, pixels)| *pixels != [0; ROWS]) {
        let mean = Shade::from(sums.map(|sum| (sum / pixels.iter().sum::<u32>()) as u8)).vivid();
        costs.add(pixels, &least_costs(|mix| mean.distance(mix.blend.vivid()) + mix.grain / grain_divisor));
    }
    palettes::cheapest(costs.shortlist(1).concat().into_iter().map(|scheme| (scheme, costs.of(&scheme), ()))).0
}

/// Half way between a level and its square. True light, the square, leaves shadows too bare at this size of pixel.
fn light(rgb: Rgb) -> Light {
    rgb.map(i32::from).map(|level| (level + level * level / 255) / 2)
}

/// The colours at hand, darkest first.
struct RowInks(Vec<(Colour, Shade)>);

impl RowInks {
    fn new(set: ColourSet) -> Self {
        let mut inks: Vec<_> = members(set).map(|colour| (colour, Shade::from(colour).vivid())).collect();
        inks.order_by_key(|(_, shade)| shade.brightness());
        Self(inks)
    }

    fn nearest_rank(&self, levels: Light) -> usize {
        let wanted = Shade::of_levels(levels).vivid();
        (0..self.0.len()).min_by_key(|&rank| wanted.distance(self.0[rank].1)).unwrap_or(0)
    }

    fn nearest(&self, levels: Light) -> Colour {
        self.0[self.nearest_rank(levels)].0
    }

    /// Finds 16 pixels that add up to the colour, each making up for those before. The darkest come first.
    fn recipe(&self, wanted: Light) -> [Colour; 16] {
        let (mut ranks, mut owed) = ([0; 16], [0; 3]);
        for rank in &mut ranks {
            *rank = self.nearest_rank([0, 1, 2].map(|channel| wanted[channel] + owed[channel] / 2));
            let given = self.0[*rank].0.rgb();
            owed = [0, 1, 2].map(|channel| owed[channel] + wanted[channel] - i32::from(given[channel]));
        }
        ranks.sort_unstable();
        ranks.map(|rank| self.0[rank].0)
    }
}

fn diffuse(errors: &mut [[Light; WIDTH + 2]; 2], inks: &RowInks, wanted: Light, x: usize, y: usize) -> Colour {
    /// Floyd and Steinberg's shares, less one sixteenth, so that a colour out of reach does not smear across the picture.
    const SHARES: [(usize, usize, i32); 4] = [(0, 2, 7), (1, 0, 3), (1, 1, 4), (1, 2, 1)];
    const MOST_OWED: i32 = 160;

    let owed = std::mem::take(&mut errors[y % 2][x + 1]);
    let wanted = [0, 1, 2].map(|channel| wanted[channel] + (owed[channel] / 16).clamp(-MOST_OWED, MOST_OWED));
    let colour = inks.nearest(wanted);
    for (down, across, share) in SHARES {
        for (channel, owed) in errors[(y + down) % 2][x + across].iter_mut().enumerate() {
            *owed += (wanted[channel] - i32::from(colour.rgb()[channel])) * share;
        }
    }
    colour
}
