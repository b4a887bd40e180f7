//! Playing the games' examples and lessons.

use crate::game::{Example, Move, Step};
use crate::games::Kind;
use crate::record::Record;

#[doc(hidden)]
impl Example {
    /// The conformance tests see to it that every example has one.
    pub fn record(self) -> Option<Record> {
        Record::replay(self.setup.parse().ok()?, self.moves.split_whitespace()).ok()
    }
}

#[doc(hidden)]
impl Step {
    pub fn accepts(&self, kind: Kind, mv: Move) -> bool {
        self.answers.is_empty() || self.answers.contains(&kind.write_move(mv).as_str())
    }
}
