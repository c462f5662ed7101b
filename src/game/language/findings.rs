//! The checks on a game's text and its translations.

use super::garbling::garbled;
use super::{CodedText, CodedTextOptions, EntryKey, Kind, Phrase, Translation, Translator, entries};
use crate::game::Game;
use serde::Serialize;

const PLACEHOLDERS: [&str; 7] =
    [super::NAME_PLACEHOLDER, super::PAGE_PLACEHOLDER, "{treasures}", "{score}", "{word}", "{verbs}", "{#}"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Fault {
    /// Text that was decoded in the wrong encoding.
    Garbled,
    Placeholder,
    /// A word that cannot be typed, or that is taken for another.
    Word,
    /// A character that no display has.
    Character,
    /// Entries that fall back to the original, or that translate nothing.
    Incomplete,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Finding {
    pub language: String,
    pub fault: Fault,
    /// The entry at fault, if it is one entry.
    pub key: Option<EntryKey>,
    pub message: String,
}

/// What is wrong in the game's own text, then in each translation.
pub fn findings(game: &Game) -> Vec<Finding> {
    find(game, true)
}

/// All but [`Fault::Character`], which takes longest to find, and which a build learns for itself.
pub fn text_findings(game: &Game) -> Vec<Finding> {
    find(game, false)
}

fn find(game: &Game, checks_characters: bool) -> Vec<Finding> {
    let mut findings = Vec::new();
    for language in game.languages.codes() {
        let mut checker = Checker { game, language, findings: &mut findings };
        if language == game.languages.original {
            entries(game).iter().for_each(|entry| checker.encoding(&entry.key, &entry.key.original));
        }
        if let Some(translation) = game.languages.translation(language) {
            checker.texts(translation);
            checker.words(translation);
            checker.progress(translation);
        }
        if checks_characters {
            checker.characters();
        }
    }
    findings
}

struct Checker<'a> {
    game: &'a Game,
    language: &'a str,
    findings: &'a mut Vec<Finding>,
}

impl Checker<'_> {
    fn report(&mut self, fault: Fault, key: Option<&EntryKey>, message: String) {
        let message = message.replace(char::is_control, " ");
        self.findings.push(Finding { language: self.language.into(), fault, key: key.cloned(), message });
    }

    fn encoding(&mut self, key: &EntryKey, text: &str) {
        let Some((word, meant)) = garbled(text) else { return };
        let (kind, meant) = (key.kind.name(), meant.map_or(String::new(), |meant| format!(" (for \"{meant}\"?)")));
        let fault = "looks decoded in the wrong encoding. Retype it, and save as UTF-8.";
        self.report(Fault::Garbled, Some(key), format!("In one {kind}, \"{word}\"{meant} {fault}"));
    }

    fn texts(&mut self, translation: &Translation) {
        for key in entries(self.game).iter().map(|entry| &entry.key) {
            let Some(text) = translation.get(key) else { continue };
            self.encoding(key, text);
            let original = &key.original;
            let lost = PLACEHOLDERS.into_iter().find(|&mark| original.contains(mark) && !text.contains(mark));
            let braced = text.match_indices('{').filter_map(|(at, _)| text[at..].split_inclusive('}').next());
            let allowed = |mark: &str| original.contains(mark) || PLACEHOLDERS[..2].contains(&mark);
            let unknown = braced.into_iter().find(|mark| mark.ends_with('}') && !allowed(mark));
            let phrase = Phrase::ALL.iter().find(|&&phrase| EntryKey::phrase(phrase) == *key);
            let fault = match (lost, unknown) {
                (Some(lost), _) => format!("has lost {lost}"),
                (_, Some(unknown)) => format!("has {unknown}, which stands for nothing there"),
                _ if phrase.is_some_and(|phrase| phrase.cut(text).is_none()) => "must keep its numbers in order".into(),
                _ => continue,
            };
            self.report(Fault::Placeholder, Some(key), format!("The translation of \"{original}\" {fault}."));
        }
    }

    fn words(&mut self, translation: &Translation) {
        let Ok(translator) = Translator::new(self.game, Some(self.language)) else { return };
        self.list(translation, Kind::Verb, &translator);
        self.list(translation, Kind::Noun, &translator);
        let letters: Vec<u8> = translator.shorthands().iter().map(|shorthand| shorthand.letter).collect();
        for (at, &phrase) in
            Phrase::DIRECTIONS.iter().enumerate().filter(|&(at, _)| letters[..at].contains(&letters[at]))
        {
            let message = format!(
                "Two exits begin with {}, so the letter alone goes only the first way.",
                char::from(letters[at])
            );
            self.report(Fault::Word, Some(&EntryKey::phrase(phrase)), message);
        }
    }

    /// Faults that the original has too are not the translator's.
    fn list(&mut self, translation: &Translation, kind: Kind, translator: &Translator) {
        let length = self.game.word_length;
        let typed_words = if kind == Kind::Verb { &translator.verbs } else { &translator.nouns };
        let keys = EntryKey::words(self.game, kind);
        let is_translated = |head: &u16| keys.get(head).is_some_and(|key| translation.get(key).is_some());
        for &(loser, winner) in &typed_words.collisions {
            let [(head, word), (other_head, other)] = [&typed_words.words[loser], &typed_words.words[winner]];
            if keys.contains_key(head) && (is_translated(head) || is_translated(other_head)) {
                let message = format!("{word} is taken for {other}, since only {length} letters count. Change one.");
                self.report(Fault::Word, keys.get(head), message);
            }
        }
        for (head, word) in typed_words.words.iter().filter(|(head, _)| is_translated(head)) {
            if word.contains(char::is_whitespace) {
                let message = format!("{word} is more than one word, and a command is only a verb and a noun.");
                self.report(Fault::Word, keys.get(head), message);
            } else if kind == Kind::Verb && translator.is_direction(word) {
                let message =
                    format!("{word} is taken for a direction, since only {length} letters count. Change one.");
                self.report(Fault::Word, keys.get(head), message);
            }
        }
    }

    fn progress(&mut self, translation: &Translation) {
        let progress = translation.progress(self.game);
        if progress.untranslated > 0 && self.language != self.game.languages.original {
            let total = progress.translated + progress.untranslated;
            let message =
                format!("{} of {total} entries are untranslated, and stay as they were.", progress.untranslated);
            self.report(Fault::Incomplete, None, message);
        }
        if progress.unchecked > 0 {
            let message = format!("Entries marked to be checked: {}.", progress.unchecked);
            self.report(Fault::Incomplete, None, message);
        }
        if progress.unused > 0 {
            let message = format!("Entries for text that the game does not have: {}.", progress.unused);
            self.report(Fault::Incomplete, None, message);
        }
    }

    fn characters(&mut self) {
        let options = CodedTextOptions { language: Some(self.language), teletext: false, phrases: Phrase::ALL };
        let respelt = CodedText::new(self.game, &options).map(|coded_text| coded_text.respelt).unwrap_or_default();
        if !respelt.is_empty() {
            self.report(Fault::Character, None, format!("No display can show these: {}.", respelt.join(", ")));
        }
    }
}
