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
