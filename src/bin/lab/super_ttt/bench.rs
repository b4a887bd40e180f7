//! Speed, as ratios within one run.

use std::hint::black_box;
use std::time::Instant;

use super_tic_tac_toe::bot::{Bot, Limit, play_out};
use super_tic_tac_toe::games::Position;
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::rng::Rng;

use crate::Outcome;
use crate::process::Engine;

const SETUP: &str = "super closed=any";
const PLAYOUTS: u32 = 2_000_000;

#[derive(clap::Args)]
pub struct Settings {
    /// Engines to time on the empty board. Each must report `info nodes N`
    engines: Vec<String>,
    /// Only search these positions, given as link fragments, and print the nodes and milliseconds
    /// of each
    #[arg(long)]
    search: Vec<String>,
    /// The positions to visit in each search
    #[arg(long, default_value_t = 5_000_000)]
    nodes: u64,
}

struct Timing {
    nodes: u64,
    seconds: f64,
}

fn search(position: &Position, nodes: u64) -> Timing {
    let mut bot = Bot::new(1);
    let start = Instant::now();
    bot.best_of(position, &position.legal(), Limit::nodes(nodes));
    Timing {
        nodes: bot.nodes(),
        seconds: start.elapsed().as_secs_f64(),
    }
}

pub fn run(settings: &Settings) -> Outcome {
    for fragment in &settings.search {
        let record = Record::from_fragment(fragment, 0)?;
        let Timing { nodes, seconds } = search(record.position(), settings.nodes);
        println!("{nodes} {}", seconds * 1000.0);
    }
    if !settings.search.is_empty() {
        return Ok(());
    }
    let record = Record::new(SETUP.parse()?);

    let mut rng = Rng::new(1);
    let start = Instant::now();
    for _ in 0..PLAYOUTS {
        black_box(play_out(black_box(record.position()), &mut rng));
    }
    let playouts = f64::from(PLAYOUTS) / start.elapsed().as_secs_f64();
    println!("random playouts: {playouts:.0} a second");
    for command in &settings.engines {
        let mut engine = Engine::start(command)?;
        engine.tell(&format!("game {}", record.setup()))?;
        // The first move pays for the engine's start.
        engine.best_move(&record, 10)?;
        engine.effort = Default::default();
        engine.best_move(&record, 2000)?;
        let speed = engine.effort.nodes as f64 / engine.effort.time.as_secs_f64();
        println!(
            "{command}: {speed:.0} nodes a second; the playouts are {:.1} times as fast",
            playouts / speed
        );
    }
    let Timing { nodes, seconds } = search(record.position(), settings.nodes);
    println!("search: {:.0} nodes a second", nodes as f64 / seconds);
    let start = Instant::now();
    println!(
        "perft 8: {} in {:.2} s",
        record.position().perft(8),
        start.elapsed().as_secs_f64()
    );
    Ok(())
}
