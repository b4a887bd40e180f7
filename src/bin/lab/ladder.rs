//! How far apart are the levels?

use super_tic_tac_toe::bot::Level;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::Kind;
use super_tic_tac_toe::rng::{Rng, mix};

use crate::Outcome;
use crate::arena::{interval, opening};
use crate::player::{Player, score};

#[derive(clap::Args)]
pub struct Settings {
    /// The levels to measure. Level 1 is played by a child, whose score is printed
    #[arg(default_values = ["1", "2", "3", "4", "5", "6", "7", "8"])]
    levels: Vec<Level>,
    #[arg(long, default_value = Kind::MAIN.name())]
    setup: String,
    #[arg(long, default_value_t = 200)]
    games: u32,
    /// The most positions that a move may visit. The default takes about a tenth of a second
    #[arg(long, default_value_t = 300_000)]
    nodes: u64,
    /// Random moves before the players take over
    #[arg(long, default_value_t = 2)]
    opening: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// The first player's mean score. Each opening is played from both sides.
fn measure(players: [Player; 2], settings: &Settings) -> Outcome<f64> {
    let mut chance = Rng::new(settings.seed);
    let mut points = 0.0;
    for game in 0..settings.games {
        let mut rng = Rng::new(mix(settings.seed) ^ u64::from(game / 2));
        let start = opening(&settings.setup, settings.opening, &mut rng)?;
        let side = Side::BOTH[game as usize % 2];
        points += score(start, side, players, settings.nodes, &mut chance)?;
    }
    Ok(points / f64::from(settings.games.max(1)))
}

pub fn run(settings: &Settings) -> Outcome {
    for &level in &settings.levels {
        let computer = Player::Computer(level);
        let (title, players) = match level.below() {
            Some(below) => (
                format!("level {level} against {below}"),
                [computer, Player::Computer(below)],
            ),
            None => (
                format!("a child against {level}"),
                [Player::Child, computer],
            ),
        };
        let score = measure(players, settings)?;
        let [low, high] = interval(score, settings.games.into()).map(|bound| 100.0 * bound);
        println!("{title}: {:.1}% ({low:.0} to {high:.0})", 100.0 * score);
    }
    Ok(())
}
