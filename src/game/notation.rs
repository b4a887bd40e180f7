use crate::words::{Message, message};

/// A move of any game. It has a meaning only in the game that it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move(pub(crate) u16);

/// Why a text is not a move. Whether a move is allowed is a separate question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// The text is only the start of a move.
    #[error("it is incomplete")]
    Incomplete,
    /// The text is not in this game's notation.
    #[error("it can't be read as a move of this game")]
    Unreadable,
}

impl NotationError {
    #[doc(hidden)]
    pub fn message(self) -> Message {
        match self {
            NotationError::Incomplete => message!(move_incomplete),
            NotationError::Unreadable => message!(move_unreadable),
        }
    }
}
