//! Learning Super by self-play: play games with the network, fit it to what the search found, repeat.

use std::collections::VecDeque;

use super::model::{Model, Sample, sigmoid};
use super::network::{FILE_BYTES, Network};
use super::tree::SuperTree;
use super::{Closed, Position, Setup, Tiebreak};
use crate::game::{Rules, Side, Status};
use crate::rng::Rng;
use crate::search::{LOGIT, Limit, Search, Table};

/// How many of the latest positions are kept to learn from.
const WINDOW: usize = 3_000_000;
/// How many samples are drawn for each new position.
const REUSE: usize = 10;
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
        let (network, before) = (Network::read(&model.file()), samples.len());
        // A young network gains little from a deep search, and its games are soon not worth keeping.
        let (effort, stale, rate) = match start {
            None => ((0.1 + 1.8 * progress).min(1.0), before / 16, 0.002),
            Some(_) => (1.0, 0, 0.000_7),
        };
        let (network, nodes) = (&network, (settings.nodes as f32 * effort) as u64);
        std::thread::scope(|scope| {
            let halves = [rng.next_u64(), rng.next_u64()].map(|seed| {
                scope.spawn(move || play_many(closed, network, nodes, settings.games / 2, seed))
            });
            samples.extend(halves.into_iter().flat_map(|half| {
                half.join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            }));
        });
        let batches = ((samples.len() - before) * REUSE).div_ceil(BATCH);
        samples.drain(..samples.len().saturating_sub(WINDOW).max(stale));
        let mut squared_error = 0.0;
        for _ in 0..batches {
            for _ in 0..BATCH {
                squared_error +=
                    f64::from(model.learn(&samples[rng.below(samples.len())], rng.below(8)));
            }
            model.step(rate * (1.0 - progress) + 0.000_05);
        }
        report(
            generation,
            (squared_error / (batches * BATCH) as f64).sqrt() as f32,
            &model.file(),
        );
    }
}

fn play_many(
    closed: Closed,
    network: &Network,
    nodes: u64,
    games: usize,
    seed: u64,
) -> Vec<Sample> {
    let (mut rng, mut table) = (Rng::new(seed), Table::new(1 << 18));
    let one = |_| {
        let tiebreak = [Tiebreak::Draw, Tiebreak::Draw, Tiebreak::Boards][rng.below(3)];
        play(
            Setup {
                closed,
                tiebreak,
                first: Side::A,
            },
            network,
            nodes,
            &mut table,
            &mut rng,
        )
    };
    (0..games).flat_map(one).collect()
}

fn play(
    setup: Setup,
    network: &Network,
    nodes: u64,
    table: &mut Table,
    rng: &mut Rng,
) -> Vec<Sample> {
    let (mut position, salt, opening) = (Position::new(setup), rng.next_u64(), rng.below(9));
    let mut steps = Vec::new();
    loop {
        let legal = position.legal();
        let mut search = Search::new(
            SuperTree::new(position, network),
            table,
            Limit::nodes(nodes),
            salt,
            0,
        );
        let Some(best) = search.best(&legal) else {
            break;
        };
        let explores = steps.len() < opening || rng.unit() < RANDOM_MOVE_SHARE;
        let mv = rng.pick(&legal).filter(|_| explores).unwrap_or(best.mv);
        steps.push((position, sigmoid(best.score as f32 / LOGIT), mv == best.mv));
        position.apply(mv);
    }
    let mut target = match position.status {
        Status::Win(side) => f32::from(side == position.mover),
        _ => 0.5,
    };
    let with_hindsight = |(position, searched, played_best): (Position, f32, bool)| {
        target = if played_best {
            HINDSIGHT * (1.0 - target) + (1.0 - HINDSIGHT) * searched
        } else {
            searched
        };
        (position, target)
    };
    steps.into_iter().rev().map(with_hindsight).collect()
}
