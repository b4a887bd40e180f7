use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use super_tic_tac_toe::bot::Bot;
use super_tic_tac_toe::game::Move;
use super_tic_tac_toe::games::{Kind, Position, Setup};
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::review::puzzle::Puzzle;
use super_tic_tac_toe::rng::{Rng, hash};

/// X wins Super with the top row of boards.
pub const X_WINS: &str = "51 15 52 25 53 34 47 74 48 84 49 96 61 16 62 26 63";
const LONGEST_GAME: usize = 1200;

/// A file of the case collection beside the repository.
pub fn shared(name: &str) -> PathBuf {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let path = root.join("../shared").join(name);
    assert!(path.exists(), "there is no ../shared/{name}");
    path
}

/// The fields of each line of a table with tabs, which must not be empty.
pub fn rows<const FIELDS: usize>(table: &str) -> Vec<[&str; FIELDS]> {
    assert!(!table.is_empty());
    let fields = table.lines().map(|row| row.split('\t').collect::<Vec<_>>());
    fields.map(|fields| fields.try_into().unwrap()).collect()
}

pub fn setup(text: &str) -> Setup {
    text.parse().unwrap()
}

pub fn game(options: &str, moves: &str) -> Record {
    Record::replay(setup(options), moves.split_whitespace()).unwrap()
}

pub fn bot(seed: u64) -> Bot {
    Bot::with_memory(seed, 1 << 20)
}

pub fn puzzles() -> Vec<Puzzle> {
    let lines = include_str!("../assets/puzzles.tsv").lines();
    lines.map(|line| Puzzle::read(line).unwrap()).collect()
}

/// Every preset of every game with each side starting, and some odd ones.
pub fn setups() -> Vec<Setup> {
    let mut texts = Vec::new();
    for kind in Kind::ALL {
        for preset in kind.presets() {
            texts.push(format!("{kind} {preset}"));
        }
    }
    let odd = [
        "super tiebreak=boards",
        "super start=xxx------/---------/--o------/---------/-x--o----/---------/---------/xoxxoooxx/--------- board=5",
        "super closed=any first=o start=---------/---------/---------/---------/---ooo---/---------/---------/---------/---------",
        "mines size=5x5 mines=16",
        "mines size=26x5 mines=2",
        "mines size=5x6 layout=a1,c3,e6 line=5",
    ];
    texts.extend(odd.map(String::from));
    let setups = texts.iter().map(|text| Setup::read(text, 7).unwrap());
    setups.flat_map(|setup| [setup.rematch(8), setup]).collect()
}

/// The position before each move.
pub fn positions(record: &Record) -> Vec<Position> {
    let mut position = record.setup().start();
    let mut positions = Vec::new();
    for &mv in record.moves() {
        positions.push(position.clone());
        position.play(mv).unwrap();
    }
    positions
}

/// The position so many moves before the end, or the first of a shorter game.
pub fn before_end(record: &Record, moves: usize) -> Position {
    record.position_at(record.moves().len().saturating_sub(moves))
}

/// At most so many random moves. Most of them avoid ending the game, so that games of mines last.
pub fn random_game(setup: &Setup, most: usize, rng: &mut Rng) -> Record {
    let mut record = Record::new(setup.clone());
    while record.moves().len() < most && !record.position().status().is_over() {
        let legal = record.position().legal();
        let tries: Vec<_> = (0..3).filter_map(|_| rng.pick(&legal)).collect();
        let goes_on = |&mv: &Move| !record.position().after(mv).unwrap().status().is_over();
        let mv = tries.iter().copied().find(goes_on).unwrap_or(tries[0]);
        record.play(mv).unwrap();
    }
    record
}

/// A smaller seed makes no simpler case, so these don't shrink.
pub fn seeds() -> impl Strategy<Value = u64> {
    any::<u64>().no_shrink()
}

/// Random games that stop at one of these lengths, or at their end. They shrink to their openings.
pub fn games(setup: &Setup, lengths: RangeInclusive<usize>) -> impl Strategy<Value = Record> {
    // Or setups that are alike would be given the same games.
    let salt = hash(&setup.to_string());
    (lengths, seeds())
        .prop_map(move |(most, seed)| random_game(setup, most, &mut Rng::new(seed ^ salt)))
}

pub fn whole_games(setup: &Setup) -> impl Strategy<Value = Record> {
    games(setup, LONGEST_GAME..=LONGEST_GAME)
}

/// Checks a property on so many cases, which are the same in every run.
#[track_caller]
pub fn check<S: Strategy>(cases: u32, strategy: S, property: impl FnMut(S::Value)) {
    let mut runner = TestRunner::new(ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    });
    // A property may count what it has met, to show that its cases were not all trivial.
    let property = std::cell::RefCell::new(property);
    let outcome = runner.run(&strategy, |case| {
        property.borrow_mut()(case);
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
}
