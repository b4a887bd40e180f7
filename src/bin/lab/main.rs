//! The workshop for the computer opponent: training, matches, benchmarks, calibration and puzzles.

mod accuracy;
mod arena;
mod balance;
mod baseline;
mod calibrate;
mod ladder;
mod player;
mod process;
mod puzzles;
mod stations;
mod super_ttt;

use clap::Parser;
use super_ttt::{bench, train};

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

#[derive(Parser)]
#[command(name = "cargo lab")]
enum Command {
    /// Review games of each level against itself, and print its mean accuracy
    Accuracy(accuracy::Settings),
    /// Play two engines against each other, and print the first one's score
    Arena(arena::Settings),
    /// Play each preset of a game between two levels, and print the starter's score
    Balance(balance::Settings),
    /// Speak the engine protocol as a baseline: plain UCT, or a careful player in Mine-tac-toe
    Baseline(baseline::Settings),
    /// Measure the speed of playouts and of the search, and of any engine beside them
    Bench(bench::Settings),
    /// Compare the winning chances that reviews show with the results of self-play
    Calibrate(calibrate::Settings),
    /// Play each level against the one below, and a child against the first
    Ladder(ladder::Settings),
    /// Mine puzzles from self-play, and print lines to add to the puzzle file
    Puzzles(puzzles::Settings),
    /// Play live games at random for `benches/relay.js`, which carries their messages
    Stations,
    /// Train a network for Super by self-play, on one core
    Train(train::Settings),
}

fn main() -> Outcome {
    match Command::parse() {
        Command::Accuracy(settings) => accuracy::run(&settings),
        Command::Arena(settings) => arena::run(&settings),
        Command::Balance(settings) => balance::run(&settings),
        Command::Baseline(settings) => baseline::run(&settings),
        Command::Bench(settings) => bench::run(&settings),
        Command::Calibrate(settings) => calibrate::run(&settings),
        Command::Ladder(settings) => ladder::run(&settings),
        Command::Puzzles(settings) => puzzles::run(&settings),
        Command::Stations => stations::run(),
        Command::Train(settings) => train::run(&settings),
    }
}
