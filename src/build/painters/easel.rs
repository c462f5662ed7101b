//! Runs a painter's 6502 code on its own, to see what it draws and how long it takes.

use crate::beeb::{Rig, RigError};
use crate::engine::{AssemblyError, Program, Source};
use crate::game::art::Colour;
use crate::picture::{Canvas, SCREEN_BYTES};

const CODE: u16 = 0x1000;
const RECORD: u16 = 0x2ff3;
const PICTURE: u16 = 0x5000;
/// What memory holds at first, so that a painter that counts on zeros is found out.
const JUNK: u8 = 0x5a;
/// Half a minute: far more than any record takes.
const MOST_CYCLES: u64 = 60_000_000;

/// What the engine gives a painter.
const CORE: &str = "
#bankdef zero_page { addr = 0, size = 0x90 }
#bankdef code { addr = CODE, outp = 0 }
FILL_QUEUE = 0x100
#bank zero_page
record: #res 2
record_end: #res 2
picture_colours: #res COLOUR_BYTES
#bank code
hide_picture:
await_colours:
    rts
";
/// Four colours, and room for a change part of the way down.
const COLOUR_BYTES: usize = 7;

#[derive(Debug, thiserror::Error)]
pub enum EaselError {
    #[error(transparent)]
    Assembly(#[from] AssemblyError),
    #[error("the 6502 code did not finish drawing: {0}")]
    Run(#[from] RigError),
    #[error("the 6502 code wrote outside the picture")]
    Stray,
}

#[derive(Clone)]
pub struct Easel {
    rig: Rig,
    program: Program,
}

impl Easel {
    pub fn new(painters: &Source) -> Result<Self, EaselError> {
        let mut source = Source::default();
        source.constant("CODE", CODE).constant("PICTURE", PICTURE).constant("COLOUR_BYTES", COLOUR_BYTES);
        let program = source.file("core", CORE).include(painters).assemble()?;
        let mut rig = Rig::new();
        rig.memory.fill(JUNK);
        rig.load(CODE, &program.bytes);
        Ok(Self { rig, program })
    }

    /// The painter's size, with its tables.
    pub fn code_bytes(&self) -> usize {
        self.program.bytes.len() - 1
    }

    /// Draws a record over what is there, and gives the cycles that it took.
    pub fn paint(&mut self, entry: &str, record: &[u8]) -> Result<u64, EaselError> {
        self.film(entry, record, MOST_CYCLES, |_| {})
    }

    /// Like [`Self::paint`], with a look at the unfinished work every so many cycles.
    pub fn film(
        &mut self,
        entry: &str,
        record: &[u8],
        interval: u64,
        mut look: impl FnMut(&Self),
    ) -> Result<u64, EaselError> {
        self.rig.load(RECORD, record);
        self.rig.load(self.program.symbol("record"), &RECORD.to_le_bytes());
        self.rig.load(self.program.symbol("record_end"), &(RECORD + record.len() as u16).to_le_bytes());
        let (before, start) = (self.rig.memory, self.rig.cycles);
        self.rig.enter(self.program.symbol(entry));
        loop {
            match self.rig.run_until(&[], interval) {
                Ok(_) => break,
                Err(RigError::OutOfTime(_)) if self.rig.cycles - start < MOST_CYCLES => look(self),
                Err(error) => return Err(error.into()),
            }
        }
        let outside = [RECORD.into()..PICTURE.into(), usize::from(PICTURE) + SCREEN_BYTES..before.len()];
        if outside.into_iter().any(|range| self.rig.memory[range.clone()] != before[range]) {
            return Err(EaselError::Stray);
        }
        Ok(self.rig.cycles - start)
    }

    pub fn screen(&self) -> &[u8] {
        &self.rig.memory[PICTURE.into()..][..SCREEN_BYTES]
    }

    /// The four-colour screen, in the colours that the painter has set for the top of it.
    pub fn canvas(&self) -> Canvas {
        Canvas::from_screen(self.screen(), std::array::from_fn(|logical| Colour::from_bbc(self.colours()[logical])))
    }

    /// The engine's `picture_colours`.
    pub fn colours(&self) -> &[u8] {
        &self.rig.memory[self.program.symbol("picture_colours").into()..][..COLOUR_BYTES]
    }
}
