//! Reads the words and expressions of one line, and works the expressions out as it goes.

use super::fault::AsmFault;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Number(i64),
    Truth(bool),
}

/// An expression is read to its end even if it has no value, since a part that is not needed may be undefined.
pub type Evaluated<'a> = Result<Value, AsmFault<'a>>;

/// Gives the value of a name, or of `$`.
pub type Lookup<'a, 'b> = &'b dyn Fn(&'a str) -> Option<Value>;

/// With how tightly each binds. One that begins another comes after it.
#[rustfmt::skip]
const OPERATORS: [(&str, u8); 18] = [
    ("||", 1), ("&&", 2), ("<<", 7), (">>", 7), ("==", 3), ("!=", 3), ("<=", 3), (">=", 3), ("<", 3), (">", 3),
    ("|", 4), ("^", 5), ("&", 6), ("+", 8), ("-", 8), ("*", 9), ("/", 9), ("%", 9),
];

pub fn number(outcome: Evaluated<'_>) -> Result<i64, AsmFault<'_>> {
    let Value::Number(number) = outcome? else { return Err(AsmFault::Expected("a number")) };
    Ok(number)
}

pub fn truth(outcome: Evaluated<'_>) -> Result<bool, AsmFault<'_>> {
    let Value::Truth(truth) = outcome? else { return Err(AsmFault::Expected("true or false")) };
    Ok(truth)
}

/// What is left of the line. It never starts with a space.
#[derive(Clone, Copy)]
pub struct LineScanner<'a>(pub &'a str);

impl<'a> LineScanner<'a> {
    pub fn take(&mut self, text: &str) -> bool {
        self.0.starts_with(text) && !self.advance(text.len()).is_empty()
    }

    pub fn expect(&mut self, text: &'static str) -> Result<(), AsmFault<'a>> {
        if self.take(text) { Ok(()) } else { Err(AsmFault::Expected(text)) }
    }

    /// A name or a number, or nothing if neither comes next.
    pub fn word(&mut self) -> &'a str {
        self.advance(self.0.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || b"_.$".contains(&byte)).count())
    }

    /// The bytes of a string whose opening quote comes next.
    pub fn string(&mut self) -> Result<Vec<u8>, AsmFault<'a>> {
        let (mut bytes, mut rest) = (Vec::new(), self.0.bytes().skip(1));
        loop {
            bytes.push(match rest.next().ok_or(AsmFault::Expected("a closing quote"))? {
                b'"' => break,
                b'\\' => match rest.next() {
                    Some(b'r') => b'\r',
                    Some(b'n') => b'\n',
                    Some(b'\\') => b'\\',
                    _ => return Err(AsmFault::Expected("r, n or a backslash")),
                },
                byte => byte,
            });
        }
        self.advance(self.0.len() - rest.len());
        Ok(bytes)
    }

    pub fn expression(&mut self, lookup: Lookup<'a, '_>) -> Evaluated<'a> {
        let first = self.operations(0, lookup);
        if !self.take("?") {
            return first;
        }
        let (if_so, colon, if_not) = (self.expression(lookup), self.expect(":"), self.expression(lookup));
        colon.and(if truth(first)? { if_so } else { if_not })
    }

    /// Up to the first operator that binds no more tightly than `outer`.
    fn operations(&mut self, outer: u8, lookup: Lookup<'a, '_>) -> Evaluated<'a> {
        let mut value = self.bits(lookup);
        while !self.0.is_empty()
            && let Some(&(operator, binding)) = OPERATORS.iter().find(|(operator, _)| self.0.starts_with(operator))
            && binding > outer
        {
            self.advance(operator.len());
            value = apply(operator, value, self.operations(binding, lookup));
        }
        value
    }

    /// A term, or some of its bits: `address[15:8]`.
    fn bits(&mut self, lookup: Lookup<'a, '_>) -> Evaluated<'a> {
        let value = self.term(lookup);
        if !self.take("[") {
            return value;
        }
        let (high, colon, low, end) = (self.term(lookup), self.expect(":"), self.term(lookup), self.expect("]"));
        match (number(high)?, number(low)?, colon.and(end)?) {
            (high @ 0..32, low @ 0..32, ()) => Ok(Value::Number((number(value)? & ((2 << high) - 1)) >> low)),
            (high, low, ()) => Err(AsmFault::OutOfRange(high.max(low))),
        }
    }

    fn term(&mut self, lookup: Lookup<'a, '_>) -> Evaluated<'a> {
        if self.take("(") {
            let value = self.expression(lookup);
            self.expect(")").and(value)
        } else if self.take("-") {
            Ok(Value::Number(-number(self.term(lookup))?))
        } else if self.take("!") {
            Ok(match self.term(lookup)? {
                Value::Number(number) => Value::Number(!number),
                Value::Truth(truth) => Value::Truth(!truth),
            })
        } else if self.take("%") {
            digits(self.word(), 2)
        } else if self.0.starts_with('"') {
            Ok(Value::Number(self.string()?.into_iter().fold(0, |number, byte| number << 8 | i64::from(byte))))
        } else {
            let word = self.word();
            match word.as_bytes() {
                b"true" | b"false" => Ok(Value::Truth(word == "true")),
                [b'$', _, ..] => digits(&word[1..], 16),
                [b'0', b'x', ..] => digits(&word[2..], 16),
                [b'0', b'b', ..] => digits(&word[2..], 2),
                [] | [b'0'..=b'9', ..] => digits(word, 10),
                _ => lookup(word).ok_or(AsmFault::Undefined(word)),
            }
        }
    }

    fn advance(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.0.split_at(length);
        self.0 = rest.trim_ascii_start();
        taken
    }
}

fn digits(text: &str, radix: u32) -> Evaluated<'static> {
    i64::from_str_radix(text, radix).map(Value::Number).map_err(|_| AsmFault::Expected("a number or a name"))
}

fn apply<'a>(operator: &str, left: Evaluated<'a>, right: Evaluated<'a>) -> Evaluated<'a> {
    let truth = match operator {
        "||" => truth(left)? || truth(right)?,
        "&&" => truth(left)? && truth(right)?,
        "==" => left? == right?,
        "!=" => left? != right?,
        "<=" => number(left)? <= number(right)?,
        ">=" => number(left)? >= number(right)?,
        "<" => number(left)? < number(right)?,
        ">" => number(left)? > number(right)?,
        _ => {
            let (left, right) = (number(left)?, number(right)?);
            return arithmetic(operator, left, right).map(Value::Number).ok_or(AsmFault::OutOfRange(right));
        }
    };
    Ok(Value::Truth(truth))
}

fn arithmetic(operator: &str, left: i64, right: i64) -> Option<i64> {
    match operator {
        "|" => Some(left | right),
        "^" => Some(left ^ right),
        "&" => Some(left & right),
        "<<" => left.checked_shl(right.try_into().ok()?),
        ">>" => left.checked_shr(right.try_into().ok()?),
        "+" => left.checked_add(right),
        "-" => left.checked_sub(right),
        "*" => left.checked_mul(right),
        "/" => left.checked_div(right),
        _ => left.checked_rem(right),
    }
}
