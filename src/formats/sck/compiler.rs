//! Turns parsed source into a game, by looking up its names.

use super::descriptions::{self, EXAMINE};
use super::facts::FACTS;
use super::keywords::{DIRECTIONS, FIXED_VERBS, RAW_ITEM, RAW_NOUN, RAW_ROOM, RAW_VERB, suggestion, unescape};
use super::lexer::SourceToken;
use super::lowering::{self, Guard, Rule, Spare};
use super::numbering::{MessageTable, WordTable, capitals};
use super::syntax::{Access, ActionClause, ItemClause, Parsed, Role, RoomClause, Start, Term, Trigger};
use super::variables::{FLAGS, SPARE_COUNTERS, Variables, is_name};
use super::{Compiled, MOST_ERRORS, Names, SourceMap, report};
use crate::formats::error::excerpt;
use crate::formats::spelling::{self, with_quotes};
use crate::formats::{ReadError, Span};
use crate::game::{Action, Command, Condition, Facts, Game, Inks, Item, LAMP, Op, Operand, Room, Test};
use std::collections::BTreeMap;
use std::str::FromStr;

const DEFAULT_WORD_LENGTH: u16 = 3;
const FIRST_ROOM: u16 = 1;

pub fn compile(source: &Parsed) -> Result<Compiled, Vec<ReadError>> {
    let mut compiler = Compiler::new(source);
    let (mut game, mut map) = (Game::default(), SourceMap::default());
    let items = compiler.order_items();
    let mut names = compiler.declare(&items);
    compiler.settings(&mut game);

    let directions: Vec<_> = (1..).zip(DIRECTIONS).collect();
    let errors = &mut compiler.errors;
    let mut verbs = WordTable::new(("AUT", RAW_VERB), &FIXED_VERBS, &source.verb_groups, game.word_length, errors);
    let mut nouns = WordTable::new(("ANY", RAW_NOUN), &directions, &source.noun_groups, game.word_length, errors);
    let mut rules = Vec::new();
    for action in &source.actions {
        let (verb, noun, after) = match action.trigger {
            Trigger::Chance(chance, after) => (0, chance.into(), after),
            Trigger::Words(verb, noun) => (verbs.number(verb), noun.map_or(0, |noun| nouns.number(noun)), None),
        };
        rules.push(Rule { after, ..compiler.rule(action, verb, noun) });
    }
    compiler.warnings.extend(stray_take(source));
    compiler.add_descriptions(&mut rules, &items, &mut verbs, &mut nouns);
    // The hint 0 keeps an item's noun out of the list.
    for noun in items.iter().filter_map(|item| item.as_ref()?.called).filter(|noun| noun.hint != Some(0)) {
        nouns.number(noun);
    }
    compiler.warnings.extend(verbs.warnings.drain(..).chain(nouns.warnings.drain(..)));
    (game.verbs, map.verbs) = verbs.finish();
    (game.nouns, map.nouns) = nouns.finish();
    (game.rooms, map.rooms) = compiler.rooms().into_iter().unzip();
    (game.items, map.items) = items.iter().map(|item| item.map(|item| compiler.item(item)).unwrap_or_default()).unzip();
    let treasures = game.items.iter().filter(|item| item.is_treasure()).count();
    game.treasure_count = compiler.setting("treasures").unwrap_or(treasures.try_into().unwrap_or(u16::MAX));
    game.facts = compiler.facts(Facts::assumed(&game));

    let Compiler { messages, flags, counters, mut errors, mut warnings, .. } = compiler;
    (game.messages, map.messages) = messages.finish();
    errors.extend(flags.shortage().into_iter().chain(counters.shortage()));
    if !errors.is_empty() {
        return Err(errors);
    }
    let mut spare = Spare { flags: flags.free.clone(), counters: counters.free.clone(), item_count: game.items.len() };
    let lowered = lowering::lower(&rules, &mut spare)?;
    (game.actions, map.actions) = lowered.lines.into_iter().map(|(line, span)| (line, Some(span))).unzip();
    game.items.resize(spare.item_count, Item::default());
    map.items.resize(spare.item_count, None);
    names.items.resize(spare.item_count, String::new());
    (names.flags, names.counters, names.helper_flags) = (flags.list(), counters.list(), lowered.helper_flags);
    game.flag_names.extend(flags.numbers.iter().map(|(&name, &number)| (number, name.to_owned())));
    game.flag_names.extend(names.helper_flags.iter().map(|&number| (number, String::new())));
    names.timers = lowered.timers.into_iter().map(|(counter, span)| (counter, span.line)).collect();

    let idle = [(&flags, Access::Defines), (&counters, Access::Defines), (&counters, Access::Reads)];
    warnings.extend(idle.into_iter().flat_map(|(it, usage)| it.never(source, usage)).map(|(_, warning)| warning));
    Ok(Compiled { game, map, names, warnings, untested_flags: flags.never(source, Access::Reads) })
}

