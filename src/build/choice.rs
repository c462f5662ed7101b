//! Tries each machine's candidates in order of preference, takes the first that fits, and says why.

use super::disc::{self, Label};
use super::fitting::{fit, plan_paging};
use super::program::PlacedProgram;
use super::{BuildError, Builder, timing};
use crate::codec::{Coding, Effort};
use crate::engine::EngineConfig;
use crate::engine::extras::Extras;
use crate::engine::layouts::speedups;
use crate::engine::locale::locales;
use crate::engine::pictures::Paging;
use crate::engine::rules::UsedRules;
use crate::game::limits::DATABASE_BYTES;
use crate::game::{Game, Layout, Settings};
use crate::target::{MachineKind, Target};
use std::sync::Arc;

pub struct Chooser<'a> {
    pub builder: &'a mut Builder,
    pub game: &'a Game,
    pub settings: &'a Settings,
    pub label: &'a Label,
    pub effort: Effort,
    pub reasons: Vec<String>,
}

impl<'a> Chooser<'a> {
    /// The disc's programs, the least machine's first.
    pub fn programs(&mut self, machines: &[&MachineKind]) -> Result<Vec<PlacedProgram>, BuildError> {
        let target = match Target::of(self.settings.display) {
            Some(target) => target,
            None if self.game.art.is_empty() => {
                let text = machines[0].targets().pop().expect("a machine has a display");
                self.reasons
                    .push(format!("The game has no pictures, so every machine uses the {} display.", text.display));
                text
            }
            None => return self.for_each_machine(machines),
        };
        Ok(vec![self.first_display(&[target], None)?])
    }

    fn for_each_machine(&mut self, machines: &[&MachineKind]) -> Result<Vec<PlacedProgram>, BuildError> {
        let mut programs = vec![self.first_display(&machines[0].targets(), None)?];
        for machine in &machines[1..] {
            let reason_count = self.reasons.len();
            let refusal = match self.first_display(&machine.targets(), programs.first()) {
                Ok(program) => {
                    programs.push(program);
                    match disc::write(&mut self.builder.assembler, self.label, &programs) {
                        Err(BuildError::DiscFull { .. }) => drop(programs.pop()),
                        _ => continue,
                    }
                    "The disc has no room for a second program".to_owned()
                }
                Err(BuildError::Memory { .. }) => {
                    format!("The game is too large for the {}'s display", machine.model.name())
                }
                Err(error) => return Err(error),
            };
            self.reasons.truncate(reason_count);
            self.reasons.push(format!(
                "{refusal}, so a {} runs the {}'s.",
                machine.model.name(),
                machines[0].model.name()
            ));
        }
        Ok(programs)
    }

    /// `beside` is the disc's first program, whose files this one shares if it can.
    fn first_display(
        &mut self,
        targets: &[Target],
        beside: Option<&PlacedProgram>,
    ) -> Result<PlacedProgram, BuildError> {
        match self.first_layout(targets[0], beside) {
            Err(BuildError::Memory { display, over }) if targets.len() > 1 => {
                let (machine, next) = (targets[0].machine.model.name(), targets[1].display);
                self.reasons
                    .push(format!("A {machine} is {over} bytes short for the {display} display, so it tries {next}."));
                self.first_display(&targets[1..], beside)
            }
            outcome => outcome.inspect(|program| self.explain(program)),
        }
    }

