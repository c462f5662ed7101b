//! The circuit board: which chip answers at which address, the wires between chips, and the interrupt lines.

use super::adc::Adc;
use super::drive::Drive;
use super::fdc::Controller;
use super::keyboard::{Key, Keyboard};
use super::latch::Latch;
use super::memory::Memory;
use super::rtc::Rtc;
use super::sound::Sound;
use super::via::{self, Via};
use super::video::Video;
use super::{Model, NEVER};

/// The 6850's status with nothing connected: not clear to send, which also hides that it has room for a byte.
const SERIAL_IDLE: u8 = 0x08;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Device {
    Crtc,
    Serial,
    Ula,
    RomSelect,
    AccessControl,
    SystemVia,
    UserVia,
    DiscController,
    Adc,
    Nothing,
}

/// The processor's two interrupt inputs at some moment.
#[derive(Clone, Copy, Default)]
pub struct Interrupts {
    pub irq: bool,
    pub nmi: bool,
    time: u64,
}

#[derive(Clone)]
pub struct Board {
    pub now: u64,
    /// When the processor last sampled its interrupt lines, and when it must next hand back.
    pub polled: u64,
    pub limit: u64,
    pub memory: Memory,
    pub video: Video,
    pub sound: Sound,
    pub drive: Drive,
    pub model: Model,
    system_via: Via,
    user_via: Via,
    latch: Latch,
    keyboard: Keyboard,
    adc: Adc,
    rtc: Rtc,
    controller: Controller,
    /// If SHIFT is being held for a boot, when it is let go unless the drive has started by then.
    shift_release: u64,
    /// The next event of any chip but the video's, whose events are far more frequent.
    chips_due: u64,
    /// An NMI's edge has come and the processor has yet to take it.
    nmi_pending: bool,
    nmi_level: bool,
    sampled: Interrupts,
    before_last_access: Interrupts,
}

impl Board {
    pub fn new(model: Model, memory: Memory, controller: Controller) -> Self {
        Self {
            now: 0,
            polled: 0,
            limit: 0,
            memory,
            video: Video::new(model),
            sound: Sound::new(),
            drive: Drive::new(),
            model,
            system_via: Via::new(0),
            user_via: Via::new(0),
            latch: Latch::default(),
            keyboard: Keyboard::default(),
            adc: Adc::default(),
            rtc: Rtc::default(),
            controller,
            shift_release: NEVER,
            chips_due: 0,
            nmi_pending: false,
            nmi_level: false,
            sampled: Interrupts::default(),
            before_last_access: Interrupts::default(),
        }
    }

    /// BREAK does not reach the system VIA, which is how the OS tells it from switching on.
    pub fn reset(&mut self) {
        self.user_via = Via::new(self.now);
        self.memory.set_access_control(0);
        self.controller.reset(self.now, &mut self.drive);
        self.nmi_pending = false;
    }

    pub fn set_key(&mut self, key: Key, down: bool) {
        self.keyboard.set(key, down);
        self.settle_slow_bus();
    }

    pub fn hold_shift_until(&mut self, time: u64) {
        self.set_key(Key::SHIFT, true);
        self.shift_release = time;
        self.chips_due = 0;
    }

    #[inline]
    pub fn next_event(&self) -> u64 {
        self.video.due.min(self.chips_due)
    }

    #[inline]
    pub fn lines(&self, time: u64) -> Interrupts {
        let irq = self.system_via.interrupting() || self.user_via.interrupting() || self.memory.forces_irq();
        Interrupts { irq, nmi: self.nmi_pending, time }
    }

    /// The lines as the processor last found them.
    /// An access that ends at that very moment has not yet had its effect.
    #[inline]
    pub fn sample(&mut self) -> Interrupts {
        let time = self.polled;
        if time > self.sampled.time {
            self.advance(time);
            self.sampled =
                if time == self.before_last_access.time { self.before_last_access } else { self.lines(time) };
        }
        self.sampled
    }

    pub fn acknowledge_interrupt(&mut self) {
        self.nmi_pending &= !self.sampled.nmi;
        self.sampled = Interrupts { time: self.sampled.time, ..Interrupts::default() };
    }

    #[inline]
    fn advance(&mut self, time: u64) {
        if time >= self.video.due {
            self.catch_up_video(time);
        }
        if time >= self.chips_due {
            self.catch_up_chips(time);
        }
    }

    #[inline]
    fn catch_up_video(&mut self, time: u64) {
        self.video.catch_up(time, self.memory.displayed());
        self.system_via.set_line(via::CA1, self.video.vsync);
    }

    fn catch_up_chips(&mut self, time: u64) {
        self.system_via.catch_up(time);
        self.user_via.catch_up(time);
        if time >= self.adc.due {
            self.adc.finish();
        }
        self.controller.catch_up(time, &mut self.drive);
        if time >= self.shift_release || (self.shift_release != NEVER && self.drive.is_spinning(time)) {
            self.shift_release = NEVER;
            self.set_key(Key::SHIFT, false);
        }
        self.schedule_chips();
    }

