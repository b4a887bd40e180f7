//! Matches. Each random opening is played twice, with the engines changing sides.

use super_tic_tac_toe::game::{Side, Status};
use super_tic_tac_toe::games::{Kind, Setup};
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::rng::{Rng, mix};

use crate::Outcome;
use crate::process::Engine;

#[derive(clap::Args)]
pub struct Settings {
    /// An engine's command. Protocol commands may follow semicolons: "sttt engine; level 3"
    first: String,
    second: String,
    #[arg(long, default_value = Kind::MAIN.name())]
    setup: String,
    #[arg(long, default_value_t = 200)]
    games: u32,
    /// The time for each move
    #[arg(long, default_value_t = 100)]
    ms: u32,
    /// Random moves before the engines take over
    #[arg(long, default_value_t = 2)]
    opening: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// A game with so many random moves, none of which ends it.
pub fn opening(setup: &str, moves: usize, rng: &mut Rng) -> Outcome<Record> {
    let mut record = Record::new(Setup::read(setup, rng.next_u64())?);
    for _ in 0..moves {
        let mut legal = record.position().legal();
        legal.retain(|&mv| {
            record
                .position()
                .after(mv)
                .is_ok_and(|next| !next.status().is_over())
        });
        record.play(rng.pick(&legal).ok_or("the opening is too long")?)?;
    }
    Ok(record)
}

/// Wilson's 95% interval. Counting draws as half wins makes it a little wider than it need be.
pub fn interval(score: f64, games: f64) -> [f64; 2] {
    let z2 = 1.96 * 1.96 / games;
    let reach = (z2 * score * (1.0 - score) + z2 * z2 / 4.0).sqrt();
    [-reach, reach].map(|reach| (score + z2 / 2.0 + reach) / (1.0 + z2))
}

/// Plays a game to its end, with the first engine on `side`.
fn play(
    engines: &mut [Engine; 2],
    mut record: Record,
    side: Side,
    milliseconds: u32,
) -> Outcome<Status> {
    for engine in engines.iter_mut() {
        engine.tell(&format!("game {}", record.setup()))?;
    }
    while let Some(turn) = record.position().status().turn() {
        let mv = engines[usize::from(turn != side)].best_move(&record, milliseconds)?;
        if let Err(why) = record.play(mv) {
            let link = record.fragment();
            return Err(format!("an engine's move is illegal at {link}: {why}").into());
        }
    }
    Ok(record.position().status())
}

pub fn run(settings: &Settings) -> Outcome {
    let mut engines = [
        Engine::start(&settings.first)?,
        Engine::start(&settings.second)?,
    ];
    let mut wins = 0;
    let mut draws = 0;
    let mut losses = 0;
    for game in 0..settings.games {
        let mut rng = Rng::new(mix(settings.seed) ^ u64::from(game / 2));
        let start = opening(&settings.setup, settings.opening, &mut rng)?;
        let side = Side::BOTH[game as usize % 2];
        match play(&mut engines, start, side, settings.ms)? {
            Status::Win(winner) if winner == side => wins += 1,
            Status::Win(_) => losses += 1,
            _ => draws += 1,
        }
        eprint!("\r+{wins} ={draws} -{losses}");
    }
    let games = f64::from(settings.games.max(1));
    let score = (f64::from(wins) + f64::from(draws) / 2.0) / games;
    let [low, high] = interval(score, games).map(|bound| 100.0 * bound);
    eprintln!();
    println!(
        "{}: {:.1}% (95% interval {low:.1} to {high:.1}), +{wins} ={draws} -{losses}",
        settings.setup,
        100.0 * score
    );
    for (engine, command) in engines.iter().zip([&settings.first, &settings.second]) {
        let effort = engine.effort;
        let seconds = effort.time.as_secs_f64();
        let each = 1000.0 * seconds / f64::from(effort.moves.max(1));
        let speed = effort.nodes as f64 / seconds;
        println!("  {command}: {each:.0} ms a move, {speed:.0} nodes a second");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_matches_a_worked_example() {
        let [low, high] = interval(0.75, 200.0);
        assert!((low - 0.6857).abs() < 1e-3, "{low}");
        assert!((high - 0.8049).abs() < 1e-3, "{high}");
    }
}
