//! `pictures`: each room's picture, from the emulated screen.

use super::arguments::PicturesOptions;
use super::writing::{Outputs, Product};
use super::{input, output};
use crate::beeb::CYCLES_PER_SECOND;
use crate::build::show_pictures;
use anyhow::{Result, bail};
use serde_json::json;

pub fn run(arguments: &PicturesOptions) -> Result<()> {
    let project = input::project(&arguments.game, &arguments.build)?;
    if project.game.art.is_empty() {
        bail!("{} has no pictures; give it some with --pictures", project.file);
    }
    let build = input::build(&project)?;
    let gallery = show_pictures(&build, input::machine(&arguments.machine, &build.disc, None)?)?;
    if gallery.is_empty() {
        bail!("the text display shows no pictures; choose another with --display");
    }

    let path_of = |room: u8| arguments.output.join(format!("room-{room}.png"));
    let mut outputs = Outputs::default();
    gallery.iter().try_for_each(|shown| outputs.add(&path_of(shown.room), Product::Png, shown.canvas.to_png()))?;
    outputs.write()?;

    let mut entries = Vec::new();
    for shown in gallery {
        let path = path_of(shown.room);
        if !arguments.json {
            let milliseconds = shown.cycles * 1000 / CYCLES_PER_SECOND;
            output::line(&format!("{}: {} bytes, drawn in {milliseconds} ms", path.display(), shown.bytes))?;
        }
        let file = path.display().to_string();
        entries.push(json!({ "room": shown.room, "file": file, "bytes": shown.bytes, "cycles": shown.cycles }));
    }
    if arguments.json { output::json(&json!({ "pictures": entries })) } else { Ok(()) }
}
