//! All of a game's pictures as records for one kind of screen, with repeats shared.

use super::BuildError;
use super::painters::{self, Prepared, Stored};
use crate::codec::{Coding, Effort};
use crate::engine::pictures::{OverlayRecord, PictureSet};
use crate::game::art::{Artwork, Overlay, Picture, Slot};
use crate::game::limits::PICTURES;
use crate::game::{Game, Operand};
use crate::ordering::{Gather, Order};
use std::collections::BTreeSet;
use std::sync::Arc;

/// A picture with what may be drawn over it.
pub struct Overlaid<'a> {
    place: Slot,
    picture: &'a Picture,
    overlays: Vec<&'a Overlay>,
}

impl<'a> Overlaid<'a> {
    pub fn of(art: &'a Artwork, place: Slot) -> Option<Self> {
        let overlays = art.overlays.iter().filter(|overlay| Slot::under(overlay) == place).collect();
        Some(Self { picture: art.get(&place)?, place, overlays })
    }

    /// With nothing over it.
    pub fn cover(picture: &'a Picture) -> Self {
        Self { place: Slot::Cover, picture, overlays: Vec::new() }
    }

    /// Those that the game can show.
    fn all(game: &'a Game) -> impl Iterator<Item = Self> {
        let is_shown = |&number: &i16| game.operands(Operand::Picture).any(|it| it == number);
        let close_ups = game.art.close_ups.keys().copied().filter(is_shown).map(Slot::CloseUp);
        (0..game.rooms.len() as u16).map(Slot::Room).chain(close_ups).filter_map(|slot| Self::of(&game.art, slot))
    }
}

/// Keeps a game's coded pictures for as long as edits leave them alone.
#[derive(Default)]
pub struct PictureCache {
    /// The slow work done for each scene, which also makes repeats one.
    scenes: Vec<(Picture, Vec<Overlay>, Arc<Prepared>)>,
    /// All of the game that its pictures depend on: these, the number of rooms, the close-ups that it shows, and
    /// its spare counters.
    art: Artwork,
    uses: (usize, [BTreeSet<i16>; 2]),
    /// With whether each is in teletext.
    sets: Vec<(bool, Coding, Effort, Arc<PictureSet>)>,
}

impl PictureCache {
    /// A set that had the full effort serves for a quick one too.
    pub fn get(
        &mut self,
        game: &Game,
        teletext: bool,
        coding: Coding,
        effort: Effort,
    ) -> Result<Arc<PictureSet>, BuildError> {
        let uses =
            (game.rooms.len(), [Operand::Picture, Operand::SpareCounter].map(|kind| game.operands(kind).gather()));
        if self.art != game.art || self.uses != uses {
            let pictures = || game.art.rooms.values().chain(game.art.close_ups.values());
            self.scenes.retain(|(known, ..)| pictures().any(|picture| picture == known));
            (self.art, self.uses, self.sets) = (game.art.clone(), uses, Vec::new());
        }
        // Only line pictures differ by coding and effort, and only the dense coding is worth a search.
        let effort = if coding == Coding::Dense { effort } else { Effort::Quick };
        let known = self.sets.iter().rfind(|(is_teletext, its_coding, its_effort, set)| {
            let is_alike = *its_coding == coding && (*its_effort == effort || *its_effort == Effort::Full);
            *is_teletext == teletext && (is_alike || set.line_records == 0)
        });
        if let Some((.., set)) = known {
            return Ok(set.clone());
        }
        let set = Arc::new(self.code(game, teletext, coding, effort)?);
        self.sets.push((teletext, coding, effort, set.clone()));
        Ok(set)
    }

    pub fn prepare(&mut self, scene: &Overlaid, teletext: bool) -> Result<Arc<Prepared>, BuildError> {
        let Overlaid { ref place, picture, ref overlays } = *scene;
        let known = self.scenes.iter().find(|(known, its_overlays, prepared)| {
            let looks = its_overlays.iter().map(|overlay| (overlay.cell, &overlay.image));
            prepared.palette.is_none() == teletext
                && known == picture
                && looks.eq(overlays.iter().map(|it| (it.cell, &it.image)))
        });
        if let Some((.., prepared)) = known {
            return Ok(prepared.clone());
        }
        let prepared = painters::prepare(picture, overlays, teletext).map(Arc::new).map_err(|error| {
            BuildError::Picture { place: format!("the picture of {place}"), trouble: error.to_string() }
        })?;
        self.scenes.push((picture.clone(), overlays.iter().copied().cloned().collect(), prepared.clone()));
        Ok(prepared)
    }

    fn code(&mut self, game: &Game, teletext: bool, coding: Coding, effort: Effort) -> Result<PictureSet, BuildError> {
        let mut scenes = Vec::new();
        for scene in Overlaid::all(game) {
            scenes.push((self.prepare(&scene, teletext)?, scene));
        }
        let is_lines = |prepared: &Prepared| matches!(prepared.stored, Stored::Lines(_));
        scenes.order_by_key(|(prepared, _)| !is_lines(prepared));

        let mut set = PictureSet { rooms: vec![None; game.rooms.len()], ..PictureSet::default() };
        // Each distinct picture, and the number of its first record. Then that number for each scene.
        let (mut distinct, mut starts, mut firsts) = (Vec::<&Prepared>::new(), vec![0], Vec::new());
        for (prepared, scene) in &scenes {
            let at = distinct.iter().position(|&known| std::ptr::eq(known, &**prepared)).unwrap_or(distinct.len());
            if at == distinct.len() {
                distinct.push(prepared);
                starts.push(starts[at] + 1 + scene.overlays.len());
                let notes = prepared.notes.iter().filter(|_| is_lines(prepared));
                set.notes.extend(notes.map(|note| format!("The picture of {}: {note}", scene.place)));
            }
            firsts.push(starts[at]);
        }

        let mut painted = Vec::new();
        for painter in painters::painters(&distinct, coding, effort) {
            set.painters.push(painter.parameters);
            painted.extend(painter.records);
        }

        for ((prepared, scene), first) in scenes.iter().zip(firsts) {
            let record = share(&mut set, &painted[first], &scene.place, is_lines(prepared));
            match scene.place {
                Slot::Room(room) => set.rooms[usize::from(room)] = Some(record),
                Slot::CloseUp(number) => set.close_ups.push((number as u8, record)),
                Slot::Cover | Slot::Spare(_) => {}
            }
            // The state has no place for a spare counter that no action uses.
            let is_kept = |counter| game.operands(Operand::SpareCounter).any(|used| used == counter);
            let overlays = scene.overlays.iter().zip(&painted[first + 1..]);
            for (overlay, bytes) in overlays.filter(|(overlay, _)| overlay.spare_counter.is_none_or(is_kept)) {
                let (under, record) = (record, share(&mut set, bytes, &scene.place, false));
                set.layers.push(OverlayRecord { under, record, overlay: (*overlay).clone() });
            }
        }
        PICTURES.usage(set.records.len()).check()?;
        Ok(set)
    }
}

/// The number of the record that has these bytes. All the line pictures must come first.
fn share(set: &mut PictureSet, bytes: &[u8], place: &Slot, is_lines: bool) -> usize {
    let first = if is_lines { 0 } else { set.line_records };
    (first..set.records.len()).find(|&record| set.records[record] == bytes).unwrap_or_else(|| {
        set.records.push(bytes.to_vec());
        set.places.push(place.to_string());
        set.line_records += usize::from(is_lines);
        set.records.len() - 1
    })
}
