//! Recognises the classic games, whose files do not give their title, author or year, or what becomes of their lamp.

use super::{Facts, Game, Lamp};

/// Releases differ in wording and in most counts, but they keep their rooms' numbers.
struct Classic {
    title: &'static str,
    author: &'static str,
    /// Of the first release.
    year: u16,
    lamp: Lamp,
    rooms: usize,
    landmarks: Landmarks,
    /// Its file does not say which ending wins. Unless the score does, these are some words that the win prints.
    winning_words: Option<&'static str>,
}

/// Room numbers, each with a word of that room's text in lower case.
type Landmarks = [(usize, &'static str); 4];

/// A release may have this many rooms more or fewer.
const ROOM_SLACK: usize = 2;
const LANDMARKS_NEEDED: usize = 3;

const ADAMS: &str = "Scott Adams";
const HOWARTH: &str = "Brian Howarth";
const WITH_BARNES: &str = "Brian Howarth and Wherner Barnes";
const WITH_OGDEN: &str = "Brian Howarth and Cliff Ogden";

/// One of Adventure International's.
const fn adams(title: &'static str, author: &'static str, year: u16, rooms: usize, landmarks: Landmarks) -> Classic {
    Classic { title, author, year, lamp: Lamp::Kept, rooms, landmarks, winning_words: None }
}

/// One of the Mysterious Adventures.
const fn howarth(title: &'static str, author: &'static str, year: u16, rooms: usize, landmarks: Landmarks) -> Classic {
    Classic { lamp: Lamp::Removed, ..adams(title, author, year, rooms, landmarks) }
}

/// Each series in its own order.
#[rustfmt::skip]
const CLASSICS: &[Classic] = &[
    howarth("The Golden Baton", HOWARTH, 1981, 32, [(4, "briars"), (10, "moat"), (12, "battlements"), (18, "torture")]).won_by("WELL DONE"),
    howarth("The Time Machine", HOWARTH, 1981, 45, [(2, "sphinx"), (4, "cellar"), (12, "swamp"), (14, "causeway")]).won_by("BRILLIANT"),
    howarth("Arrow of Death, Part 1", HOWARTH, 1981, 53, [(4, "kitchen"), (6, "vault"), (10, "scree"), (16, "barge")]).won_by("CONGRATULATIONS"),
    howarth("Arrow of Death, Part 2", HOWARTH, 1982, 66, [(2, "plain"), (6, "gorge"), (8, "mud"), (16, "slab")]).won_by("BRILLIANT"),
    howarth("Escape from Pulsar 7", WITH_BARNES, 1982, 46, [(2, "cabin"), (6, "vent"), (12, "galley"), (16, "airlock")]).won_by("CONGRATULATIONS"),
    howarth("Circus", WITH_BARNES, 1982, 37, [(4, "lay-by"), (8, "ring"), (10, "trapeze"), (14, "tightrope")]).won_by("I succeeded"),
    howarth("Feasibility Experiment", WITH_BARNES, 1982, 60, [(2, "courtyard"), (8, "chasm"), (12, "weapons"), (14, "arena")]).won_by("BRILLIANT"),
    howarth("The Wizard of Akyrz", WITH_OGDEN, 1983, 41, [(6, "dressing"), (8, "palace"), (12, "treetop"), (18, "torrent")]).won_by("You Succeeded"),
    howarth("Perseus and Andromeda", HOWARTH, 1983, 41, [(2, "royal"), (6, "dais"), (14, "hovering"), (16, "grove")]).won_by("YOU HAVE SUCCEEDED"),
    howarth("Ten Little Indians", WITH_BARNES, 1983, 64, [(2, "boiler"), (8, "library"), (12, "utensil"), (18, "bathroom")]).won_by("Congratulations"),
    howarth("Waxworks", WITH_OGDEN, 1983, 42, [(6, "mirrors"), (12, "aquarium"), (16, "execution"), (18, "egyptian")]).won_by("all a Dream"),
    adams("Adventureland", ADAMS, 1978, 34, [(2, "cypress"), (8, "sided"), (12, "maze"), (18, "throne")]),
    adams("Adventureland Sampler", ADAMS, 1979, 34, [(2, "cypress"), (4, "root chamber"), (12, "."), (14, ".")]),
    adams("Pirate Adventure", "Alexis and Scott Adams", 1979, 27, [(2, "alcove"), (4, "attic"), (6, "beach"), (12, "maze")]),
    adams("Secret Mission", ADAMS, 1979, 24, [(2, "briefing"), (6, "white"), (12, "maintenance"), (18, "projection")]).won_by("IMPOSSIBLE mission"),
    adams("Voodoo Castle", "Alexis and Scott Adams", 1979, 26, [(2, "stairwell"), (6, "maegen"), (10, "ballroom"), (14, "chimney")]).won_by("HURRAH"),
    adams("The Count", ADAMS, 1979, 23, [(2, "bedroom"), (6, "crypt"), (10, "doorless"), (14, "pantry")]).won_by("through his HEART"),
    adams("Strange Odyssey", ADAMS, 1979, 36, [(2, "airlock"), (4, "planetoid"), (6, "hexagonal"), (14, "jovian")]),
    adams("Mystery Fun House", ADAMS, 1979, 36, [(2, "mirror"), (4, "tank"), (14, "shooting"), (18, "merry")]).won_by("HURRAH"),
    adams("Pyramid of Doom", "Alvin Files and Scott Adams", 1979, 28, [(4, "pyramid"), (8, "burial"), (14, "altar"), (18, "revolving")]),
    adams("Ghost Town", ADAMS, 1980, 39, [(2, "ghost town"), (10, "ravine"), (12, "office"), (16, "barber")]),
    adams("Savage Island, Part I", ADAMS, 1980, 35, [(4, "beach"), (6, "volcano"), (10, "atoll"), (14, "raft")]).won_by("Congrats"),
    adams("Savage Island, Part II", "Scott Adams and Russ Wetmore", 1981, 31, [(2, "metal"), (6, "tunnel"), (14, "cramped"), (16, "treadmill")]).won_by("Congratulations"),
    adams("The Golden Voyage", "William Demas and Scott Adams", 1981, 38, [(2, "persian"), (6, "ship"), (10, "jungle"), (12, "nest")]),
    adams("The Sorcerer of Claymorgue Castle", ADAMS, 1984, 33, [(2, "drawbridge"), (4, "fountain"), (8, "chandelier"), (16, "moat")]),
    adams("Return to Pirate's Isle", ADAMS, 1983, 25, [(2, "cabin"), (4, "deck"), (12, "undersea"), (16, "bunk")]),
    adams("Buckaroo Banzai", "Scott Adams and Phillip Case", 1984, 36, [(2, "laboratory"), (6, "hickory"), (8, "gas station"), (12, "freeway")]).won_by("earth is safe"),
    adams("The Hulk", ADAMS, 1984, 21, [(2, "dome"), (4, "field"), (16, "fuzzy"), (18, "warp")]),
    adams("Spider-Man", ADAMS, 1984, 41, [(4, "office"), (6, "shaft"), (10, "waiting"), (18, "sky")]),
];

impl Classic {
    const fn won_by(self, words: &'static str) -> Self {
        Self { winning_words: Some(words), ..self }
    }

    fn matches(&self, game: &Game) -> bool {
        let found = |&&(room, word): &&(usize, &str)| {
            game.rooms.get(room).is_some_and(|room| room.text.to_lowercase().contains(word))
        };
        game.rooms.len().abs_diff(self.rooms) <= ROOM_SLACK
            && self.landmarks.iter().filter(found).count() >= LANDMARKS_NEEDED
    }
}

/// The facts of the classic game that this is a release of, if it is one.
pub fn recognise(game: &Game) -> Option<Facts> {
    let &Classic { title, author, year, lamp, .. } = CLASSICS.iter().find(|classic| classic.matches(game))?;
    let (title, author, year) = (title.into(), author.into(), year.to_string());
    Some(Facts { title, author, year, lamp, joins_messages: true, ..Facts::default() })
}

/// A number by which to sort the classic games into their series. Any other game comes after them.
pub fn place_in_series(game: &Game) -> usize {
    CLASSICS.iter().position(|classic| classic.matches(game)).unwrap_or(CLASSICS.len())
}

/// Some words of the winning ending, if this is a classic game that is not won by its score.
pub fn winning_words(game: &Game) -> Option<&'static str> {
    CLASSICS.iter().find(|classic| classic.matches(game))?.winning_words
}
