//! Some files as a list of chunks, for the page's history. Cuts fall where the bytes say, so a change alters only the
//! chunks around it, and revisions share the rest.

use super::{File, ReadError};
use crate::share::fingerprint;
use fastcdc::v2020::FastCDC;

const SMALLEST: usize = 512;
const AVERAGE: usize = 2048;
const LARGEST: usize = 8192;

/// Each chunk, after its fingerprint.
pub fn split(files: &[File]) -> Vec<(String, Vec<u8>)> {
    let whole = postcard::to_allocvec(files).expect("memory takes any write");
    let chunks = FastCDC::new(&whole, SMALLEST, AVERAGE, LARGEST).map(|cut| &whole[cut.offset..][..cut.length]);
    chunks.map(|bytes| (fingerprint(bytes), bytes.to_vec())).collect()
}

/// The files whose chunks these are, end to end.
pub fn join(whole: &[u8]) -> Result<Vec<File>, ReadError> {
    postcard::from_bytes(whole).map_err(|_| ReadError::new("the browser's copy of this revision is damaged"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn files(source: &str) -> Vec<File> {
        let french = include_bytes!("../../examples/lighthouse/fr.po");
        vec![
            File { name: "game.sck".into(), bytes: source.into() },
            File { name: "fr.po".into(), bytes: french.into() },
        ]
    }

    #[test]
    fn an_edit_anywhere_changes_few_chunks_and_joins_again() {
        let source = include_str!("../../examples/lighthouse/game.sck");
        let before = split(&files(source));
        for (at, _) in source.match_indices('\n').step_by(20) {
            let edited = files(&format!("{}# a remark{}", &source[..at], &source[at..]));
            let after = split(&edited);
            let new = after.iter().filter(|chunk| !before.contains(chunk)).count();
            assert!(new <= 4 && after.len() > 8, "{new} of {} chunks are new after an edit at {at}", after.len());
            assert_eq!(join(&after.into_iter().flat_map(|(_, bytes)| bytes).collect::<Vec<_>>()), Ok(edited));
        }
    }

    #[test]
    fn a_file_is_stored_as_its_name_and_bytes_after_their_lengths() {
        assert_eq!(join(b"\x01\x01a\x02hi"), Ok(vec![File { name: "a".into(), bytes: b"hi".into() }]));
        assert!(join(b"\x01\x01a\x03hi").is_err());
    }
}
