//! Predicts the next bit of a disc by mixing what followed several contexts before.
//!
//! A disc is 6502 code and data that is already packed, on which deflate gains little. Links depend on every number
//! here, so a change needs a new link version. All arithmetic is in integers, to agree on every machine.

/// Probabilities are fractions of this.
pub const CERTAIN: i32 = 1 << 12;
/// Logits are in 256ths, from minus this to plus this.
const MAX_LOGIT: i32 = 2047;
/// The logistic function at every half from -8 to 8.
const LOGISTIC: [i32; 33] = [
    1, 2, 4, 6, 10, 17, 27, 45, 74, 120, 194, 311, 488, 747, 1102, 1546, 2048, 2550, 2994, 3349, 3608, 3785, 3902,
    3976, 4022, 4051, 4069, 4079, 4086, 4090, 4092, 4094, 4095,
];

const CONTEXTS: usize = 12;
/// A context is weighed by how often it has been seen, up to this many grades.
const GRADES: usize = 8;
/// A counter's memory stops growing after this many bits, so that it can follow a change of file.
const MEMORY: u8 = 24;
/// The counters for one half byte in one context lie together.
const BLOCK: usize = 16;
const WEIGHT_BITS: u32 = 16;
const FIRST_WEIGHT: i32 = (1 << WEIGHT_BITS) / 6;
const LEARNING_SHIFT: u32 = 11;
/// One set of weights for each byte of an instruction, times whether the last bytes had been seen together before.
const WEIGHT_SETS: usize = 3 * 2;

fn logistic(logit: i32) -> i32 {
    let place = logit.clamp(-MAX_LOGIT, MAX_LOGIT) + MAX_LOGIT + 1;
    let (index, part) = ((place >> 7) as usize, place & 127);
    (LOGISTIC[index] * (128 - part) + LOGISTIC[index + 1] * part + 64) >> 7
}

/// The bytes that follow a 6502 opcode, near enough to keep in step with code.
fn operand_length(opcode: u8) -> u8 {
    match (opcode, opcode & 0x1f) {
        (0x20, _) | (_, 0x0c..=0x0e | 0x19 | 0x1c..=0x1e) => 2,
        (0xa0 | 0xa2 | 0xc0 | 0xe0, _) | (_, 0x01 | 0x04..=0x06 | 0x09 | 0x10 | 0x11 | 0x14..=0x16) => 1,
        _ => 0,
    }
}

#[derive(Clone, Copy, Default)]
struct Counter {
    /// The chance of a one, less a half, in 65536ths.
    lean: i16,
    seen: u8,
    /// Tells apart the contexts that share this place in the table.
    owner: u8,
}

#[derive(Default)]
pub struct Predictor {
    counters: Vec<Counter>,
    logits: Vec<i16>,
    weights: [[[i32; GRADES]; CONTEXTS]; WEIGHT_SETS],
    /// The last eight bytes, and the last four opcodes if those bytes were code.
    history: u64,
    opcodes: u32,
    operands_left: u8,
    /// A one, and then the bits so far of this byte; and the same for this half byte.
    byte: u32,
    half_byte: usize,
    /// For each context, where its block of counters is and the mark that they carry.
    blocks: [(usize, u8); CONTEXTS],
    /// What went into the last prediction: each context's logit and grade, and the set of weights.
    inputs: [(i32, usize); CONTEXTS],
    set: usize,
    chance: i32,
}

impl Predictor {
    /// A model with room to learn from `length` bytes.
    pub fn new(length: usize) -> Self {
        let mut logits = Vec::new();
        for logit in -MAX_LOGIT..=MAX_LOGIT {
            logits.resize(logistic(logit) as usize + 1, logit as i16);
        }
        let mut model = Self {
            counters: vec![Counter::default(); (length.clamp(16, 1 << 12) << 10).next_power_of_two()],
            logits,
            weights: [[[FIRST_WEIGHT; GRADES]; CONTEXTS]; WEIGHT_SETS],
            byte: 1,
            half_byte: 1,
            ..Self::default()
        };
        model.find_blocks();
        model
    }

