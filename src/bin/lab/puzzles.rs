//! Mining puzzles from games between middling levels.

use std::collections::HashSet;
use std::path::PathBuf;

use super_tic_tac_toe::bot::{Bot, Level, Limit};
use super_tic_tac_toe::game::Move;
use super_tic_tac_toe::games::Position;
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::review::Outlook;
use super_tic_tac_toe::review::puzzle::{Goal, LONGEST, Puzzle};
use super_tic_tac_toe::rng::{Rng, hash};

use crate::Outcome;
use crate::arena::opening;
use crate::player::{Player, finish};

#[derive(clap::Args)]
pub struct Settings {
    setup: String,
    /// As the file spells them, such as 3 or save2
    #[arg(required = true, value_parser = |text: &str| Goal::read(text).ok_or("no such goal"))]
    goals: Vec<Goal>,
    /// Puzzles for each goal
    #[arg(long, default_value_t = 100)]
    each: usize,
    /// The puzzles that there are, none of which is found again
    #[arg(long, default_value = "assets/puzzles.tsv")]
    known: PathBuf,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// How many of a game's last positions are searched for a puzzle.
const LAST_PLIES: usize = 16;
/// The effort for proving that a defence holds to the end of the game.
const PROOF_NODES: u64 = 300_000;

/// Puzzles are sorted by these fields, in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Find {
    goal: Goal,
    difficulty: usize,
    id: u32,
    fragment: String,
}

/// The same for positions that are turned, flipped or have the sides swapped, whatever their rules.
fn identity(position: &Position) -> u32 {
    let size = position.columns();
    let image = |symmetry: usize| {
        let flip = |index, bit: usize| {
            if symmetry & bit == 0 {
                index
            } else {
                size - 1 - index
            }
        };
        let symbol = |index: usize| {
            let across = flip(index % size, 1);
            let down = flip(index / size, 2);
            let cell = if symmetry & 4 == 0 {
                position.cell(across, down)
            } else {
                position.cell(down, across)
            };
            match cell.and_then(|cell| cell.owner()) {
                None => '.',
                owner if owner == position.status().turn() => 'x',
                Some(_) => 'o',
            }
        };
        hash(&(0..size * size).map(symbol).collect::<String>())
    };
    (0..8).map(image).min().unwrap_or(0) as u32
}

/// Whether the game is proven to be drawn or won after this move, but not won in a puzzle's length.
fn is_true_defence(bot: &mut Bot, position: &Position, mv: Move) -> bool {
    let best = bot.best_of(position, &[mv], Limit::nodes(PROOF_NODES));
    let outlook = best.map(|best| Outlook::of(position.kind(), &best));
    matches!(outlook, Some(Outlook::Drawn | Outlook::Wins(_)))
        && !bot.wins_within(position, LONGEST)
}

/// The moves that meet a goal, if it is just that long and few of many moves do.
fn fair_solutions(bot: &mut Bot, position: &Position, goal: Goal) -> Option<Vec<Move>> {
    let solutions: Vec<Move> = goal.solutions(bot, position).collect();
    if solutions.is_empty() || position.legal().len() < 3 * solutions.len() {
        return None;
    }
    let is_fair = match goal {
        Goal::Win(moves) => solutions.len() <= 2 && !bot.wins_within(position, moves - 1),
        Goal::Save(moves) => {
            solutions.len() == 1
                && (moves == 1 || Goal::Save(moves - 1).solutions(bot, position).count() > 1)
                && is_true_defence(bot, position, solutions[0])
        }
    };
    is_fair.then_some(solutions)
}

/// How hard a puzzle is among those of its goal, if the position makes one.
fn difficulty(bot: &mut Bot, position: &Position, goal: Goal) -> Option<usize> {
    let solutions = fair_solutions(bot, position, goal)?;
    let legal = position.legal();
    let at_a_glance = Bot::with_memory(0, 1 << 10).best_of(position, &legal, Limit::nodes(0))?;
    let surprise = if solutions.contains(&at_a_glance.mv) {
        0
    } else {
        1000
    };
    Some(surprise + 10 * legal.len() / solutions.len())
}

/// The latest puzzle of a finished game, among those not `seen` before.
fn find(bot: &mut Bot, mut record: Record, goal: Goal, seen: &mut HashSet<u32>) -> Option<Find> {
    for ply in (0..record.moves().len()).rev().take(LAST_PLIES) {
        record.truncate(ply);
        let id = identity(record.position());
        if let Some(difficulty) = difficulty(bot, record.position(), goal)
            && seen.insert(id)
        {
            let fragment = record.fragment();
            return Some(Find {
                goal,
                difficulty,
                id,
                fragment,
            });
        }
    }
    None
}

pub fn run(settings: &Settings) -> Outcome {
    let mut rng = Rng::new(settings.seed);
    let mut bot = Bot::new(settings.seed);
    let mut seen = HashSet::new();
    for line in std::fs::read_to_string(&settings.known)?.lines() {
        let puzzle = Puzzle::read(line).ok_or_else(|| format!("not a puzzle: {line}"))?;
        seen.insert(u32::from_str_radix(&puzzle.id, 16)?);
        seen.extend(puzzle.record().map(|record| identity(record.position())));
    }
    let mut finds = Vec::new();
    for &goal in &settings.goals {
        let wanted = finds.len() + settings.each;
        while finds.len() < wanted {
            let start = opening(&settings.setup, 2 + rng.below(2), &mut rng)?;
            let level = Level::new(4 + rng.below(3) as u8).ok_or("no such level")?;
            let game = finish(start, [Player::Computer(level); 2], u64::MAX, &mut rng)?;
            // One puzzle a game, so that none is the tail of another.
            finds.extend(find(&mut bot, game, goal, &mut seen));
        }
    }
    finds.sort();
    for find in finds {
        println!("{:08x}\t{}\t{}", find.id, find.goal, find.fragment);
    }
    Ok(())
}
