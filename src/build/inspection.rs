//! A game's counts and sizes, without building a disc.

use super::{BuildError, Builder};
use crate::codec::layout::PackedData;
use crate::codec::text::{Analysis, compare_schemes};
use crate::codec::{Coding, Effort};
use crate::engine::rules::UsedRules;
use crate::game::art::Picture;
use crate::game::language::CodedText;
use crate::game::limits::{self, DATABASE_BYTES, LANGUAGES, PICTURES, Usage};
use crate::game::{DIRECTION_COUNT, Game, Layout, Settings};
use crate::target::Target;
use serde::Serialize;
use std::collections::HashSet;

#[derive(Clone, Debug, Serialize)]
pub struct Inspection {
    pub title: String,
    pub counts: Counts,
    /// The sections with 16-bit numbers and plain text, as the first interpreters held them.
    pub plain: Vec<Section>,
    pub classic: Vec<Section>,
    pub dense: Vec<Section>,
    pub schemes: Vec<Analysis>,
    pub limits: Vec<Usage>,
    /// The text that the schemes were given.
    #[serde(skip)]
    pub coded_text: CodedText,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Counts {
    pub actions: usize,
    pub rooms: usize,
    pub items: usize,
    pub messages: usize,
    pub pictures: usize,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Section {
    pub name: &'static str,
    pub bytes: usize,
}

impl Builder {
    /// The sizes are those of the first language that the settings put on the disc.
    pub fn inspect(&mut self, game: &Game, settings: &Settings, effort: Effort) -> Result<Inspection, BuildError> {
        limits::check(game)?;
        // Worded as the build words it, so that the two agree and share their packing.
        let target = Target::of(settings.display);
        let pictures = !game.art.is_empty() && target.is_none_or(|target| target.shows_pictures);
        let teletext = target.map_or(!pictures, Target::is_teletext);
        let rules = UsedRules { game, seed: None, pictures };
        let classic = self.packed_games.get(&rules, settings, teletext, Coding::Classic, effort)?;
        let dense = self.packed_games.get(&rules, settings, teletext, Coding::Dense, effort)?;
        let coded_text = classic.coded_texts[0].clone();

        let art = &game.art;
        let distinct: HashSet<&Picture> = art.rooms.values().chain(art.close_ups.values()).collect();
        let mut limits = limits::usages(game);
        limits.push(LANGUAGES.usage(classic.coded_texts.len()));
        limits.push(PICTURES.usage(distinct.len() + art.overlays.len()));
        limits.push(DATABASE_BYTES.usage(match settings.layout {
            Layout::Classic => classic.packed.database_bytes(),
            Layout::Dense => dense.packed.database_bytes(),
            Layout::Auto => dense.packed.database_bytes().min(classic.packed.database_bytes()),
        }));
        Ok(Inspection {
            title: game.facts.title.clone(),
            counts: Counts {
                actions: game.actions.len(),
                rooms: game.rooms.len(),
                items: game.items.len(),
                messages: game.messages.len(),
                pictures: art.rooms.len() + art.close_ups.len(),
            },
            plain: plain_sections(game, &coded_text),
            classic: sections(&classic.packed),
            dense: sections(&dense.packed),
            schemes: compare_schemes(&coded_text),
            limits,
            coded_text,
        })
    }
}

fn sections(packed: &PackedData) -> Vec<Section> {
    packed.sections.iter().map(|&(name, bytes)| Section { name, bytes }).collect()
}

fn plain_sections(game: &Game, coded_text: &CodedText) -> Vec<Section> {
    let ended = |texts: &[Vec<u8>]| texts.iter().map(|text| text.len() + 1).sum::<usize>();
    let word_cell = usize::from(game.word_length) + 1;
    let nouns = game.items.iter().filter_map(|item| item.noun.as_ref()).map(|noun| noun.len() + "//".len());
    [
        ("header", 12 * 2),
        ("actions", game.actions.len() * 8 * 2),
        ("verbs", game.verbs.0.len() * word_cell),
        ("nouns", game.nouns.0.len() * word_cell),
        ("rooms", coded_text.rooms.iter().map(|room| DIRECTION_COUNT + room.text.len() + 1).sum()),
        ("messages", ended(&coded_text.messages)),
        ("objects", ended(&coded_text.items) + nouns.sum::<usize>() + game.items.len()),
    ]
    .map(|(name, bytes)| Section { name, bytes })
    .into()
}
