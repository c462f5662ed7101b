//! Times some turns of a program in the emulator.

use super::BuildError;
use super::disc::{self, Label};
use super::program::PlacedProgram;
use crate::beeb::{CYCLES_PER_SECOND, Config};
use crate::engine::Assembler;
use crate::game::{CARRIED, GO, Game, Vocabulary};
use crate::ordering::Order;
use crate::play::{PlayError, Session};
use crate::save::State;

const ROOMS_TIMED: usize = 11;
const PICTURES_OFF: &str = "\t";

/// What we allow the median turn of the dense layout in MODE 7.
const LIMIT_CYCLES: u64 = CYCLES_PER_SECOND * 40 / 1000;

/// Whether all but one of some turns, in rooms all over the map, are within the limit. They are the commonest sorts of
/// command: a move in one letter, a move in two words, and dropping an item. The limit is for the median of real play,
/// but that gathers items and prints messages, which these turns from the opening do not.
///
/// A game that cannot be timed is taken to be slow. So is any on the split screen, where it is the rare long turn that
/// comes near its limit, and a sample would miss that.
pub fn answers_in_time(
    assembler: &mut Assembler,
    game: &Game,
    label: &Label,
    program: &PlacedProgram,
) -> Result<bool, BuildError> {
    if !program.engine.target.is_teletext() {
        return Ok(false);
    }
    let disc = disc::write(assembler, label, std::slice::from_ref(program))?.0;
    let session =
        Session::boot_headless(disc, None, Config { model: program.engine.target.machine.model, ..Config::default() });
    let mut cycles = session.and_then(|session| time_turns(session, game)).unwrap_or_default();
    cycles.order();
    Ok(cycles.iter().rev().nth(1).is_some_and(|&turn| turn <= LIMIT_CYCLES))
}

fn time_turns(mut session: Session, game: &Game) -> Result<Vec<u64>, PlayError> {
    session.reach_command_prompt()?;
    session.type_text(PICTURES_OFF);
    let (opening, buttons) = (session.state(), session.button_words().cloned().unwrap_or_default());

    let way_out = |(room, exits): (u8, [u16; 6])| Some((room, exits.iter().position(|&to| to != 0)?));
    let moves: Vec<_> = (0..=u8::MAX).zip(game.rooms.iter().map(|room| room.exits)).filter_map(way_out).collect();
    let mut portable =
        game.items.iter().enumerate().filter_map(|(number, item)| Some((number, item.noun.as_ref()?))).cycle();
    let word = |list: &Vocabulary, number: usize| list.0.get(number).map(|word| word.text.clone()).unwrap_or_default();
    let mut cycles = Vec::new();
    for &(room, way) in moves.iter().step_by(moves.len().div_ceil(ROOMS_TIMED).max(1)) {
        let mut state = State { room, over: false, ..opening.clone() };
        let go = format!("{} {}", word(&game.verbs, GO.into()), word(&game.nouns, way + 1));
        let drop = portable.next().map(|(item, noun)| {
            state.items[item] = CARRIED as u8;
            format!("{} {noun}", buttons.drop)
        });
        for command in [buttons.exits[way].clone(), go].into_iter().chain(drop) {
            session.resume(&session.save_format().write(&state))?;
            cycles.push(session.turn(&command)?.cycles);
        }
    }
    Ok(cycles)
}
