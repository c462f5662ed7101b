//! Reads a project from its files, whether they came in its zip or as the folder that unpacks from that.

use super::manifest::{
    self, Bitmap, ImageOptions, Manifest, Origin, Reference, StoredOverlay, StoredPicture, UnplacedOverlay, Version,
};
use super::paths::{self, CLOSE_UP, MANIFEST, PICTURES, ROOM, TRANSLATIONS, WALKTHROUGHS};
use super::{NamedOverlay, Project, compile, title_from};
use crate::formats::containers::zip::Unpacker;
use crate::formats::error::all_in_file;
use crate::formats::file_names::{ending, folder, leaf, stem};
use crate::formats::sck::{CONDITIONS, Names, meaning};
use crate::formats::{Encoding, File, Format, MAX_GAMES, ReadError, decode_text, drawings, images, po};
use crate::game::art::{Dither, HEIGHT, Image, Overlay, Picture, Source, WIDTH};
use crate::game::language::tidy_code;
use crate::game::{Condition, Test};
use crate::ordering::Order;

pub struct FoundProject {
    pub project: Result<Project, Vec<ReadError>>,
    /// The name of the game's file or, if that is not known, the manifest's.
    pub game_file: String,
    /// The names of all the files that it took.
    pub files: Vec<String>,
}

/// Reads each project among the files, and takes its files out of the list.
pub fn take_all(files: &mut Vec<File>) -> Vec<FoundProject> {
    let is_manifest = |file: &mut File| leaf(&file.name) == MANIFEST;
    let manifests: Vec<_> = files.extract_if(.., is_manifest).take(MAX_GAMES).collect();
    let read = |manifest: &File| {
        let path = folder(&manifest.name).replace('\\', "/");
        let mut folder = FolderReader { path, files, taken: vec![manifest.name.clone()] };
        let project = folder.read(manifest);
        if project.is_err() && !folder.path.is_empty() {
            // The rest would open as a game without its settings, which would hide the fault.
            folder.files.retain(|file| !file.name.starts_with(&folder.path));
        }
        let game_file = folder.taken.get(1).unwrap_or(&manifest.name).clone();
        FoundProject {
            project: project.map_err(|errors| all_in_file(errors, &manifest.name)),
            game_file,
            files: folder.taken,
        }
    };
    manifests.iter().map(read).collect()
}

/// Opens the files of one project, in any format. Its source may be a draft with errors.
pub fn from_files(mut files: Vec<File>) -> Result<Project, ReadError> {
    let found = take_all(&mut files).pop().ok_or_else(|| ReadError::new(format!("this project has no {MANIFEST}")))?;
    found.project.map_err(ReadError::first)
}

/// The files in a zip, by their names within it.
pub fn unzip(bytes: &[u8]) -> Result<Vec<File>, ReadError> {
    let mut unpacker = Unpacker::default();
    unpacker.add(File { name: String::new(), bytes: bytes.into() }, 0);
    let inner = |File { name, bytes }| File { name: String::from(name.trim_start_matches('/')), bytes };
    unpacker.problems.into_iter().next().map_or_else(|| Ok(unpacker.files.into_iter().map(inner).collect()), Err)
}

struct FolderReader<'a> {
    path: String,
    files: &'a mut Vec<File>,
    taken: Vec<String>,
}

fn text_of(file: &File) -> Result<String, ReadError> {
    decode_text(&file.bytes, Encoding::Utf8)
}

fn read_manifest(file: &File) -> Result<Manifest, ReadError> {
    let damaged = |error: serde_json::Error| ReadError::on_line(error.line(), format!("this is damaged: {error}"));
    let text = text_of(file)?;
    let version = serde_json::from_str::<Version>(&text).map_err(damaged)?.beebsaga_project;
    if version > manifest::VERSION {
        return Err(ReadError::new(format!(
            "this project is in format {version}, and this release reads up to {}. Use a later beebsaga",
            manifest::VERSION
        )));
    }
    serde_json::from_str(&text).map_err(damaged)
}

