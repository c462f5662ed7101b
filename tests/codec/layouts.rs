//! Both layouts give back what was packed, in Rust and through their 6502 readers.

use crate::codec::layout::{PackedData, Parameters, StoredChain, StoredLine, classic, pack};
use crate::codec::text::{Piece, compare_schemes};
use crate::codec::{Coding, Effort};
use crate::engine::layouts::speedups;
use crate::formats::dat;
use crate::game::language::{CodedText, CodedTextOptions, Phrase};
use crate::game::{Action, Command, Condition, Game, Op, Test};
use crate::tests::support::layout_reader::Reader;
use crate::tests::support::outside;
use crate::tests::support::random_game::random_game;

const CODINGS: [Coding; 2] = [Coding::Classic, Coding::Dense];

fn coded_text(game: &Game) -> CodedText {
    CodedText::new(game, &CodedTextOptions { phrases: Phrase::ALL, ..CodedTextOptions::default() }).unwrap()
}

fn real_games() -> Vec<Game> {
    let paths = outside::shared("games").map(|folder| outside::files_in(&folder, "dat")).unwrap_or_default();
    paths.iter().map(|path| dat::read(&std::fs::read_to_string(path).unwrap()).unwrap()).collect()
}

/// Packs a game, and checks every way of reading it.
fn pack_and_check(game: &Game, coded_texts: &[CodedText], coding: Coding, effort: Effort) -> PackedData {
    let packed = pack(game, coded_texts, coding, effort).unwrap();
    assert_eq!(packed.sections.iter().map(|(_, bytes)| bytes).sum::<usize>(), packed.database_bytes());
    if coding == Coding::Classic {
        assert_eq!(super::classic_decoder::decode(&packed), packed.database, "{}", game.facts.title);
    }
    let choices = speedups(&packed);
    assert_plays_the_same(game, &packed);
    for (language, coded_text) in coded_texts.iter().enumerate() {
        assert_eq!(packed.texts[language].len(), packed.texts[0].len());
        assert_reads_the_same(coded_text, &packed, language);
        let sizes = |speedups| Reader::new(game, &packed, language, speedups).assert_gives(language);
        let smallest = sizes(choices[0]);
        assert!(choices.len() == 1 || sizes(choices[choices.len() - 1]) > smallest, "the smallest is listed first");
    }
    packed
}

/// Every pair of words must reach the same actions in the same order, each doing what it did.
fn assert_plays_the_same(game: &Game, packed: &PackedData) {
    let numbered = |numbers: &[u8]| {
        let words = (0..).zip(numbers.to_vec()).filter(|&(word, number)| word == 0 || number != 0);
        words.collect::<Vec<(u16, u8)>>()
    };
    for (verb, verb_number) in numbered(&packed.numbering.verbs) {
        let chains = &packed.database.actions[usize::from(verb_number)];
        let actions: Vec<_> = game.actions.iter().enumerate().filter(|(_, action)| action.verb == verb).collect();
        for (noun, noun_number) in numbered(&packed.numbering.nouns) {
            let is_tried =
                |action: &Action| if verb == 0 { action.noun != 0 } else { [0, noun].contains(&action.noun) };
            let tried = chains.iter().filter(|chain| verb == 0 || [0, noun_number].contains(&chain.noun));
            let expected = actions.iter().filter(|(_, action)| is_tried(action)).map(|&(number, _)| number);
            assert!(tried.map(|chain| chain.lines[0].action).eq(expected), "{}: {verb} {noun}", game.facts.title);
        }
        chains.iter().for_each(|chain| assert_same_chain(game, packed, chain));
    }
}

fn assert_same_chain(game: &Game, packed: &PackedData, chain: &StoredChain) {
    let first = chain.lines[0].action;
    let action = &game.actions[first];
    let follow_ons = game.actions[first + 1..].iter().take_while(|next| action.continues() && next.is_follow_on());
    assert!(chain.lines.iter().map(|line| line.action).eq(first..=first + follow_ons.count()));
    assert!(action.verb != 0 || u16::from(chain.noun) == action.noun.min(100));

    for StoredLine { action, conditions, commands } in &chain.lines {
        let original = &game.actions[*action];
        assert!(
            conditions.len() == original.conditions.len() && original.conditions.iter().all(|c| conditions.contains(c))
        );
        let in_game_numbers = |&command: &Command| match command.op {
            Op::Say => {
                Command { operands: [packed.numbering.messages[command.operands[0] as usize] as i16, 0], ..command }
            }
            _ => command,
        };
        assert_eq!(effects(commands.iter().map(in_game_numbers)), effects(original.commands.iter().copied()));
    }
}

