//! Mine-tac-toe: Minesweeper for two, where flags in a row win. Only `Position` knows the mines.
//! All else works from the public `Field`.

#[cfg(feature = "lab")]
mod careful;
mod description;
mod field;
mod layouts;
mod lines;
mod odds;
mod opponent;
mod picture;
mod planner;
mod position;
mod rules;
mod scrutiny;
mod setup;
mod teaching;
mod terminal;
mod tile;

pub use field::{Ending, Face, Field, UNFLAG_LIMIT};
pub use opponent::Reason;
pub use position::Position;
pub use rules::Refusal;
pub use setup::Setup;
pub use tile::{Action, Tile, Turn};
use tile::{DIRECTIONS, SLOTS};

pub type View = Field;
