//! The player's exports: all that the small module holds.

mod collection;
mod files;
mod game;
mod positions;
mod sharing;

pub use sharing::Link;

use crate::beeb::{self, CYCLES_PER_FIELD, Config, Frame, Key, Machine, Model, Roms, Stop};
use crate::disc::Disc;
use crate::play::{self, Collection, Descriptor, Session};
use js_sys::Uint8Array;
use std::collections::VecDeque;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

/// It is 3 KB less of a link's download than the standard one.
#[cfg(not(feature = "packer"))]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

/// After the last change to the screen: the rest of that field, two whole ones for the colours to follow, and two in
/// which the monitor may still be locking on after a change of mode.
const FIELDS_TO_SETTLE: u64 = 5;

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Status {
    Running = "running",
    /// In a pause that the game means to be seen.
    Pausing = "pausing",
    Prompt = "prompt",
    Page = "page",
    Halted = "halted",
}

#[derive(Clone)]
pub(super) enum Running {
    Game(Box<Session>),
    /// Some other disc, with the keys that its buffer has no room for yet.
    Other(Box<Machine>, VecDeque<u8>),
}

/// A machine with a disc in it. For one of our games, it also gives the text and the position.
#[wasm_bindgen]
#[derive(Clone)]
pub struct Emulator {
    pub(super) contents: Running,
    config: Config,
    /// The number of the game that it was told to play from a collection.
    game: Option<usize>,
    /// That of the one that has been chosen on the Beeb, if it was told none.
    choice: Option<u8>,
    halt_reason: String,
    /// The disc as the page last knew it, and the machine's count of writes then.
    known_disc: Disc,
    known_writes: u32,
}

#[wasm_bindgen]
impl Emulator {
    /// Switches on, with SHIFT held. Unless `model` names a machine, it is the least that can run the disc.
    /// `dice` is the first throw of a game that does not fix its own. `game` is the number of one of a collection's;
    /// without it, the menu is shown.
    #[wasm_bindgen(constructor)]
    pub fn new(
        image: &[u8],
        model: Option<String>,
        roms: Vec<Uint8Array>,
        dice: Option<u16>,
        game: Option<usize>,
    ) -> Result<Self, JsError> {
        #[cfg(feature = "packer")]
        console_error_panic_hook::set_once();
        let disc = Disc::from_image(image)?;
        let asked = Model::ALL.into_iter().find(|known| Some(known.id()) == model.as_deref());
        let model = asked.unwrap_or_else(|| Descriptor::least_model(&disc, game));
        let roms = beeb::TAKES_ROMS.then(|| Roms::recognise(roms.iter().map(Uint8Array::to_vec)));
        let config = Config { model, roms, ..Config::default() };
        let dice = dice.unwrap_or_else(|| (js_sys::Math::random() * f64::from(u16::MAX)) as u16);
        let contents = boot(disc.clone(), game, config.clone(), dice)?;
        Ok(Self { contents, config, game, choice: None, halt_reason: String::new(), known_disc: disc, known_writes: 0 })
    }

    /// Switches off and on again, with the disc as it is now.
    pub fn reboot(&mut self, dice: u16) -> Result<(), JsError> {
        self.contents = boot(self.disc().clone(), self.game, self.config.clone(), dice)?;
        self.known_writes = 0;
        Ok(())
    }

    /// A machine on which to try things out of sight.
    pub fn copy(&self) -> Self {
        let mut copy = self.clone();
        copy.machine_mut().set_drawing(false);
        copy.set_instant_disc(true);
        #[cfg(feature = "packer")]
        copy.machine_mut().set_breakpoints(&[]);
        copy
    }

    #[wasm_bindgen(js_name = isGame)]
    pub fn is_game(&self) -> bool {
        self.session().is_some()
    }

    /// Runs for so many cycles, or until a game waits for a key.
    pub fn run(&mut self, cycles: u32, drawing: bool) -> Status {
        self.machine_mut().set_drawing(drawing);
        let halt_reason = match &mut self.contents {
            Running::Game(session) => match session.advance(cycles.into()) {
                play::Status::Running if session.is_pausing() => return Status::Pausing,
                play::Status::Running => return Status::Running,
                play::Status::Prompt => return Status::Prompt,
                play::Status::PageWait => return Status::Page,
                play::Status::Halted(reason) => reason,
            },
            Running::Other(machine, keys) => {
                while keys.pop_front_if(|key| machine.type_byte(*key)).is_some() {}
                match machine.run(cycles.into()) {
                    Stop::Halted(reason) => reason,
                    stop => {
                        self.choice = self.choice.or((stop != Stop::Elapsed).then_some(machine.cpu().x));
                        return Status::Running;
                    }
                }
            }
        };
        self.halt_reason = halt_reason;
        Status::Halted
    }

