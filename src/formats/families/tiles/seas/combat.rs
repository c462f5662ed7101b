//! Fights, as ordinary actions.
//!
//! In each round both sides throw two dice and add their skill, and the lower loses 2 of its stamina. The Spectrum
//! runs a whole fight inside one command. Here each of the player's commands is one round: an item marks the fight
//! while it lasts, and the game's own automatic actions wait until it is over.

use super::{CREW_STRENGTH, FIGHT, SKILL, STAMINA};
use crate::formats::action_numbers::SLOTS;
use crate::formats::families::tiles::lines::{always, commands, conditions, follow_on, say};
use crate::game::Op::{self, *};
use crate::game::Test::{self, *};
use crate::game::{Action, Command, Condition, Game, Item, Word};

/// The game's remarks on a round: a blank and then five each for a wound, a hit and a miss, on land and then at sea.
pub const TEXT_COUNT: usize = 32;
const SEA_TEXTS: usize = 16;
const DAMAGE: i16 = 2;
/// A round that is won or lost by this much gets a stronger remark.
const HEAVY: i16 = 4;
const SHIP: i16 = 1;
/// The game's own flag, which is clear after a fight that was won.
const NOT_WON: i16 = 6;
const GAME_OVER_MESSAGE: i16 = 9;
/// Each enemy on land, with the room from which the player comes to it.
#[rustfmt::skip]
const RETREATS: [(i16, i16); 20] = [
    (22, 60), (42, 1), (54, 5), (56, 65), (58, 66), (59, 67), (61, 21), (67, 71), (69, 75), (71, 25), (73, 27),
    (75, 25), (80, 79), (91, 74), (95, 43), (100, 46), (103, 48), (107, 52), (108, 52), (111, 1),
];

// Flags and spares that the game leaves free.
const ROUND: i16 = 25;
const AT_SEA: i16 = 26;
const WON: i16 = 27;
const ADDED_TWO: i16 = 28;
/// The enemy's skill above the least, as a flag for each bit.
const SKILL_BITS: [(i16, i16); 3] = [(29, 1), (30, 2), (31, 4)];
const LEAST_SKILL: i16 = 6;
const ENEMY_STAMINA: i16 = 9;
/// The player's throw and then, with [`EVEN`] added, the margin by which it beats the enemy's.
const MARGIN: i16 = 10;
const ENEMY_THROW: i16 = 11;
/// The counter cannot go far below 0, so the margin of a drawn round is this.
const EVEN: i16 = 30;
const FIGHT_ROOM: i16 = 0;

pub struct Enemy {
    item: i16,
    skill: i16,
    stamina: i16,
    is_ship: bool,
}

impl Enemy {
    pub fn from_bytes(&[item, skill, stamina, is_ship]: &[u8; 4]) -> Self {
        Self { item: item.into(), skill: skill.into(), stamina: stamina.into(), is_ship: is_ship != 0 }
    }
}

/// Replaces each fight command. `None` if one has no enemy in the table.
pub fn add(game: &mut Game, enemies: &[Enemy], texts: &[String]) -> Option<()> {
    let marker = game.items.len() as i16;
    game.items.push(Item { text: "A fight: ATTACK or FLEE".into(), noun: None, start: 0 });
    let mut first = commands_in_a_fight(game, marker);
    first.extend(leaving(game, marker));
    first.extend(throws(game));
    first.extend(outcome(game, texts));
    first.extend(stamina_checks(game, marker));

    let (mut rest, mut own) = (Vec::new(), std::mem::take(&mut game.actions).into_iter().peekable());
    while let Some(mut action) = own.next() {
        if let Some(at) = action.commands.iter().position(|&it| it == Command::new(Picture, FIGHT)) {
            let enemy = enemy_of(&action, enemies)?;
            // What follows the fight waits for it to be won, and so does a counter that was selected for that.
            let mut after = action.commands.split_off(at).split_off(1);
            after.splice(0..0, action.commands.extract_if(.., |it| it.op == SwapCounter));
            after.retain(|it| it.op != Continue);
            let if_won = conditions(&[(FlagClear, NOT_WON)]);
            after.extend(own.next_if(|line| line.is_follow_on() && line.conditions == if_won)?.commands);
            let mut victory = always(&[(FlagSet, WON), (Here, enemy.item)], &[(ClearFlag, WON)]);
            victory.commands.extend(after);
            first.extend((!first.contains(&victory)).then_some(victory));
            action.commands.extend(commands(&start(game, enemy, marker)));
        }
        // The only actions with no slot to spare just count the treasures, which does no harm.
        if action.verb == 0 && !action.is_follow_on() && action.conditions.len() < SLOTS {
            action.conditions.push(Condition { test: OutOfPlay, argument: marker });
        }
        rest.push(action);
    }
    game.actions = [first, rest].concat();
    Some(())
}

