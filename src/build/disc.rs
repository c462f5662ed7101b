//! Puts programs on a disc, with the files that they need.

use super::BuildError;
use super::descriptor::{describe_game, describe_language};
use super::program::{LANGUAGE_FILE, PAGES_FILE, PlacedProgram};
use super::title_page::{credit, plain_ascii, title_page};
use crate::codec::save_format;
use crate::disc::{BOOT_RUN, Disc, DiscError, MAX_FILES, SECTOR_SIZE, Side, short_title};
use crate::engine::boot::{LOADER_ADDRESS, loader};
use crate::engine::descriptor::describe_program;
use crate::engine::{self, Assembler};
use crate::game::language::respell;
use crate::game::{Game, Settings};
use crate::hints::Logic;
use crate::ordering::Order;
use crate::play::{DESCRIPTOR_FILE, Descriptor, Details, HINTS_FILE};
use crate::save::SaveFormat;
use std::sync::Arc;

pub const BOOT_FILE: &str = "!BOOT";
/// With this in an address, a file goes to the Beeb's own memory and not to a second processor's.
const HOST: u32 = 0xffff_0000;
pub const SAVE_SLOTS: usize = 9;

/// What a disc says of its game.
#[derive(Clone)]
pub struct Label {
    pub title: String,
    /// As MODE 7 can show them.
    pub plain_title: String,
    pub plain_credit: String,
    disc_title: String,
    pub title_page: Vec<u8>,
    seeded: bool,
    pub save_format: SaveFormat,
    tracks: usize,
    pub details: Details,
    pub hints: Option<Vec<u8>>,
}

impl Label {
    pub fn new(game: &Game, settings: &Settings) -> Result<Self, BuildError> {
        let languages = settings.languages(game);
        Ok(Self {
            title: game.facts.title.clone(),
            plain_title: plain_ascii(&game.facts.title, languages[0]),
            plain_credit: plain_ascii(&credit(game), languages[0]),
            disc_title: short_title(&respell(&game.facts.title, languages[0])),
            title_page: title_page(game, &languages)?,
            seeded: settings.seed.is_some(),
            save_format: save_format(game),
            tracks: if settings.forty_tracks { 40 } else { 80 },
            details: describe_game(game, settings, &languages)?,
            hints: Logic::of(game, settings).map(|logic| logic.to_bytes()),
        })
    }
}

/// Pieces of 6502 code, with their names.
pub type Listed = Vec<(String, Arc<engine::Assembly>)>;

#[derive(Clone)]
pub struct DiscFile {
    pub name: String,
    pub load: usize,
    pub start: usize,
    pub bytes: Vec<u8>,
}

impl DiscFile {
    pub fn data(name: String, bytes: Vec<u8>) -> Self {
        Self { name, load: 0, start: 0, bytes }
    }

    /// Locked, as all of ours are.
    pub fn write_to(&self, side: &mut Side) -> Result<(), DiscError> {
        side.write(&self.name, HOST | self.load as u32, HOST | self.start as u32, &self.bytes)?;
        side.lock(&self.name);
        Ok(())
    }
}

/// What a disc must hold for one game, but for a boot file.
pub struct GameFiles {
    /// Each program, with the files that it needs and that no earlier one did.
    pub programs: Vec<(DiscFile, Vec<DiscFile>)>,
    pub descriptor: Descriptor,
    code: Listed,
}

