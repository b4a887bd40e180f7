use std::fmt;

use super::{Notation, Record};
use crate::words::Value;

/// A game that was found in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The game.
    pub record: Record,
    /// The notation, if the text does not name its rules, which were then assumed.
    pub assumed: Option<Notation>,
}

impl Reading {
    fn notation(&self) -> Notation {
        self.assumed.unwrap_or(Notation::Digits)
    }

    /// How the text was read, with its first move as an example.
    #[doc(hidden)]
    pub fn description(&self) -> Value {
        match self.record.moves().first() {
            Some(&first) => self.notation().example(first).into(),
            None => self.notation().name().into(),
        }
    }
}

impl fmt::Display for Reading {
    /// How the text was read, with its first move as an example.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.record.moves().first() {
            Some(&first) => f.write_str(&self.notation().example_in_english(first)),
            None => self.notation().fmt(f),
        }
    }
}