    #[wasm_bindgen(js_name = haltReason)]
    pub fn halt_reason(&self) -> String {
        self.halt_reason.clone()
    }

    /// Lets the screen catch up with a game that is waiting.
    #[wasm_bindgen(js_name = finishFrame)]
    pub fn finish_frame(&mut self) {
        for _ in 0..FIELDS_TO_SETTLE {
            self.run(CYCLES_PER_FIELD as u32, true);
        }
    }

    /// The last whole field. It is a view of the module's memory, to be used before the next call.
    pub fn frame(&self) -> Result<ImageData, JsValue> {
        ImageData::new_with_u8_clamped_array(Clamped(&self.machine().frame().rgba), Frame::WIDTH as u32)
    }

    /// The part of the frame within its border: left, top, width and height.
    pub fn displayed(&self) -> Vec<usize> {
        let area = self.machine().frame().displayed;
        vec![area.x, area.y, area.width, area.height]
    }

    /// The part of the frame that holds a game's picture: left, top, width and height.
    #[wasm_bindgen(js_name = pictureArea)]
    pub fn picture_area(&self) -> Vec<usize> {
        let frame = self.machine().frame();
        let (width, height) = frame.picture_size();
        vec![frame.displayed.x, frame.displayed.y, width, height]
    }

    /// A count that moves on whenever the frame differs.
    #[wasm_bindgen(js_name = frameChanges)]
    pub fn frame_changes(&self) -> u32 {
        self.machine().frame().changes
    }

    #[wasm_bindgen(js_name = typeText)]
    pub fn type_text(&mut self, text: &str) {
        match &mut self.contents {
            Running::Game(session) => session.type_text(text),
            Running::Other(_, keys) => keys.extend(text.chars().flat_map(play::key_codes)),
        }
    }

    /// Presses or lets go of the key that a `KeyboardEvent.key` names. False if the Beeb has none.
    pub fn key(&mut self, name: &str, down: bool) -> bool {
        let Some((key, shifted)) = Key::for_name(name) else { return false };
        // SHIFT follows the character wanted, wherever the user's own keyboard has it.
        if name.chars().count() == 1 {
            self.machine_mut().key(Key::SHIFT, shifted && down);
        }
        self.machine_mut().key(key, down);
        true
    }

    #[wasm_bindgen(js_name = setInstantDisc)]
    pub fn set_instant_disc(&mut self, instant: bool) {
        self.machine_mut().set_instant_disc(instant);
    }

    /// The sound since the last call, or nothing if that was silence.
    #[wasm_bindgen(js_name = takeSound)]
    pub fn take_sound(&mut self) -> Vec<f32> {
        let samples = self.machine_mut().take_audio();
        if samples.iter().all(|sample| *sample == samples[0]) { Vec::new() } else { samples }
    }

    #[wasm_bindgen(js_name = sampleRate)]
    pub fn sample_rate(&self) -> u32 {
        beeb::SAMPLES_PER_SECOND
    }
}

impl Emulator {
    pub(crate) fn machine(&self) -> &Machine {
        match &self.contents {
            Running::Game(session) => session.machine(),
            Running::Other(machine, _) => machine,
        }
    }

    pub(crate) fn machine_mut(&mut self) -> &mut Machine {
        match &mut self.contents {
            Running::Game(session) => session.machine_mut(),
            Running::Other(machine, _) => machine,
        }
    }

    pub(crate) fn session(&self) -> Option<&Session> {
        if let Running::Game(session) = &self.contents { Some(session) } else { None }
    }

    pub(crate) fn session_mut(&mut self) -> Option<&mut Session> {
        if let Running::Game(session) = &mut self.contents { Some(session) } else { None }
    }
}

fn boot(disc: Disc, game: Option<usize>, config: Config, dice: u16) -> Result<Running, play::PlayError> {
    if Descriptor::of_game(&disc, game).is_ok() {
        let mut session = Session::boot(disc, game, config)?;
        session.stir_dice(dice);
        return Ok(Running::Game(session.into()));
    }
    let menu = Collection::on_disc(&disc).map(|collection| collection.hooks);
    let mut machine = Machine::booting(config, disc);
    if let Some(hooks) = menu {
        machine.set_trap(hooks.chosen);
    }
    Ok(Running::Other(machine.into(), VecDeque::new()))
}
