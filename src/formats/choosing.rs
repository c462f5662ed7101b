//! Which of the games in some files is meant.
//!
//! Source beats what was built from it, a `.dat` beats a snapshot, and a loose file beats one in a zip. When that
//! leaves more than one, or the best has an error, we stop rather than guess.

use super::copying::have_one_map;
use super::error::all_in_file;
use super::file_names::{folder, stem};
use super::project::title_from;
use super::{Format, Opened, Project, ReadError, contents, sck};
use crate::game::{Facts, Game, classics};
use std::collections::BTreeSet;

/// How a game is held, the most likely to be worked on first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    Source,
    Dat,
    Memory,
}

impl From<Format> for Form {
    fn from(format: Format) -> Self {
        match format {
            Format::Sck => Self::Source,
            Format::Dat => Self::Dat,
            _ => Self::Memory,
        }
    }
}

/// Where a game was found.
#[derive(Clone, Debug)]
pub struct Provenance {
    pub file: String,
    pub form: Form,
    /// The zips that it lies in, the outermost first.
    pub zips: Vec<String>,
    /// The other files that went into it.
    pub extras: Vec<String>,
}

impl Provenance {
    /// The lower wins.
    fn rank(&self) -> (Form, usize) {
        (self.form, self.zips.len())
    }
}

pub type Located<'a> = (&'a Project, &'a Provenance);

/// Whether two are releases or revisions of one game.
pub fn are_one_game((one, here): Located, (other, there): Located) -> bool {
    let name = |location: &Provenance| [folder(&location.file), stem(&location.file)].concat().to_lowercase();
    let has_own_title = |project: &Project| project.game.facts.title != title_from(&project.file);
    let is_snapshot = [here.form, there.form].contains(&Form::Memory);
    (here.form != there.form && name(here) == name(there))
        || (one.game.facts.title == other.game.facts.title && (has_own_title(one) || has_own_title(other)))
        || (is_snapshot && have_one_map(&one.game, &other.game))
        || share_most_text(&one.game, &other.game)
}

fn share_most_text(one: &Game, other: &Game) -> bool {
    let [one, other] = [one, other].map(|game| {
        let texts = game.rooms.iter().map(|room| &room.text).chain(game.items.iter().map(|item| &item.text));
        texts.filter(|text| text.contains(char::is_alphabetic)).collect::<BTreeSet<_>>()
    });
    one.intersection(&other).count() * 2 > one.len().min(other.len())
}

fn beats(one: Located, other: Located) -> bool {
    one.1.rank() < other.1.rank() && are_one_game(one, other)
}

