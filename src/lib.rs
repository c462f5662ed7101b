//! Illustrated Scott Adams and Mysterious Adventures games for the BBC Micro.
//!
//! [`pack`] puts a game on a bootable disc, [`play`] runs that disc on an emulated Model B, and [`link`] turns it into
//! a link. [`Disc`] reads and adds to the files on a disc.
//!
//! ```
//! # fn main() -> Result<(), beebsaga::Error> {
//! let source = r#"
//!     room hall "hall"
//!         exit north yard
//!     room yard "cobbled yard"
//! "#;
//! let game = beebsaga::File { name: "game.sck".into(), bytes: source.into() };
//! let packed = beebsaga::pack(&game, &[], None)?;
//!
//! let mut player = beebsaga::play(&packed.disc)?;
//! player.turn("go to the north")?;
//! assert!(player.view().contains("cobbled yard"));
//!
//! let link = beebsaga::link(&packed.link_disc, "https://example.org/")?;
//! assert!(link.starts_with("https://example.org/#play"));
//! # Ok(())
//! # }
//! ```

// Whatever a public item mentions must be exported too, so nothing becomes public by accident.
#![cfg_attr(all(feature = "packer", not(target_arch = "wasm32")), warn(unnameable_types))]
// Each front end uses only a part of the crate, so what is dead shows only in the build that has them all.
#![cfg_attr(not(all(feature = "cli", target_arch = "wasm32", not(test))), allow(dead_code, unused_imports))]

mod beeb;
mod disc;
mod play;
mod save;
mod share;

#[cfg(feature = "hints")]
mod analysis;
#[cfg(feature = "packer")]
mod api;
#[cfg(feature = "packer")]
mod build;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "packer")]
mod codec;
#[cfg(feature = "packer")]
mod engine;
#[cfg(feature = "packer")]
mod formats;
#[cfg(feature = "hints")]
mod game;
#[cfg(feature = "hints")]
mod hints;
#[cfg(feature = "hints")]
mod later;
#[cfg(feature = "hints")]
mod ordering;
#[cfg(feature = "hints")]
mod rules;
#[cfg(feature = "packer")]
mod solve;
#[cfg(feature = "packer")]
mod target;
#[cfg(feature = "packer")]
mod walkthrough;

#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod web;

#[cfg(all(test, feature = "packer", not(target_arch = "wasm32")))]
#[path = "../tests/mod.rs"]
mod tests;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as run_command_line;
#[cfg(feature = "packer")]
pub use {
    api::{Error, Packed, Player, link, pack, play},
    build::{Bytes, MachineReport, Region, RegionKind, Report},
    disc::{Disc, DiscError, Entry, Side},
    formats::File,
    game::{Display, Layout, Settings},
    save::State,
};
