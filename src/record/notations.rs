//! The ways that people and other programs write the moves of Ultimate Tic-Tac-Toe.

use crate::game::{Move, NotationError, Side};
use crate::games::Kind;
use crate::games::super_ttt::Cell;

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
        [
            "digits", "pairs", "grid", "dashes", "letters", "indexes", "squares", "compass",
        ][self as usize]
    }

    /// The rules that games in this notation are taken to follow.
    pub(super) fn usual_options(self) -> &'static str {
        if self == Notation::Grid {
            "closed=any tiebreak=boards"
        } else {
            "closed=any tiebreak=draw"
        }
    }

    /// Cuts a line's words into one text for each move.
    pub(super) fn cut(self, words: &[&str]) -> Vec<String> {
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

    /// Whether a word that can't be read is prose rather than a mistyped move.
    pub(super) fn is_prose(self, word: &str) -> bool {
        let shortest = if matches!(self, Notation::Letters | Notation::Compass) {
            3
        } else {
            1
        };
        let is_word =
            word.len() >= shortest && !word.contains(|c: char| c.is_ascii_digit() || c == '/');
        is_word || word.contains(':') || word.starts_with('#') || super::body::is_date(word)
    }

    /// The side that a move's text names, in the one notation that does.
    pub(super) fn side(self, text: &str) -> Option<Side> {
        text.get(..1)
            .filter(|_| self == Notation::Indexes)
            .and_then(|name| Kind::Super.side_named(name))
    }

    pub(super) fn read_move(self, kind: Kind, text: &str) -> Result<Move, NotationError> {
        const DIGITS: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
        let (names, between) = match self {
            Notation::Digits => return kind.read_move(text),
            Notation::Indexes => return read_index(text),
            Notation::Pairs => (DIGITS, " "),
            Notation::Grid => (["0", "1", "2", "3", "4", "5", "6", "7", "8"], " "),
            Notation::Dashes => (DIGITS, "-"),
            Notation::Letters => (["a", "b", "c", "d", "e", "f", "g", "h", "i"], ""),
            Notation::Squares => (["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"], ""),
            Notation::Compass => (["nw", "n", "ne", "w", "c", "e", "sw", "s", "se"], "/"),
        };
        let mut error = NotationError::Unreadable;
        for (first, rest) in names
            .iter()
            .enumerate()
            .filter_map(|(first, name)| Some((first, text.strip_prefix(name)?)))
        {
            let rest = rest.strip_prefix(between).or(rest.is_empty().then_some(""));
            match names.iter().position(|name| Some(*name) == rest) {
                Some(second) if self == Notation::Grid => return Ok(Cell::at(first, second).into()),
                Some(second) => {
                    return Ok(Cell {
                        board: first,
                        place: second,
                    }
                    .into());
                }
                None if rest
                    .is_some_and(|rest| names.iter().any(|name| name.starts_with(rest))) =>
                {
                    error = NotationError::Incomplete;
                }
                None => {}
            }
        }
        Err(error)
    }
}

fn read_index(text: &str) -> Result<Move, NotationError> {
    let digits = text
        .strip_prefix(['x', 'o'])
        .ok_or(NotationError::Unreadable)?;
    match digits.parse::<u8>().map(usize::from) {
        Ok(index @ ..81) => Ok(Cell {
            board: index / 9,
            place: index % 9,
        }
        .into()),
        _ if digits.is_empty() => Err(NotationError::Incomplete),
        _ => Err(NotationError::Unreadable),
    }
}
