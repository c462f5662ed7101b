//! A line of the action table: the words that call it, its conditions and its commands.

/// Operands stand with the command that uses them, not in the condition slots as in a `.dat`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Action {
    /// 0 makes the action automatic.
    pub verb: u16,
    /// 0 is any noun. For an automatic action, the chance in percent.
    pub noun: u16,
    pub conditions: Vec<Condition>,
    pub commands: Vec<Command>,
    pub comment: String,
    /// The author has marked this line's [`Op::GameOver`] as the winning ending.
    pub wins: bool,
}

impl Action {
    /// The chance of an automatic action that is tried on every turn.
    pub const ALWAYS: u16 = 100;

    /// It runs only as part of the chain of an earlier action that continues.
    pub fn is_follow_on(&self) -> bool {
        self.verb == 0 && self.noun == 0
    }

    pub fn continues(&self) -> bool {
        self.has(Op::Continue)
    }

    pub fn has(&self, op: Op) -> bool {
        self.commands.iter().any(|command| command.op == op)
    }

    /// The numbers of those that it prints.
    pub fn messages(&self) -> impl Iterator<Item = usize> {
        self.commands.iter().filter(|command| command.op == Op::Say).map(|say| say.operands[0] as usize)
    }

    /// The arguments of the conditions, then the operands of the commands.
    pub fn operands(&self) -> impl Iterator<Item = (Operand, i16)> {
        let tested =
            self.conditions.iter().filter_map(|condition| Some((condition.test.operand()?, condition.argument)));
        tested.chain(self.commands.iter().flat_map(Command::used_operands))
    }
}

/// What a number in an action stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Operand {
    Item,
    Room,
    /// Where an item is put: a room, which need not exist, or 255 for the player's hands.
    Place,
    Flag,
    Number,
    Message,
    SpareCounter,
    SpareRoom,
    Picture,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Condition {
    pub test: Test,
    /// 0 for a test that takes none.
    pub argument: i16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Command {
    pub op: Op,
    /// Those that `op` does not take are 0.
    pub operands: [i16; 2],
}

impl Command {
    pub const CONTINUE: Self = Self::new(Op::Continue, 0);

    /// With one operand, or with none if that is 0.
    pub const fn new(op: Op, operand: i16) -> Self {
        Self { op, operands: [operand, 0] }
    }

    pub fn used_operands(&self) -> impl Iterator<Item = (Operand, i16)> {
        self.op.operands().iter().copied().zip(self.operands)
    }
}

/// Declares an enum of numbered codes, each with the kinds of its operands.
macro_rules! codes {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $code:literal ($($operand:ident),*),)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[repr(u8)]
        pub enum $name { $($variant = $code,)* }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            pub fn from_code(code: u8) -> Option<Self> {
                Self::ALL.iter().copied().find(|&known| known as u8 == code)
            }

            pub fn operands(self) -> &'static [Operand] {
                match self { $(Self::$variant => &[$(Operand::$operand),*],)* }
            }
        }
    };
}

codes! {
    /// A condition, numbered as in a `.dat`.
    Test {
        Carried = 1(Item),
        Here = 2(Item),
        Present = 3(Item),
        At = 4(Room),
        NotHere = 5(Item),
        NotCarried = 6(Item),
        NotAt = 7(Room),
        FlagSet = 8(Flag),
        FlagClear = 9(Flag),
        Loaded = 10(),
        EmptyHanded = 11(),
        NotPresent = 12(Item),
        InPlay = 13(Item),
        OutOfPlay = 14(Item),
        CounterAtMost = 15(Number),
        CounterAbove = 16(Number),
        Unmoved = 17(Item),
        Moved = 18(Item),
        CounterIs = 19(Number),
    }
}

impl Test {
    pub fn operand(self) -> Option<Operand> {
        self.operands().first().copied()
    }

    /// The test that holds just when this one does not. Only `CounterIs` has none.
    pub fn opposite(self) -> Option<Self> {
        use Test::*;
        let tests = [Carried, Here, Present, At, FlagSet, Loaded, InPlay, Moved, CounterAbove];
        let opposites =
            [NotCarried, NotHere, NotPresent, NotAt, FlagClear, EmptyHanded, OutOfPlay, Unmoved, CounterAtMost];
        let mut pairs = tests.into_iter().zip(opposites);
        pairs.find_map(|(one, other)| if self == one { Some(other) } else { (self == other).then_some(one) })
    }
}

codes! {
    /// A command, numbered as in a `.dat`. All the message codes become `Say`, 59 becomes `Destroy` and 76 `Look`;
    /// the codes that do nothing are dropped.
    Op {
        Say = 51(Message),
        Take = 52(Item),
        Drop = 53(Item),
        GoTo = 54(Room),
        Destroy = 55(Item),
        SetDark = 56(),
        ClearDark = 57(),
        SetFlag = 58(Flag),
        ClearFlag = 60(Flag),
        Die = 61(),
        Put = 62(Item, Place),
        GameOver = 63(),
        Look = 64(),
        Score = 65(),
        Inventory = 66(),
        SetFlagZero = 67(),
        ClearFlagZero = 68(),
        Refill = 69(),
        ClearScreen = 70(),
        Save = 71(),
        Swap = 72(Item, Item),
        Continue = 73(),
        ForceTake = 74(Item),
        PutWith = 75(Item, Item),
        Decrement = 77(),
        PrintCounter = 78(),
        SetCounter = 79(Number),
        SwapRoom = 80(),
        SwapCounter = 81(SpareCounter),
        Add = 82(Number),
        Subtract = 83(Number),
        PrintNoun = 84(),
        PrintNounLine = 85(),
        NewLine = 86(),
        SwapSpareRoom = 87(SpareRoom),
        Pause = 88(),
        Picture = 89(Picture),
    }
}

impl Op {
    /// Whether it gives the counter a value of its own, rather than a spare counter's.
    pub fn sets_counter(self) -> bool {
        matches!(self, Self::SetCounter | Self::Add | Self::Subtract | Self::Decrement)
    }
}
