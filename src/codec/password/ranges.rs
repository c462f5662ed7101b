//! What can change in a game's state, and the values that it can take.

use super::field::{ByteField, Way, mask_up_to};
use super::places::{PlaceSet, reachable};
use crate::game::{DARK_FLAG, Game, Item, LAMP, LAMP_SPENT_FLAG, NOWHERE, Op, Operand};
use crate::save::SaveFormat;

/// A field for each byte of a save, from the dice to the last item.
pub fn fields(game: &Game, shape: &SaveFormat) -> Vec<ByteField> {
    let places = reachable(game);
    let lamp_is_lit = places.get(LAMP).is_some_and(|places| places.iter().any(|&place| place != NOWHERE as u8));
    let lamp_burns = lamp_is_lit && game.light_time != -1;
    let counts = game.commands().any(|command| command.op.sets_counter());
    let is_named = |kind, slot: u8| game.operands(kind).any(|named| named == i16::from(slot));

    let mut fields = Vec::from(if game.rolls_dice() { [u8::MAX; 2].map(masked) } else { [1, 0].map(ByteField::fixed) });
    fields.push(ByteField::of(&[Way::Room]));
    fields.extend(flags(game, lamp_burns).to_le_bytes().map(masked));
    fields.extend(counter(counts));
    fields.extend(light(game.light_time, lamp_burns));
    fields.push(ByteField { listed: 1, ..ByteField::of(&[Way::Zero, Way::Listed]) }); // whether the game is over
    fields.extend((0..shape.spare_rooms).map(|slot| {
        let is_used = if slot == 0 { game.uses(Op::SwapRoom) } else { is_named(Operand::SpareRoom, slot - 1) };
        ByteField::of(if is_used { &[Way::Zero, Way::Room] } else { &[] })
    }));
    fields.extend((0..shape.spare_counters).flat_map(|slot| counter(counts && is_named(Operand::SpareCounter, slot))));
    fields.extend(game.items.iter().zip(places).map(|(thing, places)| item(game, thing, places)));
    fields
}

fn masked(mask: u8) -> ByteField {
    ByteField { mask, ..ByteField::of(if mask == 0 { &[] } else { &[Way::Bits] }) }
}

/// Those that can be set.
fn flags(game: &Game, lamp_burns: bool) -> u32 {
    let set_by_commands = game.commands().filter_map(|command| match command.op {
        Op::SetFlag => Some(command.operands[0]),
        Op::SetFlagZero => Some(0),
        Op::SetDark => Some(DARK_FLAG),
        _ => None,
    });
    let flags = set_by_commands.chain(lamp_burns.then_some(LAMP_SPENT_FLAG));
    flags.fold(0, |mask, flag| mask | 1u32.unbounded_shl(flag as u32))
}

fn counter(can_change: bool) -> [ByteField; 2] {
    let ways: [&[Way]; 2] = [&[Way::Zero, Way::Bits], &[Way::Zero, Way::Full, Way::Bits]];
    ways.map(|ways| ByteField::of(if can_change { ways } else { &[] }))
}

/// It runs down from its start to -1.
fn light(start: i16, burns: bool) -> [ByteField; 2] {
    let [low, high] = start.to_le_bytes();
    if !burns {
        return [low, high].map(ByteField::fixed);
    }
    let ways: &[Way] = if high == 0 { &[Way::Zero, Way::Full] } else { &[Way::Full, Way::Listed, Way::Bits] };
    [masked(u8::MAX), ByteField { listed: high, mask: mask_up_to(high), ..ByteField::of(ways) }]
}

fn item(game: &Game, item: &Item, mut places: PlaceSet) -> ByteField {
    let start = item.start as u8;
    places.remove(&start);
    if places.is_empty() {
        return ByteField::fixed(start);
    }
    let mut field = ByteField { start, ..ByteField::of(&[Way::Start]) };
    field.ways.extend(places.remove(&0).then_some(Way::Zero));
    field.ways.extend(places.remove(&u8::MAX).then_some(Way::Full));

    let store = Some(game.treasure_room as u8).filter(|room| item.is_treasure() && places.contains(room));
    if let Some(listed) = store.or(places.first().copied().filter(|_| places.len() == 1)) {
        places.remove(&listed);
        field.listed = listed;
        field.ways.push(Way::Listed);
    }
    match places.last() {
        Some(&highest) if usize::from(highest) < game.rooms.len() => field.ways.extend([Way::Repeat, Way::Room]),
        Some(_) => field.ways.push(Way::Bits),
        None => {}
    }
    field
}
