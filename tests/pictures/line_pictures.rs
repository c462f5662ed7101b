//! Line pictures, from drawing to the screen that the 6502 code leaves.

use crate::beeb::{CYCLES_PER_SECOND, Config, Model};
use crate::build::painters::{Prepared, Stored, lines, painters};
use crate::build::{Builder, PreviewOptions, build, show_pictures};
use crate::codec::picture::lines::render;
use crate::codec::picture::{Canvas, Palette};
use crate::codec::{Coding, Effort};
use crate::engine::painters::Harness;
use crate::formats::{self, Project};
use crate::game::art::{Colour, Drawing, HEIGHT, Image, Picture, Point, Source, Stroke, WIDTH};
use crate::game::{Display, Layout, Settings};
use crate::tests::support::outside;
use crate::tests::support::random_drawing::random_drawing;
use crate::tests::support::random_drawing::to_spectrum;
use crate::tests::support::random_game::Dice;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

const LARGEST_RECORD: usize = 6400;

fn at(x: usize, y: usize) -> Point {
    Point { x: x as u8, y: y as u8 }
}

fn line(from: Point, to: Point) -> [Stroke; 2] {
    [Stroke::Move(from), Stroke::Line(to)]
}

fn on_black(strokes: impl IntoIterator<Item = Stroke>) -> Drawing {
    Drawing { background: Colour::Black, strokes: strokes.into_iter().collect(), ..Drawing::default() }
}

fn prepare(drawing: &Drawing, colours: Option<Palette>) -> Prepared {
    lines::prepare(drawing, colours).unwrap()
}

fn colour_count(canvas: &Canvas) -> usize {
    Colour::ALL.iter().filter(|colour| canvas.pixels.contains(colour)).count()
}

/// Each of the original's colours must have one look of its own, and if there are four or fewer, itself.
fn assert_faithful(original: &Canvas, shown: &Canvas) {
    assert!(colour_count(original) > 4 || shown == original, "a picture of four colours is not exact");
    let mut looks = [[None; 2]; 8];
    for (pixel, (&colour, &seen)) in original.pixels.iter().zip(&shown.pixels).enumerate() {
        let look = &mut looks[colour as usize][(pixel % WIDTH + pixel / WIDTH) % 2];
        assert_eq!(*look.get_or_insert(seen), seen, "{colour:?} has two looks");
    }
    let whole: Vec<_> = looks.iter().filter_map(|&[even, odd]| Some(BTreeSet::from([even?, odd?]))).collect();
    assert_eq!(whole.iter().collect::<BTreeSet<_>>().len(), whole.len(), "two colours have merged");
}

struct Cost {
    bytes: usize,
    cycles: Vec<u64>,
}

/// Packs the drawings as one game's, and checks what the 6502 makes of each, in the classic and the dense coding.
fn assert_drawn(drawings: &[Drawing], effort: Effort) -> (Vec<Prepared>, Vec<Cost>) {
    let prepared: Vec<_> = drawings.iter().map(|drawing| prepare(drawing, None)).collect();
    let shown: Vec<_> = prepared.iter().map(|prepared| prepared.shown.clone()).collect();
    drawings.iter().zip(&shown).for_each(|(drawing, shown)| assert_faithful(&render(drawing), shown));
    let cost = |&coding: &Coding| {
        let painter = painters(&prepared.iter().collect::<Vec<_>>(), coding, effort).remove(0);
        let mut harness = Harness::new(&painter.parameters).unwrap();
        let paint = |(record, shown): (&Vec<u8>, &Canvas)| {
            let cycles = harness.paint(record).unwrap();
            assert!(harness.canvas() == *shown, "{coding:?} drew something else");
            assert!(record.len() <= LARGEST_RECORD);
            cycles
        };
        let cycles = painter.records.iter().zip(&shown).map(paint).collect();
        Cost { bytes: painter.parameters.table_bytes() + painter.records.iter().map(Vec::len).sum::<usize>(), cycles }
    };
    let costs = [Coding::Classic, Coding::Dense].iter().map(cost).collect();
    (prepared, costs)
}

