//! A game's texts and words in one of its languages.

use super::alphabet::tidy;
use super::words::{TypedWords, typed_key};
use super::{EntryKey, Kind, Phrase, Shorthand, Translation, base_code, common_verbs, typed_forms};
use crate::game::{DIRECTION_COUNT, Game, Item, Room};

/// In one of the engine's messages, stands before a word that needs a `#` if the game knows it too.
const HASH_PLACEHOLDER: &str = "{#}";
const VERBS_PLACEHOLDER: &str = "{verbs}";

#[derive(Debug, thiserror::Error)]
#[error("the game has no translation into {wanted:?}; its languages are: {known}")]
pub struct UnknownLanguage {
    wanted: String,
    known: String,
}

/// Finds each text in one language, or else in the original.
pub struct Translator<'a> {
    pub(super) game: &'a Game,
    pub(super) language: &'a str,
    pub(super) translation: Option<&'a Translation>,
    pub(super) verbs: TypedWords,
    pub(super) nouns: TypedWords,
}

impl<'a> Translator<'a> {
    /// `None` is the game's own language.
    pub fn new(game: &'a Game, language: Option<&str>) -> Result<Self, UnknownLanguage> {
        let wanted = language.unwrap_or(&game.languages.original);
        let unknown = || UnknownLanguage { wanted: wanted.into(), known: game.languages.codes().join(", ") };
        let language = game.languages.find(wanted).ok_or_else(unknown)?;
        let [verbs, nouns] = [Kind::Verb, Kind::Noun].map(|kind| TypedWords::new(game, kind, language));
        Ok(Self { game, language, translation: game.languages.translation(language), verbs, nouns })
    }

