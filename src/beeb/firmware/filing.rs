//! The firmware's filing calls. Each does its work at once, and adds up how long the drive would have taken.

use super::{read_byte, read_text, read_word, write_bytes};
use crate::beeb::board::Board;
use crate::beeb::cpu::Cpu;
use crate::beeb::drive::SECTOR_TIME;
use crate::beeb::{MILLISECOND, NEVER};
use crate::disc::{BOOT_RUN, DiscError, Entry, SECTORS_PER_TRACK, Side};
use std::ops::{Range, RangeInclusive};

const CATALOGUE: Range<usize> = 0..2;
const DFS_NUMBER: u8 = 4;
const START_UP_TIME: u64 = 350 * MILLISECOND;

/// What a real DFS overwrites in any call that uses the drive, and on a Model B besides.
const WORKSPACE: [RangeInclusive<u16>; 4] = [0xa0..=0xa7, 0xb0..=0xcf, 0xfb..=0xfb, 0xd00..=0xd5d];
const MODEL_B_WORKSPACE: RangeInclusive<u16> = 0x1072..=0x10d6;
/// What it also overwrites in a call that names a file.
const FILE_WORKSPACE: [RangeInclusive<u16>; 2] = [0xe4..=0xe5, 0xef..=0xf3];
const MODEL_B_FILE_WORKSPACE: [RangeInclusive<u16>; 2] = [0xd5e..=0xd74, 0xe00..=0x10dd];
const SCRIBBLE: u8 = 0xdb;

// OSFILE's calls, and the fields of its block.
const SAVE: u8 = 0;
const READ_INFO: u8 = 5;
const LOAD: u8 = 0xff;
const LOAD_ADDRESS: u16 = 2;
const EXEC_ADDRESS: u16 = 6;
const SAVE_START: u16 = 10;
const SAVE_END: u16 = 14;
const LOCKED_ATTRIBUTE: u32 = 0x08;

// OSGBPB's calls.
const READ_TITLE: u8 = 5;
const READ_DIRECTORY: u8 = 6;

// The 8271's commands and results, as OSWORD &7F has them.
const WRITE_SECTORS: u8 = 0x0b;
const READ_SECTORS: u8 = 0x13;
const NOT_READY: u8 = 0x10;
const WRITE_PROTECTED: u8 = 0x12;
const SECTOR_NOT_FOUND: u8 = 0x18;

pub enum Failure {
    /// One of the DFS's errors, for the program to handle.
    Error(u8, &'static str),
    Lacks(String),
    NoDisc,
}

const NOT_FOUND: Failure = Failure::Error(0xd6, "Not found");
const DRIVE_FAULT: Failure = Failure::Error(0xc5, "Drive fault 10 at 00/00");
const READ_ONLY: Failure = Failure::Error(0xc9, "Disk read only");

impl From<DiscError> for Failure {
    fn from(error: DiscError) -> Self {
        match error {
            DiscError::CatalogueFull => Self::Error(0xbe, "Cat full"),
            DiscError::Locked => Self::Error(0xc3, "Locked"),
            DiscError::BadName => Self::Error(0xcc, "Bad name"),
            _ => Self::Error(0xc6, "Disk full"),
        }
    }
}

pub struct Call<'a> {
    cpu: &'a mut Cpu,
    board: &'a mut Board,
    side: &'a mut u8,
    /// How far a real DFS would have got by now.
    time: u64,
    used_drive: bool,
}

impl<'a> Call<'a> {
    pub fn new(cpu: &'a mut Cpu, board: &'a mut Board, side: &'a mut u8) -> Self {
        Self { time: board.now, used_drive: false, cpu, board, side }
    }

    /// Gives the time at which the call ends, and leaves the motor to run down from then.
    pub fn finish(self, instant: bool) -> u64 {
        let end = if instant { self.board.now } else { self.time };
        if self.used_drive {
            self.board.drive.spin(end, end + self.board.model.hardware().dfs_times.idle);
        }
        end
    }

    /// Adds the time that a real DFS would take to read or write some sectors.
    fn spend_time_on(&mut self, sectors: Range<usize>) {
        let (drive, times) = (&mut self.board.drive, &self.board.model.hardware().dfs_times);
        self.time += times.overhead;
        let spin_up = if drive.is_spinning(self.time) { 0 } else { times.spin_up };
        drive.spin(self.time, NEVER);
        self.time += spin_up;
        self.used_drive = true;
        for sector in sectors {
            let track = (sector / SECTORS_PER_TRACK) as u8;
            self.time += u64::from(track.abs_diff(drive.track)) * times.step;
            drive.track = track;
            self.time = drive.next_id(self.time, (sector % SECTORS_PER_TRACK) as u8) + SECTOR_TIME;
        }
    }

