//! What an editor asks about source, which may have errors: what can be typed here, and where else a name is used.
//! Positions are in UTF-16 units, as in a [`Span`].

use super::facts::FACTS;
use super::keywords::{ADDED, CONDITIONS, DIRECTIONS, KEYWORDS, RESULTS, WIN, is_keyword};
use super::parser::{self, TREASURES};
use super::syntax::{Access, Mention, Parsed, Role};
use super::variables::is_name;
use crate::formats::Span;
use serde::Serialize;

/// What may take the place of the text from `from` to the cursor.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Completions {
    pub from: usize,
    pub options: Vec<Completion>,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Completion {
    pub label: String,
    /// A room's or an item's text.
    detail: String,
}

/// The name at the cursor.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Definition {
    pub name: String,
    /// "room", "item", "flag" or "counter".
    pub thing: &'static str,
    /// Where a room or item is declared, or a flag or counter first set.
    pub span: Span,
}

pub fn completions(text: &str, cursor: usize) -> Completions {
    let mut units = 0;
    let is_past = |letter: char| {
        units += letter.len_utf16();
        units > cursor
    };
    let end = text.find(is_past).unwrap_or(text.len());
    let before = text[..end].trim_end_matches(|letter: char| !letter.is_whitespace() && !"\"#:".contains(letter));
    // A word that is no keyword stands in for the one being typed, and the parser says what it took it for.
    let trial = format!("{before}x_{}", &text[end..]);
    let (source, _) = parser::parse_leniently(&trial);
    let symbol = source.symbols.iter().rfind(|symbol| symbol.token.bytes().start == before.len());
    let options = symbol.map(|symbol| options(&source, symbol)).unwrap_or_default();
    Completions { from: before.encode_utf16().count(), options }
}

fn options(source: &Parsed, symbol: &Mention) -> Vec<Completion> {
    let clauses = || KEYWORDS[..2].concat().into_iter().chain(ADDED.iter().copied());
    let results = || RESULTS.iter().map(|&(word, _)| word).filter(|word| !word.ends_with('2')).chain([WIN]);
    let words: Vec<&str> = match symbol.role {
        Role::Room | Role::Item if symbol.usage == Access::Defines => Vec::new(),
        Role::Room => return described(source.rooms.iter().map(|room| (room.name.text, room.text.text))),
        Role::Item => return described(source.items.iter().map(|item| (item.name.text, item.text.text))),
        Role::Flag | Role::Counter => {
            let others =
                source.symbols.iter().filter(|it| it.role == symbol.role && it.token.span != symbol.token.span);
            others.map(|other| other.token.text).filter(|name| is_name(name)).collect()
        }
        Role::Direction => DIRECTIONS.to_vec(),
        Role::Condition => CONDITIONS.iter().map(|&(word, _)| word).collect(),
        Role::Result => results().chain(clauses()).collect(),
        Role::Clause => clauses().collect(),
        Role::Directive => FACTS.iter().map(|fact| fact.keyword).chain([TREASURES]).collect(),
        Role::Fact(keyword) => FACTS.iter().filter(|it| it.keyword == keyword).flat_map(|it| (it.choices)()).collect(),
        Role::Other => Vec::new(),
    };
    described(words.into_iter().map(|word| (word, "")))
}

fn described<'a>(pairs: impl Iterator<Item = (&'a str, &'a str)>) -> Vec<Completion> {
    let distinct: std::collections::BTreeMap<_, _> = pairs.collect();
    distinct.into_iter().map(|(label, detail)| Completion { label: label.into(), detail: detail.into() }).collect()
}

/// What the name at the cursor is a name of, and each place that has it.
fn uses<'a>(source: &Parsed<'a>, cursor: usize) -> Option<(&'static str, Vec<Mention<'a>>)> {
    let mut here = source.symbols.iter().filter(|it| (it.token.span.from..=it.token.span.to).contains(&cursor));
    here.find_map(|symbol| {
        let thing = match symbol.role {
            Role::Room => "room",
            Role::Item => "item",
            Role::Flag => "flag",
            Role::Counter => "counter",
            _ => return None,
        };
        let same = source.symbols.iter().filter(|it| it.role == symbol.role && it.token.text == symbol.token.text);
        Some((thing, same.copied().collect()))
    })
}

/// `None` if the cursor is not on a name.
pub fn definition(text: &str, cursor: usize) -> Option<Definition> {
    let (thing, uses) = uses(&parser::parse_leniently(text).0, cursor)?;
    let token = uses.iter().find(|symbol| symbol.usage == Access::Defines).unwrap_or(&uses[0]).token;
    Some(Definition { name: token.text.into(), thing, span: token.span })
}

/// The spans that `new_name` must replace to rename the thing at the cursor, or why it cannot be done.
pub fn renaming(text: &str, cursor: usize, new_name: &str) -> Result<Vec<Span>, String> {
    let source = parser::parse(text).map_err(|errors| format!("Mend the error first: {}.", errors[0]))?;
    let (thing, uses) = uses(&source, cursor).ok_or("Put the cursor on the name of a room, item, flag or counter.")?;
    let Mention { token, role, .. } = uses[0];
    if !is_name(new_name) {
        return Err("A name starts with a letter, and has only letters, digits and underscores.".into());
    }
    if is_keyword(new_name) || role == Role::Counter && !parser::may_name_counter(new_name) {
        return Err(format!("{new_name} is a word of the language. Choose another name."));
    }
    if new_name != token.text && source.symbols.iter().any(|it| it.role == role && it.token.text == new_name) {
        return Err(format!("Another {thing} is called {new_name}."));
    }
    if matches!(role, Role::Flag | Role::Counter) && !is_name(token.text) {
        return Err(format!("{} is a {thing}'s number, and only a name can be renamed.", token.text));
    }
    let mut spans: Vec<_> = uses.iter().map(|symbol| symbol.token.span).collect();
    spans.dedup();
    Ok(spans)
}

/// The line of `draft` that is most like a line of `compiled`, which it is an edit of. Both are counted from 1.
pub fn line_in_draft(line: usize, compiled: &str, draft: &str) -> usize {
    /// How many lines on each side help to tell two lines that read alike apart.
    const CONTEXT: isize = 4;
    let [old, new] = [compiled, draft].map(|text| text.lines().map(str::trim).collect::<Vec<_>>());
    fn at<'a>(lines: &[&'a str], line: usize, step: isize) -> Option<&'a str> {
        lines.get(line.checked_add_signed(step - 1)?).copied().filter(|text| !text.is_empty())
    }
    let score = |candidate: usize| {
        let agrees = |&step: &isize| at(&old, line, step).is_some_and(|text| Some(text) == at(&new, candidate, step));
        let [was, now] = [at(&old, line, 0), at(&new, candidate, 0)].map(Option::unwrap_or_default);
        let likeness = (strsim::sorensen_dice(was, now) * (2 * CONTEXT) as f64) as usize;
        likeness + (-CONTEXT..=CONTEXT).filter(agrees).count()
    };
    (1..=new.len()).max_by_key(|&it| (score(it), std::cmp::Reverse(it.abs_diff(line)))).unwrap_or(1)
}
