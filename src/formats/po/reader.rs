//! Reads a `.po` file, saying on which line it goes wrong.

use super::ESCAPES;
use crate::formats::error::excerpt;
use crate::formats::file_names::stem;
use crate::formats::{Encoding, ReadError, decode_text};
use crate::game::language::{Key, Kind, Translation, tidy_code};

pub fn is_po(bytes: &[u8]) -> bool {
    let text = decode_text(bytes, Encoding::Windows1252).unwrap_or_default();
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.next().is_some_and(|line| line.starts_with("msgid") || line.starts_with("msgctxt"))
}

/// The language is the header's, or else the end of the file's name, as in `game.fr.po`.
/// `encoding` is for a file that is not in UTF-8 and does not say what it is in.
pub fn read(file_name: &str, bytes: &[u8], encoding: Encoding) -> Result<Translation, ReadError> {
    let entries = parse(&decode(bytes, encoding)?)?;
    let header = entries.iter().find(|entry| entry.id.is_empty()).map_or("", |entry| &entry.text);
    let declared = header.lines().find_map(|line| line.strip_prefix("Language:")).and_then(tidy_code);
    let code = declared.or_else(|| code_in_name(file_name)).ok_or_else(|| {
        ReadError::new(r#"it names no language. Put a code in its header, as in "Language: fr\n", or call it fr.po"#)
    })?;

    let mut translation = Translation::new(&code);
    for Entry { line, context, id, text, fuzzy } in entries {
        if id.is_empty() || text.is_empty() || fuzzy {
            continue;
        }
        let kind = Kind::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(context.trim()));
        let kind = kind.ok_or_else(|| {
            let kinds = Kind::ALL.map(Kind::name).join(", ");
            ReadError::on_line(line, format!("{} needs a msgctxt, one of: {kinds}", excerpt(&id)))
        })?;
        if translation.texts.insert(Key::new(kind, &id), text.clone()).is_some_and(|earlier| earlier != text) {
            return Err(ReadError::on_line(line, format!("{} is translated twice; keep one", excerpt(&id))));
        }
    }
    Ok(translation)
}

/// Text that is valid UTF-8 is taken as that whatever the header says, since editors change the one and not the other.
fn decode(bytes: &[u8], fallback: Encoding) -> Result<String, ReadError> {
    decode_text(bytes, Encoding::Utf8).or_else(|_| {
        let text = String::from_utf8_lossy(bytes);
        let label = text.split_once("charset=").and_then(|(_, rest)| rest.split(['\\', '"']).next());
        let label = label.unwrap_or_default().trim().to_ascii_lowercase();
        let declared = encoding_rs::Encoding::for_label(label.as_bytes()).filter(|&named| named != encoding_rs::UTF_8);
        match declared {
            _ if fallback != Encoding::Utf8 => decode_text(bytes, fallback),
            Some(declared) => decode_text(declared.decode(bytes).0.as_bytes(), Encoding::Utf8),
            None if ["cp437", "ibm437"].contains(&label.as_str()) => decode_text(bytes, Encoding::Cp437),
            None => decode_text(bytes, Encoding::Utf8),
        }
    })
}

fn code_in_name(file_name: &str) -> Option<String> {
    let last_part = |separators: &[char]| stem(file_name).rsplit(separators).next();
    let is_two_letters = |code: &String| code.split('_').next().is_some_and(|language| language.len() == 2);
    [last_part(&['.']), last_part(&['.', '-', '_', ' '])]
        .into_iter()
        .flatten()
        .filter_map(tidy_code)
        .find(is_two_letters)
}

#[derive(Default)]
struct Entry {
    line: usize,
    context: String,
    id: String,
    text: String,
    /// A guess by a tool, which no translator has yet accepted.
    fuzzy: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Context,
    Id,
    Text,
}

fn parse(text: &str) -> Result<Vec<Entry>, ReadError> {
    let mut entries: Vec<Entry> = Vec::new();
    let mut field = Field::Text;
    let mut fuzzy = false;
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        if line.is_empty() || line.starts_with('#') {
            // The flags of an obsolete entry must not pass to the next.
            fuzzy = (fuzzy && !line.starts_with("#~")) || (line.starts_with("#,") && line.contains("fuzzy"));
            continue;
        }
        let wrong = |message: String| ReadError::on_line(number, message);
        let (keyword, string) = line.split_at(line.find('"').unwrap_or(line.len()));
        let next = match (keyword.trim_end(), field) {
            ("", _) => field,
            ("msgctxt", Field::Text) => Field::Context,
            ("msgid", Field::Text | Field::Context) => Field::Id,
            ("msgstr", Field::Id) => Field::Text,
            (_, Field::Text) => return Err(wrong(format!("expected msgctxt or msgid, not {}", excerpt(line)))),
            (_, Field::Context) => return Err(wrong(format!("expected msgid, not {}", excerpt(line)))),
            (_, Field::Id) => return Err(wrong(format!("expected msgstr, not {}", excerpt(line)))),
        };
        if field == Field::Text && next != Field::Text {
            entries.push(Entry { line: number, fuzzy: std::mem::take(&mut fuzzy), ..Entry::default() });
        }
        field = next;
        let entry = entries.last_mut().ok_or_else(|| wrong("expected msgid before this string".into()))?;
        let target = match field {
            Field::Context => &mut entry.context,
            Field::Id => &mut entry.id,
            Field::Text => &mut entry.text,
        };
        target.push_str(&unquote(string).map_err(wrong)?);
    }
    match entries.last() {
        Some(last) if field != Field::Text => Err(ReadError::on_line(last.line, "the file ends before this msgstr")),
        _ => Ok(entries),
    }
}

fn unquote(string: &str) -> Result<String, String> {
    let mut characters = string.strip_prefix('"').ok_or("expected a string in straight double quotes")?.chars();
    let mut text = String::new();
    loop {
        match characters.next().ok_or("the string has no closing quote")? {
            '"' if characters.as_str().is_empty() || characters.as_str().trim_start().starts_with('#') => {
                return Ok(text);
            }
            '"' => return Err(r#"a quote inside a string must be written \""#.into()),
            '\\' => {
                let letter = characters.next();
                let escape = ESCAPES.iter().find(|&&(known, _)| Some(known) == letter);
                text.push(escape.ok_or(r"a backslash inside a string must be written \\")?.1);
            }
            character => text.push(character),
        }
    }
}
