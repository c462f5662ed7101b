//! The SN76489: three square waves and a noise, stepped at 250 kHz.
//!
//! Not modelled: the 8 µs that a write takes, and the amplifier's filter.

pub const SAMPLES_PER_SECOND: u32 = 50_000;
const STEPS_PER_SAMPLE: u32 = 5;
const CYCLES_PER_SAMPLE: u64 = 40;
/// Samples that nobody takes are dropped after a second.
const MAX_SAMPLES: usize = SAMPLES_PER_SECOND as usize;

const NOISE: usize = 3;
const WHITE_NOISE: u16 = 4;
const NOISE_SEED: u16 = 0x4000;
const SILENT: u8 = 15;
/// Each step of attenuation is 2 dB.
const LEVELS: [u16; 16] = [1000, 794, 631, 501, 398, 316, 251, 200, 158, 126, 100, 79, 63, 50, 40, 0];

#[derive(Clone, Copy)]
struct Channel {
    /// For the noise, its control bits.
    period: u16,
    attenuation: u8,
    counter: u16,
    high: bool,
}

#[derive(Clone)]
pub struct Sound {
    channels: [Channel; 4],
    register: u8,
    noise: u16,
    /// The level that the output's coupling capacitor has settled to.
    bias: f32,
    time: u64,
    pub audible: bool,
    pub samples: Vec<f32>,
}

impl Sound {
    pub fn new() -> Self {
        let channels = [Channel { period: 0, attenuation: SILENT, counter: 0, high: false }; 4];
        Self { channels, register: 0, noise: NOISE_SEED, bias: 0.0, time: 0, audible: false, samples: Vec::new() }
    }

    /// A byte with its top bit set picks a register and gives its low four bits; any other gives more of the same.
    pub fn write(&mut self, value: u8, now: u64) {
        self.catch_up(now);
        let picks = value & 0x80 != 0;
        if picks {
            self.register = value >> 4;
        }
        let index = usize::from(self.register >> 1 & 3);
        let (channel, bits) = (&mut self.channels[index], u16::from(value));
        if self.register & 1 != 0 {
            channel.attenuation = value & 15;
        } else if index == NOISE {
            channel.period = bits & 7;
            self.noise = NOISE_SEED;
        } else if picks {
            channel.period = (channel.period & 0x3f0) | (bits & 15);
        } else {
            channel.period = (channel.period & 15) | (bits & 0x3f) << 4;
        }
    }

    pub fn catch_up(&mut self, now: u64) {
        let due = now.saturating_sub(self.time) / CYCLES_PER_SAMPLE;
        self.time += due * CYCLES_PER_SAMPLE;
        let room = if self.audible { MAX_SAMPLES.saturating_sub(self.samples.len()) } else { 0 };
        for _ in 0..due.min(room as u64) {
            let total: u32 = (0..STEPS_PER_SAMPLE).map(|_| self.step()).sum();
            let level = total as f32 / (4 * STEPS_PER_SAMPLE * u32::from(LEVELS[0])) as f32;
            self.bias += (level - self.bias) / 512.0;
            self.samples.push(level - self.bias);
        }
    }

    fn step(&mut self) -> u32 {
        let noise_control = self.channels[NOISE].period;
        let noise_period = if noise_control & 3 == 3 { self.channels[2].period } else { 16 << (noise_control & 3) };
        let mut total = 0;
        for (index, channel) in self.channels.iter_mut().enumerate() {
            // The counter has ten bits, so a period of zero is the longest.
            channel.counter = channel.counter.wrapping_sub(1) & 0x3ff;
            if channel.counter == 0 {
                channel.counter = if index == NOISE { noise_period } else { channel.period };
                channel.high = !channel.high;
                if index == NOISE && channel.high {
                    let tap = if noise_control & WHITE_NOISE != 0 { self.noise >> 1 } else { 0 };
                    self.noise = self.noise >> 1 | ((self.noise ^ tap) & 1) << 14;
                }
            }
            if if index == NOISE { self.noise & 1 != 0 } else { channel.high } {
                total += u32::from(LEVELS[usize::from(channel.attenuation & 15)]);
            }
        }
        total
    }
}
