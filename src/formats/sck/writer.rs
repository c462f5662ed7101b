//! Writes a game as source that compiles back to one that plays the same, under the same numbers.

use super::keywords::{
    CONDITIONS, DIRECTIONS, EXTENSION, FIXED_VERBS, NUMBER_HINT, RAW_ITEM, RAW_NOUN, RAW_ROOM, RAW_VERB, RESULTS, WIN,
    escape, is_keyword, spelling,
};
use super::{Names, facts};
use crate::formats::spelling::{marked_room, quoted};
use crate::game::{Action, CARRIED, Command, Facts, Game, LAMP, NOWHERE, Operand, Room, Vocabulary};
use std::collections::{BTreeMap, BTreeSet};

const INDENT: &str = "  ";

/// Messages that no action prints are left out, as are words that no typing can reach.
pub fn write(game: &Game) -> String {
    let writer = SourceWriter {
        game,
        names: Names::made_up(game),
        verbs: Groups::new(&game.verbs, game.word_length, FIXED_VERBS.iter().map(|&(number, _)| number)),
        nouns: Groups::new(&game.nouns, game.word_length, 1..=DIRECTIONS.len() as u16),
    };
    let mut paragraphs = vec![writer.settings(), heading("Rooms")];
    paragraphs.extend(game.rooms.iter().zip(&writer.names.rooms).skip(1).map(|(room, name)| writer.room(room, name)));
    paragraphs.push(heading("Items"));
    paragraphs.extend((0..game.items.len()).map(|number| writer.item(number)));
    paragraphs.push(heading("Actions"));
    paragraphs.extend(game.actions.iter().map(|action| writer.action(action)));
    paragraphs.extend([heading("Words"), writer.verbs.lines("verbgroup"), writer.nouns.lines("noungroup")]);
    paragraphs.join("\n\n") + "\n"
}

fn heading(title: &str) -> String {
    format!("# ---- {title} ----")
}

fn paragraph(first: String, others: impl IntoIterator<Item = String>) -> String {
    others.into_iter().fold(first, |text, line| format!("{text}\n{INDENT}{line}"))
}

/// A word, in quotes unless ScottKit takes it without.
fn symbol(word: &str) -> String {
    let plain = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_alphanumeric()) && !is_keyword(word);
    if plain { word.to_owned() } else { quoted(word) }
}

/// The groups of synonyms that can be typed, by number.
struct Groups<'a> {
    /// A group's first word stays even if an earlier group hides it, since items are matched by it.
    words: BTreeMap<u16, Vec<&'a str>>,
    /// For each group, a word that finds it.
    handles: BTreeMap<u16, &'a str>,
    keys: BTreeSet<String>,
}

impl<'a> Groups<'a> {
    fn new(vocabulary: &'a Vocabulary, word_length: u16, fixed: impl Iterator<Item = u16>) -> Self {
        let mut groups = Self { words: BTreeMap::new(), handles: BTreeMap::new(), keys: BTreeSet::new() };
        for ((head, word), number) in vocabulary.entries().zip(1..=u16::MAX) {
            let is_found = !word.trim().is_empty() && groups.keys.insert(Vocabulary::key(word, word_length));
            if is_found {
                groups.handles.entry(head).or_insert(word);
            }
            if is_found || number == head {
                groups.words.entry(head).or_default().push(word);
            }
        }
        groups.words.retain(|head, _| groups.handles.contains_key(head));
        for number in fixed {
            groups.words.entry(number).or_insert(vec![""]);
        }
        groups
    }

    fn name(&self, number: u16, raw_prefix: &str) -> String {
        self.handles.get(&number).map_or_else(|| format!("{raw_prefix}{number}"), |word| symbol(word))
    }

    fn lines(&self, keyword: &str) -> String {
        let line = |(number, words): (&u16, &Vec<&str>)| {
            let words: Vec<_> = words.iter().map(|word| symbol(word)).collect();
            format!("{keyword} {} {NUMBER_HINT}{number}", words.join(" "))
        };
        self.words.iter().map(line).collect::<Vec<_>>().join("\n")
    }
}

struct SourceWriter<'a> {
    game: &'a Game,
    names: Names,
    verbs: Groups<'a>,
    nouns: Groups<'a>,
}

