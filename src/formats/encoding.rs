//! From a text file's bytes to Unicode with plain line ends.

use super::ReadError;
use crate::game::language::code_page::from_windows_1252;
use serde::{Deserialize, Serialize};

const END_OF_FILE: u8 = 0x1a;
/// A hundred times the largest real game.
const MAX_TEXT_BYTES: usize = 2 << 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Encoding {
    #[default]
    #[serde(rename = "utf-8")]
    #[cfg_attr(feature = "cli", value(name = "utf-8", alias = "utf8"))]
    Utf8,
    /// Windows in Western Europe, which also covers Latin-1
    #[serde(rename = "windows-1252")]
    #[cfg_attr(
        feature = "cli",
        value(name = "windows-1252", aliases = ["cp1252", "windows1252", "latin-1", "latin1", "iso-8859-1"])
    )]
    Windows1252,
    /// MS-DOS
    #[serde(rename = "cp437")]
    #[cfg_attr(feature = "cli", value(name = "cp437", aliases = ["ibm437", "dos"]))]
    Cp437,
}

impl Encoding {
    /// By any of the names that a file's `charset` gives it.
    pub fn from_label(label: &str) -> Option<Self> {
        match label.to_ascii_lowercase().replace(['-', '_', ' '], "").as_str() {
            "utf8" => Some(Self::Utf8),
            "windows1252" | "cp1252" | "iso88591" | "latin1" | "ascii" | "usascii" => Some(Self::Windows1252),
            "cp437" | "ibm437" => Some(Self::Cp437),
            _ => None,
        }
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
}

/// A byte-order mark overrides `encoding`. Every line end becomes `\n`, and the padding of old systems goes.
pub fn decode_text(bytes: &[u8], encoding: Encoding) -> Result<String, ReadError> {
    if bytes.len() > MAX_TEXT_BYTES {
        let (size, limit) = (bytes.len().div_ceil(1 << 10), MAX_TEXT_BYTES >> 10);
        return Err(ReadError::new(format!("this text is {size}K, and the limit is {limit}K. No game is so large")));
    }
    let text = match (bytes, encoding) {
        ([0xef, 0xbb, 0xbf, rest @ ..], _) => utf8(unpadded(rest))?,
        ([0xff, 0xfe, rest @ ..], _) => utf16(rest, u16::from_le_bytes),
        ([0xfe, 0xff, rest @ ..], _) => utf16(rest, u16::from_be_bytes),
        (_, Encoding::Utf8) => utf8(unpadded(bytes))?,
        (_, Encoding::Windows1252) => from_windows_1252(unpadded(bytes)),
        (_, Encoding::Cp437) => {
            oem_cp::decode_string_complete_table(unpadded(bytes), &oem_cp::code_table::DECODING_TABLE_CP437)
        }
    };
    Ok(plain_line_ends(&text))
}

/// CP/M and MS-DOS end a file with Ctrl-Z, and whatever follows fills its last 128-byte record.
fn unpadded(bytes: &[u8]) -> &[u8] {
    let filled = bytes.iter().rposition(|byte| ![0, END_OF_FILE].contains(byte)).map_or(0, |last| last + 1);
    let last_record = filled.saturating_sub(128);
    let tail = &bytes[last_record..filled];
    let after_text = tail.iter().rposition(|&byte| byte == b'"').map_or(0, |quote| quote + 1);
    let mark = tail[after_text..].iter().position(|&byte| byte == END_OF_FILE);
    &bytes[..mark.map_or(filled, |at| last_record + after_text + at)]
}

fn utf8(bytes: &[u8]) -> Result<String, ReadError> {
    str::from_utf8(bytes).map(str::to_owned).map_err(|error| {
        let (good, bad) = bytes.split_at(error.valid_up_to());
        let line = plain_line_ends(&String::from_utf8_lossy(good)).matches('\n').count() + 1;
        let message = format!(
            "byte &{:02X} is not UTF-8. If the file comes from Windows choose the encoding windows-1252, or if from \
             MS-DOS cp437",
            bad[0]
        );
        ReadError { wrong_encoding: true, ..ReadError::on_line(line, message) }
    })
}

/// A carriage return is a line end, unless it stands beside a line feed.
fn plain_line_ends(text: &str) -> String {
    let lines: Vec<_> = text.split('\n').collect();
    if let [only] = lines[..] {
        return only.replace('\r', "\n");
    }
    lines.iter().map(|line| line.trim_matches('\r').replace('\r', "\n")).collect::<Vec<_>>().join("\n")
}