    /// Loads `!BOOT`, and gives its entry.
    pub fn boot(&mut self) -> Result<u16, Failure> {
        if self.board.drive.disc.as_ref().ok_or(Failure::NoDisc)?.boot_option() != BOOT_RUN {
            return Err(Failure::Lacks("BASIC".into()));
        }
        self.time += START_UP_TIME;
        *self.side = 0;
        Ok(self.load("!BOOT", None)?.exec as u16)
    }

    /// Gives the entry of the program to run, if there is one.
    pub fn oscli(&mut self) -> Result<Option<u16>, Failure> {
        let line = read_text(&self.board.memory, self.block()).to_ascii_uppercase();
        let line = line.trim_start_matches([' ', '*']);
        let line = line.strip_prefix('/').map_or(line.into(), |name| ["RUN ", name].concat());
        let mut words = line.split_ascii_whitespace();
        match (words.next(), words.next(), words.next().map(|address| u32::from_str_radix(address, 16))) {
            (None, ..) => Ok(None),
            (Some("DRIVE"), Some(drive @ ("0" | "2")), _) => {
                *self.side = (drive == "2").into();
                Ok(None)
            }
            (Some("RUN" | "R."), Some(name), _) => Ok(Some(self.load(name, None)?.exec as u16)),
            (Some("LOAD" | "L."), Some(name), address @ (None | Some(Ok(_)))) => {
                self.load(name, address.and_then(Result::ok).map(|address| address as u16)).map(|_| None)
            }
            _ => Err(Failure::Lacks(["the command *", &line].concat())),
        }
    }

    pub fn osfile(&mut self) -> Result<(), Failure> {
        let name = read_text(&self.board.memory, self.field(0));
        let name = name.split_ascii_whitespace().next().unwrap_or_default();
        let entry = match self.cpu.a {
            SAVE => Some(self.save(name)?),
            READ_INFO => self.look_up(name)?,
            LOAD => {
                let given = self.field(EXEC_ADDRESS) as u8 == 0;
                Some(self.load(name, given.then(|| self.field(LOAD_ADDRESS)))?)
            }
            other => return Err(Failure::Lacks(format!("OSFILE {other}"))),
        };
        self.cpu.a = entry.is_some().into();
        if let Some(entry) = entry {
            let fields = [entry.load, entry.exec, entry.length as u32, u32::from(entry.locked) * LOCKED_ATTRIBUTE];
            self.write(self.block().wrapping_add(LOAD_ADDRESS), fields.map(u32::to_le_bytes).as_flattened());
        }
        Ok(())
    }

    pub fn osargs(&mut self) -> Result<(), Failure> {
        if (self.cpu.a, self.cpu.y) != (0, 0) {
            return Err(Failure::Lacks("open files".into()));
        }
        self.cpu.a = DFS_NUMBER;
        Ok(())
    }

    pub fn osgbpb(&mut self) -> Result<(), Failure> {
        let answer = match self.cpu.a {
            READ_TITLE => {
                let disc = self.read_catalogue()?;
                let title = disc.title();
                [&[title.len() as u8], title.as_bytes(), &[disc.boot_option(), 0]].concat()
            }
            READ_DIRECTORY => vec![1, b'0' + self.drive(), 1, b'$'],
            _ => return Err(Failure::Lacks("open files".into())),
        };
        self.write(self.field(1), &answer);
        self.cpu.carry = false;
        Ok(())
    }

    /// OSWORD &7F. Its block is a drive, an address, a count of parameters, a command, the parameters and a result.
    pub fn disc_command(&mut self) -> Result<(), Failure> {
        let [drive, parameters, command, track, sector, count] = [0, 5, 6, 7, 8, 9].map(|at| self.field(at) as u8);
        let writing = match command & 0x3f {
            READ_SECTORS => false,
            WRITE_SECTORS => true,
            _ => return Err(Failure::Lacks(format!("the disc controller's command {command}"))),
        };
        self.scribble(false);
        let drive = if drive >= 0x80 { self.drive() } else { drive & 3 };
        let result =
            self.move_sectors(drive, track, sector.into()..usize::from(sector) + usize::from(count & 0x1f), writing);
        self.write(self.block().wrapping_add(7 + u16::from(parameters)), &[result.err().unwrap_or(0)]);
        Ok(())
    }

