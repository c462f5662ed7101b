//! Going to a position: a save that is put straight into the engine's memory.

use super::{Question, Session};
use crate::play::{PlayError, Turn};

const JSR_LENGTH: u16 = 3;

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
            .then(|| [self.descriptor.shape.write(&self.state()), self.read(self.program.player_name)].concat())
    }

    /// Goes to a position, or to a save from a disc, and runs until its room is shown.
    pub fn resume(&mut self, position: &[u8]) -> Result<(), PlayError> {
        self.place(position)?;
        self.settle().map(drop)
    }

    /// Sets the game on its way to a position, and answers any questions until it is there.
    /// Called before the first prompt, it leaves no empty command on the screen.
    pub fn place(&mut self, position: &[u8]) -> Result<(), PlayError> {
        self.descriptor.shape.open(self.split_position(position).0)?;
        self.resuming = Some(Resuming::Due(position.to_vec()));
        self.give_key();
        Ok(())
    }

    /// The engine is about to call its line editor for a command.
    pub(super) fn resume_at_prompt(&mut self) {
        let Some(Resuming::Due(position)) = self.resuming.take() else { return };
        let (save, name) = self.split_position(&position);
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

    fn split_position<'a>(&self, position: &'a [u8]) -> (&'a [u8], &'a [u8]) {
        position.split_at(self.descriptor.shape.size().min(position.len()))
    }
}

impl Question {
    /// Keys that get past it. Any name will do, since a position holds the real one.
    pub(super) fn any_answer(self) -> &'static str {
        match self {
            Self::Language => "1",
            Self::Name => "1\n",
            // CTRL-U first clears whatever has been typed.
            Self::Command => "\x15\n",
            Self::Page => " ",
        }
    }
}
