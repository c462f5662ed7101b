//! The words that the parser knows beside the game's own, for one game in one language.
//!
//! The engine looks these up first, so any that would change what the game's own words mean is left out here.

use super::standard_verbs::{BuiltIn, entries_of, standard_verb};
use super::words::typed_key;
use super::{Phrase, Translator, typed_forms};
use crate::game::{DIRECTION_COUNT, DROP, GET};

/// No line could hold a longer one with anything else.
const LONGEST_WORD: usize = 50;

/// A command that is the engine's alone. It is spelt as its name, in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum OwnWord {
    Save,
    Restore,
    Undo,
    Restart,
    Help,
    Verbs,
    Password,
}

impl OwnWord {
    pub fn spelling(self) -> String {
        format!("{self:?}").to_uppercase()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Meaning {
    Then,
    And,
    Preposition,
    Article,
    /// A pronoun when it is all that follows the verb, as LES is.
    ArticleOrThem,
    ArticleOrIt,
    Them,
    It,
    All,
    Except,
    /// Noun 1 to 6.
    Direction(u8),
    Again,
    Oops,
    Own(OwnWord),
    /// With the game's verb, if it has one, which is tried first.
    BuiltIn(BuiltIn, Option<u16>),
    Verb(u16),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SmallWord {
    /// In full, and in capitals.
    pub spelling: Vec<u8>,
    /// For a particle such as UP, the first word that it goes with.
    pub verb: Option<Vec<u8>>,
    /// With anything after it, it is the game's word.
    pub only_alone: bool,
    pub meaning: Meaning,
}

/// In each list, the first entry that matches counts.
#[derive(Clone, Debug, Default)]
pub struct SmallWords {
    /// Those that start a command.
    pub first: Vec<SmallWord>,
    /// Those that may stand anywhere.
    pub anywhere: Vec<SmallWord>,
    /// The language joins words with apostrophes and hyphens, as in L'ECHELLE and PRENDS-LA.
    pub elides: bool,
    /// The game has a noun that is typed like AND or THEN.
    pub conjunction_is_noun: bool,
}

impl SmallWords {
    pub fn new(translator: &Translator, passwords: bool) -> Self {
        let mut builder = SmallWordsBuilder { translator, words: Self::default() };
        builder.add_own_words(passwords);
        builder.add_letters();
        builder.add_verbs();
        builder.add_joining_words();
        builder.words
    }
}

struct SmallWordsBuilder<'a> {
    translator: &'a Translator<'a>,
    words: SmallWords,
}

impl SmallWordsBuilder<'_> {
    fn add_own_words(&mut self, passwords: bool) {
        use OwnWord::*;
        for own in [Save, Restore, Undo, Restart, Help, Verbs].into_iter().chain(passwords.then_some(Password)) {
            let word = own.spelling();
            add(&mut self.words.first, plain(&format!("{}{word}", self.translator.hash_for(&word)), Meaning::Own(own)));
        }
        for (list, meaning) in [(Phrase::Again, Meaning::Again), (Phrase::Oops, Meaning::Oops)] {
            for word in self.list(list) {
                if !self.starts_command(&word) {
                    add(&mut self.words.first, plain(&word, meaning));
                }
            }
        }
    }

    /// N, S, E, W, U, D and I. Alone, each stands for its word whatever else the game would make of it.
    fn add_letters(&mut self) {
        let translator = self.translator;
        for (shorthand, place) in translator.shorthands().into_iter().zip(1..) {
            let letter = char::from(shorthand.letter).to_string();
            let direction = translator.nouns.find(&shorthand.word).filter(|&noun| usize::from(noun) <= DIRECTION_COUNT);
            let meaning = match (direction, translator.verbs.find(&shorthand.word)) {
                (Some(noun), _) => Meaning::Direction(noun as u8),
                (None, Some(verb)) if usize::from(place) <= DIRECTION_COUNT => Meaning::Verb(verb),
                (None, None) if usize::from(place) <= DIRECTION_COUNT => Meaning::Direction(place),
                (None, _) => match self.meaning_of(Phrase::InventoryWords) {
                    Some(meaning) => meaning,
                    None => continue,
                },
            };
            let only_alone = self.starts_command(&letter);
            let is_free = matches!(meaning, Meaning::Direction(_)) && !only_alone && self.noun(&letter).is_none();
            let list = if is_free { &mut self.words.anywhere } else { &mut self.words.first };
            add(list, plain(&letter, meaning).map(|word| SmallWord { only_alone, ..word }));
        }
    }

    fn add_verbs(&mut self) {
        use Phrase::*;
        let others = [ExamineWords, GetWords, DropWords, GoWords, WearWords, RemoveWords, LightWords];
        for list in BuiltIn::ALL.map(BuiltIn::words).into_iter().chain(others) {
            let Some(meaning) = self.meaning_of(list) else { continue };
            for entry in self.list(list) {
                match entry.split_once(' ') {
                    Some((verb, particle)) => self.add_particle(list, verb, particle.trim(), meaning),
                    None => {
                        let is_answered =
                            matches!(meaning, Meaning::BuiltIn(_, Some(verb)) if self.verb(&entry) == Some(verb));
                        if !self.starts_command(&entry) || is_answered && !self.translator.is_direction(&entry) {
                            add(&mut self.words.first, plain(&entry, meaning));
                        }
                    }
                }
            }
        }
    }

    /// TURN ON is not made into LIGHT in a game that has a use of its own for TURN.
    fn add_particle(&mut self, list: Phrase, verb: &str, particle: &str, meaning: Meaning) {
        let known = self.verb(verb);
        let is_basic = matches!(list, Phrase::GetWords | Phrase::DropWords | Phrase::ExamineWords);
        let changes_nothing = known.map(Meaning::Verb) == Some(meaning) && self.is_preposition(particle);
        let is_for_verb = matches!(meaning, Meaning::BuiltIn(..) | Meaning::Verb(_));
        if is_for_verb && !changes_nothing && (is_basic || known.is_none_or(|known| [GET, DROP].contains(&known))) {
            let entry = plain(particle, meaning).zip(spelling(verb));
            add(&mut self.words.anywhere, entry.map(|(word, verb)| SmallWord { verb: Some(verb), ..word }));
        }
    }

    fn add_joining_words(&mut self) {
        let mut found = vec![(self.translator.all(), Meaning::All)];
        let others_for_all = self.list(Phrase::Everything).into_iter().filter(|word| self.noun(word).is_none());
        found.extend(others_for_all.map(|word| (word, Meaning::All)));
        for (list, meaning) in [(Phrase::Then, Meaning::Then), (Phrase::And, Meaning::And)] {
            for word in self.list(list) {
                self.words.conjunction_is_noun |= self.noun(&word).is_some();
                found.extend((!self.starts_command(&word)).then_some((word, meaning)));
            }
        }
        let articles = self.list(Phrase::Articles);
        let pronouns =
            [(Phrase::It, Meaning::It, Meaning::ArticleOrIt), (Phrase::Them, Meaning::Them, Meaning::ArticleOrThem)];
        for (list, pronoun, either) in pronouns {
            let free = self.list(list).into_iter().filter(|word| self.noun(word).is_none());
            found.extend(free.map(|word| (word.clone(), if articles.contains(&word) { either } else { pronoun })));
        }
        found.extend(articles.into_iter().map(|word| (word, Meaning::Article)));
        let prepositions = self.list(Phrase::Prepositions).into_iter().filter(|word| self.is_preposition(word));
        found.extend(prepositions.map(|word| (word, Meaning::Preposition)));
        found.extend(self.list(Phrase::Except).into_iter().map(|word| (word, Meaning::Except)));
        for (word, meaning) in found {
            self.words.elides |= word.ends_with('\'');
            add(&mut self.words.anywhere, plain(word.trim_end_matches('\''), meaning));
        }
    }

    /// `None` if the game has no such verb, and the engine no answer either.
    fn meaning_of(&self, list: Phrase) -> Option<Meaning> {
        let game = self.translator.game;
        let verb = standard_verb(game, list);
        match BuiltIn::ALL.into_iter().find(|built_in| built_in.words() == list && built_in.is_needed(game)) {
            Some(BuiltIn::Help) if verb.is_none() => Some(Meaning::Own(OwnWord::Help)),
            Some(built_in) => Some(Meaning::BuiltIn(built_in, verb)),
            None => verb.map(Meaning::Verb),
        }
    }

    /// ON is none in a game that has an action for TURN ON.
    fn is_preposition(&self, word: &str) -> bool {
        let (noun, actions) = (self.noun(word), &self.translator.game.actions);
        let is_used = actions.iter().any(|action| action.verb != 0 && action.noun != 0 && Some(action.noun) == noun);
        !is_used && self.list(Phrase::Prepositions).iter().any(|listed| listed == word)
    }

    /// Each way to type each entry.
    fn list(&self, list: Phrase) -> Vec<String> {
        let translator = self.translator;
        entries_of(translator.phrase(list)).flat_map(|entry| typed_forms(entry, translator.language)).collect()
    }

    fn starts_command(&self, word: &str) -> bool {
        self.verb(word).is_some() || self.translator.is_direction(word)
    }

    fn verb(&self, word: &str) -> Option<u16> {
        self.translator.find(&self.translator.verbs, word)
    }

    /// 0 for an item's noun that is not in the list.
    fn noun(&self, word: &str) -> Option<u16> {
        let (translator, game) = (self.translator, self.translator.game);
        let key = |word: &str| translator.typed(word, game.word_length);
        let is_items = || game.items.iter().filter_map(|item| item.noun.as_ref()).any(|noun| key(noun) == key(word));
        translator.find(&translator.nouns, word).or_else(|| (game.find_noun(word).is_none() && is_items()).then_some(0))
    }
}

fn spelling(word: &str) -> Option<Vec<u8>> {
    typed_key(word, u16::MAX).filter(|spelling| spelling.len() <= LONGEST_WORD)
}

fn plain(word: &str, meaning: Meaning) -> Option<SmallWord> {
    Some(SmallWord { spelling: spelling(word)?, verb: None, only_alone: false, meaning })
}

fn add(list: &mut Vec<SmallWord>, word: Option<SmallWord>) {
    let is_new = |word: &SmallWord| !list.iter().any(|old| (&old.spelling, &old.verb) == (&word.spelling, &word.verb));
    let word = word.filter(is_new);
    list.extend(word);
}
