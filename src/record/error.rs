//! What can be wrong with a record. `Display` is English for programs; `message` is for players.

use super::{FILE_LIMIT, GAME_LIMIT, GAME_TEXT_LIMIT, LINK_LIMIT, Reading, Record, TAG_LIMIT};
use crate::game::{NotationError, SetupError};
use crate::games::Illegal;
use crate::words::{Message, message};

/// What is wrong with a move in a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveFault {
    /// It names the side that is not to move.
    #[error("it is the other side's turn")]
    OutOfTurn,
    /// It can't be read.
    #[error(transparent)]
    Notation(NotationError),
    /// It is not allowed.
    #[error(transparent)]
    Illegal(Illegal),
}

/// The first bad move of a record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {}, \"{text}\": {fault}", before.moves().len() + 1)]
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
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// A link is longer than [`LINK_LIMIT`].
    #[error("the link is too long; the limit is {} KB", LINK_LIMIT >> 10)]
    LinkTooLong,
    /// The text is longer than [`FILE_LIMIT`].
    #[error("the text is too large; the limit is {} MB", FILE_LIMIT >> 20)]
    FileTooLong,
    /// The text holds more than [`GAME_LIMIT`] games.
    #[error("there are too many games; the limit is {}", GAME_LIMIT)]
    TooManyGames,
    /// Nothing in the text looks like a game.
    #[error("no game was found")]
    NoGame,
    /// The record has this format, which is newer than the reader's.
    #[error("this was written by a newer version (format {0}); update to read it")]
    Newer(String),
    /// This tag is broken or cut off.
    #[error("this tag is broken or cut off: {0}")]
    BadTag(String),
    /// The game or its options are wrong.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// A move is wrong.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// The text is a legal game in two notations.
    #[error("this can be read in two ways: as {} or as {}", .0[0], .0[1])]
    Ambiguous(Box<[Reading; 2]>),
    /// The text holds several games where one is wanted.
    #[error("there are several games where one is wanted")]
    SeveralGames,
    /// One game's text is longer than [`GAME_TEXT_LIMIT`], or it has more tags than [`TAG_LIMIT`].
    #[error(
        "the text of one game is too long; the limits are {} KB and {TAG_LIMIT} tags",
        GAME_TEXT_LIMIT >> 10
    )]
    GameTooLong,
    /// The games together have too many tags, or too many words whose notation must be guessed.
    #[error("there is too much to read at once; split the text into smaller files")]
    TooMuchWork,
}

impl MoveError {
    fn message(&self) -> Message {
        let cause = match self.fault {
            MoveFault::OutOfTurn => message!(move_out_of_turn),
            MoveFault::Notation(error) => error.message(),
            MoveFault::Illegal(error) => error.message(),
        };
        let number = self.before.moves().len() + 1;
        message!(read_bad_move, number, mv = self.text.as_str(), cause)
    }
}

#[doc(hidden)]
impl ReadError {
    pub fn message(&self) -> Message {
        match self {
            ReadError::LinkTooLong => message!(read_link_too_long, kilobytes = LINK_LIMIT >> 10),
            ReadError::FileTooLong => message!(read_file_too_long, megabytes = FILE_LIMIT >> 20),
            ReadError::TooManyGames => message!(read_too_many_games, limit = GAME_LIMIT),
            ReadError::SeveralGames => message!(read_too_many_games, limit = 1u32),
            ReadError::GameTooLong => message!(
                read_game_too_long,
                kilobytes = GAME_TEXT_LIMIT >> 10,
                tags = TAG_LIMIT
            ),
            ReadError::TooMuchWork => message!(read_too_much_work),
            ReadError::NoGame => message!(read_no_game),
            ReadError::Newer(format) => message!(read_newer, format = format.as_str()),
            ReadError::BadTag(tag) => message!(read_bad_tag, tag = tag.as_str()),
            ReadError::Setup(error) => error.message(),
            ReadError::Move(error) => error.message(),
            ReadError::Ambiguous(readings) => {
                let [first, second] = readings.each_ref().map(Reading::description);
                message!(read_ambiguous, first, second)
            }
        }
    }

    /// Whether this is about a whole text, of which no game is then to be used.
    pub fn refuses_all(&self) -> bool {
        matches!(
            self,
            ReadError::FileTooLong | ReadError::TooManyGames | ReadError::TooMuchWork
        )
    }

    /// The game as far as it is sound, where a move is what is wrong.
    pub fn sound_part(&self) -> Option<&Record> {
        match self {
            ReadError::Move(error) => Some(&error.before),
            _ => None,
        }
    }
}
