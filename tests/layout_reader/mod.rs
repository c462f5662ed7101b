//! Runs a layout's 6502 reader on a bare processor, with a stand-in for the engine's core.

use crate::random_game::Dice;
use beebsaga::beeb::Rig;
use beebsaga::engine::{Program, Source};
use beebsaga::game::{Command, Condition, Game, Op, Operand, Test};
use beebsaga::pack::layout::{Chain, Database, Line, Packed, Strings};

const CODE: u16 = 0x1000;
/// Off a page boundary, as it will be in a real engine.
const LOGIC: u16 = 0x20c7;
const CYCLE_LIMIT: u64 = 20_000_000;
/// Its `put_char` prints phrase 0 in the middle of a string once `countdown` runs out, as a page wait does.
const CORE: &str = "
#bankdef zero_page { addr = 0x10, size = 24 }
#bankdef workspace { addr = 0x400, size = 0x100 }
#bankdef code { addr = CODE, outp = 0 }
argument = 0x70
second_argument = 0x72
countdown = 0x73
word_key = 0x80
exits = 0x90
put_char:
    dec countdown
    bne .done
    txa
    pha
    tya
    pha
    lda #0
    jsr print_phrase
    pla
    tay
    pla
    tax
.done:
    rts
reader:
";

pub struct Reader<'a> {
    rig: Box<Rig>,
    program: Program,
    packed: &'a Packed,
    word_length: usize,
    dice: Dice,
}

impl<'a> Reader<'a> {
    pub fn new(game: &Game, packed: &'a Packed, language: usize) -> Self {
        let text = LOGIC + packed.logic.len() as u16;
        let program = Source::default()
            .constant("CODE", CODE)
            .constant("logic", LOGIC)
            .constant("text", text)
            .constant("WORD_LENGTH", game.word_length)
            .constant("ITEM_COUNT", game.items.len())
            .switch("WIDE_ARGUMENTS", game.operands(Operand::Number).any(|number| u8::try_from(number).is_err()))
            .file("core", CORE)
            .include(&packed.source)
            .assemble()
            .unwrap_or_else(|error| panic!("{error}"));
        let mut rig = Box::new(Rig::new());
        rig.memory[0x100..].fill(0xa5);
        rig.load(CODE, &program.bytes);
        rig.load(LOGIC, &packed.logic);
        rig.load(text, &packed.texts[language]);
        Self { rig, program, packed, word_length: game.word_length.into(), dice: Dice(1) }
    }

    pub fn code_bytes(&self) -> usize {
        self.program.bytes.len() - usize::from(self.program.symbol("reader") - CODE)
    }

    pub fn assert_gives(&mut self, database: &Database, language: usize) {
        let strings = &database.languages[language];
        self.check_text(strings);
        self.check_words(strings);
        for (room, exits) in (0..=u8::MAX).zip(&database.exits) {
            self.call("load_exits", room);
            assert_eq!(&self.bytes("exits")[..exits.len()], exits, "room {room}");
        }
        for (routine, facts) in [("item_start", &database.item_starts), ("item_noun", &database.item_nouns)] {
            for (item, &fact) in (0..=u8::MAX).zip(facts) {
                self.rig.cpu.x = item;
                assert_eq!((self.call(routine, 0), self.rig.cpu.x), (fact, item), "{routine}");
            }
        }
        for is_thorough in [true, false] {
            for (verb, chains) in (0..=u8::MAX).zip(&database.actions) {
                self.check_verb(verb, chains, is_thorough);
            }
        }
    }

    fn bytes(&mut self, label: &str) -> &mut [u8] {
        &mut self.rig.memory[self.program.symbol(label).into()..]
    }

    fn call(&mut self, routine: &str, a: u8) -> u8 {
        self.rig.cpu.a = a;
        self.rig.cpu.carry = self.dice.one_in(2);
        self.rig.call(self.program.symbol(routine), CYCLE_LIMIT).unwrap_or_else(|error| panic!("{routine}: {error}"));
        self.rig.cpu.a
    }

    /// For a routine that sets Z when it gives 0.
    fn call_for_code(&mut self, routine: &str) -> u8 {
        let code = self.call(routine, 0);
        assert_eq!(self.rig.cpu.zero(), code == 0, "{routine}");
        code
    }

    /// `interrupted_at` counts characters from 1, and 0 is never.
    fn print(&mut self, routine: &str, number: u8, interrupted_at: usize) -> Vec<u8> {
        let (put_char, mut printed) = (self.program.symbol("put_char"), Vec::new());
        self.rig.cpu.a = number;
        self.rig.enter(self.program.symbol(routine));
        while self.rig.run_until(&[put_char], CYCLE_LIMIT).unwrap().is_some() {
            printed.push(self.rig.cpu.a);
            self.bytes("countdown")[0] = u8::from(printed.len() == interrupted_at);
            self.rig.step();
        }
        printed
    }

    fn check_text(&mut self, strings: &Strings) {
        let Strings { messages, rooms, items, phrases, .. } = strings;
        let kinds =
            [("print_message", messages), ("print_room", rooms), ("print_item", items), ("print_phrase", phrases)];
        for (routine, texts) in kinds {
            for (number, text) in (0..=u8::MAX).zip(texts) {
                assert_eq!(&self.print(routine, number, 0), text, "{routine} {number}");
                let at = self.dice.below(text.len() + 1);
                if at > 0 {
                    let expected = [&text[..at], &phrases[0], &text[at..]].concat();
                    assert_eq!(self.print(routine, number, at), expected, "{routine} {number}, interrupted");
                }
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
                assert_eq!(self.call_for_code(routine), words.get(key).copied().unwrap_or(0), "{routine} {key:?}");
            }
        }
    }

    /// Unless it is thorough, it leaves lines and chains half read, as the engine does.
    fn check_verb(&mut self, verb: u8, chains: &[Chain], is_thorough: bool) {
        self.call("first_action", verb);
        for chain in chains {
            assert_eq!((self.call("next_action", 0), self.rig.cpu.carry), (chain.noun, false), "verb {verb}");
            for (place, line) in chain.lines.iter().enumerate() {
                let steps = if is_thorough { usize::MAX } else { self.dice.below(10) };
                self.check_line(line, steps);
                if !is_thorough && self.dice.one_in(3) {
                    break;
                }
                self.call("next_follow_on", 0);
                assert_eq!(self.rig.cpu.carry, place + 1 == chain.lines.len(), "after action {}", line.action);
            }
        }
        self.call("next_action", 0);
        assert!(self.rig.cpu.carry, "verb {verb} has too many actions");
    }

    fn check_line(&mut self, line: &Line, steps: usize) {
        for condition in line.conditions.iter().map(Some).chain([None]).take(steps) {
            assert_eq!(self.next_condition().as_ref(), condition, "action {}", line.action);
            self.disturb();
        }
        let Some(steps) = steps.checked_sub(line.conditions.len() + 1) else { return };
        assert_eq!(self.packed.action_marks.find(self.bytes("action_mark"), LOGIC), Some(line.action));
        for command in line.commands.iter().map(Some).chain([None]).take(steps) {
            assert_eq!(self.next_command().as_ref(), command, "action {}", line.action);
            self.disturb();
        }
    }

    /// Does some of what the engine may do in the middle of a line.
    fn disturb(&mut self) {
        match self.dice.below(12) {
            0 => _ = self.print("print_phrase", 1, 1),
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
