//! Ordinary English: what the parser makes of a line, and what it says when it cannot.

use crate::formats::sck;
use crate::game::language::{EntryKey, Phrase};
use crate::game::{Display, Game, Settings};
use crate::play::Session;
use crate::tests::support::example::{self, lighthouse};
use crate::tests::support::playing::{LAYOUTS, start, walkthroughs};
use crate::tests::support::random_game::Dice;

/// At three letters THE is the thermos, RUSty is rust, SMAll is SMASH, BUT is the button and AND is Andrew.
const SOURCE: &str = r#"wordlen 3
room yard "yard with tall trees"
    exit east lane
item axe "Rusty axe" called axe
item lamp "Brass lamp" called lamp
item key "Small key" called key
item gold "Gold nugget" called gold
item coin "Gold coin" called coin
item coat "Coat" called coat
item sign "Sign"
item window "Open window"
room lane "lane"
    exit west yard
item rope "Rope" called rope
item flask "Thermos" called thermos
room cabin "cabin"
verbgroup get take
verbgroup look examine
action go cabin when at yard: goto cabin
action look sign when here sign: print "Keep out."
action look: print "Nothing special."
action talk martha: print "Hello."
action smash key: print "Crunch."
action scrape rust: print "Scraped."
action press button: print "Click."
action greet andrew: print "Hi."
action open door: print "Creak."
action wear coat: print "Warm."
action unlock door when carried key: print "Unlocked."
action say: print_noun
action xyzzy: print "Magic."
occur 50%: set_flag 3
"#;

fn game() -> Game {
    sck::read(SOURCE).unwrap().game
}

fn started(game: &Game) -> [Session; 2] {
    LAYOUTS.map(|layout| start(game, &Settings { layout, seed: 5.try_into().ok(), ..Settings::default() }))
}

/// The replies to some lines, with `|` between them.
fn replies(session: &mut Session, lines: &str) -> String {
    let reply = |line| session.turn(line).unwrap().text.split_whitespace().collect::<Vec<_>>().join(" ");
    lines.split('|').map(reply).collect::<Vec<_>>().join("|")
}

/// Each pair must leave the same state, dice and all, and print the same messages.
fn assert_same(booted: &[Session], pairs: &[(&str, &str)]) {
    let outcome = |session: &Session, lines: &str| {
        let mut session = session.clone();
        let messages: Vec<u8> = lines.split('|').flat_map(|line| session.turn(line).unwrap().messages).collect();
        (messages, session.state())
    };
    for (session, (said, plain)) in booted.iter().flat_map(|session| pairs.iter().map(move |pair| (session, pair))) {
        assert_eq!(outcome(session, said), outcome(session, plain), "{said}");
        assert_ne!(outcome(session, plain), (Vec::new(), session.state()), "{plain} does nothing");
    }
}

fn assert_replies(game: &Game, pairs: &[(&str, &str)]) {
    for session in started(game) {
        for (lines, expected) in pairs {
            assert_eq!(replies(&mut session.clone(), lines), *expected, "{lines}");
        }
    }
}

#[test]
fn articles_adjectives_and_prepositions_do_not_get_in_the_way() {
    assert_same(
        &started(&game()),
        &[
            ("pick up the rusty axe", "GET AXE"),
            ("Pick the axe up!", "GET AXE"),
            ("take the lamp|put the lamp down", "GET LAMP|DROP LAMP"),
            ("e|get the rope", "E|GET ROPE"),
            ("get the gold coin", "GET COIN"),
            ("get the gold nugget", "GET GOLD"),
            ("look at the sign", "LOOK SIGN"),
            ("x sign", "LOOK SIGN"),
            ("talk to Martha", "TALK MARTHA"),
            ("go into the cabin", "GO CABIN"),
            ("get in the cabin", "GO CABIN"),
            ("go back to the east", "E"),
            ("go e", "E"),
            ("put on the coat", "WEAR COAT"),
            ("get key|unlock the door with the small key", "GET KEY|UNLOCK DOOR"),
            ("get the rope from the coat", "GET ROPE"),
        ],
    );
}

