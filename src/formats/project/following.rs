//! Keeps pictures with their rooms and items while an edit renumbers, renames or deletes those.

use super::Project;
use super::matching::{self, Matches};
use crate::formats::sck::Names;
use crate::game::art::{Overlay, Picture};
use crate::game::{Condition, Game, Operand, Test};
use std::collections::BTreeSet;

/// An overlay that knows its room and items by name, and so can outlast their numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedOverlay {
    /// Its place in the order of drawing, among those in the game and those that wait.
    pub order: usize,
    pub overlay: Overlay,
    /// Its room's, then one for each condition. What has no name, such as a numbered flag, has an empty one.
    pub names: Vec<String>,
}

impl Project {
    /// Gives the newly compiled game the last one's pictures. Those whose room or item has gone wait for its return.
    /// Gives a sentence for each picture that went to the tray or came back from it.
    pub(super) fn carry_over(&mut self, before: Game, old: &Names, new: &Names) -> Vec<String> {
        let rooms = matching::rooms((&before, old), (&self.game, new));
        let items = matching::items((&before, old), (&self.game, new));
        let (art, mut news) = (before.art, Vec::new());
        (self.game.art.close_ups, self.game.art.cover) = (art.close_ups, art.cover);
        // A room that has only been renamed takes nothing from the tray: its name may be on the way to another.
        for &room in &rooms.added {
            let name = &new.rooms[room];
            if let Some((number, picture)) = u16::try_from(room).ok().zip(self.unplaced.remove(name)) {
                self.game.art.rooms.insert(number, picture);
                news.push(format!("The room {name:?} has its picture from the tray."));
            }
        }
        for (room, picture) in art.rooms {
            let room = usize::from(room);
            match rooms.successors.get(room).and_then(|&now| now?.try_into().ok()) {
                Some(room) => drop(self.game.art.rooms.insert(room, picture)),
                None => {
                    let name = old.rooms.get(room).map_or("", String::as_str);
                    self.keep_for_room(name, picture);
                    news.push(format!("No room is plainly {name:?} any more, so its picture waits in the tray."));
                }
            }
        }
        self.place_overlays(art.overlays, old, new, [&rooms, &items]);
        news
    }

    /// A picture that waited for a room which has gone has been given to another, so its overlays go there too.
    pub(in crate::formats) fn hand_over_overlays(&mut self, awaited: &str, room: u16) {
        let is_its = |named: &NamedOverlay| named.names.first().is_some_and(|name| name == awaited);
        if !self.unplaced_overlays.iter().any(is_its) {
            return;
        }
        let names = self.names();
        let Some(name) = names.rooms.get(usize::from(room)) else { return };
        for named in self.unplaced_overlays.iter_mut().filter(|named| is_its(named)) {
            (named.overlay.room, named.names[0]) = (room, name.clone());
        }
        let now = (&self.game, &names);
        let (rooms, items) = (matching::rooms(now, now), matching::items(now, now));
        let placed = std::mem::take(&mut self.game.art.overlays);
        self.place_overlays(placed, &names, &names, [&rooms, &items]);
    }

    /// Of these overlays and those that wait, puts in the game each that has all that it needs.
    fn place_overlays(&mut self, placed: Vec<Overlay>, old: &Names, new: &Names, matches: [&Matches; 2]) {
        let mut overlays: Vec<_> = placed.into_iter().map(|overlay| NamedOverlay::new(overlay, old)).collect();
        for waiting in std::mem::take(&mut self.unplaced_overlays) {
            overlays.insert(waiting.order.min(overlays.len()), waiting);
        }
        for (order, mut named) in overlays.into_iter().enumerate() {
            if named.follow(old, new, matches) {
                self.game.art.overlays.push(named.overlay);
            } else {
                self.unplaced_overlays.push(NamedOverlay { order, ..named });
            }
        }
    }

    /// The picture that a room had last is the one that returns with it, so an older one gives up the name.
    fn keep_for_room(&mut self, name: &str, picture: Picture) {
        if let Some(older) = self.unplaced.insert(name.to_owned(), picture) {
            self.keep_spare(name, older);
        }
    }

    /// What the overlays that are out of the game wait for, as in: an item called "axe".
    pub fn awaited_names(&self) -> BTreeSet<String> {
        if self.unplaced_overlays.is_empty() {
            return BTreeSet::new();
        }
        let present = self.names();
        let needs = self.unplaced_overlays.iter().flat_map(|named| needs(&named.overlay).into_iter().zip(&named.names));
        let absent = needs.filter(|(need, name)| !name.is_empty() && !present.list(need.test.operand()).contains(name));
        let kind = |need: Condition| match need.test.operand() {
            Some(Operand::Item) => "an item",
            Some(Operand::Flag) => "a flag",
            _ => "a room",
        };
        absent.map(|(need, name)| format!("{} called {name:?}", kind(need))).collect()
    }
}

impl NamedOverlay {
    fn new(overlay: Overlay, names: &Names) -> Self {
        let name =
            |need: &Condition| names.list(need.test.operand()).get(need.argument as usize).cloned().unwrap_or_default();
        Self { order: 0, names: needs(&overlay).iter().map(name).collect(), overlay }
    }

    /// Takes the new number and name of each thing that it needs, and tells whether they are all there.
    fn follow(&mut self, old: &Names, new: &Names, [rooms, items]: [&Matches; 2]) -> bool {
        let mut needs = needs(&self.overlay);
        let mut is_whole = true;
        for (need, name) in needs.iter_mut().zip(&mut self.names).filter(|(_, name)| !name.is_empty()) {
            let (old, new, number) =
                (old.list(need.test.operand()), new.list(need.test.operand()), need.argument as usize);
            let was_there = old.get(number) == Some(name);
            let follow = |matches: &Matches| match was_there {
                true => matches.successors[number],
                false => matches.added.iter().copied().find(|&added| new[added] == *name),
            };
            // A flag that is renamed keeps its number.
            let renamed = new.get(number).filter(|now| was_there && !now.is_empty() && !old.contains(now));
            let successor = match need.test.operand() {
                Some(Operand::Flag) => new.iter().position(|now| now == name).or(renamed.map(|_| number)),
                Some(Operand::Item) => follow(items),
                _ => follow(rooms),
            };
            match successor {
                Some(number) => (need.argument, *name) = (number as i16, new[number].clone()),
                None => is_whole = false,
            }
        }
        (self.overlay.room, self.overlay.conditions) = (needs.remove(0).argument as u16, needs);
        is_whole
    }
}

/// All that must hold for an overlay to show: the player is in its room, and then its own conditions.
fn needs(overlay: &Overlay) -> Vec<Condition> {
    [&[Condition { test: Test::At, argument: overlay.room as i16 }], &overlay.conditions[..]].concat()
}
