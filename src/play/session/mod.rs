//! One game in progress on one machine.

mod hooks;
mod memory;
mod resuming;

use super::keys::key_codes;
use super::record::Activity;
use super::{Buttons, Collection, Descriptor, MemoryRange, MenuHooks, PlayError, Program, Turn, Words, letter};
use crate::beeb::{Config, Machine, Stop};
use crate::disc::Disc;
use crate::save::{SaveFormat, State, offset};
use resuming::Resuming;
use std::collections::VecDeque;

/// Five minutes, which is longer than any game's pauses.
const MOST_CYCLES_A_TURN: u64 = 600_000_000;
const MOST_PAGES_A_TURN: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Running,
    /// Waiting for a line: a command, the player's name or the choice of language.
    Prompt,
    PageWait,
    Halted(String),
}

/// What the next key is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Question {
    Language,
    Name,
    Command,
    Page,
}

#[derive(Clone)]
pub struct Session {
    machine: Machine,
    /// A collection's menu and the key to press there, until it has loaded the game.
    menu: Option<(MenuHooks, u8)>,
    side: usize,
    descriptor: Descriptor,
    program: Program,
    /// The address of the digit of the save slot last used, once that is known.
    save_slot: Option<u16>,
    language: usize,
    chosen_language: Option<u8>,
    stirring: u16,
    keys: VecDeque<u8>,
    question: Question,
    resuming: Option<Resuming>,
    /// The engine has asked the OS for a key, and we have not given it one.
    awaits_key: bool,
    activity: Activity,
    activity_began: u64,
    turn: Turn,
    unread_text: String,
    unread_lines: Vec<String>,
    view: String,
    /// Where the list of items starts in `view`.
    items_start: Option<usize>,
}

impl Session {
    /// As [`Self::boot`], for a game that nobody watches: nothing is drawn, and the disc takes no time.
    pub fn boot_headless(disc: Disc, game: Option<usize>, config: Config) -> Result<Self, PlayError> {
        let mut session = Self::boot(disc, game, config)?;
        session.machine.set_drawing(false);
        session.machine.set_instant_disc(true);
        Ok(session)
    }

    /// Powers on with the disc in the drive, and runs nothing yet. `game` is the one to choose from a collection's menu.
    pub fn boot(disc: Disc, game: Option<usize>, config: Config) -> Result<Self, PlayError> {
        let descriptor = Descriptor::of_game(&disc, game)?;
        let collected = Collection::on_disc(&disc).zip(game);
        let side = collected.as_ref().map_or(0, |(collection, game)| collection.games[*game].side.into());
        let menu = collected.map(|(collection, game)| (collection.hooks, letter(game) as u8));
        let best = config.model.best_program(descriptor.programs.iter().map(|program| program.model));
        let index = best.ok_or_else(|| PlayError::NeedsModel(Descriptor::least_model(&disc, game)))?;
        let program = descriptor.programs[index].clone();
        let save_slot = descriptor.details.as_ref().and_then(|details| details.save_slots.get(index)).copied();

        let mut session = Self {
            machine: Machine::booting(config, disc),
            menu,
            side,
            descriptor,
            program,
            save_slot,
            language: 0,
            chosen_language: None,
            stirring: 0,
            keys: VecDeque::new(),
            question: Question::Name,
            resuming: None,
            awaits_key: false,
            activity: Activity::Responding,
            activity_began: 0,
            turn: Turn::default(),
            unread_text: String::new(),
            unread_lines: Vec::new(),
            view: String::new(),
            items_start: None,
        };
        session.set_traps();
        Ok(session)
    }

    /// The engine takes its dice from timers, which read the same at every emulated boot. So, before the game starts,
    /// give this a random number; or the same one again, to replay. A disc that fixes its dice ignores it.
    pub fn stir_dice(&mut self, dice: u16) {
        self.stirring = dice;
    }

    /// Answers the disc's question before it is asked.
    pub fn choose_language(&mut self, code: &str) -> Result<(), PlayError> {
        let found = self.languages().position(|known| known.eq_ignore_ascii_case(code));
        self.chosen_language = Some(b'1'.wrapping_add(found.ok_or(PlayError::NoSuchLanguage)? as u8));
        Ok(())
    }

    /// Queues keys, which the engine gets as it asks for them.
    pub fn type_text(&mut self, text: &str) {
        self.keys.extend(text.chars().flat_map(key_codes));
    }

    /// Runs for at most `cycles`. It returns early when the engine starts to wait for a key and none is queued, and
    /// after each turn; but an engine that was waiting already is left to run, so that the screen catches up.
    pub fn advance(&mut self, cycles: u64) -> Status {
        let end = self.machine.cycles() + cycles;
        while self.machine.cycles() < end {
            self.give_key();
            match self.machine.run(end - self.machine.cycles()) {
                Stop::Elapsed => break,
                Stop::Halted(reason) => return Status::Halted(reason),
                Stop::Trap(address) => {
                    if self.reach(address) {
                        break;
                    }
                }
            }
        }
        self.give_key();
        match self.question {
            _ if !self.awaits_key => Status::Running,
            Question::Page => Status::PageWait,
            _ => Status::Prompt,
        }
    }

    /// Runs until a line is wanted, going past page waits.
    /// Gives what happened since the last line was entered, or since the boot.
    pub fn settle(&mut self) -> Result<Turn, PlayError> {
        self.run_to_prompt(MOST_CYCLES_A_TURN)?;
        let state = self.state();
        Ok(Turn { room: state.room, carried: state.carried(), ..self.turn.clone() })
    }

