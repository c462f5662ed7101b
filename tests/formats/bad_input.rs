//! No input makes a reader panic or take much memory. `FUZZ_ROUNDS` makes the fuzzing longer.

use super::carriers;
use crate::analysis::map::map;
use crate::formats::{Encoding, MAX_FILE_BYTES, MAX_UNPACKED_BYTES, check_size, dat, open, project, sck};
use crate::tests::support::files::{MILL, assert_says, file, illustrated_mill, mill_dat, read, refusal, zip};
use crate::tests::support::random_game::Dice;
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    static ALLOCATED: Cell<usize> = const { Cell::new(0) };
}

/// Counts the bytes that each thread asks for, which measures work without a clock.
struct Counting;

// SAFETY: every call is passed straight to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATED.set(ALLOCATED.get() + layout.size());
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn allocated_by<T>(work: impl FnOnce() -> T) -> (T, usize) {
    let before = ALLOCATED.get();
    let result = work();
    (result, ALLOCATED.get() - before)
}

const MEGABYTE: usize = 1 << 20;

#[test]
fn a_header_that_claims_two_billion_actions_is_refused_at_once() {
    let (message, bytes) = allocated_by(|| refusal("big.dat", "0 1 2000000000 1 1 1 1 0 3 1 1 0\n1 2 3"));
    assert_says(&message, "line 1: the header claims 2000000001 actions");
    assert!(bytes < MEGABYTE, "{bytes}");
}

#[test]
fn a_huge_file_is_refused_by_its_size() {
    assert_says(&check_size("film.dat", 1 << 30).unwrap_err().to_string(), "1024 MB, and the limit is 32 MB");
    assert_eq!(check_size("game.dat", MAX_FILE_BYTES), Ok(()));
    assert!(check_size("game.dat", MAX_FILE_BYTES + 1).is_err());
}

#[test]
fn zip_bombs_are_refused_without_being_unpacked() {
    let honest = zip(&[file("zeros", vec![0; 4 * MEGABYTE])]);
    let claiming = |size: u32| {
        let mut bytes = honest.clone();
        let directory = bytes.windows(4).rposition(|mark| mark == b"PK\x01\x02").unwrap();
        bytes[directory + 24..][..4].copy_from_slice(&size.to_le_bytes());
        bytes
    };
    let nested = zip(&[file("a.zip", zip(&[file("b.zip", honest.clone())]))]);
    let huge = claiming(MAX_UNPACKED_BYTES as u32 + 1);
    for (bomb, says) in [(huge, "limit of 64 MB"), (claiming(10), "cannot be unpacked"), (nested, "too deep")] {
        let (message, bytes) = allocated_by(|| refusal("bomb.zip", bomb));
        assert_says(&message, says);
        assert!(bytes < MEGABYTE, "{says}: {bytes}");
    }
}

#[test]
fn ten_times_the_game_is_about_ten_times_the_work() {
    let work = |size: usize| {
        let part = |n: usize| {
            format!(
                "room r{n} \"room\" exit up r0\nitem i{n} \"item\" nowhere\naction v{} when here i{n} print \"{n}\"\n",
                n % 90
            )
        };
        let source: String = (0..size).map(part).collect();
        let (game, compiling) = allocated_by(|| sck::read(&source).unwrap().game);
        let (text, writing) = allocated_by(|| (sck::write(&game), dat::write(&game).unwrap()).1);
        [compiling, writing, allocated_by(|| dat::read(&text).unwrap()).1]
    };
    for (small, large) in work(250).into_iter().zip(work(2500)) {
        assert!(large < 15 * small, "{small} grew to {large}");
    }
}

fn rounds() -> usize {
    std::env::var("FUZZ_ROUNDS").map_or(150, |rounds| rounds.parse().unwrap())
}

fn mutate(dice: &mut Dice, bytes: &mut Vec<u8>) {
    const PIECES: [&str; 14] = [
        "\"",
        "\n",
        "-1",
        "0",
        "255",
        "65535",
        "99999999999999999999",
        "#=",
        "#beebsaga room ",
        "_NOUN0",
        "é",
        ":",
        "*",
        "/",
    ];
    // Most of a snapshot is empty, and a change there tests nothing.
    let spots = (0..50).map(|_| dice.below(bytes.len() + 1));
    let at = spots
        .reduce(
            |best, next| if bytes.get(best).is_some_and(|byte| ![0, 0x55, 0xea].contains(byte)) { best } else { next },
        )
        .unwrap();
    let end = (at + dice.below(12)).min(bytes.len());
    match dice.below(12) {
        0 => bytes.truncate(at),
        1 => drop(bytes.drain(at..end)),
        2..=4 => drop(bytes.splice(at..end.min(at + 3), dice.pick(&PIECES).bytes())),
        5 => drop(bytes.splice(at..at, bytes[at..end].to_vec())),
        _ => {
            let any = dice.below(256) as u8;
            bytes[at..end].iter_mut().take(1).for_each(|byte| *byte = dice.pick(&[0, 1, 0x7f, 0xff, b'9', b' ', any]));
        }
    }
}

#[test]
fn damaged_files_give_a_game_that_every_tool_takes_or_else_a_message() {
    let game = illustrated_mill();
    let mut samples = carriers::spectrum_files(&carriers::spectrum_memory(&game));
    samples.extend([
        (".vsf", carriers::vsf(&game, carriers::COMMODORE_HEADERS[1])),
        (".zip", include_bytes!("../released/project-1.zip").to_vec()),
    ]);
    for text in [mill_dat(), MILL.to_owned(), sck::write(&game)] {
        samples.extend(std::iter::repeat_n(("text", text.into_bytes()), 4));
    }
    for (number, (kind, sample)) in samples.into_iter().enumerate() {
        let dice = &mut Dice(number as u64);
        for round in 0..rounds() {
            let mut bytes = sample.clone();
            (0..=dice.below(3)).for_each(|_| mutate(dice, &mut bytes));
            let (result, allocated) = allocated_by(|| read("fuzz", &bytes));
            assert!(allocated < 16 * MEGABYTE, "{kind}, round {round}: {allocated} bytes");
            match result {
                Err(error) => assert!(!error.message.is_empty(), "{kind}, round {round}"),
                Ok(project) if kind == "text" || round % 8 == 0 => {
                    drop((project.remarks(), map(&project.game)));
                    let reopened = read("again", project::write(&project)).map(|again| again.game.rooms);
                    assert_eq!(reopened, Ok(project.game.rooms), "{kind}, round {round}");
                }
                Ok(_) => {}
            }
        }
    }
}

/// The zip's checksums would stop damage from reaching the files inside, so these come loose.
#[test]
fn a_project_with_a_damaged_file_opens_or_else_says_why() {
    let mut archive = zip::ZipArchive::new(std::io::Cursor::new(include_bytes!("../released/project-1.zip"))).unwrap();
    let count = archive.len();
    let unpack = |index| {
        let (mut entry, mut bytes) = (archive.by_index(index).unwrap(), Vec::new());
        std::io::Read::read_to_end(&mut entry, &mut bytes).unwrap();
        file(&format!("mill/{}", entry.name().unwrap()), bytes)
    };
    let whole: Vec<_> = (0..count).map(unpack).collect();
    assert_eq!(open(&whole, Encoding::Utf8).games.len(), 1);
    let dice = &mut Dice(0);
    for round in 0..4 * rounds() {
        let mut files = whole.clone();
        mutate(dice, &mut files[round % count].bytes);
        let opened = open(&files, Encoding::Utf8);
        assert!(matches!((opened.games.len(), opened.problems.len()), (1, _) | (0, 1..)), "round {round}");
    }
}
