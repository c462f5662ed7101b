//! The text compression schemes.
