//! What the bot's numbers mean to a player: chances, reviews, puzzles and kept studies.

pub mod game;
pub mod kept;
mod lesson;
pub mod notebook;
mod outlook;
pub mod protocol;
pub mod puzzle;
pub mod service;
mod spelling;

pub use outlook::Outlook;
