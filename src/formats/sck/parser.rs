//! Parses source, going on after an error at the next clause.

use super::facts::FACTS;
use super::keywords::{
    ADDED, CLAUSES, CONDITIONS, DIRECTIONS, EXTENSION, KEYWORDS, PINS, RESULTS, WIN, is_keyword, meaning, suggestion,
};
use super::lexer::{Lexer, SourceToken};
use super::slips;
use super::syntax::{Access, ActionClause, ItemClause, Mention, Parsed, Pins, Role, RoomClause, Start, Term, Trigger};
use super::variables::is_name;
use super::{MOST_ERRORS, report};
use crate::formats::error::excerpt;
use crate::formats::{ReadError, Span};
use crate::game::{Action, CARRIED, NOWHERE, Op, Operand, Test};

pub const TREASURES: &str = "treasures";
const DESCRIPTION: &str = "description";
/// A `.dat` holds a condition's number times 20, which ScottFree reads into 16 bits.
const MOST_TURNS: i16 = 1500;
/// The highest chance that a `.dat` can hold.
const HIGHEST_CHANCE: u16 = 149;
/// Far more than any game that fits a Beeb needs.
const MOST_TOKENS: usize = 200_000;

pub fn parse(text: &str) -> Result<Parsed<'_>, Vec<ReadError>> {
    let (source, errors) = parse_leniently(text);
    if errors.is_empty() { Ok(source) } else { Err(errors) }
}

/// The clauses that parse, and the errors in the others.
pub fn parse_leniently(text: &str) -> (Parsed<'_>, Vec<ReadError>) {
    let mut lexer = Lexer::new(text);
    let tokens: Vec<_> = lexer.by_ref().take(MOST_TOKENS + 1).collect();
    if let Some(excess) = tokens.get(MOST_TOKENS) {
        let error = ReadError::at(excess.span, format!("the limit is {MOST_TOKENS} words of source"));
        return (Parsed::default(), vec![error]);
    }
    let mut parser = Parser { tokens: &tokens, at: 0, source: Parsed::default() };
    let mut errors = Vec::new();
    while let Some(keyword) = parser.next_if(|_| errors.len() < MOST_ERRORS) {
        let Err(error) = parser.clause(keyword) else { continue };
        if let Some(runaway) = parser.runaway_text() {
            // From here on text and keywords have changed places, so further errors would be noise.
            errors.push(ReadError::at(runaway, "this text seems to lack its closing quote"));
            return (parser.source, errors);
        }
        errors.push(error);
        while parser.next_if(|token| !(token.opens_line && is_clause(token))).is_some() {}
    }
    if let Some(unclosed) = lexer.unclosed {
        // The clause that it belongs to was left wanting a text, which needs no second error.
        errors.pop_if(|error| error.span == tokens.last().map(|last| last.span));
        errors.push(unclosed);
    }
    (parser.source, errors)
}

/// Our own directives that take one value. They are ordinary names anywhere else.
fn is_extra_setting(word: &str) -> bool {
    word == TREASURES || FACTS.iter().any(|fact| fact.keyword == word)
}

/// `dec_counter look` is two results in ScottKit, so a counter cannot be called `look`.
pub fn may_name_counter(word: &str) -> bool {
    let is_ours = is_extra_setting(word) || word == WIN || word == DESCRIPTION;
    is_name(word) && !is_keyword(word) && !is_ours && meaning(RESULTS, word).is_none()
}

fn is_clause(token: &SourceToken) -> bool {
    CLAUSES.iter().any(|clause| token.is(clause))
}

fn is_direction(token: &SourceToken) -> bool {
    DIRECTIONS.iter().any(|direction| token.is(direction))
}

/// Whether a token may be a word that the player types.
fn is_word(token: &SourceToken) -> bool {
    !token.is_reserved() || is_direction(token)
}

struct Parser<'t, 'a> {
    tokens: &'t [SourceToken<'a>],
    at: usize,
    source: Parsed<'a>,
}

