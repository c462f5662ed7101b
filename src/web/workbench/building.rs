//! Exports that measure the game, build its disc and pass that disc on.

use super::Workbench;
use crate::beeb::Model;
use crate::build::{Build, Effort, Inspection, Report, Section};
use crate::codec::text::Analysis;
use crate::formats::{project, site};
use crate::game::limits;
use crate::share::link::Link;
use crate::web::values::{JsBytes, from_js, list_to_js, to_js};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Sizes {
    sections: Vec<SectionSizes>,
    total: SectionSizes,
    schemes: Vec<Analysis>,
    limits: Vec<limits::Usage>,
}

/// `None` where a form has no such section.
#[derive(Serialize, Tsify)]
struct SectionSizes {
    name: &'static str,
    plain: Option<usize>,
    classic: Option<usize>,
    dense: Option<usize>,
}

#[derive(Serialize, Tsify)]
pub struct Built {
    disc: JsBytes,
    report: Report,
}

#[wasm_bindgen]
impl Workbench {
    /// Measures the game afresh. [`Self::dictionary`] answers from the last measuring.
    pub fn sizes(&mut self, quick: Option<bool>) -> Result<Ts<Sizes>, JsError> {
        self.inspection = None;
        let effort = if quick == Some(true) { Effort::Quick } else { Effort::Full };
        let inspection = self.builder.inspect(&self.project.game, &self.project.settings, effort)?;
        to_js(&sizes(self.inspection.insert(inspection)))
    }

    /// A game that is past a limit cannot be packed, but most of its counts are still known.
    pub fn limits(&self) -> Result<Vec<Ts<limits::Usage>>, JsError> {
        list_to_js(limits::usages(&self.project.game))
    }

    /// The finished disc.
    pub fn build(&mut self) -> Result<Ts<Built>, JsError> {
        let build = self.builder.build(&self.project.game, &self.project.settings)?;
        self.keep(build)
    }

    /// A disc to play at once on that model.
    pub fn quick_build(&mut self, model: Ts<Model>) -> Result<Ts<Built>, JsError> {
        let build = self.builder.quick_build(&self.project.game, &self.project.settings, from_js(model)?)?;
        self.keep(build)
    }

    /// The 6502 source of the last build, with its addresses.
    pub fn listing(&self) -> Result<String, JsError> {
        Ok(self.last_build()?.listing())
    }

    /// The fragment of a link to the last build.
    pub fn link(&self) -> Result<String, JsError> {
        Ok(Link::new(&crate::walkthrough::guided_disc(&self.project, self.last_build()?)?).fragment())
    }

    /// A zip for a static host, around a self-contained page.
    pub fn site_zip(&mut self, page: &str) -> Result<Vec<u8>, JsError> {
        let cover = self.cover_png()?;
        Ok(project::zip(&site::files(page, &self.last_build()?.disc, cover)))
    }

    pub fn cover_png(&mut self) -> Result<Option<Vec<u8>>, JsError> {
        Ok(self.builder.cover_png(&self.project.game)?)
    }
}

impl Workbench {
    fn keep(&mut self, build: Build) -> Result<Ts<Built>, JsError> {
        let build = self.build.insert(build);
        to_js(&Built { disc: JsBytes(build.disc.image().to_vec()), report: build.report.clone() })
    }

    pub(super) fn last_build(&self) -> Result<&Build, JsError> {
        self.build.as_ref().ok_or_else(|| JsError::new("no disc has been built yet"))
    }
}

fn sizes(inspection: &Inspection) -> Sizes {
    let forms = [&inspection.plain, &inspection.classic, &inspection.dense];
    let row = |name, wanted: &dyn Fn(&&Section) -> bool| {
        let bytes = |form: &Vec<Section>| form.iter().filter(wanted).map(|section| section.bytes).reduce(|a, b| a + b);
        let [plain, classic, dense] = forms.map(bytes);
        SectionSizes { name, plain, classic, dense }
    };
    let mut sections: Vec<SectionSizes> = Vec::new();
    for name in forms.into_iter().flatten().map(row_name) {
        if sections.iter().all(|known| known.name != name) {
            sections.push(row(name, &|section| row_name(section) == name));
        }
    }
    Sizes {
        sections,
        total: row("total", &|_| true),
        limits: inspection.limits.clone(),
        schemes: inspection.schemes.clone(),
    }
}

/// The layouts divide a game differently, so some sections are counted with others to be compared.
fn row_name(section: &Section) -> &'static str {
    match section.name {
        "verbs" | "nouns" => "words",
        "codes" => "dictionary",
        name => name,
    }
}
