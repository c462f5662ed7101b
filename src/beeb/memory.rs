//! RAM and ROM, and the two registers that page them: ROMSEL, and the Master's ACCCON.

use std::ops::Range;

pub type Page = [u8; 256];

/// Where things lie in the store, in pages. Main RAM comes first.
const PRIVATE_RAM: u16 = 0x80;
const FILING_RAM: u16 = 0x90;
const SHADOW_RAM: u16 = 0xb0;
const OS_ROM: u16 = 0x100;
const BANKS: u16 = 0x140;
const BANK_PAGES: u16 = 0x40;
/// Writes to ROM land here.
const NOWHERE: u16 = BANKS + 16 * BANK_PAGES;
const STORE_PAGES: usize = NOWHERE as usize + BANK_PAGES as usize;
/// In a map, a page that lies beyond the store, since devices answer there.
const DEVICES: u16 = u16::MAX;

const SCREEN_PAGES: Range<usize> = 0x30..0x80;
const DEVICE_PAGES: Range<usize> = 0xfc..0xff;
pub const VDU_DRIVER: Range<usize> = 0xc000..0xe000;
pub const ROM_SIZE: usize = 0x4000;

// ROMSEL
const PRIVATE_RAM_IN: u8 = 0x80;
// ACCCON
const DISPLAY_SHADOW: u8 = 0x01;
const DRIVER_USES_SHADOW: u8 = 0x02;
const SHADOW_IN: u8 = 0x04;
const FILING_RAM_IN: u8 = 0x08;
const READ_ROM_UNDER_DEVICES: u8 = 0x40;
const FORCE_IRQ: u8 = 0x80;

#[derive(Clone)]
pub struct Memory {
    store: Box<[Page; STORE_PAGES]>,
    read_map: [u16; 256],
    write_map: [u16; 256],
    /// A bit for each sideways bank that is RAM.
    ram_banks: u16,
    rom_select: u8,
    access_control: u8,
    in_vdu_driver: bool,
}

impl Memory {
    pub fn new(ram_banks: u16) -> Self {
        let Ok(store) = vec![[0; 256]; STORE_PAGES].try_into() else { unreachable!() };
        let (read_map, write_map) = ([0; 256], [0; 256]);
        let mut memory =
            Self { store, read_map, write_map, ram_banks, rom_select: 0, access_control: 0, in_vdu_driver: false };
        memory.map(0..SCREEN_PAGES.start, 0, true);
        memory.select_rom(0);
        memory.set_access_control(0);
        memory
    }

    pub fn os_rom_mut(&mut self) -> &mut [u8] {
        self.store[OS_ROM.into()..BANKS.into()].as_flattened_mut()
    }

    pub fn bank_mut(&mut self, bank: u8) -> &mut [u8] {
        self.store[bank_start(bank).into()..][..BANK_PAGES.into()].as_flattened_mut()
    }

    /// Gives `None` where a device answers.
    #[inline(always)]
    pub fn read(&self, address: u16) -> Option<u8> {
        let page = self.read_map[(address >> 8) as usize] as usize;
        if page < STORE_PAGES { Some(self.store[page][address as u8 as usize]) } else { None }
    }

    /// Gives false where a device answers.
    #[inline(always)]
    pub fn write(&mut self, address: u16, value: u8) -> bool {
        let page = self.write_map[(address >> 8) as usize] as usize;
        if page < STORE_PAGES {
            self.store[page][address as u8 as usize] = value;
        }
        page < STORE_PAGES
    }

    /// A byte of zero page or the stack, which are never paged.
    #[inline(always)]
    pub fn low(&mut self, address: u16) -> &mut u8 {
        &mut self.store[(address >> 8 & 1) as usize][address as u8 as usize]
    }

    /// The 32K that the video circuits see. With shadow RAM on show, what lies below &3000 is private and filing RAM.
    #[inline]
    pub fn displayed(&self) -> &[u8] {
        let start = if self.access_control & DISPLAY_SHADOW != 0 { PRIVATE_RAM.into() } else { 0 };
        self.store[start..][..SCREEN_PAGES.end].as_flattened()
    }

    pub fn rom_select(&self) -> u8 {
        self.rom_select
    }

    pub fn select_rom(&mut self, value: u8) {
        self.rom_select = value;
        self.map(0x80..0xc0, bank_start(value), self.ram_banks >> (value & 15) & 1 != 0);
        if value & PRIVATE_RAM_IN != 0 {
            self.map(0x80..0x90, PRIVATE_RAM, true);
        }
    }

    pub fn access_control(&self) -> u8 {
        self.access_control
    }

    pub fn set_access_control(&mut self, value: u8) {
        self.access_control = value;
        self.map_screen();
        self.map(0xc0..0x100, OS_ROM, false);
        if value & FILING_RAM_IN != 0 {
            self.map(0xc0..0xe0, FILING_RAM, true);
        }
        self.write_map[DEVICE_PAGES].fill(DEVICES);
        if value & READ_ROM_UNDER_DEVICES == 0 {
            self.read_map[DEVICE_PAGES].fill(DEVICES);
        }
    }

    #[inline]
    pub fn forces_irq(&self) -> bool {
        self.access_control & FORCE_IRQ != 0
    }

    /// Whether the VDU driver's ROM sees another screen than the rest of the machine does.
    #[inline]
    pub fn depends_on_pc(&self) -> bool {
        matches!(self.access_control & (DRIVER_USES_SHADOW | SHADOW_IN | FILING_RAM_IN), DRIVER_USES_SHADOW | SHADOW_IN)
    }

    pub fn follow_pc(&mut self, pc: u16) {
        if self.in_vdu_driver != VDU_DRIVER.contains(&pc.into()) {
            self.in_vdu_driver = !self.in_vdu_driver;
            self.map_screen();
        }
    }

    fn map_screen(&mut self) {
        let shadow = (self.access_control & SHADOW_IN != 0) != (self.in_vdu_driver && self.depends_on_pc());
        self.map(SCREEN_PAGES, if shadow { SHADOW_RAM } else { SCREEN_PAGES.start as u16 }, true);
    }

    fn map(&mut self, pages: Range<usize>, start: u16, writable: bool) {
        for (map, start) in [(&mut self.read_map, start), (&mut self.write_map, if writable { start } else { NOWHERE })]
        {
            map[pages.clone()].iter_mut().zip(start..).for_each(|(entry, page)| *entry = page);
        }
    }
}

fn bank_start(bank: u8) -> u16 {
    BANKS + u16::from(bank & 15) * BANK_PAGES
}
