//! Runs a layout's 6502 reader on a bare processor, with a stand-in for the engine's core.

use crate::beeb::BareCpu;
use crate::codec::layout::{PackedData, StoredChain, StoredLine, Strings};
use crate::engine::layouts::{self, ActionMarks, Speedups};
use crate::engine::{AsmSource, Assembly};
use crate::game::{Command, Condition, DIRECTION_COUNT, Game, Op, Operand, Test};
use crate::tests::support::random_game::Dice;
use std::collections::BTreeSet;

const CODE: u16 = 0xe000;
/// Off a page boundary, as it will be in a real engine.
const LOGIC: u16 = 0x20c7;
const CYCLE_LIMIT: u64 = 20_000_000;
const CORE: &str = "
#bankdef zero_page { addr = 0x10, size = 32 }
#bankdef workspace { addr = 0x400, size = 0x100 }
#bankdef code { addr = ORIGIN, outp = 0 }
argument = 0x70
second_argument = 0x72
noun = 0x73
word_key = 0x80
exits = 0x90
put_char:
    rts
";

pub struct Reader<'a> {
    bare_cpu: Box<BareCpu>,
    program: Assembly,
    packed: &'a PackedData,
    marks: ActionMarks,
    word_length: usize,
    dice: Dice,
}

impl<'a> Reader<'a> {
    pub fn new(game: &Game, packed: &'a PackedData, language: usize, speedups: Speedups) -> Self {
        let text = LOGIC + packed.logic.len() as u16;
        let mut source = AsmSource::default();
        source
            .constant("ORIGIN", CODE)
            .constant("logic", LOGIC)
            .constant("text", text)
            .constant("WORD_LENGTH", game.word_length)
            .constant("DIRECTION_COUNT", DIRECTION_COUNT)
            .constant("ITEM_COUNT", game.items.len())
            .switch("WIDE_ARGUMENTS", game.has_wide_numbers())
            .file("core", CORE);
        layouts::add_to(&mut source, packed, speedups);
        let program = source.assemble().unwrap_or_else(|error| panic!("{error}"));
        let mut bare_cpu = Box::<BareCpu>::default();
        bare_cpu.memory[0x100..].fill(0xa5);
        bare_cpu.load(CODE, &program.bytes);
        bare_cpu.load(LOGIC, &packed.logic);
        bare_cpu.load(text, &packed.texts[language]);
        Self {
            marks: ActionMarks::trace(&program, packed),
            bare_cpu,
            program,
            packed,
            word_length: game.word_length.into(),
            dice: Dice(1),
        }
    }

    /// Checks all that was packed, and gives the size of the reader.
    pub fn assert_gives(mut self, language: usize) -> usize {
        let database = &self.packed.database;
        let strings = &database.languages[language];
        self.check_text(strings);
        self.check_words(strings);
        for (room, exits) in (0..=u8::MAX).zip(&database.exits) {
            self.call("load_exits", room);
            assert_eq!(&self.bytes("exits")[..exits.len()], exits, "room {room}");
        }
        for (routine, facts) in [("item_start", &database.item_starts), ("item_noun", &database.item_nouns)] {
            for (item, &fact) in (0..=u8::MAX).zip(facts) {
                self.bare_cpu.cpu.x = item;
                assert_eq!((self.call(routine, 0), self.bare_cpu.cpu.x), (fact, item), "{routine}");
            }
        }
        for is_thorough in [true, false] {
            self.check_automatic(is_thorough);
            for (verb, chains) in (0..=u8::MAX).zip(&database.actions).skip(1) {
                let nouns: BTreeSet<_> = chains.iter().map(|chain| chain.noun).chain([0, 1, 255]).collect();
                nouns.into_iter().for_each(|noun| self.check_command(verb, noun, chains, is_thorough));
            }
        }
        self.program.bytes.len()
    }

    fn bytes(&mut self, label: &str) -> &mut [u8] {
        &mut self.bare_cpu.memory[self.program.symbol(label).into()..]
    }

    fn call(&mut self, routine: &str, a: u8) -> u8 {
        self.bare_cpu.cpu.a = a;
        self.bare_cpu.cpu.carry = self.dice.one_in(2);
        self.bare_cpu
            .call(self.program.symbol(routine), CYCLE_LIMIT)
            .unwrap_or_else(|error| panic!("{routine}: {error}"));
        self.bare_cpu.cpu.a
    }

    /// For a routine that sets Z when it gives 0.
    fn call_for_code(&mut self, routine: &str) -> u8 {
        let code = self.call(routine, 0);
        assert_eq!(self.bare_cpu.cpu.zero(), code == 0, "{routine}");
        code
    }

    fn print(&mut self, routine: &str, number: u8) -> Vec<u8> {
        let (put_char, mut printed) = (self.program.symbol("put_char"), Vec::new());
        self.bare_cpu.cpu.a = number;
        self.bare_cpu.enter(self.program.symbol(routine));
        while self.bare_cpu.run_until(&[put_char], CYCLE_LIMIT).unwrap().is_some() {
            printed.push(self.bare_cpu.cpu.a);
            self.bare_cpu.step();
        }
        printed
    }

    fn check_text(&mut self, strings: &Strings) {
        let Strings { messages, rooms, items, phrases, .. } = strings;
        let kinds =
            [("print_message", messages), ("print_room", rooms), ("print_item", items), ("print_phrase", phrases)];
        for (routine, texts) in kinds {
            for (number, text) in (0..=u8::MAX).zip(texts) {
                assert_eq!(&self.print(routine, number), text, "{routine} {number}");
                // A cache may still hold one of the last few.
                let again = number.saturating_sub(self.dice.below(4) as u8);
                assert_eq!(self.print(routine, again), texts[usize::from(again)], "{routine} {again}, again");
            }
        }
    }

