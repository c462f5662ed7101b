//! Shows a picture of flat areas in four colours, so that neighbours stay distinct and thin lines stay whole.
//!
//! Pixels are sorted into classes: the broad areas of each colour, and its thin strokes against each other colour. Each
//! class is then given the mix that is truest to its colour, at a price for looking like a class that it touches.

use super::mix::{ColourSet, MIXES, Mix, least_costs, set_of};
use super::palettes::{self, BitmapColours, ROWS, RowCosts};
use crate::codec::picture::Canvas;
use crate::codec::picture::layers::{CELL, FlatColours, Layer};
use crate::codec::picture::shade::Shade;
use crate::game::art::{Colour, HEIGHT, WIDTH};

/// How many schemes, of those with a change and of those without, are worth a full trial.
const SHORTLIST: usize = 5;
const PASSES: usize = 3;
/// A pattern's grain counts for this much less than a wrong colour. The Spectrum's dim colours then stay plain, but
/// only just, so they are shaded where they meet their bright twins.
const GRAIN_DIVISOR: i32 = 6;
/// A colour this near to one of the BBC's is its twin.
const TWIN_DISTANCE: i32 = 130;
/// Neighbours this far apart are distinct enough.
const CLEAR_CONTRAST: i32 = 400;
/// A pixel of lost edge costs as much as this many pixels that are wrong by the same distance.
const EDGE_WEIGHT: i32 = 16;
/// The same for a false edge, across an area that spans a change of palette.
const SEAM_WEIGHT: i32 = 16;

struct PixelClass {
    shade: Shade,
    /// The BBC colour of which this is a dimmer form. It should stay that colour, or be shaded, but not be tinted.
    twin: Option<Colour>,
    is_thin: bool,
    /// By row of cells.
    pixels: [u32; ROWS],
}

impl PixelClass {
    fn new(shade: Shade, is_thin: bool) -> Self {
        let twin = Colour::ALL.into_iter().find(|&colour| shade.distance(colour.into()) < TWIN_DISTANCE);
        Self { shade, twin, is_thin, pixels: [0; ROWS] }
    }

    fn cost(&self, mix: &Mix, patterns: bool) -> i32 {
        let grain = if self.is_thin || !patterns { mix.grain * EDGE_WEIGHT } else { mix.grain / GRAIN_DIVISOR };
        let cost = self.shade.distance(mix.blend) + grain;
        match self.twin {
            Some(twin) if mix.set == set_of([twin]) => cost * 3 / 4,
            Some(twin) if mix.set & !set_of([twin, Colour::Black]) != 0 => cost + TWIN_DISTANCE,
            _ => cost,
        }
    }
}

/// The classes of pixel in a picture, and how they lie.
struct Survey {
    classes: Vec<PixelClass>,
    /// For each layer, each pixel's class.
    maps: Vec<Vec<u16>>,
    /// Two classes, each with its row of cells, and the length of the edge between them.
    edges: Vec<([(usize, usize); 2], i64)>,
}

/// `patterns` allows mixes of more than one colour.
pub fn paint(
    layers: &[Layer],
    flat: &FlatColours,
    chosen: Option<BitmapColours>,
    patterns: bool,
) -> (BitmapColours, Vec<Canvas>) {
    let survey = Survey::of(layers, flat);
    let schemes = chosen.map(|scheme| vec![scheme]).unwrap_or_else(|| {
        let mut costs = RowCosts::default();
        survey.classes.iter().for_each(|class| costs.add(&class.pixels, &least_costs(|mix| class.cost(mix, patterns))));
        costs.shortlist(SHORTLIST).concat()
    });
    let trials = schemes.into_iter().map(|scheme| {
        let mut trial = MixSearch::new(&survey, &scheme, patterns);
        (scheme, trial.settle(), trial)
    });
    let (scheme, trial) = palettes::cheapest(trials);
    let paint_layer = |(layer, map): (&Layer, &Vec<u16>)| {
        layer.paint(|x, y| {
            let region = &trial.regions[trial.region_of[usize::from(map[y * WIDTH + x])][y / CELL]];
            region.choices[region.chosen].0.at(x, y)
        })
    };
    (scheme, layers.iter().zip(&survey.maps).map(paint_layer).collect())
}

impl Survey {
    fn of(layers: &[Layer], flat: &FlatColours) -> Self {
        let (mut classes, mut maps) = (Vec::new(), Vec::new());
        let mut known = vec![vec![None; flat.colours.len()]; flat.colours.len()];
        for (layer, numbers) in layers.iter().zip(&flat.numbers) {
            let mut map = vec![0; WIDTH * HEIGHT];
            let broad = broad_pixels(numbers);
            for (x, y) in layer.places() {
                let colour = usize::from(numbers[y * WIDTH + x]);
                let ground = if broad[y * WIDTH + x] { colour } else { ground_of(numbers, x, y) };
                let class = *known[colour][ground].get_or_insert_with(|| {
                    classes.push(PixelClass::new(flat.colours[colour].into(), ground != colour));
                    classes.len() - 1
                });
                classes[class].pixels[y / CELL] += 1;
                map[y * WIDTH + x] = class as u16;
            }
            maps.push(map);
        }

        let mut lengths = rustc_hash::FxHashMap::default();
        for (layer, map) in layers.iter().zip(&maps) {
            let place = |x: usize, y: usize| (usize::from(map[y * WIDTH + x]), y / CELL);
            for (x, y) in layer.places() {
                let neighbours = [(x.max(layer.columns.start + 1) - 1, y), (x, y.max(layer.lines.start + 1) - 1)];
                for other in neighbours.map(|(x, y)| place(x, y)).into_iter().filter(|&other| other != place(x, y)) {
                    *lengths.entry([place(x, y), other]).or_insert(0) += 1;
                }
            }
        }
        // The edges are only ever summed, so their order does not matter.
        Self { classes, maps, edges: lengths.into_iter().collect() }
    }
}

