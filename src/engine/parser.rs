//! The parser: its source, and its tables of words for each language.

use super::locale::{AsmTables, find_word};
use super::{AsmSource, asm_files, snake_case};
use crate::codec::layout::PackedData;
use crate::game::language::{
    BuiltIn, CodedText, Meaning, SmallWord, SmallWords, Translator, UnknownLanguage, typed_forms,
};
use crate::game::{DIRECTION_COUNT, DROP, GET, Game, Vocabulary};
use crate::ordering::Gather;
use std::collections::BTreeSet;

/// The codes that every game has. The engine tests for ranges of them, so their order matters.
const FIXED_CODES: [(Meaning, u8); 12] = [
    (Meaning::Then, 0),
    (Meaning::And, 2),
    (Meaning::Preposition, 3),
    (Meaning::Article, 4),
    (Meaning::ArticleOrThem, 5),
    (Meaning::ArticleOrIt, 6),
    (Meaning::Them, 7),
    (Meaning::It, 8),
    (Meaning::All, 9),
    (Meaning::Except, 10),
    (Meaning::Again, 18),
    (Meaning::Oops, 19),
];
const GAME_VERB: u8 = 1;
const NOTHING: u8 = 11;
const FIRST_DIRECTION: u8 = 12;
/// The engine's own words, the built-in commands and the game's verbs follow, as far as the tables use them.
const FIRST_LISTED: u8 = 20;
/// Added to a code.
const ONLY_ALONE: u8 = 0x40;
const ENDS_ENTRY: u8 = 0x80;
/// A power of two. More would cost bytes, and fewer would slow every command.
const WORD_LISTS: u8 = 4;

pub(super) struct ParserData<'a> {
    game: &'a Game,
    packed: &'a PackedData,
    coded_texts: &'a [CodedText],
    /// For each language.
    small_words: Vec<SmallWords>,
    /// The meanings from `FIRST_LISTED` on.
    listed: Vec<Meaning>,
}

impl<'a> ParserData<'a> {
    pub fn new(
        game: &'a Game,
        packed: &'a PackedData,
        coded_texts: &'a [CodedText],
        passwords: bool,
    ) -> Result<Self, UnknownLanguage> {
        let words_in = |coded_text: &CodedText| {
            Ok(SmallWords::new(&Translator::new(game, Some(&coded_text.language))?, passwords))
        };
        let small_words = coded_texts.iter().map(words_in).collect::<Result<Vec<_>, _>>()?;
        let meanings =
            small_words.iter().flat_map(|words| words.first.iter().chain(&words.anywhere)).map(|word| word.meaning);
        let listed: BTreeSet<_> = meanings.filter(|&meaning| meaning > Meaning::Oops).gather();
        Ok(Self { game, packed, coded_texts, small_words, listed: listed.into_iter().collect() })
    }

