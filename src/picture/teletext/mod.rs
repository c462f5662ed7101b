//! Pictures in MODE 7 mosaics.
