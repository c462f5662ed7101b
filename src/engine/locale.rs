//! The tables that the engine needs for each language, beside the layout's text.

use super::AsmSource;
use super::parser::ParserData;
use crate::codec::layout::PackedGame;
use crate::codec::verb_bar::{self, VerbBarError};
use crate::game::language::{CodedText, Phrase, Translator, respell};
use crate::game::{Game, Settings};

/// Labelled bytes, in the order that they lie in memory.
pub type AsmTables = Vec<(&'static str, Vec<u8>)>;

/// Room is left for the divider's first dashes.
const LONGEST_SIGN: usize = 30;

pub struct Locales {
    /// The parser, which depends on them.
    pub source: AsmSource,
    /// For each language. A table has the same length in all of them.
    pub tables: Vec<AsmTables>,
}

pub fn locales(game: &Game, settings: &Settings, packed_game: &PackedGame) -> Result<Locales, VerbBarError> {
    let PackedGame { packed, coded_texts, more_signs, .. } = packed_game;
    let parser = ParserData::new(game, packed, coded_texts, settings.passwords)?;

    let mut tables = Vec::new();
    for (coded_text, more) in coded_texts.iter().zip(more_signs) {
        let sign: Vec<u8> = more.iter().copied().filter(|&code| code > 3).take(LONGEST_SIGN).collect();
        let mut list =
            vec![("more_sign", [b" ", &sign[..], b" \0"].concat()), ("disc_sign", disc_sign(game, coded_text))];
        list.extend(parser.tables(tables.len()));
        if settings.verb_bar {
            list.push(("verb_bar_entries", verb_bar::table(game, &coded_text.language, settings)?));
        }
        tables.push(list);
    }
    for place in 0..tables[0].len() {
        let longest = tables.iter().map(|list| list[place].1.len()).max().unwrap_or(0);
        tables.iter_mut().for_each(|list| list[place].1.resize(longest, 0));
    }
    Ok(Locales { source: parser.source(), tables })
}

/// It is plotted and then wiped, so it is kept apart from the packed text, in plain letters.
fn disc_sign(game: &Game, coded_text: &CodedText) -> Vec<u8> {
    let language = &coded_text.language;
    let text = Translator::new(game, Some(language)).map_or("", |translator| translator.phrase(Phrase::DiscWait));
    let plain = respell(text, language).into_bytes().into_iter().filter(|byte| (b' '..=b'z').contains(byte));
    let sign: Vec<u8> = plain.take(LONGEST_SIGN).collect();
    [if sign.is_empty() { b" " } else { &sign[..] }, b"\0"].concat()
}

/// The game's number for the group that a spelling chooses.
pub fn find_word(list: &[Vec<Vec<u8>>], key: &[u8]) -> Option<u16> {
    (0..).zip(list).find(|(_, spellings)| spellings.iter().any(|spelling| spelling == key)).map(|(number, _)| number)
}
