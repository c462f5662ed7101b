//! The routines that read a packed game. `docs/layouts.md` has the contract that both readers keep.

mod action_marks;
mod classic;
mod dense;
mod first_tests;
mod speedups;

pub use action_marks::ActionMarks;
pub use speedups::{Speedups, speedups};

use super::{AsmSource, asm_files};
use crate::codec::layout::{PackedData, Parameters};
use crate::game::{DROP, GET, GO};

/// The reader and its constants. It needs its zero page to be cleared at boot.
pub fn add_to(source: &mut AsmSource, packed: &PackedData, speedups: Speedups) {
    let database = &packed.database;
    let listed = if speedups.first_tests { first_tests::listed(database) } else { Vec::new() };
    asm_files!(source, "layouts/zero_page.asm")
        .switch("DENSE_LAYOUT", matches!(packed.parameters, Parameters::Dense(_)));
    match &packed.parameters {
        Parameters::Classic(parameters) => classic::add_to(source, parameters, &database.languages[0], listed.len()),
        Parameters::Dense(parameters) => dense::add_to(source, parameters, speedups.cached_pages > 0),
    }
    for (name, verb) in [("VERB_GO", GO), ("VERB_GET", GET), ("VERB_DROP", DROP)] {
        source.constant(name, packed.numbering.verbs[usize::from(verb)]);
    }
    first_tests::add_to(source.constant("STRING_PAGES", speedups.cached_pages), &listed);
}
