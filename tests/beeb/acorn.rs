//! The machine under Acorn's ROMs, which the jsbeeb package brings.

use super::*;
use crate::beeb::{MissingRom, Roms};
use crate::play::Session;
use crate::{build, formats};
use std::path::Path;

const B_8271: [&str; 3] = ["os.rom", "BASIC.ROM", "b/DFS-1.2.rom"];
const B_OLD_DFS: [&str; 3] = ["os.rom", "BASIC.ROM", "b/DFS-0.9.rom"];
const B_1770: [&str; 3] = ["os.rom", "BASIC.ROM", "b1770/dfs1770.rom"];
const MASTER: [&str; 1] = ["master/mos3.20"];

/// Gives `None`, and says so, if the package is not installed.
fn read(names: &[&str]) -> Option<Vec<Vec<u8>>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("node_modules/jsbeeb/public/roms");
    if !folder.exists() {
        eprintln!("skipped: {} is absent", folder.display());
        return None;
    }
    Some(names.iter().map(|name| std::fs::read(folder.join(name)).unwrap()).collect())
}

fn config(names: &[&str]) -> Option<Config> {
    let model = if names == MASTER { Model::Master } else { Model::B };
    Some(Config { model, roms: Some(Roms::recognise(read(names)?)), sideways_ram: false })
}

pub fn four_machines() -> impl Iterator<Item = Config> {
    [&B_8271[..], &B_OLD_DFS, &B_1770, &MASTER].into_iter().filter_map(config)
}

fn at_basic(config: Config) -> Machine {
    let mut machine = Machine::new(config);
    machine.insert_disc(Some(Disc::blank("TRIAL", 80)));
    wait(&mut machine, 1500);
    machine
}

fn enter(machine: &mut Machine, line: &str, milliseconds: u64) {
    for byte in line.bytes().chain([b'\r']) {
        assert!(machine.type_byte(byte));
        wait(machine, 5);
    }
    wait(machine, milliseconds);
}

fn assert_shows(machine: &Machine, text: &str) {
    let screen = rows(machine).join("\n");
    assert!(screen.contains(text), "no {text:?} in\n{screen}");
}

#[test]
fn the_usual_roms_are_picked_from_a_heap_in_any_order() {
    let others = ["README", "os01.rom", "deos.rom", "usmos.rom", "bpos.rom", "a01/BASIC1.rom", "ADFS1-53.rom"];
    let more = ["compact/os51.rom", "compact/basic48.rom", "us/USBASIC.rom", "us/USDNFS.rom", "atom/gags.rom"];
    let Some(mut heap) = read(&[&others[..], &B_1770, &B_8271, &B_OLD_DFS, &more].concat()) else { return };
    let usual = Machine::new(config(&B_8271).unwrap());
    for _ in 0..2 {
        let roms = Roms::recognise(&heap);
        assert_eq!((roms.check(Model::B), roms.check(Model::Master)), (Ok(()), Err(MissingRom::Master)));
        let [mut picked, mut usual] = [Machine::new(Config { roms: Some(roms), ..Config::default() }), usual.clone()];
        wait(&mut picked, 1000);
        wait(&mut usual, 1000);
        assert!((0..=0xffff).all(|address| picked.peek(address) == usual.peek(address)));
        heap.reverse();
    }
}

#[test]
fn a_missing_rom_is_named() {
    assert_eq!(Roms::recognise([vec![], vec![0xff; 0x4000]]).check(Model::B), Err(MissingRom::Os));
    let Some(files) = read(&B_8271[..2]) else { return };
    assert_eq!(Roms::recognise(files).check(Model::B), Err(MissingRom::Dfs));
}

#[test]
fn basic_answers_what_is_typed_on_the_keys() {
    for config in four_machines() {
        let mut machine = at_basic(config);
        type_on_keys(&mut machine, "print 6*7\n");
        assert_shows(&machine, ">PRINT 6*7\n        42");
    }
}

