//! Nothing that a translator wrote is lost, by an import, an edit of the game or a trip through a file.

use crate::formats::{Encoding, Project, po, project};
use crate::game::language::{EntryKey, EntryStatus, Kind, Translation};
use crate::tests::support::files::{assert_says, compile, read};

const SOURCE: &str = r#"wordlen 4 room hut "damp hut" item chest "Locked chest"
action sing: print "The echo sings back." print "Nobody claps." print "O.K."
"#;
const FRENCH: &str = r#"# The hut, in French.
msgid ""
msgstr "Language: fr\nLast-Translator: A translator\n"

# ask the author
#, fuzzy
msgctxt "item"
msgid "Locked chest"
msgstr "Coffre verrouillé"

# hard to say
msgctxt "room"
msgid "I'm in a damp hut"
msgstr ""

msgctxt "message"
msgid "The echo sings back."
msgstr "L'écho répond."

msgctxt "verb"
msgid "SING"
msgstr "CHANTER"

#~ msgctxt "message"
#~ msgid "Long gone."
#~ msgstr "Parti."
"#;

fn translation(file: &str) -> Translation {
    po::read("fr.po", file.as_bytes(), Encoding::Utf8).unwrap()
}

fn translated() -> Project {
    let mut project = read("hut.sck", SOURCE).unwrap();
    project.game.languages.add(translation(FRENCH));
    project
}

fn entry<'t>(translation: &'t Translation, kind: Kind, original: &str) -> Option<(&'t str, EntryStatus)> {
    translation.texts.get(&EntryKey::new(kind, original)).map(|text| (text.text.as_str(), text.status))
}

fn french(project: &Project) -> &Translation {
    &project.game.languages.translations[0]
}

#[test]
fn guesses_comments_and_headers_survive_a_file_and_a_project() {
    let mut project = translated();
    project.edit(&SOURCE.replace("sings back", "sings right back")).unwrap();
    let file = po::write(&project.game, Some("fr"));
    for part in ["# The hut, in", "Last-Translator: A", "# ask the author", "# hard to say", "verrouillé", "Parti."] {
        assert_says(&file, part);
    }
    assert_eq!(translation(&file), *french(&project));
    assert_eq!(french(&read("hut.zip", project::write(&project)).unwrap()), french(&project));
    assert_eq!(french(&project).get(&EntryKey::new(Kind::Item, "Locked chest")), None, "a guess is not shown");
}

#[test]
fn an_import_adds_to_a_language_and_erases_nothing() {
    let mut project = translated();
    let newer = r#"msgctxt "item" | msgid "Locked chest" | msgstr "Coffre fermé" | msgctxt "verb" | msgid "SING" | msgstr ""
        #, fuzzy | msgctxt "message" | msgid "The echo sings back." | msgstr "Un écho?""#;
    project.game.languages.add(translation(&newer.replace('|', "\n")));
    let mut expected = translation(FRENCH);
    expected.set(EntryKey::new(Kind::Item, "Locked chest"), "Coffre fermé".into());
    assert_eq!(*french(&project), expected);
}

#[test]
fn a_reworded_text_or_a_new_synonym_keeps_its_translation_marked_to_be_checked() {
    let mut project = translated();
    project.edit(&(SOURCE.replace("sings back.", "sings right back!") + "verbgroup sing chant")).unwrap();
    assert_eq!(
        french(&project).get(&EntryKey::new(Kind::Message, "The echo sings right back!")),
        Some("L'écho répond.")
    );
    assert_eq!(entry(french(&project), Kind::Verb, "SING, CHANT"), Some(("CHANTER", EntryStatus::Reworded)));
    let progress = french(&project).progress(&project.game);
    assert_eq!((progress.unchecked, progress.unused), (3, 1));
    project.edit(SOURCE).unwrap();
    assert_eq!(project, translated());
}

#[test]
fn a_text_that_is_retyped_as_another_is_offered_its_old_translation_but_does_not_show_it() {
    let (mut project, old, new) = (translated(), "The echo sings back.", "Tiles fall from above.");
    let texts = (1..old.len()).rev().map(|end| &old[..end]).chain((1..=new.len()).map(|end| &new[..end]));
    for text in texts {
        project.edit(&SOURCE.replace(old, text)).unwrap();
    }
    assert_eq!(entry(french(&project), Kind::Message, new), Some(("L'écho répond.", EntryStatus::Fuzzy)));
    assert_eq!(entry(french(&project), Kind::Message, old), Some(("L'écho répond.", EntryStatus::Done)));
    assert_eq!(french(&project).texts.len(), translation(FRENCH).texts.len() + 1, "no step on the way is kept");
    project.edit(SOURCE).unwrap();
    assert_eq!(project, translated());
}

#[test]
fn merging_a_file_with_a_changed_game_guesses_as_msgmerge_does_and_then_changes_no_more() {
    let game = compile(&(SOURCE.replace("sings back.", "sings right back!") + "verbgroup sing chant"));
    let merge = |code, old: &str| po::merge(&game, code, "hut.po", old.as_bytes(), Encoding::Utf8);
    let file = merge(Some("fr"), FRENCH).unwrap();
    let merged = translation(&file);
    assert_eq!(
        entry(&merged, Kind::Message, "The echo sings right back!"),
        Some(("L'écho répond.", EntryStatus::Fuzzy))
    );
    assert_eq!(merged.get(&EntryKey::new(Kind::Verb, "SING, CHANT")), Some("CHANTER"));
    assert_says(&file, "#, fuzzy\n#| msgid \"The echo sings back.\"");
    assert_says(&file, "# ask the author");
    assert_eq!(merge(None, &file).unwrap(), file);
    assert_says(&merge(Some("de"), FRENCH).unwrap_err().message, "into Français, not Deutsch");
    assert_eq!(merge(Some("fr"), &FRENCH.replace("CHANTER\"", "CHANTER")).unwrap_err().span.unwrap().line, 22);
    assert_eq!(merge(None, &po::write(&game, None)).unwrap(), po::write(&game, None));
}
