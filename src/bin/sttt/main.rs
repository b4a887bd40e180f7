//! The terminal program.

mod draw;
mod engine;
mod inbox;
mod input;
mod play;
mod review;
mod show;
mod source;

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufReader, ErrorKind, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::{Parser, Subcommand};
use super_tic_tac_toe::bot::{Bot, Candidate, Level, Limit};
use super_tic_tac_toe::games::{Kind, Position};

use crate::source::Source;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

#[derive(Parser)]
#[command(name = "sttt", version, about = about())]
struct Arguments {
    /// With no command, a game of Super starts
    #[command(subcommand)]
    command: Option<Command>,
    /// Draw with plain ASCII instead of emoji
    #[arg(long, global = true)]
    ascii: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game: two people, or one against the computer
    Play(play::Settings),
    /// Read a record, a link or another program's notation, and print its board
    Show {
        #[command(flatten)]
        source: Source,
        /// Write a picture in SVG instead, with the names and the result
        #[arg(long)]
        svg: bool,
    },
    /// Print a game's winning chances, turning points and accuracy
    Review(Source),
    /// Speak the engine protocol on standard input and output
    Engine,
}

fn about() -> String {
    let titles = list_games(|kind| kind.title().to_string(), "and");
    format!("{titles} in the terminal")
}

/// Every game by `name`, as in `a, b or c`.
fn list_games(name: fn(Kind) -> String, conjunction: &str) -> String {
    let names: Vec<_> = Kind::ALL.iter().copied().map(name).collect();
    match names.as_slice() {
        [others @ .., last] if !others.is_empty() => {
            format!("{} {conjunction} {last}", others.join(", "))
        }
        _ => names.concat(),
    }
}

fn entropy() -> u64 {
    RandomState::new().hash_one(())
}

/// Searches for at most so long, leaving a little of it for the answer.
fn think(
    bot: &mut Bot,
    position: &Position,
    level: Level,
    time: Duration,
    is_interrupted: &dyn Fn() -> bool,
) -> Option<Candidate> {
    let start = Instant::now();
    let reserve = Duration::from_millis(1) + (time / 50).min(Duration::from_millis(20));
    let time = time.saturating_sub(reserve);
    let limit = Limit {
        out_of_time: &|| start.elapsed() >= time || is_interrupted(),
        ..Limit::nodes(u64::MAX)
    };
    bot.choose(position, level, limit)
}

fn is_closed_pipe(error: &(dyn Error + 'static)) -> bool {
    let error = error.downcast_ref::<io::Error>();
    error.is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

fn main() -> ExitCode {
    let Arguments { command, ascii } = Arguments::parse();
    let input = &mut BufReader::new(io::stdin());
    let output = &mut io::stdout().lock();
    let outcome = match command.unwrap_or(Command::Play(play::Settings::default())) {
        Command::Play(settings) => play::run(&settings, ascii, input, output),
        Command::Show { source, svg: true } => show::run_as_svg(&source, input, output),
        Command::Show { source, .. } => show::run(&source, ascii, input, output),
        Command::Review(source) => review::run(&source, input, output),
        Command::Engine => engine::run(output),
    };
    match outcome {
        Err(error) if !is_closed_pipe(error.as_ref()) => {
            // `eprintln!` would panic where standard error is closed too.
            writeln!(io::stderr(), "sttt: {error}").ok();
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
