//! The ways that people and other programs write the moves and positions of Ultimate Tic-Tac-Toe.

mod moves;
mod positions;
mod table;

use std::fmt;
use std::str::FromStr;

pub use moves::{Fit, MoveForm};
use table::Form;
pub use table::Notation;

use super::{Arrangement, BoardState, Cell, Position};
use crate::game::{Move, NotationError, Rules, Side};
use crate::words::{Message, message};

/// No notation has the name that was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the notations are {}", names().join(", "))]
#[non_exhaustive]
pub struct UnknownNotation;

fn names() -> Vec<&'static str> {
    Notation::ALL.iter().map(|known| known.name()).collect()
}

impl MoveForm {
    /// The rules that its games may follow, the likeliest first.
    pub fn usual_options(&self) -> [&'static str; 2] {
        let mut options = ["closed=any tiebreak=draw", "closed=any tiebreak=boards"];
        if self.counts_boards {
            options.reverse();
        }
        options
    }

    /// The side that a move's text names.
    pub fn side(&self, text: &str) -> Option<Side> {
        let is_named =
            |&side: &Side| self.names_side && text.starts_with(Position::side_name(side));
        Side::BOTH.into_iter().find(is_named)
    }

    /// Reads a move of Super, in lower case.
    pub fn read_move(&self, text: &str) -> Result<Move, NotationError> {
        (self.read)(text).map(Move::from)
    }

    /// The board that goes without saying after the `last` move, as it would have been written.
    pub fn omitted_board(&self, position: &Position, last: Option<Move>) -> Option<String> {
        let board = match last {
            Some(last) => Cell::from(last).place,
            None => position.forced_board()?,
        };
        (position.board(board) == BoardState::Playable).then(|| board.to_string())
    }
}

impl Notation {
    /// Whether it is a way to write a position, and not moves.
    pub fn is_for_positions(self) -> bool {
        self.move_form().is_none()
    }

    pub(crate) fn move_form(self) -> Option<&'static MoveForm> {
        match self.form() {
            Form::Moves(form) => Some(form),
            Form::Position(_) => None,
        }
    }

    /// Reads a position string, which has one space between its words.
    pub(crate) fn read_position(self, text: &str) -> Option<Arrangement> {
        match self.form() {
            Form::Moves(_) => None,
            Form::Position(form) => (form.read)(&text.to_ascii_lowercase()),
        }
    }

    /// The notation of a position string, unless none or several may be meant.
    pub(crate) fn of_position(text: &str) -> Option<Notation> {
        let mut readers = Notation::ALL.to_vec();
        readers.retain(|notation| notation.read_position(text).is_some());
        if readers.len() > 1 {
            let suits = |form: &Form| matches!(form, Form::Position(form) if (form.suits)(text));
            readers.retain(|notation| suits(notation.form()));
        }
        readers.pop().filter(|_| readers.is_empty())
    }

    /// This notation, with a game's move of that number as an example.
    pub(crate) fn example(self, number: usize, mv: Move) -> Message {
        let cell = Cell::from(mv);
        message!(
            reading,
            notation = self.name(),
            number,
            row = cell.row(),
            column = cell.column(),
            board = cell.board + 1,
            cell = cell.place + 1
        )
    }

    /// The same with the first move, for the text of an error.
    pub(crate) fn example_in_english(self, first: Move) -> String {
        let cell = Cell::from(first);
        let example = if self == Notation::Grid {
            format!(
                "row {} column {}, counted from 0",
                cell.row(),
                cell.column()
            )
        } else {
            format!("board {} cell {}", cell.board + 1, cell.place + 1)
        };
        format!("{self} (first move: {example})")
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// ```
/// use super_tic_tac_toe::record::Notation;
///
/// assert_eq!("Grid".parse(), Ok(Notation::Grid));
/// assert_eq!(Notation::Grid.to_string(), "grid");
/// ```
impl FromStr for Notation {
    type Err = UnknownNotation;

    fn from_str(name: &str) -> Result<Notation, UnknownNotation> {
        let is_named = |known: &Notation| known.name().eq_ignore_ascii_case(name);
        Notation::ALL
            .iter()
            .copied()
            .find(is_named)
            .ok_or(UnknownNotation)
    }
}
