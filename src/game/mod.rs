//! The model of a game: its actions, words, rooms, items, messages, pictures and languages.

mod action;
pub mod art;
pub mod classics;
mod facts;
pub mod language;
pub mod limits;
mod settings;
mod vocabulary;

pub use action::{Action, Command, Condition, Op, Operand, Test};
pub use facts::{Facts, HintSetting, Inks, Lamp};
pub use settings::{Display, Layout, Settings};
pub use vocabulary::{DIRECTION_COUNT, DROP, GET, GO, Vocabulary, Word};

use std::collections::BTreeMap;
use std::ops::Range;

/// The room that holds whatever is out of play.
pub const NOWHERE: u16 = 0;
/// The place of an item in the player's hands.
pub const CARRIED: u16 = 255;
/// The item that gives light.
pub const LAMP: usize = 9;
pub const DARK_FLAG: i16 = 15;
pub const LAMP_SPENT_FLAG: i16 = 16;

/// Numbers are wider here than on the Beeb, so that a game past a limit can be loaded and told which.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Game {
    /// For a game in a project, change them with `Project::set_facts`, which also edits the source.
    pub facts: Facts,
    /// `None` is no limit.
    pub carry_limit: Option<u16>,
    pub start_room: u16,
    pub treasure_count: u16,
    pub treasure_room: u16,
    /// How many of a word's letters count.
    pub word_length: u16,
    /// Turns of light; -1 is for ever.
    pub light_time: i16,
    pub actions: Vec<Action>,
    pub verbs: Vocabulary,
    pub nouns: Vocabulary,
    pub rooms: Vec<Room>,
    /// Number 0 cannot be printed.
    pub messages: Vec<String>,
    pub items: Vec<Item>,
    /// What the source calls its flags, for messages to the author. The compiler's own have an empty name.
    pub flag_names: BTreeMap<i16, String>,
    pub version: i32,
    pub adventure_number: i32,
    pub art: art::Artwork,
    pub languages: language::Languages,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Room {
    /// North, south, east, west, up, down; 0 is no exit.
    pub exits: [u16; DIRECTION_COUNT],
    /// Without the leading `*` of a `.dat`.
    pub text: String,
    /// The text is printed as it is, with no "I'm in a" before it.
    pub literal: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Item {
    /// As shown, so a treasure keeps its leading `*`.
    pub text: String,
    /// The word for automatic GET and DROP, which need not be in the noun list.
    pub noun: Option<String>,
    /// A room, which need not exist, or [`CARRIED`].
    pub start: u16,
}

impl Item {
    pub fn is_treasure(&self) -> bool {
        self.text.starts_with('*')
    }
}

impl Game {
    pub fn conditions(&self) -> impl Iterator<Item = &Condition> {
        self.actions.iter().flat_map(|action| &action.conditions)
    }

    pub fn commands(&self) -> impl Iterator<Item = &Command> {
        self.actions.iter().flat_map(|action| &action.commands)
    }

    pub fn uses(&self, op: Op) -> bool {
        self.commands().any(|command| command.op == op)
    }

    /// Every value of one kind that the actions name, with repeats.
    pub fn operands(&self, kind: Operand) -> impl Iterator<Item = i16> {
        self.actions.iter().flat_map(Action::operands).filter(move |&(found, _)| found == kind).map(|(_, value)| value)
    }

    /// The lines of each action: its first, and the follow-on lines that it continues to.
    pub fn chains(&self) -> impl Iterator<Item = Range<usize>> {
        self.actions.iter().enumerate().filter(|(_, action)| !action.is_follow_on()).map(|(first, action)| {
            let later = self.actions[first + 1..].iter();
            first..first + 1 + later.take_while(|next| action.continues() && next.is_follow_on()).count()
        })
    }

    /// The first line of a line's chain.
    pub fn head(&self, action: usize) -> usize {
        self.actions[..=action].iter().rposition(|line| !line.is_follow_on()).unwrap_or(0)
    }

    /// As far as a byte can number them.
    pub fn item_numbers(&self) -> Range<u8> {
        0..self.items.len().min(u8::MAX.into()) as u8
    }

    pub fn treasures(&self) -> impl Iterator<Item = u8> {
        self.item_numbers().filter(|&item| self.items[usize::from(item)].is_treasure())
    }

    pub fn lamp_burns(&self) -> bool {
        self.items.len() > LAMP && self.light_time != -1
    }

    pub fn rolls_dice(&self) -> bool {
        self.actions.iter().any(|action| action.verb == 0 && (1..100).contains(&action.noun))
    }

    /// Whether any number in the actions needs more than a byte.
    pub fn has_wide_numbers(&self) -> bool {
        self.operands(Operand::Number).any(|number| u8::try_from(number).is_err())
    }

    pub fn find_verb(&self, typed: &str) -> Option<u16> {
        self.verbs.find(typed, self.word_length)
    }

    pub fn find_noun(&self, typed: &str) -> Option<u16> {
        self.nouns.find(typed, self.word_length)
    }
}
