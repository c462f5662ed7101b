//! The verb bar.