    pub fn source(&self) -> AsmSource {
        let mut source = AsmSource::default();
        for (meaning, code) in FIXED_CODES {
            source.constant(&format!("MEANS_{}", snake_case(meaning).to_uppercase()), code);
        }
        let first_from = |least| usize::from(FIRST_LISTED) + self.listed.partition_point(|&meaning| meaning < least);
        let lists = || self.small_words.iter().flat_map(|words| [&words.first, &words.anywhere]);
        let elides = self.small_words.iter().any(|words| words.elides);
        source
            .constant("MEANS_GAME_VERB", GAME_VERB)
            .constant("MEANS_NOTHING", NOTHING)
            .constant("MEANS_DIRECTION", FIRST_DIRECTION)
            .constant("FIRST_OWN_MEANING", FIRST_LISTED)
            .constant("FIRST_VERB_MEANING", first_from(Meaning::BuiltIn(BuiltIn::Help, None)))
            .constant("FIRST_TIMED_MEANING", first_from(Meaning::BuiltIn(BuiltIn::Wait, None)))
            .constant("BUILT_IN_END", first_from(Meaning::Verb(0)))
            .constant("WORD_LISTS", WORD_LISTS)
            .constant("ONLY_ALONE", ONLY_ALONE)
            .switch("LONE_WORDS", lists().flatten().any(|word| word.only_alone))
            .switch("LONG_WORD_TABLES", lists().any(|list| self.word_table(list).len() > 256))
            .switch("ELISION", elides)
            .switch("CONJUNCTION_NOUNS", self.small_words.iter().any(|words| words.conjunction_is_noun))
            .switch("SIGNS_IN_WORDS", self.has_signs_in_words(elides))
            .switch("DIRECTIONS_ARE_VERBS", self.coded_texts.iter().any(has_direction_as_verb))
            .switch("OWN_ALL", self.has_own_all())
            .constant("UNLISTED_COUNT", self.unlisted_nouns().len());
        asm_files!(source, "rules/words.asm", "rules/parser.asm", "rules/choosing.asm", "rules/nouns.asm");
        asm_files!(source, "rules/sight.asm");

        let routines: String =
            self.listed.iter().filter_map(routine).map(|name| format!("word {name} - 1\n")).collect();
        let verb = |meaning: &Meaning| match *meaning {
            Meaning::BuiltIn(_, verb) => Some(verb.map_or(0, |verb| self.verb(verb))),
            Meaning::Verb(verb) => Some(self.verb(verb)),
            _ => None,
        };
        let (items, nouns) = self.second_nouns();
        source
            .file("meaning_routines", format!("#bank code\nmeaning_routines:\n{routines}"))
            .table("meaning_verbs", &self.listed.iter().filter_map(verb).collect::<Vec<_>>())
            .constant("SECOND_NOUN_COUNT", items.len())
            .table("second_noun_items", &items)
            .table("second_nouns", &nouns);
        source
    }

    /// The tables for one of the languages, by its place on the disc.
    pub fn tables(&self, language: usize) -> AsmTables {
        let words = &self.small_words[language];
        let mut tables =
            vec![("first_words", self.word_table(&words.first)), ("small_words", self.word_table(&words.anywhere))];
        if self.has_own_all() {
            tables.push(("own_all_verbs", self.own_all_verbs(&self.coded_texts[language]).into()));
        }
        let unlisted = self.unlisted_nouns();
        if !unlisted.is_empty() {
            tables.push(("unlisted_nouns", [unlisted.concat(), vec![0]].concat()));
        }
        tables
    }

    /// Words are dealt into lists by their first letters, unless a byte could not reach them all.
    fn word_table(&self, words: &[SmallWord]) -> Vec<u8> {
        let list = |is_in: &dyn Fn(&SmallWord) -> bool| -> Vec<u8> {
            let entries = words.iter().filter(|word| is_in(word)).flat_map(|word| self.entry(word));
            entries.chain([ENDS_ENTRY | NOTHING]).collect()
        };
        let whole = [vec![WORD_LISTS - 1; WORD_LISTS.into()], list(&|_| true)].concat();
        let mut table = vec![0; WORD_LISTS.into()];
        for number in 0..WORD_LISTS {
            let Ok(before) = u8::try_from(table.len() - 1) else { return whole };
            table[usize::from(number)] = before;
            table.extend(list(&|word| word.spelling[0] % WORD_LISTS == number));
        }
        table
    }

    fn entry(&self, word: &SmallWord) -> Vec<u8> {
        let verb = word.verb.iter().flat_map(|verb| [&[0], &verb[..]].concat());
        let meaning = ENDS_ENTRY | if word.only_alone { ONLY_ALONE } else { 0 } | self.code(word.meaning);
        word.spelling.iter().copied().chain(verb).chain([meaning]).collect()
    }

    fn code(&self, meaning: Meaning) -> u8 {
        match (meaning, FIXED_CODES.iter().find(|(fixed, _)| *fixed == meaning)) {
            (Meaning::Direction(noun), _) => FIRST_DIRECTION + noun - 1,
            (_, Some(&(_, code))) => code,
            (_, None) => FIRST_LISTED + self.listed.partition_point(|&listed| listed < meaning) as u8,
        }
    }

    fn verb(&self, number: u16) -> u8 {
        self.packed.numbering.verbs[usize::from(number)]
    }

