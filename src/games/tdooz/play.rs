//! Beads, cells, moves and their notation.

use std::fmt;
use std::str::FromStr;

use super::SIZE;
use crate::game::{Move, NotationError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bead {
    Plain,
    Percent,
    Star,
    Dollar,
}

impl Bead {
    pub const ALL: [Bead; 4] = [Bead::Plain, Bead::Percent, Bead::Star, Bead::Dollar];

    pub fn mark(self) -> &'static str {
        match self {
            Bead::Plain => "",
            Bead::Percent => "%",
            Bead::Star => "*",
            Bead::Dollar => "$",
        }
    }

    /// The mark as links spell it.
    pub fn letter(self) -> &'static str {
        match self {
            Bead::Plain => "",
            Bead::Percent => "p",
            Bead::Star => "s",
            Bead::Dollar => "d",
        }
    }

    /// The bead with this mark or letter.
    pub fn spelled(text: &str) -> Option<Bead> {
        let is_spelled = |bead: &Bead| bead.mark() == text || bead.letter() == text;
        Bead::ALL.into_iter().find(is_spelled)
    }

    /// The bead as an argument of a message.
    pub fn key(self) -> &'static str {
        if self == Bead::Plain {
            "plain"
        } else {
            self.mark()
        }
    }
}

/// A cell: its column from 0 at the left, and its row from 0 at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub column: usize,
    pub row: usize,
}

impl Cell {
    #[inline]
    pub(super) const fn index(self) -> usize {
        self.row * SIZE + self.column
    }

    pub(super) const fn at_index(index: usize) -> Cell {
        Cell {
            column: index % SIZE,
            row: index / SIZE,
        }
    }
}

/// A bead dropped into a column, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    pub column: usize,
    pub bead: Bead,
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.column + 1, self.bead.mark())
    }
}

/// ```
/// use super_tic_tac_toe::games::tdooz::{Bead, Play};
///
/// let play = Play { column: 3, bead: Bead::Dollar };
/// assert_eq!("4$".parse(), Ok(play));
/// assert_eq!("4d".parse(), Ok(play));
/// assert_eq!(play.to_string(), "4$");
/// ```
impl FromStr for Play {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Play, NotationError> {
        let [digit @ b'1'..=b'8', ..] = text.as_bytes() else {
            return Err(NotationError::Unreadable);
        };
        Ok(Play {
            column: usize::from(digit - b'1'),
            bead: Bead::spelled(&text[1..]).ok_or(NotationError::Unreadable)?,
        })
    }
}

impl From<Play> for Move {
    #[inline]
    fn from(play: Play) -> Move {
        Move((play.column * 4) as u16 + play.bead as u16)
    }
}

impl From<Move> for Play {
    #[inline]
    fn from(mv: Move) -> Play {
        Play {
            column: usize::from(mv.0 / 4),
            bead: Bead::ALL[usize::from(mv.0 % 4)],
        }
    }
}