    fn move_sectors(&mut self, drive: u8, track: u8, sectors: Range<usize>, writing: bool) -> Result<(), u8> {
        let (mut address, first) = (self.field(1), usize::from(track) * SECTORS_PER_TRACK);
        if writing && self.board.drive.write_protected {
            return Err(WRITE_PROTECTED);
        }
        self.spend_time_on(first + sectors.start..first + sectors.end);
        let Board { drive: mechanism, memory, .. } = &mut *self.board;
        let disc = mechanism.disc.as_mut().filter(|_| drive & 1 == 0).ok_or(NOT_READY)?;
        for sector in sectors {
            let found = disc.sector_mut((drive / 2).into(), first + sector).filter(|_| sector < SECTORS_PER_TRACK);
            for byte in found.ok_or(SECTOR_NOT_FOUND)? {
                if writing {
                    *byte = read_byte(memory, address);
                } else {
                    memory.write(address, *byte);
                }
                address = address.wrapping_add(1);
            }
            mechanism.writes += u32::from(writing);
        }
        Ok(())
    }

    /// The DFS trusts its copy of the catalogue for as long as the motor runs.
    fn read_catalogue(&mut self) -> Result<&mut Side, Failure> {
        self.scribble(true);
        if !self.board.drive.is_spinning(self.time) {
            self.spend_time_on(CATALOGUE);
        }
        self.side()
    }

    fn side(&mut self) -> Result<&mut Side, Failure> {
        self.board.drive.disc.as_mut().and_then(|disc| disc.side_mut((*self.side).into())).ok_or(DRIVE_FAULT)
    }

    fn drive(&self) -> u8 {
        2 * *self.side
    }

    fn look_up(&mut self, name: &str) -> Result<Option<Entry>, Failure> {
        Ok(self.read_catalogue()?.find(on_this_drive(name)))
    }

    fn load(&mut self, name: &str, address: Option<u16>) -> Result<Entry, Failure> {
        let entry = self.look_up(name)?.ok_or(NOT_FOUND)?;
        let data = self.side()?.read(&entry.name).ok_or(DRIVE_FAULT)?.to_vec();
        self.write(address.unwrap_or(entry.load as u16), &data);
        self.spend_time_on(entry.sector..entry.end());
        Ok(entry)
    }

    fn save(&mut self, name: &str) -> Result<Entry, Failure> {
        let (start, name) = (self.field(SAVE_START), on_this_drive(name));
        let offsets = 0..self.field(SAVE_END).wrapping_sub(start);
        let data: Vec<u8> = offsets.map(|offset| read_byte(&self.board.memory, start.wrapping_add(offset))).collect();
        let [load, exec] =
            [LOAD_ADDRESS, EXEC_ADDRESS].map(|at| u32::from(self.field(at + 2)) << 16 | u32::from(self.field(at)));
        let protected = self.board.drive.write_protected;
        let disc = self.read_catalogue()?;
        if protected {
            return Err(READ_ONLY);
        }
        disc.write(name, load, exec, &data)?;
        let entry = disc.find(name).ok_or(NOT_FOUND)?;
        self.board.drive.writes += 1;
        self.spend_time_on(CATALOGUE);
        self.spend_time_on(entry.sector..entry.end());
        Ok(entry)
    }

    /// Spoils the memory that a real DFS uses, so that a program which counts on it fails here too.
    fn scribble(&mut self, names_file: bool) {
        let mut ranges = WORKSPACE.to_vec();
        if names_file {
            ranges.extend(FILE_WORKSPACE);
        }
        if self.board.model.hardware().dfs_uses_main_memory {
            ranges.extend_from_slice(if names_file { &MODEL_B_FILE_WORKSPACE } else { &[MODEL_B_WORKSPACE] });
        }
        for address in ranges.into_iter().flatten() {
            self.board.memory.write(address, SCRIBBLE);
        }
    }

    fn block(&self) -> u16 {
        u16::from_le_bytes([self.cpu.x, self.cpu.y])
    }

    fn field(&self, offset: u16) -> u16 {
        read_word(&self.board.memory, self.block().wrapping_add(offset))
    }

    fn write(&mut self, address: u16, bytes: &[u8]) {
        write_bytes(&mut self.board.memory, address, bytes);
    }
}

fn on_this_drive(name: &str) -> &str {
    name.strip_prefix(":0.").unwrap_or(name)
}
