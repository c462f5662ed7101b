//! Exports for the pictures view.
