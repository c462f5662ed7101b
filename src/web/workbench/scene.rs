//! Puts names to the running engine's state, for the view behind the scenes.

use super::Workbench;
use crate::analysis::checks::Subject;
use crate::beeb::Model;
use crate::formats::sck::{HELPER_COMMENT, Names};
use crate::game::{CARRIED, DARK_FLAG, Game, LAMP_SPENT_FLAG, NOWHERE, Operand};
use crate::save::State;
use crate::web::values::{from_js, to_js};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Scene {
    fired: Vec<Named>,
    room: Named,
    here: Vec<Named>,
    carried: Vec<Named>,
    flags: Vec<String>,
    counters: Vec<String>,
    items: Vec<Whereabouts>,
}

#[derive(Clone, Serialize, Tsify)]
struct Named {
    place: Subject,
    name: String,
}

#[derive(Serialize, Tsify)]
struct Whereabouts {
    item: Named,
    /// `None` if the item is carried or out of play.
    room: Option<Named>,
    carried: bool,
}

#[wasm_bindgen]
impl Workbench {
    /// `state` and `marks` are those of the last build, running on `model`.
    pub fn scene(&self, model: Ts<Model>, state: Ts<State>, marks: Vec<u32>) -> Result<Ts<Scene>, JsError> {
        let (game, build) = (&self.project.game, self.last_build()?);
        let (model, state) = (from_js(model)?, from_js(state)?);

        let names = self.project.names();
        let action = |mark| {
            let number = build.action_of(model, mark)?;
            let action = game.actions.get(number).filter(|it| !it.is_follow_on() && it.comment != HELPER_COMMENT)?;
            Some(Named { place: Subject::Action(number), name: format!("{} (action {number})", action.label(game)) })
        };
        let places = state.items.iter().map(|&place| u16::from(place));
        let items: Vec<_> = (game.items.iter().enumerate().zip(places))
            .filter(|((_, item), _)| !item.text.trim().is_empty())
            .map(|((number, item), place)| (Named { place: Subject::Item(number), name: item.text.clone() }, place))
            .collect();
        let items_at = |wanted| items.iter().filter(|(_, at)| *at == wanted).map(|(item, _)| item.clone()).collect();
        let whereabouts = |(item, place): &(Named, u16)| Whereabouts {
            item: item.clone(),
            room: (![NOWHERE, CARRIED].contains(place)).then(|| room(game, *place)),
            carried: *place == CARRIED,
        };
        to_js(&Scene {
            fired: marks.into_iter().filter_map(action).collect(),
            room: room(game, state.room.into()),
            here: items_at(state.room.into()),
            carried: items_at(CARRIED),
            flags: state.set_flags().into_iter().filter_map(|number| flag(&names, number)).collect(),
            counters: counters(game, &names, &state),
            items: items.iter().map(whereabouts).collect(),
        })
    }
}

fn room(game: &Game, number: u16) -> Named {
    let text = game.rooms.get(usize::from(number)).map_or("no such room", |room| &room.text);
    Named { place: Subject::Room(number.into()), name: format!("{number}: {text}") }
}

/// `None` for a flag that is the compiler's own.
fn flag(names: &Names, number: u8) -> Option<String> {
    match number.into() {
        DARK_FLAG => Some(format!("{number} (dark)")),
        LAMP_SPENT_FLAG => Some(format!("{number} (lamp spent)")),
        flag if names.helper_flags.contains(&flag) => None,
        _ => Some(names.of(Operand::Flag, number).map_or_else(|| number.to_string(), String::from)),
    }
}

fn counters(game: &Game, names: &Names, state: &State) -> Vec<String> {
    let spare = |(number, &value): (i16, &i16)| match (
        names.of(Operand::SpareCounter, number),
        names.timers.iter().find(|&&(timer, _)| timer == number),
    ) {
        (Some(name), _) => Some(format!("{name} {value}")),
        (_, Some((_, line))) => (value > 0).then(|| format!("turns for line {line}: {}", value - 1)),
        _ => (value != 0).then(|| format!("spare {number}: {value}")),
    };
    let rooms: Vec<_> = state.spare_rooms.iter().map(u8::to_string).collect();
    let main = (names.counters.is_empty() || state.counter != 0).then(|| format!("current {}", state.counter));
    let others = [
        (!rooms.is_empty()).then(|| format!("saved rooms {}", rooms.join(" "))),
        (game.light_time >= 0).then(|| format!("light {}", state.light)),
    ];
    [main].into_iter().chain((0..).zip(&state.spare_counters).map(spare)).chain(others).flatten().collect()
}
