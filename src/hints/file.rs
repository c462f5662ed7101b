//! The file on a disc that hints work from: the game's logic and the words for it, with no text. The Beeb never reads
//! it. Links carry it, so whatever cannot change a position is left out.

use crate::analysis::effects::{changes_play, matter};
use crate::analysis::endings::{self, Evidence};
use crate::analysis::solver::{Task, World, distinct_inputs};
use crate::analysis::spelling::Spelling;
use crate::game::{
    Action, Command, Condition, DIRECTION_COUNT, DROP, Facts, GET, Game, Item, Lamp, Op, Room, Settings, Test,
    Vocabulary, Word,
};
use crate::ordering::Gather;
use crate::rules::{Chain, Ending, Input, Position, Rules};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// The fields below are stored in order, as postcard writes them, so any change to them is a new version.
const VERSION: u8 = 1;
const MOST_BYTES: usize = 64 * 1024;

#[derive(Serialize, Deserialize)]
pub struct Logic {
    carry_limit: Option<u16>,
    start_room: u16,
    treasure_count: u16,
    treasure_room: u16,
    word_length: u16,
    light_time: i16,
    lamp_is_removed: bool,
    exits: Vec<[u8; DIRECTION_COUNT]>,
    item_starts: Vec<u8>,
    treasures: Vec<u8>,
    /// These three lists have a space between words. A synonym starts with `*`, and a word that is not needed is empty.
    item_nouns: String,
    verbs: String,
    nouns: String,
    /// For each line: its verb and noun, its tests and then its commands, each list ended by 0.
    codes: Vec<u8>,
    /// Their operands, in the same order.
    operands: Vec<u16>,
    pub wins: Vec<Ending>,
    pub win_is_a_guess: bool,
    /// By language, for those that have words of their own.
    translations: Vec<(String, Spelling)>,
    /// The author's way to win, as the rooms and commands of its moves other than walking.
    pub guide: Vec<Task>,
}

impl Logic {
    /// `None` if the author wants no hints, or the game is past a limit or has no way to win.
    pub fn of(game: &Game, settings: &Settings) -> Option<Self> {
        let rules = Rules::new(game).ok().filter(|_| game.facts.hints == crate::game::HintSetting::On)?;
        let win = Some(endings::win(game, &rules)).filter(|win| !win.endings.is_empty())?;
        let (inputs, spelling) = (distinct_inputs(game, &rules), Spelling::new(game, &rules.lexicon));
        let lines = needed_lines(game, &rules, &inputs);
        let (mut codes, mut operands) = (Vec::new(), Vec::new());
        for (_, action) in &lines {
            codes.extend([action.verb as u8, action.noun.min(255) as u8]);
            codes.extend(action.conditions.iter().map(|condition| condition.test as u8).chain([0]));
            codes.extend(action.commands.iter().map(|command| command.op as u8).chain([0]));
            operands.extend(action.operands().map(|(_, value)| value.cast_unsigned()));
        }
        let called = lines.iter().map(|(_, action)| action).filter(|action| action.verb != 0);
        let verbs: BTreeSet<_> = called.clone().map(|action| action.verb).chain([crate::game::GO, GET, DROP]).gather();
        let item_nouns = game.item_numbers().flat_map(|item| rules.lexicon.nouns_naming(item));
        let go_nouns = inputs.iter().filter(|input| input.verb == crate::game::GO).map(|input| input.noun);
        let nouns: BTreeSet<_> = called.map(|action| action.noun).chain(item_nouns).chain(go_nouns).gather();
        let key = |word: &str| Vocabulary::key(word, game.word_length).replace(' ', "\t");
        let item_keys: Vec<_> = game.items.iter().map(|item| item.noun.as_deref().map_or(String::new(), key)).collect();
        // Of a group's words, only the one that hints use is kept, and those that items are called by.
        let list = |vocabulary: &Vocabulary, used: &BTreeSet<u16>, spellings: &[String], called: &[String]| {
            let word = |((head, text), Word { synonym, .. }): ((u16, &str), &Word)| {
                let spelt =
                    spellings.get(usize::from(head)).filter(|spelt| used.contains(&head) && key(spelt) == key(text));
                let kept =
                    spelt.cloned().or_else(|| called.contains(&key(text)).then(|| key(text))).unwrap_or_default();
                format!(" {}{kept}", if *synonym { "*" } else { "" })
            };
            vocabulary.entries().zip(vocabulary.0.iter().skip(1)).map(word).collect::<String>()
        };
        let is_on_disc =
            |code: &str| settings.language.as_ref().is_none_or(|only| game.languages.find(only) == Some(code));
        let translations = game.languages.translations.iter().filter(|it| is_on_disc(&it.code)).map(|translation| {
            let mut spelling = spelling.translated(game, &translation.code);
            for (words, used) in [(&mut spelling.verbs, &verbs), (&mut spelling.nouns, &nouns)] {
                (0..).zip(words).filter(|(number, _)| !used.contains(number)).for_each(|(_, word)| word.clear());
            }
            (translation.code.clone(), spelling)
        });
        let line_of =
            |it: &Ending| Some(Ending { action: lines.iter().position(|&(old, _)| old == it.action)?, ..*it });
        Some(Self {
            carry_limit: game.carry_limit,
            start_room: game.start_room,
            treasure_count: game.treasure_count,
            treasure_room: game.treasure_room,
            word_length: game.word_length,
            light_time: game.light_time,
            lamp_is_removed: game.facts.lamp == Lamp::Removed,
            exits: game.rooms.iter().map(|room| room.exits.map(|to| to as u8)).collect(),
            item_starts: game.items.iter().map(|item| item.start as u8).collect(),
            treasures: game.treasures().collect(),
            item_nouns: item_keys.join(" "),
            verbs: list(&game.verbs, &verbs, &spelling.verbs, &[]),
            nouns: list(&game.nouns, &nouns, &spelling.nouns, &item_keys),
            codes,
            operands,
            wins: win.endings.iter().filter_map(line_of).collect(),
            win_is_a_guess: win.evidence == Evidence::Guess,
            translations: translations.collect(),
            guide: Vec::new(),
        })
    }

