//! Mining forced wins from games between middling levels.

use std::collections::HashSet;

use super_tic_tac_toe::bot::{Bot, Level, Limit};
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

/// The same for positions that are turned, flipped or have the sides swapped, whatever their rules.
fn identity(game: &super_ttt::Position, position: &Position) -> u64 {
    let image = |symmetry| {
        let image = game.mirrored(symmetry);
        let cell = |index: usize| super_ttt::Cell {
            board: index / 9,
            place: index % 9,
        };
        let owner = |index| {
            image
                .mark(cell(index))
                .map(|side| Some(side) == position.status().turn())
        };
        hash(
            &(0..81)
                .map(|index| owner(index).map_or('.', |own| if own { 'x' } else { 'o' }))
                .collect::<String>(),
        )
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

pub fn run(settings: &Settings) -> Outcome {
    let (mut rng, mut bot, mut seen, mut puzzles) = (
        Rng::new(settings.seed),
        Bot::new(settings.seed),
        HashSet::new(),
        Vec::new(),
    );
    for setup in ["super closed=next", "super closed=any"] {
        let mut found = [0; LONGEST as usize];
        while found.iter().any(|&count| count < settings.each) {
            let mut record = opening(setup, 2 + rng.below(2), &mut rng)?;
            let level = Level::new(3 + rng.below(3) as u8).ok_or("no such level")?;
            while let Some(best) = bot.choose(record.position(), level, Limit::nodes(u64::MAX)) {
                record.play(best.mv)?;
            }
            // One puzzle a game, so that none is the tail of another.
            let (rarest, count) = found
                .iter_mut()
                .zip(1..)
                .map(|(count, length)| (length, count))
                .min_by_key(|(_, count)| **count)
                .ok_or("no lengths")?;
            let candidate = |ply| {
                let mut start: Record = record.clone();
                start.truncate(ply);
                let Position::Super(game) = start.position() else {
                    return None;
                };
                let id = identity(game, start.position()) as u32;
                let difficulty =
                    difficulty(&mut bot, start.position(), rarest).filter(|_| seen.insert(id))?;
                Some((rarest, difficulty, id, start.fragment()))
            };
            if let Some(puzzle) = (0..record.moves().len()).rev().take(16).find_map(candidate) {
                puzzles.push(puzzle);
                *count += 1;
            }
        }
    }
    puzzles.sort();
    for (length, _, id, fragment) in puzzles {
        println!("{id:08x}\t{length}\t{fragment}");
    }
    Ok(())
}
