//! The wasm module's exports, run in a browser.
#![cfg(target_arch = "wasm32")]

use beebsaga::build::build;
use beebsaga::formats::{File, ReadOptions, open};
use beebsaga::share::{fingerprint, link};
use beebsaga::web::player::{Emulator, Link, Status};
use wasm_bindgen_test::{console_log, wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

const FIELD: u32 = 40_000;

fn example() -> beebsaga::build::Build {
    let files = [
        ("game.sck", &include_bytes!("../examples/lighthouse/game.sck")[..]),
        ("pictures.txt", include_bytes!("../examples/lighthouse/pictures.txt")),
        ("de.po", include_bytes!("../examples/lighthouse/de.po")),
        ("fr.po", include_bytes!("../examples/lighthouse/fr.po")),
    ];
    let files = files.map(|(name, bytes)| File { name: name.into(), bytes: bytes.into() });
    let project = open(&files, &ReadOptions::default()).only_game().unwrap();
    build(&project.game, &project.settings).unwrap()
}

fn booted(image: &[u8]) -> Emulator {
    let mut emulator = Emulator::new(image, false, Vec::new(), Some(1)).unwrap();
    emulator.choose_language("en").unwrap();
    emulator.turn(None).unwrap();
    emulator
}

/// `./run wasm` has the native command make this link first.
#[wasm_bindgen_test]
fn packing_and_compressing_give_the_same_bytes_as_natively() {
    let Some(expected) = option_env!("NATIVE_LINK_SHA256") else {
        return console_log!("skipped: NATIVE_LINK_SHA256 is not set");
    };
    let printed = format!("{}\n", link::Link::new(&example().link_disc().unwrap()).url("https://example.org/"));
    assert_eq!(fingerprint(printed.as_bytes()), expected[..32]);
}

#[wasm_bindgen_test]
fn a_link_expands_in_steps_to_a_disc_that_wins() {
    let disc = example().link_disc().unwrap();
    let mut link = Link::new(&link::encode(&disc, None, None)).unwrap();
    assert_eq!(link.expand(1000).unwrap(), None);
    let image = link.expand(usize::MAX).unwrap().unwrap();
    assert_eq!(image, disc.image());

    let mut emulator = booted(&image);
    for command in include_str!("../examples/lighthouse/walkthrough.txt").lines() {
        emulator.turn(Some(command.into())).unwrap();
    }
    assert!(emulator.session().unwrap().state().over);
    emulator.finish_frame();
    assert!(emulator.frame().unwrap().data().chunks(4).any(|pixel| pixel[..3] != [0, 0, 0]));
}

#[wasm_bindgen_test]
fn a_save_and_a_position_move_to_another_machine() {
    let image = example().disc.image().to_vec();
    let (mut first, mut second) = (booted(&image), booted(&image));
    for command in ["east", "#save 3", "east"] {
        first.turn(Some(command.into())).unwrap();
    }
    assert_eq!(first.take_written_names(), ["SAVE3"]);
    assert!(first.take_written_names().is_empty());

    second.place(&first.position().unwrap()).unwrap();
    while matches!(second.run(FIELD, false), Status::Running) {}
    assert_eq!(second.view(), first.view());
    assert!(second.put_file("SAVE3", &first.file("SAVE3")));
    second.turn(Some("#restore 3".into())).unwrap();
    assert!(second.view().contains("cove"));
}
