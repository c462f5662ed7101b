//! The MODE 7 page that is on show while a game loads, as VDU codes.

use super::teletext_codes::*;
use crate::codec::picture::teletext::{self, COLUMNS};
use crate::game::Game;
use crate::game::language::{CodedText, Phrase, Translator, UnknownLanguage, language_name, respell};

const ROWS: usize = 25;
/// Between a colour code or two on the left, and as much margin on the right.
const TEXT_WIDTH: usize = 38;
const TITLE_WIDTH: usize = 32;
const MOST_TITLE_LINES: usize = 2;
/// Languages are listed two to a row.
const MENU_COLUMN: usize = 18;

/// Control codes for the row's left end, and text for its middle.
#[derive(Clone, Default)]
struct TitleRow(Vec<u8>, String);

/// `languages` are the codes of those on the disc. The page is in the first.
pub fn title_page(game: &Game, languages: &[&str]) -> Result<Vec<u8>, UnknownLanguage> {
    let translator = Translator::new(game, Some(languages[0]))?;
    let lines = |text: &str, width| wrap(&plain_ascii(text, languages[0]), width);
    let rows = |codes: &[u8], lines: Vec<String>| {
        lines.into_iter().map(|line| TitleRow(codes.into(), line)).collect::<Vec<_>>()
    };

    let cover = game.art.cover.as_ref().map(|cover| teletext::convert(cover, &[]).swap_remove(0)).unwrap_or_default();
    let cover = cover
        .chunks(COLUMNS)
        .map(|row| TitleRow(row.iter().flatten().map(|code| code | TOP_BIT).collect(), String::new()));
    let title =
        lines(&game.facts.title, TITLE_WIDTH).into_iter().take(MOST_TITLE_LINES).flat_map(|line| [line.clone(), line]);
    let mut banner = rows(&[BLUE, NEW_BACKGROUND, YELLOW, DOUBLE_HEIGHT], title.collect());
    if cover.len() == 0 {
        let edge = [TitleRow(vec![BLUE, NEW_BACKGROUND], String::new())];
        banner = [&edge[..], &banner, &edge].concat();
    }
    let credit = rows(&[CYAN], lines(&credit(game), TEXT_WIDTH).into_iter().take(2).collect());
    let how_to_play = [Phrase::HowToPlay1, Phrase::HowToPlay2, Phrase::HowToPlay3];
    let how_to_play =
        how_to_play.into_iter().flat_map(|phrase| lines(translator.phrase(phrase), TEXT_WIDTH).into_iter().take(1));

    // The blurb and then the gaps get the rows that are left.
    let room = ROWS - menu_rows(languages.len());
    let top = cover.len();
    let mut blocks = vec![cover.chain(banner).collect(), credit, Vec::new(), rows(&[GREEN], how_to_play.collect())];
    let spare = |blocks: &[Vec<TitleRow>]| room.saturating_sub(blocks.iter().map(Vec::len).sum());
    blocks[2] = rows(&[], shortened(lines(&game.facts.blurb, TEXT_WIDTH), spare(&blocks).saturating_sub(2)));
    blocks.retain(|block| !block.is_empty());
    let gap = (spare(&blocks) / blocks.len()).min(2);
    let margin = if top > 0 { 0 } else { (spare(&blocks) - gap * (blocks.len() - 1)) / 2 };
    let page = [vec![TitleRow::default(); margin], blocks.join(&vec![TitleRow::default(); gap][..])].concat();

    let mut codes = SELECT_MODE_7_WITHOUT_CURSOR.to_vec();
    for (TitleRow(left, text), y) in page.into_iter().take(room).zip(0..) {
        for (x, bytes) in [(0, &left[..]), ((COLUMNS - text.len()).div_ceil(2), text.as_bytes())] {
            codes.extend(at(x, y, bytes).into_iter().filter(|_| !bytes.is_empty()));
        }
    }
    Ok(codes)
}

/// Goes below the title page, and leaves the cursor after its question.
pub fn language_menu(coded_texts: &[CodedText]) -> Vec<u8> {
    let top = ROWS - menu_rows(coded_texts.len());
    let mut codes = Vec::new();
    for (place, CodedText { language, .. }) in coded_texts.iter().enumerate() {
        codes.extend(at(2 + place % 2 * MENU_COLUMN, top + place / 2, &[YELLOW, b'1' + place as u8, WHITE]));
        codes.extend(plain_ascii(&language_name(language), language).bytes().take(MENU_COLUMN - 3));
    }
    codes.extend(at(2, ROWS - 1, &[YELLOW, b'?', b' ']));
    codes
}

/// The author and the year.
pub fn credit(game: &Game) -> String {
    let facts = [game.facts.author.trim(), game.facts.year.trim()].into_iter().filter(|fact| !fact.is_empty());
    facts.collect::<Vec<_>>().join(", ")
}

fn menu_rows(languages: usize) -> usize {
    if languages > 1 { languages.div_ceil(2) + 1 } else { 0 }
}

/// Text that MODE 7 shows as it is, and that the OS cannot take for a command.
pub fn plain_ascii(text: &str, language: &str) -> String {
    let readable = |character| match character {
        '[' | '{' => '(',
        ']' | '}' => ')',
        '`' => '"',
        '\\' => '/',
        '~' => '-',
        ' '..='~' => character,
        _ => ' ',
    };
    respell(text, language).chars().map(readable).collect()
}

fn wrap(ascii: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in ascii.split_whitespace().flat_map(|word| word.as_bytes().chunks(width)).map(String::from_utf8_lossy) {
        match lines.last_mut().filter(|line| line.len() + word.len() < width) {
            Some(line) => *line = format!("{line} {word}"),
            None => lines.push(word.into()),
        }
    }
    lines
}

fn shortened(mut lines: Vec<String>, most: usize) -> Vec<String> {
    if lines.drain(most.min(lines.len())..).count() > 0
        && let Some(last) = lines.last_mut()
    {
        last.truncate(TEXT_WIDTH - 3);
        last.push_str("...");
    }
    lines
}
