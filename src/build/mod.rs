//! From a game and its settings to a disc and its report: chooses, packs, checks by running, mends.

pub mod painters;
