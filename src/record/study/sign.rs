use std::fmt;

use crate::words::{Message, message};

/// A judgement of a move, by its number in PGN: `$2` is `?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sign(u8);

/// Those from `$1` on that have a spelling of their own.
const MARKS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

impl Sign {
    /// Those that are written as marks, from the best move to the worst.
    pub const MARKED: [Sign; 6] = [Sign(3), Sign(1), Sign(5), Sign(6), Sign(2), Sign(4)];

    /// Reads `?!` or `$6`.
    pub fn read(text: &str) -> Option<Sign> {
        match text.strip_prefix('$') {
            Some(number) => number.parse().ok().map(Sign),
            None => Sign::MARKED
                .into_iter()
                .find(|sign| sign.mark() == Some(text)),
        }
    }

    /// Such as `?!`.
    pub fn mark(self) -> Option<&'static str> {
        MARKS.get(usize::from(self.0).checked_sub(1)?).copied()
    }

    pub fn name(self) -> Message {
        message!(study_sign, sign = self.0)
    }
}

/// As it follows a move.
impl fmt::Display for Sign {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.mark() {
            Some(mark) => f.write_str(mark),
            None => write!(f, " ${}", self.0),
        }
    }
}
