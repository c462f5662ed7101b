//! Finds the nouns by which EXAMINE knows an item that has a `description`.

use super::lexer::SourceToken;
use super::syntax::ItemClause;

pub const EXAMINE: &str = "examine";
/// In "Pile of leaves" and "Key on a hook", the thing itself is named before one of these.
const LINKS: [&str; 13] = ["of", "on", "in", "with", "by", "to", "at", "from", "under", "over", "that", "which", "and"];

/// Its `called` word. Without one, the main word of its text, and the last word of its name that the text has too.
pub fn nouns<'a>(item: &ItemClause<'a>) -> Vec<SourceToken<'a>> {
    if let Some(called) = item.called.filter(|called| !called.text.is_empty()) {
        return vec![called];
    }
    let words = |text: &'a str| text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_link = |word: &&str| LINKS.contains(&word.to_lowercase().as_str());
    let text = item.text.text;
    let phrase = text.split([',', '.', '(', ':', ';', '!', '`']).find(|phrase| words(phrase).next().is_some());
    let main = words(phrase.unwrap_or_default()).skip_while(is_link).take_while(|word| !is_link(word)).last();
    let named = words(item.name.text).rfind(|part| words(text).any(|word| word.to_lowercase() == part.to_lowercase()));
    named.into_iter().chain(main).map(|word| item.name.standing_for(word)).collect()
}
