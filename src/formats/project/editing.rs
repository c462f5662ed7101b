//! A project as ScottKit source: showing it, checking it, and taking an edit without losing the pictures.

use super::{Project, title_from};
use crate::analysis::checks::{self, Check, CheckFinding, Subject};
use crate::formats::sck::{self, Compiled, Names, SourceMap};
use crate::formats::{Encoding, ReadError, Span, decode_text};
use crate::game::{Facts, Lamp, Operand};
use serde::Serialize;
use std::collections::BTreeSet;

/// A finding, with the place in [`Project::source_text`] that it is about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Remark {
    #[serde(flatten)]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "CheckFinding"))]
    pub finding: CheckFinding,
    pub span: Option<Span>,
}

impl Project {
    /// The author's own source, or else source written from the game.
    pub fn source_text(&self) -> String {
        self.source.clone().unwrap_or_else(|| sck::write(&self.game))
    }

    fn compiled(&self) -> Option<Compiled> {
        let mut compiled = sck::read(&self.source_text()).ok()?;
        if self.source.is_none() {
            // The game in hand has one action for each that was written, even if compiling would split it.
            compiled.map.actions.dedup();
        }
        Some(compiled)
    }

    /// Where the game's things stand in [`Self::source_text`].
    pub fn source_map(&self) -> SourceMap {
        self.compiled().map(|compiled| compiled.map).unwrap_or_default()
    }

    /// What [`Self::source_text`] calls the rooms and items.
    pub fn names(&self) -> Names {
        let typed = self.source.as_ref().and_then(|_| self.compiled());
        typed.map_or_else(|| Names::made_up(&self.game), |compiled| compiled.names)
    }

    /// What the checks find in the game, and the compiler in its source.
    pub fn remarks(&self) -> Vec<Remark> {
        let (mut map, mut warnings) = (SourceMap::default(), Vec::new());
        if let Some(compiled) = self.compiled() {
            let drawn = || self.game.art.overlays.iter().flat_map(|overlay| &overlay.conditions);
            let is_drawn = |flag| drawn().any(|it| it.test.operand() == Some(Operand::Flag) && it.argument == flag);
            let untested = compiled.untested_flags.into_iter().filter(|&(flag, _)| !is_drawn(flag));
            (map, warnings) = (compiled.map, [compiled.warnings, untested.map(|(_, it)| it).collect()].concat());
        }
        let in_source = warnings.into_iter().map(|ReadError { message, span, .. }| Remark {
            finding: CheckFinding { check: Check::Source, subject: Subject::Game, message },
            span,
        });
        let in_game =
            checks::check(&self.game).into_iter().map(|finding| Remark { span: map.span(finding.subject), finding });
        // One action of the source may be several lines, which would each be reported.
        let mut dead = BTreeSet::new();
        let in_game = in_game.filter(|Remark { finding, span }| {
            finding.check != Check::DeadAction || span.is_none_or(|span| dead.insert(span.from))
        });
        let about_overlays = self.awaited_names().into_iter().map(|name| {
            let message = format!(
                "A picture's overlay is left out until there is {name} again. The Pictures view can delete it."
            );
            Remark { finding: CheckFinding { check: Check::Source, subject: Subject::Game, message }, span: None }
        });
        about_overlays.chain(in_source).chain(in_game).collect()
    }

    /// Changes the facts, and the lines of the source that give them.
    pub fn set_facts(&mut self, facts: Facts) {
        let old = std::mem::replace(&mut self.game.facts, facts);
        self.source = self.source.take().map(|source| sck::with_facts(&source, &old, &self.game.facts));
        self.draft = self.draft.take().map(|draft| sck::with_facts(&draft, &old, &self.game.facts));
    }

    /// Changes those that are given.
    pub fn set_title_and_lamp(&mut self, title: Option<String>, lamp: Option<Lamp>) {
        let old = self.game.facts.clone();
        self.set_facts(Facts { title: title.unwrap_or(old.title), lamp: lamp.unwrap_or(old.lamp), ..old });
    }

    /// As [`Self::edit`], but text that does not compile is kept as the draft. Its line ends are made plain, as an
    /// editor makes them, so that the spans of its errors fit what the editor shows.
    pub fn edit_or_keep_draft(&mut self, text: &str) -> Vec<String> {
        let outcome = self.edit(text);
        let plain = || decode_text(text.as_bytes(), Encoding::Utf8).unwrap_or_else(|_| text.to_owned());
        self.draft = outcome.is_err().then(plain);
        outcome.unwrap_or_default()
    }

    /// Takes new source. Pictures follow their rooms, and translations their text. Gives a sentence for each picture
    /// that went to the tray or came back. On an error nothing changes.
    pub fn edit(&mut self, text: &str) -> Result<Vec<String>, Vec<ReadError>> {
        let text = decode_text(text.as_bytes(), Encoding::Utf8)?;
        let old_names = self.names();
        let text = sck::keep_numbers(&text, &old_names);
        let Compiled { mut game, names, .. } = sck::read(&text)?;
        if game.facts.title.is_empty() {
            game.facts.title = title_from(&self.file);
        }
        game.languages.clone_from(&self.game.languages);
        game.follow_rewording(&self.game);
        let before = std::mem::replace(&mut self.game, game);
        self.source = Some(text);
        Ok(self.carry_over(before, &old_names, &names))
    }
}
