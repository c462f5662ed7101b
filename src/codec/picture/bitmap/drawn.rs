//! Shows a drawing that has overlays by the rules for any drawing, so that making an overlay changes no colour.

use crate::codec::picture::layers::Layer;
use crate::codec::picture::{Canvas, Palette, lines};
use crate::game::art::{Colour, Drawing};

/// `None` if an overlay has a colour that the BBC lacks.
pub fn paint(
    drawing: &Drawing,
    layers: &[Layer],
    wish: Option<Palette>,
) -> Option<(lines::DrawingColours, Vec<Canvas>)> {
    let colour_at = |layer: &Layer, x, y| Colour::ALL.into_iter().find(|colour| colour.rgb() == layer.image.at(x, y));
    let all = layers.iter().flat_map(|layer| layer.places().map(move |(x, y)| colour_at(layer, x, y)));
    let all = Canvas { pixels: all.collect::<Option<_>>()? };
    let ink = Some(drawing.ink()).filter(|ink| all.pixels.contains(ink));
    let scheme = lines::DrawingColours::choose(&all, drawing.background, ink, wish);
    let mut colours = all.pixels.into_iter();
    let mut shown = |x: usize, y: usize| scheme.shown_as(colours.next().unwrap_or_default())[(x + y) % 2];
    let canvases = layers.iter().map(|layer| layer.paint(&mut shown)).collect();
    Some((scheme, canvases))
}
