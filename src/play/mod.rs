//! Drives a machine that runs one of our discs.
