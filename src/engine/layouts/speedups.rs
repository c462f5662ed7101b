//! What a reader can spend spare memory on.

use crate::codec::layout::{PackedData, Parameters};

/// What an engine spends memory on, to save cycles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Speedups {
    /// The engine has its quicker routines for the view, the screen and the dice.
    pub quick_routines: bool,
    /// It has each automatic line's chance and one of its tests in tables.
    pub first_tests: bool,
    /// Pages that keep the strings lately printed. With two or more, words lately looked up are kept too.
    pub cached_pages: usize,
}

/// A page each for phrases, objects, rooms and messages, in order of worth; then a second for rooms and objects.
const CACHE_SIZES: [usize; 5] = [0, 1, 2, 4, 6];

/// From the smallest to the fastest. A build measures them, and chooses.
pub fn speedups(packed: &PackedData) -> Vec<Speedups> {
    let quick = |cached_pages| Speedups { quick_routines: true, first_tests: true, cached_pages };
    match packed.parameters {
        Parameters::Classic(_) => vec![quick(0)],
        Parameters::Dense(_) => {
            let small = |quick_routines| Speedups { quick_routines, first_tests: false, cached_pages: 0 };
            [small(false), small(true)].into_iter().chain(CACHE_SIZES.map(quick)).collect()
        }
    }
}
