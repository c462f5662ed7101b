//! `convert`: a game in another format.

use crate::{arguments, input, output};
use anyhow::Result;
use beebsaga::formats::{dat, po, project};
use clap::CommandFactory;
use clap::error::ErrorKind;

pub fn run(arguments: &arguments::Convert) -> Result<()> {
    let ending = arguments.output.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if !["dat", "sao", "sck", "zip", "po"].contains(&ending.as_str()) {
        let advice = "the output's name must end in .dat, .sck, .zip or .po, which chooses the format";
        arguments::Arguments::command().error(ErrorKind::InvalidValue, advice).exit();
    }
    output::refuse_to_overwrite(&arguments.game, &arguments.output)?;
    let project = input::project(&arguments.game, &arguments.build)?;
    let game = &project.game;
    let bytes = match ending.as_str() {
        "zip" => project::write(&project),
        "po" => po::write(game, arguments.build.language.as_deref()).into(),
        "sck" => project.source_text().into(),
        _ => dat::write(game)?.into(),
    };
    output::file(&arguments.output, &bytes)?;
    let has_extras = !game.art.is_empty() || !game.languages.translations.is_empty();
    if has_extras && !["zip", "po"].contains(&ending.as_str()) {
        output::warn(&format!("a .{ending} holds no pictures or translations; a project .zip holds everything"));
    }
    Ok(())
}
