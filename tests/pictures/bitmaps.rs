//! Bitmap and mosaic pictures, drawn by the 6502 painters and compared with their previews.

use crate::build::painters::{Prepared, Stored, as_bitmap, as_mosaics, prepare};
use crate::codec::picture::bitmap::{self, BitmapColours, Change};
use crate::codec::picture::lines::Edit;
use crate::codec::picture::packing::{MOST_CYCLES, ScreenPatch};
use crate::codec::picture::{Canvas, original, teletext};
use crate::engine::painters::Harness;
use crate::formats;
use crate::game::art::{Colour, Dither, Drawing, HEIGHT, Image, Overlay, Picture, Point, Source, Stroke, WIDTH};
use crate::tests::support::outside;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const LARGEST_RECORD: usize = 6400;

/// Draws the picture and then each overlay, checking every byte. `look` sees the picture alone. Gives its
/// size, and the most cycles.
fn assert_patches(prepared: &Prepared, patches: &[ScreenPatch], look: impl Fn(&Harness)) -> (usize, u64) {
    let Stored::Pixels(painter) = &prepared.stored else { panic!("it is stored as lines") };
    assert_eq!(painter.records.len(), patches.len());
    let mut harness = Harness::new(&painter.parameters).unwrap_or_else(|error| panic!("{error}"));
    let mut slowest = 0;
    for (layer, (record, patch)) in painter.records.iter().zip(patches).enumerate() {
        let mut expected = harness.screen().to_vec();
        expected.iter_mut().zip(patch).for_each(|(byte, new)| *byte = new.unwrap_or(*byte));
        slowest = slowest.max(harness.paint(record).unwrap());
        assert!(harness.screen() == expected, "the screen is not what was packed");
        assert!(record.len() <= LARGEST_RECORD);
        if layer == 0 {
            look(&harness);
        }
    }
    assert!(slowest <= MOST_CYCLES.into(), "{slowest} cycles");
    (painter.records[0].len(), slowest)
}

/// Draws the picture on both displays. Returns the bitmap's size and cycles.
fn assert_drawn_as_previewed(picture: &Picture, overlays: &[&Overlay]) -> (usize, u64) {
    let prepared = as_mosaics(picture, overlays);
    let patches = teletext::convert(picture, overlays);
    assert_patches(&prepared, &patches, |harness| {
        assert!(teletext::show(&harness.screen()[..patches[0].len()]) == prepared.shown);
    });

    let prepared = as_bitmap(picture, overlays);
    let bitmap::Conversion { patches, scheme, .. } = bitmap::convert(picture, overlays);
    assert_patches(&prepared, &patches, |harness| {
        let fields = harness.colours();
        let change = Change { colour: Colour::from_bbc(fields[4]), logical: fields[5].into(), row: fields[6].into() };
        let palette = [0, 1, 2, 3].map(|logical| Colour::from_bbc(fields[logical]));
        let colours = BitmapColours { palette, change: scheme.change.and(Some(change)) };
        assert!(super::shown_in(&colours, harness.screen()) == prepared.shown);
    })
}

fn picture(dither: Dither, pixel: impl FnMut(usize, usize) -> [u8; 3]) -> Picture {
    Source::Bitmap(Image { dither, ..Image::from_fn(WIDTH, HEIGHT, pixel) }).into()
}

fn flat(mut colour: impl FnMut(usize, usize) -> Colour) -> Picture {
    picture(Dither::Ordered, |x, y| colour(x, y).rgb())
}

fn shown(picture: &Picture) -> Canvas {
    as_bitmap(picture, &[]).shown
}

fn noise(seed: usize) -> [u8; 4] {
    crc32fast::hash(&(seed as u64).pow(2).to_le_bytes()).to_le_bytes()
}

/// Blocks of random colours, with every `speckle`th pixel or so another.
fn patchwork(width: usize, height: usize) -> impl Strategy<Value = Image> {
    (0..1_usize << 20, 1..40_usize, 1..20_usize, 1..=8_u8, 1..=255_u8).prop_map(
        move |(seed, across, down, colours, speckle)| {
            Image::from_fn(width, height, |x, y| {
                let [chance, speck, ..] = noise(seed + y * WIDTH + x);
                let number = if chance % speckle == 1 { speck } else { noise(seed + y / down * WIDTH + x / across)[0] };
                Colour::from_bbc(number % colours).rgb()
            })
        },
    )
}

