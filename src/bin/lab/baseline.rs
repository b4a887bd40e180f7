//! The baseline players, behind as much of the engine protocol as a match needs.

use std::time::{Duration, Instant};

use super_tic_tac_toe::bot::{EXPLORATION, Limit, baseline};
use super_tic_tac_toe::games::{Illegal, Setup};
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::rng::Rng;

use crate::Outcome;

#[derive(clap::Args)]
pub struct Settings {
    /// Make this many playouts for each move, however long they take
    #[arg(long)]
    playouts: Option<u64>,
    #[arg(long, default_value_t = EXPLORATION)]
    exploration: f32,
}

pub fn run(settings: &Settings) -> Outcome {
    let mut record = Record::new(Setup::default());
    let mut rng = Rng::new(1);
    for line in std::io::stdin().lines() {
        let line = line?;
        match line.split_once(' ').unwrap_or((&line, "")) {
            ("game", setup) => record = Record::new(Setup::read(setup, 0)?),
            ("position", moves) => {
                record = Record::replay(record.setup().clone(), moves.split_whitespace())?
            }
            ("go", milliseconds) => {
                let deadline = Instant::now() + Duration::from_millis(milliseconds.parse()?);
                let timed = Limit {
                    out_of_time: &|| Instant::now() >= deadline,
                    ..Limit::nodes(u64::MAX)
                };
                let limit = settings.playouts.map_or(timed, Limit::nodes);
                let (mv, playouts) =
                    baseline(record.position(), limit, settings.exploration, &mut rng)
                        .ok_or(Illegal::GameOver)?;
                println!(
                    "info nodes {playouts}\nbestmove {}",
                    record.kind().write_move(mv)
                );
            }
            ("quit", _) => break,
            _ => println!("error a baseline knows only game, position, go and quit"),
        }
    }
    Ok(())
}
