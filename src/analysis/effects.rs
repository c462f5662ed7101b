//! What sort of change a line of the action table makes.

use crate::game::{Action, Command, Condition, DARK_FLAG, Op, Test};

/// Whether a command can change the position.
pub fn changes_play(command: &Command) -> bool {
    use Op::*;
    !matches!(
        command.op,
        Say | Look
            | Inventory
            | ClearScreen
            | Save
            | Continue
            | PrintCounter
            | PrintNoun
            | PrintNounLine
            | NewLine
            | Pause
            | Picture
    )
}

pub fn changes(action: &Action) -> impl Iterator<Item = &Command> + Clone {
    action.commands.iter().filter(|command| changes_play(command))
}

pub fn changes_light(command: &Command) -> bool {
    matches!(command.op, Op::SetDark | Op::ClearDark)
        || matches!(command.op, Op::SetFlag | Op::ClearFlag) && command.operands[0] == DARK_FLAG
}

pub fn changes_counter(command: &Command) -> bool {
    command.op.sets_counter() || command.op == Op::SwapCounter
}

pub fn moves_player(command: &Command) -> bool {
    matches!(command.op, Op::GoTo | Op::Die | Op::SwapRoom | Op::SwapSpareRoom)
}

pub fn tests_counter(condition: &Condition) -> bool {
    matches!(condition.test, Test::CounterAtMost | Test::CounterAbove | Test::CounterIs)
}

/// Whether any of some lines can change the position.
pub fn matter(lines: &[Action]) -> bool {
    lines.iter().flat_map(changes).next().is_some()
}

/// The changes that a chain makes whenever it fires: those of its first line, and of follow-on lines that test nothing.
pub fn certain_changes(chain: &[Action]) -> impl Iterator<Item = &Command> + Clone {
    chain.iter().filter(|line| !line.is_follow_on() || line.conditions.is_empty()).flat_map(changes)
}

/// Where a chain leads, if it serves as an exit: it may also change flags and set scenery out, but uses nothing up.
pub fn passage(chain: &[Action]) -> Option<u8> {
    use Op::*;
    let lead = |room, command: &Command| match command.op {
        GoTo => Some(Some(command.operands[0] as u8)),
        SetDark | ClearDark | SetFlag | ClearFlag | SetFlagZero | ClearFlagZero | Drop | Put => Some(room),
        _ => None,
    };
    let needs_empty_hands = chain[0].conditions.iter().any(|condition| condition.test == Test::EmptyHanded);
    certain_changes(chain).try_fold(None, lead)?.filter(|_| !needs_empty_hands)
}

/// The item that a chain picks up from the room, if that is all that it does.
pub fn plain_take(chain: &[Action]) -> Option<u8> {
    let mut changes = certain_changes(chain);
    let take = changes.next().filter(|command| matches!(command.op, Op::Take | Op::ForceTake))?;
    let is_near = |it: &Condition| matches!(it.test, Test::Here | Test::Present) && it.argument == take.operands[0];
    (changes.next().is_none() && chain[0].conditions.iter().any(is_near)).then_some(take.operands[0] as u8)
}
