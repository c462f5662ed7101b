//! What is needed of Unicode's tables, which in full would be an eighth of the wasm module.

use std::sync::LazyLock;

/// From `build.rs`: each character's spelling in ASCII, in order and parted by US. DEL stands for none.
static COMMON: LazyLock<Vec<&str>> =
    LazyLock::new(|| include_str!(concat!(env!("OUT_DIR"), "/common_spellings.txt")).split('\x1f').collect());

/// Those that follow: symbols, and the scripts of East Asia.
static RARE: LazyLock<Vec<&str>> =
    LazyLock::new(|| crate::later::records(include_str!(concat!(env!("OUT_DIR"), "/rare_spellings.txt"))));

/// Emoji and ancient scripts have none.
pub fn ascii_spelling(character: char) -> Option<&'static str> {
    let spelling = COMMON.get(character as usize).or_else(|| RARE.get(character as usize - COMMON.len()));
    spelling.copied().filter(|&spelling| spelling != "\x7f")
}

/// The text with each character spelt in ASCII, or left as it is if it has no spelling.
pub fn transliterate(text: &str) -> String {
    text.chars().map(|character| ascii_spelling(character).map_or_else(|| character.into(), String::from)).collect()
}

#[derive(Clone, Copy)]
pub(super) enum NormalForm {
    /// An accent is part of its letter.
    Composed,
    /// An accent follows its letter.
    Decomposed,
}

#[cfg(not(target_arch = "wasm32"))]
pub(super) fn normalise(text: &str, form: NormalForm) -> String {
    use unicode_normalization::UnicodeNormalization;
    match form {
        NormalForm::Composed => text.nfc().collect(),
        NormalForm::Decomposed => text.nfd().collect(),
    }
}

/// JavaScript has the tables already. Most text is ASCII, which is not worth the call.
#[cfg(target_arch = "wasm32")]
pub(super) fn normalise(text: &str, form: NormalForm) -> String {
    let name = match form {
        NormalForm::Composed => "NFC",
        NormalForm::Decomposed => "NFD",
    };
    if text.is_ascii() { text.into() } else { js_sys::JsString::from(text).normalize(name).into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scripts_and_ligatures_are_spelt_and_the_rest_is_left() {
        assert_eq!(transliterate("Œuf, λ, ﬁn… 北🦇𐀀"), "OEuf, l, fin... Bei 🦇𐀀");
    }
}
