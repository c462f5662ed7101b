//! Readers and writers, one for each file format.

pub mod drawings;
pub mod images;
pub mod po;
pub mod tiles;
