//! What is known of each release: where its tables lie, and what its interpreter does beyond them.

use super::cells::Pieces;
use super::{Ram, placement};
use crate::game::Game;
use crate::game::Test::{self, CounterIs, Here, InPlay, NotPresent, Present};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Generation {
    /// As the first, but a picture does not say where it goes. The tables are of a kind of their own.
    Hulk,
    /// The header is a `.dat`'s, and every colour is bright.
    First,
    /// As the first, with dim colours too.
    Second,
    /// A short header, actions without their empty slots, and the Spectrum's own colour bytes.
    Third,
    /// As the third, with packed text, and with scenes built from pieces.
    Fourth,
}

/// One thing that the picture command shows if its tests hold: these pictures, each over the last.
pub type CloseUpStep = (&'static [(Test, i16)], &'static [u8]);

/// Pairs of pictures that are shown by turns in a room, while a test holds.
pub struct Animation {
    pub room: u16,
    pub test: (Test, i16),
    /// The test is of this spare counter.
    pub spare_counter: Option<i16>,
    pub pairs: &'static [[u8; 2]],
}

const fn while_here(item: i16, room: u16, pairs: &'static [[u8; 2]]) -> Animation {
    Animation { room, test: (Here, item), spare_counter: None, pairs }
}

/// A close-up that goes dark and light by turns in a room, while a test holds.
pub struct Flicker {
    pub room: u16,
    pub test: (Test, i16),
    pub picture: u8,
}

/// The numbers without a note are addresses.
pub struct Release {
    pub title: &'static str,
    /// The author and year, for a game that is not known as a classic.
    pub credit: [&'static str; 2],
    pub generation: Generation,
    /// The last item, action, word and room, with which the header opens.
    pub counts: [u16; 4],
    pub header: u16,
    pub actions: u16,
    pub verbs: u16,
    pub nouns: u16,
    pub rooms: u16,
    pub exits: u16,
    pub messages: u16,
    pub item_places: u16,
    /// A picture number for each room, then for each item the room where it shows, then each item's picture number.
    pub picture_lists: u16,
    /// How many items those lists cover.
    pub listed_items: usize,
    /// 256 tiles, then a word for each picture.
    pub tiles: u16,
    pub picture_count: usize,
    /// The table of pictures and what is added to its entries, if it does not follow the tiles.
    pub picture_table: Option<(u16, u16)>,
    /// For packed text: the number of nouns, and the address of the items' texts.
    pub packed: Option<(u16, u16)>,
    /// The start room, where the header has none.
    pub start_room: u16,
    /// The top bit of a room's picture number makes the room dark.
    pub dark_rooms: bool,
    /// Rooms, with the picture to show in place of the listed one.
    pub room_pictures: &'static [(u16, u8)],
    /// Items, with a room and the picture that they add to it. These replace the lists' entries for that item and room.
    pub item_pictures: &'static [(i16, u16, u8)],
    pub animations: &'static [Animation],
    pub flicker: Option<Flicker>,
    /// Operands of the picture command, with the scenes that each shows in turn.
    pub close_ups: &'static [(i16, &'static [CloseUpStep])],
    /// Places the pictures, and turns special code into actions. Gives `None` if a list that it needs is damaged.
    pub finish: fn(&mut Game, &Ram, &Release, &Pieces) -> Option<()>,
}

pub const PLAIN: Release = Release {
    title: "",
    credit: [""; 2],
    generation: Generation::Third,
    counts: [0; 4],
    header: 0x6354,
    actions: 0,
    verbs: 0,
    nouns: 0,
    rooms: 0,
    exits: 0,
    messages: 0,
    item_places: 0,
    picture_lists: 0,
    listed_items: 0,
    tiles: 0,
    picture_count: 0,
    picture_table: None,
    packed: None,
    start_room: 1,
    dark_rooms: false,
    room_pictures: &[],
    item_pictures: &[],
    animations: &[],
    flicker: None,
    close_ups: &[],
    finish: placement::place,
};

/// The card bears the stamp of whichever pass is at hand: security (item 1), maintenance (8 and 41) or visitor (7).
const IDENTITY_CARD: &[CloseUpStep] = &[
    (&[(Present, 1)], &[24, 27]),
    (&[(NotPresent, 1), (Present, 7), (NotPresent, 8), (NotPresent, 41)], &[24, 28]),
    (&[(NotPresent, 1), (Present, 8)], &[24]),
    (&[(NotPresent, 1), (NotPresent, 8), (Present, 41)], &[24]),
];

