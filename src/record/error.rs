use super::{Reading, Record};
use crate::game::{NotationError, SetupError};
use crate::games::Illegal;

/// What is wrong with a move in a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveFault {
    /// It names the side that is not to move.
    OutOfTurn,
    /// It can't be read.
    Notation(NotationError),
    /// It is not allowed.
    Illegal(Illegal),
}

/// The first bad move of a record.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveError {
    /// The move as it was written.
    pub text: String,
    /// What is wrong with it.
    pub fault: MoveFault,
    /// The game up to that move.
    pub before: Box<Record>,
}

/// Why a text gives no game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadError {
    /// A link is longer than [`super::LINK_LIMIT`].
    LinkTooLong,
    /// The text is longer than [`super::FILE_LIMIT`].
    FileTooLong,
    /// The text holds more than [`super::GAME_LIMIT`] games.
    TooManyGames,
    /// Nothing in the text looks like a game.
    NoGame,
    /// The record has this format, which is newer than the reader's.
    Newer(String),
    /// This tag is broken or cut off.
    BadTag(String),
    /// The game or its options are wrong.
    Setup(SetupError),
    /// A move is wrong.
    Move(MoveError),
    /// The text is a legal game in two notations.
    Ambiguous(Box<[Reading; 2]>),
}

impl From<SetupError> for ReadError {
    fn from(error: SetupError) -> ReadError {
        ReadError::Setup(error)
    }
}

impl From<MoveError> for ReadError {
    fn from(error: MoveError) -> ReadError {
        ReadError::Move(error)
    }
}
