//! Layouts, the memory plan and the limits table.

pub mod font;
pub mod layout;
pub mod limits;
pub mod locale;
pub mod paging;
pub mod password;
pub mod placing;
mod shape;
pub mod tour;
pub mod verb_bar;

pub use shape::save_shape;
