//! Shares some games out between the sides of one disc, and writes it.

use super::member::Collected;
use super::{CollectionDisc, CollectionReport, PlacedGame, menu_page};
use crate::build::BuildError;
use crate::build::disc::{BOOT_FILE, DiscFile, SAVE_SLOTS};
use crate::build::title_page::plain_ascii;
use crate::disc::{BOOT_RUN, Disc, MAX_FILES, SECTOR_SIZE, short_title};
use crate::engine::Assembler;
use crate::engine::boot::LOADER_ADDRESS;
use crate::engine::menu::{Launch, Menu, MenuGame};
use crate::play::{self, Collection, DESCRIPTOR_FILE};

#[derive(Clone, Copy)]
pub struct DiscFormat<'a> {
    pub title: &'a str,
    /// This disc's number, and how many there are.
    pub part: Option<(usize, usize)>,
    pub tracks: usize,
    pub double_sided: bool,
    /// To be left unused on the first side.
    pub spare_bytes: usize,
}

/// What a side has left.
#[derive(Clone, Copy)]
struct Space {
    bytes: usize,
    files: usize,
    games: usize,
    /// The most that a save of one of those games takes.
    save_bytes: usize,
}

impl Space {
    /// `None` unless that leaves a place in the catalogue for a save of each game, or for nine if that is more, and
    /// room on the disc for as many as the catalogue can list.
    fn after<'a>(mut self, files: impl IntoIterator<Item = &'a DiscFile>) -> Option<Self> {
        for file in files {
            self.bytes = self.bytes.checked_sub(file.bytes.len().next_multiple_of(SECTOR_SIZE))?;
            self.files = self.files.checked_sub(1)?;
        }
        let least = if self.games == 0 { 0 } else { self.games.max(SAVE_SLOTS) };
        (self.files >= least && self.bytes >= self.saves() * self.save_bytes).then_some(self)
    }

    fn after_game(self, game: &Collected) -> Option<Self> {
        let save_bytes = self.save_bytes.max(game.label().save_format.size().next_multiple_of(SECTOR_SIZE));
        Self { games: self.games + 1, save_bytes, ..self }.after(game.data.iter().chain([&game.programs[0].file]))
    }

    fn saves(self) -> usize {
        self.files.min(self.games * SAVE_SLOTS)
    }
}

/// `None` if they do not fit.
pub fn write(
    assembler: &mut Assembler,
    format: DiscFormat,
    games: &[Collected],
) -> Result<Option<CollectionDisc>, BuildError> {
    let number = format.part.map(|(number, _)| format!(" {number}")).unwrap_or_default();
    let mut disc = Disc::blank(&short_title(&(plain_ascii(format.title, "en") + &number)), format.tracks);
    if format.double_sided {
        disc = disc.with_second_side();
    }

    // The menu says where each program is, and is packed. So it is measured first, and again if it turns out larger.
    let mut places: Vec<Vec<usize>> = games.iter().map(|game| vec![0; game.programs.len()]).collect();
    let mut allowed = 0;
    let (mut rooms, mut own) = (Vec::new(), own_files(assembler, format, games, &places)?);
    while let Some([boot, descriptor]) = own.as_ref().filter(|[boot, _]| boot.bytes.len() > allowed) {
        allowed = boot.bytes.len().next_multiple_of(SECTOR_SIZE);
        let blank = Space { bytes: disc.free_bytes(), files: MAX_FILES, games: 0, save_bytes: 0 };
        let Some(first) = Space { bytes: blank.bytes - format.spare_bytes, ..blank }.after([boot, descriptor]) else {
            return Ok(None);
        };
        rooms = [first].into_iter().chain(blank.after([&end_of_side()])).take(disc.sides()).collect();
        let Some(found) = place(&mut rooms, games) else { return Ok(None) };
        places = found;
        own = own_files(assembler, format, games, &places)?;
    }
    let Some([boot, descriptor]) = own else { return Ok(None) };

    disc.set_boot_option(BOOT_RUN);
    let mut files = vec![(0, &boot)];
    for (game, sides) in games.iter().zip(&places) {
        files.extend(sides.iter().copied().zip(game.programs.iter().map(|program| &program.file)));
        files.extend(game.data.iter().map(|file| (sides[0], file)));
    }
    let end = end_of_side();
    for (side, file) in files.into_iter().chain([(0, &descriptor), (1, &end)]) {
        disc.side_mut(side).map_or(Ok(()), |side| file.write_to(side))?;
    }
    let saves = rooms.into_iter().map(Space::saves).sum();
    let placed = games.iter().zip(places).enumerate().map(|(at, (game, sides))| PlacedGame {
        letter: play::letter(at),
        title: game.label().title.clone(),
        drive: 2 * sides[0],
        machines: game.programs.iter().map(|program| program.machine.model.name()).collect(),
    });
    let report = CollectionReport { title: format.title.into(), games: placed.collect(), saves };
    Ok(Some(CollectionDisc { disc, report }))
}