fn is_copied(prepared: &Prepared) -> bool {
    matches!(&prepared.stored, Stored::Lines(planned) if planned.strokes.is_none())
}

#[test]
fn a_line_leaves_out_its_start_and_rounds_away_from_it() {
    let inked = |from, to| {
        let pixels = render(&on_black(line(from, to))).pixels.into_iter().enumerate();
        pixels.filter(|&(_, colour)| colour == Colour::White).map(|(i, _)| at(i % WIDTH, i / WIDTH)).collect::<Vec<_>>()
    };
    assert_eq!(inked(at(0, 0), at(2, 1)), [at(1, 1), at(2, 1)]);
    assert_eq!(inked(at(2, 1), at(0, 0)), [at(0, 0), at(1, 0)]);
}

#[test]
fn a_fill_keeps_off_the_margins_unless_it_starts_in_them() {
    let filled = |seed| {
        let canvas = render(&on_black([Stroke::Fill(seed, Colour::Red)]));
        canvas.pixels.iter().filter(|&&colour| colour == Colour::Red).count()
    };
    assert_eq!(filled(at(100, 50)), 252 * 95);
    assert_eq!(filled(at(254, 50)), 256 * 95);
}

#[test]
fn random_pictures_like_the_real_ones_are_small_and_quick() {
    let drawings: Vec<_> = (0..200).map(random_drawing).collect();
    let (prepared, costs) = assert_drawn(&drawings, Effort::Quick);
    assert!(!prepared.iter().any(is_copied));
    assert!(costs[1].bytes < costs[0].bytes * 7 / 10, "{} against {}", costs[1].bytes, costs[0].bytes);
    for Cost { cycles, .. } in costs {
        let (mean, worst) = (cycles.iter().sum::<u64>() / 200, cycles.iter().max().unwrap());
        assert!(mean < CYCLES_PER_SECOND * 22 / 100 && *worst < CYCLES_PER_SECOND * 62 / 100, "{mean}, {worst}");
    }
}

#[test]
fn a_comb_with_more_teeth_than_the_stack_holds_is_mended() {
    let teeth = (1..126).flat_map(|tooth| line(at(2 * tooth, 85), at(2 * tooth, 95)));
    let (prepared, _) = assert_drawn(&[on_black(teeth.chain([Stroke::Fill(at(5, 5), Colour::Red)]))], Effort::Quick);
    assert!(!is_copied(&prepared[0]) && !prepared[0].notes.is_empty());
}