impl<'a> Parser<'_, 'a> {
    fn next_if(&mut self, wanted: impl FnOnce(&SourceToken) -> bool) -> Option<SourceToken<'a>> {
        let token = *self.tokens.get(self.at).filter(|token| wanted(token))?;
        self.at += 1;
        Some(token)
    }

    fn last(&self) -> SourceToken<'a> {
        self.tokens[self.at - 1]
    }

    fn span_from(&self, first: SourceToken) -> Span {
        Span { to: self.last().span.to, ..first.span }
    }

    /// The first line of a text that ran on to the opening quote of the next, if one has just been passed.
    fn runaway_text(&self) -> Option<Span> {
        let mut pairs = self.tokens[self.at.saturating_sub(4)..].array_windows().take(4);
        let [text, _] =
            pairs.find(|[text, next]| text.quoted && text.text.contains('\n') && text.span.to == next.span.from)?;
        let first_line = text.text.lines().next().unwrap_or_default();
        Some(Span { to: text.span.from + 1 + first_line.encode_utf16().count(), ..text.span })
    }

    fn note(&mut self, token: SourceToken<'a>, role: Role, usage: Access) -> SourceToken<'a> {
        self.source.symbols.push(Mention { token, role, usage });
        token
    }

    /// A keyword will do for a name if it is on the same line, where it can hardly be anything else.
    fn value(&mut self, what: &str) -> Result<SourceToken<'a>, ReadError> {
        let before = self.last();
        let token = self.next_if(|token| !(token.is(":") || token.is_reserved() && token.opens_line));
        let token = token.ok_or_else(|| ReadError::at(before.span, format!("expected {what} after this")))?;
        if !token.quoted && token.text.starts_with(['\u{201c}', '\u{201d}', '\u{201e}', '\'']) {
            return Err(ReadError::at(token.span, "text goes between plain double quotes, like \"this\""));
        }
        Ok(token)
    }

    fn symbol(&mut self, what: &str, role: Role, usage: Access) -> Result<SourceToken<'a>, ReadError> {
        let token = self.value(what)?;
        Ok(self.note(token, role, usage))
    }

    fn clause(&mut self, keyword: SourceToken<'a>) -> Result<(), ReadError> {
        let misplaced = |owner: &str| ReadError::at(keyword.span, format!("{} must follow {owner}", keyword.text));
        let is_directive = !keyword.opens_line && self.at >= 2 && self.tokens[self.at - 2].is(EXTENSION);
        self.note(keyword, if is_directive { Role::Directive } else { Role::Clause }, Access::Mentions);
        match keyword.text {
            _ if keyword.quoted => return Err(self.unexpected()),
            EXTENSION => self.extension()?,
            "room" => {
                let room = self.room(keyword)?;
                self.source.rooms.push(room);
            }
            "exit" => {
                let (direction, destination) = self.exit()?;
                let room = self.source.rooms.last_mut().ok_or_else(|| misplaced("a room"))?;
                if let Some(earlier) = room.exits[direction].replace(destination) {
                    let (way, line) = (DIRECTIONS[direction], earlier.span.line);
                    let message =
                        format!("This room already has an exit {way}, on line {line}. Only the later counts.");
                    let span = self.span_from(keyword);
                    report(&mut self.source.warnings, span, message);
                }
            }
            "item" => self.item(keyword)?,
            "called" => {
                let noun = self.value("the word that the player types")?;
                self.source.items.last_mut().ok_or_else(|| misplaced("an item"))?.called = Some(noun);
            }
            DESCRIPTION => {
                let text = self.value("what EXAMINE prints, in quotes,")?;
                let item = self.source.items.last_mut().ok_or_else(|| misplaced("an item"))?;
                if let Some(earlier) = item.description.replace(text) {
                    let (name, line) = (excerpt(item.name.text), earlier.span.line);
                    let message =
                        format!("The item {name} already has a description, on line {line}. Only the later counts.");
                    report(&mut self.source.warnings, keyword.span, message);
                }
            }
            "at" | "nowhere" | "carried" => {
                let start = match keyword.text {
                    "at" => Start::Named(self.symbol("a room's name", Role::Room, Access::Mentions)?),
                    "carried" => Start::Numbered(CARRIED),
                    _ => Start::Numbered(NOWHERE),
                };
                self.source.items.last_mut().ok_or_else(|| misplaced("an item"))?.start = start;
            }
            "action" | "occur" => self.action(keyword)?,
            "comment" => {
                let comment = self.value("the comment, in quotes,")?;
                self.source.actions.last_mut().ok_or_else(|| misplaced("an action"))?.comment = comment.text;
            }
            WIN => {
                let action = self.source.actions.last_mut();
                let ending = action.filter(|action| action.results.iter().any(|step| step.code == Op::GameOver));
                ending.ok_or_else(|| misplaced("an action that has game_over"))?.wins = true;
            }
            "when" | "and" | "or" => return Err(misplaced("action or occur, and come before the results")),
            "verbgroup" | "noungroup" => self.word_group(keyword)?,
            setting if is_clause(&keyword) || is_extra_setting(setting) => {
                let role = match setting {
                    "start" | "treasury" => Role::Room,
                    "lightsource" => Role::Item,
                    _ => FACTS.iter().find(|it| it.keyword == setting).map_or(Role::Other, |it| Role::Fact(it.keyword)),
                };
                let value = self.symbol("a value", role, Access::Mentions)?;
                self.source.settings.insert(setting, value);
            }
            result if meaning(RESULTS, result).is_some() => return Err(misplaced("an action or its conditions")),
            _ => return Err(self.unexpected()),
        }
        Ok(())
    }

    /// Any clause may follow the mark, but a room there is room 0.
    fn extension(&mut self) -> Result<(), ReadError> {
        if let Some(keyword) = self.next_if(|token| token.is("room") && !token.opens_line) {
            let mut room = self.room(keyword)?;
            while self.next_if(|token| token.is("exit") && !token.opens_line).is_some() {
                let (direction, destination) = self.exit()?;
                room.exits[direction] = Some(destination);
            }
            self.source.nowhere = Some(room);
        } else if let Some(keyword) = self.next_if(|token| meaning(PINS, token.text).is_some() && !token.opens_line) {
            self.pins(keyword)?;
        }
        Ok(())
    }

    fn pins(&mut self, keyword: SourceToken) -> Result<(), ReadError> {
        let (role, mut numbers) = (meaning(PINS, keyword.text).unwrap_or(Role::Flag), Vec::new());
        while let Some(pin) = self.next_if(|token| !token.opens_line) {
            let parts = pin.text.split_once('=').filter(|_| !pin.quoted);
            let parts = parts.and_then(|(name, number)| Some((name, number.parse().ok()?)));
            let (name, number) =
                parts.ok_or(ReadError::at(pin.span, "expected a name and its number, as in rung=1"))?;
            self.note(pin.cut_to(name.len()), role, Access::Pins);
            numbers.push((name, number));
        }
        self.source.pins.push(Pins { role, numbers, bytes: keyword.bytes().end..self.last().bytes().end });
        Ok(())
    }

    fn room(&mut self, keyword: SourceToken) -> Result<RoomClause<'a>, ReadError> {
        let name = self.symbol("the room's name", Role::Room, Access::Defines)?;
        let text = self.value("the room's text, in quotes,")?;
        Ok(RoomClause { name, text, exits: Default::default(), span: self.span_from(keyword) })
    }

    fn exit(&mut self) -> Result<(usize, SourceToken<'a>), ReadError> {
        let word = self.next_if(is_direction).map_or_else(|| self.value("a direction"), Ok)?;
        self.note(word, Role::Direction, Access::Mentions);
        let direction = DIRECTIONS.iter().position(|&direction| direction == word.text);
        let direction = direction.ok_or_else(|| ReadError::at(word.span, self.no_such_direction(word.text)))?;
        Ok((direction, self.symbol("the name of the room that it leads to", Role::Room, Access::Mentions)?))
    }

    fn no_such_direction(&self, word: &str) -> String {
        let plain = word.to_lowercase().replace(['-', '_'], "");
        // NORTHEAST itself would be cut short, and taken for NORTH.
        let diagonals = [("northeast", "ne"), ("northwest", "nw"), ("southeast", "se"), ("southwest", "sw")];
        let noun = meaning(&diagonals, &plain).unwrap_or(&plain);
        let slip = match DIRECTIONS.iter().find(|direction| direction[..1] == plain) {
            Some(direction) => format!(". Did you mean {direction}?"),
            None if noun.len() > 2 => suggestion(word, DIRECTIONS),
            None => String::new(),
        };
        let from = self.source.rooms.last().map_or("ROOM", |room| room.name.text);
        let to = self.tokens.get(self.at).filter(|next| !next.opens_line).map_or("ROOM", |next| next.text);
        let advice = match slip.is_empty() && [noun, from, to].into_iter().all(is_name) {
            true => format!(". For any other way, write: action go {noun} when at {from} goto {to}"),
            false => slip,
        };
        format!("{} is none of {}{advice}", excerpt(word), DIRECTIONS.join(", "))
    }

    fn item(&mut self, keyword: SourceToken) -> Result<(), ReadError> {
        let name = self.symbol("the item's name", Role::Item, Access::Defines)?;
        let text = self.value("the item's text, in quotes,")?;
        let start = Start::Numbered(self.source.rooms.len().try_into().unwrap_or(u16::MAX));
        let span = self.span_from(keyword);
        self.source.items.push(ItemClause { name, text, called: None, description: None, start, span });
        Ok(())
    }

    fn word_group(&mut self, keyword: SourceToken) -> Result<(), ReadError> {
        let mut words = vec![self.value("a word")?];
        words.extend(std::iter::from_fn(|| self.next_if(is_word)));
        if keyword.is("verbgroup") { &mut self.source.verb_groups } else { &mut self.source.noun_groups }.push(words);
        Ok(())
    }

    fn action(&mut self, keyword: SourceToken) -> Result<(), ReadError> {
        let trigger = if keyword.is("occur") { self.chance()? } else { self.words()? };
        self.next_if(|token| token.is(":"));
        let alternatives = self.conditions()?;
        let span = self.span_from(keyword);
        self.next_if(|token| token.is(":"));
        let (mut results, mut wins) = (Vec::new(), false);
        let is_clause = |token: &SourceToken| token.is("or") || token.is(DESCRIPTION) || is_extra_setting(token.text);
        while let Some(word) = self.next_if(|token| !token.is_reserved() && !is_clause(token)) {
            self.note(word, Role::Result, Access::Mentions);
            wins |= word.is(WIN);
            let op = if word.is(WIN) {
                Op::GameOver
            } else {
                self.known(RESULTS, "result", "print, get, drop, put or goto")?
            };
            results.push(self.result(op)?);
        }
        self.source.actions.push(ActionClause { trigger, alternatives, results, comment: "", wins, span });
        Ok(())
    }

    fn chance(&mut self) -> Result<Trigger<'a>, ReadError> {
        let chance = match self.next_if(|token| token.text.starts_with(|first: char| first.is_ascii_digit())) {
            Some(token) => {
                let chance = token.text.trim_end_matches('%').parse().ok().filter(|&chance| chance <= HIGHEST_CHANCE);
                chance.ok_or(ReadError::at(token.span, "a chance is a whole number from 0% to 100%"))?
            }
            None => Action::ALWAYS,
        };
        let Some(after) = self.next_if(|token| token.is("after")) else { return Ok(Trigger::Chance(chance, None)) };
        if chance == 0 {
            return Err(ReadError::at(after.span, "an occur 0% runs only after continue, so it cannot count turns"));
        }
        let number = self.value("a number of turns")?;
        let turns = number.text.parse().ok().filter(|turns| (0..=MOST_TURNS).contains(turns));
        let turns =
            turns.ok_or_else(|| ReadError::at(number.span, format!("expected from 0 to {MOST_TURNS} turns")))?;
        self.next_if(|token| token.is("turns") || token.is("turn"));
        Ok(Trigger::Chance(chance, Some(turns)))
    }

    fn words(&mut self) -> Result<Trigger<'a>, ReadError> {
        let verb = self.value("a verb")?;
        let is_result = |token: &SourceToken| {
            token.opens_line && !token.quoted && (token.text == WIN || meaning(RESULTS, token.text).is_some())
        };
        let is_noun = |token: &SourceToken| {
            (is_word(token) || !token.opens_line)
                && !is_result(token)
                && !["when", "and", ":"].iter().any(|end| token.is(end))
        };
        let noun = self.next_if(is_noun);
        // On a line of its own, it is more likely a result that is still being typed.
        if let Some(noun) = noun.filter(|noun| noun.opens_line) {
            self.note(noun, Role::Result, Access::Mentions);
        }
        Ok(Trigger::Words(verb, noun))
    }

    fn conditions(&mut self) -> Result<Vec<Vec<Term<'a, Test>>>, ReadError> {
        let (mut alternatives, mut conditions) = (Vec::new(), Vec::new());
        while let Some(joint) = self.next_if(|token| token.is("when") || token.is("and") || token.is("or")) {
            if joint.is("or") {
                if conditions.is_empty() {
                    return Err(ReadError::at(joint.span, "or goes between conditions, and the first follows when"));
                }
                alternatives.push(std::mem::take(&mut conditions));
                self.next_if(|token| token.is("when"));
            }
            let word = self.next_if(|token| token.is("at") || token.is("carried"));
            let word = word.map_or_else(|| self.value("a condition"), Ok)?;
            self.note(word, Role::Condition, Access::Mentions);
            let code = self.known(CONDITIONS, "condition", "at, here, carried or flag")?;
            let counter = self.counter(code.operand() == Some(Operand::Number), Access::Reads);
            conditions.push(Term { code, counter, arguments: self.arguments(code.operands(), Access::Reads)? });
        }
        alternatives.push(conditions);
        Ok(alternatives)
    }

    fn result(&mut self, code: Op) -> Result<Term<'a, Op>, ReadError> {
        let sets_counter = code.sets_counter();
        let usage = match code {
            _ if sets_counter => Access::Defines,
            Op::SetFlag | Op::SwapCounter => Access::Defines,
            Op::PrintCounter => Access::Reads,
            _ => Access::Mentions,
        };
        let counter = self.counter(sets_counter || code == Op::PrintCounter, usage);
        let arguments = self.arguments(code.operands(), usage)?;
        if code == Op::SwapCounter {
            // Once it is swapped in, it can be tested as the main counter.
            self.note(arguments[0], Role::Counter, Access::Reads);
        }
        Ok(Term { code, counter, arguments })
    }

    /// The name of a counter, if one may come next and does, on the same line.
    fn counter(&mut self, may_come: bool, usage: Access) -> Option<SourceToken<'a>> {
        let name =
            self.next_if(|token| may_come && !token.quoted && !token.opens_line && may_name_counter(token.text))?;
        Some(self.note(name, Role::Counter, usage))
    }

    fn arguments(&mut self, kinds: &[Operand], usage: Access) -> Result<Vec<SourceToken<'a>>, ReadError> {
        let argument = |kind: &Operand| {
            let (what, role) = match kind {
                Operand::Item => ("an item's name", Role::Item),
                Operand::Room | Operand::Place => ("a room's name", Role::Room),
                Operand::Message => ("a text in quotes", Role::Other),
                Operand::Flag => ("a flag's name", Role::Flag),
                Operand::SpareCounter => ("a counter's name", Role::Counter),
                _ => ("a number", Role::Other),
            };
            let before = self.last();
            let token = self.symbol(what, role, usage)?;
            // These need no declaration, so a missing one would make a name of the next line's first word.
            if matches!(role, Role::Flag | Role::Counter) && is_name(token.text) && (token.opens_line || token.quoted) {
                return Err(ReadError::at(before.span, format!("expected {what} after this, with no quotes")));
            }
            Ok(token)
        };
        kinds.iter().map(argument).collect()
    }

    /// What the word just read means. `examples` are some of the table's words.
    fn known<Code: Copy>(&self, table: &[(&str, Code)], kind: &str, examples: &str) -> Result<Code, ReadError> {
        let word = self.last();
        meaning(table, word.text).ok_or_else(|| {
            if word.quoted {
                return self.unexpected();
            }
            let clauses = CLAUSES.iter().copied().filter(|_| word.opens_line);
            let advice = slips::advice(&self.tokens[..self.at], table.iter().map(|&(name, _)| name).chain(clauses));
            let advice = if advice.is_empty() { format!(", such as {examples}") } else { advice };
            ReadError::at(word.span, format!("{} is not a {kind}{advice}", excerpt(word.text)))
        })
    }

    /// For the word just read.
    fn unexpected(&self) -> ReadError {
        let (token, word) = (self.last(), excerpt(self.last().text));
        let advice = slips::advice(&self.tokens[..self.at], KEYWORDS.concat().into_iter().chain(ADDED.iter().copied()));
        let message = match (token.quoted, advice.is_empty()) {
            (true, true) => format!("the text {word} belongs to nothing. Is a word such as print missing before it?"),
            (true, false) => format!("the text {word} belongs to nothing{advice}"),
            (false, _) => format!("expected a keyword such as room, item or action, but found {word}{advice}"),
        };
        ReadError::at(token.span, message)
    }
}