    fn translated(&self, key: &EntryKey) -> Option<&'a str> {
        self.translation?.get(key)
    }

    pub(super) fn text(&self, kind: Kind, original: &'a str) -> &'a str {
        self.translated(&EntryKey::new(kind, original)).unwrap_or(original)
    }

    pub(super) fn room(&self, room: &Room) -> String {
        if let Some(text) = self.translated(&EntryKey::room(self.game, room)) {
            return text.to_owned();
        }
        let prefix = if room.literal { "" } else { self.phrase_in(&self.game.languages.original, Phrase::RoomPrefix) };
        format!("{prefix}{}", room.text)
    }

    /// A leading `*` is how the player, and the score, tell a treasure, so a translation cannot change it.
    pub fn item(&self, item: &'a Item) -> String {
        let text = self.text(Kind::Item, &item.text);
        match (item.is_treasure(), text.starts_with('*')) {
            (true, false) => format!("*{text}*"),
            (false, true) => text.trim_matches('*').to_owned(),
            _ => text.to_owned(),
        }
    }

    pub fn phrase(&self, phrase: Phrase) -> &'a str {
        self.phrase_in(self.language, phrase)
    }

    fn phrase_in(&self, language: &str, phrase: Phrase) -> &'a str {
        let languages = &self.game.languages;
        let given = |language| languages.translation(language)?.get(&EntryKey::phrase(phrase));
        let coded_texts = [language, &languages.original, "en"]
            .into_iter()
            .flat_map(|language| [given(language), phrase.built_in(language, languages.voice)]);
        coded_texts.flatten().find(|text| phrase.cut(text).is_some()).unwrap_or(phrase.english())
    }

    pub(super) fn pieces(&self, phrase: Phrase) -> Vec<String> {
        let pieces = phrase.cut(self.phrase(phrase)).unwrap_or_default();
        let verbs = if phrase == Phrase::Verbs { self.common_verbs().join(", ") } else { String::new() };
        pieces.into_iter().map(|piece| tidy(&self.with_hashes(piece).replace(VERBS_PLACEHOLDER, &verbs))).collect()
    }

    fn with_hashes(&self, text: &str) -> String {
        let mut parts = text.split(HASH_PLACEHOLDER);
        let mut result = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let word: String = part.chars().take_while(char::is_ascii_alphabetic).collect();
            result.push_str(self.hash_for(&word));
            result.push_str(part);
        }
        result
    }

    /// What must go before one of the engine's own words: a `#` if the game would take the word for its own.
    pub fn hash_for(&self, word: &str) -> &'static str {
        if self.is_direction(word) || self.find(&self.verbs, word).is_some() { "#" } else { "" }
    }

    pub(super) fn is_direction(&self, word: &str) -> bool {
        self.find(&self.nouns, word).is_some_and(|noun| usize::from(noun) <= DIRECTION_COUNT)
    }

    pub(super) fn find(&self, typed_words: &TypedWords, word: &str) -> Option<u16> {
        typed_words.find(&self.typed(word, self.game.word_length)?)
    }

    /// The word in plain capitals, as this language would best have it typed.
    pub fn spelt_out(&self, word: &str) -> String {
        typed_forms(word, self.language).pop().unwrap_or_default()
    }

    /// What to type for one of the game's verbs, given a word for it in the original.
    pub fn verb(&self, original: &str) -> Option<String> {
        let verb = self.game.find_verb(original)?;
        let keys = EntryKey::words(self.game, Kind::Verb);
        let is_translated = keys.get(&verb).is_some_and(|key| self.translated(key).is_some());
        self.best_of(&self.verbs, verb, (!is_translated).then_some(original).into_iter())
    }

    /// What to type for each of the game's common verbs. None of its secret words is among them.
    pub fn common_verbs(&self) -> Vec<String> {
        common_verbs(self.game).iter().filter_map(|verb| self.verb(verb)).collect()
    }

    /// What to type for the direction that is noun `number`.
    pub fn direction(&self, number: u16) -> Option<String> {
        let name = Phrase::DIRECTIONS.get(usize::from(number).checked_sub(1)?)?;
        self.best_of(&self.nouns, number, [self.phrase(*name)].into_iter())
    }

    /// What a player would type for an item: its noun, or a noun in its text, or else the word that seems to name it.
    pub fn thing(&self, item: &'a Item) -> Option<String> {
        let text = self.item(item);
        let noun_of = |word: &str| self.find(&self.nouns, word).filter(|_| !self.is_direction(word));
        let own = item.noun.as_ref().and_then(|noun| self.game.find_noun(noun));
        let clause = text.split([',', '(', '.', ':', ';', '!']).next().unwrap_or_default();
        // A word that only begins like a noun is more often an adjective than the one that ends the clause.
        let is_whole_noun = |word: &&str| self.nouns.has_noun(word);
        let named = words_of(&text).find(is_whole_noun).or(words_of(clause).rfind(|word| noun_of(word).is_some()));
        match own.or(named.and_then(noun_of)).or(words_of(&text).find_map(noun_of)) {
            Some(noun) => {
                let key = |word: &str| self.typed(word, self.game.word_length);
                let usual = words_of(&text).find(|word| key(word) == self.nouns.first_word(noun).and_then(key));
                self.best_of(&self.nouns, noun, usual.into_iter().chain(named).chain(words_of(&text).rev()))
            }
            None => words_of(clause).next_back().or(words_of(&text).next()).map(|word| self.spelt_out(word)),
        }
    }

    /// The first of `candidates` that finds a group, or else the group's own word, which a `.dat` has cut short.
    fn best_of<'b>(
        &'b self,
        typed_words: &'b TypedWords,
        group: u16,
        candidates: impl Iterator<Item = &'b str>,
    ) -> Option<String> {
        let mut forms = candidates.chain(typed_words.first_word(group)).map(|word| self.spelt_out(word));
        forms.find(|form| self.find(typed_words, form) == Some(group))
    }

    pub(super) fn typed(&self, word: &str, word_length: u16) -> Option<Vec<u8>> {
        typed_key(&typed_forms(word, self.language)[0], word_length)
    }

    /// The word ALL, in full and in capitals.
    pub(super) fn all(&self) -> String {
        let typed = self.typed(self.phrase(Phrase::All).trim(), u16::MAX);
        typed.and_then(|word| String::from_utf8(word).ok()).unwrap_or_else(|| "ALL".into())
    }

    /// English has the rules' own; any other language takes the initials of the exits' names.
    pub(super) fn shorthands(&self) -> Vec<Shorthand> {
        let game = self.game;
        let is_english = base_code(self.language) == "en" && base_code(&game.languages.original) == "en";
        let shorthand = |english: &str, name: &str, known: Option<&Vec<Vec<u8>>>| {
            let name = if is_english { english } else { name };
            let known = known.and_then(|spellings| spellings.first()).filter(|_| !is_english).cloned();
            let typed = |length| self.typed(name, length).or(self.typed(english, length)).unwrap_or(vec![b'?']);
            Shorthand { letter: typed(1)[0], word: known.unwrap_or_else(|| typed(game.word_length)) }
        };
        let nouns = self.nouns.spellings(game.nouns.0.len());
        let directions = Phrase::DIRECTIONS.iter().zip(1..);
        let mut shorthands: Vec<_> =
            directions.map(|(&way, noun)| shorthand(way.english(), self.phrase(way), nouns.get(noun))).collect();

        let verbs = self.verbs.spellings(game.verbs.0.len());
        let inventory = game.find_verb("INVENTORY").and_then(|verb| verbs.get(usize::from(verb)));
        shorthands.push(shorthand("INVENTORY", "INVENTORY", inventory));
        shorthands
    }
}

fn words_of(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|character: char| !character.is_alphanumeric()).filter(|word| word.chars().nth(1).is_some())
}
