//! Why a file could not be read or written, and where.

use serde::Serialize;
use std::fmt;
use std::ops::Range;

/// A part of a text file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Span {
    /// Counted from 1.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    /// Offsets in UTF-16 units, which is how an editor in a browser counts.
    pub from: usize,
    pub to: usize,
}

impl Span {
    /// The span of some bytes of `text`. This scans the text, so it is for the odd error and not for every token.
    pub fn of(text: &str, bytes: Range<usize>) -> Self {
        let before = &text[..text.floor_char_boundary(bytes.start)];
        let line = before.rsplit('\n').next().unwrap_or_default();
        let from = before.encode_utf16().count();
        let length = text.get(bytes).map_or(0, |part| part.encode_utf16().count());
        Self { line: before.matches('\n').count() + 1, column: line.chars().count() + 1, from, to: from + length }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct ReadError {
    /// Readers leave this empty, for whoever opened the file to fill in.
    pub file: String,
    pub message: String,
    pub span: Option<Span>,
    /// The text is not in the encoding that was tried, so the user should be offered the others.
    pub wrong_encoding: bool,
    /// The file is a sound image that found no room, and the project keeps it until it is given one.
    #[serde(skip)]
    pub image_waits: bool,
}

impl ReadError {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), ..Self::default() }
    }

    pub fn at(span: Span, message: impl Into<String>) -> Self {
        Self { span: Some(span), ..Self::new(message) }
    }

    /// For a reader that knows only the line, counted from 1.
    pub fn on_line(line: usize, message: impl Into<String>) -> Self {
        Self::at(Span { line, column: 1, ..Span::default() }, message)
    }

    /// Names the file, unless one inside it is already named.
    pub fn in_file(mut self, name: &str) -> Self {
        if self.file.is_empty() {
            name.clone_into(&mut self.file);
        }
        self
    }

    pub fn first(errors: Vec<Self>) -> Self {
        errors.into_iter().next().unwrap_or_default()
    }
}

/// For a reader that can report several.
impl From<ReadError> for Vec<ReadError> {
    fn from(error: ReadError) -> Self {
        vec![error]
    }
}

pub(super) fn all_in_file(errors: Vec<ReadError>, name: &str) -> Vec<ReadError> {
    errors.into_iter().map(|error| error.in_file(name)).collect()
}

/// Control characters are left out, since the name and parts of the message come from the file.
impl fmt::Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { file, message, .. } = self;
        let text = match (file.is_empty(), self.span) {
            (true, None) => message.clone(),
            (true, Some(span)) => format!("line {}: {message}", span.line),
            (false, None) => format!("{file}: {message}"),
            (false, Some(span)) => format!("{file}, line {}: {message}", span.line),
        };
        formatter.write_str(&text.replace(char::is_control, " "))
    }
}

/// Something in a game that a format has no way to hold.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct WriteError(pub String);

/// The start of some text from a file, in quotes, for a message.
pub(super) fn excerpt(text: &str) -> String {
    const MOST: usize = 24;
    let line = text.lines().next().unwrap_or_default();
    let dots = if line.chars().nth(MOST).is_some() { "..." } else { "" };
    format!("\"{}{dots}\"", line.chars().take(MOST).collect::<String>().replace(char::is_control, " "))
}
