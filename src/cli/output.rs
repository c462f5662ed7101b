//! Writes to the terminal and to files.

use anyhow::{Context, Result, bail};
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

/// A file that is there already stays whole until the new one is.
pub fn file(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        if path.exists() && !path.is_file() {
            return std::fs::write(path, bytes);
        }
        let path = path.canonicalize().unwrap_or(path.to_owned());
        let partial = path.with_added_extension(format!("{}.part", std::process::id()));
        let written = std::fs::write(&partial, bytes).and_then(|()| std::fs::rename(&partial, &path));
        written.inspect_err(|_| drop(std::fs::remove_file(&partial)))
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

pub fn folder(path: &Path) -> Result<()> {
    std::fs::create_dir_all(path).with_context(|| format!("cannot make the folder {}", path.display()))
}

pub fn refuse_to_overwrite(input: &Path, output: &Path) -> Result<()> {
    if output.canonicalize().is_ok_and(|output| input.canonicalize().is_ok_and(|input| input == output)) {
        bail!("{} is the game itself; give the output another name", output.display());
    }
    Ok(())
}

/// Rows under a heading: the first column to the left, the others to the right.
pub fn table(rows: &[Vec<String>]) -> Result<()> {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    for row in rows {
        let numbers = row.iter().enumerate().skip(1).map(|(column, cell)| format!("  {cell:>0$}", width(column)));
        line(&format!("{:1$}{2}", row[0], width(0), numbers.collect::<String>()))?;
    }
    Ok(())
}
