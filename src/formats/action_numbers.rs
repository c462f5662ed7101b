//! An action as the numbers that Scott Adams's own format gives it, in a `.dat` and in a snapshot alike.

use crate::game::{Action, Command, Condition, Op, Operand, Test};

/// Two words or two commands share a number, as `first * PAIR + second`.
pub const PAIR: i32 = 150;
pub const SLOTS: usize = 5;
pub const COMMANDS: usize = 4;
/// A slot is `argument * SLOT + condition`, and condition 0 makes the argument an operand.
const SLOT: i32 = 20;
const LAST_LOW_MESSAGE: i32 = 51;
const FIRST_HIGH_MESSAGE_CODE: i32 = 102;
const HIGH_MESSAGE_OFFSET: i32 = 50;
const SECOND_DESTROY: i32 = 59;
const SECOND_LOOK: i32 = 76;
/// How the comment of an action opens when one of its commands could not be kept.
pub const LEFT_OUT: &str = "has too few operands, and so lost its command";

/// The words, five slots and two pairs of commands. An error finishes the sentence "Action 7 ...".
pub fn decode(numbers: [i32; 8]) -> Result<Action, String> {
    let [words, slots @ .., first_pair, second_pair] = numbers;
    if let Some(negative) = [words, first_pair, second_pair].into_iter().find(|&number| number < 0) {
        return Err(format!("has {negative} for its words or commands, which cannot be negative"));
    }
    let verb = u16::try_from(words / PAIR).map_err(|_| format!("has {words} for its words, which is too large"))?;
    let mut action = Action { verb, noun: (words % PAIR) as u16, ..Action::default() };
    let mut operands = Vec::new();
    for slot in slots {
        let argument = sixteen_bits(slot.div_euclid(SLOT))?;
        match Test::from_code(slot.rem_euclid(SLOT) as u8) {
            Some(test) => action.conditions.push(Condition { test, argument: test.operand().map_or(0, |_| argument) }),
            None => operands.push(argument),
        }
    }
    let mut operands = operands.into_iter();
    for code in [first_pair / PAIR, first_pair % PAIR, second_pair / PAIR, second_pair % PAIR] {
        match decode_command(code, &mut operands)? {
            Decoded::Command(command) => action.commands.push(command),
            Decoded::Unused => {}
            Decoded::Starved => action.comment = format!("{LEFT_OUT} {code}"),
        }
    }
    Ok(action)
}

fn sixteen_bits(number: i32) -> Result<i16, String> {
    i16::try_from(number).map_err(|_| format!("uses the number {number}, and the limit is {}", i16::MAX))
}

enum Decoded {
    Command(Command),
    Unused,
    /// The line has run out of operands, as one does in the Spectrum's Waxworks. No interpreter defines the result.
    Starved,
}

fn decode_command(code: i32, queue: &mut impl Iterator<Item = i16>) -> Result<Decoded, String> {
    let say = |message| Ok(Decoded::Command(Command::new(Op::Say, sixteen_bits(message)?)));
    let op = match code {
        1..=LAST_LOW_MESSAGE => return say(code),
        FIRST_HIGH_MESSAGE_CODE.. => return say(code - HIGH_MESSAGE_OFFSET),
        SECOND_DESTROY => Some(Op::Destroy),
        SECOND_LOOK => Some(Op::Look),
        _ => Op::from_code(code as u8),
    };
    let Some(op) = op else { return Ok(Decoded::Unused) };
    let mut operands = [0; 2];
    for (operand, &kind) in operands.iter_mut().zip(op.operands()) {
        // Releases with no pictures use that command without its operand.
        let found = queue.next().or((kind == Operand::Picture).then_some(0));
        let Some(found) = found else { return Ok(Decoded::Starved) };
        *operand = found;
    }
    Ok(Decoded::Command(Command { op, operands }))
}

/// The reverse of [`decode`], with errors of the same kind.
pub fn encode(action: &Action) -> Result<[i32; 8], String> {
    if i32::from(action.noun) >= PAIR {
        return Err(format!("uses noun {}, and the limit is {}", action.noun, PAIR - 1));
    }
    let [a, b, c, d, e] = encode_slots(action).ok_or(format!("has more than {SLOTS} conditions and operands"))?;
    let codes = encode_commands(&action.commands).ok_or("has more commands than a line holds")?;
    let words = i32::from(action.verb) * PAIR + i32::from(action.noun);
    Ok([words, a, b, c, d, e, codes[0] * PAIR + codes[1], codes[2] * PAIR + codes[3]])
}

/// The action as a chain of lines that each fit. `None` if it has too many conditions, or if it needs a chain and is
/// itself a follow-on line with conditions, since the lines added would run whether or not those held.
pub fn split(action: &Action) -> Option<Vec<Action>> {
    let mut lines = Vec::new();
    let mut line = Action { commands: Vec::new(), ..action.clone() };
    let mut rest = action.commands.as_slice();
    loop {
        let with =
            |commands: &[Command], end: &[Command]| Action { commands: [commands, end].concat(), ..line.clone() };
        if let Some(last) = (rest.len() <= COMMANDS).then(|| with(rest, &[])).filter(fits) {
            lines.push(last);
            return Some(lines);
        }
        if action.is_follow_on() && !action.conditions.is_empty() {
            return None;
        }
        let taken =
            (0..COMMANDS.min(rest.len())).rev().find(|&count| fits(&with(&rest[..count], &[Command::CONTINUE])))?;
        lines.push(with(&rest[..taken], &[Command::CONTINUE]));
        (line, rest) = (Action::default(), &rest[taken..]);
    }
}

/// As [`split`], but an action that cannot be split stays whole. The winning mark goes to the line that ends the game.
pub fn lines_of(action: &Action) -> impl Iterator<Item = Action> {
    let lines = split(action).unwrap_or(vec![action.clone()]).into_iter();
    lines.map(|line| Action { wins: action.wins && line.has(Op::GameOver), ..line })
}

fn fits(action: &Action) -> bool {
    encode_slots(action).is_some() && encode_commands(&action.commands).is_some()
}

fn encode_slots(action: &Action) -> Option<[i32; SLOTS]> {
    let mut operands: Vec<_> =
        action.commands.iter().flat_map(Command::used_operands).filter(|&(kind, _)| kind != Operand::Message).collect();
    while operands.pop_if(|last| *last == (Operand::Picture, 0)).is_some() {}
    let tests = action.conditions.iter().map(|condition| i32::from(condition.argument) * SLOT + condition.test as i32);
    let mut used = tests.chain(operands.into_iter().map(|(_, value)| i32::from(value) * SLOT));
    let slots = std::array::from_fn(|_| used.next().unwrap_or(0));
    used.next().is_none().then_some(slots)
}

fn encode_commands(commands: &[Command]) -> Option<[i32; COMMANDS]> {
    let mut codes = [0; COMMANDS];
    let mut place = 0;
    for command in commands {
        let code = match (command.op, i32::from(command.operands[0])) {
            (Op::Say, message @ ..=LAST_LOW_MESSAGE) => message,
            (Op::Say, message) => message + HIGH_MESSAGE_OFFSET,
            (op, _) => op as i32,
        };
        // Only the first of a pair can be this large.
        if code >= PAIR {
            place += place % 2;
        }
        *codes.get_mut(place)? = code;
        place += 1;
    }
    Some(codes)
}
