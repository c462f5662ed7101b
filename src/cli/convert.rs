//! `convert`: a game in another format.

use super::arguments::{Arguments, ConvertOptions};
use super::writing::{Outputs, Product};
use super::{input, output};
use crate::formats::{Project, dat, po, project};
use crate::game::{Facts, Lamp};
use anyhow::Result;
use clap::CommandFactory;
use clap::error::ErrorKind;

pub fn run(arguments: &ConvertOptions) -> Result<()> {
    let path = &arguments.output;
    let is_folder = output::names_a_folder(path);
    let ending = if is_folder { String::new() } else { output::ending(path) };
    if !is_folder && !["dat", "sao", "sck", "zip", "po"].contains(&ending.as_str()) {
        let advice =
            "the output's name must end in .dat, .sck, .zip or .po, which chooses the format, or in / for a folder";
        Arguments::command().error(ErrorKind::InvalidValue, advice).exit();
    }
    let project = input::project(&arguments.game, &arguments.build)?;
    let game = &project.game;
    let mut outputs = Outputs::default();
    match ending.as_str() {
        "" => {
            for file in project::Writer::default().files(&project) {
                outputs.add_work(&path.join(file.name), file.bytes)?;
            }
        }
        "zip" => outputs.add(path, Product::Zip, project::write(&project))?,
        "po" => outputs.add_merged(path, |old| translation(&project, arguments, old))?,
        "sck" => outputs.add_work(path, project.source_text().into())?,
        _ => outputs.add(path, Product::Dat, dat::export(game)?.into())?,
    }
    outputs.write()?;

    let has_extras = !game.art.is_empty() || !game.languages.translations.is_empty();
    if has_extras && ["dat", "sao", "sck"].contains(&ending.as_str()) {
        output::warn(&format!("a .{ending} holds no pictures or translations; a project .zip holds everything"));
    }
    if ["dat", "sao"].contains(&ending.as_str())
        && game.facts.lamp == Lamp::Removed
        && Facts::assumed(game).lamp != game.facts.lamp
    {
        output::warn("only beebsaga reads from a .dat that the spent lamp is removed; ScottFree needs its option -p");
    }
    Ok(())
}

fn translation(project: &Project, arguments: &ConvertOptions, old: Option<&[u8]>) -> Result<Vec<u8>> {
    let code = arguments.build.language.as_deref();
    let name = arguments.output.display().to_string();
    Ok(match old {
        Some(old) => po::merge(&project.game, code, &name, old, arguments.build.encoding)?,
        None => po::write(&project.game, code),
    }
    .into())
}
