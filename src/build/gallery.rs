//! Pictures as the emulated screen shows them, once the disc's own engine has painted them.

use super::Build;
use crate::beeb::{CYCLES_PER_FIELD, Config};
use crate::codec::picture::Canvas;
use crate::game::art::Colour;
use crate::play::{PlayError, Session};
use crate::save::State;

const TOGGLE_PICTURES: &str = "\t";

pub struct RoomPicture {
    pub room: u8,
    pub canvas: Canvas,
    /// Those of the room's own record.
    pub bytes: usize,
    /// To clear and draw, disc time aside.
    pub cycles: u64,
}

/// Boots the disc and puts the player in each room that has a picture, with everything where the game starts it.
pub fn show_pictures(build: &Build, config: Config) -> Result<Vec<RoomPicture>, PlayError> {
    let picture_set = &build.program(config.model).engine.pictures.set;
    let mut session = Session::boot_headless(build.disc.clone(), None, config)?;
    session.reach_command_prompt()?;
    let opening = session.state();

    let mut gallery = Vec::new();
    for (room, record) in (0..=u8::MAX).zip(&picture_set.rooms).filter_map(|(room, record)| Some((room, (*record)?))) {
        // With the pictures off meanwhile, one that is a repeat is painted again too.
        session.type_text(TOGGLE_PICTURES);
        let lit = opening.flags & !(1 << crate::game::DARK_FLAG);
        session.resume(&session.save_format().write(&State { room, flags: lit, over: false, ..opening.clone() }))?;
        session.type_text(TOGGLE_PICTURES);
        let cycles = session.settle()?.paint_cycles;

        session.machine_mut().set_drawing(true);
        session.advance(3 * CYCLES_PER_FIELD);
        session.machine_mut().set_drawing(false);
        let pixels = session.machine().frame().picture_area().into_iter().map(Colour::from_bbc).collect();
        gallery.push(RoomPicture { room, canvas: Canvas { pixels }, bytes: picture_set.records[record].len(), cycles });
    }
    Ok(gallery)
}
