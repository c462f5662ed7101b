//! Gives messages and words their numbers. With no hints in the source, they get the numbers that ScottKit gives.

use super::MOST_ERRORS;
use super::lexer::SourceToken;
use crate::formats::{ReadError, Span};
use crate::game::{Vocabulary, Word};
use std::collections::BTreeMap;

/// A hint above this is ignored, so that a slip cannot make a huge table.
const HIGHEST_HINT: usize = 999;

fn hint(token: &SourceToken) -> Option<usize> {
    token.hint.map(usize::from).filter(|number| (1..=HIGHEST_HINT).contains(number))
}

/// A table whose entries are placed one by one. Entry 0 is never given out.
#[derive(Default)]
struct Table<T> {
    entries: Vec<Option<(T, Option<Span>)>>,
    /// For each length of run, where the search for one may start: entries are never taken back.
    searched: BTreeMap<usize, usize>,
}

impl<T: Default> Table<T> {
    fn new(zeroth: T) -> Self {
        Self { entries: vec![Some((zeroth, None))], searched: BTreeMap::new() }
    }

    fn is_free(&self, first: usize, count: usize) -> bool {
        self.entries.iter().skip(first).take(count).all(Option::is_none)
    }

    fn first_free(&mut self, count: usize) -> usize {
        let mut first = self.searched.get(&count).copied().unwrap_or(1);
        while !self.is_free(first, count) {
            first += 1;
        }
        self.searched.insert(count, first);
        first
    }

    fn set(&mut self, number: usize, entry: T, span: Option<Span>) {
        self.entries.resize_with(self.entries.len().max(number + 1), || None);
        self.entries[number] = Some((entry, span));
    }

    fn finish(self) -> (Vec<T>, Vec<Option<Span>>) {
        self.entries.into_iter().map(Option::unwrap_or_default).unzip()
    }
}

pub struct MessageTable {
    table: Table<String>,
    numbers: BTreeMap<String, usize>,
}

impl MessageTable {
    /// Places the messages that ask for a number. The first to ask for one has it.
    pub fn new<'a>(all: impl Iterator<Item = (String, SourceToken<'a>)>) -> Self {
        let mut messages = Self { table: Table::new(String::new()), numbers: BTreeMap::new() };
        for (text, token) in all {
            if let Some(number) = hint(&token).filter(|&number| messages.table.is_free(number, 1)) {
                messages.place(number, text, token);
            }
        }
        messages
    }

    fn place(&mut self, number: usize, text: String, token: SourceToken) {
        self.numbers.entry(text.clone()).or_insert(number);
        self.table.set(number, text, Some(token.span));
    }

    pub fn number(&mut self, text: String, token: SourceToken) -> usize {
        let holds_text = |&number: &usize| self.table.entries[number].as_ref().is_some_and(|(held, _)| *held == text);
        hint(&token).filter(holds_text).or(self.numbers.get(&text).copied()).unwrap_or_else(|| {
            let number = self.table.first_free(1);
            self.place(number, text, token);
            number
        })
    }

    pub fn finish(self) -> (Vec<String>, Vec<Option<Span>>) {
        self.table.finish()
    }
}

/// The verbs or the nouns. As in ScottKit, a group with no hint is left out unless something uses one of its words.
#[derive(Default)]
pub struct WordTable<'s, 'a> {
    table: Table<Word>,
    word_length: u16,
    /// Before a number, this names a word that cannot be typed.
    raw_prefix: &'static str,
    numbers: BTreeMap<String, usize>,
    groups: BTreeMap<String, &'s [SourceToken<'a>]>,
    /// By the letters that count, the different words that the source has for them.
    spellings: BTreeMap<String, Vec<String>>,
    pub warnings: Vec<ReadError>,
}