    fn schedule_chips(&mut self) {
        self.system_via.set_line(via::CB1, self.adc.is_converting());
        let vias = self.system_via.next_event().min(self.user_via.next_event());
        self.chips_due = vias.min(self.adc.due).min(self.controller.due()).min(self.shift_release);
        let nmi = self.controller.nmi();
        self.nmi_pending |= nmi && !self.nmi_level;
        self.nmi_level = nmi;
    }

    fn device_at(&self, address: u16) -> Device {
        match address {
            0xfe00..=0xfe07 => Device::Crtc,
            0xfe08..=0xfe0f => Device::Serial,
            0xfe40..=0xfe5f => Device::SystemVia,
            0xfe60..=0xfe7f => Device::UserVia,
            _ => {
                let found = self.model.hardware().devices.iter().find(|(addresses, _)| addresses.contains(&address));
                found.map_or(Device::Nothing, |&(_, device)| device)
            }
        }
    }

    /// Brings the board to the end of a cycle that reaches a device. For one on the 1 MHz bus, the processor waits
    /// for the whole of that clock's next period. Any access may bring an event forward, so the processor hands back.
    fn begin_access(&mut self, address: u16, now: u64) -> Device {
        self.sample();
        self.limit = 0;
        let slow = matches!(address, 0xfc00..=0xfe1f | 0xfe40..=0xfe7f | 0xfec0..=0xfedf);
        self.now = if slow { now + 1 + (now & 1) } else { now };
        self.advance(self.now);
        self.before_last_access = self.lines(self.now);
        let device = self.device_at(address);
        match device {
            Device::SystemVia => self.system_via.catch_up(self.now),
            Device::UserVia => self.user_via.catch_up(self.now),
            Device::Crtc | Device::Ula => self.catch_up_video(self.now),
            _ => {}
        }
        device
    }

    #[cold]
    #[inline(never)]
    pub fn read_device(&mut self, address: u16, now: u64) -> u8 {
        let value = match self.begin_access(address, now) {
            Device::Crtc => self.video.crtc.read(address),
            Device::Serial => [SERIAL_IDLE, 0][usize::from(address & 1)],
            Device::RomSelect if self.model.hardware().reads_rom_select => self.memory.rom_select(),
            Device::AccessControl => self.memory.access_control(),
            Device::SystemVia => self.system_via.read(address),
            Device::UserVia => self.user_via.read(address),
            Device::Adc => self.adc.read(address),
            Device::DiscController => {
                self.controller.read(address, self.now, &self.drive).unwrap_or(floating_bus(address))
            }
            _ => floating_bus(address),
        };
        self.schedule_chips();
        value
    }

    #[cold]
    #[inline(never)]
    pub fn write_device(&mut self, address: u16, value: u8, now: u64) {
        match self.begin_access(address, now) {
            Device::Crtc => self.video.write_crtc(address, value),
            Device::Ula => self.video.write_ula(address, value),
            Device::RomSelect => self.memory.select_rom(value & self.model.hardware().rom_select_bits),
            Device::AccessControl => {
                self.catch_up_video(self.now);
                self.memory.set_access_control(value);
            }
            Device::SystemVia => self.write_system_via(address, value),
            Device::UserVia => self.user_via.write(address, value),
            Device::DiscController => self.controller.write(address, value, self.now, &mut self.drive),
            Device::Adc => self.adc.write(address, value, self.now),
            _ => {}
        }
        self.schedule_chips();
    }

    fn write_system_via(&mut self, address: u16, value: u8) {
        let sound_input = |board: &Self| board.latch.writes_sound().then(|| board.system_via.a.pins());
        let (sound_before, pen_was_low) = (sound_input(self), self.system_via.holds_cb2_low());
        self.system_via.write(address, value);
        self.latch.write(self.system_via.b.pins());
        self.settle_slow_bus();
        if let Some(value) = sound_input(self).filter(|&value| Some(value) != sound_before) {
            self.sound.write(value, self.now);
        }
        let pen_strobed = pen_was_low && !self.system_via.holds_cb2_low();
        if pen_strobed || self.video.screen_size != self.latch.screen_size() {
            self.catch_up_video(self.now);
            self.video.screen_size = self.latch.screen_size();
        }
        if pen_strobed {
            self.video.crtc.strobe_light_pen();
        }
    }

    /// The keyboard and the clock answer on the system VIA's port A.
    fn settle_slow_bus(&mut self) {
        let via = &mut self.system_via;
        let selected = self.latch.selects_keyboard().then_some(Key(via.a.driven()));
        via.a.input = if selected.is_some_and(|key| !self.keyboard.is_down(key)) { 0x7f } else { 0xff };
        if self.model.hardware().clock {
            via.a.input &= self.rtc.exchange(via.a.pins(), via.b.pins(), self.latch);
        }
        via.set_line(via::CA2, self.keyboard.interrupts(selected));
    }
}

/// What is read where nothing answers: the 1 MHz bus is pulled high, and the processor's own keeps its last byte.
pub fn floating_bus(address: u16) -> u8 {
    if address < 0xfe00 { 0xff } else { (address >> 8) as u8 }
}
