//! The Spectrum's tile-picture games.
