//! Does the review's accuracy rise with the level?

use super_tic_tac_toe::bot::Level;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::{Kind, Setup};
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::review::game::Report;
use super_tic_tac_toe::rng::Rng;
use super_tic_tac_toe::session::Session;

use crate::Outcome;
use crate::player::{Player, finish};

#[derive(clap::Args)]
pub struct Settings {
    #[arg(long, default_value = Kind::MAIN.name())]
    setup: String,
    /// Games of each level against itself
    #[arg(long, default_value_t = 10)]
    games: u32,
    /// The most positions that a move may visit
    #[arg(long, default_value_t = 300_000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(settings: &Settings) -> Outcome {
    let mut rng = Rng::new(settings.seed);
    for level in Level::all() {
        let mut figures = Vec::new();
        for _ in 0..settings.games {
            let start = Record::new(Setup::read(&settings.setup, rng.next_u64())?);
            let game = finish(
                start,
                [Player::Computer(level); 2],
                settings.nodes,
                &mut rng,
            )?;
            let report = Report::of(Session::new(game, 0)).ok_or("the game has no moves")?;
            figures.extend(
                Side::BOTH
                    .into_iter()
                    .filter_map(|side| report.accuracy(side)),
            );
        }
        let mean = f64::from(figures.iter().sum::<u32>()) / figures.len() as f64;
        println!("level {level}: {mean:.0}%, over {} figures", figures.len());
    }
    Ok(())
}