    /// The chance that the next bit is a one: never 0, and never [`CERTAIN`].
    pub fn predict(&mut self) -> i32 {
        for (input, &(block, owner)) in self.inputs.iter_mut().zip(&self.blocks) {
            let counter = &mut self.counters[block + self.half_byte];
            if counter.owner != owner {
                *counter = Counter { owner, ..Counter::default() };
            }
            let logit = self.logits[(i32::from(counter.lean) / 16 + CERTAIN / 2) as usize];
            *input = (logit.into(), (u8::BITS - counter.seen.leading_zeros()) as usize);
        }
        let (_, three_byte_grade) = self.inputs[3];
        self.set = usize::from(self.operands_left) * 2 + usize::from(three_byte_grade > 0);
        let mut sum = 0;
        for (weights, &(logit, grade)) in self.weights[self.set].iter().zip(&self.inputs) {
            sum += i64::from(weights[grade]) * i64::from(logit);
        }
        self.chance = logistic((sum >> WEIGHT_BITS) as i32);
        self.chance
    }

    /// Learns from the bit that followed the last prediction.
    pub fn learn(&mut self, bit: bool) {
        let error = if bit { CERTAIN } else { 0 } - self.chance;
        for (weights, &(logit, grade)) in self.weights[self.set].iter_mut().zip(&self.inputs) {
            weights[grade] =
                weights[grade].saturating_add((logit * error + (1 << (LEARNING_SHIFT - 1))) >> LEARNING_SHIFT);
        }
        let target = if bit { i32::from(i16::MAX) } else { -i32::from(i16::MAX) };
        for &(block, _) in &self.blocks {
            let counter = &mut self.counters[block + self.half_byte];
            let lean = i32::from(counter.lean);
            counter.lean = (lean + (target - lean) * 2 / (2 * i32::from(counter.seen) + 3)) as i16;
            counter.seen = MEMORY.min(counter.seen + 1);
        }

        self.byte = self.byte << 1 | u32::from(bit);
        self.half_byte = self.half_byte << 1 | usize::from(bit);
        if self.byte > 0xff {
            self.finish_byte(self.byte as u8);
        }
        if self.half_byte >= BLOCK {
            self.half_byte = 1;
            self.find_blocks();
        }
    }

    fn finish_byte(&mut self, byte: u8) {
        self.history = self.history << 8 | u64::from(byte);
        self.byte = 1;
        if self.operands_left == 0 {
            self.opcodes = self.opcodes << 8 | u32::from(byte);
            self.operands_left = operand_length(byte);
        } else {
            self.operands_left -= 1;
        }
    }

    fn find_blocks(&mut self) {
        let bytes = |mask: u64| self.history & mask;
        let code = |mask: u32| u64::from(self.opcodes & mask) << 16 | u64::from(self.operands_left) << 8;
        let contexts: [u64; CONTEXTS] = [
            0,
            bytes(0xff),
            bytes(0xffff),
            bytes(0xff_ffff),
            bytes(0xffff_ffff_ffff),
            bytes(0xff00),
            bytes(0xff_0000),
            bytes(0xffff_0000),
            code(0),
            code(0xff),
            code(0xffff),
            code(0xff) | bytes(0xff),
        ];
        for (index, (block, context)) in self.blocks.iter_mut().zip(contexts).enumerate() {
            let key = context << 13 | (index as u64) << 8 | u64::from(self.byte);
            let hash = [key, 0]
                .iter()
                .fold(0, |hash: u64, part| (hash ^ hash >> 29 ^ part).wrapping_mul(0x9e37_79b9_7f4a_7c15));
            *block = (((hash >> 40) as usize * BLOCK) & (self.counters.len() - 1), (hash >> 32) as u8);
        }
    }
}
