use super::{Rules, Side};
use crate::words::{Message, message};

/// What a line typed at the prompt amounts to.
#[derive(Debug, PartialEq, Eq)]
pub enum Entry {
    /// The text of a move, not yet checked.
    Whole(String),
    /// The start of a move, whose rest is asked for next.
    Start(String),
    Refused(Message),
}

/// How a game is drawn and played in the terminal.
pub(crate) trait Terminal: Rules {
    /// The board's lines. Each cell is two columns wide: an emoji, or two ASCII characters.
    fn board_lines(&self, ascii: bool) -> Vec<String>;
    fn score_line(&self) -> Message;
    /// How to type a move.
    fn help() -> Message;

    /// Whatever else the position holds, to print below the board.
    fn notes(&self) -> Vec<Message> {
        Vec::new()
    }

    /// What to ask `side`, who has typed `start` of a move so far.
    fn question(&self, side: Side, _start: &str) -> Message {
        message!(terminal_your_move, side = Self::side_name(side))
    }

    fn enter(&self, _start: &str, typed: &str) -> Entry {
        Entry::Whole(typed.into())
    }
}
