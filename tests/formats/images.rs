//! PNG pictures, from a dropped file to a room.

use crate::formats::images::{self, ImageError, PairingError};
use crate::formats::{self, Encoding, File, Project};
use crate::game::art::{Dither, Image, Overlay, Slot, Source};
use png::{BitDepth, ColorType};
use proptest::prelude::*;

const GAME: &str = include_str!("../../examples/starwell/game.sck");

/// One row of samples, repeated. Index 0 of the palette is see-through and index 1 is orange.
fn png_of(colour: ColorType, depth: BitDepth, width: u32, height: u32, row: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    if colour == ColorType::Indexed {
        encoder.set_palette(vec![9, 9, 9, 255, 128, 0]);
        encoder.set_trns(vec![0]);
    }
    encoder.write_header().unwrap().write_image_data(&row.repeat(height as usize)).unwrap();
    bytes
}

fn plain(width: usize, height: usize, level: u8) -> Vec<u8> {
    images::encode(&Image::from_fn(width, height, |_, _| [level; 3]))
}

fn claiming(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = plain(1, 1, 0);
    bytes.splice(16..24, [width.to_be_bytes(), height.to_be_bytes()].concat());
    bytes
}

fn open(files: &[(&str, Vec<u8>)]) -> (Project, Vec<String>) {
    let game = ("game.sck", GAME.as_bytes().to_vec());
    let files: Vec<_> =
        files.iter().cloned().chain([game]).map(|(name, bytes)| File { name: name.into(), bytes }).collect();
    let mut opened = formats::open(&files, Encoding::Utf8);
    (opened.games.remove(0), opened.problems.iter().map(ToString::to_string).collect())
}

fn level_in(project: &Project, slot: &Slot) -> Option<u8> {
    let Source::Bitmap(image) = &project.picture_in(slot)?.source else { return None };
    Some(image.pixels[0][0])
}

#[test]
fn every_colour_type_is_read_with_transparency_as_black() {
    let cases: [(ColorType, BitDepth, &[u8], _); 7] = [
        (ColorType::Grayscale, BitDepth::One, &[0b0100_0000], [[0; 3], [255; 3]]),
        (ColorType::Grayscale, BitDepth::Sixteen, &[1, 0, 200, 0], [[1; 3], [200; 3]]),
        (ColorType::GrayscaleAlpha, BitDepth::Eight, &[255, 0, 200, 255], [[0; 3], [200; 3]]),
        (ColorType::Indexed, BitDepth::Four, &[0x01], [[0; 3], [255, 128, 0]]),
        (ColorType::Rgb, BitDepth::Eight, &[1, 2, 3, 4, 5, 6], [[1, 2, 3], [4, 5, 6]]),
        (ColorType::Rgb, BitDepth::Sixteen, &[1, 0, 2, 0, 3, 0, 4, 0, 5, 0, 6, 0], [[1, 2, 3], [4, 5, 6]]),
        (ColorType::Rgba, BitDepth::Eight, &[255, 255, 0, 51, 4, 5, 6, 255], [[51, 51, 0], [4, 5, 6]]),
    ];
    for (colour, depth, row, expected) in cases {
        let image = images::decode(&png_of(colour, depth, 2, 96, row)).unwrap();
        assert_eq!(image.pixels[..2], expected, "{colour:?} {depth:?}");
    }
}

#[test]
fn any_size_is_scaled_to_fit_and_keeps_its_shape() {
    for (size, expected) in
        [((1920, 1080), (171, 96)), ((3000, 1), (256, 1)), ((1, 3000), (1, 96)), ((200, 60), (200, 60))]
    {
        let image = images::decode(&plain(size.0, size.1, 77)).unwrap();
        assert_eq!((image.width, image.height), expected);
        assert!(image.pixels.iter().all(|&pixel| pixel == [77; 3]));
    }
}

#[test]
fn pixel_art_is_never_blurred() {
    let art = |times: usize| {
        Image::from_fn(64 * times, 24 * times, |x, y| [(x / times % 3 * 120) as u8, (y / times % 2 * 255) as u8, 0])
    };
    for times in [1, 2, 4, 12] {
        assert_eq!(images::decode(&images::encode(&art(times))).unwrap(), art(4), "drawn at {times} times");
    }
}