/// An action for TAKE makes it a verb of its own, so it stops picking things up, and GET passes the action by.
fn stray_take(source: &Parsed) -> Option<ReadError> {
    let is_take = |word: &SourceToken| word.text.eq_ignore_ascii_case("take");
    let verb = source.actions.iter().find_map(|action| match action.trigger {
        Trigger::Words(verb, _) if is_take(&verb) => Some(verb),
        _ => None,
    })?;
    let message = "TAKE is a different verb from GET here, so it picks nothing up. Add: verbgroup get take";
    (!source.verb_groups.iter().flatten().any(is_take)).then(|| ReadError::at(verb.span, message))
}

fn word_number(number: usize) -> u16 {
    number.try_into().unwrap_or(u16::MAX)
}

fn message_text(token: SourceToken) -> String {
    with_quotes(&unescape(token.text))
}

struct Compiler<'s, 'a> {
    source: &'s Parsed<'a>,
    rooms: BTreeMap<&'a str, usize>,
    items: BTreeMap<&'a str, usize>,
    flags: Variables<'a>,
    counters: Variables<'a>,
    messages: MessageTable,
    errors: Vec<ReadError>,
    warnings: Vec<ReadError>,
}

impl<'s, 'a> Compiler<'s, 'a> {
    fn new(source: &'s Parsed<'a>) -> Self {
        let prints = source.actions.iter().flat_map(|action| &action.results).filter(|step| step.code == Op::Say);
        let messages = MessageTable::new(prints.map(|step| (message_text(step.arguments[0]), step.arguments[0])));
        let mut errors = Vec::new();
        if source.rooms.is_empty() && source.nowhere.is_none() {
            errors.push(ReadError::on_line(1, "a game needs a room. Start with: room cave \"damp cave\""));
        }
        let [flags, counters] = [Role::Flag, Role::Counter].map(|role| Variables::new(source, role, &[]));
        let warnings = source.warnings.clone();
        Self { source, rooms: BTreeMap::new(), items: BTreeMap::new(), flags, counters, messages, errors, warnings }
    }

    /// The light source changes places with item 9, and blank items fill any gap.
    fn order_items(&mut self) -> Vec<Option<&'s ItemClause<'a>>> {
        let mut items: Vec<_> = self.source.items.iter().map(Some).collect();
        let light = self.source.settings.get("lightsource");
        if let Some(at) = light.and_then(|light| self.source.items.iter().position(|item| item.name.text == light.text))
        {
            items.resize(items.len().max(LAMP + 1), None);
            items.swap(at, LAMP);
        }
        items
    }