/// The enemy that the action brings on, or else the one that it finds.
fn enemy_of<'a>(action: &Action, enemies: &'a [Enemy]) -> Option<&'a Enemy> {
    let brought = action.commands.iter().filter_map(|it| match it.op {
        Drop => Some(it.operands[0]),
        Swap => Some(it.operands[1]),
        _ => None,
    });
    let found = action.conditions.iter().filter(|it| it.test == Here).map(|it| it.argument);
    brought.chain(found).find_map(|item| enemies.iter().find(|enemy| enemy.item == item))
}

fn start(game: &mut Game, enemy: &Enemy, marker: i16) -> Vec<(Op, i16)> {
    let mut ops = vec![(Drop, marker), (SwapCounter, ENEMY_STAMINA), (SetCounter, enemy.stamina)];
    ops.push((SwapCounter, ENEMY_STAMINA));
    ops.extend(
        SKILL_BITS.iter().filter(|(_, bit)| (enemy.skill - LEAST_SKILL) & bit != 0).map(|&(flag, _)| (SetFlag, flag)),
    );
    match RETREATS.iter().find(|(item, _)| *item == enemy.item) {
        _ if enemy.is_ship => ops.push((SetFlag, AT_SEA)),
        // A room can be stored only by a player who is in it.
        Some(&(_, room)) => {
            ops.extend([(SwapSpareRoom, FIGHT_ROOM), (GoTo, room), (SwapRoom, 0), (SwapSpareRoom, FIGHT_ROOM)])
        }
        None => {}
    }
    ops.push(say(game, "You are attacked."));
    ops
}

/// Every verb is a round, but for FLEE and those that leave the game's world alone.
fn commands_in_a_fight(game: &mut Game, marker: i16) -> Vec<Action> {
    let is_free = |verb| {
        let mut ops = game.actions.iter().filter(|action| action.verb == verb).flat_map(|action| &action.commands);
        verb == 0
            || ["INVENTORY", "QUIT"].iter().any(|word| game.find_verb(word) == Some(verb))
            || ops.any(|it| it.op == Save)
    };
    let verbs = (0..).zip(&game.verbs.0).filter(|&(verb, word)| !word.synonym && !is_free(verb));
    let mut lines: Vec<_> =
        verbs.map(|(verb, _)| Action { verb, ..follow_on(&[(Here, marker)], &[(SetFlag, ROUND)]) }).collect();

    let verb = game.verbs.0.len() as u16;
    game.verbs.0.push(Word { text: "FLEE".into(), synonym: false });
    let (nowhere, needless) = (say(game, "There is nowhere to run."), say(game, "There is nothing to flee from."));
    let flee = |tests: &[(Test, i16)], op| Action { verb, ..follow_on(tests, &[op]) };
    lines.extend([
        flee(&[(Here, marker), (FlagSet, AT_SEA)], nowhere),
        flee(&[(Here, marker)], (GoTo, 0)),
        flee(&[], needless),
    ]);
    lines
}

/// To walk off by any exit is to flee, and leads back the way that the player came.
fn leaving(game: &mut Game, marker: i16) -> [Action; 2] {
    let (nowhere, fled) = (say(game, "There is nowhere to run."), say(game, "You run away."));
    [
        always(&[(FlagSet, AT_SEA), (NotAt, SHIP)], &[nowhere, (GoTo, SHIP)]),
        always(&[(InPlay, marker), (NotHere, marker)], &[&[fled, (SwapRoom, 0)][..], &end(marker)].concat()),
    ]
}