/// Which pixels are part of a square of four of one colour, and so have room for a pattern.
fn broad_pixels(numbers: &[u8]) -> Vec<bool> {
    let mut broad = vec![false; numbers.len()];
    for corner in (0..numbers.len() - WIDTH).filter(|corner| corner % WIDTH < WIDTH - 1) {
        let square = [corner, corner + 1, corner + WIDTH, corner + WIDTH + 1];
        if square.iter().all(|&pixel| numbers[pixel] == numbers[corner]) {
            square.iter().for_each(|&pixel| broad[pixel] = true);
        }
    }
    broad
}

/// The colour that a thin pixel stands against: the commonest other one beside it.
fn ground_of(numbers: &[u8], x: usize, y: usize) -> usize {
    let own = numbers[y * WIDTH + x];
    let beside =
        [(x.saturating_sub(1), y), ((x + 1).min(WIDTH - 1), y), (x, y.saturating_sub(1)), (x, (y + 1).min(HEIGHT - 1))];
    let beside = beside.map(|(x, y)| numbers[y * WIDTH + x]);
    let others = beside.iter().filter(|&&colour| colour != own);
    usize::from(*others.max_by_key(|&colour| beside.iter().filter(|&other| other == colour).count()).unwrap_or(&own))
}

/// The pixels of one class that have the same colours at hand.
struct ClassRegion<'a> {
    class: &'a PixelClass,
    /// Each mix that could be used, with its cost over the whole region.
    choices: Vec<(&'static Mix, i64)>,
    chosen: usize,
    /// Other regions, with the length of the edge.
    neighbours: Vec<(usize, i64)>,
}

/// The search for each region's mix under one scheme.
struct MixSearch<'a> {
    regions: Vec<ClassRegion<'a>>,
    /// By class and row of cells.
    region_of: Vec<[usize; ROWS]>,
}

impl<'a> MixSearch<'a> {
    fn new(survey: &'a Survey, scheme: &BitmapColours, patterns: bool) -> Self {
        let sets: [ColourSet; ROWS] = std::array::from_fn(|row| scheme.colours_in(row));
        let (mut regions, mut region_of) = (Vec::new(), vec![[0; ROWS]; survey.classes.len()]);
        let mut first_row = 0;
        for band in sets.chunk_by(|a, b| a == b) {
            let rows = first_row..first_row + band.len();
            first_row = rows.end;
            let mixes: Vec<_> = MIXES.iter().filter(|mix| mix.set & !band[0] == 0).collect();
            for (class, region_of) in survey.classes.iter().zip(&mut region_of) {
                let pixels = i64::from(class.pixels[rows.clone()].iter().sum::<u32>());
                if pixels > 0 {
                    let most_colours = if patterns && !class.is_thin { 2 } else { 1 };
                    let usable = mixes.iter().filter(|mix| mix.set.count_ones() <= most_colours);
                    let choices: Vec<_> =
                        usable.map(|&mix| (mix, i64::from(class.cost(mix, patterns)) * pixels)).collect();
                    let chosen = (0..choices.len()).min_by_key(|&choice| choices[choice].1).unwrap_or(0);
                    region_of[rows.clone()].fill(regions.len());
                    regions.push(ClassRegion { class, choices, chosen, neighbours: Vec::new() });
                }
            }
        }
        for &(places, length) in &survey.edges {
            let [a, b] = places.map(|(class, row)| region_of[class][row]);
            for (region, other) in [(a, b), (b, a)].into_iter().filter(|_| a != b) {
                match regions[region].neighbours.iter_mut().find(|(known, _)| *known == other) {
                    Some((_, total)) => *total += length,
                    None => regions[region].neighbours.push((other, length)),
                }
            }
        }
        Self { regions, region_of }
    }

    /// Lets each region in turn take its best mix given its neighbours', and returns the cost of the whole.
    fn settle(&mut self) -> i64 {
        for number in (0..PASSES).flat_map(|_| 0..self.regions.len()).collect::<Vec<_>>() {
            let region = &self.regions[number];
            let cost = |&choice: &usize| region.choices[choice].1 + self.edge_cost(region, region.choices[choice].0);
            self.regions[number].chosen = (0..region.choices.len()).min_by_key(cost).unwrap_or(0);
        }
        let cost = |region: &ClassRegion| {
            let (mix, own_cost) = region.choices[region.chosen];
            own_cost + self.edge_cost(region, mix) / 2
        };
        self.regions.iter().map(cost).sum()
    }

    fn edge_cost(&self, region: &ClassRegion, mix: &Mix) -> i64 {
        let cost = |&(other, length): &(usize, i64)| {
            let other = &self.regions[other];
            let shown = mix.blend.distance(other.choices[other.chosen].0.blend);
            let wanted = region.class.shade.distance(other.class.shade).min(CLEAR_CONTRAST);
            let per_pixel = match wanted {
                0 if std::ptr::eq(region.class, other.class) => shown * SEAM_WEIGHT,
                0 => shown,
                // Any difference at all is worth half of a clear one.
                _ if shown == 0 => wanted * EDGE_WEIGHT,
                _ => (wanted - shown).max(0) * EDGE_WEIGHT / 2,
            };
            i64::from(per_pixel) * length
        };
        region.neighbours.iter().map(cost).sum()
    }
}
