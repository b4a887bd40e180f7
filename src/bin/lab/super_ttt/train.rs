use std::path::PathBuf;

use super_tic_tac_toe::games::super_ttt::Closed;
use super_tic_tac_toe::games::super_ttt::training::{self, Weights};

use crate::Outcome;

#[derive(clap::Args)]
pub struct Settings {
    /// The rule to train for
    #[arg(value_parser = ["any", "next"])]
    closed: String,
    /// The weights file to write after each generation
    out: PathBuf,
    /// A weights file to start from
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value_t = 100)]
    generations: usize,
    /// Games in each generation
    #[arg(long, default_value_t = 5000)]
    games: usize,
    /// Positions searched for each move
    #[arg(long, default_value_t = 1200)]
    nodes: u64,
}

fn read(path: &PathBuf) -> Outcome<Weights> {
    let bytes =
        std::fs::read(path).map_err(|error| format!("can't read {}: {error}", path.display()))?;
    Ok(bytes
        .try_into()
        .map_err(|_| format!("{} is not a weights file", path.display()))?)
}

pub fn run(settings: &Settings) -> Outcome {
    let plan = training::Settings {
        seed: settings.seed,
        generations: settings.generations,
        games: settings.games,
        nodes: settings.nodes,
    };
    let closed = if settings.closed == "any" {
        Closed::Any
    } else {
        Closed::Next
    };
    let start = settings.from.as_ref().map(read).transpose()?;
    let mut written = Ok(());
    let report = |generation, error: f32, weights: &Weights| {
        written = std::fs::write(&settings.out, weights);
        let warning = if written.is_ok() { "" } else { ", not saved" };
        println!("generation {generation}: error {error:.4}{warning}");
    };
    training::train(closed, plan, start.as_ref(), report);
    Ok(written?)
}
