//! The command line: a thin layer over the same calls that the page makes.

mod arguments;
mod collection;
mod convert;
mod export;
mod input;
mod inspect;
mod output;
mod pack;
mod pictures;
mod play;
mod save_disc;
mod solve;
mod test;
mod writing;

use crate::share::link::Link;
use anyhow::Result;
use arguments::{Arguments, Job};
use clap::{CommandFactory, Parser};
use std::process::ExitCode;

/// Runs the command that this process was given.
pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    writing::set_forced(arguments.force);
    match run(arguments.command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if output::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::warn(&format!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn run(command: Job) -> Result<()> {
    match command {
        Job::Pack(arguments) if arguments.collection => collection::run(&arguments),
        Job::Pack(arguments) => pack::run(&arguments),
        Job::Play(arguments) => play::run(&arguments),
        Job::Inspect(arguments) => inspect::run(&arguments),
        Job::Pictures(arguments) => pictures::run(&arguments),
        Job::Convert(arguments) => convert::run(&arguments),
        Job::Solve(arguments) => solve::run(&arguments),
        Job::Test(arguments) => test::run(&arguments),
        Job::Link(arguments) => {
            let disc = export::Shared::read(&arguments.game, &arguments.build)?.link_disc;
            output::line(&Link::new(&disc).url(&arguments.base))
        }
        Job::Export(arguments) => export::run(&arguments),
        Job::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "beebsaga", &mut script);
            output::line(&String::from_utf8(script)?)
        }
    }
}
