//! Tdooz: beads fall into an upright 8×8 board, and marked beads turn a neighbour.

mod contrast;
mod description;
mod opponent;
mod picture;
mod play;
mod points;
mod position;
mod rules;
mod teaching;
mod terminal;
mod tree;
mod worth;

pub use opponent::Reason;
pub use play::{Bead, Cell, Play};
pub use points::{Figure, Point};
use points::{LINES, SQUARES, line_points};
pub use position::{Landing, Position, Preview};
pub use rules::{Percent, Refusal, Setup};

pub type View = Position;

/// The number of columns, and of rows.
pub const SIZE: usize = 8;
