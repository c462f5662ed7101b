//! The tables of machines and displays, which a new machine must be added to.

use crate::beeb::{Config, Model};
use crate::game::Display;
use crate::play::{Descriptor, PlayError, Session};
use crate::target::{MACHINES, Target};
use crate::tests::support::example::{from_source, settings};
use crate::tests::support::playing::quick_build;
use clap::ValueEnum;
use std::collections::BTreeSet;

#[test]
fn the_tables_list_every_model_and_display() {
    assert_eq!(MACHINES.map(|machine| machine.model), Model::ALL);
    assert_eq!(Model::ALL.len(), Model::value_variants().len());
    for &display in Display::value_variants() {
        assert_eq!(Target::of(display).is_none(), display == Display::Auto, "{display}");
    }
    let suffixes = BTreeSet::from(MACHINES.map(|machine| machine.file_suffix));
    assert!(suffixes.len() == MACHINES.len() && MACHINES[1..].iter().all(|machine| !machine.file_suffix.is_empty()));
}

#[test]
fn each_display_plays_on_its_own_machine_and_the_greater_ones_alone() {
    let game = from_source("room hall \"hall\"");
    for target in Target::ALL {
        let (disc, least) = (quick_build(&game, &settings(target.display)).disc, target.machine.model);
        assert_eq!(Descriptor::least_model(&disc, None), least, "{}", target.display);
        for model in Model::ALL {
            let booted = Session::boot_headless(disc.clone(), None, Config { model, ..Config::default() });
            let room = booted.and_then(|mut session| session.settle()).map(|turn| turn.room);
            let expected = if model.rank() < least.rank() { Err(PlayError::NeedsModel(least)) } else { Ok(1) };
            assert_eq!(room, expected, "{} on a {}", target.display, model.name());
        }
    }
}
