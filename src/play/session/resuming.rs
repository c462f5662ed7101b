//! Going to a position: a save that is put straight into the engine's memory.

use super::{Question, Session};
use crate::play::{PlayError, Turn};
use crate::save::State;

const JSR_LENGTH: u16 = 3;
const STACK_PAGE: u16 = 0x100;
const CARRIED: u8 = 255;
/// Five seconds, which is time to fetch a picture too.
const MOST_CYCLES_A_VIEW: u64 = 10_000_000;

#[derive(Clone)]
pub(super) enum Resuming {
    /// This position goes in when the engine is next about to read a command.
    Due(Vec<u8>),
    /// It has gone in, and its room is being shown.
    Showing,
}

impl Session {
    /// A save of the game, followed by the player's name if it has one. `None` but at the prompt for a command.
    pub fn position(&self) -> Option<Vec<u8>> {
        self.asks_command()
            .then(|| [self.descriptor.save_format.write(&self.state()), self.read(self.program.player_name)].concat())
    }

    /// Goes to a position, or to a save from a disc, and runs until its room is shown.
    pub fn resume(&mut self, position: &[u8]) -> Result<(), PlayError> {
        self.place(position)?;
        self.settle().map(drop)
    }

    /// Sets the game on its way to a position, and answers any questions until it is there.
    /// Called before the first prompt, it leaves no empty command on the screen.
    pub fn place(&mut self, position: &[u8]) -> Result<(), PlayError> {
        self.save_format().open(self.save_format().split(position).0)?;
        self.resuming = Some(Resuming::Due(position.to_vec()));
        self.give_key();
        Ok(())
    }

    /// As [`Self::place`], with a command left on the screen that the engine does not carry out.
    pub fn place_after(&mut self, command: &str, position: &[u8]) -> Result<(), PlayError> {
        self.save_format().open(self.save_format().split(position).0)?;
        if self.asks_command() {
            self.type_text(&["\x15", command, "\n"].concat());
        }
        self.place(position)
    }

    /// What the room's window says in a room that is lit, and holds one item or none. This spoils the game in
    /// progress, so it is for a copy.
    pub fn describe(&mut self, room: u8, item: Option<u8>) -> Result<&str, PlayError> {
        let mut state = State { room, flags: 0, over: false, ..self.state() };
        for (number, place) in (0..=u8::MAX).zip(&mut state.items) {
            *place = if item == Some(number) { room } else { CARRIED };
        }
        self.place(&self.descriptor.save_format.write(&state))?;
        self.run_to_prompt(MOST_CYCLES_A_VIEW)?;
        Ok(&self.view)
    }

    /// A line that was typed on the way to a position is not for the game.
    pub(super) fn discard_command(&mut self) {
        if self.question == Question::Command {
            self.write(self.program.line, &[0]);
        }
    }

    /// Returns from the routine that the engine has just entered. It keeps the opening of a resumed game off the screen.
    pub(super) fn skip_routine(&mut self) {
        let stack = self.machine.cpu().s;
        let call = [1, 2].map(|depth| self.peek(STACK_PAGE, stack.wrapping_add(depth).into()));
        let cpu = self.machine.cpu_mut();
        (cpu.pc, cpu.s) = (u16::from_le_bytes(call).wrapping_add(1), stack.wrapping_add(2));
    }

    /// The engine is about to call its line editor for a command.
    pub(super) fn resume_at_prompt(&mut self) {
        let Some(Resuming::Due(position)) = self.resuming.take() else { return };
        let (save, name) = self.save_format().split(&position);
        self.write(self.program.state, save);
        self.write(self.program.undo_state, save);
        if name.len() == usize::from(self.program.player_name.length) {
            self.write(self.program.player_name.address, name);
        }
        // An empty line has the room shown again. Stepping over the call keeps that line off the screen.
        self.write(self.program.line, &[0]);
        let cpu = self.machine.cpu_mut();
        cpu.pc = cpu.pc.wrapping_add(JSR_LENGTH);
        (self.resuming, self.turn) = (Some(Resuming::Showing), Turn::default());
    }

    /// Whether what the engine prints belongs to a game that is about to be replaced.
    pub(super) fn awaits_position(&self) -> bool {
        matches!(self.resuming, Some(Resuming::Due(_)))
    }
}

impl Question {
    /// Keys that get past it. The name stays only if the position is from before the game asked for one.
    pub(super) fn any_answer(self) -> &'static str {
        match self {
            Self::Language => "1",
            Self::Name => "Player\n",
            // CTRL-U first clears whatever has been typed.
            Self::Command => "\x15\n",
            Self::Page => " ",
        }
    }
}
