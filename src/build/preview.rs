//! What pictures will look like and cost, without building a disc.

use super::painters::{Prepared, Stored};
use super::picture_set::Overlaid;
use super::{BuildError, Builder};
use crate::beeb::{CYCLES_PER_FIELD, CYCLES_PER_SECOND};
use crate::codec::picture::{Canvas, Palette};
use crate::codec::{Coding, Effort};
use crate::engine::painters::{Harness, HarnessError};
use crate::game::Game;
use crate::game::art::{Colour, Slot};

/// What the split screen's and the OS's interrupts leave of each field.
const FREE_CYCLES_PER_FIELD: u64 = CYCLES_PER_FIELD * 91 / 100;

#[derive(Clone, Copy)]
pub struct PreviewOptions {
    pub teletext: bool,
    pub coding: Coding,
    /// Whether to keep what each field shows meanwhile.
    pub film: bool,
}

pub struct Preview {
    pub shown: Canvas,
    /// Teletext has none.
    pub palette: Option<Palette>,
    pub notes: Vec<String>,
    /// Those of its record, without the tables that all share.
    pub bytes: usize,
    /// To clear and draw, with an allowance for interrupts. The disc's time is not counted.
    pub milliseconds: u64,
    /// The unfinished picture, at fifty fields a second.
    pub fields: Vec<Canvas>,
}

/// Chat programs blur a small picture, or leave it out.
const COVER_SCALE: usize = 4;

impl Builder {
    /// The picture for an exported page: the author's cover, or else the first room's picture.
    pub fn cover_png(&mut self, game: &Game) -> Result<Option<Vec<u8>>, BuildError> {
        let Some(picture) = game.art.cover.as_ref().or(game.art.rooms.get(&game.start_room)) else { return Ok(None) };
        Ok(Some(self.pictures.prepare(&Overlaid::cover(picture), false)?.shown.to_enlarged_png(COVER_SCALE)))
    }

    /// One for each slot, or `None` if the game never shows a picture there.
    pub fn previews(
        &mut self,
        game: &Game,
        slots: &[Slot],
        options: PreviewOptions,
    ) -> Result<Vec<Option<Preview>>, BuildError> {
        let picture_set = self.pictures.get(game, options.teletext, options.coding, Effort::Quick)?;
        let failed =
            |error: HarnessError| BuildError::Picture { place: "a preview".into(), trouble: error.to_string() };
        let harnesses: Result<Vec<_>, _> = picture_set.painters.iter().map(Harness::new).collect();
        let mut harnesses = harnesses.map_err(failed)?;
        let preview = |slot: &Slot| {
            let record = match *slot {
                Slot::Room(room) => picture_set.rooms.get(usize::from(room)).copied().flatten(),
                Slot::CloseUp(number) => picture_set.close_ups.iter().find(|it| it.0 == number as u8).map(|it| it.1),
                Slot::Cover | Slot::Spare(_) => None,
            };
            let Some((scene, record)) = Overlaid::of(&game.art, slot.clone()).zip(record) else { return Ok(None) };
            let prepared = self.pictures.prepare(&scene, options.teletext)?;
            // The line painter comes first, and there is at most one other.
            let painter = if record < picture_set.line_records { 0 } else { harnesses.len() - 1 };
            let preview = paint(&mut harnesses[painter], &prepared, &picture_set.records[record], options.film);
            preview.map(Some).map_err(failed)
        };
        slots.iter().map(preview).collect()
    }
}

fn paint(harness: &mut Harness, prepared: &Prepared, record: &[u8], film: bool) -> Result<Preview, HarnessError> {
    let (shown, palette, notes) = (prepared.shown.clone(), prepared.palette, prepared.notes.clone());
    let is_lines = matches!(prepared.stored, Stored::Lines(_));
    let mut fields = Vec::new();
    let cycles = harness.film(record, FREE_CYCLES_PER_FIELD, |harness| {
        // The others are unpacked out of sight, or too quickly to see.
        fields.extend(film.then(|| if is_lines { harness.canvas() } else { Canvas::filled(Colour::Black) }));
    })?;
    // A bitmap waits for its palette, which takes half a field on average.
    let wait = if !is_lines && palette.is_some() { CYCLES_PER_FIELD / 2 } else { 0 };
    let milliseconds = (cycles * CYCLES_PER_FIELD / FREE_CYCLES_PER_FIELD + wait) * 1000 / CYCLES_PER_SECOND;
    Ok(Preview { shown, palette, notes, bytes: record.len(), milliseconds, fields })
}
