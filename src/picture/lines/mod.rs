//! Line pictures.

mod raster;

pub use raster::render;
