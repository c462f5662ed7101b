//! Runs a painter's 6502 code on its own, in a Model B's memory map, to see what it draws and how long it takes.

use super::PainterKind;
use crate::beeb::{BareCpu, BareCpuError};
use crate::codec::picture::{Canvas, SCREEN_BYTES};
use crate::engine::{AsmSource, Assembly, AssemblyError};
use crate::game::art::Colour;
use crate::target::{MEMORY_TOP, Target, ZERO_PAGE};
use std::ops::Range;

/// What memory holds at first, so that a painter that counts on zeros is found out.
const JUNK: u8 = 0x5a;
/// Half a minute: far more than any record takes.
const MOST_CYCLES: u64 = 60_000_000;

/// What the engine gives a painter.
const CORE: &str = "
#bankdef zero_page { addr = ZERO_PAGE, size = ZERO_PAGE_SIZE }
#bankdef code { addr = ORIGIN, outp = 0 }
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
pub enum HarnessError {
    #[error(transparent)]
    Assembly(#[from] AssemblyError),
    #[error("the 6502 code did not finish drawing: {0}")]
    Run(#[from] BareCpuError),
    #[error("the 6502 code wrote outside the picture")]
    Stray,
}

#[derive(Clone)]
pub struct Harness {
    bare_cpu: BareCpu,
    program: Assembly,
    entry: u16,
    target: Target,
}

impl Harness {
    pub fn new(painter: &PainterKind) -> Result<Self, HarnessError> {
        let target = if *painter == PainterKind::Mosaics { Target::TELETEXT } else { Target::COLOUR };
        let mut source = AsmSource::default();
        source
            .constant("ZERO_PAGE", ZERO_PAGE.start)
            .constant("ZERO_PAGE_SIZE", ZERO_PAGE.len())
            .constant("ORIGIN", target.origin())
            .constant("PICTURE", target.picture())
            .constant("COLOUR_BYTES", COLOUR_BYTES);
        super::add_to(source.file("core", CORE), std::slice::from_ref(painter));
        let program = source.assemble()?;
        let mut bare_cpu = BareCpu::default();
        bare_cpu.memory.fill(JUNK);
        bare_cpu.load(target.origin() as u16, &program.bytes);
        Ok(Self { bare_cpu, entry: program.symbol(painter.entry()), program, target })
    }

    /// Draws a record over what is there, and gives the cycles that it took.
    pub fn paint(&mut self, record: &[u8]) -> Result<u64, HarnessError> {
        self.film(record, MOST_CYCLES, |_| {})
    }

    /// Like [`Self::paint`], with a look at the unfinished work every so many cycles.
    pub fn film(&mut self, record: &[u8], interval: u64, mut look: impl FnMut(&Self)) -> Result<u64, HarnessError> {
        let [address, end] = [self.target.end - record.len(), self.target.end].map(|address| address as u16);
        self.bare_cpu.load(address, record);
        self.bare_cpu.load(self.program.symbol("record"), &address.to_le_bytes());
        self.bare_cpu.load(self.program.symbol("record_end"), &end.to_le_bytes());
        let (before, start) = (self.bare_cpu.memory, self.bare_cpu.cycles);
        self.bare_cpu.enter(self.entry);
        loop {
            match self.bare_cpu.run_until(&[], interval) {
                Ok(_) => break,
                Err(BareCpuError::OutOfTime(_)) if self.bare_cpu.cycles - start < MOST_CYCLES => look(self),
                Err(error) => return Err(error.into()),
            }
        }
        let outside =
            [self.target.origin() + self.program.bytes.len()..self.picture().start, self.picture().end..before.len()];
        if outside.into_iter().any(|range| self.bare_cpu.memory[range.clone()] != before[range]) {
            return Err(HarnessError::Stray);
        }
        Ok(self.bare_cpu.cycles - start)
    }

    pub fn screen(&self) -> &[u8] {
        &self.bare_cpu.memory[self.picture()]
    }

    fn picture(&self) -> Range<usize> {
        self.target.picture()..MEMORY_TOP.min(self.target.picture() + SCREEN_BYTES)
    }

    /// The four-colour screen, in the colours that the painter has set for the top of it.
    pub fn canvas(&self) -> Canvas {
        Canvas::from_screen(self.screen(), std::array::from_fn(|logical| Colour::from_bbc(self.colours()[logical])))
    }

    /// The engine's `picture_colours`.
    pub fn colours(&self) -> &[u8] {
        &self.bare_cpu.memory[self.program.symbol("picture_colours").into()..][..COLOUR_BYTES]
    }
}
