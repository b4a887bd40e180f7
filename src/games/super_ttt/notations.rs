//! The ways that people and other programs write the moves of Ultimate Tic-Tac-Toe.

use std::fmt;
use std::str::FromStr;

use super::{Cell, Position};
use crate::game::{Move, NotationError, Rules, Side};
use crate::words::{Message, message};

/// A way of writing moves. Each example is the moves `55 53`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// Our own, for any game: `55 53`.
    Digits,
    /// Board and cell, a move a line: `5 5`, `5 3`.
    Pairs,
    /// Row and column of the whole grid from 0, a move a line: `4 4`, `3 5`.
    Grid,
    /// `5-5 5-3`.
    Dashes,
    /// `ee ec`.
    Letters,
    /// `x40o38`.
    Indexes,
    /// `B2b2 B2c1`.
    Squares,
    /// `C/C C/NE`.
    Compass,
}

/// No notation has the name that was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the notations are {}", names().join(", "))]
#[non_exhaustive]
pub struct UnknownNotation;

fn names() -> Vec<&'static str> {
    Notation::ALL.iter().map(|known| known.name()).collect()
}

const DIGITS: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
const FROM_ZERO: [&str; 9] = ["0", "1", "2", "3", "4", "5", "6", "7", "8"];
const LETTERS: [&str; 9] = ["a", "b", "c", "d", "e", "f", "g", "h", "i"];
const SQUARES: [&str; 9] = ["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"];
const COMPASS: [&str; 9] = ["nw", "n", "ne", "w", "c", "e", "sw", "s", "se"];

impl Notation {
    /// Every notation.
    pub const ALL: &'static [Notation] = &[
        Self::Digits,
        Self::Pairs,
        Self::Grid,
        Self::Dashes,
        Self::Letters,
        Self::Indexes,
        Self::Squares,
        Self::Compass,
    ];

    /// A short name, such as `grid`.
    pub fn name(self) -> &'static str {
        match self {
            Notation::Digits => "digits",
            Notation::Pairs => "pairs",
            Notation::Grid => "grid",
            Notation::Dashes => "dashes",
            Notation::Letters => "letters",
            Notation::Indexes => "indexes",
            Notation::Squares => "squares",
            Notation::Compass => "compass",
        }
    }

    /// The rules that games in this notation are taken to follow.
    pub(crate) fn usual_options(self) -> &'static str {
        if self == Notation::Grid {
            "closed=any tiebreak=boards"
        } else {
            "closed=any tiebreak=draw"
        }
    }

    /// Whether a move is written with letters alone, so that a short word may be a mistyped one.
    pub(crate) fn is_alphabetic(self) -> bool {
        matches!(self, Notation::Letters | Notation::Compass)
    }

    /// Whether each word is one move, so that there is nothing to cut.
    pub(crate) fn has_word_for_move(self) -> bool {
        !matches!(self, Notation::Pairs | Notation::Grid | Notation::Indexes)
    }

    /// Cuts a line's words into one text for each move.
    pub(crate) fn cut(self, words: &[&str]) -> Vec<String> {
        match self {
            Notation::Pairs | Notation::Grid => {
                words.chunks(2).map(|pair| pair.join(" ")).collect()
            }
            Notation::Indexes => {
                let spaced = words.join(" ").replace('x', " x").replace('o', " o");
                spaced.split_whitespace().map(String::from).collect()
            }
            _ => words.iter().map(|word| word.to_string()).collect(),
        }
    }

    /// The side that a move's text names, in the one notation that does.
    pub(crate) fn side(self, text: &str) -> Option<Side> {
        if self != Notation::Indexes {
            return None;
        }
        let is_named = |&side: &Side| text.starts_with(Position::side_name(side));
        Side::BOTH.into_iter().find(is_named)
    }

    /// Reads a move of Super, in lower case.
    pub(crate) fn read_move(self, text: &str) -> Result<Move, NotationError> {
        let in_board = |[board, place]: [usize; 2]| Cell { board, place };
        let cell = match self {
            Notation::Digits => text.parse()?,
            Notation::Indexes => read_index(text)?,
            Notation::Pairs => in_board(read_pair(text, DIGITS, " ")?),
            Notation::Dashes => in_board(read_pair(text, DIGITS, "-")?),
            Notation::Letters => in_board(read_pair(text, LETTERS, "")?),
            Notation::Squares => in_board(read_pair(text, SQUARES, "")?),
            Notation::Compass => in_board(read_pair(text, COMPASS, "/")?),
            Notation::Grid => {
                let [row, column] = read_pair(text, FROM_ZERO, " ")?;
                Cell::at(row, column)
            }
        };
        Ok(cell.into())
    }

    /// This notation, with a game's first move as an example.
    pub(crate) fn example(self, first: Move) -> Message {
        let cell = Cell::from(first);
        message!(
            reading,
            notation = self.name(),
            row = cell.row(),
            column = cell.column(),
            board = cell.board + 1,
            cell = cell.place + 1
        )
    }

    /// The same for the text of an error.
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

/// Reads two of the names with `between` between them, and returns their places in the list.
fn read_pair(text: &str, names: [&str; 9], between: &str) -> Result<[usize; 2], NotationError> {
    let mut error = NotationError::Unreadable;
    for (first, name) in names.iter().enumerate() {
        let Some(rest) = text.strip_prefix(name) else {
            continue;
        };
        if rest.is_empty() {
            error = NotationError::Incomplete;
            continue;
        }
        let Some(rest) = rest.strip_prefix(between) else {
            continue;
        };
        if let Some(second) = names.iter().position(|name| *name == rest) {
            return Ok([first, second]);
        }
        if names.iter().any(|name| name.starts_with(rest)) {
            error = NotationError::Incomplete;
        }
    }
    Err(error)
}

fn read_index(text: &str) -> Result<Cell, NotationError> {
    let digits = text
        .strip_prefix(['x', 'o'])
        .ok_or(NotationError::Unreadable)?;
    match digits.parse::<u8>().map(usize::from) {
        Ok(index @ ..81) => Ok(Cell {
            board: index / 9,
            place: index % 9,
        }),
        _ if digits.is_empty() => Err(NotationError::Incomplete),
        _ => Err(NotationError::Unreadable),
    }
}
