//! Plays one move of a walkthrough by the rules, with the luck that it is told to have, and writes down what it does.

use super::Tester;
use super::text::{CARRIED, Effect, NOWHERE, one_line};
use crate::analysis::effects::{changes, matter};
use crate::game::{self, Game, Operand};
use crate::rules::{Ending, Observer, Position, Rules};
use std::collections::BTreeMap;

/// A move with more random events than this is tried with only some of their outcomes.
const MOST_ROLLS: u32 = 8;

#[derive(Clone, Copy)]
pub enum Rolls<'a> {
    /// As the position's dice fall.
    Dice,
    /// The events that these effects name happen, and no others. Each bit that is set reverses one roll.
    Recorded(&'a [Effect], u32),
}

pub struct PlayedTurn {
    pub position: Position,
    pub ending: Option<Ending>,
    pub effects: Vec<Effect>,
    pub log: Log,
}

/// What the rules did in a turn.
#[derive(Default)]
pub struct Log {
    /// The lines that fired, and the messages that they printed.
    pub lines: Vec<usize>,
    pub messages: Vec<u8>,
    /// The random events whose conditions held, whether or not they happened.
    pub chances: Vec<usize>,
    /// How many of those events can change the position, and which of them happened.
    rolls: u32,
    happened: Vec<Effect>,
}

struct Logger<'a> {
    tester: &'a Tester<'a>,
    luck: Rolls<'a>,
    log: Log,
}

impl Observer for Logger<'_> {
    fn fires(&mut self, action: usize) {
        self.log.lines.push(action);
    }

    fn says(&mut self, message: u8) {
        self.log.messages.push(message);
    }

    fn luck(&mut self, action: usize, rolled: bool) -> bool {
        self.log.chances.push(action);
        // An event that only prints something is no part of the record.
        let Some(mark) = self.tester.marks.get(&action).cloned().map(Effect::Luck) else { return false };
        let happens = match self.luck {
            Rolls::Dice => rolled,
            Rolls::Recorded(effects, flips) => {
                effects.contains(&mark) != (flips.unbounded_shr(self.log.rolls) & 1 == 1)
            }
        };
        self.log.rolls += 1;
        self.log.happened.extend(happens.then_some(mark));
        happens
    }
}

/// Names each random event that can change the position by the kinds of its tests and changes. Events that are alike
/// in those are told apart by their order.
pub fn marks(game: &Game, rules: &Rules) -> BTreeMap<usize, String> {
    let (mut marks, mut counts) = (BTreeMap::new(), BTreeMap::new());
    for chain in rules.chains(0).iter().filter(|chain| chain.noun < 100) {
        let (lines, mut kinds) = (&game.actions[chain.lines.clone()], Vec::new());
        for line in lines {
            kinds.extend(line.conditions.iter().map(|condition| condition.test as u8));
            kinds.extend(changes(line).map(|command| command.op as u8));
            kinds.extend(line.operands().filter(|&(kind, _)| kind == Operand::Number).map(|(_, number)| number as u8));
        }
        if matter(lines) {
            let hash = crc32fast::hash(&kinds) as u16;
            let order = counts.entry(hash).and_modify(|count| *count += 1).or_insert(1);
            marks.insert(chain.lines.start, format!("{hash:04x}-{order}"));
        }
    }
    marks
}

impl Tester<'_> {
    /// With no command, it plays the opening turn.
    pub(super) fn play(&self, before: &Position, command: Option<&str>, luck: Rolls) -> PlayedTurn {
        let mut watch = Logger { tester: self, luck, log: Log::default() };
        let (mut position, mut effects) = (before.clone(), Vec::new());
        let ending = match command.map(|command| self.rules.lexicon.parse(command)) {
            None => self.rules.open(&mut position, &mut watch),
            Some(Some(input)) if !before.over => self.rules.step(&mut position, input, &mut watch),
            Some(_) => {
                effects.push(if before.over { Effect::Over } else { Effect::UnknownWord });
                None
            }
        };
        let log = watch.log;
        let answer = log.lines.first().map(|&line| &self.game.actions[line]).filter(|action| action.verb != 0);
        effects.extend(answer.map(|action| Effect::Action(one_line(&action.label(self.game)))));
        let texts = log.messages.iter().map(|&message| one_line(&self.game.messages[usize::from(message)]));
        effects.extend(texts.filter(|text| !text.is_empty()).map(Effect::Says));
        effects.extend(
            (command.is_none() || position.room != before.room).then(|| Effect::Room(self.place_name(position.room))),
        );
        let moved = self.game.item_numbers().filter(|&item| position.place(item) != before.place(item));
        effects.extend(moved.map(|item| Effect::Item(self.item_name(item), self.place_name(position.place(item)))));
        let flags = (0..32)
            .filter(|&flag| position.flag(flag) != before.flag(flag) && !self.names.helper_flags.contains(&flag));
        effects.extend(flags.map(|flag| Effect::Flag(self.flag_name(flag), position.flag(flag))));
        effects.extend_from_slice(&log.happened);
        effects
            .extend(ending.map(|ending| if self.win.endings.contains(&ending) { Effect::Wins } else { Effect::Ends }));
        PlayedTurn { position, ending, effects, log }
    }

    /// A move with the luck that some effects name, and then with every other luck.
    pub(super) fn outcomes(
        &self,
        before: &Position,
        command: Option<&str>,
        effects: &[Effect],
    ) -> impl Iterator<Item = PlayedTurn> {
        let mut most_rolls = 0;
        (0..).map_while(move |flips| {
            let turn =
                (flips < 1 << most_rolls).then(|| self.play(before, command, Rolls::Recorded(effects, flips)))?;
            most_rolls = turn.log.rolls.clamp(most_rolls, MOST_ROLLS);
            Some(turn)
        })
    }

    pub(super) fn place_name(&self, place: u8) -> String {
        match u16::from(place) {
            game::CARRIED => CARRIED.into(),
            game::NOWHERE => NOWHERE.into(),
            _ => name_or_number(&self.names.rooms, place),
        }
    }

    pub(super) fn item_name(&self, item: u8) -> String {
        name_or_number(&self.names.items, item)
    }

    pub(super) fn flag_name(&self, flag: i16) -> String {
        name_or_number(&self.names.flags, flag as u8)
    }
}

fn name_or_number(names: &[String], number: u8) -> String {
    let name = names.get(usize::from(number)).map(|name| one_line(name)).filter(|name| !name.is_empty());
    name.unwrap_or_else(|| number.to_string())
}
