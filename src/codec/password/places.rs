//! Every place that each item could ever be in. It may find too many, but never too few.

use crate::game::{Action, CARRIED, Command, Game, LAMP, Lamp, NOWHERE, Op, Test};
use std::collections::BTreeSet;

pub type PlaceSet = BTreeSet<u8>;

pub fn reachable(game: &Game) -> Vec<PlaceSet> {
    let rooms: PlaceSet = (0..game.rooms.len()).map(|room| room as u8).collect();
    let mut items: Vec<PlaceSet> = game.items.iter().map(|item| [item.start as u8].into()).collect();
    for (places, _) in items.iter_mut().zip(&game.items).filter(|(_, item)| item.noun.is_some()) {
        places.extend(rooms.iter().chain(&[CARRIED as u8]));
    }
    let mut search = PlaceFinder { rooms, items, grew: true };
    if game.facts.lamp == Lamp::Removed && game.light_time != -1 {
        search.add(LAMP, [NOWHERE as u8].into());
    }
    while std::mem::take(&mut search.grew) {
        let mut player = PlaceSet::new();
        for action in &game.actions {
            player = search.try_action(action, player);
        }
    }
    search.items
}

struct PlaceFinder {
    rooms: PlaceSet,
    items: Vec<PlaceSet>,
    grew: bool,
}

impl PlaceFinder {
    /// `earlier` and the result are where the player may be after the line before, and after this one.
    fn try_action(&mut self, action: &Action, earlier: PlaceSet) -> PlaceSet {
        let mut player = if action.is_follow_on() { earlier.clone() } else { self.rooms.clone() };
        for condition in &action.conditions {
            match condition.test {
                Test::At => player.retain(|&room| i16::from(room) == condition.argument),
                Test::Here => player = &player & &self.places(condition.argument as usize),
                _ => {}
            }
        }
        for command in &action.commands {
            self.obey(command, &mut player);
        }
        // A chain goes on past a follow-on line that fails.
        if action.is_follow_on() { &player | &earlier } else { player }
    }

    fn obey(&mut self, command: &Command, player: &mut PlaceSet) {
        let [first, second] = command.operands.map(|operand| operand as usize);
        match command.op {
            Op::Take | Op::ForceTake => self.add(first, [CARRIED as u8].into()),
            Op::Refill => self.add(LAMP, [CARRIED as u8].into()),
            Op::Drop => self.add(first, player.clone()),
            Op::Destroy => self.add(first, [NOWHERE as u8].into()),
            Op::Put => self.add(first, [second as u8].into()),
            Op::PutWith => self.add(first, self.places(second)),
            Op::Swap => {
                self.add(first, self.places(second));
                self.add(second, self.places(first));
            }
            Op::GoTo => *player = [first as u8].into(),
            Op::Die | Op::SwapRoom | Op::SwapSpareRoom => player.clone_from(&self.rooms),
            _ => {}
        }
    }

    fn places(&self, item: usize) -> PlaceSet {
        self.items.get(item).cloned().unwrap_or_default()
    }

    fn add(&mut self, item: usize, more: PlaceSet) {
        if let Some(places) = self.items.get_mut(item) {
            self.grew |= !more.is_subset(places);
            places.extend(more);
        }
    }
}
