//! Line pictures.
