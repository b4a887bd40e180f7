//! What the bot's numbers mean to a player: chances, hints, reviews, puzzles and lessons.

pub mod game;
pub mod hint;
pub mod lessons;
pub mod message;
mod outlook;
pub mod puzzle;
pub mod service;
pub mod variations;

pub use outlook::Outlook;

use crate::games::Kind;

/// Whether chances can be worked out, which takes a game without secrets.
pub fn can_analyse(kind: Kind) -> bool {
    kind != Kind::Mines
}
