//! Seeded random games. Each is within the limits and can be played, but is as odd as they allow.

use crate::game::{Action, CARRIED, Command, Condition, Facts, Game, Item, LAMP, Lamp, Op, Operand, Room, Test};
use crate::game::{DIRECTION_COUNT, DROP, GET, GO, Vocabulary, Word};

const DIRECTIONS: [&str; DIRECTION_COUNT] = ["NORTH", "SOUTH", "EAST", "WEST", "UP", "DOWN"];
const PROSE: [&str; 16] = [
    "the ", "a ", "lamp", "dark ", "forest", "I see ", "door", "ing ", "OK", ". ", "!", ", ", "\"No\"", "\n", "Old ",
    "key",
];
/// The condition slots of a `.dat`, which the commands' operands share.
const SLOTS: usize = 5;
const COMMANDS: usize = 4;

/// SplitMix64.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % limit as u64) as usize
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Usually a modest count, and now and then the least or the most.
    fn count(&mut self, least: usize, usual: usize, most: usize) -> usize {
        match self.below(10) {
            0 => least,
            1 => most,
            _ => least + self.below(usual - least + 1),
        }
    }

    fn text(&mut self, usual_pieces: usize) -> String {
        let pieces = if self.one_in(150) { 150 + self.below(100) } else { self.below(usual_pieces + 1) };
        let mut piece = |_| match self.one_in(6) {
            true => char::from(self.pick(b"abcdefghijklmnopqrstuvwxyzABCXYZ0123456789#$%&'()+-:;<=>?@[]_")).into(),
            false => self.pick(&PROSE).to_owned(),
        };
        (0..pieces).map(&mut piece).collect()
    }

    fn word(&mut self) -> String {
        let letters: &[u8] = if self.one_in(8) { b"AZaz019-'." } else { b"ABCDEGLNOST" };
        let length = if self.one_in(12) { 0 } else { 1 + self.below(10) };
        (0..length).map(|_| char::from(self.pick(letters))).collect()
    }

    fn vocabulary(&mut self, length: usize, fixed: &[(u16, &str)]) -> Vocabulary {
        let mut words: Vec<_> = (0..length).map(|_| Word { text: self.word(), synonym: self.one_in(3) }).collect();
        for &(number, text) in fixed {
            words[usize::from(number)] = Word { text: text.into(), synonym: false };
        }
        Vocabulary(words)
    }
}

pub fn random_game(seed: u64) -> Game {
    let dice = &mut Dice(seed);
    let word_count = dice.count(usize::from(DROP) + 1, 40, 254);
    let room_count = dice.count(2, 12, 254);
    let nouns: Vec<_> = (0..).zip(["ANY"].into_iter().chain(DIRECTIONS)).collect();
    let mut game = Game {
        carry_limit: (!dice.one_in(5)).then(|| dice.below(7) as u16),
        start_room: 1 + dice.below(room_count - 1) as u16,
        treasure_room: dice.below(room_count) as u16,
        word_length: dice.count(1, 5, 9) as u16,
        light_time: dice.pick(&[-1, 1, 7, 26, 300, i16::MAX]),
        facts: Facts {
            title: format!("Random {seed}"),
            lamp: dice.pick(&[Lamp::Kept, Lamp::Removed]),
            ..Facts::default()
        },
        verbs: dice.vocabulary(word_count, &[(0, "AUTO"), (GO, "GO"), (GET, "TAKE"), (DROP, "DROP")]),
        nouns: dice.vocabulary(word_count, &nouns),
        messages: (0..dice.count(1, 70, 256)).map(|_| dice.text(8)).collect(),
        ..Game::default()
    };
    for _ in 0..room_count {
        let exits = std::array::from_fn(|_| if dice.one_in(2) { 0 } else { dice.below(room_count) as u16 });
        game.rooms.push(Room { exits, text: dice.text(6), literal: dice.one_in(3) });
    }
    game.items = (0..dice.count(0, 24, 255)).map(|_| random_item(dice, &game)).collect();
    game.treasure_count = game.items.iter().filter(|item| item.is_treasure()).count() as u16;
    let is_wide = dice.one_in(2);
    for _ in 0..dice.count(0, 120, 600) {
        let action = random_action(dice, &game, is_wide);
        game.actions.push(action);
    }
    game
}

