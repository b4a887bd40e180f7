//! Mine-tac-toe: Minesweeper for two, where flags in a row win.

mod field;
mod position;
mod setup;
mod tile;

pub use field::{Face, Field, UNFLAG_LIMIT};
pub use position::{Ending, Position};
pub use setup::Setup;
pub use tile::{Action, Tile, Turn};
pub(crate) use tile::{DIRECTIONS, SLOTS};

use crate::game::options::Options;
use crate::game::{Move, NotationError, Rules, SetupError, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    OffBoard,
    Uncovered,
    Flagged,
    NoFlagsLeft,
    OutOfReach,
    NotOwnFlag,
}

impl Rules for Position {
    type Setup = Setup;
    type Refusal = Refusal;

    const NAME: &'static str = "mines";
    const SIDES: [&'static str; 2] = ["x", "o"];
    const OPTIONS: &'static [&'static str] = &["size", "mines", "line", "seed", "layout", "first"];
    const PRESETS: &'static [&'static str] = &[
        "size=16x16 mines=40 line=3",
        "size=16x16 mines=40 line=5",
        "size=9x9 mines=10 line=4",
    ];

    fn read_setup(options: &Options, entropy: u64) -> Result<Setup, SetupError> {
        Setup::read(options, entropy)
    }

    fn write_setup(setup: &Setup) -> Vec<(&'static str, String)> {
        setup.options()
    }

    fn read_move(text: &str) -> Result<Move, NotationError> {
        Turn::read(text).map(Move::from)
    }

    fn write_move(mv: Move) -> String {
        Turn::from(mv).to_string()
    }

    fn reveals(mv: Move) -> bool {
        Turn::from(mv).action == Action::Uncover
    }

    fn start(setup: &Setup) -> Position {
        Position::new(setup)
    }

    fn status(&self) -> Status {
        self.field().status
    }

    fn score(&self) -> [u32; 2] {
        self.field().flags_left
    }

    fn legal(&self) -> Vec<Move> {
        self.field().legal().map(Move::from).collect()
    }

    fn check(&self, mv: Move) -> Result<(), Refusal> {
        self.field().check(mv.into())
    }

    fn apply(&mut self, mv: Move) {
        self.take(mv.into());
    }
}
