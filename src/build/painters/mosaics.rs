//! Teletext pictures.
