//! What a layout stores: the game in the engine's numbers and character codes, with the actions sorted by verb.

use super::numbering::Numbering;
use super::{LayoutError, narrow};
use crate::game::language::{CodedRoom, CodedText};
use crate::game::{Action, Command, Condition, DIRECTION_COUNT, Game, Item, Op, Operand, Test};
use crate::ordering::Gather;
use std::collections::BTreeMap;

/// The noun of an item whose word is not in the noun list.
const UNLISTED_NOUN: u8 = 255;
/// The chance of an automatic action that needs no dice.
const CERTAIN: u16 = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Database {
    /// For each verb, 0 being the automatic one, its actions in the order that they are tried.
    pub actions: Vec<Vec<StoredChain>>,
    pub exits: Vec<[u8; DIRECTION_COUNT]>,
    pub item_starts: Vec<u8>,
    /// 0 for an item with no noun, and 255 for one whose noun is not in the list.
    pub item_nouns: Vec<u8>,
    pub languages: Vec<Strings>,
}

/// An action and the follow-on lines that it continues to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredChain {
    /// 0 is any noun. For an automatic action, the chance.
    pub noun: u8,
    pub lines: Vec<StoredLine>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StoredLine {
    /// Its place in the game's action table.
    pub action: usize,
    pub conditions: Vec<Condition>,
    pub commands: Vec<Command>,
}

/// One language.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Strings {
    /// Each spelling with its number.
    pub verbs: BTreeMap<Vec<u8>, u8>,
    pub nouns: BTreeMap<Vec<u8>, u8>,
    /// As printed, with any "I'm in a".
    pub rooms: Vec<Vec<u8>>,
    pub messages: Vec<Vec<u8>>,
    pub items: Vec<Vec<u8>>,
    pub phrases: Vec<Vec<u8>>,
}

impl Database {
    pub(super) fn new(game: &Game, coded_texts: &[CodedText], numbering: &Numbering) -> Result<Self, LayoutError> {
        narrow::<u8>(game.rooms.len(), "the number of rooms")?;
        narrow::<u8>(game.items.len(), "the number of items")?;
        narrow::<u8>(game.messages.len().saturating_sub(1), "a message number")?;
        let mut exits = vec![[0; DIRECTION_COUNT]; game.rooms.len()];
        for (exit, &room) in exits.iter_mut().flatten().zip(game.rooms.iter().flat_map(|room| &room.exits)) {
            *exit = narrow(room, "an exit")?;
        }
        let noun = |item: &Item| match item.noun.as_ref().map(|word| game.find_noun(word)) {
            None => 0,
            Some(None) => UNLISTED_NOUN,
            Some(Some(noun)) => numbering.nouns[usize::from(noun)],
        };
        let start = |item: &Item| narrow(item.start, "an item's place");
        Ok(Self {
            actions: chains(game, numbering)?,
            exits,
            item_starts: game.items.iter().map(start).collect::<Result<_, _>>()?,
            item_nouns: game.items.iter().map(noun).collect(),
            languages: coded_texts.iter().map(|coded_text| Strings::new(coded_text, numbering)).collect(),
        })
    }

    /// `order` has the present number of each message, in their new order.
    pub(super) fn reorder_messages(&mut self, order: &[usize]) {
        for strings in &mut self.languages {
            strings.messages = order.iter().map(|&old| std::mem::take(&mut strings.messages[old])).collect();
        }
        let lines = self.actions.iter_mut().flatten().flat_map(|chain| &mut chain.lines);
        for say in lines.flat_map(|line| &mut line.commands).filter(|command| command.op == Op::Say) {
            say.operands[0] = order.iter().take_while(|&&old| old != say.operands[0] as usize).count() as i16;
        }
    }

    /// How many commands print each message.
    pub fn message_uses(&self) -> Vec<usize> {
        let mut uses = vec![0; self.languages[0].messages.len()];
        for say in self.lines().flat_map(|line| &line.commands).filter(|command| command.op == Op::Say) {
            uses[say.operands[0] as usize] += 1;
        }
        uses
    }

