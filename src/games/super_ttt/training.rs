//! Learning by self-play: play games with the network, fit it to what the search found, repeat.

use std::collections::VecDeque;

use super::model::{Model, Sample, sigmoid};
use super::network::{FILE_BYTES, Network};
use super::tree::{SuperTree, keenness};
use super::{Closed, Position, Setup, Tiebreak, Variant};
use crate::game::{Rules, Side};
use crate::rng::Rng;
use crate::search::{LOGIT, Limit, Misjudgement, Search, Table, Tree};

/// How many of the latest positions are kept to learn from.
const WINDOW: usize = 10_000_000;
/// How many samples are drawn for each new position.
const REUSE: usize = 8;
const BATCH: usize = 1024;
/// How much of a position's target comes from later in the game, not from its own search.
const HINDSIGHT: f32 = 0.7;
const RANDOM_MOVE_SHARE: f32 = 0.04;

#[derive(Clone, Copy)]
pub struct Settings {
    pub seed: u64,
    pub generations: usize,
    pub games: usize,
    pub nodes: u64,
}

pub type Weights = [u8; FILE_BYTES];

/// How one generation is run.
struct Schedule {
    /// The share of the full search that each move gets.
    effort: f32,
    /// How many of the oldest samples are dropped.
    stale: usize,
    rate: f32,
}

impl Schedule {
    /// A young network gains little from a deep search, and its games are soon not worth keeping.
    fn new(is_young: bool, progress: f32, samples: usize) -> Schedule {
        if is_young {
            Schedule {
                effort: (0.1 + 1.8 * progress).min(1.0),
                stale: samples / 32,
                rate: 0.001_5,
            }
        } else {
            Schedule {
                effort: 1.0,
                stale: 0,
                rate: 0.000_7,
            }
        }
    }
}

/// One move of self-play.
struct Step {
    position: Position,
    /// The share of a win that the search expected.
    searched: f32,
    played_best: bool,
}

/// Trains the network for one `closed` rule, from `start` or from nothing. After each generation
/// `report` gets its number, the root of the mean squared error, and the weights.
pub fn train(
    closed: Closed,
    settings: Settings,
    start: Option<&Weights>,
    mut report: impl FnMut(usize, f32, &Weights),
) {
    let mut rng = Rng::new(settings.seed ^ closed as u64);
    let mut model = start.map_or_else(|| Model::new(&mut rng), Model::from_file);
    let mut samples = VecDeque::new();
    for generation in 1..=settings.generations {
        let progress = generation as f32 / settings.generations as f32;
        let network = Network::read(&model.file());
        let before = samples.len();
        let Schedule {
            effort,
            stale,
            rate,
        } = Schedule::new(start.is_none(), progress, before);
        let nodes = (settings.nodes as f32 * effort) as u64;
        samples.extend(play_many(closed, &network, nodes, settings.games, &mut rng));
        let batches = ((samples.len() - before) * REUSE).div_ceil(BATCH);
        samples.drain(..samples.len().saturating_sub(WINDOW).max(stale));
        let mut squared_error = 0.0;
        for _ in 0..batches {
            for _ in 0..BATCH {
                let sample = &samples[rng.below(samples.len())];
                squared_error += f64::from(model.learn(sample));
            }
            model.step(rate * (1.0 - progress) + 0.000_05);
        }
        let error = (squared_error / (batches * BATCH) as f64).sqrt();
        report(generation, error as f32, &model.file());
    }
}

/// Of the presets only one has that tiebreak, and it is under `closed=any`.
fn most_boards_share(closed: Closed) -> f32 {
    match closed {
        Closed::Next => 0.15,
        Closed::Any => 0.4,
    }
}

fn play_many(
    closed: Closed,
    network: &Network,
    nodes: u64,
    games: usize,
    rng: &mut Rng,
) -> Vec<Sample> {
    let mut table = Table::new(1 << 18);
    let mut samples = Vec::new();
    for _ in 0..games {
        let tiebreak = if rng.unit() < most_boards_share(closed) {
            Tiebreak::Boards
        } else {
            Tiebreak::Draw
        };
        let setup = Setup {
            variant: Variant { closed, tiebreak },
            ..Setup::default()
        };
        samples.extend(play(setup, network, nodes, &mut table, rng));
    }
    samples
}

fn play(
    setup: Setup,
    network: &Network,
    nodes: u64,
    table: &mut Table,
    rng: &mut Rng,
) -> Vec<Sample> {
    let mut position = Position::new(setup);
    let salt = rng.next_u64();
    let opening = rng.below(9);
    let keen = rng.pick(&Side::BOTH);
    let mut steps = Vec::new();
    let last_score = loop {
        let legal = position.legal();
        let tree = SuperTree::new(position, network, keen);
        // The search never asks the network about such a position.
        if let Some(score) = tree.settled() {
            break score;
        }
        let mut search = Search::new(tree, table, Limit::nodes(nodes), salt, Misjudgement::NONE);
        let Some(best) = search.best(&legal) else {
            break 0;
        };
        let explores = steps.len() < opening || rng.unit() < RANDOM_MOVE_SHARE;
        let mv = rng.pick(&legal).filter(|_| explores).unwrap_or(best.mv);
        steps.push(Step {
            position,
            searched: sigmoid(best.score as f32 / LOGIT),
            played_best: mv == best.mv,
        });
        position.apply(mv);
    };
    let mut target = sigmoid(last_score as f32 / LOGIT);
    let mut samples = Vec::new();
    for step in steps.into_iter().rev() {
        target = if step.played_best {
            HINDSIGHT * (1.0 - target) + (1.0 - HINDSIGHT) * step.searched
        } else {
            step.searched
        };
        samples.push(Sample {
            position: step.position,
            keenness: keenness(step.position.mover, keen),
            target,
        });
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::*;

    fn weights(seed: u64) -> Vec<u8> {
        let settings = Settings {
            seed,
            generations: 2,
            games: 10,
            nodes: 100,
        };
        let mut weights = Vec::new();
        train(Closed::Any, settings, None, |_, _, file| {
            weights = file.to_vec()
        });
        weights
    }

    #[test]
    fn training_follows_its_seed() {
        assert!(weights(1) == weights(1));
        assert!(weights(1) != weights(2));
    }
}