fn end(marker: i16) -> Vec<(Op, i16)> {
    let flags = SKILL_BITS.iter().map(|&(flag, _)| flag).chain([AT_SEA]);
    flags.map(|flag| (ClearFlag, flag)).chain([(Destroy, marker)]).collect()
}

/// Leaves [`MARGIN`] selected.
fn throws(game: &mut Game) -> Vec<Action> {
    const IN_ROUND: &[(Test, i16)] = &[(FlagSet, ROUND)];
    let for_player = |number| vec![(Add, number)];
    let for_enemy =
        |number| vec![(Subtract, number), (SwapCounter, ENEMY_THROW), (Add, number), (SwapCounter, ENEMY_THROW)];
    // A die is 1, and 3 more half of the time, and 0, 1 or 2 more a third of the time each.
    let two_dice = |add: fn(i16) -> Vec<(Op, i16)>| {
        let die = [
            Action { noun: 50, ..always(IN_ROUND, &add(3)) },
            Action { noun: 33, ..always(IN_ROUND, &[add(2), vec![(SetFlag, ADDED_TWO)]].concat()) },
            Action { noun: 50, ..always(&[(FlagSet, ROUND), (FlagClear, ADDED_TWO)], &add(1)) },
            always(&[(FlagSet, ADDED_TWO)], &[(ClearFlag, ADDED_TWO)]),
        ];
        [die.clone(), die].concat()
    };
    let enemy_least = LEAST_SKILL + 2;
    let mut lines = vec![always(IN_ROUND, &[(SwapCounter, MARGIN), (SetCounter, SKILL + 2)])];
    lines.extend(two_dice(for_player));
    let (yours, theirs) = (say(game, "You throw"), say(game, "They throw"));
    let set_enemy = [(SwapCounter, ENEMY_THROW), (SetCounter, enemy_least), (SwapCounter, ENEMY_THROW)];
    lines.push(always(IN_ROUND, &[&[yours, (PrintCounter, 0), (Add, EVEN - enemy_least)], &set_enemy[..]].concat()));
    lines.extend(SKILL_BITS.map(|(flag, bit)| always(&[(FlagSet, ROUND), (FlagSet, flag)], &for_enemy(bit))));
    lines.extend(two_dice(for_enemy));
    lines.push(always(
        IN_ROUND,
        &[theirs, (SwapCounter, ENEMY_THROW), (PrintCounter, 0), (SwapCounter, ENEMY_THROW), (NewLine, 0)],
    ));
    lines
}

/// Remarks on the round, does its damage, and puts [`MARGIN`] away.
fn outcome(game: &mut Game, texts: &[String]) -> Vec<Action> {
    let mut lines = vec![always(&[(FlagSet, ROUND)], &[(Continue, 0)])];
    let damage = |counter| [(SwapCounter, counter), (Subtract, DAMAGE), (SwapCounter, counter)];
    for (place, first_text, stamina) in [(FlagClear, 0, STAMINA), (FlagSet, SEA_TEXTS, CREW_STRENGTH)] {
        // Above this margin and up to that one, this remark.
        let remarks = [
            (0, EVEN - HEAVY, 4),
            (EVEN - HEAVY, EVEN - 1, 1),
            (EVEN - 1, EVEN, 12),
            (EVEN, EVEN + HEAVY - 1, 7),
            (EVEN + HEAVY - 1, 2 * EVEN, 8),
        ];
        for (above, most, text) in remarks {
            let remark = say(game, &format!("{}.", texts[first_text + text]));
            lines.push(follow_on(&[(place, AT_SEA), (CounterAbove, above), (CounterAtMost, most)], &[remark]));
        }
        lines.push(follow_on(&[(place, AT_SEA), (CounterAtMost, EVEN - 1)], &damage(stamina)));
    }
    lines
        .extend([follow_on(&[(CounterAbove, EVEN)], &damage(ENEMY_STAMINA)), follow_on(&[], &[(SwapCounter, MARGIN)])]);
    lines
}