    /// Adds the author's way to win: the position after the opening, the moves, and the dice for each.
    pub fn guided(mut self, start: &Position, moves: &[Input], dice: &[u16]) -> Option<Self> {
        let game = self.game()?;
        let rules = Rules::new(&game).ok()?;
        self.guide = World::new(game, rules).tasks(start, moves, dice);
        Some(self)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_extend(self, vec![VERSION]).unwrap_or_default()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes.strip_prefix(&[VERSION]).filter(|bytes| bytes.len() <= MOST_BYTES)?).ok()
    }

    pub fn spelling(&self, language: &str) -> Option<&Spelling> {
        self.translations.iter().find(|(code, _)| code == language).map(|(_, spelling)| spelling)
    }

    /// A game that plays as the real one does, in silence. `None` if the file is damaged.
    pub fn game(&self) -> Option<Game> {
        let list = |words: &str| {
            let word = |text: &str| Word {
                synonym: text.starts_with('*'),
                text: text.strip_prefix('*').unwrap_or(text).into(),
            };
            Vocabulary(words.split(' ').map(word).collect())
        };
        let item = |((number, &start), noun): ((u8, &u8), &str)| Item {
            text: if self.treasures.contains(&number) { "*" } else { "" }.into(),
            noun: (!noun.is_empty()).then(|| noun.to_owned()),
            start: start.into(),
        };
        Some(Game {
            carry_limit: self.carry_limit,
            start_room: self.start_room,
            treasure_count: self.treasure_count,
            treasure_room: self.treasure_room,
            word_length: self.word_length,
            light_time: self.light_time,
            facts: Facts { lamp: if self.lamp_is_removed { Lamp::Removed } else { Lamp::Kept }, ..Facts::default() },
            actions: self.actions()?,
            verbs: list(&self.verbs),
            nouns: list(&self.nouns),
            rooms: self.exits.iter().map(|exits| Room { exits: exits.map(u16::from), ..Room::default() }).collect(),
            items: (0..=u8::MAX).zip(&self.item_starts).zip(self.item_nouns.split(' ')).map(item).collect(),
            ..Game::default()
        })
    }

    fn actions(&self) -> Option<Vec<Action>> {
        let (mut codes, mut operands) = (self.codes.iter().copied(), self.operands.iter().map(|it| it.cast_signed()));
        let mut actions = Vec::new();
        while let Some(verb) = codes.next() {
            let mut action = Action { verb: verb.into(), noun: codes.next()?.into(), ..Action::default() };
            for code in codes.by_ref().take_while(|&code| code != 0) {
                let test = Test::from_code(code)?;
                let argument = test.operand().map_or(Some(0), |_| operands.next())?;
                action.conditions.push(Condition { test, argument });
            }
            for code in codes.by_ref().take_while(|&code| code != 0) {
                let mut command = Command::new(Op::from_code(code)?, 0);
                for operand in &mut command.operands[..command.op.operands().len()] {
                    *operand = operands.next()?;
                }
                action.commands.push(command);
            }
            actions.push(action);
        }
        self.wins.iter().all(|win| win.action < actions.len()).then_some(actions)
    }
}

/// The lines that change the position, roll the dice, or keep a later line from firing, each with its old number.
fn needed_lines(game: &Game, rules: &Rules, inputs: &[Input]) -> Vec<(usize, Action)> {
    let matters = |chain: &Chain| matter(&game.actions[chain.lines.clone()]);
    let idle = crate::analysis::solver::idle_input(game, rules);
    let mut lines = Vec::new();
    for (verb, chain) in rules.all_chains() {
        let overlaps = |later: &&Chain| {
            later.lines.start > chain.lines.start && (chain.noun == 0 || [0, chain.noun].contains(&later.noun))
        };
        let is_in_the_way = match verb {
            0 => false,
            GET | DROP => true,
            _ => rules.chains(verb).iter().filter(overlaps).any(matters) || Input { verb, noun: chain.noun } == idle,
        };
        let can_be_called = matches!(verb, 0 | GET | DROP) || inputs.iter().any(|input| input.verb == verb);
        if !(matters(chain) || is_in_the_way && can_be_called || verb == 0 && chain.noun < 100) {
            continue;
        }
        let changing: Vec<_> = chain.lines.clone().skip(1).filter(|&line| matter(&game.actions[line..=line])).collect();
        for line in [chain.lines.start].into_iter().chain(changing.iter().copied()) {
            let Action { verb, noun, conditions, commands, .. } = &game.actions[line];
            let mut action = Action { verb: *verb, noun: *noun, ..Action::default() };
            action.conditions.extend(conditions.iter().filter(|_| *verb != 0 || matters(chain)));
            action.commands.extend(commands.iter().filter(|command| changes_play(command)));
            if line == chain.lines.start && !changing.is_empty() {
                action.commands.push(Command::CONTINUE);
            }
            lines.push((line, action));
        }
    }
    lines
}