impl FolderReader<'_> {
    /// Hands a file to `read`. It can be had only once, so a manifest cannot multiply it.
    fn take<T>(&mut self, name: &str, read: impl FnOnce(&File) -> Result<T, ReadError>) -> Result<T, ReadError> {
        let wanted = format!("{}{name}", self.path);
        let at = self.files.iter().position(|file| file.name.replace('\\', "/") == wanted);
        let at = at.ok_or_else(|| ReadError::new(format!("the project's file {name} is missing")))?;
        let file = self.files.remove(at);
        self.taken.push(file.name.clone());
        read(&file).map_err(|error| error.in_file(&wanted))
    }

    /// The files that are left and that `wanted` likes, by their names within the project.
    fn list(&self, wanted: impl Fn(&str) -> bool) -> Vec<String> {
        let within = |file: &File| Some(file.name.replace('\\', "/").strip_prefix(&self.path)?.to_owned());
        self.files.iter().filter_map(within).filter(|name| wanted(name)).collect()
    }

    fn list_in(&self, subfolder: &str, wanted_ending: &str) -> Vec<String> {
        self.list(|name| folder(name) == subfolder && ending(name) == wanted_ending)
    }

    fn read(&mut self, manifest: &File) -> Result<Project, Vec<ReadError>> {
        let mut manifest = read_manifest(manifest)?;
        let mut project = self.read_game(&manifest)?;
        if let Some(Origin { file, format, size }) = manifest.origin.take() {
            (project.file, project.format, project.size) = (file, format, size);
        }
        if project.game.facts.title.is_empty() {
            project.game.facts.title = title_from(&project.file);
        }
        project.set_title_and_lamp(manifest.title.take().filter(|title| !title.is_empty()), manifest.lamp);
        project.notes = std::mem::take(&mut manifest.notes);
        self.read_art(&mut project, &manifest)?;
        self.read_texts(&mut project, &manifest)?;
        Ok(Project { settings: manifest.settings, image_sources: manifest.image_sources, ..project })
    }

    fn read_game(&mut self, manifest: &Manifest) -> Result<Project, Vec<ReadError>> {
        let text = self.take(&manifest.game, text_of)?;
        let earlier = manifest.last_compiled.as_ref().and_then(|name| Some((name, self.take(name, text_of).ok()?)));
        self.compile(&manifest.game, text.clone()).or_else(|errors| {
            let earlier = earlier.and_then(|(name, text)| self.compile(name, text).ok());
            Ok(Project { draft: Some(text), ..earlier.ok_or(errors)? })
        })
    }

    fn compile(&self, name: &str, text: String) -> Result<Project, Vec<ReadError>> {
        let (file, size) = (format!("{}{name}", self.path), text.len());
        let format = if ending(name) == "sck" { Format::Sck } else { Format::Dat };
        let (game, source) = compile(text, format).map_err(|errors| all_in_file(errors, &file))?;
        Ok(Project { game, source, file, format, size, ..Project::default() })
    }

    fn read_texts(&mut self, project: &mut Project, manifest: &Manifest) -> Result<(), ReadError> {
        let languages = &mut project.game.languages;
        let unlisted =
            self.list_in(TRANSLATIONS, "po").into_iter().filter(|name| !manifest.translations.contains(name));
        for name in manifest.translations.iter().cloned().chain(unlisted) {
            languages.add(self.take(&name, |file| po::read(&file.name, &file.bytes, Encoding::Utf8))?);
        }
        if let Some(code) = manifest.language.as_deref().and_then(tidy_code) {
            languages.original = code;
        }
        languages.voice = manifest.voice;
        for file in self.list_in(WALKTHROUGHS, "txt") {
            let name = manifest.walkthrough_names.get(&file).map_or(stem(&file), String::as_str);
            project.walkthroughs.insert(name.to_owned(), self.take(&file, text_of)?);
        }
        Ok(())
    }

    fn read_art(&mut self, project: &mut Project, manifest: &Manifest) -> Result<(), ReadError> {
        let names = paths::unique_names(project);
        for placed in &manifest.rooms {
            project.game.art.rooms.insert(placed.number, self.picture(&placed.image)?);
        }
        for placed in &manifest.close_ups {
            project.game.art.close_ups.insert(placed.number, self.picture(&placed.image)?);
        }
        for unplaced in &manifest.unplaced {
            let source = match &unplaced.picture {
                StoredPicture::Image(bitmap) => self.picture(bitmap)?.source,
                StoredPicture::Drawing(drawing) => Source::Lines(drawing.clone()),
            };
            project.unplaced.insert(unplaced.room.clone(), Picture { source, colours: unplaced.colours });
        }
        self.read_overlays(project, manifest, &names)?;

        let options = |file: &str| manifest.images.get(file).cloned().unwrap_or_default();
        for file in self.list(|name| name == paths::COVER) {
            project.game.art.cover = Some(self.picture(&Bitmap { dither: options(&file).dither, file })?);
        }
        // In format 1, an image that the manifest does not list is paired like any loose one.
        for file in self.list_in(PICTURES, "png").into_iter().filter(|_| manifest.beebsaga_project > 1) {
            let ImageOptions { room, dither } = options(&file);
            let name = room.unwrap_or_else(|| stem(&file).to_owned());
            place_by_name(project, &names, &name, self.picture(&Bitmap { file, dither })?);
        }
        let file = manifest.drawings.clone().or_else(|| self.list(|name| name == paths::DRAWINGS).pop());
        let Some(file) = file else { return Ok(()) };
        if manifest.beebsaga_project == 1 {
            let names = project.names().rooms;
            return self.take(&file, |file| drawings::read(&mut project.game, &names, &text_of(file)?));
        }
        let unplaced =
            self.take(&file, |file| drawings::read_exactly(&mut project.game, &names.rooms, &text_of(file)?))?;
        unplaced.into_iter().for_each(|(name, picture)| set_aside(project, &name, picture));
        Ok(())
    }

    fn read_overlays(&mut self, project: &mut Project, manifest: &Manifest, names: &Names) -> Result<(), ReadError> {
        for UnplacedOverlay { order, names: awaited, overlay } in &manifest.unplaced_overlays {
            let (NamedOverlay { overlay, .. }, _) = self.overlay(overlay, names)?;
            project.unplaced_overlays.push(NamedOverlay { order: *order, overlay, names: awaited.clone() });
        }
        for (order, overlay) in manifest.overlays.iter().enumerate() {
            match self.overlay(overlay, names)? {
                (named, None) => project.game.art.overlays.push(named.overlay),
                (named, Some(missing)) => {
                    project.notes.push(format!("An overlay is left out, since nothing is now called {missing:?}."));
                    project.unplaced_overlays.push(NamedOverlay { order, ..named });
                }
            }
        }
        project.unplaced_overlays.order_by_key(|named| named.order);
        Ok(())
    }

    /// With a name that it needs and the game lacks, if there is one.
    fn overlay(&mut self, stored: &StoredOverlay, names: &Names) -> Result<(NamedOverlay, Option<String>), ReadError> {
        let (mut used, mut missing) = (Vec::new(), None);
        let mut number = |test: Test, reference: &Reference| match reference {
            Reference::Number(number) => {
                used.push(String::new());
                *number
            }
            Reference::Name(name) => {
                let number = names.list(test.operand()).iter().position(|known| known == name);
                missing = missing.take().or(number.is_none().then(|| name.clone()));
                used.push(name.clone());
                number.unwrap_or(0) as i16
            }
        };
        let room = number(Test::At, &stored.room) as u16;
        let mut conditions = Vec::new();
        for (test, argument) in &stored.conditions {
            let test = match test {
                Reference::Number(code) => u8::try_from(*code).ok().and_then(Test::from_code),
                Reference::Name(name) => meaning(CONDITIONS, name),
            };
            let test = test.ok_or(ReadError::new("an overlay has a condition that does not exist"))?;
            conditions.push(Condition { test, argument: number(test, argument) });
        }
        let overlay = Overlay {
            room,
            conditions,
            cell: stored.cell,
            frame: stored.frame,
            close_up: stored.close_up,
            spare_counter: stored.spare_counter,
            image: self.image(&stored.image.file, stored.image.dither)?,
        };
        Ok((NamedOverlay { order: 0, overlay, names: used }, missing))
    }

    fn picture(&mut self, bitmap: &Bitmap) -> Result<Picture, ReadError> {
        Ok(Source::Bitmap(self.image(&bitmap.file, bitmap.dither)?).into())
    }

    /// As it was saved, unless someone has put a larger one in its place.
    fn image(&mut self, name: &str, dither: Dither) -> Result<Image, ReadError> {
        self.take(name, |file| {
            let image = images::decode_unscaled(&file.bytes)?;
            let fits = image.width <= WIDTH && image.height <= HEIGHT;
            Ok(Image { dither, ..if fits { image } else { images::for_room(image) } })
        })
    }
}

/// No guess is made from a room's text, which would give the picture of a deleted room to another.
fn place_by_name(project: &mut Project, names: &Names, name: &str, picture: Picture) {
    let art = &mut project.game.art;
    let numbered = name.strip_prefix(ROOM).unwrap_or(name).parse().ok();
    let room = names.rooms.iter().position(|known| known == name);
    let room = room.or_else(|| names.rooms.iter().position(|known| known.eq_ignore_ascii_case(name)));
    let room = room.or(numbered).filter(|&room| room < project.game.rooms.len()).map(|room| room as u16);
    match (room, name.strip_prefix(CLOSE_UP).and_then(|number| number.parse().ok())) {
        (Some(room), _) if !art.rooms.contains_key(&room) => drop(art.rooms.insert(room, picture)),
        (None, Some(number)) => drop(art.close_ups.insert(number, picture)),
        _ => set_aside(project, name, picture),
    }
}

fn set_aside(project: &mut Project, name: &str, picture: Picture) {
    project.notes.push(format!("The picture {name:?} is not shown. Give it the name of a room that has no picture."));
    project.keep_spare(name, picture);
}