/// A game with so few positions that all can be listed. It has a marked win, and uses every kind of command.
pub fn small_game(seed: u64) -> Game {
    let dice = &mut Dice(seed);
    let words = |list: &[(usize, &str)], length| {
        let text = |number| list.iter().find(|(known, _)| *known == number).map_or("", |(_, word)| word).to_owned();
        Vocabulary((0..length).map(|number| Word { text: text(number), synonym: false }).collect())
    };
    let (room_count, has_lamp) = (3 + dice.below(3), dice.one_in(4));
    let mut game = Game {
        carry_limit: Some(1 + dice.below(3) as u16),
        start_room: 1,
        treasure_room: 1,
        word_length: 3,
        light_time: dice.pick(&[-1, 3]),
        facts: Facts { lamp: dice.pick(&[Lamp::Kept, Lamp::Removed]), ..Facts::default() },
        verbs: words(&[(1, "GO"), (2, "RUB"), (3, "HIT"), (10, "GET"), (18, "DROP")], 19),
        nouns: words(&[(1, "NORTH"), (2, "SOUTH"), (7, "AXE"), (8, "BOX")], 9),
        messages: vec![String::new(); 2],
        ..Game::default()
    };
    for _ in 0..room_count {
        let exits = std::array::from_fn(|way| if way < 2 { dice.below(room_count) as u16 } else { 0 });
        game.rooms.push(Room { exits, ..Room::default() });
    }
    let item = |dice: &mut Dice, game: &Game| Item {
        text: dice.pick(&["*", "", "", "", ""]).into(),
        noun: dice.pick(&[Some("AXE"), Some("BOX"), Some("CUP"), None, None]).map(str::to_owned),
        start: random_place(dice, game),
    };
    game.items = (0..3).map(|_| item(dice, &game)).collect();
    game.treasure_count = game.items.iter().filter(|item| item.is_treasure()).count() as u16;
    let count = 6 + dice.below(8);
    for number in 0..=count {
        let mut action = random_action(dice, &game, false);
        if !action.is_follow_on() || number == count {
            let (verb, noun) = (dice.pick(&[GO, 2, 3, 2, 3, GET, DROP]), dice.pick(&[0, 7, 8]));
            (action.verb, action.noun) = if dice.one_in(5) { (0, dice.pick(&[50, 100, 100])) } else { (verb, noun) };
        }
        if number == count {
            action.commands = vec![Command { op: Op::GameOver, operands: [0; 2] }];
            action.wins = true;
        }
        // Few flags and spares, so that actions have to do with one another.
        let narrow = |kind, value: &mut i16| match kind {
            Operand::Flag => *value = [0, 1, 15, 16][*value as usize % 4],
            Operand::SpareCounter | Operand::SpareRoom => *value %= 2,
            Operand::Item if has_lamp && *value == 2 => *value = LAMP as i16,
            _ => {}
        };
        for Condition { test, argument } in &mut action.conditions {
            test.operand().into_iter().for_each(|kind| narrow(kind, argument));
        }
        for Command { op, operands } in &mut action.commands {
            op.operands().iter().zip(operands).for_each(|(&kind, value)| narrow(kind, value));
        }
        game.actions.push(action);
    }
    if has_lamp {
        game.items.resize(LAMP + 1, Item::default());
        game.items.swap(2, LAMP);
    }
    game
}

/// A line for the player to type, more often than not with the words of one of the game's actions or items.
pub fn random_command(dice: &mut Dice, game: &Game) -> String {
    let word = |list: &Vocabulary, number: usize| list.0.get(number).map_or("", |word| &word.text).to_owned();
    let words = game.verbs.0.len();
    let (verb, noun) = match dice.below(8) {
        0 | 1 => (dice.pick(&DIRECTIONS).to_owned(), String::new()),
        2 if !game.items.is_empty() => {
            let noun = game.items[dice.below(game.items.len())].noun.clone();
            (word(&game.verbs, dice.pick(&[GET, DROP]).into()), noun.unwrap_or("ALL".into()))
        }
        3..=6 if !game.actions.is_empty() => {
            let action = &game.actions[dice.below(game.actions.len())];
            (word(&game.verbs, action.verb.into()), word(&game.nouns, action.noun.into()))
        }
        _ => (word(&game.verbs, dice.below(words)), word(&game.nouns, dice.below(words))),
    };
    format!("{} {noun}", if verb.is_empty() { "QQQ" } else { &verb }).trim_end().to_owned()
}