impl<'s, 'a> WordTable<'s, 'a> {
    /// `fixed` are the numbers that have a meaning of their own, each with the word that has it unless a hint says.
    pub fn new(
        (zeroth, raw_prefix): (&str, &'static str),
        fixed: &[(u16, &str)],
        groups: &'s [Vec<SourceToken<'a>>],
        word_length: u16,
        errors: &mut Vec<ReadError>,
    ) -> Self {
        let table = Table::new(Word { text: zeroth.to_owned(), synonym: false });
        let mut words = Self { table, word_length, raw_prefix, ..Self::default() };
        let mut hinted = Vec::new();
        for group in groups {
            match group.last().and_then(hint) {
                Some(number) => hinted.push((number, group.as_slice())),
                None => words.groups.extend(group.iter().map(|word| (key(word.text, word_length), group.as_slice()))),
            }
        }
        for &(number, word) in fixed {
            let number = usize::from(number);
            let claim = hinted.iter().position(|&(wanted, _)| wanted == number).map(|at| hinted.remove(at).1);
            errors.extend(words.place_fixed(number, word, claim).err());
        }
        // Those that lose their place wait, so that they do not take another's.
        hinted.retain(|&(number, group)| {
            let fits = words.table.is_free(number, group.len());
            if fits {
                words.place(number, group);
            }
            !fits
        });
        for (_, group) in hinted {
            words.place_anywhere(group);
        }
        words
    }

    fn place_fixed(&mut self, number: usize, word: &str, claim: Option<&[SourceToken]>) -> Result<(), ReadError> {
        let group = claim.or(self.groups.get(&key(word, self.word_length)).copied());
        if let Some((_, span)) = self.table.entries.get(number).and_then(Option::as_ref) {
            if matches!(claim, Some([blank]) if blank.text.is_empty()) {
                return Ok(());
            }
            let message = format!(
                "this group is too long: word {number} must be {word}. Move some of its words to actions of their own"
            );
            return Err(ReadError { span: *span, ..ReadError::new(message) });
        }
        match group {
            Some(group) => self.place(number, group),
            None => self.place_word(number, number, word, None),
        }
        Ok(())
    }

    fn place(&mut self, head: usize, group: &[SourceToken]) {
        for (number, word) in (head..).zip(group) {
            self.place_word(head, number, word.text, Some(word.span));
        }
    }

    fn place_anywhere(&mut self, group: &[SourceToken]) -> usize {
        let head = self.table.first_free(group.len());
        self.place(head, group);
        head
    }

    fn place_word(&mut self, head: usize, number: usize, word: &str, span: Option<Span>) {
        // The player's word finds the first that matches.
        let found = self.numbers.entry(key(word, self.word_length)).or_insert(head);
        *found = head.min(*found);
        self.spellings.entry(key(word, self.word_length)).or_default().push(capitals(word));
        self.table.set(number, Word { text: capitals(word), synonym: number != head }, span);
    }

    /// The number of a word's group, which is placed if this is its first use.
    pub fn number(&mut self, word: SourceToken) -> usize {
        let raw = word.text.strip_prefix(self.raw_prefix).and_then(|digits| digits.parse::<u8>().ok());
        if let Some(wanted) = raw.map(usize::from) {
            let (table, name) = (&mut self.table, word.text.to_lowercase());
            return *self.numbers.entry(name).or_insert_with(|| {
                let number = if table.is_free(wanted, 1) { wanted } else { table.first_free(1) };
                table.set(number, Word::default(), Some(word.span));
                number
            });
        }
        let key = key(word.text, self.word_length);
        let number = match (self.numbers.get(&key), self.groups.get(&key).copied()) {
            (Some(&number), _) => number,
            (None, group) => self.place_anywhere(group.unwrap_or(&[word])),
        };
        self.check_spelling(key, word);
        number
    }

    /// The game will hold only the first of two words that open alike, so this is the last chance to tell.
    fn check_spelling(&mut self, key: String, word: SourceToken) {
        let (spelling, known) = (capitals(word.text), self.spellings.entry(key).or_default());
        let is_new = || !known.iter().any(|other| other.starts_with(&spelling) || spelling.starts_with(other));
        if let Some(first) = known.first().filter(|_| self.warnings.len() < MOST_ERRORS && is_new()) {
            let message = format!("{spelling} is taken for {first}, since only {} letters count.", self.word_length);
            self.warnings.push(ReadError::at(word.span, message.replace(char::is_control, " ")));
            known.push(spelling);
        }
    }

    pub fn finish(self) -> (Vocabulary, Vec<Option<Span>>) {
        let (words, spans) = self.table.finish();
        (Vocabulary(words), spans)
    }
}

/// Words are kept whole, though only their first letters count, so that they can be shown and translated.
pub fn capitals(word: &str) -> String {
    let capital =
        |letter: char| if letter.to_uppercase().len() == 1 { letter.to_uppercase().next() } else { Some(letter) };
    crate::formats::spelling::with_quotes(&word.chars().filter_map(capital).collect::<String>())
}

fn key(word: &str, word_length: u16) -> String {
    Vocabulary::key(&capitals(word), word_length)
}
