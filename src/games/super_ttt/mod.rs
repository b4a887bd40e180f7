//! Super Tic-Tac-Toe: nine small boards, where each move names the board of the next.

mod arrangement;
mod cell;
mod contrast;
mod description;
mod features;
mod handicap;
mod lines;
#[cfg(feature = "lab")]
mod model;
mod network;
mod notations;
mod opponent;
mod picture;
#[cfg(feature = "lab")]
mod playout;
mod position;
mod rules;
mod symmetry;
mod teaching;
mod terminal;
#[cfg(feature = "lab")]
pub mod training;
mod tree;

pub use arrangement::Arrangement;
pub use cell::Cell;
pub use lines::WIN_MATRIX;
use lines::{FULL, begun, has_line, threats, unblocked};
pub(crate) use notations::{Fit, MoveForm};
pub use notations::{Notation, UnknownNotation};
pub use opponent::Reason;
pub use position::{BoardState, Position};
pub use rules::{Closed, Refusal, Setup, Tiebreak, Variant};
pub use symmetry::mirror;

pub type View = Position;
