//! The rules of play: which parts a game needs, and the constants and tables that they take from it.

use super::{AsmSource, asm_files, snake_case};
use crate::codec::{low_and_high, save_format};
use crate::game::language::{BuiltIn, Phrase};
use crate::game::{CARRIED, Command, DARK_FLAG, DIRECTION_COUNT, Game, LAMP, LAMP_SPENT_FLAG, Lamp, NOWHERE, Op, Test};
use std::num::NonZeroU16;

/// The tests that have a routine in `actions.asm`. It decides the opposite test too.
const TEST_ROUTINES: [Test; 10] = {
    use Test::*;
    [Present, Carried, Here, At, OutOfPlay, FlagClear, Unmoved, CounterIs, CounterAtMost, EmptyHanded]
};

/// The rules as one game uses them.
pub struct UsedRules<'a> {
    pub game: &'a Game,
    pub seed: Option<NonZeroU16>,
    /// The display shows the game's pictures.
    pub pictures: bool,
}

impl UsedRules<'_> {
    /// The engine's messages that the rules can print. The directions come first.
    pub fn phrases(&self) -> Vec<Phrase> {
        use Phrase::*;
        let uses = |op| self.game.uses(op);
        let needs = |built_in: BuiltIn| built_in.is_needed(self.game);
        let groups: [(bool, &[Phrase]); 15] = [
            (true, &Phrase::DIRECTIONS),
            (true, &[Exits, NoExits, AlsoSee, Done, NoWay, GameOver]),
            (true, &[UnknownWord, NeedDirection, CannotYet, NotUnderstood, What, Stopped]),
            (true, &[CannotSee, CannotTake, HaveIt, NotCarrying, NothingTaken, NothingDropped]),
            (true, &[Guide, Verbs, Help, NothingToUndo, EmptySlot, NoSuchSave]),
            (needs(BuiltIn::Wait), &[TimePasses]),
            (self.can_be_dark(), &[TooDark, DangerousInDark, BrokeNeck, ItIsDark]),
            (self.carry_limit().is_some(), &[TooMuch]),
            (self.carry_limit().is_some() && uses(Op::Take), &[TakeRefused]),
            (self.game.lamp_burns(), &[LightOut, LightDim]),
            (uses(Op::Die), &[Dead]),
            (uses(Op::Inventory) || needs(BuiltIn::Inventory), &[Carrying, Nothing]),
            (uses(Op::Score), &[Score]),
            (uses(Op::Score) && self.game.treasure_count > 0, &[WellDone]),
            (self.pictures, &[PicturesHelp]),
        ];
        groups.into_iter().filter(|&(wanted, _)| wanted).flat_map(|(_, phrases)| phrases).copied().collect()
    }

    /// `phrases` are all that the layout holds. `quick` spends some bytes to save cycles.
    pub fn add_to(&self, source: &mut AsmSource, phrases: &[Phrase], quick: bool) {
        let game = self.game;
        let mut number = 0;
        for &phrase in phrases {
            source.constant(&format!("PHRASE_{}", snake_case(phrase).to_uppercase()), number);
            number += phrase.pieces();
        }
        for &op in Op::ALL {
            source.switch(&format!("USES_{}", snake_case(op).to_uppercase()), game.uses(op));
        }
        for built_in in BuiltIn::ALL {
            source.switch(&format!("BUILT_IN_{}", snake_case(built_in).to_uppercase()), built_in.is_needed(game));
        }
        source
            .constant("NOWHERE", NOWHERE)
            .constant("CARRIED", CARRIED)
            .constant("LAMP", LAMP)
            .constant("DARK_FLAG", DARK_FLAG)
            .constant("LAMP_SPENT_FLAG", LAMP_SPENT_FLAG)
            .constant("DIRECTION_COUNT", DIRECTION_COUNT)
            .constant("WORD_LENGTH", game.word_length)
            .constant("ITEM_COUNT", game.items.len())
            .constant("LAST_ROOM", game.rooms.len() - 1)
            .constant("START_ROOM", game.start_room)
            .constant("LIGHT_TIME", game.light_time.cast_unsigned())
            .constant("SEED", self.seed.map_or(0, NonZeroU16::get))
            .constant("CARRY_LIMIT", self.carry_limit().unwrap_or(0))
            .switch("CARRY_LIMITED", self.carry_limit().is_some())
            .switch("CAN_BE_DARK", self.can_be_dark())
            .switch("LAMP_BURNS", self.game.lamp_burns())
            .switch("LAMP_REMOVED", game.facts.lamp == Lamp::Removed)
            .switch("ROLLS_DICE", game.rolls_dice())
            .switch("FRESH_LUCK", game.rolls_dice() && self.seed.is_none())
            .switch("JOINS_MESSAGES", game.facts.joins_messages)
            .switch("QUICK", quick)
            .switch("WIDE_ARGUMENTS", game.has_wide_numbers());
        asm_files!(source, "rules/zero_page.asm", "rules/turn.asm", "rules/own_words.asm", "rules/obey.asm");
        asm_files!(source, "rules/carry.asm", "rules/actions.asm", "rules/commands.asm", "rules/numbers.asm");
        asm_files!(source, "rules/view.asm", "rules/undo.asm");
        asm_files!(source, "rules/saves.asm")
            .file("save_name", format!("SAVE_NAME = {:?}", save_format(game).file_stem()));
        if quick && game.rolls_dice() {
            let remainders = |unit: u32| (0..16).map(|nibble| (nibble * unit % 100) as u8).collect::<Vec<_>>();
            source.table("remainders_of_256", &remainders(256)).table("remainders_of_4096", &remainders(4096));
        }
        self.add_test_table(source);
        self.add_command_table(source);
        if game.uses(Op::Score) {
            self.add_score_tables(source);
        }
    }

    /// A limit that cannot be reached is none.
    fn carry_limit(&self) -> Option<u16> {
        self.game.carry_limit.filter(|&limit| usize::from(limit) <= self.game.items.len())
    }

    fn can_be_dark(&self) -> bool {
        let darkens = |command: &Command| command.op == Op::SetFlag && command.operands[0] == DARK_FLAG;
        self.game.uses(Op::SetDark) || self.game.commands().any(darkens)
    }

    fn add_test_table(&self, source: &mut AsmSource) {
        let overlays = self.game.art.overlays.iter().filter(|_| self.pictures).flat_map(|overlay| &overlay.conditions);
        let mut used: Vec<Test> = self.game.conditions().chain(overlays).map(|condition| condition.test).collect();
        // An overlay may be given this test, to tell its room from others with the same picture.
        used.push(Test::At);
        let mut entries = vec!["0".to_owned(); used.iter().max().map_or(0, |&last| last as usize)];
        for test in TEST_ROUTINES {
            let routine = snake_case(test);
            let senses =
                [Some(test), test.opposite()].into_iter().flatten().zip(0..).filter(|(test, _)| used.contains(test));
            let mut is_used = false;
            for (test, is_opposite) in senses {
                entries[test as usize - 1] = format!("(test_{routine} - tests) * 2 + {is_opposite}");
                is_used = true;
            }
            source.switch(&format!("TESTS_{}", routine.to_uppercase()), is_used);
        }
        source.file("test_table", byte_table("test_table", &entries));
    }

    fn add_command_table(&self, source: &mut AsmSource) {
        let shows_close_ups = self.pictures && !self.game.art.close_ups.is_empty();
        let does_something = |op: Op| op != Op::Look && (op != Op::Picture || shows_close_ups);
        let last = self.game.commands().map(|command| command.op as u8).max().unwrap_or(0);
        let entry = |code| match Op::from_code(code).filter(|&op| self.game.uses(op) && does_something(op)) {
            Some(op) => format!("do_{} - commands", snake_case(op)),
            None => "do_nothing - commands".to_owned(),
        };
        let entries: Vec<String> = (Op::Say as u8..=last).map(entry).collect();
        source.constant("FIRST_COMMAND", Op::Say as u8).file("command_table", byte_table("command_table", &entries));
    }

    fn add_score_tables(&self, source: &mut AsmSource) {
        let game = self.game;
        let treasures: Vec<u8> = game.treasures().collect();
        let rating = |stored: usize| (100 * stored).checked_div(game.treasure_count.into()).unwrap_or(0);
        let [low, mut high] = low_and_high((0..=treasures.len()).map(rating));
        if high.iter().all(|&byte| byte == 0) {
            high.clear();
        }
        source
            .constant("TREASURE_COUNT", game.treasure_count)
            .constant("TREASURE_ROOM", game.treasure_room)
            .constant("TREASURE_ITEM_COUNT", treasures.len())
            .switch("WIDE_RATINGS", !high.is_empty())
            .table("treasure_items", &treasures)
            .table("ratings_low", &low)
            .table("ratings_high", &high);
    }
}

fn byte_table(label: &str, expressions: &[String]) -> String {
    let lines: String = expressions.iter().map(|expression| format!("#d8 {expression}\n")).collect();
    format!("#bank code\n{label}:\n{lines}")
}
