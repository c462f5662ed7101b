//! Writes all of a game's text as a `.po` file, with notes for the translator.

use super::ESCAPES;
use crate::game::Game;
use crate::game::language::{Key, Translation, entries, notes};

/// With no `code` the file is a template. A translation that the game already has is filled in, whole.
pub fn write(game: &Game, code: Option<&str>) -> String {
    let blank = Translation::default();
    let translation = code.and_then(|code| game.languages.translation(code)).unwrap_or(&blank);
    let header = format!(
        "Project-Id-Version: {}\nLanguage: {}\nMIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\n\
         Content-Transfer-Encoding: 8bit\n",
        game.title.replace(char::is_control, " "),
        code.unwrap_or_default(),
    );
    let mut file = field("msgid", "") + &field("msgstr", &header);

    let entries = entries(game);
    let current = entries.iter().map(|entry| (&entry.key, notes(game, entry, code)));
    let unused = translation.texts.keys().filter(|&key| entries.iter().all(|entry| entry.key != *key));
    let unused = unused.map(|key| (key, vec!["The game no longer has this text.".to_owned()]));
    for (key, notes) in current.chain(unused) {
        file.push('\n');
        file.extend(notes.iter().map(|note| format!("#. {}\n", note.replace(char::is_control, " "))));
        let Key { kind, original } = key;
        let text = translation.texts.get(key).map_or("", String::as_str);
        file.extend([field("msgctxt", kind.name()), field("msgid", original), field("msgstr", text)]);
    }
    file
}

/// Text of several lines has a string for each, as gettext's own tools write it.
fn field(keyword: &str, text: &str) -> String {
    let lines: Vec<String> = text.split_inclusive('\n').map(quoted).collect();
    match &lines[..] {
        [line] => format!("{keyword} {line}"),
        _ => format!("{keyword} \"\"\n{}", lines.concat()),
    }
}

fn quoted(line: &str) -> String {
    let escaped = |character| match ESCAPES.iter().find(|&&(_, meaning)| meaning == character) {
        Some((letter, _)) => format!("\\{letter}"),
        None => character.to_string(),
    };
    format!("\"{}\"\n", line.chars().map(escaped).collect::<String>())
}
