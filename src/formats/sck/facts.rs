//! A game's facts as `#beebsaga` lines: reading them, writing them, and changing them in an author's source.

use super::keywords::{EXTENSION, escape, meaning, spelling, unescape};
use super::parser;
use crate::formats::error::excerpt;
use crate::formats::spelling::{quoted, with_quotes};
use crate::game::art::Colour;
use crate::game::{Facts, HintSetting, Lamp};

const LAMPS: &[(&str, Lamp)] = &[("kept", Lamp::Kept), ("removed", Lamp::Removed)];
const JOINING: &[(&str, bool)] = &[("apart", false), ("joined", true)];
const HINTS: &[(&str, HintSetting)] = &[("on", HintSetting::On), ("off", HintSetting::Off)];

/// One line, such as `#beebsaga lamp removed`.
pub struct FactLine {
    pub keyword: &'static str,
    /// The values that it can have, unless it is free text.
    pub choices: fn() -> Vec<&'static str>,
    /// The value as it is written in source.
    write: fn(&Facts) -> String,
    /// An error lists the values that would do.
    pub read: fn(&mut Facts, &str) -> Result<(), String>,
}

macro_rules! fact {
    ($keyword:literal, $($field:ident).+) => {
        FactLine {
            keyword: $keyword,
            choices: Vec::new,
            write: |facts| quoted(&escape(&facts.$($field).+)),
            read: |facts, text| {
                facts.$($field).+ = with_quotes(&unescape(text));
                Ok(())
            },
        }
    };
    ($keyword:literal, $($field:ident).+, $choices:expr) => {
        FactLine {
            keyword: $keyword,
            choices: || ($choices).iter().map(|&(name, _)| name).collect(),
            write: |facts| spelling($choices, facts.$($field).+).to_owned(),
            read: |facts, word| choose($choices, word).map(|choice| facts.$($field).+ = choice),
        }
    };
}

pub const FACTS: &[FactLine] = &[
    fact!("title", title),
    fact!("author", author),
    fact!("year", year),
    fact!("blurb", blurb),
    fact!("lamp", lamp, LAMPS),
    fact!("messages", joins_messages, JOINING),
    fact!("hints", hints, HINTS),
    fact!("paper", inks.paper, &Colour::named()),
    fact!("room_ink", inks.room, &Colour::named()),
    fact!("reply_ink", inks.reply, &Colour::named()),
    fact!("typed_ink", inks.typed, &Colour::named()),
];

fn choose<T: Copy>(choices: &[(&str, T)], word: &str) -> Result<T, String> {
    meaning(choices, word).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
        format!("{} is none of {}", excerpt(word), names.join(", "))
    })
}

impl FactLine {
    fn line(&self, facts: &Facts) -> String {
        format!("{EXTENSION} {} {}", self.keyword, (self.write)(facts))
    }

    fn differs(&self, one: &Facts, other: &Facts) -> bool {
        (self.write)(one) != (self.write)(other)
    }
}

/// A line for each fact that is not the default or not what would be assumed. A classic game's facts are thus
/// written down, and stay with it however much it is edited.
pub fn lines(facts: &Facts, assumed: &Facts) -> Vec<String> {
    let needed = |fact: &&FactLine| fact.differs(facts, assumed) || fact.differs(facts, &Facts::default());
    FACTS.iter().filter(needed).map(|fact| fact.line(facts)).collect()
}

/// Takes the fact that one `#beebsaga` line gives, if it gives any.
pub fn read_line(line: &str, facts: &mut Facts) -> Result<(), String> {
    let settings = parser::parse_leniently(line).0.settings;
    FACTS.iter().try_for_each(|fact| settings.get(fact.keyword).map_or(Ok(()), |value| (fact.read)(facts, value.text)))
}

/// The source with a line changed or added for each fact that differs between `old` and `new`. All else stays as it
/// was typed, and the source may have errors.
pub fn with_facts(source: &str, old: &Facts, new: &Facts) -> String {
    let mut source = source.to_owned();
    for fact in FACTS.iter().filter(|fact| fact.differs(old, new)) {
        let settings = parser::parse_leniently(&source).0.settings;
        let (bytes, text) = match settings.get(fact.keyword) {
            Some(value) => (value.bytes(), (fact.write)(new)),
            None => {
                let ends = FACTS.iter().filter_map(|other| Some(settings.get(other.keyword)?.bytes().end));
                let at = ends.max().and_then(|end| start_of_next_line(&source, end)).unwrap_or(0);
                (at..at, fact.line(new) + "\n")
            }
        };
        source.replace_range(bytes, &text);
    }
    source
}

/// `None` if more than a comment follows on this line, since that might be the start of something longer.
fn start_of_next_line(source: &str, from: usize) -> Option<usize> {
    let (rest, _) = source[from..].split_once('\n')?;
    (rest.trim().is_empty() || rest.trim_start().starts_with('#')).then_some(from + rest.len() + 1)
}
