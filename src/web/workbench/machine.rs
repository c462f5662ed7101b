//! Exports for the machine view: ROMs and labels from the worker, and a debugger for the emulator on the page.

use super::Workbench;
use crate::beeb::debug::{Instruction, Labels, Routine, Stepper, Stride, disassemble};
use crate::beeb::{CYCLES_PER_SECOND, Machine, Model, RomKind, Roms};
use crate::disc::Disc;
use crate::web::player::{Emulator, Running, Status};
use crate::web::values::{JsBytes, from_js, list_to_js, to_js};
use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A step over or out of a routine that takes longer than this stops where it has got to.
const LONGEST_STEP: u64 = 2 * CYCLES_PER_SECOND;

#[derive(Serialize, Tsify)]
pub struct RomSet {
    images: Vec<JsBytes>,
    kinds: Vec<RomKind>,
    /// What each model still needs, if anything.
    #[tsify(type = "Record<string, string | undefined>")]
    missing: BTreeMap<&'static str, String>,
}

/// The address of each label.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Addresses(BTreeMap<String, u16>);

#[wasm_bindgen]
impl Workbench {
    /// Keeps the best ROM of each kind among some files.
    pub fn pick_roms(&self, files: Vec<Uint8Array>) -> Result<Ts<RomSet>, JsError> {
        let roms = Roms::recognise(files.iter().map(Uint8Array::to_vec));
        let lack = |model: Model| Some((model.id(), roms.check(model).err()?.to_string()));
        let missing = Model::ALL.into_iter().filter_map(lack).collect();
        let images = roms.iter().map(|image| JsBytes(image.to_vec())).collect();
        to_js(&RomSet { images, kinds: roms.iter().filter_map(Roms::kind_of).collect(), missing })
    }

    pub fn blank_disc(&self) -> Vec<u8> {
        Disc::blank("BLANK", 80).interleaved_image()
    }

    /// The addresses of the engine's labels, in the last disc that was built.
    pub fn labels(&self, model: Ts<Model>) -> Result<Ts<Addresses>, JsError> {
        let model = from_js(model)?;
        to_js(&Addresses(self.build.as_ref().map(|build| build.labels(model).clone()).unwrap_or_default()))
    }
}

#[derive(Serialize, Tsify)]
pub struct Registers {
    a: u8,
    x: u8,
    y: u8,
    s: u8,
    pc: u16,
    status: u8,
    cycles: u64,
}

/// The whole machine at one moment, with its disc.
#[wasm_bindgen]
pub struct Snapshot(Running);

#[wasm_bindgen]
impl Emulator {
    pub fn registers(&self) -> Result<Ts<Registers>, JsError> {
        let (cpu, cycles) = (self.machine().cpu(), self.machine().cycles());
        to_js(&Registers { a: cpu.a, x: cpu.x, y: cpu.y, s: cpu.s, pc: cpu.pc, status: cpu.status(), cycles })
    }

    pub fn memory(&self, start: u16, length: u16) -> Vec<u8> {
        (0..length).map(|offset| self.machine().peek(start.wrapping_add(offset))).collect()
    }

    pub fn disassemble(
        &self,
        labels: Ts<Addresses>,
        start: u16,
        count: usize,
    ) -> Result<Vec<Ts<Instruction>>, JsError> {
        list_to_js(disassemble(self.machine(), &read_labels(labels)?, start).take(count))
    }

    #[wasm_bindgen(js_name = setBreakpoints)]
    pub fn set_breakpoints(&mut self, addresses: &[u16]) {
        self.machine_mut().set_breakpoints(addresses);
    }

    #[wasm_bindgen(js_name = isHeld)]
    pub fn is_held(&self) -> bool {
        self.machine().is_held()
    }

    #[wasm_bindgen(js_name = carryOn)]
    pub fn carry_on(&mut self) {
        self.machine_mut().carry_on();
    }

    pub fn step(&mut self, stride: Ts<Stride>) -> Result<(), JsError> {
        let mut step = Stepper::begin(self.machine(), from_js(stride)?);
        let end = self.machine().cycles() + LONGEST_STEP;
        self.carry_on();
        loop {
            let before = self.machine().cycles();
            let halted = matches!(self.run(1, true), Status::Halted);
            // A game's own hook can end a run before any instruction has.
            let now = self.machine().cycles();
            if halted || now >= end || (now > before && step.is_over(self.machine())) {
                return Ok(());
            }
        }
    }

    #[wasm_bindgen(js_name = discWrites)]
    pub fn disc_writes(&self) -> u32 {
        self.machine().disc_writes()
    }

    #[wasm_bindgen(js_name = pressBreak)]
    pub fn press_break(&mut self) {
        self.machine_mut().press_break();
    }

    #[wasm_bindgen(js_name = startProfile)]
    pub fn start_profile(&mut self) {
        self.machine_mut().start_profile();
    }

    #[wasm_bindgen(js_name = endProfile)]
    pub fn end_profile(&mut self, labels: Ts<Addresses>) -> Result<Vec<Ts<Routine>>, JsError> {
        end_profile(self.machine_mut(), labels)
    }

    /// Profiles a command, from its RETURN to the next prompt, on a copy of the game.
    #[wasm_bindgen(js_name = profileCommand)]
    pub fn profile_command(&self, labels: Ts<Addresses>, command: &str) -> Result<Vec<Ts<Routine>>, JsError> {
        let mut copy = self.session().ok_or_else(|| JsError::new("this disc is not one of our games"))?.clone();
        copy.machine_mut().set_breakpoints(&[]);
        copy.machine_mut().set_drawing(false);
        copy.type_text(&["\x15", command].concat());
        copy.settle()?;
        copy.machine_mut().start_profile();
        copy.turn("")?;
        end_profile(copy.machine_mut(), labels)
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot(self.contents.clone())
    }

    /// Goes back to a snapshot of this same emulator.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.contents.clone_from(&snapshot.0);
    }
}

fn read_labels(labels: Ts<Addresses>) -> Result<Labels, JsError> {
    Ok(Labels::new(&from_js(labels)?.0))
}

fn end_profile(machine: &mut Machine, labels: Ts<Addresses>) -> Result<Vec<Ts<Routine>>, JsError> {
    list_to_js(machine.take_profile().unwrap_or_default().routines(&read_labels(labels)?))
}