#[test]
fn pixel_art_that_must_shrink_gains_no_colour_and_is_not_dithered() {
    let four = [[0, 0, 0], [85, 255, 255], [255, 85, 255], [255, 255, 255]];
    for times in [1, 4] {
        let art = Image::from_fn(320 * times, 200 * times, |x, y| four[(x / times / 7 + y / times) % 4]);
        let image = images::decode(&images::encode(&art)).unwrap();
        assert!(image.pixels.iter().all(|pixel| four.contains(pixel)), "saved at {times} times");
        assert_eq!((image.height, image.dither), (96, Dither::None));
    }
}

#[test]
fn jpeg_gif_webp_and_bmp_are_read() {
    use image::ImageFormat::{Bmp, Gif, Jpeg, WebP};
    let halves = image::RgbImage::from_fn(256, 96, |x, _| image::Rgb(if x < 128 { [255, 0, 0] } else { [0, 0, 255] }));
    for format in [Jpeg, Gif, WebP, Bmp] {
        let mut bytes = std::io::Cursor::new(Vec::new());
        halves.write_to(&mut bytes, format).unwrap();
        let (project, problems) = open(&[("oasis.img", bytes.into_inner())]);
        let Source::Bitmap(image) = &project.game.art.rooms[&2].source else { panic!("{problems:?}") };
        assert!(image.at(9, 9)[0] > 240 && image.at(200, 9)[2] > 240 && image.at(200, 9)[0] < 16, "{format:?}");
    }
}

#[test]
fn a_new_picture_loses_the_overlays_that_would_hide_it_and_keeps_those_with_clear_parts() {
    let (mut project, _) = open(&[]);
    let overlay = |corner| {
        let image = Image::from_fn(8, 8, |x, y| if x + y == 0 { corner } else { [255; 3] });
        Overlay { room: 1, conditions: vec![], cell: (0, 0), image, ..Default::default() }
    };
    project.game.art.overlays = vec![overlay([0; 3]), overlay(Image::CLEAR)];
    project.put_image(&Slot::Room(1), "mine.png", images::decode(&plain(8, 8, 1)).unwrap());
    let saved = formats::read_game("project.zip", &formats::project::write(&project), Encoding::Utf8).unwrap();
    assert_eq!(saved.game.art.overlays, [overlay(Image::CLEAR)]);
}

#[test]
fn bad_images_are_named_and_the_rest_of_the_drop_loads() {
    let whole = plain(64, 64, 1);
    let (project, problems) = open(&[
        ("1.png", whole[..whole.len() - 20].to_vec()),
        ("2.png", claiming(60_000, 60_000)),
        ("3.png", claiming(0, 96)),
        ("4.jpg", b"\xff\xd8\xff\xe0 and so on".to_vec()),
        ("5.png", whole),
    ]);
    assert_eq!(problems.len(), 4, "{problems:?}");
    let expected = [
        "1.png: this PNG is damaged",
        "2.png: this image is 60000 by 60000",
        "3.png: this image is 0 by 96",
        "4.jpg: this JPEG is damaged",
    ];
    problems.iter().zip(expected).for_each(|(problem, start)| assert!(problem.starts_with(start), "{problem}"));
    assert!(project.game.art.rooms.keys().eq([&5]));
    assert_eq!(images::decode(b"<svg></svg>"), Err(ImageError::Unknown));
    assert!(matches!(images::decode(b"\x89PNG"), Err(ImageError::Damaged(_))));
}

