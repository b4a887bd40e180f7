use std::fmt;

use super::{Notation, Record, Study};
use crate::words::Value;

/// A game that was found in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The game.
    pub record: Record,
    /// The notation, if the text does not name its rules, which were then assumed.
    pub assumed: Option<Notation>,
    /// The notation of its position strings, if it has any.
    pub position_notation: Option<Notation>,
    /// The same game with its variations, its comments and its name, if it has any of those.
    #[doc(hidden)]
    pub study: Option<Box<Study>>,
}

impl Reading {
    pub(super) fn of(record: Record, position_notation: Option<Notation>) -> Reading {
        Reading {
            record,
            assumed: None,
            position_notation,
            study: None,
        }
    }

    pub(super) fn of_study(study: Study, position_notation: Option<Notation>) -> Reading {
        let game = Reading::of(study.record().clone(), position_notation);
        let study = study.is_more_than_game().then(|| Box::new(study));
        Reading { study, ..game }
    }

    /// The notations that were assumed: that of the positions, and then that of the moves.
    #[doc(hidden)]
    pub fn notations(&self) -> impl Iterator<Item = Notation> {
        let of_moves = self
            .assumed
            .filter(|_| self.assumed != self.position_notation);
        self.position_notation.into_iter().chain(of_moves)
    }

    #[doc(hidden)]
    pub fn is_named_study(&self) -> bool {
        Study::is_named(&self.record)
    }

    /// Whether the boards are the same at each move, whichever rules were assumed.
    pub(super) fn is_same_game(&self, other: &Reading) -> bool {
        let start = |reading: &Reading| reading.record.setup().start().picture();
        self.record.moves() == other.record.moves() && start(self) == start(other)
    }

    fn notation(&self) -> Notation {
        self.assumed.unwrap_or(Notation::Digits)
    }

    /// How the text was read, with the first move that tells it from all `others` as an example.
    #[doc(hidden)]
    pub fn description(&self, others: &[Reading]) -> Value {
        let moves = self.record.moves();
        let parting = |other: &Reading| {
            let mut pairs = moves.iter().zip(other.record.moves());
            pairs.position(|(own, other)| own != other)
        };
        let ply = others.iter().filter_map(parting).max().unwrap_or(0);
        match (moves.get(ply), self.position_notation) {
            (Some(&mv), None) => self.notation().example(ply + 1, mv).into(),
            _ => Vec::from_iter(self.notations().map(Notation::name)).into(),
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