    /// Each line of the automatic actions with its chance, which is 0 for a follow-on.
    pub fn automatic_lines(&self) -> impl Iterator<Item = (u8, &StoredLine)> {
        self.actions[0].iter().flat_map(|chain| [chain.noun].into_iter().chain(std::iter::repeat(0)).zip(&chain.lines))
    }

    pub fn lines(&self) -> impl Iterator<Item = &StoredLine> {
        self.actions.iter().flatten().flat_map(|chain| &chain.lines)
    }
}

/// Leaves out the actions that can never run: those with a word that cannot be chosen, and follow-on lines that
/// nothing continues to.
fn chains(game: &Game, numbering: &Numbering) -> Result<Vec<Vec<StoredChain>>, LayoutError> {
    let renumber = |numbers: &[u8], word: u16| match word {
        0 => Some(0),
        _ => numbers.get(usize::from(word)).copied().filter(|&number| number != 0),
    };
    let mut verbs = vec![Vec::new(); usize::from(numbering.verbs.iter().copied().max().unwrap_or(0)) + 1];
    for lines in game.chains() {
        let action = &game.actions[lines.start];
        let noun = match action.verb {
            0 => Some(action.noun.min(CERTAIN) as u8),
            _ => renumber(&numbering.nouns, action.noun),
        };
        let (Some(verb), Some(noun)) = (renumber(&numbering.verbs, action.verb), noun) else { continue };
        let mut lines: Vec<_> =
            lines.map(|at| StoredLine::new(at, &game.actions[at], numbering)).collect::<Result<_, _>>()?;
        if lines.len() > 1 {
            lines[0].commands.push(Command { op: Op::Continue, operands: [0; 2] });
        }
        verbs[usize::from(verb)].push(StoredChain { noun, lines });
    }
    Ok(verbs)
}

impl StoredLine {
    /// The engine redraws the room by itself, and only the first line of a chain needs to continue.
    fn new(number: usize, action: &Action, numbering: &Numbering) -> Result<Self, LayoutError> {
        for (_, value) in action.operands().filter(|&(kind, _)| kind != Operand::Number) {
            narrow::<u8>(value, "an action's operand")?;
        }
        let mut commands = action.commands.clone();
        commands.retain(|command| !matches!(command.op, Op::Look | Op::Continue));
        for message in commands.iter_mut().filter(|command| command.op == Op::Say).map(|say| &mut say.operands[0]) {
            let place = numbering.messages.iter().position(|&known| known as i16 == *message);
            *message = place.ok_or_else(|| LayoutError::Unfit(format!("there is no message {message}")))? as i16;
        }
        Ok(Self { action: number, conditions: action.conditions.clone(), commands })
    }
}

impl Strings {
    fn new(coded_text: &CodedText, numbering: &Numbering) -> Self {
        let words = |lists: &[Vec<Vec<u8>>], numbers: &[u8]| {
            let groups = lists.iter().zip(numbers);
            groups.flat_map(|(spellings, &number)| spellings.iter().map(move |word| (word.clone(), number))).gather()
        };
        let room =
            |room: &CodedRoom| [if room.literal { &[] } else { &coded_text.room_prefix[..] }, &room.text].concat();
        Self {
            verbs: words(&coded_text.verbs, &numbering.verbs),
            nouns: words(&coded_text.nouns, &numbering.nouns),
            rooms: coded_text.rooms.iter().map(room).collect(),
            messages: numbering.messages.iter().map(|&old| coded_text.messages[usize::from(old)].clone()).collect(),
            items: coded_text.items.clone(),
            phrases: coded_text.phrases.clone(),
        }
    }
}

/// Less for a test that is more likely to fail.
pub fn failure_rank(test: Test) -> usize {
    const ORDER: [Test; 7] =
        [Test::At, Test::Here, Test::FlagSet, Test::Carried, Test::Present, Test::CounterIs, Test::FlagClear];
    ORDER.iter().position(|&known| known == test).unwrap_or(ORDER.len())
}