#[test]
fn a_small_word_that_the_game_has_for_a_noun_is_still_that_noun() {
    assert_replies(&game(), &[("press but", "Click."), ("greet and", "Hi."), ("e|get the", "|O.K.")]);
    let signs =
        sck::read("wordlen 4 room a \"a\" exit north a action ask \"dr.\": print \"Yes?\" action d: print \"D.\"");
    assert_replies(
        &signs.unwrap().game,
        &[
            ("ask dr.", "Yes?"),
            ("n.ask dr", "I don't know the word \"dr\"."),
            ("d|d it", "I can't go in that direction.|D."),
        ],
    );
}

#[test]
fn a_line_holds_several_commands_and_several_things() {
    assert_same(
        &started(&game()),
        &[
            ("get axe. e,w then look sign, and then e.", "GET AXE|E|W|LOOK SIGN|E"),
            ("get axe and lamp", "GET AXE|GET LAMP"),
            ("get the axe, small key and the lamp and go east", "GET AXE|GET KEY|GET LAMP|E"),
            ("get axe and open door", "GET AXE|OPEN DOOR"),
            ("get axe and smash key", "GET AXE|SMASH KEY"),
            ("get axe and lamp|undo|e", "E"),
        ],
    );
    for mut session in started(&game()) {
        let mut carried = |line| session.turn(line).unwrap().carried;
        assert_eq!(carried("get all except the axe, gold coin and coat"), [1, 2, 3]);
        assert_eq!(carried("drop all but lamp and go east"), [1]);
        assert_eq!(carried("get rope and thermos. w"), [1, 8, 9]);
        assert_eq!(carried("drop all except lmap"), [1, 8, 9]);
        assert_eq!(carried("drop everything but the rope"), [8]);
    }
}

#[test]
fn it_them_again_and_oops_go_back_past_the_engines_own_words() {
    assert_same(
        &started(&game()),
        &[
            ("get axe|e|#save 2|drop it", "GET AXE|E|DROP AXE"),
            ("look sign|#save|g|again", "LOOK SIGN|LOOK SIGN|LOOK SIGN"),
            ("get exa|oops axe", "GET EXA|GET AXE"),
            ("gte the axe|oops get", "GET AXE"),
            ("get axe and lmap|oops lamp", "GET AXE|GET LAMP"),
        ],
    );
    assert_replies(
        &game(),
        &[("say Abracadabra|g", "Abracadabra|Abracadabra"), ("g", "I don't understand your command.")],
    );
    let game = sck::read(&SOURCE.replace("wordlen 3", "wordlen 4")).unwrap().game;
    for mut session in started(&game) {
        assert_eq!(session.turn("get key. get axe and lamp. e. drop them").unwrap().carried, [2]);
    }
}

#[test]
fn a_refusal_says_what_is_wrong_and_stops_the_line_if_it_was_not_understood() {
    assert_replies(
        &game(),
        &[
            ("Frob the axe", "I don't know the word \"Frob\"."),
            ("open the big jar", "I don't know the word \"jar\"."),
            ("get rope|get sign|get tree", "I can't see that here.|I can't take that.|I can't take that."),
            ("drop axe|get axe|get axe", "I'm not carrying that.|O.K.|I'm carrying that."),
            ("get|go", "What ?|Give me a direction too."),
            ("get axe, frob, get lamp|get lamp", "O.K. I don't know the word \"frob\". I stopped there.|O.K."),
            ("talk axe. get lamp", "I don't understand your command. I stopped there."),
            ("unlock door. get lamp", "I can't do that yet. O.K."),
        ],
    );
}

