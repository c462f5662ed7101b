//! The VDU codes with which the title page and the menu are drawn in MODE 7.

pub const SELECT_MODE_7_WITHOUT_CURSOR: [u8; 12] = [22, 7, 23, 1, 0, 0, 0, 0, 0, 0, 0, 0];
const MOVE_TO: u8 = 31;
pub const RED: u8 = 129;
pub const GREEN: u8 = 130;
pub const YELLOW: u8 = 131;
pub const BLUE: u8 = 132;
pub const CYAN: u8 = 134;
pub const WHITE: u8 = 135;
pub const DOUBLE_HEIGHT: u8 = 141;
pub const BLUE_MOSAICS: u8 = 148;
pub const NEW_BACKGROUND: u8 = 157;
/// The display ignores it, and with it set the OS takes no code for a command.
pub const TOP_BIT: u8 = 0x80;
pub const TOP_THIRD: u8 = TOP_BIT | 0x23;
pub const BOTTOM_THIRD: u8 = TOP_BIT | 0x70;

pub fn at(x: usize, y: usize, bytes: &[u8]) -> Vec<u8> {
    [&[MOVE_TO, x as u8, y as u8], bytes].concat()
}
