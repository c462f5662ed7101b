//! The classic coding: whole bytes and absolute coordinates, much as the originals were stored. `classic.asm` reads it.

use super::{PenCommand, Plan};

pub const MOVE: u8 = 0xc0;
pub const BRUSH: u8 = MOVE + 2;

pub fn encode(plan: &Plan) -> Vec<u8> {
    let mut record = plan.colours().to_vec();
    match plan {
        Plan::Copy(_, screen) => {
            record.push(BRUSH + PenCommand::COPY);
            record.extend(screen);
        }
        Plan::Strokes(_, instructions) => {
            for &instruction in instructions {
                match instruction {
                    PenCommand::Move { to, backward } => record.extend([MOVE + u8::from(backward), to.y, to.x]),
                    PenCommand::Stroke(to) => record.extend([to.y, to.x]),
                    PenCommand::Draw(brush) => record.push(BRUSH + brush.number()),
                    PenCommand::Fill(brush) => record.push(BRUSH + PenCommand::FILLING + brush.number()),
                }
            }
        }
    }
    record
}
