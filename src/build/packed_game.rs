//! Words a game's text for one kind of screen and packs it, unless that has been done already.

use super::BuildError;
use crate::codec::layout::{PackedGame, pack};
use crate::codec::{Coding, Effort};
use crate::engine::extras;
use crate::engine::rules::UsedRules;
use crate::game::art::Artwork;
use crate::game::language::{CodedText, CodedTextOptions, Fault, Phrase, text_findings};
use crate::game::limits::LANGUAGES;
use crate::game::{Game, Settings};
use std::sync::Arc;

/// The packed games of the game that was last asked for.
#[derive(Default)]
pub struct PackedGameCache {
    /// Without its pictures.
    game: Game,
    packed_games: Vec<(Effort, Arc<PackedGame>)>,
}

impl PackedGameCache {
    pub fn get(
        &mut self,
        rules: &UsedRules,
        settings: &Settings,
        teletext: bool,
        coding: Coding,
        effort: Effort,
    ) -> Result<Arc<PackedGame>, BuildError> {
        let game = rules.game;
        let bare = Game { art: Artwork::default(), ..game.clone() };
        if bare != self.game {
            refuse_garbled(game)?;
            *self = Self { game: bare, packed_games: Vec::new() };
        }

        let phrases = [rules.phrases(), extras::phrases(game, settings)].concat();
        let with_more = [&phrases[..], &[Phrase::More]].concat();
        let codes = settings.languages(game);
        LANGUAGES.usage(codes.len()).check()?;
        let word =
            |code| CodedText::new(game, &CodedTextOptions { language: Some(code), teletext, phrases: &with_more });
        let mut coded_texts = codes.into_iter().map(word).collect::<Result<Vec<_>, _>>()?;
        let more_signs = coded_texts.iter_mut().filter_map(|coded_text| coded_text.phrases.pop()).collect();

        let known = self.packed_games.iter().rfind(|(its_effort, known)| {
            known.coding == coding && [effort, Effort::Full].contains(its_effort) && known.coded_texts == coded_texts
        });
        if let Some((_, known)) = known.filter(|(_, known)| known.more_signs == more_signs) {
            return Ok(known.clone());
        }
        let packed = pack(game, &coded_texts, coding, effort)?;
        let packed_game = Arc::new(PackedGame { coding, phrases, coded_texts, more_signs, packed });
        self.packed_games.push((effort, packed_game.clone()));
        Ok(packed_game)
    }
}

/// A translation that was decoded in the wrong encoding never reaches a disc.
fn refuse_garbled(game: &Game) -> Result<(), BuildError> {
    if game.languages.translations.is_empty() {
        return Ok(());
    }
    let is_translation = |language: &str| game.languages.translation(language).is_some();
    let garbled = text_findings(game).into_iter().find(|it| it.fault == Fault::Garbled && is_translation(&it.language));
    garbled.map_or(Ok(()), |it| Err(BuildError::Garbled(format!("translation {}: {}", it.language, it.message))))
}
