//! `test`: replays a game's stored walkthroughs, or records a new one.

use super::arguments::TestOptions;
use super::writing::Outputs;
use super::{input, output};
use crate::beeb::Model;
use crate::build::Builder;
use crate::formats::project::walkthrough_file;
use crate::formats::{Encoding, Project, decode_text};
use crate::play::Referee;
use crate::walkthrough::{Checked, Results, Standing, Tally, Tester, Walkthrough};
use anyhow::{Context, Result, bail};
use std::path::{Path, PathBuf};

/// Where a game's walkthroughs are kept.
struct WalkthroughFolder<'a> {
    folder: &'a Path,
    /// For a game that was named by its file, since the folder may hold others.
    game: Option<String>,
}

pub fn run(arguments: &TestOptions) -> Result<()> {
    let mut project = input::project(&arguments.game, &arguments.build)?;
    let home = WalkthroughFolder::of(&arguments.game);
    if let Some(home) = home.as_ref().filter(|home| home.game.is_some()) {
        home.read_into(&mut project)?;
    }
    let tester = Tester::new(&project).with_context(|| project.file.clone())?;
    if arguments.record.is_none() && !arguments.accept {
        return report(arguments, &tester.check_all());
    }
    let home =
        home.context("a zip cannot be added to; unpack it with `beebsaga convert GAME -o FOLDER/`, and test that")?;
    let (mut outputs, mut news) = (Outputs::default(), Vec::new());
    if let Some(script) = &arguments.record {
        let name = stem(script);
        let walkthrough = Walkthrough { game: home.game.clone(), ..record(&project, &tester, script)? };
        let path = home.store(&mut outputs, &home.name_for(&name, &walkthrough), &walkthrough)?;
        news.push(format!("Recorded {} moves in {}", walkthrough.commands().len(), path.display()));
    }
    let changed =
        tester.check_all().walkthroughs.into_iter().filter(|it| arguments.accept && it.standing == Standing::Differs);
    for Checked { name, .. } in changed {
        let path =
            home.store(&mut outputs, &name, &tester.accept(&Walkthrough::read(&project.walkthroughs[&name])?))?;
        news.push(format!("Accepted the changes to {}", path.display()));
    }
    outputs.write()?;
    output::line(&if news.is_empty() { "No walkthrough has changed.".into() } else { news.join("\n") })
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

fn text_of(path: &Path) -> Result<String> {
    decode_text(&input::bytes_of(path)?, Encoding::Utf8).with_context(|| path.display().to_string())
}

fn record(project: &Project, tester: &Tester, script: &Path) -> Result<Walkthrough> {
    let name = || script.display().to_string();
    let commands = Walkthrough::read(&text_of(script)?).with_context(name)?.commands();
    let disc = Builder::default().quick_build(&project.game, &project.settings, Model::B)?.disc;
    let referee = Referee::new(disc, tester.language_of(&stem(script)))?;
    tester.record_script(&referee, &commands, project.settings.seed.map_or(1, u16::from)).with_context(name)
}

impl<'a> WalkthroughFolder<'a> {
    /// `None` for a zip, which holds its own.
    fn of(game: &'a Path) -> Option<Self> {
        if game.is_dir() {
            return Some(Self { folder: game, game: None });
        }
        let is_zip = output::ending(game) == "zip";
        (!is_zip).then(|| Self { folder: game.parent().unwrap_or(Path::new("")), game: Some(stem(game)) })
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.join(walkthrough_file(name))
    }

    fn is_another_games(&self, text: &str) -> bool {
        Walkthrough::read(text).is_ok_and(|it| it.game.is_some() && self.game.is_some() && it.game != self.game)
    }

    fn read_into(&self, project: &mut Project) -> Result<()> {
        let folder = self.path("any").with_file_name("");
        for entry in std::fs::read_dir(folder).into_iter().flatten() {
            let path = entry?.path();
            if output::ending(&path) == "txt" && !stem(&path).starts_with('.') {
                let text = Some(text_of(&path)?).filter(|text| !self.is_another_games(text));
                project.walkthroughs.extend(text.map(|text| (stem(&path), text)));
            }
        }
        Ok(())
    }

    /// Two games in one folder may each have a script of the same name.
    fn name_for(&self, name: &str, walkthrough: &Walkthrough) -> String {
        match (&walkthrough.game, text_of(&self.path(name))) {
            (Some(game), Ok(old)) if self.is_another_games(&old) => format!("{game} {name}"),
            _ => name.to_owned(),
        }
    }

    /// What a walkthrough does can be recorded again, but its commands are someone's work.
    fn store(&self, outputs: &mut Outputs, name: &str, walkthrough: &Walkthrough) -> Result<PathBuf> {
        let path = self.path(name);
        outputs.add_merged(&path, |old| {
            let old = old.map(|old| Walkthrough::read(&String::from_utf8_lossy(old))).transpose()?;
            let in_capitals = |it: &Walkthrough| it.commands().join("\n").to_uppercase() + "\n";
            if old.is_some_and(|old| !in_capitals(walkthrough).starts_with(&in_capitals(&old))) {
                bail!("it holds other moves");
            }
            Ok(walkthrough.to_string().into())
        })?;
        Ok(path)
    }
}

fn report(arguments: &TestOptions, results: &Results) -> Result<()> {
    if results.walkthroughs.is_empty() {
        bail!("{} has no walkthroughs; store one with --record SCRIPT", arguments.game.display());
    }
    if arguments.json {
        output::json(results)?
    } else {
        show(results, arguments.coverage)?
    }
    match results.walkthroughs.iter().filter(|it| it.has_failed).count() {
        0 => Ok(()),
        failed => bail!(
            "{failed} of {} walkthroughs failed; if a change was meant, run again with --accept",
            results.walkthroughs.len()
        ),
    }
}

fn show(Results { walkthroughs, coverage }: &Results, lists_unreached: bool) -> Result<()> {
    for checked in walkthroughs {
        let mark = if checked.has_failed {
            "FAILED "
        } else if checked.standing == Standing::Translated {
            "skipped"
        } else {
            "ok     "
        };
        output::line(&format!("{mark} {}: {}", checked.name, checked.summary))?;
        let Some(difference) = &checked.difference else { continue };
        difference.cause.iter().try_for_each(|cause| output::line(&format!("        {cause}")))?;
        for (when, effects) in [("before", &difference.before), ("now", &difference.now)] {
            let effects =
                if effects.is_empty() { "nothing happens".into() } else { effects.join("\n                ") };
            output::line(&format!("        {when:8}{effects}"))?;
        }
    }
    let tallies = [("rooms", &coverage.rooms), ("actions", &coverage.actions), ("messages", &coverage.messages)];
    let count = |(things, tally): (&str, &Tally)| {
        format!("{} of {} {things}", tally.total - tally.unreached.len(), tally.total)
    };
    output::line(&format!("They reach {}.", tallies.map(count).join(", ")))?;
    for (things, tally) in tallies.into_iter().filter(|_| lists_unreached) {
        let labels: Vec<_> = tally.unreached.iter().map(|it| it.label.clone()).collect();
        output::list(&format!("Unreached {things}:"), &labels)?;
    }
    Ok(())
}
