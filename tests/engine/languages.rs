//! Games in several languages, from the translator's file to the Beeb's screen.

use crate::beeb::Model;
use crate::build::build;
use crate::codec::font;
use crate::game::language::{
    CodedText, CodedTextOptions, EntryKey, Fault, Kind, Languages, Phrase, Translation, Voice, findings,
};
use crate::game::{Display, Game, Settings};
use crate::play::Status;
use crate::tests::support::example::{
    LANGUAGES, boot, from_source, is_won, lighthouse, settings, switch_on, walkthrough,
};
use std::num::NonZeroU16;

const HUT: &str = r#"wordlen 4
    room hut "hut" exit north yard
    item door "Door" called door
    item key "Key" called key
    room yard "yard" exit south hut
    action open door: print "It creaks."
    action wave: print "Hello.""#;

fn translated(source: &str, code: &str, texts: &[(Kind, &str, &str)]) -> Game {
    let mut game = from_source(source);
    game.languages.add(Translation::new(code));
    texts
        .iter()
        .for_each(|&(kind, original, text)| game.languages.set(code, EntryKey::new(kind, original), text.into()));
    game
}

fn faults(game: &Game, fault: Fault) -> Vec<String> {
    findings(game).into_iter().filter(|finding| finding.fault == fault).map(|finding| finding.message).collect()
}

#[test]
fn the_example_is_whole_and_is_won_in_each_language_whatever_the_dice() {
    let game = lighthouse();
    assert_eq!(findings(&game), []);
    let displays = [Display::Colour, Display::Text, Display::Master, Display::Teletext];
    for (display, seed) in displays.into_iter().zip([1, 77, 4242, 65535]) {
        let machine = switch_on(&game, &Settings { display, seed: NonZeroU16::new(seed), ..Settings::default() });
        for language in LANGUAGES {
            let mut session = machine.clone();
            session.choose_language(language).unwrap();
            for command in walkthrough(language) {
                session.turn(&command).unwrap();
            }
            assert!(is_won(&game, &session), "{language} on {display:?}");
        }
    }
}

#[test]
fn a_bitmap_screen_has_the_accents_and_mode_7_spells_them_out() {
    let game = lighthouse();
    for (display, island) in [(Display::Colour, "Tölpelfelsen"), (Display::Text, "Toelpelfelsen")] {
        assert!(boot(&game, &settings(display), "de").view().contains(island), "{display:?}");
        let notes = build(&game, &settings(display)).unwrap().report.notes.join("\n");
        assert_eq!(notes.contains("ü as ue"), display == Display::Text, "{notes}");
    }
}

#[test]
fn a_game_saved_in_one_language_restores_in_another() {
    let game = lighthouse();
    let mut french = boot(&game, &settings(Display::Text), "fr");
    for command in walkthrough("fr")[..20].iter().map(String::as_str).chain(["SAVE 2"]) {
        french.turn(command).unwrap();
    }
    let mut german = boot(&game, &settings(Display::Text), "de");
    german.machine_mut().insert_disc(french.machine().disc().cloned());
    german.turn("RESTORE 2").unwrap();
    assert_eq!(german.state(), french.state());
    assert!(german.view().starts_with("Ich bin in der Kueche"), "{}", german.view());
}

#[test]
fn a_word_is_typed_with_or_without_its_accents_and_the_rest_falls_back() {
    let game = translated(HUT, "de", &[(Kind::Verb, "OPEN", "öffne"), (Kind::Noun, "DOOR", "Tür")]);
    let mut session = boot(&game, &settings(Display::Colour), "de");
    for command in ["öffne tür", "OFFNE TUR", "oeffne tuer"] {
        assert_eq!(session.turn(command).unwrap().text.trim(), "It creaks.", "{command}");
    }
    assert_eq!(session.turn("open door").unwrap().text.trim(), "Das Wort \"open\" kenne ich nicht.");
    assert_eq!(session.turn("get alles").unwrap().carried, [0, 1]);
    session.turn("n").unwrap();
    assert!(session.view().starts_with("I'm in a yard\nAusgänge: Süden."), "{}", session.view());
}

#[test]
fn the_engine_can_say_you() {
    let mut game = from_source(HUT);
    game.languages.voice = Voice::Second;
    let mut session = boot(&game, &settings(Display::Text), "en");
    assert!(session.view().starts_with("You are in a hut"), "{}", session.view());
    assert_eq!(session.turn("east").unwrap().text.trim(), "You can't go in that direction.");
}

