//! Writes a project as ordinary files that other tools can edit, and a manifest.

use super::Project;
use super::manifest::{
    self, Bitmap, ImageOptions, Manifest, Origin, Reference, StoredOverlay, StoredPicture, Unplaced, UnplacedOverlay,
};
use super::paths::{self, CLOSE_UP, PICTURES, ROOM, TRANSLATIONS, WALKTHROUGHS, file_name_for};
use crate::formats::file_names::{numbered, stem};
use crate::formats::sck::{CONDITIONS, Names, spelling};
use crate::formats::{File, dat, drawings, images, po};
use crate::game::art::{Image, Overlay, Picture, Source};
use crate::game::{Condition, Operand, Test};
use crate::ordering::Order;
use rustc_hash::FxHashMap;

/// The project as a zip. The same project always gives the same bytes.
pub fn write(project: &Project) -> Vec<u8> {
    super::zip(&Writer::default().files(project))
}

/// Keeps the PNGs of the project that it last wrote, so that writing it again after a change is quick.
#[derive(Default)]
pub struct Writer {
    pngs: FxHashMap<Image, Vec<u8>>,
}

impl Writer {
    /// The files of the project's folder, which [`super::from_files`] opens.
    pub fn files(&mut self, project: &Project) -> Vec<File> {
        let mut folder = FolderWriter { earlier_pngs: std::mem::take(&mut self.pngs), ..FolderWriter::default() };
        folder.add_game(project);
        folder.add_art(project, &paths::unique_names(project));
        folder.add_texts(project);
        let FolderWriter { mut files, manifest, pngs, .. } = folder;
        self.pngs = pngs;
        let manifest = Manifest {
            beebsaga_project: manifest::VERSION,
            origin: Some(Origin { file: project.file.clone(), format: project.format, size: project.size }),
            settings: project.settings.clone(),
            language: Some(project.game.languages.original.clone()),
            voice: project.game.languages.voice,
            image_sources: project.image_sources.clone(),
            notes: project.notes.clone(),
            ..manifest
        };
        let text = serde_json::to_string_pretty(&manifest).expect("a manifest has only text for keys") + "\n";
        files.push(File { name: paths::MANIFEST.into(), bytes: text.into() });
        files
    }
}

#[derive(Default)]
struct FolderWriter {
    files: Vec<File>,
    manifest: Manifest,
    earlier_pngs: FxHashMap<Image, Vec<u8>>,
    pngs: FxHashMap<Image, Vec<u8>>,
}

impl FolderWriter {
    /// Returns the file's name, which has a number added if another differs from it only in case.
    fn add(&mut self, stem: &str, ending: &str, bytes: impl Into<Vec<u8>>) -> String {
        let is_free = |name: &String| !self.files.iter().any(|file| file.name.eq_ignore_ascii_case(name));
        let name = numbered(stem, ending).find(is_free).unwrap_or_default();
        self.files.push(File { name: name.clone(), bytes: bytes.into() });
        name
    }

    fn add_game(&mut self, project: &Project) {
        let stem = if project.draft.is_some() { "last-compiled" } else { "game" };
        let compiled = match project.source.is_none().then(|| dat::write(&project.game).ok()).flatten() {
            Some(text) => self.add(stem, "dat", text),
            None => self.add(stem, "sck", project.source_text()),
        };
        (self.manifest.game, self.manifest.last_compiled) = match &project.draft {
            Some(draft) => (self.add("game", "sck", draft.as_str()), Some(compiled)),
            None => (compiled, None),
        };
    }

    fn add_texts(&mut self, Project { game, walkthroughs, .. }: &Project) {
        for translation in &game.languages.translations {
            self.add(&format!("{TRANSLATIONS}{}", translation.code), "po", po::write(game, Some(&translation.code)));
        }
        for (name, text) in walkthroughs {
            let file = self.add(&format!("{WALKTHROUGHS}{}", file_name_for(name)), "txt", text.as_str());
            if stem(&file) != name {
                self.manifest.walkthrough_names.insert(file, name.clone());
            }
        }
    }

    fn add_art(&mut self, project: &Project, names: &Names) {
        let art = &project.game.art;
        let drawings = drawings::write(art, &names.rooms);
        if !drawings.is_empty() {
            self.add(stem(paths::DRAWINGS), "txt", drawings);
        }
        if let Some(cover) = &art.cover {
            self.add_picture(stem(paths::COVER), None, cover);
        }
        for (number, picture) in &art.close_ups {
            self.add_picture(&format!("{PICTURES}{CLOSE_UP}{number}"), None, picture);
        }
        let name_of = |room: u16| names.of(Operand::Room, room);
        let stem_of = |room: u16| name_of(room).map_or(format!("{ROOM}{room}"), file_name_for);
        // Those that go by number come first, since a name that is taken can be put right in the manifest.
        let mut rooms: Vec<_> = art.rooms.iter().collect();
        rooms.order_by_key(|&(&room, _)| name_of(room).is_some());
        for (&room, picture) in rooms {
            self.add_picture(&format!("{PICTURES}{}", stem_of(room)), name_of(room), picture);
        }

        for overlay in &art.overlays {
            let overlay = self.add_overlay(&format!("overlays/{}", stem_of(overlay.room)), overlay, names);
            self.manifest.overlays.push(overlay);
        }
        for named in &project.unplaced_overlays {
            let overlay = self.add_overlay("tray/overlay", &named.overlay, &Names::default());
            self.manifest.unplaced_overlays.push(UnplacedOverlay {
                order: named.order,
                names: named.names.clone(),
                overlay,
            });
        }
        for (name, Picture { source, colours }) in &project.unplaced {
            let picture = match source {
                Source::Bitmap(image) => {
                    StoredPicture::Image(self.add_image(&format!("tray/{}", file_name_for(name)), image))
                }
                Source::Lines(drawing) => StoredPicture::Drawing(drawing.clone()),
            };
            self.manifest.unplaced.push(Unplaced { room: name.clone(), picture, colours: *colours });
        }
    }

    fn add_picture(&mut self, path: &str, room_name: Option<&str>, picture: &Picture) {
        let Source::Bitmap(image) = &picture.source else { return };
        let Bitmap { file, dither } = self.add_image(path, image);
        let options = ImageOptions { room: room_name.filter(|name| *name != stem(&file)).map(String::from), dither };
        if !manifest::is_default(&options) {
            self.manifest.images.insert(file, options);
        }
    }

    fn add_overlay(&mut self, path: &str, overlay: &Overlay, names: &Names) -> StoredOverlay {
        let argument = |test: Test, number: i16| {
            let name = test.operand().and_then(|kind| names.of(kind, number));
            name.map_or(Reference::Number(number), |name| Reference::Name(name.into()))
        };
        let condition = |&Condition { test, argument: number }: &Condition| {
            (Reference::Name(spelling(CONDITIONS, test).into()), argument(test, number))
        };
        StoredOverlay {
            room: argument(Test::At, overlay.room as i16),
            conditions: overlay.conditions.iter().map(condition).collect(),
            cell: overlay.cell,
            frame: overlay.frame,
            close_up: overlay.close_up,
            spare_counter: overlay.spare_counter,
            image: self.add_image(path, &overlay.image),
        }
    }

    fn add_image(&mut self, path: &str, image: &Image) -> Bitmap {
        if !self.pngs.contains_key(image) {
            let (image, png) =
                self.earlier_pngs.remove_entry(image).unwrap_or_else(|| (image.clone(), images::encode(image)));
            self.pngs.insert(image, png);
        }
        let png = self.pngs[image].clone();
        Bitmap { file: self.add(path, "png", png), dither: image.dither }
    }
}
