//! A binary arithmetic coder, driven by [`Predictor`].

use super::model::{CERTAIN, Predictor};

/// The numbers that the bits so far leave possible, less the leading bytes that they all share.
struct Interval {
    low: u32,
    high: u32,
    model: Predictor,
}

impl Interval {
    fn new(length: usize) -> Self {
        Self { low: 0, high: u32::MAX, model: Predictor::new(length) }
    }

    /// Narrows the interval by one bit, which `choose` picks given the last number that would mean a one.
    fn narrow(&mut self, choose: impl FnOnce(u32) -> bool) -> bool {
        let share = u64::from(self.high - self.low) * self.model.predict() as u64 / CERTAIN as u64;
        let last_one = self.low + share as u32;
        let bit = choose(last_one);
        (self.low, self.high) = if bit { (self.low, last_one) } else { (last_one + 1, self.high) };
        self.model.learn(bit);
        bit
    }

    fn take_settled_byte(&mut self) -> Option<u8> {
        let byte = (self.low >> 24 == self.high >> 24).then_some((self.low >> 24) as u8)?;
        (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
        Some(byte)
    }
}

pub fn compress(bytes: &[u8]) -> Vec<u8> {
    let mut interval = Interval::new(bytes.len());
    let mut packed = Vec::new();
    for byte in bytes {
        for place in (0..8).rev() {
            interval.narrow(|_| byte >> place & 1 == 1);
            packed.extend(std::iter::from_fn(|| interval.take_settled_byte()));
        }
    }
    // The expander reads zeros past the end, so this one byte lands inside the interval.
    packed.push((interval.high >> 24) as u8);
    packed
}

/// Undoes [`compress`] a little at a time. It gives exactly the length that it was told, whatever it is fed.
pub struct Expander {
    interval: Interval,
    packed: std::vec::IntoIter<u8>,
    number: u32,
    length: usize,
    bytes: Vec<u8>,
}

impl Expander {
    pub fn new(packed: Vec<u8>, length: usize) -> Self {
        let mut packed = packed.into_iter();
        let number = u32::from_be_bytes(std::array::from_fn(|_| packed.next().unwrap_or(0)));
        Self { interval: Interval::new(length), packed, number, length, bytes: Vec::with_capacity(length) }
    }

    /// Expands up to `count` more bytes, and gives them all once there are no more.
    pub fn advance(&mut self, count: usize) -> Option<&[u8]> {
        for _ in 0..count.min(self.length - self.bytes.len()) {
            let mut byte = 0;
            for _ in 0..8 {
                byte = byte << 1 | u8::from(self.interval.narrow(|last_one| self.number <= last_one));
                while self.interval.take_settled_byte().is_some() {
                    self.number = self.number << 8 | u32::from(self.packed.next().unwrap_or(0));
                }
            }
            self.bytes.push(byte);
        }
        (self.bytes.len() == self.length).then_some(&self.bytes)
    }
}
