//! Finds what is probably a mistake in a game. None of it stops the game from being packed.

mod actions;
mod words;

use super::relaxation::Relaxation;
use crate::game::language::{self, Kind};
use crate::game::{Action, Game, NOWHERE, Op};
use crate::rules::Rules;
use serde::Serialize;

/// A game with a longer table is far past the limits, which say so, and would be slow to check.
const MOST_ENTRIES: usize = 3000;

/// The thing that a finding is about, by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase", tag = "kind", content = "number")]
pub enum Subject {
    Game,
    Room(usize),
    Item(usize),
    Action(usize),
    Message(usize),
    Verb(usize),
    Noun(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Check {
    UnreachableRoom,
    DeadAction,
    UnnamedItem,
    WordClash,
    Treasures,
    NoInventory,
    /// Characters that the display lacks, and faults in translations.
    Text,
    /// What only the source shows, such as a name used twice.
    Source,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CheckFinding {
    pub check: Check,
    pub subject: Subject,
    /// Whole sentences, with no control characters.
    pub message: String,
}

impl CheckFinding {
    fn new(check: Check, subject: Subject, message: &str) -> Self {
        Self { check, subject, message: message.replace(char::is_control, " ") }
    }
}

/// A room or an action is reported only if no play at all can reach it, so some that play cannot reach go unreported.
pub fn check(game: &Game) -> Vec<CheckFinding> {
    let tables = [game.actions.len(), game.rooms.len(), game.items.len(), game.verbs.0.len(), game.nouns.0.len()];
    if tables.into_iter().any(|entries| entries > MOST_ENTRIES) {
        return Vec::new();
    }
    let mut findings = Vec::new();
    // A game that is past a limit is told so elsewhere, and cannot be played.
    if let Ok(rules) = Rules::new(game) {
        let mut reach = Relaxation::new(game, &rules, &[]);
        reach.explore(&rules.blank(1));
        findings.extend(unreachable_rooms(game, &reach));
        findings.extend(actions::dead(game, &rules, &reach));
        findings.extend(stuck_treasures(game, &reach));
    }
    findings.extend(words::findings(game));
    findings.extend(treasures(game));
    findings.extend(no_inventory(game));
    findings.extend(text(game));
    findings
}

impl Action {
    /// What calls the action, for people to read: its words, or its chance.
    pub fn label(&self, game: &Game) -> String {
        let word = |list: &crate::game::Vocabulary, number: u16| {
            let word = list.0.get(usize::from(number)).map(|word| word.text.trim()).filter(|word| !word.is_empty());
            word.unwrap_or("?").replace(char::is_control, " ")
        };
        match (self.verb, self.noun) {
            (0, 0) => "a follow-on line".to_owned(),
            (0, 100..) => "automatic".to_owned(),
            (0, chance) => format!("automatic at {chance}%"),
            (verb, 0) => word(&game.verbs, verb),
            (verb, noun) => format!("{} {}", word(&game.verbs, verb), word(&game.nouns, noun)),
        }
    }
}

/// The label of a line's chain.
pub fn chain_label(game: &Game, action: usize) -> String {
    game.actions[game.head(action)].label(game)
}

/// The start of a text, in quotes.
pub(crate) fn brief(text: &str) -> String {
    const MOST: usize = 40;
    let dots = if text.chars().nth(MOST).is_some() { "..." } else { "" };
    format!("\"{}{dots}\"", text.chars().take(MOST).collect::<String>().replace(char::is_control, " "))
}

fn unreachable_rooms(game: &Game, reach: &Relaxation) -> Vec<CheckFinding> {
    let reached = reach.rooms(game);
    let rooms = game.rooms.iter().enumerate().skip(1);
    let lost = rooms.filter(|&(number, room)| !reached[number] && room.text.contains(char::is_alphabetic));
    lost.map(|(number, room)| {
        let message = format!("Room {number}, {}, cannot be reached from the start.", brief(&room.text));
        CheckFinding::new(Check::UnreachableRoom, Subject::Room(number), &message)
    })
    .collect()
}

fn stuck_treasures(game: &Game, reach: &Relaxation) -> Vec<CheckFinding> {
    let all_count = game.treasures().count() <= game.treasure_count.into() && game.treasure_room != NOWHERE;
    let stuck = game.treasures().filter(|&item| all_count && !reach.may_be_in(item, game.treasure_room as u8));
    let finding = |item: usize| {
        let message = format!("Nothing can move the treasure {} to where it is stored.", brief(&game.items[item].text));
        CheckFinding::new(Check::Treasures, Subject::Item(item), &message)
    };
    stuck.map(usize::from).map(finding).collect()
}

fn treasures(game: &Game) -> Vec<CheckFinding> {
    let (count, stated) = (game.items.iter().filter(|item| item.is_treasure()).count(), game.treasure_count);
    let faults = [
        (
            count != usize::from(stated),
            format!("The game is won by {stated} treasures, but {count} items begin with a *."),
        ),
        (stated > 0 && game.treasure_room == NOWHERE, "There are treasures, but no room to store them in.".into()),
        (stated > 0 && !game.uses(Op::Score), "There are treasures, but no action scores them.".into()),
    ];
    let found = faults.into_iter().filter(|(holds, _)| *holds);
    found.map(|(_, message)| CheckFinding::new(Check::Treasures, Subject::Game, &message)).collect()
}

/// A new author expects the engine to know INVENTORY, as it does GET and DROP.
fn no_inventory(game: &Game) -> Option<CheckFinding> {
    let message = "Items can be picked up, but no action lists them. Add: action inventory: inventory";
    let is_lacking = game.items.iter().any(|item| item.noun.is_some()) && !game.uses(Op::Inventory);
    is_lacking.then(|| CheckFinding::new(Check::NoInventory, Subject::Game, message))
}

fn text(game: &Game) -> Vec<CheckFinding> {
    let entries = language::entries(game);
    let locate = |finding: language::Finding| {
        let entry = entries.iter().find(|entry| finding.key.as_ref() == Some(&entry.key));
        let subject = entry.map_or(Subject::Game, |entry| match (entry.key.kind, entry.numbers[0]) {
            (Kind::Room, number) => Subject::Room(number),
            (Kind::Item, number) => Subject::Item(number),
            (Kind::Message, number) => Subject::Message(number),
            (Kind::Verb, number) => Subject::Verb(number),
            (Kind::Noun, number) => Subject::Noun(number),
            (Kind::Engine, _) => Subject::Game,
        });
        let message = if finding.language == game.languages.original {
            finding.message
        } else {
            format!("{}: {}", language::language_name(&finding.language), finding.message)
        };
        CheckFinding::new(Check::Text, subject, &message)
    };
    language::findings(game).into_iter().map(locate).collect()
}