#[test]
fn the_engine_answers_what_the_game_does_not() {
    let bare = sck::read("room a \"shed\" item b \"Box\" carried action look box: print \"Empty.\"").unwrap().game;
    let room = "I'm in a shed Obvious exits: none.";
    assert_replies(
        &bare,
        &[
            ("look|l|x box", &format!("{room}|{room}|Empty.")),
            ("i|inventory", "I'm carrying: Box.|I'm carrying: Box."),
            ("wait|z", "Time passes.|Time passes."),
        ],
    );
    for mut session in started(&bare) {
        assert!(replies(&mut session, "help").starts_with("Say what to do"));
        assert!(replies(&mut session, "quit. look").starts_with("The game is now over.") && session.state().over);
    }
    assert_replies(&game(), &[("look", "Nothing special.")]);
    let verbs = replies(&mut started(&game())[0], "#verbs");
    assert_eq!(verbs, "Try EXAMINE, GET, DROP, GO, OPEN, UNLOCK, TALK, SAY.");
}

#[test]
fn a_line_holds_sixty_characters_and_the_up_arrow_brings_it_back() {
    let line = format!("{:>60}", "get the axe");
    for display in [Display::Text, Display::Colour] {
        let mut session = start(&game(), &Settings { display, ..Settings::default() });
        session.type_text(&format!("{line}\ndrop axe\nxyz\u{8b} and get it\n"));
        assert_eq!(session.settle().unwrap().carried, [0]);
        assert_eq!(session.take_lines(), [&line, "drop axe", "drop axe and get it"]);
    }
}

#[test]
fn french_and_german_have_small_words_of_their_own() {
    let in_language = |language| [example::boot(&lighthouse(), &example::settings(Display::Text), language)];
    assert_same(
        &in_language("fr"),
        &[
            (
                "examine la barque et prends l'allumette, puis pose-la",
                "EXAMINER BARQUE|PRENDRE ALLUMETTES|POSER ALLUMETTES",
            ),
            ("va a l'est", "E"),
        ],
    );
    assert_same(
        &in_language("de"),
        &[
            ("schau das Boot an und heb die Streichhoelzer auf", "UNTERSUCHE BOOT|NIMM STREICHHOELZER"),
            ("geh nach Osten", "O"),
        ],
    );
}

#[test]
fn a_translation_may_have_any_number_of_small_words() {
    let mut game = game();
    let many: Vec<String> = (0..80).map(|number| format!("{}Q{number}", char::from(b'A' + number % 26))).collect();
    game.languages.set("en", EntryKey::phrase(Phrase::Then), many.join(", "));
    assert_same(&started(&game), &[("get axe aq0 e bq79 drop it", "GET AXE|E|DROP AXE")]);
}

#[test]
fn any_jumble_of_words_and_signs_comes_back_to_the_prompt() {
    let words: Vec<&str> = "get drop go the it them all but and then , . ! oops g up at axe gold coin e w frob # undo"
        .split(' ')
        .collect();
    let mut dice = Dice(1);
    for mut session in started(&game()) {
        for _ in 0..400 {
            let line: String =
                (0..dice.below(14)).map(|_| format!("{}{}", dice.pick(&words), dice.pick(&[" ", " ", ""]))).collect();
            session.turn(&line).unwrap_or_else(|error| panic!("{line}: {error}"));
            assert!(session.view().starts_with("I'm in a "), "{line}");
        }
    }
}

#[test]
fn the_classic_walkthroughs_play_the_same_with_articles_and_three_commands_to_a_line() {
    for walkthrough in walkthroughs().into_iter().step_by(4) {
        let mut plain =
            start(&walkthrough.game, &Settings { seed: walkthrough.seed.try_into().ok(), ..Settings::default() });
        let mut wordy = plain.clone();
        for commands in walkthrough.script.chunks(3) {
            let texts: String = commands.iter().map(|command| plain.turn(command).unwrap().text).collect();
            let said: Vec<_> = commands.iter().map(|command| command.replace("GET ", "GET THE ")).collect();
            let is_refused = texts.contains("I don't") || texts.contains("Give me");
            let lines = if is_refused || said.join(". ").len() > 60 { said } else { vec![said.join(". ")] };
            lines.iter().for_each(|line| drop(wordy.turn(line).unwrap()));
            assert_eq!(wordy.state(), plain.state(), "{}: {lines:?}", walkthrough.game.facts.title);
        }
    }
}