fn overlay() -> impl Strategy<Value = Overlay> {
    let image = (1..=WIDTH, 1..=HEIGHT).prop_flat_map(|(width, height)| patchwork(width, height));
    (0..32_u8, 0..12_u8, image).prop_map(|(x, y, image)| Overlay {
        room: 1,
        conditions: vec![],
        cell: (x, y),
        image,
        ..Overlay::default()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(7), max_shrink_iters: 0, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_picture_is_drawn_as_previewed(image in patchwork(WIDTH, HEIGHT), overlays in prop::collection::vec(overlay(), 0..3)) {
        assert_drawn_as_previewed(&Source::Bitmap(image).into(), &overlays.iter().collect::<Vec<_>>());
    }

    #[test]
    fn a_mosaic_overlay_leaves_the_rest_of_its_rows_in_their_colours(image in patchwork(WIDTH, HEIGHT), over in overlay()) {
        let patches = teletext::convert(&Source::Bitmap(image).into(), &[&over]);
        let base: Vec<_> = patches[0].iter().flatten().copied().collect();
        let both: Vec<_> = base.iter().zip(&patches[1]).map(|(&old, new)| new.unwrap_or(old)).collect();
        let (before, after) = (teletext::show(&base), teletext::show(&both));
        for (pixel, (old, new)) in before.pixels.iter().zip(&after.pixels).enumerate() {
            let cell = pixel / WIDTH / 8 * teletext::COLUMNS + (pixel % WIDTH * 2 + 1) * teletext::COLUMNS / (2 * WIDTH);
            // A control code just after the overlay may hold the overlay's last mosaic.
            let is_mosaic = base[cell] >= teletext::BLANK_MOSAIC;
            prop_assert!(old == new || patches[1][cell].is_some() || !is_mosaic);
        }
    }
}

#[test]
fn photographs_and_noise_unpack_in_time_with_every_dither() {
    for dither in [Dither::None, Dither::Ordered, Dither::Diffusion] {
        assert_drawn_as_previewed(&picture(dither, |x, y| [x as u8, (y * 2) as u8, (x * y / 96) as u8]), &[]);
        assert_drawn_as_previewed(&picture(dither, |x, y| [0, 1, 2].map(|at| noise(y * WIDTH + x)[at])), &[]);
    }
}

#[test]
fn pixel_art_in_four_colours_comes_through_untouched() {
    let palette = [Colour::Blue, Colour::Magenta, Colour::Yellow, Colour::Green];
    let colour = |x: usize, y: usize| palette[usize::from(noise(y / 2 * WIDTH + x)[0] % 4)];
    for dither in [Dither::None, Dither::Ordered, Dither::Diffusion] {
        let canvas = shown(&picture(dither, |x, y| colour(x, y).rgb()));
        assert!((0..WIDTH * HEIGHT).all(|at| canvas.pixels[at] == colour(at % WIDTH, at / WIDTH)), "{dither:?}");
    }
}

#[test]
fn eight_colours_side_by_side_stay_distinct() {
    let canvas = shown(&flat(|x, _| Colour::ALL[x / 32]));
    let pattern = |stripe: usize| [0, 1, WIDTH, WIDTH + 1].map(|at| canvas.pixels[40 * WIDTH + stripe * 32 + 16 + at]);
    (1..8).for_each(|stripe| assert_ne!(pattern(stripe - 1), pattern(stripe), "stripe {stripe}"));
}

#[test]
fn a_thin_line_in_a_lost_colour_stays_whole() {
    let stripes = [Colour::White, Colour::Red, Colour::Blue, Colour::Black];
    let canvas = shown(&flat(|x, _| if x == 30 { Colour::Yellow } else { stripes[x / 64] }));
    assert!((0..HEIGHT).all(|y| canvas.pixels[y * WIDTH + 30] != canvas.pixels[y * WIDTH + 29]));
}

#[test]
fn making_part_of_a_drawing_an_overlay_changes_no_colour() {
    let at = |x, y| Point { x, y };
    let mut rest = Drawing::blank();
    for edit in [
        Edit::Line(at(0, 60), at(255, 60)),
        Edit::Rectangle(at(20, 25), at(70, 60)),
        Edit::Fill(at(5, 5), Colour::Blue),
        Edit::Fill(at(30, 40), Colour::Red),
    ] {
        edit.apply(&mut rest);
    }
    let mut whole = rest.clone();
    Edit::Rectangle(at(112, 16), at(223, 55)).apply(&mut whole);
    Edit::Fill(at(120, 20), Colour::Green).apply(&mut whole);
    let whole: Picture = Source::Lines(whole).into();
    let image = original(&whole.source).part(112, 16, 112, 40);
    let overlay = Overlay { room: 1, conditions: vec![], cell: (14, 2), image, ..Overlay::default() };
    let rest = Source::Lines(rest).into();

    let (before, after) = (prepare(&whole, &[], false).unwrap(), as_bitmap(&rest, &[&overlay]));
    let beside = |canvas: Canvas| canvas.pixels.chunks(WIDTH).map(|row| row[..112].to_vec()).collect::<Vec<_>>();
    assert!(beside(before.shown) == beside(after.shown));
    assert_eq!(after.notes, ["red is shown as a chequer of black and blue"]);
    assert_drawn_as_previewed(&rest, &[&overlay]);
}

#[test]
fn an_overlay_has_a_say_in_the_colours() {
    let image = Image::from_fn(32, 32, |_, _| Colour::Magenta.rgb());
    let overlay = Overlay { room: 1, conditions: vec![], cell: (4, 4), image, ..Default::default() };
    let picture = flat(|x, _| [Colour::Black, Colour::Green, Colour::White][x / 100]);
    assert!(as_bitmap(&picture, &[&overlay]).palette.unwrap().contains(&Colour::Magenta));
    assert!(prepare(&picture, &[&Overlay { cell: (32, 0), ..overlay }], false).is_err());
}

#[test]
fn the_users_colours_are_kept_in_their_order() {
    let colours = [Colour::Cyan, Colour::Black, Colour::Red, Colour::Red];
    let picture = Picture { colours: Some(colours), ..flat(|x, _| Colour::ALL[x / 32]) };
    assert_eq!(bitmap::convert(&picture, &[]).scheme, BitmapColours { palette: colours, change: None });
    assert_drawn_as_previewed(&picture, &[]);
}

#[test]
fn mosaics_keep_a_thin_line_on_a_coloured_ground() {
    let strokes = vec![Stroke::Move(Point { x: 100, y: 0 }), Stroke::Line(Point { x: 100, y: 95 })];
    let picture = Source::Lines(Drawing { background: Colour::Blue, strokes, ..Drawing::default() }).into();
    let canvas = as_mosaics(&picture, &[]).shown;
    for row in canvas.pixels.chunks(WIDTH) {
        assert_eq!([row[50], row[100], row[200]], [Colour::Blue, Colour::Yellow, Colour::Blue]);
    }
}

#[test]
fn mosaics_hold_graphics_to_change_colour_without_a_gap() {
    let colour = |x: usize| Colour::ALL[1 + x / 64];
    let canvas = as_mosaics(&flat(|x, _| colour(x)), &[]).shown;
    let first_cell = WIDTH.div_ceil(teletext::COLUMNS);
    assert!((first_cell..WIDTH).all(|x| canvas.pixels[50 * WIDTH + x] == colour(x)));
}

#[test]
fn the_tile_games_pictures_are_drawn_as_previewed() {
    let Some(folder) = outside::specimens() else { return };
    let (mut sizes, mut times) = (Vec::new(), Vec::new());
    for name in ["ADVENTUR.SNA", "gremlins.sna", "savage1.sna", "q2spider.sna"] {
        let game =
            formats::read_game(name, &std::fs::read(folder.join(name)).unwrap(), Default::default()).unwrap().game;
        for (&room, picture) in &game.art.rooms {
            let overlays: Vec<_> = game.art.overlays.iter().filter(|overlay| overlay.is_over_room(room)).collect();
            let (bytes, cycles) = assert_drawn_as_previewed(picture, &overlays);
            sizes.push(bytes as u64);
            times.push(cycles);
        }
    }
    let mean = |values: &[u64]| values.iter().sum::<u64>() / values.len() as u64;
    println!("mean {} bytes, {} cycles; slowest {:?}", mean(&sizes), mean(&times), times.iter().max());
    assert!(mean(&sizes) < 650 && mean(&times) < 210_000);
}
