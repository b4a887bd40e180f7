//! Does a preset favour the player who starts?

use super_tic_tac_toe::games::{Kind, Setup};
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::rng::Rng;

use crate::Outcome;
use crate::arena::interval;
use crate::player::{Player, score};

#[derive(clap::Args)]
pub struct Settings {
    #[arg(long, default_value = Kind::MAIN.name())]
    game: String,
    /// The level of the player who starts
    #[arg(long, default_value = "5")]
    starter: String,
    /// The level of the other
    #[arg(long, default_value = "5")]
    second: String,
    #[arg(long, default_value_t = 400)]
    games: u32,
    /// The most positions that a move may visit
    #[arg(long, default_value_t = 20_000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(settings: &Settings) -> Outcome {
    let kind: Kind = settings.game.parse()?;
    let levels = [settings.starter.parse()?, settings.second.parse()?];
    let players = levels.map(Player::Computer);
    let mut rng = Rng::new(settings.seed);
    for options in kind.presets() {
        let mut points = 0.0;
        for _ in 0..settings.games {
            let setup = Setup::read(&format!("{kind} {options}"), rng.next_u64())?;
            let side = setup.first();
            points += score(Record::new(setup), side, players, settings.nodes, &mut rng)?;
        }
        let games = f64::from(settings.games);
        let [low, high] = interval(points / games, games).map(|bound| 100.0 * bound);
        let score = 100.0 * points / games;
        println!("{kind} {options}: the starter scores {score:.0}% ({low:.0} to {high:.0})");
    }
    Ok(())
}
