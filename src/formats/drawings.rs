//! Line pictures as text.
