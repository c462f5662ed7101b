//! Exports for the page's store of games: a project as chunks, and all the projects as one download.

use super::Workbench;
use super::opening::read_blob;
use crate::formats::{File, backup, chunks, project};
use crate::share::fingerprint;
use crate::web::values::{JsBytes, list_from_js, list_to_js, to_js};
use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::Blob;

#[derive(Serialize, Tsify)]
pub struct Chunked {
    about: About,
    chunks: Vec<Chunk>,
}

/// What My games shows of an entry without opening it.
#[derive(Default, Serialize, Tsify)]
struct About {
    title: String,
    file: String,
    format: &'static str,
    rooms: usize,
    pictures: usize,
    fingerprint: String,
}

#[derive(Serialize, Tsify)]
struct Chunk {
    hash: String,
    bytes: JsBytes,
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct NamedBytes {
    name: String,
    #[tsify(type = "Uint8Array")]
    bytes: JsBytes,
}

#[wasm_bindgen]
impl Workbench {
    pub fn contents(&mut self) -> Result<Ts<Chunked>, JsError> {
        contents(&self.writer.files(&self.project), about(&self.project))
    }

    /// Of one of the games in the last drop.
    pub fn found_contents(&mut self, index: usize) -> Result<Ts<Chunked>, JsError> {
        let project = self.found.get(index).ok_or_else(|| JsError::new("there is no such game"))?;
        contents(&project::Writer::default().files(project), about(project))
    }

    pub fn open_contents(&mut self, chunks: Vec<Uint8Array>) -> Result<(), JsError> {
        self.project = project::from_files(join(&chunks)?)?;
        Ok(())
    }

    /// What the changes since the last call have to tell the user.
    pub fn take_news(&mut self) -> Vec<String> {
        std::mem::take(&mut self.news)
    }

    pub fn write_zip(&self, files: Vec<Ts<NamedBytes>>) -> Result<Vec<u8>, JsError> {
        Ok(project::zip(&backup::with_distinct_names(files_from_js(files)?)))
    }

    pub fn write_backup(&self, files: Vec<Ts<NamedBytes>>) -> Result<Vec<u8>, JsError> {
        Ok(backup::write(files_from_js(files)?))
    }

    /// None if the file is anything else.
    pub fn read_backup(&self, blob: Blob) -> Result<Option<Vec<Ts<NamedBytes>>>, JsError> {
        let start = blob.slice_with_i32_and_i32(0, backup::MARK_BYTES as i32).ok().and_then(|start| read_blob(&start));
        if !start.is_some_and(|start| backup::is_backup(&start)) || blob.size() as u64 > backup::MAX_BACKUP_BYTES {
            return Ok(None);
        }
        files_to_js(backup::read(&read_blob(&blob).unwrap_or_default())?).map(Some)
    }
}

/// One file, such as a disc's image, in the form that a project is stored in.
#[wasm_bindgen(js_name = fileContents)]
pub fn file_contents(name: &str, bytes: Vec<u8>) -> Result<Ts<Chunked>, JsError> {
    contents(&[File { name: name.into(), bytes }], About { title: name.into(), file: name.into(), ..About::default() })
}

#[wasm_bindgen(js_name = fileOfContents)]
pub fn file_of_contents(chunks: Vec<Uint8Array>) -> Result<Vec<u8>, JsError> {
    Ok(join(&chunks)?.pop().unwrap_or_default().bytes)
}

pub(super) fn files_to_js(files: Vec<File>) -> Result<Vec<Ts<NamedBytes>>, JsError> {
    list_to_js(files.into_iter().map(|File { name, bytes }| NamedBytes { name, bytes: JsBytes(bytes) }))
}

fn files_from_js(files: Vec<Ts<NamedBytes>>) -> Result<Vec<File>, JsError> {
    Ok(list_from_js(files)?.into_iter().map(|NamedBytes { name, bytes }| File { name, bytes: bytes.0 }).collect())
}

fn about(project: &project::Project) -> About {
    let game = &project.game;
    About {
        title: game.facts.title.clone(),
        file: project.file.clone(),
        format: project.format.description(),
        rooms: game.rooms.len().saturating_sub(1),
        pictures: game.art.count(),
        fingerprint: String::new(),
    }
}

fn contents(files: &[File], about: About) -> Result<Ts<Chunked>, JsError> {
    let chunks: Vec<_> =
        chunks::split(files).into_iter().map(|(hash, bytes)| Chunk { hash, bytes: JsBytes(bytes) }).collect();
    let hashes: String = chunks.iter().map(|chunk| chunk.hash.as_str()).collect();
    to_js(&Chunked { about: About { fingerprint: fingerprint(hashes.as_bytes()), ..about }, chunks })
}

fn join(chunks: &[Uint8Array]) -> Result<Vec<File>, JsError> {
    Ok(chunks::join(&chunks.iter().flat_map(Uint8Array::to_vec).collect::<Vec<_>>())?)
}
