//! Layouts, the memory plan and the limits table.

pub mod font;
pub mod layout;
pub mod password;
pub mod verb_bar;
