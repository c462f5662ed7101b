//! The line editor's tools, and the colours that a user chooses.

use crate::build::painters::{Prepared, Stored, as_mosaics, prepare};
use crate::codec::picture::lines::{self, Edit, Plan, render};
use crate::formats::{self, Encoding, Project};
use crate::game::art::Colour::{self, *};
use crate::game::art::{Drawing, Image, Picture, Point, Source, Stroke};
use crate::tests::support::random_drawing::random_drawing;
use proptest::prelude::*;

fn at(x: u8, y: u8) -> Point {
    Point { x, y }
}

fn drawn(edits: impl IntoIterator<Item = Edit>) -> Drawing {
    let mut drawing = Drawing::blank();
    edits.into_iter().for_each(|edit| drop(edit.apply(&mut drawing)));
    drawing
}

fn colours_at<const N: usize>(drawing: &Drawing, points: [(u8, u8); N]) -> [Colour; N] {
    let canvas = render(drawing);
    points.map(|(x, y)| canvas.pixels[at(x, y).index()])
}

/// A red triangle that stands on green ground, under a blue sky.
fn landscape() -> Drawing {
    drawn([
        Edit::Line(at(0, 60), at(255, 60)),
        Edit::Fill(at(9, 9), Blue),
        Edit::Fill(at(9, 90), Green),
        Edit::Freehand(vec![at(40, 50), at(40, 20), at(80, 50), at(40, 50)]),
        Edit::Fill(at(45, 45), Red),
    ])
}

/// `None` unless it is stored as lines and fills.
fn plan(prepared: &Prepared) -> Option<Plan> {
    let Stored::Lines(planned) = &prepared.stored else { return None };
    planned.strokes.as_ref().map(lines::Strokes::plan)
}

fn triangle(drawing: &Drawing) -> Vec<lines::Ends> {
    lines::select(drawing, at(30, 10), at(90, 55))
}

fn picture(drawing: &Drawing) -> Picture {
    Source::Lines(drawing.clone()).into()
}

#[test]
fn a_line_across_a_filled_area_leaves_both_sides_filled() {
    for fills_to_edge in [false, true] {
        let mut drawing = Drawing { fills_to_edge, ..Drawing::default() };
        Edit::Fill(at(9, 9), Red).apply(&mut drawing);
        Edit::Line(at(50, 95), at(50, 0)).apply(&mut drawing);
        assert_eq!(colours_at(&drawing, [(9, 50), (50, 95), (90, 50)]), [Red, White, Red]);
        Edit::Fill(at(200, 9), Blue).apply(&mut drawing);
        assert_eq!(colours_at(&drawing, [(9, 50), (90, 50)]), [Red, Blue]);
    }
}

#[test]
fn a_new_drawing_fills_to_the_edge_and_shows_sky_ground_and_triangle_in_plain_colours() {
    let drawing = landscape();
    assert!(!render(&drawing).pixels.contains(&Black));
    let prepared = prepare(&picture(&drawing), &[], false).unwrap();
    assert!(prepared.shown == render(&drawing));
    assert!(matches!(plan(&prepared), Some(Plan::Strokes(_, steps)) if steps.len() < 60));
}

#[test]
fn a_chequer_that_reaches_the_edge_takes_few_strokes() {
    let walls = (1..6).map(|wall| Edit::Line(at(0, 16 * wall), at(255, 16 * wall)));
    let fills = (0..6).map(|band| Edit::Fill(at(9, 16 * band + 8), Colour::from_bbc(band + 1)));
    let prepared = prepare(&picture(&drawn(walls.chain(fills))), &[], false).unwrap();
    assert!(matches!(plan(&prepared), Some(Plan::Strokes(_, steps)) if steps.len() < 100));
}

#[test]
fn shapes_are_closed() {
    for shape in [Edit::Rectangle(at(20, 70), at(91, 11)), Edit::Ellipse(at(20, 70), at(91, 11))] {
        let drawing = drawn([shape, Edit::Fill(at(55, 40), Red)]);
        assert_eq!(
            colours_at(&drawing, [(55, 40), (23, 40), (20, 40), (18, 40), (200, 9)]),
            [Red, Red, White, Black, Black]
        );
    }
}

#[test]
fn a_freehand_line_keeps_its_corners_and_not_its_wobbles() {
    let across = (10..90).map(|x| at(x, 20 + x % 2));
    let drawing = drawn([Edit::Freehand(across.chain((20..60).map(|y| at(90, y))).collect())]);
    assert_eq!(lines::ends(&drawing), [[at(10, 20), at(90, 20)], [at(90, 20), at(90, 59)]]);
}

#[test]
fn erasing_a_line_leaves_no_dot_and_spares_the_others() {
    let drawing =
        drawn([Edit::Line(at(10, 10), at(40, 10)), Edit::Line(at(40, 10), at(40, 40)), Edit::Erase(at(20, 12))]);
    assert_eq!(colours_at(&drawing, [(10, 10), (20, 10), (40, 10), (40, 20)]), [Black, Black, White, White]);
}

