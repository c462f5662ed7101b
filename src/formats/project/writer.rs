//! Writes a project zip: ordinary files that other tools can edit, and a manifest.

use super::Project;
use super::manifest::{self, Bitmap, Held, Manifest, Origin, Placed, Unplaced, UnplacedOverlay};
use crate::formats::{File, archive, dat, drawings, images, po};
use crate::game::art::{Image, Overlay, Picture, Source};
use std::collections::BTreeMap;
use std::fmt::Display;

#[derive(Default)]
struct Files(Vec<File>);

impl Files {
    fn add(&mut self, name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> String {
        let name = name.into();
        self.0.push(File { name: name.clone(), bytes: bytes.into() });
        name
    }

    fn add_image(&mut self, kind: &str, number: impl Display, image: &Image) -> Bitmap {
        Bitmap { file: self.add(format!("pictures/{kind}-{number}.png"), images::encode(image)), dither: image.dither }
    }

    fn add_overlay(&mut self, kind: &str, number: usize, overlay: &Overlay) -> manifest::Overlay {
        manifest::Overlay {
            room: overlay.room,
            conditions: overlay.conditions.iter().map(|condition| (condition.test as u8, condition.argument)).collect(),
            cell: overlay.cell,
            image: self.add_image(kind, number, &overlay.image),
        }
    }

    fn add_images<N: Display + Copy>(&mut self, kind: &str, pictures: &BTreeMap<N, Picture>) -> Vec<Placed<N>> {
        let add = |(&number, picture): (&N, &Picture)| match &picture.source {
            Source::Bitmap(image) => Some(Placed { number, image: self.add_image(kind, number, image) }),
            Source::Lines(_) => None,
        };
        pictures.iter().filter_map(add).collect()
    }
}

pub fn write(project: &Project) -> Vec<u8> {
    let (game, mut files) = (&project.game, Files::default());
    let as_dat = project.source.is_none().then(|| dat::write(game).ok()).flatten();
    let drawings = Some(drawings::write(&game.art)).filter(|text| !text.is_empty());
    let translations = game.languages.translations.iter().map(|translation| {
        files.add(format!("translations/{}.po", translation.code), po::write(game, Some(&translation.code)))
    });
    let translations = translations.collect();
    let overlays = game.art.overlays.iter().enumerate();
    let overlays = overlays.map(|(number, overlay)| files.add_overlay("overlay", number, overlay)).collect();
    let unplaced_overlays = project.unplaced_overlays.iter().enumerate().map(|(number, named)| UnplacedOverlay {
        order: named.order,
        names: named.names.clone(),
        overlay: files.add_overlay("unplaced-overlay", number, &named.overlay),
    });
    let unplaced_overlays = unplaced_overlays.collect();
    let unplaced = project.unplaced.iter().enumerate().map(|(number, (room, picture))| Unplaced {
        room: room.clone(),
        picture: match &picture.source {
            Source::Bitmap(image) => Held::Image(files.add_image("unplaced", number, image)),
            Source::Lines(drawing) => Held::Drawing(drawing.clone()),
        },
        colours: picture.colours,
    });
    let unplaced = unplaced.collect();
    let manifest = Manifest {
        beebsaga_project: manifest::VERSION,
        title: game.title.clone(),
        lamp: game.lamp,
        game: match as_dat {
            Some(text) => files.add("game.dat", text),
            None => files.add("game.sck", project.source_text()),
        },
        origin: Origin { file: project.file.clone(), format: project.format, size: project.size },
        settings: project.settings.clone(),
        language: Some(game.languages.original.clone()),
        voice: game.languages.voice,
        translations,
        drawings: drawings.map(|text| files.add("pictures.txt", text)),
        rooms: files.add_images("room", &game.art.rooms),
        close_ups: files.add_images("close-up", &game.art.close_ups),
        overlays,
        unplaced,
        unplaced_overlays,
    };
    files.add(manifest::NAME, serde_json::to_vec_pretty(&manifest).expect("a manifest has only text for keys"));
    archive::zip(&files.0)
}
