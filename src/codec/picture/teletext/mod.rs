//! Pictures in MODE 7 mosaics: 12 rows of 40 cells, each of six blocks in two colours. A change of colour takes up a
//! cell of its own, so the codes for each row are found by search.

mod blocks;
mod codes;
pub mod coding;
mod search;

pub use codes::BLANK_MOSAIC;

use super::layers::{CELL, FlatColours, Layer};
use super::lines::WantedScreen;
use super::packing::ScreenPatch;
use super::shade::Shade;
use super::{Canvas, Palette};
use crate::game::art::{HEIGHT, Overlay, Picture, Source, WIDTH};
use codes::ChipState;
use std::ops::Range;

pub const COLUMNS: usize = 40;
pub const ROWS: usize = HEIGHT / CELL;
/// An overlay may redraw this many cells on each side of it, for codes to reach its colours and leave them again.
const MARGIN: usize = 1;

/// The picture, which fills the screen, then each overlay.
pub fn convert(picture: &Picture, overlays: &[&Overlay]) -> Vec<ScreenPatch> {
    let mut layers = Layer::stack(picture, overlays);
    if let Some(chosen) = picture.colours {
        keep_to(chosen, picture, &mut layers);
    }
    let flat = FlatColours::of(&layers);
    let costs = |layer: usize| {
        blocks::costs(&layers[layer].image, flat.as_ref().map(|flat| (&flat.colours[..], &flat.numbers[layer][..])))
    };
    let base: Vec<_> =
        costs(0).chunks(COLUMNS).flat_map(|row| search::best_codes(row, ChipState::ROW_START, |_, _| true)).collect();

    let spans: Vec<_> = layers[1..].iter().map(cells_under).collect();
    let mut patches = vec![base.iter().copied().map(Some).collect()];
    for (layer, (columns, rows)) in (1..).zip(&spans) {
        let (costs, mut patch) = (costs(layer), vec![None; base.len()]);
        for row in rows.clone() {
            let cells = row * COLUMNS + columns.start..row * COLUMNS + columns.end;
            let states: Vec<_> = ChipState::along(&base[row * COLUMNS..][..COLUMNS]).collect();
            // Wherever any overlay starts or ends, the colours in force are the picture's. So overlays can be mixed freely.
            let is_seam = |column: usize| {
                let on_row = spans.iter().filter(|(_, rows)| rows.contains(&row));
                column < COLUMNS
                    && on_row.flat_map(|(columns, _)| [columns.start, columns.end]).any(|edge| edge == column)
            };
            let allows = |done: usize, state: ChipState| {
                !is_seam(columns.start + done) || state.has_same_modes(states[columns.start + done])
            };
            let codes = search::best_codes(&costs[cells.clone()], states[columns.start], allows);
            patch.splice(cells, codes.into_iter().map(Some));
        }
        patches.push(patch);
    }
    patches
}

/// Gives each pixel one of the four colours that the user chose. A drawing's parts take those that they have in the
/// four-colour display.
fn keep_to(chosen: Palette, picture: &Picture, layers: &mut [Layer]) {
    let scheme = match &picture.source {
        Source::Lines(drawing) => Some(WantedScreen::new(drawing, Some(chosen)).scheme),
        Source::Bitmap(_) => None,
    };
    for pixel in layers.iter_mut().flat_map(|layer| &mut layer.image.pixels) {
        let as_part = scheme.as_ref().and_then(|scheme| {
            scheme.colours.iter().find(|colour| colour.rgb() == *pixel).map(|&colour| scheme.shown_as(colour)[1])
        });
        let nearest = || chosen.into_iter().min_by_key(|&colour| Shade::from(*pixel).distance(colour.into()));
        *pixel = as_part.or_else(nearest).unwrap_or_default().rgb();
    }
}

/// The columns and rows that an overlay redraws.
fn cells_under(layer: &Layer) -> (Range<usize>, Range<usize>) {
    let left = (layer.columns.start * COLUMNS / WIDTH).saturating_sub(MARGIN);
    let right = ((layer.columns.end * COLUMNS).div_ceil(WIDTH) + MARGIN).min(COLUMNS);
    (left..right, layer.lines.start / CELL..layer.lines.end / CELL)
}

/// What the rows of codes show, scaled to the size of other pictures.
pub fn show(screen: &[u8]) -> Canvas {
    let cells = screen.chunks(COLUMNS).flat_map(|row| ChipState::along(row).zip(row));
    let cells: Vec<_> = cells.map(|(state, &code)| state.shows(code)).collect();
    let colour_at = |pixel: usize| {
        let (cell, block) = blocks::block_at(pixel % WIDTH, pixel / WIDTH);
        cells[cell].colour_of(block)
    };
    Canvas { pixels: (0..WIDTH * HEIGHT).map(colour_at).collect() }
}
