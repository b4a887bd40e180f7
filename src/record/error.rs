//! What can be wrong with a record. `Display` is English for programs; `message` is for players.

use super::study::{COMMENT_LIMIT, MOVE_LIMIT};
use super::{
    FILE_LIMIT, GAME_LIMIT, GAME_TEXT_LIMIT, LINK_LIMIT, NESTING_LIMIT, Reading, Record, TAG_LIMIT,
};
use crate::game::options::excerpt;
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

/// Why a part of a text leaves it unsure which game is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Doubt {
    /// A tag, a parameter or a word seems to be about the rules or the start.
    #[error("could change the game, and is not understood")]
    Unknown,
    /// It looks like a position string.
    #[error(
        "looks like a position, but can't be read as one, with its nine boards, its side and its board"
    )]
    Position,
    /// A position string is not the one that the rest of the text leads to.
    #[error("is not the position that the game has reached, nor one move on")]
    OtherPosition,
    /// A move's number shows that a move is missing or extra.
    #[error("has the wrong move number, so a move is missing or extra")]
    Number,
    /// It stands in prose, and would be a legal move there.
    #[error("stands among other words, but may be a move")]
    MayBeMove,
    /// It stands between moves, and those after it may belong to something else.
    #[error("stands between moves, so those after it may not be of the same game")]
    Interruption,
    /// A bracket or a brace has no partner.
    #[error("has no partner, so a variation or a comment is cut off")]
    Unclosed,
    /// A result can't be read, or isn't that of the board or of the rest of the text.
    #[error("is a result that can't be read, or doesn't fit the game")]
    Result,
    /// A move follows the result.
    #[error("has a move after the result")]
    AfterResult,
    /// There are moves beside a link, which may go on from it.
    #[error("stands beside a link, and may be more of its game")]
    BesideLink,
    /// A link's notes aren't those of its moves.
    #[error("starts notes that are damaged or cut off")]
    Notes,
}

impl Doubt {
    pub(super) fn about(self, text: &str, before: Option<&Record>) -> ReadError {
        ReadError::Doubtful {
            text: excerpt(text),
            doubt: self,
            before: before.cloned().map(Box::new),
        }
    }

    fn message(self, text: &str) -> Message {
        match self {
            Doubt::Unknown => message!(doubt_unknown, text),
            Doubt::Position => message!(doubt_position, text),
            Doubt::OtherPosition => message!(doubt_other_position, text),
            Doubt::Number => message!(doubt_number, text),
            Doubt::MayBeMove => message!(doubt_may_be_move, text),
            Doubt::Interruption => message!(doubt_interruption, text),
            Doubt::Unclosed => message!(doubt_unclosed, text),
            Doubt::Result => message!(doubt_result, text),
            Doubt::AfterResult => message!(doubt_after_result, text),
            Doubt::BesideLink => message!(doubt_beside_link, text),
            Doubt::Notes => message!(doubt_notes, text),
        }
    }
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
    /// The games together have too many tags, or too many words that are prose, have notes or
    /// are in a notation that must be guessed.
    #[error("there is too much to read at once; split the text into smaller files")]
    TooMuchWork,
    /// A part of the text leaves it unsure which game is meant.
    #[error("“{text}” {doubt}")]
    #[non_exhaustive]
    Doubtful {
        /// The start of that part.
        text: String,
        /// What is unsure.
        doubt: Doubt,
        /// The game up to there, once its moves have begun.
        before: Option<Box<Record>>,
    },
    /// A move of a variation is wrong. The record is the main line up to that variation.
    #[error("in a variation, {0}")]
    Variation(MoveError, Box<Record>),
    /// A game follows one that is given its rules or its start, and has no tags of its own.
    #[error("another game follows with no tags of its own, so its rules and its start are unsure")]
    Untagged,
    /// Variations lie deeper than [`NESTING_LIMIT`].
    #[error("the variations are nested too deeply; the limit is {NESTING_LIMIT}")]
    TooDeep,
    /// A game's variations or comments are too long.
    #[error(
        "there are too many notes; the limits are {MOVE_LIMIT} moves and {} KB of comments",
        COMMENT_LIMIT >> 10
    )]
    TooManyNotes,
}

impl MoveError {
    pub(crate) fn message(&self) -> Message {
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
            ReadError::SeveralGames => message!(read_several_games),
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
            ReadError::Doubtful { text, doubt, .. } => doubt.message(text),
            ReadError::Variation(error, _) => message!(read_bad_variation, cause = error.message()),
            ReadError::Untagged => message!(read_untagged),
            ReadError::TooDeep => message!(read_too_deep, limit = NESTING_LIMIT),
            ReadError::TooManyNotes => message!(
                read_too_many_notes,
                moves = MOVE_LIMIT,
                kilobytes = COMMENT_LIMIT >> 10
            ),
            ReadError::Ambiguous(readings) => {
                let [first, second] = readings
                    .each_ref()
                    .map(|own| own.description(&readings[..]));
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

    /// The game as far as it is sound, where the fault lies among its moves.
    pub fn sound_part(&self) -> Option<&Record> {
        match self {
            ReadError::Move(error) => Some(&error.before),
            ReadError::Variation(_, main_line) => Some(main_line),
            ReadError::Doubtful { before, .. } => before.as_deref(),
            _ => None,
        }
    }
}
