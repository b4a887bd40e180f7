//! A game and the tree of other moves tried from it. The game itself never changes.

use crate::game::Move;
use crate::games::Illegal;
use crate::record::Record;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    /// Every move from the start.
    pub record: Record,
    /// How many of them it shares with the branch that it grows from.
    pub from: usize,
    pub depth: usize,
}

/// The game first, and each branch after the one that it grows from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variations(Vec<Branch>);

impl Variations {
    pub fn new(game: Record) -> Variations {
        Variations(vec![Branch {
            record: game,
            from: 0,
            depth: 0,
        }])
    }

    pub fn branches(&self) -> &[Branch] {
        &self.0
    }

    /// The first branch with these moves is the one that they belong to.
    fn holder(&self, record: &Record) -> Option<usize> {
        self.0
            .iter()
            .position(|branch| branch.record.continues(record))
    }

    /// Plays a move after so many moves of a branch, and returns the branch that then holds it.
    pub fn play(&mut self, branch: usize, moves: usize, mv: Move) -> Result<usize, Illegal> {
        let mut record = self.0[branch].record.clone();
        record.truncate(moves);

        let parent = self.holder(&record).unwrap_or(branch);
        record.play(mv)?;
        if let Some(known) = self.holder(&record) {
            return Ok(known);
        }
        if parent > 0 && self.0[parent].record.moves().len() == moves {
            self.0[parent].record = record;
            return Ok(parent);
        }
        let depth = self.0[parent].depth + 1;
        let later = self.0[parent + 1..].iter();
        let descendants = later.take_while(|branch| branch.depth >= depth).count();
        let place = parent + 1 + descendants;
        self.0.insert(
            place,
            Branch {
                record,
                from: moves,
                depth,
            },
        );
        Ok(place)
    }
}