    /// A lone full stop is only what some lists are padded with.
    fn has_signs_in_words(&self, elides: bool) -> bool {
        let gaps: &[u8] = if elides { b"!\",.'-" } else { b"!\",." };
        let unlisted = self.unlisted_nouns();
        let unlisted = unlisted.iter().map(|entry| &entry[..entry.len() - 1]);
        let listed = self.coded_texts.iter().flat_map(|text| text.verbs.iter().chain(&text.nouns)).flatten();
        let has_sign =
            |word: &[u8]| word.iter().any(|sign| gaps.contains(sign)) && word.iter().any(u8::is_ascii_alphanumeric);
        listed.map(Vec::as_slice).chain(unlisted).any(has_sign)
    }

    fn has_own_all(&self) -> bool {
        self.coded_texts.iter().any(|coded_text| self.own_all_verbs(coded_text) != [0; 2])
    }

    /// The engine's numbers for GET and DROP, each 0 unless the game has an action for that verb and the word ALL.
    fn own_all_verbs(&self, coded_text: &CodedText) -> [u8; 2] {
        let key = &coded_text.all[..coded_text.all.len().min(self.game.word_length.into())];
        let noun = find_word(&coded_text.nouns, key);
        let has_its_own =
            |verb| self.game.actions.iter().any(|action| action.verb == verb && Some(action.noun) == noun);
        [GET, DROP].map(|verb| if has_its_own(verb) { self.verb(verb) } else { 0 })
    }

    fn item_nouns(&self) -> impl Iterator<Item = (u8, &str)> {
        (0..=u8::MAX).zip(&self.game.items).filter_map(|(number, item)| Some((number, item.noun.as_deref()?)))
    }

    /// The layout gives an item the group in which its noun is first found. A later group may be spelt the same.
    fn second_nouns(&self) -> (Vec<u8>, Vec<u8>) {
        let game = self.game;
        let key = |word: &str| Vocabulary::key(word, game.word_length);
        let heads: BTreeSet<u16> = game.nouns.entries().filter_map(|(_, word)| game.find_noun(word)).gather();
        let heads = heads.into_iter().map(|head| (head, &game.nouns.0[usize::from(head)]));
        let heads: Vec<_> =
            heads.filter(|(_, word)| !word.synonym).map(|(head, word)| (head, key(&word.text))).collect();
        let seconds = |(item, noun): (u8, &str)| {
            let (found, item_key) = (game.find_noun(noun), key(noun));
            let same = heads.iter().filter(move |(head, key)| *key == item_key && found != Some(*head));
            same.map(move |(head, _)| (item, self.packed.numbering.nouns[usize::from(*head)]))
        };
        self.item_nouns().flat_map(seconds).unzip()
    }

    /// For each way to type an item's noun that is not in the list: its letters, padded with zeros, and the item.
    fn unlisted_nouns(&self) -> Vec<Vec<u8>> {
        let game = self.game;
        let mut entries = Vec::new();
        for (item, noun) in self.item_nouns().filter(|(_, noun)| game.find_noun(noun).is_none()) {
            for form in typed_forms(noun, &game.languages.original) {
                let mut key = Vocabulary::key(&form, game.word_length).into_bytes();
                if !key.is_empty() && key.iter().all(u8::is_ascii_graphic) {
                    key.resize(game.word_length.into(), 0);
                    entries.push([key, vec![item]].concat());
                }
            }
        }
        entries
    }
}

fn routine(meaning: &Meaning) -> Option<String> {
    match meaning {
        Meaning::Own(word) => Some(format!("obey_{}", snake_case(word))),
        Meaning::BuiltIn(BuiltIn::Inventory, _) => Some("inventory".into()),
        Meaning::BuiltIn(BuiltIn::Quit, _) => Some("do_game_over".into()),
        Meaning::BuiltIn(built_in, _) => Some(format!("obey_{}", snake_case(built_in))),
        _ => None,
    }
}

fn has_direction_as_verb(coded_text: &CodedText) -> bool {
    let mut directions = coded_text.nouns.iter().take(DIRECTION_COUNT + 1).flatten();
    directions.any(|key| find_word(&coded_text.verbs, key).is_some())
}
