//! How one byte of the state is coded.

/// A field's ways are tried in this order. Each but its last costs a bit: 0 to take it, 1 to go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// Where the item starts.
    Start,
    /// 0, which for an item is out of play.
    Zero,
    /// 255, which for an item is carried.
    Full,
    /// The one value that the field names.
    Listed,
    /// The last room that was given in full, since things get dropped in heaps.
    Repeat,
    /// A room's number follows.
    Room,
    /// The bits that the field's mask picks follow.
    Bits,
}

impl Way {
    pub const ALL: [Self; 7] =
        [Self::Start, Self::Zero, Self::Full, Self::Listed, Self::Repeat, Self::Room, Self::Bits];
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ByteField {
    /// In order, and never both `Room` and `Bits`. With none, the byte always holds `start`.
    pub ways: Vec<Way>,
    pub start: u8,
    pub listed: u8,
    pub mask: u8,
}

impl ByteField {
    pub fn fixed(start: u8) -> Self {
        Self { start, ..Self::default() }
    }

    pub fn of(ways: &[Way]) -> Self {
        Self { ways: ways.to_vec(), mask: u8::MAX, ..Self::default() }
    }

    pub fn most_bits(&self, room_mask: u8) -> usize {
        let value_mask = match self.ways.last() {
            Some(Way::Room) => room_mask,
            Some(Way::Bits) => self.mask,
            _ => 0,
        };
        self.ways.len().saturating_sub(1) + value_mask.count_ones() as usize
    }

    /// For the engine: a bit for each way, then the listed value and the mask if they are needed.
    pub fn to_bytes(&self) -> Vec<u8> {
        let ways = self.ways.iter().map(|&way| 1 << way as u8).sum();
        let if_used = |way, byte| self.ways.contains(&way).then_some(byte);
        [Some(ways), if_used(Way::Listed, self.listed), if_used(Way::Bits, self.mask)].into_iter().flatten().collect()
    }
}

/// The bits that numbers up to `most` need.
pub fn mask_up_to(most: u8) -> u8 {
    u8::MAX.unbounded_shr(most.leading_zeros())
}

/// Writes or reads, as `code_bit` does: that is given the bit to write, and gives back the bit that is there.
pub struct Coder<F> {
    code_bit: F,
    room_mask: u8,
    repeat: u8,
    pub highest_room: u8,
}

impl<F: FnMut(bool) -> bool> Coder<F> {
    pub fn new(room_mask: u8, code_bit: F) -> Self {
        Self { code_bit, room_mask, repeat: 0, highest_room: 0 }
    }

    pub fn field(&mut self, field: &ByteField, value: u8) -> u8 {
        for way in &field.ways {
            let guess = match way {
                Way::Start => field.start,
                Way::Zero => 0,
                Way::Full => u8::MAX,
                Way::Listed => field.listed,
                Way::Repeat => self.repeat,
                Way::Room => {
                    self.repeat = self.masked(value, self.room_mask);
                    self.highest_room = self.highest_room.max(self.repeat);
                    return self.repeat;
                }
                Way::Bits => return self.masked(value, field.mask),
            };
            if field.ways.last() == Some(way) || !(self.code_bit)(value != guess) {
                return guess;
            }
        }
        field.start
    }

    pub fn masked(&mut self, value: u8, mask: u8) -> u8 {
        let picked = (0..8).rev().map(|bit| 1 << bit).filter(|bit| mask & bit != 0);
        picked.filter(|bit| (self.code_bit)(value & bit != 0)).sum()
    }
}
