use crate::formats::{Encoding, File, Project, add_files, images, project};
use crate::game::art::{Colour, Dither, Image, Overlay, Picture, Source};
use crate::game::language::{EntryKey, Kind, Voice};
use crate::game::{Condition, Display, Facts, Lamp, Settings, Test};
use crate::tests::support::files::{MILL, assert_says, file, illustrated_mill, mill_dat, read, refusal, zip};

pub fn image(width: usize, dither: Dither) -> Image {
    Image { dither, ..Image::from_fn(width, 16, |x, y| [x as u8, y as u8, 7]) }
}

/// Has one of everything that a project keeps.
fn furnished(mut project: Project) -> Project {
    let colours = Some([Colour::Blue, Colour::Red, Colour::Cyan, Colour::White]);
    project.set_facts(Facts { title: "The \"Old\" Mühle".into(), lamp: Lamp::Removed, ..project.game.facts.clone() });
    let game = &mut project.game;
    game.art = illustrated_mill().art;
    game.art.rooms.get_mut(&1).unwrap().colours = colours;
    game.art.rooms.insert(2, Picture { source: Source::Bitmap(image(40, Dither::Diffusion)), colours });
    game.art.close_ups.insert(3, Source::Bitmap(image(256, Dither::None)).into());
    game.art.close_ups.insert(4, game.art.rooms[&1].clone());
    let conditions = vec![Condition { test: Test::Here, argument: 1 }];
    game.art.overlays.push(Overlay {
        room: 2,
        conditions,
        cell: (3, 4),
        image: image(8, Dither::None),
        ..Default::default()
    });
    let texts = [
        (EntryKey::new(Kind::Item, "Leaky bucket"), "Seau percé".into()),
        (EntryKey::new(Kind::Room, "gone"), "parti".into()),
    ];
    texts.into_iter().for_each(|(key, text)| game.languages.set("fr", key, text));
    (game.languages.original, game.languages.voice) = ("en_GB".into(), Voice::Second);
    project.unplaced =
        [("barn", 1), ("shed", 2)].map(|(name, like)| (name.into(), game.art.rooms[&like].clone())).into();
    project.settings = Settings {
        display: Display::Teletext,
        seed: 9.try_into().ok(),
        bar_verbs: vec!["OPEN".into()],
        ..Settings::default()
    };
    project
}

pub fn mill() -> Project {
    furnished(read("mill.sck", MILL).unwrap())
}

#[test]
fn a_project_loses_nothing() {
    for project in [mill(), furnished(read("mill.dat", mill_dat()).unwrap())] {
        let bytes = project::write(&project);
        assert_eq!(read("any name", &bytes).unwrap(), project);
        assert_eq!(project::write(&project), bytes);
    }
}

#[test]
fn a_project_in_format_1_still_opens() {
    assert_eq!(read("mill.zip", include_bytes!("../released/project-1.zip")).unwrap(), mill());
}

