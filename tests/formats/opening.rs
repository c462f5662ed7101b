use super::carriers;
use crate::formats::stamp::{self, Product};
use crate::formats::{Encoding, File, Format, Opened, add_files, images, open};
use crate::game::art::Image;
use crate::tests::support::files::{MILL, assert_says, file, illustrated_mill, mill_dat, read, refusal, zip};

const OTHER: &str = "room cave \"cave\" exit north pit\nroom pit \"pit\"";

fn opened(files: &[File]) -> Opened {
    open(files, Encoding::Utf8)
}

fn png() -> Vec<u8> {
    images::encode(&Image::from_fn(256, 96, |x, _| [x as u8, 0, 0]))
}

fn snapshot() -> File {
    file("pictures.sna", carriers::sna(&carriers::spectrum_memory(&illustrated_mill())))
}

fn illustrated_rooms(opened: &Opened) -> Vec<Vec<u16>> {
    opened.games.iter().map(|project| project.game.art.rooms.keys().copied().collect()).collect()
}

#[test]
fn contents_decide_and_the_name_gives_only_the_title() {
    let source = read("games/the_old-mill.dat", MILL).unwrap();
    assert_eq!((source.format, source.game.facts.title.as_str()), (Format::Sck, "The Old Mill"));
    assert_eq!(read("mill.sna", mill_dat()).unwrap().format, Format::Dat);
    assert_eq!(read("mill.dat", zip(&[file("x.png", MILL)])).unwrap().format, Format::Sck);
}

#[test]
fn a_snapshot_gives_its_pictures_to_the_same_game_only() {
    let opened = opened(&[file("mill.dat", mill_dat()), file("other.sck", OTHER), snapshot()]);
    assert_eq!(illustrated_rooms(&opened), [vec![1, 2, 3, 4, 5], vec![], vec![1, 2, 3, 4, 5]]);
    assert_says(&opened.games[0].notes[0], "pictures.sna");

    let mut other = opened.games[1].clone();
    assert_says(&add_files(&mut other, &[snapshot()], Encoding::Utf8)[0].message, "other rooms");
    assert_eq!(other, opened.games[1]);
}

#[test]
fn a_bare_block_of_pictures_can_be_added() {
    let mut project = read("mill.dat", mill_dat()).unwrap();
    let block = file("block", carriers::picture_block(&illustrated_mill()));
    assert_eq!(add_files(&mut project, &[block], Encoding::Utf8), []);
    assert_eq!(project.game.art, illustrated_mill().art);
}

#[test]
fn each_game_in_a_zip_gets_the_pictures_beside_it() {
    let inner = zip(&[file("other.sck", OTHER), file("pit.png", png())]);
    let outer = zip(&[
        file("mill/game.sck", MILL),
        file("mill/art/loft.png", png()),
        file("__MACOSX/mill/._game.sck", *b"\0\x05\x16\x07"),
        file("readme.txt", "Two games.\n1 is a mill."),
        file("more.zip", inner),
    ]);
    let opened = opened(&[file("games.zip", outer.clone())]);
    assert_eq!((illustrated_rooms(&opened), opened.problems), (vec![vec![3], vec![2]], vec![]));
    assert_says(&refusal("games.zip", outer), "games.zip/mill/game.sck, games.zip/more.zip/other.sck");
}

#[test]
fn among_games_in_one_folder_a_picture_goes_by_its_name_or_not_at_all() {
    let opened = opened(&[
        file("mill.sck", MILL),
        file("other.sck", OTHER),
        file("other-room2.png", png()),
        file("1.png", png()),
    ]);
    assert_eq!(illustrated_rooms(&opened), [vec![], vec![2]]);
    assert_says(&opened.problems[0].to_string(), "1.png: this could be for any of several games");
}

#[test]
fn a_bad_file_does_not_stop_the_rest() {
    let opened =
        opened(&[file("2.png", &png()[..60]), file("mill.sck", MILL), file("1.png", png()), file("b.dat", "1 2")]);
    assert_eq!(illustrated_rooms(&opened), [vec![1]]);
    assert_eq!(opened.problems.iter().map(|problem| problem.file.as_str()).collect::<Vec<_>>(), ["b.dat", "2.png"]);
}

#[test]
fn pictures_with_no_game_are_handed_back_for_the_loaded_one() {
    let spare = opened(&[file("art.zip", zip(&[file("cellar.png", png())]))]).spare;
    let mut project = read("mill.sck", MILL).unwrap();
    assert_eq!(add_files(&mut project, &spare, Encoding::Utf8), []);
    assert!(project.game.art.rooms.contains_key(&5));
    assert_says(&refusal("cellar.png", png()), "needs a game");
}