#[test]
fn names_find_their_rooms() {
    let (project, _) = open(&[]);
    let place = |name| images::find_place(&project.game, &project.names().rooms, "games/adv01.dat", name);
    for name in [
        "4.png",
        "art/Room_004.PNG",
        "adv01-4.png",
        "4 pillars.png",
        "v2 room4 b1.png",
        "HALL.png",
        "hall-of-pillars.png",
    ] {
        assert_eq!(place(name), Ok(Slot::Room(4)), "{name}");
    }
    for name in ["Screenshot (4).png", "IMG_0004.png", "4 June 2026.png", "2026-06-04.png", "adv02-4.png", "photo4.png"]
    {
        assert_eq!(place(name), Err(PairingError::Unknown), "{name}");
    }
    assert_eq!(place("oasis.png"), Ok(Slot::Room(2)), "its name, though two descriptions have the word");
    assert_eq!(place("Close-up 3.png"), Ok(Slot::CloseUp(3)));
    assert_eq!(place("sand.png"), Err(PairingError::Ambiguous(2, 3)));
    assert!(matches!(place("99.png"), Err(PairingError::NoSuchRoom { last: 7, .. })));
    assert_eq!([place("kitchen.png"), place(".png")], [Err(PairingError::Unknown), Err(PairingError::Unknown)]);
}

#[test]
fn rearranging_loses_no_picture_and_survives_saving() {
    let (mut project, problems) =
        open(&[("1.png", plain(8, 8, 1)), ("2.png", plain(8, 8, 2)), ("sketch.png", plain(8, 8, 3))]);
    assert_eq!(problems.len(), 1);
    project.swap_pictures(&Slot::Room(1), &Slot::Room(2));
    project.swap_pictures(&Slot::Spare("sketch".into()), &Slot::Room(1));
    project.swap_pictures(&Slot::Room(2), &Slot::CloseUp(1));
    project.set_dither(None, Dither::Diffusion);

    let saved = formats::read_game("project.zip", &formats::project::write(&project), Encoding::Utf8).unwrap();
    assert!(saved.game.art == project.game.art && saved.unplaced == project.unplaced);
    let held: Vec<_> = saved.slots().into_iter().filter_map(|slot| Some((level_in(&saved, &slot)?, slot))).collect();
    assert_eq!(held, [(3, Slot::Room(1)), (1, Slot::CloseUp(1)), (2, Slot::Spare("from room 1".into()))]);
}

#[test]
fn a_retouched_file_replaces_its_own_image_wherever_that_went_and_keeps_its_settings() {
    let (mut project, _) = open(&[("1.png", plain(8, 8, 1)), ("2.png", plain(8, 8, 2))]);
    project.swap_pictures(&Slot::Room(1), &Slot::Room(2));
    project.set_dither(Some(&Slot::Room(2)), Dither::Diffusion);
    let mut add = |name: &str, level| {
        let before = project.clone();
        let _waits = project.place_image(name, images::decode(&plain(8, 8, level)).unwrap(), &mut Vec::new());
        formats::differences::describe(&before, &project)
    };
    assert_eq!(add("art/1.PNG", 11), "Replaced room 2's picture");
    assert_eq!(add("1.png", 11), "");
    assert_eq!(add("IMG_0002.png", 5), "Put “IMG_0002” in the tray to wait for a room");
    assert_eq!(add("room 1.png", 6), "Replaced room 1's picture, and moved the old one to the tray");
    let held: Vec<_> = project.slots().iter().filter_map(|slot| level_in(&project, slot)).collect();
    assert_eq!(held, [6, 11, 5, 2]);
    assert!(matches!(&project.game.art.rooms[&2].source, Source::Bitmap(image) if image.dither == Dither::Diffusion));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: prop::test_runner::RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_scaled_image_fits_and_is_not_scaled_again(width in 1..600_usize, height in 1..300_usize, step in 0..9_usize) {
        let image = Image::from_fn(width, height, |x, y| [(x * step) as u8, (y * step) as u8, 0]);
        let once = images::decode(&images::encode(&image)).unwrap();
        prop_assert!(once.width <= 256 && once.height <= 96 && (once.width > 128 || once.height > 48));
        prop_assert!(images::decode(&images::encode(&once)).unwrap() == once);
    }

    #[test]
    fn a_png_with_a_byte_changed_is_refused_or_unharmed(place: prop::sample::Index, change in 1..=255_u8) {
        let mut bytes = plain(20, 96, 200);
        *place.get_mut(&mut bytes) ^= change;
        prop_assert!(images::decode(&bytes).map_or(true, |image| image.pixels == [[200; 3]; 20 * 96]));
    }
}