#[rustfmt::skip]
pub const RELEASES: [Release; 8] = [
    Release {
        title: "Adventureland", generation: Generation::First, counts: [65, 181, 69, 33], header: 0x645a,
        actions: 0x7f43, verbs: 0x8bf5, nouns: 0x8d0d, rooms: 0x8e25, exits: 0x8aa3, messages: 0x92a8,
        item_places: 0x8b6f, picture_lists: 0x7ea3, listed_items: 63, tiles: 0xa303, picture_count: 41,
        dark_rooms: true,
        close_ups: &[(1, &[(&[], &[36])]), (2, &[(&[], &[34])]), (3, &[(&[], &[33])]), (4, &[(&[], &[35])])],
        ..PLAIN
    },
    Release {
        title: "Secret Mission", generation: Generation::First, counts: [53, 164, 64, 23], header: 0x645a,
        actions: 0x7f87, verbs: 0x8ad5, nouns: 0x8bd9, rooms: 0x8cdd, exits: 0x89d7, messages: 0x8ec4,
        item_places: 0x8a67, picture_lists: 0x7f0b, listed_items: 50, tiles: 0xa242, picture_count: 44,
        // The briefing room's picture holds the tape recorder, which can be taken away.
        room_pictures: &[(2, 0)], item_pictures: &[(3, 2, 23)],
        close_ups: &[(1, &[(&[], &[25]), (&[], &[26])]), (2, IDENTITY_CARD), (3, &[(&[], &[30])]), (4, &[(&[], &[30])])],
        // The screen in the visitors' room, once the projector has its film.
        flicker: Some(Flicker { room: 13, test: (InPlay, 21), picture: 30 }),
        ..PLAIN
    },
    Release {
        title: "The Sorcerer of Claymorgue Castle", generation: Generation::First, counts: [75, 267, 109, 32],
        header: 0x6453,
        actions: 0x7c94, verbs: 0x8eb4, nouns: 0x9148, rooms: 0x93dc, exits: 0x8d54, messages: 0x95ea,
        item_places: 0x8e1a, picture_lists: 0x7bdb, listed_items: 76, tiles: 0x9fec, picture_count: 37,
        ..PLAIN
    },
    Release {
        title: "Questprobe: Spider-Man", generation: Generation::Second, counts: [72, 257, 124, 40], header: 0x6452,
        actions: 0x7e71, verbs: 0x901b, nouns: 0x928c, rooms: 0x94fd, exits: 0x8e91, messages: 0x9743,
        item_places: 0x8f87, picture_lists: 0x7db6, listed_items: 73, tiles: 0xa27b, picture_count: 41,
        ..PLAIN
    },
    Release {
        title: "Savage Island, Part I", counts: [58, 259, 84, 34],
        actions: 0x798b, verbs: 0x8469, nouns: 0x8603, rooms: 0x87ac, exits: 0x8aa3, messages: 0x8b75,
        item_places: 0x967d, picture_lists: 0x78f1, listed_items: 59, tiles: 0x96f4, picture_count: 37,
        // The bear has one picture for its cave and one for the lakeside.
        item_pictures: &[(20, 11, 13), (20, 8, 9)],
        ..PLAIN
    },
    Release {
        title: "Savage Island, Part II", counts: [48, 241, 79, 30],
        actions: 0x7973, verbs: 0x83d5, nouns: 0x8547, rooms: 0x86d2, exits: 0x88e6, messages: 0x89a0,
        item_places: 0x9753, picture_lists: 0x78f1, listed_items: 49, tiles: 0x97b5, picture_count: 21,
        start_room: 30,
        ..PLAIN
    },
    Release {
        title: "Gremlins", credit: ["Brian Howarth", "1985"], counts: [99, 236, 126, 42], header: 0x6357,
        actions: 0x7ae3, verbs: 0x85ca, nouns: 0x8809, rooms: 0x8a84, exits: 0x8ca6, messages: 0x8da8,
        item_places: 0x9afe, picture_lists: 0x79ee, listed_items: 100, tiles: 0x9bc6, picture_count: 78,
        // The gang in the tavern, and the ladder under the trapdoor.
        item_pictures: &[(82, 17, 45), (53, 34, 42)],
        // The dart thrower, the roaming gang, and the blender, which is the second thing that the remote control starts.
        animations: &[
            while_here(50, 1, &[[60, 59]]), while_here(82, 6, &[[75, 48]]),
            while_here(82, 16, &[[57, 58], [24, 72], [73, 74]]), while_here(82, 17, &[[49, 50], [51, 52], [54, 53]]),
            while_here(82, 19, &[[55, 71]]),
            Animation { room: 3, test: (CounterIs, 2), spare_counter: Some(2), pairs: &[[56, 12]] },
        ],
        close_ups: &[(0, &[(&[], &[68])])],
        ..PLAIN
    },
    Release {
        title: "Super Gran", credit: ["Brian Howarth", "1985"], counts: [85, 204, 105, 39],
        actions: 0x7983, verbs: 0x82e2, nouns: 0x84db, rooms: 0x86ed, exits: 0x899e, messages: 0x8a8e,
        item_places: 0x9983, picture_lists: 0x78ad, listed_items: 86, tiles: 0x9a33, picture_count: 47,
        ..PLAIN
    },
];
