//! `export`: a game as a web page that plays it.

use super::arguments::{BuildOptions, ExportOptions};
use super::writing::{Outputs, Product};
use super::{input, output};
use crate::build::Builder;
use crate::disc::Disc;
use crate::formats::{File, project, site};
use crate::game::Game;
use crate::play::{Collection, Descriptor};
use crate::share::export::{self, COVER_FILE, PageContents};
use crate::share::link::Link;
use anyhow::{Context, Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use std::path::{Path, PathBuf};

const PLAYER_FILE: &str = "standalone.html";

/// A game, or one of our discs, ready to be passed on.
pub struct Shared {
    title: String,
    disc: Disc,
    pub link_disc: Disc,
    game: Option<Game>,
}

impl Shared {
    pub fn read(path: &Path, options: &BuildOptions) -> Result<Self> {
        let files = input::files(path)?;
        if let [file] = &files[..]
            && let Some(disc) = input::our_disc(&file.bytes)
        {
            let title = match Collection::on_disc(&disc) {
                Some(collection) => collection.title.into(),
                None => Descriptor::on_disc(&disc)?.title,
            };
            return Ok(Self { title, link_disc: disc.clone(), disc, game: None });
        }
        let project = input::project_in(path, &files, options)?;
        let build = input::build(&project)?;
        let link_disc = crate::walkthrough::guided_disc(&project, &build)?;
        Ok(Self { title: project.game.facts.title.clone(), disc: build.disc, link_disc, game: Some(project.game) })
    }
}

pub fn run(arguments: &ExportOptions) -> Result<()> {
    let template = template(arguments.player.clone())?;
    let Shared { title, disc, link_disc, game } = Shared::read(&arguments.game, &arguments.build)?;
    let cover = game.map_or(Ok(None), |game| Builder::default().cover_png(&game))?;
    let cover_address = cover.as_ref().map(|png| format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png)));
    let details = Descriptor::on_disc(&disc).ok().and_then(|game| game.details);
    let release = PageContents {
        title: &title,
        link: &Link::new(&link_disc).url(arguments.base.as_deref().unwrap_or_default()),
        details: details.as_ref(),
        cover: cover_address.as_deref().unwrap_or_default(),
        address: arguments.address.as_deref().unwrap_or_default(),
    };
    let page = export::page(&template, release);
    let files = site::files(&page, &disc, cover);

    let path = &arguments.output;
    let mut outputs = Outputs::default();
    match output::ending(path).as_str() {
        _ if output::names_a_folder(path) || path.extension().is_none() => {
            for File { name, bytes } in files {
                match name.as_str() {
                    COVER_FILE => outputs.add(&path.join(name), Product::Png, bytes)?,
                    export::PAGE_FILE => outputs.add(&path.join(name), Product::Html, bytes)?,
                    _ => outputs.add_disc(&path.join(name), disc.clone())?,
                }
            }
        }
        "html" | "htm" => outputs.add(path, Product::Html, page.clone().into())?,
        "zip" => outputs.add(path, Product::Zip, project::zip(&files))?,
        _ => bail!("{} must end in .html or .zip, or be a folder", path.display()),
    }
    outputs.write()
}

/// The player is built with the site, and not with this program.
fn template(given: Option<PathBuf>) -> Result<String> {
    let nearby = || {
        let program = std::env::current_exe().ok()?;
        let places = |folder: &Path| [folder.join(PLAYER_FILE), folder.join("dist").join(PLAYER_FILE)];
        program.ancestors().skip(1).take(3).flat_map(places).find(|path| path.is_file())
    };
    let path = given.or_else(nearby).with_context(|| {
        format!("an export needs the player: download {PLAYER_FILE} from any beebsaga site, and name it with --player")
    })?;
    let template = String::from_utf8(input::read(&path)?).unwrap_or_default();
    ensure!(
        ["{{link}}", "{{cover}}"].iter().all(|place| template.contains(place)),
        "{} is not the {PLAYER_FILE} of a site of this release of beebsaga",
        path.display()
    );
    Ok(template)
}
