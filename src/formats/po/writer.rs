//! Writes all of a game's text as a `.po` file, with notes for the translator.

use super::{FUZZY, OWN_HEADERS, REWORDED};
use crate::game::Game;
use crate::game::language::{EntryKey, EntryStatus, Text, Translation, entries, notes};
use ferrocat_po::escape_string;

/// With no `code` the file is a template. A translation that the game already has is filled in, whole.
pub fn write(game: &Game, code: Option<&str>) -> String {
    let blank = Translation::new(code.unwrap_or_default());
    write_translation(game, game.languages.translation(&blank.code).unwrap_or(&blank))
}

pub fn write_translation(game: &Game, translation: &Translation) -> String {
    let own = [game.facts.title.as_str(), &translation.code, "1.0", "text/plain; charset=UTF-8", "8bit"];
    let others = translation.headers.iter().map(|(name, value)| (name.as_str(), value.as_str()));
    let headers = OWN_HEADERS.into_iter().zip(own).chain(others);
    let header: String = headers.map(|(name, value)| format!("{name}: {}\n", one_line(value))).collect();
    let mut file = comments("#", &translation.comments) + &field("msgid", "") + &field("msgstr", &header);

    let entries = entries(game);
    let code = Some(translation.code.as_str()).filter(|code| !code.is_empty());
    let current = entries.iter().map(|entry| (&entry.key, notes(game, entry, code)));
    let unused =
        translation.unused(&entries).map(|(key, _)| (key, vec!["The game no longer has this text.".to_owned()]));
    for (key, notes) in current.chain(unused) {
        file += &entry(key, translation.texts.get(key).unwrap_or(&Text::default()), &notes);
    }
    file
}

fn entry(key: &EntryKey, text: &Text, notes: &[String]) -> String {
    let flags = match text.status {
        EntryStatus::Done => String::new(),
        EntryStatus::Reworded => format!("#, {FUZZY}, {REWORDED}\n"),
        EntryStatus::Fuzzy => format!("#, {FUZZY}\n"),
    };
    let previous = text.previous.iter().map(|previous| format!("#| msgid \"{}\"\n", escape_string(previous))).collect();
    let fields = [field("msgctxt", key.kind.name()), field("msgid", &key.original), field("msgstr", &text.text)];
    ["\n".into(), comments("#", &text.comments), comments("#.", notes), flags, previous, fields.concat()].concat()
}

fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

fn comments(mark: &str, lines: &[String]) -> String {
    lines.iter().map(|line| format!("{mark} {}", one_line(line)).trim_end().to_owned() + "\n").collect()
}

/// Text of several lines has a string for each, as gettext's own tools write it.
fn field(keyword: &str, text: &str) -> String {
    let lines: Vec<_> = text.split_inclusive('\n').map(|line| format!("\"{}\"\n", escape_string(line))).collect();
    match &lines[..] {
        [line] => format!("{keyword} {line}"),
        _ => format!("{keyword} \"\"\n{}", lines.concat()),
    }
}
