use super::setup::{LAYOUT, LINE, MINES, SIZE};
use super::{Action, Face, Field, Position, Setup, Tile, Turn};
use crate::game::options::{FIRST, Options, SEED};
use crate::game::{Cell, Move, NotationError, Rules, SetupError, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("that is off the board")]
    OffBoard,
    #[error("that tile is already uncovered")]
    Uncovered,
    #[error("that tile has a flag")]
    Flagged,
    #[error("you have no flags left")]
    NoFlagsLeft,
    #[error("a flag must touch an uncovered tile or one of your own flags")]
    OutOfReach,
    #[error("only your own flag can be taken back")]
    NotOwnFlag,
}

impl Rules for Position {
    type Setup = Setup;
    type Refusal = Refusal;
    type View = Field;

    const NAME: &'static str = "mines";
    const SIDES: [&'static str; 2] = ["x", "o"];
    const OPTIONS: &'static [&'static str] = &[SIZE, MINES, LINE.name, SEED, LAYOUT, FIRST];
    const PRESETS: &'static [&'static str] = &[
        "size=16x16 mines=40 line=3",
        "size=16x16 mines=40 line=5",
        "size=9x9 mines=10 line=4",
    ];
    const CONFLICTS: &'static [[&'static str; 2]] = &[[LAYOUT, MINES], [LAYOUT, SEED]];

    fn read_setup(options: &Options, entropy: u64) -> Result<Setup, SetupError> {
        Setup::read(options, entropy)
    }

    fn write_setup(setup: &Setup) -> Vec<(&'static str, String)> {
        setup.options()
    }

    fn read_move(text: &str) -> Result<Move, NotationError> {
        text.parse::<Turn>().map(Move::from)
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

    fn view(&self) -> Field {
        self.field().clone()
    }

    fn columns(&self) -> usize {
        self.field().columns().into()
    }

    fn rows(&self) -> usize {
        self.field().rows().into()
    }

    fn cell(&self, column: usize, row: usize) -> Cell {
        let tile = Tile {
            column: column as u8,
            row: row as u8,
        };
        match self.field().face(tile) {
            Face::Covered if self.field().is_mine(tile) == Some(true) => Cell::Mine,
            Face::Covered => Cell::Covered,
            Face::Flag(side) => Cell::Held(side),
            Face::Number(mines) => Cell::Number(mines),
            Face::Exploded => Cell::Exploded,
        }
    }
}
