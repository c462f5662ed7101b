//! The real games' bytes and response times, which are exact, against the limits that we keep to.

use crate::beeb::{CYCLES_PER_SECOND, Config, Model};
use crate::game::{Display, Layout, Settings};
use crate::target::Target;
use crate::tests::support::files::read;
use crate::tests::support::outside;
use crate::tests::support::playing::{LAYOUTS, Walkthrough, boot, finished_build, walkthroughs};

const CYCLES_A_MILLISECOND: u64 = CYCLES_PER_SECOND / 1000;

/// `limits` are a walkthrough's median and its worst turn, in milliseconds.
fn assert_responds(display: Display, layout: Layout, limits: [u64; 2]) {
    for Walkthrough { game, seed, script, .. } in walkthroughs() {
        let built =
            finished_build(&game, &Settings { display, layout, seed: seed.try_into().ok(), ..Settings::default() });
        let model = if display == Display::Master { Model::Master } else { Model::B };
        let mut session = boot(built.disc, Config { model, ..Config::default() });
        session.settle().unwrap();
        let mut cycles: Vec<_> = script.iter().map(|line| session.turn(line).unwrap().cycles).collect();
        cycles.sort_unstable();
        let measured = [cycles.len() / 2, cycles.len() - 1].map(|turn| cycles[turn].div_ceil(CYCLES_A_MILLISECOND));
        assert!(
            measured[0] <= limits[0] && measured[1] <= limits[1],
            "{}, {layout:?}: {measured:?} ms",
            game.facts.title
        );
    }
}

#[test]
fn mode_7_answers_in_time() {
    assert_responds(Display::Text, Layout::Classic, [20, 80]);
    assert_responds(Display::Text, Layout::Dense, [40, 150]);
}

#[test]
fn the_bitmap_displays_answer_in_time() {
    for display in [Display::Colour, Display::Master] {
        LAYOUTS.into_iter().for_each(|layout| assert_responds(display, layout, [60, 200]));
    }
}

#[test]
fn the_layouts_are_within_their_baselines() {
    let Some(baselines) = outside::shared("games/baselines.tsv") else { return };
    let baselines = std::fs::read_to_string(baselines).unwrap();
    let totals = baselines.lines().last().unwrap().split('\t').filter_map(|cell| cell.parse().ok());
    let [_, _, first_design, _, brotli] = totals.collect::<Vec<usize>>()[..] else {
        panic!("the columns have changed")
    };

    let (mut classic_total, mut dense_total) = (0, 0);
    for Walkthrough { game, file, .. } in walkthroughs() {
        let bytes = |layout| finished_build(&game, &Settings { layout, ..Settings::default() }).report.bytes;
        let [classic, dense] = LAYOUTS.map(bytes);
        assert!(dense.engine + dense.database < classic.engine + classic.database, "{}", game.facts.title);
        assert!(dense.engine + dense.database <= 8100 || !file.ends_with("1_baton.dat"), "{dense:?}");
        classic_total += classic.database;
        dense_total += dense.database;
    }
    println!("{classic_total} and {dense_total} bytes");
    assert!(
        classic_total <= first_design && dense_total <= brotli.min(86_300),
        "{classic_total} and {dense_total} bytes"
    );
}

#[test]
fn the_tightest_illustrated_games_keep_every_picture_and_every_row_in_a_model_b() {
    let Some(folder) = outside::specimens() else { return };
    for name in ["m1goldba.sna", "m4arrow2.sna"] {
        let game = read(name, std::fs::read(folder.join(name)).unwrap()).unwrap().game;
        let report = finished_build(&game, &Settings { display: Display::Colour, ..Settings::default() }).report;
        let screen = report.machines[0].memory.last().unwrap();
        assert_eq!((report.pictures_resident, screen.start), (true, Target::COLOUR.end), "{name}");
    }
}
