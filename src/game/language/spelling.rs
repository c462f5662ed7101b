//! Spelling text in plain letters, for MODE 7 and for the Beeb's keyboard.

use super::base_code;
use super::unicode::{NormalForm, ascii_spelling, normalise};

pub(super) const NO_BREAK_SPACE: char = '\u{a0}';

/// How a language writes a small letter when it cannot have the accent, where that is more than dropping it.
fn convention(letter: char, language: &str) -> Option<&'static str> {
    Some(match (base_code(language), letter) {
        // A game that does not name its language is taken for English, and its umlauts are most likely German.
        ("de" | "en", 'ä') | ("da" | "nb" | "nn" | "no", 'æ') => "ae",
        ("de" | "en", 'ö') | ("da" | "nb" | "nn" | "no", 'ø') => "oe",
        ("de" | "en", 'ü') => "ue",
        ("da" | "nb" | "nn" | "no", 'å') => "aa",
        ("it", 'à') => "a'",
        ("it", 'è' | 'é') => "e'",
        ("it", 'ì') => "i'",
        ("it", 'ò') => "o'",
        ("it", 'ù') => "u'",
        ("eo", 'ĉ') => "cx",
        ("eo", 'ĝ') => "gx",
        ("eo", 'ĥ') => "hx",
        ("eo", 'ĵ') => "jx",
        ("eo", 'ŝ') => "sx",
        ("eo", 'ŭ') => "ux",
        _ => return None,
    })
}

/// One character in ASCII, as `language` would write it. A capital gives capitals.
pub(super) fn plain(character: char, language: &str) -> String {
    let small = character.to_lowercase().next().unwrap_or(character);
    let spelt = match character {
        '«' | '»' | '„' => "\"",
        '‚' | '‹' | '›' => "'",
        '¡' | '¿' => "",
        _ => convention(small, language).or(ascii_spelling(character)).unwrap_or("?"),
    };
    let spelt = spelt.replace('`', "'").replace(|c: char| c.is_control(), " ");
    if character.is_uppercase() { spelt.to_uppercase() } else { spelt }
}

/// Rewrites each character that `keep` refuses, so that "Über" becomes "Ueber" and "TÜR" "TUER".
pub(super) fn respell_unless(text: &str, language: &str, keep: impl Fn(char) -> bool) -> String {
    let characters: Vec<char> = text.chars().collect();
    let mut result = String::new();
    for (at, &character) in characters.iter().enumerate() {
        let next = characters.get(at + 1).copied().unwrap_or(' ');
        // Made an ordinary space, it would let a row begin with the punctuation.
        let holds_punctuation =
            character == NO_BREAK_SPACE && ("!?:;»".contains(next) || characters[..at].last() == Some(&'«'));
        if keep(character) {
            result.push(character);
        } else if !holds_punctuation {
            let mut spelt = plain(character, language);
            if next.is_lowercase() && spelt.len() > 1 {
                spelt[1..].make_ascii_lowercase();
            }
            result.push_str(&spelt);
        }
    }
    result
}

/// The text as MODE 7 shows it: in ASCII and £.
pub fn respell(text: &str, language: &str) -> String {
    respell_unless(&normalise(text, NormalForm::Composed), language, |character| {
        character.is_ascii() || character == '£'
    })
}

/// The ways to type a word on the Beeb, in capitals: with its accents dropped, then as its language spells it out.
pub fn typed_forms(word: &str, language: &str) -> Vec<String> {
    let spelt_out = respell(word, language);
    let spelt_out = if word.contains('\'') { spelt_out } else { spelt_out.replace('\'', "") };
    let mut forms = vec![respell(word, "").to_uppercase(), spelt_out.to_uppercase()];
    forms.dedup();
    forms
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_respells_in_its_own_way() {
        assert_eq!(respell("Über die TÜR, süß", "de"), "Ueber die TUER, suess");
        assert_eq!(respell("«\u{a0}Œuf aigüe\u{a0}!\u{a0}»", "fr"), "\"Oeuf aigue!\"");
        assert_eq!(respell("città", "it"), "citta'");
        assert_eq!(respell("“It’s £5 – no…”", "en"), "\"It's £5 - no...\"");
    }

    #[test]
    fn a_word_can_be_typed_with_its_accent_dropped_or_spelt_out() {
        assert_eq!(typed_forms("Tür", "de"), ["TUR", "TUER"]);
        assert_eq!(typed_forms("Tu\u{308}r", "de"), ["TUR", "TUER"]);
        assert_eq!(typed_forms("clé", "fr"), ["CLE"]);
    }
}
