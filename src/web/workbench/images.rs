//! Exports for the images view.
