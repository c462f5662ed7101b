//! The disc image on which `play` keeps saved games from one run to the next.

use super::arguments::PlayOptions;
use super::writing::Outputs;
use super::{input, output};
use crate::build::carry_over;
use crate::disc::Disc;
use crate::play::{copy_saves, games_on};
use anyhow::{Context, Result};
use std::path::PathBuf;

pub struct SaveDisc {
    path: PathBuf,
    /// It is the disc that is being played, so the machine has seen all that is on it.
    is_played: bool,
}

impl SaveDisc {
    /// `None` for a script that names none, since a script should play the same each time.
    pub fn choose(arguments: &PlayOptions, plays_a_disc: bool) -> Result<Option<Self>> {
        let game = &arguments.game;
        let path = match &arguments.save_disc {
            Some(path) => path.clone(),
            None if arguments.script.is_some() => return Ok(None),
            None if plays_a_disc => game.clone(),
            None => std::path::absolute(game)?.components().as_path().with_extension("saves.ssd"),
        };
        let is_played = plays_a_disc && path.canonicalize().ok() == game.canonicalize().ok();
        Ok(Some(Self { path, is_played }))
    }

    /// Puts the games that earlier runs saved on the disc that is about to be played.
    pub fn restore_to(&self, disc: &mut Disc) -> Result<()> {
        if !self.is_played
            && self.path.is_file()
            && !games_on(disc).is_empty()
            && let Ok(earlier) = Disc::from_image(input::bytes_of(&self.path)?)
        {
            copy_saves(&earlier, disc).with_context(|| self.path.display().to_string())?;
        }
        Ok(())
    }

    pub fn add_to(&self, outputs: &mut Outputs, disc: &Disc) -> Result<()> {
        outputs.add_merged(&self.path, |old| {
            let mut disc = disc.clone();
            match old {
                Some(old) if !self.is_played && old != disc.interleaved_image() => drop(carry_over(old, &mut disc)?),
                // Another run may have saved since this one began.
                Some(old) => drop(carry_over(old, &mut disc)),
                None => {}
            }
            Ok(disc.interleaved_image())
        })
    }

    /// Writes the disc at once, and says how that went. A failure does not stop play.
    pub fn write(&self, disc: &Disc) {
        let mut outputs = Outputs::default();
        match self.add_to(&mut outputs, disc).and_then(|()| outputs.write()) {
            Ok(()) => output::warn(&format!("saved in {}", self.path.display())),
            Err(error) => output::warn(&format!("{error:#}\nthis save will last only until you stop")),
        }
    }
}
