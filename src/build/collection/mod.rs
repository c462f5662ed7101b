//! Collections: discs that hold several games, with a menu to choose from.

mod member;
mod menu_page;
mod sides;

use super::{Build, BuildError};
use crate::disc::{Disc, DiscError, SECTOR_SIZE};
use crate::engine::Assembler;
use member::Collected;
use serde::Serialize;
use sides::DiscFormat;

/// One for each letter.
const MOST_GAMES: usize = 26;

#[derive(Clone, Debug, Default)]
pub struct CollectionOptions {
    /// Without one, the discs are named for the games' author.
    pub title: Option<String>,
    pub double_sided: bool,
    pub forty_tracks: bool,
}

pub struct CollectionDisc {
    pub disc: Disc,
    pub report: CollectionReport,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CollectionReport {
    pub title: String,
    pub games: Vec<PlacedGame>,
    /// How many saved games there is room for.
    pub saves: usize,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PlacedGame {
    pub letter: char,
    pub title: String,
    /// 0, or 2 for the second side.
    pub drive: usize,
    /// Those that have a program of their own. Each can run the programs of those before it.
    pub machines: Vec<&'static str>,
}

/// Puts the games on as many discs as it takes, in the order given.
pub fn collect(builds: &[&Build], options: &CollectionOptions) -> Result<Vec<CollectionDisc>, BuildError> {
    let assembler = &mut Assembler::default();
    let title = options.title.clone().unwrap_or_else(|| usual_title(builds));
    let tracks = if options.forty_tracks { 40 } else { 80 };
    let format = DiscFormat { title: &title, part: None, tracks, double_sided: options.double_sided, spare_bytes: 0 };
    // The discs are not yet counted, so each keeps a sector for the menu to say which it is.
    let measured = DiscFormat { spare_bytes: SECTOR_SIZE, ..format };

    let mut groups: Vec<Vec<Collected>> = vec![Vec::new()];
    for build in builds {
        loop {
            let last = groups.len() - 1;
            let group = &mut groups[last];
            if group.len() < MOST_GAMES {
                group.push(Collected::new(assembler, build, group.len())?);
                if sides::write(assembler, measured, group)?.is_some() {
                    break;
                }
                group.pop();
            }
            if group.is_empty() {
                return Err(BuildError::TooLargeToCollect(build.label.title.clone()));
            }
            groups.push(Vec::new());
        }
    }

    groups.retain(|group| !group.is_empty());
    let count = groups.len();
    let mut discs = Vec::new();
    for (mut group, number) in groups.into_iter().zip(1..) {
        let format = DiscFormat { part: (count > 1).then_some((number, count)), ..format };
        let mut written = sides::write(assembler, format, &group)?.ok_or(DiscError::DiscFull)?;
        // What is left goes to the programs for greater machines, and then to hints.
        for improve in [Collected::with_every_program, Collected::with_hints] {
            for at in 0..group.len() {
                let Some(better) = improve(&group[at], assembler)? else { continue };
                let plain = std::mem::replace(&mut group[at], better);
                match sides::write(assembler, format, &group)? {
                    None => group[at] = plain,
                    Some(fuller) => written = fuller,
                }
            }
        }
        discs.push(written);
    }
    Ok(discs)
}

/// "Ann Lee and Bo Roe" counts as Ann Lee's, beside a game by her alone.
fn usual_title(builds: &[&Build]) -> String {
    let authors = || builds.iter().map(|build| build.label.details.author.trim());
    let common = authors().find(|name| !name.is_empty() && authors().all(|others| others.contains(name)));
    common.map_or("Adventures".into(), |author| format!("{author}'s Adventures"))
}
