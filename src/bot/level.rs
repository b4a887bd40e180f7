//! How strongly the computer plays.

use super::search::Limit;
use super::tree::MAX_PLIES;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

/// For each level: the plies it looks ahead, the positions it may visit, and the most by which it
/// misjudges a position. Weak levels are short-sighted and judge badly, as people do, but no level
/// throws in a move that it sees to be bad.
const STRENGTHS: [(i32, u64, i32); 8] = [
    (1, u64::MAX, 1500),
    (2, u64::MAX, 700),
    (2, u64::MAX, 300),
    (3, u64::MAX, 220),
    (4, u64::MAX, 150),
    (MAX_PLIES as i32, 3_000, 110),
    (MAX_PLIES as i32, 25_000, 80),
    (MAX_PLIES as i32, u64::MAX, 10),
];

impl Level {
    pub const STRONGEST: Level = Level(8);

    pub fn new(number: u8) -> Option<Level> {
        (1..=8).contains(&number).then_some(Level(number))
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub(super) fn limit(self, allowed: Limit<'_>) -> Limit<'_> {
        let (depth, nodes, _) = STRENGTHS[usize::from(self.0 - 1)];
        Limit {
            depth: depth.min(allowed.depth),
            nodes: nodes.min(allowed.nodes),
            ..allowed
        }
    }

    pub(super) fn noise(self) -> i32 {
        STRENGTHS[usize::from(self.0 - 1)].2
    }
}

impl std::fmt::Display for Level {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(f)
    }
}
