//! What the bot's numbers mean to a player: chances, reviews, puzzles and variations.

pub mod game;
pub mod kept;
mod lesson;
mod outlook;
pub mod protocol;
pub mod puzzle;
pub mod service;
mod spelling;
pub mod variations;

pub use outlook::Outlook;
