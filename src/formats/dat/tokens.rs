//! A `.dat` as a stream of numbers and strings, with the notes that people write after them passed over.

use crate::formats::error::{ReadError, Span, excerpt};
use crate::formats::spelling::with_quotes;
use std::fmt::Display;

#[derive(Clone)]
pub struct Scanner<'a> {
    text: &'a str,
    /// Where the token last read begins.
    last: usize,
    at: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, at: usize) -> Self {
        Self { text, last: at, at }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// A note is anything but a number or a string after a token on its line, or a line that opens as a comment.
    fn skip_to_token(&mut self) {
        loop {
            let rest = self.rest().trim_start();
            let new_line = self.rest()[..self.rest().len() - rest.len()].contains('\n');
            self.at = self.text.len() - rest.len();
            let is_comment = ["#", ";", "//", "/*"].iter().any(|mark| rest.starts_with(mark));
            if rest.is_empty() || rest.starts_with('"') || number_length(rest) > 0 || (new_line && !is_comment) {
                return;
            }
            self.at += rest.find('\n').unwrap_or(rest.len());
        }
    }

    /// An error about the token last read.
    pub fn error(&self, message: String) -> ReadError {
        ReadError::at(Span::of(self.text, self.last..self.at), message)
    }

    fn expected(&self, kind: &str, what: impl Display) -> ReadError {
        let message = match self.rest() {
            "" => format!("the file ends before {what}. It may have been cut short, or its header may be wrong"),
            rest => format!(
                "expected {kind} for {what} but found {}. Check the counts in the header, and the quotes above here",
                excerpt(rest.trim_start_matches('"'))
            ),
        };
        ReadError::at(Span::of(self.text, self.at..self.at), message)
    }

    pub fn next_is_string(&mut self) -> bool {
        self.skip_to_token();
        self.rest().starts_with('"')
    }

    pub fn number<T: TryFrom<i64>>(&mut self, what: impl Display) -> Result<T, ReadError> {
        self.skip_to_token();
        let digits = &self.rest()[..number_length(self.rest())];
        if digits.is_empty() {
            return Err(self.expected("a number", what));
        }
        (self.last, self.at) = (self.at, self.at + digits.len());
        let number = digits.parse::<i64>().ok().and_then(|number| T::try_from(number).ok());
        number.ok_or_else(|| self.error(format!("{} is out of range for {what}", excerpt(digits))))
    }

    pub fn numbers<T: TryFrom<i64> + Copy + Default, const N: usize>(
        &mut self,
        what: impl Display,
    ) -> Result<[T; N], ReadError> {
        let mut numbers = [T::default(); N];
        for number in &mut numbers {
            *number = self.number(&what)?;
        }
        Ok(numbers)
    }

    pub fn string(&mut self, what: impl Display) -> Result<String, ReadError> {
        if !self.next_is_string() {
            return Err(self.expected("text in quotes", what));
        }
        self.last = self.at;
        // A doubled quote closes one run and opens the next.
        while let Some(inside) = self.rest().strip_prefix('"') {
            let length = inside.find('"').ok_or_else(|| {
                self.error(format!("the file ends in the middle of {what}. It has been cut short, or lacks a quote"))
            })?;
            self.at += length + 2;
        }
        Ok(with_quotes(&self.text[self.last + 1..self.at - 1].replace("\"\"", "\"")))
    }
}

/// How many bytes at the start of `text` are a whole number, with its sign.
pub fn number_length(text: &str) -> usize {
    let sign = usize::from(text.starts_with(['-', '+']));
    match text[sign..].bytes().take_while(u8::is_ascii_digit).count() {
        0 => 0,
        digits => sign + digits,
    }
}
