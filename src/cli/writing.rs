//! The one rule for writing files. Without `--force`, a file is replaced only if beebsaga made it, it is of the same
//! kind, nobody has changed it since, it may be written, and this command did not read it. What can be merged is.

use super::{input, output};
use crate::build::{carry_over, in_place_of};
use crate::disc::Disc;
use crate::disc::mmb::{self, MmbError, Patch};
use crate::formats::stamp;
use anyhow::{Context, Result, anyhow, bail};
use std::collections::BTreeSet;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

pub use stamp::Product;

static FORCED: AtomicBool = AtomicBool::new(false);
/// The files that this run has read, by their real paths.
static INPUTS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

pub fn set_forced(forced: bool) {
    FORCED.store(forced, Ordering::Relaxed);
}

/// Notes that a file is an input. For a file in a zip, that is the zip.
pub fn protect(path: &Path) {
    let file = path.ancestors().find(|path| path.exists()).and_then(|path| path.canonicalize().ok());
    INPUTS.lock().expect("no holder panics").extend(file);
}

fn is_input(path: &Path) -> bool {
    path.canonicalize().is_ok_and(|path| INPUTS.lock().expect("no holder panics").contains(&path))
}

/// Where a disc is written.
#[derive(serde::Serialize)]
pub struct Destination {
    file: String,
    /// In an MMB file.
    #[serde(skip_serializing_if = "Option::is_none")]
    slot: Option<usize>,
}

impl std::fmt::Display for Destination {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.file)?;
        self.slot.map_or(Ok(()), |slot| write!(formatter, ", disc {slot} (*DBOOT {slot})"))
    }
}

/// The files that a command will write. Each is checked as it is added, so that a refusal leaves them all untouched.
#[derive(Default)]
pub struct Outputs {
    files: Vec<(PathBuf, Vec<u8>)>,
    /// Changes to be made in place.
    patches: Vec<(PathBuf, Vec<Patch>)>,
    /// What to say once they are written.
    notices: Vec<String>,
}

impl Outputs {
    /// A file that can be made again from the game. It is stamped, so that a later run may replace it.
    pub fn add(&mut self, path: &Path, product: Product, bytes: Vec<u8>) -> Result<()> {
        refuse_input(path)?;
        let new = stamp::stamped(product, bytes.clone());
        self.add_merged(path, |old| match old.filter(|&old| old != bytes).map(stamp::product_of) {
            Some(None) => bail!("it was not made by this version of beebsaga, or it has been changed since"),
            Some(Some(other)) if other != product => bail!("it is another kind of file"),
            _ => Ok(new.clone()),
        })
    }

    /// A file that a person goes on to edit, such as source.
    pub fn add_work(&mut self, path: &Path, bytes: Vec<u8>) -> Result<()> {
        refuse_input(path)?;
        self.add_merged(path, |old| match old {
            Some(old) if old != bytes => bail!("it differs from what would be written, and may hold someone's work"),
            _ => Ok(bytes.clone()),
        })
    }

    /// A disc image. Saved games and other files that were added to the one that it replaces are kept.
    pub fn add_disc(&mut self, path: &Path, disc: Disc) -> Result<()> {
        refuse_input(path)?;
        let mut kept = Vec::new();
        self.add_merged(path, |old| {
            let mut disc = disc.clone();
            kept = old.map_or(Ok(Vec::new()), |old| carry_over(old, &mut disc))?;
            Ok(disc.interleaved_image())
        })?;
        self.notices.extend((!kept.is_empty()).then(|| format!("{}: kept {}", path.display(), kept.join(", "))));
        Ok(())
    }

    /// Each disc in a file of its own.
    pub fn add_discs(
        &mut self,
        paths: impl IntoIterator<Item = PathBuf>,
        discs: Vec<Disc>,
    ) -> Result<Vec<Destination>> {
        let add = |(disc, path): (Disc, PathBuf)| {
            self.add_disc(&path, disc).map(|()| Destination { file: path.display().to_string(), slot: None })
        };
        discs.into_iter().zip(paths).map(add).collect()
    }

