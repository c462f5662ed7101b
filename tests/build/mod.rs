//! Whole discs: their limits and their figures.

mod collections;
mod figures;
mod limits;
mod memory;
mod opening;
mod targets;
