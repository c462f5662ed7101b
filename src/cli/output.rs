//! Writes to the terminal.

use anyhow::Result;
use std::io::{ErrorKind, Write};
use std::path::Path;

/// Text from a game or a file's name cannot give the terminal orders.
fn printable(text: &str) -> String {
    text.replace(|character: char| character.is_control() && character != '\n', "\u{fffd}")
}

pub fn text(text: &str) -> Result<()> {
    let mut stream = std::io::stdout().lock();
    stream.write_all(printable(text).as_bytes())?;
    Ok(stream.flush()?)
}

pub fn line(line: &str) -> Result<()> {
    text(&format!("{line}\n"))
}

/// Nothing, if there are no lines.
pub fn list(heading: &str, lines: &[String]) -> Result<()> {
    if lines.is_empty() { Ok(()) } else { line(&format!("\n{heading}\n  {}", lines.join("\n  "))) }
}

pub fn json(value: &impl serde::Serialize) -> Result<()> {
    line(&serde_json::to_string(value)?)
}

pub fn warn(message: &str) {
    for line in printable(message).lines() {
        eprintln!("beebsaga: {line}");
    }
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<std::io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

/// Whether an output is a folder that is there, or is written as one.
pub fn names_a_folder(path: &Path) -> bool {
    path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator)
}

/// What follows the last dot of a file's name, in lower case.
pub fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
