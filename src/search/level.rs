//! How strongly the computer plays.

use std::fmt;
use std::str::FromStr;

use super::{Limit, MAX_PLIES};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the level must be 1 to 8")]
pub struct LevelError;

struct Strength {
    /// The plies that it looks ahead.
    depth: i32,
    /// The positions that it may visit.
    nodes: u64,
    /// The most by which it misjudges a position.
    noise: i32,
}

impl Strength {
    const fn by_depth(depth: i32, noise: i32) -> Strength {
        let nodes = u64::MAX;
        Strength {
            depth,
            nodes,
            noise,
        }
    }

    const fn by_nodes(nodes: u64, noise: i32) -> Strength {
        let depth = MAX_PLIES as i32;
        Strength {
            depth,
            nodes,
            noise,
        }
    }
}

/// Weak levels are short-sighted and judge badly, as people do, but no level throws in a move that
/// it sees to be bad.
const STRENGTHS: [Strength; 8] = [
    Strength::by_depth(1, 1500),
    Strength::by_depth(2, 700),
    Strength::by_depth(2, 300),
    Strength::by_depth(3, 220),
    Strength::by_depth(4, 150),
    Strength::by_nodes(3_000, 110),
    Strength::by_nodes(25_000, 80),
    Strength::by_nodes(u64::MAX, 10),
];

impl Level {
    pub const STRONGEST: Level = Level(8);
    /// The level for a player who has chosen none.
    pub const USUAL: Level = Level(3);

    pub fn new(number: u8) -> Option<Level> {
        (1..=Level::STRONGEST.0)
            .contains(&number)
            .then_some(Level(number))
    }

    /// Every level, the weakest first.
    pub fn all() -> impl Iterator<Item = Level> + Clone {
        (1..=Level::STRONGEST.0).map(Level)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// The level's place in a table of all eight.
    pub(crate) fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    pub(crate) fn limit(self, allowed: Limit<'_>) -> Limit<'_> {
        let strength = &STRENGTHS[self.index()];
        Limit {
            depth: strength.depth.min(allowed.depth),
            nodes: strength.nodes.min(allowed.nodes),
            ..allowed
        }
    }

    pub(super) fn noise(self) -> i32 {
        STRENGTHS[self.index()].noise
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// ```
/// use super_tic_tac_toe::bot::Level;
///
/// assert_eq!("8".parse(), Ok(Level::STRONGEST));
/// assert_eq!(Level::STRONGEST.to_string(), "8");
/// assert!("9".parse::<Level>().is_err());
/// ```
impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Level, LevelError> {
        text.parse().ok().and_then(Level::new).ok_or(LevelError)
    }
}