    fn check_words(&mut self, strings: &Strings) {
        let mut keys = vec![vec![], vec![b'!'], vec![b'~']];
        for word in strings.verbs.keys().chain(strings.nouns.keys()) {
            let shorter = &word[..word.len() - 1];
            keys.extend([word.clone(), shorter.to_vec(), [shorter, b"E"].concat(), [&word[..], b"S"].concat()]);
        }
        let length = self.word_length;
        for key in keys.iter().filter(|key| key.len() <= length) {
            for (routine, words) in [("find_verb", &strings.verbs), ("find_noun", &strings.nouns)] {
                self.bytes("word_key")[..=length].fill(0);
                self.bytes("word_key")[..key.len()].copy_from_slice(key);
                // A cache may answer the second time.
                let found = [(); 2].map(|()| self.call_for_code(routine));
                assert_eq!(found, [words.get(key).copied().unwrap_or(0); 2], "{routine} {key:?}");
            }
            let direction = |noun: u8| if usize::from(noun) <= DIRECTION_COUNT { noun } else { 0 };
            let noun = strings.nouns.get(key).copied().unwrap_or(0);
            assert_eq!(direction(self.call_for_code("find_direction")), direction(noun), "{key:?}");
        }
    }

    /// Unless it is thorough, it leaves lines half read, as the engine does.
    fn steps(&mut self, is_thorough: bool) -> usize {
        if is_thorough { usize::MAX } else { self.dice.below(10) }
    }

    fn check_automatic(&mut self, is_thorough: bool) {
        let lines: Vec<_> = self.packed.database.automatic_lines().collect();
        self.call("first_action", 0);
        for &(chance, line) in &lines {
            assert_eq!(
                (self.call("next_action", 0), self.bare_cpu.cpu.carry),
                (chance, false),
                "action {}",
                line.action
            );
            let steps = self.steps(is_thorough);
            self.check_line(line, steps);
        }
        self.call("next_action", 0);
        assert!(self.bare_cpu.cpu.carry, "there are too many automatic lines");

        let listed = 0..self.program.symbol("FIRST_TEST_COUNT") as u8;
        for number in listed.clone().rev().chain(listed.clone()).chain(listed.step_by(3)) {
            let (chance, line) = lines[usize::from(number)];
            assert_eq!(self.call("find_automatic", number), chance);
            let steps = self.steps(is_thorough);
            self.check_line(line, steps);
        }
    }

    fn next_action_for(&mut self, noun: u8) -> Option<u8> {
        let next = || Some(self.call("next_action", 0)).filter(|_| !self.bare_cpu.cpu.carry);
        std::iter::from_fn(next).find(|found| [0, noun].contains(found))
    }

    fn check_command(&mut self, verb: u8, noun: u8, chains: &[StoredChain], is_thorough: bool) {
        self.bytes("noun")[0] = noun;
        self.call("first_action", verb);
        for chain in chains.iter().filter(|chain| [0, noun].contains(&chain.noun)) {
            assert_eq!(self.next_action_for(noun), Some(chain.noun), "verb {verb}");
            for (place, line) in chain.lines.iter().enumerate() {
                let steps = self.steps(is_thorough);
                self.check_line(line, steps);
                if !is_thorough && self.dice.one_in(3) {
                    break;
                }
                self.call("next_follow_on", 0);
                assert_eq!(self.bare_cpu.cpu.carry, place + 1 == chain.lines.len(), "after action {}", line.action);
            }
        }
        assert_eq!(self.next_action_for(noun), None, "verb {verb} has too many actions");
    }

    fn check_line(&mut self, line: &StoredLine, steps: usize) {
        for condition in line.conditions.iter().map(Some).chain([None]).take(steps) {
            assert_eq!(self.next_condition().as_ref(), condition, "action {}", line.action);
            self.disturb();
        }
        let Some(steps) = steps.checked_sub(line.conditions.len() + 1) else { return };
        let length = self.program.symbol("ACTION_MARK_BYTES").into();
        let mark = self.bytes("action_mark")[..length].iter().rfold(0, |mark, &byte| mark << 8 | u32::from(byte));
        assert_eq!(self.marks.action(mark), Some(line.action));
        for command in line.commands.iter().map(Some).chain([None]).take(steps) {
            assert_eq!(self.next_command().as_ref(), command, "action {}", line.action);
            self.disturb();
        }
    }

    /// Does some of what the engine may do in the middle of a line.
    fn disturb(&mut self) {
        match self.dice.below(12) {
            0 => _ = self.print("print_phrase", 1),
            1 => _ = self.call("find_noun", 0),
            2 => _ = self.call("load_exits", 0),
            3 => self.bytes("argument")[0] ^= 0xff,
            _ => {}
        }
    }

    fn operands(&mut self, kinds: &[Operand]) -> [i16; 2] {
        let [low, high] = [0, 1].map(|at| self.bytes("argument")[at]);
        let first = i16::from_le_bytes([low, if kinds == [Operand::Number] { high } else { 0 }]);
        let second = self.bytes("second_argument")[0].into();
        [if kinds.is_empty() { 0 } else { first }, if kinds.len() == 2 { second } else { 0 }]
    }

    fn next_condition(&mut self) -> Option<Condition> {
        let code = self.call_for_code("next_condition");
        let test = (code != 0).then(|| Test::from_code(code).unwrap())?;
        Some(Condition { test, argument: self.operands(test.operands())[0] })
    }

    fn next_command(&mut self) -> Option<Command> {
        let code = self.call_for_code("next_command");
        let op = (code != 0).then(|| Op::from_code(code).unwrap())?;
        Some(Command { op, operands: self.operands(op.operands()) })
    }
}
