//! The catalogue in a disc's first two sectors: names in the first, addresses in the second.

use super::{DiscError, SECTOR_SIZE};

pub const MAX_FILES: usize = 31;
pub const CATALOGUE_SECTORS: usize = 2;
pub const TITLE_LENGTH: usize = 12;
const NAME_LENGTH: usize = 7;
const ENTRY_SIZE: usize = 8;
const LOCKED: u8 = 0x80;

// The second sector's header.
pub const WRITE_COUNT: usize = SECTOR_SIZE + 4;
pub const FILES_SIZE: usize = SECTOR_SIZE + 5;
pub const OPTIONS: usize = SECTOR_SIZE + 6;
pub const SECTOR_COUNT: usize = SECTOR_SIZE + 7;

/// One file in the catalogue.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Entry {
    /// `NAME` in the `$` directory, `D.NAME` in any other.
    pub name: String,
    /// Addresses in the I/O processor read as &FFFFxxxx.
    pub load: u32,
    pub exec: u32,
    pub length: usize,
    pub sector: usize,
    pub locked: bool,
}

impl Entry {
    /// The first sector after the file.
    pub fn end(&self) -> usize {
        self.sector + self.length.div_ceil(SECTOR_SIZE)
    }

    pub(super) fn read(image: &[u8], index: usize) -> Self {
        let at = (index + 1) * ENTRY_SIZE;
        let (label, numbers) = (&image[at..][..ENTRY_SIZE], &image[SECTOR_SIZE + at..][..ENTRY_SIZE]);
        let field =
            |low: usize, shift: u8| u32::from_le_bytes([numbers[low], numbers[low + 1], numbers[6] >> shift & 3, 0]);
        let address = |bits: u32| if bits >> 16 == 3 { bits | 0xffff_0000 } else { bits };
        let leaf = printable(&label[..NAME_LENGTH]);
        let directory = printable(&label[NAME_LENGTH..]);
        Self {
            name: if directory == "$" { leaf } else { format!("{directory:1}.{leaf}") },
            load: address(field(0, 2)),
            exec: address(field(2, 6)),
            length: field(4, 4) as usize,
            sector: usize::from(numbers[6] & 3) << 8 | usize::from(numbers[7]),
            locked: label[NAME_LENGTH] & LOCKED != 0,
        }
    }

    /// Stores the entry, whose name must have come from [`parse_name`].
    pub(super) fn write(&self, image: &mut [u8], index: usize) {
        let at = (index + 1) * ENTRY_SIZE;
        let (directory, leaf) = split(&self.name);
        let label = &mut image[at..][..ENTRY_SIZE];
        label.fill(b' ');
        label[..leaf.len()].copy_from_slice(leaf);
        label[NAME_LENGTH] = directory | if self.locked { LOCKED } else { 0 };

        let [load, exec, length, sector] =
            [self.load, self.exec, self.length as u32, self.sector as u32].map(u32::to_le_bytes);
        let high_bits = (exec[2] & 3) << 6 | (length[2] & 3) << 4 | (load[2] & 3) << 2 | sector[1] & 3;
        image[SECTOR_SIZE + at..][..ENTRY_SIZE]
            .copy_from_slice(&[load[0], load[1], exec[0], exec[1], length[0], length[1], high_bits, sector[0]]);
    }
}

/// Shifts the entries in `from` so that the first of them becomes entry `to`, byte for byte.
pub fn move_entries(image: &mut [u8], from: std::ops::Range<usize>, to: usize) {
    for sector in image.chunks_mut(SECTOR_SIZE).take(CATALOGUE_SECTORS) {
        sector[ENTRY_SIZE..].copy_within(from.start * ENTRY_SIZE..from.end * ENTRY_SIZE, to * ENTRY_SIZE);
    }
}

pub fn lock(image: &mut [u8], index: usize) {
    image[(index + 1) * ENTRY_SIZE + NAME_LENGTH] |= LOCKED;
}

pub fn file_count(image: &[u8]) -> usize {
    usize::from(image[FILES_SIZE]) / ENTRY_SIZE
}

pub fn set_file_count(image: &mut [u8], count: usize) {
    image[FILES_SIZE] = (count * ENTRY_SIZE) as u8;
}

pub fn sector_count(image: &[u8]) -> usize {
    usize::from(image[OPTIONS] & 3) << 8 | usize::from(image[SECTOR_COUNT])
}

/// Whether these bytes could begin with a catalogue. Lenient, since commercial discs bend the rules.
pub fn is_plausible(image: &[u8]) -> bool {
    image.len() >= CATALOGUE_SECTORS * SECTOR_SIZE
        && usize::from(image[FILES_SIZE]).is_multiple_of(ENTRY_SIZE)
        && image[OPTIONS] & 0b1100_1000 == 0
        && (sector_count(image) >= CATALOGUE_SECTORS || file_count(image) > 0)
}

pub fn title(image: &[u8]) -> String {
    printable(&[&image[..8], &image[SECTOR_SIZE..][..4]].concat())
}

/// Keeps only what *CAT can print safely and *TITLE could have set.
pub fn set_title(image: &mut [u8], title: &str) {
    let mut bytes = [0; TITLE_LENGTH];
    let kept = title.trim().bytes().filter(|byte| matches!(byte, b' '..=b'~') && !b"\"|".contains(byte));
    bytes.iter_mut().zip(kept).for_each(|(place, byte)| *place = byte);
    image[..8].copy_from_slice(&bytes[..8]);
    image[SECTOR_SIZE..][..4].copy_from_slice(&bytes[8..]);
}

/// Checks a file name, and gives it as [`Entry::name`] spells it.
pub fn parse_name(name: &str) -> Result<&str, DiscError> {
    let (directory, leaf) = split(name);
    let allowed = |byte: &u8| byte.is_ascii_graphic() && !b".:\"#*".contains(byte);
    if allowed(&directory) && (1..=NAME_LENGTH).contains(&leaf.len()) && leaf.iter().all(allowed) {
        Ok(name.strip_prefix("$.").unwrap_or(name))
    } else {
        Err(DiscError::BadName)
    }
}

fn split(name: &str) -> (u8, &[u8]) {
    match name.as_bytes() {
        [directory, b'.', leaf @ ..] => (*directory, leaf),
        leaf => (b'$', leaf),
    }
}

fn printable(bytes: &[u8]) -> String {
    let mut text: String = bytes.iter().map(|byte| char::from((byte & 0x7f).clamp(b' ', b'~'))).collect();
    text.truncate(text.trim_ascii_end().len());
    text
}
