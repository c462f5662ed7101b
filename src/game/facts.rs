//! What an author says about a game as a whole, apart from its rooms, items and actions.

use super::art::Colour;
use super::{Game, classics};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Facts {
    pub title: String,
    /// Empty if unknown, as are the year and the blurb.
    pub author: String,
    pub year: String,
    /// A sentence or two that tell a player what the game is about.
    pub blurb: String,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Required<Inks>"))]
    pub inks: Inks,
    pub lamp: Lamp,
    /// The classic games build sentences from several messages. In any other game each message ends its line.
    pub joins_messages: bool,
    pub hints: HintSetting,
}

/// What becomes of the lamp once it is spent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Lamp {
    /// It stays in play, as in Scott Adams's games
    #[default]
    Kept,
    /// It leaves play, as in the Mysterious Adventures
    Removed,
}

/// Whether a player may ask for hints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum HintSetting {
    #[default]
    On,
    Off,
}

/// The colours of the text under a picture, and of an exported page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct Inks {
    /// The background.
    pub paper: Colour,
    /// The room's description.
    pub room: Colour,
    /// What the game answers.
    pub reply: Colour,
    /// What the player types.
    pub typed: Colour,
}

impl Default for Inks {
    fn default() -> Self {
        Self { paper: Colour::Black, room: Colour::Cyan, reply: Colour::White, typed: Colour::Yellow }
    }
}

impl Facts {
    /// The facts of a game whose file gives none. A classic game has its own, and any other the defaults.
    pub fn assumed(game: &Game) -> Self {
        classics::recognise(game).unwrap_or_default()
    }
}