/// The side for each program of each game. A game's first program goes with its other files and its saves.
fn place(rooms: &mut [Space], games: &[Collected]) -> Option<Vec<Vec<usize>>> {
    let mut first_fit = |after: &dyn Fn(Space) -> Option<Space>| {
        let (side, left) = rooms.iter().enumerate().find_map(|(side, &room)| Some((side, after(room)?)))?;
        rooms[side] = left;
        Some(side)
    };
    let mut places = Vec::new();
    for game in games {
        places.push(vec![first_fit(&|room| room.after_game(game))?]);
    }
    for (game, sides) in games.iter().zip(&mut places) {
        for program in &game.programs[1..] {
            sides.push(first_fit(&|room| room.after([&program.file]))?);
        }
    }
    Some(places)
}

/// On the second side, this marks where the packed files end.
fn end_of_side() -> DiscFile {
    DiscFile::data(DESCRIPTOR_FILE.into(), vec![0])
}

/// The boot file and the descriptor, or `None` if the menu is too large for memory.
fn own_files(
    assembler: &mut Assembler,
    format: DiscFormat,
    games: &[Collected],
    places: &[Vec<usize>],
) -> Result<Option<[DiscFile; 2]>, BuildError> {
    let labels: Vec<_> = games.iter().map(Collected::label).collect();
    let page = menu_page::MenuPage::new(&labels);
    let entry = |(at, (game, sides)): (usize, (&Collected, &Vec<usize>))| MenuGame {
        list: page.list(at),
        bar: page.bar(at),
        title_page: game.label().title_page.clone(),
        refusal: page.refusal(game.programs[0].machine),
        side: sides[0],
        launches: (game.programs.iter().zip(sides))
            .map(|(program, &side)| Launch {
                os_number: program.machine.model.os_number(),
                file: program.file.name.clone(),
                side,
                record: program.is_packed.then_some(program.file.load),
                entry: program.file.start,
            })
            .collect(),
    };
    let entries = games.iter().zip(places).enumerate().map(entry).collect();
    let menu = Menu { frame: page.frame(format.title, format.part), list_rows: page.list_rows, games: entries };
    let Some(boot) = menu.assemble(assembler)? else { return Ok(None) };

    let members = games.iter().zip(places);
    let members = members.map(|(game, sides)| play::Member {
        side: sides[0] as u8,
        descriptor: &game.descriptor,
        hints: game.hints,
    });
    let descriptor = Collection { title: format.title, hooks: boot.hooks, games: members.collect() };
    let boot = DiscFile { name: BOOT_FILE.into(), load: LOADER_ADDRESS, start: boot.entry, bytes: boot.bytes };
    Ok(Some([boot, DiscFile::data(DESCRIPTOR_FILE.into(), descriptor.to_bytes())]))
}