    fn declare(&mut self, items: &[Option<&ItemClause<'a>>]) -> Names {
        let mut declare = |table: &mut BTreeMap<&'a str, usize>, names: Vec<Option<SourceToken<'a>>>, kind: &str| {
            for (number, name) in names.iter().enumerate().filter_map(|(number, name)| Some((number, (*name)?))) {
                if table.insert(name.text, number).is_some() {
                    let message =
                        format!("Two {kind} are called {}, and the name means the later.", excerpt(name.text));
                    report(&mut self.warnings, name.span, message);
                }
            }
            names.iter().map(|name| name.map_or("", |name| name.text).to_owned()).collect()
        };
        let rooms = [None].into_iter().chain(self.source.rooms.iter().map(|room| Some(room.name))).collect();
        let items = items.iter().map(|item| item.map(|item| item.name)).collect();
        Names {
            rooms: declare(&mut self.rooms, rooms, "rooms"),
            items: declare(&mut self.items, items, "items"),
            ..Names::default()
        }
    }

    fn settings(&mut self, game: &mut Game) {
        let settings = &self.source.settings;
        game.adventure_number = self.setting("ident").unwrap_or(0);
        game.version = self.setting("version").unwrap_or(0);
        game.word_length = self.setting("wordlen").unwrap_or(DEFAULT_WORD_LENGTH);
        game.carry_limit = self.setting::<i32>("maxload").and_then(|limit| limit.try_into().ok());
        game.light_time = self.setting("lighttime").unwrap_or(-1);
        game.start_room = settings.get("start").map_or(FIRST_ROOM, |&name| self.room(name));
        game.treasure_room = settings.get("treasury").map_or(FIRST_ROOM, |&name| self.room(name));
        if let Some(&light) = settings.get("lightsource") {
            self.operand(Operand::Item, light);
        }
    }

    fn facts(&mut self, mut facts: Facts) -> Facts {
        for fact in FACTS {
            let Some(&value) = self.source.settings.get(fact.keyword) else { continue };
            if let Err(message) = (fact.read)(&mut facts, value.text) {
                report(&mut self.errors, value.span, message);
            }
        }
        let Inks { paper, room, reply, typed } = facts.inks;
        for (keyword, _) in
            [("room_ink", room), ("reply_ink", reply), ("typed_ink", typed)].into_iter().filter(|it| it.1 == paper)
        {
            let place = self.source.settings.get(keyword).or(self.source.settings.get("paper"));
            let message = format!("The paper and {keyword} are the same colour, so that text cannot be read.");
            self.warnings.extend(place.map(|place| ReadError::at(place.span, message)));
        }
        facts
    }

    fn setting<T: FromStr>(&mut self, keyword: &str) -> Option<T> {
        self.number(*self.source.settings.get(keyword)?)
    }

    fn number<T: FromStr>(&mut self, token: SourceToken) -> Option<T> {
        let number = token.text.parse().ok();
        if number.is_none() {
            let fault = if token.text.parse::<i128>().is_ok() { "out of range here" } else { "not a whole number" };
            report(&mut self.errors, token.span, format!("{} is {fault}", excerpt(token.text)));
        }
        number
    }

    fn named<T: TryFrom<usize> + FromStr + Default>(&mut self, kind: Operand, name: SourceToken) -> T {
        let (thing, prefix, declared) =
            if kind == Operand::Item { ("item", RAW_ITEM, &self.items) } else { ("room", RAW_ROOM, &self.rooms) };
        let number = match declared.get(name.text) {
            Some(&number) => T::try_from(number).ok(),
            None => name.text.strip_prefix(prefix).and_then(|digits| digits.parse().ok()),
        };
        // A suggestion takes a while to find, so none is sought for an error that will not be shown.
        if number.is_none() && self.errors.len() < MOST_ERRORS {
            let is_its_word = |item: &&ItemClause| {
                kind == Operand::Item && item.called.is_some_and(|word| word.text.eq_ignore_ascii_case(name.text))
            };
            let advice = match self.source.items.iter().find(is_its_word) {
                Some(item) => format!(". That is the player's word for the item {}", item.name.text),
                None => suggestion(name.text, declared.keys().copied()),
            };
            let message = format!("no {thing} has the name {}{advice}", excerpt(name.text));
            self.errors.push(ReadError::at(name.span, message));
        }
        number.unwrap_or_default()
    }

    fn room(&mut self, name: SourceToken) -> u16 {
        self.named(Operand::Room, name)
    }

    fn operand(&mut self, kind: Operand, token: SourceToken) -> i16 {
        match kind {
            Operand::Item | Operand::Room | Operand::Place => self.named(kind, token),
            Operand::Message => self.messages.number(message_text(token), token).try_into().unwrap_or(i16::MAX),
            Operand::Flag => self.variable(token, "flag", self.flags.numbers.get(token.text).copied(), FLAGS),
            Operand::SpareCounter => {
                self.variable(token, "counter", self.counters.numbers.get(token.text).copied(), SPARE_COUNTERS)
            }
            _ => self.number(token).unwrap_or(0),
        }
    }

    /// The number of a flag or spare counter, of which there are `count`. `named` is its number if it has a name.
    fn variable(&mut self, token: SourceToken, thing: &str, named: Option<i16>, count: i16) -> i16 {
        if is_name(token.text) {
            return named.unwrap_or(0);
        }
        let number = self.number(token).unwrap_or(0);
        // A .dat may have such a number, and must still open as source to be mended.
        if !(0..count).contains(&number) {
            let message = format!("There is no {thing} {number}. Use one from 0 to {}, or a name.", count - 1);
            report(&mut self.warnings, token.span, message);
        }
        number
    }

    fn operands(&mut self, kinds: &[Operand], tokens: &[SourceToken]) -> [i16; 2] {
        std::array::from_fn(|at| kinds.get(at).map_or(0, |&kind| self.operand(kind, tokens[at])))
    }

    fn rooms(&mut self) -> Vec<(Room, Option<Span>)> {
        let source = self.source;
        let mut room = |room: &RoomClause, text: &str| {
            let exits = room.exits.map(|exit| exit.map_or(0, |name| self.room(name)));
            (spelling::room(text, exits), Some(room.span))
        };
        let mut rooms =
            vec![source.nowhere.as_ref().map(|zeroth| room(zeroth, &message_text(zeroth.text))).unwrap_or_default()];
        rooms.extend(source.rooms.iter().map(|other| room(other, &with_quotes(other.text.text))));
        rooms
    }

    fn item(&mut self, item: &ItemClause) -> (Item, Option<Span>) {
        let start = match item.start {
            Start::Numbered(place) => place,
            Start::Named(name) => self.room(name),
        };
        let text = with_quotes(item.text.text);
        let noun = item.called.map(|noun| capitals(noun.text)).filter(|noun| !noun.is_empty());
        // ScottKit passes on a noun that is written into the text, as it is in a .dat.
        let has_own_noun = noun.is_none() && text.ends_with('/') && text.matches('/').count() == 2;
        (if has_own_noun { spelling::item(&text, start) } else { Item { text, noun, start } }, Some(item.span))
    }

    fn rule(&mut self, written: &ActionClause, verb: usize, noun: usize) -> Rule {
        let mut check = |step: &Term<Test>| {
            let [argument, _] = self.operands(step.code.operands(), &step.arguments);
            let counter = step.counter.map(|name| self.operand(Operand::SpareCounter, name));
            Guard { condition: Condition { test: step.code, argument }, counter }
        };
        let alternatives = written.alternatives.iter().map(|steps| steps.iter().map(&mut check).collect()).collect();
        let mut commands: Vec<Command> = Vec::new();
        for step in &written.results {
            let swap =
                step.counter.map(|name| Command::new(Op::SwapCounter, self.operand(Operand::SpareCounter, name)));
            // Two swaps in a row cancel out.
            if commands.pop_if(|last| Some(*last) == swap).is_none() {
                commands.extend(swap);
            }
            commands.push(Command { op: step.code, operands: self.operands(step.code.operands(), &step.arguments) });
            commands.extend(swap);
        }
        let (verb, noun, comment) = (word_number(verb), word_number(noun), with_quotes(written.comment));
        let action = Action { verb, noun, conditions: Vec::new(), commands, comment, wins: written.wins };
        let swaps_counters = written.results.iter().any(|step| step.counter.is_some());
        Rule { action, alternatives, after: None, swaps_counters, span: written.span }
    }

    /// Adds an EXAMINE action for each description: after the author's own, but before one that answers everything.
    fn add_descriptions(
        &mut self,
        rules: &mut Vec<Rule>,
        items: &[Option<&ItemClause<'a>>],
        verbs: &mut WordTable,
        nouns: &mut WordTable,
    ) {
        let mut added: Vec<Rule> = Vec::new();
        for (argument, item) in (0..=i16::MAX).zip(items) {
            let Some((item, text)) = item.and_then(|item| Some((item, item.description?))) else { continue };
            let verb = word_number(verbs.number(text.standing_for(EXAMINE)));
            let mut numbers: Vec<_> = descriptions::nouns(item).into_iter().map(|noun| nouns.number(noun)).collect();
            numbers.dedup();
            if numbers.is_empty() {
                let message = "this item has no word for EXAMINE to know it by. Give it one with called";
                report(&mut self.errors, text.span, message.into());
            }
            let say = Command::new(Op::Say, self.operand(Operand::Message, text));
            let describe = |noun| {
                let conditions = vec![Condition { test: Test::Present, argument }];
                let action = Action { verb, noun: word_number(noun), commands: vec![say], ..Action::default() };
                Rule::plain(Action { conditions, ..action }, text.span)
            };
            added.extend(numbers.into_iter().map(describe));
        }
        let Some(examine) = added.first().map(|rule| rule.action.verb) else { return };
        let answers_all =
            |rule: &Rule| (rule.action.verb, rule.action.noun) == (examine, 0) && rule.alternatives[0].is_empty();
        let at = rules.iter().position(answers_all).unwrap_or(rules.len());
        rules.splice(at..at, added);
    }
}
