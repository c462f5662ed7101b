//! Exports for the translations view.
