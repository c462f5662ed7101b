//! The MODE 7 page of a collection's menu, as VDU codes.

use crate::build::disc::Label;
use crate::build::teletext_codes::*;
use crate::build::title_page::plain_ascii;
use crate::codec::picture::teletext::COLUMNS;
use crate::play::letter;
use crate::target::MachineKind;

const LIST_AREA: std::ops::Range<usize> = 5..19;
const CREDIT_ROW: usize = 20;
const HELP_ROW: usize = 22;
/// After a row's colour, bar, and letter in a colour of its own.
const TITLE_WIDTH: usize = COLUMNS - 6;
const HELP: [&str; 2] = ["Press a letter, or arrows and RETURN", "SHIFT-BREAK comes back to this menu"];

pub struct MenuPage<'a> {
    games: &'a [&'a Label],
    /// A list that is too long for the screen is shown in two halves.
    pub list_rows: usize,
}

impl<'a> MenuPage<'a> {
    pub fn new(games: &'a [&'a Label]) -> Self {
        Self { games, list_rows: games.len().div_ceil(games.len().div_ceil(LIST_AREA.len())) }
    }

    /// A banner with battlements below it, and how to choose on a band at the foot.
    pub fn frame(&self, title: &str, part: Option<(usize, usize)>) -> Vec<u8> {
        let band = |y, ink: &[u8], text: &str| row(y, &[&[BLUE, NEW_BACKGROUND], ink].concat(), text);
        let title = plain_ascii(title, "en");
        let part = part.map(|(number, count)| format!("Disc {number} of {count}")).unwrap_or_default();
        let edge = |y, pair: [u8; 2]| at(0, y, &[&[BLUE_MOSAICS][..], &pair.repeat(COLUMNS / 2)[1..]].concat());
        [
            SELECT_MODE_7_WITHOUT_CURSOR.to_vec(),
            band(0, &[], ""),
            band(1, &[YELLOW, DOUBLE_HEIGHT], &title),
            band(2, &[YELLOW, DOUBLE_HEIGHT], &title),
            band(3, &[CYAN], &part),
            edge(4, [b' ', TOP_THIRD]),
            edge(HELP_ROW - 1, [b' ', BOTTOM_THIRD]),
            band(HELP_ROW, &[WHITE], HELP[0]),
            band(HELP_ROW + 1, &[CYAN], HELP[1]),
        ]
        .concat()
    }

    /// The part of the list that starts with this game, or nothing if none does.
    pub fn list(&self, first: usize) -> Vec<u8> {
        if !first.is_multiple_of(self.list_rows) {
            return Vec::new();
        }
        let line = |place: usize| {
            let text = self.games.get(first + place).map_or(Vec::new(), |game| {
                let title = cut(&game.plain_title, TITLE_WIDTH);
                [&[RED, b' ', YELLOW, letter(first + place) as u8, WHITE], title.as_bytes()].concat()
            });
            at(0, self.row_of(place), &padded(text))
        };
        let mut codes: Vec<u8> = (0..self.list_rows).flat_map(line).collect();
        if self.list_rows < self.games.len() {
            let other = if first == 0 { self.list_rows..self.games.len() } else { 0..self.list_rows };
            let more = format!("Left or right for {} to {}", letter(other.start), letter(other.end - 1));
            codes.extend(row(LIST_AREA.end, &[GREEN], &more));
        }
        codes
    }

    /// Moves the bar to a game, and names its author.
    pub fn bar(&self, game: usize) -> Vec<u8> {
        let mark = |place: usize| if place == game % self.list_rows { NEW_BACKGROUND } else { b' ' };
        let marks = (0..self.list_rows).flat_map(|place| at(1, self.row_of(place), &[mark(place)]));
        marks.chain(row(CREDIT_ROW, &[CYAN], &self.games[game].plain_credit)).collect()
    }

    /// For a machine that is less than this one.
    pub fn refusal(&self, machine: &MachineKind) -> Vec<u8> {
        row(CREDIT_ROW, &[RED], &format!("That game needs a {}", machine.model.name()))
    }

    /// A short list is spaced out, and any list is in the middle.
    fn row_of(&self, place: usize) -> usize {
        let step = if 2 * self.list_rows <= LIST_AREA.len() { 2 } else { 1 };
        LIST_AREA.start + (LIST_AREA.len() - step * (self.list_rows - 1)) / 2 + step * place
    }
}

/// Control codes at the left end, and text in the middle, over whatever was there.
fn row(y: usize, codes: &[u8], text: &str) -> Vec<u8> {
    let text = cut(text, COLUMNS - codes.len());
    let mut bytes = codes.to_vec();
    bytes.resize((COLUMNS - text.len()).div_ceil(2).max(codes.len()), b' ');
    at(0, y, &padded([&bytes, text.as_bytes()].concat()))
}

fn padded(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.resize(COLUMNS, b' ');
    bytes
}

fn cut(ascii: &str, width: usize) -> String {
    if ascii.len() <= width { ascii.into() } else { format!("{}...", ascii[..width - 3].trim_end()) }
}
