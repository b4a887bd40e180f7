//! Do positions shown as 70% score 70%?

use super_tic_tac_toe::bot::{Bot, Limit};
use super_tic_tac_toe::games::Kind;
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::review::Outlook;
use super_tic_tac_toe::review::game::nodes_per_position;
use super_tic_tac_toe::rng::Rng;

use crate::Outcome;
use crate::arena::opening;

#[derive(clap::Args)]
pub struct Settings {
    #[arg(long, default_value = Kind::MAIN.name())]
    setup: String,
    #[arg(long, default_value_t = 150)]
    games: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// An unproven position's chances for the side to move, and what that side went on to score.
struct Sample {
    shown: f64,
    scored: f64,
}

fn play(bot: &mut Bot, mut record: Record) -> Outcome<Vec<Sample>> {
    let kind = record.kind();
    let limit = Limit::nodes(nodes_per_position(kind));
    let mut chances = Vec::new();
    while let Some(side) = record.position().status().turn() {
        let best = bot.best_of(record.position(), &record.position().legal(), limit);
        let best = best.ok_or("this game can't be analysed")?;
        if let Outlook::Chance(chance) = Outlook::of(kind, &best) {
            chances.push((side, chance));
        }
        record.play(best.mv)?;
    }
    let sample = |(side, chance)| {
        let result = Outlook::of_result(record.position().status(), side);
        Sample {
            shown: f64::from(chance) / 1000.0,
            scored: result.map_or(0.5, |result| f64::from(result.percent()) / 100.0),
        }
    };
    Ok(chances.into_iter().map(sample).collect())
}

/// What the game's confidence should be multiplied by, to fit these results best.
fn best_factor(samples: &[Sample]) -> f64 {
    let squared_error = |factor: f64| -> f64 {
        let adjusted = |chance: f64| 1.0 / (1.0 + (1.0 / chance - 1.0).powf(factor));
        let error = |sample: &Sample| (adjusted(sample.shown) - sample.scored).powi(2);
        samples.iter().map(error).sum()
    };
    let factors = (2..=60).map(|step| f64::from(step) / 20.0);
    factors
        .min_by(|a, b| squared_error(*a).total_cmp(&squared_error(*b)))
        .unwrap_or(1.0)
}

pub fn run(settings: &Settings) -> Outcome {
    let mut rng = Rng::new(settings.seed);
    let mut bot = Bot::new(0);
    let mut samples = Vec::new();
    for _ in 0..settings.games {
        let start = opening(&settings.setup, 2 + rng.below(15), &mut rng)?;
        samples.extend(play(&mut bot, start)?);
    }
    let mut error = 0.0;
    for tenth in 0..10 {
        let mut count = 0;
        let mut shown = 0.0;
        let mut scored = 0.0;
        for sample in &samples {
            if (sample.shown * 10.0) as u32 == tenth {
                count += 1;
                shown += sample.shown;
                scored += sample.scored;
            }
        }
        let size = f64::from(count.max(1));
        println!(
            "{count:5} positions: shown {:.0}%, scored {:.0}%",
            100.0 * shown / size,
            100.0 * scored / size
        );
        error += f64::abs(shown - scored) / samples.len() as f64;
    }
    println!(
        "mean error {:.1} points over {} positions; best further factor {}",
        100.0 * error,
        samples.len(),
        best_factor(&samples)
    );
    Ok(())
}
