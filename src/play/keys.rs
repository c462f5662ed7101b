//! From typed text to the codes that the BBC's keyboard gives.

const POUND: u8 = 0x60;
/// The base letter of each character from U+00C0 to U+017F, or a space where there is none.
const BASE_LETTERS: &[u8; 192] = b"AAAAAA CEEEEIIIIDNOOOOO OUUUUY  aaaaaa ceeeeiiiidnooooo ouuuuy y\
    AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIi  JjKkkLlLlLlL\
    lLlNnNnNnnNnOoOoOo  RrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";

/// Accents are dropped, as the keyboard has none. A character with no key gives nothing.
pub fn key_codes(character: char) -> Vec<u8> {
    let keys: &[u8] = match character {
        '\n' => b"\r",
        '\r' => b"",
        '£' => &[POUND],
        '‘' | '’' | '`' => b"'",
        '“' | '”' => b"\"",
        '–' | '—' => b"-",
        '\u{a0}' => b" ",
        'ß' => b"ss",
        'Æ' => b"AE",
        'æ' => b"ae",
        'Œ' => b"OE",
        'œ' => b"oe",
        '\0'..='\x7f' => &[character as u8],
        // The cursor keys: left, right, down and up. They lie four higher in the OS's buffer than a program reads them.
        '\u{88}'..='\u{8b}' => &[character as u8 + 4],
        'À'..='ſ' => BASE_LETTERS[character as usize - 0xc0..][..1].trim_ascii(),
        _ => b"",
    };
    keys.to_vec()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accents_are_dropped_and_line_ends_become_return() {
        let keys: Vec<u8> = "Tür öffnen Ça Łódź žœß£×中\r\n".chars().flat_map(key_codes).collect();
        assert_eq!(keys, b"Tur offnen Ca Lodz zoess`\r");
    }
}
