//! Tiles, turns and their notation.

use std::fmt;
use std::str::FromStr;

use crate::game::options::number;
use crate::game::{Move, NotationError};

/// The length of an array that has a slot for every tile of every board size.
pub const SLOTS: usize = 32 * 32;

/// The four ways that a line can run, as steps in column and row.
pub const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// A column and a row, each from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub column: u8,
    pub row: u8,
}

impl Tile {
    #[inline]
    pub(super) fn slot(self) -> usize {
        usize::from(self.row & 31) * 32 + usize::from(self.column & 31)
    }
}

/// ```
/// use super_tic_tac_toe::games::mines::Tile;
///
/// let tile = Tile { column: 2, row: 9 };
/// assert_eq!("c10".parse(), Ok(tile));
/// assert_eq!(tile.to_string(), "c10");
/// ```
impl FromStr for Tile {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Tile, NotationError> {
        let [letter @ b'a'..=b'z', digits @ ..] = text.as_bytes() else {
            return Err(NotationError::Unreadable);
        };
        match (digits.first(), number(&text[1..])) {
            (None, _) => Err(NotationError::Incomplete),
            (Some(b'1'..=b'9'), Some(row @ 1..=26)) => Ok(Tile {
                column: letter - b'a',
                row: row as u8 - 1,
            }),
            _ => Err(NotationError::Unreadable),
        }
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column), self.row + 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Uncover,
    Flag,
    Unflag,
}

/// What a player does on one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub tile: Tile,
    pub action: Action,
}

impl Turn {
    pub(super) fn uncover(tile: Tile) -> Turn {
        Turn {
            tile,
            action: Action::Uncover,
        }
    }

    pub(super) fn flag(tile: Tile) -> Turn {
        Turn {
            tile,
            action: Action::Flag,
        }
    }

    pub(super) fn unflag(tile: Tile) -> Turn {
        Turn {
            tile,
            action: Action::Unflag,
        }
    }
}

/// ```
/// use super_tic_tac_toe::games::mines::{Action, Turn};
///
/// let turn: Turn = "c10f".parse()?;
/// assert_eq!(turn.action, Action::Flag);
/// assert_eq!(turn.tile, "c10".parse()?);
/// assert_eq!(turn.to_string(), "c10f");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl FromStr for Turn {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Turn, NotationError> {
        let action = match text.as_bytes() {
            [_, .., b'f'] => Action::Flag,
            [_, .., b'u'] => Action::Unflag,
            _ => Action::Uncover,
        };
        let tile = if action == Action::Uncover {
            text.parse()?
        } else {
            // With its last letter there, the move is not merely incomplete.
            let name = &text[..text.len() - 1];
            name.parse().map_err(|_| NotationError::Unreadable)?
        };
        Ok(Turn { tile, action })
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = match self.action {
            Action::Uncover => "",
            Action::Flag => "f",
            Action::Unflag => "u",
        };
        write!(f, "{}{letter}", self.tile)
    }
}

impl From<Turn> for Move {
    fn from(turn: Turn) -> Move {
        Move((turn.action as u16) << 10 | turn.tile.slot() as u16)
    }
}

impl From<Move> for Turn {
    fn from(Move(code): Move) -> Turn {
        let action = [Action::Uncover, Action::Flag, Action::Unflag][usize::from(code >> 10) % 3];
        Turn {
            tile: Tile {
                column: (code & 31) as u8,
                row: (code >> 5 & 31) as u8,
            },
            action,
        }
    }
}
