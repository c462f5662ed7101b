//! What the solver found, for people and for programs.

use super::{SolveError, Solving, Stage};
use crate::analysis::checks::{brief, chain_label};
use crate::analysis::endings::{self, Evidence};
use crate::analysis::obstacles;
use crate::analysis::solver::{Luck, Proof};
use crate::ordering::Order;
use crate::play::Referee;
use crate::rules::{Ending, Input, Position};
use serde::Serialize;
use std::rc::Rc;

const MOST_NOTES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    Won,
    /// Proved.
    CannotBeWon,
    NotFound,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SearchReport {
    pub won: bool,
    pub verdict: Verdict,
    /// The verdict, in whole sentences.
    pub summary: String,
    /// Why it cannot be won, or what the search never managed.
    pub notes: Vec<Note>,
    /// What shows which ending wins.
    pub evidence: Evidence,
    pub seed: u16,
    /// Empty unless it won.
    pub script: Vec<String>,
    /// If it found no win, the moves that came nearest.
    pub furthest: Vec<String>,
    /// Those that it reached, the win among them.
    pub endings: Vec<EndingReport>,
    /// The others.
    pub unreached: Vec<Note>,
    pub dead_ends: Vec<DeadEnd>,
}

/// A sentence, and the action that it is about.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Note {
    pub text: String,
    pub action: Option<usize>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct EndingReport {
    pub action: usize,
    pub wins: bool,
    /// The start of what the game says as it ends.
    pub text: String,
    pub script: Vec<String>,
}

/// A move after which the game goes on, but cannot be won.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct DeadEnd {
    pub action: Option<usize>,
    pub text: String,
    /// It ends with that move.
    pub script: Vec<String>,
}

impl Solving {
    /// What has been found so far. Every script in it has been replayed on the 6502 engine.
    pub fn report(&mut self) -> Result<SearchReport, SolveError> {
        let world = Rc::clone(&self.solver.world);
        let all = endings::all(&world.game, &world.rules);
        for &ending in all.iter().filter(|ending| !self.solver.wins.contains(ending)) {
            if let Some(script) = self.solver.way_to(ending) {
                self.scripts.entry(ending).or_insert_with(|| script.to_vec());
            }
        }
        let referee = self.referee()?;
        let wins = self.solver.wins.clone();
        let win = self.scripts.iter().find(|(ending, _)| wins.contains(ending)).map(|(_, script)| script.clone());
        let (verdict, summary, notes) = match (&win, self.proof) {
            (Some(script), _) => (Verdict::Won, format!("It can be won in {} moves.", script.len()), Vec::new()),
            (None, Some(proof)) => self.why_not(proof),
            (None, None) => self.how_far(),
        };
        let (mut endings, mut unreached) = (Vec::new(), Vec::new());
        for ending in all {
            let (action, wins, text) = (ending.action, wins.contains(&ending), self.describe(ending));
            match self.scripts.get(&ending).map(|moves| self.confirm(&referee, &self.start, moves)) {
                Some(Some(script)) => endings.push(EndingReport { action, wins, text, script }),
                Some(None) if wins => return Err(SolveError::Disagreement),
                _ if wins => {}
                _ => {
                    let is_possible = self.solver.explore(&self.start).may_fire(action) && !self.start.over;
                    let why = if is_possible { "was not reached" } else { "can never be reached" };
                    unreached.push(Note { text: format!("Action {action}, {text}, {why}."), action: Some(action) });
                }
            }
        }
        endings.order_by_key(|ending| !ending.wins);
        let furthest = match &self.stage {
            Stage::Winning(attempt) if win.is_none() => self.confirm(&referee, &self.start, &attempt.furthest.moves()),
            _ => None,
        };
        let (won, win) = (win.is_some(), win.unwrap_or_default());
        Ok(SearchReport {
            won,
            verdict,
            summary: summary + &self.caveat(),
            notes,
            evidence: self.evidence,
            seed: self.seed.get(),
            script: self.spelling.script(&win),
            furthest: furthest.unwrap_or_default(),
            endings,
            unreached,
            dead_ends: self.dead_ends(&referee, &win),
        })
    }

    /// The commands for some moves, if the engine ends up just where the rules do.
    fn confirm(&self, referee: &Referee, start: &Position, moves: &[Input]) -> Option<Vec<String>> {
        let (script, format) = (self.spelling.script(moves), referee.save_format());
        let end = self.solver.world.rules.play(start, moves).0;
        (referee.play(&start.to_save(&format), &script).ok()?.state() == end.to_save(&format)).then_some(script)
    }

