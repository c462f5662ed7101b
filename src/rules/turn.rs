//! The round of a turn: the player's command, the lamp, then the automatic actions.

use super::{CERTAIN, Chain, Input, Position, Rules};
use crate::game::{self, Command, Condition, DARK_FLAG, DROP, GET, GO, LAMP_SPENT_FLAG, Lamp, Op, Test};
use serde::{Deserialize, Serialize};
use std::ops::ControlFlow::{self, Break, Continue};

const CARRIED: u8 = game::CARRIED as u8;
const NOWHERE: u8 = game::NOWHERE as u8;
const LAMP: u8 = game::LAMP as u8;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ending {
    /// The line that ended it.
    pub action: usize,
    /// It scored, and found every treasure stored.
    pub full_score: bool,
}

/// Watches a turn, and may overrule the dice. `()` does neither.
pub trait Observer {
    /// A line's conditions hold, and its commands are about to run.
    fn fires(&mut self, _action: usize) {}

    fn says(&mut self, _message: u8) {}

    /// A line is abandoned, since it takes something and the hands are full.
    fn is_overloaded(&mut self) {}

    /// The conditions of an action that has a chance hold. Gives whether it fires.
    fn luck(&mut self, _action: usize, rolled: bool) -> bool {
        rolled
    }
}

impl Observer for () {}

/// Lists the lines that fire.
impl Observer for Vec<usize> {
    fn fires(&mut self, action: usize) {
        self.push(action);
    }
}

impl Rules {
    /// Plays the opening turn, on a [`blank`](Self::blank) position.
    pub fn open(&self, position: &mut Position, observer: &mut impl Observer) -> Option<Ending> {
        TurnInPlay { rules: self, position, observer }.automatic_actions().break_value()
    }

    /// Plays one turn, and gives the ending if it ends the game. Nothing happens in a game that is over.
    pub fn step(&self, position: &mut Position, input: Input, observer: &mut impl Observer) -> Option<Ending> {
        if position.over {
            return None;
        }
        TurnInPlay { rules: self, position, observer }.play(input).break_value()
    }

    /// Plays some moves, and gives where they lead.
    pub fn play(&self, start: &Position, moves: &[Input]) -> (Position, Option<Ending>) {
        let mut position = start.clone();
        let ending = moves.iter().find_map(|&input| self.step(&mut position, input, &mut ()));
        (position, ending)
    }

    /// How many of some moves it takes to end the game, if they end it in one of these ways.
    pub fn moves_to_end(&self, start: &Position, moves: &[Input], endings: &[Ending]) -> Option<usize> {
        let mut position = start.clone();
        let step = |(count, &input)| Some((count, self.step(&mut position, input, &mut ())?));
        let (count, ending) = (1..).zip(moves).find_map(step)?;
        endings.contains(&ending).then_some(count)
    }

    /// Whether all of an action's conditions hold.
    #[inline]
    pub fn is_ready(&self, position: &Position, action: usize) -> bool {
        let line = &self.lines[action];
        position.flags & line.flags_set == line.flags_set
            && position.flags & line.flags_clear == 0
            && line.conditions.iter().all(|&condition| self.holds(position, condition))
    }

    #[inline]
    pub fn holds(&self, position: &Position, Condition { test, argument }: Condition) -> bool {
        let item = argument as u8;
        let (place, room, counter) = (position.place(item), position.room, position.counters[0]);
        match test {
            Test::Carried => place == CARRIED,
            Test::NotCarried => place != CARRIED,
            Test::Here => place == room,
            Test::NotHere => place != room,
            Test::Present => position.is_present(item),
            Test::NotPresent => !position.is_present(item),
            Test::At => argument == i16::from(room),
            Test::NotAt => argument != i16::from(room),
            Test::FlagSet => position.flag(argument),
            Test::FlagClear => !position.flag(argument),
            Test::Loaded => position.load > 0,
            Test::EmptyHanded => position.load == 0,
            Test::InPlay => place != NOWHERE,
            Test::OutOfPlay => place == NOWHERE,
            Test::Unmoved => place == self.blank.place(item),
            Test::Moved => place != self.blank.place(item),
            Test::CounterAtMost => counter <= argument,
            Test::CounterAbove => counter > argument,
            Test::CounterIs => counter == argument,
        }
    }
}

struct TurnInPlay<'a, O> {
    rules: &'a Rules,
    position: &'a mut Position,
    observer: &'a mut O,
}

