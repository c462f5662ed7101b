//! Exports that load a game: from dropped files, from the browser's storage, or from our own examples.

use super::Workbench;
use crate::formats::{self, Encoding, File, Format, MAX_FILE_BYTES, Project, ReadError, differences};
use crate::web::values::{from_js, to_js};
use js_sys::Uint8Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, FileReaderSync};

/// A folder dropped by mistake must not fill the memory.
const MOST_BYTES_A_DROP: u64 = 4 * MAX_FILE_BYTES;

macro_rules! our_files {
    ($($path:literal),*) => {
        [$(File { name: $path.into(), bytes: include_bytes!(concat!("../../../examples/", $path)).into() }),*]
    };
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Dropped {
    games: Vec<FoundGame>,
    problems: Vec<ReadError>,
    has_extras: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct FoundGame {
    title: String,
    file: String,
    pictures: usize,
    /// Among the releases of its game in this drop.
    is_best: bool,
    has_pictures_for_open_game: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FilesAdded {
    changes: String,
    problems: Vec<ReadError>,
    images_wait: bool,
}

#[wasm_bindgen]
impl Workbench {
    /// Finds the games in some files, for [`Self::choose`]. If there are none, or `add_only` is set, the files are
    /// held for [`Self::add_files_read`].
    pub fn read_files(
        &mut self,
        names: Vec<String>,
        blobs: Vec<Blob>,
        encoding: Ts<Encoding>,
        add_only: bool,
    ) -> Result<Ts<Dropped>, JsError> {
        self.encoding = from_js(encoding)?;
        let (files, mut problems) = load(names, blobs)?;
        let mut best = Vec::new();
        (self.found, self.extras) = if add_only || files.is_empty() {
            (Vec::new(), files.clone())
        } else {
            let opened = formats::open(&files, self.encoding);
            best = opened.best_releases();
            problems.extend(opened.problems);
            (opened.games, opened.spare)
        };
        let games = self.found.iter().zip(best).map(|(project, is_best)| FoundGame {
            title: project.game.facts.title.clone(),
            file: project.file.clone(),
            pictures: project.game.art.count(),
            is_best,
            has_pictures_for_open_game: self.found.len() == 1 && self.would_gain_pictures(project, &files),
        });
        to_js(&Dropped { games: games.collect(), problems, has_extras: !self.extras.is_empty() })
    }

    pub fn add_files_read(&mut self) -> Result<Ts<FilesAdded>, JsError> {
        let before = self.project.clone();
        let problems = formats::add_files(&mut self.project, &self.extras, self.encoding);
        let (waiting, problems): (Vec<_>, _) = problems.into_iter().partition(|problem| problem.image_waits);
        to_js(&FilesAdded {
            changes: differences::describe(&before, &self.project),
            problems,
            images_wait: !waiting.is_empty(),
        })
    }

    pub fn choose(&mut self, index: usize) -> Result<(), JsError> {
        self.project = self.found.get(index).ok_or_else(|| JsError::new("there is no such game"))?.clone();
        Ok(())
    }

    /// Release 0.1.0 kept the text in its editor apart, as `draft`.
    pub fn open_project(&mut self, zip: Vec<u8>, draft: Option<String>) -> Result<(), JsError> {
        self.open_one(&[File { name: "project.zip".into(), bytes: zip }])?;
        if let Some(draft) = draft {
            self.edit_source(&draft);
        }
        self.news.clear();
        Ok(())
    }

    pub fn open_example(&mut self) -> Result<(), JsError> {
        self.open_one(&our_files![
            "lighthouse/game.sck",
            "lighthouse/pictures.txt",
            "lighthouse/fr.po",
            "lighthouse/de.po"
        ])
    }

    pub fn open_template(&mut self) -> Result<(), JsError> {
        self.open_one(&our_files!["starter.sck"])
    }
}

impl Workbench {
    fn would_gain_pictures(&self, found: &Project, files: &[File]) -> bool {
        let had = self.project.game.art.count();
        if matches!(found.format, Format::Sck | Format::Dat) || found.game.art.count() <= had {
            return false;
        }
        let mut trial = self.project.clone();
        formats::add_files(&mut trial, files, self.encoding);
        trial.game.art.count() > had
    }

    fn open_one(&mut self, files: &[File]) -> Result<(), JsError> {
        self.project = formats::open(files, Encoding::Utf8).only_game().map_err(ReadError::first)?;
        Ok(())
    }
}

/// Reads the files that are small enough, and says why not of the rest.
pub(super) fn load(names: Vec<String>, blobs: Vec<Blob>) -> Result<(Vec<File>, Vec<ReadError>), JsError> {
    let (mut wanted, mut problems) = (Vec::new(), Vec::new());
    for (name, blob) in names.into_iter().zip(blobs) {
        match formats::check_size(&name, blob.size() as u64) {
            Ok(()) => wanted.push((name, blob)),
            Err(problem) => problems.push(problem),
        }
    }
    if wanted.iter().map(|(_, blob)| blob.size() as u64).sum::<u64>() > MOST_BYTES_A_DROP {
        let limit = MOST_BYTES_A_DROP >> 20;
        return Err(JsError::new(&format!(
            "These files come to over {limit} MB. Drop only the game and its pictures."
        )));
    }

    let mut files = Vec::new();
    for (name, blob) in wanted {
        match read_blob(&blob) {
            Some(bytes) => files.push(File { name, bytes }),
            None => problems.push(ReadError::new("the browser could not read this file").in_file(&name)),
        }
    }
    Ok((files, problems))
}

pub(super) fn read_blob(blob: &Blob) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&FileReaderSync::new().ok()?.read_as_array_buffer(blob).ok()?.into()).to_vec())
}