fn stamina_checks(game: &mut Game, marker: i16) -> Vec<Action> {
    const SPENT: (Test, i16) = (CounterAtMost, 0);
    let sides = [
        (FlagClear, STAMINA, "Stamina: yours", "You have been killed!"),
        (FlagSet, CREW_STRENGTH, "Crew strength: yours", "The Banshee has been sunk!"),
    ];
    let mut lines = vec![always(&[(FlagSet, ROUND)], &[(ClearFlag, ROUND), (Continue, 0)])];
    for (place, counter, name, death) in sides {
        let here = (place, AT_SEA);
        lines.extend([
            follow_on(&[here], &[(SwapCounter, counter)]),
            follow_on(&[here, SPENT], &[say(game, death), (Say, GAME_OVER_MESSAGE), (GameOver, 0)]),
            follow_on(&[here], &[say(game, name), (PrintCounter, 0), (SwapCounter, counter)]),
        ]);
    }
    lines.extend([
        follow_on(&[], &[(SwapCounter, ENEMY_STAMINA)]),
        follow_on(&[SPENT], &[(SetFlag, WON), (SetCounter, 0)]),
        follow_on(&[], &[say(game, "and theirs"), (PrintCounter, 0), (NewLine, 0), (SwapCounter, ENEMY_STAMINA)]),
        always(&[(FlagSet, WON)], &[&[say(game, "You have won!")][..], &end(marker)].concat()),
    ]);
    lines
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::formats::families::tiles::lines::split_long_actions;
    use crate::game::Display;
    use crate::play::Session;
    use crate::tests::support::example::{boot, from_source, settings};

    /// Item 1 waits in room 2 with a skill of 8 and a stamina of 6. The player has a stamina of 20.
    fn fight(is_ship: bool) -> Session {
        let messages: String = (1..=GAME_OVER_MESSAGE).map(|number| format!(" print \"Message {number}.\"")).collect();
        let mut game = from_source(&format!(
            "wordlen 4 room deck \"deck\" exit down hold room hold \"hold\" exit up deck
             item prize \"Prize\" nowhere item foe \"Foe\" at deck
             action wait: {messages}
             occur when !flag 1 set_flag 1 set_counter 20 select_counter 3 set_counter 20 select_counter 7
             occur when here foe draw 2 continue
             occur 0% when !flag 6 destroy foe drop prize
             occur print \"Tick.\""
        ));
        let texts: Vec<_> = (0..TEXT_COUNT).map(|number| format!("Remark {number}")).collect();
        add(&mut game, &[Enemy { item: 1, skill: 8, stamina: 6, is_ship }], &texts).unwrap();
        split_long_actions(&mut game);
        boot(&game, &settings(Display::Text), "en")
    }

    fn number_after(text: &str, words: &str) -> i16 {
        text.split_once(words).and_then(|(_, rest)| rest.split_whitespace().next()?.parse().ok()).expect(text)
    }

    #[test]
    fn the_lower_throw_loses_two_and_the_game_waits_for_the_end_of_the_fight() {
        for is_ship in [false, true] {
            let (mut session, mut own, mut foe) = (fight(is_ship), 20, 6);
            while foe > 0 {
                let text = session.turn("WAIT").unwrap().text;
                let (yours, theirs) = (number_after(&text, "You throw"), number_after(&text, "They throw"));
                assert!((11..=21).contains(&yours) && (10..=20).contains(&theirs), "{text}");
                (own, foe) = (own - 2 * i16::from(yours < theirs), foe - 2 * i16::from(yours > theirs));
                assert_eq!((number_after(&text, "yours"), number_after(&text, "theirs")), (own, foe), "{text}");
                assert_eq!((text.contains("Tick."), text.contains("Message")), (foe == 0, false), "{text}");
                assert_eq!(text.contains("Crew strength"), is_ship, "{text}");
            }
            assert_eq!(session.state().items[..2], [1, 0]);
        }
    }

    #[test]
    fn there_is_no_running_from_a_fight_at_sea() {
        let mut session = fight(true);
        for command in ["FLEE", "D"] {
            let turn = session.turn(command).unwrap();
            assert!(turn.room == 1 && turn.text.contains("nowhere to run"), "{turn:?}");
        }
    }
}