    /// The fastest layout that keeps the pictures in memory; or the smallest, with a row less; or that, with paging.
    fn first_layout(&mut self, target: Target, beside: Option<&PlacedProgram>) -> Result<PlacedProgram, BuildError> {
        let smallest = if self.settings.layout == Layout::Classic { Coding::Classic } else { Coding::Dense };
        // Two programs share their languages' files if they share a layout.
        let beside = beside.map(|other| &other.engine);
        let shares_texts = beside.is_some_and(|it| it.language_files.len() > 1 && it.packed_game.coding == smallest);
        let resident = Paging::default();
        // Pictures seldom leave room for the classic layout, and a quick build does not stop to find out.
        let hurries = self.effort == Effort::Quick && target.shows_pictures;
        if self.settings.layout == Layout::Auto && !shares_texts && !hurries {
            match self.config(target, Coding::Classic).and_then(|config| self.choose_speedups(&config, &resident)) {
                Err(error) if error.is_about_size() => {}
                outcome => return outcome,
            }
        }

        let config = self.config(target, smallest)?;
        let mut resident_over = match self.choose_speedups(&config, &resident) {
            Err(BuildError::Memory { over, .. }) if !config.picture_set.records.is_empty() => over,
            outcome => return outcome,
        };
        // A row of text is missed less than the wait for a picture.
        if let Some(shorter) = target.one_row_shorter() {
            match self.config(shorter, smallest).and_then(|config| self.choose_speedups(&config, &resident)) {
                Err(BuildError::Memory { over, .. }) => resident_over = over,
                Ok(program) => {
                    let (machine, rows) = (target.machine.model.name(), shorter.rows);
                    self.reasons.push(format!(
                        "A {machine} is {resident_over} bytes short of holding every picture, so it gives up a row of \
                         text and shows {rows}."
                    ));
                    return Ok(program);
                }
                error => return error,
            }
        }
        let sharing = beside.filter(|other| Arc::ptr_eq(&other.pictures.set, &config.picture_set));
        if let Some(Ok(program)) = sharing.map(|other| self.choose_speedups(&config, &other.pictures.paging)) {
            return Ok(program);
        }
        // Speed gets only the memory that the pictures leave.
        let (assembler, least) = (&mut self.builder.assembler, speedups(&config.packed_game.packed)[0]);
        match plan_paging(assembler, &config, least).and_then(|paging| fit(assembler, &config, least, &paging)) {
            Err(BuildError::Memory { display, over }) => {
                Err(BuildError::Memory { display, over: over.min(resident_over) })
            }
            outcome => outcome,
        }
    }

    /// The fastest that fit. But one who asks for the dense layout wants it small, and gets the least that answer in
    /// time; and a quick build tries none.
    fn choose_speedups(&mut self, config: &EngineConfig, paging: &Paging) -> Result<PlacedProgram, BuildError> {
        let (assembler, choices) = (&mut self.builder.assembler, speedups(&config.packed_game.packed));
        let mut program = fit(assembler, config, choices[0], paging)?;
        for &speedups in choices[1..].iter().filter(|_| self.effort == Effort::Full) {
            if self.settings.layout == Layout::Dense
                && timing::answers_in_time(assembler, self.game, self.label, &program)?
            {
                break;
            }
            match fit(assembler, config, speedups, paging) {
                Err(BuildError::Memory { .. }) => break,
                outcome => program = outcome?,
            }
        }
        Ok(program)
    }

    fn config(&mut self, target: Target, coding: Coding) -> Result<EngineConfig<'a>, BuildError> {
        let Self { game, settings, effort, .. } = *self;
        let teletext = target.is_teletext();
        let picture_set = if target.shows_pictures {
            self.builder.pictures.get(game, teletext, coding, effort)?
        } else {
            Arc::default()
        };
        let target = match picture_set.sizes().into_iter().max() {
            Some(largest) => target.with_room_for(largest),
            None => target.without_pictures().unwrap_or(target),
        };
        let rules = UsedRules { game, seed: settings.seed, pictures: !picture_set.records.is_empty() };
        let packed_game = self.builder.packed_games.get(&rules, settings, teletext, coding, effort)?;
        DATABASE_BYTES.usage(packed_game.packed.database_bytes()).check()?;
        let (extras, locales) = (Extras::new(game, settings)?, locales(game, settings, &packed_game)?);
        Ok(EngineConfig { target, rules, packed_game, picture_set, extras, locales })
    }

    fn explain(&mut self, program: &PlacedProgram) {
        let machine = program.engine.target.machine.model.name();
        let (count, resident) = (program.engine.pictures.set.records.len(), program.resident.len());
        let layout = match (self.settings.layout, program.engine.packed_game.coding) {
            (Layout::Auto, Coding::Classic) => "the classic layout, which is the faster,",
            (Layout::Auto, Coding::Dense) => "the dense layout, to save memory,",
            (_, Coding::Classic) => "the classic layout, as asked,",
            (_, Coding::Dense) => "the dense layout, as asked,",
        };
        let when =
            if program.engine.pictures.pages_fit_a_bank() { "from the start" } else { "once they have been seen" };
        let pictures = match count {
            0 => "holds the whole game in memory".to_owned(),
            _ if resident == count => format!("keeps all {count} pictures in memory"),
            _ => format!(
                "keeps {resident} of the {count} pictures in memory. It reads the others from the disc, and keeps them \
                 in any sideways RAM {when}"
            ),
        };
        self.reasons.push(format!("A {machine} uses {layout} and {pictures}."));
    }
}
