//! Where the cycles went.

use super::Labels;
use crate::ordering::Order;
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// Code from these addresses up is counted as one routine each.
const ROMS: [(u16, &str); 2] = [(0x8000, "(sideways ROM)"), (0xc000, "(operating system)")];

#[derive(Clone, Copy, Default)]
struct CycleCount {
    cycles: u64,
    calls: u64,
}

/// For each address, the cycles of the instruction there and how often it was called.
#[derive(Clone)]
pub struct Profile(Vec<CycleCount>);

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "packer"), derive(tsify::Tsify))]
pub struct Routine {
    pub name: String,
    pub address: u16,
    /// Its own, without those of the routines that it calls.
    pub cycles: u64,
    pub calls: u64,
}

impl Default for Profile {
    fn default() -> Self {
        Self(vec![CycleCount::default(); 0x10000])
    }
}

impl Profile {
    pub(super) fn record(&mut self, address: u16, cycles: u64, called: Option<u16>) {
        self.0[usize::from(address)].cycles += cycles;
        if let Some(called) = called {
            self.0[usize::from(called)].calls += 1;
        }
    }

    /// The routines that ran, dearest first. One starts at each label that is not local; in a program with no
    /// labels, at each address that was called.
    pub fn routines(&self, labels: &Labels) -> Vec<Routine> {
        let mut starts: BTreeSet<u16> = labels.starts().collect();
        if starts.is_empty() {
            starts.extend((0..ROMS[0].0).filter(|&address| self.0[usize::from(address)].calls > 0));
        }
        starts.extend([0, ROMS[0].0, ROMS[1].0]);

        let ends = starts.iter().skip(1).map(|&start| usize::from(start)).chain([self.0.len()]);
        let routine = |(&address, end): (&u16, usize)| {
            let tallies = &self.0[address.into()..end];
            let name = ROMS.iter().find(|rom| rom.0 == address).map(|rom| rom.1).or(labels.at(address));
            Routine {
                name: name.map_or_else(|| format!("&{address:04X}"), String::from),
                address,
                cycles: tallies.iter().map(|tally| tally.cycles).sum(),
                calls: tallies.iter().map(|tally| tally.calls).sum(),
            }
        };
        let mut routines: Vec<_> = starts.iter().zip(ends).map(routine).filter(|routine| routine.cycles > 0).collect();
        routines.order_by_key(|routine| Reverse(routine.cycles));
        routines
    }
}
