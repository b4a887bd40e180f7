//! What each error says.

use std::error::Error;
use std::fmt::{Display, Formatter, Result};

use super::place;
use crate::game::{NotationError, SetupError};
use crate::games::tdooz::Bead;
use crate::games::{Illegal, Kind, mines, super_ttt, tdooz};
use crate::record::{
    FILE_LIMIT, GAME_LIMIT, LINK_LIMIT, MoveError, MoveFault, Notation, ReadError, Reading,
};
use crate::session::SavedError;

impl Display for SetupError {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            SetupError::UnknownGame(name) => {
                let names: Vec<_> = Kind::ALL.iter().map(|kind| kind.name()).collect();
                write!(
                    f,
                    "there is no game \"{name}\"; the games are {}",
                    names.join(", ")
                )
            }
            SetupError::Malformed(word) => write!(f, "\"{word}\" is not of the form option=value"),
            SetupError::UnknownOption { option, known } => {
                write!(
                    f,
                    "there is no option \"{option}\"; the options are {}",
                    known.join(", ")
                )
            }
            SetupError::Repeated(option) => write!(f, "{option} is given twice"),
            SetupError::BadValue {
                option,
                value,
                allowed,
            } => {
                write!(f, "{option} can't be \"{value}\"; it must be {allowed}")
            }
            SetupError::Conflict(one, other) => {
                write!(f, "{one} and {other} can't be given together")
            }
        }
    }
}

impl Display for NotationError {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.write_str(match self {
            NotationError::Incomplete => "it is incomplete",
            NotationError::Unreadable => "it can't be read as a move of this game",
        })
    }
}

impl Display for Illegal {
    fn fmt(&self, f: &mut Formatter) -> Result {
        use {mines::Refusal as Mines, super_ttt::Refusal as Super, tdooz::Refusal as Tdooz};
        f.write_str(match *self {
            Illegal::GameOver => "the game is over",
            Illegal::Super(Super::OffBoard)
            | Illegal::Mines(Mines::OffBoard)
            | Illegal::Tdooz(Tdooz::OffBoard) => "that is off the board",
            Illegal::Super(Super::Taken) => "that cell is taken",
            Illegal::Super(Super::BoardClosed(board)) => {
                return write!(f, "board {} ({}) is closed", board + 1, place(board));
            }
            Illegal::Super(Super::WrongBoard(board)) => {
                return write!(
                    f,
                    "the move has to be in board {} ({})",
                    board + 1,
                    place(board)
                );
            }
            Illegal::Mines(Mines::Uncovered) => "that tile is already uncovered",
            Illegal::Mines(Mines::Flagged) => "that tile has a flag",
            Illegal::Mines(Mines::NoFlagsLeft) => "you have no flags left",
            Illegal::Mines(Mines::OutOfReach) => {
                "a flag must touch an uncovered tile or one of your own flags"
            }
            Illegal::Mines(Mines::NotOwnFlag) => "only your own flag can be taken back",
            Illegal::Tdooz(Tdooz::ColumnFull(column)) => {
                return write!(f, "column {} is full", column + 1);
            }
            Illegal::Tdooz(Tdooz::NoneLeft(Bead::Plain)) => {
                "you have no plain beads left; choose a marked one"
            }
            Illegal::Tdooz(Tdooz::NoneLeft(bead)) => {
                return write!(f, "you have already played your {} bead", bead.mark());
            }
        })
    }
}

impl Display for MoveFault {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            MoveFault::Notation(error) => error.fmt(f),
            MoveFault::Illegal(error) => error.fmt(f),
            MoveFault::OutOfTurn => f.write_str("it is the other side's turn"),
        }
    }
}

impl Display for MoveError {
    fn fmt(&self, f: &mut Formatter) -> Result {
        write!(
            f,
            "move {}, \"{}\": {}",
            self.before.moves().len() + 1,
            self.text,
            self.fault
        )
    }
}

impl Display for Reading {
    /// How the text was read, with its first move as an example.
    fn fmt(&self, f: &mut Formatter) -> Result {
        let notation = self.assumed.unwrap_or(Notation::Digits);
        f.write_str(notation.name())?;
        let Some(cell) = self
            .record
            .moves()
            .first()
            .map(|&mv| super_ttt::Cell::from(mv))
        else {
            return Ok(());
        };
        match notation {
            Notation::Grid => write!(
                f,
                " (first move: row {} column {}, counted from 0)",
                cell.row(),
                cell.column()
            ),
            _ => write!(
                f,
                " (first move: board {} cell {})",
                cell.board + 1,
                cell.place + 1
            ),
        }
    }
}

impl Display for ReadError {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            ReadError::LinkTooLong => write!(
                f,
                "the link is too long; the limit is {} KB",
                LINK_LIMIT >> 10
            ),
            ReadError::FileTooLong => write!(
                f,
                "the text is too large; the limit is {} MB",
                FILE_LIMIT >> 20
            ),
            ReadError::TooManyGames => {
                write!(f, "there are too many games; the limit is {GAME_LIMIT}")
            }
            ReadError::NoGame => f.write_str("no game was found"),
            ReadError::Newer(format) => {
                write!(
                    f,
                    "this was written by a newer version (format {format}); update to read it"
                )
            }
            ReadError::BadTag(tag) => write!(f, "this tag is broken or cut off: {tag}"),
            ReadError::Setup(error) => error.fmt(f),
            ReadError::Move(error) => error.fmt(f),
            ReadError::Ambiguous(readings) => {
                write!(
                    f,
                    "this can be read in two ways: as {} or as {}",
                    readings[0], readings[1]
                )
            }
        }
    }
}

impl Display for SavedError {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            SavedError::Record(ReadError::Move(error)) => write!(f, "it is damaged at {error}"),
            SavedError::Record(_) => f.write_str("it is damaged"),
            SavedError::Newer => f.write_str("it was saved by a newer version"),
            SavedError::Tag(tag) => write!(f, "its {tag} tag is damaged"),
        }
    }
}

impl Error for SetupError {}
impl Error for NotationError {}
impl Error for Illegal {}
impl Error for MoveError {}
impl Error for ReadError {}
impl Error for SavedError {}
