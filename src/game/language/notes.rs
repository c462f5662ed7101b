//! What a translator needs to know about each text: where it is met, and what must be kept.

use super::{Kind, Phrase, Translatable, Voice};
use crate::game::{Action, CARRIED, DIRECTION_COUNT, Game, NOWHERE, Operand, Vocabulary};

/// More would bury the text itself.
const MOST_EXAMPLES: usize = 3;

/// Sentences about an entry, for its translator. Given a `language`, they quote what the engine comes with in it.
pub fn notes(game: &Game, entry: &Translatable, language: Option<&str>) -> Vec<String> {
    let number = entry.numbers.first().copied().unwrap_or_default();
    let mut notes = match entry.key.kind {
        Kind::Room => vec![format!("Room {number}.")],
        Kind::Item => vec![item_note(game, number)],
        Kind::Message => vec![message_note(game, &entry.numbers)],
        Kind::Verb | Kind::Noun => word_notes(game, entry.key.kind, number),
        Kind::Engine => phrase_notes(Phrase::ALL[number], language),
    };
    if entry.key.original.contains('{') {
        notes.push("Keep what stands in {braces} as it is.".into());
    }
    notes
}

fn item_note(game: &Game, number: usize) -> String {
    let item = &game.items[number];
    let place = match (item.start, game.rooms.get(usize::from(item.start))) {
        (CARRIED, _) => ", carried at the start".to_owned(),
        (NOWHERE, _) | (_, None) => String::new(),
        (_, Some(room)) => format!(", found in \"{}\"", opening(&room.text)),
    };
    let noun = item.noun.as_ref().map_or(String::new(), |noun| format!(" Its noun is {}.", noun.to_uppercase()));
    let treasure = if item.is_treasure() { " The leading * marks a treasure." } else { "" };
    format!("Item {number}{place}.{noun}{treasure}")
}

fn opening(text: &str) -> String {
    const MOST_WORDS: usize = 8;
    let words: Vec<&str> = text.split_whitespace().collect();
    if words.len() > MOST_WORDS { words[..MOST_WORDS].join(" ") + "..." } else { words.join(" ") }
}

fn message_note(game: &Game, numbers: &[usize]) -> String {
    let is_ours = |(kind, number)| kind == Operand::Message && numbers.iter().any(|&ours| ours as i16 == number);
    let mut causes = Vec::new();
    let mut cause = String::new();
    for action in &game.actions {
        if !action.is_follow_on() {
            cause = command(game, action);
        }
        if action.operands().any(is_ours) && !causes.contains(&cause) {
            causes.push(cause.clone());
        }
    }
    let after = if causes.is_empty() { "never shown".to_owned() } else { format!("shown after {}", examples(causes)) };
    format!("Message {}, {after}.", numbers[0])
}

fn command(game: &Game, action: &Action) -> String {
    let word = |vocabulary: &Vocabulary, number: u16| {
        vocabulary.0.get(usize::from(number)).map_or(String::new(), |word| word.text.to_uppercase())
    };
    match (action.verb, action.noun) {
        (0, _) => "an event".into(),
        (verb, 0) => word(&game.verbs, verb),
        (verb, noun) => format!("{} {}", word(&game.verbs, verb), word(&game.nouns, noun)),
    }
}

fn examples(mut all: Vec<String>) -> String {
    if all.len() > MOST_EXAMPLES {
        all.splice(MOST_EXAMPLES.., ["...".to_owned()]);
    }
    all.join(", ")
}

fn word_notes(game: &Game, kind: Kind, number: usize) -> Vec<String> {
    let length = game.word_length;
    let mut notes = vec![format!("Single words with commas between, the usual one first. {length} letters count.")];
    let word_of = |action: &Action| usize::from(if kind == Kind::Verb { action.verb } else { action.noun });
    let users = game.actions.iter().filter(|action| action.verb != 0 && word_of(action) == number);
    let mut uses: Vec<String> = users.map(|action| command(game, action)).collect();
    uses.dedup();
    if kind == Kind::Noun && number <= DIRECTION_COUNT {
        notes.push("A direction.".into());
    } else if !uses.is_empty() {
        notes.push(format!("As in {}", examples(uses)));
    }
    notes
}

fn phrase_notes(phrase: Phrase, language: Option<&str>) -> Vec<String> {
    let purpose = match phrase {
        Phrase::RoomPrefix => "How many rooms' descriptions begin; it is stored once.",
        Phrase::All => "The word to type in GET ALL and DROP ALL.",
        _ if phrase.is_word_list() => {
            "Words that the player may type, with commas between. Two words are a verb and its particle."
        }
        _ if Phrase::DIRECTIONS.contains(&phrase) => "An exit. Its first letter, typed alone, goes that way.",
        _ if phrase.english().contains("{#}") => "A message of the engine. The word after each {#} stays in English.",
        _ => "A message of the engine.",
    };
    let built_in =
        language.and_then(|code| phrase.built_in(code, Voice::First)).filter(|&text| text != phrase.english());
    [purpose.to_owned()].into_iter().chain(built_in.map(|text| format!("If left empty: {text}"))).collect()
}
