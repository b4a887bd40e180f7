//! A search tree for any game without secrets, built on its rules alone.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{LOGIT, MAX_PLIES, Moves, Tree, WIN};
use crate::game::{Move, Rules, Side, Status};

pub struct PlainTree<G> {
    current: G,
    /// The positions on the way here.
    earlier: Vec<G>,
    /// Alternates with every move, also the last.
    mover: Side,
}

impl<G: Rules> PlainTree<G> {
    pub fn new(root: G) -> PlainTree<G> {
        let mover = match root.status() {
            Status::Turn(side) => side,
            Status::Win(winner) => winner.other(),
            Status::Draw => Side::A,
        };
        PlainTree {
            current: root,
            earlier: Vec::new(),
            mover,
        }
    }
}

impl<G: Rules + Hash> Tree for PlainTree<G> {
    const MARGIN: i32 = LOGIT as i32;

    fn moves(&self, moves: &mut Moves) {
        for mv in self.current.legal() {
            moves.push(mv.0 as u8, 0);
        }
    }

    fn push(&mut self, code: u8) {
        self.earlier.push(self.current.clone());
        self.current.apply(Move(code.into()));
        self.mover = self.mover.other();
    }

    fn pop(&mut self) {
        if let Some(before) = self.earlier.pop() {
            self.current = before;
            self.mover = self.mover.other();
        }
    }

    fn settled(&self) -> Option<i32> {
        match self.current.status() {
            Status::Turn(_) => None,
            Status::Win(winner) if winner == self.mover => Some(WIN),
            Status::Win(_) => Some(-WIN),
            Status::Draw => Some(0),
        }
    }

    fn estimate(&mut self) -> i32 {
        let score = self.current.score();
        let lead = score[self.mover.index()] as i32 - score[self.mover.other().index()] as i32;
        lead * LOGIT as i32
    }

    fn key(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.current.hash(&mut hasher);
        hasher.finish()
    }

    fn plies_left(&self) -> i32 {
        (MAX_PLIES - 1 - self.earlier.len()) as i32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::super_ttt::{Position, Setup};
    use crate::rng::Rng;
    use crate::search::opponent::Analysis;
    use crate::search::{Limit, Mind, Proof};

    #[test]
    fn it_solves_endgames_as_a_games_own_tree_does() {
        let mut rng = Rng::new(1);
        let mut results = Vec::new();
        for _ in 0..60 {
            let mut line = vec![Position::start(&Setup::default())];
            while let Some(mv) = rng.pick(&line[line.len() - 1].legal()) {
                line.push(line[line.len() - 1].applied(mv));
            }
            let position = line[line.len() - 5];
            let limit = Limit::nodes(300_000);
            let moves = position.legal();
            let own = position.best_of(&mut Mind::new(0, 1 << 20), &moves, limit);
            let tree = PlainTree::new(position);
            let plain = Mind::new(0, 1 << 20).search(tree, limit, 0, |search| search.best(&moves));
            if let Some((own, plain)) = own.unwrap().proof().zip(plain.unwrap().proof()) {
                assert_eq!(std::mem::discriminant(&own), std::mem::discriminant(&plain));
                results.push(plain);
            }
        }
        assert!(results.len() >= 40, "{results:?}");
        assert!(
            results
                .iter()
                .any(|proof| matches!(proof, Proof::Wins(2..)))
        );
        assert!(results.iter().any(|proof| matches!(proof, Proof::Loses(_))));
        assert!(results.contains(&Proof::Drawn));
    }
}
