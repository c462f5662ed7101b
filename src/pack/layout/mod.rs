//! The classic and dense layouts.
