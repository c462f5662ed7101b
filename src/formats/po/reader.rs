//! Reads a `.po` file, saying on which line it goes wrong.

use super::entries::{PoEntry, entries};
use super::{FUZZY, OWN_HEADERS, REWORDED};
use crate::formats::error::excerpt;
use crate::formats::file_names::stem;
use crate::formats::{Encoding, ReadError, decode_text};
use crate::game::language::{EntryKey, EntryStatus, Kind, Text, Translation, tidy_code};
use crate::ordering::Order;

pub fn is_po(bytes: &[u8]) -> bool {
    let text = decode_text(bytes, Encoding::Windows1252).unwrap_or_default();
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.next().is_some_and(|line| line.starts_with("msgid") || line.starts_with("msgctxt"))
}

/// The language is the header's, or else the end of the file's name, as in `game.fr.po`.
/// `encoding` is for a file that is not in UTF-8 and does not say what it is in.
pub fn read(file_name: &str, bytes: &[u8], encoding: Encoding) -> Result<Translation, ReadError> {
    let translation = read_unnamed(file_name, bytes, encoding)?;
    let unnamed = r#"it names no language. Put a code in its header, as in "Language: fr\n", or call it fr.po"#;
    if translation.code.is_empty() { Err(ReadError::new(unnamed)) } else { Ok(translation) }
}

/// As [`read`], but the code is empty if the file gives none.
pub fn read_unnamed(file_name: &str, bytes: &[u8], encoding: Encoding) -> Result<Translation, ReadError> {
    let mut entries = entries(&decode(bytes, encoding)?)?;
    // An obsolete entry counts only if no other has its text.
    entries.order_by_key(|entry| entry.obsolete);
    let (mut translation, mut code) = (Translation::default(), None);
    for entry in entries {
        for header in &entry.parsed.headers {
            if header.key == "Language" {
                code = code.or(tidy_code(&header.value));
            } else if !OWN_HEADERS.contains(&header.key.as_str()) {
                translation.headers.insert(header.key.clone(), header.value.clone());
            }
        }
        translation.comments.extend(entry.parsed.comments.iter().cloned());
        add(&mut translation, entry)?;
    }
    Ok(Translation { code: code.or_else(|| code_in_name(file_name)).unwrap_or_default(), ..translation })
}

fn add(
    translation: &mut Translation,
    PoEntry { line, obsolete, mut parsed, previous }: PoEntry,
) -> Result<(), ReadError> {
    let Some(item) = parsed.items.pop() else { return Ok(()) };
    let has_flag = |wanted: &str| item.flags.iter().any(|flag| flag == wanted);
    let status = match (has_flag(FUZZY), has_flag(REWORDED) && previous.is_some()) {
        (false, _) => EntryStatus::Done,
        (true, true) => EntryStatus::Reworded,
        (true, false) => EntryStatus::Fuzzy,
    };
    let text = Text {
        text: item.msgstr.first().unwrap_or_default().to_owned(),
        status,
        previous: previous.filter(|_| status != EntryStatus::Done),
        comments: item.comments.to_vec(),
    };
    if text.text.is_empty() && text.comments.is_empty() {
        return Ok(());
    }
    let counts = |text: &Text| text.status == EntryStatus::Done && !text.text.is_empty();
    let wrong = |fault: &str| Err(ReadError::on_line(line, format!("{} {fault}", excerpt(&item.msgid))));
    let context = item.msgctxt.as_deref().unwrap_or_default().trim();
    let Some(kind) = Kind::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(context)) else {
        let fault = format!("needs a msgctxt, one of: {}", Kind::ALL.map(Kind::name).join(", "));
        return if counts(&text) && !obsolete { wrong(&fault) } else { Ok(()) };
    };
    let earlier = translation.texts.entry(EntryKey::new(kind, &item.msgid)).or_default();
    if counts(earlier) && counts(&text) && !obsolete && earlier.text != text.text {
        return wrong("is translated twice; keep one");
    }
    if earlier.text.is_empty() || counts(&text) && !obsolete {
        *earlier = text;
    }
    Ok(())
}

/// Text that is valid UTF-8 is taken as that whatever the header says, since editors change the one and not the other.
fn decode(bytes: &[u8], fallback: Encoding) -> Result<String, ReadError> {
    decode_text(bytes, Encoding::Utf8).or_else(|_| {
        let text = String::from_utf8_lossy(bytes);
        let label = text.split_once("charset=").and_then(|(_, rest)| rest.split(['\\', '"']).next());
        let label = label.unwrap_or_default().trim();
        match Encoding::from_label(label) {
            _ if fallback != Encoding::Utf8 => decode_text(bytes, fallback),
            None if label.contains(|letter: char| letter.is_ascii_digit()) => Err(ReadError::new(format!(
                "its charset is {}, which we do not read. Save it as UTF-8, as with: msgconv --to-code=UTF-8",
                excerpt(label)
            ))),
            declared => decode_text(bytes, declared.unwrap_or_default()),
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
