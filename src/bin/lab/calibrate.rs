//! Do positions shown as 70% score 70%?

use super_tic_tac_toe::bot::{Bot, Limit};
use super_tic_tac_toe::review::Outlook;
use super_tic_tac_toe::review::game::nodes_per_position;
use super_tic_tac_toe::rng::Rng;

use crate::Outcome;
use crate::arena::opening;

#[derive(clap::Args)]
pub struct Settings {
    #[arg(long, default_value = "super")]
    setup: String,
    #[arg(long, default_value_t = 150)]
    games: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(settings: &Settings) -> Outcome {
    let (mut rng, mut bot) = (Rng::new(settings.seed), Bot::new(0));
    // Each unproven position's chances for the side to move, and what that side went on to score.
    let mut samples: Vec<(f64, f64)> = Vec::new();
    for _ in 0..settings.games {
        let (mut record, mut shown) = (
            opening(&settings.setup, 2 + rng.below(15), &mut rng)?,
            Vec::new(),
        );
        let (kind, limit) = (
            record.kind(),
            Limit::nodes(nodes_per_position(record.kind())),
        );
        while let Some(side) = record.position().status().turn() {
            let best = bot
                .best_of(record.position(), &record.position().legal(), limit)
                .ok_or("this game can't be analysed")?;
            if let Outlook::Chance(chance) = Outlook::of(kind, &best) {
                shown.push((side, f64::from(chance) / 1000.0));
            }
            record.play(best.mv)?;
        }
        let score = |side| {
            Outlook::of_result(record.position().status(), side)
                .map_or(0.5, |end| f64::from(end.percent()) / 100.0)
        };
        samples.extend(
            shown
                .into_iter()
                .map(|(side, chance)| (chance, score(side))),
        );
    }
    let mut error = 0.0;
    for tenth in 0..10 {
        let band: Vec<_> = samples
            .iter()
            .filter(|(chance, _)| (chance * 10.0) as u32 == tenth)
            .collect();
        let (shown, scored) = band.iter().fold((0.0, 0.0), |sum, sample| {
            (sum.0 + sample.0, sum.1 + sample.1)
        });
        let size = band.len().max(1) as f64;
        println!(
            "{:5} positions: shown {:.0}%, scored {:.0}%",
            band.len(),
            100.0 * shown / size,
            100.0 * scored / size
        );
        error += f64::abs(shown - scored) / samples.len() as f64;
    }
    let squared_error = |factor: f64| -> f64 {
        samples
            .iter()
            .map(|(chance, score)| {
                (1.0 / (1.0 + (1.0 / chance - 1.0).powf(factor)) - score).powi(2)
            })
            .sum()
    };
    let factors = (2..=60).map(|step| f64::from(step) / 20.0);
    let factor = factors
        .min_by(|a, b| squared_error(*a).total_cmp(&squared_error(*b)))
        .unwrap_or(1.0);
    println!(
        "mean error {:.1} points over {} positions; best further factor {factor}",
        100.0 * error,
        samples.len()
    );
    Ok(())
}
