use super::projects::{image, mill};
use crate::formats::{Project, project, sck};
use crate::game::art::{Colour, Dither, Drawing, Overlay, Picture, Slot, Source};
use crate::game::{Condition, Facts, HintSetting, Inks, Lamp, Test};
use crate::tests::support::files::{MILL, assert_says, read};
use std::sync::LazyLock;

static SOURCE: LazyLock<String> = LazyLock::new(|| mill().source_text());

#[test]
fn pictures_follow_their_rooms_through_edits() {
    let (before, mut project) = (mill(), mill());
    project.edit(&SOURCE.replace("room yard", "item gate \"Gate\"\nroom lane \"lane\"\nroom yard")).unwrap();
    assert_eq!(project.game.art.rooms[&3], before.game.art.rooms[&2]);
    assert_eq!((project.game.art.overlays[0].room, project.game.art.overlays[0].conditions[0].argument), (3, 2));

    project.edit(&SOURCE).unwrap();
    project
        .edit(
            &SOURCE
                .replace("room bank", "room river")
                .replace("east bank", "east river")
                .replace("at bank", "at river"),
        )
        .unwrap();
    assert_eq!(project.game.art, before.game.art, "a renamed room keeps its picture");

    project.edit(&SOURCE.replace("room cellar \"damp cellar\"", "").replace("goto cellar", "")).unwrap();
    assert!(!project.game.art.rooms.contains_key(&5) && project.unplaced.contains_key("cellar"));
    project.edit(&SOURCE).unwrap();
    assert_eq!(project, before, "a room that comes back gets its picture back");
}

const HATCH: &str = "item hatch \"Hatch marked `Keep out`\"";

fn without_hatch(source: &str) -> String {
    source.replace(HATCH, "").replace("when here hatch", "")
}

/// The mill's overlay, which needs the hatch, is now drawn between two that need the cellar.
fn overlaid_mill() -> Project {
    let mut project = mill();
    let overlays = &mut project.game.art.overlays;
    let flag = vec![Condition { test: Test::FlagSet, argument: 1 }];
    overlays.insert(0, Overlay { room: 5, conditions: flag, ..overlays[0].clone() });
    overlays.push(Overlay { conditions: vec![Condition { test: Test::NotAt, argument: 5 }], ..overlays[1].clone() });
    project
}

#[test]
fn an_overlay_waits_for_its_room_or_item_and_returns_to_its_place() {
    let (before, mut project) = (overlaid_mill(), overlaid_mill());
    let without_cellar = SOURCE.replace("room cellar \"damp cellar\"", "").replace("goto cellar", "");
    project.edit(&without_hatch(&SOURCE)).unwrap();
    assert_eq!(project.game.art.overlays.len(), 2);
    assert_says(&project.remarks()[0].finding.message, "an item called \"hatch\"");

    project.edit(&without_hatch(&without_cellar)).unwrap();
    assert_eq!((project.game.art.overlays.len(), project.awaited_names().len()), (0, 2));
    project = read("mill.zip", project::write(&project)).unwrap();
    project.edit(&without_cellar).unwrap();
    assert_eq!(project.game.art.overlays, before.game.art.overlays[1..2]);
    project.edit(&SOURCE).unwrap();
    assert_eq!(project, before);
}

#[test]
fn waiting_overlays_go_with_their_picture_from_the_tray_to_another_room() {
    let mut project = overlaid_mill();
    let cellars = project.game.art.overlays[0].clone();
    project.game.art.rooms.insert(5, Source::Lines(Drawing::blank()).into());
    project.edit(&SOURCE.replace("room cellar \"damp cellar\"", "").replace("goto cellar", "")).unwrap();
    project.swap_pictures(&Slot::Spare("cellar".into()), &Slot::Room(4));
    assert_eq!(project.game.art.overlays[0], Overlay { room: 4, ..cellars });
    assert_eq!((project.game.art.overlays.len(), project.unplaced_overlays.len()), (2, 1));
}

#[test]
fn a_waiting_overlay_follows_its_room_through_a_renaming_and_a_move() {
    let mut project = mill();
    let renamed = SOURCE.replace("room mill", "room hall").replace(" mill\n", " hall\n");
    let moved = renamed.replace("room yard", "room lane \"lane\"\nroom yard");
    for source in [&*SOURCE, &renamed, &moved] {
        project.edit(&without_hatch(source)).unwrap();
    }
    project.edit(&moved).unwrap();
    assert_eq!(project.game.art.overlays, [Overlay { room: 3, ..mill().game.art.overlays[0].clone() }]);
}

#[test]
fn an_edit_never_drops_a_picture_from_the_tray() {
    let mut project = mill();
    let spare = Picture::from(Source::Bitmap(image(24, Dither::None)));
    project.unplaced.insert("cellar".into(), spare.clone());
    project.edit(&SOURCE).unwrap();
    assert_eq!(project.unplaced["cellar"], spare);

    project.edit(&SOURCE.replace("room cellar \"damp cellar\"", "").replace("goto cellar", "")).unwrap();
    assert_eq!([&project.unplaced["cellar (2)"], &project.unplaced["cellar"]], [&spare, &mill().game.art.rooms[&5]]);
}

#[test]
fn a_faulty_edit_changes_nothing() {
    let mut project = mill();
    assert!(project.edit("room").is_err());
    assert_eq!(project, mill());
}

fn unusual_facts() -> Facts {
    Facts {
        title: "The \"Old\" Mühle".into(),
        author: "A. Miller # and son".into(),
        year: "1983".into(),
        blurb: "Two\nlines".into(),
        inks: Inks { paper: Colour::Blue, room: Colour::Green, reply: Colour::Yellow, typed: Colour::White },
        lamp: Lamp::Removed,
        joins_messages: true,
        hints: HintSetting::Off,
    }
}

#[test]
fn setting_facts_edits_their_lines_and_nothing_else() {
    let mut project = read("mill.sck", MILL).unwrap();
    project.set_facts(unusual_facts());
    let source = project.source_text();
    assert!(source.ends_with(MILL));
    assert_eq!(sck::read(&source).unwrap().game, project.game);
    assert_eq!(sck::read(&sck::write(&project.game)).unwrap().game.facts, unusual_facts());

    project.set_facts(Facts { author: "Nobody".into(), hints: HintSetting::On, ..unusual_facts() });
    assert_eq!(project.source_text(), source.replace("A. Miller # and son", "Nobody").replace("hints off", "hints on"));
    project.edit(MILL).unwrap();
    assert_eq!(project.game.facts, Facts { title: "Mill".into(), ..Facts::default() });
}

#[test]
fn facts_can_be_set_in_source_that_has_errors() {
    let new = Facts { title: "New".into(), year: "1984".into(), ..Facts::default() };
    let source = sck::with_facts("rom\n#beebsaga title Old # a note\nroom", &Facts::default(), &new);
    assert_eq!(source, "rom\n#beebsaga title \"New\" # a note\n#beebsaga year \"1984\"\nroom");
}

#[test]
fn the_winning_mark_is_on_the_line_that_ends_the_game_and_is_written_back() {
    let game = sck::read("room a a action x: look look look look win action y: game_over").unwrap().game;
    let back = sck::read(&sck::write(&game)).unwrap().game;
    for game in [game, back] {
        assert_eq!(game.actions.iter().map(|action| action.wins).collect::<Vec<_>>(), [false, true, false]);
    }
}
