//! Super Tic-Tac-Toe: nine small boards, where each move names the board of the next.

mod lines;
mod position;
mod symmetry;

pub use lines::WIN_MATRIX;
pub(crate) use lines::{FULL, has_line, threats};
pub use position::{BoardState, Position};
pub use symmetry::mirror;

use crate::game::options::Options;
use crate::game::{Move, NotationError, Rules, SetupError, Side, Status, bits};

/// Where a player goes when sent to a closed board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closed {
    Next,
    Any,
}

/// How a game without a line ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tiebreak {
    Draw,
    Boards,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub closed: Closed,
    pub tiebreak: Tiebreak,
    pub first: Side,
}

/// A cell, as its board and its place in that board, each from 0 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub board: usize,
    pub place: usize,
}

impl Cell {
    /// The cell at a row and column of the whole 9×9 grid.
    pub const fn at(row: usize, column: usize) -> Cell {
        Cell {
            board: row / 3 * 3 + column / 3,
            place: row % 3 * 3 + column % 3,
        }
    }

    pub const fn row(self) -> usize {
        self.board / 3 * 3 + self.place / 3
    }

    pub const fn column(self) -> usize {
        self.board % 3 * 3 + self.place % 3
    }
}

impl From<Cell> for Move {
    #[inline]
    fn from(cell: Cell) -> Move {
        Move((cell.board << 4 | cell.place) as u16)
    }
}

impl From<Move> for Cell {
    #[inline]
    fn from(mv: Move) -> Cell {
        Cell {
            board: usize::from(mv.0 >> 4),
            place: usize::from(mv.0 & 15),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    OffBoard,
    Taken,
    BoardClosed(usize),
    /// The move had to be in this board.
    WrongBoard(usize),
}

const CLOSED: [&str; 2] = ["next", "any"];
const TIEBREAK: [&str; 2] = ["draw", "boards"];

impl Rules for Position {
    type Setup = Setup;
    type Refusal = Refusal;

    const NAME: &'static str = "super";
    const SIDES: [&'static str; 2] = ["x", "o"];
    const OPTIONS: &'static [&'static str] = &["closed", "tiebreak", "first"];
    const PRESETS: &'static [&'static str] = &[
        "closed=next tiebreak=draw",
        "closed=any tiebreak=draw",
        "closed=any tiebreak=boards",
    ];

    fn read_setup(options: &Options, _: u64) -> Result<Setup, SetupError> {
        Ok(Setup {
            closed: [Closed::Next, Closed::Any][options.choice("closed", &CLOSED)?.unwrap_or(0)],
            tiebreak: [Tiebreak::Draw, Tiebreak::Boards]
                [options.choice("tiebreak", &TIEBREAK)?.unwrap_or(0)],
            first: options.first(Self::SIDES)?.unwrap_or(Side::A),
        })
    }

    fn write_setup(setup: &Setup) -> Vec<(&'static str, String)> {
        vec![
            ("closed", CLOSED[setup.closed as usize].into()),
            ("tiebreak", TIEBREAK[setup.tiebreak as usize].into()),
            ("first", Self::SIDES[setup.first.index()].into()),
        ]
    }

    fn read_move(text: &str) -> Result<Move, NotationError> {
        match *text.as_bytes() {
            [board @ b'1'..=b'9', place @ b'1'..=b'9'] => Ok(Cell {
                board: usize::from(board - b'1'),
                place: usize::from(place - b'1'),
            }
            .into()),
            [b'1'..=b'9'] => Err(NotationError::Incomplete),
            _ => Err(NotationError::Unreadable),
        }
    }

    fn write_move(mv: Move) -> String {
        let cell = Cell::from(mv);
        format!("{}{}", cell.board + 1, cell.place + 1)
    }

    fn start(setup: &Setup) -> Position {
        Position::new(*setup)
    }

    fn status(&self) -> Status {
        self.status
    }

    fn score(&self) -> [u32; 2] {
        self.won.map(u16::count_ones)
    }

    fn legal(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(9);
        for board in bits(self.active) {
            moves.extend(bits(self.empty(board)).map(|place| Move::from(Cell { board, place })));
        }
        moves
    }

    fn count_legal(&self) -> u64 {
        bits(self.active)
            .map(|board| u64::from(self.empty(board).count_ones()))
            .sum()
    }

    fn check(&self, mv: Move) -> Result<(), Refusal> {
        let cell = Cell::from(mv);
        if cell.board >= 9 || cell.place >= 9 {
            Err(Refusal::OffBoard)
        } else if self.mark(cell).is_some() {
            Err(Refusal::Taken)
        } else if self.closed >> cell.board & 1 == 1 {
            Err(Refusal::BoardClosed(cell.board))
        } else if self.active >> cell.board & 1 == 0 {
            Err(Refusal::WrongBoard(self.active.trailing_zeros() as usize))
        } else {
            Ok(())
        }
    }

    fn apply(&mut self, mv: Move) {
        self.place(mv.into());
    }
}
