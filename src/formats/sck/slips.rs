//! Advice for a word that is out of place, from what stands before it on its line.

use super::keywords::{CONDITIONS, RESULTS, meaning, suggestion};
use super::lexer::SourceToken;
use crate::game::Operand;

const JOINING: &str = "Conditions follow when, with and or or between them";

/// A sentence to add to the error about the last of `tokens`, or nothing. `known` are the words that could stand there.
pub fn advice<'a>(tokens: &[SourceToken], known: impl IntoIterator<Item = &'a str>) -> String {
    let line = &tokens[tokens.iter().rposition(|token| token.opens_line).unwrap_or(0)..];
    let Some((word, before)) = line.split_last() else { return String::new() };
    let sentence = |advice: &str| format!(". {advice}");
    if word.is("not") || word.is("!") {
        return sentence("For not, join a ! to the condition, as in !carried key");
    } else if word.is("if") {
        return sentence(JOINING);
    } else if before.last().is_some_and(|text| text.quoted && text.span.to == word.span.from) {
        return sentence("Inside a text, write a backtick for a double quote");
    }
    let is_condition = |token: &SourceToken| meaning(CONDITIONS, token.text).is_some() && !token.quoted;
    let is_joint = |token: &SourceToken| ["when", "and", "or"].iter().any(|joint| token.is(joint));
    let lacks_joint = line.windows(2).any(|pair| is_condition(&pair[1]) && !is_joint(&pair[0]));
    if lacks_joint && (line[0].is("action") || line[0].is("occur") || is_joint(&line[0])) {
        return sentence(JOINING);
    }
    let misspelling = if word.quoted { String::new() } else { suggestion(word.text, known) };
    let form = form_of(before).filter(|_| misspelling.is_empty());
    form.map_or(misspelling, |form| sentence(&format!("The form is: {form}")))
}

/// How the clause or result that these words make up is written.
fn form_of(words: &[SourceToken]) -> Option<String> {
    let (first, rest) = words.split_first()?;
    let is_result = |token: &SourceToken| !token.quoted && meaning(RESULTS, token.text).is_some();
    let operand = |operand: &Operand| match operand {
        Operand::Item => " ITEM",
        Operand::Room | Operand::Place => " ROOM",
        Operand::Message => " \"text\"",
        Operand::Flag | Operand::SpareCounter => " NAME",
        _ => " N",
    };
    Some(match first.text {
        "action" if rest.len() == 2 && !rest[1].is(":") && !rest[1].is("when") => {
            "action VERB NOUN, with one word for each".into()
        }
        _ if rest.iter().any(is_result) => return None,
        "room" => "room NAME \"text\", where the name is one word".into(),
        "item" => "item NAME \"text\" at ROOM called WORD, where the name is one word".into(),
        result => result.to_owned() + &meaning(RESULTS, result)?.operands().iter().map(operand).collect::<String>(),
    })
}
