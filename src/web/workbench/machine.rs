//! Exports for the machine view.
