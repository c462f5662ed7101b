//! A link that carries a whole disc in its fragment. `docs/sharing.md` lays out the format.

use super::coder::{Expander, compress};
use crate::disc::{self, Disc, SECTOR_SIZE};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use sha2::{Digest, Sha256};

const MARK: &str = "play";
const VERSION: &str = "1";
/// Chat programs leave a final `-` or `_` out of a link, so a letter comes last.
const END: char = 'z';
const CHECKSUM_SIZE: usize = 3;
const NUMBER_SIZE: usize = 3;
/// The checksum and the length of the rest, in characters.
const HEADER_LENGTH: usize = 8;

/// The most that a link may expand to: a double-sided disc, and a position.
const MAX_DISC_SIZE: usize = disc::MAX_IMAGE_SIZE;
const MAX_POSITION_SIZE: usize = 4096;
const MAX_LENGTH: usize = 2 * MAX_DISC_SIZE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("This link holds no game.")]
    NoGame,
    #[error("This link was made by a later release of beebsaga. Reload the page, or ask the sender for the disc.")]
    LaterVersion,
    #[error(
        "This link was cut short: only {percent}% of it arrived. Chat programs do that to long links, so ask the \
         sender for the game as an HTML file."
    )]
    CutShort { percent: usize },
    #[error("This link was damaged on its way here. Copy it again, or ask the sender for the game as an HTML file.")]
    Damaged,
    #[error("This link claims to hold more than the largest BBC Micro disc (420 KB), so it was not opened.")]
    TooLarge,
}

/// Compressed bytes, and how many they stand for.
#[derive(Clone)]
struct Compressed {
    length: usize,
    bytes: Vec<u8>,
}

impl Compressed {
    fn new(bytes: &[u8]) -> Self {
        Self { length: bytes.len(), bytes: compress(bytes) }
    }

    fn read(rest: &mut &[u8], limit: usize) -> Result<Self, LinkError> {
        match take_number(rest)? {
            length if length > limit => Err(LinkError::TooLarge),
            length => Ok(Self { length, bytes: take_counted(rest)?.to_vec() }),
        }
    }

    fn write(&self, body: &mut Vec<u8>) {
        put_number(body, self.length);
        put_counted(body, &self.bytes);
    }

    fn expander(&self) -> Expander {
        Expander::new(self.bytes.clone(), self.length)
    }
}

/// A link's contents, with the disc still compressed: changing the position or language costs little.
#[derive(Clone)]
pub struct Link {
    double_sided: bool,
    image: Compressed,
    /// A saved game to start from.
    pub position: Option<Vec<u8>>,
    pub language: Option<String>,
}

impl Link {
    pub fn new(disc: &Disc) -> Self {
        let image = disc.interleaved_image();
        let used = image.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1).max(2 * SECTOR_SIZE);
        Self { double_sided: disc.sides() == 2, image: Compressed::new(&image[..used]), position: None, language: None }
    }

    /// Checks a link, or its fragment alone. Line breaks within it and punctuation after it do no harm.
    pub fn parse(text: &str) -> Result<Self, LinkError> {
        let fragment = text.split_once('#').map_or(text, |(_, fragment)| fragment);
        let versioned = fragment.strip_prefix(MARK).ok_or(LinkError::NoGame)?;
        let digits = match versioned.split_once('-').unwrap_or((versioned, "")) {
            (VERSION, digits) if digits.len() <= MAX_LENGTH => digits,
            (VERSION, _) => return Err(LinkError::TooLarge),
            (version, _) if version.parse::<u16>().is_ok() => return Err(LinkError::LaterVersion),
            _ => return Err(LinkError::Damaged),
        };
        let body = checked_body(&without_line_breaks(digits))?;

        let rest = &mut &body[..];
        let double_sided = take(rest, 1)? == [2];
        let language = String::from_utf8(take_counted(rest)?.to_vec()).map_err(|_| LinkError::Damaged)?;
        let position = Compressed::read(rest, MAX_POSITION_SIZE)?;
        let image = Compressed::read(rest, MAX_DISC_SIZE)?;
        Ok(Self {
            double_sided,
            image,
            position: position.expander().advance(usize::MAX).filter(|bytes| !bytes.is_empty()).map(<[u8]>::to_vec),
            language: Some(language).filter(|code| !code.is_empty()),
        })
    }

    /// What follows the `#`.
    pub fn fragment(&self) -> String {
        let mut body = vec![1 + u8::from(self.double_sided)];
        put_counted(&mut body, self.language.as_deref().unwrap_or_default().as_bytes());
        Compressed::new(self.position.as_deref().unwrap_or_default()).write(&mut body);
        self.image.write(&mut body);

        let mut bytes = checksum(&body).to_vec();
        put_counted(&mut bytes, &body);
        format!("{MARK}{VERSION}-{}{END}", BASE64.encode(bytes))
    }

    /// The whole link, given the address of the site.
    pub fn url(&self, site: &str) -> String {
        format!("{}#{}", site.split_once('#').map_or(site, |(address, _)| address), self.fragment())
    }

    pub fn opener(&self) -> Opener {
        Opener { double_sided: self.double_sided, expander: self.image.expander() }
    }
}