    fn describe(&self, ending: Ending) -> String {
        let game = &self.solver.world.game;
        match endings::last_words(game, ending) {
            _ if ending.full_score => "a full score".into(),
            words if words.is_empty() => chain_label(game, ending.action),
            words => brief(&words),
        }
    }

    fn caveat(&self) -> String {
        match (self.evidence, self.solver.wins.first()) {
            (Evidence::Guess, Some(&win)) => format!(
                " No ending is marked as the win, so it is a guess that this one is: {}. To mark one, write win in \
                 place of game_over.",
                self.describe(win)
            ),
            _ => String::new(),
        }
    }

    fn why_not(&mut self, proof: Proof) -> (Verdict, String, Vec<Note>) {
        let (world, win) = (Rc::clone(&self.solver.world), self.solver.wins.first().copied());
        let mut notes = Vec::new();
        let summary = match (proof, win) {
            (_, None) => {
                "It cannot be won: no action scores any treasure, and it has no ending but deaths and giving up.".into()
            }
            (Proof::Opening, _) => "It cannot be won: it ends before the first move.".into(),
            (Proof::Exhaustion(Luck::Any), _) => {
                "It cannot be won: every move has been tried in every position.".into()
            }
            (Proof::Exhaustion(Luck::Dice), _) => format!(
                "It cannot be won with seed {}: every move has been tried in every position. With other luck it may be.",
                self.seed
            ),
            (Proof::Relaxation, Some(win)) => {
                let causes = obstacles::before(&world.game, self.solver.explore(&self.start), win);
                notes.extend(causes.into_iter().map(|(clause, action)| Note { text: sentence(&clause), action }));
                "It cannot be won: something that the win needs can never happen.".into()
            }
        };
        (Verdict::CannotBeWon, summary, notes)
    }

    fn how_far(&mut self) -> (Verdict, String, Vec<Note>) {
        let world = Rc::clone(&self.solver.world);
        let (game, mut summary) =
            (&world.game, "No win was found in the time, which does not prove that there is none.".to_owned());
        let Stage::Winning(attempt) = &self.stage else { return (Verdict::NotFound, summary, Vec::new()) };
        let furthest = &attempt.furthest;
        summary += &format!(
            " The search came within about {} steps of it, from {}",
            furthest.estimate.deeds, self.first_estimate
        );
        summary += &match game.treasure_count {
            0 => ".".into(),
            all => format!(", and stored {} of {all} treasures.", world.rules.stored_treasures(&furthest.position)),
        };
        let never_fired = |action: usize| {
            let label = chain_label(game, action);
            Note { text: format!("It never made action {action}, {label}, fire."), action: Some(action) }
        };
        let mut notes: Vec<_> =
            attempt.never_fired(&mut self.solver).into_iter().take(MOST_NOTES).map(never_fired).collect();
        let reachable = self.solver.explore(&self.start).rooms(game);
        let unseen = (1..game.rooms.len()).filter(|&room| reachable[room] && !self.solver.visited()[room]);
        let never_reached = |room| format!("It never reached {}.", obstacles::room(game, room).trim_end_matches(','));
        notes.extend(unseen.take(MOST_NOTES).map(|room| Note { text: never_reached(room), action: None }));
        (Verdict::NotFound, summary, notes)
    }

    fn dead_ends(&mut self, referee: &Referee, win: &[Input]) -> Vec<DeadEnd> {
        let (world, mut found) = (Rc::clone(&self.solver.world), Vec::new());
        for dead_end in self.solver.dead_ends(&self.start, win) {
            // The moves before the last have been replayed already, as part of the win.
            let (earlier, last) = dead_end.moves.split_at(dead_end.moves.len() - 1);
            let before = world.rules.play(&self.start, earlier).0;
            let Some(command) = self.confirm(referee, &before, last) else { continue };
            let ending = self.solver.wins[0];
            let causes = obstacles::before(&world.game, self.solver.explore(&dead_end.position), ending);
            let cause = causes.last().map_or(String::new(), |(clause, _)| format!(" From then on, {clause}."));
            let room = obstacles::room(&world.game, before.room.into());
            let text = format!("{} in {room} at move {} loses the game.{cause}", command[0], dead_end.moves.len());
            found.push(DeadEnd { action: dead_end.action, text, script: self.spelling.script(&dead_end.moves) });
        }
        found
    }
}

fn sentence(clause: &str) -> String {
    let mut letters = clause.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}
