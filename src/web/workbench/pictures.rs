//! Exports for the pictures view and its line editor.

use super::Workbench;
use crate::build::painters::{as_bitmap, as_mosaics};
use crate::build::{Preview, PreviewOptions};
use crate::codec::Coding;
use crate::codec::picture::lines::{self, Edit, Ends};
use crate::codec::picture::{Canvas, Palette, original};
use crate::formats::differences;
use crate::game::Layout;
use crate::game::art::{Colour, Dither, Drawing, Picture, Point, Slot, Source};
use crate::web::values::{JsBytes, from_js, list_to_js, to_js};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
struct Rendering {
    rgba: JsBytes,
    palette: Option<Palette>,
    notes: Vec<String>,
    bytes: usize,
    milliseconds: u64,
    fields: Vec<JsBytes>,
}

#[derive(Serialize, Tsify)]
pub struct Card {
    slot: Slot,
    /// As the Beeb shows it or, if it is not in the game, as it was given.
    rgba: Option<JsBytes>,
    bytes: Option<usize>,
    overlays: usize,
}

/// One slot in full.
#[derive(Serialize, Tsify)]
pub struct Study {
    slot: Slot,
    /// An empty sheet if there is no picture.
    original: JsBytes,
    shown: Option<Rendering>,
    drawing: Option<DrawingParts>,
    image: Option<ImageParts>,
    /// The user's choice of four.
    colours: Option<Palette>,
    /// The lines that the last edit moved or pasted.
    selection: Vec<Ends>,
}

#[derive(Serialize, Tsify)]
struct DrawingParts {
    background: Colour,
    ink: Colour,
    fills: Vec<Colour>,
    lines: Vec<Ends>,
}

#[derive(Serialize, Tsify)]
struct ImageParts {
    dither: Dither,
    source: Option<String>,
    /// The four that it has in colour, from which the user's choice starts on any display.
    palette: Option<Palette>,
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct SelectedLines(pub Vec<Ends>);

#[derive(Deserialize, Tsify)]
pub struct ChosenColours(Palette);

#[wasm_bindgen]
impl Workbench {
    pub fn gallery(&mut self, teletext: bool) -> Result<Vec<Ts<Card>>, JsError> {
        let slots = self.project.slots();
        let previews = self.previews(&slots, teletext, false);
        let card = |(slot, preview): (Slot, Option<Preview>)| {
            let as_given = || self.project.picture_in(&slot).map(|picture| original(&picture.source).to_rgba());
            let overlays = self.project.game.art.overlays.iter().filter(|overlay| Slot::under(overlay) == slot);
            Card {
                rgba: preview.as_ref().map(|preview| preview.shown.to_rgba()).or_else(as_given).map(JsBytes),
                bytes: preview.map(|preview| preview.bytes),
                overlays: overlays.count(),
                slot,
            }
        };
        list_to_js(slots.into_iter().zip(previews).map(card))
    }

    /// With `film`, it has what each field shows while the picture is drawn.
    pub fn study(&mut self, slot: Ts<Slot>, teletext: bool, film: bool) -> Result<Ts<Study>, JsError> {
        self.study_of(from_js(slot)?, teletext, film, Vec::new())
    }

    pub fn picture_png(&mut self, slot: Ts<Slot>, teletext: bool) -> Result<Vec<u8>, JsError> {
        let preview = self.previews(&[from_js(slot)?], teletext, false).pop().flatten();
        Ok(preview.ok_or_else(|| JsError::new("there is no picture to save"))?.shown.to_png())
    }

    /// With none, the choice is left to the packer.
    pub fn set_picture_colours(&mut self, slot: Ts<Slot>, colours: Option<Ts<ChosenColours>>) -> Result<(), JsError> {
        let (slot, colours) = (from_js(slot)?, colours.map(from_js).transpose()?.map(|four| four.0));
        let picture = self.project.picture_in(&slot).map(|picture| Picture { colours, ..picture.clone() });
        self.project.replace_picture(&slot, picture);
        Ok(())
    }

    /// Makes an [`Edit`], and answers as [`Self::study`] does.
    pub fn edit_drawing(&mut self, slot: Ts<Slot>, edit: Ts<Edit>) -> Result<Ts<Study>, JsError> {
        let slot = from_js(slot)?;
        let selection = self.edit(&slot, from_js(edit)?);
        self.study_of(slot, false, false, selection)
    }

    pub fn select_lines(&self, slot: Ts<Slot>, from: Ts<Point>, to: Ts<Point>) -> Result<Ts<SelectedLines>, JsError> {
        to_js(&SelectedLines(lines::select(&self.drawing_in(&from_js(slot)?), from_js(from)?, from_js(to)?)))
    }