/// `programs` are for different machines, the least first. A later one shares the first's data files where it can.
/// `tag` goes into the names of those files, to tell them from other games'.
pub fn game_files(
    assembler: &mut Assembler,
    label: &Label,
    programs: &[PlacedProgram],
    tag: &str,
) -> Result<GameFiles, BuildError> {
    let first = &programs[0].engine;
    let (mut files, mut code, mut described) = (Vec::new(), Vec::new(), Vec::new());
    for (place, program @ PlacedProgram { engine, .. }) in programs.iter().enumerate() {
        let (machine, texts, pages) =
            (engine.target.machine, &engine.language_files, engine.pictures.page_files().concat());
        let shares_texts = place > 0 && first.language_files == *texts;
        let shares_pages = place > 0 && first.pictures.page_files().concat() == pages;
        let name =
            |stem, is_shared| [stem, tag, if is_shared || place == 0 { "" } else { machine.file_suffix }].concat();
        let (texts_name, pages_name) = (name(LANGUAGE_FILE, shares_texts), name(PAGES_FILE, shares_pages));

        let (file, start_up) = program.file(assembler, &texts_name, &pages_name)?;
        let mut data = Vec::new();
        if texts.len() > 1 && !shares_texts {
            data.extend(
                (1..).zip(texts).map(|(digit, text)| DiscFile::data(format!("{texts_name}{digit}"), text.clone())),
            );
        }
        if !pages.is_empty() && !shares_pages {
            data.push(DiscFile::data(pages_name, pages));
        }
        described.push(describe_program(engine, &start_up));
        code.push((format!("{}: the engine", file.name), engine.program.clone()));
        code.push((format!("{}: start-up", file.name), start_up));
        files.push((file, data));
    }
    let (programs, save_slots) = described.into_iter().unzip();
    let descriptor = Descriptor {
        title: label.title.clone(),
        seeded: label.seeded,
        save_format: label.save_format,
        languages: first.packed_game.coded_texts.iter().map(describe_language).collect(),
        programs,
        details: Some(Details { save_slots, ..label.details.clone() }),
    };
    Ok(GameFiles { programs: files, descriptor, code })
}

/// A disc of one game, and the code on it.
pub fn write(
    assembler: &mut Assembler,
    label: &Label,
    programs: &[PlacedProgram],
) -> Result<(Disc, Listed), BuildError> {
    let machines: Vec<_> = programs.iter().map(|program| program.engine.target.machine).collect();
    let loader = loader(assembler, &label.title_page, &machines)?;
    let GameFiles { programs: own, descriptor, mut code } = game_files(assembler, label, programs, "")?;
    let mut files = vec![DiscFile {
        name: BOOT_FILE.into(),
        load: LOADER_ADDRESS,
        start: LOADER_ADDRESS,
        bytes: loader.bytes.clone(),
    }];
    files.extend(own.into_iter().flat_map(|(program, data)| [program].into_iter().chain(data)));
    files.push(DiscFile::data(DESCRIPTOR_FILE.into(), descriptor.to_bytes()));

    let mut disc = Disc::blank(&label.disc_title, label.tracks);
    let sizes = files.iter().map(|file| file.bytes.len()).chain([label.save_format.size(); SAVE_SLOTS]);
    let used: usize = sizes.map(|bytes| bytes.next_multiple_of(SECTOR_SIZE)).sum();
    let over = used.saturating_sub(disc.free_bytes());
    if over > 0 {
        return Err(BuildError::DiscFull { over, tracks: label.tracks, largest: largest_pictures(&programs[0]) });
    }
    // The Beeb has no use for hints, so they give way to the game and its saves. The descriptor stays last.
    let has_room = |hints: &Vec<u8>| used + hints.len() <= disc.free_bytes() && files.len() + SAVE_SLOTS < MAX_FILES;
    if let Some(hints) = label.hints.clone().filter(has_room) {
        files.insert(files.len() - 1, DiscFile::data(HINTS_FILE.into(), hints));
    }
    disc.set_boot_option(BOOT_RUN);
    files.iter().try_for_each(|file| file.write_to(&mut disc))?;
    code.push((BOOT_FILE.into(), loader));
    Ok((disc, code))
}

fn largest_pictures(program: &PlacedProgram) -> String {
    let set = &program.engine.pictures.set;
    let mut pictures: Vec<_> = set.sizes().into_iter().zip(&set.places).collect();
    pictures.order_by_key(|&(size, _)| std::cmp::Reverse(size));
    pictures.iter().take(5).map(|(size, place)| format!("{place} ({size} bytes)")).collect::<Vec<_>>().join(", ")
}
