//! The engine's own messages.

macro_rules! phrases {
    ($($name:ident = $english:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum Phrase { $($name,)* }

        impl Phrase {
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            pub fn english(self) -> &'static str {
                match self { $(Self::$name => $english,)* }
            }
        }
    };
}

phrases! {
    North = "North",
    South = "South",
    East = "East",
    West = "West",
    Up = "Up",
    Down = "Down",
    Exits = "Obvious exits: ",
    NoExits = "none",
    AlsoSee = "I can also see: ",
    TooDark = "I can't see. It is too dark!",
    UnknownWord = "You use word(s) I don't know!",
    NeedDirection = "Give me a direction too.",
    CannotYet = "I can't do that yet.",
    NotUnderstood = "I don't understand your command.",
    DangerousInDark = "Dangerous to move in the dark!",
    BrokeNeck = "I fell down and broke my neck.",
    NoWay = "I can't go in that direction.",
    What = "What ?",
    TooMuch = "I've too much to carry.",
    TakeRefused = "I've too much to carry!",
    Done = "O.K.",
    BeyondPower = "It's beyond my power to do that.",
    ItIsDark = "It is dark.",
    NothingTaken = "Nothing taken.",
    NothingDropped = "Nothing dropped.",
    LightOut = "Your light has run out.",
    LightDim = "Your light is growing dim.",
    Dead = "I am dead.",
    GameOver = "The game is now over.",
    Carrying = "I'm carrying:",
    Nothing = "Nothing",
    Score = "I've stored {treasures} treasures.  On a scale of 0 to 100, that rates {score}.",
    WellDone = "Well done.",
    More = "More",
    Help = "Type {#}SAVE 1-9, {#}RESTORE 1-9, {#}UNDO or {#}RESTART.",
    PicturesHelp = "TAB turns pictures off and on.",
    DiscFailed = "Disc: ",
    NoSuchSave = "That is no save of this game.",
}
