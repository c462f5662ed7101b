//! Cuts a `.po` file into entries for the `ferrocat-po` crate to parse. The crate reads a string with no closing quote
//! as empty, and gives an entry no line number, so the shape of each line is checked here.

use crate::formats::ReadError;
use crate::formats::error::excerpt;
use ferrocat_po::{PoFile, parse_po};

/// The characters that may follow a backslash.
const ESCAPED: &str = "\\\"'?abfnrtvx01234567";

pub struct PoEntry {
    /// The line of its first keyword.
    pub line: usize,
    /// It is commented out with `#~`.
    pub obsolete: bool,
    /// Either a header or one item.
    pub parsed: PoFile,
    /// The `msgid` among its `#|` comments.
    pub previous: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum LastKeyword {
    #[default]
    Comments,
    Context,
    Id,
    Text,
}

#[derive(Default)]
struct EntryLines {
    first: usize,
    field: LastKeyword,
    obsolete: bool,
    own: String,
    previous: String,
}

pub fn entries(text: &str) -> Result<Vec<PoEntry>, ReadError> {
    let (mut entries, mut lines) = (Vec::new(), EntryLines::default());
    for (number, whole) in (1..).zip(text.lines().map(str::trim)) {
        let wrong = |message: String| ReadError::on_line(number, message);
        let line = whole.strip_prefix("#~").map_or(whole, str::trim_start);
        let (keyword, string) = line.split_at(line.find('"').unwrap_or(line.len()));
        let is_comment = line.starts_with(['#', '|']) || line != whole && !line.starts_with(['m', '"']);
        if line.is_empty() {
            continue;
        }
        if lines.field == LastKeyword::Text && (is_comment || !keyword.is_empty()) {
            entries.push(std::mem::take(&mut lines).parse()?);
        }
        if is_comment {
            match whole.strip_prefix("#|").or(whole.strip_prefix("#~|")) {
                Some(previous) => lines.previous += &format!("{previous}\n"),
                None if lines.field == LastKeyword::Comments && line.starts_with('#') => {
                    lines.own += &format!("{line}\n")
                }
                None => {}
            }
            continue;
        }
        if lines.field == LastKeyword::Comments {
            (lines.first, lines.obsolete) = (number, line != whole);
        }
        lines.field = match (keyword.trim_end(), lines.field) {
            ("", field) if field != LastKeyword::Comments => field,
            ("msgctxt", LastKeyword::Comments) => LastKeyword::Context,
            ("msgid", LastKeyword::Comments | LastKeyword::Context) => LastKeyword::Id,
            ("msgstr", LastKeyword::Id) => LastKeyword::Text,
            (_, LastKeyword::Context) => return Err(wrong(format!("expected msgid, not {}", excerpt(line)))),
            (_, LastKeyword::Id) => return Err(wrong(format!("expected msgstr, not {}", excerpt(line)))),
            _ => return Err(wrong(format!("expected msgctxt or msgid, not {}", excerpt(line)))),
        };
        let string = closed_string(string).map_err(|message| wrong(message.into()))?;
        lines.own += &format!("{} {string}\n", keyword.trim_end());
    }
    match lines.field {
        LastKeyword::Comments => {}
        LastKeyword::Text => entries.push(lines.parse()?),
        _ => return Err(ReadError::on_line(lines.first, "the file ends before this msgstr")),
    }
    Ok(entries)
}

impl EntryLines {
    fn parse(self) -> Result<PoEntry, ReadError> {
        let parsed = parse_po(&self.own).map_err(|error| ReadError::on_line(self.first, error.message()))?;
        let is_plain = !self.previous.contains("msgstr");
        let previous = is_plain.then(|| parse_po(&self.previous).ok()?.items.pop()).flatten().map(|item| item.msgid);
        Ok(PoEntry { line: self.first, obsolete: self.obsolete, parsed, previous })
    }
}

/// The string with its quotes, and without any comment that follows it.
fn closed_string(string: &str) -> Result<&str, &'static str> {
    let mut rest = string.strip_prefix('"').ok_or("expected a string in straight double quotes")?.chars();
    loop {
        match rest.next().ok_or("the string has no closing quote")? {
            '"' if rest.as_str().is_empty() || rest.as_str().trim_start().starts_with('#') => {
                return Ok(&string[..string.len() - rest.as_str().len()]);
            }
            '"' => return Err(r#"a quote inside a string must be written \""#),
            '\\' if !rest.next().is_some_and(|next| ESCAPED.contains(next)) => {
                return Err(r"a backslash inside a string must be written \\");
            }
            _ => {}
        }
    }
}
