//! The text files that go with a game: `.po` translations, and line pictures.

use crate::formats::{Encoding, ReadError, drawings, po};
use crate::game::art::{Colour, Drawing, Picture, Point, Source, Stroke};
use crate::game::language::{EntryKey, Kind, Progress, Translation, entries};
use crate::tests::support::example;
use crate::tests::support::example::lighthouse;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const HEADER: &str = "msgid \"\"\nmsgstr \"Language: de\\nContent-Type: text/plain; charset=UTF-8\\n\"\n";
const DOOR: &str = "msgctxt \"item\"\nmsgid \"Open door\"\nmsgstr \"Offene Tür\"\n";

fn read(bytes: impl AsRef<[u8]>) -> Result<Translation, ReadError> {
    po::read("game.po", bytes.as_ref(), Encoding::Utf8)
}

fn latin_1(text: &str) -> Vec<u8> {
    text.chars().map(|character| character as u8).collect()
}

#[test]
fn a_template_has_every_kind_of_text_with_its_context() {
    let template = po::write(&lighthouse(), None);
    assert!(po::is_po(template.as_bytes()));
    for kind in Kind::ALL {
        assert!(template.contains(&format!("msgctxt \"{}\"", kind.name())), "{kind:?}");
    }
    assert!(template.contains("shown after EXAMINE BOAT.\nmsgctxt \"message\"\nmsgid \"Under the mailbag"));
    assert!(read(&template).unwrap_err().message.contains("names no language"));
    assert_eq!(po::read("gannet-rock.pt_BR.po", template.as_bytes(), Encoding::Utf8), Ok(Translation::new("pt_BR")));
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = format!("{HEADER}\n{DOOR}");
    let utf_16 = [0xfeff].into_iter().chain(clean.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let variants: [Vec<u8>; 6] = [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into(),
        format!("#. Title\n\n{HEADER}{}", DOOR.trim_end()).replace('\n', "  \n\t").into(),
        clean.replace("Offene ", "Offene \"\n\"").into(),
        clean.replace("UTF-8", "ISO-8859-1").into(),
        latin_1(&clean.replace("UTF-8", "ISO-8859-1")),
        utf_16,
    ];
    let expected = read(&clean).unwrap();
    assert_eq!(expected.get(&EntryKey::new(Kind::Item, "Open door")), Some("Offene Tür"));
    for (number, variant) in variants.iter().enumerate() {
        assert!(po::is_po(variant), "variant {number}");
        assert_eq!(read(variant).as_ref(), Ok(&expected), "variant {number}");
    }
}

#[test]
fn a_fault_is_named_with_its_line() {
    let faults = [
        (DOOR.replace("Tür\"", "Tür"), 5, "no closing quote"),
        (DOOR.replace("Tür", "\"Tür\""), 5, "must be written"),
        (DOOR.replace("msgstr", "msgid"), 5, "expected msgstr"),
        (DOOR.replace("item", "thing"), 3, "needs a msgctxt"),
        (format!("{DOOR}{}", DOOR.replace("Tür", "Tor")), 6, "translated twice"),
        (DOOR.replace("msgstr \"Offene Tür\"\n", ""), 3, "ends before"),
    ];
    for (entry, line, part) in faults {
        let error = read(format!("{HEADER}{entry}")).unwrap_err();
        assert_eq!((error.span.unwrap().line, error.message.contains(part)), (line, true), "{error}");
    }
    let other_charset = read(latin_1(&format!("{HEADER}{DOOR}").replace("UTF-8", "ISO-8859-2"))).unwrap_err();
    assert!(other_charset.message.contains("\"ISO-8859-2\", which we do not read"), "{other_charset}");
    assert!(read(latin_1(&format!("{HEADER}{DOOR}"))).unwrap_err().wrong_encoding);
}

#[test]
fn fuzzy_and_missing_entries_are_counted_as_untranslated() {
    let game = lighthouse();
    let fuzzy = format!("#, fuzzy\n{}", DOOR.replace("Open", "Locked"));
    let file = format!("{}{fuzzy}{DOOR}{}", HEADER.replace("de", "nl"), DOOR.replace("Open", "Trap"));
    let expected = Progress { translated: 1, untranslated: entries(&game).len() - 1, unused: 1, unchecked: 1 };
    assert_eq!(read(file).unwrap().progress(&game), expected);
}

#[test]
fn a_faulty_drawing_is_named_and_changes_nothing() {
    let mut game = lighthouse();
    let art = game.art.clone();
    for (statement, part) in [("line 0,0 9,96", "no point"), ("fill pink 1,1", "no colour"), ("room 99", "no room")] {
        let error = drawings::read(&mut game, &[], &format!("room 1\nbackground red\n{statement}")).unwrap_err();
        assert_eq!((error.span.unwrap().line, error.message.contains(part)), (3, true), "{error}");
    }
    assert!(game.art == art);
}

fn picture() -> impl Strategy<Value = Picture> {
    let colour = || any::<u8>().prop_map(Colour::from_bbc);
    let stroke = (0..3, any::<u8>(), 0..96u8, colour()).prop_map(|(kind, x, y, colour)| {
        [Stroke::Move(Point { x, y }), Stroke::Line(Point { x, y }), Stroke::Fill(Point { x, y }, colour)]
            [kind as usize]
    });
    let parts = (colour(), prop::collection::vec(stroke, 0..20), prop::option::of([(); 4].map(|()| colour())));
    parts.prop_map(|(background, strokes, colours)| Picture {
        source: Source::Lines(Drawing { background, strokes, ..Drawing::default() }),
        colours,
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_translation_comes_back_from_its_file(texts in prop::collection::vec(("[a-z\"\\\\\n é#]{1,9}", "[\t-\r -~é“]{1,20}"), 0..6)) {
        let mut game = lighthouse();
        for (original, text) in texts {
            game.languages.set("fr", EntryKey::new(Kind::Message, original), text);
        }
        prop_assert_eq!(&read(po::write(&game, Some("fr"))).unwrap(), game.languages.translation("fr").unwrap());
    }

    #[test]
    fn a_file_that_is_cut_anywhere_is_read_or_refused_with_a_reason(cut in 0..120usize, junk in "[\"\\\\\nm#é]{0,4}") {
        let file = format!("{HEADER}{DOOR}");
        let outcome = read([&file.as_bytes()[..cut], junk.as_bytes()].concat());
        prop_assert!(outcome.map_or_else(|error| !error.message.is_empty(), |read| read.texts.len() <= 1));
    }

    #[test]
    fn any_drawing_comes_back_from_its_text(room in picture(), close_up in picture()) {
        let mut game = example::from_source("room hut \"hut\"");
        let mut copy = game.clone();
        game.art.rooms.insert(1, room);
        game.art.close_ups.insert(7, close_up);
        let text = drawings::write(&game.art, &[]);
        prop_assert!(drawings::is_drawings(&text));
        drawings::read(&mut copy, &[], &text).unwrap();
        prop_assert_eq!(copy.art, game.art);
    }
}
