//! From a game and its settings to a disc and its report.
//!
//! `choice` lists the candidates for each machine, `fitting` measures one by assembling it, `placing` and `paging` find
//! room for its pictures, and `disc` writes the files.

mod carry_over;
mod choice;
mod collection;
mod descriptor;
mod disc;
mod fitting;
mod gallery;
mod inspection;
mod memory_map;
mod packed_game;
mod paging;
pub mod painters;
mod picture_set;
mod placing;
mod preview;
mod program;
mod report;
mod teletext_codes;
mod timing;
mod title_page;

pub use crate::codec::Effort;
pub use carry_over::{carry_over, in_place_of};
pub use collection::{CollectionDisc, CollectionOptions, CollectionReport, collect};
pub use gallery::show_pictures;
pub use inspection::{Inspection, Section};
pub use memory_map::{Region, RegionKind};
pub use preview::{Preview, PreviewOptions};
pub use report::{Bytes, MachineReport, Report};

use crate::beeb::Model;
use crate::codec::layout::LayoutError;
use crate::codec::password::PasswordError;
use crate::codec::verb_bar::VerbBarError;
use crate::disc::{Disc, DiscError};
use crate::engine::{Assembler, AssemblyError};
use crate::game::language::UnknownLanguage;
use crate::game::limits::{self, LimitError};
use crate::game::{Display, Game, Layout, Settings};
use crate::target::{MACHINES, MachineKind, Target};
use program::PlacedProgram;
use std::collections::BTreeMap;