#[test]
fn other_files_are_turned_down_in_words_that_cannot_drive_a_terminal() {
    assert_says(&refusal("notes.txt", "Go north."), "not a game");
    assert_says(&refusal("games.gz", b"\x1f\x8b\x08\0"), "gzip");
    assert!(!refusal("a\x1b[2J.sck", "room \x1b[2J").contains('\x1b'));
}

#[test]
fn an_image_with_no_place_of_its_own_is_reported_and_kept() {
    let opened =
        opened(&[file("mill.sck", MILL), file("1.png", png()), file("yard.png", png()), file("sky.png", png())]);
    assert_eq!(opened.games[0].unplaced.keys().collect::<Vec<_>>(), ["sky", "yard"]);
    assert_eq!((illustrated_rooms(&opened), opened.problems.len()), (vec![vec![1]], 2));
}

#[test]
fn a_refusal_names_the_real_cause() {
    let whole = zip(&[file("mill.sck", MILL)]);
    assert_says(&refusal("g.zip", &whole[..whole.len() / 2]), "this zip is cut short");
    assert_says(&refusal("g.zip", zip(&[file("a.txt", "Hello"), file("b.txt", "Bye")])), "no game in this zip");
    assert_says(&refusal("g.zip", zip(&[])), "no game in this zip");
    assert_says(&refusal("g.zip", zip(&[file("1.png", png())])), "no game here");
    assert_says(&refusal("g.sp", [0x53, 0x50, 0, 0xc0, 0, 0x40]), ".szx, .tzx, .z80");
    let files = [file("mill.sck", MILL), file("yard.png", ""), file("loft.bmp", *b"BM\x36\0\0\0")];
    let problems: Vec<_> = opened(&files).problems.iter().map(ToString::to_string).collect();
    assert_eq!(problems.len(), 2);
    assert_says(&problems.join("\n"), "yard.png: this file is empty");
    assert_says(&problems.join("\n"), "loft.bmp: this ");
}

#[test]
fn a_table_of_numbers_beside_a_game_is_no_game() {
    let table = "1 20 300 4000\n2 21 301 4001\n3 22 302 4002\n4 23 303 4003\n";
    for name in ["sizes.tsv", "sizes.dat"] {
        let opened = opened(&[file("mill.dat", mill_dat()), file(name, table)]);
        assert_eq!((opened.choose(), opened.problems), (Ok(0), vec![]), "{name}");
    }
    assert_says(&refusal("sizes.dat", table), "the header claims");
}

#[test]
fn a_title_image_is_the_cover_and_a_walkthrough_goes_with_its_game() {
    let files = [file("g/mill.sck", MILL), file("g/Title.PNG", png()), file("g/walkthroughs/best.txt", "north\r\n")];
    let project = opened(&files).only_game().unwrap();
    assert!(project.game.art.cover.is_some() && project.unplaced.is_empty() && project.notes.is_empty());
    assert_eq!(project.walkthroughs, [("best".into(), "north\n".into())].into());
}

#[test]
fn the_best_release_of_each_game_is_known() {
    let other = file("other.sck", OTHER);
    assert_eq!(opened(&[snapshot(), file("mill.dat", mill_dat()), other]).best_releases(), [false, true, true]);
}

#[test]
fn a_sampler_is_no_release_of_its_whole_game() {
    let Some(folder) = crate::tests::support::outside::shared("games") else { return };
    let files = ["adv01.dat", "sampler1.dat"].map(|name| file(name, std::fs::read(folder.join(name)).unwrap()));
    assert_eq!(opened(&files).best_releases(), [true, true]);
}

#[test]
fn a_stamp_holds_until_its_file_is_changed() {
    let text = || b"one\ntwo\n".to_vec();
    let files = [
        (Product::Dat, text()),
        (Product::Html, text()),
        (Product::Png, png()),
        (Product::Zip, zip(&[file("a.sck", MILL)])),
    ];
    for (product, bytes) in files {
        assert_eq!(stamp::product_of(&bytes), None);
        let mut stamped = stamp::stamped(product, bytes);
        assert_eq!(stamp::product_of(&stamped), Some(product));
        assert_eq!(stamp::product_of(&[&stamped[..], b"more"].concat()), None);
        match product {
            Product::Png => assert_eq!(images::decode(&stamped), images::decode(&png())),
            Product::Zip => assert!(read("a.zip", &stamped).is_ok()),
            _ => assert_eq!(
                stamp::product_of(String::from_utf8_lossy(&stamped).replace('\n', "\r\n").as_bytes()),
                Some(product)
            ),
        }
        stamped[1] ^= 1;
        assert_eq!(stamp::product_of(&stamped), None);
    }
}
