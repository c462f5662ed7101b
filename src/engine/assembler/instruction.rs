//! Encodes one 6502 instruction.

use super::fault::AsmFault;
use super::reader::{LineScanner, Lookup, number};
use crate::beeb::debug::opcodes;
use rustc_hash::FxHashMap;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

/// By mnemonic and form, as in `("lda", "(b),y")`.
static OPCODES: LazyLock<FxHashMap<(&str, &str), u8>> =
    LazyLock::new(|| opcodes::documented().map(|opcode| (opcodes::form(opcode, false), opcode)).collect());

pub const BYTE: RangeInclusive<i64> = -0x80..=0xff;
pub const WORD: RangeInclusive<i64> = -0x8000..=0xffff;
const ZERO_PAGE: RangeInclusive<i64> = 0..=0xff;
const ADDRESS: RangeInclusive<i64> = 0..=0xffff;
const BRANCH: RangeInclusive<i64> = -0x80..=0x7f;

/// Its length is known even while its operand is not.
pub struct MachineCode<'a> {
    pub opcode: u8,
    pub operand: Result<i64, AsmFault<'a>>,
    pub operand_bytes: usize,
}

pub fn within<'a>(range: RangeInclusive<i64>, value: Result<i64, AsmFault<'a>>) -> Result<i64, AsmFault<'a>> {
    value.and_then(|value| if range.contains(&value) { Ok(value) } else { Err(AsmFault::OutOfRange(value)) })
}

/// Takes the zero page form wherever there is one and the operand fits it.
pub fn read<'a>(
    mnemonic: &str,
    reader: &mut LineScanner<'a>,
    address: i64,
    lookup: Lookup<'a, '_>,
) -> Option<MachineCode<'a>> {
    let written = |form: &str, operand, operand_bytes| {
        OPCODES.get(&(mnemonic, form)).map(|&opcode| MachineCode { opcode, operand, operand_bytes })
    };
    if matches!(reader.0, "" | "a") {
        return written(reader.word(), Ok(0), 0).or_else(|| written("a", Ok(0), 0));
    }
    if reader.take("#") {
        let shift = if reader.take("<") { Some(0) } else { reader.take(">").then_some(8) };
        let value = number(reader.expression(lookup));
        let part = |shift: u8| within(ADDRESS, value).map(|address| address >> shift & 0xff);
        return written("#b", shift.map_or(within(BYTE, value), part), 1);
    }

    // Brackets may be no more than part of an expression. Only what follows them tells.
    let mut inside = *reader;
    if inside.take("(") {
        let pointer = number(inside.expression(lookup));
        let indirect = match &inside.0.replace(' ', "")[..] {
            ",x)" => written("(b,x)", within(ZERO_PAGE, pointer), 1),
            "),y" => written("(b),y", within(ZERO_PAGE, pointer), 1),
            ")" => written("(w)", within(ADDRESS, pointer), 2),
            _ => None,
        };
        if indirect.is_some() {
            reader.0 = "";
            return indirect;
        }
    }

    let value = number(reader.expression(lookup));
    let (short, long) = match reader.take(",").then(|| reader.word()) {
        None => ("b", "w"),
        Some("x") => ("b,x", "w,x"),
        Some("y") => ("b,y", "w,y"),
        Some(_) => return None,
    };
    match written(short, within(ZERO_PAGE, value), 1) {
        Some(fitting) if fitting.operand.is_ok() => Some(fitting),
        misfit => written(long, within(ADDRESS, value), 2).or(misfit).or_else(|| {
            written("r", within(BRANCH, value.map(|target| target - address - 2)), 1).filter(|_| long == "w")
        }),
    }
}
