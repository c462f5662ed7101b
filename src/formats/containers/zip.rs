//! Zip files, read within limits that a bomb cannot get round.

use crate::formats::file_names::is_litter;
use crate::formats::{File, ReadError};
use std::io::{Cursor, Read, Write};
use zip::result::{ZipError, ZipResult};

/// What all the zips opened together may unpack to.
pub const MAX_UNPACKED_BYTES: u64 = 64 << 20;
const MAX_ZIP_ENTRIES: usize = 4000;
/// A zip of zips is common in archives. Anything deeper is not.
const MAX_DEPTH: usize = 2;

fn is_zip(bytes: &[u8]) -> bool {
    [b"PK\x03\x04", b"PK\x05\x06"].iter().any(|mark| bytes.starts_with(*mark))
}

/// Gathers files, putting each zip's contents in its place.
#[derive(Default)]
pub struct Unpacker {
    pub files: Vec<File>,
    pub problems: Vec<ReadError>,
    /// The names of the zips, with which the names of their files begin.
    pub zips: Vec<String>,
    bytes: u64,
    entries: usize,
}

impl Unpacker {
    pub fn add(&mut self, file: File, depth: usize) {
        if !is_zip(&file.bytes) {
            self.files.push(file);
        } else if let Err(problem) = self.unpack(&file, depth) {
            self.problems.push(problem.in_file(&file.name));
        }
    }

    fn unpack(&mut self, file: &File, depth: usize) -> Result<(), ReadError> {
        if depth == MAX_DEPTH {
            return Err(ReadError::new("this zip lies too deep within other zips. Unpack it first"));
        }
        let mut zip = zip::ZipArchive::new(Cursor::new(&file.bytes[..])).map_err(|_| {
            ReadError::new(
                "this zip is cut short or damaged: the list of files at its end is missing. Try another copy",
            )
        })?;
        self.zips.push(file.name.clone());
        if self.entries + zip.len() > MAX_ZIP_ENTRIES {
            return Err(too_much(&format!("{MAX_ZIP_ENTRIES} files")));
        }
        let sizes = (0..zip.len()).map(|index| zip.by_index_raw(index).map_or(0, |entry| entry.size()));
        let bytes = sizes.fold(self.bytes, u64::saturating_add);
        if bytes > MAX_UNPACKED_BYTES {
            return Err(too_much(&format!("{} MB", MAX_UNPACKED_BYTES >> 20)));
        }
        (self.bytes, self.entries) = (bytes, self.entries + zip.len());
        for index in 0..zip.len() {
            let inner = zip.name_for_index(index).and_then(Result::ok).unwrap_or_default().replace('\\', "/");
            let name = format!("{}/{inner}", file.name);
            if inner.ends_with('/') || is_litter(&inner) {
                continue;
            }
            match read_entry(&mut zip, index) {
                Ok(bytes) => self.add(File { name, bytes }, depth + 1),
                Err(error) => self.problems.push(unreadable(error).in_file(&name)),
            }
        }
        Ok(())
    }
}

/// No more is unpacked than the entry declared, since that is what was counted.
pub fn read_entry(zip: &mut zip::ZipArchive<Cursor<&[u8]>>, index: usize) -> ZipResult<Vec<u8>> {
    let entry = zip.by_index(index)?;
    let (size, mut bytes) = (entry.size(), Vec::new());
    entry.take(size + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 != size {
        return Err(ZipError::InvalidArchive("a file is not the size that it claims".into()));
    }
    Ok(bytes)
}

fn too_much(limit: &str) -> ReadError {
    ReadError::new(format!("this zip unpacks to more than the limit of {limit}. Take out the game that you want"))
}

fn unreadable(error: ZipError) -> ReadError {
    ReadError::new(format!(
        "this zip cannot be unpacked ({error}). Unpack it with another program, or try another copy"
    ))
}

/// The same files always give the same bytes.
pub fn zip(files: &[File]) -> Vec<u8> {
    let write = || -> ZipResult<Vec<u8>> {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for file in files {
            zip.start_file(&file.name, zip::write::SimpleFileOptions::DEFAULT)?;
            zip.write_all(&file.bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    write().expect("the names differ, and memory takes any write")
}