#[test]
fn lines_that_follow_a_fill_stay_where_they_were() {
    let strokes = vec![Stroke::Move(at(5, 5)), Stroke::Fill(at(9, 9), Red), Stroke::Line(at(5, 50))];
    let mut drawing = Drawing { strokes, ..Drawing::default() };
    Edit::Line(at(90, 9), at(99, 9)).apply(&mut drawing);
    assert_eq!(colours_at(&drawing, [(5, 20), (95, 9), (9, 9)]), [White, White, Red]);
}

#[test]
fn a_shape_takes_its_colour_with_it_when_moved_mirrored_or_copied() {
    let mut drawing = landscape();
    assert_eq!(lines::select(&drawing, at(41, 30), at(41, 30)), triangle(&drawing), "a click selects the same");
    let copied = lines::copy(&drawing, &triangle(&drawing));

    let moved = Edit::Move(triangle(&drawing), 100, 20).apply(&mut drawing);
    assert_eq!(colours_at(&drawing, [(45, 45), (143, 50), (145, 65), (9, 90)]), [Blue, Red, Red, Green]);
    let mirrored = Edit::Mirror(moved, false).apply(&mut drawing);
    assert_eq!(colours_at(&drawing, [(143, 50), (177, 50)]), [Blue, Red]);
    let at_edge = Edit::Move(mirrored, 999, -999).apply(&mut drawing);
    assert!(at_edge.concat().contains(&at(255, 0)));
    Edit::Delete(at_edge).apply(&mut drawing);
    assert!(!render(&drawing).pixels.contains(&Red));

    let mut other = drawn([Edit::Background(Cyan)]);
    Edit::Paste(copied.clone(), 0, 0).apply(&mut other);
    assert_eq!(colours_at(&other, [(45, 45), (9, 9)]), [Red, Cyan]);
    let image = lines::to_image(&copied);
    assert_eq!([image.at(45, 45), image.at(40, 30), image.at(9, 9)], [Red.rgb(), White.rgb(), Image::CLEAR]);
}

#[test]
fn dragging_a_corner_keeps_the_shape_closed() {
    let mut drawing = landscape();
    Edit::DragCorner(at(40, 50), at(20, 55)).apply(&mut drawing);
    assert_eq!(colours_at(&drawing, [(32, 48), (9, 9)]), [Red, Blue]);
}

#[test]
fn each_part_takes_the_colour_chosen_on_both_displays_and_in_the_project() {
    let mut drawing = drawn([Edit::Rectangle(at(20, 20), at(120, 80)), Edit::Fill(at(50, 50), Green)]);
    for edit in [Edit::Recolour(Green, Cyan), Edit::Background(Blue), Edit::Ink(Black)] {
        edit.apply(&mut drawing);
    }
    let shown = prepare(&picture(&drawing), &[], false).unwrap().shown;
    assert_eq!([at(70, 50), at(200, 50), at(20, 50)].map(|point| shown.pixels[point.index()]), [Cyan, Blue, Black]);
    let teletext = as_mosaics(&picture(&drawing), &[]).shown;
    assert_eq!([at(70, 50), at(200, 50)].map(|point| teletext.pixels[point.index()]), [Cyan, Blue]);

    let mut project: Project = formats::read_game("game.sck", b"room a \"attic\"\n", Encoding::Utf8).unwrap();
    project.game.art.rooms.insert(1, picture(&drawing));
    let saved = formats::read_game("project.zip", &formats::project::write(&project), Encoding::Utf8);
    assert!(saved.unwrap().game.art == project.game.art);
}

#[test]
fn an_images_chosen_colours_apply_in_teletext() {
    let image = Image::from_fn(256, 96, |x, _| Colour::ALL[x / 32].rgb());
    let four = [Black, Blue, Yellow, Red];
    let shown = as_mosaics(&Picture { source: Source::Bitmap(image), colours: Some(four) }, &[]).shown;
    assert!(shown.pixels.iter().all(|colour| four.contains(colour)) && shown.pixels.contains(&Yellow));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: prop::test_runner::RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_new_line_changes_no_area_of_an_old_picture(seed: u64, ends in [(1..253_u8, 1..96_u8), (1..253_u8, 1..96_u8)]) {
        let [from, to] = ends.map(|(x, y)| at(x, y));
        let mut drawing = random_drawing(seed);
        let before = render(&drawing);
        Edit::Line(from, to).apply(&mut drawing);
        let after = render(&drawing);
        let is_inside = |point: &Point| point.y > 0 && (1..253).contains(&point.x);
        let mut changed = Point::all().filter(is_inside).filter(|point| before.pixels[point.index()] != after.pixels[point.index()]);
        // The Spectrum's rules cannot fill an area of one pixel.
        let is_alone = |point: Point| [(1, 0), (-1, 0), (0, 1), (0, -1)].iter().all(|&(across, down)| {
            let next = at(point.x.wrapping_add_signed(across), point.y.wrapping_add_signed(down));
            !is_inside(&next) || next.y > 95 || after.pixels[next.index()] == drawing.ink()
        });
        prop_assert!(changed.all(|point| after.pixels[point.index()] == drawing.ink() || is_alone(point)));
    }
}
