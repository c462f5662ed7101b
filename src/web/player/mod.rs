//! The player's exports: all that the small module holds.

mod sharing;
