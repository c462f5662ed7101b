//! The Master's 146818 clock and its battery-backed settings, reached through the system VIA.
//!
//! Not modelled: the passing of time, the alarm and the interrupt.

use super::latch::Latch;

const ENABLE: u8 = 0x40;
const ADDRESS_STROBE: u8 = 0x80;

/// Midnight on Wednesday 1 January 1986, in BCD.
const TIME: [u8; 10] = [0, 0, 0, 0, 0, 0, 4, 1, 1, 0x86];
const SETTINGS_START: usize = 14;
const SETTINGS: [u8; 17] = [
    0, 0xfe, 0, 0xeb, 0,    // the network's stations
    0xc9, // BASIC is the language and DFS the filing system
    0xff, 0xff, // no ROM is unplugged
    0x12, 0,    // the editor and the modem
    0x17, // MODE 7, without interlace in other modes
    0xc8, // CAPS LOCK on, and the fastest disc steps
    30, 5, // the keyboard's delay and repeat
    0, 0x35, 0xa6, // the printer, the serial port and a loud bell
];

#[derive(Clone)]
pub struct Rtc {
    registers: Vec<u8>,
    address: u8,
    address_strobe: bool,
    data_strobe: bool,
}

impl Default for Rtc {
    fn default() -> Self {
        let mut registers = vec![0; 64];
        registers[..TIME.len()].copy_from_slice(&TIME);
        registers[SETTINGS_START..][..SETTINGS.len()].copy_from_slice(&SETTINGS);
        Self { registers, address: 0, address_strobe: false, data_strobe: false }
    }
}

impl Rtc {
    /// Follows the control lines, whose falling edges take an address or a value from port A. Gives what the chip
    /// puts on that port.
    pub fn exchange(&mut self, port_a: u8, port_b: u8, latch: Latch) -> u8 {
        let (address_strobe, data_strobe) = (port_b & ADDRESS_STROBE != 0, latch.strobes_clock());
        if port_b & ENABLE == 0 {
            return 0xff;
        }
        if std::mem::replace(&mut self.address_strobe, address_strobe) && !address_strobe {
            self.address = port_a;
        }
        let Some(register) = self.registers.get_mut(usize::from(self.address & 63)) else { return 0xff };
        if std::mem::replace(&mut self.data_strobe, data_strobe) && !data_strobe && !latch.reads_clock() {
            *register = port_a;
        }
        if data_strobe && !address_strobe && latch.reads_clock() { *register } else { 0xff }
    }
}
