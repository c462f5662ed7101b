//! The rooms, laid out by compass.
