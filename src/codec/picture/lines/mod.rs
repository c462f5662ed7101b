//! Line pictures. A drawing is [`render`]ed, given its [`DrawingColours`], rewritten as [`Strokes`] that leave the
//! same pixels in fewer bytes, listed as a [`Plan`], and stored in the [`classic`] or the [`dense`] coding.

mod brushes;
pub mod classic;
mod coverage;
pub mod dense;
mod edit;
mod order;
mod paths;
mod plan;
mod prices;
mod raster;
mod regions;
mod search;
mod seeds;
mod shapes;
mod step;

pub use brushes::{Brush, DrawingColours};
pub use edit::{Edit, Ends, copy, ends, fill_colours, select, to_image};
pub use plan::{PenCommand, Plan, WantedScreen};
pub use raster::{LAST_FILLED_COLUMN, render};
pub use search::{Strokes, search};
pub use step::RIGHT_EDGE;

/// What the painter has to know of all of a game's line pictures.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LineParameters {
    /// `None` in the classic coding.
    pub codes: Option<dense::Codes>,
    /// Few games need the code for either of these.
    pub has_copies: bool,
    pub has_coloured_lines: bool,
}

impl LineParameters {
    pub fn new(plans: &[Plan], codes: Option<dense::Codes>) -> Self {
        let is_coloured = |step: &PenCommand| matches!(step, PenCommand::Draw(_));
        let has_coloured = |plan: &Plan| matches!(plan, Plan::Strokes(_, steps) if steps.iter().any(is_coloured));
        let has_copies = plans.iter().any(|plan| matches!(plan, Plan::Copy(..)));
        Self { codes, has_copies, has_coloured_lines: plans.iter().any(has_coloured) }
    }
}
