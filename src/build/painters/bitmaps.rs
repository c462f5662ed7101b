//! Bitmap pictures.
