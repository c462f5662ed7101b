//! Words that are taken for others, or cannot be typed.

use super::{Check, CheckFinding, Subject, brief};
use crate::game::{GO, Game, Vocabulary};
use crate::rules::is_direction;
use std::collections::BTreeMap;

pub fn findings(game: &Game) -> Vec<CheckFinding> {
    let mut findings = item_nouns(game);
    findings.extend(clashes(game, &game.verbs, Subject::Verb));
    findings.extend(clashes(game, &game.nouns, Subject::Noun));
    for ((verb, word), number) in game.verbs.entries().zip(1..).filter(|((verb, _), _)| *verb != GO) {
        let direction = game.find_noun(word).filter(|&noun| is_direction(noun) && game.find_verb(word) == Some(verb));
        if let Some(direction) = direction.filter(|_| !word.trim().is_empty()) {
            let message =
                format!("The verb {word} is taken for the direction {}.", game.nouns.0[usize::from(direction)].text);
            findings.push(CheckFinding::new(Check::WordClash, Subject::Verb(number), &message));
        }
    }
    findings
}

fn taken_for(game: &Game, word: &str, earlier: &str) -> String {
    format!("{word} is taken for {earlier}, since only {} letters count.", game.word_length)
}

/// Items may share a noun, but two nouns that only start alike were probably meant to tell them apart.
fn item_nouns(game: &Game) -> Vec<CheckFinding> {
    let (mut findings, mut earlier) = (Vec::new(), BTreeMap::new());
    for (number, item) in game.items.iter().enumerate() {
        let Some(noun) = &item.noun else { continue };
        let key = Vocabulary::key(noun, game.word_length);
        let first = *earlier.entry(key.clone()).or_insert(noun);
        if key.contains(char::is_whitespace) {
            let message = format!("No word can GET {}: \"{noun}\" has a space in it.", brief(&item.text));
            findings.push(CheckFinding::new(Check::UnnamedItem, Subject::Item(number), &message));
        } else if !first.eq_ignore_ascii_case(noun) {
            let message = format!("{} GET and DROP cannot tell the two items apart.", taken_for(game, noun, first));
            findings.push(CheckFinding::new(Check::WordClash, Subject::Item(number), &message));
        }
    }
    findings
}

fn clashes(game: &Game, vocabulary: &Vocabulary, subject: fn(usize) -> Subject) -> Vec<CheckFinding> {
    let mut first = BTreeMap::new();
    let words = vocabulary.entries().zip(1..).filter(|((_, word), _)| word.contains(char::is_alphanumeric));
    let clash = |((head, word), number)| {
        let (found, earlier) = *first.entry(Vocabulary::key(word, game.word_length)).or_insert((head, word));
        let message = match earlier == word {
            true => format!("{word} is listed twice, and only the first is ever found."),
            false => taken_for(game, word, earlier),
        };
        (found != head).then(|| CheckFinding::new(Check::WordClash, subject(number), &message))
    };
    words.filter_map(clash).collect()
}