#[test]
fn a_picture_too_intricate_for_strokes_is_copied() {
    let dots = (0..WIDTH * HEIGHT).step_by(3).map(|pixel| at(pixel % WIDTH, pixel / WIDTH));
    let dots = dots.flat_map(|dot| line(Point { x: dot.x ^ 1, ..dot }, dot));
    let drawings = [on_black(dots.chain([Stroke::Fill(at(5, 5), Colour::Red)])), random_drawing(1)];
    let (prepared, _) = assert_drawn(&drawings, Effort::Quick);
    assert_eq!(prepared.iter().map(is_copied).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn scribbles_of_every_density_pack() {
    let mut dice = Dice(7);
    let scribble = |lines: usize| {
        let mut anywhere = || at(dice.below(WIDTH), dice.below(HEIGHT));
        let strokes = (0..lines).map(|_| Stroke::Line(anywhere())).collect::<Vec<_>>();
        on_black(
            strokes.into_iter().chain((0..lines).map(|fill| Stroke::Fill(anywhere(), Colour::from_bbc(fill as u8)))),
        )
    };
    assert_drawn(&[0, 1, 10, 100, 300, 1000, 20_000].map(scribble), Effort::Quick);
}

#[test]
fn the_search_changes_no_pixel_and_saves_bytes() {
    let drawings: Vec<_> = (0..4).map(random_drawing).chain([Drawing::default()]).collect();
    let [quick, full] = [Effort::Quick, Effort::Full].map(|effort| assert_drawn(&drawings, effort).1[1].bytes);
    assert!(full < quick, "{full} against {quick}");
}

#[test]
fn an_empty_picture_packs_alone() {
    assert_drawn(&[Drawing::default()], Effort::Quick);
}

#[test]
fn all_eight_colours_stay_apart_and_the_lines_stay_solid() {
    let walls = (1..8).flat_map(|wall| line(at(32 * wall, 0), at(32 * wall, 95)));
    let fills = Colour::ALL.map(|colour| Stroke::Fill(at(32 * colour as usize + 9, 9), colour));
    let (prepared, _) = assert_drawn(&[on_black(walls.chain(fills))], Effort::Quick);
    assert_eq!(prepared[0].notes.len(), 4);
    assert!((1..HEIGHT).all(|y| prepared[0].shown.pixels[y * WIDTH + 64] == Colour::White));
}

#[test]
fn the_users_colours_are_used_in_any_order_and_never_hide_the_lines() {
    use Colour::*;
    let drawing = on_black(line(at(50, 0), at(50, 95)).into_iter().chain([Stroke::Fill(at(9, 9), Red)]));
    assert!(prepare(&drawing, Some([Red, White, Green, Black])).shown == render(&drawing));
    assert!(prepare(&drawing, Some([White, Green, Black, Red])).shown == render(&drawing));
    let shown = prepare(&drawing, Some([Blue, Yellow, Red, Blue])).shown;
    let [background, line, area] = [at(99, 9), at(50, 9), at(9, 9)].map(|point| shown.pixels[point.index()]);
    assert_eq!([background, line, area], [Blue, Yellow, Red]);
}

#[test]
fn previews_of_lines_and_bitmaps_in_one_game_agree_with_the_machine() {
    let source = b"room a \"attic\"\nroom b \"barn\"\nroom c \"cave\"\nstart a\n";
    let mut project = formats::read_game("game.sck", source, Default::default()).unwrap();
    let image = Image::from_fn(WIDTH, HEIGHT, |x, y| Colour::from_bbc((x / 64 + y / 48) as u8 & 3).rgb());
    project.game.art.rooms.extend([(1, Source::Lines(random_drawing(3)).into()), (2, Source::Bitmap(image).into())]);
    for (layout, coding) in [(Layout::Classic, Coding::Classic), (Layout::Dense, Coding::Dense)] {
        let options = PreviewOptions { teletext: false, coding, film: true };
        let previews = Builder::default().previews(&project.game, &project.slots()[1..], options).unwrap();
        assert_eq!(previews.iter().map(Option::is_some).collect::<Vec<_>>(), [true, true, false]);

        // A preview has no search, so the finished disc's pictures may be smaller.
        let settings = Settings { display: Display::Colour, layout, ..Settings::default() };
        let built = Builder::default().quick_build(&project.game, &settings, Model::B);
        let gallery = show_pictures(&built.unwrap(), Config::default()).unwrap();
        for (preview, shown) in previews.iter().flatten().zip(gallery) {
            assert!(preview.shown == shown.canvas, "room {}", shown.room);
            assert_eq!(preview.bytes, shown.bytes);
            assert!(preview.milliseconds.abs_diff(shown.cycles * 1000 / CYCLES_PER_SECOND) <= 20);
            assert!(preview.milliseconds.abs_diff(20 * preview.fields.len() as u64) <= 30);
        }
    }
}

/// Often in the margins, where fills have rules of their own.
fn any_point() -> impl Strategy<Value = Point> {
    (prop_oneof![0..WIDTH, 0..3usize, 251..WIDTH], prop_oneof![0..HEIGHT, 0..3usize, 94..HEIGHT])
        .prop_map(|(x, y)| at(x, y))
}

fn any_drawing() -> impl Strategy<Value = Drawing> {
    let colour = || any::<u8>().prop_map(Colour::from_bbc);
    let stroke = prop_oneof![
        1 => any_point().prop_map(Stroke::Move),
        3 => any_point().prop_map(Stroke::Line),
        1 => (any_point(), colour()).prop_map(|(seed, colour)| Stroke::Fill(seed, colour)),
    ];
    (colour(), prop::collection::vec(stroke, 0..40)).prop_map(|(background, strokes)| Drawing {
        background,
        strokes,
        ..Drawing::default()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn strokes_in_any_order_are_drawn_faithfully(drawings in prop::collection::vec(any_drawing(), 1..20)) {
        assert_drawn(&drawings, Effort::Quick);
    }
}

/// The eleven Mysterious Adventures, if they are at hand.
fn real_games() -> Vec<(PathBuf, Project)> {
    let files = outside::specimens().map(|folder| outside::files_in(&folder, "sna")).unwrap_or_default();
    let is_numbered = |path: &PathBuf| matches!(path.file_name().unwrap().as_encoded_bytes(), [b'm', b'0'..=b'9', ..]);
    let read = |path: PathBuf| {
        let project = formats::read_game("game.sna", &std::fs::read(&path).unwrap(), Default::default()).unwrap();
        (path, project)
    };
    files.into_iter().filter(is_numbered).map(read).collect()
}

fn drawings_of(project: &Project) -> BTreeMap<u16, Drawing> {
    let drawing = |(&room, picture): (&u16, &Picture)| match &picture.source {
        Source::Lines(drawing) => (room, drawing.clone()),
        Source::Bitmap(_) => panic!("room {room} has a bitmap"),
    };
    project.game.art.rooms.iter().map(drawing).collect()
}

#[test]
fn the_real_pictures_are_rendered_as_the_reference_renders_them() {
    const PRINT_PIXELS: &str = "import sys, refdraw\n\
        for picture in refdraw.read_pictures(refdraw.Path(sys.argv[1])): sys.stdout.buffer.write(refdraw.draw(picture))";
    let Some(referee) = outside::shared("referee") else { return };
    for (path, project) in real_games() {
        let mut python = std::process::Command::new("python3");
        let reference =
            python.env("PYTHONPATH", &referee).args(["-B", "-c", PRINT_PIXELS]).arg(&path).output().unwrap();
        let ours = drawings_of(&project).into_values().flat_map(|drawing| render(&drawing).pixels);
        assert!(ours.map(to_spectrum).eq(reference.stdout), "{}", path.display());
    }
}

#[test]
fn the_real_pictures_are_exact_small_and_quick_on_a_model_b() {
    let (mut cycles, mut exact, mut wrong_pixels, mut bytes) = (Vec::new(), 0, 0, 0);
    for (_, project) in real_games() {
        let settings = Settings { display: Display::Colour, layout: Layout::Dense, ..Settings::default() };
        let drawings = drawings_of(&project);
        let built = build(&project.game, &settings).unwrap();
        assert!(built.report.pictures_resident, "{}", project.game.facts.title);
        bytes += built.report.bytes.pictures;
        for shown in show_pictures(&built, Config::default()).unwrap() {
            let original = render(&drawings[&shown.room.into()]);
            assert_faithful(&original, &shown.canvas);
            exact += usize::from(original == shown.canvas);
            wrong_pixels += original.pixels.iter().zip(&shown.canvas.pixels).filter(|(was, is)| was != is).count();
            cycles.push(shown.cycles);
        }
    }
    let Some(&worst) = cycles.iter().max() else { return };
    let mean = cycles.iter().sum::<u64>() / cycles.len() as u64;
    println!("{bytes} bytes, mean {mean} cycles, worst {worst}, {wrong_pixels} pixels differ");
    assert_eq!((cycles.len(), exact), (516, 430));
    assert!(wrong_pixels * 200 <= 516 * WIDTH * HEIGHT);
    assert!(mean <= CYCLES_PER_SECOND * 180 / 1000 && worst <= CYCLES_PER_SECOND * 360 / 1000);
    assert!(bytes <= 69_500);
}
