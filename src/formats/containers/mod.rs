//! Containers: files that hold other files, or a computer's memory.
//!
//! To read a new kind of tape or snapshot, write a function from its bytes to [`MemoryDump`] in a file of its own, and
//! give it a [`Format`] and a row of [`CONTAINERS`].

mod commodore;
mod memory;
mod sna;
mod szx;
mod tape;
mod z80;
pub mod zip;

pub use memory::{Computer, MemoryDump, Ram};

use super::ReadError;
use serde::{Deserialize, Serialize};

/// The kind of file that a game was read from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    #[default]
    Dat,
    Sck,
    Sna,
    Z80,
    Szx,
    Tap,
    Tzx,
    Vsf,
}

impl Format {
    pub fn description(self) -> &'static str {
        match self {
            Self::Dat => "ScottFree game file",
            Self::Sck => "ScottKit source",
            Self::Sna | Self::Z80 | Self::Szx => "Spectrum snapshot",
            Self::Tap | Self::Tzx => "Spectrum tape",
            Self::Vsf => "Commodore 64 snapshot",
        }
    }
}

/// The memory of each program in a file, of which there is at least one. `None` if it is another kind of file.
type Reading = Option<Result<Vec<MemoryDump>, ReadError>>;

struct Container {
    format: Format,
    /// How such a file's name ends.
    ending: &'static str,
    read: fn(&[u8]) -> Reading,
}

/// Those with a mark of their own come first, then those told by their structure, then those told by their size.
const CONTAINERS: [Container; 6] = [
    Container { format: Format::Vsf, ending: "vsf", read: commodore::read_snapshot },
    Container { format: Format::Szx, ending: "szx", read: szx::read },
    Container { format: Format::Tzx, ending: "tzx", read: tape::read_tzx },
    Container { format: Format::Z80, ending: "z80", read: z80::read },
    Container { format: Format::Tap, ending: "tap", read: tape::read_tap },
    Container { format: Format::Sna, ending: "sna", read: sna::read },
];

const OTHER_ARCHIVES: [(&str, &[u8]); 3] = [("gzip", b"\x1f\x8b"), ("RAR", b"Rar!\x1a"), ("7-Zip", b"7z\xbc\xaf")];

/// `None` if the file is no container that we know. One that can be read is preferred to one that is damaged.
pub fn read(bytes: &[u8]) -> Option<Result<(Format, Vec<MemoryDump>), ReadError>> {
    let mut first_error = None;
    for container in &CONTAINERS {
        match (container.read)(bytes) {
            Some(Ok(memories)) => return Some(Ok((container.format, memories))),
            Some(Err(error)) => first_error = first_error.or(Some(error)),
            None => {}
        }
    }
    commodore::refuse_tape_or_disc(bytes).or(first_error).map(Err)
}

pub fn is_container_ending(ending: &str) -> bool {
    ending == "zip" || CONTAINERS.iter().any(|container| container.ending == ending)
}

/// As in ".sna, .z80".
pub fn endings() -> String {
    CONTAINERS.map(|container| format!(".{}", container.ending)).join(", ")
}

pub fn refuse_other_archive(bytes: &[u8]) -> Option<ReadError> {
    let (name, _) = OTHER_ARCHIVES.iter().find(|(_, mark)| bytes.starts_with(mark))?;
    Some(ReadError::new(format!("this is a {name} archive. Unpack it, and use the files inside")))
}
