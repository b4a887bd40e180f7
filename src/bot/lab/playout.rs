//! Playing a game out at random, as fast as can be.

use crate::game::{Move, Rules, Status, bits};
use crate::games::{super_ttt, tdooz};
use crate::rng::Rng;

/// For each set of free cells: the cells in order, then how many there are.
static FREE: [[u8; 10]; 512] = {
    let mut table = [[0; 10]; 512];
    let mut entry = 0;
    while entry < 512 * 9 {
        let (cells, place) = (&mut table[entry / 9], entry % 9);
        if (entry / 9) >> place & 1 == 1 {
            cells[cells[9] as usize] = place as u8;
            cells[9] += 1;
        }
        entry += 1;
    }
    table
};

/// A game where each legal move can be drawn with equal chance, without allocating.
pub trait Playout: Copy {
    fn each_move(&self, each: impl FnMut(Move));
    fn make(&mut self, mv: Move);
    fn play_out(self, rng: &mut Rng) -> Status;
}

impl Playout for super_ttt::Position {
    fn each_move(&self, mut each: impl FnMut(Move)) {
        for board in bits(self.active) {
            bits(self.empty(board)).for_each(|place| each(super_ttt::Cell { board, place }.into()));
        }
    }

    fn make(&mut self, mv: Move) {
        self.apply(mv);
    }

    fn play_out(mut self, rng: &mut Rng) -> Status {
        while self.active != 0 {
            let free = |board: usize| &FREE[usize::from(self.empty(board))];
            let mut board = self.active.trailing_zeros() as usize;
            let index = if self.active & (self.active - 1) == 0 {
                rng.below(free(board)[9].into())
            } else {
                let mut index = rng.below(bits(self.active).map(|board| usize::from(free(board)[9])).sum());
                for next in bits(self.active) {
                    board = next;
                    let Some(rest) = index.checked_sub(free(next)[9].into()) else { break };
                    index = rest;
                }
                index
            };
            self.place(super_ttt::Cell { board, place: free(board)[index].into() });
        }
        self.status
    }
}

impl Playout for tdooz::Position {
    fn each_move(&self, each: impl FnMut(Move)) {
        (0..32).map(Move).filter(|&mv| self.check(mv).is_ok()).for_each(each);
    }

    fn make(&mut self, mv: Move) {
        self.apply(mv);
    }

    fn play_out(mut self, rng: &mut Rng) -> Status {
        let mut open = (0..8).fold(0, |open, column| open | usize::from(self.height(column) < 8) << column);
        while open != 0 {
            let hand = self.hands[self.mover.index()];
            let beads = &FREE[(0..4).fold(0, |held, bead| held | usize::from(hand[bead] > 0) << bead)];
            let column = FREE[open][rng.below(FREE[open][9].into())].into();
            self.drop_bead(tdooz::Play {
                column,
                bead: tdooz::Bead::ALL[usize::from(beads[rng.below(beads[9].into())])],
            });
            open &= !(usize::from(self.height(column) == 8) << column);
        }
        self.status()
    }
}
