use std::fmt;
use std::str::FromStr;

use crate::game::{Move, NotationError};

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

    /// Board by board.
    pub fn all() -> impl Iterator<Item = Cell> {
        (0..81).map(|index| Cell {
            board: index / 9,
            place: index % 9,
        })
    }

    pub const fn row(self) -> usize {
        self.board / 3 * 3 + self.place / 3
    }

    pub const fn column(self) -> usize {
        self.board % 3 * 3 + self.place % 3
    }

    /// A move of another game may give a cell that isn't.
    pub const fn is_on_board(self) -> bool {
        self.board < 9 && self.place < 9
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.board + 1, self.place + 1)
    }
}

/// ```
/// use super_tic_tac_toe::games::super_ttt::Cell;
///
/// let cell = Cell { board: 4, place: 2 };
/// assert_eq!("53".parse(), Ok(cell));
/// assert_eq!(cell.to_string(), "53");
/// ```
impl FromStr for Cell {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Cell, NotationError> {
        match *text.as_bytes() {
            [board @ b'1'..=b'9', place @ b'1'..=b'9'] => Ok(Cell {
                board: usize::from(board - b'1'),
                place: usize::from(place - b'1'),
            }),
            [b'1'..=b'9'] => Err(NotationError::Incomplete),
            _ => Err(NotationError::Unreadable),
        }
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
