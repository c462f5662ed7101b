//! How a codec fares on one game's text.

use super::{TokenCodec, TokenScheme};
use crate::game::language::CodedText;
use serde::Serialize;

/// The strings that the schemes are compared on: the messages, the rooms and the objects.
pub type Corpus<'a> = [Vec<&'a [u8]>; 3];

/// A part of a string that has been cut into its tokens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Character(u8),
    Token(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TokenUse {
    pub expansion: Vec<u8>,
    /// In the strings themselves. A token that only serves to build others has none.
    pub uses: usize,
    /// In bytes, after paying for its entry.
    pub saved: i32,
}

/// Sizes are in bytes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Analysis {
    pub name: &'static str,
    pub messages: usize,
    pub rooms: usize,
    pub objects: usize,
    pub dictionary: usize,
    pub total: usize,
    #[serde(skip)]
    pub tokens: Vec<TokenUse>,
    /// Every message, then room, then object, cut into its tokens.
    #[serde(skip)]
    pub cuts: Vec<Vec<Piece>>,
}

/// The six classic schemes, then the dense one, on one language of a game. Rooms are taken without their "I'm in a".
/// [`CodedText::read`] turns a token's codes into text.
pub fn compare_schemes(CodedText { messages, rooms, items, .. }: &CodedText) -> Vec<Analysis> {
    let corpus = [
        messages.iter().map(Vec::as_slice).collect(),
        rooms.iter().map(|room| room.text.as_slice()).collect(),
        items.iter().map(Vec::as_slice).collect(),
    ];
    let classic = TokenScheme::ALL.map(|scheme| Analysis::classic(scheme, &corpus));
    classic.into_iter().chain([Analysis::dense(&corpus)]).collect()
}

impl Analysis {
    fn classic(scheme: TokenScheme, corpus: &Corpus) -> Self {
        let codec = TokenCodec::build(scheme, &corpus.concat());
        let cuts: Vec<_> = corpus.iter().flatten().map(|text| codec.cut(text)).collect();
        let token_use = |(number, token): (usize, &Vec<u8>)| {
            let uses = cuts.iter().flatten().filter(|&&piece| piece == Piece::Token(number)).count();
            TokenUse { expansion: token.clone(), uses, saved: (uses * (token.len() - 1)) as i32 - token.len() as i32 }
        };
        let tokens = codec.tokens.iter().enumerate().map(token_use).collect();
        // Each string has a byte for its length. Bit 7 marks the last letter of a token, so those need none.
        let bits: Vec<_> = cuts.iter().map(|cut| 8 * (cut.len() + 1)).collect();
        Self::new(scheme.name(), corpus, &bits, codec.tokens.concat().len(), tokens, cuts)
    }

    /// `bits` has the size of each string.
    pub(super) fn new(
        name: &'static str,
        corpus: &Corpus,
        bits: &[usize],
        dictionary: usize,
        tokens: Vec<TokenUse>,
        cuts: Vec<Vec<Piece>>,
    ) -> Self {
        let mut bits = bits.iter();
        let bytes = |strings: &Vec<_>| bits.by_ref().take(strings.len()).sum::<usize>().div_ceil(8);
        let [messages, rooms, objects] = corpus.each_ref().map(bytes);
        Self {
            name,
            messages,
            rooms,
            objects,
            dictionary,
            total: messages + rooms + objects + dictionary,
            tokens,
            cuts,
        }
    }
}
