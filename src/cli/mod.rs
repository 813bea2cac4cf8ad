//! The command line. No subcommand needs a display.

mod args;
mod files;
mod progress;
mod solve;
mod sweeps;

pub use args::{Arguments, Renderer, WindowArguments};

use crate::{files::FileError, game::Game, notation::NotationError};
use args::Command;
use clap::CommandFactory;
use std::{
    io::{self, BufWriter, Write},
    process::ExitCode,
};

/// How a command ended, as its exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    FoundFalse = 1,
    BadInput = 2,
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    Input(String),
    #[error(transparent)]
    File(#[from] FileError),
    #[error("the output can't be written: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    fn of(cause: impl ToString) -> Self {
        Self::Input(cause.to_string())
    }

    pub fn report(&self) {
        // There is nowhere left to report a failure to report.
        let _ = writeln!(io::stderr(), "nimlab: {self}");
    }
}

/// Parses `text`, and points at any mistake in it.
pub fn read<T>(text: &str, parse: impl FnOnce(&str) -> Result<T, NotationError>) -> Result<T, Failure> {
    parse(text).map_err(|error| Failure::Input(error.pointed(text)))
}

impl args::GameOption {
    pub fn game(&self) -> Result<Game, Failure> {
        read(self.game.as_deref().unwrap_or("nim"), crate::notation::parse_game)
    }
}

pub fn run(command: Command) -> Result<Status, Failure> {
    let out = &mut BufWriter::new(io::stdout().lock());
    let status = match command {
        Command::Solve(arguments) => solve::solve(&arguments, out),
        Command::Export(arguments) => files::export(&arguments),
        Command::Table(arguments) => sweeps::table(&arguments, out),
        Command::Plot(arguments) => sweeps::plot(&arguments),
        Command::Check(arguments) => sweeps::check(&arguments, out),
        Command::Period(arguments) => sweeps::period(&arguments, out),
        Command::Lessons(args::LessonsCommand::Check { dir }) => files::check_lessons(dir.as_deref(), out),
        Command::Worksheet(arguments) => files::worksheet(&arguments),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "nimlab", &mut script);
            out.write_all(&script).map(|()| Status::Done).map_err(Failure::from)
        }
    }?;
    match out.flush() {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(status),
    }
}

pub fn exit_code(result: Result<Status, Failure>) -> ExitCode {
    ExitCode::from(match result {
        Ok(status) => status,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => Status::Done,
        Err(failure) => {
            failure.report();
            Status::BadInput
        }
    } as u8)
}
