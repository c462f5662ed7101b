//! The text schemes side by side, on one language of a game.

use crate::game::language::Wording;
use crate::text::{Analysis, Corpus, DenseCodec, Scheme, TokenCodec};

/// The six classic schemes, then the dense one. Rooms are taken without their "I'm in a". [`Wording::read`] turns a token's codes into text.
pub fn compare_schemes(wording: &Wording) -> Vec<Analysis> {
    let corpus = Corpus {
        messages: wording.messages.iter().map(Vec::as_slice).collect(),
        rooms: wording.rooms.iter().map(|room| room.text.as_slice()).collect(),
        objects: wording.items.iter().map(Vec::as_slice).collect(),
    };
    let strings = corpus.strings();
    let classic = Scheme::ALL.map(|scheme| Analysis::new(scheme.name(), &TokenCodec::build(scheme, &strings), &corpus));
    classic.into_iter().chain([Analysis::new("Dense", &DenseCodec::build(&strings), &corpus)]).collect()
}
