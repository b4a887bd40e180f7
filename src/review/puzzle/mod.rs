//! Puzzles: positions with a forced win, or with one way out of a forced loss.

mod daily;
mod goal;
mod skill;

pub use daily::{Day, Diary, Effort, Entry};
pub use goal::{Goal, Judgement, LONGEST};
pub use skill::Skill;

use crate::games::{Kind, Setup};
use crate::record::Record;

/// One line of the puzzle file: an id, the goal, and a link's fragment, with tabs between.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub id: String,
    pub goal: Goal,
    pub fragment: String,
}

impl Puzzle {
    pub fn read(line: &str) -> Option<Puzzle> {
        let mut fields = line.split('\t');
        Some(Puzzle {
            id: fields.next()?.into(),
            goal: Goal::read(fields.next()?)?,
            fragment: fields.next()?.into(),
        })
    }

    pub fn record(&self) -> Option<Record> {
        Record::from_fragment(&self.fragment, 0).ok()
    }

    /// The value of a part of the link. That is far quicker than replaying the game.
    fn part(&self, name: &str) -> Option<&str> {
        let mut parts = self.fragment.split('&');
        parts.find_map(|part| part.strip_prefix(name)?.strip_prefix('='))
    }

    pub fn is_of(&self, kind: Kind) -> bool {
        self.part("game") == Some(kind.name())
    }

    /// In how many options its rules differ from these. Nothing if it is of another game.
    fn differences(&self, rules: &Setup) -> Option<usize> {
        let options = self.is_of(rules.kind()).then(|| rules.lasting_options())?;
        let differs = |(name, value): &&(&str, String)| self.part(name) != Some(value);
        Some(options.iter().filter(differs).count())
    }
}
