//! Mining forced wins from games between middling levels.

use std::collections::HashSet;

use super_tic_tac_toe::bot::{Bot, Level, Limit};
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::{Position, super_ttt};
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::review::puzzle::LONGEST;
use super_tic_tac_toe::rng::{Rng, hash};

use crate::Outcome;
use crate::arena::opening;

#[derive(clap::Args)]
pub struct Settings {
    /// Puzzles for each length under each of the two rules
    #[arg(long, default_value_t = 120)]
    each: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// How many of a game's last positions are searched for a puzzle.
const LAST_PLIES: usize = 16;

/// Puzzles are sorted by these fields, in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Puzzle {
    length: u32,
    difficulty: usize,
    id: u32,
    fragment: String,
}

/// The same for positions that are turned, flipped or have the sides swapped, whatever their rules.
fn identity(game: &super_ttt::Position, mover: Side) -> u64 {
    let image = |symmetry| {
        let image = game.mirrored(symmetry);
        let cells = (0..81).map(|index| super_ttt::Cell {
            board: index / 9,
            place: index % 9,
        });
        let symbols = cells.map(|cell| match image.mark(cell) {
            None => '.',
            Some(side) if side == mover => 'x',
            Some(_) => 'o',
        });
        hash(&symbols.collect::<String>())
    };
    (0..8).map(image).min().unwrap_or(0)
}

/// How hard a win in exactly `length` is to find, if it makes a fair puzzle: few of many moves win.
fn difficulty(bot: &mut Bot, position: &Position, length: u32) -> Option<usize> {
    if !bot.wins_within(position, length) || bot.wins_within(position, length - 1) {
        return None;
    }
    let legal = position.legal();
    let wins: Vec<_> = legal
        .iter()
        .filter(|&&mv| {
            position
                .after(mv)
                .is_ok_and(|next| bot.loses_within(&next, length - 1))
        })
        .collect();
    let at_a_glance = Bot::with_memory(0, 1 << 10)
        .best_of(position, &legal, Limit::nodes(0))?
        .mv;
    let surprise = if wins.contains(&&at_a_glance) {
        0
    } else {
        1000
    };
    (wins.len() <= 2 && legal.len() >= 3 * wins.len())
        .then(|| surprise + 10 * legal.len() / wins.len())
}

/// The latest win in exactly `length` of a finished game, among those not `seen` before.
fn find(bot: &mut Bot, mut record: Record, length: u32, seen: &mut HashSet<u32>) -> Option<Puzzle> {
    for ply in (0..record.moves().len()).rev().take(LAST_PLIES) {
        record.truncate(ply);
        let Position::Super(game) = record.position() else {
            return None;
        };
        let id = identity(game, record.setup().mover(ply)) as u32;
        if let Some(difficulty) = difficulty(bot, record.position(), length)
            && seen.insert(id)
        {
            return Some(Puzzle {
                length,
                difficulty,
                id,
                fragment: record.fragment(),
            });
        }
    }
    None
}

pub fn run(settings: &Settings) -> Outcome {
    let mut rng = Rng::new(settings.seed);
    let mut bot = Bot::new(settings.seed);
    let mut seen = HashSet::new();
    let mut puzzles = Vec::new();
    for setup in ["super closed=next", "super closed=any"] {
        let mut found = [0; LONGEST as usize];
        while found.iter().any(|&count| count < settings.each) {
            let mut record = opening(setup, 2 + rng.below(2), &mut rng)?;
            let level = Level::new(3 + rng.below(3) as u8).ok_or("no such level")?;
            while let Some(best) = bot.choose(record.position(), level, Limit::nodes(u64::MAX)) {
                record.play(best.mv)?;
            }
            let rarest = (0..found.len())
                .min_by_key(|&index| found[index])
                .unwrap_or(0);
            // One puzzle a game, so that none is the tail of another.
            if let Some(puzzle) = find(&mut bot, record, rarest as u32 + 1, &mut seen) {
                puzzles.push(puzzle);
                found[rarest] += 1;
            }
        }
    }
    puzzles.sort();
    for puzzle in puzzles {
        println!("{:08x}\t{}\t{}", puzzle.id, puzzle.length, puzzle.fragment);
    }
    Ok(())
}