impl<O: Observer> TurnInPlay<'_, O> {
    fn play(&mut self, input: Input) -> ControlFlow<Ending> {
        self.obey(input)?;
        self.burn_lamp();
        self.automatic_actions()
    }

    fn obey(&mut self, input @ Input { verb, noun }: Input) -> ControlFlow<Ending> {
        if let Some(direction) = input.direction() {
            self.walk(direction);
        } else if noun == Input::ALL {
            self.carry_all(verb)?;
        } else if (verb, noun) != (GO, 0) && !self.player_actions(verb, noun)? && matches!(verb, GET | DROP) {
            let (from, _) = self.ends(verb);
            let named = self.rules.lexicon.items_named(noun);
            if let Some(&item) = named.iter().find(|&&item| self.position.place(item) == from) {
                self.carry(verb, item);
            }
        }
        Continue(())
    }

    fn walk(&mut self, direction: usize) {
        match self.rules.exits[usize::from(self.position.room)][direction] {
            NOWHERE if self.position.is_dark() => self.die(),
            NOWHERE => {}
            room => self.position.room = room,
        }
    }

    fn die(&mut self) {
        self.position.set_flag(DARK_FLAG, false);
        self.position.room = (self.rules.exits.len() - 1) as u8;
    }

    /// Where GET or DROP finds an item, and where it leaves it.
    fn ends(&self, verb: u16) -> (u8, u8) {
        if verb == GET { (self.position.room, CARRIED) } else { (CARRIED, self.position.room) }
    }

    /// Gives false if the hands are too full.
    fn carry(&mut self, verb: u16, item: u8) -> bool {
        let has_room = verb == DROP || !self.rules.hands_are_full(self.position);
        if has_room {
            self.position.put(item, self.ends(verb).1);
        }
        has_room
    }

    fn carry_all(&mut self, verb: u16) -> ControlFlow<Ending> {
        if verb == GET && self.position.is_dark() {
            return Continue(());
        }
        let (from, _) = self.ends(verb);
        for item in (0..=u8::MAX).take(self.rules.item_count) {
            if let Some(noun) = self.rules.lexicon.noun_of(item).filter(|_| self.position.place(item) == from)
                && !self.player_actions(verb, noun)?
                && !self.carry(verb, item)
            {
                break;
            }
        }
        Continue(())
    }

    /// Gives whether one fired.
    fn player_actions(&mut self, verb: u16, noun: u16) -> ControlFlow<Ending, bool> {
        let mut called = self.rules.called(Input { verb, noun });
        let Some(chain) = called.find(|chain| self.rules.is_ready(self.position, chain.lines.start)) else {
            return Continue(false);
        };
        self.run_chain(chain)?;
        Continue(true)
    }

    fn automatic_actions(&mut self) -> ControlFlow<Ending> {
        for chain in self.rules.chains(0) {
            let rolled = (chain.noun < CERTAIN).then(|| self.position.roll(chain.noun));
            if self.rules.is_ready(self.position, chain.lines.start)
                && rolled.is_none_or(|rolled| self.observer.luck(chain.lines.start, rolled))
            {
                self.run_chain(chain)?;
            }
        }
        Continue(())
    }

    /// The first line's conditions hold.
    fn run_chain(&mut self, chain: &Chain) -> ControlFlow<Ending> {
        for action in chain.lines.clone() {
            if action != chain.lines.start && !self.rules.is_ready(self.position, action) {
                continue;
            }
            self.observer.fires(action);
            for &command in &self.rules.lines[action].commands {
                if command.op == Op::Take && self.rules.hands_are_full(self.position) {
                    self.observer.is_overloaded();
                    return Continue(());
                }
                if command.op == Op::GameOver || command.op == Op::Score && self.has_full_score() {
                    self.position.over = true;
                    return Break(Ending { action, full_score: command.op == Op::Score });
                }
                self.execute(command);
            }
        }
        Continue(())
    }

    fn has_full_score(&self) -> bool {
        self.rules.treasure_count > 0 && self.rules.stored_treasures(self.position) == self.rules.treasure_count
    }

    #[inline]
    fn execute(&mut self, Command { op, operands: [number, second] }: Command) {
        let position = &mut *self.position;
        let (first, second, counter) = (number as u8, second as u8, position.counters[0]);
        let less = |amount| counter.checked_sub(amount).map_or(-1, |left| left.max(-1));
        match op {
            Op::Say => self.observer.says(first),
            Op::Take | Op::ForceTake => position.put(first, CARRIED),
            Op::Drop => position.put(first, position.room),
            Op::Destroy => position.put(first, NOWHERE),
            Op::Put => position.put(first, second),
            Op::PutWith => position.put(first, position.place(second)),
            Op::Swap => {
                let place = position.place(first);
                position.put(first, position.place(second));
                position.put(second, place);
            }
            Op::GoTo => position.room = first,
            Op::Die => self.die(),
            Op::SwapRoom => std::mem::swap(&mut position.room, &mut position.spare_rooms[0]),
            Op::SwapSpareRoom => std::mem::swap(&mut position.room, &mut position.spare_rooms[1 + usize::from(first)]),
            Op::SetFlag | Op::ClearFlag => position.set_flag(number, op == Op::SetFlag),
            Op::SetFlagZero | Op::ClearFlagZero => position.set_flag(0, op == Op::SetFlagZero),
            Op::SetDark | Op::ClearDark => position.set_flag(DARK_FLAG, op == Op::SetDark),
            Op::Refill => {
                position.light = self.rules.blank.light;
                position.set_flag(LAMP_SPENT_FLAG, false);
                position.put(LAMP, CARRIED);
            }
            Op::SetCounter => position.counters[0] = number,
            Op::Add => position.counters[0] = counter.checked_add(number).unwrap_or(i16::MAX),
            Op::Subtract => position.counters[0] = less(number),
            Op::Decrement => position.counters[0] = less(1),
            Op::SwapCounter => position.counters.swap(0, 1 + usize::from(first)),
            _ => {}
        }
    }

    fn burn_lamp(&mut self) {
        let position = &mut *self.position;
        if !self.rules.lamp_burns || position.place(LAMP) == NOWHERE || position.light == -1 {
            return;
        }
        position.light = position.light.wrapping_sub(1);
        if position.light < 1 {
            position.set_flag(LAMP_SPENT_FLAG, true);
            if self.rules.lamp == Lamp::Removed {
                position.put(LAMP, NOWHERE);
            }
        }
    }
}
