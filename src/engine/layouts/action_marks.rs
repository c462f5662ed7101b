//! Tells which action is firing from the reader's place in the actions, by running the reader through them all.

use crate::beeb::BareCpu;
use crate::codec::layout::{PackedData, StoredChain, StoredLine};
use crate::engine::Assembly;
use crate::ordering::Gather;
use std::collections::{BTreeMap, BTreeSet};

/// Far more than the reader takes to pass all of one verb's actions.
const MOST_CYCLES: u64 = 20_000_000;

/// A mark is the bytes at `action_mark` once a line's conditions have ended, lowest first.
#[derive(Clone, Debug, Default)]
pub struct ActionMarks(BTreeMap<u32, usize>);

impl ActionMarks {
    /// `engine` holds the reader of `packed`.
    pub fn trace(engine: &Assembly, packed: &PackedData) -> Self {
        let mut tracer = Tracer { engine, bare_cpu: Box::default(), marks: Self::default() };
        tracer.bare_cpu.load(engine.symbol("ORIGIN"), &engine.bytes);
        tracer.bare_cpu.load(engine.symbol("logic"), &packed.logic);
        tracer.bare_cpu.load(engine.symbol("text"), &packed.texts[0]);

        tracer.call("first_action", 0);
        for (_, line) in packed.database.automatic_lines() {
            tracer.call("next_action", 0);
            tracer.mark(line);
        }
        for (verb, chains) in (0..=u8::MAX).zip(&packed.database.actions).skip(1) {
            // An action for any noun may be stored several times, beside those for some of the other nouns.
            let nouns: BTreeSet<_> = chains.iter().map(|chain| chain.noun).gather();
            nouns.into_iter().for_each(|noun| tracer.trace_command(verb, noun, chains));
        }
        tracer.marks
    }

    /// The number of the game's action.
    pub fn action(&self, mark: u32) -> Option<usize> {
        self.0.get(&mark).copied()
    }
}

struct Tracer<'a> {
    engine: &'a Assembly,
    bare_cpu: Box<BareCpu>,
    marks: ActionMarks,
}

impl Tracer<'_> {
    fn call(&mut self, routine: &str, a: u8) -> u8 {
        self.bare_cpu.cpu.a = a;
        self.bare_cpu.call(self.engine.symbol(routine), MOST_CYCLES).expect("the reader returns");
        self.bare_cpu.cpu.a
    }

    fn trace_command(&mut self, verb: u8, noun: u8, chains: &[StoredChain]) {
        self.bare_cpu.load(self.engine.symbol("noun"), &[noun]);
        self.call("first_action", verb);
        for chain in chains.iter().filter(|chain| [0, noun].contains(&chain.noun)) {
            while self.call("next_action", 0) != chain.noun && !self.bare_cpu.cpu.carry {}
            for line in &chain.lines {
                self.mark(line);
                self.call("next_follow_on", 0);
            }
        }
    }

    fn mark(&mut self, line: &StoredLine) {
        while self.call("next_condition", 0) != 0 {}
        let [start, length] = ["action_mark", "ACTION_MARK_BYTES"].map(|name| usize::from(self.engine.symbol(name)));
        let mark = self.bare_cpu.memory[start..][..length].iter().rfold(0, |mark, &byte| mark << 8 | u32::from(byte));
        self.marks.0.insert(mark, line.action);
    }
}
