//! A game's languages, and its text in the engine's character codes.

mod alphabet;
mod catalogue;
pub(crate) mod code_page;
mod coded_text;
mod findings;
mod garbling;
mod glyphs;
mod notes;
mod phrases;
mod rewording;
mod small_words;
mod spelling;
mod standard_verbs;
mod translation;
mod translator;
mod unicode;
mod words;

pub use alphabet::code;
pub use catalogue::{EntryKey, Kind, Progress, Translatable, entries, uses_name};
pub use coded_text::{CodedRoom, CodedText, CodedTextOptions};
pub use findings::{Fault, Finding, findings, text_findings};
pub use glyphs::glyph;
pub use notes::notes;
pub use phrases::Phrase;
pub use small_words::{Meaning, OwnWord, SmallWord, SmallWords};
pub use spelling::{respell, typed_forms};
pub use standard_verbs::{BuiltIn, common_verbs};
pub use translation::{EntryStatus, Text, Translation};
pub use translator::{Translator, UnknownLanguage};
pub use unicode::transliterate;
pub use words::{Shorthand, first_words};

use serde::{Deserialize, Serialize};

/// In a game's text, where the player's name goes.
const NAME_PLACEHOLDER: &str = "{name}";
/// In a game's text, a wait for a key and then a fresh page.
const PAGE_PLACEHOLDER: &str = "{page}";

/// The language that a game is written in, and its translations.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Languages {
    /// A code such as `en` or `pt_BR`.
    pub original: String,
    pub voice: Voice,
    /// One in the original's own language rewords the original.
    pub translations: Vec<Translation>,
}

impl Default for Languages {
    fn default() -> Self {
        Self { original: "en".into(), voice: Voice::default(), translations: Vec::new() }
    }
}

/// Who the engine's English speaks as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Voice {
    /// "I am"
    #[default]
    First,
    /// "You are"
    Second,
}

impl Languages {
    /// The original's code, then the translations'.
    pub fn codes(&self) -> Vec<&str> {
        let others = self.translations.iter().map(|translation| translation.code.as_str());
        [self.original.as_str()].into_iter().chain(others.filter(|&code| code != self.original)).collect()
    }

    /// The game's code for a language, however `wanted` is written: `FR` and `fr-CA` both find `fr`.
    pub fn find(&self, wanted: &str) -> Option<&str> {
        let wanted = tidy_code(wanted)?;
        let codes = self.codes();
        let exact = codes.iter().find(|&&code| code == wanted);
        exact.or_else(|| codes.iter().find(|code| base_code(code) == base_code(&wanted))).copied()
    }

    pub fn translation(&self, code: &str) -> Option<&Translation> {
        self.translations.iter().find(|translation| translation.code == code)
    }

    /// Adds the language if it is new.
    pub fn translation_mut(&mut self, code: &str) -> &mut Translation {
        let at = self.translations.iter().position(|translation| translation.code == code).unwrap_or_else(|| {
            self.translations.push(Translation::new(code));
            self.translations.len() - 1
        });
        &mut self.translations[at]
    }

    /// Changes one entry, and adds the language if it is new.
    pub fn set(&mut self, code: &str, key: EntryKey, text: String) {
        self.translation_mut(code).set(key, text);
    }

    /// Merges it into any translation with the same code.
    pub fn add(&mut self, translation: Translation) {
        self.translation_mut(&translation.code).merge(translation);
    }
}

/// A language code as gettext writes it (`fr`, `pt_BR`), or `None` if `text` is none.
pub fn tidy_code(text: &str) -> Option<String> {
    let text = text.trim().split(['.', '@']).next()?;
    let (language, region) = text.split_once(['_', '-']).unwrap_or((text, ""));
    let is_language = (2..=3).contains(&language.len()) && language.bytes().all(|byte| byte.is_ascii_alphabetic());
    let is_region = region.len() <= 4 && region.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let joint = if region.is_empty() { "" } else { "_" };
    (is_language && is_region).then(|| format!("{}{joint}{}", language.to_lowercase(), region.to_uppercase()))
}

fn base_code(code: &str) -> &str {
    code.split_once('_').map_or(code, |(language, _)| language)
}

/// What a language calls itself, or its code if we do not know.
pub fn language_name(code: &str) -> String {
    const NAMES: [(&str, &str); 22] = [
        ("ca", "Català"),
        ("cs", "Čeština"),
        ("cy", "Cymraeg"),
        ("da", "Dansk"),
        ("de", "Deutsch"),
        ("en", "English"),
        ("eo", "Esperanto"),
        ("es", "Español"),
        ("fi", "Suomi"),
        ("fr", "Français"),
        ("ga", "Gaeilge"),
        ("hu", "Magyar"),
        ("is", "Íslenska"),
        ("it", "Italiano"),
        ("nb", "Norsk"),
        ("nl", "Nederlands"),
        ("no", "Norsk"),
        ("pl", "Polski"),
        ("pt", "Português"),
        ("ro", "Română"),
        ("sv", "Svenska"),
        ("tr", "Türkçe"),
    ];
    let name = NAMES.iter().find(|(known, _)| *known == base_code(code)).map(|(_, name)| name);
    match (name, code.split_once('_')) {
        (Some(name), Some((_, region))) => format!("{name} ({region})"),
        (Some(name), None) => (*name).to_owned(),
        (None, _) => code.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_is_found_however_its_code_is_written() {
        let mut languages = Languages::default();
        for code in ["fr", "pt", "pt_BR"] {
            languages.add(Translation::new(code));
        }
        let found = ["EN", "fr-CA", "fr_FR.UTF-8", "pt-br", "de", "<b>"].map(|wanted| languages.find(wanted));
        assert_eq!(found, [Some("en"), Some("fr"), Some("fr"), Some("pt_BR"), None, None]);
    }
}
