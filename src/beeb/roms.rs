//! A user's own ROMs.

#[derive(Clone, Debug, Default)]
pub struct Roms {}
