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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Kind, Setup};

    #[test]
    fn variations_form_a_tree_and_leave_the_game_alone() {
        let mv = |text| Kind::MAIN.read_move(text).unwrap();
        let game = Record::replay(Setup::default(), ["55", "51", "19"]).unwrap();
        let mut tree = Variations::new(game);
        for (branch, moves, text, holder) in [
            (0, 1, "51", 0),
            (0, 1, "52", 1),
            (1, 2, "23", 1),
            (0, 3, "95", 2),
            (1, 2, "24", 2),
            (1, 1, "51", 0),
        ] {
            assert_eq!(tree.play(branch, moves, mv(text)), Ok(holder), "{text}");
        }
        let outline = |branch: &Branch| {
            let own = Kind::MAIN.write_moves(&branch.record.moves()[branch.from..]);
            "-".repeat(branch.depth) + &own
        };
        let shape: Vec<_> = tree.branches().iter().map(outline).collect();
        assert_eq!(shape, ["55 51 19", "-52 23", "--24", "-95"]);
        assert!(tree.play(0, 1, mv("99")).is_err());
    }
}