/// A line's messages in order, and its other commands in order. tests/engine/reference.rs sees how the two interleave.
fn effects(commands: impl Iterator<Item = Command>) -> (Vec<Command>, Vec<Command>) {
    let either_way_round = |mut command: Command| {
        if command.op == Op::Swap {
            command.operands.sort_unstable();
        }
        command
    };
    let matters = |command: &Command| !matches!(command.op, Op::Look | Op::Continue);
    commands.filter(matters).map(either_way_round).partition(|command| command.op == Op::Say)
}

fn assert_reads_the_same(coded_text: &CodedText, packed: &PackedData, language: usize) {
    let strings = &packed.database.languages[language];
    let messages = packed.numbering.messages.iter().map(|&number| &coded_text.messages[usize::from(number)]);
    assert!(messages.eq(&strings.messages) && strings.messages.len() == coded_text.messages.len());
    let lists = [
        (&coded_text.verbs, &strings.verbs, &packed.numbering.verbs),
        (&coded_text.nouns, &strings.nouns, &packed.numbering.nouns),
    ];
    for (groups, words, numbers) in lists {
        assert_eq!(groups.iter().flatten().count(), words.len());
        assert!(groups.iter().zip(numbers).all(|(group, number)| group.iter().all(|word| words[word] == *number)));
    }
}

#[test]
fn real_games_round_trip() {
    for game in real_games() {
        for coding in CODINGS {
            pack_and_check(&game, &[coded_text(&game)], coding, Effort::Quick);
        }
    }
}

#[test]
fn random_games_round_trip() {
    for game in (0..30).map(random_game) {
        for coding in CODINGS {
            pack_and_check(&game, &[coded_text(&game)], coding, Effort::Quick);
        }
    }
}

#[test]
fn the_searches_change_nothing_but_the_size() {
    for game in real_games().into_iter().take(1).chain((0..3).map(random_game)) {
        let bytes = |effort| pack_and_check(&game, &[coded_text(&game)], Coding::Dense, effort).database_bytes();
        assert!(bytes(Effort::Full) < bytes(Effort::Quick), "{}", game.facts.title);
    }
}

#[test]
fn one_reader_serves_languages_with_nothing_in_common() {
    for game in (100..106).map(random_game) {
        let own = coded_text(&game);
        let mut other = own.clone();
        let texts =
            other.messages.iter_mut().chain(&mut other.items).chain(other.rooms.iter_mut().map(|room| &mut room.text));
        texts.for_each(|text| *text = text.iter().rev().step_by(2).map(|code| code % 31 + 96).chain([31, 4]).collect());
        other.verbs.iter_mut().flatten().for_each(|word| word.reverse());
        other.nouns.iter_mut().skip(1).step_by(3).for_each(Vec::clear);
        for coding in CODINGS {
            pack_and_check(&game, &[other.clone(), own.clone()], coding, Effort::Quick);
        }
    }
}

#[test]
fn a_game_can_be_all_one_long_chain_and_one_long_string() {
    let mut game = random_game(7);
    game.messages = vec![String::new(), "ab".repeat(240), "z".repeat(3000)];
    let line = |number: i16| Action {
        noun: if number == 0 { 100 } else { 0 },
        conditions: vec![Condition { test: Test::CounterAbove, argument: number * 97 - 9000 }],
        commands: vec![Command { op: Op::Say, operands: [2, 0] }, Command { op: Op::Continue, operands: [0; 2] }],
        ..Action::default()
    };
    game.actions = (0..300).map(line).collect();
    for coding in CODINGS {
        pack_and_check(&game, &[coded_text(&game)], coding, Effort::Quick);
    }
}

#[test]
fn a_number_that_does_not_fit_is_refused_by_name() {
    let mut game = random_game(1);
    game.rooms[0].exits[0] = 300;
    for coding in CODINGS {
        let error = pack(&game, &[coded_text(&game)], coding, Effort::Quick).unwrap_err();
        assert_eq!(error.to_string(), "the game cannot be packed: 300 is out of range for an exit");
    }
}

#[test]
fn every_scheme_cuts_each_string_into_pieces_that_spell_it() {
    for game in real_games().into_iter().step_by(6).chain((0..4).map(random_game)) {
        let coded_text = coded_text(&game);
        let rooms = coded_text.rooms.iter().map(|room| &room.text);
        let strings: Vec<_> = coded_text.messages.iter().chain(rooms).chain(&coded_text.items).collect();
        for scheme in compare_schemes(&coded_text) {
            let codes = |piece: &Piece| match *piece {
                Piece::Character(code) => vec![code],
                Piece::Token(token) => scheme.tokens[token].expansion.clone(),
            };
            assert_eq!(scheme.cuts.len(), strings.len());
            for (cut, text) in scheme.cuts.iter().zip(&strings) {
                // The dense tokens have no case.
                let mask = if scheme.name == "Dense" { !0x20 } else { 0xff };
                let spelt = cut.iter().flat_map(codes).map(|code| code & mask);
                assert!(spelt.eq(text.iter().map(|code| code & mask)), "{}: {}", scheme.name, coded_text.read(text));
            }
        }
    }
}