    fn run_to_prompt(&mut self, most_cycles: u64) -> Result<(), PlayError> {
        let end = self.machine.cycles() + most_cycles;
        let mut pages = 0;
        while !(self.awaits_key && self.keys.is_empty() && self.question != Question::Page) {
            if self.machine.cycles() >= end || pages > MOST_PAGES_A_TURN {
                return Err(PlayError::NoPrompt);
            }
            if self.awaits_key && self.keys.is_empty() {
                pages += 1;
                self.type_text(" ");
            }
            if let Status::Halted(reason) = self.advance(end - self.machine.cycles()) {
                return Err(PlayError::Halted(reason));
            }
        }
        Ok(())
    }

    /// Types a line, and runs until the next is wanted.
    pub fn turn(&mut self, line: &str) -> Result<Turn, PlayError> {
        self.settle()?;
        let asked_language = self.asks_language();
        self.type_text(line);
        if !asked_language {
            self.type_text("\n");
        }
        Ok(Turn { input: line.to_owned(), ..self.settle()? })
    }

    /// Runs until a command is wanted. Any questions on the way get the answer 1.
    pub fn reach_command_prompt(&mut self) -> Result<(), PlayError> {
        self.settle()?;
        for question in [Question::Language, Question::Name] {
            if self.question == question {
                self.turn("1")?;
            }
        }
        Ok(())
    }

    pub fn save_format(&self) -> SaveFormat {
        self.descriptor.save_format
    }

    pub fn state(&self) -> State {
        let save_format = &self.descriptor.save_format;
        let bytes: Vec<u8> = (0..save_format.size()).map(|at| self.peek(self.program.state, at)).collect();
        save_format.read(&bytes)
    }

    /// Which ways the room's window names. In the dark it names none.
    pub fn exits(&self) -> [bool; 6] {
        std::array::from_fn(|way| self.is_lit() && self.peek(self.program.exits, way) != 0)
    }

    /// Whether the room's window shows the room, and not the dark.
    pub fn is_lit(&self) -> bool {
        self.peek(self.program.shown_view, 0) == self.peek(self.program.state, offset::ROOM)
    }

    pub fn has_pictures(&self) -> bool {
        self.program.hooks.iter().any(|&(hook, _)| hook == super::Hook::Picture)
    }

    /// The text of the room's window, not wrapped.
    pub fn view(&self) -> &str {
        &self.view
    }

    /// The replies since the last call, without prompts or what was typed.
    pub fn take_text(&mut self) -> String {
        std::mem::take(&mut self.unread_text)
    }

    /// The lines entered since the last call, as the engine read them.
    pub fn take_lines(&mut self) -> Vec<String> {
        std::mem::take(&mut self.unread_lines)
    }

    /// The layout's marks for the actions that have fired since the last line.
    pub fn action_marks(&self) -> &[u32] {
        &self.turn.action_marks
    }

    /// The game is in a pause of its own, which is meant to be seen.
    pub fn is_pausing(&self) -> bool {
        self.activity == Activity::Pausing
    }

    fn asks_command(&self) -> bool {
        self.awaits_key && self.question == Question::Command
    }

    /// The disc's menu of languages is up. It takes one digit, with no RETURN.
    pub fn asks_language(&self) -> bool {
        self.awaits_key && self.question == Question::Language
    }

    pub fn title(&self) -> &str {
        &self.descriptor.title
    }

    pub fn languages(&self) -> impl Iterator<Item = &str> {
        self.descriptor.languages.iter().map(|language| language.code.as_str())
    }

    /// The code of the language in use.
    #[cfg(test)]
    pub fn language(&self) -> &str {
        self.languages().nth(self.language).unwrap_or_default()
    }

    pub fn button_words(&self) -> Option<&Buttons> {
        self.descriptor.languages.get(self.language).map(|language| &language.buttons)
    }

    /// The words to offer in the language in use. A disc from release 0.1.0 has none.
    pub fn words(&self) -> Option<&Words> {
        self.descriptor.details.as_ref()?.words.get(self.language)
    }

    pub fn descriptor(&self) -> &Descriptor {
        &self.descriptor
    }

    /// The side of the disc that has the game's saves.
    pub fn side(&self) -> usize {
        self.side
    }

    pub fn machine(&self) -> &Machine {
        &self.machine
    }

    pub fn machine_mut(&mut self) -> &mut Machine {
        &mut self.machine
    }

    fn give_key(&mut self) {
        if self.awaits_key {
            let answer = if self.question == Question::Language { self.chosen_language.take() } else { None };
            if self.resuming.is_some() && answer.is_none() && self.keys.is_empty() {
                self.type_text(self.question.any_answer());
            }
            if let Some(key) = answer.or_else(|| self.keys.pop_front()) {
                self.machine.type_byte(key);
                self.awaits_key = false;
            }
        }
    }

    fn peek(&self, address: u16, offset: usize) -> u8 {
        self.machine.peek(address.wrapping_add(offset as u16))
    }

    fn read(&self, span: MemoryRange) -> Vec<u8> {
        (0..span.length.into()).map(|at| self.peek(span.address, at)).collect()
    }

    fn write(&mut self, address: u16, bytes: &[u8]) {
        for (&byte, at) in bytes.iter().zip(0..) {
            self.machine.poke(address.wrapping_add(at), byte);
        }
    }
}
