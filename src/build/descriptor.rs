//! Describes a game and its languages for `play`.

use crate::codec::verb_bar;
use crate::engine::locale::find_word;
use crate::game::language::{CodedText, Translator, UnknownLanguage};
use crate::game::{DROP, GET, Game, Settings};
use crate::play::{Buttons, Details, Language, Words, guess_noun, key_codes};

/// The common verbs that take no noun.
const LONE_VERBS: [&str; 5] = ["INVENTORY", "SCORE", "HELP", "WAIT", "QUIT"];

pub fn describe_language(coded_text: &CodedText) -> Language {
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let word_length = coded_text.verbs.iter().flatten().map(Vec::len).max().unwrap_or(0);
    let verb_of = |word: &str| find_word(&coded_text.verbs, &word.as_bytes()[..word.len().min(word_length)]);
    // The lists hold only a word's first letters, so the whole English word is used where it means the same.
    let spelling =
        |verb: u16, english: &str| match coded_text.verbs.get(usize::from(verb)).and_then(|group| group.first()) {
            _ if verb_of(english) == Some(verb) => english.to_owned(),
            first => first.map(|key| text(key)).unwrap_or_default(),
        };
    let letter = |place: usize| text(&[coded_text.shorthands[place].letter]);
    let knows_inventory = find_word(&coded_text.verbs, &coded_text.shorthands[6].word).is_some();
    let buttons = Buttons {
        exits: std::array::from_fn(letter),
        look: verb_of("LOOK").map(|_| "LOOK".to_owned()).unwrap_or_default(),
        inventory: if knows_inventory { letter(6) } else { String::new() },
        get: spelling(GET, "GET"),
        drop: spelling(DROP, "DROP"),
        all: text(&coded_text.all),
    };
    Language { code: coded_text.language.clone(), buttons }
}

/// What the player needs to know of the game, in the languages that the disc holds. The save slots are left to fill in.
pub fn describe_game(game: &Game, settings: &Settings, languages: &[&str]) -> Result<Details, UnknownLanguage> {
    let inks = game.facts.inks;
    Ok(Details {
        author: game.facts.author.clone(),
        year: game.facts.year.clone(),
        blurb: game.facts.blurb.clone(),
        inks: [inks.paper, inks.room, inks.reply, inks.typed].map(|colour| colour as u8).into(),
        world_key: world_key(game),
        words: languages.iter().map(|language| words(game, settings, language)).collect::<Result<_, _>>()?,
        save_slots: Vec::new(),
    })
}

fn world_key(game: &Game) -> u32 {
    let exits = game.rooms.iter().flat_map(|room| room.exits);
    let numbers = exits.chain([u16::MAX, game.start_room]).chain(game.items.iter().map(|item| item.start));
    crc32fast::hash(&numbers.flat_map(u16::to_le_bytes).collect::<Vec<u8>>())
}

fn words(game: &Game, settings: &Settings, language: &str) -> Result<Words, UnknownLanguage> {
    let translator = Translator::new(game, Some(language))?;
    let key = |word: &str| -> Vec<u8> {
        word.chars().flat_map(key_codes).take(game.word_length.into()).map(|key| key.to_ascii_uppercase()).collect()
    };
    let noun = |item| {
        let guess = key(guess_noun(&translator.item(item)));
        translator.thing(item).filter(|noun| key(noun) != guess).unwrap_or_default()
    };
    let lone_groups = LONE_VERBS.map(|verb| game.find_verb(verb));
    let common = verb_bar::verbs(game, settings);
    let verbs = |lone: bool| {
        let wanted = common.iter().filter(|verb| lone_groups.contains(&game.find_verb(verb)) == lone);
        wanted.filter_map(|verb| translator.verb(verb)).collect()
    };
    let undo = game.find_verb("UNDO").filter(|_| !translator.hash_for("UNDO").is_empty());
    Ok(Words {
        verbs: verbs(false),
        lone_verbs: verbs(true),
        nouns: game.items.iter().map(noun).collect(),
        answers_undo: game.actions.iter().any(|action| Some(action.verb) == undo && action.noun == 0),
    })
}