/// Expands a link's disc a little at a time, so that a page can stay responsive.
pub struct Opener {
    double_sided: bool,
    expander: Expander,
}

impl Opener {
    /// Expands up to `count` more bytes, and gives the disc once it is whole.
    pub fn advance(&mut self, count: usize) -> Option<Result<Disc, LinkError>> {
        let image = self.expander.advance(count)?;
        let disc = if self.double_sided { Disc::from_double_sided_image(image) } else { Disc::from_image(image) };
        Some(disc.map_err(|_| LinkError::Damaged))
    }
}

/// Drops the white space that mail programs put into long lines, whether or not a browser has escaped it.
fn without_line_breaks(digits: &str) -> Vec<u8> {
    let mut bytes = digits.bytes().filter(|byte| !byte.is_ascii_whitespace());
    let mut kept = Vec::new();
    while let Some(byte) = bytes.next() {
        match byte {
            b'%' => drop(bytes.nth(1)),
            byte => kept.push(byte),
        }
    }
    kept
}

fn checked_body(digits: &[u8]) -> Result<Vec<u8>, LinkError> {
    let decode = |digits: &[u8]| BASE64.decode(digits).map_err(|_| LinkError::Damaged);
    let (header, digits) = digits.split_at_checked(HEADER_LENGTH).ok_or(LinkError::CutShort { percent: 0 })?;
    let header = decode(header)?;
    let (expected, mut length) = header.split_at_checked(CHECKSUM_SIZE).ok_or(LinkError::Damaged)?;
    let needed = (take_number(&mut length)? * 4).div_ceil(3);
    let body =
        decode(digits.get(..needed).ok_or_else(|| LinkError::CutShort { percent: digits.len() * 100 / needed })?)?;
    if checksum(&body) == expected { Ok(body) } else { Err(LinkError::Damaged) }
}

fn checksum(body: &[u8]) -> [u8; CHECKSUM_SIZE] {
    let digest = Sha256::digest(body);
    std::array::from_fn(|index| digest[index])
}

fn put_number(bytes: &mut Vec<u8>, number: usize) {
    bytes.extend_from_slice(&number.to_le_bytes()[..NUMBER_SIZE]);
}

fn put_counted(bytes: &mut Vec<u8>, item: &[u8]) {
    put_number(bytes, item.len());
    bytes.extend_from_slice(item);
}

fn take<'a>(rest: &mut &'a [u8], count: usize) -> Result<&'a [u8], LinkError> {
    rest.split_off(..count).ok_or(LinkError::Damaged)
}

fn take_number(rest: &mut &[u8]) -> Result<usize, LinkError> {
    Ok(take(rest, NUMBER_SIZE)?.iter().rev().fold(0, |number, &byte| number << 8 | usize::from(byte)))
}

fn take_counted<'a>(rest: &mut &'a [u8]) -> Result<&'a [u8], LinkError> {
    let count = take_number(rest)?;
    take(rest, count)
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
