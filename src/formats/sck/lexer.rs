//! Cuts source into words, quoted texts and colons.

use super::keywords::{EXTENSION, NUMBER_HINT, is_keyword};
use crate::formats::{ReadError, Span};
use std::ops::Range;

#[derive(Clone, Copy, Debug)]
pub struct SourceToken<'a> {
    /// Without its quotes.
    pub text: &'a str,
    pub quoted: bool,
    pub span: Span,
    /// Where it starts in the source, in bytes.
    offset: usize,
    pub opens_line: bool,
    /// The number in a `#=` comment that follows it.
    pub hint: Option<u16>,
}

impl<'a> SourceToken<'a> {
    /// Another word, for which any error is shown at this one.
    pub fn standing_for(self, text: &'a str) -> Self {
        Self { text, hint: None, ..self }
    }

    /// The first part of an unquoted word.
    pub fn cut_to(self, length: usize) -> Self {
        let text = &self.text[..length];
        Self { text, span: Span { to: self.span.from + text.encode_utf16().count(), ..self.span }, ..self }
    }

    /// Its place in the source, with its quotes.
    pub fn bytes(&self) -> Range<usize> {
        self.offset..self.offset + self.text.len() + if self.quoted { 2 } else { 0 }
    }

    /// Whether this is that word of the language, and not a text that spells it.
    pub fn is(&self, word: &str) -> bool {
        !self.quoted && self.text == word
    }

    pub fn is_reserved(&self) -> bool {
        !self.quoted && (is_keyword(self.text) || self.text == ":")
    }
}

pub struct Lexer<'a> {
    length: usize,
    rest: &'a str,
    /// An empty span at the start of `rest`.
    place: Span,
    opens_line: bool,
    /// Set if the source ends inside quotes.
    pub unclosed: Option<ReadError>,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            length: text.len(),
            rest: text,
            place: Span { line: 1, column: 1, from: 0, to: 0 },
            opens_line: true,
            unclosed: None,
        }
    }

    fn take(&mut self, length: usize) -> (&'a str, Span) {
        let (taken, rest) = self.rest.split_at(length);
        let start = self.place;
        for character in taken.chars() {
            self.place.from += character.len_utf16();
            self.place.column += 1;
            if character == '\n' {
                (self.place.line, self.place.column) = (self.place.line + 1, 1);
            }
        }
        self.rest = rest;
        (taken, Span { to: self.place.from, ..start })
    }

    fn length_until(&self, ends: impl Fn(char) -> bool) -> usize {
        self.rest.find(ends).unwrap_or(self.rest.len())
    }

    fn at_extension(&self) -> bool {
        self.opens_line && self.rest.strip_prefix(EXTENSION).is_some_and(|rest| rest.starts_with([' ', '\t']))
    }

    fn skip_space_and_comments(&mut self) {
        loop {
            self.opens_line |= self.take(self.length_until(|next| !next.is_whitespace())).0.contains('\n');
            if !self.rest.starts_with('#') || self.at_extension() {
                return;
            }
            self.take(self.length_until(|next| next == '\n'));
        }
    }

    fn hint(&self) -> Option<u16> {
        let after = self.rest.trim_start_matches([' ', '\t']).strip_prefix(NUMBER_HINT)?;
        after[..after.bytes().take_while(u8::is_ascii_digit).count()].parse().ok()
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = SourceToken<'a>;

    fn next(&mut self) -> Option<SourceToken<'a>> {
        self.skip_space_and_comments();
        let first = self.rest.chars().next()?;
        let length = match first {
            '"' => self.rest[1..].find('"').map(|inside| inside + 2),
            '#' => Some(EXTENSION.len()),
            ':' => Some(1),
            _ => Some(self.length_until(|next| next.is_whitespace() || "\"#:".contains(next))),
        };
        let Some(length) = length else {
            let (_, span) = self.take(self.length_until(|next| next == '\n'));
            self.unclosed = Some(ReadError::at(span, "this text has no closing quote"));
            self.rest = "";
            return None;
        };
        let offset = self.length - self.rest.len();
        let (text, span) = self.take(length);
        let quoted = first == '"';
        let text = if quoted { &text[1..length - 1] } else { text };
        Some(SourceToken {
            text,
            quoted,
            span,
            offset,
            opens_line: std::mem::take(&mut self.opens_line),
            hint: self.hint(),
        })
    }
}