#[test]
fn a_later_or_incomplete_project_is_refused_whole() {
    let with = |manifest: &str| zip(&[file("mill/beebsaga.json", manifest), file("mill/game.sck", MILL)]);
    assert_says(&refusal("p.zip", with(r#"{"beebsagaProject": 3, "game": []}"#)), "format 3");
    let incomplete = r#"{"beebsagaProject": 1, "game": "game.sck", "translations": ["fr.po"]}"#;
    assert_says(&refusal("p.zip", with(incomplete)), "fr.po is missing");
    assert_says(&refusal("p.zip", with("{\n\n?")), "beebsaga.json, line 3");
}

#[test]
fn whatever_a_new_picture_displaces_goes_to_the_tray() {
    let mut project = Project { unplaced: Default::default(), ..mill() };
    let png = images::encode(&image(24, Dither::None));
    let files = ["yard.png", "mill.png"].map(|name| file(name, png.clone()));
    assert_eq!(add_files(&mut project, &files, Encoding::Utf8), []);
    let old = [1, 2].map(|room| (format!("from room {room}"), mill().game.art.rooms[&room].clone()));
    assert!(project.unplaced == old.into());
    assert_eq!(add_files(&mut project, &[file("a.txt", "room 1\nbackground red\n")], Encoding::Utf8), []);
    assert!(project.unplaced.contains_key("from room 1 (2)"));
}

fn files_of(project: &Project) -> Vec<File> {
    project::Writer::default().files(project)
}

fn change(files: &mut [File], name: &str, change: impl Fn(&str) -> String) {
    let file = files.iter_mut().find(|file| file.name == name).unwrap();
    file.bytes = change(str::from_utf8(&file.bytes).unwrap()).into();
}

#[test]
fn a_project_s_files_say_what_they_are_and_hold_each_fact_once() {
    let mut project = mill();
    project.game.art.cover = Some(Source::Bitmap(image(9, Dither::None)).into());
    project.walkthroughs =
        [("best", "north\n"), ("Best", "south\n"), ("a/b?", "")].map(|(a, b)| (a.into(), b.into())).into();
    project.notes.push("A note.".into());
    let mut writer = project::Writer::default();
    let files = writer.files(&project);
    let names: Vec<_> = files.iter().map(|file| file.name.as_str()).collect();
    for name in
        ["game.sck", "title.png", "pictures/mill.png", "overlays/mill.png", "tray/shed.png", "walkthroughs/Best.txt"]
    {
        assert!(names.contains(&name), "{names:?}");
    }
    let manifest = String::from_utf8_lossy(&files.last().unwrap().bytes);
    assert!(
        !manifest.contains("Mühle") && !manifest.contains("removed") && manifest.contains("\"hatch\""),
        "{manifest}"
    );
    assert_eq!(writer.files(&project), files);
    assert_eq!(project::unzip(&project::zip(&files)).as_ref(), Ok(&files));
    assert_eq!(project::from_files(files), Ok(project));
}

#[test]
fn pictures_keep_their_rooms_when_the_folder_s_source_is_edited() {
    let (before, mut files) = (mill(), files_of(&mill()));
    change(&mut files, "game.sck", |source| {
        let source = source.replace("room yard", "item gate \"Gate\" nowhere\nroom lane \"lane\"\nroom yard");
        source.replace("Mühle", "Mill").replace("lamp removed", "lamp kept")
    });
    files.push(file("pictures/lane.png", images::encode(&image(5, Dither::Ordered))));
    let Project { game, notes, .. } = project::from_files(files).unwrap();
    assert_eq!((game.facts.title.as_str(), game.facts.lamp, notes), ("The \"Old\" Mill", Lamp::Kept, vec![]));
    assert!(before.game.art.rooms.iter().all(|(room, picture)| game.art.rooms[&(room + 1)] == *picture));
    assert_eq!(game.art.rooms[&1].source, Source::Bitmap(image(5, Dither::Ordered)));
    assert_eq!((game.art.overlays[0].room, game.art.overlays[0].conditions[0].argument), (3, 2));
}

#[test]
fn a_picture_whose_room_has_gone_from_the_folder_s_source_waits_and_is_named() {
    let mut files = files_of(&mill());
    change(&mut files, "game.sck", |source| source.replace("room mill", "room hall").replace(" mill\n", " hall\n"));
    change(&mut files, "pictures.txt", |text| text.replace("room cellar", "room vault"));
    let project = project::from_files(files).unwrap();
    assert!(project.game.art.rooms.keys().eq(&[1, 3, 4]) && project.game.art.overlays.is_empty());
    assert!(project.unplaced.keys().eq(["barn", "mill", "shed", "vault"]) && project.unplaced_overlays.len() == 1);
    assert_says(&project.notes.join(" "), "\"vault\" is not shown");
}

#[test]
fn rooms_keep_their_pictures_whatever_their_names() {
    let names =
        ["hall", "Hall", "con", "a b#c", "7", "room-1", "close-up-1", "../up", "salle à", "twin", "twin", "title"];
    let source: String = names.iter().map(|name| format!("room \"{name}\" \"text\"\n")).collect();
    let drawing = illustrated_mill().art.rooms[&1].clone();
    for drawn in [false, true] {
        let mut project = read("odd.sck", &source).unwrap();
        for room in 1..=names.len() {
            let picture = if drawn { drawing.clone() } else { Source::Bitmap(image(room, Dither::Ordered)).into() };
            project.game.art.rooms.insert(room as u16, picture);
        }
        assert_eq!(read("odd.zip", project::write(&project)), Ok(project));
    }
}

#[test]
fn a_draft_with_errors_is_kept_but_is_never_passed_over_for_a_disc() {
    for project in [mill(), furnished(read("mill.dat", mill_dat()).unwrap())] {
        let project = Project { draft: Some(format!("{MILL}\nroom")), ..project };
        let mut files = files_of(&project);
        assert_says(&refusal("p.zip", project::zip(&files)), "p.zip/game.sck, line ");
        assert_eq!(project::from_files(files.clone()).as_ref(), Ok(&project));

        change(&mut files, "game.sck", |_| MILL.to_owned());
        let mended = read("p.zip", project::zip(&files)).unwrap();
        assert_eq!((mended.draft, mended.game.art.rooms), (None, project.game.art.rooms));
    }
}

#[test]
fn the_least_manifest_leaves_the_source_its_facts() {
    let source = format!("#beebsaga title \"Mine\"\n#beebsaga lamp removed\n{MILL}");
    for version in 1..=2 {
        let manifest = format!(r#"{{"beebsagaProject": {version}, "game": "game.sck"}}"#);
        let game =
            read("p.zip", zip(&[file("beebsaga.json", manifest), file("game.sck", source.as_str())])).unwrap().game;
        assert_eq!((game.facts.title.as_str(), game.facts.lamp), ("Mine", Lamp::Removed));
    }
}
