//! Prepares pictures for each of the engine's painters.

pub mod lines;

use crate::codec::picture::{CELL, Canvas, Palette, bitmap, teletext};
use crate::codec::{Coding, Effort};
use crate::engine::painters::{HarnessError, PainterKind};
use crate::game::art::{HEIGHT, Overlay, Picture, Source, WIDTH};

#[derive(Debug, thiserror::Error)]
pub enum PrepareError {
    #[error("an overlay for room {0} is empty or lies outside the picture, which is {WIDTH} by {HEIGHT} pixels")]
    StrayOverlay(u16),
    #[error(transparent)]
    Harness(#[from] HarnessError),
}

/// Some pictures, ready for one painter.
pub struct RecordSet {
    pub parameters: PainterKind,
    /// One for each picture or overlay, in order. A record can be drawn from any address.
    pub records: Vec<Vec<u8>>,
}

/// One picture with its overlays, for one kind of screen.
pub struct Prepared {
    pub shown: Canvas,
    /// The colours at the top of the picture. Teletext has none.
    pub palette: Option<Palette>,
    pub notes: Vec<String>,
    pub stored: Stored,
}

pub enum Stored {
    /// Its record depends on the game's other line pictures.
    Lines(lines::Planned),
    /// As a bitmap, or in mosaics.
    Pixels(RecordSet),
}

pub fn prepare(picture: &Picture, overlays: &[&Overlay], teletext: bool) -> Result<Prepared, PrepareError> {
    // A record cannot draw nothing.
    let is_stray = |overlay: &&&Overlay| {
        let (left, top) = (usize::from(overlay.cell.0) * CELL, usize::from(overlay.cell.1) * CELL);
        overlay.image.pixels.is_empty() || left >= WIDTH || top >= HEIGHT
    };
    Ok(match (overlays.iter().find(is_stray), &picture.source) {
        (Some(overlay), _) => return Err(PrepareError::StrayOverlay(overlay.room)),
        _ if teletext => as_mosaics(picture, overlays),
        (_, Source::Lines(drawing)) if overlays.is_empty() => lines::prepare(drawing, picture.colours)?,
        _ => as_bitmap(picture, overlays),
    })
}

pub fn as_bitmap(picture: &Picture, overlays: &[&Overlay]) -> Prepared {
    let bitmap::Conversion { scheme, patches, shown, stand_ins: mut notes } = bitmap::convert(picture, overlays);
    notes.extend(scheme.change.map(|bitmap::Change { row, logical, colour }| {
        format!("{:?} gives way to {colour:?} below line {}", scheme.palette[logical], row * CELL).to_lowercase()
    }));
    let record = |(layer, patch)| bitmap::coding::record((layer == 0).then_some(&scheme), patch);
    let parameters = PainterKind::Bitmaps { colour_changes: scheme.change.is_some() };
    let painter = RecordSet { parameters, records: patches.iter().enumerate().map(record).collect() };
    Prepared { shown, palette: Some(scheme.palette), notes, stored: Stored::Pixels(painter) }
}

pub fn as_mosaics(picture: &Picture, overlays: &[&Overlay]) -> Prepared {
    let patches = teletext::convert(picture, overlays);
    let shown = teletext::show(&patches[0].iter().flatten().copied().collect::<Vec<_>>());
    let records = patches.iter().map(teletext::coding::record).collect();
    let stored = Stored::Pixels(RecordSet { parameters: PainterKind::Mosaics, records });
    Prepared { shown, palette: None, notes: Vec::new(), stored }
}

/// Those that some pictures for one screen need: the line painter, the other, or both in that order.
pub fn painters(pictures: &[&Prepared], coding: Coding, effort: Effort) -> Vec<RecordSet> {
    let (mut drawings, mut others) = (Vec::new(), Vec::new());
    for picture in pictures {
        match &picture.stored {
            Stored::Lines(planned) => drawings.push(planned),
            Stored::Pixels(painter) => others.push(painter),
        }
    }
    // The painter that can change colours can draw any bitmap.
    let ablest = others.iter().max_by_key(|it| it.parameters == PainterKind::Bitmaps { colour_changes: true });
    let records = others.iter().flat_map(|painter| painter.records.clone()).collect();
    let other = ablest.map(|painter| RecordSet { parameters: painter.parameters.clone(), records });
    (!drawings.is_empty()).then(|| lines::painter(&drawings, coding, effort)).into_iter().chain(other).collect()
}