fn random_item(dice: &mut Dice, game: &Game) -> Item {
    let noun = match dice.below(8) {
        0..=2 => String::new(),
        3 => dice.word(),
        _ => game.nouns.0[dice.below(game.nouns.0.len())].text.clone(),
    };
    Item {
        text: format!("{}{}", if dice.one_in(8) { "*" } else { "" }, dice.text(3)),
        noun: (!noun.is_empty()).then_some(noun),
        start: random_place(dice, game),
    }
}

fn random_place(dice: &mut Dice, game: &Game) -> u16 {
    match dice.below(16) {
        0 | 1 => CARRIED,
        2 => dice.below(CARRIED.into()) as u16,
        _ => dice.below(game.rooms.len()) as u16,
    }
}

fn random_action(dice: &mut Dice, game: &Game, is_wide: bool) -> Action {
    let words = game.verbs.0.len();
    let follows = game.actions.last().is_some_and(|last| last.continues() || last.is_follow_on()) && !dice.one_in(3);
    let any_verb = 1 + dice.below(words - 1) as u16;
    let (verb, noun) = match dice.below(20) {
        _ if follows => (0, 0),
        0..=2 => (0, dice.pick(&[0, 1, 30, 50, 99, 100, 100, 149])),
        3..=6 => (any_verb, 0),
        _ => (dice.pick(&[GO, GET, DROP, any_verb, any_verb]), dice.below(words + 2) as u16),
    };

    let mut action = Action { verb, noun, ..Action::default() };
    for _ in 0..dice.pick(&[0, 0, 1, 1, 1, 2, 2, 3, SLOTS]) {
        let test = dice.pick(Test::ALL);
        let argument = test.operand().map_or(Some(0), |kind| random_operand(dice, game, kind, is_wide));
        action.conditions.extend(argument.map(|argument| Condition { test, argument }));
    }
    let mut free_slots = SLOTS - action.conditions.len();
    for _ in 0..dice.below(COMMANDS + 1) {
        let op = match dice.below(12) {
            0..=3 => Op::Say,
            4 => Op::Continue,
            _ => dice.pick(Op::ALL),
        };
        let operands: Option<Vec<_>> =
            op.operands().iter().map(|&kind| random_operand(dice, game, kind, is_wide)).collect();
        let slots = if op == Op::Say { 0 } else { op.operands().len() };
        let is_barred = op == Op::Refill && game.items.len() <= LAMP || op == Op::GameOver && verb == 0;
        if let Some(operands) = operands.filter(|_| slots <= free_slots && !is_barred) {
            free_slots -= slots;
            action.commands.push(Command { op, operands: [0, 1].map(|at| operands.get(at).copied().unwrap_or(0)) });
        }
    }
    action
}

/// `None` if the game has nothing of that kind.
fn random_operand(dice: &mut Dice, game: &Game, kind: Operand, is_wide: bool) -> Option<i16> {
    let range = match kind {
        Operand::Item => 0..game.items.len(),
        Operand::Room => 0..game.rooms.len(),
        Operand::Message => 1..game.messages.len(),
        Operand::Flag => 0..32,
        Operand::SpareCounter | Operand::SpareRoom | Operand::Picture => 0..16,
        Operand::Place => return Some(random_place(dice, game) as i16),
        Operand::Number if is_wide && dice.one_in(2) => {
            return Some(dice.pick(&[-1, -2, -300, 256, 950, 1638, i16::MAX, i16::MIN]));
        }
        Operand::Number => return Some(dice.pick(&[0, 1, 2, 3, 10, 255])),
    };
    (!range.is_empty()).then(|| (range.start + dice.below(range.len())) as i16)
}
