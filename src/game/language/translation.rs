//! One language's text for a game, with what its translator still has to check.

use super::EntryKey;
use serde::Serialize;
use std::collections::BTreeMap;

/// Entries are found by their original text, not by number, so a translation outlives changes to the game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Translation {
    pub code: String,
    pub texts: BTreeMap<EntryKey, Text>,
    /// The comments at the head of its `.po` file.
    pub comments: Vec<String>,
    /// The fields of that file's header that are the translator's own, such as `Last-Translator`.
    pub headers: BTreeMap<String, String>,
}

/// The translation of one entry.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    pub text: String,
    pub status: EntryStatus,
    /// The original that it was written for, if that is not the entry's present one.
    pub previous: Option<String>,
    /// The translator's comments, a line each.
    pub comments: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum EntryStatus {
    #[default]
    Done,
    /// The original has changed a little since. The game still uses it, and the translator should check it.
    Reworded,
    /// A guess, which the game does not use until the translator accepts it.
    Fuzzy,
}

impl Text {
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    pub fn needs_checking(&self) -> bool {
        self.status != EntryStatus::Done && !self.is_blank()
    }
}

impl Translation {
    pub fn new(code: &str) -> Self {
        Self { code: code.into(), ..Self::default() }
    }

    /// What the game shows for an entry. `None` if it is missing, blank or only a guess.
    pub fn get(&self, key: &EntryKey) -> Option<&str> {
        self.texts.get(key).filter(|text| !text.is_blank() && text.status != EntryStatus::Fuzzy).map(|text| &*text.text)
    }

    /// Takes a translator's text for an entry, which then needs no checking. Empty text leaves it untranslated.
    pub fn set(&mut self, key: EntryKey, text: String) {
        let comments = self.texts.remove(&key).map(|old| old.comments).unwrap_or_default();
        if !(text.is_empty() && comments.is_empty()) {
            self.texts.insert(key, Text { text, comments, ..Text::default() });
        }
    }

    /// Takes what a newer file adds or changes. A blank there erases nothing, and a guess replaces no finished text.
    pub fn merge(&mut self, newer: Self) {
        for (key, mut new) in newer.texts {
            let Some(old) = self.texts.get_mut(&key) else {
                self.texts.insert(key, new);
                continue;
            };
            if !new.comments.is_empty() {
                old.comments = std::mem::take(&mut new.comments);
            }
            let is_finished = old.status == EntryStatus::Done && !old.is_blank();
            if !new.is_blank() && (new.status == EntryStatus::Done || !is_finished) {
                *old = Text { comments: std::mem::take(&mut old.comments), ..new };
            }
        }
        if !newer.comments.is_empty() {
            self.comments = newer.comments;
        }
        self.headers.extend(newer.headers);
    }
}
