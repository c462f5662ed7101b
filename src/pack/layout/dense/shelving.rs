//! Lays the coded records of each kind out as a section, with its index.

use super::Kind;
use super::arrange::is_quick;
use super::groups::{CodedRun, Shelf};
use super::index::{self, Blocks};
use crate::pack::layout::Database;
use crate::text::huffman::to_bytes;
use std::collections::BTreeSet;

type CodedShelf = Shelf<Vec<CodedRun>>;

/// An action's number, and the bit at which its conditions end.
pub type Marks = Vec<(usize, usize)>;

/// Trades the size of the indexes against the time spent reading through records that are not wanted.
#[derive(Clone, Copy)]
pub struct Shelver {
    /// With no cache to help it, a game gets smaller blocks.
    pub expects_cache: bool,
}

impl Shelver {
    /// How many bits are worth reading through to save a byte. It is least for what is read most.
    fn patience(self, kind: Kind) -> usize {
        let patience = match kind {
            Kind::Actions => 700,
            Kind::Exits => 300,
            Kind::Facts => 400,
            Kind::Words => 400,
            Kind::Messages => 800,
            Kind::Rooms => 600,
            Kind::Objects => 400,
            Kind::Phrases => 600,
            Kind::Fragments => 1000,
        };
        if self.expects_cache { patience } else { patience / 4 }
    }

    pub fn shelve(self, shelf: &CodedShelf) -> Blocks {
        let records: Vec<_> = shelf.records.iter().map(|record| joined(record)).collect();
        index::gather(&records, 0, &shelf.uses, self.patience(shelf.kind))
    }

    /// The bytes that a shelf would save by holding only some of its records.
    pub fn saving(self, shelf: &CodedShelf, kept: &BTreeSet<usize>) -> usize {
        let (records, uses): (Vec<_>, Vec<_>) =
            kept.iter().map(|&at| (joined(&shelf.records[at]), shelf.uses[at])).unzip();
        let size = |blocks: Blocks| blocks.index.len() + blocks.bytes.len();
        size(self.shelve(shelf)).saturating_sub(size(index::gather(&records, 0, &uses, self.patience(shelf.kind))))
    }

    /// Also gives the first slow verb.
    pub fn shelve_actions(self, shelf: &CodedShelf, database: &Database) -> (Blocks, usize, Marks) {
        let can_be_quick = |&(verb, record): &(usize, &Vec<CodedRun>)| {
            (verb == 0 || is_quick(&database.actions[verb]))
                && chains(record).all(|chain| quick_length(chain).is_some())
        };
        let verbs = || shelf.records.iter().enumerate();
        let first_slow = verbs().take_while(can_be_quick).count();
        let (records, marks): (Vec<_>, Vec<_>) =
            verbs().map(|(verb, record)| verb_bits(record, verb < first_slow)).unzip();
        let blocks = index::gather(&records, first_slow, &shelf.uses, self.patience(shelf.kind));
        let marks = marks.iter().zip(&blocks.starts);
        let marks =
            marks.flat_map(|(marks, start)| marks.iter().map(move |&(action, at)| (action, start + at))).collect();
        (blocks, first_slow, marks)
    }
}

fn joined(runs: &[CodedRun]) -> Vec<bool> {
    runs.iter().flat_map(|run| &run.bits).copied().collect()
}

fn chains(record: &[CodedRun]) -> impl Iterator<Item = &[CodedRun]> {
    record.chunk_by(|_, next| !next.starts_action)
}

/// A chain's length in bytes, unless a byte is too small to step over it and itself.
fn quick_length(chain: &[CodedRun]) -> Option<u8> {
    u8::try_from(to_bytes(&joined(chain)).len() + 1).ok()
}

fn verb_bits(record: &[CodedRun], is_quick: bool) -> (Vec<bool>, Marks) {
    let (mut bits, mut marks) = (Vec::new(), Vec::new());
    for chain in chains(record) {
        if let Some(length) = quick_length(chain).filter(|_| is_quick) {
            bits.resize(bits.len().next_multiple_of(8), false);
            bits.extend((0..8).rev().map(|bit| length >> bit & 1 == 1));
        }
        for run in chain {
            marks.extend(run.mark.map(|(action, at)| (action, bits.len() + at)));
            bits.extend(&run.bits);
        }
    }
    (bits, marks)
}
