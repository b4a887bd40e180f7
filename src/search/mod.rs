//! The computer player's search, and what it asks of a game. It names no game.

mod alpha_beta;
mod level;
mod mind;
mod opponent;
mod plain_tree;
mod searchable;
mod strength;
mod table;
mod traps;
mod tree;
#[cfg(feature = "lab")]
pub mod uct;

pub use alpha_beta::{Candidate, Limit, Proof};
pub use level::{Level, LevelError};
pub(crate) use mind::Mind;
pub(crate) use opponent::{Analysis, Opponent, Study};
#[cfg(test)]
pub(crate) use plain_tree::PlainTree;
pub(crate) use searchable::Searchable;
pub(crate) use strength::Strength;
pub(crate) use tree::{LOGIT, MAX_PLIES, Moves, Tree, WIN};
#[cfg(feature = "lab")]
pub(crate) use {alpha_beta::Search, strength::Misjudgement, table::Table};
