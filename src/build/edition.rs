//! A game's logic and text, worded for one kind of screen and packed in one layout.

use super::{BuildError, extras};
use crate::engine::rules::Rules;
use crate::game::art::Artwork;
use crate::game::language::{Fault, Phrase, Wording, WordingOptions, findings};
use crate::game::{Game, Settings};
use crate::pack::layout::{Kind, Packed, pack};
use crate::pack::limits::LANGUAGES;
use std::sync::Arc;

pub struct Edition {
    pub kind: Kind,
    /// The engine's messages that the layout holds.
    pub phrases: Vec<Phrase>,
    /// For each language on the disc.
    pub wordings: Vec<Wording>,
    /// The sign for a page wait in each. It is shown in the middle of printing, so the layout cannot hold it.
    pub more_signs: Vec<Vec<u8>>,
    pub packed: Packed,
}

/// The editions of the game that was last asked for.
#[derive(Default)]
pub struct EditionCache {
    /// Without its pictures.
    game: Game,
    editions: Vec<Arc<Edition>>,
}

impl EditionCache {
    pub fn get(
        &mut self,
        rules: &Rules,
        settings: &Settings,
        teletext: bool,
        kind: Kind,
    ) -> Result<Arc<Edition>, BuildError> {
        let game = rules.game;
        let bare = Game { art: Artwork::default(), ..game.clone() };
        if bare != self.game {
            refuse_garbled(game)?;
            *self = Self { game: bare, editions: Vec::new() };
        }

        let phrases = [rules.phrases(), extras::phrases(game, settings)].concat();
        let with_more = [&phrases[..], &[Phrase::More]].concat();
        let codes = settings.language.as_deref().map_or_else(|| game.languages.codes(), |code| vec![code]);
        LANGUAGES.usage(codes.len()).check()?;
        let word = |code| Wording::new(game, &WordingOptions { language: Some(code), teletext, phrases: &with_more });
        let mut wordings = codes.into_iter().map(word).collect::<Result<Vec<_>, _>>()?;
        let more_signs = wordings.iter_mut().filter_map(|wording| wording.phrases.pop()).collect();

        let known = self.editions.iter().find(|known| known.kind == kind && known.wordings == wordings);
        if let Some(known) = known.filter(|known| known.more_signs == more_signs) {
            return Ok(known.clone());
        }
        let packed = pack(game, &wordings, kind)?;
        let edition = Arc::new(Edition { kind, phrases, wordings, more_signs, packed });
        self.editions.push(edition.clone());
        Ok(edition)
    }
}

/// A translation that was decoded in the wrong encoding never reaches a disc.
fn refuse_garbled(game: &Game) -> Result<(), BuildError> {
    if game.languages.translations.is_empty() {
        return Ok(());
    }
    let is_translation = |language: &str| game.languages.translation(language).is_some();
    match findings(game)
        .into_iter()
        .find(|finding| finding.fault == Fault::Garbled && is_translation(&finding.language))
    {
        Some(finding) => Err(BuildError::Garbled(format!("translation {}: {}", finding.language, finding.message))),
        None => Ok(()),
    }
}
