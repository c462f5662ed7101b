//! A project as ScottKit source: showing it, checking it, and taking an edit without losing the pictures.

use super::Project;
use crate::formats::sck::{self, Compiled, Names, SourceMap};
use crate::formats::{ReadError, Span};
use crate::game::art::{Artwork, Overlay};
use crate::game::checks::{self, Check, Finding, Subject};
use crate::game::{Game, Operand};
use serde::Serialize;

/// A finding, with the place in [`Project::source_text`] that it is about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Remark {
    #[serde(flatten)]
    pub finding: Finding,
    pub span: Option<Span>,
}

impl Project {
    /// The author's own source, or else source written from the game.
    pub fn source_text(&self) -> String {
        self.source.clone().unwrap_or_else(|| sck::write(&self.game))
    }

    fn compiled(&self) -> Option<Compiled> {
        let mut compiled = sck::read(&self.source_text()).ok()?;
        if self.source.is_none() {
            // The game in hand has one action for each that was written, even if compiling would split it.
            compiled.map.actions.dedup();
        }
        Some(compiled)
    }

    /// Where the game's things stand in [`Self::source_text`].
    pub fn source_map(&self) -> SourceMap {
        self.compiled().map(|compiled| compiled.map).unwrap_or_default()
    }

    /// What [`Self::source_text`] calls the rooms and items.
    pub fn names(&self) -> Names {
        let typed = self.source.as_ref().and_then(|_| self.compiled());
        typed.map_or_else(|| Names::made_up(&self.game), |compiled| compiled.names)
    }

    /// What the checks find in the game, and the compiler in its source.
    pub fn remarks(&self) -> Vec<Remark> {
        let (map, warnings) = self.compiled().map(|compiled| (compiled.map, compiled.warnings)).unwrap_or_default();
        let in_source = warnings.into_iter().map(|ReadError { message, span, .. }| Remark {
            finding: Finding { check: Check::Source, subject: Subject::Game, message },
            span,
        });
        let in_game =
            checks::check(&self.game).into_iter().map(|finding| Remark { span: map.span(finding.subject), finding });
        in_source.chain(in_game).collect()
    }

    /// Takes new source. Pictures follow their rooms by name. On an error nothing changes.
    pub fn edit(&mut self, text: &str) -> Result<SourceMap, Vec<ReadError>> {
        let Compiled { mut game, lamp, map, names, .. } = sck::read(text)?;
        let before = self.compiled();
        // The user can also set these two outside the source, so the source has its way only when it changes.
        if game.title.is_empty() || before.as_ref().is_some_and(|before| before.game.title == game.title) {
            game.title.clone_from(&self.game.title);
        }
        game.lamp = lamp.filter(|_| before.is_none_or(|before| before.lamp != lamp)).unwrap_or(self.game.lamp);
        let old_names = self.names();
        let Game { art, languages, .. } = std::mem::replace(&mut self.game, game);
        self.game.languages = languages;
        self.carry_over(art, &old_names, &names);
        self.source = Some(text.to_owned());
        Ok(map)
    }

    fn carry_over(&mut self, art: Artwork, old: &Names, new: &Names) {
        self.game.art.close_ups = art.close_ups;
        let old_name = |room: u16| old.rooms.get(usize::from(room)).cloned().unwrap_or_default();
        for (room, picture) in art.rooms {
            match renumber(room.into(), &old.rooms, &new.rooms) {
                Some(room) => self.game.art.rooms.insert(room, picture),
                None => self.unplaced.insert(old_name(room), picture),
            };
        }
        for (room, name) in (0..=u16::MAX).zip(&new.rooms) {
            if let Some(picture) = self.unplaced.remove(name) {
                self.game.art.rooms.entry(room).or_insert(picture);
            }
        }
        self.game.art.overlays = art.overlays.into_iter().filter_map(|overlay| moved(overlay, old, new)).collect();
    }
}

/// A thing keeps its name or, if it has been renamed, its place.
fn renumber<T: TryFrom<usize>>(number: usize, old: &[String], new: &[String]) -> Option<T> {
    let name = old.get(number)?;
    let is_there = new.get(number).is_some_and(|now| now == name);
    let renamed = || new.get(number).filter(|now| !old.contains(now)).map(|_| number);
    let found = if is_there { Some(number) } else { new.iter().position(|now| now == name).or_else(renamed) };
    found?.try_into().ok()
}

/// `None` if its room, or something that it depends on, has gone.
fn moved(mut overlay: Overlay, old: &Names, new: &Names) -> Option<Overlay> {
    overlay.room = renumber(overlay.room.into(), &old.rooms, &new.rooms)?;
    for condition in &mut overlay.conditions {
        let (old, new) = match condition.test.operand() {
            Some(Operand::Item) => (&old.items, &new.items),
            Some(Operand::Room) => (&old.rooms, &new.rooms),
            _ => continue,
        };
        condition.argument = renumber(condition.argument.try_into().ok()?, old, new)?;
    }
    Some(overlay)
}