#[test]
fn curly_quotes_dashes_and_pounds_come_out_right() {
    let game = from_source(&HUT.replace("Hello.", "“It’s £5 – no more.”"));
    let said = |display| boot(&game, &settings(display), "en").turn("wave").unwrap().text;
    assert_eq!(said(Display::Colour).trim(), "“It’s £5 – no more.”");
    assert_eq!(said(Display::Text).trim(), "\"It's £5 - no more.\"");
}

#[test]
fn text_can_hold_the_name_a_line_break_and_a_fresh_page() {
    let game = from_source(&HUT.replace("Hello.", r"Hello, {name}!\nWait.{page}Done, {name}."));
    for display in [Display::Text, Display::Colour] {
        let mut session = boot(&game, &settings(display), "en");
        assert_eq!(session.take_text().trim(), "What is your name?");
        session.turn("  ").unwrap();
        session.turn(" Ada Augusta King-Noel").unwrap();
        session.take_text();
        session.type_text("wave\n");
        while session.advance(100_000) != Status::PageWait {
            assert!(session.position().is_none(), "there was no wait");
        }
        assert_eq!(session.take_text().trim(), "Hello, Ada Augusta Kin!\nWait.");
        session.settle().unwrap();
        assert_eq!(session.take_text().trim(), "Done, Ada Augusta Kin.");
    }
}

#[test]
fn a_game_that_uses_none_of_this_pays_nothing() {
    let with_translations = lighthouse();
    let game = Game { languages: Languages::default(), ..with_translations.clone() };
    let plain = build(&game, &settings(Display::Colour)).unwrap();
    let is_extra = |label: &&String| ["password", "bar_", "player_name"].iter().any(|part| label.contains(part));
    assert_eq!(plain.labels(Model::B).keys().find(is_extra), None);

    let english_alone = Settings { language: Some("en".into()), ..settings(Display::Colour) };
    assert!(build(&with_translations, &english_alone).unwrap().disc.image() == plain.disc.image());
    let coded_text = CodedText::new(&game, &CodedTextOptions { phrases: Phrase::ALL, ..Default::default() }).unwrap();
    assert_eq!(
        font::OwnGlyphs::new(std::slice::from_ref(&coded_text), crate::target::Target::COLOUR).codes.start,
        b' ',
        "there is no glyph below ASCII"
    );
}

#[test]
fn only_the_glyphs_that_a_language_uses_are_shipped() {
    let game = translated(HUT, "es", &[(Kind::Message, "Hello.", "¡Señor, señor! 你")]);
    let coded_text = CodedText::new(&game, &CodedTextOptions { language: Some("es"), ..Default::default() }).unwrap();
    assert_eq!(
        font::OwnGlyphs::new(std::slice::from_ref(&coded_text), crate::target::Target::COLOUR).codes.start,
        b' ' - 2
    );
    assert!(coded_text.messages.iter().any(|message| coded_text.read(message).trim() == "¡Señor, señor! Ni"));
    assert_eq!(faults(&game, Fault::Character).len(), 1);
}

#[test]
fn a_garbled_translation_is_found_and_never_reaches_a_disc() {
    let game = translated(HUT, "de", &[(Kind::Item, "Door", "HolztÃ¼r")]);
    assert!(faults(&game, Fault::Garbled)[0].contains("Holztür"));
    assert!(build(&game, &settings(Display::Text)).err().unwrap().to_string().contains("wrong encoding"));
}

#[test]
fn a_lost_or_misspelt_placeholder_is_found() {
    let source = HUT.replace("Hello.", "Hello, {name}.");
    let score = Phrase::Score.english();
    let texts = [
        (Kind::Message, "Hello, {name}.", "Bonjour."),
        (Kind::Message, "It creaks.", "Elle grince, {nom}."),
        (Kind::Engine, score, "{score} pour {treasures}"),
    ];
    let found = faults(&translated(&source, "fr", &texts), Fault::Placeholder).join("\n");
    for part in ["has lost {name}", "has {nom}", "in order"] {
        assert!(found.contains(part), "{found}");
    }
}

#[test]
fn words_that_collide_once_cut_are_found() {
    let texts = [
        (Kind::Noun, "DOOR", "Schloss"),
        (Kind::Noun, "KEY", "Schlüssel"),
        (Kind::Verb, "OPEN", "mach auf"),
        (Kind::Verb, "WAVE", "nortiere"),
    ];
    let found = faults(&translated(HUT, "de", &texts), Fault::Word).join("\n");
    for part in
        ["Schlüssel is taken for Schloss", "mach auf is more than one word", "nortiere is taken for a direction"]
    {
        assert!(found.contains(part), "{found}");
    }
}
