//! The rooms, actions and messages that no walkthrough reaches.

use super::Tester;
use super::turn::PlayedTurn;
use crate::analysis::checks::{Subject, brief, chain_label};
use crate::formats::sck::{HELPER_COMMENT, SourceMap};
use crate::game::Action;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Coverage {
    pub rooms: Tally,
    pub actions: Tally,
    pub messages: Tally,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Tally {
    pub total: usize,
    pub unreached: Vec<Unreached>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Unreached {
    pub subject: Subject,
    pub label: String,
}

fn tally(things: impl Iterator<Item = (Subject, String, bool)>) -> Tally {
    let mut tally = Tally::default();
    for (subject, label, is_reached) in things {
        tally.total += 1;
        tally.unreached.extend((!is_reached).then_some(Unreached { subject, label }));
    }
    tally
}

impl Tester<'_> {
    /// A random event counts as reached if its conditions held, whether or not it happened.
    pub(super) fn coverage(&self, turns: &[PlayedTurn], map: &SourceMap) -> Coverage {
        let game = self.game;
        let chances = turns.iter().flat_map(|turn| &turn.log.chances);
        let fired: BTreeSet<_> =
            turns.iter().flat_map(|turn| &turn.log.lines).chain(chances.clone()).copied().collect();
        let said = turns.iter().flat_map(|turn| &turn.log.messages).map(|&message| usize::from(message));
        let said: BTreeSet<_> = said.chain(chances.flat_map(|&line| game.actions[line].messages())).collect();
        let used: BTreeSet<_> = game.actions.iter().flat_map(Action::messages).collect();
        let visited: BTreeSet<_> = turns.iter().map(|turn| usize::from(turn.position.room)).collect();

        // One action of the source may have become several lines.
        let mut actions = BTreeMap::new();
        for (line, action) in game.actions.iter().enumerate() {
            if !action.commands.is_empty() && action.comment != HELPER_COMMENT {
                let place = map.span(Subject::Action(line)).map_or(Err(line), |span| Ok((span.line, span.column)));
                actions.entry(place).or_insert((line, false)).1 |= fired.contains(&line);
            }
        }
        let rooms = game.rooms.iter().enumerate().skip(1).filter(|(_, room)| room.text.contains(char::is_alphabetic));
        let rooms = rooms.map(|(number, room)| (Subject::Room(number), brief(&room.text), visited.contains(&number)));
        let actions =
            actions.into_values().map(|(line, fired)| (Subject::Action(line), chain_label(game, line), fired));
        let messages = used.into_iter().map(|it| (Subject::Message(it), brief(&game.messages[it]), said.contains(&it)));
        Coverage { rooms: tally(rooms), actions: tally(actions), messages: tally(messages) }
    }
}
