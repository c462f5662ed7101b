//! The user's choices for one build of a game.

use serde::{Deserialize, Serialize};
use std::num::NonZeroU16;

/// The defaults give the best disc that we can make.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    pub display: Display,
    pub layout: Layout,
    /// Fixes the dice on the disc. Without it each boot differs.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | null"))]
    pub seed: Option<NonZeroU16>,
    /// Puts this language alone on the disc. Without it, the disc holds them all.
    pub language: Option<String>,
    pub passwords: bool,
    pub verb_bar: bool,
    /// The verb bar's verbs, in the game's own words. If there are none, common ones are chosen.
    pub bar_verbs: Vec<String>,
    pub forty_tracks: bool,
}

impl Settings {
    /// The codes of the languages that go on the disc.
    pub(crate) fn languages<'a>(&'a self, game: &'a super::Game) -> Vec<&'a str> {
        self.language.as_deref().map_or_else(|| game.languages.codes(), |code| vec![code])
    }
}

/// What the screen shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Display {
    /// The best for whichever machine boots the disc
    #[default]
    Auto,
    /// MODE 7, with no pictures
    Text,
    /// MODE 7, with pictures in mosaics
    Teletext,
    /// Four-colour pictures above 12 rows of text, on any machine
    Colour,
    /// Four-colour pictures above a taller text window, on a Master only
    Master,
}

/// How the game's text and logic are packed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Layout {
    /// The faster one, if it keeps the pictures in memory
    #[default]
    Auto,
    /// Byte-aligned, with a dictionary of letter pairs
    Classic,
    /// Bit-packed, with a grammar and Huffman codes
    Dense,
}

/// As it is typed: `colour`.
impl std::fmt::Display for Display {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&format!("{self:?}").to_lowercase())
    }
}