impl SourceWriter<'_> {
    fn settings(&self) -> String {
        let game = self.game;
        let treasures = game.items.iter().filter(|item| item.is_treasure()).count();
        let nowhere = game.rooms.first().filter(|&room| *room != Room::default()).map(|room| {
            let exits: String = self.exits(room).map(|exit| format!(" {exit}")).collect();
            format!("{EXTENSION} room {RAW_ROOM}0 {}{exits}", quoted(&escape(&marked_room(room))))
        });
        let advice =
            format!("# ScottKit source. A {NUMBER_HINT}12 keeps a message's or word's number; new ones need none.");
        let facts = facts::lines(&game.facts, &Facts::assumed(game));
        let lines = [
            (treasures != usize::from(game.treasure_count))
                .then(|| format!("{EXTENSION} treasures {}", game.treasure_count)),
            nowhere,
            Some(format!("ident {}", game.adventure_number)),
            Some(format!("version {}", game.version)),
            Some(format!("wordlen {}", game.word_length)),
            Some(format!("maxload {}", game.carry_limit.map_or(-1, i32::from))),
            Some(format!("lighttime {}", game.light_time)),
            self.names.items.get(LAMP).map(|lamp| format!("lightsource {lamp}")),
            Some(format!("start {}", self.room_name(game.start_room.into()))),
            Some(format!("treasury {}", self.room_name(game.treasure_room.into()))),
        ];
        [advice].into_iter().chain(facts).chain(lines.into_iter().flatten()).collect::<Vec<_>>().join("\n")
    }

    fn room_name(&self, number: i32) -> String {
        self.names.of(Operand::Room, number).map_or_else(|| format!("{RAW_ROOM}{number}"), String::from)
    }

    fn exits(&self, room: &Room) -> impl Iterator<Item = String> {
        let exits = DIRECTIONS.into_iter().zip(room.exits).filter(|&(_, to)| to != NOWHERE);
        exits.map(|(direction, to)| format!("exit {direction} {}", self.room_name(to.into())))
    }

    fn room(&self, room: &Room, name: &str) -> String {
        paragraph(format!("room {name} {}", quoted(&marked_room(room))), self.exits(room))
    }

    fn item(&self, number: usize) -> String {
        let item = &self.game.items[number];
        let called = item.noun.as_ref().map(|noun| {
            let is_listed = self.nouns.keys.contains(&Vocabulary::key(noun, self.game.word_length));
            format!("called {}{}", symbol(noun), if is_listed { String::new() } else { format!(" {NUMBER_HINT}0") })
        });
        let start = match item.start {
            NOWHERE => "nowhere".to_owned(),
            CARRIED => "carried".to_owned(),
            room => format!("at {}", self.room_name(room.into())),
        };
        paragraph(
            format!("item {} {}", self.names.items[number], quoted(&item.text)),
            called.into_iter().chain([start]),
        )
    }

    fn action(&self, action: &Action) -> String {
        let mut head = match (action.verb, action.noun) {
            (0, 100) => "occur".to_owned(),
            (0, chance) => format!("occur {chance}%"),
            (verb, 0) if action.conditions.is_empty() => format!("action {}:", self.verbs.name(verb, RAW_VERB)),
            (verb, 0) => format!("action {}", self.verbs.name(verb, RAW_VERB)),
            (verb, noun) => format!("action {} {}", self.verbs.name(verb, RAW_VERB), self.nouns.name(noun, RAW_NOUN)),
        };
        for (place, condition) in action.conditions.iter().enumerate() {
            let argument = condition.test.operand().map(|kind| self.operand(kind, condition.argument));
            let joint = if place == 0 { "when" } else { "and" };
            head += &format!(" {joint} {}{}", spelling(CONDITIONS, condition.test), argument.unwrap_or_default());
        }
        let comment = (!action.comment.trim().is_empty()).then(|| format!("comment {}", quoted(&action.comment)));
        let mark = action.wins.then(|| format!("{EXTENSION} {WIN}"));
        paragraph(head, action.commands.iter().map(|command| self.command(command)).chain(mark).chain(comment))
    }

    fn command(&self, command: &Command) -> String {
        let operands = command.used_operands().map(|(kind, value)| self.operand(kind, value));
        format!("{}{}", spelling(RESULTS, command.op), operands.collect::<String>())
    }

    /// With a space before it.
    fn operand(&self, kind: Operand, value: i16) -> String {
        let text = match kind {
            Operand::Item => self.names.of(kind, value).map_or_else(|| format!("{RAW_ITEM}{value}"), String::from),
            Operand::Room | Operand::Place => self.room_name(value.into()),
            Operand::Message => {
                let message = usize::try_from(value).ok().and_then(|number| self.game.messages.get(number));
                format!("{} {NUMBER_HINT}{value}", quoted(&escape(message.map_or("", String::as_str))))
            }
            _ => value.to_string(),
        };
        format!(" {text}")
    }
}
