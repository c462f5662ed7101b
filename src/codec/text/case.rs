//! Takes the case out of text, so that "Lamp", "lamp" and "LAMP" can share their tokens.
//!
//! A string's first letter is expected to be a capital, and so is any letter after two capitals. All others are
//! expected to be small. Letters are stored as capitals, with a shift before each one that is not as expected.

/// No character has this code.
pub const SHIFT: u8 = 0;
/// Every code from here up counts as a letter.
pub const FIRST_LETTER: u8 = 0x40;
pub const SMALL_BIT: u8 = 0x20;

/// Each field is 0 for a capital or `SMALL_BIT`.
pub struct Case {
    expected: u8,
    last: u8,
}

impl Default for Case {
    fn default() -> Self {
        Self { expected: 0, last: SMALL_BIT }
    }
}

impl Case {
    /// Turns the next stored code back into a character. A shift gives none.
    pub fn restore(&mut self, stored: u8) -> Option<u8> {
        match stored {
            SHIFT => {
                self.expected ^= SMALL_BIT;
                None
            }
            FIRST_LETTER.. => {
                let case = self.expected;
                (self.expected, self.last) = (case | self.last, case);
                Some(stored | case)
            }
            _ => Some(stored),
        }
    }
}

pub fn fold(text: &[u8]) -> Vec<u8> {
    let (mut case, mut folded) = (Case::default(), Vec::new());
    for &code in text {
        let is_letter = code >= FIRST_LETTER;
        let shift = (is_letter && code & SMALL_BIT != case.expected).then_some(SHIFT);
        for stored in shift.into_iter().chain([if is_letter { code & !SMALL_BIT } else { code }]) {
            case.restore(stored);
            folded.push(stored);
        }
    }
    folded
}

#[cfg(test)]
fn unfold(folded: &[u8]) -> Vec<u8> {
    let mut case = Case::default();
    folded.iter().filter_map(|&stored| case.restore(stored)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_surprise_needs_a_shift() {
        assert_eq!(fold(b"A big RUBY, red"), b"A BIG \0R\0UBY, \0RED");
        assert_eq!(fold(b"*Old lamp*"), b"*OLD LAMP*");
    }
}