    /// Discs for an MMB file, which is changed in place so that it stays in one piece on its card.
    pub fn add_to_mmb(&mut self, path: &Path, discs: Vec<Disc>) -> Result<Vec<Destination>> {
        let place = |(slot, _)| Destination { file: path.display().to_string(), slot: Some(slot) };
        let metadata = path.metadata().ok().filter(|metadata| metadata.is_file() && metadata.len() > 0);
        let mut in_place = None;
        if let Some(metadata) = metadata {
            if metadata.permissions().readonly() {
                bail!("{} was not added to: it is read-only", path.display());
            }
            let mut file = File::open(path).with_context(|| path.display().to_string())?;
            let read = |range: std::ops::Range<usize>| {
                let mut bytes = vec![0; range.len()];
                file.seek(SeekFrom::Start(range.start as u64)).and_then(|_| file.read_exact(&mut bytes)).ok()?;
                Some(bytes)
            };
            match mmb::add(metadata.len() as usize, read, &discs, in_place_of) {
                Err(error @ MmbError::NotMmb) => unless_forced(path, error.into())?,
                outcome => in_place = Some(outcome.with_context(|| format!("{} was not added to", path.display()))?),
            }
        }
        let Some(added) = in_place else {
            let added = mmb::add(0, |_| None, &discs, in_place_of)?;
            self.add_merged(path, |_| Ok(added.whole_file()))?;
            return Ok(added.slots.into_iter().map(place).collect());
        };
        let replaced = added.slots.iter().filter(|(_, replaces)| *replaces);
        self.notices.extend(replaced.map(|(slot, _)| {
            format!("{}: disc {slot} was an earlier copy, and has been renewed with its saves kept", path.display())
        }));
        self.patches.push((path.to_owned(), added.patches));
        Ok(added.slots.into_iter().map(place).collect())
    }

    /// `merge` is given the file that is there, if any. If it fails, then with `--force` it is called again with none.
    pub fn add_merged(&mut self, path: &Path, mut merge: impl FnMut(Option<&[u8]>) -> Result<Vec<u8>>) -> Result<()> {
        if path.is_dir() {
            bail!("{} is a folder; give the name of a file", path.display());
        }
        let real = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
        if self.files.iter().any(|(other, _)| real(other) == real(path)) {
            bail!("{} is named for two outputs; give each a name of its own", path.display());
        }
        // An empty file is one that a script has made to be filled. A pipe or a device holds nothing to lose.
        let bytes = match path.metadata().ok().filter(|metadata| metadata.is_file()) {
            None => merge(None)?,
            Some(metadata) => {
                if metadata.permissions().readonly() {
                    unless_forced(path, anyhow!("it is read-only"))?;
                }
                let merged = input::bytes_of(path).and_then(|old| merge((!old.is_empty()).then_some(&old)));
                merged.or_else(|reason| unless_forced(path, reason).and_then(|()| merge(None)))?
            }
        };
        self.files.push((path.to_owned(), bytes));
        Ok(())
    }

    /// Writes each beside its place first, so that every old file stays whole until all the new ones are.
    pub fn write(self) -> Result<()> {
        let mut moves = Vec::new();
        let written = self.write_all(&mut moves);
        match written {
            Ok(()) => self.notices.iter().for_each(|notice| output::warn(notice)),
            Err(_) => moves.iter().for_each(|(partial, _)| drop(std::fs::remove_file(partial))),
        }
        written
    }

    fn write_all(&self, moves: &mut Vec<(PathBuf, PathBuf)>) -> Result<()> {
        let failure = |path: &Path| format!("cannot write {}", path.display());
        self.files.iter().try_for_each(|(path, bytes)| write_beside(path, bytes, moves).context(failure(path)))?;
        self.patches.iter().try_for_each(|(path, patches)| patch(path, patches).context(failure(path)))?;
        moves.iter().try_for_each(|(from, to)| std::fs::rename(from, to).context(failure(to)))
    }
}

fn refuse_input(path: &Path) -> Result<()> {
    if path.is_file() && is_input(path) { unless_forced(path, anyhow!("this command reads it")) } else { Ok(()) }
}

fn unless_forced(path: &Path, reason: anyhow::Error) -> Result<()> {
    if !FORCED.load(Ordering::Relaxed) {
        bail!("{} was not replaced: {reason:#}. Give the output another name, or add --force", path.display());
    }
    Ok(())
}

fn patch(path: &Path, patches: &[Patch]) -> std::io::Result<()> {
    let mut file = File::options().write(true).open(path)?;
    patches.iter().try_for_each(|Patch { offset, bytes }| {
        file.seek(SeekFrom::Start(*offset as u64))?;
        file.write_all(bytes)?;
        file.sync_data()
    })
}

/// Adds to `moves` the file that it makes, and where that belongs.
fn write_beside(path: &Path, bytes: &[u8], moves: &mut Vec<(PathBuf, PathBuf)>) -> std::io::Result<()> {
    if path.exists() && !path.is_file() {
        return std::fs::write(path, bytes);
    }
    let path = path.canonicalize().unwrap_or(path.to_owned());
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    let partial = path.with_added_extension(format!("{}.part", std::process::id()));
    moves.push((partial.clone(), path.clone()));
    std::fs::write(&partial, bytes)?;
    path.metadata().map_or(Ok(()), |old| std::fs::set_permissions(&partial, old.permissions()))
}