#[derive(Debug, thiserror::Error)]
pub enum BuildError {
    #[error(transparent)]
    Limit(#[from] LimitError),
    #[error(transparent)]
    Language(#[from] UnknownLanguage),
    #[error("{0}")]
    Garbled(String),
    #[error(transparent)]
    Layout(#[from] LayoutError),
    #[error("{place}: {trouble}")]
    Picture { place: String, trouble: String },
    #[error(transparent)]
    Password(#[from] PasswordError),
    #[error(transparent)]
    VerbBar(#[from] VerbBarError),
    #[error("the game needs {over} bytes more memory than the {display} display leaves")]
    Memory { display: Display, over: usize },
    /// A game that is too large, with what has been found to help.
    #[error("{cause}{advice}")]
    TooLarge { cause: Box<Self>, advice: String },
    #[error(
        "the game is {over} bytes too large for {tracks} tracks with room for its saves; its largest pictures are \
         {largest}. Simplify some, use less dithering, or let rooms share a picture"
    )]
    DiscFull { over: usize, tracks: usize, largest: String },
    #[error("{0} is too large to share a disc with a menu; leave it out, and pack it on a disc of its own")]
    TooLargeToCollect(String),
    #[error(transparent)]
    Disc(#[from] DiscError),
    #[error(transparent)]
    Assembly(#[from] AssemblyError),
}

impl BuildError {
    /// Whether another layout or display might do.
    fn is_about_size(&self) -> bool {
        match self {
            Self::Limit(LimitError::Over(usage)) => usage.name == limits::DATABASE_BYTES.name,
            error => matches!(error, Self::Memory { .. } | Self::Layout(_)),
        }
    }
}

/// Builds one game's finished disc.
pub fn build(game: &Game, settings: &Settings) -> Result<Build, BuildError> {
    Builder::default().build(game, settings)
}

/// Builds game after game, or one that is being edited, without doing again the slow work that still holds.
#[derive(Default)]
pub struct Builder {
    pictures: picture_set::PictureCache,
    packed_games: packed_game::PackedGameCache,
    assembler: Assembler,
}

impl Builder {
    /// The finished disc, whose bytes depend only on the game and the settings.
    pub fn build(&mut self, game: &Game, settings: &Settings) -> Result<Build, BuildError> {
        limits::check(game)?;
        match self.try_build(game, settings, Effort::Full, &MACHINES) {
            Err(cause) if cause.is_about_size() => {
                let advice = self.advice(game, settings, &cause);
                Err(BuildError::TooLarge { cause: cause.into(), advice })
            }
            outcome => outcome,
        }
    }

    /// A disc that plays alike on `model`, and is ready much sooner. It may be larger and slower, and it has no program
    /// for a greater machine. A game that fits only after the full search gets that.
    pub fn quick_build(&mut self, game: &Game, settings: &Settings, model: Model) -> Result<Build, BuildError> {
        limits::check(game)?;
        self.try_build(game, settings, Effort::Quick, &MACHINES[..=model.rank()])
            .or_else(|_| self.build(game, settings))
    }

    fn try_build(
        &mut self,
        game: &Game,
        settings: &Settings,
        effort: Effort,
        machines: &[&MachineKind],
    ) -> Result<Build, BuildError> {
        let label = disc::Label::new(game, settings)?;
        let mut chooser = choice::Chooser { builder: self, game, settings, label: &label, effort, reasons: Vec::new() };
        let (programs, reasons) = (chooser.programs(machines)?, chooser.reasons);
        let (disc, code) = disc::write(&mut self.assembler, &label, &programs)?;
        let report = Report::new(game, &programs, &disc, reasons);
        Ok(Build { disc, report, label, programs, code })
    }

    /// Tries the game with each setting changed that could save memory, and names those with which it fits.
    fn advice(&mut self, game: &Game, settings: &Settings, cause: &BuildError) -> String {
        let (but, is_classic) = (|| settings.clone(), settings.layout == Layout::Classic);
        let mut changes = vec![
            ("with the dense layout".to_owned(), Settings { layout: Layout::Dense, ..but() }, is_classic),
            ("without passwords".to_owned(), Settings { passwords: false, ..but() }, settings.passwords),
            ("without the verb bar".to_owned(), Settings { verb_bar: false, ..but() }, settings.verb_bar),
        ];
        for Target { display, .. } in MACHINES[0].targets() {
            let is_other = ![Display::Auto, display].contains(&settings.display);
            changes.push((format!("with the {display} display"), Settings { display, ..but() }, is_other));
        }
        changes.retain(|(_, changed, applies)| {
            *applies && self.try_build(game, changed, Effort::Full, &MACHINES[..1]).is_ok()
        });
        let ways: Vec<String> = changes.into_iter().map(|(way, ..)| way).collect();
        let shorten = if matches!(cause, BuildError::Memory { .. }) { "; shorten the text" } else { "" };
        if ways.is_empty() {
            shorten.to_owned()
        } else {
            format!("{shorten}. As it is, it fits {}", ways.join(", or "))
        }
    }
}

pub struct Build {
    pub disc: Disc,
    pub report: Report,
    label: disc::Label,
    /// The least machine's comes first.
    programs: Vec<PlacedProgram>,
    /// Each piece of 6502 code on the disc.
    pub(crate) code: disc::Listed,
}

impl Build {
    /// The disc with only its first program, which runs on every machine that the disc does.
    pub fn link_disc(&self) -> Result<Disc, BuildError> {
        self.link_disc_with(None)
    }

    /// The same, with another file of hints if one is given.
    pub(crate) fn link_disc_with(&self, hints: Option<Vec<u8>>) -> Result<Disc, BuildError> {
        let mut label = self.label.clone();
        label.hints = hints.or(label.hints);
        Ok(disc::write(&mut Assembler::default(), &label, &self.programs[..1])?.0)
    }

    /// The 6502 source of everything on the disc as it was assembled, with addresses and comments.
    pub fn listing(&self) -> String {
        self.code.iter().map(|(name, code)| format!("; ======== {name} ========\n{}\n", code.listing())).collect()
    }

    /// The labels of the engine that this machine runs.
    pub fn labels(&self, model: Model) -> &BTreeMap<String, u16> {
        &self.program(model).engine.labels
    }

    /// The number of the action that one of a session's action marks stands for.
    pub fn action_of(&self, model: Model, mark: u32) -> Option<usize> {
        self.program(model).engine.action_of(mark)
    }

    fn program(&self, model: Model) -> &PlacedProgram {
        let models = self.programs.iter().map(|program| program.engine.target.machine.model);
        &self.programs[model.best_program(models).unwrap_or(0)]
    }
}
