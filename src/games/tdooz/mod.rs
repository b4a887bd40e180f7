//! Tdooz: beads fall into an upright 8×8 board, and marked beads turn a neighbour.

mod points;
mod position;

pub use points::{Figure, Point};
pub(crate) use points::{LINES, SQUARES, line_points};
pub use position::{Landing, Position};

use crate::game::options::Options;
use crate::game::{Move, NotationError, Rules, SetupError, Side, Status};
use crate::rng::mix;

/// Which neighbour the `%` bead turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Percent {
    Left,
    LowerLeft,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub first: Side,
    pub percent: Percent,
}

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
        ["", "%", "*", "$"][self as usize]
    }

    /// The mark as links spell it.
    pub fn letter(self) -> &'static str {
        ["", "p", "s", "d"][self as usize]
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
    pub(crate) const fn index(self) -> usize {
        self.row * 8 + self.column
    }
}

/// A bead dropped into a column, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    pub column: usize,
    pub bead: Bead,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    OffBoard,
    ColumnFull(usize),
    NoneLeft(Bead),
}

const PERCENT: [&str; 2] = ["left", "lower-left"];

impl Rules for Position {
    type Setup = Setup;
    type Refusal = Refusal;

    const NAME: &'static str = "tdooz";
    const SIDES: [&'static str; 2] = ["green", "black"];
    const OPTIONS: &'static [&'static str] = &["first", "percent"];
    const PRESETS: &'static [&'static str] = &["percent=left", "percent=lower-left"];

    fn read_setup(options: &Options, entropy: u64) -> Result<Setup, SetupError> {
        Ok(Setup {
            first: options
                .first(Self::SIDES)?
                .unwrap_or(Side::BOTH[(mix(entropy) & 1) as usize]),
            percent: [Percent::Left, Percent::LowerLeft]
                [options.choice("percent", &PERCENT)?.unwrap_or(0)],
        })
    }

    fn write_setup(setup: &Setup) -> Vec<(&'static str, String)> {
        vec![
            ("first", Self::SIDES[setup.first.index()].into()),
            ("percent", PERCENT[setup.percent as usize].into()),
        ]
    }

    fn read_move(text: &str) -> Result<Move, NotationError> {
        let [digit @ b'1'..=b'8', ..] = text.as_bytes() else {
            return Err(NotationError::Unreadable);
        };
        let bead = Bead::ALL
            .into_iter()
            .find(|bead| [bead.mark(), bead.letter()].contains(&&text[1..]));
        Ok(Play {
            column: usize::from(digit - b'1'),
            bead: bead.ok_or(NotationError::Unreadable)?,
        }
        .into())
    }

    fn write_move(mv: Move) -> String {
        let play = Play::from(mv);
        format!("{}{}", play.column + 1, play.bead.mark())
    }

    fn write_link_move(mv: Move) -> String {
        let play = Play::from(mv);
        format!("{}{}", play.column + 1, play.bead.letter())
    }

    fn start(setup: &Setup) -> Position {
        Position::new(*setup)
    }

    fn status(&self) -> Status {
        if self.empty_cells() == 0 {
            Status::by_score(self.score())
        } else {
            Status::Turn(self.mover)
        }
    }

    fn score(&self) -> [u32; 2] {
        self.beads.map(points::total)
    }

    fn legal(&self) -> Vec<Move> {
        (0..32)
            .map(Move)
            .filter(|&mv| self.check(mv).is_ok())
            .collect()
    }

    fn check(&self, mv: Move) -> Result<(), Refusal> {
        match Play::from(mv) {
            Play { column: 8.., .. } => Err(Refusal::OffBoard),
            Play { column, .. } if self.heights[column] == 8 => Err(Refusal::ColumnFull(column)),
            Play { bead, .. } if self.in_hand(self.mover, bead) == 0 => {
                Err(Refusal::NoneLeft(bead))
            }
            _ => Ok(()),
        }
    }

    fn apply(&mut self, mv: Move) {
        self.drop_bead(mv.into());
    }
}