    /// For [`Edit::Paste`].
    pub fn copy_lines(&self, slot: Ts<Slot>, selection: Ts<SelectedLines>) -> Result<Ts<Drawing>, JsError> {
        to_js(&lines::copy(&self.drawing_in(&from_js(slot)?), &from_js(selection)?.0))
    }
}

impl Workbench {
    /// The first stroke in a slot that holds an image sends that to the tray.
    pub(super) fn edit(&mut self, slot: &Slot, edit: Edit) -> Vec<Ends> {
        let old = self.project.picture_in(slot).cloned();
        let is_drawing = old.as_ref().is_some_and(|old| matches!(old.source, Source::Lines(_)));
        // A choice of four would stand in the way of the colour that was asked for.
        let keeps_four =
            is_drawing && !matches!(edit, Edit::Background(_) | Edit::Ink(_) | Edit::Recolour(..) | Edit::Fill(..));
        let mut drawing = self.drawing_in(slot);
        let selection = edit.apply(&mut drawing);
        if !is_drawing && drawing == Drawing::blank() {
            return selection;
        }
        let before = (!is_drawing).then(|| self.project.clone());
        if !is_drawing {
            self.project.make_way(slot);
        }
        let colours = old.as_ref().and_then(|old| old.colours).filter(|_| keeps_four);
        self.project.replace_picture(slot, Some(Picture { source: Source::Lines(drawing), colours }));
        let displaced =
            before.filter(|before| old.is_some() || before.game.art.overlays != self.project.game.art.overlays);
        self.news.extend(displaced.map(|before| differences::describe(&before, &self.project) + "."));
        selection
    }

    /// A blank one if the slot has none.
    pub(super) fn drawing_in(&self, slot: &Slot) -> Drawing {
        match self.project.picture_in(slot).map(|picture| &picture.source) {
            Some(Source::Lines(drawing)) => drawing.clone(),
            _ => Drawing::blank(),
        }
    }

    fn study_of(&mut self, slot: Slot, teletext: bool, film: bool, selection: Vec<Ends>) -> Result<Ts<Study>, JsError> {
        let shown = self.previews(std::slice::from_ref(&slot), teletext, film).pop().flatten().map(shown);
        let blank = Source::Lines(Drawing::blank());
        let picture = self.project.picture_in(&slot);
        let source = picture.map(|picture| &picture.source);
        let (mut drawing, mut image) = (None, None);
        match source {
            Some(Source::Lines(drawn)) => {
                let (fills, lines) = (lines::fill_colours(drawn), lines::ends(drawn));
                drawing = Some(DrawingParts { background: drawn.background, ink: drawn.ink(), fills, lines });
            }
            Some(Source::Bitmap(given)) => {
                let alone = || as_bitmap(picture?, &[]).palette;
                let palette = shown.as_ref().and_then(|shown| shown.palette).or_else(alone);
                image = Some(ImageParts {
                    dither: given.dither,
                    source: self.project.source_of(&slot).map(String::from),
                    palette,
                });
            }
            None => {}
        }
        let original = JsBytes(original(source.unwrap_or(&blank)).to_rgba());
        let colours = picture.and_then(|picture| picture.colours);
        to_js(&Study { slot, original, shown, drawing, image, colours, selection })
    }

    /// If the pictures cannot be packed there are none, so that the view can still be used to mend that.
    fn previews(&mut self, slots: &[Slot], teletext: bool, film: bool) -> Vec<Option<Preview>> {
        let layout = self.build.as_ref().map_or(self.project.settings.layout, |build| build.report.layout);
        let coding = if layout == Layout::Classic { Coding::Classic } else { Coding::Dense };
        let previews = self.builder.previews(&self.project.game, slots, PreviewOptions { teletext, coding, film });
        let mut previews = previews.unwrap_or_else(|_| slots.iter().map(|_| None).collect());
        if let Some(at) = slots.iter().position(|slot| *slot == Slot::Cover) {
            let cover = self.project.game.art.cover.as_ref().map(|cover| as_mosaics(cover, &[]));
            previews[at] = cover.map(|cover| Preview {
                shown: cover.shown,
                palette: None,
                notes: Vec::new(),
                bytes: 0,
                milliseconds: 0,
                fields: Vec::new(),
            });
        }
        previews
    }
}

fn shown(Preview { shown, palette, notes, bytes, milliseconds, fields }: Preview) -> Rendering {
    let rgba = |canvas: &Canvas| JsBytes(canvas.to_rgba());
    Rendering { rgba: rgba(&shown), palette, notes, bytes, milliseconds, fields: fields.iter().map(rgba).collect() }
}