impl Opened {
    pub(super) fn candidate(&self, index: usize) -> Located<'_> {
        (&self.games[index], &self.locations[index])
    }

    /// The game whose source this one was built from, or is an older copy of.
    pub(super) fn source_of(&self, index: usize) -> Option<usize> {
        let sources = (0..self.games.len()).filter(|&at| self.locations[at].form == Form::Source);
        let sources = sources.filter(|&at| beats(self.candidate(at), self.candidate(index)));
        sources.min_by_key(|&at| self.locations[at].rank())
    }

    /// For each game, whether it is the one to take of all its releases: the one with the most pictures, and of those
    /// the one that [`Self::choose`] would prefer.
    pub fn best_releases(&self) -> Vec<bool> {
        let art = |at: usize| &self.games[at].game.art;
        let pictures = |at| art(at).rooms.len() + art(at).close_ups.len() + art(at).overlays.len();
        let order = |at: usize| (std::cmp::Reverse(pictures(at)), self.locations[at].rank(), at);
        let all = 0..self.games.len();
        // A sampler shares most of its text with the whole game, but is known as another.
        let known_as: Vec<_> = self.games.iter().map(|it| Some(classics::recognise(&it.game)?.title)).collect();
        let are_releases = |one: usize, other: usize| match (&known_as[one], &known_as[other]) {
            (Some(one), Some(other)) => one == other,
            _ => are_one_game(self.candidate(one), self.candidate(other)),
        };
        let is_better = |other, at| order(other) < order(at) && are_releases(other, at);
        all.clone().map(|at| !all.clone().any(|other| is_better(other, at))).collect()
    }

    /// The names of the files that a game was read from, its own first. One in a zip is named as if in a folder.
    pub fn files_of(&self, index: usize) -> impl Iterator<Item = &str> {
        let Provenance { file, extras, .. } = &self.locations[index];
        [file].into_iter().chain(extras).map(String::as_str)
    }

    /// The place in [`Self::games`] of the one game that is meant.
    pub fn choose(&self) -> Result<usize, Vec<ReadError>> {
        let all = 0..self.games.len();
        let best = all.clone().map(|at| self.locations[at].rank()).min().ok_or_else(|| self.why_no_game())?;
        self.check_unreadable(|location| location.rank() <= best)?;
        let is_beaten = |at: usize| {
            let is_repeat = |other: usize| other < at && self.is_copy(other, at);
            all.clone().any(|other| is_repeat(other) || beats(self.candidate(other), self.candidate(at)))
        };
        match all.clone().filter(|&at| !is_beaten(at)).collect::<Vec<_>>()[..] {
            [only] => self.check_draft(only).map(|()| only),
            ref several => {
                let names: Vec<_> = several.iter().map(|&at| self.locations[at].file.as_str()).collect();
                let message = format!("it is unclear which game is meant; give just one of {}", names.join(", "));
                Err(vec![ReadError::new(message)])
            }
        }
    }

    /// For taking every game: there must be one, and no source may have an error.
    pub fn check_all(&self) -> Result<(), Vec<ReadError>> {
        if self.games.len() < 2 {
            return self.choose().map(drop);
        }
        self.check_unreadable(|location| location.form == Form::Source && location.zips.is_empty())?;
        (0..self.games.len()).try_for_each(|at| self.check_draft(at))
    }

    /// The game that [`Self::choose`] finds, with any problems as its notes.
    pub fn only_game(mut self) -> Result<Project, Vec<ReadError>> {
        let chosen = self.choose()?;
        let mut game = self.games.swap_remove(chosen);
        game.notes.extend(self.problems.iter().map(ReadError::to_string));
        Ok(game)
    }

    /// Their titles may differ, since those can come from the files' names.
    fn is_copy(&self, one: usize, other: usize) -> bool {
        let (first, second) = (&self.games[one], &self.games[other]);
        let facts = Facts { title: first.game.facts.title.clone(), ..second.game.facts.clone() };
        self.locations[one].rank() == self.locations[other].rank()
            && (&first.source, &first.draft, &first.settings) == (&second.source, &second.draft, &second.settings)
            && first.game == Game { facts, ..second.game.clone() }
    }

    fn check_unreadable(&self, matters: impl Fn(&Provenance) -> bool) -> Result<(), Vec<ReadError>> {
        let unreadable = self.unreadable.iter().filter(|(location, _)| matters(location));
        let errors: Vec<_> = unreadable.flat_map(|(_, errors)| errors.clone()).collect();
        if errors.is_empty() { Ok(()) } else { Err(errors) }
    }

    fn check_draft(&self, index: usize) -> Result<(), Vec<ReadError>> {
        let errors = self.games[index].draft.as_ref().and_then(|draft| sck::read(draft).err());
        errors.map_or(Ok(()), |errors| Err(all_in_file(errors, &self.locations[index].file)))
    }

    fn why_no_game(&self) -> Vec<ReadError> {
        let mut problems = self.problems.clone();
        if let Some(file) = self.spare.first().filter(|_| self.unreadable.is_empty()) {
            let message =
                format!("there is no game here, and this needs a game to go with it. {}", contents::what_a_game_is());
            problems.push(ReadError::new(message).in_file(&file.name));
        }
        problems
    }
}