#[test]
fn each_dfs_saves_loads_and_respects_the_write_protect_tab() {
    for config in four_machines() {
        let mut machine = at_basic(config);
        enter(&mut machine, "*SAVE ROM E000+1200", 3500);
        let rom = bytes_at(&machine, 0xe000, 0x1200);
        assert!(machine.disc().unwrap().read("ROM") == Some(&rom), "{:?}", rows(&machine));
        enter(&mut machine, "*LOAD ROM 4000", 2000);
        assert!(bytes_at(&machine, 0x4000, 0x1200) == rom, "{:?}", rows(&machine));
        machine.set_write_protected(true);
        enter(&mut machine, "*DELETE ROM", 4000);
        assert_shows(&machine, "read only");
        assert!(!machine.disc_is_spinning());
    }
}

#[test]
fn the_1770_formats_and_verifies() {
    let Some(mut machine) = config(&MASTER).map(at_basic) else { return };
    machine.disc_mut().unwrap().write("OLD", 0, 0, b"old").unwrap();
    machine.set_drawing(false);
    enter(&mut machine, "*FORM 40 0", 100);
    enter(&mut machine, "Y", 35_000);
    enter(&mut machine, "*VERIFY 0", 18_000);
    assert_shows(&machine, "Verifying drive 0 track 27");
    let disc = machine.disc().unwrap();
    assert_eq!((disc.files(), disc.sector(0, 399)), (vec![], Some(&[0xe5; 256][..])));
}

#[test]
fn the_second_side_of_a_disc_is_drive_2() {
    let mut back = Disc::blank("BACK", 80);
    back.write("FAR", 0, 0, b"Far side\r").unwrap();
    let front = Disc::blank("FRONT", 80);
    let tracks = front.image().chunks(2560).zip(back.image().chunks(2560));
    let image: Vec<u8> = tracks.flat_map(|(front, back)| [front, back].concat()).collect();
    for config in four_machines() {
        let mut machine = at_basic(config);
        machine.insert_disc(Disc::from_image(&image).ok());
        enter(&mut machine, "*TYPE :2.FAR", 3000);
        assert_shows(&machine, "Far side");
    }
}

#[test]
fn every_mode_fills_its_screen_and_scrolls() {
    for (config, shadow) in [(config(&B_8271), 0), (config(&MASTER), 128)] {
        let Some(mut machine) = config.map(at_basic) else { return };
        for (mode, height) in [512, 512, 512, 496, 512, 512, 496].into_iter().enumerate() {
            let scroll = "F.I=1TO45:P.:N.:COL.135:P.TAB(0,0)\" \";:COL.128:A=GET";
            enter(&mut machine, &format!("MO.{}:VDU23,1,0;0;0;0;:{scroll}", mode + shadow), 1000);
            let (frame, area) = (machine.frame(), machine.frame().displayed);
            assert_eq!((area.x, area.y, area.width, area.height), (32, 16, 640, height), "MODE {mode}");
            let corner = [(0, 0), (0, 15), (0, 24), (40, 0)].map(|(x, y)| frame.colour_at(area.x + x, area.y + y));
            assert_eq!(corner, [7, 7, 0, 0], "MODE {mode}");
            machine.type_byte(b' ');
        }
    }
}

#[test]
fn a_disc_boots_with_shift_break() {
    for config in four_machines() {
        let mut machine = booting(config, &assemble("cli | call OSWRCH, \"!\", 0", ""));
        finish(&mut machine);
        assert_shows(&machine, "!");
    }
}

#[test]
fn a_game_takes_within_5_percent_of_the_same_cycles_on_our_firmware() {
    let source = include_bytes!("../../examples/lighthouse/game.sck");
    let project = formats::read_game("game.sck", source, Default::default()).unwrap();
    let disc = build::build(&project.game, &project.settings).unwrap().disc;
    let cycles = |config| {
        let mut session = Session::boot(disc.clone(), None, config).unwrap();
        session.stir_dice(1);
        session.machine_mut().set_drawing(false);
        let commands = include_str!("../../examples/lighthouse/walkthrough.txt").lines();
        commands.map(|command| session.turn(command).unwrap().cycles).sum::<u64>()
    };
    for config in four_machines() {
        let (ours, real) = (cycles(with_firmware(config.model)), cycles(config));
        assert!(ours.abs_diff(real) * 20 < real, "{ours} against {real}");
    }
}
