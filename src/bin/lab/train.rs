use std::path::PathBuf;

use super_tic_tac_toe::bot::lab::train;
use super_tic_tac_toe::games::super_ttt::Closed;

use crate::Outcome;

#[derive(clap::Args)]
pub struct Settings {
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value_t = 50)]
    generations: usize,
    /// Games in each generation
    #[arg(long, default_value_t = 2000)]
    games: usize,
    /// Positions searched for each move
    #[arg(long, default_value_t = 2500)]
    nodes: u64,
    /// The folder for the two weights files
    #[arg(long, default_value = "src/bot/super_ttt/weights")]
    out: PathBuf,
}

pub fn run(settings: &Settings) -> Outcome {
    let Settings { seed, generations, games, nodes, ref out } = *settings;
    let train_one = |closed, name: &str| {
        let mut weights = Vec::new();
        train::train(closed, train::Settings { seed, generations, games, nodes }, |generation, error, file| {
            println!("closed={name} generation {generation}: error {error:.4}");
            weights = file.to_vec();
        });
        std::fs::write(out.join(format!("{name}.bin")), weights)
    };
    std::fs::create_dir_all(out)?;
    std::thread::scope(|scope| {
        let next = scope.spawn(|| train_one(Closed::Next, "next"));
        train_one(Closed::Any, "any")?;
        Ok(next.join().map_err(|_| "training failed")??)
    })
}
