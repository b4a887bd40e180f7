//! One file a route.

pub mod analysis;
pub mod history;
pub mod home;
pub mod import;
mod invite;
pub mod learn;
pub mod live;
mod live_game;
pub mod not_found;
pub mod play;
pub mod puzzles;
pub mod rules;
