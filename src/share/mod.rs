//! Ways to hand a disc to someone else: a link that holds it, and a self-contained page.

mod coder;
pub mod export;
pub mod link;
mod model;

use sha2::{Digest, Sha256};

/// A name for some bytes that no other bytes can be made to share.
pub fn fingerprint(bytes: &[u8]) -> String {
    let digits = Sha256::digest(bytes).into_iter().take(16).flat_map(|byte| [byte >> 4, byte & 15]);
    digits.map(|digit| char::from(b"0123456789abcdef"[usize::from(digit)])).collect()
}
