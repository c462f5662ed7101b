//! The text compression schemes.
//!
//! Text here is in the engine's character codes, 1 to 127.

mod analysis;
pub mod case;
mod dense;
mod entropy;
pub mod grammar;
pub mod huffman;
mod tokens;

pub use analysis::{Analysis, Corpus, Piece, TokenUse, compare_schemes};
pub use dense::context_after;
pub use tokens::{TokenCodec, TokenScheme};
