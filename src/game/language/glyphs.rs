//! The shapes of characters: font8x8's bold letters, with accents put on them here so that they all match.

use super::spelling::NO_BREAK_SPACE;
use super::unicode::{NormalForm, normalise};
use font8x8::{BASIC_FONTS, GREEK_FONTS, LATIN_FONTS, UnicodeFonts};

/// Eight rows from the top, with the leftmost pixel in bit 7. `None` if we cannot draw the character.
pub fn glyph(character: char) -> Option<[u8; 8]> {
    drawn_here(character).or_else(|| accented(character)).or_else(|| {
        let rows = BASIC_FONTS.get(character).or(LATIN_FONTS.get(character)).or(GREEK_FONTS.get(character))?;
        Some(rows.map(u8::reverse_bits))
    })
}

fn drawn_here(character: char) -> Option<[u8; 8]> {
    let rows: u64 = match character {
        NO_BREAK_SPACE => 0,
        '‘' => 0x18_30_30_00_00_00_00_00,
        '’' => 0x30_30_60_00_00_00_00_00,
        '‚' => 0x00_00_00_00_00_30_30_60,
        '“' => 0x36_6c_6c_00_00_00_00_00,
        '”' => 0x6c_6c_d8_00_00_00_00_00,
        '„' => 0x00_00_00_00_00_6c_6c_d8,
        '–' => 0x00_00_00_fe_00_00_00_00,
        '—' => 0x00_00_00_ff_00_00_00_00,
        '…' => 0x00_00_00_00_00_db_db_00,
        '€' => 0x3c_66_f8_60_f8_66_3c_00,
        'ß' => 0x78_cc_cc_d8_cc_cc_d8_c0,
        'œ' => 0x00_00_6e_db_df_d8_6e_00,
        'Œ' => 0x7e_d8_d8_de_d8_d8_7e_00,
        'ı' => 0x00_00_70_30_30_30_78_00,
        'ł' => 0x70_30_3c_30_f0_30_78_00,
        'Ł' => 0xf0_60_78_e0_62_66_fe_00,
        _ => return None,
    };
    Some(rows.to_be_bytes())
}

fn accented(character: char) -> Option<[u8; 8]> {
    let [base, mark] = normalise(&character.to_string(), NormalForm::Decomposed).chars().collect::<Vec<_>>()[..] else {
        return None;
    };
    let mut rows = glyph(if base == 'i' && mark != '\u{328}' { 'ı' } else { base })?;
    let above: [u8; 2] = match mark {
        '\u{300}' => [0xe0, 0x00],             // grave
        '\u{301}' => [0x1c, 0x00],             // acute
        '\u{302}' => [0x78, 0x84],             // circumflex
        '\u{303}' => [0x76, 0xdc],             // tilde
        '\u{304}' => [0xfc, 0x00],             // macron
        '\u{306}' | '\u{30c}' => [0xcc, 0x30], // breve, caron
        '\u{307}' => [0x30, 0x00],             // dot
        '\u{308}' => [0xcc, 0x00],             // diaeresis
        '\u{30a}' => [0x30, 0x48],             // ring
        '\u{30b}' => [0x36, 0x6c],             // double acute
        '\u{326}' | '\u{327}' | '\u{328}' => {
            rows[7] |= if mark == '\u{328}' { 0x0e } else { 0x30 }; // ogonek, or cedilla and comma
            return Some(rows);
        }
        _ => return None,
    };
    if rows[0] != 0 || rows[1] != 0 {
        rows = shortened(rows);
    }
    rows[..2].copy_from_slice(&above);
    Some(rows)
}

/// Takes two rows out of a tall letter, one from each half, to make room above it.
fn shortened(rows: [u8; 8]) -> [u8; 8] {
    [0, 0, rows[0], rows[2], rows[3], rows[5], rows[6], rows[7]]
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn french_and_german_letters_all_differ() {
        let letters = "aàâäeéèêëiîïoôöuùûüyÿcçœæßAÀÂÄEÉÈÊOÔÖUÙÜCÇŒ";
        let shapes: BTreeSet<_> = letters.chars().map(|letter| glyph(letter).unwrap()).collect();
        assert_eq!(shapes.len(), letters.chars().count());
    }
}
