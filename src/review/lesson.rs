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
    /// The right move to point at.
    pub fn target(&self) -> Option<Move> {
        let start = self.example.record()?;
        let legal = start.position().legal();
        match self.answers.first() {
            Some(answer) => start.kind().read_move(answer).ok(),
            None => legal.first().copied(),
        }
    }

    pub fn accepts(&self, kind: Kind, mv: Move) -> bool {
        self.answers.is_empty() || self.answers.contains(&kind.write_move(mv).as_str())
    }
}
