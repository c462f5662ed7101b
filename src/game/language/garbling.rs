//! Finds text that was saved in one encoding and read in another.

use super::code_page::{from_windows_1252, to_windows_1252};
use oem_cp::code_table::{DECODING_TABLE_CP437, ENCODING_TABLE_CP437};

/// The accented letters of western Europe: what garbled text was most likely meant to be.
const COMMON_LETTERS: &str = "àáâäåæçèéêëìíîïñòóôöùúûüÿßÄÅÆÇÉÑÖÜ";

/// The first word of `text` that looks garbled, and what it would be had it been read rightly, if we can tell.
pub fn garbled(text: &str) -> Option<(&str, Option<String>)> {
    text.split([' ', '\n', '\t']).filter(|word| !word.is_ascii()).find_map(|word| match misread_utf8(word) {
        None => is_misspelt(word).then(|| (word, misread_code_page(word))),
        meant => Some((word, meant)),
    })
}

fn dos_bytes(word: &str) -> Option<Vec<u8>> {
    oem_cp::encode_string_checked(word, &ENCODING_TABLE_CP437)
}

/// Real text can form UTF-8 by chance, as "É" before a no-break space does, but then into some rare character.
fn misread_utf8(word: &str) -> Option<String> {
    let is_likely = |character| matches!(character, '\0'..='\u{17f}' | '\u{2010}'..='\u{20ac}' | '\u{feff}');
    let readings = [to_windows_1252(word), dos_bytes(word)].into_iter().flatten();
    readings.filter_map(|bytes| String::from_utf8(bytes).ok()).find(|meant| meant.chars().all(is_likely))
}

fn misread_code_page(word: &str) -> Option<String> {
    let as_dos = to_windows_1252(word).map(|bytes| oem_cp::decode_string_complete_table(&bytes, &DECODING_TABLE_CP437));
    let as_windows = dos_bytes(word).map(|bytes| from_windows_1252(&bytes));
    let is_likely = |meant: &String| meant.chars().all(|c| c.is_ascii() || COMMON_LETTERS.contains(c));
    [as_dos, as_windows].into_iter().flatten().filter(is_likely).find(|meant| !is_misspelt(meant))
}

/// Whether the word has something that no language puts there.
fn is_misspelt(word: &str) -> bool {
    let characters: Vec<char> = [' '].into_iter().chain(word.chars()).chain([' ']).collect();
    characters.windows(3).any(|three| {
        let [before, character, after] = [three[0], three[1], three[2]];
        let beside_latin = before.is_ascii_lowercase() || after.is_ascii_lowercase();
        match character {
            '\u{80}'..='\u{9f}' | char::REPLACEMENT_CHARACTER => true,
            'µ' | 'Ω' | 'π' => false,
            'Α'..='ω' | '\u{2190}'..='\u{25ff}' | 'ƒ' | 'ˆ' | 'ⁿ' | '÷' | '‡' => beside_latin,
            '‚' | '„' => before.is_alphabetic(),
            '“' | '”' | '¤' | '¥' | '¨' | '¸' => before.is_alphabetic() && after.is_lowercase(),
            _ if character.is_ascii() => false,
            // Irish puts a small letter before a capital, as in "hÉireann".
            _ if character.is_uppercase() && before.is_lowercase() => !"ÁÉÍÓÚ".contains(character),
            _ => character.is_uppercase() && before.is_uppercase() && after.is_lowercase(),
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrongly_decoded_words_are_found_and_mostly_mended() {
        let cases = [
            ("die TÃ¼r", Some("Tür")),
            ("itâ€™s", Some("it’s")),
            ("voilÃ\u{a0}", Some("voilà")),
            ("T├╝r", Some("Tür")),
            ("H„ndler", Some("Händler")),
            ("T\u{81}r", Some("Tür")),
            ("une clΘ", Some("clé")),
            ("T\u{fffd}r", None),
            ("HolztÅr", None),
            ("HÑndler", None),
        ];
        for (text, meant) in cases {
            assert_eq!(garbled(text).expect(text).1.as_deref(), meant, "{text}");
        }
    }

    #[test]
    fn real_text_passes() {
        let text = "„Grüß Gott“, ‚süß‘ ÜBER Äpfel. L’ÉTÉ\u{a0}! «\u{a0}Où ça, l'Œuf\u{a0}?\u{a0}» ¿Qué? SÃO João \
                    “well”—he said… £5 20µm Łódź hÉireann Ελλάδα Åsa";
        assert_eq!(garbled(text), None);
    }
}
